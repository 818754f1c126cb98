//! One placed thing in a level.

use glam::{DVec2, Vec2, vec2};

use super::property::clamp_point;
use super::{Declaration, Kind, Property, PropertyType, Value};
use crate::math::Rect;

/// One entry of a level's `entities`: a kind, a position and the kind's properties.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    kind: &'static Kind,
    position: DVec2,
    pub(super) values: Values,
}

impl Piece {
    /// A piece whose properties are all at their defaults.
    pub fn new(kind: &'static Kind, position: DVec2) -> Self {
        Self {
            kind,
            position: clamp_point(position).unwrap_or_default(),
            values: Values::default(),
        }
    }

    /// What sort of piece it is.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Whether it is of this kind.
    pub fn is(&self, kind: &Kind) -> bool {
        self.kind == kind
    }

    /// Its centre.
    pub fn center(&self) -> Vec2 {
        self.position.as_vec2()
    }

    /// Its centre, as the file has it.
    pub fn position(&self) -> DVec2 {
        self.position
    }

    /// Moves its centre, to within 100,000 pixels of the origin.
    pub fn set_position(&mut self, position: DVec2) {
        self.position = clamp_point(position).unwrap_or(self.position);
    }

    /// Its width and height.
    pub fn size(&self) -> Vec2 {
        let side = |name, default| self.values.find(name).map_or(default, f32::from_value);
        let default = self.kind.size();
        if self.kind.is_resizable() {
            vec2(side("w", default.x), side("h", default.y))
        } else {
            default
        }
    }

    /// The area that it covers.
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.center(), self.size())
    }

    /// A property, or its default: the kind's if it has a property of that name, else the given one's.
    pub fn get<T: PropertyType>(&self, property: Property<T>) -> T {
        self.values.get(property, self.kind.property(property.name()))
    }

    /// A property by name, or `None` if its kind has none of that name.
    pub fn value(&self, name: &str) -> Option<Value> {
        Some(self.values.value(&self.kind.property(name)?))
    }

    /// Sets a property to the nearest allowed value. Returns `false`, having changed nothing, if
    /// there is no such property or it has another type.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> bool {
        self.kind.property(name).is_some_and(|property| self.values.set(&property, value.into()))
    }
}

/// The values that differ from their defaults, sorted by name so that equal sets compare equal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Values(Vec<(&'static str, Value)>);

impl Values {
    pub(super) fn find(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub(super) fn get<T: PropertyType>(
        &self,
        property: Property<T>,
        own: Option<Declaration>,
    ) -> T {
        match self.find(property.name()) {
            Some(value) => T::from_value(value),
            None => T::from_value(&own.unwrap_or(property.declaration()).default_value()),
        }
    }

    pub(super) fn value(&self, property: &Declaration) -> Value {
        self.find(property.name).cloned().unwrap_or_else(|| property.default_value())
    }

    pub(super) fn set(&mut self, property: &Declaration, value: Value) -> bool {
        let Some(value) = property.nearest(value) else { return false };
        self.0.retain(|(key, _)| *key != property.name);
        if value != property.default_value() {
            let place = self.0.partition_point(|(key, _)| *key < property.name);
            self.0.insert(place, (property.name, value));
        }
        true
    }
}
