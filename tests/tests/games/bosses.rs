//! Bosses that are built from pieces.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::level::{Level, Source};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::specs::World;
use tama_engine::{Vec2, vec2};
use tama_tests::{Record, UFO, idle, in_repository, level};

use crate::breaker::piece;
use crate::warnings::assert_warns;

/// Right above where the ship starts. It does not move unless it is given a speed.
pub(crate) fn boss(keys: &str) -> String {
    let speed = if keys.contains("speed") { "" } else { "speed = 0," };
    piece("boss", 320.0, 100.0, &format!("id = 'b', {speed} {keys}"))
}

/// A piece of that boss, so far from its centre.
pub(crate) fn on_boss(kind: &str, x: f32, y: f32, keys: &str) -> String {
    let owner = if keys.contains("of =") { "" } else { "of = 'b'," };
    let fire = if kind == "part" { "fire = 'none'," } else { "" };
    piece(kind, 320.0 + x, 100.0 + y, &format!("{owner} {fire} {keys}"))
}

pub(crate) fn immortal(level: &Level, seed: u64) -> Record {
    let mut setup = Setup::new(seed);
    setup.lives = Some(1000);
    Record::new(UFO, level, setup)
}

/// Once the boss has flown in.
pub(crate) fn arrived(entities: &[String]) -> Record {
    let mut record = immortal(&level(UFO, &entities.concat(), ""), 0);
    record.until("boss_arrived", idle);
    record.play(ticks(1.7), idle);
    record
}

pub(crate) fn firing(_: &World) -> Input {
    Input::default().holding(Action::FIRE)
}

fn center_of_height(record: &Record, height: f32) -> Vec2 {
    record.bodies(ShapeKind::Ellipse, height)[0].center()
}

pub(crate) fn with_best_bot(level: &Level, seed: u64) -> Record {
    let mut record = immortal(level, seed);
    let mut bot = UFO.bot(Skill::Best, seed).unwrap();
    record.play(ticks(120.0), |world| bot.play(world));
    record
}

#[test]
fn a_shot_flies_over_the_armour_to_a_weak_point_and_counts_several_times() {
    let weak_point = on_boss("weak_point", 0.0, -10.0, "damage = 5");
    let mut record = arrived(&[boss("hits = 20, armored = true"), weak_point]);
    record.until("won", firing);
    assert_eq!(record.all("weak_point_hit").len(), 4);
    assert!(record.all("shot_deflected").is_empty());
}

#[test]
fn nothing_hurts_a_boss_for_the_shielded_seconds_of_its_phase() {
    let seconds_to_win = |shielded: f32| {
        let late = on_boss("phase", 0.0, 0.0, &format!("health = 50, shielded = {shielded}"));
        let weak_point = on_boss("weak_point", 0.0, -10.0, "damage = 1");
        let mut record = arrived(&[boss("hits = 4"), weak_point, late]);
        record.until("won", firing);
        record.simulation.clock().seconds()
    };
    let longer = seconds_to_win(5.0) - seconds_to_win(0.0);
    assert!((4.7..5.3).contains(&longer), "{longer}");
}

#[test]
fn armour_and_plates_stop_even_a_laser() {
    let laser = piece("pickup", 320.0, 440.0, "item = 'laser'");
    let beside =
        [boss("hits = 1, armored = true"), on_boss("weak_point", 60.0, 0.0, ""), laser.clone()];
    let plated = [boss("hits = 1"), on_boss("plate", 0.0, 50.0, ""), laser];
    for entities in [beside, plated] {
        let mut record = arrived(&entities);
        record.play(ticks(3.0), firing);
        assert_eq!(record.all("shot_fired")[0].text("weapon"), "laser");
        assert!(record.all("shot_deflected").len() > 3);
        assert_eq!(record.outcome(), None);
    }
}

#[test]
fn nothing_hurts_a_boss_while_a_part_shields_it() {
    let shield = |x| on_boss("part", x, 0.0, "hits = 2, shields = true");
    let weak_point = on_boss("weak_point", 0.0, 30.0, "");
    let mut record = arrived(&[boss("hits = 1"), shield(150.0), weak_point]);
    assert_eq!(record.play(ticks(3.0), firing).outcome(), None);

    let mut record = arrived(&[boss("hits = 1"), shield(0.0)]);
    record.until("won", firing);
    let dead: Vec<_> = record.all("enemy_destroyed").iter().map(|it| it.text("kind")).collect();
    assert_eq!(dead, ["boss_part", "boss"]);
}

