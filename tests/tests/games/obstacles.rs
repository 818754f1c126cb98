//! The shooter's asteroids, fences and lancers.

use tama_engine::Vec2;
use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::level::{Level, Source};
use tama_engine::sim::{Field, Outcome, Setup, Skill, ticks};
use tama_engine::specs::World;
use tama_tests::trials::{is_won, played, swept};
use tama_tests::{Record, UFO, assert_has, idle, level};

/// It keeps a stage going, out of the line of fire.
const SPARE: &str = "{ kind = 'turret', x = 30, y = 40, fire = 'none' },";

const FLIGHT: &str = "size = [640, 1440]\n[settings]\nscroll = 120";

fn holding(action: Action) -> impl FnMut(&World) -> Input {
    move |_| Input::default().holding(action)
}

fn with_spare(entities: &str) -> Record {
    Record::of(UFO, &format!("{SPARE}{entities}"))
}

fn flight(entities: &str) -> Record {
    Record::new(UFO, &level(UFO, entities, FLIGHT), Setup::new(0))
}

fn hits(record: &Record) -> usize {
    record.all("player_hit").len()
}

fn rocks(record: &Record) -> Vec<Vec2> {
    record.bodies(ShapeKind::Circle, 64.0 * 0.9).iter().map(|rock| rock.center()).collect()
}

fn warnings(entities: &str, rest: &str) -> String {
    format!("{:?}", UFO.warnings(&level(UFO, entities, rest)))
}

/// A flight with every kind of obstacle, and a way past each.
fn gauntlet() -> Level {
    let text = include_str!("../../data/format-2/gauntlet.toml");
    Source::new("gauntlet.toml", text).parse(UFO.schema()).unwrap().into_level()
}

#[test]
fn an_asteroid_stops_shots_from_both_sides_and_outlasts_them() {
    let entities =
        "{ kind = 'asteroid', x = 320, y = 250 }, { kind = 'turret', x = 320, y = 100 },";
    let mut record = Record::of(UFO, entities);
    record.play(ticks(8.0), holding(Action::FIRE));
    assert!(record.all("enemy_fired").len() > 2);
    assert_eq!((hits(&record), record.all("enemy_hit").len(), rocks(&record).len()), (0, 0, 1));
    assert_has(&warnings(entities, ""), &["this turret can never be hit"]);
    let passed = entities.replace("y = 250", "y = 780").replace("y = 100", "y = 660");
    assert_eq!(warnings(&passed, FLIGHT), "[]");
}

#[test]
fn a_ship_that_reappears_on_an_asteroid_is_spared_until_it_has_left_it() {
    let mut record = with_spare("{ kind = 'asteroid', x = 420, y = 450 },");
    record.until("player_hit", holding(Action::RIGHT));
    record.play(ticks(1.3), holding(Action::RIGHT)).play(ticks(8.0), idle);
    assert_eq!(hits(&record), 1);
    record.play(ticks(0.5), holding(Action::LEFT)).play(ticks(0.6), holding(Action::RIGHT));
    assert_eq!(hits(&record), 2);
}

#[test]
fn an_asteroid_that_appears_in_sight_gives_a_second_of_warning() {
    let mut record = with_spare("{ kind = 'asteroid', x = 320, y = 450, delay = 1 },");
    assert!(record.until("player_hit", idle).tick() > ticks(2.0));
}

#[test]
fn a_train_of_asteroids_keeps_its_time_and_holds_up_no_wave() {
    let entities = "{ kind = 'asteroid', x = 100, y = -40, speed = 50, count = 5, interval = 2 },
        { kind = 'mote', x = 320, y = 300, speed = 0 },
        { kind = 'turret', x = 500, y = 40, fire = 'none', wave = 2 },";
    let mut record = Record::of(UFO, entities);
    assert!(record.until("wave_started", holding(Action::FIRE)).tick() < ticks(1.0));
    let mut heights = Vec::from_iter(rocks(record.play(ticks(6.0), idle)).iter().map(|it| it.y));
    heights.sort_by(f32::total_cmp);
    assert_eq!(heights.len(), 4);
    assert!(heights.windows(2).all(|pair| (pair[1] - pair[0] - 100.0).abs() < 1.0), "{heights:?}");
    assert_eq!(rocks(record.play(ticks(15.0), idle)), []);
}

#[test]
fn a_flight_is_flown_to_its_end_past_its_last_enemy_and_its_last_stop() {
    let rock = "{ kind = 'asteroid', x = 320, y = 300 },";
    for enemy in ["", "{ kind = 'invader', x = 320, y = 1200, fire = 'none' },"] {
        let mut record = flight(&format!("{rock}{enemy}"));
        assert_eq!(UFO.warnings(record.simulation.level()), []);
        record.until("won", holding(Action::FIRE));
        assert_eq!(record.simulation.world().fetch::<Field>().min.y, 0.0);
        assert_eq!(rocks(&record).len(), 1);
    }
}

#[test]
fn an_asteroid_at_the_edge_of_a_stop_is_there_while_the_field_waits() {
    let boss = "{ kind = 'turret', x = 40, y = 600, fire = 'none', wave = 2 },";
    let mut record = flight(&format!("{boss}{{ kind = 'asteroid', x = 500, y = 530 }},"));
    assert_eq!(rocks(record.play(ticks(8.0), idle)).len(), 1);
}

