//! The players together, and what they share.

use tama_engine::game::*;

use crate::bonuses::Bonus;
use crate::ends::End;
use crate::event::Event;
use crate::guide::Guide;
use crate::paddle::Post;
use crate::player::Player;
use crate::settings::{self, SMASH};
use crate::upgrades::{Offer, Upgrade, Upgrades};

/// A ball that has left the field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loss {
    pub at: Vec2,
    pub end: End,
}

#[derive(Clone, Debug)]
pub(crate) struct Team {
    /// One or two. A match always has two.
    pub players: Vec<Player>,
    pub is_match: bool,
    pub may_smash: bool,
    pub upgrades: Upgrades,
    /// Play begins when a card of this is taken.
    pub offer: Option<Offer>,
    /// The card that was.
    pub taken: Option<Upgrade>,
    /// The tick in which play began.
    pub began_at: u32,
    /// How many more balls the net saves.
    pub nets: u32,
    /// No ball can fall, as while a boss dies.
    pub is_safe: bool,
    pub guide: Guide,
    /// Those of this tick.
    pub losses: Vec<Loss>,
}

impl Team {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let level = tick.level();
        let is_match = settings::is_match(level);
        let posts: &[Post] = if is_match {
            &[Post::ALONE, Post::OPPOSITE]
        } else if tick.players() > 1 {
            &[Post::LEFT, Post::RIGHT]
        } else {
            &[Post::ALONE]
        };
        let mut players = Vec::new();
        for (number, &post) in posts.iter().enumerate() {
            players.push(Player::spawn(tick, number, post));
        }
        let upgrades = if is_match { Upgrades::default() } else { Upgrades::carried_in(tick) };
        let can_choose = !is_match && !tick.presence().is_absent();
        Self {
            players,
            is_match,
            may_smash: level.get(SMASH),
            upgrades,
            offer: Offer::of(level, upgrades).filter(|_| can_choose),
            taken: None,
            began_at: 0,
            nets: 0,
            is_safe: false,
            guide: Guide::new(),
            losses: Vec::new(),
        }
    }

    /// Those who guard an end.
    pub(crate) fn at(&self, end: End) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| player.paddle.end == end)
    }

    pub(crate) fn anyone_has(&self, bonus: Bonus) -> bool {
        self.players.iter().any(|player| player.bonuses.has(bonus))
    }

    /// Whether balls bounce off an end without using up a net.
    pub(crate) fn has_floor(&self, end: End, state: &State) -> bool {
        self.is_safe
            || !state.presence().is_mortal()
            || self.at(end).any(|player| player.bonuses.has(Bonus::Floor))
    }

    /// The player who last returned a ball.
    pub(crate) fn latest_hitter(&self) -> &Player {
        let latest = self.players.iter().max_by_key(|player| player.paddle.struck_at);
        latest.unwrap_or(&self.players[0])
    }

    /// The end that a ball at this place has passed, if any.
    pub(crate) fn end_passed(&self, field: Rect, at: Vec2) -> Option<End> {
        let mut ends = self.players.iter().map(|player| player.paddle.end);
        ends.find(|end| end.height_of(field, at) < 0.0)
    }
}
