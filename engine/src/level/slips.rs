//! Slips in a game's declarations, such as a mistyped default or a name that is used twice.
//!
//! The check is `const`, so that a slip can be a compile error. A `const fn` has no iterators, no
//! `==` on text and no `format!`, which is why this file spells them out.

use super::link::ID_KEY;
use super::tiles::slip_in_layers;
use super::{Allowed, Declaration, Kind, Schema};

const MAX_MESSAGE_BYTES: usize = 400;

/// A sentence that names a slip and its cure.
pub(crate) struct Slip {
    bytes: [u8; MAX_MESSAGE_BYTES],
    length: usize,
}

impl Slip {
    /// The parts, one after another.
    pub(crate) const fn new(parts: &[&str]) -> Self {
        let mut slip = Self { bytes: [0; MAX_MESSAGE_BYTES], length: 0 };
        let mut index = 0;
        while index < parts.len() {
            slip.push(parts[index]);
            index += 1;
        }
        slip
    }

    /// Adds a part, unless it does not fit.
    const fn push(&mut self, part: &str) {
        let (_, free) = self.bytes.split_at_mut(self.length);
        if let Some((room, _)) = free.split_at_mut_checked(part.len()) {
            room.copy_from_slice(part.as_bytes());
            self.length += part.len();
        }
    }

    /// The sentence. `panic!("{}", slip.message())` works in a `const`.
    pub(crate) const fn message(&self) -> &str {
        let (used, _) = self.bytes.split_at(self.length);
        match str::from_utf8(used) {
            Ok(message) => message,
            Err(_) => panic!("a slip is made of whole strings"),
        }
    }
}

impl Schema {
    /// The first slip in its declarations, if there is any.
    pub(crate) const fn find_slip(self) -> Option<Slip> {
        let kinds = self.kinds();
        let mut index = 0;
        while index < kinds.len() {
            let (earlier, _) = kinds.split_at(index);
            if let Some(slip) = slip_in_kind(&kinds[index], earlier) {
                return Some(slip);
            }
            if let Some(slip) = slip_in_links(kinds[index].own_properties(), kinds) {
                return Some(slip);
            }
            index += 1;
        }
        if let Some(slip) = slip_in_layers(self.tile_layers()) {
            return Some(slip);
        }
        if let Some(slip) = slip_in_links(self.settings(), kinds) {
            return Some(slip);
        }
        if count_outlines(self.settings()) > 0 {
            let fault = "` has an outline among its settings: give it to a kind";
            return Some(Slip::new(&["the game `", self.game(), fault]));
        }
        slip_in_properties("the settings of", self.game(), self.settings(), &["entities"])
    }
}

const fn slip_in_kind(kind: &Kind, earlier: &[Kind]) -> Option<Slip> {
    let name = kind.name();
    let mut index = 0;
    while index < earlier.len() {
        if reads_the_same(earlier[index].name(), name) {
            return Some(Slip::new(&["two kinds are named `", name, "`: rename one of them"]));
        }
        index += 1;
    }
    if count_outlines(kind.own_properties()) > 1 {
        return Some(Slip::new(&["the kind `", name, "` has two outlines: keep one of them"]));
    }
    let reserved: &[&str] = match (kind.is_resizable(), kind.is_turnable()) {
        (false, false) => &["kind", "x", "y"],
        (false, true) => &["kind", "x", "y", "angle"],
        (true, false) => &["kind", "x", "y", "w", "h"],
        (true, true) => &["kind", "x", "y", "w", "h", "angle"],
    };
    slip_in_properties("the kind", name, kind.own_properties(), reserved)
}

const fn count_outlines(mut properties: &[Declaration]) -> usize {
    let mut count = 0;
    while let [property, later @ ..] = properties {
        if matches!(property.allowed, Allowed::Outline) {
            count += 1;
        }
        properties = later;
    }
    count
}

/// Each kind that a link names must be one of the game's, and have room for an `id`.
const fn slip_in_links(mut properties: &[Declaration], kinds: &[Kind]) -> Option<Slip> {
    while let [property, later @ ..] = properties {
        if let Allowed::Link { kinds: mut targets } = property.allowed {
            while let [target, later @ ..] = targets {
                if let Some(fault) = fault_of_target(target, kinds) {
                    let name = property.name;
                    return Some(Slip::new(&["the link `", name, "` leads to `", target, fault]));
                }
                targets = later;
            }
        }
        properties = later;
    }
    None
}

