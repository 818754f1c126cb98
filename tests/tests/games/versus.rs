//! The breaker's matches from opposite ends.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::level::Level;
use tama_engine::play::Pack;
use tama_engine::sim::{Outcome, Setup, Simulation, Skill, Standings, ticks};
use tama_engine::vec2;
use tama_tests::trials::{TICK_LIMIT, is_won, played};
use tama_tests::{BREAKER, Record, assert_has, idle, level};

use crate::breaker::{ball, balls, piece};

fn arena(entities: &str, points: u32) -> Level {
    level(BREAKER, entities, &format!("[settings]\nmatch_points = {points}"))
}

fn duel(entities: &str, points: u32) -> Record {
    Record::new(BREAKER, &arena(entities, points), Setup::new(0).with_players(2))
}

fn arenas() -> Vec<Level> {
    let pack = Pack::versus(BREAKER).unwrap();
    pack.levels().iter().map(|level| level.load(BREAKER).unwrap()).collect()
}

#[test]
fn a_ball_past_a_paddle_is_the_other_players_point_and_the_loser_serves() {
    for (vy, points, serve_y) in [(-300.0, [1, 0], 43.0), (300.0, [0, 1], 437.0)] {
        let mut record = duel(&ball(vec2(60.0, 240.0), vec2(0.0, vy)), 3);
        record.until("point_scored", idle);
        assert_eq!(record.simulation.standings(), Some(Standings::new(&points)));
        assert_eq!((balls(&record)[0].center().y, record.simulation.tally().lives()), (serve_y, 3));
    }
}

#[test]
fn each_end_serves_and_a_lost_ball_is_replaced_while_the_other_flies() {
    let mut record = duel("", 9);
    let heights: Vec<f32> = balls(&record).iter().map(|ball| ball.center().y).collect();
    assert_eq!(heights, [437.0, 43.0]);
    record.until("point_scored", idle);
    assert_eq!(balls(&record).len(), 2);
}

#[test]
fn the_top_paddle_returns_and_smashes_downwards_and_its_drops_rise() {
    let block = piece("block", 320.0, 200.0, "bonus = 'wide'") + &piece("block", 40.0, 240.0, "");
    let mut record = duel(&(ball(vec2(320.0, 80.0), vec2(0.0, -300.0)) + &block), 3);
    record
        .play_all(8, &[])
        .play_all(12, &[Input::default(), Input::default().holding(Action::FIRE)]);
    assert!(balls(&record)[0].velocity.y > 400.0);
    assert!(record.until("bonus_caught", idle).at().y < 60.0);
    let paddles = record.play(30, idle).bodies(ShapeKind::Rect, 14.0);
    assert_eq!([paddles[0].shape.size().x, paddles[1].shape.size().x], [80.0, 98.0]);
}

#[test]
fn breaking_most_of_the_blocks_is_a_point_and_they_come_back() {
    let entities = ball(vec2(320.0, 300.0), vec2(0.0, -300.0)) + &piece("block", 320.0, 240.0, "");
    let mut record = duel(&entities, 2);
    assert_eq!(record.until("point_scored", idle).number("player"), 1.0);
    assert!(record.bodies(ShapeKind::Rect, 20.0).is_empty());
    record.until("block_grown", idle);
    record.until("point_scored", idle);
    assert_eq!(record.outcome(), Some(Outcome::Won));
}

#[test]
fn the_computer_beats_an_idle_player_and_loses_to_the_best_bot() {
    for arena in arenas() {
        let outcome = Simulation::new(BREAKER, &arena, Setup::new(1)).play(&mut idle, TICK_LIMIT);
        assert_eq!(outcome, Some(Outcome::Lost), "{}", arena.name());
        assert!(is_won(&played(BREAKER, &arena, Skill::Best, Setup::new(1))), "{}", arena.name());
    }
}

#[test]
fn every_match_ends_and_neither_end_has_the_advantage() {
    let mut wins = [0, 0];
    for arena in arenas() {
        assert_eq!(BREAKER.warnings(&arena), [], "{}", arena.name());
        let best = played(BREAKER, &arena, Skill::Best, Setup::new(0).with_players(2));
        assert!(is_won(&best) && best.clock().ticks() < ticks(400.0), "{}", arena.name());
        for seed in 0..10 {
            let game = played(BREAKER, &arena, Skill::Average, Setup::new(seed).with_players(2));
            wins[game.standings().unwrap().leader().unwrap()] += 1;
        }
    }
    assert!(wins[0].min(wins[1]) >= 12, "{wins:?}");
}

#[test]
fn what_a_match_leaves_out_is_warned_of() {
    let entities = piece("block", 320.0, 30.0, "") + &piece("boss", 320.0, 240.0, "");
    let warnings = format!("{:?}", BREAKER.warnings(&arena(&entities, 5)));
    assert_has(&warnings, &["on the top paddle's row", "a match has no boss"]);
    assert_eq!(BREAKER.warnings(&arena("", 5)), []);
}
