//! Moving bodies, and what they hit, on both traits.

use proptest::prelude::*;
use tama_engine::game::*;
use tama_engine::sim::Collisions;
use tama_engine::specs::{Builder, Entity, World, WorldExt};
use tama_tests::seeded;

use crate::script::Script;

const WALLS: Layer = Layer::new(0);
const TARGETS: Layer = Layer::new(1);
const BALLS: Layer = Layer::new(2);

/// The velocity that goes so far in a tick.
fn per_tick(x: f32, y: f32) -> Vec2 {
    vec2(x, y) / TICK_SECONDS
}

fn ball(x: f32, y: f32) -> Body {
    Body::new(Shape::circle(vec2(x, y), 5.0)).on(BALLS)
}

/// Ten pixels thick, and upright.
fn wall(x: f32) -> Body {
    Body::new(Shape::rect(vec2(x, 0.0), vec2(10.0, 4000.0))).on(WALLS)
}

fn add(world: &mut World, body: Body) -> Entity {
    world.create_entity().with(body).build()
}

fn change(world: &World, entity: Entity, change: impl FnOnce(&mut Body)) {
    change(world.write_storage::<Body>().get_mut(entity).unwrap());
}

#[track_caller]
fn assert_near(found: Vec2, wanted: Vec2) {
    assert!(found.distance(wanted) < 0.01, "{found} is not {wanted}");
}

#[test]
fn a_bounce_lists_what_was_touched_and_turns_the_velocity_at_once() {
    let mut script = Script::new();
    script.tick(|tick| {
        let wall = tick.spawn(wall(60.0)).id();
        let ball = tick.spawn(ball(0.0, 0.0).moving(per_tick(100.0, 0.0))).id();
        let touches: Vec<_> = tick.bounce(ball).collect();
        let [touch] = touches[..] else { panic!("{touches:?}") };
        assert_eq!((touch.other, touch.layer, touch.normal), (wall, WALLS, Vec2::NEG_X));
        assert_near(touch.point, vec2(55.0, 0.0));
        assert_near(tick.body(ball).unwrap().velocity, per_tick(-100.0, 0.0));
    });
    assert_near(script.bodies()[1].center(), Vec2::ZERO);
}

#[test]
fn steering_in_the_field_stops_at_its_edge_and_lets_a_stray_come_back() {
    let mut script = Script::new();
    script.tick(|tick| {
        for (x, way) in [(630.0, 1.0), (700.0, 1.0), (700.0, -1.0)] {
            let id = tick.spawn(ball(x, 100.0)).id();
            tick.steer_in_field(id, per_tick(20.0 * way, 3.0));
        }
    });
    for (body, x) in script.bodies().iter().zip([635.0, 700.0, 680.0]) {
        assert_near(body.center(), vec2(x, 103.0));
    }
}

#[test]
fn a_jump_is_drawn_as_a_jump_and_a_step_as_a_step() {
    let wanted = [vec2(3.0, 0.0), vec2(642.0, 0.0), vec2(5.0, 0.0)];
    let bodies = [ball(643.0, 0.0), ball(643.0, 0.0), ball(639.0, 0.0).moving(per_tick(4.0, 0.0))];
    let places = [3.0, 641.0, 3.0].map(|x| vec2(x, 0.0));

    let mut script = Script::new();
    let ids = script.tick(move |tick| bodies.map(|body| tick.spawn(body).id()));
    script.tick(move |tick| {
        for (id, place) in ids.into_iter().zip(places) {
            tick.teleport(id, place);
        }
    });
    assert_eq!(script.drawn_halfway(), wanted);

    let mut script = Script::released();
    let entities = script.world(move |world| bodies.map(|body| add(world, body)));
    script.world(move |world| {
        for (entity, place) in entities.into_iter().zip(places) {
            change(world, entity, |body| body.set_center(place));
        }
    });
    assert_eq!(script.drawn_halfway(), wanted);
}

