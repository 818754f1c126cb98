//! Levels that are longer than a screen, in both games.

use proptest::prelude::*;
use tama_engine::collision::{Body, ShapeKind};
use tama_engine::input::{Action, Input};
use tama_engine::level::{Level, Scroll, Source};
use tama_engine::sim::{Field, Outcome, Presence, Setup, Simulation, Skill, ticks};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Cartridge, Rect, Vec2, vec2};
use tama_tests::{BREAKER, Record, UFO, assert_has, idle, level, seeded};

const TALL: &str = "size = [640, 1440]\n[settings]\nscroll = 120";
const WIDE: &str = "size = [1920, 480]\n[settings]\nscroll = 120";
const SCREEN: Vec2 = vec2(640.0, 480.0);

/// It keeps a tall stage going to its end.
const LAST_TURRET: &str = "{ kind = 'turret', x = 40, y = 60, fire = 'none' },";

fn field(simulation: &Simulation) -> Rect {
    **simulation.world().fetch::<Field>()
}

fn record(game: Cartridge, entities: &str, rest: &str) -> Record {
    Record::new(game, &level(game, entities, rest), Setup::new(0))
}

/// Where the ship is on the screen.
fn ship_on_screen(record: &Record) -> Vec2 {
    record.bodies(ShapeKind::Ellipse, 26.0)[0].center() - field(&record.simulation).min
}

fn played_by_bot(game: Cartridge, level: &Level, seed: u64) -> Simulation {
    let mut simulation = Simulation::new(game, level, Setup::new(seed));
    simulation.play(&mut *game.bot(Skill::Best, seed).unwrap(), ticks(600.0));
    simulation
}

#[test]
fn a_large_level_that_does_not_ask_to_scroll_is_in_play_whole_and_stays_format_1() {
    for (game, entities) in [(UFO, LAST_TURRET), (BREAKER, "{ kind = 'block', x = 40, y = 60 },")] {
        let mut record = record(game, entities, "size = [640, 1440]");
        record.play(ticks(2.0), idle);
        assert_eq!(field(&record.simulation), Rect::new(Vec2::ZERO, vec2(640.0, 1440.0)));
        assert_has(&record.simulation.level().to_string(), &["format = 1"]);
        assert_has(&level(game, entities, TALL).to_string(), &["format = 2", "scroll = 120"]);
    }
}

#[test]
fn the_stored_sample_scrolls_to_its_top_and_is_written_as_it_was() {
    let text = include_str!("../../data/format-2/scrolling.toml");
    let stage = Source::new("scrolling.toml", text).parse(UFO.schema()).unwrap().into_level();
    assert_eq!(stage.to_string(), text);
    assert_eq!(field(&played_by_bot(UFO, &stage, 0)), Rect::new(Vec2::ZERO, SCREEN));
}

#[test]
fn a_level_of_one_screen_that_asks_to_scroll_is_warned_of() {
    for (game, entities) in [(UFO, LAST_TURRET), (BREAKER, "{ kind = 'block', x = 40, y = 60 },")] {
        let warnings = game.warnings(&level(game, entities, "[settings]\nscroll = 50"));
        assert_has(&format!("{warnings:?}"), &["nowhere to scroll"]);
        assert_eq!(game.warnings(&level(game, entities, TALL)), []);
    }
}

#[test]
fn the_ship_keeps_its_place_on_a_screen_that_moves_at_the_speed_of_the_stage() {
    let far_turret = "{ kind = 'turret', x = 1900, y = 60, fire = 'none' },";
    let ways = [(LAST_TURRET, TALL, vec2(0.0, 600.0)), (far_turret, WIDE, vec2(360.0, 0.0))];
    for (entities, rest, corner) in ways {
        let mut record = record(UFO, entities, rest);
        record.play(ticks(3.0), idle);
        let field = field(&record.simulation);
        assert!(field.min.distance(corner) < 0.1, "{field:?}");
        assert!(field.size().distance(SCREEN) < 0.01);
        assert!(ship_on_screen(&record).distance(vec2(320.0, 450.0)) < 0.1);
    }
}

#[test]
fn a_shot_crosses_the_screen_as_it_does_in_a_stage_that_stands_still() {
    let heights = ["", TALL].map(|rest| {
        let mut record = record(UFO, LAST_TURRET, rest);
        record.until("shot_fired", |_: &World| Input::default().holding(Action::FIRE));
        record.play(ticks(0.4), idle);
        let bodies = record.simulation.world().read_storage::<Body>();
        let shot = bodies.join().min_by(|a, b| a.velocity.y.total_cmp(&b.velocity.y)).unwrap();
        shot.center().y - field(&record.simulation).min.y
    });
    assert!(heights[0] < 300.0 && (heights[0] - heights[1]).abs() < 0.1, "{heights:?}");
}

#[test]
fn an_enemy_comes_when_the_field_does_and_one_that_is_passed_holds_nothing_up() {
    let mut record = record(UFO, "{ kind = 'turret', x = 40, y = 700, fire = 'none' },", TALL);
    let turrets = |record: &Record| record.bodies(ShapeKind::Circle, 32.0);
    assert_eq!(turrets(record.play(ticks(1.5), idle)).len(), 0);
    assert_eq!(turrets(record.play(ticks(1.0), idle))[0].center(), vec2(40.0, 700.0));
    record.until("won", idle);
    assert!(record.all("enemy_destroyed").is_empty());
    assert!(field(&record.simulation).max.y < 800.0);
}

