//! Files of other kinds that are given in place of a TOML file.

use super::Report;
use crate::language::tr;

/// A text's language is told from this many bytes at its start.
const SAMPLE_BYTES: usize = 1000;

/// What a file is, if its start says so.
pub(crate) fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    let signatures: [(&[u8], _); _] = [
        (b"\x89PNG", tr("a PNG picture")),
        (b"\xff\xd8\xff", tr("a JPEG picture")),
        (b"GIF8", tr("a GIF picture")),
        (b"PK\x03\x04", tr("a zip archive")),
        (b"\x1f\x8b", tr("a gzip archive")),
        (b"OggS", tr("an Ogg sound")),
    ];
    match signatures.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, kind)) => Some(kind),
        None => language_of(str::from_utf8(bytes).ok()?),
    }
}

/// The error for bytes that are not text.
pub(super) fn binary(name: &str, bytes: &[u8]) -> Report {
    let message = match foreign_kind(bytes) {
        Some(kind) => tr!("this is a binary file ({kind}), not text", kind),
        None => tr("this is a binary file, not text").to_owned(),
    };
    Report::error(name, message, tr("choose a .toml file"))
}

/// What a text is, if it starts as no TOML can.
pub(super) fn language_of(text: &str) -> Option<&'static str> {
    let start = text.trim_start();
    let start = &start[..start.floor_char_boundary(SAMPLE_BYTES)];
    let after_bracket = start.strip_prefix('[').unwrap_or(start).trim_start();
    let is_json = after_bracket.strip_prefix('{').is_some_and(|rest| rest.contains("\":"));
    if start.starts_with('<') && start.contains("<map") {
        Some(tr("a Tiled map in XML"))
    } else if start.starts_with('<') && !start.starts_with("<<<") {
        // Three of them start a merge conflict, which is an error in a TOML file.
        Some(tr("XML or HTML"))
    } else if is_json {
        Some("JSON")
    } else {
        None
    }
}
