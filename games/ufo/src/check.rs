//! What is probably a mistake in a stage.

use tama_engine::collision::Space;
use tama_engine::prelude::*;

use crate::enemies::{Blueprint, Breed};
use crate::flight::Motion;
use crate::formation::LANDING_HEIGHT;
use crate::kinds::{MAX_WAVE, WAVE};
use crate::{cover, ship};

/// A path is tried at this many places, and each enemy in this many columns.
const PLACES: usize = 48;
const COLUMNS: u32 = 9;
/// After so many tries that a block has stopped, the rest of the enemies are taken to be in reach.
/// It keeps the check of a vast stage quick.
const MAX_STOPPED: u32 = 20_000;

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
            across(at.x - most.min(field.size().x), at.x + most.min(field.size().x)).any(is_open)
        }
        Motion::Circle => across(at.x - 30.0, at.x + 30.0).any(is_open),
        _ => is_open(at),
    }
}
