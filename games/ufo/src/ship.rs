//! The player's ship.

use tama_engine::input::{Binding, Key, MouseButton, PadInput};
use tama_engine::prelude::*;

use crate::layers::{AURA, BEAMS, ENEMIES, PELLETS, PICKUPS, SHIP};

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

/// That of its picture. What can be hit is the ellipse inside.
pub(crate) const SIZE: Vec2 = vec2(30.0, 26.0);

/// A shot this near to it is a near miss.
const NEAR: f32 = 12.0;

/// In pixels a second. The mouse has a limit too, or a flick would drag the ship through every shot.
pub(crate) const SPEED: f32 = 260.0;
const MOUSE_SPEED: f32 = 900.0;

/// It keeps to this share of the field, from the bottom.
const AIRSPACE: f32 = 0.5;

const WRECKED_SECONDS: f32 = 1.1;
const SAFE_SECONDS: f32 = 2.5;
const SAFE_AFTER_SHIELD_SECONDS: f32 = 1.0;

pub(crate) const MAX_BOMBS: u32 = 4;

#[derive(Debug)]
pub(crate) struct Ship {
    pub entity: Entity,
    aura: Entity,
    /// Where it starts this tick.
    pub at: Vec2,
    /// The ticks until which it is wrecked, and safe.
    wrecked_until: u32,
    pub safe_until: u32,
    pub has_shield: bool,
    pub bombs: u32,
}

impl Ship {
    pub(crate) fn is_flying(&self, clock: Clock) -> bool {
        clock.ticks() >= self.wrecked_until
    }

    pub(crate) fn is_exposed(&self, clock: Clock) -> bool {
        clock.ticks() >= self.safe_until
    }

    pub(crate) fn lose_shield(&mut self, clock: Clock) {
        (self.has_shield, self.safe_until) = (false, clock.after(SAFE_AFTER_SHIELD_SECONDS));
    }

    pub(crate) fn wreck(&mut self, clock: Clock) {
        (self.wrecked_until, self.safe_until) =
            (clock.after(WRECKED_SECONDS), clock.after(WRECKED_SECONDS + SAFE_SECONDS));
        self.bombs = self.bombs.max(1);
    }
}

/// Where its centre can be.
pub(crate) fn airspace(field: Rect) -> Rect {
    Rect { min: field.min.with_y(field.max.y - field.size().y * AIRSPACE), ..field }
        .grown(-SIZE.x / 2.0 - 2.0)
}

pub(crate) fn start(level: &Level, world: &mut World) {
    let at = vec2(level.field().center().x, level.field().max.y - 30.0);
    let body = Body::new(Shape::ellipse(at, SIZE)).on(SHIP).hitting(PELLETS | ENEMIES | BEAMS);
    let entity = world.create_entity().with(body).build();
    let aura = world
        .create_entity()
        .with(Body::new(Shape::ellipse(at, SIZE + 2.0 * NEAR)).on(AURA).hitting(PELLETS | PICKUPS))
        .build();
    let (has_shield, bombs) = world.fetch::<Difficulty>().pick((true, 2), (false, 1), (false, 1));
    world.keep(Ship { entity, aura, at, wrecked_until: 0, safe_until: 0, has_shield, bombs });
}

pub(crate) struct Steer;

impl<'a> System<'a> for Steer {
    type SystemData = (
        WriteExpect<'a, Ship>,
        WriteStorage<'a, Body>,
        ReadExpect<'a, Input>,
        ReadExpect<'a, Field>,
        ReadExpect<'a, Clock>,
    );

    fn run(&mut self, (mut ship, mut bodies, input, field, clock): Self::SystemData) {
        let Some(at) = bodies.get(ship.entity).map(Body::center) else { return };
        let room = airspace(**field);
        let stick =
            vec2(input.axis(Action::LEFT, Action::RIGHT), input.axis(Action::UP, Action::DOWN))
                .clamp_length_max(1.0);
        let goal =
            input.pointer().unwrap_or(at + stick * SPEED * TICK_SECONDS).clamp(room.min, room.max);
        let step = (goal - at).clamp_length_max(MOUSE_SPEED * TICK_SECONDS);
        let velocity = if ship.is_flying(*clock) && step.length() > 1e-3 {
            step / TICK_SECONDS
        } else {
            Vec2::ZERO
        };
        ship.at = at;
        for part in [ship.entity, ship.aura] {
            bodies.get_mut(part).into_iter().for_each(|body| body.velocity = velocity);
        }
    }
}
