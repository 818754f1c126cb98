//! The abductor offers a bet. A ship that stops firing in its beam gives up its weapon and its
//! wingmen, and wins them back with one more wingman by shooting it down before it escapes.

mod hop;
mod saucer;
mod stake;
mod tractor;

pub(crate) use self::saucer::{Abductor, Phase, is_offering, update};
pub(crate) use self::stake::{Stake, Whereabouts, return_freed_stakes};
pub(crate) use self::tractor::Tractor;
