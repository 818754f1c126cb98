//! The example of polygons and glowing lines.

use std::fs;

use tama_engine::audio::Audio;
use tama_engine::game::*;
use tama_engine::play::{Hud, Pack, Stage};
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{snapshot, uvec2};
use tama_tests::{in_repository, level};

use self::example::ASTEROIDS;

#[expect(dead_code, reason = "nothing calls its `main`")]
#[path = "../../../engine/examples/asteroids.rs"]
mod example;

/// The ship is made after the first rocks, and is the only outline that does not spin.
fn ship(world: &World) -> Body {
    let bodies = world.read_storage::<Body>();
    let outlines = world.read_storage::<Compound>();
    let spins = world.read_storage::<Spin>();
    *(&bodies, &outlines, !&spins).join().next().unwrap().0
}

fn rocks(world: &World) -> Vec<Body> {
    let bodies = world.read_storage::<Body>();
    (&bodies, &world.read_storage::<Spin>()).join().map(|(body, _)| *body).collect()
}

fn wave(number: usize, seed: u64) -> Level {
    Pack::endless(ASTEROIDS, seed).unwrap().levels()[number].load(ASTEROIDS).unwrap()
}

/// Turns to where the nearest rock will be, and fires.
fn gunner(world: &World) -> Input {
    let ship = ship(world);
    let distance = |rock: &Body| rock.center().distance(ship.center());
    let nearest = rocks(world).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let Some(rock) = nearest else { return Input::default() };
    let aim = rock.center() + rock.velocity * distance(&rock) / 480.0 - ship.center();
    let turn =
        if ship.shape.direction().perp_dot(aim) > 0.0 { Action::RIGHT } else { Action::LEFT };
    Input::default().holding(turn).holding(Action::FIRE)
}

#[test]
fn it_is_at_most_150_lines() {
    let lines =
        fs::read_to_string(in_repository("engine/examples/asteroids.rs")).unwrap().lines().count();
    assert!(lines <= 150, "it has {lines} lines");
}

#[test]
fn a_gunner_clears_the_first_wave_by_splitting_each_rock_twice() {
    assert_eq!([0, 1, 20].map(|number| wave(number, 1).pieces().len()), [3, 4, 10]);
    for seed in 0..3 {
        let mut simulation = Simulation::new(ASTEROIDS, &wave(0, seed), Setup::new(seed));
        assert_eq!(simulation.play(&mut gunner, ticks(90.0)), Some(Outcome::Won));
        assert_eq!(simulation.tally().score(), 3 * (20 + 2 * 40 + 4 * 80));
    }
}

#[test]
fn a_crash_takes_one_life_and_then_a_shield_holds() {
    let on_the_ship = level(ASTEROIDS, "{ kind = 'rock', x = 320, y = 240, w = 400, h = 400 }", "");
    let mut simulation = Simulation::new(ASTEROIDS, &on_the_ship, Setup::new(0));
    simulation.play(&mut tama_tests::idle, ticks(2.4));
    assert_eq!(simulation.tally().lives(), 2);
    assert_eq!(simulation.play(&mut tama_tests::idle, ticks(6.0)), Some(Outcome::Lost));
}

#[test]
fn the_ship_wraps_around_and_its_shots_do_not_last() {
    let far_off = level(ASTEROIDS, "{ kind = 'rock', x = 320, y = 20, w = 20, h = 20 }", "");
    let mut simulation = Simulation::new(ASTEROIDS, &far_off, Setup::new(0));
    simulation.tick(Input::default().holding(Action::FIRE));
    let shots = |simulation: &Simulation| simulation.world().read_storage::<Lifetime>().count();
    simulation.play(&mut tama_tests::idle, ticks(0.8) - 1);
    assert_eq!(shots(&simulation), 1);
    simulation.tick(Input::default());
    assert_eq!(shots(&simulation), 0);

    let mut thrust = |_: &World| Input::default().holding(Action::UP);
    simulation.play(&mut thrust, ticks(2.8));
    let ship = ship(simulation.world());
    assert!(ship.velocity.x > 300.0 && ship.center().x < 160.0, "{ship:?}");
}

#[test]
fn thrust_is_heard_for_as_long_as_it_lasts() {
    let view = ASTEROIDS.load().unwrap();
    let (mut audio, mut mixer) = Audio::new(48_000);
    let mut stage = Stage::new(ASTEROIDS, wave(0, 1).into(), Setup::new(1));
    let mut peak_after_a_while = |input: Input| {
        let mut frame = [0.0_f32; 2 * 800];
        for _ in 0..30 {
            stage.update(1.0 / 60.0, &mut |_: &World| input, &view, &mut audio);
            mixer.fill(&mut frame);
        }
        frame.into_iter().map(f32::abs).fold(0.0, f32::max)
    };
    assert!(peak_after_a_while(Input::default().holding(Action::UP)) > 0.02);
    assert!(peak_after_a_while(Input::default()) < 0.001);
}

#[test]
fn thrust_shows_a_flame() {
    let view = ASTEROIDS.load().unwrap();
    let has_flame = |input: Input| {
        let mut stage = Stage::new(ASTEROIDS, wave(0, 1).into(), Setup::new(1));
        stage.update(0.1, &mut |_: &World| input, &view, &mut Audio::silent());
        let image = snapshot(uvec2(1280, 720), |canvas| {
            stage.draw(&view, Hud::default(), canvas.bounds(), canvas)
        });
        let Color { r, g, b, a } = palette::ORANGE;
        image.unwrap().bytes().as_chunks().0.iter().any(|pixel: &[u8; 4]| {
            pixel.iter().zip([r, g, b, a]).all(|(found, wanted)| found.abs_diff(wanted) < 8)
        })
    };
    assert!(has_flame(Input::default().holding(Action::UP)));
    assert!(!has_flame(Input::default()));
}
