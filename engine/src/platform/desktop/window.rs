//! The window and its renderer.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, UVec2, Vec2, ivec2, vec2};
use sdl2::keyboard::TextInputUtil;
use sdl2::mouse::{MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::{PlatformError, native, placement, refused};
use crate::gfx::Image;
use crate::{Cursor, Host, NativeWindow, Pace, Rect};

/// A screen that reports a lower refresh rate than this does not know its own, and gets the default.
const MIN_HERTZ: i32 = 24;
const DEFAULT_HERTZ: u32 = 60;

/// In points.
const MIN_SIZE: Vec2 = vec2(320.0, 180.0);

pub(super) struct Window {
    pub target: WindowCanvas,
    pub video: VideoSubsystem,
    pub has_gpu: bool,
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
        let mut target = create_with_best_renderer(&video, title, area)?;
        let renderer = target.info().name;
        log::info!("renderer: {renderer}, on {}", video.current_video_driver());
        let least = (MIN_SIZE * units_per_point).as_uvec2();
        target.window_mut().set_minimum_size(least.x, least.y).map_err(refused("open a window"))?;
        target.window_mut().show();
        let text_input = video.text_input();
        // It is on only while text is asked for, or an input method would take the other keys too.
        text_input.stop();
        Ok(Self {
            handle: native::Handle::of(target.window()).map(Arc::new),
            target,
            video,
            has_gpu: renderer != "software",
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

    pub(super) fn size_in_pixels(&self) -> UVec2 {
        let size = self.target.output_size().unwrap_or_else(|_| self.target.window().size());
        size.into()
    }

    /// Pixels to one of the units in which SDL gives places and sizes.
    pub(super) fn pixels_per_unit(&self) -> f32 {
        let (units, _) = self.target.window().size();
        self.size_in_pixels().x.max(1) as f32 / units.max(1) as f32
    }

    /// Pixels to a point.
    pub(super) fn scale(&self) -> f32 {
        self.pixels_per_unit() * self.units_per_point
    }

    pub(super) fn has_focus(&self) -> bool {
        self.target.window().has_input_focus()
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
        let window = self.target.window();
        let at = (on_desktop - IVec2::from(window.position())).as_vec2();
        let area = Rect::new(Vec2::ZERO, UVec2::from(window.size()).as_vec2());
        area.contains(at).then(|| at * self.pixels_per_unit())
    }

    pub(super) fn is_visible(&self) -> bool {
        !self.target.window().is_minimized()
    }

    pub(super) fn refresh_period(&self) -> Duration {
        let display = self.target.window().display_index();
        let hertz = match display.and_then(|index| self.video.desktop_display_mode(index)) {
            Ok(mode) if mode.refresh_rate >= MIN_HERTZ => mode.refresh_rate.unsigned_abs(),
            _ => DEFAULT_HERTZ,
        };
        Duration::from_secs(1) / hertz
    }

    /// Makes the window what the app asked for. What the system refuses is logged, and play goes on.
    pub(super) fn apply_requests(&mut self, host: &mut Host) {
        let pixels_per_unit = self.pixels_per_unit();
        if changed(&mut self.pace, Some(host.pace)) && self.has_gpu {
            self.set_vsync(host.pace == Pace::Vsync);
        }
        let window = self.target.window_mut();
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

    fn set_vsync(&mut self, is_wanted: bool) {
        // SAFETY: the renderer lives as long as `target`. The sdl2 crate has no wrapper for this.
        #[expect(unsafe_code)]
        let status = unsafe { sys::SDL_RenderSetVSync(self.target.raw(), is_wanted.into()) };
        self.has_vsync = is_wanted && status == 0;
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

/// With no display, SDL silently picks one of these drivers.
pub(super) fn is_headless(video: &VideoSubsystem) -> bool {
    matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev")
}

/// Stores the wanted value, and returns whether it differs from the one before.
fn changed<T: PartialEq + Copy>(known: &mut T, wanted: T) -> bool {
    std::mem::replace(known, wanted) != wanted
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Renderer {
    /// The first of SDL's that starts, or the one that `SDL_RENDER_DRIVER` names.
    Gpu,
    /// By its index among SDL's.
    Exactly(u32),
    Software,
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

/// Creates a window with the renderer that the user chose, or else with the quickest.
fn create_with_best_renderer(
    video: &VideoSubsystem,
    title: &str,
    area: Rect,
) -> Result<WindowCanvas, PlatformError> {
    if let Ok(chosen) = std::env::var("SDL_RENDER_DRIVER") {
        let is_software = chosen.eq_ignore_ascii_case("software");
        let renderer = if is_software { Renderer::Software } else { Renderer::Gpu };
        return create(video, title, area, renderer);
    }
    // SDL's own choice on Windows is Direct3D 9, which loses its device whenever the screen is locked.
    if !is_headless(video)
        && let Some(index) = sdl2::render::drivers().position(|driver| driver.name == "direct3d11")
        && let Ok(target) = create(video, title, area, Renderer::Exactly(index as u32))
    {
        return Ok(target);
    }
    // An emulated GPU is four to six times slower than SDL's own software renderer.
    if !is_headless(video)
        && may_have_gpu()
        && let Ok(target) = create(video, title, area, Renderer::Gpu)
        && !is_emulated(video, &target)
    {
        return Ok(target);
    }
    create(video, title, area, Renderer::Software)
}

fn create(
    video: &VideoSubsystem,
    title: &str,
    area: Rect,
    renderer: Renderer,
) -> Result<WindowCanvas, PlatformError> {
    let corner = area.min.as_ivec2();
    let size = area.size().as_uvec2();
    if renderer == Renderer::Software {
        // Otherwise the software renderer would still present through OpenGL. Only these can do without.
        if matches!(video.current_video_driver(), "x11" | "windows" | "offscreen" | "dummy") {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        hint::set("SDL_RENDER_SCALE_QUALITY", "nearest");
    }
    let mut builder = video.window(&title.replace('\0', " "), size.x, size.y);
    let window = builder
        .position(corner.x, corner.y)
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()
        .map_err(refused("open a window"))?;
    let canvas = match renderer {
        Renderer::Gpu => window.into_canvas(),
        Renderer::Exactly(index) => window.into_canvas().index(index),
        Renderer::Software => window.into_canvas().software(),
    };
    canvas.build().map_err(refused("start a renderer"))
}

/// Loading OpenGL only to find it emulated would cost a tenth of a second and 100 MB.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidia0", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

fn is_emulated(video: &VideoSubsystem, target: &WindowCanvas) -> bool {
    const EMULATORS: [&str; 5] = ["llvmpipe", "softpipe", "swrast", "software", "swiftshader"];
    let renderer = target.info().name;
    if !renderer.starts_with("opengl") {
        return renderer == "software";
    }
    let Some(device) = opengl_device_name(video) else { return false };
    EMULATORS.iter().any(|emulator| device.contains(emulator))
}

/// In lower case. An OpenGL renderer must just have been created.
#[expect(unsafe_code)]
fn opengl_device_name(video: &VideoSubsystem) -> Option<String> {
    const GL_RENDERER: u32 = 0x1f01;
    type GetString = extern "system" fn(u32) -> *const c_char;
    let address = video.gl_get_proc_address("glGetString");
    // SAFETY: the new renderer's context is current, the address is null or that of `glGetString`, and
    // what that returns is null or a C string that lasts as long as the context.
    unsafe {
        let get_string = std::mem::transmute::<*const (), Option<GetString>>(address)?;
        let name = get_string(GL_RENDERER);
        if name.is_null() {
            return None;
        }
        Some(CStr::from_ptr(name).to_string_lossy().to_lowercase())
    }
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
