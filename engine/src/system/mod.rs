//! All that the engine asks of the operating system, besides a window and its devices.
//!
//! The engine, the editor and the games reach [`files`], the [`clock`], [`threads`] and the
//! installed fonts only through these modules. They work in a browser too, where the standard
//! library's do not, and there the program also has a [`page`].

#[cfg(target_family = "wasm")]
pub(crate) mod browser;
pub mod clock;
mod date;
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod fonts;
pub mod page;
pub mod threads;

pub use date::{Date, DateError};
