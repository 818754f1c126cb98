//! The breaker's smash, and hurrying the ball.

use tama_engine::input::{Action, Input};
use tama_engine::play::Stage;
use tama_engine::sim::{Setup, Skill, Start, ticks};
use tama_engine::specs::World;
use tama_engine::{snapshot, uvec2, vec2};
use tama_tests::trials::{Trial, mean};
use tama_tests::{BREAKER, Record, campaign, idle, level};

use crate::breaker::{SPARE, ball, balls, paddle, piece, pointing};

/// The tick in which the ball of [`rally`] comes to the paddle.
pub(crate) const CONTACT: u32 = 95;

/// A ball falls straight onto the middle of the paddle, and goes back up at these entities.
pub(crate) fn rally(entities: &str, settings: &str, start: impl Into<Start>) -> Record {
    let entities = ball(vec2(320.0, 200.0), vec2(0.0, 300.0)) + entities + SPARE;
    Record::new(BREAKER, &level(BREAKER, &entities, &format!("[settings]\n{settings}")), start)
}

/// So many blocks above one another, with the lowest at (320, 150).
pub(crate) fn column(count: u32, keys: &str) -> String {
    (0..count).map(|row| piece("block", 320.0, 150.0 - 20.0 * row as f32, keys)).collect()
}

pub(crate) fn fire(_: &World) -> Input {
    Input::default().holding(Action::FIRE)
}

pub(crate) fn press_at(record: &mut Record, tick: u32) -> &mut Record {
    let wait = tick - record.simulation.clock().ticks();
    record.play(wait, idle).play(1, fire)
}

/// Follows the first ball, and smashes it when it next comes down.
pub(crate) fn smash_next(record: &mut Record) {
    while balls(record)[0].velocity.y < 0.0 || balls(record)[0].center().y < 425.0 {
        let x = balls(record)[0].center().x;
        record.play(1, pointing(x));
    }
    record.play(1, fire).until("smashed", idle);
}

fn speed(record: &Record) -> f32 {
    balls(record)[0].velocity.length()
}

#[test]
fn a_press_counts_from_a_ninth_of_a_second_before_the_ball_to_a_twentieth_after() {
    for (offset, outcome) in [
        (-70, ""),
        (-40, "early"),
        (-16, "early"),
        (-12, "smash"),
        (0, "smash"),
        (5, "smash"),
        (9, "late"),
        (40, ""),
    ] {
        let mut record = rally("", "", Setup::new(0));
        press_at(&mut record, CONTACT.saturating_add_signed(offset));
        record.play(CONTACT + 50 - record.simulation.clock().ticks(), idle);
        let mut seen: Vec<&str> =
            record.all("smash_missed").iter().map(|it| it.text("timing")).collect();
        seen.extend(record.all("smashed").iter().map(|_| "smash"));
        assert_eq!(seen.concat(), outcome, "at {offset}");
        assert_eq!(speed(&record) > 380.0, outcome == "smash", "at {offset}");
    }
}

#[test]
fn a_smash_cuts_through_two_hits_and_one_more_for_each_before_it() {
    let mut record = rally(&column(7, "hits = 1"), "", Setup::new(0));
    for broken in [3, 7] {
        smash_next(&mut record);
        record.until("bounce", idle);
        assert_eq!(record.all("block_destroyed").len(), broken);
    }

    let mut record = rally(&column(1, "hits = 9"), "", Setup::new(0));
    smash_next(&mut record);
    assert_eq!(record.until("block_damaged", idle).number("hits_left"), 6.0);
}

#[test]
fn a_plain_return_ends_the_streak_the_speed_and_the_chain_and_a_smash_keeps_the_chain() {
    let mut record = rally(&column(7, ""), "", Setup::new(0));
    smash_next(&mut record);
    smash_next(&mut record);
    assert_eq!(record.until("block_destroyed", idle).number("combo"), 4.0);

    let mut record = rally(&column(7, ""), "", Setup::new(0));
    smash_next(&mut record);
    record.until("bounce", idle);
    assert_eq!(record.until("block_destroyed", idle).number("combo"), 1.0);
    assert!(speed(&record) < 320.0);
    smash_next(&mut record);
    assert_eq!(record.all("smashed")[1].number("streak"), 1.0);
}

#[test]
fn an_early_swing_shrinks_the_paddle_for_a_moment_so_mashing_never_smashes() {
    let mut record = rally("", "", Setup::new(0));
    for _ in 0..CONTACT / 4 + 2 {
        record.play(2, fire).play(2, idle);
    }
    assert_eq!((record.all("smashed").len(), paddle(&record).shape.size().x), (0, 44.0));
    assert_eq!(paddle(record.play(ticks(0.6), idle)).shape.size().x, 80.0);
}

#[test]
fn a_level_can_do_without_the_smash() {
    let mut record = rally(&column(3, ""), "smash = false", Setup::new(0));
    press_at(&mut record, CONTACT - 3).until("block_destroyed", idle);
    assert!(record.all("smashed").is_empty() && record.all("swung").is_empty());
    assert_eq!(record.play(20, idle).all("block_destroyed").len(), 1);
}

#[test]
fn the_ball_is_hurried_while_the_button_is_held_and_keeps_its_course() {
    let hurry = *BREAKER.actions().iter().find(|action| action.name() == "hurry").unwrap();
    let mut record = rally("", "", Setup::new(0));
    record.play(5, |_| Input::default().holding(hurry));
    assert_eq!(balls(&record)[0].velocity, vec2(0.0, 540.0));
    assert_eq!(balls(record.play(1, idle))[0].velocity, vec2(0.0, 300.0));
}

#[test]
fn the_smash_saves_an_expert_a_quarter_of_the_time_and_costs_a_novice_lives() {
    let measure = |skill, may_smash: bool, figure: fn(Trial) -> f32| {
        let levels = campaign(BREAKER).into_iter().zip(7000..);
        mean(levels.map(|(mut level, seed)| {
            level.set("smash", may_smash);
            figure(Trial::of(&level, skill, Setup::new(seed)))
        }))
    };
    let [slow, fast] = [false, true].map(|it| measure(Skill::Expert, it, |trial| trial.seconds));
    assert!(fast <= 0.75 * slow, "{fast} seconds against {slow}");
    let [few, many] =
        [false, true].map(|it| measure(Skill::Novice, it, |trial| trial.lives_lost as f32));
    assert!(many > few, "{many} lives against {few}");
}

#[test]
fn a_lesson_is_shown_behind_the_ball() {
    let view = BREAKER.load().unwrap();
    let [with, without] = ["lesson = 'smash'", ""].map(|setting| {
        let creeping = ball(vec2(320.0, 346.0), vec2(0.0, 2.0)) + SPARE;
        let level = level(BREAKER, &creeping, &format!("[settings]\n{setting}"));
        let mut stage = Stage::new(BREAKER, level.into(), Setup::new(0));
        stage.simulation_mut().play(&mut idle, ticks(3.0));
        let picture = snapshot(uvec2(640, 480), |canvas| {
            stage.draw_bare(&view, canvas.bounds(), canvas.bounds(), canvas);
        });
        picture.unwrap()
    });
    assert!(with != without, "there is no lesson");
    assert_eq!(with.pixel(uvec2(320, 352)), without.pixel(uvec2(320, 352)));
}
