//! What the breaker's bonuses do once they are caught.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::level::Allowed;
use tama_engine::sim::ticks;
use tama_engine::specs::World;
use tama_tests::{BREAKER, Record, idle};

use crate::breaker::{balls, paddle, piece, pointing};
use crate::pieces::rally;

/// A rally in which these bonuses have just been caught, with more pieces above their blocks.
fn caught(bonuses: &[&str], above: &str) -> Record {
    let mut column = String::new();
    for (row, bonus) in bonuses.iter().enumerate() {
        column += &piece("block", 320.0, 200.0 - 20.0 * row as f32, &format!("bonus = '{bonus}'"));
    }
    let mut record = rally(&[column, above.to_owned()]);
    for _ in bonuses {
        record.until("bonus_caught", idle);
    }
    record
}

/// Four tough blocks in a column, and one beside them.
fn tower() -> String {
    let column = [20.0, 40.0, 60.0, 80.0].map(|y| piece("block", 320.0, y, "hits = 50")).concat();
    column + &piece("block", 360.0, 80.0, "hits = 50")
}

fn destroyed_in_four_seconds(record: &mut Record) -> usize {
    let before = record.all("block_destroyed").len();
    record.play(ticks(4.0), idle).all("block_destroyed").len() - before
}

#[test]
fn every_bonus_falls_and_can_be_caught() {
    let declared = BREAKER.schema().kinds()[0].property("bonus").unwrap().allowed;
    let Allowed::Choice { options: [_none, bonuses @ ..], .. } = declared else { panic!() };
    assert_eq!(bonuses.len(), 30, "LBreakout's 29, and the guide");
    for &bonus in bonuses {
        let record = caught(&[bonus], "");
        assert_eq!(record.all("bonus_caught")[0].text("bonus") == bonus, bonus != "random");
    }
}

#[test]
fn points_lives_and_balls_come_at_once() {
    let plain = caught(&["cancel"], "").simulation.tally();
    for points in [200, 500, 1000, 2000, 5000, 10_000] {
        let score = caught(&[&format!("points_{points}")], "").simulation.tally().score();
        assert_eq!(score - plain.score(), points);
    }
    assert_eq!(caught(&["life"], "").simulation.tally().lives(), plain.lives() + 1);
    assert_eq!(balls(&caught(&["extra_ball"], "")).len(), 2);
}

#[test]
fn the_paddle_grows_shrinks_freezes_and_fades() {
    let width = |bonus| paddle(caught(&[bonus], "").play(60, idle)).shape.size().x;
    assert_eq!([width("narrow"), width("cancel"), width("wide")], [62.0, 80.0, 98.0]);
    let mut frozen = caught(&["freeze"], "");
    assert_eq!(paddle(frozen.play(110, pointing(100.0))).center().x, 320.0);
    assert_eq!(paddle(frozen.play(20, pointing(100.0))).center().x, 100.0);
    assert_eq!(caught(&["ghost"], "").play(ticks(3.5), idle).all("ball_lost").len(), 1);
}

#[test]
fn the_newest_of_a_group_wins_and_cancel_ends_all() {
    let speed =
        |bonuses: &[&str]| balls(caught(bonuses, "").play(2, idle))[0].velocity.length().round();
    assert_eq!([speed(&["slow"]), speed(&["fast"])], [216.0, 495.0]);
    assert_eq!([speed(&["fast", "slow"]), speed(&["slow", "fast"])], [216.0, 495.0]);
    assert!((300.0..320.0).contains(&speed(&["fast", "cancel"])));
}

#[test]
fn a_floor_saves_the_ball_for_ten_seconds_and_extend_adds_seven() {
    for (bonuses, seconds) in
        [(&["floor"][..], 10.0), (&["floor", "extend"], 17.0), (&["floor", "floor"], 20.0)]
    {
        let mut record = caught(bonuses, "");
        let start = record.all("bonus_caught")[0].tick();
        // In a corner, where it catches no help and meets no ball.
        let lost = record.until("ball_lost", pointing(0.0)).tick();
        let saved_seconds = (lost - start) as f32 / 120.0;
        assert!((seconds..seconds + 5.0).contains(&saved_seconds), "{bonuses:?} {start} {lost}");
    }
}

#[test]
fn energy_cuts_through_and_explosive_takes_the_neighbours() {
    assert_eq!(destroyed_in_four_seconds(&mut caught(&["cancel"], &tower())), 0);
    assert_eq!(destroyed_in_four_seconds(&mut caught(&["energy"], &tower())), 4);
    let mut explosive = caught(&["explosive"], &tower());
    explosive.until("explosion", idle);
    assert_eq!(explosive.all("block_destroyed").len(), 1 + 3);
}

#[test]
fn guns_shoot_and_a_sticky_paddle_holds_the_ball() {
    let firing = |_: &World| Input::default().holding(Action::FIRE);
    assert!(caught(&["cancel"], "").play(60, firing).all("bolt_fired").is_empty());
    let mut armed = caught(&["gun"], &piece("block", 353.0, 300.0, "w = 10"));
    assert_eq!(armed.until("block_destroyed", firing).at().x, 353.0);

    let mut sticky = caught(&["sticky"], "");
    while sticky.until("bounce", idle).text("off") != "paddle" {}
    sticky.play(120, pointing(100.0));
    assert!(balls(&sticky)[0].center().distance(paddle(&sticky).center()) < 14.0);
    assert_eq!(sticky.play(1, firing).all("served").len(), 1);
}

#[test]
fn chaos_scatters_and_a_weak_ball_often_does_nothing() {
    let mut wild = caught(&["chaos"], &tower());
    wild.until("block_damaged", idle);
    assert_ne!(balls(&wild)[0].velocity.x, 0.0);

    let mut weak =
        caught(&["weak", "weak", "weak"], &piece("block", 320.0, 140.0, "hits = 99, w = 600"));
    let bounces = weak.play(ticks(14.0), idle).all("bounce");
    let count = |off| bounces.iter().filter(|it| it.text("off") == off).count();
    assert!(count("steel") > 0 && count("block") > 3, "{bounces:?}");
}

#[test]
fn gold_rush_makes_plain_blocks_drop_and_magnets_pull_their_own_sort() {
    let mut rush = caught(&["gold_rush"], &piece("block", 320.0, 60.0, "hits = 2"));
    assert_eq!(rush.until("bonus_caught", idle).text("bonus"), "points_1000");

    for (magnet, bonus, is_pulled) in [
        ("good_magnet", "life", true),
        ("good_magnet", "narrow", false),
        ("bad_magnet", "narrow", true),
    ] {
        let aside = piece("block", 420.0, 60.0, &format!("w = 240, hits = 2, bonus = '{bonus}'"));
        let mut record = caught(&[magnet], &aside);
        record.until("block_destroyed", idle);
        let falling = record.play(60, idle).bodies(ShapeKind::Rect, 18.0);
        assert_eq!(falling[0].center().x < 400.0, is_pulled, "{magnet} {bonus}");
    }
}

#[test]
fn a_joker_doubles_the_good_that_is_falling() {
    let mut record = rally(&[
        piece("block", 320.0, 200.0, "bonus = 'joker'"),
        piece("block", 320.0, 180.0, "bonus = 'life'"),
    ]);
    record.until("bonus_caught", idle);
    assert_eq!(record.simulation.tally().lives(), 5);
}
