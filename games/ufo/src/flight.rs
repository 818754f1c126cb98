//! The ways in which enemies fly, and how far along its way each one is.

use std::f32::consts::TAU;

use tama_engine::game::*;

use crate::enemies::EnemyKind;
use crate::properties::{PATH, SPEED, WAVE};
use crate::wisps;

/// An enemy whose centre is so many pixels outside the field is out of sight.
pub(crate) const OUT_OF_SIGHT: f32 = 30.0;

/// An enemy flies in for so many seconds, from above and from so many pixels to the side.
const ENTRANCE_SECONDS: f32 = 1.1;
const ENTRANCE_SIDEWAYS: f32 = 120.0;

/// A boss comes straight down, and takes longer.
const DESCENT_SECONDS: f32 = 1.6;

const UFO_FIRST_CROSSING_SECONDS: f32 = 3.0;

/// In pixels to each side.
const CARRIER_SWAY: f32 = 60.0;
pub(crate) const BOSS_SWAY: f32 = 130.0;

/// A swaying enemy passes the middle at this many times its speed.
const SWAY_RATE: f32 = 1.5;

/// A swaying enemy stays so many pixels from the sides of the field.
const SWAY_MARGIN: f32 = 10.0;

/// It also bobs up and down by so many pixels, a radian for each so many pixels that it travels.
const BOB_HEIGHT: f32 = 7.0;
const BOB_PIXELS_PER_RADIAN: f32 = 31.0;

/// The parts that circle a boss do so on an ellipse of these proportions.
const ORBIT_PROPORTIONS: Vec2 = vec2(1.0, 0.62);
const ORBIT_STEPS_PER_PIXEL: f32 = 256.0;

/// Neither a diver nor a mote turns towards the ship from less than so many pixels above it, so
/// both can be dodged. It then turns until at least this share of its heading is downwards.
const LAST_TURN_HEIGHT: f32 = 100.0;
const LEAST_DESCENT: f32 = 0.7;

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    /// In the formation of this wave.
    March {
        wave: u32,
    },
    Path(Journey),
    Still,
    Circle,
    /// From side to side, by up to so many pixels each way.
    Sway {
        max_reach: f32,
    },
    Sink,
    /// Towards the ship.
    Chase {
        heading: Vec2,
    },
    /// Sideways, to stay above the ship. It has got to this `x`.
    Follow {
        x: f32,
    },
    Cross(Crossing),
    Attached(Attachment),
    /// An abductor steers itself.
    Abducting,
}

/// The UFO's passes across the field.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Crossing {
    /// 1 for right, or -1 for left.
    pub direction: f32,
    /// The tick at which the present or the next pass starts.
    pub starts_at: u32,
}

/// Where a part is on its boss.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attachment {
    pub boss: Id,
    pub offset: Vec2,
    /// How fast it circles the boss, in radians a second.
    pub orbit_rate: f32,
}

impl Attachment {
    /// From the boss's centre, so many seconds into the stage.
    pub(crate) fn offset_at(&self, seconds: f32) -> Vec2 {
        orbit(self.offset, self.orbit_rate * seconds)
    }
}

/// An offset from a boss, after it has circled that by an angle.
pub(crate) fn orbit(offset: Vec2, radians: f32) -> Vec2 {
    if radians == 0.0 {
        return offset;
    }
    // A whole radius stays whole, whatever the division leaves in the last digit.
    let on_circle =
        (offset / ORBIT_PROPORTIONS * ORBIT_STEPS_PER_PIXEL).round() / ORBIT_STEPS_PER_PIXEL;
    let direction = Vec2::from_angle(radians).rotate(on_circle.normalize_or_zero());
    direction * on_circle.length() * ORBIT_PROPORTIONS
}

impl Motion {
    pub(crate) fn of(kind: EnemyKind, piece: &Piece) -> Self {
        if kind == EnemyKind::Abductor {
            return Self::Abducting;
        }
        let path = piece.get(PATH);
        let path = if kind == EnemyKind::Wisp { wisps::course(path) } else { path };
        if !path.is_empty() {
            return Self::Path(Journey::new(piece.center(), &path, piece.get(SPEED)));
        }
        match kind {
            _ if kind.marches() => Self::March { wave: piece.get(WAVE) },
            _ if kind.is_boss() => Self::Sway { max_reach: BOSS_SWAY },
            EnemyKind::Dart => Self::Circle,
            EnemyKind::MineLayer => Self::Sway { max_reach: f32::MAX },
            EnemyKind::Carrier => Self::Sway { max_reach: CARRIER_SWAY },
            EnemyKind::Mine => Self::Sink,
            EnemyKind::Mote => Self::Chase { heading: Vec2::Y },
            EnemyKind::Ufo => Self::Cross(Crossing::default()),
            _ => Self::Still,
        }
    }

