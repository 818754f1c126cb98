//! All that the engine asks of the operating system, besides a window and its devices.
//!
//! The engine, the editor and the games reach [`files`], the [`clock`], [`threads`] and the
//! installed fonts only through these modules. A target that lacks the standard library's, as a
//! browser does, needs only other versions of them.

pub mod clock;
mod date;
pub mod files;
pub(crate) mod fonts;
pub mod threads;

pub use date::{Date, DateError};
