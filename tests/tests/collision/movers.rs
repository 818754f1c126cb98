//! Bouncing and sliding through whole steps.

use proptest::prelude::*;
use tama_engine::collision::{Body, Compound, Layers, Mover, Shape, Space, penetration};
use tama_engine::{Rect, Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::{MOVER_KINDS, mover_shape};
use crate::outlines::rock;

fn space_of(shapes: impl IntoIterator<Item = Shape>) -> Space {
    let mut space = Space::new();
    for shape in shapes {
        space.insert(Body::new(shape));
    }
    space
}

fn walls(inside: Rect, thickness: f32) -> [Shape; 4] {
    let center = inside.center();
    let size = inside.size();
    [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|out| {
        let wall = if out.x == 0.0 { vec2(size.x, thickness) } else { vec2(thickness, size.y) };
        Shape::rect(center + out * (size + thickness) / 2.0, wall)
    })
}

/// Moves `shape` through one step, and returns how many bodies it touched.
fn bounce(space: &mut Space, shape: &mut Shape, velocity: &mut Vec2) -> usize {
    let mut mover = Mover::new(*shape, *velocity, Layers::ALL);
    let mut contacts = 0;
    space.move_and_bounce(&mut mover, |_| contacts += 1);
    *shape = shape.at(mover.center());
    *velocity = mover.velocity();
    contacts
}

#[test]
fn nothing_escapes_a_closed_box_at_any_speed() {
    let inside = Rect::new(vec2(0.1, 0.3), vec2(640.0, 480.0));
    let clutter = [
        Shape::rect(vec2(200.0, 100.0), vec2(40.0, 20.0)),
        Shape::circle(vec2(620.0, 460.0), 14.0),
        Shape::ellipse(vec2(400.0, 9.0), vec2(120.0, 30.0)),
    ];
    let mut space = space_of(walls(inside, 2.0).into_iter().chain(clutter));
    for kind in 0..3 {
        let mut shape = mover_shape(kind, inside.center());
        let mut rng = Rng::new(kind.into());
        let mut velocity = Vec2::ZERO;
        let mut contacts = 0;
        for tick in 0..100_000 {
            if tick % 100 == 0 {
                let fastest = if tick % 5000 == 0 { 38.0 } else { 5.5 };
                velocity = rng.direction() * libm::exp10f(rng.range(1.0..fastest));
            }
            contacts += bounce(&mut space, &mut shape, &mut velocity);
            let room = inside.grown(0.01);
            assert!(
                room.contains(shape.bounds().min) && room.contains(shape.bounds().max),
                "{shape:?}"
            );
            assert!(clutter.iter().filter_map(|b| penetration(&shape, b)).all(|p| p.depth < 0.01));
        }
        assert!(contacts > 100_000, "{contacts}");
    }
}

#[test]
fn nothing_escapes_a_jagged_ring_of_segments_at_any_speed() {
    for kind in 0..2 * MOVER_KINDS {
        let rng = &mut Rng::new(kind.into());
        let corners = rock(rng, 14, 300.0);
        let inside = Compound::outline(&corners).unwrap();
        let walls = (0..14).map(|at| Shape::segment(corners[at], corners[(at + 1) % 14]));
        let mut space = space_of(walls.clone());
        if kind >= MOVER_KINDS {
            let ring = Compound::of(walls);
            space = Space::new();
            let id = space.insert(Body::new(ring.shape()));
            space.set_compound(id, ring);
        }
        let mut shape = mover_shape(kind % MOVER_KINDS, Vec2::ZERO);
        let mut velocity = Vec2::ZERO;
        let mut contacts = 0;
        for tick in 0..600 {
            if tick % 10 == 0 {
                let fastest = if tick % 300 == 0 { 38.0 } else { 5.0 };
                velocity = rng.direction() * libm::exp10f(rng.range(2.0..fastest));
            }
            if tick % 40 < 10 {
                let mut mover = Mover::new(shape, velocity, Layers::ALL);
                space.move_and_slide(&mut mover, |_| {});
                shape = shape.at(mover.center());
            } else {
                contacts += bounce(&mut space, &mut shape, &mut velocity);
            }
            let center = Shape::circle(shape.center(), 0.0);
            assert!(inside.placed(inside.shape()).overlaps(center), "{kind} {tick} {shape:?}");
        }
        assert!(contacts > 100, "{contacts}");
    }
}

#[test]
fn a_thin_wall_turns_a_fast_ball() {
    let mut space = space_of([Shape::rect(vec2(50.0, 0.0), vec2(2.0, 100.0))]);
    let mut ball = Shape::circle(Vec2::ZERO, 6.0);
    let mut velocity = vec2(10_000.0, 0.0);
    assert_eq!(bounce(&mut space, &mut ball, &mut velocity), 1);
    assert_eq!(velocity, vec2(-10_000.0, 0.0));
    assert!((ball.center().x - (86.0 - 10_000.0 / 120.0)).abs() < 1e-4);
}

#[test]
fn a_face_reverses_one_axis_and_an_inside_corner_both() {
    let inside = Rect::centered(Vec2::ZERO, Vec2::splat(20.0));
    for (before, after, touched) in [
        (vec2(60.0, -600.0), vec2(60.0, 600.0), 1),
        (vec2(600.0, 60.0), vec2(-600.0, 60.0), 1),
        (vec2(600.0, 600.0), vec2(-600.0, -600.0), 2),
    ] {
        let mut ball = Shape::circle(Vec2::ZERO, 6.0);
        let mut velocity = before;
        assert_eq!(bounce(&mut space_of(walls(inside, 8.0)), &mut ball, &mut velocity), touched);
        assert_eq!(velocity, after);
    }
}

#[test]
fn a_ball_that_exactly_fits_a_corridor_runs_along_it() {
    let mut space = space_of(walls(Rect::centered(Vec2::ZERO, vec2(12.0, 400.0)), 8.0));
    let mut ball = Shape::circle(Vec2::ZERO, 6.0);
    let mut velocity = vec2(300.0, 120.0);
    bounce(&mut space, &mut ball, &mut velocity);
    assert!(ball.center().abs_diff_eq(vec2(0.0, 1.0), 1e-6), "{ball:?}");
}

#[test]
fn a_moving_body_pushes_but_never_through_a_wall() {
    let rams = [
        Shape::rect(Vec2::ZERO, vec2(20.0, 40.0)),
        Shape::capsule(Vec2::ZERO, vec2(0.0, 40.0), 10.0),
    ];
    for (speed, ram) in
        [3.0, 240.0, 24_000.0].into_iter().flat_map(|speed| rams.map(|ram| (speed, ram)))
    {
        let mut space = space_of([Shape::rect(vec2(-1.0, 0.0), vec2(2.0, 100.0))]);
        let ram = ram.at(vec2(40.0, 0.0));
        space.insert(Body::new(ram).moving(vec2(-speed, 0.0)));
        let mut ball = Shape::circle(vec2(20.0, 0.0), 6.0);
        let mut velocity = Vec2::ZERO;
        let mut nearest = f32::MAX;
        for _ in 0..1000 {
            bounce(&mut space, &mut ball, &mut velocity);
            space.advance();
            nearest = nearest.min(ball.center().x);
            assert!(velocity.length() <= speed * 1.001, "{velocity}");
        }
        assert!((nearest - 6.0).abs() < 0.05, "at {speed} it came to {nearest}");
    }
}

#[test]
fn a_mover_with_odd_input_stands_still() {
    let mut space = space_of(walls(Rect::centered(Vec2::ZERO, Vec2::splat(20.0)), 8.0));
    let mut ball = Shape::circle(Vec2::ONE, 6.0);
    let mut velocity = vec2(f32::INFINITY, f32::NAN);
    assert_eq!(bounce(&mut space, &mut ball, &mut velocity), 0);
    assert_eq!((ball.center(), velocity), (Vec2::ONE, Vec2::ZERO));
    assert_eq!(bounce(&mut space, &mut ball.at(Vec2::NAN), &mut vec2(5.0, 5.0)), 0);
}

/// Adjacent blocks whose tops are at `top`, as near as rounding allows, in a shuffled order.
fn row(top: f32, rng: &mut Rng) -> Vec<Shape> {
    let mut blocks: Vec<Shape> = (-30..30)
        .map(|column| {
            let height = rng.range(4.0..30.0);
            Shape::rect(vec2(column as f32 * 40.0 + 20.0, top + height / 2.0), vec2(40.0, height))
        })
        .collect();
    for at in 1..blocks.len() {
        blocks.swap(at, rng.below(at as u32 + 1) as usize);
    }
    blocks
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_row_of_blocks_reflects_like_one_long_block(
        kind in 0..3_u32,
        from_seam in prop_oneof![Just(0.0), Just(5.0), Just(-5.0), -0.01..0.01_f32, -8.0..8.0_f32],
        velocity in (prop_oneof![Just(0.0), -2000.0..2000.0_f32], 20.0..2000.0_f32).prop_map(Vec2::from),
        top in 0.0..500.0_f32,
        seed: u64,
    ) {
        let start = mover_shape(kind, vec2(from_seam, top - 6.0) - velocity * 0.0125);
        let long = vec![Shape::rect(vec2(0.0, top + 8.0), vec2(2400.0, 16.0))];
        let after_three_steps = |shapes: Vec<Shape>| {
            let mut space = space_of(shapes);
            let mut shape = start;
            let mut velocity = velocity;
            for _ in 0..3 {
                bounce(&mut space, &mut shape, &mut velocity);
            }
            Body::new(shape).moving(velocity)
        };
        let by_row = after_three_steps(row(top, &mut Rng::new(seed)));
        let by_one = after_three_steps(long);
        prop_assert_eq!(by_row.velocity, vec2(velocity.x, -velocity.y));
        prop_assert_eq!(by_row.velocity, by_one.velocity);
        prop_assert!(by_row.center().abs_diff_eq(by_one.center(), 0.005), "{by_row:?} {by_one:?}");
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn sliding_over_tiles_never_catches_a_seam(
        kind in 0..3_u32,
        run in -480.0..480.0_f32,
        gravity in prop_oneof![Just(0.0), 0.001..1.0_f32, 1.0..900.0_f32],
        top in 0.0..500.0_f32,
        seed: u64,
    ) {
        let mut space = space_of(row(top, &mut Rng::new(seed)));
        let mut shape = mover_shape(kind, vec2(0.0, top - 6.0));
        for _ in 0..240 {
            let mut mover = Mover::new(shape, vec2(run, gravity), Layers::ALL);
            space.move_and_slide(&mut mover, |contact| assert_eq!(contact.normal, Vec2::NEG_Y));
            prop_assert_eq!(mover.velocity().x, run);
            shape = shape.at(mover.center());
        }
        prop_assert!(shape.center().abs_diff_eq(vec2(run * 2.0, top - 6.0), 0.02), "{shape:?}");
    }

    #[test]
    fn sliding_into_clutter_never_sinks_in(kind in 0..3_u32, seed: u64) {
        let rng = &mut Rng::new(seed);
        let clutter: Vec<Shape> = (0..14)
            .map(|at| mover_shape(rng.below(3), vec2(at as f32 * 15.0 - 100.0, rng.range(30.0..45.0))))
            .chain(walls(Rect::centered(Vec2::ZERO, Vec2::splat(120.0)), 2.0))
            .collect();
        let mut space = space_of(clutter.clone());
        let mut shape = mover_shape(kind, Vec2::ZERO);
        let push = vec2(rng.range(-300.0..300.0), rng.range(50.0..900.0));
        for _ in 0..300 {
            let mut mover = Mover::new(shape, push, Layers::ALL);
            space.move_and_slide(&mut mover, |_| {});
            shape = shape.at(mover.center());
            let deepest = clutter.iter().filter_map(|b| penetration(&shape, b)).map(|p| p.depth);
            prop_assert!(deepest.fold(0.0, f32::max) < 0.005, "{shape:?}");
        }
        prop_assert!(shape.center().y > 5.0, "it never arrived: {shape:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_shape_slides_into_any_clutter_without_sinking_in(kind in 0..MOVER_KINDS, seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut litter = |at: u32| {
            let center = vec2(at as f32 * 15.0 - 100.0, rng.range(30.0..45.0));
            mover_shape(rng.below(MOVER_KINDS), center).rotated(rng.range(0.0..6.0))
        };
        let walls = walls(Rect::centered(Vec2::ZERO, Vec2::splat(120.0)), 2.0);
        let clutter: Vec<Shape> = (0..14).map(&mut litter).chain(walls).collect();
        let mut space = space_of(clutter.clone());
        let mut shape = mover_shape(kind, Vec2::ZERO);
        let push = vec2(rng.range(-300.0..300.0), rng.range(50.0..900.0));
        for _ in 0..100 {
            let mut mover = Mover::new(shape, push, Layers::ALL);
            let mut contacts = 0;
            space.move_and_slide(&mut mover, |_| contacts += 1);
            shape = shape.at(mover.center());
            let deepest = clutter.iter().filter_map(|b| penetration(&shape, b)).map(|p| p.depth);
            prop_assert!(deepest.fold(0.0, f32::max) < 0.005, "{shape:?}");
            prop_assert!(contacts < 200, "it stalled: {shape:?}");
        }
        prop_assert!(shape.center().y > 5.0, "it never arrived: {shape:?}");
    }
}
