//! Which enemy the bot shoots at, and from where.

use tama_engine::collision::sweep;
use tama_engine::game::*;

use super::aim::{FIRING_DISTANCE, Intercept};
use super::wisps::Chance;
use crate::abductor;
use crate::asteroids::Asteroid;
use crate::bosses::Boss;
use crate::enemies::{Enemy, EnemyKind};
use crate::flight::Flight;
use crate::layers::BLOCKS;
use crate::ship;

const SHORTLIST_LENGTH: usize = 4;

/// An enemy's cost is the pixels that the ship must go sideways, plus these.
const COST_PER_SIDEWAYS_SPEED: f32 = 0.4;
const SHIELD_COST: f32 = 120.0;
const PARTNERS_TARGET_COST: f32 = 110.0;

/// These are taken off the cost. That of a marcher grows with the square of its depth in the
/// field, and is this many times the depth when it reaches the ship's airspace.
const MARCHER_PRIORITY_PER_PIXEL: f32 = 1.1;
const PYLON_PRIORITY_PER_PIXEL: f32 = 4.0;
const WEAK_POINT_PRIORITY: f32 = 230.0;
const HIGH_PRIORITY: f32 = 170.0;
const LOW_PRIORITY: f32 = 60.0;
const CURRENT_TARGET_BONUS: f32 = 40.0;

/// It fires when a shot would pass within so many pixels of an enemy's side.
const FIRING_TOLERANCE: f32 = 16.0;

/// It usually stays so many pixels above the bottom of its airspace.
const USUAL_HEIGHT: f32 = 24.0;

/// A lane must be so many pixels wide. If a block is in the way, it tries so far to each side.
const LANE_WIDTH: f32 = 6.0;
const SIDESTEP: f32 = 13.0;

#[derive(Clone, Copy)]
struct Candidate {
    enemy: Id,
    /// Where a shot would meet it.
    place: Vec2,
    cost: f32,
}

/// A clear line of fire, straight up.
pub(super) struct Lane {
    pub enemy: Id,
    pub from: Vec2,
}

/// The enemies that are most worth shooting at.
pub(super) struct Shortlist {
    /// The cheapest first.
    candidates: [Option<Candidate>; SHORTLIST_LENGTH],
    /// Whether a shot from where the ship is would hit any enemy, on the list or not.
    pub is_lined_up: bool,
}

impl Shortlist {
    pub(super) fn new(
        state: &State,
        ship: Vec2,
        partner: Option<Vec2>,
        current_target: Option<Id>,
        follows_paths: bool,
    ) -> Self {
        let field = state.field();
        let mut shortlist = Self { candidates: [None; SHORTLIST_LENGTH], is_lined_up: false };
        for (id, enemy, flight, body) in state.query::<(Id, &Enemy, &Flight, &Body)>() {
            // In a pair, the bet may be the partner's to take.
            let is_spared = partner.is_some() && abductor::is_offering(state, id, enemy);
            if enemy.is_immune || is_spared {
                continue;
            }
            if enemy.kind == EnemyKind::Wisp && follows_paths && !flight.is_entering() {
                if let Some(Chance { place, cost, is_lined_up }) =
                    Chance::of(state, ship, flight, body)
                {
                    shortlist.is_lined_up |= is_lined_up;
                    shortlist.insert(Candidate { enemy: id, place, cost: cost - HIGH_PRIORITY });
                }
                continue;
            }
            let Intercept { place, seconds } = if follows_paths {
                Intercept::along_path(ship.y, flight, body, state.field_velocity())
            } else {
                Intercept::straight(ship.y, body, state.field_velocity())
            };
            let size = body.shape.size();
            if seconds < 0.0 || !field.grown(size.min_element() / 2.0).contains(place) {
                continue;
            }

            let sideways = (place.x - ship.x).abs();
            let mut cost = sideways + COST_PER_SIDEWAYS_SPEED * body.velocity.x.abs();
            if enemy.shield_seconds_left(state.clock()) > seconds {
                cost += SHIELD_COST;
            } else if sideways < size.x / 2.0 + FIRING_TOLERANCE {
                shortlist.is_lined_up = true;
            }
            if partner.is_some_and(|partner| (place.x - partner.x).abs() < sideways) {
                cost += PARTNERS_TARGET_COST;
            }
            cost -= priority(enemy, flight, place, field);
            if current_target == Some(id) {
                cost -= CURRENT_TARGET_BONUS;
            }
            shortlist.insert(Candidate { enemy: id, place, cost });
        }
        shortlist
    }

