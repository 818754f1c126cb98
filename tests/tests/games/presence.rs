//! Both games with a player who cannot be hurt, and with none.

use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::input::Input;
use tama_engine::level::Level;
use tama_engine::sim::{CurrentWave, Milestone, Outcome, Presence, Simulation, Start, ticks};
use tama_tests::{BREAKER, UFO, campaign, level};

const ABSENT: Presence = Presence::Absent { wait_ticks: ticks(2.0) };

const GUNNER: &str = "{ kind = 'turret', x = 320, y = 300, fire = 'aimed', rate = 4 },";
const FALLING_BALL: &str =
    "{ kind = 'block', x = 600, y = 30 }, { kind = 'ball', x = 40, y = 400, vx = 0, vy = 300 },";

fn start(game: Cartridge, level: Level, presence: Presence) -> Simulation {
    let mut start = Start::default();
    start.presence = presence;
    Simulation::start(game, Arc::new(level), start)
}

/// Plays with no input, for so long or to the end, and returns the milestones.
fn idle_for(simulation: &mut Simulation, seconds: f32) -> Vec<Milestone> {
    let mut milestones = Vec::new();
    for _ in 0..ticks(seconds) {
        simulation.tick(Input::default());
        simulation.milestones(&mut milestones);
        if simulation.tally().outcome().is_some() {
            break;
        }
    }
    milestones
}

fn is_hurt_within(simulation: &mut Simulation, seconds: f32) -> bool {
    idle_for(simulation, seconds).iter().any(|it| matches!(it, Milestone::LifeLost(_)))
}

#[test]
fn only_a_mortal_is_hit_or_loses_the_ball() {
    let patient = Presence::Absent { wait_ticks: ticks(60.0) };
    for (game, entities) in [(UFO, GUNNER), (BREAKER, FALLING_BALL)] {
        for presence in [Presence::Mortal, Presence::Invulnerable, patient] {
            let mut simulation = start(game, level(game, entities, ""), presence);
            assert_eq!(is_hurt_within(&mut simulation, 3.0), presence.is_mortal(), "{game:?}");
            assert_eq!(simulation.tally().lives() < 3, presence.is_mortal(), "{game:?}");
        }
    }
}

#[test]
fn a_player_who_takes_over_has_a_moment_and_a_snapshot_keeps_its_presence() {
    let mut simulation = start(UFO, level(UFO, GUNNER, ""), Presence::Invulnerable);
    idle_for(&mut simulation, 4.0);
    let protected = simulation.snapshot().unwrap();
    simulation.set_presence(Presence::Mortal);
    assert!(!is_hurt_within(&mut simulation, 0.9));
    assert!(is_hurt_within(&mut simulation, 2.0));
    simulation.restore(&protected);
    assert!(!is_hurt_within(&mut simulation, 3.0));
}

#[test]
fn with_no_player_a_wave_is_cleared_a_wait_after_its_last_arrival() {
    let entities = "{ kind = 'invader', x = 100, y = 60 }, \
        { kind = 'splitter', x = 200, y = 60, delay = 3 }, \
        { kind = 'invader', x = 100, y = 60, wave = 4 },";
    let mut simulation = start(UFO, level(UFO, entities, ""), ABSENT);
    assert!(idle_for(&mut simulation, 4.9).is_empty());
    assert_eq!(simulation.wave(), Some(CurrentWave::new(1, 0)));
    assert_eq!(idle_for(&mut simulation, 0.2).len(), 2);
    let second = simulation.wave().unwrap();
    assert_eq!(second.number, 4);

    idle_for(&mut simulation, 10.0);
    assert_eq!(simulation.tally().outcome(), Some(Outcome::Won));
    assert_eq!(simulation.clock().ticks(), second.starts_at + ticks(2.0) + 1);
}

#[test]
fn with_no_player_a_formation_that_lands_loses_nothing() {
    let low = level(UFO, "{ kind = 'invader', x = 100, y = 455 },", "");
    for (presence, outcome) in [(Presence::Invulnerable, Outcome::Lost), (ABSENT, Outcome::Won)] {
        let mut simulation = start(UFO, low.clone(), presence);
        idle_for(&mut simulation, 3.0);
        assert_eq!(simulation.tally().outcome(), Some(outcome));
    }
}

#[test]
fn with_no_player_each_shipped_boss_shows_its_later_phases_and_falls() {
    for stage in campaign(UFO).into_iter().skip(4).step_by(5) {
        let name = stage.name().to_owned();
        let mut simulation = start(UFO, stage, ABSENT);
        let mut milestones = idle_for(&mut simulation, 240.0);
        milestones.retain(|it| matches!(it, Milestone::BossPhase(_)));
        assert_eq!(milestones, [2, 3, 4].map(Milestone::BossPhase), "{name}");
        assert_eq!(simulation.tally().outcome(), Some(Outcome::Won), "{name}");
    }
}
