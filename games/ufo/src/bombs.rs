//! A bomb clears every pellet, and hurts the enemies near the ship.

use tama_engine::game::*;
use tama_engine::input::{Binding, Key, PadInput};

use crate::event::Event;
use crate::layers::ENEMIES;
use crate::score::Score;
use crate::ship::Ship;
use crate::{damage, pellets, revenge};

pub(crate) const BOMB: Action = Action::new(
    5,
    "bomb",
    &[
        Binding::Key(Key::X),
        Binding::Mouse(MouseButton::Right),
        Binding::Pad(PadInput::East),
        Binding::Pad(PadInput::LeftTrigger),
    ],
);

pub(crate) const RADIUS: f32 = 170.0;
const DAMAGE: u32 = 8;

/// The ship cannot be hit for so long afterwards.
const SAFE_SECONDS: f32 = 0.8;

/// Does nothing if the ship is wrecked or has no bomb.
pub(crate) fn detonate(tick: &mut Tick<Event>, ship: &mut Ship, score: &mut Score) {
    let clock = tick.clock();
    if ship.load.bombs == 0 || !ship.is_flying(clock) {
        return;
    }
    ship.load.bombs -= 1;
    ship.protect(clock, SAFE_SECONDS);
    tick.emit(Event::BombUsed { x: ship.center.x, y: ship.center.y });

    pellets::despawn_all(tick);
    for id in tick.overlapping(&Shape::circle(ship.center, RADIUS), ENEMIES) {
        if let Some(center) = tick.center(id) {
            damage::hurt_enemy(tick, score, id, DAMAGE, center);
        }
    }
    revenge::put_out_embers(tick);
}
