//! Characters and patrols in play. The mover itself is tested in `characters`.

use tama_engine::game::*;

use crate::script::Script;

const SOLID: Layer = Layer::new(0);
const PLANKS: Layer = Layer::new(1);
const COINS: Layer = Layer::new(2);
const HEROES: Layer = Layer::new(3);

fn spawn_hero(feet: Vec2, solid: impl Into<Layers>, tick: &mut Tick) -> Id {
    let body = Body::new(Shape::rect(feet - vec2(0.0, 5.0), Vec2::splat(10.0))).on(HEROES);
    tick.spawn(body).with(Character::new(solid).one_way(PLANKS)).id()
}

fn spawn_floor(layer: Layer, tick: &mut Tick) -> Id {
    tick.spawn(Body::new(Shape::rect(vec2(0.0, 5.0), vec2(60.0, 10.0))).on(layer)).id()
}

fn walk(hero: Id, speed: f32, tick: &mut Tick) -> Walk {
    let fall = tick.body(hero).unwrap().velocity.y + 10.0;
    tick.steer(hero, vec2(speed, fall));
    tick.walk(hero)
}

#[test]
fn a_patrol_carries_a_character_round_its_route_and_a_snapshot_keeps_both() {
    let mut script = Script::new();
    let (lift, hero) = script.tick(|tick| {
        let lift = spawn_floor(PLANKS, tick);
        let route = Route::new(vec2(0.0, 5.0), &[vec2(90.0, -40.0), vec2(20.0, 60.0)]);
        tick.insert(lift, Patrol::new(route, 600.0));
        let hero = spawn_hero(Vec2::ZERO, SOLID, tick);
        walk(hero, 0.0, tick);
        (lift, hero)
    });
    let ride = move |script: &mut Script| {
        let mut furthest = 0.0_f32;
        for _ in 0..100 {
            let floor = script.tick(move |tick| walk(hero, 0.0, tick).floor).unwrap();
            assert_eq!((floor.other, floor.layer, floor.normal), (lift, PLANKS, Vec2::NEG_Y));
            let [lift, hero] = script.bodies()[..] else { panic!() };
            assert!((lift.center() - hero.center()).abs_diff_eq(vec2(0.0, 10.0), 1e-3));
            furthest = furthest.max(hero.center().x);
        }
        assert!(furthest > 89.0);
        script.simulation().state_hash()
    };
    ride(&mut script);
    let snapshot = script.simulation().snapshot().unwrap();
    let hash = ride(&mut script);
    script.simulation().restore(&snapshot);
    assert_eq!(ride(&mut script), hash);

    script.tick(move |tick| {
        tick.drop_through(hero);
        assert!(walk(hero, 0.0, tick).floor.is_none());
    });
}

#[test]
fn a_patrol_with_nowhere_to_go_stands_still() {
    let mut script = Script::new();
    script.tick(|tick| {
        let lift = spawn_floor(SOLID, tick);
        tick.insert(lift, Patrol::new(Route::new(vec2(0.0, 5.0), &[]), 50.0));
    });
    script.tick(|_| ());
    assert_eq!(script.bodies()[0].center(), vec2(0.0, 5.0));
}

#[test]
fn impacts_follow_its_path_over_a_hill() {
    Script::new().tick(|tick| {
        spawn_floor(SOLID, tick);
        let hill = Shape::polygon(&[vec2(20.0, 0.0), vec2(80.0, -60.0), vec2(140.0, 0.0)]).unwrap();
        tick.spawn(Body::new(hill).on(SOLID).hitting(Layers::NONE));
        let [on_top, _inside] = [-65.0, -12.0]
            .map(|y| tick.spawn(Body::new(Shape::circle(vec2(80.0, y), 2.0)).on(COINS)).id());
        let hero = spawn_hero(Vec2::ZERO, SOLID, tick);
        assert_eq!(walk(hero, 180.0 / TICK_SECONDS, tick).touches().len(), 4);

        let impacts = std::iter::from_fn(|| tick.next_impact());
        let coins = impacts.filter(|impact| impact.layers == (COINS, HEROES));
        assert_eq!(coins.map(|impact| impact.a).collect::<Vec<_>>(), [on_top]);
    });
}

#[test]
fn one_character_rides_on_another() {
    let mut script = Script::new();
    let [lower, upper] = script.tick(|tick| {
        spawn_floor(SOLID, tick);
        [0.0, -10.0].map(|y| spawn_hero(vec2(0.0, y), SOLID | HEROES, tick))
    });
    for _ in 0..20 {
        script.tick(move |tick| {
            assert!(walk(lower, 120.0, tick).floor.is_some());
            assert_eq!(walk(upper, 0.0, tick).floor.map(|floor| floor.other), Some(lower));
        });
    }
    let centers: Vec<_> = script.bodies().iter().map(|body| body.center().round()).collect();
    assert_eq!(centers[1..], [vec2(20.0, -5.0), vec2(20.0, -15.0)]);
}

#[test]
fn a_teleport_takes_it_off_its_floor_and_a_second_walk_is_refused() {
    let mut script = Script::new();
    let hero = script.tick(|tick| {
        spawn_floor(SOLID, tick);
        let hero = spawn_hero(Vec2::ZERO, SOLID, tick);
        assert!(walk(hero, 0.0, tick).floor.is_some());
        assert_eq!(tick.walk(hero).touches().len(), 0);
        hero
    });
    script.tick(move |tick| {
        assert!(tick.get(hero).is_some_and(Character::is_on_floor));
        tick.teleport(hero, vec2(0.0, -7.0));
        assert!(walk(hero, 0.0, tick).floor.is_none());
    });
}

#[test]
#[should_panic(expected = "`.with(Character::new(SOLID))`")]
fn only_a_character_walks() {
    Script::new().tick(|tick| {
        let floor = spawn_floor(SOLID, tick);
        tick.walk(floor);
    });
}
