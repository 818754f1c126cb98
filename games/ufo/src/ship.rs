//! The player's ship.

use tama_engine::game::*;

use crate::event::Event;
use crate::layers::{AURA, BEAMS, ENEMIES, PELLETS, PICKUPS, SHIP};
use crate::score::Score;
use crate::weapons::Loadout;

/// The size of its picture. What can be hit is the ellipse inside.
pub(crate) const SIZE: Vec2 = vec2(30.0, 26.0);

/// A pellet that comes within so many pixels of it is a near miss.
const AURA_WIDTH: f32 = 12.0;

/// In pixels a second. Without a limit, a flick of the mouse would drag it through every shot.
pub(crate) const SPEED: f32 = 260.0;
const MOUSE_SPEED: f32 = 900.0;

/// A step of no more than so many pixels is rounding error, and the ship stands still.
const SMALLEST_STEP: f32 = 1e-3;

/// It keeps to this share of the field, from the bottom, and so many pixels from the edges.
const AIRSPACE_SHARE: f32 = 0.5;
const EDGE_MARGIN: f32 = 2.0;

/// In pixels above the bottom of the field.
const STARTING_HEIGHT: f32 = 30.0;

const WRECKED_SECONDS: f32 = 1.1;
const SAFE_AFTER_WRECK_SECONDS: f32 = 2.5;
const SAFE_AFTER_SHIELD_SECONDS: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Ship {
    pub id: Id,
    aura: Id,
    /// Where it starts this tick.
    pub center: Vec2,
    /// The tick from which it flies again.
    wrecked_until: u32,
    /// The tick from which it can be hit again.
    pub safe_until: u32,
    pub has_shield: bool,
    pub bombs: u32,
    pub loadout: Loadout,
}

pub(crate) fn starting_place(field: Rect) -> Vec2 {
    vec2(field.center().x, field.max.y - STARTING_HEIGHT)
}

impl Ship {
    pub(crate) fn spawn(tick: &mut Tick<Event>) -> Self {
        let center = starting_place(tick.field());
        let hull = Body::new(Shape::ellipse(center, SIZE));
        let aura = Body::new(Shape::ellipse(center, SIZE + 2.0 * AURA_WIDTH));
        Self {
            id: tick.spawn(hull.on(SHIP).hitting(PELLETS | ENEMIES | BEAMS)).id(),
            aura: tick.spawn(aura.on(AURA).hitting(PELLETS | PICKUPS)).id(),
            center,
            wrecked_until: 0,
            safe_until: 0,
            has_shield: tick.difficulty() == Difficulty::Easy,
            bombs: tick.difficulty().pick(2, 1, 1),
            loadout: Loadout::STARTING,
        }
    }

    pub(crate) fn is_flying(&self, clock: Clock) -> bool {
        clock.ticks() >= self.wrecked_until
    }

    pub(crate) fn is_vulnerable(&self, clock: Clock) -> bool {
        clock.ticks() >= self.safe_until
    }

    /// The protection outlasts its cause, so a player who takes over is not hit at once.
    pub(crate) fn protect_unless_mortal(&mut self, state: &State) {
        if !state.presence().is_mortal() {
            self.safe_until = self.safe_until.max(state.clock().after(SAFE_AFTER_SHIELD_SECONDS));
        }
    }

    /// Follows the mouse if the player uses it, and otherwise the keys or the stick.
    pub(crate) fn steer(&mut self, tick: &mut Tick<Event>, input: Input) {
        let Some(center) = tick.center(self.id) else { return };
        self.center = center;

        let across = input.axis(Action::LEFT, Action::RIGHT);
        let down = input.axis(Action::UP, Action::DOWN);
        let stick = vec2(across, down).clamp_length_max(1.0);
        let wanted = input.pointer().unwrap_or(center + stick * SPEED * TICK_SECONDS);
        let airspace = airspace(tick.field());
        let goal = wanted.clamp(airspace.min, airspace.max);
        let step = (goal - center).clamp_length_max(MOUSE_SPEED * TICK_SECONDS);

        let is_moving = self.is_flying(tick.clock()) && step.length() > SMALLEST_STEP;
        let velocity = if is_moving { step / TICK_SECONDS } else { Vec2::ZERO };
        let velocity = velocity + tick.field_velocity();
        tick.steer(self.id, velocity);
        tick.steer(self.aura, velocity);
    }

    /// A hit costs the shield if there is one, and otherwise a life.
    pub(crate) fn take_hit(&mut self, tick: &mut Tick<Event>, score: &mut Score) {
        let clock = tick.clock();
        let Vec2 { x, y } = self.center;
        if self.has_shield {
            self.has_shield = false;
            self.safe_until = clock.after(SAFE_AFTER_SHIELD_SECONDS);
            tick.emit(Event::ShieldLost { x, y });
            return;
        }
        self.wrecked_until = clock.after(WRECKED_SECONDS);
        self.safe_until = clock.after(WRECKED_SECONDS + SAFE_AFTER_WRECK_SECONDS);
        // The next ship always has a bomb.
        self.bombs = self.bombs.max(1);
        self.loadout.downgrade();
        score.count_lost_ship();
        tick.lose_life();
        tick.emit(Event::PlayerHit { x, y });
    }
}

/// Where the ship's centre can be.
pub(crate) fn airspace(field: Rect) -> Rect {
    let top = field.max.y - field.size().y * AIRSPACE_SHARE;
    let lower_part = Rect { min: field.min.with_y(top), max: field.max };
    lower_part.grown(-SIZE.x / 2.0 - EDGE_MARGIN)
}
