//! Bosses, which a stage builds from pieces: a hull, its parts, its phases and their guns.
//!
//! The ready-made ones are the `.toml` files beside this one.

mod attacks;
mod design;
pub(crate) mod kinds;
mod parts;
mod phases;
pub(crate) mod properties;
mod state;

pub(crate) use self::attacks::SIGNAL_SECONDS;
pub(crate) use self::design::{Design, MAX_PIECES, Part, Role};
pub(crate) use self::parts::{WeakPoint, hull_lets_pass};
pub(crate) use self::phases::{spawn, update};
pub(crate) use self::state::Boss;
