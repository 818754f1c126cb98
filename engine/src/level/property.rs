//! The typed, ranged and documented values that pieces and levels can have.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use glam::{DVec2, Vec2};

use super::{MAX_COORDINATE, MAX_PATH_POINTS};
use crate::names::Choice;

/// The value of a property of any type.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number or a count. It is an `f64` so that `0.1` is written back as `0.1`.
    Number(f64),
    /// Yes or no.
    Flag(bool),
    /// The name of one of the options.
    Choice(&'static str),
    /// Any text.
    Text(String),
    /// Points, as offsets from the piece.
    Path(Vec<DVec2>),
}

/// The type, range and default of a property.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields say what they are")]
pub enum Allowed {
    /// Any number in a range.
    Number { min: f64, max: f64, default: f64 },
    /// A whole number in a range.
    Count { min: u32, max: u32, default: u32 },
    /// `true` or `false`.
    Flag { default: bool },
    /// One of several names.
    Choice { options: &'static [&'static str], default: &'static str },
    /// Any text; empty by default.
    Text,
    /// A list of points; empty by default.
    Path,
}

/// A [`Property`] with its Rust type forgotten, so that those of a kind can stand in one list.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Declaration {
    /// Its key in a level file.
    pub name: &'static str,
    /// A sentence for level designers.
    pub help: &'static str,
    /// Its type, range and default.
    pub allowed: Allowed,
}

impl Declaration {
    /// What it is when a file leaves it out.
    pub fn default_value(&self) -> Value {
        match self.allowed {
            Allowed::Number { default, .. } => Value::Number(default),
            Allowed::Count { default, .. } => Value::Number(default.into()),
            Allowed::Flag { default } => Value::Flag(default),
            Allowed::Choice { default, .. } => Value::Choice(default),
            Allowed::Text => Value::Text(String::new()),
            Allowed::Path => Value::Path(Vec::new()),
        }
    }

    /// The allowed value nearest to this one, if there is one of its type.
    pub(crate) fn nearest(&self, value: Value) -> Option<Value> {
        match (self.allowed, value) {
            (_, Value::Number(number)) if number.is_nan() => None,
            (Allowed::Number { min, max, .. }, Value::Number(number)) => {
                Some(Value::Number(number.clamp(min, max)))
            }
            (Allowed::Count { min, max, .. }, Value::Number(number)) => {
                Some(Value::Number(number.round().clamp(min.into(), max.into())))
            }
            (Allowed::Choice { options, .. }, Value::Choice(name)) => {
                options.contains(&name).then_some(Value::Choice(name))
            }
            (Allowed::Path, Value::Path(points)) => {
                let points = points.into_iter().filter_map(clamp_point).take(MAX_PATH_POINTS);
                Some(Value::Path(points.collect()))
            }
            (Allowed::Flag { .. }, value @ Value::Flag(_))
            | (Allowed::Text, value @ Value::Text(_)) => Some(value),
            _ => None,
        }
    }
}

pub(super) fn clamp_point(point: DVec2) -> Option<DVec2> {
    let limit = DVec2::splat(MAX_COORDINATE);
    (!point.is_nan()).then(|| point.clamp(-limit, limit))
}

/// Something that a designer can set on a piece or a level, and that the game reads as a `T`.
///
/// Its constructors panic if the default is out of range; in a `const`, that is a compile error.
#[derive(Debug)]
pub struct Property<T>(Declaration, PhantomData<fn() -> T>);

impl<T> Clone for Property<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Property<T> {}

impl<T> Property<T> {
    const fn new(name: &'static str, help: &'static str, allowed: Allowed) -> Self {
        Self(Declaration { name, help, allowed }, PhantomData)
    }

    /// Its key in a level file.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The form that [`Kind::with`](super::Kind::with) lists.
    pub const fn declaration(self) -> Declaration {
        self.0
    }
}

impl Property<f32> {
    /// A number in a range.
    pub const fn number(
        name: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
        help: &'static str,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        assert!(min <= default && default <= max, "the default is out of range");
        Self::new(name, help, Allowed::Number { min, max, default })
    }
}

impl Property<u32> {
    /// A whole number in a range.
    pub const fn count(
        name: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
        help: &'static str,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        assert!(min <= default && default <= max, "the default is out of range");
        Self::new(name, help, Allowed::Count { min, max, default })
    }
}

impl Property<bool> {
    /// Yes or no.
    pub const fn flag(name: &'static str, default: bool, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Flag { default })
    }
}

impl Property<String> {
    /// Any text.
    pub const fn text(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Text)
    }
}

impl Property<Vec<Vec2>> {
    /// Up to 256 points, as offsets from the piece, so that they move with it.
    pub const fn path(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Path)
    }
}

impl<T: Choice> Property<T> {
    /// One variant of an enum made by [`choices!`](crate::choices). The default is given by its
    /// name: `Color::Red.name()`.
    pub const fn choice(name: &'static str, default: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Choice { options: T::NAMES, default })
    }
}

/// A type that a [`Property`] can have: `f32`, `u32`, `bool`, `String`, `Vec<Vec2>` or a [`Choice`].
pub trait PropertyType: Sized {
    /// Converts a value. One of another type gives zero, nothing or the first option.
    fn from_value(value: &Value) -> Self;
}

impl PropertyType for f32 {
    fn from_value(value: &Value) -> Self {
        if let Value::Number(number) = value { *number as f32 } else { 0.0 }
    }
}

impl PropertyType for u32 {
    fn from_value(value: &Value) -> Self {
        if let Value::Number(number) = value { *number as u32 } else { 0 }
    }
}

impl PropertyType for bool {
    fn from_value(value: &Value) -> Self {
        *value == Value::Flag(true)
    }
}

impl PropertyType for String {
    fn from_value(value: &Value) -> Self {
        if let Value::Text(text) = value { text.clone() } else { Self::new() }
    }
}

impl PropertyType for Vec<Vec2> {
    fn from_value(value: &Value) -> Self {
        if let Value::Path(points) = value {
            points.iter().map(|point| point.as_vec2()).collect()
        } else {
            Self::new()
        }
    }
}

impl<T: Choice> PropertyType for T {
    fn from_value(value: &Value) -> Self {
        T::ALL[T::NAMES.iter().position(|name| *value == Value::Choice(name)).unwrap_or(0)]
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(count: u32) -> Self {
        Self::Number(count.into())
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<T: Choice + PartialEq> From<T> for Value {
    fn from(choice: T) -> Self {
        Self::Choice(T::NAMES[T::ALL.iter().position(|option| *option == choice).unwrap_or(0)])
    }
}
