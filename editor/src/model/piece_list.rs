//! Searching a level's pieces. The result is kept until the level or the query changes.

use tama_engine::gfx::one_line;
use tama_engine::language::{self, ENGLISH, tr};
use tama_engine::level::{Piece, Value, in_words};

use super::number::to_ascii;
use super::wording::{display_name, listed, property_label};
use super::{Document, DocumentId};

/// In characters.
const LONGEST_VALUE: usize = 60;

/// From English to the language that is searched or shown.
type Translate = fn(&str) -> &str;

#[derive(Clone, Copy, PartialEq)]
struct Searched {
    document: DocumentId,
    revision: u64,
    /// A gesture adds and removes pieces before it makes a revision.
    count: usize,
    language: &'static str,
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
            language: language::current(),
        };
        if self.searched != Some(state) {
            self.texts.clear();
        } else if self.searched_query == self.query {
            return &self.found;
        }
        self.searched = Some(state);
        self.searched_query.clone_from(&self.query);

        let query = normalized(&self.query);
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
/// It has English, as files do, and the designer's language.
fn searched_text(piece: &Piece) -> String {
    let kind = piece.kind().name();
    let mut text = format!("{kind}, {}", piece.id().unwrap_or_default());
    add_properties(piece, |english| english, &mut text);
    if language::current() != ENGLISH {
        text.extend([", ", &display_name(kind)]);
        add_properties(piece, tr, &mut text);
    }
    normalized(&text)
}

fn add_properties(piece: &Piece, translate: Translate, text: &mut String) {
    for property in piece.kind().properties() {
        if let Some(value) = piece.value(property.name)
            && let Some(words) = value_in_words(&value, translate)
        {
            text.extend([", ", translate(&property.label()), " ", &words]);
        }
    }
}

/// In small letters, with full-width signs as ASCII. Japanese is typed with or without spaces, so
/// none is kept after such letters.
fn normalized(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut follows_ascii = true;
    for letter in text.chars() {
        let ascii = if letter == '_' { ' ' } else { to_ascii(letter) };
        if ascii != ' ' || follows_ascii {
            result.extend(ascii.to_lowercase());
            // The mark of a long vowel has become a hyphen.
            follows_ascii = ascii.is_ascii() && letter != 'ー';
        }
    }
    result
}

/// The properties that are not at their defaults: "Hits 3, Colour red".
pub(crate) fn summary_of(piece: &Piece) -> String {
    let mut parts = Vec::new();
    for property in piece.kind().properties() {
        let Some(value) = piece.value(property.name) else { continue };
        if value != property.default_value() {
            let label = property_label(property);
            parts.push(match value_in_words(&value, tr) {
                Some(words) => format!("{label} {words}"),
                None => label,
            });
        }
    }
    listed(parts)
}

/// `None` for what is empty, or is no matter of a few words.
fn value_in_words(value: &Value, translate: Translate) -> Option<String> {
    let words = match value {
        Value::Number(number) => number.to_string(),
        Value::Flag(flag) => translate(if *flag { "on" } else { "off" }).to_owned(),
        Value::Choice(name) => translate(&in_words(name).to_lowercase()).to_owned(),
        Value::Color(color) => color.to_hex(),
        Value::Text(text) => one_line(text, LONGEST_VALUE).to_string(),
        Value::Link(link) => link.id()?.to_owned(),
        Value::File(file) => file.path().to_owned(),
        _ => return None,
    };
    (!words.is_empty()).then_some(words)
}
