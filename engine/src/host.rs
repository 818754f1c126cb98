//! What a program and its window say to each other, once a frame.

use std::time::Duration;

use glam::{UVec2, Vec2};

use crate::Rect;
use crate::audio::Audio;
use crate::gfx::{Canvas, Image};
use crate::input::Event;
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

/// What the app wants of the window in this frame only.
#[derive(Debug, Default)]
pub(crate) struct Wishes {
    pub cursor: Cursor,
    pub confines_pointer: bool,
    pub pointer: Option<Vec2>,
    pub typing_at: Option<Rect>,
    pub icon: Option<Image>,
    pub copied: Option<String>,
    pub wants_paste: bool,
}

/// An [`App`]'s canvas, sound and window. It also works with no window, for tests.
pub struct Host {
    /// Empty at the start of each frame, and as large as the window.
    pub canvas: Canvas,
    /// Silent if there is no sound device.
    pub audio: Audio,
    pub(crate) title: String,
    pub(crate) is_fullscreen: bool,
    pub(crate) pace: Pace,
    pub(crate) scale: f32,
    pub(crate) system_language: String,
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
            title: String::new(),
            is_fullscreen: false,
            pace: Pace::default(),
            scale: 1.0,
            system_language: language::ENGLISH.to_owned(),
            seconds: 0.0,
            work_seconds: 0.0,
            wishes: Wishes::default(),
        }
    }

    /// Runs one frame of an app on an empty canvas. Time that is negative or not finite counts as 0.
    pub fn step(&mut self, app: &mut dyn App, events: &[Event], seconds: f32) -> Flow {
        self.canvas.reset(self.canvas.bounds().size().as_uvec2());
        self.wishes = Wishes::default();
        self.seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        let flow = app.frame(self, events, self.seconds);
        self.audio.end_frame();
        flow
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

    /// Keeps the mouse in the window, for this frame.
    pub fn confine_pointer(&mut self) {
        self.wishes.confines_pointer = true;
    }

    /// Whether this frame asked to keep the mouse in the window.
    pub fn is_pointer_confined(&self) -> bool {
        self.wishes.confines_pointer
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
}
