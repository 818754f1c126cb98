//! The bots' lines in the high scores. They depend on the rules, so they are never saved.

use std::sync::Arc;

use serde::Deserialize;

use super::pack::OpenPack;
use super::records::Ranking;
use crate::Cartridge;
use crate::play::Rival;
use crate::sim::{Difficulty, Setup};
use crate::system::threads::Job;

/// Among a game's files, with what the bots have reached in its own packs.
const FILE_NAME: &str = "rivals.toml";

#[derive(Default, Deserialize)]
struct File {
    tables: Vec<Table>,
}

#[derive(Deserialize)]
struct Table {
    pack: String,
    difficulty: Difficulty,
    players: usize,
    rivals: Vec<Rival>,
}

impl Table {
    fn empty(ranking: &Ranking) -> Self {
        let Ranking { difficulty, players, .. } = *ranking;
        Self { pack: ranking.pack.clone(), difficulty, players, rivals: Vec::new() }
    }

    fn is_for(&self, ranking: &Ranking) -> bool {
        self.pack == ranking.pack
            && self.difficulty == ranking.difficulty
            && self.players == ranking.players
    }
}

pub(super) struct Rivals {
    tables: Vec<Table>,
    /// One table at a time, so that paging through many starts no crowd of threads.
    measuring: Option<Job<Table>>,
}

impl Rivals {
    pub(super) fn new(game: Cartridge) -> Self {
        let read = |bytes: &[u8]| {
            toml::from_slice(bytes).inspect_err(|error| log::warn!("{FILE_NAME}: {error}")).ok()
        };
        let file: File = game.files().get(FILE_NAME).and_then(|it| read(&it)).unwrap_or_default();
        Self { tables: file.tables, measuring: None }
    }

    /// `None` until they are known.
    pub(super) fn of(&self, ranking: &Ranking) -> Option<&[Rival]> {
        Some(&self.tables.iter().find(|table| table.is_for(ranking))?.rivals)
    }

    pub(super) fn poll(&mut self) {
        self.tables.extend(self.measuring.take_if(|job| job.is_done()).map(Job::finish));
    }

    /// Whether [`measure`](Self::measure) is what this table waits for.
    pub(super) fn is_due(&self, ranking: &Ranking) -> bool {
        self.measuring.is_none() && self.of(ranking).is_none()
    }

    /// Has the bots play in the background. A pack that is gone has no rivals.
    pub(super) fn measure(
        &mut self,
        game: Cartridge,
        ranking: &Ranking,
        pack: Option<Arc<OpenPack>>,
        seed: u64,
    ) {
        let mut table = Table::empty(ranking);
        let setup = Setup::new(seed).at(ranking.difficulty).with_players(ranking.players);
        self.measuring = Some(Job::start(async move || {
            let Some(pack) = pack else { return table };
            for skill in Rival::SKILLS {
                table.rivals.extend(Rival::measure(game, &pack, setup, skill).await);
            }
            table
        }));
    }
}
