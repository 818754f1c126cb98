//! A block of a level, and the areas that it covers as it moves.

use tama_engine::collision::ShapeKind;
use tama_engine::game::*;

use super::reach::Reach;
use crate::block::{Block, BlockType};
use crate::tracks::{MAX_MOVING, Track};

/// Pieces may touch, or cut into each other by this many pixels.
pub(super) const TOLERANCE: f32 = 0.05;

pub(super) struct PlacedBlock {
    /// That of its piece in the level.
    pub index: usize,
    pub block_type: BlockType,
    /// Where it starts. That of a polygon is the rectangle around it.
    pub shape: Shape,
    polygon: Option<Compound>,
    track: Option<Track>,
    /// All that it covers as it turns, where it starts.
    cover: Shape,
    /// The area that the centre of that stays in.
    pub range: Rect,
}

impl PlacedBlock {
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let mut all = Vec::new();
        let mut moving = 0;
        for (index, piece) in level.pieces().iter().enumerate() {
            let Some(block_type) = BlockType::of_placed(piece) else { continue };
            let shape = Block::shape_of(piece);
            let track = if moving < MAX_MOVING { Track::of(piece) } else { None };
            let cover = track.as_ref().map_or(shape, |track| track.cover(shape));
            let mut range = Rect::centered(cover.center(), Vec2::ZERO);
            if let Some(track) = &track {
                moving += 1;
                for offset in track.offsets() {
                    range = range.union(Rect::centered(cover.center() + offset, Vec2::ZERO));
                }
            }
            let polygon = piece.compound();
            all.push(Self { index, block_type, shape, polygon, track, cover, range });
        }
        all
    }

    /// The area in which it stays in the end, if its path has one.
    pub(super) fn resting_area(&self) -> Option<Rect> {
        Some(self.moved_by(self.track.as_ref()?.resting_offset()?))
    }

    fn moved_by(&self, offset: Vec2) -> Rect {
        self.cover.at(self.cover.center() + offset).bounds()
    }

    /// The area that it stays in.
    pub(super) fn swept_area(&self) -> Rect {
        Rect::centered(self.range.center(), self.range.size() + self.cover.bounds().size())
    }

    /// Its own shape if it stands still, or else the area that it stays in.
    pub(super) fn swept_shape(&self) -> Shape {
        match self.track {
            Some(_) => Shape::rect(self.range.center(), self.swept_area().size()),
            None => self.shape,
        }
    }

    /// What it covers at all times. One that turns, or a polygon that glides, is taken to cover nothing.
    pub(super) fn cores(&self) -> Vec<Shape> {
        let mut cores = Vec::new();
        match (&self.polygon, &self.track) {
            (Some(polygon), None) => {
                polygon.placed(self.shape).parts(self.shape.bounds(), |part| cores.push(*part));
            }
            (Some(_), Some(_)) => {}
            (None, Some(track)) if track.turns() => {}
            (None, _) => cores.extend(self.plain_core()),
        }
        cores
    }

    fn plain_core(&self) -> Option<Shape> {
        let center = self.range.center();
        let size = self.shape.size();
        // How far it moves along its own width and height.
        let travel = Shape::rect(center, self.range.size()).rotated(-self.shape.angle());
        let travel = travel.bounds().size();
        let core = if self.shape.kind() == ShapeKind::Rect {
            Shape::rect(center, (size - travel).max(Vec2::ZERO))
        } else {
            let scale = 1.0 - (travel / size).length();
            Shape::ellipse(center, size * scale.max(0.0))
        };
        (core.size().min_element() > 0.0).then(|| core.rotated(self.shape.angle()))
    }

    /// Whether a ball can touch it anywhere along its track, or where it comes to rest.
    pub(super) fn is_ever_in(&self, reach: &Reach) -> bool {
        let Some(track) = &self.track else { return reach.touches(self.shape.bounds()) };
        if let Some(area) = self.resting_area() {
            return reach.touches(area);
        }
        let mut from = self.cover.bounds();
        for offset in track.offsets() {
            let to = self.moved_by(offset);
            if reach.touches(from.union(to)) {
                return true;
            }
            from = to;
        }
        false
    }
}
