//! Motion that starts and stops gently.

/// From 0 to 1 as `share` is, and slow at both ends.
pub(crate) fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
