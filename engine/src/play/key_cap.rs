//! Pictures of keys and buttons, drawn by code.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use crate::Rect;
use crate::gfx::{Canvas, Color, Sprite, Text, palette};
use crate::input::{Action, Binding, Gesture, Key, MouseButton, PadInput};
use crate::language::{tr, tr_in};

/// A cap has the colours of the real thing in every theme. Its dark edge shows on a light one.
const KEY_TOP: Color = Color::hex(0xe8edff);
const KEY_SIDE: Color = Color::hex(0x7482b4);
const PAD_TOP: Color = Color::hex(0x3b4778);
const PAD_RIM: Color = Color::hex(0xaab6e0);
const LIT: Color = palette::GOLD;

/// These are in heights of a cap, as are all the lengths that a `Pen` is given.
const LETTER_SIZE: f32 = 0.58;
const LETTER_PADDING: f32 = 0.24;
const SPACE_WIDTH: f32 = 2.7;
const SHOULDER_WIDTH: f32 = 1.5;
const TRIGGER_WIDTH: f32 = 1.15;
const MOUSE_WIDTH: f32 = 0.8;
const MOVING_MOUSE_WIDTH: f32 = 1.5;
const FINGERTIP_WIDTH: f32 = 0.95;

const DIRECTIONS: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];

/// A set of [`DIRECTIONS`], with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Directions(u8);

impl Directions {
    const NONE: Self = Self(0);
    const LEFT: Self = Self(1);
    const RIGHT: Self = Self(2);
    const UP: Self = Self(4);
    const DOWN: Self = Self(8);

    fn of(action: Action) -> Self {
        match action {
            Action::LEFT => Self::LEFT,
            Action::RIGHT => Self::RIGHT,
            Action::UP => Self::UP,
            Action::DOWN => Self::DOWN,
            _ => Self::NONE,
        }
    }

