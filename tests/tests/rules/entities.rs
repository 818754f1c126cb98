//! Spawning, finding and changing entities.

use tama_engine::game::*;
use tama_engine::specs::{Join, WorldExt};

use crate::script::{COIN, Script};

#[derive(Clone, Debug, PartialEq, Component)]
struct Worth(u32);

#[derive(Clone, Debug, PartialEq, Component)]
struct Shiny;

fn dot(x: f32) -> Body {
    Body::new(Shape::circle(vec2(x, 0.0), 2.0))
}

fn worths(state: &State) -> Vec<u32> {
    state.query::<&Worth>().map(|worth| worth.0).collect()
}

#[test]
fn a_component_needs_no_registering_and_is_there_in_the_tick_that_first_uses_it() {
    let mut script = Script::new();
    let coin = script.tick(|tick| {
        assert_eq!(
            (worths(tick), tick.count::<Worth>(), tick.ids::<Worth>().len()),
            (vec![], 0, 0)
        );
        let coin = tick.spawn(dot(0.0)).with(Worth(5)).id();
        tick.get_mut::<Worth>(coin).unwrap().0 += 1;
        assert_eq!(worths(tick), [6]);
        coin
    });
    assert_eq!(script.tick(move |tick| tick.get::<Worth>(coin).cloned()), Some(Worth(6)));
    let world = script.simulation().world();
    assert_eq!(world.read_storage::<Worth>().join().collect::<Vec<_>>(), [&Worth(6)]);
}

#[test]
fn a_query_yields_the_entities_that_have_all_its_components() {
    Script::new().tick(|tick| {
        let plain = tick.spawn(Worth(1)).id();
        let shiny = tick.spawn(Worth(2)).with(Shiny).id();
        let placed = tick.spawn(dot(7.0)).with(Shiny).with(Worth(3)).id();

        assert_eq!(tick.query::<Id>().collect::<Vec<_>>(), [plain, shiny, placed]);
        let found: Vec<_> = tick.query::<(Id, &Worth, &Shiny)>().collect();
        assert_eq!(found, [(shiny, &Worth(2), &Shiny), (placed, &Worth(3), &Shiny)]);
        let found: Vec<_> = tick.query::<(&Worth, &Body, &Worth)>().collect();
        assert_eq!(found, [(&Worth(3), &dot(7.0), &Worth(3))]);
        assert_eq!(tick.query::<(&Worth, &Color)>().count(), 0);

        assert_eq!(tick.remove::<Shiny>(shiny), Some(Shiny));
        assert_eq!(tick.ids::<Shiny>().collect::<Vec<_>>(), [placed]);
    });
}

#[test]
fn a_stale_id_finds_nothing_and_changes_nothing_even_once_its_place_is_taken() {
    fn try_everything(stale: Id, tick: &mut Tick) {
        assert!(!tick.exists(stale) && !tick.has::<Worth>(stale));
        assert_eq!((tick.body(stale), tick.piece(stale)), (None, None));
        assert_eq!(tick.get_mut::<Worth>(stale), None);
        assert_eq!(tick.remove::<Worth>(stale), None);
        assert_eq!(tick.bounce(stale).len(), 0);
        tick.insert(stale, Worth(99));
        tick.steer(stale, Vec2::X);
        tick.teleport(stale, Vec2::ONE);
        tick.despawn(stale);
    }

    let mut script = Script::new();
    let old = script.tick(|tick| tick.spawn(dot(1.0)).with(Worth(1)).id());
    script.tick(move |tick| {
        tick.despawn(old);
        try_everything(old, tick);
        assert_eq!(tick.overlapping(&dot(1.0).shape, Layers::ALL).len(), 0);
    });
    script.tick(move |tick| {
        let new = tick.spawn(dot(2.0)).with(Worth(2)).id();
        assert_eq!(new.index(), old.index(), "the place is reused");
        try_everything(old, tick);
        assert_eq!((worths(tick), tick.body(new)), (vec![2], Some(dot(2.0))));
    });
}

#[test]
fn each_puts_changes_back_and_lets_the_closure_do_anything_else() {
    Script::new().tick(|tick| {
        let ids = [1, 2, 3, 4, 5].map(|worth| tick.spawn(Worth(worth)).id());
        tick.each(|tick, id, worth: &mut Worth| {
            match worth.0 {
                1 => {
                    tick.despawn(ids[1]);
                    tick.spawn(Worth(6));
                }
                3 => tick.despawn(id),
                4 => tick.insert(id, Worth(400)),
                _ => assert_eq!(tick.get_mut::<Worth>(id), None, "it is lent to this closure"),
            }
            worth.0 *= 10;
        });
        assert_eq!(worths(tick), [10, 400, 50, 6]);
    });
}

#[test]
fn an_entity_knows_the_piece_that_it_was_made_from() {
    Script::new().tick(|tick| {
        let second = &tick.level().pieces()[1];
        let placed = tick.place(second).id();
        assert_eq!((tick.piece_index(placed), tick.piece(placed)), (Some(1), Some(second)));
        assert_eq!(tick.body(placed).unwrap().shape.bounds(), second.bounds());

        let made_up = tick.place(&Piece::new(&COIN, second.position())).id();
        assert_eq!(tick.piece(made_up), None);
    });
}

#[test]
fn events_are_traced_and_points_are_counted() {
    let mut script = Script::new();
    script.tick(|tick| {
        tick.emit(Fx::tone(440.0).at(vec2(1.5, 2.0)));
        tick.earn(30);
        tick.lose_life();
    });
    let simulation = script.simulation();
    assert_eq!(simulation.trace(), [r#"{"tick":0,"event":"fx","x":1.5,"y":2.0}"#]);
    assert_eq!((simulation.tally().score(), simulation.tally().lives()), (30, 2));
}

#[test]
fn a_count_is_right_for_a_few_among_very_many() {
    Script::new().tick(|tick| {
        for index in 0..9000 {
            let id = tick.spawn(Worth(index)).id();
            if [0, 63, 64, 8999].contains(&index) {
                tick.insert(id, Shiny);
            }
        }
        assert_eq!((tick.count::<Shiny>(), tick.count::<Worth>()), (4, 9000));
    });
}
