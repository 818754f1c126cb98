//! An app in a page, between its frames.

use glam::{UVec2, uvec2};
use wasm_bindgen::prelude::*;

use super::painter::Painter;
use super::window::Window;
use crate::audio::{Audio, Mixer};
use crate::input::Event;
use crate::{App, Flow, Host};

#[wasm_bindgen(raw_module = "./frames.js")]
extern "C" {
    fn start(session: Session);
}

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> u32;
}

#[wasm_bindgen(raw_module = "./site.js")]
extern "C" {
    #[wasm_bindgen(js_name = systemLanguage)]
    fn system_language() -> String;
    #[wasm_bindgen(js_name = isForFingers)]
    fn is_for_fingers() -> bool;
}

#[wasm_bindgen]
pub struct Session {
    app: Box<dyn App>,
    host: Host,
    mixer: Mixer,
    painter: Painter,
    window: Window,
    events: Vec<Event>,
}

impl Session {
    pub(super) fn new(title: &str, size: UVec2, app: Box<dyn App>) -> Self {
        let (audio, mixer) = Audio::new(sample_rate());
        let mut host = Host::new(size, audio);
        host.has_window = true;
        host.set_title(title);
        host.canvas.scales_smoothly = true;
        host.system_language = system_language();
        host.uses_touch = is_for_fingers();
        let painter = Painter::new();
        Self { app, host, mixer, painter, window: Window::default(), events: Vec::new() }
    }

    pub(super) fn start(self) {
        start(self);
    }

    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }
}

#[wasm_bindgen]
impl Session {
    /// Returns the most milliseconds until the next frame, or nothing if the app is done.
    pub fn frame(&mut self, seconds: f32, width: u32, height: u32, scale: f32) -> Option<f64> {
        let host = &mut self.host;
        host.scale = scale;
        if host.canvas.bounds().size().as_uvec2() != uvec2(width, height) {
            host.canvas.reset(uvec2(width, height));
        }
        let flow = host.step(&mut *self.app, &self.events, seconds);
        self.events.clear();
        self.painter.copy_uploads(&host.canvas);
        host.canvas.atlas.uploads.clear();
        self.painter.paint(&mut host.canvas, &host.wishes.screenshots);
        self.window.apply_requests(host);
        match flow {
            Flow::Continue => Some(0.0),
            Flow::Sleep(longest) => Some(longest.as_secs_f64() * 1000.0),
            Flow::Leave | Flow::Quit => None,
        }
    }

    #[wasm_bindgen(js_name = noteWork)]
    pub fn note_work(&mut self, seconds: f32) {
        self.host.work_seconds = seconds;
    }

    /// The next samples, left and right in turn.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * frames];
        self.mixer.fill(&mut samples);
        samples
    }

    #[wasm_bindgen(js_name = forgetTextures)]
    pub fn forget_textures(&mut self) {
        self.host.canvas.atlas.clear();
    }

    #[wasm_bindgen(js_name = mayClose)]
    pub fn may_close(&mut self) -> bool {
        self.app.may_close()
    }
}
