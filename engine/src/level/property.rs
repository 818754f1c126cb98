//! The typed, ranged and documented values that pieces and levels can have.

use std::marker::PhantomData;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use glam::{DVec2, Vec2};

use super::course::clamp_course;
use super::outline::outline_fault;
use super::{
    IntoValue, LevelFile, Link, MAX_COORDINATE, MAX_PATH_POINTS, PictureFile, PropertyType,
    SoundFile, Value,
};
use crate::math::{Color, Course, PathEnd};
use crate::names::{Choice, in_words};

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
    /// Text of several lines; empty by default.
    Lines,
    /// A colour.
    Color { default: Color },
    /// The `id` of a piece of one of these kinds, or of any if there are none; empty by default.
    Link { kinds: &'static [&'static str] },
    /// The path of a picture; empty by default.
    Picture,
    /// The path of a sound; empty by default.
    Sound,
    /// The corners of a polygon that does not cross itself; empty by default.
    Outline,
}

impl Allowed {
    /// Whether a property with either of the two is read as the same Rust type.
    pub(super) fn has_the_type_of(&self, other: &Self) -> bool {
        match (self, other) {
            (&Self::Choice { options: own, .. }, &Self::Choice { options, .. }) => {
                // The lists are nearly always one and the same, which is quicker to see.
                std::ptr::eq(own, options) || own == options
            }
            (Self::Text | Self::Lines, Self::Text | Self::Lines) => true,
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Whether format 1 has no such values.
    fn needs_format_2(&self) -> bool {
        matches!(
            self,
            Self::Color { .. } | Self::Link { .. } | Self::Picture | Self::Sound | Self::Outline
        )
    }

    /// Whether a menu can set it, by stepping through its values.
    #[doc(hidden)]
    pub const fn fits_a_menu(&self) -> bool {
        matches!(
            self,
            Self::Number { .. } | Self::Count { .. } | Self::Flag { .. } | Self::Choice { .. }
        )
    }

    /// What a message calls the type.
    pub(super) fn describe(&self) -> String {
        match self {
            Self::Number { .. } => "a number".to_owned(),
            Self::Count { .. } => "a whole number".to_owned(),
            Self::Flag { .. } => "a `bool`".to_owned(),
            Self::Choice { options, .. } => format!("one of \"{}\"", options.join("\", \"")),
            Self::Text | Self::Lines => "text".to_owned(),
            Self::Path => "a path".to_owned(),
            Self::Color { .. } => "a `Color`".to_owned(),
            Self::Link { .. } => "a `Link`".to_owned(),
            Self::Picture => "a `PictureFile`".to_owned(),
            Self::Sound => "a `SoundFile`".to_owned(),
            Self::Outline => "an outline of 3 to 256 corners that does not cross itself".to_owned(),
        }
    }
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
    label: Option<&'static str>,
    unit: Option<&'static str>,
    /// Its game had no such key in format 1.
    is_new_in_format_2: bool,
    is_clockwise: bool,
    /// Empty unless it is a course.
    path_ends: &'static [PathEnd],
    /// Empty unless it is a choice of colours.
    swatches: &'static [Color],
}

impl Declaration {
    /// What the editor calls it: its [label](Property::labelled), or else its key as words.
    pub fn label(&self) -> String {
        match self.label {
            Some(label) => label.to_owned(),
            None => in_words(self.name),
        }
    }

    /// What its number is [measured in](Property::unit).
    pub const fn unit(&self) -> Option<&'static str> {
        self.unit
    }

    /// Whether it is a [rate of turning](Property::clockwise).
    #[doc(hidden)]
    pub const fn is_clockwise(&self) -> bool {
        self.is_clockwise
    }

    /// Whether it is a path that can have [corners, pauses and an end](Property::course).
    #[doc(hidden)]
    pub const fn is_course(&self) -> bool {
        !self.path_ends.is_empty()
    }

    /// The ways in which it can end, if it is a course.
    #[doc(hidden)]
    pub const fn path_ends(&self) -> &'static [PathEnd] {
        self.path_ends
    }

    /// Whether it is a choice that [takes any colour](Property::or_any_color) too.
    #[doc(hidden)]
    pub const fn takes_any_color(&self) -> bool {
        !self.swatches.is_empty()
    }

    /// The colour that one of its values stands for, if that stands for any.
    pub fn color_of(&self, value: &Value) -> Option<Color> {
        match (self.allowed, value) {
            (_, Value::Color(color)) => Some(*color),
            (Allowed::Choice { options, .. }, Value::Choice(name)) => {
                let (_, color) = options.iter().zip(self.swatches).find(|(it, _)| *it == name)?;
                (*color != Color::CLEAR).then_some(*color)
            }
            _ => None,
        }
    }

    /// Whether format 1 lacks its key or its type.
    pub(super) fn needs_format_2(&self) -> bool {
        self.is_new_in_format_2 || self.allowed.needs_format_2()
    }

    /// What it is when a file leaves it out.
    pub fn default_value(&self) -> Value {
        match self.allowed {
            Allowed::Number { default, .. } => Value::Number(default),
            Allowed::Count { default, .. } => Value::Number(default.into()),
            Allowed::Flag { default } => Value::Flag(default),
            Allowed::Choice { default, .. } => Value::Choice(default),
            Allowed::Text | Allowed::Lines => Value::Text(String::new()),
            Allowed::Path | Allowed::Outline => Value::Path(Vec::new()),
            Allowed::Color { default } => Value::Color(default),
            Allowed::Link { .. } => Value::Link(Link::NONE),
            Allowed::Picture | Allowed::Sound => Value::File(LevelFile::default()),
        }
    }

