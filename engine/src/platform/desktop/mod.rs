//! The back end for Linux, Windows and macOS. Nothing outside this folder knows SDL.

#[cfg(windows)]
mod console;
mod events;
mod failure;
mod gpu;
mod keyboard;
mod native;
mod outage;
mod output;
mod pacing;
mod painter;
mod placement;
mod speaker;
mod window;

use glam::UVec2;

use self::events::Devices;
pub use self::failure::{exit_with, init_logging};
use self::outage::Outage;
use self::output::Output;
use self::pacing::Pacer;
use self::painter::Painter;
use self::speaker::Speaker;
use self::window::Window;
use super::{PlatformError, refused};
use crate::system::threads;
use crate::{App, Flow, Host};

/// Opens a resizable window of a size in points, and runs an app in it until it is closed.
///
/// It draws with the GPU, or in software where there is none; `SDL_RENDER_DRIVER` overrides that.
/// With no sound device it logs a warning, and is silent until one comes. A browser cannot wait as this does, so a
/// program for one calls [`launch`](crate::launch).
///
/// # Errors
/// If there is no display, or SDL fails. SDL starts on only one thread of a process.
pub fn run(title: &str, size: UVec2, app: &mut dyn App) -> Result<(), PlatformError> {
    threads::in_real_time(|| run_in_window(title, size, app))
}

pub(super) fn launch(title: &str, size: UVec2, mut app: Box<dyn App>) -> Result<(), PlatformError> {
    run(title, size, &mut *app)
}

fn run_in_window(title: &str, size: UVec2, app: &mut dyn App) -> Result<(), PlatformError> {
    let sdl = sdl2::init().map_err(refused("start SDL"))?;
    let mut window = Window::open(&sdl, title, size)?;
    let mut devices = Devices::new(&sdl)?;
    let (audio, mut speaker) = Speaker::open(&sdl);
    let mut host = Host::new(size, audio);
    host.has_window = true;
    host.native_window = window.native();
    host.set_title(title);
    host.canvas.scales_smoothly = matches!(window.output, Output::Gpu(_));
    if let Some(tag) = sys_locale::get_locale() {
        host.system_language = tag;
    }
    run_frames(app, &mut host, &mut window, &mut devices, &mut speaker)
}

fn run_frames(
    app: &mut dyn App,
    host: &mut Host,
    window: &mut Window,
    devices: &mut Devices,
    speaker: &mut Speaker,
) -> Result<(), PlatformError> {
    let creator = match &window.output {
        Output::Gpu(target) => Some(target.texture_creator()),
        Output::Software(_) => None,
    };
    let mut painter = Painter::new(creator.as_ref());
    let mut pacer = Pacer::new();
    let mut outage = Outage::default();
    let mut flow = Flow::Continue;
    loop {
        let timeout = pacer.wait(flow, window, host.pace);
        let polled = devices.poll(window, timeout, host.wishes.wants_paste);
        // Ctrl+C and the like must end it, and so must closing a window that cannot show a question.
        // The app is still asked, so that it can keep the user's work.
        if polled.close_requested || polled.must_quit {
            let may_close = app.may_close();
            if may_close || polled.must_quit || outage.is_on() {
                return Ok(());
            }
        }
        if polled.textures_lost || outage.is_on() {
            painter = Painter::new(creator.as_ref());
            host.canvas.atlas.clear();
        }
        let seconds = pacer.begin_frame();
        speaker.update(seconds, polled.sound_device_added);
        host.scale = window.scale();
        let size = window.output.size_in_pixels();
        if host.canvas.bounds().size().as_uvec2() != size {
            host.canvas.reset(size);
        }

        flow = host.step(app, devices.events(), seconds);
        if matches!(flow, Flow::Leave | Flow::Quit) {
            return Ok(());
        }
        match draw(&mut painter, window, host, &pacer) {
            Ok(()) => outage.note_success(),
            Err(error) => {
                if !outage.is_on() {
                    log::warn!("{error}");
                }
                if !outage.note_failure(seconds, window.has_focus()) {
                    app.may_close();
                    return Err(error);
                }
                flow = Flow::Sleep(outage::RETRY_PERIOD);
            }
        }
        window.apply_requests(host);
    }
}

fn draw(
    painter: &mut Painter,
    window: &mut Window,
    host: &mut Host,
    pacer: &Pacer,
) -> Result<(), PlatformError> {
    painter.upload(&mut host.canvas).map_err(refused("make a texture"))?;
    if window.is_visible() {
        painter
            .paint(&mut window.output, &mut host.canvas, &host.wishes.screenshots)
            .map_err(refused("draw"))?;
        host.work_seconds = pacer.frame_age();
        painter.present(&mut window.output).map_err(refused("draw"))?;
    }
    Ok(())
}