    fn insert(&mut self, candidate: Candidate) {
        let beats = |slot: &Option<Candidate>| slot.is_none_or(|other| candidate.cost < other.cost);
        if let Some(rank) = self.candidates.iter().position(beats) {
            self.candidates[rank..].rotate_right(1);
            self.candidates[rank] = Some(candidate);
        }
    }

    /// The lane to the cheapest enemy that no block, plate or asteroid covers.
    pub(super) fn first_clear_lane(&self, state: &State) -> Option<Lane> {
        let airspace = ship::airspace(state.field());
        for &Candidate { enemy, place, .. } in self.candidates.iter().flatten() {
            let nearest_y = place.y + FIRING_DISTANCE;
            let low = usual_y(airspace).max(nearest_y);
            let high = airspace.min.y.max(nearest_y);
            let starts = [
                vec2(place.x, low),
                vec2(place.x, high),
                vec2(place.x - SIDESTEP, low),
                vec2(place.x + SIDESTEP, low),
            ];
            for from in starts {
                let shot = Shape::rect(from, vec2(LANE_WIDTH, 0.0));
                let way = vec2(0.0, place.y - from.y);
                let is_blocked = state.sweep(&shot, way, BLOCKS).is_some();
                if !is_blocked
                    && !is_plated(state, &shot, way)
                    && !is_behind_rock(state, &shot, way)
                {
                    return Some(Lane { enemy, from });
                }
            }
        }
        None
    }
}

/// Whether a plate will be in a shot's way by the time that it gets there.
fn is_plated(state: &State, shot: &Shape, way: Vec2) -> bool {
    if state.count::<Boss>() == 0 {
        return false;
    }
    let mut plates = state.query::<(&Enemy, &Body)>().filter(|(it, _)| it.kind == EnemyKind::Plate);
    plates.any(|(_, plate)| will_stop(state, plate, shot, way))
}

fn is_behind_rock(state: &State, shot: &Shape, way: Vec2) -> bool {
    state.query::<(&Asteroid, &Body)>().any(|(_, rock)| will_stop(state, rock, shot, way))
}

fn will_stop(state: &State, cover: &Body, shot: &Shape, way: Vec2) -> bool {
    let place = Intercept::straight(shot.center().y, cover, state.field_velocity()).place;
    sweep(shot, way, &cover.shape.at(place)).is_some()
}

pub(super) fn usual_y(airspace: Rect) -> f32 {
    airspace.max.y - USUAL_HEIGHT
}

fn priority(enemy: &Enemy, flight: &Flight, place: Vec2, field: Rect) -> f32 {
    if flight.motion.is_march() {
        let depth = place.y - field.min.y;
        let airspace_depth = ship::airspace(field).min.y - field.min.y;
        return MARCHER_PRIORITY_PER_PIXEL * depth * depth / airspace_depth;
    }
    match enemy.kind {
        EnemyKind::WeakPoint => WEAK_POINT_PRIORITY,
        EnemyKind::Pylon => HIGH_PRIORITY + PYLON_PRIORITY_PER_PIXEL * (place.y - field.min.y),
        EnemyKind::Turret
        | EnemyKind::Carrier
        | EnemyKind::MineLayer
        | EnemyKind::BossPart
        | EnemyKind::Ufo => HIGH_PRIORITY,
        _ => LOW_PRIORITY,
    }
}
