use tama_engine::play::Pack;
use tama_engine::prelude::*;
use tama_engine::sim::{Setup, Simulation};

/// Runs to the right, and jumps at these seconds.
fn play(jumps: &[f32]) -> Tally {
    let level = Pack::campaign(hopper::GAME).unwrap().levels()[0].load(hopper::GAME).unwrap();
    let mut simulation = Simulation::new(hopper::GAME, &level, Setup::new(0));
    let mut script = |world: &World| {
        let now = world.fetch::<Clock>().ticks();
        let running = Input::default().holding(Action::RIGHT);
        if jumps.iter().any(|at| ticks(*at) == now) { running.holding(Action::FIRE) } else { running }
    };
    simulation.play(&mut script, ticks(30.0));
    simulation.tally()
}

#[test]
fn two_jumps_collect_every_coin() {
    let tally = play(&[2.1, 3.1]);
    assert_eq!((tally.outcome(), tally.score()), (Some(Outcome::Won), 800));
}

#[test]
fn without_a_jump_the_gap_takes_every_life() {
    assert_eq!(play(&[]).outcome(), Some(Outcome::Lost));
}
