//! One piece of the shooter's that stands for several enemies.

use tama_engine::collision::ShapeKind;
use tama_engine::level::{Level, PropertyType, Value};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::{Course, Journey, PathEnd, Vec2, dvec2};
use tama_tests::{Record, UFO, campaign, idle, level};

use crate::breaker::piece;
use crate::warnings::assert_warns;

fn played_by_the_bot(level: &Level, seconds: f32) -> Record {
    let mut bot = UFO.bot(Skill::Best, 1).unwrap();
    let mut record = Record::new(UFO, level, Setup::new(1));
    record.play(ticks(seconds), |world| bot.play(world));
    record
}

/// The same stage with a piece for each member, as format 1 had to write it.
fn without_trains(level: &Level) -> Level {
    let mut plain = level.clone();
    plain.pieces_mut().clear();
    for piece in level.pieces() {
        let Some(train) = UFO.train(piece) else {
            plain.pieces_mut().push(piece.clone());
            continue;
        };
        let delay = f32::from_value(&piece.value("delay").unwrap());
        for index in 0..train.count {
            let mut member = piece.clone();
            member.set("count", 1);
            member.set("delay", f64::from(delay + index as f32 * train.interval));
            if index + 1 < train.count {
                member.set("drop", Value::Choice("none"));
            }
            plain.pieces_mut().push(member);
        }
    }
    plain
}

#[test]
fn a_train_plays_as_its_members_would_one_by_one() {
    let whirligig = &campaign(UFO)[2];
    let plain = without_trains(whirligig);
    assert!(plain.pieces().len() > whirligig.pieces().len() + 40);
    let [with_trains, one_by_one] = [whirligig, &plain].map(|level| {
        let record = played_by_the_bot(level, 40.0);
        let events = [record.all("enemy_destroyed"), record.all("pickup_caught")].concat();
        events.iter().map(|it| (it.tick(), it.at())).collect::<Vec<_>>()
    });
    assert!(with_trains.len() > 16);
    assert_eq!(with_trains, one_by_one);
}

#[test]
fn a_train_that_stays_stands_in_a_line_whatever_its_pauses() {
    let keys = "shape = 'rect', rate = 0, speed = 100, count = 4, interval = 0.5, \
        path = [{ x = 330, y = 0, corner = true, pause = 1 }, [400, 0], 'stay']";
    let mut record = Record::of(UFO, &piece("turret", -30.0, 100.0, keys));
    let members = record.play(ticks(8.0), idle).bodies(ShapeKind::Rect, 32.0);
    let places: Vec<_> = members.iter().map(|body| body.shape.center().x.round()).collect();
    assert_eq!(places, [370.0, 320.0, 270.0, 220.0]);
}

#[test]
fn a_train_pauses_in_a_line() {
    let keys = "shape = 'rect', rate = 0, speed = 100, count = 4, interval = 0.5, \
        path = [{ x = 330, y = 0, corner = true, pause = 9 }, [400, 0], 'leave']";
    let mut record = Record::of(UFO, &piece("turret", -30.0, 100.0, keys));
    let members = record.play(ticks(8.0), idle).bodies(ShapeKind::Rect, 32.0);
    let places: Vec<_> = members.iter().map(|body| body.shape.center().x.round()).collect();
    assert_eq!(places, [300.0, 250.0, 200.0, 150.0]);
}

#[test]
fn a_train_stays_evenly_spaced_while_the_field_scrolls_onto_its_place() {
    let keys = "shape = 'rect', rate = 0, speed = 100, count = 5, interval = 0.5, \
        path = [[500, 0], 'leave']";
    let rest = "size = [640, 1200]\nsettings = { scroll = 60 }";
    let stage = level(UFO, &piece("turret", 100.0, 560.0, keys), rest);
    let mut record = Record::new(UFO, &stage, Setup::new(1));
    let members = record.play(ticks(6.0), idle).bodies(ShapeKind::Rect, 32.0);
    let places: Vec<_> = members.iter().map(|body| body.shape.center().x).collect();
    let gaps: Vec<_> = places.windows(2).map(|pair| (pair[0] - pair[1]).round()).collect();
    assert_eq!(gaps, [50.0; 4]);
}

#[test]
fn a_member_never_jumps_and_is_a_fixed_way_behind_the_first_in_every_round() {
    const SPEED: f32 = 100.0;
    const STEP: f32 = 2.0;
    for end in [PathEnd::Loop, PathEnd::Back, PathEnd::Stay, PathEnd::Leave] {
        let mut course = Course::through([dvec2(40.0, 0.0), dvec2(200.0, 90.0)]);
        course.end = end;
        let without_pauses = Journey::new(Vec2::ZERO, &course, SPEED);
        course.start.pause = 0.5;
        course.points[0].pause = 2.0;
        course.points[1].pause = 1.0;
        let first = Journey::new(Vec2::ZERO, &course, SPEED);
        // The last is more than a round behind.
        for seconds in [0.2, 1.0, 12.0] {
            let gap = seconds * SPEED;
            let member = first.behind(seconds);
            let mut travelled = 0.0;
            let mut moved_by_first = 0.0;
            for step in 1..1500 {
                let now = step as f32 * STEP;
                moved_by_first += first.at(now).distance(first.at(now - STEP));
                if now <= gap {
                    continue;
                }
                let before = member.at(travelled);
                travelled = member.within_round(travelled + STEP);
                let place = member.at(travelled);
                assert!(place.distance(before) < STEP + 0.1, "{end:?}, {seconds} s, {now}");
                // The sum of the steps cuts each turn a little.
                let expected = without_pauses.at((moved_by_first - gap).max(0.0));
                assert!(place.distance(expected) < 10.0, "{end:?}, {seconds} s, {now}");
            }
        }
    }
}

#[test]
fn the_bot_shoots_down_trains_with_every_end() {
    for end in ["loop", "back", "stay", "leave"] {
        let keys = format!(
            "count = 5, speed = 110, \
             path = [{{ x = 200, y = 60, corner = true, pause = 1 }}, [500, 0], '{end}']"
        );
        let record = played_by_the_bot(&level(UFO, &piece("dart", -30.0, 80.0, &keys), ""), 40.0);
        assert_eq!(record.outcome(), Some(Outcome::Won), "{end}");
        assert_eq!(record.all("enemy_destroyed").len(), 5, "{end}");
    }
}

#[test]
fn the_check_warns_of_a_train_that_cannot_spread_out_or_is_too_long() {
    let train = |keys: &str| piece("turret", -30.0, 100.0, &format!("count = 100, {keys}"));
    assert_warns(UFO, &[train("path = [[400, 0]]")], &[]);
    assert_warns(UFO, &[train("path = [[400, 0], 'stay']")], &[(Some(0), "stops in a line")]);
    assert_warns(UFO, &[piece("turret", 99.0, 99.0, "count = 2")], &[(Some(0), "on one spot")]);
    assert_warns(UFO, &[train("path = [[400, 0]]").repeat(102)], &[(Some(101), "cut short")]);
}
