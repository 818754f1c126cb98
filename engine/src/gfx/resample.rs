//! A picture at another size: averaged when it shrinks, interpolated when it grows.

use std::ops::Range;

use glam::{UVec2, Vec4};

use super::{Image, Picture};

/// One frame at `size`, with its border `border` pixels thick.
pub(super) fn resample(picture: &Picture, frame: u32, size: UVec2, border: u32) -> Image {
    let origin = picture.origin + picture.pixels.with_y(0) * frame;
    let width = picture.pixels.x as usize;
    let row = |y: usize| &picture.image.row(origin.y + y as u32)[origin.x as usize..][..width];
    let source_border = picture.border * picture.density;
    let mut pixels = Vec::with_capacity(size.x as usize * size.y as usize);
    if size == picture.pixels && (border as f32 - source_border).abs() < 1.0 {
        (0..size.y as usize).for_each(|y| pixels.extend_from_slice(row(y)));
        return Image::from_pixels(size, pixels);
    }

    let taps = |from: u32, to: u32| {
        (0..to).map(move |index| Tap::new(index, from, to, source_border, border))
    };
    let columns: Vec<_> = taps(picture.pixels.x, size.x).collect();
    let mut blended = vec![Vec4::ZERO; width];
    for rows in taps(picture.pixels.y, size.y) {
        blended.fill(Vec4::ZERO);
        for y in rows.sources() {
            let weight = rows.weight(y);
            for (sum, &pixel) in blended.iter_mut().zip(row(y)) {
                // Weighted by alpha, so that the colour of what is invisible does not seep in.
                let pixel = Vec4::from_array(pixel.map(f32::from));
                *sum += pixel.with_w(1.0) * (pixel.w * weight);
            }
        }
        pixels.extend(columns.iter().map(|tap| {
            let sum: Vec4 = tap.sources().map(|x| blended[x] * tap.weight(x)).sum();
            ((sum / sum.w.max(1e-6)).with_w(sum.w) + 0.5).to_array().map(|channel| channel as u8)
        }));
    }
    Image::from_pixels(size, pixels)
}

/// The stretch of source pixels that one new pixel covers, along one axis.
struct Tap {
    start: f32,
    end: f32,
    per_pixel: f32,
}

impl Tap {
    fn new(index: u32, from: u32, to: u32, source_border: f32, border: u32) -> Self {
        let (from, to) = (from as f32, to as f32);
        let (source_border, border) =
            (source_border.min(from / 2.0), (border as f32).min(to / 2.0));
        let to_source = |at: f32| match at {
            _ if at < border => at / border * source_border,
            _ if at > to - border => from - (to - at) / border * source_border,
            _ => {
                source_border
                    + (at - border) / (to - 2.0 * border).max(1e-6) * (from - 2.0 * source_border)
            }
        };
        let (start, end) = (to_source(index as f32), to_source(index as f32 + 1.0));
        // A window one pixel wide is linear interpolation.
        let (middle, reach) = ((start + end) / 2.0, (end - start).max(1.0) / 2.0);
        let (start, end) = ((middle - reach).max(0.0), (middle + reach).min(from));
        Self { start, end, per_pixel: 1.0 / (end - start) }
    }

    #[inline]
    fn sources(&self) -> Range<usize> {
        let whole = self.end as usize;
        self.start as usize..whole + usize::from(self.end > whole as f32)
    }

    #[inline]
    fn weight(&self, source: usize) -> f32 {
        (self.end.min(source as f32 + 1.0) - self.start.max(source as f32)) * self.per_pixel
    }
}
