//! The window, devices and sound output, with one back end for SDL2 and one for the browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod sticks;

use glam::UVec2;

pub use self::back_end::{exit_with, init_logging, run};
#[cfg(target_family = "wasm")]
use self::browser as back_end;
#[cfg(not(target_family = "wasm"))]
use self::desktop as back_end;
use crate::App;
use crate::gfx::{Canvas, Image, Offscreen};

/// Why a window could not be opened or drawn in.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlatformError {
    /// There is no screen.
    #[error(
        "there is no display to open a window on\n\
         help: run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY. If this is a desktop, SDL was built \
         without its video headers: install SDL2's development package, run `cargo clean`, and build again"
    )]
    NoDisplay,
    /// The system refused something, and says why.
    #[error("cannot {action}: {cause}")]
    #[non_exhaustive]
    Refused {
        /// What was tried.
        action: &'static str,
        /// Its own words.
        cause: String,
    },
}

fn refused<E: ToString>(action: &'static str) -> impl Fn(E) -> PlatformError {
    move |cause| PlatformError::Refused { action, cause: cause.to_string() }
}

/// Gives an app a resizable window of a size in points, or in a browser the whole page.
///
/// On a desktop this returns when the window has closed. In a browser it returns at once, and the
/// app goes on. So it should be the last thing that `main` does.
///
/// # Errors
/// If there is no display, or it cannot be drawn on.
pub fn launch(title: &str, size: UVec2, app: impl App + 'static) -> Result<(), PlatformError> {
    back_end::launch(title, size, Box::new(app))
}

/// Draws into an image. It needs no display. An [`Offscreen`] is quicker for many.
///
/// # Errors
/// If there is no memory for an image of that size.
pub fn snapshot(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, PlatformError> {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    Offscreen::picture_of(&mut canvas).map_err(refused("draw to an image"))
}
