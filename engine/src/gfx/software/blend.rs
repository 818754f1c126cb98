//! The innermost loops: rows of premultiplied texels onto rows of pixels, four at a time.

use bytemuck::cast;
use glam::UVec2;
use wide::{u8x16, u16x8, u32x4};

use super::premultiplied;
use crate::gfx::Color;
use crate::gfx::canvas::Blend;

/// A row's last group may reach past its end, so every buffer has this many pixels to spare.
pub(super) const LANES: usize = 4;

/// By how many of a group's lanes are in the row. A texel of 0 leaves its pixel as it is.
const IN_ROW: [[u32; LANES]; LANES] =
    [[0, 0, 0, 0], [!0, 0, 0, 0], [!0, !0, 0, 0], [!0, !0, !0, 0]];

#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub texels: &'a [u32],
    /// From one row to the next. With 0, the first is repeated.
    pub stride: usize,
}

/// How texels are put on pixels.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub blend: Blend,
    pub tint: Color,
}

impl Brush {
    /// `pixels` starts at the top left corner of an area of this size.
    #[inline]
    pub(super) fn paint(self, pixels: &mut [u32], stride: usize, texels: Rows, size: UVec2) {
        let area = Area { pixels, stride, texels, size };
        if self.tint == Color::WHITE {
            match self.blend {
                Blend::Replace => area.copy(),
                Blend::Alpha => area.combine(over),
                Blend::Add => area.combine(added),
            }
            return;
        }
        let tint = Channels::of(u32x4::splat(premultiplied(self.tint)));
        let tinted = move |texels| Channels::of(texels).times(tint);
        match self.blend {
            Blend::Replace | Blend::Alpha => {
                area.combine(|texels, pixels| over(tinted(texels), pixels));
            }
            Blend::Add => area.combine(|texels, pixels| added(tinted(texels), pixels)),
        }
    }
}

struct Area<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    texels: Rows<'a>,
    size: UVec2,
}

impl Area<'_> {
    fn copy(self) {
        let width = self.size.x as usize;
        for row in 0..self.size.y as usize {
            let texels = &self.texels.texels[row * self.texels.stride..][..width];
            self.pixels[row * self.stride..][..width].copy_from_slice(texels);
        }
    }

    /// `mix` is given four texels, and the four pixels under them.
    #[inline(never)]
    fn combine(self, mix: impl Fn(u32x4, u32x4) -> u32x4) {
        let width = self.size.x as usize;
        let whole_groups = width / LANES;
        let length = width.next_multiple_of(LANES);
        let in_last_group = u32x4::from(IN_ROW[width % LANES]);
        for row in 0..self.size.y as usize {
            let (texels, _) = self.texels.texels[row * self.texels.stride..][..length].as_chunks();
            let (pixels, _) = self.pixels[row * self.stride..][..length].as_chunks_mut::<LANES>();
            let (whole, last) = pixels.split_at_mut(whole_groups);
            for (pixels, texels) in whole.iter_mut().zip(texels) {
                *pixels = mix(u32x4::from(*texels), u32x4::from(*pixels)).to_array();
            }
            if let [pixels] = last {
                let texels = u32x4::from(texels[whole_groups]) & in_last_group;
                *pixels = mix(texels, u32x4::from(*pixels)).to_array();
            }
        }
    }
}

#[inline(always)]
fn over(texels: u32x4, pixels: u32x4) -> u32x4 {
    let clearness: u32x4 = !texels >> 24;
    let clearness: u16x8 = cast(clearness | (clearness << 16));
    let behind = Channels::of(pixels).times(Channels { even: clearness, odd: clearness });
    added(texels, behind)
}

#[inline(always)]
fn added(texels: u32x4, pixels: u32x4) -> u32x4 {
    cast(cast::<_, u8x16>(texels).saturating_add(cast(pixels)))
}

/// The bytes of four pixels, each widened to 16 bits.
#[derive(Clone, Copy)]
struct Channels {
    /// Blue and red.
    even: u16x8,
    /// Green and opacity.
    odd: u16x8,
}

impl Channels {
    #[inline(always)]
    fn of(pixels: u32x4) -> Self {
        let pairs: u16x8 = cast(pixels);
        Self { even: pairs & u16x8::splat(0xff), odd: pairs >> 8 }
    }

    /// The pixels whose bytes are each a [`product`].
    #[inline(always)]
    fn times(self, other: Self) -> u32x4 {
        let product =
            |a: u16x8, b: u16x8| (a * b + u16x8::splat(128)).mul_keep_high(u16x8::splat(257));
        let odd: u16x8 = product(self.odd, other.odd) << 8;
        cast(product(self.even, other.even) | odd)
    }
}

/// Of two shares that go up to 255, to the nearest. Times 257 and over 65,536 is over 255.
#[inline]
pub(super) fn product(a: u8, b: u8) -> u8 {
    (((u32::from(a) * u32::from(b) + 128) * 257) >> 16) as u8
}
