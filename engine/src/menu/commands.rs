//! Keys, mouse, fingers and gamepad as the few things that a menu understands.

use std::collections::VecDeque;

use glam::Vec2;

use crate::input::{Event, Key, MouseButton, PadInput};

/// A held direction first repeats after this long, and then at the interval.
const REPEAT_DELAY_SECONDS: f32 = 0.38;
const REPEAT_INTERVAL_SECONDS: f32 = 0.09;

/// A stick counts as pushed beyond this strength, and until it falls back to the lower one.
const STICK_PUSHED: f32 = 0.55;
const STICK_RELEASED: f32 = 0.3;

/// More than anybody presses in a few frames. The rest are dropped.
const MAX_WAITING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Move(Vec2),
    Accept,
    Back,
    Click(Vec2),
    /// A finger has pressed here. That takes hold of a slider, and chooses nothing yet.
    Grab(Vec2),
    /// The finger has left, after a tap or a swipe.
    Lift {
        from: Vec2,
        to: Vec2,
    },
    TurnPages(i32),
    Type(char),
    Erase,
}

/// A direction of the gamepad that is down.
#[derive(Clone, Copy)]
struct Held {
    input: PadInput,
    seconds_to_repeat: f32,
}

/// The commands that wait to be carried out, and the state of the devices that give them.
#[derive(Default)]
pub(super) struct Commands {
    waiting: VecDeque<Command>,
    held: Option<Held>,
    /// The key that was last pressed while the menu showed. Only that one repeats.
    pressed_key: Option<Key>,
    /// The part of a notch that the wheel has turned since the last command.
    wheel: f32,
    is_alt_down: bool,
    /// Where the finger that is down began.
    finger_from: Option<Vec2>,
    /// Whether the mouse is a finger.
    pub uses_touch: bool,
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
    pub is_button_down: bool,
    /// While text is being typed, letters and the space bar do not steer.
    pub is_typing: bool,
}

impl Commands {
    pub(super) fn next(&mut self) -> Option<Command> {
        self.waiting.pop_front()
    }

    pub(super) fn clear(&mut self) {
        self.waiting.clear();
        self.pressed_key = None;
        self.finger_from = None;
        self.held = None;
    }

    pub(super) fn read_events(&mut self, events: &[Event], seconds: f32) {
        self.has_pointer_moved = false;
        self.repeat_held_direction(seconds);
        for event in events {
            self.read_event(event);
        }
        self.waiting.truncate(MAX_WAITING);
    }

    fn repeat_held_direction(&mut self, seconds: f32) {
        let Some(held) = &mut self.held else { return };
        held.seconds_to_repeat -= seconds;
        if held.seconds_to_repeat <= 0.0 {
            held.seconds_to_repeat = REPEAT_INTERVAL_SECONDS;
            if let Some(command) = pad_command(held.input) {
                self.waiting.push_back(command);
            }
        }
    }

    fn read_event(&mut self, event: &Event) {
        match *event {
            Event::Modifiers(modifiers) => self.is_alt_down = modifiers.alt,
            // With Alt, a key is for the window: Alt+Enter is full screen.
            Event::Key { .. } if self.is_alt_down => {}
            Event::Key { key, down: true, repeat, .. } => self.read_key(key, repeat),
            Event::Mouse { button: MouseButton::Right, down: true } => {
                self.waiting.push_back(Command::Back);
            }
            Event::Mouse { button: MouseButton::Left, down } => self.read_left_button(down),
            Event::PointerLeft => self.finger_from = None,
            Event::Pad { input, strength, .. } => self.read_pad(input, strength),
            Event::Wheel(notches) => self.read_wheel(notches.y),
            Event::Text(ref text) => {
                for typed in text.chars() {
                    if !typed.is_control() {
                        self.waiting.push_back(Command::Type(typed));
                    }
                }
            }
            Event::PointerMoved(to) => {
                // The first report is no movement: it only says where the mouse is.
                if self.pointer.is_some_and(|from| from != to) {
                    self.has_pointer_moved = true;
                }
                self.pointer = Some(to);
            }
            Event::PadRemoved(_) | Event::Focus(false) => {
                self.held = None;
                self.is_button_down = false;
            }
            _ => {}
        }
    }

