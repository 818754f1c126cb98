//! Turning bodies, compounds and rays, as the rules use them.

use std::f32::consts::{FRAC_PI_2, PI};

use tama_engine::game::*;
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::{Join, System, WriteStorage};

use crate::script::Script;

const WALLS: Layer = Layer::new(0);
const ACTORS: Layer = Layer::new(1);

/// Two posts, with a gap between them at the origin.
fn gate(half_width: f32) -> Compound {
    Compound::of([-half_width, half_width].map(|x| Shape::rect(vec2(x, 0.0), Vec2::splat(10.0))))
}

fn is_solid(state: &State, x: f32) -> bool {
    state.overlapping(&Shape::circle(vec2(x, 0.0), 0.0), WALLS).len() > 0
}

fn actor(x: f32, y: f32) -> Body {
    Body::new(Shape::circle(vec2(x, y), 5.0)).on(ACTORS).hitting(WALLS)
}

#[test]
fn a_compound_counts_at_once_however_it_is_changed() {
    let mut script = Script::new();
    let id = script.tick(|tick| {
        let id = tick.spawn(Body::new(gate(20.0).shape())).with(gate(20.0)).id();
        assert!(is_solid(tick, 20.0) && !is_solid(tick, 0.0));
        tick.insert(id, gate(40.0));
        assert!(is_solid(tick, 40.0) && !is_solid(tick, 20.0));
        *tick.get_mut(id).unwrap() = gate(60.0);
        id
    });
    script.tick(move |tick| {
        assert!(is_solid(tick, 60.0));
        let body = tick.remove::<Body>(id).unwrap();
        assert!(!is_solid(tick, 60.0));
        tick.insert(id, body);
        assert!(is_solid(tick, 60.0));
        tick.remove::<Compound>(id);
        assert!(is_solid(tick, 0.0) && !is_solid(tick, 60.0));
        tick.insert(id, gate(80.0));
        tick.despawn(id);
    });
    script.tick(|tick| {
        tick.spawn(Body::new(Shape::circle(Vec2::ZERO, 5.0)));
        assert!(is_solid(tick, 0.0) && !is_solid(tick, 80.0));
    });
}

#[test]
fn a_system_can_change_a_compound() {
    struct Widen;

    impl<'a> System<'a> for Widen {
        type SystemData = WriteStorage<'a, Compound>;

        fn run(&mut self, mut compounds: Self::SystemData) {
            for compound in (&mut compounds).join() {
                *compound = gate(40.0);
            }
        }
    }

    #[derive(Clone, Debug)]
    struct Gates;

    impl Rules for Gates {
        type Event = Fx;

        fn start(tick: &mut Tick) -> Self {
            tick.spawn(gate(20.0)).with(Body::new(gate(20.0).shape()));
            Self
        }

        fn tick(&mut self, _: &mut Tick) {}

        fn systems(&mut self, systems: &mut Systems) {
            systems.run(Widen);
        }
    }

    const GAME: Cartridge = About::<Gates>::new("gates").cartridge();
    let mut simulation = Simulation::new(GAME, &Level::new(GAME.schema(), "Test"), Setup::new(0));
    let posts = |_: &Gates, state: &State| [0.0, 20.0, 40.0].map(|x| is_solid(state, x));
    assert_eq!(simulation.inspect(posts), Some([false, true, false]));
    simulation.tick(Input::default());
    assert_eq!(simulation.inspect(posts), Some([false, false, true]));
}

#[test]
fn a_snapshot_keeps_compounds_and_spins() {
    let mut script = Script::new();
    let id = script.tick(|tick| {
        tick.spawn(Body::new(gate(20.0).shape())).with(gate(20.0)).with(Spin(0.6)).id()
    });
    let snapshot = script.simulation().snapshot().unwrap();
    script.tick(|_| {});
    let hash = script.simulation().state_hash();
    script.tick(move |tick| tick.insert(id, gate(40.0)));

    script.simulation().restore(&snapshot);
    script.tick(|tick| {
        assert!(is_solid(tick, 20.0) && !is_solid(tick, 40.0) && !is_solid(tick, 0.0))
    });
    assert_eq!(script.simulation().state_hash(), hash);
    assert!((script.bodies()[0].shape.angle() - 0.01).abs() < 1e-6);
}

#[test]
fn movers_and_impacts_go_by_the_parts() {
    let mut script = Script::new();
    script.tick(|tick| {
        let posts = tick.spawn(Body::new(gate(20.0).shape())).with(gate(20.0)).id();
        let down = vec2(0.0, 100.0) / TICK_SECONDS;
        let through = tick.spawn(actor(0.0, -50.0).moving(down)).id();
        let against = tick.spawn(actor(20.0, -50.0).moving(down)).id();
        assert_eq!((tick.bounce(through).len(), tick.bounce(against).len()), (0, 1));
        let impact = tick.next_impact().unwrap();
        assert_eq!((impact.a, impact.b, impact.hit.normal), (posts, against, Vec2::Y));
        assert_eq!(tick.next_impact(), None);

        let wide = actor(0.0, -50.0).moving(down);
        let wide = tick.spawn(wide).with(gate(40.0)).id();
        let narrow = tick.spawn(actor(0.0, -50.0).moving(down)).with(gate(25.0)).id();
        assert_eq!((tick.slide(wide).len(), tick.slide(narrow).len()), (0, 1));
    });
}

