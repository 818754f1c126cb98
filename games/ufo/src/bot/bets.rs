//! Whether the bot takes an abductor's bet, and how it plays it out.

use tama_engine::game::*;

use super::abilities::Abilities;
use super::targets;
use crate::abductor::{Abductor, Phase, Tractor};
use crate::enemies::{Enemy, EnemyKind};
use crate::fleet::Fleet;
use crate::flight::Flight;
use crate::layers::{ASTEROIDS, BLOCKS};
use crate::ship::{self, Ship};
use crate::shots::BULLET_SPEED;

/// It does not bet with more enemies than this in the field, since they would take its shots.
const MAX_BYSTANDERS: usize = 12;

/// Nor while a formation is within so many pixels of its airspace.
const LANDING_DISTANCE: f32 = 30.0;

/// It bets only if the blaster would win with this share of its shots on target.
const EXPECTED_ACCURACY: f32 = 0.45;
const BLASTER_SHOTS_PER_SECOND: f32 = 4.5;

/// It keeps so many pixels to the side of an abductor that it leaves to its partner.
const SPARING_DISTANCE: f32 = 90.0;

/// What an abductor makes the bot do, in place of its usual fighting.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub place: Option<Vec2>,
    /// Whether to fire, if that is not left to the usual judgement.
    pub fires: Option<bool>,
}

pub(super) fn plan(state: &State, fleet: &Fleet, ship: &Ship, abilities: &Abilities) -> Plan {
    let field = state.field();
    let usual_y = targets::usual_y(ship::airspace(field));
    let mut plan = Plan::default();
    for (abductor, enemy) in state.query::<(&Abductor, &Enemy)>() {
        let spot = field.min + abductor.hop.to;
        if matches!(abductor.phase, Phase::Lifting | Phase::Fleeing) {
            let x = field.min.x + stop_to_aim_at(abductor, state, ship, abilities).x;
            return Plan { place: Some(vec2(x, usual_y)), fires: Some(true) };
        }
        if !abductor.is_offering() {
            continue;
        }
        let is_its_turn = gambler(fleet, state.clock()) == Some(ship.player);
        let is_near = (ship.center.x - spot.x).abs() < SPARING_DISTANCE;
        if is_its_turn && is_wise(abductor, enemy, state, ship, abilities) {
            // It goes on fighting until the beam comes down.
            if abductor.phase != Phase::Arriving {
                plan = Plan { place: Some(spot.with_y(usual_y)), fires: Some(false) };
            }
        } else if is_near && fleet.partner_of(ship.player).is_some_and(|it| !it.is_pod) {
            // It neither takes the bet from its partner nor spoils it.
            let inwards = (field.center().x - spot.x).signum();
            let aside = vec2(spot.x + inwards * 2.0 * SPARING_DISTANCE, usual_y);
            plan = Plan { place: Some(aside), fires: Some(false) };
        } else if Tractor::below(spot, field).contains(ship.center) {
            // Firing is how a ship in the beam declines.
            plan.fires = Some(true);
        }
    }
    plan
}

/// The player with the fewest wingmen, or else the first, who is a person if anyone is.
fn gambler(fleet: &Fleet, clock: Clock) -> Option<usize> {
    let flying = fleet.iter().filter(|ship| ship.is_flying(clock));
    flying.min_by_key(|ship| ship.load.wingmen).map(|ship| ship.player)
}

fn is_wise(
    abductor: &Abductor,
    enemy: &Enemy,
    state: &State,
    ship: &Ship,
    abilities: &Abilities,
) -> bool {
    let expected_hits = abductor.escape_seconds * BLASTER_SHOTS_PER_SECOND * EXPECTED_ACCURACY;
    ship.load.wingmen < abilities.wingmen_wanted
        && enemy.max_health as f32 <= expected_hits
        && is_calm(state)
        && !is_covered(state, abductor)
}

/// Whether the other enemies can be left alone for a while.
fn is_calm(state: &State) -> bool {
    let field = state.field();
    let danger_line = ship::airspace(field).min.y - LANDING_DISTANCE;
    let mut bystanders = 0;
    for (enemy, flight, body) in state.query::<(&Enemy, &Flight, &Body)>() {
        let is_landing = flight.motion.is_march() && body.center().y > danger_line;
        if enemy.kind.is_boss() || is_landing {
            return false;
        }
        if enemy.kind != EnemyKind::Abductor && field.contains(body.center()) {
            bystanders += 1;
        }
    }
    bystanders <= MAX_BYSTANDERS
}

/// Whether a block or an asteroid lies anywhere between its height and the ships.
fn is_covered(state: &State, abductor: &Abductor) -> bool {
    let field = state.field();
    let below = Rect { min: field.min + abductor.hop.to.with_x(0.0), max: field.max };
    let blocks = state.overlapping(&Shape::rect(below.center(), below.size()), BLOCKS | ASTEROIDS);
    blocks.into_iter().next().is_some()
}

/// It sets off for the next stop when a shot would no longer find the abductor at this one, and as
/// much later as it takes to react.
fn stop_to_aim_at(abductor: &Abductor, state: &State, ship: &Ship, abilities: &Abilities) -> Vec2 {
    let hop = abductor.hop;
    let shot_seconds = (ship.center.y - state.field().min.y - hop.from.y) / BULLET_SPEED;
    let shot_arrives_at = state.clock().after(shot_seconds.max(0.0));
    let is_too_late = shot_arrives_at >= hop.starts_at + ticks(abilities.reaction_seconds);
    if is_too_late { hop.to } else { hop.from }
}
