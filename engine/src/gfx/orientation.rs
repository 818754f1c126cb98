//! Mirroring and turns by right angles, which are done to a stamp so that it can simply be copied.

use glam::{UVec2, Vec2, Vec2Swizzles, uvec2};

use super::Image;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Orientation {
    /// Clockwise, from 0 to 3, and after the mirroring.
    pub quarter_turns: u8,
    pub is_mirrored: bool,
}

impl Orientation {
    /// With the right angle that is nearest to a heading.
    #[inline]
    pub(super) fn new(heading: Vec2, is_mirrored: bool) -> Self {
        let quarter_turns = match heading.x.abs() >= heading.y.abs() {
            true if heading.x >= 0.0 => 0,
            true => 2,
            false if heading.y > 0.0 => 1,
            false => 3,
        };
        Self { quarter_turns, is_mirrored }
    }

    /// The same, and then turned as another is.
    pub(super) fn turned_by(self, other: Self) -> Self {
        Self { quarter_turns: (self.quarter_turns + other.quarter_turns) % 4, ..self }
    }

    /// A size after it, or one before it.
    #[inline]
    pub(super) fn size<V: Vec2Swizzles>(self, size: V) -> V {
        if self.quarter_turns % 2 == 1 { size.yx() } else { size }
    }

    pub(super) fn apply(self, image: Image) -> Image {
        if self == Self::default() {
            return image;
        }
        let last = image.size() - 1;
        Image::from_fn(self.size(image.size()), |UVec2 { x, y }| {
            let mut source = match self.quarter_turns {
                0 => uvec2(x, y),
                1 => uvec2(y, last.y - x),
                2 => last - uvec2(x, y),
                _ => uvec2(last.x - y, x),
            };
            if self.is_mirrored {
                source.x = last.x - source.x;
            }
            image.pixel(source)
        })
    }
}
