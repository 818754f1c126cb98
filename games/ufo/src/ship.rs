//! A player's ship.

use tama_engine::game::*;
use tama_engine::input::{Binding, Key, PadInput};

use crate::event::Event;
use crate::layers::{ASTEROIDS, AURA, BEAMS, ENEMIES, FENCES, PELLETS, PICKUPS, SHIP};
use crate::load::Load;
use crate::properties::{HITBOX, Hitbox};
use crate::score::Score;
use crate::weapons::Trigger;

pub(crate) const FOCUS: Action = Action::new(
    6,
    "focus",
    &[
        Binding::Key(Key::LEFT_SHIFT),
        Binding::Key(Key::RIGHT_SHIFT),
        Binding::Pad(PadInput::West),
        Binding::Pad(PadInput::LeftShoulder),
    ],
);

/// The size of its picture. What can be hit is the ellipse inside, or only its core.
pub(crate) const SIZE: Vec2 = vec2(30.0, 26.0);
const CORE_SIZE: Vec2 = Vec2::splat(8.0);

/// A pellet that comes within so many pixels of it is a near miss.
const AURA_WIDTH: f32 = 12.0;

/// In pixels a second, whatever steers it.
pub(crate) const SPEED: f32 = 260.0;
const FOCUS_SPEED: f32 = 120.0;
const POD_SPEED: f32 = 30.0;

/// A step of no more than so many pixels is rounding error, and the ship stands still.
const SMALLEST_STEP: f32 = 1e-3;

/// It keeps to this share of the field, from the bottom, and so many pixels from the edges.
const AIRSPACE_SHARE: f32 = 0.5;
const EDGE_MARGIN: f32 = 2.0;

/// In pixels: above the bottom of the field, and between two ships.
const STARTING_HEIGHT: f32 = 30.0;
const STARTING_GAP: f32 = 96.0;

const WRECKED_SECONDS: f32 = 1.1;
const SAFE_AFTER_WRECK_SECONDS: f32 = 2.5;
const SAFE_AFTER_SHIELD_SECONDS: f32 = 1.0;

/// A pod is thrown to the top of the airspace, and covers this share of the rest of the way in a
/// second.
const POD_THROW_RATE: f32 = 3.0;

#[derive(Clone, Debug)]
pub(crate) struct Ship {
    pub id: Id,
    pub aura: Id,
    /// From 0.
    pub player: usize,
    /// Where it starts this tick.
    pub center: Vec2,
    /// Of what can be hit.
    pub size: Vec2,
    /// Where the mouse leads it, from the corner of the field.
    pub pointer: Option<Vec2>,
    pub is_focused: bool,
    /// The tick at which its latest wreck is over.
    pub wrecked_until: u32,
    /// The tick from which it can be hit again.
    pub safe_until: u32,
    /// Whether its pilot waits in a pod, which has the ship's place.
    pub is_pod: bool,
    pub load: Load,
    pub trigger: Trigger,
}

/// Where one of so many players starts.
pub(crate) fn starting_place(field: Rect, player: usize, players: usize) -> Vec2 {
    let offset = (player as f32 - (players - 1) as f32 / 2.0) * STARTING_GAP;
    let airspace = airspace(field);
    let x = (field.center().x + offset).max(airspace.min.x).min(airspace.max.x);
    vec2(x, field.max.y - STARTING_HEIGHT)
}

impl Ship {
    pub(crate) fn spawn(tick: &mut Tick<Event>, player: usize, load: Load) -> Self {
        let center = starting_place(tick.field(), player, tick.players());
        let size = match tick.level().get(HITBOX) {
            Hitbox::Ellipse => SIZE,
            Hitbox::Core => CORE_SIZE,
        };
        let hull = Body::new(Shape::ellipse(center, size));
        let aura = Body::new(Shape::ellipse(center, SIZE + 2.0 * AURA_WIDTH));
        Self {
            id: tick
                .spawn(hull.on(SHIP).hitting(PELLETS | ENEMIES | BEAMS | ASTEROIDS | FENCES))
                .id(),
            aura: tick.spawn(aura.on(AURA).hitting(PELLETS | PICKUPS)).id(),
            player,
            center,
            size,
            pointer: None,
            is_focused: false,
            wrecked_until: 0,
            safe_until: 0,
            is_pod: false,
            load,
            trigger: Trigger::default(),
        }
    }

