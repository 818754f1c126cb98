//! A block of a level, and the areas that it covers as it moves.

use tama_engine::collision::ShapeKind;
use tama_engine::game::*;

use super::reach::Reach;
use crate::block::{Block, BlockType};
use crate::tracks::{MAX_MOVING, Track};

pub(super) struct PlacedBlock {
    /// That of its piece in the level.
    pub index: usize,
    pub block_type: BlockType,
    /// Where it starts.
    pub shape: Shape,
    track: Option<Track>,
    /// The area that its centre stays in.
    pub range: Rect,
}

impl PlacedBlock {
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let mut all = Vec::new();
        let mut moving = 0;
        for (index, piece) in level.pieces().iter().enumerate() {
            let Some(block_type) = BlockType::of(piece) else { continue };
            let shape = Block::shape_of(piece);
            let track = if moving < MAX_MOVING { Track::of(piece) } else { None };
            let mut range = Rect::centered(shape.center(), Vec2::ZERO);
            if let Some(track) = &track {
                moving += 1;
                for point in track.points() {
                    range = range.union(Rect::centered(point, Vec2::ZERO));
                }
            }
            all.push(Self { index, block_type, shape, track, range });
        }
        all
    }

    pub(super) fn resting_place(&self) -> Option<Vec2> {
        self.track.as_ref()?.resting_place()
    }

    /// The area that it stays in.
    pub(super) fn swept_area(&self) -> Rect {
        Rect::centered(self.range.center(), self.range.size() + self.shape.bounds().size())
    }

    /// Its own shape if it stands still, or else the area that it stays in.
    pub(super) fn swept_shape(&self) -> Shape {
        match self.track {
            Some(_) => Shape::rect(self.range.center(), self.swept_area().size()),
            None => self.shape,
        }
    }

    /// What it covers at all times, if anything.
    pub(super) fn core(&self) -> Option<Shape> {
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
        if let Some(place) = track.resting_place() {
            return reach.touches(self.shape.at(place).bounds());
        }
        let mut from = self.shape.bounds();
        for point in track.points() {
            let to = self.shape.at(point).bounds();
            if reach.touches(from.union(to)) {
                return true;
            }
            from = to;
        }
        false
    }
}
