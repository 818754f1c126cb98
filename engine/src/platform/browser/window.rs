//! What an app wants of its window, done by the page.

use wasm_bindgen::prelude::*;

use super::menu;
use crate::{Cursor, Host, Rect, language};

#[wasm_bindgen(raw_module = "./window.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(is_wanted: bool);
    #[wasm_bindgen(js_name = setPlaying)]
    fn set_playing(is_playing: bool);
}

#[wasm_bindgen(raw_module = "./pointer.js")]
extern "C" {
    #[wasm_bindgen(js_name = setCursor)]
    fn set_cursor(name: &str, is_confined: bool);
    #[wasm_bindgen(js_name = movePointer)]
    fn move_pointer(x: f32, y: f32);
}

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = startTyping)]
    fn start_typing(left: f32, top: f32, width: f32, height: f32);
    #[wasm_bindgen(js_name = stopTyping)]
    fn stop_typing();
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    fn copy(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    fn request_paste();
}

/// What has been asked of the page so far, so that each change is asked once.
#[derive(Default)]
pub(super) struct Window {
    title: String,
    language: &'static str,
    is_fullscreen: bool,
    keeps_awake: bool,
    cursor: Cursor,
    confines_pointer: bool,
    typing_at: Option<Rect>,
}

impl Window {
    pub(super) fn apply_requests(&mut self, host: &mut Host) {
        let wishes = &mut host.wishes;
        if self.title != host.title {
            self.title.clone_from(&host.title);
            set_title(&self.title);
        }
        if changed(&mut self.language, language::current()) {
            menu::translate();
        }
        if changed(&mut self.is_fullscreen, host.is_fullscreen) {
            set_fullscreen(host.is_fullscreen);
        }
        if changed(&mut self.keeps_awake, wishes.keeps_awake) {
            set_playing(wishes.keeps_awake);
        }
        let has_new_cursor = changed(&mut self.cursor, wishes.cursor);
        if changed(&mut self.confines_pointer, wishes.confines_pointer) || has_new_cursor {
            set_cursor(css_name(wishes.cursor), wishes.confines_pointer);
        }
        if let Some(pixel) = wishes.pointer {
            move_pointer(pixel.x, pixel.y);
        }
        if changed(&mut self.typing_at, wishes.typing_at) {
            match wishes.typing_at {
                Some(area) => start_typing(area.min.x, area.min.y, area.size().x, area.size().y),
                None => stop_typing(),
            }
        }
        if let Some(text) = wishes.copied.take() {
            copy(&text);
        }
        if wishes.wants_paste {
            request_paste();
        }
    }
}

/// Stores the wanted value, and returns whether it differs from the one before.
fn changed<T: PartialEq + Copy>(known: &mut T, wanted: T) -> bool {
    std::mem::replace(known, wanted) != wanted
}

fn css_name(cursor: Cursor) -> &'static str {
    match cursor {
        Cursor::Arrow => "default",
        Cursor::Hidden => "none",
        Cursor::Hand => "pointer",
        Cursor::Text => "text",
        Cursor::Crosshair => "crosshair",
        Cursor::Move => "move",
        Cursor::ResizeAcross => "ew-resize",
        Cursor::ResizeDown => "ns-resize",
        Cursor::ResizeRising => "nesw-resize",
        Cursor::ResizeFalling => "nwse-resize",
    }
}
