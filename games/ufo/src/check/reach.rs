//! Whether a straight shot from the ship can reach an enemy.

use tama_engine::collision::Space;
use tama_engine::game::*;

use crate::enemies::EnemyKind;
use crate::flight::{self, Motion};
use crate::kinds::ASTEROID;
use crate::properties::WAVE;
use crate::shots::BULLET_SIZE;
use crate::spawn::Blueprint;
use crate::{asteroids, cover, ship};

/// An enemy is tried at this many places along its way.
const PLACES: usize = 48;

/// At each place, shots are tried in this many columns, across this share of its width.
const COLUMNS: u32 = 9;
const WIDTH_SHARE: f32 = 0.9;

/// A circling enemy is tried up to so many pixels to each side.
const CIRCLE_REACH: f32 = 30.0;

/// After blocks have stopped so many shots, they are taken to stop no more. It keeps the check of a
/// vast stage quick.
const MAX_STOPPED_SHOTS: u32 = 20_000;

pub(super) struct Reach {
    field: Rect,
    airspace: Rect,
    blocks: Space,
    stopped_shots: u32,
}

impl Reach {
    pub(super) fn new(level: &Level) -> Self {
        let mut blocks = Space::new();
        for shape in cover::block_shapes(level) {
            blocks.insert(Body::new(shape));
        }
        for rock in level.pieces().iter().filter(|piece| is_lasting_cover(piece)) {
            blocks.insert(Body::new(asteroids::shape(rock)));
        }
        let field = level.field();
        Self { field, airspace: ship::airspace(field), blocks, stopped_shots: 0 }
    }

    pub(super) fn field(&self) -> Rect {
        self.field
    }

    /// For the enemies that are fought further on in a stage that scrolls.
    pub(super) fn move_to(&mut self, field: Rect) {
        self.field = field;
        self.airspace = ship::airspace(field);
    }

    /// Whether it can be hit at any of the places that it comes to.
    pub(super) fn can_hit(&mut self, blueprint: &Blueprint) -> bool {
        self.can_hit_on(blueprint, Vec2::ZERO, blueprint.shape.size())
    }

    /// The same for something of this size that it carries at an offset.
    pub(super) fn can_hit_on(&mut self, blueprint: &Blueprint, offset: Vec2, size: Vec2) -> bool {
        let field = self.field;
        let home = blueprint.shape.center();
        // A lancer that gets into the field leaves by itself.
        let is_lancer = blueprint.enemy.kind == EnemyKind::Lancer;
        let mut can_hit_at = |center: Vec2| {
            (is_lancer && field.contains(center)) || self.can_hit_at(center + offset, size)
        };
        // It keeps within the field, and goes away by itself.
        if let Motion::Abducting = blueprint.motion {
            return true;
        }
        if blueprint.speed == 0.0 {
            return can_hit_at(home);
        }
        match &blueprint.motion {
            // These come down to the ship, or go away by themselves.
            Motion::Sink | Motion::Chase { .. } => true,
            Motion::Path(journey) => match journey.end() {
                // One that slips through must not be out of reach for good.
                PathEnd::Stay => can_hit_at(journey.at(journey.length(field))),
                PathEnd::Leave => true,
                _ => places_along(journey).any(can_hit_at),
            },
            Motion::Sway { max_reach } => {
                let step = flight::sway_length(field, *max_reach) / PLACES as f32;
                let bounds = blueprint.shape.bounds();
                (0..PLACES).any(|place| {
                    can_hit_at(flight::sway_position(
                        field,
                        bounds,
                        *max_reach,
                        step * place as f32,
                    ))
                })
            }
            Motion::Cross(_) | Motion::Follow { .. } => {
                row(field.min.x, field.max.x, home.y).any(can_hit_at)
            }
            Motion::Circle => {
                row(home.x - CIRCLE_REACH, home.x + CIRCLE_REACH, home.y).any(can_hit_at)
            }
            _ => can_hit_at(home),
        }
    }

    fn can_hit_at(&mut self, center: Vec2, size: Vec2) -> bool {
        let underside = center.y + size.y / 2.0;
        if !(self.field.min.y..self.airspace.max.y).contains(&underside) {
            return false;
        }
        let ship_y = self.airspace.min.y.max(underside);
        for column in 0..COLUMNS {
            let across = column as f32 / (COLUMNS - 1) as f32 - 0.5;
            let x = center.x + size.x * WIDTH_SHARE * across;
            let ship_gets_there = (self.airspace.min.x..=self.airspace.max.x).contains(&x);
            if ship_gets_there && self.is_clear(vec2(x, ship_y), underside) {
                return true;
            }
        }
        false
    }

    /// Whether a shot gets straight up to a height.
    fn is_clear(&mut self, from: Vec2, to_y: f32) -> bool {
        if self.stopped_shots >= MAX_STOPPED_SHOTS {
            return true;
        }
        let shot = Shape::rect(from, vec2(BULLET_SIZE.x, 0.0));
        let is_stopped = self.blocks.sweep(&shot, vec2(0.0, to_y - from.y), Layers::ALL).is_some();
        if is_stopped {
            self.stopped_shots += 1;
        }
        !is_stopped
    }
}

/// An asteroid of a later wave may come only when what it covers is gone.
fn is_lasting_cover(piece: &Piece) -> bool {
    piece.is(&ASTEROID) && asteroids::lies_still(piece) && piece.get(WAVE) == 1
}

/// Evenly spaced in time, and then the corners of its line, which a long pause would crowd out.
fn places_along(journey: &Journey) -> impl Iterator<Item = Vec2> {
    let step = journey.length(Rect::default()) / PLACES as f32;
    let corners = journey.points();
    let stride = corners.clone().count().div_ceil(PLACES);
    (0..PLACES).map(move |place| journey.at(step * place as f32)).chain(corners.step_by(stride))
}

/// Evenly spaced places at one height, both ends included.
fn row(left: f32, right: f32, y: f32) -> impl Iterator<Item = Vec2> {
    (0..=PLACES).map(move |place| vec2(left + (right - left) * place as f32 / PLACES as f32, y))
}
