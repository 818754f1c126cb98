//! One step of a level's history, and the text that saving it would write.

use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::{Level, Report, Source};

use super::Draft;
use super::notes::{Headings, Notes, item_lines};
use super::splice::spliced;

/// A piece takes up to this much more room in a file of another layout than on one line.
const LAYOUT_ALLOWANCE: f64 = 1.5;

/// A text as it was read, and its level. Each save changes that text, and not the last save's, so a
/// piece that is deleted, saved and brought back has its comments again.
struct Base {
    source: Source,
    level: Level,
}

#[derive(Clone)]
pub(super) struct Step {
    pub game: Cartridge,
    pub draft: Draft,
    /// Steps with different texts have different revisions.
    pub revision: u64,
    base: Arc<Base>,
    /// An upper bound on how much of the limits of a file its text uses, from 0 to 1.
    fullness: f64,
}

pub(super) struct Text {
    pub source: Source,
    /// Whether it had to be written afresh, without the comments and unknown keys that were read.
    pub has_lost_layout: bool,
}

impl Step {
    pub(super) fn new(game: Cartridge, level: Level) -> Self {
        let source = Source::new("", level.to_string());
        Self::of(game, source, level, Vec::new())
    }

    /// A level of whichever of the games its text names.
    pub(super) fn read(games: &[Cartridge], source: Source) -> Result<Self, Report> {
        let schemas: Vec<_> = games.iter().map(|game| game.schema()).collect();
        let parsed = source.parse_any(&schemas)?;
        let has_notes = !parsed.warnings().is_empty() || source.text().contains('#');
        let level = parsed.into_level();
        let game = *games.iter().find(|game| game.schema() == level.schema()).unwrap_or(&games[0]);
        let notes = if has_notes {
            Notes::of_each(source.text(), &level, Headings::Own)
        } else {
            Vec::new()
        };
        Ok(Self::of(game, source, level, notes))
    }

    fn of(game: Cartridge, source: Source, level: Level, notes: Vec<Option<Arc<Notes>>>) -> Self {
        Self {
            game,
            draft: Draft::new(level.clone()).with_notes(notes),
            revision: 0,
            fullness: source.fullness().unwrap_or(1.0),
            base: Arc::new(Base { source, level }),
        }
    }

    /// The text that its edits are made to.
    pub(super) fn original(&self) -> &Source {
        &self.base.source
    }

    /// Roughly how much memory it takes, counted in plain pieces.
    pub(super) fn weight(&self) -> usize {
        /// A file at its limits weighs about this much, whatever it is full of.
        const WHEN_FULL: f64 = 300_000.0;
        const WHEN_EMPTY: usize = 100;
        let by_text = (self.fullness * WHEN_FULL) as usize;
        WHEN_EMPTY + self.draft.level().pieces().len().max(by_text)
    }

    pub(super) fn text(&self) -> Text {
        let Base { source, level } = &*self.base;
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
        if self.fullness < 1.0 {
            return true;
        }
        let Base { source, level } = &*self.base;
        let text = spliced(source.text(), level, &self.draft);
        let text = text.unwrap_or_else(|| self.draft.level().to_string());
        let Ok(fullness) = source.with_text(text).fullness() else { return false };
        self.fullness = fullness;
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
