//! The TOML parser's messages in the player's language.

use crate::language::{tr, tr_in};

/// The faults that people make most. Any other stays in the parser's English.
const USUAL_FAULTS: &[&str] = &[
    "duplicate key",
    "key with no value",
    "missing value for key",
    "missing value",
    "missing opening quote",
    "missing escaped value",
    "missing comma between array elements",
    "missing comma between key-value pairs",
    "missing assignment between key-value pairs",
    "missing key for inline table element",
    "extra assignment between key-value pairs",
    "extra comma in array",
    "extra comma in inline table",
    "unclosed array",
    "unclosed table",
    "unclosed inline table",
    "unexpected key or value",
    "unexpected leading zero",
    "unquoted keys cannot be empty",
    "invalid unquoted key",
    "invalid basic string",
    "invalid literal string",
    "invalid boolean",
    "invalid float",
    "string values must be quoted",
    "this is an unfinished number",
];

/// A message is a fault, and perhaps a list of what the parser expected.
pub(super) fn translated(message: &str) -> String {
    let in_words = |fault| if USUAL_FAULTS.contains(&fault) { tr_in("toml", fault) } else { fault };
    match message.split_once(", expected ") {
        Some((fault, tokens)) => tr!("{fault}, expected {tokens}", fault = in_words(fault), tokens),
        None => in_words(message).to_owned(),
    }
}
