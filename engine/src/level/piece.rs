//! One placed thing in a level.

use std::sync::Arc;

use glam::{DVec2, Vec2, vec2};

use super::property::clamp_point;
use super::values::{Owner, Values};
use super::{IntoValue, Kind, Property, PropertyType, Value};
use crate::report::log_once;

/// One entry of a level's `entities`: a kind, a position and the kind's properties.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    kind: &'static Kind,
    position: DVec2,
    pub(super) id: Option<Arc<str>>,
    pub(super) values: Values,
}

impl Piece {
    /// A piece whose properties are all at their defaults.
    pub fn new(kind: &'static Kind, position: DVec2) -> Self {
        Self {
            kind,
            position: clamp_point(position).unwrap_or_default(),
            id: None,
            values: Values::default(),
        }
    }

    /// What sort of piece it is.
    #[inline]
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Whether it is of this kind.
    #[inline]
    pub fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    /// Whether another has the same kind and properties, wherever it is and whatever its id.
    #[inline]
    #[doc(hidden)]
    pub fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.values == other.values
    }

    /// Its centre.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.position.as_vec2()
    }

    /// Its centre, as the file has it.
    #[inline]
    pub fn position(&self) -> DVec2 {
        self.position
    }

    /// Moves its centre, to within 100,000 pixels of the origin.
    pub fn set_position(&mut self, position: DVec2) {
        if let Some(position) = clamp_point(position) {
            self.position = position;
        }
    }

    /// The name that [links](super::Link) know it by, if it has one.
    #[inline]
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Gives it an [`id`](Self::id), or with an empty one, takes that away. No two pieces of a level
    /// may have the same.
    ///
    /// # Panics
    /// If it is given one though its kind declares a property `id`.
    #[track_caller]
    pub fn set_id(&mut self, id: &str) -> &mut Self {
        assert!(
            id.is_empty() || self.kind.can_have_id(),
            "the kind `{}` has its own property `id`, so nothing can link to it: rename that property",
            self.kind.name(),
        );
        self.id = if id.is_empty() { None } else { Some(id.into()) };
        self
    }

    /// Whether it has anything that format 1 lacks.
    pub(super) fn needs_format_2(&self) -> bool {
        self.kind.is_new_in_format_2
            || self.id.is_some()
            || self.values.needs_format_2(Owner::Piece(self.kind))
    }

    /// The width and height of its rectangle, before that is turned.
    #[inline]
    pub fn size(&self) -> Vec2 {
        let default = self.kind.size();
        if !self.kind.is_resizable() {
            return default;
        }
        let width = self.values.find("w").map_or(default.x, f32::from_value);
        let height = self.values.find("h").map_or(default.y, f32::from_value);
        vec2(width, height)
    }

    /// A property, or its default: the kind's if it has a property of that name, else the given one's.
    ///
    /// Asking for a property that the kind lacks, or has with another type, logs a warning once.
    /// Where some kinds are meant to lack it, use [`get_or_default`](Self::get_or_default).
    pub fn get<T: PropertyType>(&self, property: Property<T>) -> T {
        if let Some(value) = self.values.get(Owner::Piece(self.kind), property) {
            return value;
        }
        log_once(format_args!(
            "the kind `{}` has no property `{}`, so `Piece::get` gives its default: \
             list it in `Kind::with`, or use `Piece::get_or_default`",
            self.kind.name(),
            property.name(),
        ));
        property.default()
    }

    /// As [`get`](Self::get), for a property that only some kinds have. The others give its default.
    pub fn get_or_default<T: PropertyType>(&self, property: Property<T>) -> T {
        self.values.get(Owner::Piece(self.kind), property).unwrap_or_else(|| property.default())
    }

    /// A text property, without the copy that [`get`](Self::get) makes. It is empty if the kind lacks it.
    pub fn text(&self, property: Property<String>) -> &str {
        match self.values.find(property.name()) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// A property by name, or `None` if its kind has none of that name.
    pub fn value(&self, name: &str) -> Option<Value> {
        Some(self.values.value(&*self.kind.declaration(name)?))
    }

    /// Sets a property by name, to the nearest allowed value. If there is no such property, or it has
    /// another type, this changes nothing, logs a warning once and returns `false`.
    /// [`put`](Self::put) has the compiler check the type.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> bool {
        self.values.set_or_log(Owner::Piece(self.kind), name, value.into())
    }

    /// Sets a property to the nearest allowed value. Calls can be chained.
    ///
    /// # Panics
    /// If its kind has no such property, or the value is NaN.
    #[track_caller]
    pub fn put<T: IntoValue>(&mut self, property: Property<T>, value: T) -> &mut Self {
        self.values.set_or_panic(Owner::Piece(self.kind), property.name(), value.into_value());
        self
    }

    /// The same piece, after [`put`](Self::put).
    ///
    /// # Panics
    /// If its kind has no such property, or the value is NaN.
    #[must_use]
    #[track_caller]
    pub fn with<T: IntoValue>(mut self, property: Property<T>, value: T) -> Self {
        self.put(property, value);
        self
    }
}
