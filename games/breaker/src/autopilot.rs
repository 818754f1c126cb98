//! The bot, as the engine seats it.

use tama_engine::game::*;

use crate::bot::Bot;
use crate::rules::Breaker;

impl Autopilot for Bot {
    type Rules = Breaker;

    fn new(setup: BotSetup) -> Self {
        Self::of_player(setup.player, setup.skill, setup.seed)
    }

    fn play(&mut self, rules: &Breaker, state: &State) -> Input {
        self.next_input(&rules.team, state)
    }
}
