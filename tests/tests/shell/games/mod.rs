//! Small games that use what the two shipped ones do not.

pub(crate) mod cards;
pub(crate) mod duel;
pub(crate) mod party;
