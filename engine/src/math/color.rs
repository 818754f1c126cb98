/// An sRGB colour whose alpha is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Color {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);
    /// Invisible white.
    pub(crate) const CLEAR: Self = Self { a: 0, ..Self::WHITE };

    /// An opaque colour, as in `Color::hex(0xff8800)`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// The same with its opacity multiplied by a share from 0 to 1.
    #[inline]
    #[must_use]
    pub const fn faded(self, share: f32) -> Self {
        Self { a: (self.a as f32 * share.min(1.0) + 0.5) as u8, ..self }
    }

    /// A colour between this one, at 0, and the other, at 1.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| {
            let from = f32::from(from);
            let exact = from + (f32::from(to) - from) * share;
            (exact + 0.5) as u8
        };
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }
}
