//! The shooter's rules and pieces, and the faults that players of shooters report.

use tama_engine::collision::{Body, ShapeKind};
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Outcome, Setup, Skill, ticks};
use tama_engine::specs::World;
use tama_engine::{Vec2, vec2};
use tama_tests::{Record, UFO, idle, level};

use crate::breaker::piece;

/// It keeps a stage from being won, and does nothing.
const SPARE: &str = r#"{ kind = "turret", x = 30, y = 30, fire = "none", hits = 1000 },"#;

fn play(entities: &[String]) -> Record {
    Record::of(UFO, &(entities.concat() + SPARE))
}

fn firing(_: &World) -> Input {
    Input::default().holding(Action::FIRE)
}

/// An enemy that stays where it is, holds its fire and takes one hit.
fn target(kind: &str, x: f32, y: f32, keys: &str) -> String {
    let hits = if keys.contains("hits") { "" } else { "hits = 1," };
    piece(kind, x, y, &format!("{hits} fire = 'none', path = [[0, 0]], {keys}"))
}

fn holding(item: &str, count: usize, entities: &[String]) -> Record {
    let pickups = piece("pickup", 320.0, 440.0, &format!("item = '{item}'")).repeat(count);
    let mut record = play(&[pickups, entities.concat()]);
    assert_eq!(record.play(2, idle).all("pickup_caught").len(), count);
    record
}

fn pellets(record: &Record) -> Vec<Body> {
    record.bodies(ShapeKind::Rect, 6.0)
}

fn kills(record: &Record) -> Vec<Vec2> {
    record.all("enemy_destroyed").iter().map(|it| it.at()).collect()
}

#[test]
fn a_body_is_an_ellipse_unless_the_level_says_otherwise() {
    // The shot is 4 px wide, so from 17 px aside it meets an invader only near its waist, and later.
    let tick_of_hit = |keys: &str| {
        let mut record = play(&[target("invader", 337.5, 200.0, keys)]);
        record.play(1, firing).play(100, idle).all("enemy_destroyed").first().map(|it| it.tick())
    };
    let [ellipse, rect, circle] = ["", "shape = 'rect'", "shape = 'circle'"].map(tick_of_hit);
    assert!(rect.unwrap() < ellipse.unwrap(), "{rect:?} {ellipse:?}");
    assert_eq!(circle, None);
}

#[test]
fn shots_are_swept_by_their_relative_motion() {
    // At 20 px a tick, a mote of 16 px crosses the shot's path between two ticks.
    let hit_from = |x: f32| {
        let mote = piece("mote", x, 395.0, "speed = 2400, path = [[3000, 0]]");
        !kills(play(&[mote]).play(1, firing).play(20, idle)).is_empty()
    };
    assert!((170..190).all(|x| hit_from(x as f32)));
    assert!(!hit_from(290.0), "by then it has passed");
}

#[test]
fn one_shot_kills_only_the_nearer_of_two_in_line() {
    for order in [[200.0, 200.5], [200.5, 200.0]] {
        let mut record = play(&order.map(|y| target("invader", 320.0, y, "")));
        assert_eq!(kills(record.play(1, firing).play(120, idle)), [vec2(320.0, 200.5)]);
    }
}

#[test]
fn several_shots_in_one_enemy_score_once() {
    let mut record = holding("spread", 1, &[target("carrier", 320.0, 380.0, "shape = 'rect'")]);
    record.play(1, firing).play(60, idle);
    assert_eq!(record.all("shot_fired").len(), 3);
    assert_eq!(kills(&record).len(), 1);
    assert_eq!(record.simulation.tally().score(), 1000);
}

#[test]
fn a_shot_through_the_corner_of_the_ships_picture_does_no_harm() {
    // The second of a ring of eight flies down to the left, square to the line to the ship's centre.
    let is_harmed = |from_centre: f32| {
        let at = vec2(320.0, 450.0) - vec2(from_centre, from_centre) + vec2(150.0, -150.0);
        let mut record = play(&[piece("turret", at.x, at.y, "fire = 'ring', shots = 8, rate = 1")]);
        record.until("enemy_fired", idle);
        record.play(ticks(1.6), idle);
        assert!(record.all("player_hit").len() + record.all("near_miss").len() > 0);
        !record.all("player_hit").is_empty()
    };
    assert!(is_harmed(11.0));
    assert!(!is_harmed(14.0), "this one passes 2 px inside the corner of the picture");
}

#[test]
fn with_its_outer_column_dead_a_formation_travels_further() {
    let first_turn = |shoots: bool| {
        let row = [200.0, 312.0].map(|x| piece("invader", x, 200.0, "fire = 'none'"));
        let mut record = play(&row);
        if shoots {
            record.play(1, firing);
        }
        record.until("formation_turned", idle);
        assert_eq!(kills(&record).len(), if shoots { 1 } else { 0 });
        record.bodies(ShapeKind::Ellipse, 24.0)[0].center().x
    };
    assert!((first_turn(true) - first_turn(false) - 112.0).abs() < 1.0);
}

