//! Cuts a stretched copy down to what can be seen.
//!
//! SDL's software renderer would cut the source at a whole pixel and stretch the rest to fit, so that
//! a picture would wobble as it scrolled off an edge. One seen from very near would also overflow.

use std::ops::Range;

use glam::vec2;

use crate::Rect;

/// Some whole pixels of a texture, and the pixels that they are copied to.
pub(super) struct Part {
    pub source: Rect,
    pub area: Rect,
}

/// The same along one axis.
#[derive(Clone)]
struct Strip {
    source: Range<f32>,
    area: Range<f32>,
}

/// Up to nine parts that fill `visible` as a copy of `source` to `area` would.
pub(super) fn visible_parts(source: Rect, area: Rect, visible: Rect) -> impl Iterator<Item = Part> {
    let strips_along = move |axis: usize| {
        let range = |rect: Rect| rect.min[axis]..rect.max[axis];
        let strips = strips(range(source), range(area), range(visible));
        strips.into_iter().filter(|strip| !strip.area.is_empty())
    };
    let rect = |x: &Range<f32>, y: &Range<f32>| Rect {
        min: vec2(x.start, y.start),
        max: vec2(x.end, y.end),
    };
    strips_along(1).flat_map(move |row| {
        strips_along(0).map(move |column| Part {
            source: rect(&column.source, &row.source),
            area: rect(&column.area, &row.area),
        })
    })
}

/// The source's pixel that is cut at the start, those that are seen whole, and the one cut at the end.
fn strips(source: Range<f32>, area: Range<f32>, visible: Range<f32>) -> [Strip; 3] {
    let length = source.end - source.start;
    let scale = (area.end - area.start) / length;
    let first = ((visible.start - area.start) / scale).ceil().min(length);
    let end = ((visible.end - area.start) / scale + 1e-3).floor().min(length).max(first);
    let place =
        |index: f32| (area.start + index * scale).max(visible.start).min(visible.end).round();
    let pixel = |index: f32| {
        let start = source.start + index.clamp(0.0, length - 1.0);
        start..start + 1.0
    };
    [
        Strip { source: pixel(first - 1.0), area: visible.start.round()..place(first) },
        Strip { source: source.start + first..source.start + end, area: place(first)..place(end) },
        Strip { source: pixel(end), area: place(end)..visible.end.round() },
    ]
}