#[test]
fn parts_keep_their_places_on_a_boss_that_flies_a_path() {
    let flying = boss("speed = 200, path = [[150, 40], [-100, 20]]");
    let mut record = arrived(&[flying, on_boss("part", -90.0, 25.0, "h = 30")]);
    let start = center_of_height(&record, 64.0);
    for _ in 0..20 {
        record.play(7, idle);
        let offset = center_of_height(&record, 30.0) - center_of_height(&record, 64.0);
        assert!(offset.distance(vec2(-90.0, 25.0)) < 0.01, "{offset}");
    }
    assert!(center_of_height(&record, 64.0).distance(start) > 20.0);
}

#[test]
fn guns_take_turns_unless_they_fire_together() {
    let gun = |x, keys| on_boss("gun", x, 0.0, keys);
    let guns = [gun(-40.0, "volleys = 2"), gun(0.0, ""), gun(40.0, "together = true")];
    let mut record = arrived(&[boss(""), guns.concat()]);
    record.play(ticks(8.0), idle);
    let volleys = record.all("enemy_fired");
    let places: Vec<_> = volleys.iter().map(|it| it.at().x.round()).collect();
    assert_eq!(places[..5], [280.0, 280.0, 320.0, 360.0, 280.0]);
    assert_eq!(volleys[1].tick() - volleys[0].tick(), ticks(0.5));
    assert_eq!(volleys[2].tick(), volleys[3].tick());
}

#[test]
fn a_gun_falls_silent_with_its_part() {
    let part = on_boss("part", 0.0, 60.0, "id = 'p', hits = 1");
    let mut record = arrived(&[boss("hits = 9999"), part, on_boss("gun", 0.0, 60.0, "of = 'p'")]);
    assert!(record.until("enemy_fired", idle).at().distance(vec2(320.0, 160.0)) < 0.01);
    record.until("enemy_destroyed", firing);
    assert_eq!(record.play(ticks(6.0), idle).all("enemy_fired").len(), 1);
}

#[test]
fn each_phase_has_its_own_movement_parts_and_guns() {
    let mut record = arrived(&[
        boss("hits = 10, speed = 100"),
        on_boss("phase", 0.0, 0.0, "id = 'one', movement = 'still'"),
        on_boss("part", 120.0, 0.0, "of = 'one', h = 30"),
        on_boss("gun", 0.0, 0.0, "of = 'one', attack = 'ring'"),
        on_boss(
            "phase",
            0.0,
            0.0,
            "id = 'two', health = 80, pace = 2, path = [[-200, 50], 'stay']",
        ),
        on_boss("weak_point", 50.0, 0.0, "of = 'two', h = 20"),
        on_boss("gun", 0.0, 0.0, "of = 'two', attack = 'beams', shots = 1, volleys = 2"),
    ]);
    record.until("enemy_fired", idle);
    assert!(center_of_height(&record, 64.0).distance(vec2(320.0, 100.0)) < 0.01);
    assert!(record.bodies(ShapeKind::Ellipse, 20.0).is_empty());
    assert_eq!(record.bodies(ShapeKind::Ellipse, 30.0).len(), 1);

    record.until("boss_enraged", firing);
    record.play(ticks(3.5), idle);
    assert!(center_of_height(&record, 20.0).distance(vec2(170.0, 150.0)) < 0.01);
    assert!(record.bodies(ShapeKind::Ellipse, 30.0).is_empty());
    assert_eq!(record.all("enemy_fired").len(), 1);
    assert_eq!(record.all("beam_fired").len(), 2);
}

#[test]
fn a_boss_that_follows_the_ship_stays_in_the_field() {
    let phase = on_boss("phase", 0.0, 0.0, "movement = 'follow'");
    let mut record = arrived(&[boss("speed = 200"), phase]);
    record.play(ticks(3.0), |_| Input::default().holding(Action::LEFT));
    assert!(center_of_height(&record, 64.0).distance(vec2(75.0, 100.0)) < 0.01);
}

