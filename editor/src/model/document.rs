//! A level with its history, and the file that it belongs to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use tama_engine::Cartridge;
use tama_engine::gfx::one_line;
use tama_engine::language::{self, tr};
use tama_engine::level::{Level, Report, Source, Warning};
use tama_engine::system::files;

use super::Draft;
use super::file::{OnDisk, SaveError, keep_beside};
use super::level_files::{Moved, copy_along};
use super::step::Step;
use super::wording::listed;

/// The oldest steps are forgotten when the history takes more memory than so many pieces do.
const HISTORY_PIECES: usize = 3_000_000;

/// Unique among the documents of a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DocumentId(u64);

/// Two versions of a document differ whenever their recovery copies would.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub path: Option<PathBuf>,
    fingerprint: Option<u64>,
    revision: u64,
    gesture_edits: u64,
}

/// How a save went.
#[derive(Debug)]
pub(crate) enum Saved {
    WithLayout,
    /// Without its comments and unknown keys, which are kept in the file `old_text`.
    WithoutLayout {
        old_text: PathBuf,
    },
}

pub(crate) struct Document {
    id: DocumentId,
    now: Step,
    past: Vec<Step>,
    future: Vec<Step>,
    /// How things stood before the gesture that is under way.
    before_gesture: Option<Step>,
    /// How many edits that gesture has made.
    gesture_edits: u64,
    /// The highest revision given to a step so far.
    last_revision: u64,
    /// The revision that needs no saving, if there is one.
    saved: Option<u64>,
    file: Option<OnDisk>,
    /// Where its pictures and sounds are. `None` is among the game's own levels.
    folder: Option<PathBuf>,
    /// What the designer should know of the last gesture.
    notice: Option<String>,
    /// The reader's warnings about its text, as that was last read or saved.
    text_warnings: Vec<Warning>,
    /// The tag of the language that they are in.
    warnings_language: &'static str,
}