#[test]
fn the_field_waits_for_a_boss_a_formation_and_a_later_wave() {
    for keys in [
        "kind = 'mothership', speed = 0",
        "kind = 'invader', fire = 'none'",
        "kind = 'turret', fire = 'none', wave = 2",
    ] {
        let stage = level(UFO, &format!("{LAST_TURRET} {{ {keys}, x = 320, y = 600 }},"), TALL);
        let mut record = Record::new(UFO, &stage, Setup::new(0));
        record.simulation.set_presence(Presence::Invulnerable);
        let stop = field(&record.play(ticks(6.0), idle).simulation);
        assert!((480.0..600.0).contains(&stop.min.y), "{keys}: {stop:?}");
        assert_eq!(field(&record.play(ticks(4.0), idle).simulation), stop, "{keys}");

        let played = played_by_bot(UFO, &stage, 1);
        assert_eq!(played.tally().outcome(), Some(Outcome::Won), "{keys}");
        assert!(field(&played).min.y < 100.0, "{keys}");
    }
}

#[test]
fn the_breakers_field_goes_on_only_as_its_blocks_are_cleared() {
    let entities = "{ kind = 'block', x = 320, y = 1100 }, { kind = 'block', x = 320, y = 100 },
                    { kind = 'steel', x = 100, y = 700 },";
    let mut record = record(BREAKER, entities, TALL);
    record.simulation.set_presence(Presence::Invulnerable);
    record.play(ticks(2.5), idle);
    assert!(record.all("block_destroyed").is_empty());
    // The lowest block stays well above the paddle.
    assert_eq!(field(&record.simulation).max.y, 1110.0 + 220.0);

    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    record.until("won", |world: &World| bot.play(world));
    assert!(field(&record.simulation).min.y < 100.0);
    assert_eq!(record.all("block_crumbled").len(), 1);
}

#[test]
fn a_snapshot_holds_how_far_the_field_has_come() {
    let mut record = record(UFO, LAST_TURRET, TALL);
    let snapshot = record.play(ticks(1.0), idle).simulation.snapshot().unwrap();
    let then = field(&record.simulation);
    let later = record.play(ticks(2.0), idle).simulation.state_hash();
    record.simulation.restore(&snapshot);
    assert_eq!(field(&record.simulation), then);
    assert_eq!(record.play(ticks(2.0), idle).simulation.state_hash(), later);
}

/// Pieces of these kinds, anywhere above the player's row of a tall or a wide level.
fn scattered(game: Cartridge, kinds: &'static [&'static str]) -> impl Strategy<Value = Level> {
    let piece = (prop::sample::select(kinds), 0.1_f32..0.9, 0.05_f32..1.0);
    (any::<bool>(), prop::collection::vec(piece, 1..10)).prop_map(move |(is_tall, pieces)| {
        let (rest, room) =
            if is_tall { (TALL, vec2(640.0, 1150.0)) } else { (WIDE, vec2(1920.0, 200.0)) };
        let entity = |(kind, across, down): &(&str, f32, f32)| {
            let Vec2 { x, y } = (room * vec2(*across, *down)).round() + vec2(0.0, 20.0);
            format!("{{ {kind}, x = {x}, y = {y} }},")
        };
        level(game, &pieces.iter().map(entity).collect::<String>(), rest)
    })
}

const ENEMIES: &[&str] = &[
    "kind = 'invader'",
    "kind = 'diver'",
    "kind = 'turret'",
    "kind = 'turret', wave = 2",
    "kind = 'dart', delay = 2",
    "kind = 'dart', count = 3, path = [[80, 40], [-80, 40]]",
    "kind = 'mine_layer'",
    "kind = 'mote'",
    "kind = 'ufo'",
    "kind = 'pickup'",
];

const BLOCKS: &[&str] = &["kind = 'block'", "kind = 'block', hits = 2", "kind = 'steel'"];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_best_bot_wins_any_stage_that_scrolls(stage in scattered(UFO, ENEMIES)) {
        prop_assert_eq!(played_by_bot(UFO, &stage, 3).tally().outcome(), Some(Outcome::Won));
    }

    #[test]
    fn the_best_bot_clears_any_level_that_scrolls(level in scattered(BREAKER, BLOCKS)) {
        prop_assert_eq!(played_by_bot(BREAKER, &level, 3).tally().outcome(), Some(Outcome::Won));
    }

    #[test]
    fn the_field_goes_from_one_end_of_a_level_to_the_other(
        width in 160_u32..4000,
        height in 160_u32..4000,
    ) {
        let level = level(UFO, "", &format!("size = [{width}, {height}]\n[settings]\nscroll = 60"));
        let Some(scroll) = Scroll::of(&level) else { return Ok(()) };
        let first = scroll.field_at(0.0);
        let last = scroll.field_at(f32::MAX);
        prop_assert_eq!(first.union(last), level.field());
        prop_assert_eq!(first.size(), last.size());
        prop_assert_eq!(scroll.distance_past(last), scroll.length());
    }
}
