//! The window and its renderer.

use std::ffi::{CStr, c_char};
use std::time::Duration;

use glam::{UVec2, Vec2};
use sdl2::keyboard::TextInputUtil;
use sdl2::mouse::{MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::{PlatformError, refused};
use crate::gfx::Image;
use crate::{Cursor, Host, Pace, Rect};

pub(super) struct Window {
    pub target: WindowCanvas,
    pub video: VideoSubsystem,
    pub has_gpu: bool,
    pub has_vsync: bool,
    mouse: MouseUtil,
    text_input: TextInputUtil,
    /// What has been asked of SDL so far, so that each change is asked once.
    title: String,
    is_fullscreen: bool,
    pace: Option<Pace>,
    typing_at: Option<Rect>,
    confines_pointer: bool,
    cursor: (Cursor, Option<sdl2::mouse::Cursor>),
}

impl Window {
    pub(super) fn open(sdl: &Sdl, title: &str, size: UVec2) -> Result<Self, PlatformError> {
        hint::set("SDL_RENDER_BATCHING", "1");
        hint::set("SDL_RENDER_SCALE_QUALITY", "linear");
        hint::set("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
        hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        hint::set("SDL_IME_SHOW_UI", "1");
        let video = sdl.video().map_err(|_| PlatformError::NoDisplay)?;
        let is_unseen = is_unseen(&video);
        if is_unseen && std::env::var_os("SDL_VIDEODRIVER").is_none() {
            return Err(PlatformError::NoDisplay);
        }

        let chosen = std::env::var("SDL_RENDER_DRIVER").ok();
        let gpu = match &chosen {
            Some(name) if name.eq_ignore_ascii_case("software") => None,
            Some(_) => Some(create(&video, title, size, true)?),
            None if is_unseen || !may_have_gpu() => None,
            // An emulated GPU is four to six times slower than SDL's own software renderer.
            None => {
                create(&video, title, size, true).ok().filter(|target| !is_emulated(&video, target))
            }
        };
        let mut target = gpu.map_or_else(|| create(&video, title, size, false), Ok)?;
        let renderer = target.info().name;
        log::info!("renderer: {renderer}, on {}", video.current_video_driver());
        target.window_mut().set_minimum_size(320, 180).map_err(refused("open a window"))?;
        target.window_mut().show();
        let text_input = video.text_input();
        text_input.stop();
        Ok(Self {
            target,
            video,
            has_gpu: renderer != "software",
            has_vsync: false,
            mouse: sdl.mouse(),
            text_input,
            title: title.to_owned(),
            is_fullscreen: false,
            pace: None,
            typing_at: None,
            confines_pointer: false,
            cursor: (Cursor::Arrow, None),
        })
    }

    /// Pixels to a point.
    pub(super) fn scale(&self) -> f32 {
        let pixels = self.target.output_size().map_or(1, |(width, _)| width);
        pixels.max(1) as f32 / self.target.window().size().0.max(1) as f32
    }

    pub(super) fn is_visible(&self) -> bool {
        !self.target.window().is_minimized()
    }

    pub(super) fn refresh_period(&self) -> Duration {
        let mode = self
            .target
            .window()
            .display_index()
            .and_then(|index| self.video.desktop_display_mode(index));
        let hertz =
            mode.ok().map(|mode| mode.refresh_rate).filter(|hertz| *hertz >= 24).unwrap_or(60);
        Duration::from_secs(1) / hertz.unsigned_abs()
    }

    /// Makes the window what the app asked for. What the system refuses is logged, and play goes on.
    pub(super) fn obey(&mut self, host: &mut Host) {
        let scale = self.scale();
        let complain =
            |result: Result<(), String>| result.unwrap_or_else(|cause| log::warn!("{cause}"));
        if self.pace.replace(host.pace) != Some(host.pace) && self.has_gpu {
            let wanted = host.pace == Pace::Vsync;
            // SAFETY: the renderer lives as long as `target`. The sdl2 crate has no wrapper for this.
            #[expect(unsafe_code)]
            let status = unsafe { sys::SDL_RenderSetVSync(self.target.raw(), wanted.into()) };
            self.has_vsync = wanted && status == 0;
        }
        let (window, wishes) = (self.target.window_mut(), &mut host.wishes);
        if self.title != host.title {
            self.title.clone_from(&host.title);
            complain(
                window.set_title(&self.title.replace('\0', " ")).map_err(|error| error.to_string()),
            );
        }
        if changed(&mut self.is_fullscreen, host.is_fullscreen) {
            complain(window.set_fullscreen(if host.is_fullscreen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            }));
        }
        if changed(&mut self.confines_pointer, wishes.confines_pointer) {
            window.set_mouse_grab(wishes.confines_pointer);
        }
        if let Some(to) = wishes.pointer.map(|pixel| (pixel / scale).round().as_ivec2()) {
            self.mouse.warp_mouse_in_window(window, to.x, to.y);
        }
        if let Some(icon) = wishes.icon.take() {
            complain(set_icon(window, &icon));
        }
        if let Some(text) = wishes.copied.take() {
            complain(self.video.clipboard().set_clipboard_text(&text.replace('\0', "")));
        }
        if changed(&mut self.typing_at, wishes.typing_at) {
            self.type_at(
                wishes.typing_at.map(|area| Rect { min: area.min / scale, max: area.max / scale }),
            );
        }
        if changed(&mut self.cursor.0, wishes.cursor) {
            self.mouse.show_cursor(wishes.cursor != Cursor::Hidden);
            self.cursor.1 = sdl2::mouse::Cursor::from_system(system_cursor(wishes.cursor))
                .inspect(|cursor| cursor.set())
                .ok();
        }
    }

    fn type_at(&self, points: Option<Rect>) {
        let Some(area) = points else { return self.text_input.stop() };
        let size = area.size().max(Vec2::ONE).as_uvec2();
        self.text_input.set_rect(sdl2::rect::Rect::new(
            area.min.x as i32,
            area.min.y as i32,
            size.x,
            size.y,
        ));
        if !self.text_input.is_active() {
            self.text_input.start();
        }
    }
}

/// With no display, SDL silently picks one of these drivers.
pub(super) fn is_unseen(video: &VideoSubsystem) -> bool {
    matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev")
}

fn changed<T: PartialEq + Copy>(known: &mut T, wanted: T) -> bool {
    std::mem::replace(known, wanted) != wanted
}

fn create(
    video: &VideoSubsystem,
    title: &str,
    size: UVec2,
    with_gpu: bool,
) -> Result<WindowCanvas, PlatformError> {
    let screen = video.display_usable_bounds(0).map_or(size, |bounds| bounds.size().into());
    let size = (size.as_vec2() * (screen.as_vec2() / size.as_vec2()).min_element().min(1.0))
        .as_uvec2()
        .max(UVec2::ONE);
    if !with_gpu {
        // Otherwise the software renderer would still present through OpenGL. Only these can do without.
        if matches!(video.current_video_driver(), "x11" | "windows" | "offscreen" | "dummy") {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        hint::set("SDL_RENDER_SCALE_QUALITY", "nearest");
    }
    let mut builder = video.window(&title.replace('\0', " "), size.x, size.y);
    let window = builder
        .position_centered()
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()
        .map_err(refused("open a window"))?;
    let canvas = if with_gpu { window.into_canvas() } else { window.into_canvas().software() };
    canvas.build().map_err(refused("start a renderer"))
}

/// Loading OpenGL only to find it emulated would cost a tenth of a second and 100 MB.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidia0", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

#[expect(unsafe_code)]
fn is_emulated(video: &VideoSubsystem, target: &WindowCanvas) -> bool {
    const GL_RENDERER: u32 = 0x1f01;
    let renderer = target.info().name;
    if !renderer.starts_with("opengl") {
        return renderer == "software";
    }
    let get_string = video.gl_get_proc_address("glGetString");
    // SAFETY: the new renderer's context is current, the address is that of `glGetString`, and what
    // that returns is null or a C string that lasts as long as the context.
    let name = unsafe {
        let get_string: Option<extern "system" fn(u32) -> *const c_char> =
            std::mem::transmute(get_string);
        let name =
            get_string.map(|get_string| get_string(GL_RENDERER)).filter(|name| !name.is_null());
        name.map(|name| CStr::from_ptr(name).to_string_lossy().to_lowercase()).unwrap_or_default()
    };
    ["llvmpipe", "softpipe", "swrast", "software", "swiftshader"]
        .iter()
        .any(|emulator| name.contains(emulator))
}

fn set_icon(window: &mut sdl2::video::Window, icon: &Image) -> Result<(), String> {
    let (mut bytes, size) = (icon.bytes().to_vec(), icon.size());
    window.set_icon(Surface::from_data(
        &mut bytes,
        size.x,
        size.y,
        size.x * 4,
        PixelFormatEnum::RGBA32,
    )?);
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
