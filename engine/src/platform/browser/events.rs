//! A browser's events as the engine's. Places are in the canvas's pixels.

use glam::vec2;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::input::{Event, Key, Modifiers, MouseButton, PadInput, TouchPhase};
use crate::platform::sticks::axis_events;

#[wasm_bindgen]
impl Session {
    /// `usage` is USB's number for the key.
    pub fn key(&mut self, usage: u16, letter: Option<char>, down: bool, repeat: bool) {
        self.push(Event::Key { key: Key(usage), letter, down, repeat });
    }

    pub fn modifiers(&mut self, shift: bool, ctrl: bool, alt: bool, logo: bool) {
        self.push(Event::Modifiers(Modifiers { shift, ctrl, alt, logo }));
    }

    pub fn fullscreen(&mut self, is_on: bool) {
        self.push(Event::Fullscreen(is_on));
    }

    pub fn text(&mut self, text: String) {
        self.push(Event::Text(text));
    }

    pub fn composing(&mut self, text: String) {
        self.push(Event::Composing(text));
    }

    pub fn paste(&mut self, text: String) {
        self.push(Event::Paste(text));
    }

    #[wasm_bindgen(js_name = pointerMoved)]
    pub fn pointer_moved(&mut self, x: f32, y: f32) {
        self.push(Event::PointerMoved(vec2(x, y)));
    }

    #[wasm_bindgen(js_name = pointerLeft)]
    pub fn pointer_left(&mut self) {
        self.push(Event::PointerLeft);
    }

    pub fn mouse(&mut self, number: u8, down: bool) {
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        if let Some(&button) = buttons.get(usize::from(number)) {
            self.push(Event::Mouse { button, down });
        }
    }

    pub fn wheel(&mut self, rightwards: f32, upwards: f32) {
        self.push(Event::Wheel(vec2(rightwards, upwards)));
    }

    /// `kind` is the type of the pointer event.
    pub fn touch(&mut self, finger: u32, kind: &str, x: f32, y: f32) {
        let phase = match kind {
            "pointerdown" => TouchPhase::Down,
            "pointermove" => TouchPhase::Moved,
            "pointerup" => TouchPhase::Up,
            _ => TouchPhase::Cancelled,
        };
        self.push(Event::Touch { finger, phase, at: vec2(x, y) });
    }

    /// By the numbers of the standard gamepad, in which the triggers are buttons.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, pad: u32, number: u8, strength: f32) {
        let input = match number {
            0 => PadInput::South,
            1 => PadInput::East,
            2 => PadInput::West,
            3 => PadInput::North,
            4 => PadInput::LeftShoulder,
            5 => PadInput::RightShoulder,
            6 => return self.pad_axis(pad, 4, strength),
            7 => return self.pad_axis(pad, 5, strength),
            8 => PadInput::Back,
            9 => PadInput::Start,
            10 => PadInput::StickPress,
            11 => PadInput::RightStickPress,
            12 => PadInput::Up,
            13 => PadInput::Down,
            14 => PadInput::Left,
            15 => PadInput::Right,
            _ => return,
        };
        self.push(Event::Pad { pad, input, strength: strength.round() });
    }

    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&mut self, pad: u32, axis: u8, value: f32) {
        axis_events(pad, axis, value).for_each(|event| self.push(event));
    }

    #[wasm_bindgen(js_name = padRemoved)]
    pub fn pad_removed(&mut self, pad: u32) {
        self.push(Event::PadRemoved(pad));
    }

    pub fn focus(&mut self, has_focus: bool) {
        self.push(Event::Focus(has_focus));
    }

    pub fn dropped(&mut self, path: String) {
        self.push(Event::Dropped(path.into()));
    }
}
