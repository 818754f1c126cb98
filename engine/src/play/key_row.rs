//! Several key caps side by side.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::KeyCap;
use crate::game::Frame;
use crate::gfx::Canvas;
use crate::input::{Action, Binding, DeviceKind};

const MAX_CAPS: usize = 8;

/// Between two caps, in their heights.
const GAP: f32 = 0.12;

/// Up to eight [`KeyCap`]s side by side. Each is there once, and the directions of one D-pad or
/// stick share a picture. Collect it from caps or from bindings.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct KeyRow(ArrayVec<KeyCap, MAX_CAPS>);

impl KeyRow {
    /// The keys for some directions, in a game that the mouse steers too. A player who fires with
    /// the mouse is shown that.
    pub fn steering(directions: &[Action], frame: &Frame) -> Self {
        if frame.bindings(Action::FIRE).any(|binding| binding.device() == DeviceKind::Mouse) {
            return Self::from_iter([KeyCap::moving_mouse()]);
        }
        directions.iter().flat_map(|&action| frame.bindings(action)).collect()
    }

    /// Whether it has no caps.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has_gesture(&self) -> bool {
        self.0.iter().any(|cap| cap.is_gesture())
    }

    /// On a [layer](crate::gfx::Sprite::layer).
    pub fn layer(self, layer: i8) -> Self {
        Self(self.0.iter().map(|cap| cap.layer(layer)).collect())
    }

    /// With its opacity multiplied by a share from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.iter().map(|cap| cap.faded(opacity)).collect())
    }

    /// Its width when it is this high.
    pub fn width(&self, height: f32, canvas: &mut Canvas) -> f32 {
        let gaps = self.0.len().saturating_sub(1) as f32 * GAP * height;
        gaps + self.0.iter().map(|cap| cap.width(height, canvas)).sum::<f32>()
    }

    /// The greatest height, up to this one, at which it is no wider than `width`.
    pub fn height_within(&self, width: f32, height: f32, canvas: &mut Canvas) -> f32 {
        height.min(width / self.width(1.0, canvas))
    }

    /// Draws it to the right of the middle of its left edge, and returns its width.
    pub fn draw(&self, left_middle: Vec2, height: f32, canvas: &mut Canvas) -> f32 {
        let mut at = left_middle;
        for cap in &self.0 {
            at.x += cap.draw(at, height, canvas) + GAP * height;
        }
        self.width(height, canvas)
    }

    /// Adds a cap, unless it is there already or the row is full.
    pub fn push(&mut self, cap: KeyCap) {
        for own in &mut self.0 {
            if let Some(merged) = own.merged(cap) {
                *own = merged;
                return;
            }
        }
        if !self.0.is_full() {
            self.0.push(cap);
        }
    }
}

impl FromIterator<KeyCap> for KeyRow {
    fn from_iter<I: IntoIterator<Item = KeyCap>>(caps: I) -> Self {
        let mut row = Self::default();
        for cap in caps {
            row.push(cap);
        }
        row
    }
}

impl FromIterator<Binding> for KeyRow {
    fn from_iter<I: IntoIterator<Item = Binding>>(bindings: I) -> Self {
        bindings.into_iter().map(KeyCap::new).collect()
    }
}
