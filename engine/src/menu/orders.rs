//! Keys, mouse and gamepad as the few things that a menu understands.

use std::collections::VecDeque;

use glam::Vec2;

use crate::input::{Event, Key, MouseButton, PadInput};

/// A held direction repeats after the first of these seconds, and then at the second.
const REPEAT: [f32; 2] = [0.38, 0.09];

/// A stick counts as pushed beyond the first, and as let go within the second.
const STICK: [f32; 2] = [0.55, 0.3];

/// More than anybody presses in a few frames. The rest are dropped.
const MAX_WAITING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    Move(Vec2),
    Accept,
    Back,
    Click(Vec2),
    Turn(i32),
    Type(char),
    Erase,
}

#[derive(Default)]
pub(super) struct Orders {
    waiting: VecDeque<Order>,
    /// The gamepad's direction that is down, and the seconds until it repeats.
    held: Option<(PadInput, f32)>,
    wheel: f32,
    is_alt_down: bool,
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
    pub is_button_down: bool,
    /// While text is being typed, letters and the space bar do not steer.
    pub is_typing: bool,
}

impl Orders {
    pub(super) fn next(&mut self) -> Option<Order> {
        self.waiting.pop_front()
    }

    pub(super) fn forget(&mut self) {
        self.waiting.clear();
        self.held = None;
    }

    pub(super) fn take_in(&mut self, events: &[Event], seconds: f32) {
        self.has_pointer_moved = false;
        if let Some((input, wait)) = &mut self.held {
            *wait -= seconds;
            if *wait <= 0.0 {
                *wait = REPEAT[1];
                self.waiting.extend(pad_order(*input));
            }
        }
        for event in events {
            let order = self.order(event);
            self.waiting.extend(order);
        }
        self.waiting.truncate(MAX_WAITING);
    }

    fn order(&mut self, event: &Event) -> Option<Order> {
        match *event {
            Event::Modifiers(modifiers) => self.is_alt_down = modifiers.alt,
            // With Alt, a key is for the window: Alt+Enter is full screen.
            Event::Key { .. } if self.is_alt_down => {}
            Event::Key { key, down: true, repeat, .. } => {
                return self
                    .key_order(key)
                    .filter(|order| !repeat || !matches!(order, Order::Accept | Order::Back));
            }
            Event::Mouse { button: MouseButton::Right, down: true } => return Some(Order::Back),
            Event::Mouse { button: MouseButton::Left, down } => {
                self.is_button_down = down;
                return self.pointer.filter(|_| down).map(Order::Click);
            }
            Event::Pad { input, strength, .. } => return self.pad(input, strength),
            Event::Wheel(notches) => {
                self.wheel -= notches.y;
                let turn = self.wheel.trunc();
                self.wheel = if turn.is_finite() { self.wheel - turn } else { 0.0 };
                return (turn != 0.0).then_some(Order::Turn(turn.signum() as i32));
            }
            Event::Text(ref text) => self
                .waiting
                .extend(text.chars().filter(|typed| !typed.is_control()).map(Order::Type)),
            // The first report is of where the mouse happened to lie.
            Event::PointerMoved(to) => {
                self.has_pointer_moved |= self.pointer.replace(to).is_some_and(|from| from != to)
            }
            Event::PadRemoved(_) | Event::Focus(false) => {
                (self.held, self.is_button_down) = (None, false)
            }
            _ => {}
        }
        None
    }

    fn key_order(&self, key: Key) -> Option<Order> {
        let is = |always: Key, unless_typing: Key| {
            key == always || (key == unless_typing && !self.is_typing)
        };
        Some(match key {
            _ if is(Key::LEFT, Key::A) => Order::Move(Vec2::NEG_X),
            _ if is(Key::RIGHT, Key::D) => Order::Move(Vec2::X),
            _ if is(Key::UP, Key::W) => Order::Move(Vec2::NEG_Y),
            _ if is(Key::DOWN, Key::S) => Order::Move(Vec2::Y),
            _ if is(Key::ENTER, Key::SPACE) || key == Key::PAD_ENTER => Order::Accept,
            Key::ESCAPE => Order::Back,
            Key::BACKSPACE => Order::Erase,
            Key::PAGE_UP => Order::Turn(-1),
            Key::PAGE_DOWN => Order::Turn(1),
            _ => return None,
        })
    }

    fn pad(&mut self, input: PadInput, strength: f32) -> Option<Order> {
        if self.held.is_some_and(|(held, _)| held == input) {
            self.held = self.held.filter(|_| strength > STICK[1]);
            return None;
        }
        let order = pad_order(input).filter(|_| strength > STICK[0])?;
        if matches!(order, Order::Move(_)) {
            // A slanted stick reports two directions in turn, and only the first counts.
            if self.held.is_some() && strength < 1.0 {
                return None;
            }
            self.held = Some((input, REPEAT[0]));
        }
        Some(order)
    }
}

fn pad_order(input: PadInput) -> Option<Order> {
    Some(match input {
        PadInput::Left | PadInput::StickLeft => Order::Move(Vec2::NEG_X),
        PadInput::Right | PadInput::StickRight => Order::Move(Vec2::X),
        PadInput::Up | PadInput::StickUp => Order::Move(Vec2::NEG_Y),
        PadInput::Down | PadInput::StickDown => Order::Move(Vec2::Y),
        PadInput::South | PadInput::Start => Order::Accept,
        PadInput::East => Order::Back,
        PadInput::West => Order::Erase,
        PadInput::LeftShoulder => Order::Turn(-1),
        PadInput::RightShoulder => Order::Turn(1),
        _ => return None,
    })
}