#[test]
fn a_fast_mover_is_still_drawn_on_its_way() {
    let mut script = Script::new();
    let id = script.tick(|tick| tick.spawn(ball(0.0, 0.0)).id());
    script.tick(move |tick| {
        tick.steer_to(id, vec2(200.0, 0.0));
        assert_eq!(tick.slide(id).len(), 0);
    });
    assert_near(script.drawn_halfway()[0], vec2(100.0, 0.0));
}

#[test]
fn a_respawn_after_a_slide_stands() {
    let falling = ball(0.0, 0.0).moving(per_tick(100.0, 30.0));
    let at_home = ball(-300.0, -200.0);

    let mut script = Script::new();
    script.tick(move |tick| {
        let hero = tick.spawn(falling).id();
        tick.spawn(wall(60.0));
        assert_eq!(tick.slide(hero).len(), 1);
        tick.insert(hero, at_home);
    });
    assert_eq!(script.bodies()[0], at_home);

    let mut script = Script::released();
    script.world(move |world| {
        let hero = add(world, falling);
        add(world, wall(60.0));
        world.system_data::<Collisions>().move_and_slide(hero, |_, _| {});
        change(world, hero, |body| *body = at_home);
    });
    assert_eq!(script.bodies()[0], at_home);
    assert_eq!(script.drawn_halfway()[0], at_home.center());
}

#[test]
fn a_jump_after_a_slide_stands_and_leaves_the_rest_of_the_slide() {
    let mut script = Script::released();
    script.world(|world| {
        let hero = add(world, ball(0.0, 0.0).moving(per_tick(100.0, 30.0)));
        add(world, wall(60.0));
        world.system_data::<Collisions>().move_and_slide(hero, |_, _| {});
        change(world, hero, |body| body.velocity.y = -600.0);
    });
    assert_near(script.bodies()[0].center(), vec2(50.0, 30.0));
    assert_near(script.bodies()[0].velocity, vec2(0.0, -600.0));
}

/// The ball turns at x = 50 after a quarter of the tick, and goes back to x = -100.
fn ricochet() -> [Body; 4] {
    let target = |x| Body::new(Shape::rect(vec2(x, 0.0), Vec2::splat(10.0))).on(TARGETS);
    [wall(60.0), target(120.0), target(-60.0), ball(0.0, 0.0).moving(per_tick(200.0, 0.0))]
}