#[test]
fn a_formation_that_starts_past_the_edge_drops_and_turns_once() {
    let mut record = play(&[piece("invader", 650.0, 100.0, "fire = 'none'")]);
    assert_eq!(record.play(ticks(10.0), idle).all("formation_turned").len(), 1);
    let at = record.bodies(ShapeKind::Ellipse, 24.0)[0].center();
    assert!((at.y - 114.0).abs() < 0.01 && at.x < 450.0, "{at}");
}

#[test]
fn a_formation_quickens_as_it_thins_and_landing_ends_the_game() {
    let mut record = play(&[60.0, 312.0].map(|x| piece("invader", x, 200.0, "fire = 'none'")));
    let speed = |record: &Record| record.bodies(ShapeKind::Ellipse, 24.0)[0].velocity.x;
    let whole = speed(record.play(1, firing));
    assert!(speed(record.play(120, idle)) > whole * 1.3);

    let mut record = play(&[piece("invader", 610.0, 440.0, "fire = 'none'")]);
    record.until("landed", idle);
    assert_eq!(record.outcome(), Some(Outcome::Lost));
    assert_eq!(record.simulation.tally().lives(), 3);
}

#[test]
fn the_ship_is_safe_for_a_moment_after_it_respawns() {
    let mut record = play(&[piece("turret", 320.0, 200.0, "rate = 30")]);
    let hits = record.play(ticks(30.0), idle).all("player_hit");
    assert!(hits.windows(2).all(|two| two[1].tick() - two[0].tick() >= ticks(3.6)), "{hits:?}");
    assert_eq!(hits.len(), 3);
    assert_eq!(record.outcome(), Some(Outcome::Lost));
}

#[test]
fn each_fire_pattern_has_its_shape() {
    let volley = |fire: &str| {
        let keys = format!("fire = '{fire}', shots = 4, shot_speed = 200, rate = 1");
        let mut record = play(&[piece("turret", 520.0, 250.0, &keys)]);
        record.until("enemy_fired", idle);
        pellets(&record).iter().map(|pellet| pellet.velocity / 200.0).collect::<Vec<_>>()
    };
    let at_ship = vec2(-1.0, 1.0).normalize();
    assert_eq!(volley("straight"), [Vec2::Y]);
    assert!(matches!(volley("aimed")[..], [way] if way.abs_diff_eq(at_ship, 1e-5)));
    assert!(volley("spread").iter().sum::<Vec2>().normalize().abs_diff_eq(at_ship, 1e-5));
    for round in ["ring", "spiral"].map(volley) {
        assert!(round.len() == 4 && round.iter().sum::<Vec2>().length() < 1e-5, "{round:?}");
    }
}

#[test]
fn a_wave_comes_when_the_last_is_gone_or_at_its_time() {
    let entities = [(200.0, ""), (150.0, "delay = 3"), (100.0, "wave = 2")];
    let entities = entities.map(|(y, keys)| target("invader", 320.0, y, keys));
    let mut record = Record::of(UFO, &entities.concat());
    let present = |record: &Record| record.bodies(ShapeKind::Ellipse, 24.0).len();
    assert_eq!(present(record.play(ticks(2.9), idle)), 1);
    assert_eq!(present(record.play(ticks(5.0), idle)), 2);
    record.until("wave_started", firing);
    assert_eq!(kills(&record).len(), 2);
    assert_eq!(record.outcome(), None);
    record.until("won", firing);
}

#[test]
fn the_ufo_crosses_at_its_height_and_need_not_be_shot() {
    let mut record =
        Record::of(UFO, &(piece("ufo", 100.0, 40.0, "") + &target("invader", 320.0, 200.0, "")));
    let [early, late] = [4.0, 3.0].map(|seconds| {
        record.play(ticks(seconds), idle).bodies(ShapeKind::Ellipse, 16.0)[0].center()
    });
    assert!(early.y == 40.0 && late.abs_diff_eq(early + Vec2::X * 330.0, 0.1), "{early} {late}");
    record.until("won", firing);
    assert_eq!(kills(&record).len(), 1);
}

#[test]
fn a_bunker_wears_away_where_it_is_hit_and_a_block_does_not() {
    for (kind, gets_through) in [("bunker", true), ("block", false)] {
        let mut record =
            play(&[piece(kind, 320.0, 380.0, ""), target("invader", 320.0, 200.0, "")]);
        assert!(kills(record.play(ticks(0.6), firing)).is_empty());
        let expected_kills = if gets_through { 1 } else { 0 };
        assert_eq!(kills(record.play(ticks(4.0), firing)).len(), expected_kills);
        assert_eq!(pellets(&record).len() > 25, gets_through, "the rest of a bunker's cells stand");
    }
}

