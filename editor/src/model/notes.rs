//! What a piece has in its file that the game has no use for: comments and unknown keys. They go with
//! it when it is copied, or becomes another kind.

use std::ops::Range;
use std::sync::Arc;

use tama_engine::level::{Level, Piece};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Notes {
    /// Those on the lines above it, and those in or after it. Each has its `#`.
    headings: Vec<String>,
    comments: Vec<String>,
    keys: Vec<UnknownKey>,
}

#[derive(Debug, PartialEq)]
struct UnknownKey {
    name: String,
    /// `key = value`, as TOML.
    text: String,
}

/// Which comments count as a piece's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Of those above it, only the ones that head it alone. The rest stay in the file.
    Own,
    /// All those above it, which would otherwise be lost.
    All,
}

impl Notes {
    /// Those of each piece of a level, whose text this is.
    pub(super) fn of_each(text: &str, level: &Level, reach: Reach) -> Vec<Option<Arc<Self>>> {
        let root = DeTable::parse(text).map(Spanned::into_inner).unwrap_or_default();
        let list = root.get("entities").and_then(|list| list.get_ref().as_array());
        let nodes = list.map_or(&[][..], |nodes| &nodes[..]);
        let mut comments = comments_in(text, 0..text.len()).peekable();
        let mut all = Vec::new();
        for (index, (node, piece)) in nodes.iter().zip(level.pieces()).enumerate() {
            let next_start = nodes.get(index + 1).map_or(text.len(), |next| next.span().start);
            let own = node.span().start..end_of_line(text, last_byte(node)..next_start);
            let mut notes = Self { keys: unknown_keys(text, node, piece), ..Self::default() };
            // A comment heads a group if the next piece follows at once.
            let gap = text.get(own.end..next_start).unwrap_or_default();
            let is_alone = index + 1 == nodes.len() || gap.matches('\n').count() > 1;
            let mut above = Vec::new();
            while let Some(comment) = comments.next_if(|comment| comment.start < own.end) {
                if own.contains(&comment.start) {
                    notes.comments.push(text[comment].trim_end().to_owned());
                } else {
                    above.push(comment);
                }
            }
            if reach == Reach::Own {
                above = if is_alone { directly_above(text, own.start, above) } else { Vec::new() };
            }
            notes.headings =
                above.into_iter().map(|span| text[span].trim_end().to_owned()).collect();
            all.push((notes != Self::default()).then(|| Arc::new(notes)));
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
    let open = text.strip_suffix(" }").unwrap_or(&text);
    let mut lines = notes.headings.clone();
    lines.push(format!("{open}{keys} }},{}", notes.trailing_comment()));
    lines
}

/// The places of the comments in a part of a text, which must not start inside a string.
pub(super) fn comments_in(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let tokens = toml_parser::Source::new(&text[part.clone()]).lex();
    tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(move |token| part.start + token.span().start()..part.start + token.span().end())
}

/// The last of some comments, as far as they have lines of their own with no gap down to a place.
fn directly_above(
    text: &str,
    mut place: usize,
    mut comments: Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    let last_other = comments.iter().rposition(|comment| {
        let between = &text[comment.end..std::mem::replace(&mut place, comment.start)];
        let starts_line = text[..comment.start].trim_end_matches([' ', '\t']).ends_with('\n');
        !(starts_line && between.trim().is_empty() && between.matches('\n').count() == 1)
    });
    comments.split_off(last_other.map_or(0, |index| index + 1))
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

fn unknown_keys(text: &str, node: &Node, piece: &Piece) -> Vec<UnknownKey> {
    let is_known =
        |name: &str| ["kind", "x", "y"].contains(&name) || piece.kind().property(name).is_some();
    let entries = node.get_ref().as_table().into_iter().flatten();
    let unknown = entries.filter(|(key, _)| !is_known(key.get_ref()));
    unknown
        .map(|(key, value)| UnknownKey {
            name: key.get_ref().to_string(),
            text: format!("{} = {}", &text[key.span()], inline(text, value)),
        })
        .collect()
}

/// A value as it can stand in an inline table, however its file has laid it out.
fn inline(text: &str, node: &Node) -> String {
    match node.get_ref() {
        DeValue::Table(table) => {
            let entry = |(key, value): (&Spanned<_>, _)| {
                format!("{} = {}", &text[key.span()], inline(text, value))
            };
            format!("{{ {} }}", table.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        DeValue::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| inline(text, item)).collect();
            format!("[{}]", items.join(", "))
        }
        _ => text[node.span()].to_owned(),
    }
}
