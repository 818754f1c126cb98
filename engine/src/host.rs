//! What a program and its window say to each other, once a frame.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use glam::{UVec2, Vec2};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::Rect;
use crate::audio::Audio;
use crate::gfx::{Canvas, Image};
use crate::input::{DeviceKind, Event, FingerMouse};
use crate::language;

/// Anything that lives in a window. A closure of the same shape as [`frame`](Self::frame) is one.
pub trait App {
    /// Takes in the events and the seconds since the last frame, and draws on the host's canvas.
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow;

    /// The user wants to close the window. To ask first, return `false`, and later [`Flow::Quit`].
    fn may_close(&mut self) -> bool {
        true
    }
}

impl<F: FnMut(&mut Host, &[Event], f32) -> Flow> App for F {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        self(host, events, seconds)
    }
}

/// What comes after a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// The next frame, as soon as the screen can show it.
    Continue,
    /// The next frame after an event, or after this long.
    Sleep(Duration),
    /// The app is done. If a launcher started it, that comes back.
    Leave,
    /// The window closes.
    Quit,
}

/// What decides when the next frame starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// The screen's refresh, or the timer where there is no waiting for that.
    #[default]
    Vsync,
    /// A timer at the screen's rate.
    Timer,
    /// Nothing: for benchmarks.
    Unlimited,
}

/// The look of the mouse pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cursor {
    #[default]
    Arrow,
    Hidden,
    Hand,
    Text,
    Crosshair,
    Move,
    ResizeAcross,
    ResizeDown,
    ResizeRising,
    ResizeFalling,
}

/// A window as the system knows it, in the terms of the `raw-window-handle` crate.
#[doc(hidden)]
pub trait NativeWindow: HasWindowHandle + HasDisplayHandle + Send + Sync {}

/// A picture of the window, from [`Host::request_screenshot`].
#[derive(Debug)]
pub struct Screenshot(Arc<OnceLock<WindowPixels>>);

impl Screenshot {
    /// It is there from the next frame on, unless the window could not be read. This takes some
    /// milliseconds, so it suits a [`Job`](crate::system::threads::Job).
    pub fn to_image(&self) -> Option<Image> {
        self.0.get().map(|pixels| Image::from_xrgb(pixels.size, &pixels.xrgb))
    }
}

/// Pixels in the form that a renderer gives quickest.
#[derive(Debug)]
pub(crate) struct WindowPixels {
    pub size: UVec2,
    /// See [`Image::from_xrgb`].
    pub xrgb: Vec<u8>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "platform"), expect(dead_code, reason = "only the platform reads them"))]
pub(crate) struct ScreenshotRequest {
    /// How many of the canvas's commands are in the picture.
    commands: usize,
    pixels: Arc<OnceLock<WindowPixels>>,
}

#[cfg(feature = "platform")]
impl ScreenshotRequest {
    /// Cuts so many commands into stretches, each with the screenshot that is to follow it.
    pub(crate) fn stretches(
        requests: &[Self],
        commands: usize,
    ) -> impl Iterator<Item = (std::ops::Range<usize>, Option<&Self>)> {
        let mut painted = 0;
        requests.iter().map(Some).chain([None]).map(move |request| {
            let start = painted;
            // The app may have emptied the canvas since it asked.
            painted = request.map_or(commands, |request| request.commands.clamp(start, commands));
            (start..painted, request)
        })
    }

    pub(crate) fn fulfil(&self, pixels: WindowPixels) {
        // Each request lasts one frame, so this is its only answer.
        let _ = self.pixels.set(pixels);
    }
}

/// What the app wants of the window in this frame only.
#[derive(Debug, Default)]
pub(crate) struct Wishes {
    pub cursor: Cursor,
    pub confines_pointer: bool,
    pub keeps_awake: bool,
    pub pointer: Option<Vec2>,
    pub takes_fingers: bool,
    pub typing_at: Option<Rect>,
    pub icon: Option<Image>,
    pub copied: Option<String>,
    pub wants_paste: bool,
    pub screenshots: Vec<ScreenshotRequest>,
}

/// An [`App`]'s canvas, sound and window. It also works with no window, for tests.
pub struct Host {
    /// Empty at the start of each frame, and as large as the window.
    pub canvas: Canvas,
    /// Silent if there is no sound device.
    pub audio: Audio,
    pub(crate) has_window: bool,
    pub(crate) native_window: Option<Arc<dyn NativeWindow>>,
    pub(crate) title: String,
    pub(crate) is_fullscreen: bool,
    pub(crate) pace: Pace,
    pub(crate) scale: f32,
    pub(crate) system_language: String,
    pub(crate) uses_touch: bool,
    finger_mouse: FingerMouse,
    /// Room for a frame's events with the mouse's among them, which is kept so as not to allocate.
    events: Vec<Event>,
    seconds: f32,
    pub(crate) work_seconds: f32,
    pub(crate) wishes: Wishes,
}

impl Host {
    /// A host with no window.
    pub fn new(size: UVec2, audio: Audio) -> Self {
        Self {
            canvas: Canvas::new(size),
            audio,
            has_window: false,
            native_window: None,
            title: String::new(),
            is_fullscreen: false,
            pace: Pace::default(),
            scale: 1.0,
            system_language: language::ENGLISH.to_owned(),
            uses_touch: false,
            finger_mouse: FingerMouse::default(),
            events: Vec::new(),
            seconds: 0.0,
            work_seconds: 0.0,
            wishes: Wishes::default(),
        }
    }

