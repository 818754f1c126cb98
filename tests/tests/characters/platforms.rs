//! One-way platforms, and those that carry, push and crush.

use tama_engine::collision::{BodyId, Shape};
use tama_engine::{Rng, Vec2, vec2};

use crate::course::{Course, PLANKS, RADIUS, SOLID, STEP, each_course};

/// Where the hero is, as seen from a body.
fn seat(course: &Course, platform: BodyId) -> Vec2 {
    course.hero.center() - course.space.center(platform).unwrap()
}

#[test]
fn planks_are_jumped_through_landed_on_and_dropped_through_one_by_one() {
    each_course(|mut course| {
        course.add_ground(&[(-50.0, 0.0), (50.0, 0.0)]);
        // They are nearer together than the hero is tall.
        let plank = |row: i32| course.rect(vec2(-30.0, row as f32 * -10.0), vec2(60.0, 3.0));
        course.add_compound(PLANKS, (1..=3).map(plank).collect());
        course.land();
        course.hero.velocity.y = -320.0;
        for _ in 0..30 {
            assert!(course.step(0.0).contacts().is_empty());
        }
        for height in [-30.0, -20.0, -10.0, 0.0, 0.0] {
            course.land();
            course.assert_near(course.feet().y, height);
            course.character.drop_through();
        }
    });
}

#[test]
fn a_jump_that_falls_short_feels_no_side_and_no_seam_of_the_planks() {
    for depth in [0.5, 1.5, 5.0] {
        each_course(|mut course| {
            let plank = |index: i32| course.rect(vec2(index as f32 * 8.0, -depth), vec2(8.0, 4.0));
            course.add_compound(PLANKS, (0..9).map(plank).collect());
            assert!(course.step(3000.0).contacts().is_empty());
            course.assert_near(course.feet().x, 25.0);
        });
    }
}

#[test]
fn it_walks_from_the_ground_over_planks_and_up_a_one_way_ramp() {
    each_course(|mut course| {
        course.add_ground(&[(-50.0, 0.0), (20.0, 0.0)]);
        let line =
            [(20.0, 0.0), (36.0, 0.0), (52.0, 0.0), (68.0, -8.0), (84.0, -16.0), (200.0, -16.0)];
        let at = |(x, y)| course.origin + vec2(x, y);
        let planks = line.array_windows().map(|&[from, to]| Shape::segment(at(from), at(to)));
        course.add_compound(PLANKS, planks.collect());
        course.land();
        for (speed, height) in [(120.0, -16.0), (-120.0, 0.0)] {
            for _ in 0..120 {
                assert!(course.step(speed).floor.is_some(), "{}", course.feet());
            }
            course.assert_near(course.feet().y, height);
        }
    });
}

#[test]
fn it_keeps_its_seat_however_a_platform_moves() {
    for (layer, top_speed) in [(SOLID, 50.0), (SOLID, 20_000.0), (PLANKS, 50.0), (PLANKS, 20_000.0)]
    {
        each_course(|mut course| {
            let platform = course.add(layer, vec2(-20.0, 0.0), vec2(40.0, 2.0));
            course.land();
            let first_seat = seat(&course, platform);
            let mut rng = Rng::new(7);
            for _ in 0..200 {
                let velocity = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0)) * top_speed;
                course.space.set_velocity(platform, velocity);
                let moved = course.step(0.0);
                assert_eq!(moved.floor.map(|floor| floor.body), Some(platform));
                assert_eq!(course.hero.velocity, Vec2::ZERO);
                course.assert_near(seat(&course, platform).x, first_seat.x);
                course.assert_near(seat(&course, platform).y, first_seat.y);
            }
        });
    }
}

#[test]
fn it_stays_on_a_platform_that_is_steered_too_late() {
    for layer in [SOLID, PLANKS] {
        each_course(|mut course| {
            let platform = course.add(layer, vec2(-20.0, 0.0), vec2(40.0, 2.0));
            course.land();
            for rise in [2.0, -3.0, 1.0, 3.0] {
                let center = course.space.center(platform).unwrap();
                course.space.set_center(platform, center - vec2(0.0, rise));
                assert!(course.step(0.0).floor.is_some());
                course.assert_near(course.feet().y, center.y - rise - 1.0 - course.origin.y);
            }
        });
    }
}

#[test]
fn a_jump_from_a_moving_platform_comes_down_on_the_same_spot() {
    each_course(|mut course| {
        let platform = course.add(SOLID, vec2(-20.0, 0.0), vec2(40.0, 2.0));
        course.land();
        course.space.set_velocity(platform, vec2(240.0, -600.0));
        course.step(0.0);
        let first_seat = seat(&course, platform);
        course.hero.velocity.y = -203.0;
        let in_air = (0..99).take_while(|_| course.step(course.hero.velocity.x).floor.is_none());
        assert_eq!(in_air.count(), 39);
        course.assert_near(seat(&course, platform).x, first_seat.x);
        assert_eq!(course.hero.velocity, Vec2::ZERO);
    });
}

