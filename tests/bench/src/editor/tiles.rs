//! The editor on a tile layer of 1000×1000, beside one that just fills its window.

use tama_engine::input::{Event, Key};
use tama_engine::level::Level;
use tama_engine::{IVec2, Vec2, ivec2, vec2};

use super::script::{OPEN, Script, Times, mouse, press, with_ctrl};
use crate::report::{duration, is_wanted, table};
use crate::tiles::{EARTH, GAME, GROUND, LARGE, RISE};

/// In cells.
const SMALL: IVec2 = ivec2(80, 45);

const ROUNDS: usize = 3;

/// In the window, between the islands of either level when it is at its true size.
const OPEN_SEA: Vec2 = vec2(600.0, 360.0);

const SCROLL: &str = "A scrolling frame";
const STROKE: &str = "A frame of a brush stroke";
const STROKE_END: &str = "The end of the stroke";
const UNDO: &str = "Undo of the stroke";
const FILL: &str = "A fill of five sixths of the layer";
const SAVE: &str = "Save, after the stroke";
const FLIP: &str = "Flip the whole layer";
const ROWS: [&str; 8] = [OPEN, SCROLL, STROKE, STROKE_END, UNDO, FILL, FLIP, SAVE];

fn script() -> Script {
    let mut script = Script::new();
    script.untimed([Event::PointerMoved(OPEN_SEA)]);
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

pub fn run() {
    if !is_wanted("tiles") {
        return;
    }
    let levels = [SMALL, LARGE].map(|size| islands(size).to_string());
    let mut times = [Times::default(), Times::default()];
    for _ in 0..ROUNDS {
        for (level, times) in levels.iter().zip(&mut times) {
            script().play(GAME, level, times);
        }
    }
    table("Tiles in the editor", &["A whole frame", "80×45", "1000×1000"]);
    for name in ROWS {
        let cells = times.each_ref().map(|times| duration(times.median_of(name)));
        println!("| {name} | {} |", cells.join(" | "));
    }
}
