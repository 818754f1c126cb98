//! The three bosses.

mod attacks;
mod designs;
mod state;

pub(crate) use self::attacks::{SIGNAL_SECONDS, attack, muzzle};
pub(crate) use self::designs::{Design, PART_SIZE, PHASE_COUNT};
pub(crate) use self::state::Boss;
