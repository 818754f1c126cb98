//! The site's address with `#hashes`: the bot plays every shipped level, and the console has how each
//! ends. A browser has no `simulate`, and this is how its results are compared with a desktop's.

use std::path::Path;

use tama_engine::input::Event;
use tama_engine::play::{Pack, PackLevel};
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_engine::system::page;
use tama_engine::{App, Cartridge, Flow, Host};

use crate::choice::GAMES;

/// Where `simulate` stops a level.
const TICK_LIMIT: u32 = 72_000;

pub(crate) struct SelfCheck {
    /// The levels that are left, once all files are there.
    levels: Option<std::vec::IntoIter<(Cartridge, PackLevel)>>,
}

impl SelfCheck {
    pub(crate) fn is_asked_for() -> bool {
        page::address().is_some_and(|address| address.ends_with("#hashes"))
    }

    pub(crate) fn new() -> Self {
        Self { levels: None }
    }
}

impl App for SelfCheck {
    fn frame(&mut self, _: &mut Host, _: &[Event], _: f32) -> Flow {
        if GAMES.iter().any(|game| game.files().share_arrived() < 1.0) {
            return Flow::Continue;
        }
        let levels = self.levels.get_or_insert_with(|| shipped_levels().into_iter());
        let Some((game, entry)) = levels.next() else {
            log::info!("hashes: done");
            return Flow::Quit;
        };
        let file = Path::new(entry.label()).file_name().unwrap_or_default().display();
        match ending(game, &entry) {
            Some(ending) => log::info!("hashes: {} {file} {ending}", game.name()),
            None => log::error!("{file} cannot be played"),
        }
        Flow::Continue
    }
}

fn shipped_levels() -> Vec<(Cartridge, PackLevel)> {
    let mut levels = Vec::new();
    for &game in GAMES {
        for pack in Pack::campaign(game).into_iter().chain(Pack::versus(game)) {
            levels.extend(pack.levels().iter().map(|entry| (game, entry.clone())));
        }
    }
    levels
}

/// The last tick and the state's hash, with `simulate`'s defaults.
fn ending(game: Cartridge, entry: &PackLevel) -> Option<String> {
    let level = entry.load_to_play(game).ok()?;
    let mut simulation = Simulation::new(game, &level, Setup::new(0));
    simulation.play(&mut *game.bot(Skill::Best, 0)?, TICK_LIMIT);
    Some(format!("{} {:016x}", simulation.clock().ticks(), simulation.state_hash()))
}
