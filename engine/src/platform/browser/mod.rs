//! The back end for a web page. The scripts in `engine/web` call a [`Session`], and do what it asks.

mod events;
mod failure;
mod menu;
mod painter;
mod session;
mod window;

use glam::UVec2;

pub use self::failure::{exit_with, init_logging};
use self::session::Session;
use super::{PlatformError, refused};
use crate::App;

/// Opens a window on a desktop. A browser cannot wait for it to close, and needs
/// [`launch`](crate::launch).
///
/// # Errors
/// Always.
pub fn run(_title: &str, _size: UVec2, _app: &mut dyn App) -> Result<(), PlatformError> {
    Err(refused("run in a browser")("call `tama_engine::launch` in place of `run`"))
}

pub(super) fn launch(title: &str, size: UVec2, app: Box<dyn App>) -> Result<(), PlatformError> {
    init_logging();
    Session::new(title, size, app).start();
    Ok(())
}