const fn fault_of_target(name: &str, mut kinds: &[Kind]) -> Option<&'static str> {
    while let [kind, later @ ..] = kinds {
        if is_equal(kind.name(), name) {
            let mut properties = kind.own_properties();
            while let [property, later @ ..] = properties {
                if is_equal(property.name, ID_KEY) {
                    return Some("`, which has a property `id` of its own: rename that property");
                }
                properties = later;
            }
            return None;
        }
        kinds = later;
    }
    Some("`, and there is no such kind: check the name, or list the kind")
}

/// `reserved` has the keys that the level format itself uses beside these properties.
pub(crate) const fn slip_in_properties(
    sort_of_owner: &str,
    owner: &str,
    properties: &[Declaration],
    reserved: &[&str],
) -> Option<Slip> {
    let mut index = 0;
    while index < properties.len() {
        let property = &properties[index];
        let (earlier, _) = properties.split_at(index);
        if let Some(fault) = fault_of(property, earlier, reserved) {
            let mut slip = Slip::new(&["in ", sort_of_owner, " `", owner, "`, `"]);
            slip.push(property.name);
            slip.push("` ");
            slip.push(fault.message());
            return Some(slip);
        }
        index += 1;
    }
    None
}

/// What is wrong with a property, as the rest of a sentence that starts with its name.
const fn fault_of(
    property: &Declaration,
    earlier: &[Declaration],
    reserved: &[&str],
) -> Option<Slip> {
    if !is_bare_key(property.name) {
        return Some(Slip::new(&["cannot be a key: use only ASCII letters, digits, `_` and `-`"]));
    }
    if contains(reserved, property.name) {
        return Some(Slip::new(&["is a key of the level format itself: rename the property"]));
    }
    let mut index = 0;
    while index < earlier.len() {
        if is_equal(earlier[index].name, property.name) {
            return Some(Slip::new(&["is declared twice: rename or remove one of the two"]));
        }
        index += 1;
    }
    let is_in_range = match property.allowed {
        Allowed::Number { min, max, default } => min <= default && default <= max,
        Allowed::Count { min, max, default } => min <= default && default <= max,
        Allowed::Choice { options, default } => return fault_of_choice(options, default),
        _ => true,
    };
    if is_in_range {
        None
    } else {
        Some(Slip::new(&["has a default outside its range: change one or the other"]))
    }
}

const fn fault_of_choice(options: &[&str], default: &str) -> Option<Slip> {
    if !contains(options, default) {
        let cure = "give it as `Enum::Variant.name()`";
        let fault = "\", which is none of its options: ";
        return Some(Slip::new(&["has the default \"", default, fault, cure]));
    }
    let mut index = 0;
    while index < options.len() {
        let mut earlier = 0;
        while earlier < index {
            if reads_the_same(options[earlier], options[index]) {
                let cure = "\": rename one of them";
                return Some(Slip::new(&["has two options named \"", options[index], cure]));
            }
            earlier += 1;
        }
        index += 1;
    }
    None
}

/// Whether TOML takes it as a key without quotes, which is how a level is written.
pub(super) const fn is_bare_key(name: &str) -> bool {
    let mut rest = name.as_bytes();
    while let [byte, later @ ..] = rest {
        if !byte.is_ascii_alphanumeric() && !matches!(byte, b'_' | b'-') {
            return false;
        }
        rest = later;
    }
    !name.is_empty()
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    let mut rest = names;
    while let [name, later @ ..] = rest {
        if is_equal(name, wanted) {
            return true;
        }
        rest = later;
    }
    false
}

pub(crate) const fn is_equal(a: &str, b: &str) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let mut index = 0;
    while index < a.len() {
        if a.as_bytes()[index] != b.as_bytes()[index] {
            return false;
        }
        index += 1;
    }
    true
}

/// Whether the reader takes one name for the other. It ignores letter case, and what is between words.
const fn reads_the_same(a: &str, b: &str) -> bool {
    const fn normalized(byte: u8) -> u8 {
        if matches!(byte, b' ' | b'-') { b'_' } else { byte.to_ascii_lowercase() }
    }
    if a.len() != b.len() {
        return false;
    }
    let mut index = 0;
    while index < a.len() {
        if normalized(a.as_bytes()[index]) != normalized(b.as_bytes()[index]) {
            return false;
        }
        index += 1;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Property;

    #[test]
    fn a_slip_is_found_and_named_while_compiling() {
        const LIT: Declaration = Property::flag("lit", false, "").declaration();
        const FOUND: Option<Slip> = Schema::new("demo", &[], &[LIT, LIT]).find_slip();
        assert_eq!(
            FOUND.unwrap().message(),
            "in the settings of `demo`, `lit` is declared twice: rename or remove one of the two"
        );
    }
}
