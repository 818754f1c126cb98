//! What a piece has in its file that the game has no use for: comments and unknown keys. They go with
//! it when it is copied, or becomes another kind.

use std::ops::Range;
use std::sync::Arc;

use tama_engine::level::{Level, Piece, Schema};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// The comments on the lines above the piece, each with its `#`.
    headings: Vec<String>,
    /// Those inside it, or after it on its last line.
    comments: Vec<String>,
    keys: Vec<UnknownKey>,
}

#[derive(Debug, PartialEq)]
struct UnknownKey {
    name: String,
    /// `key = value`, as TOML.
    text: String,
}

/// Which of the comments above a piece count as its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Headings {
    /// Only those that are about this piece alone. The rest stay in the file.
    Own,
    /// All of them, since they would otherwise be lost.
    All,
}

impl Notes {
    /// The notes of each piece of a level, whose text this is.
    pub(super) fn of_each(text: &str, level: &Level, headings: Headings) -> Vec<Option<Arc<Self>>> {
        let root = DeTable::parse(text).map(Spanned::into_inner).unwrap_or_default();
        let Some(nodes) = root.get("entities").and_then(|list| list.get_ref().as_array()) else {
            return Vec::new();
        };
        let comment_text = |span: Range<usize>| text[span].trim_end().to_owned();
        let mut comments = comments_in(text, 0..text.len()).peekable();
        let mut all = Vec::new();
        for (index, (node, piece)) in nodes.iter().zip(level.pieces()).enumerate() {
            let start = node.span().start;
            let next_start = nodes.get(index + 1).map_or(text.len(), |next| next.span().start);
            let end = end_of_line(text, last_byte(node)..next_start);

            let mut above = Vec::new();
            let mut inside = Vec::new();
            while let Some(comment) = comments.next_if(|comment| comment.start < end) {
                if comment.start < start {
                    above.push(comment);
                } else {
                    inside.push(comment);
                }
            }
            if headings == Headings::Own {
                // If the next piece follows at once, the comments above are about the whole group.
                let gap = text.get(end..next_start).unwrap_or_default();
                let is_alone = index + 1 == nodes.len() || gap.matches('\n').count() > 1;
                above = if is_alone { directly_above(text, start, above) } else { Vec::new() };
            }

            let notes = Self {
                headings: above.into_iter().map(comment_text).collect(),
                comments: inside.into_iter().map(comment_text).collect(),
                keys: unknown_keys(text, node, piece, level.schema()),
            };
            all.push(if notes == Self::default() { None } else { Some(Arc::new(notes)) });
        }
        all
    }

    /// Each as `key = value`, but for those that the piece's kind has a use for by now.
    pub(super) fn keys_for(&self, piece: &Piece) -> impl Iterator<Item = &str> {
        let unknown = self.keys.iter().filter(|key| piece.kind().property(&key.name).is_none());
        unknown.map(|key| key.text.as_str())
    }

    pub(super) fn headings(&self) -> &[String] {
        &self.headings
    }

    /// What goes at the end of a line.
    pub(super) fn trailing_comment(&self) -> String {
        self.comments.iter().map(|comment| format!(" {comment}")).collect()
    }
}

/// A piece with its notes.
#[derive(Clone, Debug)]
pub(crate) struct Noted {
    pub piece: Piece,
    pub(super) notes: Option<Arc<Notes>>,
}

/// A piece as an item of `entities`, with its comma and its comments.
pub(super) fn item_lines(piece: &Piece, notes: Option<&Notes>) -> Vec<String> {
    let text = piece.to_string();
    let Some(notes) = notes else { return vec![text + ","] };
    let keys: String = notes.keys_for(piece).map(|key| format!(", {key}")).collect();
    let unclosed = text.strip_suffix(" }").unwrap_or(&text);
    let mut lines = notes.headings.clone();
    lines.push(format!("{unclosed}{keys} }},{}", notes.trailing_comment()));
    lines
}

/// The places of the comments in a part of a text, which must not start inside a string.
pub(super) fn comments_in(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let tokens = toml_parser::Source::new(&text[part.clone()]).lex();
    tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(move |token| part.start + token.span().start()..part.start + token.span().end())
}

/// The comments that fill the lines just above `position`, with no other line between them.
fn directly_above(
    text: &str,
    mut position: usize,
    mut comments: Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    let mut first = comments.len();
    for comment in comments.iter().rev() {
        let between = &text[comment.end..position];
        let is_on_line_above = between.trim().is_empty() && between.matches('\n').count() == 1;
        let starts_line = text[..comment.start].trim_end_matches([' ', '\t']).ends_with('\n');
        if !is_on_line_above || !starts_line {
            break;
        }
        position = comment.start;
        first -= 1;
    }
    comments.split_off(first)
}

/// Just after the last value of a node, and of any tables within it.
pub(super) fn last_byte(node: &Node) -> usize {
    let inner = match node.get_ref() {
        DeValue::Table(table) => table.values().map(last_byte).max(),
        DeValue::Array(array) => array.iter().map(last_byte).max(),
        _ => None,
    };
    node.span().end.max(inner.unwrap_or(0))
}

/// The first line end within a range, or else the range's end.
fn end_of_line(text: &str, within: Range<usize>) -> usize {
    let newline = text.get(within.clone()).and_then(|rest| rest.find('\n'));
    newline.map_or(within.end, |newline| within.start + newline)
}

fn unknown_keys(text: &str, node: &Node, piece: &Piece, schema: Schema) -> Vec<UnknownKey> {
    let Some(table) = node.get_ref().as_table() else { return Vec::new() };
    let mut unknown = Vec::new();
    for (key, value) in table {
        let name: &str = key.get_ref();
        let is_known = ["kind", "x", "y"].contains(&name)
            || piece.kind().property(name).is_some()
            || (name == "id" && schema.has_links());
        if !is_known {
            let text = inline_entry(text, key.span(), value);
            unknown.push(UnknownKey { name: name.to_owned(), text });
        }
    }
    unknown
}

/// `key = value`, with the key as the file spells it.
fn inline_entry(text: &str, key: Range<usize>, value: &Node) -> String {
    format!("{} = {}", &text[key], inline(text, value))
}

/// A value as it can stand in an inline table, however its file has laid it out.
fn inline(text: &str, node: &Node) -> String {
    match node.get_ref() {
        DeValue::Table(table) => {
            let entries: Vec<_> =
                table.iter().map(|(key, value)| inline_entry(text, key.span(), value)).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        DeValue::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| inline(text, item)).collect();
            format!("[{}]", items.join(", "))
        }
        _ => text[node.span()].to_owned(),
    }
}
