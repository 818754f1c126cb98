//! One step of a level's history, and the text that saving it would write.

use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::{Level, Report, Source, Warning};

use super::Draft;
use super::notes::{Headings, Notes, item_lines};
use super::splice::spliced;
use super::tiles::without_rows;

/// A piece takes up to this much more room in a file of another layout than on one line.
const LAYOUT_ALLOWANCE: f64 = 1.5;

const MAX_FILE_BYTES: f64 = (16 << 20) as f64;

/// A text as it was read, and its level. Each save changes that text, and not the last save's, so a
/// piece that is deleted, saved and brought back has its comments again.
struct Base {
    source: Source,
    level: Level,
    /// What the reader made nothing of.
    warnings: Vec<Warning>,
}

#[derive(Clone)]
pub(super) struct Step {
    pub game: Cartridge,
    pub draft: Draft,
    /// Steps with different texts have different revisions.
    pub revision: u64,
    base: Arc<Base>,
    /// An upper bound on how much of the limits of a file its text uses, from 0 to 1. The rows of
    /// its tile layers are not counted.
    fullness: f64,
    /// The memory of those of its tiles that the next step does not share.
    own_tile_bytes: usize,
}

pub(super) struct Text {
    pub source: Source,
    /// Whether it had to be written afresh, without the comments and unknown keys that were read.
    pub has_lost_layout: bool,
}

impl Step {
    pub(super) fn new(game: Cartridge, level: Level) -> Self {
        let source = Source::new("", level.to_string());
        Self::of(game, source, level, Vec::new(), Vec::new())
    }

    /// A level of whichever of the games its text names.
    pub(super) fn read(games: &[Cartridge], source: Source) -> Result<Self, Report> {
        let schemas: Vec<_> = games.iter().map(|game| game.schema()).collect();
        let parsed = source.parse_any(&schemas)?;
        let warnings = parsed.warning_list();
        let may_have_notes = !warnings.is_empty() || source.text().contains('#');
        let level = parsed.into_level();
        let game = *games.iter().find(|game| game.schema() == level.schema()).unwrap_or(&games[0]);
        let notes = if may_have_notes && !level.pieces().is_empty() {
            Notes::of_each(source.text(), &level, Headings::Own)
        } else {
            Vec::new()
        };
        Ok(Self::of(game, source, level, notes, warnings))
    }

    fn of(
        game: Cartridge,
        source: Source,
        level: Level,
        notes: Vec<Option<Arc<Notes>>>,
        warnings: Vec<Warning>,
    ) -> Self {
        Self {
            game,
            draft: Draft::new(level.clone()).with_notes(notes),
            revision: 0,
            fullness: fullness_without_rows(&source, &level),
            own_tile_bytes: 0,
            base: Arc::new(Base { source, level, warnings }),
        }
    }

    /// The text that its edits are made to.
    pub(super) fn original(&self) -> &Source {
        &self.base.source
    }

    /// The reader's warnings about that text.
    pub(super) fn original_warnings(&self) -> &[Warning] {
        &self.base.warnings
    }

    /// Roughly how much memory it takes, counted in plain pieces.
    pub(super) fn weight(&self) -> usize {
        /// A file at its limits weighs about this much, whatever it is full of.
        const WHEN_FULL: f64 = 300_000.0;
        const WHEN_EMPTY: usize = 100;
        const BYTES_PER_PIECE: usize = 64;
        let by_text = (self.fullness * WHEN_FULL) as usize;
        let by_tiles = self.own_tile_bytes / BYTES_PER_PIECE;
        WHEN_EMPTY + self.draft.level().pieces().len().max(by_text) + by_tiles
    }

    /// Finds what its tiles cost to keep, once another step has followed it.
    pub(super) fn weigh_tiles(&mut self, next: &Self) {
        let grids = self.draft.level().tile_grids().iter().zip(next.draft.level().tile_grids());
        let changed: usize = grids.map(|(own, next)| own.unshared_bytes(next)).sum();
        self.own_tile_bytes = changed + self.draft.selected_tiles().count();
    }

    pub(super) fn text(&self) -> Text {
        let Base { source, level, .. } = &*self.base;
        let wanted = self.draft.level();
        if let Some(text) = spliced(source.text(), level, &self.draft) {
            let changed = source.with_text(text);
            let is_faithful = match changed.parse(level.schema()) {
                Ok(parsed) => parsed.level() == wanted,
                // A text past the limits of a file cannot be parsed, whatever its layout.
                Err(_) => changed.fullness().is_err(),
            };
            if is_faithful {
                return Text { source: changed, has_lost_layout: false };
            }
        }
        // Splicing has failed on this layout. The level matters more, so it is written from scratch.
        Text { source: source.with_text(wanted.to_string()), has_lost_layout: true }
    }

    /// Whether its file could be opened again. Mostly that can be told from what is new since the step
    /// before, without making the whole text.
    pub(super) fn fits_in_a_file(&mut self, before: &Self) -> bool {
        let added = self.original().with_text(self.what_is_new(before)).fullness();
        self.fullness = before.fullness + LAYOUT_ALLOWANCE * added.unwrap_or(1.0);
        if self.fullness + fullness_of_rows(self.draft.level()) < 1.0 {
            return true;
        }
        let Base { source, level, .. } = &*self.base;
        let text = spliced(source.text(), level, &self.draft);
        let text = text.unwrap_or_else(|| self.draft.level().to_string());
        let source = source.with_text(text);
        if source.fullness().is_err() {
            return false;
        }
        self.fullness = fullness_without_rows(&source, self.draft.level());
        true
    }

    /// As TOML: the level without the pieces that the step before has too, as far as one pass can tell.
    fn what_is_new(&self, before: &Self) -> String {
        let old = before.draft.level().pieces();
        let new = self.draft.level().pieces();
        // Where pieces have come or gone, those after them are the same counted from the end.
        let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let mut text = "pieces = [\n".to_owned();
        for (index, entry) in self.draft.entries().enumerate().skip(same_start) {
            let from_end = new.len() - index;
            let is_unchanged = match old.len().checked_sub(from_end) {
                Some(old_index) => old_index >= same_start && old[old_index] == *entry.piece,
                None => false,
            };
            if !is_unchanged {
                text += &item_lines(entry.piece, entry.notes).join("\n");
                text.push('\n');
            }
        }
        text + "]\n" + &self.draft.level_without_pieces().to_string()
    }
}

fn fullness_without_rows(source: &Source, level: &Level) -> f64 {
    let has_tiles = level.tile_grids().iter().any(|grid| !grid.is_empty());
    let rest = if has_tiles { without_rows(source.text(), level) } else { None };
    let fullness = match rest {
        Some(rest) => source.with_text(rest).fullness(),
        None => source.fullness(),
    };
    fullness.unwrap_or(1.0)
}

/// How much of a file the rows can take, which is known without writing them.
fn fullness_of_rows(level: &Level) -> f64 {
    /// The indent, the quotes, the comma and the line's end.
    const BYTES_AROUND_ROW: f64 = 16.0;
    let mut bytes = 0.0;
    for grid in level.tile_grids().iter().filter(|grid| !grid.is_empty()) {
        let symbols = grid.layer().tiles().iter().map(|tile| tile.symbol().len_utf8());
        let bytes_per_cell = symbols.max().unwrap_or(1) as f64;
        let size = grid.size_in_file().as_dvec2();
        bytes += (size.x * bytes_per_cell + BYTES_AROUND_ROW) * size.y;
    }
    bytes / MAX_FILE_BYTES
}
