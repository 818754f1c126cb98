//! How far a bot gets in a pack, for the high scores.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::Cartridge;
use crate::game::pack::Pack;
use crate::sim::{Outcome, Setup, Simulation, Skill, Start, ticks};

/// A run ends with a level that takes longer, or with the level in which it gets longer itself.
const LONGEST_LEVEL: u32 = ticks(600.0);
const LONGEST_RUN: u32 = ticks(3600.0);

/// A bot's line in a table of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rival {
    /// How well it plays.
    pub skill: Skill,
    /// What it ended with.
    pub score: u64,
    /// The number of the level where it ended.
    pub level: u32,
}

impl Rival {
    /// Those that a table has.
    pub const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Average, Skill::Expert];

    /// Has a bot in each seat play a pack once, up to the first level that is not won. It can take
    /// many seconds, so it is work for a [`Job`](crate::system::threads::Job). `None` if the game has no bot.
    pub async fn measure(game: Cartridge, pack: &Pack, setup: Setup, skill: Skill) -> Option<Self> {
        let mut rival = Self { skill, score: 0, level: 1 };
        let mut start = Start::from(setup);
        let mut ticks_played = 0;
        for (number, entry) in (1..).zip(pack.levels()) {
            let Ok(level) = entry.load(game) else { break };
            let bots = (0..setup.players).map(|seat| game.bot_for(seat, skill, setup.seed));
            let mut bots: Vec<_> = bots.collect::<Option<_>>()?;
            let mut simulation = Simulation::start(game, Arc::new(level), start.clone());
            if simulation.standings().is_some() {
                continue;
            }
            let outcome = simulation.play_with_pauses(&mut bots, LONGEST_LEVEL).await;
            rival.score = simulation.tally().score();
            rival.level = number;
            ticks_played += simulation.clock().ticks();
            if outcome != Some(Outcome::Won) || ticks_played > LONGEST_RUN {
                break;
            }
            start = simulation.next_start();
        }
        Some(rival)
    }
}