#[test]
fn a_fence_across_a_flight_wrecks_the_ship_unless_its_pylon_is_shot() {
    let pylon = "{ kind = 'pylon', x = 320, y = 800, length = 320, both_ways = true },";
    let mut record = flight(pylon);
    record.until("won", holding(Action::LEFT));
    assert_eq!(hits(&record), 1);

    let mut record = flight(pylon);
    record.until("won", holding(Action::FIRE));
    assert_eq!((hits(&record), record.all("fence_fell").len()), (0, 1));
}

#[test]
fn a_fence_that_blinks_hurts_only_while_it_is_lit() {
    let pylon = "{ kind = 'pylon', x = 400, y = 100, angle = 90, length = 380, on = 2, off = 2 },";
    for (wait, expected) in [(1.0, 1), (2.5, 0), (4.5, 1), (6.5, 0)] {
        let mut record = Record::of(UFO, pylon);
        record.play(ticks(wait), idle).play(ticks(0.8), holding(Action::RIGHT));
        assert_eq!(hits(&record), expected, "after {wait} s");
    }
}

#[test]
fn a_fence_that_spins_comes_round_to_a_ship_that_waits() {
    let mut record =
        Record::of(UFO, "{ kind = 'pylon', x = 320, y = 200, length = 300, spin = 30 },");
    assert!((ticks(2.5)..ticks(3.0)).contains(&record.until("player_hit", idle).tick()));
}

#[test]
fn a_lancer_hits_a_ship_that_stays_and_misses_one_that_heeds_its_line() {
    let lancer = "{ kind = 'lancer', x = 100, y = 60 },";
    let mut record = Record::of(UFO, lancer);
    record.until("won", idle);
    assert_eq!(hits(&record), 1);

    let mut record = Record::of(UFO, lancer);
    record.until("lancer_locked", idle);
    record.play(ticks(0.4), idle).until("won", holding(Action::RIGHT));
    assert_eq!((hits(&record), record.all("enemy_destroyed").len()), (0, 0));
}

#[test]
fn a_lancer_that_leads_hits_a_ship_that_flies_on_regardless() {
    for (leads, expected) in [(true, 1), (false, 0)] {
        let lancer = format!("{{ kind = 'lancer', x = 320, y = 60, wait = 0, leads = {leads} }},");
        let mut record = Record::of(UFO, &lancer);
        let half_speed = |_: &World| Input::default().steering(Action::LEFT, Action::RIGHT, 0.5);
        record.until("won", half_speed);
        assert_eq!(hits(&record), expected);
    }
}

#[test]
fn a_lancer_comes_round_for_each_of_its_passes_in_a_flight_too() {
    let mut record = flight("{ kind = 'lancer', x = 100, y = 900, passes = 3, dash_speed = 900 },");
    for direction in [Action::RIGHT, Action::LEFT, Action::RIGHT] {
        let place = record.until("lancer_locked", idle).at();
        let field = **record.simulation.world().fetch::<Field>();
        assert!(place.y - field.min.y < 100.0, "{place}");
        record.play(ticks(0.5), holding(direction));
    }
    record.until("won", idle);
    assert_eq!((hits(&record), record.all("lancer_dashed").len()), (0, 3));
}

#[test]
fn the_gauntlet_spares_the_best_bot_and_a_pair_of_them_and_stops_a_blind_sweep() {
    let gauntlet = gauntlet();
    assert_eq!(UFO.warnings(&gauntlet), []);
    for seed in 0..3 {
        let mut record = Record::new(UFO, &gauntlet, Setup::new(seed));
        let mut bot = UFO.bot(Skill::Best, seed).unwrap();
        record.play(ticks(120.0), |world: &World| bot.play(world));
        assert_eq!((record.outcome(), hits(&record)), (Some(Outcome::Won), 0), "seed {seed}");
    }
    let mut pair = Setup::new(0);
    pair.players = 2;
    assert!(is_won(&played(UFO, &gauntlet, Skill::Best, pair)));
    assert!((0..6).any(|seed| is_won(&played(UFO, &gauntlet, Skill::Novice, Setup::new(seed)))));
    assert!((0..10).all(|seed| !is_won(&swept(UFO, &gauntlet, seed))));
}

#[test]
fn asteroids_that_will_not_do_what_was_meant_are_warned_of() {
    let row = |places: &[u32]| {
        let rock = |x| format!("{{ kind = 'asteroid', x = {x}, y = 700, w = 150, h = 150 }},");
        places.iter().map(rock).collect::<String>()
    };
    assert_has(&warnings(&row(&[80, 240, 400, 560]), FLIGHT), &["no way through"]);
    assert_eq!(warnings(&row(&[80, 220, 420, 560]), FLIGHT), "[]");
    for (keys, warning) in [
        ("y = 440", "where the ship starts"),
        ("y = 100, count = 3", "one spot"),
        ("y = 100, path = [[90, 0]]", "no speed"),
    ] {
        let entities = format!("{SPARE}{{ kind = 'asteroid', x = 320, {keys} }},");
        assert_has(&warnings(&entities, ""), &[warning]);
    }
}

#[test]
fn a_fence_that_keeps_the_ship_from_its_own_pylon_is_warned_of() {
    let pylon = |keys: &str| format!("{{ kind = 'pylon', x = 230, y = 60, {keys} }},");
    let upright = "angle = 90, length = 420";
    assert_has(&warnings(&pylon(upright), ""), &["from getting below it"]);
    assert_eq!(warnings(&pylon(upright), "[settings]\nhitbox = 'core'"), "[]");
    for keys in
        ["angle = 90, length = 300", "angle = 70, length = 600", &format!("{upright}, off = 1")]
    {
        assert_eq!(warnings(&pylon(keys), ""), "[]", "{keys}");
    }
}
