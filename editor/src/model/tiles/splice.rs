//! Changes only those rows of a level's text whose tiles have changed.

use tama_engine::level::{Level, TileGrid, Value};
use toml::de::DeTable;

use crate::model::notes::Node;
use crate::model::splicer::{Change, Splicer};

/// `root` is the text of the level `old`. New tables go to the end of the text.
pub(in crate::model) fn change_tiles(
    splicer: &mut Splicer,
    root: &DeTable,
    old: &Level,
    new: &Level,
) -> Option<()> {
    let layers = root.get("tiles");
    let mut added = Vec::new();
    for (before, grid) in old.tile_grids().iter().zip(new.tile_grids()) {
        if before == grid {
            continue;
        }
        match layers.and_then(|layers| layers.get_ref().get(grid.layer().name())) {
            None => added.push(grid),
            Some(table) if grid.is_empty() && has_only_rows(splicer, table) => {
                splicer.remove_table(table)?;
            }
            Some(table) => change_rows(splicer, table.get_ref().get("rows")?, grid)?,
        }
    }
    match layers {
        // No header can add to a table in braces.
        Some(layers) if splicer.text[layers.span()].starts_with('{') => {
            let entries = added.iter().map(|grid| inline_table(grid, splicer.newline)).collect();
            splicer.change_table(layers, "", entries)?;
        }
        _ => {
            for grid in added {
                let table = format!("\n{grid}");
                splicer.insert_lines(splicer.text.len(), table.lines().map(str::to_owned));
            }
        }
    }
    Some(())
}

/// Whether a layer has a header of its own, and no comment or unknown key would go with it.
fn has_only_rows(splicer: &Splicer, table: &Node) -> bool {
    let Some(rows) = table.get_ref().get("rows") else { return false };
    let start = splicer.line_start(table.span().start);
    let line_above = splicer.text[..start].lines().next_back().unwrap_or_default();
    splicer.text[table.span()].starts_with('[')
        && table.get_ref().as_table().is_some_and(|keys| keys.len() == 1)
        && !line_above.trim_start().starts_with('#')
        && !splicer.has_comment(start..splicer.line_end(rows.span().end))
}

fn change_rows(splicer: &mut Splicer, list: &Node, grid: &TileGrid) -> Option<()> {
    let rows = &list.get_ref().as_array()?[..];
    let needed = grid.extent();
    let mut columns = match rows.first() {
        Some(row) => row.get_ref().as_str()?.chars().count() as i32,
        None => 0,
    };
    if needed.x > columns {
        // Every row changes, so they are made long enough for that not to happen again.
        columns = grid.size_in_file().x;
    }
    for (index, row) in rows.iter().enumerate() {
        let text = grid.row_in_file(index as i32, columns);
        if row.get_ref().as_str()? != text.trim_matches('\'') {
            splicer.replace(row.span(), quoted_like(text, row, splicer.text));
        }
    }
    let mut added = Vec::new();
    for index in rows.len() as i32..needed.y {
        let text = grid.row_in_file(index, columns);
        added.push(match rows.last() {
            Some(last) => quoted_like(text, last, splicer.text) + ",",
            None => text + ",",
        });
    }
    if !added.is_empty() {
        splicer.append_to_list(list, true, added)?;
    }
    Some(())
}

/// A row in single quotes, with double ones instead if another row of the file has those.
fn quoted_like(row: String, other: &Node, file: &str) -> String {
    if file[other.span()].starts_with('"') {
        Value::Text(row.trim_matches('\'').to_owned()).to_string()
    } else {
        row
    }
}

fn inline_table(grid: &TileGrid, newline: &str) -> Change {
    let size = grid.size_in_file();
    let rows = (0..size.y).map(|row| format!("  {},{newline}", grid.row_in_file(row, size.x)));
    let text = format!("{{ rows = [{newline}{}] }}", String::from_iter(rows));
    Change { key: grid.layer().name(), text: Some(text), is_default: false }
}

/// A level's text with every row of its layers made empty.
pub(in crate::model) fn without_rows(text: &str, level: &Level) -> Option<String> {
    let root = DeTable::parse(text).ok()?.into_inner();
    let layers = root.get("tiles")?.get_ref();
    let mut splicer = Splicer::new(text);
    for layer in level.schema().tile_layers() {
        let Some(table) = layers.get(layer.name()) else { continue };
        for row in table.get_ref().get("rows")?.get_ref().as_array()?.iter() {
            splicer.replace(row.span(), "''".to_owned());
        }
    }
    splicer.finish()
}
