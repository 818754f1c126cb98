//! What is probably a mistake in a stage.

use tama_engine::collision::Space;
use tama_engine::prelude::*;

use crate::enemies::{Blueprint, Breed};
use crate::flight::{self, Motion};
use crate::formation::{DROP, LANDING_HEIGHT};
use crate::kinds::{MARCH_SPEED, MAX_WAVE, WAVE};
use crate::{cover, ship};

/// A path is tried at this many places, and each enemy in this many columns.
const PLACES: usize = 48;
const COLUMNS: u32 = 9;
/// After so many tries that a block has stopped, the rest of the enemies are taken to be in reach.
/// It keeps the check of a vast stage quick.
const MAX_STOPPED: u32 = 20_000;

/// A player who has nothing to shoot at for longer takes the stage to be stuck.
const LONGEST_WAIT_SECONDS: f32 = 60.0;

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let field = level.field();
    let enemies: Vec<_> = level
        .pieces()
        .iter()
        .enumerate()
        .filter_map(|(index, piece)| Some((index, Blueprint::of(piece, None)?)))
        .collect();
    let counts = |blueprint: &Blueprint| blueprint.enemy.breed != Breed::Ufo;
    let mut warnings = Vec::new();
    if !enemies.iter().any(|(_, blueprint)| counts(blueprint)) {
        warnings.push(Warning::new(
            "there are no enemies, so the stage is won at once",
            "add an invader; a UFO does not count",
        ));
    }

    let mut blocks = Space::new();
    cover::blocks(level).for_each(|shape| _ = blocks.insert(Body::new(shape)));

    let (mut stuck_wave, mut stopped) = (u32::MAX, 0);
    let mut is_clear = |from: Vec2, to_y: f32| {
        let shot = Shape::rect(from, vec2(4.0, 0.0));
        let is_clear = stopped >= MAX_STOPPED
            || blocks.sweep(&shot, vec2(0.0, to_y - from.y), Layers::ALL).is_none();
        stopped += u32::from(!is_clear);
        is_clear
    };
    for (index, blueprint) in &enemies {
        let name = blueprint.enemy.breed.name();
        let warnings_before = warnings.len();
        if matches!(blueprint.motion, Motion::March)
            && blueprint.shape.bounds().max.y >= field.max.y - LANDING_HEIGHT
        {
            warnings.push(
                Warning::new(
                    format!("this {name} has landed already, which loses the game"),
                    "move it up",
                )
                .at(*index),
            );
        } else if matches!(blueprint.motion, Motion::March) {
            // Out at the side, it keeps its formation from marching across.
            let area = blueprint.shape.bounds().grown(blueprint.shape.size().x / 2.0);
            if area.max.x < field.min.x || area.min.x > field.max.x {
                let message = format!("this {name} starts outside the field, and may never be hit");
                warnings.push(Warning::new(message, "move it in").at(*index));
            }
        } else if !can_be_hit(blueprint, field, &mut is_clear) {
            let cure = "bring it, or its path, into the field, with no block right below it";
            warnings.push(Warning::new(format!("this {name} can never be hit"), cure).at(*index));
            stuck_wave =
                stuck_wave.min(if counts(blueprint) { blueprint.enemy.wave } else { u32::MAX });
        }
        let is_warned_of = warnings.len() > warnings_before;
        let seconds = seconds_outside(blueprint, level);
        if !is_warned_of && counts(blueprint) && seconds > LONGEST_WAIT_SECONDS {
            let message = format!(
                "this {name} is outside the field for about {seconds:.0} seconds, which holds the stage up"
            );
            let cure = "bring it, or its path, nearer; to have it come late, give it a `delay`";
            warnings.push(Warning::new(message, cure).at(*index));
        }
    }

    let last_wave = enemies
        .iter()
        .filter(|(_, blueprint)| counts(blueprint))
        .map(|(_, blueprint)| blueprint.enemy.wave)
        .max();
    let mut is_told = [false; MAX_WAVE as usize + 1];
    for (index, wave) in level.pieces().iter().map(|piece| piece.get(WAVE)).enumerate() {
        let (why, cure) = match last_wave {
            _ if wave > stuck_wave => {
                (format!("wave {stuck_wave} has an enemy that cannot be hit"), "mend that enemy")
            }
            Some(last) if wave > last => (
                format!("the stage is won with wave {last}"),
                "add an enemy to it, or use an earlier wave",
            ),
            _ => continue,
        };
        if !std::mem::replace(&mut is_told[wave as usize], true) {
            warnings.push(
                Warning::new(format!("wave {wave} can never start, because {why}"), cure).at(index),
            );
        }
    }
    warnings
}

