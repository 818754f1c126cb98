//! Searching a level's pieces. The result is kept until the level or the query changes.

use tama_engine::gfx::one_line;
use tama_engine::level::{Piece, Value, in_words};

use super::{Document, DocumentId};

/// In characters.
const LONGEST_VALUE: usize = 60;

#[derive(Clone, Copy, PartialEq)]
struct Searched {
    document: DocumentId,
    revision: u64,
    /// A gesture adds and removes pieces before it makes a revision.
    count: usize,
}

#[derive(Default)]
pub(crate) struct PieceList {
    pub query: String,
    searched: Option<Searched>,
    searched_query: String,
    /// What is searched of each piece, in small letters. It is made for the first query.
    texts: Vec<String>,
    found: Vec<usize>,
}

impl PieceList {
    /// The indices of the pieces that match the query, which is a list of phrases between commas.
    pub(crate) fn found(&mut self, document: &Document) -> &[usize] {
        let pieces = document.level().pieces();
        let state = Searched {
            document: document.id(),
            revision: document.revision(),
            count: pieces.len(),
        };
        if self.searched != Some(state) {
            self.texts.clear();
        } else if self.searched_query == self.query {
            return &self.found;
        }
        self.searched = Some(state);
        self.searched_query.clone_from(&self.query);

        let query = self.query.to_lowercase().replace('_', " ");
        let phrases = query.split(',').map(str::trim).filter(|phrase| !phrase.is_empty());
        let phrases: Vec<_> = phrases.collect();
        if !phrases.is_empty() && self.texts.is_empty() {
            self.texts = pieces.iter().map(searched_text).collect();
        }
        let matches = |&index: &usize| phrases.iter().all(|it| has_phrase(&self.texts[index], it));
        self.found = (0..pieces.len()).filter(matches).collect();
        &self.found
    }
}

/// "wave 1" does not find wave 12.
fn has_phrase(text: &str, phrase: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    text.match_indices(phrase).any(|(start, _)| {
        !(phrase.ends_with(is_digit) && text[start + phrase.len()..].starts_with(is_digit))
    })
}

/// Defaults count too, so that "wave 1" finds what has no wave written.
fn searched_text(piece: &Piece) -> String {
    let mut text = format!("{}, {}", piece.kind().name(), piece.id().unwrap_or_default());
    for property in piece.kind().properties() {
        if let Some(words) = piece.value(property.name).as_ref().and_then(value_in_words) {
            text.extend([", ", &property.label(), " ", &words]);
        }
    }
    text.replace('_', " ").to_lowercase()
}

/// The properties that are not at their defaults: "Hits 3, Colour red".
pub(crate) fn summary_of(piece: &Piece) -> String {
    let mut parts = Vec::new();
    for property in piece.kind().properties() {
        let Some(value) = piece.value(property.name) else { continue };
        if value != property.default_value() {
            parts.push(match value_in_words(&value) {
                Some(words) => format!("{} {words}", property.label()),
                None => property.label(),
            });
        }
    }
    parts.join(", ")
}

/// `None` for what is empty, or is no matter of a few words.
fn value_in_words(value: &Value) -> Option<String> {
    let words = match value {
        Value::Number(number) => number.to_string(),
        Value::Flag(flag) => if *flag { "on" } else { "off" }.to_owned(),
        Value::Choice(name) => in_words(name).to_lowercase(),
        Value::Color(color) => color.to_hex(),
        Value::Text(text) => one_line(text, LONGEST_VALUE).to_string(),
        Value::Link(link) => link.id()?.to_owned(),
        Value::File(file) => file.path().to_owned(),
        _ => return None,
    };
    (!words.is_empty()).then_some(words)
}
