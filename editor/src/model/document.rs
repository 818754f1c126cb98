//! A level with its history, and the file that it belongs to.

use std::path::{Path, PathBuf};

use tama_engine::Cartridge;
use tama_engine::level::{Level, Report, Source};

use super::Draft;
use super::file::{OnDisk, SaveError};
use super::splice::spliced;

/// The oldest steps are forgotten when all together hold more pieces than this.
const HISTORY_PIECES: usize = 3_000_000;

#[derive(Clone)]
struct Step {
    draft: Draft,
    /// No two steps with different levels have the same.
    revision: u64,
}

pub(crate) struct Document {
    game: Cartridge,
    now: Step,
    past: Vec<Step>,
    future: Vec<Step>,
    /// How things stood before the gesture that is under way.
    before_gesture: Option<Step>,
    revisions: u64,
    /// The revision that needs no saving, if there is one.
    saved: Option<u64>,
    /// The text as it was first read, and its level. Each save changes that text, and not the last
    /// save's, so a piece that is deleted, saved and brought back has its comments again.
    base: Option<(Source, Level)>,
    file: Option<OnDisk>,
}

impl Document {
    /// A level that has no file yet. It is untouched, so closing it asks nothing.
    pub(crate) fn new(game: Cartridge, level: Level) -> Self {
        let now = Step { draft: Draft::new(level), revision: 0 };
        Self {
            game,
            now,
            past: Vec::new(),
            future: Vec::new(),
            before_gesture: None,
            revisions: 0,
            saved: Some(0),
            base: None,
            file: None,
        }
    }

    /// An empty level that is to be saved at a path where there is no file.
    pub(crate) fn start(game: Cartridge, path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            file: Some(OnDisk::absent(path)),
            ..Self::new(game, Level::new(game.schema(), name))
        }
    }

    /// A level of whichever of the games its text names.
    pub(crate) fn from_source(games: &[Cartridge], source: Source) -> Result<Self, Report> {
        let schemas: Vec<_> = games.iter().map(|game| game.schema()).collect();
        let level = source.parse_any(&schemas)?.into_level();
        let game = games[schemas.iter().position(|schema| *schema == level.schema()).unwrap_or(0)];
        Ok(Self { base: Some((source, level.clone())), ..Self::new(game, level) })
    }

    pub(crate) fn open(games: &[Cartridge], path: &Path) -> Result<Self, Report> {
        let (file, source) = OnDisk::read(path)?;
        let document = Self::from_source(games, source)?;
        log::info!(
            "level: {:?}, {} entities, from {path:?}",
            document.level().name(),
            document.level().pieces().len()
        );
        Ok(Self { file: Some(file), ..document })
    }

    /// Work that was never saved. Whatever its file holds now counts as changed outside, unless it is
    /// as it was then.
    pub(super) fn unsaved(self, path: Option<&Path>, fingerprint: Option<u64>) -> Self {
        Self { saved: None, file: path.map(|path| OnDisk::remembered(path, fingerprint)), ..self }
    }

    pub(crate) fn game(&self) -> Cartridge {
        self.game
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.now.draft
    }

    pub(crate) fn level(&self) -> &Level {
        self.now.draft.level()
    }

    /// It changes whenever a finished edit changes the level.
    pub(crate) fn revision(&self) -> u64 {
        self.now.revision
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(OnDisk::path)
    }

    pub(super) fn fingerprint(&self) -> Option<u64> {
        self.file.as_ref()?.fingerprint()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.now.revision)
            || self
                .before_gesture
                .as_ref()
                .is_some_and(|before| before.draft.level() != self.level())
    }

    /// Starts a gesture if none is under way. All that it does, until it ends, is one step.
    pub(crate) fn gesture(&mut self) -> &mut Draft {
        self.before_gesture.get_or_insert_with(|| self.now.clone());
        &mut self.now.draft
    }

    /// The same, with all that the gesture has done so far taken back.
    pub(crate) fn gesture_afresh(&mut self) -> &mut Draft {
        if let Some(before) = &self.before_gesture {
            self.now.draft.clone_from(&before.draft);
        }
        self.gesture()
    }

    /// A gesture that left the level as it was is no step.
    pub(crate) fn end_gesture(&mut self) {
        let Some(before) =
            self.before_gesture.take().filter(|before| before.draft.level() != self.level())
        else {
            return;
        };
        self.revisions += 1;
        self.now.revision = self.revisions;
        self.future.clear();
        self.past.push(before);
        let mut room = HISTORY_PIECES;
        let fits = |step: &&Step| {
            room.checked_sub(step.draft.level().pieces().len() + 100)
                .map(|left| room = left)
                .is_some()
        };
        let kept = self.past.iter().rev().take_while(fits).count();
        self.past.drain(..self.past.len() - kept);
    }

    /// A whole gesture at once.
    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        self.end_gesture();
        let result = change(self.gesture());
        self.end_gesture();
        result
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.end_gesture();
        self.future.extend(self.past.pop().map(|step| std::mem::replace(&mut self.now, step)));
    }

    pub(crate) fn redo(&mut self) {
        self.end_gesture();
        self.past.extend(self.future.pop().map(|step| std::mem::replace(&mut self.now, step)));
    }

    /// What a save would write.
    pub(crate) fn source(&self) -> Source {
        let afresh = || self.level().to_string();
        let Some((source, level)) = &self.base else { return Source::new("", afresh()) };
        let changed =
            spliced(source.text(), level, self.draft()).map(|text| source.with_text(text));
        // The work matters more than the layout, should a file ever be laid out in a way that defeats that.
        let is_faithful = |changed: &Source| {
            changed.parse(level.schema()).is_ok_and(|parsed| parsed.level() == self.level())
        };
        changed.filter(is_faithful).unwrap_or_else(|| {
            log::warn!(
                "the layout of {:?} could not be kept, so it is written afresh",
                source.name()
            );
            source.with_text(afresh())
        })
    }

    /// Saves to its own file, unless something else has changed that.
    pub(crate) fn save(&mut self) -> Result<(), SaveError> {
        let file = self.file.as_ref().ok_or(SaveError::NoPath)?;
        if file.would_lose_changes() {
            return Err(SaveError::ChangedOutside);
        }
        self.save_as(file.path().to_owned())
    }

    /// Replaces whatever is at the path. If that fails, the work is still marked unsaved.
    pub(crate) fn save_as(&mut self, path: PathBuf) -> Result<(), SaveError> {
        self.end_gesture();
        self.file = Some(OnDisk::write(path, &self.source(), self.level().schema())?);
        self.saved = Some(self.now.revision);
        Ok(())
    }

    /// Whether its file has changed since this was last asked.
    pub(crate) fn poll_file(&mut self) -> bool {
        self.file.as_mut().is_some_and(OnDisk::poll)
    }

    /// Follows its file to a new name.
    pub(crate) fn moved_to(&mut self, path: &Path) {
        self.file = Some(OnDisk::remembered(path, self.fingerprint()));
    }
}
