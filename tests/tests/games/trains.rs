//! One piece of the shooter's that stands for several enemies.

use tama_engine::collision::ShapeKind;
use tama_engine::level::{Level, PropertyType, Value};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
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
