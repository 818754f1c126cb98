//! Stub.
pub(crate) fn report(_: &std::ops::Range<u64>) {}