    pub(crate) fn is_march(&self) -> bool {
        matches!(self, Self::March { .. })
    }
}

/// What a diver is doing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Dive {
    /// It follows its motion until this tick.
    Waiting {
        until: u32,
    },
    Swooping {
        heading: Vec2,
    },
    Returning,
}

/// How an enemy comes onto the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entrance {
    InPlace,
    /// Unless its place is outside the field.
    FromAbove,
    AlwaysFromAbove,
    /// Slowly and straight down, unless its place is outside the field.
    Descent,
}

/// Where an enemy goes in this tick.
pub(crate) enum Step {
    /// It meets whatever is on the way there.
    FlyTo(Vec2),
    /// It touches nothing on the way there.
    TeleportTo(Vec2),
    Despawn,
}

#[derive(Clone, Component, Debug)]
pub(crate) struct Flight {
    pub motion: Motion,
    /// Where it was placed.
    pub home: Rect,
    /// Only a diver has one.
    pub dive: Option<Dive>,
    /// In pixels a second.
    pub speed: f32,
    /// In pixels, along its motion.
    pub travelled: f32,
    /// From its home to where it appears.
    start_offset: Vec2,
    /// How much of its entrance is left, from 1 to 0.
    entrance_left: f32,
    entrance_seconds: f32,
}

impl Flight {
    /// One that starts at its home.
    pub(crate) fn new(home: Rect, motion: Motion, speed: f32) -> Self {
        Self {
            motion,
            home,
            dive: None,
            speed,
            travelled: 0.0,
            start_offset: Vec2::ZERO,
            entrance_left: 0.0,
            entrance_seconds: ENTRANCE_SECONDS,
        }
    }

    /// Moves the start of an enemy that was placed at `center` out of sight, if it is to fly in.
    /// A crossing UFO always starts beside the field, and an abductor above it.
    pub(crate) fn begin(&mut self, entrance: Entrance, center: Vec2, state: &State) {
        let field = state.field();
        let side = if center.x <= field.center().x { -1.0 } else { 1.0 };
        let flies_in = match entrance {
            Entrance::InPlace => false,
            Entrance::FromAbove | Entrance::Descent => field.touches(self.home),
            Entrance::AlwaysFromAbove => true,
        };
        if let Motion::Cross(crossing) = &mut self.motion {
            crossing.direction = -side;
            crossing.starts_at = state.clock().after(UFO_FIRST_CROSSING_SECONDS);
            let start_x = field.center().x + side * (field.size().x / 2.0 + OUT_OF_SIGHT);
            self.start_offset = vec2(start_x - center.x, 0.0);
        } else if let Motion::Abducting = self.motion {
            self.start_offset = above_field(field, center.x + side * ENTRANCE_SIDEWAYS) - center;
        } else if flies_in {
            let above_field = field.min.y - OUT_OF_SIGHT;
            let rise = (above_field - self.home.max.y).min(0.0);
            self.start_offset = vec2(side * ENTRANCE_SIDEWAYS, rise);
            self.entrance_left = 1.0;
            if entrance == Entrance::Descent {
                self.start_offset.x = 0.0;
                self.entrance_seconds = DESCENT_SECONDS;
            }
        }
    }

    /// Takes up another motion, and glides from `center` to the start of that.
    pub(crate) fn start_again(&mut self, motion: Motion, center: Vec2) {
        self.motion = motion;
        self.travelled = 0.0;
        self.start_offset = center - self.home.center();
        self.entrance_left = 1.0;
        self.entrance_seconds = ENTRANCE_SECONDS;
    }

    /// Where it appears.
    pub(crate) fn start(&self) -> Vec2 {
        self.home.center() + self.start_offset
    }

