//! The one table of colours that a whole clip has. With a table for each frame, nothing would keep still.

use color_quant::NeuQuant;

use crate::Rng;
use crate::gfx::Image;

pub(super) type Rgb = [u8; 3];

/// The last index has no colour: it leaves a pixel as the frame before had it.
pub(super) const UNCHANGED: u8 = u8::MAX;
const MAX_COLORS: usize = UNCHANGED as usize;

/// Colours that agree in so many high bits of each channel share a cell.
const CELL_BITS: usize = 6;
const CELLS: usize = 1 << (3 * CELL_BITS);

/// How many samples the quantizer learns from.
const SAMPLES: usize = 60_000;

/// How much the eye makes of a difference in red, green and blue.
const WEIGHTS: [i32; 3] = [3, 4, 2];

/// The [`difference`] of two colours that are one level apart in each channel.
pub(super) const ONE_LEVEL: f32 = (WEIGHTS[0] + WEIGHTS[1] + WEIGHTS[2]) as f32;

/// How unlike two colours look. It grows with the square of their distance.
#[inline]
pub(super) fn difference(a: Rgb, b: Rgb) -> u32 {
    let along = |channel: usize| {
        let gap = i32::from(a[channel]) - i32::from(b[channel]);
        WEIGHTS[channel] * gap * gap
    };
    (along(0) + along(1) + along(2)).unsigned_abs()
}

#[inline]
fn cell_of(color: Rgb) -> usize {
    let [r, g, b] = color.map(|channel| usize::from(channel) >> (8 - CELL_BITS));
    (r << CELL_BITS | g) << CELL_BITS | b
}

#[derive(Clone, Copy, Default)]
struct Cell {
    pixels: u32,
    /// The first that was seen. An average would be a colour that pixel art does not have.
    color: Rgb,
}

/// How many pixels have had each colour.
pub(super) struct Histogram(Vec<Cell>);

impl Histogram {
    pub(super) fn new() -> Self {
        Self(vec![Cell::default(); CELLS])
    }

    pub(super) fn add(&mut self, image: &Image) {
        let (pixels, _) = image.bytes().as_chunks();
        for &[r, g, b, _] in pixels {
            let cell = &mut self.0[cell_of([r, g, b])];
            if cell.pixels == 0 {
                cell.color = [r, g, b];
            }
            cell.pixels = cell.pixels.saturating_add(1);
        }
    }

    pub(super) fn to_palette(&self) -> Palette {
        let seen: Vec<Cell> = self.0.iter().copied().filter(|cell| cell.pixels > 0).collect();
        if seen.len() <= MAX_COLORS {
            return Palette::new(seen.iter().map(|cell| cell.color).collect());
        }
        let quantizer = NeuQuant::new(1, MAX_COLORS, samples(&seen).as_flattened());
        Palette::new(quantizer.color_map_rgb().as_chunks().0.to_vec())
    }
}

/// A colour counts by the square root of its pixels. Otherwise the backdrop would have nearly all
/// of the table, and the small, bright things that a player watches would go grey.
fn samples(cells: &[Cell]) -> Vec<[u8; 4]> {
    let mut total = 0.0;
    let mut running_totals = Vec::with_capacity(cells.len());
    for cell in cells {
        total += (cell.pixels as f32).sqrt();
        running_totals.push(total);
    }
    let mut rng = Rng::new(1);
    let sample = |_| {
        let place = rng.range(0.0..total);
        let index = running_totals.partition_point(|&so_far| so_far < place);
        let [r, g, b] = cells[index.min(cells.len() - 1)].color;
        [r, g, b, u8::MAX]
    };
    (0..SAMPLES).map(sample).collect()
}

#[derive(Clone)]
pub(super) struct Palette {
    colors: [Rgb; MAX_COLORS + 1],
    /// For each cell, the index of the nearest colour, or `UNCHANGED` until that is needed.
    nearest: Vec<u8>,
}

impl Palette {
    fn new(chosen: Vec<Rgb>) -> Self {
        let colors = std::array::from_fn(|index| chosen.get(index).copied().unwrap_or_default());
        Self { colors, nearest: vec![UNCHANGED; CELLS] }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.colors.as_flattened()
    }

    #[inline]
    pub(super) fn color(&self, index: u8) -> Rgb {
        self.colors[usize::from(index)]
    }

    #[inline]
    pub(super) fn nearest(&mut self, color: Rgb) -> u8 {
        let cell = cell_of(color);
        if self.nearest[cell] == UNCHANGED {
            let best = (0..UNCHANGED).min_by_key(|&index| difference(color, self.color(index)));
            self.nearest[cell] = best.unwrap_or_default();
        }
        self.nearest[cell]
    }
}
