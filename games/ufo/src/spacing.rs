//! Even spacing, for fans of shots and rows of enemies.

/// So many offsets, `step` apart and centred on 0, in rising order.
pub(crate) fn centered_offsets(count: u32, step: f32) -> impl Iterator<Item = f32> {
    let middle = (count as f32 - 1.0) / 2.0;
    (0..count).map(move |index| (index as f32 - middle) * step)
}
