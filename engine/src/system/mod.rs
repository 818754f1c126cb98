//! All that the engine asks of the operating system, besides a window and its devices.
//!
//! The engine, the editor and the games reach [`files`], the [`clock`] and [`threads`] only through
//! these three modules. A target that lacks the standard library's, as a browser does, needs only
//! other versions of them.

pub mod clock;
mod date;
pub mod files;
pub mod threads;

pub use date::{Date, DateError};
