//! What belongs to the player, as opposed to the level.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::event::Event;
use crate::guide::Guide;
use crate::gun::Gun;
use crate::pace::Pace;
use crate::paddle::Paddle;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub paddle: Paddle,
    pub pace: Pace,
    pub bonuses: ActiveBonuses,
    pub gun: Gun,
    pub guide: Guide,
    /// Where the latest ball fell out of the field.
    pub ball_lost_at: Vec2,
}

impl Player {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        Self {
            paddle: Paddle::spawn(tick),
            pace: Pace::new(tick),
            bonuses: ActiveBonuses::default(),
            gun: Gun::default(),
            guide: Guide::new(),
            ball_lost_at: Vec2::ZERO,
        }
    }

    /// Takes away what ends with a life.
    pub(crate) fn reset(&mut self) {
        self.bonuses.end_all();
        self.paddle.reset_width();
        self.pace.reset();
    }
}