/// Roughly the longest time for which it stays outside the field, if it comes in or goes at all.
fn seconds_outside(blueprint: &Blueprint, level: &Level) -> f32 {
    let field = level.field();
    let area = blueprint.shape.bounds();
    let above = (field.min.y - area.max.y).max(0.0);
    let is_beside = area.max.x < field.min.x || area.min.x > field.max.x;
    let pixels = match &blueprint.motion {
        Motion::March => {
            // It drops once each time that it has crossed the field.
            let crossings = (above / DROP).ceil();
            return crossings * field.size().x / level.get(MARCH_SPEED);
        }
        _ if blueprint.speed == 0.0 => return 0.0,
        // From below the field, these leave or start again at once.
        Motion::Sink | Motion::Chase(_) if area.min.y > field.max.y => 0.0,
        Motion::Sink if is_beside => field.max.y - area.min.y,
        Motion::Sink => above,
        Motion::Chase(_) => area.center().distance(area.center().clamp(field.min, field.max)),
        Motion::Route(route) => longest_stretch_outside(route, field.grown(area.size().y / 2.0)),
        _ => 0.0,
    };
    pixels / blueprint.speed
}

/// In pixels along the route.
fn longest_stretch_outside(route: &Route, area: Rect) -> f32 {
    let step = route.length() / PLACES as f32;
    let mut longest = 0.0_f32;
    let mut stretch = 0.0;
    // Two rounds, since a stretch may run through the start.
    for place in 0..2 * PLACES {
        if area.contains(route.at(step * place as f32)) {
            stretch = 0.0;
        } else {
            stretch += step;
            longest = longest.max(stretch);
        }
    }
    longest.min(route.length())
}

/// Whether a straight shot can reach it at any of the places that it comes to.
fn can_be_hit(
    blueprint: &Blueprint,
    field: Rect,
    is_clear: &mut impl FnMut(Vec2, f32) -> bool,
) -> bool {
    let (at, size, room) =
        (blueprint.shape.center(), blueprint.shape.size(), ship::airspace(field));
    let mut is_open = |at: Vec2| {
        let columns = (0..COLUMNS)
            .map(|column| at.x + size.x * 0.9 * (column as f32 / (COLUMNS - 1) as f32 - 0.5));
        let underside = at.y + size.y / 2.0;
        (field.min.y..room.max.y).contains(&underside)
            && columns
                .filter(|x| (room.min.x..=room.max.x).contains(x))
                .any(|x| is_clear(vec2(x, room.min.y.max(underside)), underside))
    };
    let across = |from: f32, to: f32| {
        (0..=PLACES).map(move |place| at.with_x(from + (to - from) * place as f32 / PLACES as f32))
    };
    match &blueprint.motion {
        // These come down to the ship, or go away by themselves.
        Motion::Sink | Motion::Chase(_) if blueprint.speed > 0.0 => true,
        _ if blueprint.speed == 0.0 => is_open(at),
        Motion::Route(route) => (0..PLACES)
            .any(|place| is_open(route.at(route.length() * place as f32 / PLACES as f32))),
        Motion::Cross { .. } => across(field.min.x, field.max.x).any(is_open),
        Motion::Sway(most) => {
            let step = flight::sway_length(field, *most) / PLACES as f32;
            let home = blueprint.shape.bounds();
            (0..PLACES).any(|place| is_open(flight::sway(field, home, *most, step * place as f32)))
        }
        Motion::Circle => across(at.x - 30.0, at.x + 30.0).any(is_open),
        _ => is_open(at),
    }
}