    pub(crate) fn is_flying(&self, clock: Clock) -> bool {
        !self.is_pod && !self.is_wrecked(clock)
    }

    pub(crate) fn is_wrecked(&self, clock: Clock) -> bool {
        clock.ticks() < self.wrecked_until
    }

    pub(crate) fn is_vulnerable(&self, clock: Clock) -> bool {
        !self.is_pod && clock.ticks() >= self.safe_until
    }

    /// Nothing hurts it for at least so many seconds.
    pub(crate) fn protect(&mut self, clock: Clock, seconds: f32) {
        self.safe_until = self.safe_until.max(clock.after(seconds));
    }

    /// The protection outlasts its cause, so a player who takes over is not hit at once.
    pub(crate) fn protect_unless_mortal(&mut self, state: &State) {
        if !state.presence().is_mortal() {
            self.protect(state.clock(), SAFE_AFTER_SHIELD_SECONDS);
        }
    }

    /// Follows the mouse if the player uses it, and otherwise the keys or the stick.
    pub(crate) fn steer(&mut self, tick: &mut Tick<Event>, input: Input) {
        let Some(center) = tick.center(self.id) else { return };
        let field = tick.field();
        let airspace = airspace(field);
        self.center = center;
        self.is_focused = input.held(FOCUS);
        self.pointer = input.pointer().map(|pointer| pointer - field.min);

        let step = match (self.is_wrecked(tick.clock()), self.is_pod) {
            (false, _) => self.step(input, airspace),
            (true, true) => Vec2::Y * (airspace.min.y - center.y) * POD_THROW_RATE * TICK_SECONDS,
            (true, false) => Vec2::ZERO,
        };
        let is_moving = step.length() > SMALLEST_STEP;
        let velocity = if is_moving { step / TICK_SECONDS } else { Vec2::ZERO };
        let velocity = velocity + tick.field_velocity();
        tick.steer(self.id, velocity);
        tick.steer(self.aura, velocity);
    }

    fn step(&self, input: Input, airspace: Rect) -> Vec2 {
        let speed = match self {
            Self { is_pod: true, .. } => POD_SPEED,
            Self { is_focused: true, .. } => FOCUS_SPEED,
            _ => SPEED,
        };
        let within_airspace = |goal: Vec2| goal.clamp(airspace.min, airspace.max) - self.center;
        if let Some(pointer) = input.pointer() {
            return within_airspace(pointer).clamp_length_max(speed * TICK_SECONDS);
        }
        let across = input.axis(Action::LEFT, Action::RIGHT);
        let down = input.axis(Action::UP, Action::DOWN);
        let stick = vec2(across, down).clamp_length_max(1.0);
        within_airspace(self.center + stick * speed * TICK_SECONDS)
    }

    /// A hit costs the shield if there is one, and otherwise the ship. Alone, that is a life. With
    /// a partner, the pilot waits for rescue.
    pub(crate) fn take_hit(&mut self, tick: &mut Tick<Event>, score: &mut Score) {
        let clock = tick.clock();
        let Vec2 { x, y } = self.center;
        if self.load.has_shield {
            self.load.has_shield = false;
            self.protect(clock, SAFE_AFTER_SHIELD_SECONDS);
            tick.emit(Event::ShieldLost { x, y });
            return;
        }
        self.wrecked_until = clock.after(WRECKED_SECONDS);
        self.protect(clock, WRECKED_SECONDS + SAFE_AFTER_WRECK_SECONDS);
        self.load.pay_for_wreck();
        score.count_lost_ship();
        if tick.players() > 1 {
            self.is_pod = true;
        } else {
            tick.lose_life();
        }
        tick.emit(Event::PlayerHit { x, y });
    }

    /// Gives the pilot of a pod a ship again.
    pub(crate) fn leave_pod(&mut self, clock: Clock) {
        self.is_pod = false;
        self.protect(clock, SAFE_AFTER_WRECK_SECONDS);
    }
}

/// Where the ship's centre can be.
pub(crate) fn airspace(field: Rect) -> Rect {
    let top = field.max.y - field.size().y * AIRSPACE_SHARE;
    let lower_part = Rect { min: field.min.with_y(top), max: field.max };
    lower_part.grown(-SIZE.x / 2.0 - EDGE_MARGIN)
}
