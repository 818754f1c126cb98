//! A piece with a `count` is a train: so many enemies, which set out one after another.

use tama_engine::game::*;

use crate::flight::Motion;
use crate::properties::{COUNT, INTERVAL, Item};
use crate::spawn::Blueprint;

/// All the trains of a stage have at most so many members, besides the first of each.
pub(crate) const MAX_FOLLOWERS: u32 = 10_000;

pub(crate) struct Member {
    pub blueprint: Blueprint,
    /// After the first.
    pub seconds_later: f32,
}

/// Makes the members of a stage's trains, in the order of its pieces, while there is room for more.
pub(crate) struct Trains {
    followers_left: u32,
}

impl Trains {
    pub(crate) fn new() -> Self {
        Self { followers_left: MAX_FOLLOWERS }
    }

    /// The enemies of a piece: none if it is something else, and one unless it is a train.
    pub(crate) fn members(&mut self, piece: &Piece) -> Vec<Member> {
        let Some(first) = Blueprint::of(piece) else { return Vec::new() };
        let followers = (piece.get_or_default(COUNT) - 1).min(self.followers_left);
        self.followers_left -= followers;
        let interval = piece.get_or_default(INTERVAL);
        let member = |index: u32| {
            let seconds_later = index as f32 * interval;
            let mut blueprint = first.clone();
            if index < followers {
                blueprint.enemy.drop = Item::None;
            }
            if let Motion::Path(journey) = &mut blueprint.motion {
                *journey = journey.behind(seconds_later);
            }
            Member { blueprint, seconds_later }
        };
        (0..=followers).map(member).collect()
    }
}
