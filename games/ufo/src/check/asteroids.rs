//! Asteroids that will not do what their designer meant.

use tama_engine::collision::overlaps;
use tama_engine::game::*;
use tama_engine::language::tr;

use crate::kinds::ASTEROID;
use crate::properties::{COUNT, DELAY, PATH, WAVE};
use crate::{asteroids, ship};

/// The search for a wall takes in so many asteroids. It keeps the check of a vast stage quick.
const MAX_SEARCHED: usize = 2000;

pub(super) fn warnings(level: &Level) -> Vec<Warning> {
    let rocks = level.pieces().iter().enumerate().filter(|(_, piece)| piece.is(&ASTEROID));
    let still: Vec<_> = rocks.filter(|(_, piece)| asteroids::lies_still(piece)).collect();
    let faults = still.iter().filter_map(|(index, piece)| Some(fault(piece, level)?.at(*index)));
    faults.chain(wall(&still[..still.len().min(MAX_SEARCHED)], level)).collect()
}

/// Of one that lies still.
fn fault(piece: &Piece, level: &Level) -> Option<Warning> {
    if !piece.get(PATH).is_empty() {
        let message = tr("this asteroid has a path and no speed, so it lies still");
        return Some(Warning::new(message, tr("give it a `speed`")));
    }
    if piece.get(COUNT) > 1 {
        let message = tr("the asteroids of this train all lie on one spot");
        return Some(Warning::new(
            message,
            tr("give it a `speed`, so that they follow each other"),
        ));
    }
    let start = Shape::ellipse(ship::starting_place(level.first_screen(), 0, 1), ship::SIZE);
    let is_there_at_once = piece.get(WAVE) == 1 && piece.get(DELAY) == 0.0;
    if is_there_at_once && overlaps(&asteroids::shape(piece), &start) {
        return Some(Warning::new(
            tr("this asteroid lies where the ship starts"),
            tr("move it away"),
        ));
    }
    None
}

/// Warns of a chain of asteroids across a flight that has no gap as large as the ship's picture.
fn wall(still: &[(usize, &Piece)], level: &Level) -> Option<Warning> {
    let scroll = Scroll::of(level)?;
    let across = scroll.heading().perp().abs();
    let first = ship::airspace(scroll.field_at(0.0));
    let flown = first.union(ship::airspace(scroll.field_at(scroll.length())));
    // The ship can hang back from what is still in its airspace at the end.
    let passed_end = ship::airspace(scroll.field_at(scroll.length()));
    let back_edge = if scroll.is_upwards() { passed_end.max.y } else { passed_end.min.x };

    let mut unvisited = Vec::new();
    for &(index, piece) in still {
        let around = Shape::ellipse(piece.center(), asteroids::shape(piece).size() + ship::SIZE);
        let bounds = around.bounds();
        let is_passed =
            if scroll.is_upwards() { bounds.max.y > back_edge } else { bounds.min.x < back_edge };
        if is_passed && bounds.touches(flown) {
            unvisited.push((index, around));
        }
    }
    let touches_near_side =
        |(_, shape): &mut (usize, Shape)| shape.bounds().min.dot(across) <= flown.min.dot(across);
    let mut chain: Vec<_> = unvisited.extract_if(.., touches_near_side).collect();
    while let Some((index, shape)) = chain.pop() {
        if shape.bounds().max.dot(across) >= flown.max.dot(across) {
            let message = tr("this asteroid and its neighbours leave the ship no way through");
            let cure = tr("open a gap of 60 pixels or more between two of them");
            return Some(Warning::new(message, cure).at(index));
        }
        chain.extend(unvisited.extract_if(.., |(_, other)| overlaps(&shape, other)));
    }
    None
}
