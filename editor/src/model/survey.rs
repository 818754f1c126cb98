//! The bot plays each level of a pack in turn, to chart how hard they are.

use std::path::PathBuf;
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::level::Level;

use super::trial::{Summary, Team, Trial};
use super::{Document, Folder};

pub(crate) const RUNS_PER_LEVEL: u64 = 20;

/// How one level went.
pub(crate) struct Surveyed {
    /// As it was played, with any edits. `None` if its file has errors.
    pub level: Option<Arc<Level>>,
    /// `None` until a run has ended.
    pub summary: Option<Summary>,
    /// From the chart before, if that had another version of the level, or another bot.
    pub before: Option<Summary>,
}

pub(crate) struct Survey {
    pub folder: PathBuf,
    pub team: Team,
    /// In the pack's order, as far as it has come.
    pub levels: Vec<Surveyed>,
    /// How many the pack has.
    pub total: usize,
    pub is_running: bool,
    /// That of the last of `levels`, while it is being played.
    trial: Option<Trial>,
    /// The levels of the chart before. One that is still the same need not be played again.
    earlier: Vec<Surveyed>,
}

impl Survey {
    pub(crate) fn start(folder: &Folder, team: Team, earlier: Option<Self>) -> Self {
        let earlier = earlier.filter(|earlier| earlier.folder == folder.path).map(|mut earlier| {
            earlier.cancel();
            earlier.levels
        });
        Self {
            folder: folder.path.clone(),
            team,
            levels: Vec::new(),
            total: folder.entries.len(),
            is_running: true,
            trial: None,
            earlier: earlier.unwrap_or_default(),
        }
    }

    /// The levels that have had all their runs stay.
    pub(crate) fn cancel(&mut self) {
        self.is_running = false;
        if self.trial.take().is_some() {
            self.levels.pop();
        }
    }

    /// Takes in the runs that have ended, and starts on the next level if it is time. It reads at
    /// most one file, so that no frame is long.
    pub(crate) fn advance(&mut self, folder: &mut Folder, shown: &Document, games: &[Cartridge]) {
        if let Some(trial) = &mut self.trial {
            let goes_on = trial.poll();
            if let Some(last) = self.levels.last_mut() {
                last.summary = trial.summary();
            }
            if goes_on {
                return;
            }
            self.trial = None;
        }
        if !self.is_running {
            return;
        }
        let cards = folder.cards(shown);
        self.total = cards.len().max(self.levels.len());
        let Some(&card) = cards.get(self.levels.len()) else {
            self.is_running = false;
            return;
        };
        let surveyed = match folder.preview(card, shown, games) {
            Some(preview) => self.begin(preview.game, preview.level),
            None => Surveyed { level: None, summary: None, before: None },
        };
        self.levels.push(surveyed);
    }

    fn begin(&mut self, game: Cartridge, level: Arc<Level>) -> Surveyed {
        let is_unchanged = |earlier: &&Surveyed| {
            earlier.level.as_ref() == Some(&level)
                && earlier.summary.is_some_and(|summary| summary.team == self.team)
        };
        if let Some(same) = self.earlier.iter().find(is_unchanged) {
            return Surveyed { level: Some(level), summary: same.summary, before: None };
        }
        // Several levels may have one name, so the one in the same place goes first.
        let mut candidates = self.earlier.get(self.levels.len()).into_iter().chain(&self.earlier);
        let namesake = candidates
            .find(|earlier| earlier.level.as_ref().is_some_and(|own| own.name() == level.name()));
        let before = namesake.and_then(|earlier| earlier.summary);
        self.trial = Some(Trial::of_runs(game, Arc::clone(&level), self.team, RUNS_PER_LEVEL));
        Surveyed { level: Some(level), summary: None, before }
    }
}