#[test]
fn the_bot_aims_at_a_weak_point_and_not_at_armour() {
    let entities =
        boss("hits = 30, speed = 55, armored = true") + &on_boss("weak_point", 55.0, 0.0, "");
    let record = with_best_bot(&level(UFO, &entities, ""), 1);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert!(record.all("shot_deflected").len() < record.all("weak_point_hit").len());
}

#[test]
fn the_stored_sample_is_read_with_no_warning_and_beaten() {
    let source = Source::read(&in_repository("tests/data/format-2/boss.toml")).unwrap();
    let parsed = UFO.check(&source).unwrap();
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    let record = with_best_bot(parsed.level(), 2);
    assert_eq!(record.outcome(), Some(Outcome::Won));
    assert_eq!(record.all("boss_enraged").len(), 1);
}

#[test]
fn each_released_kind_plays_as_the_same_boss_built_from_pieces() {
    for kind in ["mothership", "queen", "overmind"] {
        let source = Source::read(&in_repository(&format!("tests/data/bosses/{kind}.toml")));
        let parsed = UFO.check(&source.unwrap()).unwrap();
        let pieces = parsed.level().pieces();
        let built: String = pieces.iter().map(|piece| format!("{piece},\n")).collect();
        let Vec2 { x, y } = pieces[0].center();
        let drop = pieces[0].value("drop").unwrap();
        let released = piece(kind, x, y, &format!("drop = {drop}"));

        let [built, released] = [built, released].map(|it| with_best_bot(&level(UFO, &it, ""), 5));
        assert_eq!(built.outcome(), Some(Outcome::Won));
        assert_eq!(built.simulation.tally().score(), released.simulation.tally().score());
        for event in ["enemy_fired", "beam_fired", "boss_enraged", "won"] {
            let ticks =
                |record: &Record| Vec::from_iter(record.all(event).iter().map(|it| it.tick()));
            assert_eq!(ticks(&built), ticks(&released), "{kind}: {event}");
        }
    }
}

#[test]
fn a_boss_that_cannot_be_beaten_is_warned_of() {
    let armored = || boss("armored = true");
    let weak_point = |y| on_boss("weak_point", 0.0, y, "");
    assert_warns(UFO, &[armored(), weak_point(0.0)], &[]);
    assert_warns(
        UFO,
        &[armored()],
        &[(Some(0), "in phase 1, it is armoured and has no weak point")],
    );
    assert_warns(
        UFO,
        &[armored(), weak_point(-200.0)],
        &[(Some(1), "weak point can never be hit")],
    );

    let plate = |keys| on_boss("plate", 0.0, 40.0, keys);
    let hidden = [(Some(1), "weak point can never be hit")];
    assert_warns(UFO, &[armored(), weak_point(0.0), plate("")], &hidden);
    assert_warns(UFO, &[armored(), weak_point(0.0), plate("orbit = 60")], &[]);
    assert_warns(UFO, &[boss(""), plate("w = 160")], &[(Some(0), "it can never be hit")]);

    let shield = on_boss("part", 500.0, 0.0, "shields = true");
    assert_warns(UFO, &[boss(""), shield], &[(Some(1), "a part that shields it")]);

    let away = on_boss("phase", 0.0, 0.0, "health = 50, path = [[0, -300], 'stay']");
    let later = piece("turret", 50.0, 50.0, "wave = 2");
    let stuck = [(Some(1), "in phase 2, it can never be hit"), (Some(2), "wave 2 can never start")];
    assert_warns(UFO, &[boss("speed = 50"), away, later], &stuck);
}

#[test]
fn pieces_that_are_never_played_are_warned_of_and_hold_nothing_up() {
    let phase = |health| on_boss("phase", 0.0, 0.0, &format!("health = {health}"));
    let never = [(Some(1), "never begins"), (Some(3), "never begins")];
    assert_warns(UFO, &[boss(""), phase(50), phase(50), phase(0)], &never);
    let crowd = on_boss("gun", 0.0, 0.0, "").repeat(257);
    assert_warns(UFO, &[boss(""), crowd], &[(Some(0), "over 256 parts and guns")]);

    let loose = [boss("hits = 1"), piece("part", 50.0, 50.0, ""), piece("gun", 90.0, 50.0, "")];
    assert_warns(UFO, &loose, &[(Some(1), "part of no boss"), (Some(2), "part of no boss")]);
    arrived(&loose).until("won", firing);
}
