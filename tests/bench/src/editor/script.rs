//! A list of frames' events, some of which are timed.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::time::Instant;

use tama_editor::Editor;
use tama_engine::input::{Event, Key, Modifiers, MouseButton};
use tama_engine::{App, Cartridge, Flow, Host, Pace, uvec2};

use crate::timing::median;

/// The row of the frame that opens the level, which every script has.
pub const OPEN: &str = "Open, and the first frame";

struct Frame {
    /// The row that its time counts for.
    row: Option<&'static str>,
    events: Vec<Event>,
    leaves_unsaved: Option<bool>,
}

pub struct Script(Vec<Frame>);

impl Script {
    pub fn new() -> Self {
        let mut script = Self(Vec::new());
        // The window's own first frames are not the level's.
        script.untimed([]).untimed([]).timed(OPEN, []);
        script
    }

    pub fn untimed(&mut self, events: impl Into<Vec<Event>>) -> &mut Self {
        self.0.push(Frame { row: None, events: events.into(), leaves_unsaved: None });
        self
    }

    pub fn timed(&mut self, row: &'static str, events: impl Into<Vec<Event>>) -> &mut Self {
        self.0.push(Frame { row: Some(row), events: events.into(), leaves_unsaved: None });
        self
    }

    /// Shows that the frames before did their work.
    pub fn expect_unsaved(&mut self, is_unsaved: bool) -> &mut Self {
        self.0.push(Frame { row: None, events: Vec::new(), leaves_unsaved: Some(is_unsaved) });
        self
    }

    /// Plays it on a level with this text, and adds the time of each whole frame that is timed.
    pub fn play(self, game: Cartridge, level: &str, times: &mut Times) {
        let folder = tempfile::tempdir().expect("a folder");
        let file = folder.path().join("level.toml");
        std::fs::write(&file, level).expect("room on the disk");
        let mut editor = Editor::new(&[game], folder.path()).expect("assets");
        let mut frames = self.0.into_iter();
        let mut timer: Option<(&str, Instant)> = None;
        let mut app = |host: &mut Host, _: &[Event], _: f32| {
            if let Some((row, start)) = timer {
                times.0.push((row, start.elapsed().as_secs_f64()));
            }
            let Some(Frame { row, events, leaves_unsaved }) = frames.next() else {
                return Flow::Quit;
            };
            timer = row.map(|row| (row, Instant::now()));
            if row == Some(OPEN) {
                editor.open(Some(&file), None).expect("a valid level");
            }
            editor.frame(host, &events, 1.0 / 60.0);
            host.set_pace(Pace::Unlimited);
            let is_unsaved = host.title().starts_with('*');
            let is_as_wanted = leaves_unsaved.is_none_or(|wanted| wanted == is_unsaved);
            assert!(is_as_wanted, "after {:?}", times.0.last());
            Flow::Continue
        };
        tama_engine::run("Editor", uvec2(1280, 720), &mut app).expect("a window");
    }
}

/// In seconds of the wall clock, each with its row.
#[derive(Default)]
pub struct Times(Vec<(&'static str, f64)>);

impl Times {
    pub fn median_of(&self, name: &str) -> f64 {
        median(self.0.iter().filter(|(row, _)| *row == name).map(|&(_, seconds)| seconds))
    }
}

pub fn press(key: Key) -> [Event; 2] {
    [Event::key(key, true), Event::key(key, false)]
}

pub fn with_ctrl(key: Key) -> [Event; 4] {
    let modifiers = |is_down| {
        Event::Modifiers(Modifiers { ctrl: is_down, logo: is_down, ..Modifiers::default() })
    };
    [modifiers(true), Event::key(key, true), Event::key(key, false), modifiers(false)]
}

pub fn mouse(down: bool) -> Event {
    Event::Mouse { button: MouseButton::Left, down }
}