#[test]
fn a_turn_is_drawn_smoothly_and_the_shorter_way_round() {
    let mut script = Script::new();
    let plank = Shape::rect(Vec2::ZERO, vec2(40.0, 4.0));
    let id = script.tick(move |tick| tick.spawn(Body::new(plank.rotated(3.0))).id());
    script.tick(move |tick| {
        tick.turn(id, 0.1);
        assert!(!is_solid(tick, 30.0));
        tick.turn_to(id, -3.0);
        tick.turn(id, f32::NAN);
    });
    assert_eq!(script.bodies()[0].shape, plank.rotated(-3.0));
    let drawn = script.shapes_halfway()[0].angle();
    assert!((drawn.abs() - PI).abs() < 1e-3, "{drawn}");
}

#[test]
fn a_body_that_turns_into_a_corner_can_be_pushed_out() {
    let mut script = Script::new();
    script.tick(|tick| {
        tick.spawn(Body::new(Shape::rect(vec2(0.0, 15.0), vec2(200.0, 10.0))));
        tick.spawn(Body::new(Shape::rect(vec2(8.0, 0.0), vec2(10.0, 200.0))));
        let tank = Body::new(Shape::rect(Vec2::ZERO, vec2(40.0, 10.0))).on(ACTORS);
        let tank = tick.spawn(tank).id();
        tick.turn(tank, FRAC_PI_2);
        let normals: Vec<_> = tick.push_out(tank).map(|touch| touch.normal).collect();
        assert_eq!(normals, [Vec2::NEG_Y, Vec2::NEG_X]);
        assert_eq!(tick.center(tank), Some(vec2(-2.0, -10.0)));
        assert_eq!(tick.push_out(tank).len(), 0);
    });
}

#[test]
fn a_ball_learns_where_a_turning_bat_has_struck_it() {
    let bat = Shape::capsule(vec2(-80.0, 0.0), vec2(80.0, 0.0), 4.0);
    for is_compound in [false, true] {
        Script::new().tick(move |tick| {
            let bat_id = tick.spawn(Body::new(bat)).id();
            if is_compound {
                tick.insert(bat_id, Compound::of([bat]));
            }
            let ball = tick.spawn(actor(60.0, 10.0)).id();
            assert_eq!(tick.push_out(ball).len(), 0);
            tick.turn(bat_id, 0.05);
            let [touch] = tick.push_out(ball).collect::<Vec<_>>()[..] else { panic!("not one") };
            assert_eq!((touch.other, touch.layer), (bat_id, WALLS));
            assert!(touch.normal.abs_diff_eq(bat.rotated(0.05).direction().perp(), 1e-4));
            let rim = tick.center(ball).unwrap() - touch.normal * 5.0;
            assert!(touch.point.abs_diff_eq(rim, 1e-3), "{touch:?}");
            // As the kick in the documentation reckons it, a clockwise turn goes into the ball.
            assert!(touch.point.perp().dot(touch.normal) > 59.0);
        });
    }
}

#[test]
fn a_wall_blocks_a_ray_and_the_line_of_sight() {
    let mut script = Script::new();
    script.tick(|tick| {
        let wall = tick.spawn(Body::new(Shape::segment(vec2(40.0, -10.0), vec2(60.0, 10.0)))).id();
        let guard = tick.spawn(actor(0.0, 0.0)).id();
        let hidden = tick.spawn(actor(100.0, 0.0)).id();
        let seen = tick.spawn(actor(100.0, 40.0)).id();
        let found = tick.raycast(Vec2::ZERO, vec2(100.0, 0.0), Layers::ALL).unwrap();
        assert_eq!((found.entity, found.hit.t), (wall, 0.5));
        assert!(tick.can_see(guard, seen, Layers::ALL) && !tick.can_see(guard, hidden, WALLS));
        assert!(tick.can_see(guard, hidden, ACTORS));
        tick.despawn(seen);
        assert!(!tick.can_see(guard, seen, WALLS));
    });
}

#[test]
fn the_overlay_shows_a_compound_by_its_parts() {
    let hitboxes = |spawn: fn(&mut Tick, Vec2)| {
        let mut script = Script::new();
        script.tick(move |tick| spawn(tick, tick.field().center()));
        script.hitboxes()
    };
    let nothing = hitboxes(|_, _| {});
    let posts = hitboxes(|tick, center| {
        tick.spawn(Body::new(gate(90.0).shape().at(center).rotated(0.5))).with(gate(90.0));
    });
    let bar = hitboxes(|tick, center| {
        tick.spawn(Body::new(gate(90.0).shape().at(center).rotated(0.5)));
    });
    let changed = |bytes: &[u8]| bytes.iter().zip(nothing.bytes()).filter(|(a, b)| a != b).count();
    let by_posts = changed(posts.bytes());
    let by_bar = changed(bar.bytes());
    assert!(by_posts > 100 && by_posts < by_bar, "{by_posts} {by_bar}");
}
