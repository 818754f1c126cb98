//! Three upgrades side by side. A player takes the one above their paddle.

use tama_engine::game::*;

use super::{Upgrade, Upgrades};
use crate::settings::OFFER;

pub(crate) const CARDS: usize = 3;

/// Until then a press takes nothing, since it may be meant for the menu before.
const OPENS_AT: u32 = ticks(0.6);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    /// From left to right.
    pub cards: [Upgrade; CARDS],
}

impl Offer {
    /// It follows from the level and from what the players have, so starting again gives the same.
    pub(crate) fn of(level: &Level, owned: Upgrades) -> Option<Self> {
        let number = level.get(OFFER);
        if number == 0 {
            return None;
        }
        let mut open: Vec<Upgrade> = Upgrade::ALL.to_vec();
        Rng::new(number.into()).shuffle(&mut open);
        open.retain(|&upgrade| owned.can_add(upgrade));
        // With fewer left than there are cards, some come twice.
        let card = |index: usize| open[index % open.len()];
        (!open.is_empty()).then(|| Self { cards: std::array::from_fn(card) })
    }

    pub(crate) fn is_open(state: &State) -> bool {
        state.clock().ticks() >= OPENS_AT
    }

    /// The index of the card above a paddle at `x`.
    pub(crate) fn index_at(field: Rect, x: f32) -> usize {
        let share = (x - field.min.x) / field.size().x;
        ((share * CARDS as f32) as usize).min(CARDS - 1)
    }

    /// The middle of the card with this index.
    pub(crate) fn x_of(field: Rect, index: usize) -> f32 {
        field.min.x + field.size().x * (index as f32 + 0.5) / CARDS as f32
    }
}
