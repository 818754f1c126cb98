//! Text from a file, made safe to show.

/// Text that cannot command a terminal or turn the direction of its line.
pub(crate) fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' | '\r' | '\n' => ' ',
        // These change the direction of the text that follows.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}

/// The same for a message of several lines.
#[cfg(feature = "platform")]
pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
