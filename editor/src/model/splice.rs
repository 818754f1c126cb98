//! Changes a level's text only where the level changed. Every other byte stays: comments, unknown
//! keys, spacing and line ends.

use std::ops::Range;

use tama_engine::level::{Declaration, Level, Piece, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Draft;
use super::draft::Entry;
use super::notes::{Node, Notes, item_line, last_byte};

/// What a key is to be. At its default, it is left out.
struct Change {
    key: &'static str,
    text: String,
    is_default: bool,
}

struct Splicer<'a> {
    text: &'a str,
    newline: &'static str,
    /// Each replaces some bytes. They are applied in the order of their places.
    edits: Vec<(Range<usize>, String)>,
}

/// `text` is that of the level `old`. `None` if it is not laid out as a level is.
pub(super) fn spliced(text: &str, old: &Level, draft: &Draft) -> Option<String> {
    let (root, new) = (DeTable::parse(text).ok()?.into_inner(), draft.level());
    let mut splicer = Splicer {
        text,
        newline: if text.contains("\r\n") { "\r\n" } else { "\n" },
        edits: Vec::new(),
    };

    let header = |level: &Level| {
        let text = |key, text: &str| Change {
            key,
            text: Value::Text(text.to_owned()).to_string(),
            is_default: key == "author" && text.is_empty(),
        };
        let is_default = level.size() == Level::new(level.schema(), "").size();
        vec![
            text("name", level.name()),
            text("author", level.author()),
            Change {
                key: "size",
                text: format!("[{}, {}]", level.size().x, level.size().y),
                is_default,
            },
        ]
    };
    let after_name = splicer.line_end(root.get("name")?.span().end);
    splicer.change_lines(&root, "", after_name, differences(header(old), header(new)));

    let settings = |level: &Level| {
        changes(level.schema().settings().iter().copied(), |name| level.value(name))
    };
    let changed = differences(settings(old), settings(new));
    // Edits at one place keep this order: a table's new keys, then new entities, then a new table.
    let mut new_table = Vec::new();
    match root.get("settings") {
        Some(node) => splicer.change_table(node, "settings.", changed)?,
        None => new_table
            .extend(changed.iter().map(|Change { key, text, .. }| format!("{key} = {text}"))),
    }
    splicer.entities(root.get("entities"), after_name, old, draft)?;
    if !new_table.is_empty() {
        splicer.insert_lines(
            text.len(),
            ["", "[settings]"].map(String::from).into_iter().chain(new_table),
        );
    }
    splicer.finish()
}

fn changes(
    properties: impl Iterator<Item = Declaration>,
    value: impl Fn(&str) -> Option<Value>,
) -> Vec<Change> {
    let change = |property: Declaration| {
        let value = value(property.name)?;
        Some(Change {
            key: property.name,
            text: value.to_string(),
            is_default: value == property.default_value(),
        })
    };
    properties.filter_map(change).collect()
}

fn keys_of(piece: &Piece) -> Vec<Change> {
    let coordinate =
        |key, value: f64| Change { key, text: Value::Number(value).to_string(), is_default: false };
    let mut keys = vec![coordinate("x", piece.position().x), coordinate("y", piece.position().y)];
    keys.extend(changes(piece.kind().properties(), |name| piece.value(name)));
    keys
}

fn differences(old: Vec<Change>, new: Vec<Change>) -> Vec<Change> {
    old.into_iter().zip(new).filter(|(old, new)| old.text != new.text).map(|(_, new)| new).collect()
}