    fn iter(self) -> impl Iterator<Item = Vec2> {
        let is_set = move |bit: &usize| self.0 >> bit & 1 == 1;
        (0..DIRECTIONS.len()).filter(is_set).map(|bit| DIRECTIONS[bit])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Face {
    Key(Key),
    Arrow(Vec2),
    Mouse(MouseButton),
    MovingMouse,
    Round(&'static str, Color),
    Shoulder(&'static str),
    Trigger(&'static str),
    /// Start or Back.
    Small(&'static str),
    DPad(Directions),
    Stick(&'static str, Directions),
    /// A fingertip, the ways that it moves, and a word for what it does.
    Finger(&'static str, Directions),
    ScreenButton(&'static str),
}

impl Face {
    fn of(binding: Binding) -> Self {
        match binding {
            Binding::Key(Key::LEFT) => Self::Arrow(Vec2::NEG_X),
            Binding::Key(Key::RIGHT) => Self::Arrow(Vec2::X),
            Binding::Key(Key::UP) => Self::Arrow(Vec2::NEG_Y),
            Binding::Key(Key::DOWN) => Self::Arrow(Vec2::Y),
            Binding::Key(key) => Self::Key(key),
            Binding::Mouse(button) => Self::Mouse(button),
            Binding::Pad(input) => Self::of_pad(input),
            Binding::Touch(gesture) => Self::of_gesture(gesture),
        }
    }

    fn of_gesture(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Drag(action) => Self::Finger(tr_in("finger", "Drag"), Directions::of(action)),
            Gesture::Stick(action) => {
                Self::Finger(tr_in("finger", "Stick"), Directions::of(action))
            }
            Gesture::Tap => Self::Finger(tr_in("finger", "Tap"), Directions::NONE),
            Gesture::Hold => Self::Finger(tr_in("finger", "Touch"), Directions::NONE),
            Gesture::Button(action) => Self::ScreenButton(tr(action.name())),
        }
    }

    fn of_pad(input: PadInput) -> Self {
        match input {
            PadInput::South => Self::Round("A", Color::hex(0x56d968)),
            PadInput::East => Self::Round("B", Color::hex(0xff6b6b)),
            PadInput::West => Self::Round("X", Color::hex(0x58b0ff)),
            PadInput::North => Self::Round("Y", Color::hex(0xffd447)),
            PadInput::Back => Self::Small(tr_in("key", "Back")),
            PadInput::Start => Self::Small(tr_in("key", "Start")),
            PadInput::LeftShoulder => Self::Shoulder("LB"),
            PadInput::RightShoulder => Self::Shoulder("RB"),
            PadInput::LeftTrigger => Self::Trigger("LT"),
            PadInput::RightTrigger => Self::Trigger("RT"),
            PadInput::Up => Self::DPad(Directions::UP),
            PadInput::Down => Self::DPad(Directions::DOWN),
            PadInput::Left => Self::DPad(Directions::LEFT),
            PadInput::Right => Self::DPad(Directions::RIGHT),
            PadInput::StickUp => Self::Stick("L", Directions::UP),
            PadInput::StickDown => Self::Stick("L", Directions::DOWN),
            PadInput::StickLeft => Self::Stick("L", Directions::LEFT),
            PadInput::StickRight => Self::Stick("L", Directions::RIGHT),
            PadInput::RightStickUp => Self::Stick("R", Directions::UP),
            PadInput::RightStickDown => Self::Stick("R", Directions::DOWN),
            PadInput::RightStickLeft => Self::Stick("R", Directions::LEFT),
            PadInput::RightStickRight => Self::Stick("R", Directions::RIGHT),
            PadInput::StickPress => Self::Stick("L3", Directions::NONE),
            PadInput::RightStickPress => Self::Stick("R3", Directions::NONE),
        }
    }
}

/// What is printed on a key, which is often shorter than its name.
fn inscription(key: Key) -> impl Display {
    let short = match key {
        Key::SPACE => Some(tr_in("key", "Space")),
        Key::ESCAPE => Some("Esc"),
        Key::LEFT_SHIFT => Some("Shift"),
        Key::LEFT_CTRL => Some("Ctrl"),
        Key::LEFT_ALT => Some("Alt"),
        Key::RIGHT_SHIFT => Some(tr_in("key", "R Shift")),
        Key::RIGHT_CTRL => Some(tr_in("key", "R Ctrl")),
        Key::RIGHT_ALT => Some(tr_in("key", "R Alt")),
        Key::PAD_ENTER => Some(tr_in("key", "Num Enter")),
        Key::PAGE_UP => Some("PgUp"),
        Key::PAGE_DOWN => Some("PgDn"),
        Key::MINUS => Some("-"),
        Key::EQUALS => Some("="),
        Key::COMMA => Some(","),
        Key::PERIOD => Some("."),
        Key::SLASH => Some("/"),
        _ => key.name().map(|name| tr_in("key", name)),
    };
    fmt::from_fn(move |out| match short {
        Some(short) => out.write_str(short),
        None => key.fmt(out),
    })
}

/// The picture of a key, of a mouse with one button lit, of a part of a gamepad, or of a gesture.
///
/// ```
/// # use tama_engine::game::*;
/// # use tama_engine::play::KeyCap;
/// fn draw_advice(canvas: &mut Canvas) {
///     let width = KeyCap::new(Binding::Key(Key::SPACE)).draw(vec2(20.0, 40.0), 28.0, canvas);
///     canvas.text(Text::new("Jump", vec2(28.0 + width, 40.0), 18.0));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct KeyCap {
    face: Face,
    layer: i8,
    opacity: f32,
}

impl KeyCap {
    /// That of a key or a button.
    pub fn new(binding: Binding) -> Self {
        Self { face: Face::of(binding), layer: 0, opacity: 1.0 }
    }

    /// A mouse that is being moved.
    pub fn moving_mouse() -> Self {
        Self { face: Face::MovingMouse, layer: 0, opacity: 1.0 }
    }

    /// On a [layer](Sprite::layer).
    pub fn layer(self, layer: i8) -> Self {
        Self { layer, ..self }
    }

    /// With its opacity multiplied by a share from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    pub(super) fn is_gesture(self) -> bool {
        matches!(self.face, Face::Finger(..) | Face::ScreenButton(_))
    }

    /// One cap for both, if they are the same, or are directions of one D-pad or stick.
    pub(super) fn merged(self, other: Self) -> Option<Self> {
        let face = match (self.face, other.face) {
            (Face::DPad(own), Face::DPad(more)) => Face::DPad(Directions(own.0 | more.0)),
            (Face::Stick(side, own), Face::Stick(other_side, more)) if side == other_side => {
                Face::Stick(side, Directions(own.0 | more.0))
            }
            (Face::Finger(word, own), Face::Finger(other_word, more)) if word == other_word => {
                Face::Finger(word, Directions(own.0 | more.0))
            }
            (own, other) if own == other => own,
            _ => return None,
        };
        Some(Self { face, ..self })
    }

    /// Its width when it is this high.
    pub fn width(self, height: f32, canvas: &mut Canvas) -> f32 {
        let mut around = |words: &dyn Display| {
            let words = Text::new(words, Vec2::ZERO, LETTER_SIZE).display();
            canvas.measure(words).x + 2.0 * LETTER_PADDING
        };
        let heights = match self.face {
            Face::Key(Key::SPACE) => around(&inscription(Key::SPACE)).max(SPACE_WIDTH),
            Face::Key(key) => around(&inscription(key)).max(1.0),
            Face::Small(name) => around(&name),
            Face::Finger(word, _) => around(&word) + FINGERTIP_WIDTH,
            Face::ScreenButton(name) => around(&name) + LETTER_PADDING,
            Face::Shoulder(_) => SHOULDER_WIDTH,
            Face::Trigger(_) => TRIGGER_WIDTH,
            Face::Mouse(_) => MOUSE_WIDTH,
            Face::MovingMouse => MOVING_MOUSE_WIDTH,
            Face::Stick(_, Directions::NONE) => 1.0,
            Face::Stick(..) => 1.3,
            Face::Arrow(_) | Face::Round(..) | Face::DPad(_) => 1.0,
        };
        heights * height
    }

    /// Draws it to the right of the middle of its left edge, and returns its width.
    pub fn draw(self, left_middle: Vec2, height: f32, canvas: &mut Canvas) -> f32 {
        let width = self.width(height, canvas);
        let center = left_middle + Vec2::X * width / 2.0;
        let heights = width / height;
        let mut pen = Pen { cap: self, center, unit: height, canvas };
        match self.face {
            Face::Key(key) => {
                pen.key(heights);
                pen.words(inscription(key), vec2(0.0, -0.06), LETTER_SIZE, palette::INK);
            }
            Face::Arrow(direction) => {
                pen.key(heights);
                pen.arrow(vec2(0.0, -0.06), direction);
            }
            Face::Mouse(button) => pen.mouse(Some(button)),
            Face::MovingMouse => {
                pen.mouse(None);
                for side in [Vec2::NEG_X, Vec2::X] {
                    pen.pointer(side * 0.6, side, 0.17, LIT);
                }
            }
            Face::Round(letter, color) => pen.round_button(letter, color),
            Face::Shoulder(name) => pen.pad_button(name, vec2(heights, 0.8), 0.26, LETTER_SIZE),
            Face::Small(name) => pen.pad_button(name, vec2(heights, 0.8), 0.4, 0.5),
            Face::Trigger(name) => pen.trigger(name),
            Face::DPad(lit) => pen.d_pad(lit),
            Face::Stick(name, lit) => pen.stick(name, lit),
            Face::Finger(word, lit) => pen.finger(word, lit, heights),
            Face::ScreenButton(name) => pen.pad_button(name, vec2(heights, 1.0), 0.5, LETTER_SIZE),
        }
        width
    }
}

/// Draws the parts of one cap, measured from its centre in its heights.
struct Pen<'a> {
    cap: KeyCap,
    center: Vec2,
    unit: f32,
    canvas: &'a mut Canvas,
}

impl Pen<'_> {
    fn at(&self, offset: Vec2) -> Vec2 {
        self.center + offset * self.unit
    }

    fn paint(&mut self, sprite: Sprite, color: Color) {
        self.canvas.draw(sprite.tint(color).faded(self.cap.opacity).layer(self.cap.layer));
    }

    fn slab(&mut self, offset: Vec2, size: Vec2, radius: f32, color: Color) {
        let area = Rect::centered(self.at(offset), size * self.unit);
        self.paint(Sprite::rect(area).rounded(radius * self.unit), color);
    }

    fn disc(&mut self, offset: Vec2, radius: f32, color: Color) {
        self.paint(Sprite::circle(self.at(offset), radius * self.unit), color);
    }

    fn polygon<const N: usize>(&mut self, corners: [Vec2; N], color: Color) {
        let corners = corners.map(|corner| self.at(corner));
        self.paint(Sprite::polygon(&corners), color);
    }

    /// A triangle that points one way.
    fn pointer(&mut self, offset: Vec2, direction: Vec2, reach: f32, color: Color) {
        let corners = [vec2(0.7, 0.0), vec2(-0.5, 1.0), vec2(-0.5, -1.0)];
        self.polygon(corners.map(|corner| offset + direction.rotate(corner * reach)), color);
    }

    fn words(&mut self, words: impl Display, offset: Vec2, size: f32, color: Color) {
        let text = Text::new(words, self.at(offset), size * self.unit).display().centered();
        self.canvas.text(text.color(color.faded(self.cap.opacity)).layer(self.cap.layer));
    }

    fn key(&mut self, width: f32) {
        self.slab(Vec2::ZERO, vec2(width, 1.0), 0.2, KEY_SIDE);
        self.slab(vec2(0.0, -0.06), vec2(width - 0.1, 0.8), 0.16, KEY_TOP);
    }

    fn arrow(&mut self, offset: Vec2, direction: Vec2) {
        const ARROW: [Vec2; 7] = [
            vec2(0.28, 0.0),
            vec2(0.0, 0.24),
            vec2(0.0, 0.075),
            vec2(-0.26, 0.075),
            vec2(-0.26, -0.075),
            vec2(0.0, -0.075),
            vec2(0.0, -0.24),
        ];
        self.polygon(ARROW.map(|corner| offset + direction.rotate(corner)), palette::INK);
    }

    fn mouse(&mut self, lit: Option<MouseButton>) {
        /// The right button, which follows the curve of the body.
        const BUTTON: [Vec2; 7] = [
            vec2(0.0, -0.48),
            vec2(0.12, -0.46),
            vec2(0.23, -0.39),
            vec2(0.3, -0.29),
            vec2(0.33, -0.15),
            vec2(0.33, 0.02),
            vec2(0.0, 0.02),
        ];
        self.slab(Vec2::ZERO, vec2(MOUSE_WIDTH, 1.1), 0.39, PAD_RIM);
        self.slab(Vec2::ZERO, vec2(0.66, 0.96), 0.33, PAD_TOP);
        match lit {
            Some(MouseButton::Left) => self.polygon(BUTTON.map(|at| at.with_x(-at.x)), LIT),
            Some(MouseButton::Right) => self.polygon(BUTTON, LIT),
            Some(MouseButton::Middle) | None => {}
        }
        self.slab(vec2(0.0, 0.04), vec2(0.68, 0.06), 0.0, PAD_RIM);
        self.slab(vec2(0.0, -0.23), vec2(0.06, 0.52), 0.0, PAD_RIM);
        if lit == Some(MouseButton::Middle) {
            self.slab(vec2(0.0, -0.22), vec2(0.26, 0.46), 0.12, LIT);
        }
    }

    fn round_button(&mut self, letter: &str, color: Color) {
        self.disc(Vec2::ZERO, 0.5, color.mix(palette::INK, 0.45));
        self.disc(vec2(0.0, -0.03), 0.44, color);
        self.words(letter, vec2(0.0, -0.03), 0.64, palette::INK);
    }

    fn pad_button(&mut self, name: &str, size: Vec2, radius: f32, letter_size: f32) {
        self.slab(Vec2::ZERO, size, radius, PAD_RIM);
        self.slab(Vec2::ZERO, size - 0.12, radius - 0.06, PAD_TOP);
        self.words(name, Vec2::ZERO, letter_size, Color::WHITE);
    }

    /// It is round at the top and square at the bottom.
    fn trigger(&mut self, name: &str) {
        for (inset, color) in [(0.0, PAD_RIM), (0.12, PAD_TOP)] {
            self.slab(Vec2::ZERO, vec2(TRIGGER_WIDTH, 1.0) - inset, 0.44 - inset / 2.0, color);
            self.slab(vec2(0.0, 0.22), vec2(TRIGGER_WIDTH, 0.56) - inset, 0.08, color);
        }
        self.words(name, vec2(0.0, 0.05), 0.54, Color::WHITE);
    }

    fn d_pad(&mut self, lit: Directions) {
        for (inset, color) in [(0.0, PAD_RIM), (0.12, PAD_TOP)] {
            self.slab(Vec2::ZERO, vec2(1.04, 0.42) - inset, 0.07, color);
            self.slab(Vec2::ZERO, vec2(0.42, 1.04) - inset, 0.07, color);
        }
        for direction in lit.iter() {
            self.slab(direction * 0.31, Vec2::splat(0.3), 0.05, LIT);
        }
    }

    fn finger(&mut self, word: &str, lit: Directions, width: f32) {
        self.slab(Vec2::ZERO, vec2(width, 1.0), 0.5, PAD_RIM);
        self.slab(Vec2::ZERO, vec2(width, 1.0) - 0.12, 0.44, PAD_TOP);
        self.words(word, vec2(FINGERTIP_WIDTH / 2.0 - 0.06, 0.0), LETTER_SIZE, Color::WHITE);
        let tip = vec2(0.58 - width / 2.0, 0.0);
        if lit == Directions::NONE {
            self.disc(tip, 0.32, LIT.mix(PAD_TOP, 0.6));
        }
        self.disc(tip, 0.15, LIT);
        for direction in lit.iter() {
            self.pointer(tip + direction * 0.3, direction, 0.14, LIT);
        }
    }

    fn stick(&mut self, name: &str, lit: Directions) {
        let radius = if lit == Directions::NONE { 0.5 } else { 0.38 };
        self.disc(Vec2::ZERO, radius, PAD_RIM);
        self.disc(Vec2::ZERO, radius - 0.06, PAD_TOP);
        self.words(name, Vec2::ZERO, 0.5, Color::WHITE);
        for direction in lit.iter() {
            self.pointer(direction * 0.51, direction, 0.16, LIT);
        }
    }
}
