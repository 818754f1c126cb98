//! Edits in levels of many pieces. The largest is one short of the limit.

use tama_breaker::GAME;
use tama_engine::input::{Event, Key};
use tama_engine::{Vec2, vec2};

use super::script::{OPEN, Script, Times, mouse, press, with_ctrl};
use crate::games::wall;
use crate::report::{duration, is_wanted, table, within_frames};

const SIZES: [usize; 3] = [1000, 10_000, 99_999];
const ROUNDS: usize = 5;

/// In the window, over a block of every one of the walls.
const ON_A_BLOCK: Vec2 = vec2(610.0, 300.0);

const IDLE: &str = "A frame with no edit";
const SELECT: &str = "Select a piece";
const NUDGE: &str = "Nudge it";
const DRAG: &str = "A frame of dragging it";
const DROP: &str = "Drop it";
const DUPLICATE: &str = "Duplicate it";
const DELETE: &str = "Delete it";
const UNDO: &str = "Undo";
const FITTED: &str = "Nudge it, with the whole level in view";
const NUDGE_ALL: &str = "Nudge every piece";
const SAVE: &str = "Save, with every line changed";

const EDITS: [&str; 7] = [SELECT, NUDGE, DRAG, DROP, DUPLICATE, DELETE, UNDO];

fn script() -> Script {
    let mut script = Script::new();
    script.untimed([Event::PointerMoved(ON_A_BLOCK)]).untimed(with_ctrl(Key::DIGIT_0));
    script.untimed(press(Key::S));
    for _ in 0..ROUNDS {
        script.untimed(press(Key::ESCAPE)).timed(IDLE, [Event::PointerMoved(ON_A_BLOCK)]);
        script.timed(SELECT, [mouse(true), mouse(false)]);
        script.timed(NUDGE, press(Key::DOWN)).expect_unsaved(true);
        script.timed(UNDO, with_ctrl(Key::Z)).expect_unsaved(false);

        script.untimed([mouse(true)]);
        for step in 1..=4_u8 {
            script.timed(DRAG, [Event::PointerMoved(ON_A_BLOCK + 20.0 * f32::from(step))]);
        }
        script.timed(DROP, [mouse(false)]).expect_unsaved(true).untimed(with_ctrl(Key::Z));

        script.timed(DUPLICATE, with_ctrl(Key::D)).expect_unsaved(true).untimed(with_ctrl(Key::Z));
        script.timed(DELETE, press(Key::DELETE)).expect_unsaved(true).untimed(with_ctrl(Key::Z));
        script.expect_unsaved(false);
    }
    script.untimed(with_ctrl(Key::SLASH)).untimed([]);
    for _ in 0..ROUNDS {
        script.timed(FITTED, press(Key::DOWN)).expect_unsaved(true).untimed(with_ctrl(Key::Z));
    }
    script.untimed(with_ctrl(Key::A)).timed(NUDGE_ALL, press(Key::DOWN)).expect_unsaved(true);
    script.timed(SAVE, with_ctrl(Key::S)).expect_unsaved(false);
    script
}

pub fn run() {
    if !is_wanted("pieces") {
        return;
    }
    let times = SIZES.map(|size| {
        let mut times = Times::default();
        script().play(GAME, &wall(size), &mut times);
        times
    });
    table("Many pieces in the editor", &["A whole frame", "1,000", "10,000", "99,999", "Goal"]);
    for name in [IDLE].into_iter().chain(EDITS).chain([FITTED, NUDGE_ALL, OPEN, SAVE]) {
        let seconds = times.each_ref().map(|times| times.median_of(name));
        let is_an_edit = ![IDLE, OPEN, SAVE].contains(&name);
        let goal = if is_an_edit { within_frames(seconds[2], 2) } else { String::new() };
        println!("| {name} | {} | {goal} |", seconds.map(duration).join(" | "));
    }
}
