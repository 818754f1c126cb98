//! No valid level can make a game panic, hang or run out of memory.

use proptest::prelude::*;
use tama_engine::collision::{Body, ShapeKind};
use tama_engine::level::{Choice, Level};
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Difficulty, Setup, Simulation, Skill, ticks};
use tama_engine::specs::{Join, WorldExt};
use tama_engine::{Cartridge, Rng, snapshot, uvec2};
use tama_tests::{BREAKER, Record, UFO, idle, level, random_level, seeded};

use crate::breaker::{balls, piece};

/// Plays with the bot, and returns the most bodies that there were at once.
fn peak_body_count(game: Cartridge, level: &Level, setup: Setup, seconds: f32) -> usize {
    // The check must not panic either.
    game.warnings(level);
    let mut simulation = Simulation::new(game, level, setup);
    let mut bot = game.bot(Skill::Best, 0).unwrap();
    let mut peak = 0;
    for until in (0..ticks(seconds)).step_by(20) {
        simulation.play(&mut *bot, until);
        let bodies = simulation.world().read_storage::<Body>();
        assert_eq!(bodies.join().find(|body| !(body.center() + body.velocity).is_finite()), None);
        peak = peak.max(bodies.count());
    }
    peak
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_valid_levels_play(is_ufo: bool, seed: u64) {
        let game = if is_ufo { UFO } else { BREAKER };
        let rng = &mut Rng::new(seed);
        let setup = Setup::new(seed).at(*rng.pick(Difficulty::ALL).unwrap());
        prop_assert!(peak_body_count(game, &random_level(game, rng), setup, 8.0) < 25_000);
    }
}

#[test]
fn random_valid_levels_are_drawn() {
    for game in [BREAKER, UFO] {
        let view = game.load().unwrap();
        for seed in 0..40 {
            let level = random_level(game, &mut Rng::new(seed));
            let mut stage = Stage::new(game, level.clone().into(), Setup::new(seed));
            stage.simulation_mut().play(&mut idle, 200);
            stage.inspect(seed % 2 == 0, 0.01, 0.01);
            let picture = snapshot(uvec2(640, 360), |canvas| {
                view.draw_level(&level, canvas.bounds(), canvas);
                stage.draw(&view, Hud::default(), canvas.bounds(), canvas);
            });
            assert_eq!(picture.unwrap().size(), uvec2(640, 360));
        }
    }
}

#[test]
fn a_thousand_of_any_kind_on_one_spot_play() {
    for game in [BREAKER, UFO] {
        let others = match game.name() {
            "ufo" => piece("turret", 320.0, 200.0, "fire = 'ring', shots = 64, rate = 30"),
            _ => piece("block", 20.0, 10.0, "") + &piece("ball", 320.0, 230.0, ""),
        };
        for kind in game.schema().kinds() {
            let heap = piece(kind.name(), 320.0, 200.0, "").repeat(1000);
            let level = level(game, &(heap + &others), "");
            assert!(peak_body_count(game, &level, Setup::new(0), 2.5) < 25_000, "{}", kind.name());
        }
    }
}

#[test]
fn heaps_balls_shots_and_splitting_have_caps() {
    let heap = Record::of(BREAKER, &piece("block", 320.0, 200.0, "").repeat(50_000));
    assert_eq!(heap.bodies(ShapeKind::Rect, 20.0).len(), 16);
    let many_balls = Record::of(BREAKER, &piece("ball", 320.0, 200.0, "").repeat(1000));
    assert_eq!(balls(&many_balls).len(), 100);

    let wedged = piece("ball", 320.0, 6.01, "vx = 20000, vy = 19000").repeat(100)
        + &piece("steel", 320.0, 22.05, "w = 640");
    assert_eq!(Record::of(BREAKER, &wedged).play(1, idle).all("bounce").len(), 2000);

    let guns =
        piece("turret", 320.0, 100.0, "fire = 'ring', shots = 64, rate = 30, shot_speed = 20");
    let mut storm = Record::of(UFO, &guns.repeat(1000));
    storm.simulation.play(&mut idle, ticks(1.5));
    assert_eq!(storm.bodies(ShapeKind::Rect, 6.0).len(), 12_000);

    let mut broods = Record::of(UFO, &piece("carrier", 320.0, 60.0, "fire = 'none'").repeat(900));
    broods.simulation.play(&mut idle, ticks(3.5));
    assert_eq!(broods.bodies(ShapeKind::Ellipse, 14.0).len(), 100);
}