#[test]
fn a_lift_picks_it_up_from_the_ground_and_leaves_it_there() {
    for layer in [SOLID, PLANKS] {
        each_course(|mut course| {
            let ground = course.add_ground(&[(-50.0, 0.0), (50.0, 0.0)]);
            let lift = course.add(layer, vec2(-20.0, 30.0), vec2(40.0, 2.0));
            course.land();
            for (speed, floor, height) in [(-2400.0, lift, -70.0), (2400.0, ground, 0.0)] {
                course.space.set_velocity(lift, vec2(0.0, speed));
                let moved = course.run(0.0, 5);
                assert_eq!(moved.floor.map(|floor| floor.body), Some(floor));
                course.assert_near(course.feet().y, height);
            }
        });
    }
}

#[test]
fn a_wall_sweeps_it_off_a_platform_without_crushing_it() {
    each_course(|mut course| {
        let platform = course.add(SOLID, vec2(-20.0, 0.0), vec2(40.0, 2.0));
        course.add(SOLID, vec2(30.0, -50.0), vec2(10.0, 49.0));
        course.land();
        course.space.set_velocity(platform, vec2(120.0, 0.0));
        for _ in 0..80 {
            assert!(!course.step(0.0).is_crushed);
        }
        assert!(course.feet().y > 10.0 && course.feet().x <= 30.0 - RADIUS + course.tolerance);
    });
}

#[test]
fn a_piston_pushes_it_up_a_ramp_and_crushes_it_only_at_the_wall() {
    for speed in [60.0, 600.0, 60_000.0] {
        each_course(|mut course| {
            course.add_ground(&[(-50.0, 0.0), (20.0, 0.0), (40.0, -10.0), (80.0, -10.0)]);
            course.add(SOLID, vec2(70.0, -90.0), vec2(0.5, 90.0));
            let piston = course.add(SOLID, vec2(-210.25, -90.0), vec2(200.0, 90.0));
            course.land();
            course.space.set_velocity(piston, vec2(speed, 0.0));
            let steps = (1..200).find(|_| course.step(-50.0).is_crushed).unwrap();
            assert_eq!(steps, ((80.25 - 2.0 * RADIUS) / (speed * STEP)).ceil() as i32);
            for _ in 0..3 {
                course.assert_near(course.feet().x, 70.0 - RADIUS);
                course.assert_near(course.feet().y, -10.0);
                course.step(0.0);
            }
        });
    }
}

#[test]
fn a_solid_lift_crushes_it_at_the_ceiling_and_a_one_way_lift_lets_it_go() {
    for layer in [SOLID, PLANKS] {
        each_course(|mut course| {
            course.add(SOLID, vec2(-50.0, -41.0), vec2(100.0, 1.0));
            let lift = course.add(layer, vec2(-20.0, 0.0), vec2(40.0, 8.0));
            course.land();
            course.space.set_velocity(lift, vec2(0.0, -100.0));
            let mut is_crushed = false;
            for _ in 0..40 {
                is_crushed |= course.step(0.0).is_crushed;
                let head = course.hero.shape.bounds().min.y - course.origin.y;
                assert!(head >= -40.0 - course.tolerance);
            }
            assert_eq!(is_crushed, layer == SOLID);
        });
    }
}

#[test]
fn a_press_crushes_it_and_never_pushes_it_through_the_floor() {
    each_course(|mut course| {
        course.add(SOLID, vec2(-50.0, 0.0), vec2(100.0, 0.5));
        let press = course.add(SOLID, vec2(-40.0, -90.25), vec2(80.0, 60.0));
        course.land();
        course.space.set_velocity(press, vec2(0.0, 120.0));
        for step in 1..30 {
            let is_squeezed = 30.25 - (step as f32) < course.hero.shape.bounds().size().y;
            assert_eq!(course.step(0.0).is_crushed, is_squeezed, "{step}");
            course.assert_near(course.feet().y, 0.0);
        }
    });
}

#[test]
fn it_drops_through_a_plank_that_sinks_fast() {
    each_course(|mut course| {
        let plank = course.add(PLANKS, vec2(-20.0, 0.0), vec2(40.0, 2.0));
        course.land();
        course.space.set_velocity(plank, vec2(0.0, 900.0));
        course.character.drop_through();
        for _ in 0..40 {
            assert!(course.step(0.0).floor.is_none());
        }
        assert!(seat(&course, plank).y > 30.0);
    });
}
