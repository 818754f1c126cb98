//! What SDL leaves to the window system: the window's own handle, and the scale of an X11 desktop.
#![expect(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::num::NonZeroIsize;
use std::ptr::{NonNull, null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use raw_window_handle::{
    AppKitWindowHandle, DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle,
    RawWindowHandle, Win32WindowHandle, WindowHandle, XlibWindowHandle,
};
use sdl2::sys::{self, SDL_SYSWM_TYPE as System};

use crate::NativeWindow;

/// `SDL_SysWMinfo`, which the bindings leave opaque.
#[repr(C)]
struct WindowInfo {
    version: sys::SDL_version,
    system: u32,
    /// On X11, the display and then the window. On Windows and macOS, the window first.
    handles: [*mut c_void; 64 / size_of::<usize>()],
}

/// A window as the system knows it.
pub(super) struct Handle {
    raw: RawWindowHandle,
    is_open: AtomicBool,
}

// SAFETY: the pointer in it is only copied. Whoever follows it must keep to the system's rules on
// threads, as with any handle of raw-window-handle's.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Handle {
    /// `None` on Wayland, and where there is no window system.
    pub(super) fn of(window: &sdl2::video::Window) -> Option<Self> {
        let version = sys::SDL_version { major: 0, minor: 0, patch: 0 };
        let mut info = WindowInfo { version, system: 0, handles: [null_mut(); _] };
        // SAFETY: the window is open, and `info` has the size and the layout of SDL's struct. If SDL
        // has nothing to say, it leaves `system` unknown.
        unsafe {
            sys::SDL_GetVersion(&mut info.version);
            sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast());
        }
        let [first, second, ..] = info.handles;
        let raw = if info.system == System::SDL_SYSWM_X11 as u32 {
            XlibWindowHandle::new(second.addr() as c_ulong).into()
        } else if info.system == System::SDL_SYSWM_WINDOWS as u32 {
            Win32WindowHandle::new(NonZeroIsize::new(first.addr().cast_signed())?).into()
        } else if info.system == System::SDL_SYSWM_COCOA as u32 {
            // SAFETY: SDL has just given this as its NSWindow, on its own thread, which is the main one.
            AppKitWindowHandle::new(unsafe { content_view(first) }?).into()
        } else {
            return None;
        };
        Some(Self { raw, is_open: AtomicBool::new(true) })
    }

    /// It must be called before the window is destroyed.
    pub(super) fn close(&self) {
        self.is_open.store(false, Ordering::Release);
    }
}

impl NativeWindow for Handle {}

impl HasWindowHandle for Handle {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        if !self.is_open.load(Ordering::Acquire) {
            return Err(HandleError::Unavailable);
        }
        // SAFETY: the window is open, and closes only after its app's last frame.
        Ok(unsafe { WindowHandle::borrow_raw(self.raw) })
    }
}

impl HasDisplayHandle for Handle {
    /// On these systems, the window alone is enough for a parent.
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Err(HandleError::NotSupported)
    }
}

/// # Safety
/// It must be a live `NSWindow`, and this the main thread.
unsafe fn content_view(window: *mut c_void) -> Option<NonNull<c_void>> {
    type Selector = *const c_void;
    let runtime = Library::load(c"/usr/lib/libobjc.A.dylib")?;
    // SAFETY: these are the functions' types, for a method that takes nothing and returns an object.
    unsafe {
        let selector: unsafe extern "C" fn(*const c_char) -> Selector =
            runtime.function(c"sel_registerName")?;
        let send: unsafe extern "C" fn(*mut c_void, Selector) -> *mut c_void =
            runtime.function(c"objc_msgSend")?;
        NonNull::new(send(window, selector(c"contentView".as_ptr())))
    }
}

/// The scale that the user has chosen for an X11 desktop. SDL's own figure is the monitor's physical
/// density, which says nothing of that.
pub(super) fn x11_scale() -> f32 {
    xft_dpi().and_then(|dpi| scale_for_dpi(&dpi)).unwrap_or(1.0)
}

fn scale_for_dpi(dpi: &str) -> Option<f32> {
    const USUAL_DPI: f32 = 96.0;
    const MAX_SCALE: f32 = 4.0;
    let dpi: f32 = dpi.trim().parse().ok()?;
    dpi.is_finite().then(|| (dpi / USUAL_DPI).clamp(1.0, MAX_SCALE))
}

/// The resource `Xft.dpi`.
fn xft_dpi() -> Option<String> {
    type Display = *mut c_void;
    type Text = *const c_char;
    let xlib = Library::load(c"libX11.so.6")?;
    // SAFETY: these are the types in Xlib.h. The value is null, or a C string that lasts until the
    // display is closed.
    unsafe {
        let open: unsafe extern "C" fn(Text) -> Display = xlib.function(c"XOpenDisplay")?;
        let close: unsafe extern "C" fn(Display) -> c_int = xlib.function(c"XCloseDisplay")?;
        let get: unsafe extern "C" fn(Display, Text, Text) -> Text =
            xlib.function(c"XGetDefault")?;
        let display = NonNull::new(open(null()))?.as_ptr();
        let value = get(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let dpi = (!value.is_null()).then(|| CStr::from_ptr(value).to_string_lossy().into_owned());
        close(display);
        dpi
    }
}

/// A library of the system's that SDL has loaded already. It is not linked, since not every desktop
/// has it.
struct Library(NonNull<c_void>);

impl Library {
    fn load(name: &CStr) -> Option<Self> {
        // SAFETY: the name is a C string.
        NonNull::new(unsafe { sys::SDL_LoadObject(name.as_ptr()) }).map(Self)
    }

    /// # Safety
    /// `F` must be the type of a pointer to that function, and must not be called after this is dropped.
    unsafe fn function<F>(&self, name: &CStr) -> Option<F> {
        // SAFETY: the library is loaded, and the caller vouches for the type.
        unsafe {
            let address = NonNull::new(sys::SDL_LoadFunction(self.0.as_ptr(), name.as_ptr()))?;
            Some(std::mem::transmute_copy(&address))
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: it was loaded once, and is unloaded once.
        unsafe { sys::SDL_UnloadObject(self.0.as_ptr()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_dpi_gives_a_usable_scale_or_none() {
        let scales = ["192", " 120.0 ", "72", "-5", "96000", "NaN", "big", ""].map(scale_for_dpi);
        let usable = [2.0, 1.25, 1.0, 1.0, 4.0].map(Some);
        assert_eq!(scales[..5], usable);
        assert_eq!(scales[5..], [None; 3]);
    }

    #[test]
    fn the_window_info_is_as_large_as_sdls() {
        assert_eq!(size_of::<WindowInfo>(), size_of::<sys::SDL_SysWMinfo>());
    }
}
