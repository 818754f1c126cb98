//! A property's value with its Rust type forgotten, and the conversions to and from those types.

use glam::{DVec2, Vec2, dvec2};

use super::{LevelFile, Link, PictureFile, SoundFile};
use crate::math::{Color, Course};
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
    /// The points of a path or an outline, as offsets from the piece.
    Path(Vec<DVec2>),
    /// A path that has a corner, a pause, or another end than a loop. One that has none of those
    /// is always kept as a [`Path`](Self::Path).
    Course(Box<Course>),
    /// A colour.
    Color(Color),
    /// A link to a piece.
    Link(Link),
    /// A picture or a sound.
    File(LevelFile),
}

impl Value {
    /// What a message calls a value that a property has refused.
    pub(super) fn describe(&self) -> &'static str {
        match self {
            Self::Number(number) if number.is_nan() => "NaN",
            Self::Number(_) => "a number",
            Self::Flag(_) => "a `bool`",
            Self::Choice(_) => "an option that it does not have",
            Self::Text(_) => "text",
            Self::Path(_) => "a path",
            Self::Course(_) => "a path with corners, pauses or this way of ending",
            Self::Color(_) => "a colour",
            Self::Link(_) => "a link",
            Self::File(_) => "a file",
        }
    }
}

/// A type that a [`Property`](super::Property) can have: `f32`, `u32`, `bool`, `String`,
/// `Vec<Vec2>`, [`Course`], [`Color`], [`Link`], [`PictureFile`], [`SoundFile`] or a [`Choice`].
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
        match value {
            Value::Path(points) => points.iter().map(|point| point.as_vec2()).collect(),
            Value::Course(course) => course.points.iter().map(|it| it.offset.as_vec2()).collect(),
            _ => Self::new(),
        }
    }
}

impl PropertyType for Course {
    fn from_value(value: &Value) -> Self {
        match value {
            Value::Path(points) => Self::through(points.iter().copied()),
            Value::Course(course) => (**course).clone(),
            _ => Self::default(),
        }
    }
}

impl PropertyType for Color {
    fn from_value(value: &Value) -> Self {
        if let Value::Color(color) = value { *color } else { Self::BLACK }
    }
}

impl PropertyType for Link {
    fn from_value(value: &Value) -> Self {
        if let Value::Link(link) = value { link.clone() } else { Self::NONE }
    }
}

impl PropertyType for PictureFile {
    fn from_value(value: &Value) -> Self {
        if let Value::File(file) = value { Self(file.clone()) } else { Self::default() }
    }
}

impl PropertyType for SoundFile {
    fn from_value(value: &Value) -> Self {
        if let Value::File(file) = value { Self(file.clone()) } else { Self::default() }
    }
}

impl<T: Choice> PropertyType for T {
    fn from_value(value: &Value) -> Self {
        let index = T::NAMES.iter().position(|name| *value == Value::Choice(name));
        T::ALL[index.unwrap_or(0)]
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
        let index = T::ALL.iter().position(|option| *option == choice);
        Self::Choice(T::NAMES[index.unwrap_or(0)])
    }
}

/// A [`PropertyType`] that [`Level::put`](super::Level::put) and [`Piece::put`](super::Piece::put)
/// can set. All of the engine's are.
pub trait IntoValue: PropertyType {
    /// The value that [`from_value`](PropertyType::from_value) turns back into this.
    fn into_value(self) -> Value;
}

impl IntoValue for f32 {
    fn into_value(self) -> Value {
        Value::Number(widen(self))
    }
}

impl IntoValue for u32 {
    fn into_value(self) -> Value {
        Value::from(self)
    }
}

impl IntoValue for bool {
    fn into_value(self) -> Value {
        Value::Flag(self)
    }
}

impl IntoValue for String {
    fn into_value(self) -> Value {
        Value::Text(self)
    }
}

impl IntoValue for Vec<Vec2> {
    fn into_value(self) -> Value {
        Value::Path(self.into_iter().map(widen_point).collect())
    }
}

impl IntoValue for Course {
    fn into_value(self) -> Value {
        if self.is_plain() || self.is_empty() {
            Value::Path(self.points.iter().map(|point| point.offset).collect())
        } else {
            Value::Course(Box::new(self))
        }
    }
}

impl IntoValue for Color {
    fn into_value(self) -> Value {
        Value::Color(self)
    }
}

impl IntoValue for Link {
    fn into_value(self) -> Value {
        Value::Link(self)
    }
}

impl IntoValue for PictureFile {
    fn into_value(self) -> Value {
        Value::File(self.0)
    }
}

impl IntoValue for SoundFile {
    fn into_value(self) -> Value {
        Value::File(self.0)
    }
}

impl<T: Choice + PartialEq> IntoValue for T {
    fn into_value(self) -> Value {
        Value::from(self)
    }
}

/// The `f64` with the same digits, so that a file gets `0.1` and not `0.10000000149011612`.
fn widen(number: f32) -> f64 {
    match number.to_string().parse::<f64>() {
        Ok(wide) if wide as f32 == number => wide,
        _ => f64::from(number),
    }
}

pub(super) fn widen_point(point: Vec2) -> DVec2 {
    dvec2(widen(point.x), widen(point.y))
}
