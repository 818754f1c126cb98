//! The `[tiles]` of a level file as grids.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::de::DeTable;

use super::chunk::{Code, EMPTY};
use super::{EMPTY_SYMBOL, MAX_TILES_ACROSS, TileGrid, TileLayer};
use crate::language::{tr, tr_args};
use crate::level::reader::Reader;
use crate::report::Node;

const ROWS_WANTED: &str = "a list with a text for each row, such as `['..#', '###']`";

impl Reader<'_> {
    /// Fills the grids of the layers that the file has.
    pub(in crate::level) fn tiles(&mut self, node: &Node, grids: &mut [TileGrid]) {
        let Some(first) = grids.first().map(|grid| grid.layer().name()) else { return };
        let wanted = tr!("a table for each layer, headed as in `[tiles.{first}]`", first);
        let Some(layers) = self.table("tiles", node, &wanted) else { return };
        self.warn_of_unknown(layers, "`tiles`", grids.iter().map(|grid| grid.layer().name()));
        for grid in grids {
            let name = grid.layer().name();
            let wanted = tr!("a table that has `rows`, headed `[tiles.{name}]`", name);
            if let Some(node) = layers.get(name)
                && let Some(table) = self.table(name, node, &wanted)
            {
                self.layer(table, node.span(), grid);
            }
        }
    }

    fn layer(&mut self, table: &DeTable, span: Range<usize>, grid: &mut TileGrid) -> Option<()> {
        let name = grid.layer().name();
        if let Some((key, _)) = table.get_key_value("entities") {
            let message = tr_args!("`entities` stands under `[tiles.{name}]`", name);
            return self.error(key.span(), message, tr("move it above that line"));
        }
        self.warn_of_unknown(table, tr("a tile layer"), ["rows"].into_iter());
        let node = self.required(table, span, "rows", "['..#', '###']")?;
        let Some(rows) = node.get_ref().as_array() else {
            return self.wrong("rows", node, tr(ROWS_WANTED));
        };
        let width = usual_width(rows);
        if width.max(rows.len()) > MAX_TILES_ACROSS as usize {
            let message = tr_args!(
                "the layer `{name}` has {width} columns and {rows} rows, and may have {most} of each",
                name,
                width,
                rows = rows.len(),
                most = MAX_TILES_ACROSS
            );
            let start = node.span().start;
            return self.error(start..start + 1, message, "split the level");
        }
        let symbols = Symbols::of(grid.layer());
        for (index, row) in rows.iter().enumerate() {
            self.row(row, index, width, &symbols, grid);
            if self.report.is_full() {
                break;
            }
        }
        Some(())
    }

    fn row(
        &mut self,
        node: &Node,
        index: usize,
        width: usize,
        symbols: &Symbols,
        grid: &mut TileGrid,
    ) -> Option<()> {
        let layer = grid.layer();
        let Some(text) = node.get_ref().as_str() else {
            return self.error(
                node.span(),
                tr("this row is no text"),
                tr("put it in quotes: `'..#'`"),
            );
        };
        let mut codes = Vec::with_capacity(width);
        for (offset, symbol) in text.char_indices() {
            let Some(code) = symbols.code(symbol) else {
                let span = span_in_text(node, text, offset..offset + symbol.len_utf8());
                let symbol = format!("{symbol:?}");
                let message = tr_args!(
                    "the layer `{layer}` has no tile {symbol}",
                    layer = layer.name(),
                    symbol
                );
                return self.error(span, message, choice_of_symbols(layer));
            };
            codes.push(code);
        }
        let length = codes.len();
        if length == width {
            grid.add_row(index as i32, &codes);
            return Some(());
        }
        let message = tr_args!(
            "row {row} of the layer `{layer}` has a length of {length}, and the others have {width}",
            row = index + 1,
            layer = layer.name(),
            length,
            width
        );
        let cure = match width.checked_sub(length) {
            Some(missing) => {
                tr!("add {missing} more; `{empty}` is an empty cell", missing, empty = EMPTY_SYMBOL)
            }
            None => tr!("remove {excess}, or make every row as long", excess = length - width),
        };
        let end = node.span().end;
        self.error(end.saturating_sub(1)..end, message, cure)
    }
}

/// The length that most rows have, so that the odd row gets the blame even if it is the first.
fn usual_width(rows: &[Node]) -> usize {
    let mut counts = BTreeMap::new();
    for text in rows.iter().filter_map(|row| row.get_ref().as_str()) {
        *counts.entry(text.chars().count()).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// Where a part of a text is in the file. With escapes in the text, that is all of it.
fn span_in_text(node: &Node, text: &str, part: Range<usize>) -> Range<usize> {
    const QUOTE: usize = 1;
    if node.span().len() != text.len() + 2 * QUOTE {
        return node.span();
    }
    let start = node.span().start + QUOTE;
    start + part.start..start + part.end
}

fn choice_of_symbols(layer: &TileLayer) -> String {
    let mut cure = tr!("use `{empty}` for an empty cell", empty = EMPTY_SYMBOL);
    for tile in layer.tiles() {
        cure =
            tr!("{cure}, `{symbol}` for {tile}", cure, symbol = tile.symbol(), tile = tile.name());
    }
    cure
}

/// Finds the code of a character. Nearly all are ASCII, and there may be millions.
struct Symbols {
    layer: &'static TileLayer,
    ascii: [Option<Code>; 128],
}

impl Symbols {
    fn of(layer: &'static TileLayer) -> Self {
        Self { layer, ascii: std::array::from_fn(|byte| search(layer, char::from(byte as u8))) }
    }

    fn code(&self, symbol: char) -> Option<Code> {
        self.ascii.get(symbol as usize).copied().unwrap_or_else(|| search(self.layer, symbol))
    }
}

fn search(layer: &TileLayer, symbol: char) -> Option<Code> {
    if symbol == EMPTY_SYMBOL {
        return Some(EMPTY);
    }
    let index = layer.tiles().iter().position(|tile| tile.symbol() == symbol)?;
    Code::try_from(index + 1).ok()
}
