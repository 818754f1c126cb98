//! What belongs to one player.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::event::Event;
use crate::gun::Gun;
use crate::pace::Pace;
use crate::paddle::{Paddle, Post};
use crate::swing::Swing;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    /// From 0.
    pub number: usize,
    /// What they do in this tick.
    pub input: Input,
    pub paddle: Paddle,
    pub pace: Pace,
    /// Those that change a ball work on each ball that this player hit last.
    pub bonuses: ActiveBonuses,
    pub gun: Gun,
    pub swing: Swing,
    /// For how many ticks they have hurried a ball.
    pub ticks_hurried: u32,
}

impl Player {
    pub(crate) fn spawn(tick: &mut Tick<Event>, number: usize, post: Post) -> Self {
        Self {
            number,
            input: Input::default(),
            paddle: Paddle::spawn(tick, post),
            pace: Pace::new(tick),
            bonuses: ActiveBonuses::default(),
            gun: Gun::default(),
            swing: Swing::default(),
            ticks_hurried: 0,
        }
    }

    /// Takes away what ends with a life.
    pub(crate) fn reset(&mut self) {
        self.bonuses.end_all();
        self.paddle.reset_width();
        self.pace.reset();
        self.swing.reset();
    }
}
