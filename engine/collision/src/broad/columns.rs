//! The innermost loop: one box against a run of a grid's boxes, eight at a time.

use glam::vec2;
use wide::f32x8;

use crate::Rect;

pub(super) const LANES: usize = 8;

/// A grid's boxes. The compiler sees that the slices are equally long, and checks bounds once.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a> {
    /// Where each cell's run of boxes begins.
    pub starts: &'a [u32],
    pub cell_count: u32,
    pub min_x: &'a [f32],
    pub min_y: &'a [f32],
    pub max_x: &'a [f32],
    pub max_y: &'a [f32],
}

impl Columns<'_> {
    #[inline]
    pub(super) fn bounds_at(&self, at: usize) -> Rect {
        Rect {
            min: vec2(self.min_x[at], self.min_y[at]),
            max: vec2(self.max_x[at], self.max_y[at]),
        }
    }

    /// Scans `count` cells from the cell `first`, wrapping around the end of the table.
    #[inline(always)]
    pub(super) fn scan_cells(
        &self,
        probe: &Probe,
        first: u32,
        count: u32,
        found: &mut impl FnMut(u32, u32),
    ) {
        let start = self.starts[first as usize];
        let size = self.cell_count;
        if first + count <= size {
            self.scan_run(probe, start, self.starts[(first + count) as usize], found);
        } else {
            self.scan_run(probe, start, self.starts[size as usize], found);
            self.scan_run(probe, 0, self.starts[(first + count - size) as usize], found);
        }
    }

    /// Reports each eight boxes of a run: where they begin, and a bit for each that is touched.
    /// An empty run is tested too, since that is cheaper than a branch that cannot be predicted.
    #[inline(always)]
    pub(super) fn scan_run(
        &self,
        probe: &Probe,
        start: u32,
        end: u32,
        found: &mut impl FnMut(u32, u32),
    ) {
        let mut first = start;
        loop {
            let load = |column: &[f32]| {
                let at = first as usize;
                f32x8::from_array(column[at..at + LANES].try_into().expect("a slice of LANES"))
            };
            let touching = load(self.min_x).simd_le(probe.max_x)
                & load(self.min_y).simd_le(probe.max_y)
                & probe.min_x.simd_le(load(self.max_x))
                & probe.min_y.simd_le(load(self.max_y));
            let in_run = (1 << (end - first).min(LANES as u32)) - 1;
            found(first, touching.to_bitmask() & in_run);
            first += LANES as u32;
            if first >= end {
                return;
            }
        }
    }
}

/// One box, repeated in every lane.
pub(super) struct Probe {
    min_x: f32x8,
    min_y: f32x8,
    max_x: f32x8,
    max_y: f32x8,
}

impl Probe {
    #[inline]
    pub(super) fn new(Rect { min, max }: Rect) -> Self {
        Self {
            min_x: f32x8::splat(min.x),
            min_y: f32x8::splat(min.y),
            max_x: f32x8::splat(max.x),
            max_y: f32x8::splat(max.y),
        }
    }
}
