//! The property values of one piece or level, and the slips that code can make with them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::kind::find_named;
use super::{Declaration, Kind, LevelFile, Property, PropertyType, Schema, Value};
use crate::report::log_once;

/// What declares the properties that some [`Values`] are for.
#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    Piece(&'a Kind),
    Level(&'a Schema),
}

impl Owner<'_> {
    fn property(self, name: &str) -> Option<Cow<'static, Declaration>> {
        match self {
            Self::Piece(kind) => kind.declaration(name),
            Self::Level(schema) => find_named(schema.settings(), name).map(Cow::Borrowed),
        }
    }
}

impl fmt::Display for Owner<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => write!(out, "the kind `{}`", kind.name()),
            Self::Level(schema) => write!(out, "a level of `{}`", schema.game()),
        }
    }
}

/// Why a value was not set. `Display` names the slip and its cure.
pub(super) enum Refusal<'a> {
    Undeclared { owner: Owner<'a>, name: &'a str },
    Unsuitable { owner: Owner<'a>, property: Box<Declaration>, given: &'static str },
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Undeclared { owner, name } => {
                let list = match owner {
                    Owner::Piece(_) => "`Kind::with`",
                    Owner::Level(_) => "the game's settings",
                };
                write!(out, "{owner} has no property `{name}` to set: ")?;
                write!(out, "check the name, or list the property in {list}")
            }
            Self::Unsuitable { owner, ref property, given } => {
                let name = property.name;
                let wanted = property.allowed.describe();
                write!(out, "`{name}` of {owner} cannot be set to {given}: give it {wanted}")
            }
        }
    }
}

/// The values that differ from their defaults, sorted by name so that equal sets compare equal.
/// Clones share them until one is changed, so a copy of a large level is quick to make and compare.
#[derive(Clone, Default)]
pub(super) struct Values(Option<Arc<Vec<Entry>>>);

type Entry = (&'static str, Value);

impl PartialEq for Values {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (own, others) = (self.entries(), other.entries());
        std::ptr::eq(own, others) || own == others
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Values").field(&self.entries()).finish()
    }
}

impl Values {
    #[inline]
    fn entries(&self) -> &[Entry] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        Arc::make_mut(self.0.get_or_insert_default())
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    fn has_files(&self) -> bool {
        self.iter().any(|(_, value)| matches!(value, Value::File(_)))
    }

    #[inline]
    pub(super) fn find(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.entries().iter().find(|(key, _)| *key == name)?;
        Some(value)
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.entries().iter().map(|(name, value)| (*name, value))
    }

    pub(super) fn files_mut(&mut self) -> impl Iterator<Item = &mut LevelFile> {
        let entries = if self.has_files() { &mut self.entries_mut()[..] } else { &mut [] };
        entries.iter_mut().filter_map(|(_, value)| match value {
            Value::File(file) => Some(file),
            _ => None,
        })
    }

    /// Those that name a file in a folder go back to their defaults.
    pub(super) fn remove_own_files(&mut self) {
        if self.has_files() {
            let is_own = |value: &Value| matches!(value, Value::File(it) if it.folder().is_some());
            self.entries_mut().retain(|(_, value)| !is_own(value));
        }
    }

    /// Whether any has a key or a type that format 1 lacks.
    pub(super) fn needs_format_2(&self, owner: Owner) -> bool {
        let mut properties = self.entries().iter().filter_map(|(name, _)| owner.property(name));
        properties.any(|property| property.needs_format_2())
            || self
                .entries()
                .iter()
                .any(|(_, value)| matches!(value, Value::Course(_) | Value::Color(_)))
    }

    /// A property's value, or `None` if the owner declares none of that name.
    pub(super) fn get<T: PropertyType>(&self, owner: Owner, property: Property<T>) -> Option<T> {
        let asked = property.declaration();
        let declared = owner.property(asked.name)?;
        if !declared.allowed.has_the_type_of(&asked.allowed) {
            log_once(format_args!(
                "`{}` of {owner} is {}, but is read as {}: use the `Property` that declares it",
                asked.name,
                declared.allowed.describe(),
                asked.allowed.describe(),
            ));
        }
        match self.find(asked.name) {
            Some(value) => Some(T::from_value(value)),
            None => Some(T::from_value(&declared.default_value())),
        }
    }

    pub(super) fn value(&self, property: &Declaration) -> Value {
        self.find(property.name).cloned().unwrap_or_else(|| property.default_value())
    }

    /// Sets a property to the allowed value that is nearest to this one.
    pub(super) fn set<'a>(
        &mut self,
        owner: Owner<'a>,
        name: &'a str,
        value: Value,
    ) -> Result<(), Refusal<'a>> {
        let Some(property) = owner.property(name) else {
            return Err(Refusal::Undeclared { owner, name });
        };
        let given = value.describe();
        let Some(value) = property.nearest(value) else {
            return Err(Refusal::Unsuitable { owner, property: Box::new(*property), given });
        };
        self.store(&property, value);
        Ok(())
    }

    /// As [`set`](Self::set), but a refusal is logged. Returns whether the value was set.
    pub(super) fn set_or_log(&mut self, owner: Owner, name: &str, value: Value) -> bool {
        match self.set(owner, name, value) {
            Ok(()) => true,
            Err(refusal) => {
                log_once(refusal);
                false
            }
        }
    }

    /// As [`set`](Self::set), but a refusal is a panic.
    #[track_caller]
    pub(super) fn set_or_panic(&mut self, owner: Owner, name: &str, value: Value) {
        if let Err(refusal) = self.set(owner, name, value) {
            panic!("{refusal}");
        }
    }

    /// Keeps a value that the property allows.
    pub(super) fn store(&mut self, property: &Declaration, value: Value) {
        if self.find(property.name).is_some() {
            self.entries_mut().retain(|(key, _)| *key != property.name);
        }
        if value != property.default_value() {
            let entries = self.entries_mut();
            let place = entries.partition_point(|(key, _)| *key < property.name);
            entries.insert(place, (property.name, value));
        }
    }
}
