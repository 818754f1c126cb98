//! Where in a text a problem is.

use std::ops::Range;

use super::printable;

/// How much of a long line is shown on each side of the place, in bytes.
const CONTEXT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    /// Lines and columns count from 1.
    pub line: usize,
    pub column: usize,
    /// The part of the line that is shown.
    pub excerpt: String,
    /// The bytes of the excerpt that are underlined.
    pub marked: Range<usize>,
}

impl Place {
    pub(super) fn of(text: &str, span: Range<usize>) -> Self {
        let line = line_around(text, span.start);
        let mark_start = text.floor_char_boundary(span.start);
        let mark_end = text.floor_char_boundary(span.end.min(mark_start + CONTEXT));
        let mark_end = mark_end.clamp(mark_start, line.end);
        let shown_start = text.floor_char_boundary(mark_start.saturating_sub(CONTEXT));
        let shown_end = text.floor_char_boundary(mark_end + CONTEXT);

        let before = printable(&text[shown_start.max(line.start)..mark_start]);
        let marked = printable(&text[mark_start..mark_end]);
        let after = printable(&text[mark_end..shown_end.min(line.end)]);
        Self {
            line: text[..line.start].bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: text[line.start..mark_start].chars().count() + 1,
            marked: before.len()..before.len() + marked.len(),
            excerpt: before + &marked + &after,
        }
    }
}

/// The bytes of the line that an offset is in, without its `\n`.
pub(crate) fn line_around(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |newline| offset + newline);
    start..end
}
