//! The points that earn a level's third medal.

use std::sync::Arc;

use crate::game::Cartridge;
use crate::level::{Level, Property, Value};
use crate::sim::{Outcome, Setup, Simulation, Skill, ticks};

/// A game lists this among its settings, so that a designer can set it. It is 0 if it is not set.
pub const SETTING: Property<u32> = Property::count(
    "par",
    0,
    0..=99_999_999,
    "The points that earn the par medal. At 0, the bots find it when a player wins.",
)
.labelled("Par")
.new_in_format_2();

const SEEDS: u64 = 7;
const LONGEST_TRY: u32 = ticks(600.0);

/// The par that a level states.
pub fn of(level: &Level) -> Option<u64> {
    match level.value(SETTING.name())? {
        Value::Number(points) if points >= 1.0 => Some(points as u64),
        _ => None,
    }
}

/// The median points of the expert bot's wins in seven tries, alone and at normal difficulty,
/// rounded down to two digits. If that bot never wins, they are the best bot's. It can take seconds,
/// so it is work for a [`Job`](crate::system::threads::Job).
///
/// `None` if the game has no bot or no score, or if no bot wins any points.
pub async fn measure(game: Cartridge, level: &Arc<Level>) -> Option<u64> {
    if !game.shell_config().has_score {
        return None;
    }
    let points = match median_win(game, level, Skill::Expert).await {
        Some(points) => points,
        None => median_win(game, level, Skill::Best).await?,
    };
    let step = 10_u64.pow(points.checked_ilog10()?.saturating_sub(1));
    Some(points / step * step)
}

async fn median_win(game: Cartridge, level: &Arc<Level>, skill: Skill) -> Option<u64> {
    let mut wins = Vec::new();
    for seed in 0..SEEDS {
        wins.extend(win(game, level, skill, seed).await);
    }
    wins.sort_unstable();
    wins.get(wins.len().saturating_sub(1) / 2).copied()
}

/// The points, if the bot wins.
async fn win(game: Cartridge, level: &Arc<Level>, skill: Skill, seed: u64) -> Option<u64> {
    let bot = game.bot(skill, seed)?;
    let mut simulation = Simulation::start(game, Arc::clone(level), Setup::new(seed).into());
    if simulation.standings().is_some() {
        return None;
    }
    let outcome = simulation.play_with_pauses(&mut [bot], LONGEST_TRY).await;
    (outcome == Some(Outcome::Won)).then(|| simulation.tally().score())
}