    /// The allowed value nearest to this one, if there is one of its type.
    pub fn nearest(&self, value: Value) -> Option<Value> {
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
            (Allowed::Choice { .. }, Value::Color(color)) if self.takes_any_color() => {
                Some(Value::Color(Color { a: u8::MAX, ..color }))
            }
            (Allowed::Path, Value::Path(points)) => {
                let points = points.into_iter().filter_map(clamp_point).take(MAX_PATH_POINTS);
                Some(Value::Path(points.collect()))
            }
            (Allowed::Path, Value::Course(course)) if self.path_ends.contains(&course.end) => {
                Some(clamp_course(*course).into_value())
            }
            (Allowed::Outline, Value::Path(corners)) => {
                let corners = corners.into_iter().map(clamp_point).collect::<Option<Vec<_>>>()?;
                outline_fault(self.name, &corners).is_none().then_some(Value::Path(corners))
            }
            (Allowed::Flag { .. }, value @ Value::Flag(_))
            | (Allowed::Text | Allowed::Lines, value @ Value::Text(_))
            | (Allowed::Color { .. }, value @ Value::Color(_))
            | (Allowed::Link { .. }, value @ Value::Link(_))
            | (Allowed::Picture | Allowed::Sound, value @ Value::File(_)) => Some(value),
            _ => None,
        }
    }
}

/// The nearest point that a level can hold, unless it has a NaN in it.
pub(super) fn clamp_point(point: DVec2) -> Option<DVec2> {
    let limit = DVec2::splat(MAX_COORDINATE);
    if point.is_nan() { None } else { Some(point.clamp(-limit, limit)) }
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
        let declaration = Declaration {
            name,
            help,
            allowed,
            label: None,
            unit: None,
            is_new_in_format_2: false,
            is_clockwise: false,
            path_ends: &[],
            swatches: &[],
        };
        Self(declaration, PhantomData)
    }

    /// Marks a key that the game added after it was released with format 1. A level that sets it
    /// is written as format 2, so that the old release refuses it rather than playing it wrongly.
    #[must_use]
    pub const fn new_in_format_2(mut self) -> Self {
        self.0.is_new_in_format_2 = true;
        self
    }

    /// Gives it the words that the editor shows, such as "Shot speed". Without them, it makes
    /// words of the key.
    #[must_use]
    pub const fn labelled(mut self, label: &'static str) -> Self {
        self.0.label = Some(label);
        self
    }

    /// Gives it the unit that the editor shows after its number, such as "px/s".
    #[must_use]
    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.0.unit = Some(unit);
        self
    }

    /// Marks a number as a rate of turning, whose sign the editor changes when it mirrors a piece.
    #[must_use]
    pub const fn clockwise(mut self) -> Self {
        self.0.is_clockwise = true;
        self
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

impl<T: PropertyType> Property<T> {
    pub(super) fn default(self) -> T {
        T::from_value(&self.0.default_value())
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
        let min = *range.start();
        let max = *range.end();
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
        let min = *range.start();
        let max = *range.end();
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

    /// Text of several lines.
    pub const fn lines(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Lines)
    }
}

impl Property<Vec<Vec2>> {
    /// Up to 256 points, as offsets from the piece, so that they move with it.
    pub const fn path(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Path)
    }

    /// A polygon that takes the place of the piece's rectangle: 3 to 256 offsets from its centre,
    /// before it is turned. It may be concave, but never crosses itself.
    /// [`Piece::corners`](super::Piece::corners) gives them where they are in the level.
    pub const fn outline(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Outline)
    }
}

impl Property<Course> {
    /// A [path](Property::path) whose points can be corners and have pauses, and that can end in
    /// any of these ways. A [`Journey`](crate::Journey) follows it. The editor shows a property
    /// named `speed` beside it.
    ///
    /// # Panics
    /// Unless the first of the `ends` is [`PathEnd::Loop`], which is the default.
    pub const fn course(name: &'static str, ends: &'static [PathEnd], help: &'static str) -> Self {
        assert!(matches!(ends, [PathEnd::Loop, ..]), "the first end must be `PathEnd::Loop`");
        let mut property = Self::new(name, help, Allowed::Path);
        property.0.path_ends = ends;
        property
    }
}

impl Property<Color> {
    /// Any colour, which a file writes as `"#ff8800"`.
    pub const fn color(name: &'static str, default: Color, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Color { default })
    }
}

impl Property<Link> {
    /// A link to a piece of one of the kinds with these names. With no names, any kind will do.
    pub const fn link(
        name: &'static str,
        kinds: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self::new(name, help, Allowed::Link { kinds })
    }
}

impl Property<PictureFile> {
    /// A PNG or a JPEG file in the level's folder.
    pub const fn picture(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Picture)
    }
}

impl Property<SoundFile> {
    /// A sound or a piece of music in the level's folder.
    pub const fn sound(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Sound)
    }
}

impl<T: Choice> Property<T> {
    /// One variant of an enum made by [`choices!`](crate::choices). The default is given by its
    /// name: `Color::Red.name()`. Any other text is read as the first variant, and logs a warning once.
    pub const fn choice(name: &'static str, default: &'static str, help: &'static str) -> Self {
        Self::new(name, help, Allowed::Choice { options: T::NAMES, default })
    }

    /// Makes it a choice among these colours, one for each option, that also takes any opaque colour
    /// as `"#ff8800"`. [`Color::CLEAR`] stands for none. A colour that has no name reads as the first
    /// option, so use [`Declaration::color_of`].
    ///
    /// # Panics
    /// Unless there are as many colours as options. In a `const`, that is a compile error.
    #[must_use]
    pub const fn or_any_color(mut self, swatches: &'static [Color]) -> Self {
        assert!(swatches.len() == T::NAMES.len(), "give one colour for each option");
        self.0.swatches = swatches;
        self
    }
}
