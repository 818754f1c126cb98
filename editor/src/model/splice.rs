//! Changes a level's text only where the level changed. Every other byte stays: comments, unknown
//! keys, spacing and line ends.

use tama_engine::level::{Declaration, Level, Piece, Value};
use toml::de::DeTable;

use super::Draft;
use super::draft::Entry;
use super::notes::{Node, Notes, item_lines, last_byte};
use super::splicer::{Change, Splicer};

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
            text: Some(Value::Text(text.to_owned()).to_string()),
            is_default: key == "author" && text.is_empty(),
        };
        let is_default = level.size() == Level::new(level.schema(), "").size();
        vec![
            text("name", level.name()),
            text("author", level.author()),
            Change {
                key: "size",
                text: Some(format!("[{}, {}]", level.size().x, level.size().y)),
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
        None => new_table = key_lines(changed),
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
            text: Some(value.to_string()),
            is_default: value == property.default_value(),
        })
    };
    properties.filter_map(change).collect()
}

fn keys_of(piece: &Piece) -> Vec<Change> {
    let required =
        |key, value: Value| Change { key, text: Some(value.to_string()), is_default: false };
    let mut keys = vec![
        required("kind", Value::Choice(piece.kind().name())),
        required("x", Value::Number(piece.position().x)),
        required("y", Value::Number(piece.position().y)),
    ];
    keys.extend(changes(piece.kind().properties(), |name| piece.value(name)));
    keys
}

/// Kinds differ in their keys, and in the defaults of those that they share.
fn differences(old: Vec<Change>, mut new: Vec<Change>) -> Vec<Change> {
    let lacking = old.iter().filter(|old| new.iter().all(|new| new.key != old.key));
    let gone: Vec<_> =
        lacking.map(|old| Change { key: old.key, text: None, is_default: false }).collect();
    new.retain(|new| !old.contains(new));
    new.extend(gone);
    new
}

/// `key = value` for each that cannot be left out.
fn key_lines(changes: Vec<Change>) -> Vec<String> {
    let needed = changes.into_iter().filter(|change| !change.is_default);
    needed.filter_map(|Change { key, text, .. }| Some(format!("{key} = {}", text?))).collect()
}

impl Splicer<'_> {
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
        let mut passed = 0;
        let mut fresh = Vec::new();
        for entry in draft.entries() {
            // New pieces always follow the old ones.
            let Some(origin) = entry.origin else {
                fresh.push(entry);
                continue;
            };
            self.remove_entities(&nodes[passed..origin], are_inline)?;
            let before = &old.pieces()[origin];
            if entry.piece != before {
                let changes = differences(keys_of(before), keys_of(entry.piece));
                self.change_table(&nodes[origin], "", changes)?;
            }
            passed = origin + 1;
        }
        self.remove_entities(&nodes[passed..], are_inline)?;
        if fresh.is_empty() {
            return Some(());
        }
        let indent = nodes
            .first()
            .map(|node| node.span().start)
            .filter(|at| self.starts_line(*at))
            .map_or("  ", |at| &self.text[self.line_start(at)..at]);
        let lines = fresh.iter().flat_map(|new| item_lines(new.piece, new.notes));
        let lines = lines.map(|line| format!("{indent}{line}"));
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

    fn remove_entities(&mut self, nodes: &[Node], are_inline: bool) -> Option<()> {
        for node in nodes {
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
        Some(())
    }

    /// Just after the last line of a `[[table]]`, and of any tables within it.
    fn table_end(&self, node: &Node) -> Option<usize> {
        node.get_ref().is_table().then(|| self.line_end(last_byte(node)))
    }
}

fn table_lines(&Entry { piece, notes, .. }: &Entry) -> Vec<String> {
    let comment = notes.map(Notes::trailing_comment).unwrap_or_default();
    let mut lines = notes.map_or(Vec::new(), |notes| notes.headings().to_vec());
    lines.push(format!("[[entities]]{comment}"));
    lines.extend(key_lines(keys_of(piece)));
    lines.extend(notes.into_iter().flat_map(|notes| notes.keys_for(piece)).map(str::to_owned));
    lines
}
