//! Answers that are kept as bits, so that no branch depends on each.

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn bits_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZeroU64::new(bits)?.trailing_zeros();
        // This clears it.
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