#[test]
fn impacts_follow_a_bounce_and_never_go_through_its_wall() {
    let mut script = Script::released();
    script.world(|world| {
        let [wall, _behind, on_the_way_back, ball] = ricochet().map(|body| add(world, body));
        let mut collisions = world.system_data::<Collisions>();
        let mut mover = collisions.mover(ball).unwrap();
        while collisions.advance(&mut mover) {
            let other = mover.contacts()[0].body;
            if collisions.entity(other) == Some(wall) {
                mover.bounce();
            } else {
                mover.ignore(other);
            }
        }
        collisions.arrive(ball, &mover);

        let impacts: Vec<_> = std::iter::from_fn(|| collisions.next_impact()).collect();
        let pairs: Vec<_> = impacts.iter().map(|impact| (impact.a, impact.b)).collect();
        assert_eq!(pairs, [(wall, ball), (on_the_way_back, ball)]);
        assert_near(vec2(impacts[0].hit.t, impacts[1].hit.t) * 100.0, vec2(25.0, 75.0));
        assert_near(impacts[1].hit.point, vec2(-55.0, 0.0));
        assert_eq!(impacts[1].hit.normal, Vec2::NEG_X);
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Between two walls, the only impacts of a bouncing ball are its first touch of each.
    #[test]
    fn the_impacts_of_a_bouncing_body_are_what_it_touched(
        start in -40.0_f32..40.0,
        across in -500.0_f32..500.0,
        down in -200.0_f32..200.0,
    ) {
        Script::new().tick(move |tick| {
            for x in [-120.0, -60.0, 60.0, 120.0] {
                tick.spawn(wall(x));
            }
            let ball = tick.spawn(ball(start, 0.0).moving(per_tick(across, down))).id();
            let touches: Vec<_> = tick.bounce(ball).take(2).collect();
            let impacts: Vec<_> = std::iter::from_fn(|| tick.next_impact()).collect();
            assert_eq!(impacts.len(), touches.len());
            for (impact, touch) in impacts.iter().zip(touches) {
                assert_eq!(impact.a, touch.other);
                assert!((impact.hit.t - touch.t).abs() < 1e-3, "{impact:?} {touch:?}");
                assert!(impact.hit.point.distance(touch.point) < 0.05, "{impact:?} {touch:?}");
            }
        });
    }
}

#[test]
fn two_bodies_that_have_both_turned_meet_where_their_paths_cross() {
    Script::new().tick(|tick| {
        tick.spawn(wall(-110.0));
        tick.spawn(wall(110.0));
        // Each turns 20 pixels out, and is 5 from the middle after 115 of its 200.
        let balls = [-1.0, 1.0].map(|side| {
            let body = ball(80.0 * side, 0.0).moving(per_tick(200.0 * side, 0.0));
            tick.spawn(body.hitting(WALLS)).id()
        });
        for id in balls {
            assert_eq!(tick.bounce(id).len(), 1);
        }
        for id in balls {
            tick.get_mut::<Body>(id).unwrap().mask = BALLS.into();
        }
        let impact = tick.next_impact().unwrap();
        assert_eq!([impact.a, impact.b], balls);
        assert_near(impact.hit.point, Vec2::ZERO);
        assert!((impact.hit.t - 115.0 / 200.0).abs() < 1e-4, "{impact:?}");
        assert_eq!(tick.next_impact(), None);
    });
}

#[test]
fn clearing_the_bodies_clears_their_colliders() {
    let everywhere = Shape::rect(Vec2::ZERO, Vec2::splat(1000.0));
    for refilled in [&[][..], &[0], &[1], &[0, 2]] {
        let mut script = Script::released();
        let entities = script.world(|world| [0.0, 20.0, 40.0].map(|x| add(world, ball(x, 0.0))));
        script.world(move |world| {
            let mut collisions = world.system_data::<Collisions>();
            collisions.bodies.clear();
            let kept: Vec<_> = refilled.iter().map(|&index| entities[index]).collect();
            for &entity in &kept {
                collisions.bodies.insert(entity, ball(300.0, 0.0)).unwrap();
            }
            assert_eq!(collisions.overlapping(&everywhere, BALLS).collect::<Vec<_>>(), kept);
        });
    }
}

#[test]
fn a_second_bounce_in_a_tick_is_refused_unless_the_body_was_teleported() {
    let mut script = Script::new();
    script.tick(|tick| {
        tick.spawn(wall(60.0));
        let [twice, respawned] =
            [0.0, 500.0].map(|y| tick.spawn(ball(0.0, y).moving(per_tick(100.0, 0.0))).id());
        for id in [twice, respawned] {
            tick.bounce(id);
        }
        tick.teleport(respawned, vec2(-200.0, 500.0));
        for id in [twice, respawned] {
            tick.bounce(id);
        }
    });
    assert_near(script.bodies()[1].center(), Vec2::ZERO);
    assert_near(script.bodies()[2].center(), vec2(-300.0, 500.0));
}

#[test]
fn a_body_that_each_has_lent_out_is_not_half_moved_through_the_tick() {
    let mut script = Script::new();
    script.tick(|tick| {
        tick.spawn(wall(60.0));
        tick.spawn(ball(0.0, 0.0).moving(per_tick(100.0, 0.0)));
        tick.each(|tick, id, _: &mut Body| {
            tick.steer(id, Vec2::Y);
            assert_eq!(tick.bounce(id).len(), 0);
            assert_eq!(tick.body(id).unwrap().velocity.y, 0.0);
        });
    });
    assert_near(script.bodies()[1].center(), vec2(100.0, 0.0));
}
