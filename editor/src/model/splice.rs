//! Changes a level's text only where the level changed. Every other byte stays: comments, unknown
//! keys, spacing and line ends.

use tama_engine::level::{Declaration, Level, Piece, Value};
use toml::de::DeTable;

use super::Draft;
use super::draft::Entry;
use super::notes::{Node, Notes, item_lines};
use super::splicer::{Change, DEFAULT_INDENT, Splicer};
use super::tiles::change_tiles;

/// `text` is that of the level `old`. `None` if it is not laid out as a level is.
pub(super) fn spliced(text: &str, old: &Level, draft: &Draft) -> Option<String> {
    let root = DeTable::parse(text).ok()?.into_inner();
    let new = draft.level();
    let mut splicer = Splicer::new(text);

    // Several of these may insert at one place. There the order must be: a table's new keys, then
    // new entities, then a new table.
    let after_name = splicer.line_end(root.get("name")?.span().end);
    splicer.change_lines(&root, "", after_name, differences(header_keys(old), header_keys(new)));
    // A number that is higher than the level needed was the designer's choice.
    if new.format() != old.format() || (new.format() > 1 && new != old) {
        splicer.replace(root.get("format")?.span(), new.format().to_string());
    }

    let setting_changes = differences(setting_keys(old), setting_keys(new));
    let mut new_settings = Vec::new();
    match root.get("settings") {
        Some(node) => splicer.change_table(node, "settings.", setting_changes)?,
        None => new_settings = required_entries(&setting_changes),
    }

    match root.get("entities") {
        Some(list) => change_entities(&mut splicer, list, old, draft)?,
        None => {
            let heading = ["author", "size"].into_iter().filter_map(|key| root.get(key));
            let ends = heading.map(|node| splicer.line_end(node.span().end));
            let after_heading = ends.fold(after_name, usize::max);
            add_entity_list(&mut splicer, after_heading, draft);
        }
    }

    if !new_settings.is_empty() {
        let mut lines = vec![String::new(), "[settings]".to_owned()];
        lines.extend(new_settings);
        splicer.insert_lines(text.len(), lines);
    }
    change_tiles(&mut splicer, &root, old, new)?;
    splicer.finish()
}

fn header_keys(level: &Level) -> Vec<Change> {
    let quoted = |text: &str| Some(Value::Text(text.to_owned()).to_string());
    let size = level.size();
    let default_size = Level::new(level.schema(), "").size();
    vec![
        Change { key: "name", text: quoted(level.name()), is_default: false },
        Change {
            key: "author",
            text: quoted(level.author()),
            is_default: level.author().is_empty(),
        },
        Change {
            key: "size",
            text: Some(format!("[{}, {}]", size.x, size.y)),
            is_default: size == default_size,
        },
    ]
}

fn setting_keys(level: &Level) -> Vec<Change> {
    let mut keys = Vec::new();
    for &setting in level.schema().settings() {
        if let Some(value) = level.value(setting.name) {
            keys.push(declared_key(setting, value));
        }
    }
    keys
}

fn piece_keys(piece: &Piece) -> Vec<Change> {
    let required =
        |key, value: Value| Change { key, text: Some(value.to_string()), is_default: false };
    let mut keys = vec![
        required("kind", Value::Choice(piece.kind().name())),
        required("x", Value::Number(piece.position().x)),
        required("y", Value::Number(piece.position().y)),
    ];
    if let Some(id) = piece.id() {
        keys.push(required("id", Value::Text(id.to_owned())));
    }
    for property in piece.kind().properties() {
        if let Some(value) = piece.value(property.name) {
            keys.push(declared_key(property, value));
        }
    }
    keys
}

fn declared_key(declaration: Declaration, value: Value) -> Change {
    Change {
        key: declaration.name,
        text: Some(value.to_string()),
        is_default: value == declaration.default_value(),
    }
}

/// The changes that turn one set of keys into another. When a piece changes its kind, the sets differ
/// in their keys, and in the defaults of those that they share.
fn differences(old: Vec<Change>, mut new: Vec<Change>) -> Vec<Change> {
    let mut removals = Vec::new();
    for &Change { key, .. } in &old {
        if new.iter().all(|new| new.key != key) {
            removals.push(Change { key, text: None, is_default: false });
        }
    }
    new.retain(|new| !old.contains(new));
    new.extend(removals);
    new
}

