//! What a ship gives an abductor, and what it wins back.

use tama_engine::game::*;

use crate::enemies::Required;
use crate::event::Event;
use crate::fleet::Fleet;
use crate::load::Load;
use crate::properties::{MAX_BOMBS, MAX_WINGMEN};
use crate::score::Score;
use crate::ship::Ship;
use crate::weapons::Weapon;

/// A freed stake flies to its ship for so long.
const RETURN_SECONDS: f32 = 0.7;

/// The ship cannot be hit for so long afterwards, while the fireworks hide the shots.
const SAFE_SECONDS: f32 = 1.0;

/// Places are from the field's corner.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Whereabouts {
    Held { by: Id, taken_from: Vec2, last_seen: Vec2 },
    Returning { from: Vec2, freed_at: u32, arrives_at: u32 },
}

/// It is [`Required`], so that neither a wave nor the stage ends before the bet is settled.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Stake {
    pub player: usize,
    pub weapon: Weapon,
    level: u32,
    pub wingmen: u32,
    pub bombs: u32,
    pub whereabouts: Whereabouts,
}

/// Leaves the ship with the blaster alone. One that has no more than that stakes its bombs.
pub(super) fn take(tick: &mut Tick<Event>, ship: &mut Ship, abductor: Id) {
    let load = &mut ship.load;
    let is_bare = load.weapon == Weapon::Blaster && load.wingmen == 0;
    let place = ship.center - tick.field().min;
    let stake = Stake {
        player: ship.player,
        weapon: load.weapon,
        level: load.level,
        wingmen: load.wingmen,
        bombs: if is_bare { load.bombs } else { 0 },
        whereabouts: Whereabouts::Held { by: abductor, taken_from: place, last_seen: place },
    };
    load.weapon = Weapon::Blaster;
    load.level = 1;
    load.wingmen = 0;
    load.bombs -= stake.bombs;
    tick.spawn(stake).with(Required);
    tick.emit(Event::StakeTaken { x: ship.center.x, y: ship.center.y, player: ship.player });
}

pub(super) fn held_by(state: &State, abductor: Id) -> Option<Id> {
    let mut stakes = state.query::<(Id, &Stake)>();
    let (id, _) = stakes.find(|(_, stake)| stake.holder() == Some(abductor))?;
    Some(id)
}

/// Sends home each stake whose abductor has been shot down, by anyone, and pays when it is there.
pub(crate) fn return_freed_stakes(tick: &mut Tick<Event>, fleet: &mut Fleet, score: &mut Score) {
    let clock = tick.clock();
    tick.each(|tick, id, stake: &mut Stake| match &mut stake.whereabouts {
        Whereabouts::Held { by, last_seen, .. } => match tick.center(*by) {
            Some(center) => *last_seen = center - tick.field().min,
            None => {
                stake.whereabouts = Whereabouts::Returning {
                    from: *last_seen,
                    freed_at: clock.ticks(),
                    arrives_at: clock.after(RETURN_SECONDS),
                };
            }
        },
        Whereabouts::Returning { arrives_at, .. } if clock.ticks() < *arrives_at => {}
        Whereabouts::Returning { .. } => {
            if let Some(ship) = fleet.ship_mut(stake.player) {
                stake.pay(tick, ship, score);
            }
            tick.despawn(id);
        }
    });
}

impl Stake {
    pub(crate) fn holder(&self) -> Option<Id> {
        match self.whereabouts {
            Whereabouts::Held { by, .. } => Some(by),
            Whereabouts::Returning { .. } => None,
        }
    }

    /// A ship that has no room for another wingman wins the jackpot: a shield, and more points.
    fn pay(&self, tick: &mut Tick<Event>, ship: &mut Ship, score: &mut Score) {
        self.give_back(&mut ship.load);
        let is_jackpot = ship.load.wingmen == MAX_WINGMEN;
        if is_jackpot {
            ship.load.has_shield = true;
        } else {
            ship.load.wingmen += 1;
        }
        ship.protect(tick.clock(), SAFE_SECONDS);

        let points = score.count_won_bet(tick, is_jackpot);
        let Vec2 { x, y } = ship.center;
        tick.emit(Event::BetWon { x, y, player: ship.player, points, is_jackpot });
    }

    /// A weapon badge that was caught meanwhile counts as if it were caught now.
    fn give_back(&self, load: &mut Load) {
        let caught = *load;
        load.weapon = self.weapon;
        load.level = self.level;
        if caught.weapon != Weapon::Blaster {
            for _ in 0..caught.level {
                load.equip(caught.weapon);
            }
        }
        load.wingmen = (load.wingmen + self.wingmen).min(MAX_WINGMEN);
        load.bombs = (load.bombs + self.bombs).min(MAX_BOMBS);
    }
}
