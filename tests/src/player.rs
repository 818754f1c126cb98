//! Somebody at a whole game, with menus and saves, but with no window.

use std::path::Path;

use tama_engine::audio::Audio;
use tama_engine::input::{Event, Key, MouseButton, PadInput, TouchPhase};
use tama_engine::shell::{Shell, Showing};
use tama_engine::sim::Simulation;
use tama_engine::{Cartridge, Flow, Host, UVec2, Vec2, uvec2};

/// The pixels of a phone on its side, which has two to a point.
pub const PHONE: UVec2 = uvec2(1688, 780);
/// The same, upright.
pub const UPRIGHT_PHONE: UVec2 = uvec2(780, 1688);

/// An event of a finger at a pixel.
pub fn touch(finger: u32, phase: TouchPhase, at: Vec2) -> Event {
    Event::Touch { finger, phase, at }
}

/// A game's shell, and the hands on it.
pub struct Player {
    /// The game.
    pub shell: Shell,
    /// What stands in for its window.
    pub host: Host,
}

impl Player {
    /// At the title screen, with its saves in this folder.
    pub fn new(game: Cartridge, data: &Path) -> Self {
        let mut shell = Shell::new(game, data).unwrap();
        shell.set_seed(1);
        shell.set_date("2026-12-31".parse().unwrap());
        let mut player = Self { shell, host: Host::new(uvec2(1280, 720), Audio::silent()) };
        player.host.canvas.log_texts();
        player.wait(0.05);
        player
    }

    /// Straight in a level or a pack.
    pub fn in_level(game: Cartridge, data: &Path, level: &Path) -> Self {
        let mut player = Self::new(game, data);
        player.shell.play(level).unwrap();
        player.wait(0.1);
        player
    }

    /// The same game on a phone with so many pixels.
    #[must_use]
    pub fn on_phone(mut self, size: UVec2) -> Self {
        self.host = Host::new(size, Audio::silent()).with_scale(2.0);
        self.host.canvas.log_texts();
        // With no browser to ask, only a touch tells a phone from a small window.
        let edge = Vec2::X * size.x as f32 / 2.0;
        self.send(&[TouchPhase::Down, TouchPhase::Cancelled].map(|it| touch(99, it, edge)));
        self.wait(0.3);
        self
    }

    /// One frame of a sixtieth of a second.
    pub fn frame(&mut self, events: &[Event]) -> Flow {
        self.host.step(&mut self.shell, events, 1.0 / 60.0)
    }

    /// Lets so many seconds pass.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.frame(&[]);
        }
    }

    /// Waits for a screen, and then for it to listen.
    #[track_caller]
    pub fn wait_for(&mut self, screen: Showing) {
        for _ in 0..36_000 {
            self.frame(&[]);
            if self.shell.screen() == screen {
                self.wait(0.6);
                return;
            }
        }
        panic!("it stays at {:?}", self.shell.screen());
    }

    /// Sends events together, and waits until they are obeyed.
    pub fn send(&mut self, events: &[Event]) {
        self.frame(events);
        self.wait(0.05 + events.len() as f32 / 60.0);
    }

    /// Taps keys, one after another.
    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(&[Event::key(key, true), Event::key(key, false)]);
        }
    }

    /// Taps a gamepad's buttons, one after another.
    pub fn buttons(&mut self, inputs: &[PadInput]) {
        self.buttons_on(0, inputs);
    }

    /// The same, on one of several gamepads.
    pub fn buttons_on(&mut self, pad: u32, inputs: &[PadInput]) {
        for &input in inputs {
            self.send(&[1.0, 0.0].map(|strength| Event::Pad { pad, input, strength }));
        }
    }

    /// Clicks a pixel.
    pub fn click(&mut self, at: Vec2) {
        let button = |down| Event::Mouse { button: MouseButton::Left, down };
        self.send(&[Event::PointerMoved(at), button(true), button(false)]);
    }

    /// Clicks the last place where the screen has this text.
    #[track_caller]
    pub fn click_on(&mut self, words: &str) {
        self.click(self.place_of(words));
        // Until a new screen has slid in.
        self.wait(0.25);
    }

    /// Taps a pixel, with a finger that no test uses for anything else.
    pub fn tap(&mut self, at: Vec2) {
        self.frame(&[touch(99, TouchPhase::Down, at)]);
        self.send(&[touch(99, TouchPhase::Up, at)]);
    }

    /// Taps the last place where the screen has this text.
    #[track_caller]
    pub fn tap_on(&mut self, words: &str) {
        self.tap(self.place_of(words));
        self.wait(0.25);
    }

    /// The middle of the last such text on the screen.
    #[track_caller]
    pub fn place_of(&self, words: &str) -> Vec2 {
        let texts = self.host.canvas.texts();
        let Some(text) = texts.iter().rfind(|text| text.text == words) else {
            panic!("no {words:?} in:\n{}", self.reading());
        };
        text.area.center()
    }

    /// Every text on the screen, a line each.
    pub fn reading(&self) -> String {
        self.host.canvas.texts().iter().flat_map(|text| [&text.text, "\n"]).collect()
    }

    /// The level that is being played.
    pub fn simulation(&self) -> &Simulation {
        self.shell.stage().expect("a level").simulation()
    }

    /// The name of that level.
    pub fn level_name(&self) -> &str {
        self.shell.stage().expect("a level").level().name()
    }
}
