//! specs systems beside the rules.

use tama_engine::game::*;
use tama_engine::sim::{Collisions, Ids, Setup, Simulation};
use tama_engine::specs::{Entities, Join, ReadExpect, ReadStorage, System, WriteStorage};

#[derive(Clone, Debug, Component)]
struct Age(u32);

/// No entity ever has it.
#[derive(Clone, Debug, Component)]
struct Immortal;

/// Adds an entity in each tick, and deletes those that are three ticks old.
struct Generations<'r>(&'r mut Vec<Id>);

impl<'a> System<'a> for Generations<'_> {
    type SystemData =
        (Entities<'a>, WriteStorage<'a, Age>, ReadStorage<'a, Immortal>, ReadExpect<'a, Ids>);

    fn run(&mut self, (entities, mut ages, immortals, ids): Self::SystemData) {
        for (entity, age, ()) in (&entities, &mut ages, !&immortals).join() {
            age.0 += 1;
            if age.0 == 3 {
                entities.delete(entity).unwrap();
            }
        }
        let born = entities.build_entity().with(Age(0), &mut ages).build();
        self.0.push(ids.id(born));
    }
}

#[derive(Clone, Debug)]
struct Family {
    ever_born: Vec<Id>,
}

impl Rules for Family {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self { ever_born: Vec::new() }
    }

    fn tick(&mut self, _: &mut Tick) {}

    fn systems(&mut self, systems: &mut Systems) {
        systems.run(Generations(&mut self.ever_born));
    }
}

fn start(game: Cartridge) -> Simulation {
    Simulation::new(game, &Level::new(game.schema(), "Test"), Setup::new(0))
}

#[test]
fn the_entities_that_a_system_makes_and_deletes_have_ids_like_any_other() {
    const GAME: Cartridge = About::<Family>::new("family").cartridge();
    let mut simulation = start(GAME);
    for _ in 0..7 {
        simulation.tick(Input::default());
    }
    let ages = simulation.inspect(|family: &Family, state| {
        assert_eq!(state.query::<Id>().count(), 3);
        let age = |&id| state.get::<Age>(id).map(|age| age.0);
        family.ever_born.iter().map(age).collect::<Vec<_>>()
    });
    assert_eq!(ages.unwrap(), [None, None, None, None, Some(2), Some(1), Some(0)]);
}

struct Greedy;

impl<'a> System<'a> for Greedy {
    type SystemData = (Collisions<'a>, ReadStorage<'a, Body>);

    fn run(&mut self, _: Self::SystemData) {}
}

#[derive(Clone, Debug)]
struct FetchesTwice;

impl Rules for FetchesTwice {
    type Event = Fx;

    fn start(_: &mut Tick) -> Self {
        Self
    }

    fn tick(&mut self, _: &mut Tick) {}

    fn systems(&mut self, systems: &mut Systems) {
        systems.run(Greedy);
    }
}

#[test]
#[should_panic = "Greedy` fetches `tama_collision::body::Body` twice: fetch it once"]
fn a_system_that_fetches_one_thing_twice_is_named_with_the_cure() {
    const GAME: Cartridge = About::<FetchesTwice>::new("twice").cartridge();
    start(GAME).tick(Input::default());
}