impl Splicer<'_> {
    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Just after the line's end.
    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |newline| at + newline + 1)
    }

    fn starts_line(&self, at: usize) -> bool {
        self.text[self.line_start(at)..at].trim().is_empty()
    }

    /// Where the first thing from here on is that is neither space nor comment.
    fn next_token(&self, mut at: usize) -> usize {
        loop {
            at = self.text.len() - self.text[at..].trim_start().len();
            if !self.text[at..].starts_with('#') {
                return at;
            }
            at = self.line_end(at);
        }
    }

    fn insert_lines(&mut self, at: usize, lines: impl IntoIterator<Item = String>) {
        let newline = self.newline;
        let follows_open_line = at > 0 && !self.text[..at].ends_with('\n');
        let lines = lines.into_iter().map(|line| {
            if follows_open_line { format!("{newline}{line}") } else { line + newline }
        });
        self.edits.push((at..at, lines.collect()));
    }

    fn change_table(
        &mut self,
        node: &Node,
        dotted_prefix: &str,
        changes: Vec<Change>,
    ) -> Option<()> {
        let (table, start) = (node.get_ref().as_table()?, node.span().start);
        // A key below the header of an inner table would belong to that.
        let is_inner = |value: &&Node| match value.get_ref() {
            DeValue::Table(_) => self.text[value.span()].starts_with('['),
            DeValue::Array(items) => items.first().is_some_and(|item| {
                item.get_ref().is_table() && self.text[item.span()].starts_with('[')
            }),
            _ => false,
        };
        let last =
            table.values().filter(|value| !is_inner(value)).map(|value| value.span().end).max();
        match self.text.as_bytes().get(start)? {
            b'{' => self.change_inline(table, start, changes),
            b'[' => self.change_lines(table, "", self.line_end(last.unwrap_or(start)), changes),
            _ => self.change_lines(table, dotted_prefix, self.line_end(last?), changes),
        }
        Some(())
    }

    /// In a table that has a key on each line.
    fn change_lines(
        &mut self,
        table: &DeTable,
        prefix: &str,
        insert_at: usize,
        changes: Vec<Change>,
    ) {
        for Change { key, text, is_default } in changes {
            let Some(span) = table.get(key).map(Spanned::span) else {
                self.insert_lines(insert_at, [format!("{prefix}{key} = {text}")]);
                continue;
            };
            let line = self.line_start(span.start)..self.line_end(span.end);
            let has_comment = self.text[span.end..line.end].contains('#');
            self.edits.push(if is_default && !has_comment {
                (line, String::new())
            } else {
                (span, text)
            });
        }
    }

    fn change_inline(&mut self, table: &DeTable, brace: usize, changes: Vec<Change>) {
        let ends = || table.values().map(|value| value.span().end);
        let (last, mut comma) = ends().max().map_or((brace + 1, ""), |end| (end, ","));
        for Change { key, text, is_default } in changes {
            let Some(span) = table.get(key).map(Spanned::span) else {
                self.edits.push((
                    last..last,
                    format!("{} {key} = {text}", std::mem::replace(&mut comma, ",")),
                ));
                continue;
            };
            let with_its_comma =
                ends().filter(|end| *end < span.start).max().map(|end| end..span.end);
            match with_its_comma
                .filter(|range| is_default && !self.text[range.start..span.start].contains('#'))
            {
                Some(range) => self.edits.push((range, String::new())),
                None => self.edits.push((span, text)),
            }
        }
    }

    fn entities(
        &mut self,
        list: Option<&Node>,
        after_name: usize,
        old: &Level,
        draft: &Draft,
    ) -> Option<()> {
        let nodes: &[Node] =
            list.map_or(Some(&[][..]), |list| list.get_ref().as_array().map(|nodes| &nodes[..]))?;
        let are_inline = nodes.first().is_none_or(|node| self.text[node.span()].starts_with('{'));
        let (mut passed, mut fresh) = (0, Vec::new());
        for entry in draft.entries() {
            let piece = entry.piece;
            let Some(origin) = entry.origin else {
                fresh.push(entry);
                continue;
            };
            self.replace_run(nodes, passed..origin, &std::mem::take(&mut fresh), are_inline)?;
            if *piece != old.pieces()[origin] {
                self.change_table(
                    &nodes[origin],
                    "",
                    differences(keys_of(&old.pieces()[origin]), keys_of(piece)),
                )?;
            }
            passed = origin + 1;
        }
        self.replace_run(nodes, passed..nodes.len(), &[], are_inline)?;
        if fresh.is_empty() {
            return Some(());
        }
        let indent = nodes
            .first()
            .map(|node| node.span().start)
            .filter(|at| self.starts_line(*at))
            .map_or("  ", |at| &self.text[self.line_start(at)..at]);
        let lines = fresh.iter().map(|new| format!("{indent}{}", item_line(new.piece, new.notes)));
        match (list, nodes.last()) {
            (None, _) => self.insert_lines(
                after_name,
                ["".to_owned(), "entities = [".to_owned()]
                    .into_iter()
                    .chain(lines)
                    .chain(["]".to_owned()]),
            ),
            (Some(_), Some(last)) if !are_inline => {
                let tables = fresh
                    .iter()
                    .flat_map(|new| [String::new()].into_iter().chain(table_lines(new)));
                self.insert_lines(self.table_end(last)?, tables);
            }
            (Some(list), last) => {
                let (bracket, last) = (
                    list.span().end - 1,
                    last.filter(|_| passed == nodes.len()).map(|last| last.span().end),
                );
                self.edits.extend(
                    last.filter(|end| self.next_token(*end) == bracket)
                        .map(|end| (end..end, ",".to_owned())),
                );
                let is_alone = self.starts_line(bracket);
                self.insert_lines(
                    if is_alone { self.line_start(bracket) } else { bracket },
                    lines.chain((!is_alone).then(String::new)),
                );
            }
        }
        Some(())
    }

    /// Takes some entities out, and puts new ones before the entity that follows those.
    fn replace_run(
        &mut self,
        nodes: &[Node],
        gone: Range<usize>,
        fresh: &[Entry],
        are_inline: bool,
    ) -> Option<()> {
        for node in &nodes[gone.clone()] {
            let (span, line_start) = (node.span(), self.line_start(node.span().start));
            if !are_inline {
                let (end, has_gap_above) = (
                    self.table_end(node)?,
                    self.text[..line_start].ends_with(&self.newline.repeat(2)),
                );
                self.edits.push((
                    line_start - if has_gap_above { self.newline.len() } else { 0 }..end,
                    String::new(),
                ));
                continue;
            }
            let comma = self.next_token(span.end);
            let end = if self.text[comma..].starts_with(',') { comma + 1 } else { span.end };
            let has_own_line =
                self.starts_line(span.start) && self.next_token(end) >= self.line_end(end);
            self.edits.push((
                if has_own_line { line_start..self.line_end(end) } else { span.start..end },
                String::new(),
            ));
        }
        for new in fresh {
            let next = nodes.get(gone.end)?.span().start;
            let line = self.line_start(next);
            let item = item_line(new.piece, new.notes);
            if !are_inline {
                self.insert_lines(line, table_lines(new).into_iter().chain([String::new()]));
            } else if self.starts_line(next) {
                self.insert_lines(line, [format!("{}{item}", &self.text[line..next])]);
            } else {
                // Nothing can follow a comment on its line.
                let gap = if new.notes.is_some() { self.newline } else { " " };
                self.edits.push((next..next, item + gap));
            }
        }
        Some(())
    }

    /// Just after the last line of a `[[table]]`, and of any tables within it.
    fn table_end(&self, node: &Node) -> Option<usize> {
        node.get_ref().is_table().then(|| self.line_end(last_byte(node)))
    }

    fn finish(mut self) -> Option<String> {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut done) = (String::with_capacity(self.text.len()), 0);
        for (range, replacement) in &self.edits {
            result += self.text.get(done..range.start)?;
            result += replacement;
            done = range.end;
        }
        Some(result + &self.text[done..])
    }
}

fn table_lines(&Entry { piece, notes, .. }: &Entry) -> Vec<String> {
    let comment = notes.map(Notes::trailing_comment).unwrap_or_default();
    let mut lines = vec![
        format!("[[entities]]{comment}"),
        format!("kind = {}", Value::Choice(piece.kind().name())),
    ];
    let known = keys_of(piece).into_iter().filter(|change| !change.is_default);
    lines.extend(known.map(|Change { key, text, .. }| format!("{key} = {text}")));
    lines.extend(notes.into_iter().flat_map(|notes| notes.keys_for(piece)).map(str::to_owned));
    lines
}
