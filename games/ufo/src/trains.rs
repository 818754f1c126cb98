//! A piece with a `count` is a train: so many enemies, which set out one after another.

use tama_engine::game::*;

use crate::enemies::EnemyKind;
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
        let departures = self.departures(piece);
        let followers = departures.len() - 1;
        let member = |(index, seconds_later)| {
            let mut blueprint = first.clone();
            // A train of wisps has a prize in place of a drop.
            if index < followers || first.enemy.kind == EnemyKind::Wisp {
                blueprint.enemy.drop = Item::None;
            }
            if let Motion::Path(journey) = &mut blueprint.motion {
                *journey = journey.behind(seconds_later);
            }
            Member { blueprint, seconds_later }
        };
        departures.enumerate().map(member).collect()
    }

    /// For each member, the seconds by which it sets out after the first.
    pub(crate) fn departures(
        &mut self,
        piece: &Piece,
    ) -> impl ExactSizeIterator<Item = f32> + use<> {
        let followers = (piece.get_or_default(COUNT) - 1).min(self.followers_left);
        self.followers_left -= followers;
        let interval = piece.get_or_default(INTERVAL);
        (0..followers + 1).map(move |index| index as f32 * interval)
    }
}
