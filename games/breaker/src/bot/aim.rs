//! Where on the paddle the bot takes a ball, to send it at the most useful blocks.

use tama_engine::game::*;

use super::ability::Ability;
use super::drops::appeal;
use super::view::{CLEARANCE, LOOKAHEAD_BOUNCES, SAVED_TICKS, View, WORK_PER_TICK};
use crate::ball::RADIUS;
use crate::block::{Block, BlockType};
use crate::bonuses::Bonus;
use crate::budget::Budget;
use crate::paddle;
use crate::shots::Shot;

/// How many places on the paddle it considers.
const PLACES: u32 = 13;

/// While a shot may shrink the paddle, it takes no ball further out than this.
const CAREFUL_PLACE: f32 = 0.55;

// The value of hitting a block.
const PLAIN_VALUE: f32 = 1.0;
const EXPLOSIVE_VALUE: f32 = 3.0;
const HULL_VALUE: f32 = 2.5;
const WEAK_POINT_VALUE: f32 = 5.0;
/// That of sending the ball a whole field's width away from an opponent.
const PASSING_VALUE: f32 = 2.0;
/// This is divided by the hits that the block has left.
const HEALING_VALUE: f32 = 2.2;
/// The appeal of a block's bonus adds to its value with this weight.
const BONUS_WEIGHT: f32 = 0.15;
/// No bonus counts as worse than this.
const WORST_APPEAL: f32 = -3.0;

/// A hit counts as `value * DISTANCE_SCALE / (distance + DISTANCE_OFFSET)`, with both in pixels.
const DISTANCE_SCALE: f32 = 600.0;
const DISTANCE_OFFSET: f32 = 400.0;

/// Up to so much is added to each shot's value at random, so that it does not repeat a useless one.
const VALUE_NOISE: f32 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct Aim {
    ability: Ability,
    budget: Budget,
}

impl Aim {
    pub(super) fn new(ability: Ability) -> Self {
        Self { ability, budget: Budget::FULL }
    }

    pub(super) fn refill_budget(&mut self) {
        self.budget.refill(WORK_PER_TICK, SAVED_TICKS);
    }

    /// From -1 to 1 along the paddle, for a ball that lands at `x`.
    pub(super) fn choose_place(
        &mut self,
        state: &State,
        view: &View,
        x: f32,
        rng: &mut Rng,
    ) -> f32 {
        let from = vec2(x, view.landing_y);
        let room = state.field().grown(-view.half_width);
        // The places are evenly spaced, and all shifted by a random part of one space.
        let shift = rng.range(0.0..1.0);
        let mut widest_place = self.ability.widest_place;
        if state.count::<Shot>() > 0 {
            widest_place = widest_place.min(CAREFUL_PLACE);
        }

        let mut best_place = 0.0;
        let mut best_value = f32::MIN;
        for step in 0..PLACES {
            let share = (step as f32 + shift) / PLACES as f32;
            let place = (share * 2.0 - 1.0) * widest_place;
            let paddle_x = x - place * view.half_width;
            let value = if (room.min.x..=room.max.x).contains(&paddle_x) {
                let shot =
                    self.shot_value(state, view, from, paddle::heading_from(place, view.end));
                shot + rng.range(0.0..VALUE_NOISE)
            } else {
                f32::MIN
            };
            if value >= best_value {
                best_place = place;
                best_value = value;
            }
        }
        best_place
    }

    /// How much good a shot does: the more and the sooner, the better.
    fn shot_value(&mut self, state: &State, view: &View, mut at: Vec2, mut heading: Vec2) -> f32 {
        let length = state.field().size().length();
        let mut travelled = 0.0;
        let mut total = 0.0;
        for _ in 0..LOOKAHEAD_BOUNCES {
            let shape = Shape::circle(at, RADIUS - CLEARANCE);
            let Some(first) = self.budget.sweep(state, &shape, heading * length) else {
                return total + passing_value(state.field(), view, at, heading);
            };
            travelled += length * first.hit.t;
            at += heading * length * first.hit.t + first.hit.normal * CLEARANCE;
            heading = heading.reflect(first.hit.normal);
            if let Some(block) = state.get::<Block>(first.entity) {
                total += hit_value(block, view) * DISTANCE_SCALE / (travelled + DISTANCE_OFFSET);
            }
        }
        total
    }
}

/// That of a ball that flies freely from here on.
fn passing_value(field: Rect, view: &View, at: Vec2, heading: Vec2) -> f32 {
    let retreat = -view.end.approach_speed(heading);
    let Some(opponent_x) = view.opponent_x.filter(|_| retreat > 0.0) else { return 0.0 };
    let distance = field.size().y - view.end.height_of(field, at);
    let x = at.x + heading.x * distance / retreat;
    PASSING_VALUE * ((x - opponent_x).abs() / field.size().x).min(1.0)
}

fn hit_value(block: &Block, view: &View) -> f32 {
    // It does not aim at what a person could not see.
    if block.is_invisible() {
        return 0.0;
    }
    match block.block_type {
        BlockType::Explosive => EXPLOSIVE_VALUE,
        BlockType::Healing => HEALING_VALUE / block.hits as f32,
        BlockType::Plain | BlockType::Hidden | BlockType::Growing => {
            PLAIN_VALUE + BONUS_WEIGHT * appeal(block.bonus).max(WORST_APPEAL)
        }
        BlockType::Stone | BlockType::Prism if view.bonuses.has(Bonus::Energy) => PLAIN_VALUE,
        BlockType::Hull => HULL_VALUE,
        BlockType::WeakPoint => WEAK_POINT_VALUE,
        _ => 0.0,
    }
}
