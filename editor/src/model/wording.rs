//! What a game declares, and lists of it, in the designer's language.

use tama_engine::language::{tr, tr_in};
use tama_engine::level::{Declaration, Level, in_words};

/// The name of a kind, a tile or an option.
pub(crate) fn display_name(name: &str) -> String {
    tr(&in_words(name)).to_owned()
}

/// The same in small letters, for the middle of a sentence.
pub(crate) fn name_in_sentence(name: &str) -> String {
    tr(&name.replace('_', " ")).to_owned()
}

pub(crate) fn property_label(property: Declaration) -> String {
    tr(&property.label()).to_owned()
}

pub(crate) fn level_title(level: &Level) -> &str {
    tr_in("level", level.name())
}

/// With commas between them.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|list, item| tr!("{list}, {item}", list, item)).unwrap_or_default()
}
