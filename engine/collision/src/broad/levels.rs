//! Which boxes share a grid.
//!
//! A grid's cells fit its largest box, so many small boxes crowd into the cells of a few large
//! ones. Boxes are therefore put on levels by their size. That affects only the speed.

use glam::Vec2;

use super::Item;

/// A size class is the exponent of an `f32`, which has this many values.
const SIZE_CLASSES: usize = 256;

/// The levels are chosen from about so many of the boxes.
const SAMPLE: usize = 128;

pub(super) struct Levels {
    of_class: [u8; SIZE_CLASSES],
    pub count: usize,
}

impl Levels {
    /// A class joins the level above it if it is not much smaller, or not many.
    pub(super) fn new(items: &[Item], largest: Vec2) -> Self {
        // An odd step does not keep in time with a game that spawns its kinds in turns of two or four.
        let step = (items.len() / SAMPLE) | 1;
        let largest_class = size_class(largest);
        let mut counts = [0_u32; SIZE_CLASSES];
        counts[largest_class] = 1;
        let mut smallest_class = largest_class;
        for item in items.iter().step_by(step) {
            let class = size_class(item.bounds.size());
            counts[class] += step as u32;
            smallest_class = smallest_class.min(class);
        }

        let mut levels = Self { of_class: [0; SIZE_CLASSES], count: 1 };
        // The largest class of the latest level, and how many boxes it and the next class have.
        let mut top_class = largest_class;
        let mut large_boxes = 0;
        for class in (smallest_class..=largest_class).rev() {
            let count = u64::from(counts[class]);
            if !joins_level(top_class - class, count, large_boxes) {
                levels.count += 1;
                top_class = class;
                large_boxes = 0;
            }
            if top_class - class <= 1 {
                large_boxes += count;
            }
            levels.of_class[class] = (levels.count - 1) as u8;
        }
        levels.of_class[..smallest_class].fill((levels.count - 1) as u8);
        levels
    }

    /// From 0, which has the largest boxes.
    #[inline]
    pub(super) fn of(&self, item: &Item) -> usize {
        usize::from(self.of_class[size_class(item.bounds.size())])
    }
}

/// Boxes in one class are within a factor of two of each other in their longer side.
#[inline]
fn size_class(size: Vec2) -> usize {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    // The bits of a length sort as the length does.
    usize::from((size.x.to_bits().max(size.y.to_bits()) >> FRACTION_BITS) as u8)
}

/// Whether `count` boxes, whose size is that of a level's large boxes halved so many times, are
/// better off in that level's grid than in one of their own.
fn joins_level(halvings: usize, count: u64, large_boxes: u64) -> bool {
    match halvings {
        0..=1 => true,
        2..=3 => count <= 4 * large_boxes,
        _ => count * 8 <= large_boxes,
    }
}
