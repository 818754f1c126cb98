//! A window with what draws in it: one of SDL's renderers on a GPU, or the engine's own in software.

use std::ffi::{CStr, c_char};

use glam::UVec2;
use sdl2::render::WindowCanvas;
use sdl2::video::Window;
use sdl2::{VideoSubsystem, hint, sys};

use super::{PlatformError, refused};
use crate::Rect;

pub(super) enum Output {
    Gpu(WindowCanvas),
    Software(Window),
}

impl Output {
    /// A hidden window, with the renderer that the user chose, or else with the quickest.
    pub(super) fn open(
        video: &VideoSubsystem,
        title: &str,
        area: Rect,
    ) -> Result<Self, PlatformError> {
        let window = || {
            let corner = area.min.as_ivec2();
            let size = area.size().as_uvec2();
            let mut builder = video.window(&title.replace('\0', " "), size.x, size.y);
            builder.position(corner.x, corner.y).resizable().allow_highdpi().hidden();
            builder.build().map_err(refused("open a window"))
        };
        let gpu = match std::env::var("SDL_RENDER_DRIVER") {
            Ok(chosen) if chosen.eq_ignore_ascii_case("software") => None,
            Ok(_) => Some(window()?.into_canvas().build().map_err(refused("start a renderer"))?),
            Err(_) if is_headless(video) => None,
            Err(_) => real_gpu(video, || window().ok()),
        };
        if let Some(target) = gpu.filter(|target| target.info().name != "software") {
            return Ok(Self::Gpu(target));
        }
        // Otherwise SDL would still present through OpenGL. Only these drivers can do without.
        if matches!(video.current_video_driver(), "x11" | "windows" | "offscreen" | "dummy") {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        window().map(Self::Software)
    }

    /// That of its renderer.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Gpu(target) => target.info().name,
            Self::Software(_) => "software",
        }
    }

    pub(super) fn window(&self) -> &Window {
        match self {
            Self::Gpu(target) => target.window(),
            Self::Software(window) => window,
        }
    }

    pub(super) fn window_mut(&mut self) -> &mut Window {
        match self {
            Self::Gpu(target) => target.window_mut(),
            Self::Software(window) => window,
        }
    }

    pub(super) fn size_in_pixels(&self) -> UVec2 {
        let size = match self {
            Self::Gpu(target) => target.output_size().unwrap_or_else(|_| target.window().size()),
            Self::Software(window) => window.drawable_size(),
        };
        size.into()
    }

    /// Returns whether presenting now waits for the screen.
    pub(super) fn set_vsync(&mut self, is_wanted: bool) -> bool {
        let Self::Gpu(target) = self else { return false };
        // SAFETY: the renderer lives as long as `target`. The sdl2 crate has no wrapper for this.
        #[expect(unsafe_code)]
        let status = unsafe { sys::SDL_RenderSetVSync(target.raw(), is_wanted.into()) };
        is_wanted && status == 0
    }
}

/// Shows a picture in a window that has no renderer. Each four bytes are 0x??RRGGBB.
#[expect(unsafe_code)]
pub(super) fn present(window: &Window, size: UVec2, xrgb: &[u8]) -> Result<(), String> {
    let row_bytes = size.x as usize * 4;
    assert!(xrgb.len() >= row_bytes * size.y as usize);
    // SAFETY: the window's surface lasts until SDL next handles events, and needs no lock. The area
    // that is copied is within both. The sdl2 crate's way to convert a format would allocate.
    let status = unsafe {
        let Some(surface) = sys::SDL_GetWindowSurface(window.raw()).as_ref() else {
            return Err(sdl2::get_error());
        };
        let converted = sys::SDL_ConvertPixels(
            surface.w.min(size.x as i32),
            surface.h.min(size.y as i32),
            sys::SDL_PixelFormatEnum::SDL_PIXELFORMAT_RGB888 as u32,
            xrgb.as_ptr().cast(),
            row_bytes as i32,
            (*surface.format).format,
            surface.pixels,
            surface.pitch,
        );
        if converted == 0 { sys::SDL_UpdateWindowSurface(window.raw()) } else { converted }
    };
    if status == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}

/// With no display, SDL silently picks one of these drivers.
pub(super) fn is_headless(video: &VideoSubsystem) -> bool {
    matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev")
}

/// An emulated one is many times slower than painting in software.
fn real_gpu(video: &VideoSubsystem, window: impl Fn() -> Option<Window>) -> Option<WindowCanvas> {
    // SDL's own choice on Windows is Direct3D 9, which loses its device whenever the screen is locked.
    if let Some(index) = sdl2::render::drivers().position(|driver| driver.name == "direct3d11")
        && let Ok(target) = window()?.into_canvas().index(index as u32).build()
    {
        return Some(target);
    }
    if !may_have_gpu() {
        return None;
    }
    window()?.into_canvas().build().ok().filter(|target| !is_emulated(video, target))
}

/// Loading OpenGL only to find it emulated would cost a tenth of a second and 100 MB.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidia0", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

fn is_emulated(video: &VideoSubsystem, target: &WindowCanvas) -> bool {
    const EMULATORS: [&str; 5] = ["llvmpipe", "softpipe", "swrast", "software", "swiftshader"];
    if !target.info().name.starts_with("opengl") {
        return false;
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
