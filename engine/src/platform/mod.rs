//! The window, devices and sound output. Nothing outside this folder knows SDL.

mod crop;
mod events;
mod failure;
mod offscreen;
mod pacing;
mod painter;
mod speaker;
mod window;

use glam::{UVec2, uvec2};

use self::events::Devices;
pub use self::failure::{exit_with, init_logging};
pub use self::offscreen::Offscreen;
use self::pacing::Pacer;
use self::painter::Painter;
use self::window::Window;
use crate::gfx::{Canvas, Image};
use crate::system::threads;
use crate::{App, Flow, Host};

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
    /// SDL refused something, and says why.
    #[error("cannot {action}: {cause}")]
    #[non_exhaustive]
    Refused {
        /// What was tried.
        action: &'static str,
        /// SDL's own words.
        cause: String,
    },
}

fn refused<E: ToString>(action: &'static str) -> impl Fn(E) -> PlatformError {
    move |cause| PlatformError::Refused { action, cause: cause.to_string() }
}

/// Opens a resizable window of a size in points, and runs an app in it until it is closed.
///
/// It draws with the GPU, or in software where there is none; `SDL_RENDER_DRIVER` overrides that.
/// With no sound device it logs a warning and runs silently.
///
/// # Errors
/// If there is no display, or SDL fails. SDL starts on only one thread of a process.
pub fn run(title: &str, size: UVec2, app: &mut dyn App) -> Result<(), PlatformError> {
    threads::in_real_time(|| run_in_window(title, size, app))
}

fn run_in_window(title: &str, size: UVec2, app: &mut dyn App) -> Result<(), PlatformError> {
    // It is held while SDL starts and, since it is dropped last, while SDL quits.
    let mut globals = offscreen::lock_globals();
    let sdl = sdl2::init().map_err(refused("start SDL"))?;
    let mut window = Window::open(&sdl, title, size)?;
    let mut devices = Devices::new(&sdl)?;
    let (audio, _speaker) = speaker::open(&sdl);
    let mut host = Host::new(size, audio);
    host.has_window = true;
    host.set_title(title);
    host.canvas.scales_smoothly = window.has_gpu;
    if let Some(tag) = sys_locale::get_locale() {
        host.system_language = tag;
    }

    drop(globals);
    let result = run_frames(app, &mut host, &mut window, &mut devices);
    #[expect(unused_assignments, reason = "it is only to be held")]
    {
        globals = offscreen::lock_globals();
    }
    result
}

fn run_frames(
    app: &mut dyn App,
    host: &mut Host,
    window: &mut Window,
    devices: &mut Devices,
) -> Result<(), PlatformError> {
    let creator = window.target.texture_creator();
    let mut painter = Painter::new(&creator);
    let mut pacer = Pacer::new();
    let mut flow = Flow::Continue;
    loop {
        let timeout = pacer.wait(flow, window, host.pace);
        let polled = devices.poll(window, timeout, host.wishes.wants_paste);
        // Ctrl+C and the like must end it, but the app is still asked, so that it can keep the user's work.
        if polled.close_requested || polled.must_quit {
            let may_close = app.may_close();
            if may_close || polled.must_quit {
                return Ok(());
            }
        }
        if polled.textures_lost {
            host.canvas.atlas.clear();
        }
        let seconds = pacer.begin_frame();
        let (width, height) = window.target.output_size().map_err(refused("measure the window"))?;
        host.scale = window.scale();
        if host.canvas.bounds().size().as_uvec2() != uvec2(width, height) {
            host.canvas.reset(uvec2(width, height));
        }

        flow = host.step(app, devices.events(), seconds);
        if matches!(flow, Flow::Leave | Flow::Quit) {
            return Ok(());
        }
        painter.upload(&mut host.canvas).map_err(refused("make a texture"))?;
        if window.is_visible() {
            painter
                .paint(&mut window.target, &mut host.canvas, &host.wishes.screenshots)
                .map_err(refused("draw"))?;
            host.work_seconds = pacer.frame_age();
            window.target.present();
        }
        window.apply_requests(host);
    }
}

/// Draws into an image, in software. It needs no display. An [`Offscreen`] is quicker for many.
///
/// # Errors
/// If there is no memory for an image of that size.
pub fn snapshot(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, PlatformError> {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    Offscreen::picture_of(&mut canvas).map_err(refused("draw to an image"))
}