    /// Lets a tick pass.
    pub(crate) fn advance(&mut self) {
        // A path that is flown only once is flown whole, so the entrance leads to its start.
        let is_one_way = matches!(&self.motion, Motion::Path(journey) if !journey.end().repeats());
        if !(is_one_way && self.is_entering()) {
            self.travelled += self.step_length();
        }
        self.entrance_left = (self.entrance_left - TICK_SECONDS / self.entrance_seconds).max(0.0);
    }

    /// How far it flies in a tick.
    pub(crate) fn step_length(&self) -> f32 {
        self.speed * TICK_SECONDS
    }

    pub(crate) fn is_entering(&self) -> bool {
        self.entrance_left > 0.0
    }

    /// How far it still is from its place. The sideways part shrinks faster, which makes a curve.
    pub(crate) fn entrance_offset(&self) -> Vec2 {
        let eased = self.entrance_left * self.entrance_left;
        self.start_offset * vec2(eased * eased, eased)
    }

    /// Where it will be after so many seconds, if it is following a path.
    pub(crate) fn on_route_after(&self, seconds: f32) -> Option<Vec2> {
        let Motion::Path(journey) = &self.motion else { return None };
        if self.is_entering() || self.is_on_dive() {
            return None;
        }
        Some(journey.at(self.travelled + self.speed * seconds))
    }

    fn is_on_dive(&self) -> bool {
        matches!(self.dive, Some(Dive::Swooping { .. } | Dive::Returning))
    }

    /// Whether its path has taken it out of sight for good. A diver first ends its swoop.
    pub(crate) fn has_left(&self, field: Rect, center: Vec2) -> bool {
        let Motion::Path(journey) = &self.motion else { return false };
        let in_sight = in_sight(field, self.home.size());
        journey.has_left(self.travelled, in_sight) && !in_sight.contains(center)
    }

    /// No enemy shoots while it flies in, and a diver shoots only while it swoops.
    pub(crate) fn may_shoot(&self) -> bool {
        !self.is_entering() && matches!(self.dive, None | Some(Dive::Swooping { .. }))
    }
}

/// Where a swaying enemy is. It goes as far as there is room, around a middle that lets it start
/// where it was placed.
pub(crate) fn sway_position(field: Rect, home: Rect, max_reach: f32, travelled: f32) -> Vec2 {
    let start = home.center();
    let room = (field.size().x - home.size().x) / 2.0 - SWAY_MARGIN;
    let reach = max_reach.min(room).max(1.0);
    let spare_room = room.max(reach) - reach;
    let middle = field.center().x + (start.x - field.center().x).clamp(-spare_room, spare_room);

    let start_phase = libm::asinf(((start.x - middle) / reach).clamp(-1.0, 1.0));
    let phase = start_phase + travelled / reach * SWAY_RATE;
    let sideways = reach * libm::sinf(phase) - reach * libm::sinf(start_phase);
    let bob = BOB_HEIGHT * libm::sinf(travelled / BOB_PIXELS_PER_RADIAN);
    start + vec2(sideways, bob)
}

/// How far a swaying enemy travels in one swing to and fro, at most.
pub(crate) fn sway_length(field: Rect, max_reach: f32) -> f32 {
    TAU * max_reach.min(field.size().x / 2.0) / SWAY_RATE
}

/// A heading after a tick of turning towards the ship, at so many radians a second.
pub(crate) fn turn_towards_ship(heading: Vec2, to_ship: Vec2, turn_rate: f32) -> Vec2 {
    let wanted = if to_ship.y > LAST_TURN_HEIGHT {
        to_ship
    } else {
        heading.with_y(heading.y.max(LEAST_DESCENT))
    };
    heading.rotate_towards(wanted, turn_rate * TICK_SECONDS)
}

/// Where the centre of an enemy of this size is while any of it can be seen.
pub(crate) fn in_sight(field: Rect, size: Vec2) -> Rect {
    Rect::centered(field.center(), field.size() + size)
}

pub(crate) fn is_below_field(field: Rect, center: Vec2) -> bool {
    center.y > field.max.y + OUT_OF_SIGHT
}

/// Where an enemy that has left by the bottom of the field comes in again.
pub(crate) fn above_field(field: Rect, x: f32) -> Vec2 {
    vec2(x.clamp(field.min.x, field.max.x), field.min.y - OUT_OF_SIGHT)
}
