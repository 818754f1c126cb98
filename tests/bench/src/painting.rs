//! The editor on a tile layer of 1000×1000, beside one that just fills its window.
//!
//! Each figure is the processor time of a whole frame in a real window of 1280×720.

use std::path::Path;

use cpu_time::ThreadTime;
use tama_editor::Editor;
use tama_engine::input::{Event, Key, MouseButton};
use tama_engine::level::Level;
use tama_engine::{App, Flow, Host, IVec2, Pace, Vec2, ivec2, uvec2, vec2};

use crate::files::with_ctrl;
use crate::tiles::{EARTH, GAME, GROUND, LARGE, RISE, row};
use crate::timing::{median, table};

/// In cells.
const SMALL: IVec2 = ivec2(80, 45);

const ROUNDS: usize = 5;

/// In the window, between the islands of either level when it is at its true size.
const OPEN_SEA: Vec2 = vec2(600.0, 360.0);

const OPEN: &str = "Open, and the first frame";
const SCROLL: &str = "A scrolling frame";
const STROKE: &str = "A frame of a brush stroke";
const STROKE_END: &str = "The end of the stroke";
const UNDO: &str = "Undo of the stroke";
const FILL: &str = "A fill of five sixths of the layer";
const SAVE: &str = "Save, after the stroke";
const FLIP: &str = "Flip the whole layer";
const ROWS: [&str; 8] = [OPEN, SCROLL, STROKE, STROKE_END, UNDO, FILL, FLIP, SAVE];

struct Frame {
    /// The row that its time counts for.
    row: Option<&'static str>,
    events: Vec<Event>,
    leaves_unsaved: Option<bool>,
}

#[derive(Default)]
struct Script(Vec<Frame>);

impl Script {
    fn untimed(&mut self, events: impl Into<Vec<Event>>) -> &mut Self {
        self.0.push(Frame { row: None, events: events.into(), leaves_unsaved: None });
        self
    }

    fn timed(&mut self, row: &'static str, events: impl Into<Vec<Event>>) -> &mut Self {
        self.0.push(Frame { row: Some(row), events: events.into(), leaves_unsaved: None });
        self
    }

    /// Shows that the frames before did their work.
    fn expect_unsaved(&mut self, is_unsaved: bool) -> &mut Self {
        self.0.push(Frame { row: None, events: Vec::new(), leaves_unsaved: Some(is_unsaved) });
        self
    }
}

fn press(key: Key) -> [Event; 2] {
    [Event::key(key, true), Event::key(key, false)]
}

fn mouse(down: bool) -> Event {
    Event::Mouse { button: MouseButton::Left, down }
}

fn script() -> Script {
    let mut script = Script::default();
    // The window's own first frames are not the level's.
    script.untimed([]).untimed([]);
    script.timed(OPEN, []).untimed([Event::PointerMoved(OPEN_SEA)]);
    script.untimed(with_ctrl(Key::DIGIT_0)).untimed([]);
    for direction in [1.0, -1.0] {
        for _ in 0..20 {
            script.timed(SCROLL, [Event::Wheel(vec2(0.1, -0.1) * direction)]);
        }
    }

    script.untimed(press(Key::F)).timed(FILL, [mouse(true), mouse(false)]).expect_unsaved(true);
    script.untimed(with_ctrl(Key::Z)).expect_unsaved(false);

    script.untimed(with_ctrl(Key::A)).timed(FLIP, press(Key::X)).expect_unsaved(true);
    script.untimed(with_ctrl(Key::Z)).untimed(press(Key::ESCAPE)).expect_unsaved(false);

    let along_stroke =
        |step: u8| [Event::PointerMoved(vec2(400.0, 200.0) + vec2(22.0, 7.0) * f32::from(step))];
    script.untimed(press(Key::B)).untimed(along_stroke(0)).untimed([mouse(true)]);
    for step in 1..=20 {
        script.timed(STROKE, along_stroke(step));
    }
    script.timed(STROKE_END, [mouse(false)]).expect_unsaved(true);
    script.timed(SAVE, with_ctrl(Key::S)).expect_unsaved(false);
    script.timed(UNDO, with_ctrl(Key::Z)).expect_unsaved(true);
    script
}

/// An island of ten cells in every sixty.
fn islands(size: IVec2) -> Level {
    let mut level = Level::new(GAME.schema(), "Islands");
    level.set_size(size.as_dvec2() * 16.0);
    let ground = level.tiles_mut(&GROUND);
    for y in (2..size.y - 2).step_by(6) {
        for x in (2..size.x - 5).step_by(10) {
            ground.fill(ivec2(x, y), ivec2(x + 4, y + 1), Some(&EARTH));
            ground.set(ivec2(x, y), Some(&RISE));
        }
    }
    level
}

/// The seconds of each timed frame of the script, with its row.
fn play(level: &Level, folder: &Path) -> Vec<(&'static str, f64)> {
    let file = folder.join("islands.toml");
    std::fs::write(&file, level.to_string()).expect("room on the disk");
    let mut editor = Editor::new(&[GAME], folder).expect("assets");
    let mut frames = script().0.into_iter();
    let mut times = Vec::new();
    let mut timer: Option<(&str, ThreadTime)> = None;
    let mut app = |host: &mut Host, _: &[Event], _: f32| {
        if let Some((row, start)) = timer {
            times.push((row, start.elapsed().as_secs_f64()));
        }
        let Some(Frame { row, events, leaves_unsaved }) = frames.next() else { return Flow::Quit };
        timer = row.map(|row| (row, ThreadTime::now()));
        if row == Some(OPEN) {
            editor.open(Some(&file), None).expect("a valid level");
        }
        editor.frame(host, &events, 1.0 / 60.0);
        host.set_pace(Pace::Unlimited);
        let is_unsaved = host.title().starts_with('*');
        assert!(leaves_unsaved.is_none_or(|wanted| wanted == is_unsaved), "{:?}", times.last());
        Flow::Continue
    };
    tama_engine::run("Painting", uvec2(1280, 720), &mut app).expect("a window");
    times
}

pub fn run() {
    let levels = [SMALL, LARGE].map(islands);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (level, times) in levels.iter().zip(&mut times) {
            times.extend(play(level, tempfile::tempdir().expect("a folder").path()));
        }
    }
    table("Tiles in the editor", &["Workload", "80×45", "1000×1000", "Ratio"]);
    for name in ROWS {
        let of_row = |times: &Vec<(&str, f64)>| {
            median(times.iter().filter(|(row, _)| *row == name).map(|&(_, seconds)| seconds))
        };
        row(name, times.each_ref().map(of_row));
    }
}
