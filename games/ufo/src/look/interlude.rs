//! The flight from one stage to the next: the ships line up, and the stars stretch.

use std::f32::consts::PI;
use std::ops::Range;

use tama_engine::game::*;

use crate::easing::smoothstep;
use crate::ship;

/// When each part happens, in shares of the interlude.
const LINE_UP: Range<f32> = 0.0..0.55;
const LEAVE_FIELD: Range<f32> = 0.15..0.45;
const CRUISE: Range<f32> = 0.1..0.45;
const WARP: Range<f32> = 0.64..0.8;
const SURGE: Range<f32> = 0.64..1.0;

/// The share of the full thrust that the ships have before the warp.
const CRUISE_THRUST: f32 = 0.2;

/// A ship surges so many pixels ahead, and falls back to its place.
const SURGE_DISTANCE: f32 = 56.0;

const STREAKS: u32 = 70;

/// Those of the nearest streak at full thrust, in heights of the field, and in those a second.
const STREAK_LENGTH: f32 = 0.5;
const STREAK_SPEED: f32 = 2.6;

/// The count climbs by an octave.
const COUNT_SEMITONES: f32 = 12.0;

tama_engine::sounds! {
    pub(super) struct InterludeSounds in "sounds" { tally, life, warp }
}

impl InterludeSounds {
    pub(super) fn react(&self, beat: InterludeBeat, effects: &mut Effects) {
        match beat {
            InterludeBeat::Count(share) => {
                effects.play(self.tally.cue().pitch((COUNT_SEMITONES * (share - 0.5)).round()));
            }
            InterludeBeat::NewBest => effects.play(&self.life),
            InterludeBeat::Departure => effects.play(&self.warp),
            _ => {}
        }
    }
}

/// It is slow at both ends.
fn eased(part: Range<f32>, interlude: f32) -> f32 {
    smoothstep((interlude - part.start) / (part.end - part.start))
}

/// That of whatever the stage has left on the field.
pub(super) fn opacity_of_field(frame: &Frame) -> f32 {
    1.0 - eased(LEAVE_FIELD, frame.interlude())
}

/// How much is left of the way that a ship leaned as the stage was won.
pub(super) fn share_of_lean_left(frame: &Frame) -> f32 {
    1.0 - eased(LINE_UP, frame.interlude())
}

/// From 0 to 1.
pub(super) fn thrust(frame: &Frame) -> f32 {
    let interlude = frame.interlude();
    CRUISE_THRUST * eased(CRUISE, interlude) + (1.0 - CRUISE_THRUST) * eased(WARP, interlude)
}

/// Where a ship is that won the stage at `center`. It ends where the next stage starts it.
pub(super) fn place_of_ship(player: usize, center: Vec2, frame: &Frame) -> Vec2 {
    let start = ship::starting_place(frame.field(), player, frame.players());
    let surge = SURGE_DISTANCE * libm::sinf(PI * eased(SURGE, frame.interlude()));
    center.lerp(start, eased(LINE_UP, frame.interlude())) - Vec2::Y * surge
}

pub(super) fn draw_streaks(frame: &Frame, canvas: &mut Canvas) {
    let field = frame.field();
    let height = field.size().y;
    let thrust = thrust(frame);
    // The same seed in every frame gives the same stars, with nothing to keep.
    let mut rng = Rng::new(11);
    for _ in 0..STREAKS {
        let nearness = rng.range(0.25..1.0);
        let x = rng.range(field.min.x..field.max.x);
        let travelled = rng.range(0.0..2.0) + STREAK_SPEED * nearness * frame.seconds();
        // It goes on below the field until all of it is out of sight.
        let head = field.min.y + height * (travelled % (1.0 + STREAK_LENGTH));
        let length = height * STREAK_LENGTH * nearness * thrust;
        let color = palette::CYAN.mix(Color::WHITE, rng.range(0.2..1.0));
        let streak = Sprite::line(vec2(x, head - length), vec2(x, head), 0.4 + nearness);
        canvas.draw(streak.tint(color).additive().faded(nearness * thrust.sqrt() * 0.7));
    }
}
