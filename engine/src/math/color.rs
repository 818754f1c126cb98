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
    pub const CLEAR: Self = Self { a: 0, ..Self::WHITE };

    /// An opaque colour, as in `Color::hex(0xff8800)`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: 255 }
    }

    /// Reads `#ff8800`, the short `#f80`, or either with digits for the opacity after it. The `#`
    /// may be left out.
    pub fn from_hex(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Vec<_> = digits.map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let channels: Vec<_> = match digits.len() {
            3 | 4 => digits.iter().map(|digit| (digit * 17) as u8).collect(),
            6 | 8 => digits.chunks(2).map(|pair| (pair[0] * 16 + pair[1]) as u8).collect(),
            _ => return None,
        };
        let opacity = channels.get(3).copied().unwrap_or(255);
        Some(Self { r: channels[0], g: channels[1], b: channels[2], a: opacity })
    }

    /// As `#ff8800`, with two more digits if it is not opaque.
    pub fn to_hex(self) -> String {
        let Self { r, g, b, a } = self;
        let opaque = format!("#{r:02x}{g:02x}{b:02x}");
        if a == 255 { opaque } else { format!("{opaque}{a:02x}") }
    }

    /// The same with its opacity multiplied by a share from 0 to 1.
    #[inline]
    #[must_use]
    pub const fn faded(self, share: f32) -> Self {
        Self { a: (self.a as f32 * share.min(1.0) + 0.5) as u8, ..self }
    }

    /// How light it looks, from 0 to 1.
    pub(crate) fn lightness(self) -> f32 {
        (0.299 * f32::from(self.r) + 0.587 * f32::from(self.g) + 0.114 * f32::from(self.b)) / 255.0
    }

    /// The same, as it looks with the other for a tint.
    pub(crate) fn times(self, other: Self) -> Self {
        let times = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
        Self {
            r: times(self.r, other.r),
            g: times(self.g, other.g),
            b: times(self.b, other.b),
            a: times(self.a, other.a),
        }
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