impl Document {
    fn of(step: Step) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: DocumentId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            folder: step.original().folder().map(Path::to_owned),
            text_warnings: step.original_warnings().to_vec(),
            warnings_language: language::current(),
            now: step,
            past: Vec::new(),
            future: Vec::new(),
            before_gesture: None,
            gesture_edits: 0,
            last_revision: 0,
            saved: Some(0),
            file: None,
            notice: None,
        }
    }

    /// A level that has no file yet. It is untouched, so closing it asks nothing.
    pub(crate) fn new(game: Cartridge, level: Level) -> Self {
        Self::of(Step::new(game, level))
    }

    /// A level that has no file yet, and is work that closing it would lose.
    pub(crate) fn imported(game: Cartridge, level: Level) -> Self {
        Self::new(game, level).into_unsaved(None)
    }

    /// An empty level that is to be saved at a path where there is no file.
    pub(crate) fn start(game: Cartridge, path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::start_named(game, path, &name)
    }

    pub(crate) fn start_named(game: Cartridge, path: &Path, name: &str) -> Self {
        let mut document = Self::new(game, Level::new(game.schema(), name));
        document.set_file(Some(OnDisk::absent(path)));
        document
    }

    /// A level of whichever of the games its text names.
    pub(crate) fn from_source(games: &[Cartridge], source: Source) -> Result<Self, Report> {
        Step::read(games, source).map(Self::of)
    }

    pub(crate) fn open(games: &[Cartridge], path: &Path) -> Result<Self, Report> {
        let (file, source) = OnDisk::read(path)?;
        let document = Self::from_source(games, source)?;
        log::info!(
            "level: \"{}\", {} entities, from {path:?}",
            one_line(document.level().name(), 200),
            document.level().pieces().len()
        );
        Ok(Self { file: Some(file), ..document })
    }

    /// Marks it as work that was never saved to this file.
    pub(super) fn into_unsaved(mut self, file: Option<OnDisk>) -> Self {
        self.saved = None;
        self.set_file(file);
        self
    }

    /// Says which folder each of its pictures and sounds is in, by their paths.
    pub(super) fn find_files_in(&mut self, folders: &BTreeMap<String, PathBuf>) {
        let moved = Moved::to_folders(self.level(), folders);
        self.now.draft.use_copies(&moved);
    }

    fn set_file(&mut self, file: Option<OnDisk>) {
        if let Some(folder) = file.as_ref().and_then(|file| file.path().parent()) {
            self.folder = Some(folder.to_owned());
        }
        self.file = file;
        self.locate_files();
    }

    /// Copies in the files of other folders, which pasting, a stamp, a brush or an undo can bring.
    /// Until the level has a folder, they stay where they are.
    fn locate_files(&mut self) {
        let Some(folder) = self.folder.clone() else { return };
        let moved = copy_along(self.level(), self.game().files(), &folder);
        self.now.draft.use_copies(&moved);
        self.now.draft.set_folder(&folder);
        if let Some(notice) = moved.notice() {
            self.notify(notice);
        }
    }

    /// Where its pictures and sounds are kept, once it has a place.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Reads its file again, as a step that can be undone.
    pub(crate) fn reload(&mut self, games: &[Cartridge]) -> Result<(), Report> {
        let Some(path) = self.path() else { return Ok(()) };
        let Self { now, file, text_warnings, .. } = Self::open(games, path)?;
        self.text_warnings = text_warnings;
        self.end_gesture();
        let before = std::mem::replace(&mut self.now, now);
        self.push_step(before);
        self.saved = Some(self.now.revision);
        self.file = file;
        Ok(())
    }

    pub(crate) fn id(&self) -> DocumentId {
        self.id
    }

    pub(crate) fn game(&self) -> Cartridge {
        self.now.game
    }

    pub(super) fn step(&self) -> &Step {
        &self.now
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

    pub(crate) fn version(&self) -> Version {
        Version {
            path: self.path().map(Path::to_owned),
            fingerprint: self.fingerprint(),
            revision: self.now.revision,
            gesture_edits: self.gesture_edits,
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(OnDisk::path)
    }

    pub(crate) fn file_name(&self) -> String {
        match self.path().and_then(Path::file_name) {
            Some(name) => one_line(&name.to_string_lossy(), 80).to_string(),
            None => tr("Untitled").to_owned(),
        }
    }

    pub(super) fn fingerprint(&self) -> Option<u64> {
        self.file.as_ref()?.fingerprint()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        if self.saved != Some(self.now.revision) {
            return true;
        }
        self.before_gesture
            .as_ref()
            .is_some_and(|before| !before.draft.has_the_level_of(self.draft()))
    }

    /// Unknown keys and layers, with their lines in the file.
    pub(crate) fn text_warnings(&mut self) -> &[Warning] {
        if self.warnings_language != language::current() && !self.text_warnings.is_empty() {
            let source =
                if self.is_unsaved() { self.now.original().clone() } else { self.source() };
            if let Ok(parsed) = source.parse(self.level().schema()) {
                self.text_warnings = parsed.warning_list();
            }
        }
        self.warnings_language = language::current();
        &self.text_warnings
    }

    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    pub(crate) fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Starts a gesture if none is under way. All that it does, until it ends, is one step.
    pub(crate) fn gesture(&mut self) -> &mut Draft {
        if self.before_gesture.is_none() {
            self.before_gesture = Some(self.now.clone());
        }
        self.gesture_edits += 1;
        &mut self.now.draft
    }

    /// Takes back all that the gesture has done so far, and goes on with it.
    pub(crate) fn restart_gesture(&mut self) -> &mut Draft {
        if let Some(before) = &self.before_gesture {
            self.now.draft.clone_from(&before.draft);
        }
        self.gesture()
    }

    /// A gesture that left the level as it was is no step. One that went past a limit is taken back.
    pub(crate) fn end_gesture(&mut self) {
        let Some(before) = self.before_gesture.take() else { return };
        self.gesture_edits = 0;
        let remarks = self.now.draft.take_remarks();
        let broken_links = self.now.draft.clear_broken_links();
        self.locate_files();
        let has_changed = !before.draft.has_the_level_of(self.draft());
        if has_changed {
            self.now.draft.pin_phases();
        }
        self.now.draft.show_phase_of_selection();
        let mut exceeded_limit = remarks.exceeded_limit;
        if exceeded_limit.is_none() && has_changed && !self.now.fits_in_a_file(&before) {
            exceeded_limit = Some(tr(
                "That was not done: a level's file can have 16 MiB and 2,000,000 values, and no more.",
            ));
        }
        if let Some(limit) = exceeded_limit {
            self.now = before;
            self.notice = Some(limit.to_owned());
        } else if has_changed {
            self.push_step(before);
            if !remarks.painted_over.is_empty() {
                let names = listed(remarks.painted_over);
                self.notice =
                    Some(tr!("Painting over replaced: {names}. Undo brings that back.", names));
            }
            if broken_links.is_some() {
                self.notice = broken_links;
            }
        }
    }

    fn push_step(&mut self, mut before: Step) {
        before.weigh_tiles(&self.now);
        self.last_revision += 1;
        self.now.revision = self.last_revision;
        self.future.clear();
        self.past.push(before);
        self.forget_oldest_steps();
    }

    fn forget_oldest_steps(&mut self) {
        let mut weight = 0;
        for index in (0..self.past.len()).rev() {
            weight += self.past[index].weight();
            if weight > HISTORY_PIECES {
                self.past.drain(..=index);
                return;
            }
        }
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
        if let Some(step) = self.past.pop() {
            let undone = std::mem::replace(&mut self.now, step);
            self.future.push(undone);
            self.locate_files();
        }
    }

    pub(crate) fn redo(&mut self) {
        self.end_gesture();
        if let Some(step) = self.future.pop() {
            let before = std::mem::replace(&mut self.now, step);
            self.past.push(before);
            self.locate_files();
        }
    }

    /// What a save would write.
    pub(crate) fn source(&self) -> Source {
        self.now.text().source
    }

    /// Saves to its own file, unless something else has changed that.
    pub(crate) fn save(&mut self) -> Result<Saved, SaveError> {
        let file = self.file.as_ref().ok_or(SaveError::NoPath)?;
        if file.would_lose_changes() {
            return Err(SaveError::ChangedOutside);
        }
        self.save_as(file.path().to_owned())
    }

    /// Replaces whatever is at the path. If that fails, the work is still marked unsaved.
    pub(crate) fn save_as(&mut self, path: PathBuf) -> Result<Saved, SaveError> {
        self.end_gesture();
        let moved = match files::absolute(&path).parent() {
            Some(folder) if Some(folder) != self.folder.as_deref() => {
                copy_along(self.level(), self.game().files(), folder)
            }
            _ => Moved::default(),
        };
        let text = if moved.has_new_names() {
            // The level itself keeps the old names until it is known to be in the new folder.
            let mut step = self.now.clone();
            step.draft.use_copies(&moved);
            step.text()
        } else {
            self.now.text()
        };
        let mut saved = Saved::WithLayout;
        if text.has_lost_layout {
            saved = Saved::WithoutLayout { old_text: keep_beside(&path, self.now.original())? };
        }
        let file = OnDisk::write(path, &text.source, self.level().schema())?;
        self.follow_files(&moved);
        self.text_warnings.clear();
        if !self.now.original_warnings().is_empty()
            && let Ok(parsed) = text.source.parse(self.level().schema())
        {
            self.text_warnings = parsed.warning_list();
        }
        self.saved = Some(self.now.revision);
        if text.has_lost_layout
            && let Ok(mut step) = Step::read(&[self.game()], text.source)
        {
            // From now on the new text is the one to change.
            step.revision = self.now.revision;
            self.now = step;
        }
        self.set_file(Some(file));
        Ok(saved)
    }

    /// The whole history gets the copies, or an undo would lead to the other files.
    fn follow_files(&mut self, moved: &Moved) {
        if let Some(notice) = moved.notice() {
            self.notify(notice);
        }
        for step in self.past.iter_mut().chain([&mut self.now]).chain(&mut self.future) {
            step.draft.use_copies(moved);
            if moved.has_new_names() {
                self.last_revision += 1;
                step.revision = self.last_revision;
            }
        }
    }

    /// Whether its file has changed since this was last asked.
    pub(crate) fn poll_file(&mut self) -> bool {
        self.file.as_mut().is_some_and(OnDisk::poll)
    }

    /// Follows its file to a new name.
    pub(super) fn moved_to(&mut self, path: &Path) {
        if let Some(file) = &mut self.file {
            file.move_to(path);
        }
    }

    /// Another document has taken its file.
    pub(super) fn lose_file(&mut self) {
        self.file = None;
    }
}
