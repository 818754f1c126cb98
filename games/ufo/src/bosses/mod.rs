//! Bosses, which a stage builds from pieces: a hull, its parts, its phases and their guns.
//!
//! The ready-made ones are the `.toml` files beside this one.

mod arrival;
mod attacks;
mod death;
mod design;
pub(crate) mod kinds;
mod parts;
mod phases;
pub(crate) mod properties;
mod rank;
mod state;
mod wreck;

pub(crate) use self::arrival::{Approach, announce, bring_in};
pub(crate) use self::attacks::SIGNAL_SECONDS;
pub(crate) use self::death::burn_wrecks;
pub(crate) use self::design::{Design, MAX_PIECES, Part, Role};
pub(crate) use self::parts::{WeakPoint, hull_lets_pass};
pub(crate) use self::phases::update;
pub(crate) use self::rank::Rank;
pub(crate) use self::state::Boss;
pub(crate) use self::wreck::{Wreck, leave_wreck};
