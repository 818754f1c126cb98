//! With time to spare, the bot goes for good drops and stays clear of bad ones.

use std::ops::Range;

use tama_engine::game::*;

use super::view::View;
use crate::bonuses::Bonus;
use crate::drops::{self, Drop};
use crate::shots::Shot;

/// It heeds what is so far in front of where balls land, up to so many.
const NEAR_DISTANCES: Range<f32> = -29.0..32.0;
const MAX_HEEDED: usize = 12;

// In pixels, from where the paddle would just touch a drop.
/// It counts on a good drop only if that is so far within reach.
const CATCH_MARGIN: f32 = 6.0;
/// It fears a bad drop even if that is so far out of reach.
const DANGER_MARGIN: f32 = 2.0;
/// It dodges to so far out of reach.
const DODGE_MARGIN: f32 = 4.0;

/// The weight of a bad drop that the paddle only passes on its way.
const PASSING_WEIGHT: f32 = 0.8;
/// Going this many pixels from where it needs to be costs one point of appeal.
const PIXELS_PER_APPEAL: f32 = 2000.0;

/// That of a boss's shot, when it means to bat that back and when it does not.
const PARRY_APPEAL: f32 = 1.0;
const SCORCH_APPEAL: f32 = -3.0;

/// How much it wants a bonus. It avoids those below zero.
pub(super) fn appeal(bonus: Bonus) -> f32 {
    match bonus {
        Bonus::Freeze => -12.0,
        // A risk, or a waste of time.
        Bonus::Random | Bonus::Slow | Bonus::Sticky => -0.1,
        _ if bonus.is_bad() => -2.0,
        _ if bonus.is_gold() => 0.5,
        _ => 3.0,
    }
}

#[derive(Clone, Copy, Default)]
struct NearDrop {
    x: f32,
    appeal: f32,
}

/// The drops and shots that are about to pass the paddle.
pub(super) struct NearDrops {
    /// Only the first `count` are in use.
    slots: [NearDrop; MAX_HEEDED],
    count: usize,
    paddle_x: f32,
    /// The paddle touches a drop whose centre is this near to its own.
    reach: f32,
    /// Where the paddle's centre can be.
    room: Rect,
}

impl NearDrops {
    pub(super) fn find(state: &State, view: &View, means_to_parry: bool) -> Self {
        let mut near = Self {
            slots: [NearDrop::default(); MAX_HEEDED],
            count: 0,
            paddle_x: view.paddle_center.x,
            reach: view.half_width + drops::SIZE.x / 2.0,
            room: state.field().grown(-view.half_width),
        };
        let drops = state.query::<(&Drop, &Body)>().map(|(drop, body)| (appeal(drop.bonus), body));
        let shot_appeal = if means_to_parry { PARRY_APPEAL } else { SCORCH_APPEAL };
        let shots = state.query::<(&Shot, &Body)>().map(|(_, body)| (shot_appeal, body));
        for (appeal, body) in drops.chain(shots) {
            let at = body.center();
            if NEAR_DISTANCES.contains(&view.distance_ahead(at)) && near.count < MAX_HEEDED {
                near.slots[near.count] = NearDrop { x: at.x, appeal };
                near.count += 1;
            }
        }
        near
    }

    fn drops(&self) -> &[NearDrop] {
        &self.slots[..self.count]
    }

    /// The best `x` for the paddle, of those from which it can get to `home` in so many seconds at
    /// this speed.
    pub(super) fn best_place(&self, home: f32, seconds: f32, speed: f32) -> f32 {
        let mut best_x = home;
        let mut best_score = f32::MIN;
        for x in self.candidates() {
            let x = x.min(self.room.max.x).max(self.room.min.x);
            if (x - home).abs() / speed >= seconds {
                continue;
            }
            let score = self.gain_at(x) - (x - home).abs() / PIXELS_PER_APPEAL;
            if score >= best_score {
                best_x = x;
                best_score = score;
            }
        }
        if self.gain_at(home) >= best_score { home } else { best_x }
    }

    /// Under each drop, just clear of it to either side, and where the paddle is.
    fn candidates(&self) -> impl Iterator<Item = f32> {
        let around = |drop: &NearDrop| {
            [drop.x, drop.x - self.reach - DODGE_MARGIN, drop.x + self.reach + DODGE_MARGIN]
        };
        self.drops().iter().flat_map(around).chain([self.paddle_x])
    }

    /// The appeal of all that the paddle would catch by going to `x`.
    fn gain_at(&self, x: f32) -> f32 {
        // The paddle also catches whatever bad thing lies on its way.
        let swept_from = x.min(self.paddle_x) - self.reach - DANGER_MARGIN;
        let swept_to = x.max(self.paddle_x) + self.reach + DANGER_MARGIN;
        let mut gain = 0.0;
        for drop in self.drops() {
            let distance = (drop.x - x).abs();
            if drop.appeal >= 0.0 {
                if distance < self.reach - CATCH_MARGIN {
                    gain += drop.appeal;
                }
            } else if swept_from < drop.x && drop.x < swept_to {
                let is_at_goal = distance < self.reach + DANGER_MARGIN;
                gain += if is_at_goal { drop.appeal } else { drop.appeal * PASSING_WEIGHT };
            }
        }
        gain
    }
}