#[test]
fn divers_return_and_splitters_carriers_and_layers_let_others_loose() {
    let mut record = play(&[piece("diver", 100.0, 60.0, "fire = 'none', path = [[0, 0]]")]);
    let dodging = |_: &World| Input::default().holding(Action::RIGHT);
    record.until("dive_started", dodging);
    let diver = |record: &Record| record.bodies(ShapeKind::Ellipse, 26.0)[1].center();
    let places: Vec<_> = (0..70).map(|_| diver(record.play(12, dodging))).collect();
    let lowest = places.iter().position(|at| at.y > 450.0).expect("it swoops");
    assert!(places[lowest..].contains(&vec2(100.0, 60.0)), "{places:?}");

    let mut record = play(&[target("splitter", 320.0, 100.0, "")]);
    record.until("enemy_destroyed", firing);
    assert_eq!(record.bodies(ShapeKind::Ellipse, 14.0).len(), 2);
    let released = |kind, shape, height| {
        let mut record = play(&[target(kind, 100.0, 60.0, "")]);
        record.play(ticks(3.5), idle).bodies(shape, height).len()
    };
    assert_eq!(released("carrier", ShapeKind::Ellipse, 14.0), 1);
    assert_eq!(released("mine_layer", ShapeKind::Circle, 16.0), 1);
}

#[test]
fn a_shield_stops_shots_but_not_a_laser_which_also_pierces() {
    let column = [target("guard", 320.0, 300.0, "hits = 2"), target("invader", 320.0, 200.0, "")];
    let mut plain = play(&column);
    plain.play(ticks(1.0), idle).until("shot_deflected", firing);
    let mut laser = holding("laser", 1, &column);
    assert_eq!(kills(laser.play(ticks(1.0), idle).play(1, firing).play(60, idle)).len(), 2);
}

#[test]
fn weapons_level_up_and_missiles_find_their_own_way() {
    let shots = |count| holding("spread", count, &[]).play(1, firing).all("shot_fired").len();
    assert_eq!([0, 1, 2, 3, 4].map(shots), [1, 3, 4, 5, 5]);
    let mut record = holding("homing", 1, &[target("invader", 480.0, 300.0, "")]);
    assert_eq!(kills(record.play(ticks(2.0), firing)), [vec2(480.0, 300.0)]);
}

#[test]
fn a_shield_takes_a_hit_a_bomb_clears_the_air_and_a_life_is_one_more() {
    let turret = [piece("turret", 320.0, 100.0, "rate = 5")];
    let mut record = holding("shield", 1, &turret);
    record.until("shield_lost", idle);
    assert!(record.all("player_hit").is_empty());
    assert!(pellets(&record).len() > 3);
    let bomb = *UFO.actions().last().unwrap();
    record.play(1, |_: &World| Input::default().holding(bomb));
    assert!(pellets(&record).is_empty());
    assert_eq!(record.all("bomb_used").len(), 1);
    assert_eq!(holding("life", 1, &[]).simulation.tally().lives(), 4);
}

#[test]
fn a_chain_multiplies_the_points_and_the_tally_pays_for_accuracy_and_time() {
    let column: String =
        (0..6).map(|row| target("invader", 320.0, 300.0 - 30.0 * row as f32, "")).collect();
    let mut record = Record::of(UFO, &column);
    record.until("won", firing);
    let points: Vec<_> =
        record.all("enemy_destroyed").iter().map(|it| it.number("points")).collect();
    assert_eq!(points, [100.0, 100.0, 100.0, 100.0, 100.0, 200.0]);
    let summary = record.simulation.summary();
    for (stat, label) in summary[..2].iter().zip(["Accuracy", "Time"]) {
        assert_eq!(stat.label, label);
        assert!(stat.bonus > 0, "{label}");
    }
    let bonuses: u32 = summary.iter().map(|stat| stat.bonus).sum();
    assert_eq!(record.simulation.tally().score(), 700 + u64::from(bonuses));
}

#[test]
fn each_boss_has_parts_and_three_phases_and_signals_before_it_burns() {
    for boss in ["mothership", "queen", "overmind"] {
        let mut immortal = Setup::new(3);
        immortal.lives = Some(1000);
        let mut record =
            Record::new(UFO, &level(UFO, &piece(boss, 320.0, 100.0, ""), ""), immortal);
        let mut bot = UFO.bot(Skill::Best, 3).unwrap();
        record.play(72_000, |world| bot.play(world));
        let dead: Vec<_> = record.all("enemy_destroyed").iter().map(|it| it.text("kind")).collect();
        let fall = dead.iter().position(|kind| *kind == boss).expect("it falls");
        assert!(dead[..fall].contains(&"boss_part"), "{boss}: {dead:?}");
        assert_eq!(record.all("boss_enraged").len(), 2);
        let signals: Vec<_> = record.all("attack_signalled").iter().map(|it| it.tick()).collect();
        let beams = record.all("beam_fired");
        assert!(!beams.is_empty(), "{boss}");
        for beam in beams {
            assert!(signals.contains(&(beam.tick() - ticks(1.0))), "{boss}: {beam:?}");
        }
    }
}