    /// The same, with another [`scale`](Self::scale), for a test of a screen with small pixels.
    #[must_use]
    #[doc(hidden)]
    pub fn with_scale(mut self, scale: f32) -> Self {
        self.scale = scale;
        self
    }

    /// Runs one frame of an app on an empty canvas. Time that is negative or not finite counts as 0.
    pub fn step(&mut self, app: &mut dyn App, events: &[Event], seconds: f32) -> Flow {
        self.canvas.reset(self.canvas.bounds().size().as_uvec2());
        let takes_fingers = std::mem::take(&mut self.wishes).takes_fingers;
        self.seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        if let Some(device) = events.iter().rev().find_map(DeviceKind::of) {
            self.uses_touch = device == DeviceKind::Touch;
        }
        let flow = if self.finger_mouse.is_idle(events) {
            app.frame(self, events, self.seconds)
        } else {
            self.frame_with_fingers(app, events, takes_fingers)
        };
        self.audio.end_frame();
        flow
    }

    fn frame_with_fingers(&mut self, app: &mut dyn App, events: &[Event], are_taken: bool) -> Flow {
        let mut all = std::mem::take(&mut self.events);
        all.clear();
        if are_taken {
            self.finger_mouse.cancel(&mut all);
            all.extend_from_slice(events);
        } else {
            self.finger_mouse.translate(events, self.seconds, self.scale, &mut all);
        }
        let flow = app.frame(self, &all, self.seconds);
        self.events = all;
        flow
    }

    /// Whether the screen has been touched since a key, the mouse or a gamepad was last used. On a
    /// phone it is true from the start.
    pub fn uses_touch(&self) -> bool {
        self.uses_touch
    }

    /// Asks that fingers come only as [`Event::Touch`] in the next frame.
    ///
    /// Otherwise they work the mouse too. One is the left button, and the pointer leaves when it is
    /// lifted. Two turn the wheel by dragging, and click the right button by tapping.
    pub fn take_fingers(&mut self) {
        self.wishes.takes_fingers = true;
    }

    /// The seconds since the frame before, as [`App::frame`] is given them.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Canvas pixels to one of the system's points: 2 on a typical HiDPI screen.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The tag of the language that the system is set to, such as `ja-JP`. With no window it is `en`.
    pub fn system_language(&self) -> &str {
        &self.system_language
    }

    /// How long the last frame took to compute and draw, without any waiting.
    pub fn work_seconds(&self) -> f32 {
        self.work_seconds
    }

    /// The parent for a dialog of the system's. There is one on X11, Windows and macOS.
    #[doc(hidden)]
    pub fn native_window(&self) -> Option<Arc<dyn NativeWindow>> {
        self.native_window.clone()
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Changes the window's title.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
    }

    /// Changes the window's icon.
    pub fn set_icon(&mut self, icon: Image) {
        self.wishes.icon = Some(icon);
    }

    /// Whether the window fills the screen.
    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// Makes the window fill the screen, or not.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
    }

    /// Changes what decides when the next frame starts.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Shows this pointer, for this frame.
    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.wishes.cursor = cursor;
    }

    /// Keeps the mouse in the window, for this frame. A browser cannot, but reports it past the
    /// edges where it can.
    pub fn confine_pointer(&mut self) {
        self.wishes.confines_pointer = true;
    }

    /// Whether this frame asked to keep the mouse in the window.
    pub fn is_pointer_confined(&self) -> bool {
        self.wishes.confines_pointer
    }

    /// Keeps the screen from blanking, for this frame. The system does not count a gamepad as
    /// activity, so this is for as long as a level is being played.
    pub fn keep_awake(&mut self) {
        self.wishes.keeps_awake = true;
    }

    /// Puts the mouse at a pixel of the canvas.
    pub fn move_pointer(&mut self, to: Vec2) {
        self.wishes.pointer = Some(to);
    }

    /// Asks for [`Event::Text`], for this frame. An input method opens beside these pixels.
    pub fn type_at(&mut self, area: Rect) {
        self.wishes.typing_at = Some(area);
    }

    /// Puts text on the system's clipboard.
    pub fn copy(&mut self, text: String) {
        self.wishes.copied = Some(text);
    }

    /// What this frame has put there.
    pub fn copied(&self) -> Option<&str> {
        self.wishes.copied.as_deref()
    }

    /// Asks for the clipboard's text, which comes as [`Event::Paste`] in the next frame.
    pub fn request_paste(&mut self) {
        self.wishes.wants_paste = true;
    }

    /// Asks for a picture of what this frame has drawn so far. With no window there is none, and
    /// [`Offscreen::picture_of`](crate::gfx::Offscreen::picture_of) takes its place.
    pub fn request_screenshot(&mut self) -> Option<Screenshot> {
        if !self.has_window {
            return None;
        }
        self.canvas.end_pass();
        let commands = self.canvas.commands.len();
        let pixels = Arc::new(OnceLock::new());
        self.wishes.screenshots.push(ScreenshotRequest { commands, pixels: Arc::clone(&pixels) });
        Some(Screenshot(pixels))
    }
}
