//! A game's own bot.

use specs::World;

use crate::input::Input;
use crate::sim::{self, Bot, Rules, Skill, State};

/// Who a bot is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotSetup {
    /// How well it plays.
    pub skill: Skill,
    /// Decides its errors. Each player's bot has another.
    pub seed: u64,
    /// Which player it is, from 0.
    pub player: usize,
}

/// A player made of code. It sees what the rules see, can change none of it, and answers with the
/// same [`Input`] as a person.
pub trait Autopilot: 'static {
    /// The game that it plays.
    type Rules: Rules;

    /// One for a whole level.
    fn new(setup: BotSetup) -> Self;

    /// The input for the next tick.
    fn play(&mut self, rules: &Self::Rules, state: &State) -> Input;
}

struct AsBot<A>(A);

impl<A: Autopilot> Bot for AsBot<A> {
    fn play(&mut self, world: &World) -> Input {
        // In another game's world it does nothing.
        sim::inspect(world, |rules, state| self.0.play(rules, state)).unwrap_or_default()
    }
}

pub(super) fn boxed<A: Autopilot>(setup: BotSetup) -> Option<Box<dyn Bot>> {
    Some(Box::new(AsBot(A::new(setup))))
}
