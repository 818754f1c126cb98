//! A picture at another size: averaged when it shrinks, and filtered when it grows.

use std::ops::Range;

use glam::{UVec2, Vec4};

use super::{Image, Picture};

/// How a picture is enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Filter {
    Linear,
    /// Each pixel becomes a square.
    Nearest,
}

/// One frame at `size`, with its border `border` pixels thick.
pub(super) fn resample(
    picture: &Picture,
    frame: u32,
    size: UVec2,
    border: u32,
    filter: Filter,
) -> Image {
    let width = picture.pixels.x as usize;
    let source_border = picture.border * picture.density;
    let mut pixels = Vec::with_capacity(size.x as usize * size.y as usize);
    if size == picture.pixels && (border as f32 - source_border).abs() < 1.0 {
        for y in 0..size.y {
            pixels.extend_from_slice(picture.row(frame, y));
        }
        return Image::from_pixels(size, pixels);
    }

    let across = Axis::new(picture.pixels.x, source_border, size.x, border);
    let down = Axis::new(picture.pixels.y, source_border, size.y, border);
    let columns: Vec<_> = (0..size.x).map(|x| across.span(x, filter)).collect();
    // The source rows of one new row, blended into one.
    let mut blended = vec![Vec4::ZERO; width];
    for y in 0..size.y {
        let rows = down.span(y, filter);
        blended.fill(Vec4::ZERO);
        for source_y in rows.sources() {
            let weight = rows.weight(source_y);
            for (sum, &pixel) in blended.iter_mut().zip(picture.row(frame, source_y as u32)) {
                // Weighted by alpha, so that the colours of invisible pixels do not count.
                let pixel = Vec4::from_array(pixel.map(f32::from));
                *sum += pixel.with_w(1.0) * (pixel.w * weight);
            }
        }
        pixels.extend(columns.iter().map(|column| column.blend(&blended)));
    }
    Image::from_pixels(size, pixels)
}

/// The lengths of the source and of the new image along one axis, and of their borders, in pixels.
struct Axis {
    source_length: f32,
    source_border: f32,
    length: f32,
    border: f32,
}

impl Axis {
    fn new(source_length: u32, source_border: f32, length: u32, border: u32) -> Self {
        let source_length = source_length as f32;
        let length = length as f32;
        Self {
            source_length,
            source_border: source_border.min(source_length / 2.0),
            length,
            border: (border as f32).min(length / 2.0),
        }
    }

    /// The place in the source for a place in the new image. Borders map to borders.
    fn to_source(&self, at: f32) -> f32 {
        let Self { source_length, source_border, length, border } = *self;
        if at < border {
            at / border * source_border
        } else if at > length - border {
            source_length - (length - at) / border * source_border
        } else {
            let share_of_middle = (at - border) / (length - 2.0 * border).max(1e-6);
            source_border + share_of_middle * (source_length - 2.0 * source_border)
        }
    }

    fn span(&self, pixel: u32, filter: Filter) -> Span {
        let near_edge = self.to_source(pixel as f32);
        let far_edge = self.to_source(pixel as f32 + 1.0);
        let middle = (near_edge + far_edge) / 2.0;
        if filter == Filter::Nearest && far_edge - near_edge <= 1.0 {
            let start = middle.floor().min(self.source_length - 1.0);
            return Span { start, end: start + 1.0, per_pixel: 1.0 };
        }
        // A span is at least one pixel wide, which makes it linear interpolation when enlarging.
        let reach = (far_edge - near_edge).max(1.0) / 2.0;
        let start = (middle - reach).max(0.0);
        let end = (middle + reach).min(self.source_length);
        Span { start, end, per_pixel: 1.0 / (end - start) }
    }
}

/// The stretch of source pixels that one new pixel covers, along one axis.
struct Span {
    start: f32,
    end: f32,
    /// The weight of a source pixel that is wholly inside.
    per_pixel: f32,
}

impl Span {
    #[inline]
    fn sources(&self) -> Range<usize> {
        // This rounds up without `ceil`, which is a call into the maths library on plain x86-64.
        let mut end = self.end as usize;
        if self.end > end as f32 {
            end += 1;
        }
        self.start as usize..end
    }

    #[inline]
    fn weight(&self, source: usize) -> f32 {
        let overlap = self.end.min(source as f32 + 1.0) - self.start.max(source as f32);
        overlap * self.per_pixel
    }

    /// The average of its part of a row whose colours are multiplied by their alpha.
    #[inline]
    fn blend(&self, row: &[Vec4]) -> [u8; 4] {
        let sum: Vec4 = self.sources().map(|x| row[x] * self.weight(x)).sum();
        let alpha = sum.w;
        let color = (sum / alpha.max(1e-6)).with_w(alpha);
        (color + 0.5).to_array().map(|channel| channel as u8)
    }
}
