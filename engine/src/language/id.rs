//! The id that an English text has in a Fluent file.

use std::fmt::Write;

use arrayvec::ArrayString;

/// An id has no more of a text's words, and no more letters.
const MAX_WORDS: usize = 8;
const MAX_LETTERS: usize = 80;

/// Room for those, a prefix and a checksum.
pub(super) type Id = ArrayString<{ MAX_LETTERS + 8 }>;

/// The id of a text in a context, which is usually empty: their words in lower case, joined by
/// hyphens. If the text has more than eight, a checksum stands for the rest.
///
/// ```
/// use tama_engine::language::id;
///
/// assert_eq!(id("", "Go on to loop {number}"), "go-on-to-loop-number");
/// assert_eq!(id("key", "Left"), "key-left");
/// ```
pub fn id(context: &str, english: &str) -> String {
    make(context, english).to_string()
}

pub(super) fn make(context: &str, english: &str) -> Id {
    let mut id = Id::new();
    let mut words = words_of(english);
    let mut is_whole = true;
    for word in words_of(context).chain(words.by_ref().take(MAX_WORDS)) {
        if id.len() + word.len() >= MAX_LETTERS {
            is_whole = false;
            break;
        }
        if !id.is_empty() {
            id.push('-');
        } else if !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
            // Fluent's ids begin with a letter.
            id.push_str("n-");
        }
        id.push_str(word);
    }
    id.make_ascii_lowercase();

    // Without it, a name such as "玉 2" would be taken for "2".
    let has_other_letters = english.chars().any(|sign| sign.is_alphabetic() && !sign.is_ascii());
    // And the unit "°/s" for "s".
    let has_sign = english.starts_with(['°', '×']);
    if id.is_empty() || !is_whole || words.next().is_some() || has_other_letters || has_sign {
        let start = if id.is_empty() { "n" } else { "" };
        let _ = write!(id, "{start}-{:04x}", checksum(english));
    }
    id
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Translators' files have it, so it must never change.
fn checksum(text: &str) -> u16 {
    text.bytes().fold(0, |sum: u16, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
