//! The state of a battle, and the order of a tick.

use tama_engine::game::*;

use crate::enemies::{self, Enemy};
use crate::event::Event;
use crate::kinds::{HUNTER, KEY, SIGN, SOLID, START, TURRET, UPGRADE};
use crate::pickups::{self, Upgrades};
use crate::{players, shells};

/// Time to watch the last enemy burn.
const VICTORY_SECONDS: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Battle {
    /// Each player's tank.
    pub players: Vec<Id>,
    pub upgrades: Upgrades,
    won_at: Option<u32>,
}

impl Rules for Battle {
    type Event = Event;

    fn start(tick: &mut Tick<Event>) -> Self {
        for piece in tick.level().pieces() {
            if piece.is(&HUNTER) || piece.is(&TURRET) {
                enemies::spawn(piece, tick);
            } else if piece.is(&KEY) || piece.is(&UPGRADE) {
                pickups::spawn(piece, tick);
            } else if !piece.is(&START) && !piece.is(&SIGN) {
                tick.place(piece).on(SOLID);
            }
        }
        let players = (0..tick.players()).map(|number| players::spawn(number, tick)).collect();
        Self { players, upgrades: tick.carried().unwrap_or_default(), won_at: None }
    }

    fn tick(&mut self, tick: &mut Tick<Event>) {
        for (number, &tank) in self.players.iter().enumerate() {
            players::drive(number, tank, self.upgrades, tick);
            pickups::collect(tank, &mut self.upgrades, tick);
        }
        enemies::drive(&self.players, tick);
        shells::fly(tick);
        enemies::remove_destroyed(tick);
        for (number, &tank) in self.players.iter().enumerate() {
            players::replace_if_destroyed(number, tank, tick);
        }

        let clock = tick.clock();
        if tick.count::<Enemy>() == 0
            && tick.tally().outcome().is_none()
            && clock.ticks() >= *self.won_at.get_or_insert(clock.after(VICTORY_SECONDS))
        {
            tick.gain_life();
            tick.win();
        }
    }

    fn carry(&self, _: &State) -> Carried {
        Carried::of(&self.upgrades)
    }
}
