//! A restore leaves no trace of what happened in between.

use proptest::prelude::*;
use tama_engine::game::{Rng, *};
use tama_engine::sim::{Setup, Simulation, Snapshot};
use tama_engine::specs::{Entities, Join, System, WriteExpect, WriteStorage};
use tama_tests::{BREAKER, UFO, campaign, seeded};

use crate::script::Script;

const LIMIT: u32 = ticks(600.0);

/// Any of a game's actions, at random.
fn flailing(game: Cartridge, rng: &mut Rng) -> Input {
    let mut input = Input::default();
    for &action in game.actions() {
        if rng.chance(0.5) {
            input = input.holding(action);
        }
    }
    input
}

fn take_detour(game: Cartridge, simulation: &mut Simulation, rng: &mut Rng) {
    for _ in 0..1 + rng.below(6) {
        let input = flailing(game, rng);
        for _ in 0..rng.below(40) {
            simulation.tick(input);
        }
    }
}

/// Plays a level twice, side by side, each with a bot of its own. One is interrupted again and again.
/// Returns how often.
fn assert_detours_leave_no_trace(game: Cartridge, level: &Level) -> u32 {
    let mut straight = Simulation::new(game, level, Setup::new(7));
    let mut interrupted = Simulation::new(game, level, Setup::new(7));
    let mut bots = [(); 2].map(|()| game.bot(Skill::Expert, 7).unwrap());
    let mut rng = Rng::new(1);
    let mut detours = 0;
    while straight.tally().outcome().is_none() && straight.clock().ticks() < LIMIT {
        let snapshot = interrupted.snapshot().expect("both games have snapshots");
        take_detour(game, &mut interrupted, &mut rng);
        interrupted.restore(&snapshot);
        detours += 1;
        assert_eq!(interrupted.trace(), straight.trace(), "{}", level.name());

        let until = straight.clock().ticks() + 1 + rng.below(300);
        straight.play(&mut *bots[0], until);
        interrupted.play(&mut *bots[1], until);
    }
    assert_eq!(interrupted.tally(), straight.tally(), "{}", level.name());
    assert_eq!(interrupted.clock(), straight.clock(), "{}", level.name());
    assert_eq!(interrupted.state_hash(), straight.state_hash(), "{}", level.name());
    assert_eq!(interrupted.summary(), straight.summary(), "{}", level.name());
    detours
}

#[test]
fn every_level_of_the_breaker_ends_the_same_with_detours() {
    for level in campaign(BREAKER) {
        assert!(assert_detours_leave_no_trace(BREAKER, &level) >= 5, "{}", level.name());
    }
}

#[test]
fn every_stage_of_the_shooter_ends_the_same_with_detours() {
    for level in campaign(UFO) {
        assert!(assert_detours_leave_no_trace(UFO, &level) >= 5, "{}", level.name());
    }
}

#[test]
fn a_snapshot_takes_any_simulation_to_its_level_and_its_game() {
    let mut source = Simulation::new(UFO, &campaign(UFO)[3], Setup::new(2));
    let mut bot = UFO.bot(Skill::Best, 2).unwrap();
    source.play(&mut *bot, 700);
    let snapshot = source.snapshot().unwrap();

    let mut other = Simulation::new(BREAKER, &campaign(BREAKER)[0], Setup::new(0));
    other.restore(&snapshot);
    for _ in 0..500 {
        let input = bot.play(source.world());
        source.tick(input);
        other.tick(input);
    }
    assert_eq!((other.level(), other.state_hash()), (source.level(), source.state_hash()));
}

#[test]
fn a_released_game_has_no_snapshot() {
    assert!(Script::released().simulation().snapshot().is_none());
}

#[test]
fn the_state_hash_tells_one_component_from_another_value() {
    let hashes = [palette::GOLD, palette::ROSE].map(|color| {
        let mut script = Script::new();
        script.tick(move |tick| tick.spawn(color).id());
        script.simulation().state_hash()
    });
    assert_ne!(hashes[0], hashes[1]);
}

const CHURN: Cartridge = About::<Churn>::new("churn").cartridge();

/// Spawns, bounces and despawns at random, by ticks and by a system, on a grid so coarse that ties
/// are the rule. It keeps stale ids, too.
#[derive(Clone, Debug)]
struct Churn {
    known: Vec<Id>,
}

#[derive(Clone, Debug, Component)]
struct Hits(u32);

/// The first of these comes late, if ever, so that many snapshots are older than its storage.
#[derive(Clone, Debug, Component)]
struct Rare;

impl Rules for Churn {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self { known: Vec::new() }
    }

    fn tick(&mut self, tick: &mut Tick) {
        if tick.player(0).pressed(Action::FIRE) || tick.rng().chance(0.5) {
            let at = vec2(tick.rng().below(6) as f32, tick.rng().below(6) as f32) * 12.0;
            let velocity = Vec2::X * 240.0 * tick.rng().sign();
            let body = Body::new(Shape::rect(at, Vec2::splat(10.0))).moving(velocity);
            self.known.push(tick.spawn(body).with(Hits(0)).id());
        }
        if let Some(&any) = tick.rng().pick(&self.known) {
            if tick.player(0).held(Action::LEFT) {
                tick.despawn(any);
            } else if tick.rng().chance(0.02) {
                tick.insert(any, Rare);
            }
        }
        tick.each(|tick, id, hits: &mut Hits| hits.0 += tick.bounce(id).len() as u32);
        while let Some(impact) = tick.next_impact() {
            if tick.rng().chance(0.2) {
                tick.emit(Fx::SILENT.at(impact.hit.point));
                tick.despawn(impact.a);
            }
        }
    }

    fn systems(&mut self, systems: &mut Systems) {
        systems.run(Replace);
    }
}

/// Deletes what has been hit often, and makes entities of which some die in the same tick.
struct Replace;

impl<'a> System<'a> for Replace {
    type SystemData = (Entities<'a>, WriteStorage<'a, Hits>, WriteExpect<'a, Rng>);

    fn run(&mut self, (entities, mut hits, mut rng): Self::SystemData) {
        if rng.chance(0.2) {
            entities.build_entity().with(Hits(rng.below(6)), &mut hits).build();
        }
        for (entity, hits) in (&entities, &hits).join() {
            if hits.0 > 2 {
                entities.delete(entity).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_moment_can_be_gone_to_any_number_of_times_backwards_or_forwards(seed: u64) {
        const TICKS: u32 = 150;
        let mut rng = Rng::new(seed);
        let inputs: Vec<_> = (0..TICKS).map(|_| flailing(CHURN, &mut rng)).collect();
        let mut simulation = Simulation::new(CHURN, &Level::new(CHURN.schema(), "Test"), Setup::new(seed));
        let mut moments: Vec<(Snapshot, u64)> = Vec::new();
        for &input in &inputs {
            moments.push((simulation.snapshot().unwrap(), simulation.state_hash()));
            simulation.tick(input);
        }
        let last_hash = simulation.state_hash();

        for _ in 0..6 {
            let (snapshot, hash) = rng.pick(&moments).unwrap();
            simulation.restore(snapshot);
            prop_assert_eq!(simulation.state_hash(), *hash);
            for &input in &inputs[snapshot.clock().ticks() as usize..] {
                simulation.tick(input);
            }
            prop_assert_eq!(simulation.state_hash(), last_hash);
            take_detour(CHURN, &mut simulation, &mut rng);
        }
    }
}
