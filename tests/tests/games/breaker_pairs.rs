//! Two players together in the breaker.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Setup, Skill, ticks};
use tama_engine::vec2;
use tama_tests::trials::{is_won, played};
use tama_tests::{BREAKER, Record, campaign, level};

use crate::breaker::{SPARE, ball, balls, piece};

fn pair(entities: &str) -> Record {
    let level = level(BREAKER, &format!("{entities}{SPARE}"), "");
    Record::new(BREAKER, &level, Setup::new(0).with_players(2))
}

fn at(x: f32) -> Input {
    Input::default().pointing(vec2(x, 450.0))
}

fn widths(record: &Record) -> Vec<f32> {
    record.bodies(ShapeKind::Rect, 14.0).iter().map(|paddle| paddle.shape.size().x).collect()
}

#[test]
fn each_steers_a_paddle_and_serves_a_ball() {
    let mut record = pair("");
    record.play_all(2, &[at(500.0), at(100.0)]);
    record.play_all(1, &[at(500.0), at(100.0).holding(Action::FIRE)]);
    let served: Vec<f32> = record.all("served").iter().map(|it| it.at().x).collect();
    assert_eq!((served, balls(&record).len()), (vec![100.0], 2));
}

#[test]
fn a_life_goes_only_with_the_last_ball_and_both_then_serve_again() {
    let falling =
        ball(vec2(320.0, 400.0), vec2(0.0, 300.0)) + &ball(vec2(320.0, 200.0), vec2(0.0, 300.0));
    let mut record = pair(&falling);
    assert_eq!(record.play_all(ticks(0.6), &[]).simulation.tally().lives(), 3);
    assert_eq!(record.play_all(ticks(0.6), &[]).simulation.tally().lives(), 2);
    assert_eq!(balls(&record).len(), 2);
}

#[test]
fn of_two_paddles_in_one_place_the_one_that_swings_gets_the_ball_once() {
    let mut record = pair(&ball(vec2(320.0, 400.0), vec2(0.0, 300.0)));
    record.play_all(8, &[at(320.0), at(340.0)]);
    record.play_all(12, &[at(320.0), at(340.0).holding(Action::FIRE)]);
    assert_eq!((record.all("bounce").len(), record.all("smashed").len()), (1, 1));
    assert!(balls(&record)[0].velocity.x < 0.0);
}

#[test]
fn a_drop_is_for_whoever_catches_it() {
    let above_second = piece("block", 448.0, 300.0, "bonus = 'wide'")
        + &ball(vec2(448.0, 330.0), vec2(0.0, -200.0));
    assert_eq!(widths(pair(&above_second).play_all(ticks(2.0), &[])), [80.0, 98.0]);
}

#[test]
fn two_bots_win_every_level() {
    for level in campaign(BREAKER) {
        for seed in [1, 90_210] {
            let game = played(BREAKER, &level, Skill::Best, Setup::new(seed).with_players(2));
            assert!(is_won(&game), "{} with seed {seed}", level.name());
        }
    }
}

#[test]
fn a_bot_leaves_a_ball_to_a_partner_who_is_under_it_and_takes_one_that_they_are_not() {
    for (partner_x, takes_it) in [(150.0, false), (600.0, true)] {
        let mut record = pair(&ball(vec2(150.0, 100.0), vec2(0.0, 300.0)));
        let mut bot = BREAKER.bot_for(1, Skill::Expert, 0).unwrap();
        while record.all("bounce").is_empty() && record.all("ball_lost").is_empty() {
            let input = bot.play(record.simulation.world());
            record.play_all(1, &[at(partner_x), input]);
        }
        let bot_x = record.bodies(ShapeKind::Rect, 14.0)[1].center().x;
        assert_eq!((record.all("bounce").len(), bot_x < 220.0), (1, takes_it));
    }
}