fn required_entries(changes: &[Change]) -> Vec<String> {
    changes.iter().filter_map(Change::required_entry).collect()
}

/// How a file writes its entities.
#[derive(Clone, Copy)]
enum Layout {
    /// `entities = [{ … }, { … }]`
    Inline,
    /// `[[entities]]` for each.
    Tables,
}

/// For a file that has no `entities` yet.
fn add_entity_list(splicer: &mut Splicer, at: usize, draft: &Draft) {
    let added: Vec<_> = draft.entries().collect();
    if added.is_empty() {
        return;
    }
    let mut lines = vec![String::new(), "entities = [".to_owned()];
    lines.extend(inline_lines(&added));
    lines.push("]".to_owned());
    splicer.insert_lines(at, lines);
}

fn change_entities(splicer: &mut Splicer, list: &Node, old: &Level, draft: &Draft) -> Option<()> {
    let nodes = &list.get_ref().as_array()?[..];
    let layout = match nodes.first() {
        Some(first) if !splicer.text[first.span()].starts_with('{') => Layout::Tables,
        _ => Layout::Inline,
    };

    // The draft has the file's pieces in their order, with gaps for the removed, and then the new.
    let mut next_node = 0;
    let mut added = Vec::new();
    for entry in draft.entries() {
        let Some(origin) = entry.origin else {
            added.push(entry);
            continue;
        };
        remove_entities(splicer, &nodes[next_node..origin], layout)?;
        let before = &old.pieces()[origin];
        if entry.piece != before {
            let changes = differences(piece_keys(before), piece_keys(entry.piece));
            splicer.change_table(&nodes[origin], "", changes)?;
        }
        next_node = origin + 1;
    }
    remove_entities(splicer, &nodes[next_node..], layout)?;
    if added.is_empty() {
        return Some(());
    }

    match layout {
        Layout::Tables => {
            let end = splicer.table_end(nodes.last()?)?;
            splicer.insert_lines(end, added.iter().flat_map(table_lines));
        }
        Layout::Inline => {
            let keeps_last = next_node == nodes.len();
            let lines = added.iter().flat_map(|entry| item_lines(entry.piece, entry.notes));
            splicer.append_to_list(list, keeps_last, lines.collect())?;
        }
    }
    Some(())
}

fn remove_entities(splicer: &mut Splicer, nodes: &[Node], layout: Layout) -> Option<()> {
    for node in nodes {
        match layout {
            Layout::Inline => remove_inline(splicer, node),
            Layout::Tables => splicer.remove_table(node)?,
        }
    }
    Some(())
}

/// Removes an item with its comma, or its whole lines if nothing else is on them.
fn remove_inline(splicer: &mut Splicer, node: &Node) {
    let start = node.span().start;
    let next = splicer.next_token(node.span().end);
    let end = if splicer.text[next..].starts_with(',') { next + 1 } else { node.span().end };
    let ends_line = splicer.next_token(end) >= splicer.line_end(end);
    if splicer.starts_line(start) && ends_line {
        splicer.remove(splicer.line_start(start)..splicer.line_end(end));
    } else {
        splicer.remove(start..end);
    }
}

fn inline_lines(entries: &[Entry]) -> Vec<String> {
    let lines = entries.iter().flat_map(|entry| item_lines(entry.piece, entry.notes));
    lines.map(|line| format!("{DEFAULT_INDENT}{line}")).collect()
}

/// A piece as a `[[table]]`, with an empty line above it.
fn table_lines(entry: &Entry) -> Vec<String> {
    let no_notes = Notes::default();
    let notes = entry.notes.unwrap_or(&no_notes);
    let mut lines = vec![String::new()];
    lines.extend_from_slice(notes.headings());
    lines.push(format!("[[entities]]{}", notes.trailing_comment()));
    lines.extend(required_entries(&piece_keys(entry.piece)));
    lines.extend(notes.keys_for(entry.piece).map(str::to_owned));
    lines
}
