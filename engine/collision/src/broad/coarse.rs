//! Boxes in 16 bits a side, and the innermost loop: one of them against eight.
//!
//! Rounding keeps order, so boxes that touch still touch when they are coarse. A few that are apart
//! by a hair touch too, and the exact test turns those away.

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i8x16, i16x8, i32x4};

use crate::Rect;

pub(super) const LANES: usize = 8;

/// A grid's boxes lie within this of its middle, which leaves some numbers for what is outside.
const REACH: f32 = 32_000.0;

/// Steps to a pixel. Within these, no coordinate that is a number becomes a NaN.
const MIN_STEPS: f32 = 1e-35;
const MAX_STEPS: f32 = 1e6;

/// The left, the top, and the complements of the right and the bottom. With the complements, two
/// boxes touch if all four of one are at most the [`Probe`]'s of the other.
pub(super) type Coarse = [i16; 4];

/// From pixels to coarse steps.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scale {
    middle: f32x4,
    steps: f32x4,
}

impl Scale {
    pub(super) fn of(bounds: Rect) -> Self {
        let min = bounds.min.max(Vec2::MIN) * 0.5;
        let max = bounds.max.min(Vec2::MAX) * 0.5;
        let steps = (REACH / (max - min)).max(Vec2::splat(MIN_STEPS)).min(Vec2::splat(MAX_STEPS));
        let twice = |pair: Vec2| f32x4::from([pair.x, pair.y, pair.x, pair.y]);
        Self { middle: twice(min + max), steps: twice(steps) }
    }

    #[inline]
    pub(super) fn coarse(&self, Rect { min, max }: Rect) -> Coarse {
        let limit = f32x4::splat(i16::MAX.into());
        let sides = (f32x4::from([min.x, min.y, max.x, max.y]) - self.middle) * self.steps;
        let sides = sides.fast_max(-limit).fast_min(limit).fast_round_int();
        let sides = sides ^ i32x4::from([0, 0, -1, -1]);
        let [coarse, _] = cast(i16x8::from_i32x8_saturate(cast([sides, sides])));
        coarse
    }
}

/// One box, as it is compared with two others at once.
#[derive(Clone, Copy)]
pub(super) struct Probe(i16x8);

impl Probe {
    #[inline]
    pub(super) fn new(coarse: Coarse) -> Self {
        // The two halves change places.
        let limits = !cast::<_, u64>(coarse).rotate_left(32);
        Self(cast([limits, limits]))
    }

    /// A bit for each of the boxes that it touches.
    #[inline(always)]
    pub(super) fn touches(self, boxes: &[Coarse; LANES]) -> u32 {
        // Narrowing keeps what is not zero so. After two rounds, each box has one lane.
        let narrow = |a: i16x8, b: i16x8| cast(i8x16::from_i16x16_saturate(cast([a, b])));
        let [a, b, c, d]: [i16x8; 4] = cast(*boxes);
        let beyond = |sides: i16x8| sides.simd_gt(self.0);
        let apart: i16x8 = narrow(narrow(beyond(a), beyond(b)), narrow(beyond(c), beyond(d)));
        apart.simd_eq(i16x8::ZERO).to_bitmask()
    }
}

/// A grid's boxes, in the order of their cells.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    /// Where each cell's run of boxes begins, and after the last cell, the number of boxes.
    pub starts: &'a [u32],
    /// With [`LANES`] to spare.
    pub boxes: &'a [Coarse],
}

impl Cells<'_> {
    /// Scans `count` cells from the cell `first`, wrapping around the end of the table.
    #[inline(always)]
    pub(super) fn scan_cells(
        &self,
        probe: Probe,
        first: u32,
        count: u32,
        found: &mut impl FnMut(u32, u32),
    ) {
        let (first, end) = (first as usize, first as usize + count as usize);
        let start = self.starts[first];
        if let Some(&end) = self.starts.get(end) {
            self.scan_run(probe, start, end, found);
        } else {
            let size = self.starts.len() - 1;
            self.scan_run(probe, start, self.starts[size], found);
            self.scan_run(probe, 0, self.starts[end - size], found);
        }
    }

    /// Reports each eight boxes of a run: where they begin, and a bit for each that is touched.
    /// An empty run is tested too, since that is cheaper than a branch that cannot be predicted.
    #[inline(always)]
    pub(super) fn scan_run(
        &self,
        probe: Probe,
        start: u32,
        end: u32,
        found: &mut impl FnMut(u32, u32),
    ) {
        const IN_RUN: [u8; LANES + 1] = [0, 1, 3, 7, 15, 31, 63, 127, 255];
        let touches = |first: u32| {
            let boxes = &self.boxes[first as usize..first as usize + LANES];
            probe.touches(boxes.try_into().expect("a slice of LANES"))
        };
        let mut first = start;
        while end - first > LANES as u32 {
            found(first, touches(first));
            first += LANES as u32;
        }
        found(first, touches(first) & u32::from(IN_RUN[(end - first) as usize]));
    }
}
