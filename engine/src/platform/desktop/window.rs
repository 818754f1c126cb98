//! The window: its size, its pointer, and what an app asks of it.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, UVec2, Vec2, ivec2, vec2};
use sdl2::keyboard::TextInputUtil;
use sdl2::mouse::{MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::output::{Output, is_headless};
use super::{PlatformError, native, placement, refused};
use crate::gfx::Image;
use crate::{Cursor, Host, NativeWindow, Pace, Rect};

/// A screen that reports a lower refresh rate than this does not know its own, and gets the default.
const MIN_HERTZ: i32 = 24;
const DEFAULT_HERTZ: u32 = 60;

/// In points.
const MIN_SIZE: Vec2 = vec2(320.0, 180.0);

pub(super) struct Window {
    pub output: Output,
    pub video: VideoSubsystem,
    pub has_vsync: bool,
    /// SDL's units to a point. They are points, except on X11, where they are pixels.
    units_per_point: f32,
    handle: Option<Arc<native::Handle>>,
    mouse: MouseUtil,
    text_input: TextInputUtil,
    /// What has been asked of SDL so far, so that each change is asked once.
    title: String,
    is_fullscreen: bool,
    pace: Option<Pace>,
    typing_at: Option<Rect>,
    had_focus: bool,
    keeps_awake: bool,
    confines_pointer: bool,
    cursor: Cursor,
    /// SDL shows a cursor only for as long as it is kept.
    sdl_cursor: Option<sdl2::mouse::Cursor>,
}

impl Window {
    pub(super) fn open(sdl: &Sdl, title: &str, size: UVec2) -> Result<Self, PlatformError> {
        set_hints(title);
        let video = sdl.video().map_err(|_| PlatformError::NoDisplay)?;
        if is_headless(&video) && std::env::var_os("SDL_VIDEODRIVER").is_none() {
            return Err(PlatformError::NoDisplay);
        }
        let is_x11 = video.current_video_driver() == "x11";
        let units_per_point = if is_x11 { native::x11_scale() } else { 1.0 };
        let area = first_area(&video, size.as_vec2(), units_per_point);
        let mut output = Output::open(&video, title, area)?;
        log::info!("renderer: {}, on {}", output.name(), video.current_video_driver());
        let least = (MIN_SIZE * units_per_point).as_uvec2();
        output.window_mut().set_minimum_size(least.x, least.y).map_err(refused("open a window"))?;
        output.window_mut().show();
        let text_input = video.text_input();
        // It is on only while text is asked for, or an input method would take the other keys too.
        text_input.stop();
        Ok(Self {
            handle: native::Handle::of(output.window()).map(Arc::new),
            output,
            video,
            has_vsync: false,
            units_per_point,
            mouse: sdl.mouse(),
            text_input,
            title: title.to_owned(),
            is_fullscreen: false,
            pace: None,
            typing_at: None,
            had_focus: false,
            keeps_awake: false,
            confines_pointer: false,
            cursor: Cursor::Arrow,
            sdl_cursor: None,
        })
    }

    pub(super) fn native(&self) -> Option<Arc<dyn NativeWindow>> {
        Some(self.handle.clone()?)
    }

    /// Pixels to one of the units in which SDL gives places and sizes.
    pub(super) fn pixels_per_unit(&self) -> f32 {
        let (units, _) = self.output.window().size();
        self.output.size_in_pixels().x.max(1) as f32 / units.max(1) as f32
    }

    /// Pixels to a point.
    pub(super) fn scale(&self) -> f32 {
        self.pixels_per_unit() * self.units_per_point
    }

    pub(super) fn has_focus(&self) -> bool {
        self.output.window().has_input_focus()
    }

    pub(super) fn is_typing(&self) -> bool {
        self.text_input.is_active()
    }

    /// Where the system says that the pointer is, in pixels, if that is over the window.
    pub(super) fn pointer(&self) -> Option<Vec2> {
        let mut on_desktop = IVec2::ZERO;
        // SAFETY: the window shows that this is SDL's thread, and SDL only writes the two numbers.
        #[expect(unsafe_code)]
        let _buttons =
            unsafe { sys::SDL_GetGlobalMouseState(&mut on_desktop.x, &mut on_desktop.y) };
        let window = self.output.window();
        let at = (on_desktop - IVec2::from(window.position())).as_vec2();
        let area = Rect::new(Vec2::ZERO, UVec2::from(window.size()).as_vec2());
        area.contains(at).then(|| at * self.pixels_per_unit())
    }

    pub(super) fn is_visible(&self) -> bool {
        !self.output.window().is_minimized()
    }

    pub(super) fn refresh_period(&self) -> Duration {
        let display = self.output.window().display_index();
        let hertz = match display.and_then(|index| self.video.desktop_display_mode(index)) {
            Ok(mode) if mode.refresh_rate >= MIN_HERTZ => mode.refresh_rate.unsigned_abs(),
            _ => DEFAULT_HERTZ,
        };
        Duration::from_secs(1) / hertz
    }

    /// Makes the window what the app asked for. What the system refuses is logged, and play goes on.
    pub(super) fn apply_requests(&mut self, host: &mut Host) {
        let pixels_per_unit = self.pixels_per_unit();
        if changed(&mut self.pace, Some(host.pace)) {
            self.has_vsync = self.output.set_vsync(host.pace == Pace::Vsync);
        }
        let window = self.output.window_mut();
        let wishes = &mut host.wishes;
        if self.title != host.title {
            self.title.clone_from(&host.title);
            warn_on_error(window.set_title(&self.title.replace('\0', " ")));
        }
        if changed(&mut self.is_fullscreen, host.is_fullscreen) {
            let mode =
                if host.is_fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            warn_on_error(window.set_fullscreen(mode));
        }
        if changed(&mut self.confines_pointer, wishes.confines_pointer) {
            window.set_mouse_grab(wishes.confines_pointer);
        }
        if let Some(pixel) = wishes.pointer {
            let to = (pixel / pixels_per_unit).round().as_ivec2();
            self.mouse.warp_mouse_in_window(window, to.x, to.y);
        }
        if let Some(icon) = wishes.icon.take() {
            warn_on_error(set_icon(window, &icon));
        }
        if let Some(text) = wishes.copied.take() {
            warn_on_error(self.video.clipboard().set_clipboard_text(&text.replace('\0', "")));
        }
        if changed(&mut self.keeps_awake, wishes.keeps_awake) {
            if wishes.keeps_awake {
                self.video.disable_screen_saver();
            } else {
                self.video.enable_screen_saver();
            }
        }
        // SDL starts text input afresh when the focus returns, and macOS then forgets its place.
        let has_focus = self.has_focus();
        let has_gained_focus = changed(&mut self.had_focus, has_focus) && has_focus;
        if changed(&mut self.typing_at, wishes.typing_at) || (has_gained_focus && self.is_typing())
        {
            match wishes.typing_at {
                Some(area) => self.start_typing(area),
                None => {
                    self.text_input.stop();
                    log::debug!("text input: off");
                }
            }
        }
        if changed(&mut self.cursor, wishes.cursor) {
            self.set_cursor(wishes.cursor);
        }
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        self.mouse.show_cursor(cursor != Cursor::Hidden);
        let sdl_cursor = sdl2::mouse::Cursor::from_system(system_cursor(cursor)).ok();
        if let Some(sdl_cursor) = &sdl_cursor {
            sdl_cursor.set();
        }
        self.sdl_cursor = sdl_cursor;
    }

    /// The area is in pixels.
    fn start_typing(&self, area: Rect) {
        // This comes first, since Windows and macOS have nothing to place until then.
        if !self.is_typing() {
            self.text_input.start();
            log::debug!("text input: on");
        }
        // SDL hands the area to Windows as it is, though its other units there are points.
        let scale = if cfg!(windows) { 1.0 } else { self.pixels_per_unit() };
        let corner = (area.min / scale).as_ivec2();
        let size = (area.size() / scale).max(Vec2::ONE).as_uvec2();
        self.text_input.set_rect(sdl2::rect::Rect::new(corner.x, corner.y, size.x, size.y));
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Some(handle) = &self.handle {
            handle.close();
        }
    }
}

/// A variable of the same name overrides each.
fn set_hints(title: &str) {
    // The name in the system's volume mixer, and in its list of what keeps the screen on.
    hint::set("SDL_APP_NAME", &title.replace('\0', " "));
    hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    // South is the lowest button on a Nintendo pad too, though it says B.
    hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    hint::set("SDL_RENDER_BATCHING", "1");
    hint::set("SDL_RENDER_SCALE_QUALITY", "linear");
    hint::set("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    hint::set("SDL_IME_SHOW_UI", "1");
    // Otherwise a composition is cut after ten kana.
    hint::set("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
}

fn warn_on_error(result: Result<(), impl Display>) {
    if let Err(cause) = result {
        log::warn!("{cause}");
    }
}

/// Stores the wanted value, and returns whether it differs from the one before.
fn changed<T: PartialEq + Copy>(known: &mut T, wanted: T) -> bool {
    std::mem::replace(known, wanted) != wanted
}

/// Where the window opens, in SDL's units.
fn first_area(video: &VideoSubsystem, points: Vec2, units_per_point: f32) -> Rect {
    let Ok(usable) = video.display_usable_bounds(0) else {
        return Rect::new(Vec2::ZERO, (points * units_per_point).max(Vec2::ONE));
    };
    let corner = ivec2(usable.x(), usable.y()).as_vec2();
    let usable = Rect::new(corner, UVec2::from(usable.size()).as_vec2());
    placement::place(points, units_per_point, usable)
}

fn set_icon(window: &mut sdl2::video::Window, icon: &Image) -> Result<(), String> {
    let mut bytes = icon.bytes().to_vec();
    let size = icon.size();
    let row_bytes = size.x * 4;
    let surface =
        Surface::from_data(&mut bytes, size.x, size.y, row_bytes, PixelFormatEnum::RGBA32)?;
    window.set_icon(surface);
    Ok(())
}

fn system_cursor(cursor: Cursor) -> SystemCursor {
    match cursor {
        Cursor::Arrow | Cursor::Hidden => SystemCursor::Arrow,
        Cursor::Hand => SystemCursor::Hand,
        Cursor::Text => SystemCursor::IBeam,
        Cursor::Crosshair => SystemCursor::Crosshair,
        Cursor::Move => SystemCursor::SizeAll,
        Cursor::ResizeAcross => SystemCursor::SizeWE,
        Cursor::ResizeDown => SystemCursor::SizeNS,
        Cursor::ResizeRising => SystemCursor::SizeNESW,
        Cursor::ResizeFalling => SystemCursor::SizeNWSE,
    }
}