    fn read_left_button(&mut self, down: bool) {
        self.is_button_down = down;
        let Some(pointer) = self.pointer else { return };
        if let Some(from) = self.finger_from.take() {
            self.waiting.push_back(Command::Lift { from, to: pointer });
        } else if down && self.uses_touch {
            self.finger_from = Some(pointer);
            self.waiting.push_back(Command::Grab(pointer));
        } else if down {
            self.waiting.push_back(Command::Click(pointer));
        }
    }

    fn read_key(&mut self, key: Key, is_repeat: bool) {
        let is_letter_or_space = matches!(key, Key::W | Key::A | Key::S | Key::D | Key::SPACE);
        if self.is_typing && is_letter_or_space {
            return;
        }
        if !is_repeat {
            self.pressed_key = Some(key);
        } else if self.pressed_key != Some(key) {
            // It is still held from play.
            return;
        }
        match key_command(key) {
            // A key that is held must not flip a switch again and again.
            Some(Command::Accept | Command::Back) if is_repeat => {}
            Some(command) => self.waiting.push_back(command),
            None => {}
        }
    }

    fn read_wheel(&mut self, notches_up: f32) {
        self.wheel -= notches_up;
        let whole_notches = self.wheel.trunc();
        self.wheel = if whole_notches.is_finite() { self.wheel - whole_notches } else { 0.0 };
        if whole_notches != 0.0 {
            self.waiting.push_back(Command::TurnPages(whole_notches.signum() as i32));
        }
    }

    fn read_pad(&mut self, input: PadInput, strength: f32) {
        if self.held.is_some_and(|held| held.input == input) {
            let is_still_held = strength > STICK_RELEASED;
            if !is_still_held {
                self.held = None;
            }
            return;
        }
        let Some(command) = pad_command(input) else { return };
        let is_pushed = strength > STICK_PUSHED;
        if !is_pushed {
            return;
        }
        if let Command::Move(_) = command {
            // A slanted stick reports two directions in turn, and only the first counts.
            if self.held.is_some() && strength < 1.0 {
                return;
            }
            self.held = Some(Held { input, seconds_to_repeat: REPEAT_DELAY_SECONDS });
        }
        self.waiting.push_back(command);
    }
}

fn key_command(key: Key) -> Option<Command> {
    Some(match key {
        Key::LEFT | Key::A => Command::Move(Vec2::NEG_X),
        Key::RIGHT | Key::D => Command::Move(Vec2::X),
        Key::UP | Key::W => Command::Move(Vec2::NEG_Y),
        Key::DOWN | Key::S => Command::Move(Vec2::Y),
        Key::ENTER | Key::PAD_ENTER | Key::SPACE => Command::Accept,
        Key::ESCAPE => Command::Back,
        Key::BACKSPACE => Command::Erase,
        Key::PAGE_UP => Command::TurnPages(-1),
        Key::PAGE_DOWN => Command::TurnPages(1),
        _ => return None,
    })
}

fn pad_command(input: PadInput) -> Option<Command> {
    Some(match input {
        PadInput::Left | PadInput::StickLeft => Command::Move(Vec2::NEG_X),
        PadInput::Right | PadInput::StickRight => Command::Move(Vec2::X),
        PadInput::Up | PadInput::StickUp => Command::Move(Vec2::NEG_Y),
        PadInput::Down | PadInput::StickDown => Command::Move(Vec2::Y),
        PadInput::South | PadInput::Start => Command::Accept,
        PadInput::East => Command::Back,
        PadInput::West => Command::Erase,
        PadInput::LeftShoulder => Command::TurnPages(-1),
        PadInput::RightShoulder => Command::TurnPages(1),
        _ => return None,
    })
}
