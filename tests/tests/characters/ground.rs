//! Slopes, steps, walls and ceilings that stand still.

use tama_engine::collision::{Body, Character, Shape};
use tama_engine::{Vec2, vec2};

use crate::course::{Course, Figure, RADIUS, SOLID, STEP, each_course};

/// Level, up at 45°, level, down at 27°, up and down again at 45°, and level, in columns of 16.
fn hills() -> Vec<(f32, f32)> {
    let falls = [0, 0, 0, -16, -16, -16, 0, 0, 8, 8, 8, 8, -16, -16, 16, 16, 16, 0, 0, 0, 0];
    let mut line = vec![(-16.0, 0.0)];
    for fall in falls {
        let (x, y) = line[line.len() - 1];
        line.push((x + 16.0, y + fall as f32));
    }
    line
}

#[test]
fn it_keeps_to_hills_at_an_even_speed_both_ways() {
    for (speed, is_one_body) in [(30.0, true), (150.0, true), (150.0, false), (3000.0, true)] {
        each_course(|mut course| {
            course.character = Character::new(SOLID).step_height(0.0).snap_distance(0.0);
            if is_one_body {
                course.add_ground(&hills());
            } else {
                for column in course.columns(&hills()) {
                    course.space.insert(Body::new(column));
                }
            }
            course.land();
            for side in [1.0, -1.0] {
                while (course.feet().x - 144.0) * side < 130.0 {
                    let moved = course.step(speed * side);
                    let place = course.feet();
                    assert!(moved.floor.is_some() && moved.wall.is_none(), "{place} {moved:?}");
                    assert_eq!(course.hero.velocity, vec2(speed * side, 0.0), "{place}");
                    let path: Vec<Vec2> = moved.path().map(|(_, center)| center).collect();
                    let length: f32 = path.array_windows().map(|[a, b]| a.distance(*b)).sum();
                    // A round shape takes a crest in chords, each with a small drop after it.
                    let allowed = 0.15 * speed * STEP + 6.0 * course.tolerance;
                    assert!((length - speed * STEP).abs() <= allowed, "{length} at {place}");
                }
            }
        });
    }
}

#[test]
fn it_does_not_creep_when_it_stands_on_a_slope() {
    for x in [56.0, 64.0, 151.3, 218.0] {
        each_course(|mut course| {
            course.add_ground(&hills());
            course.put_feet_at(vec2(x, -100.0));
            course.land();
            course.step(0.0);
            let place = course.feet();
            assert!(course.run(0.0, 200).floor.is_some());
            assert_eq!(course.feet().x, place.x);
            course.assert_near(course.feet().y, place.y);
        });
    }
}

#[test]
fn a_slope_that_is_too_steep_stops_it_and_is_slid_down() {
    each_course(|mut course| {
        course.add_ground(&[(-100.0, 0.0), (20.0, 0.0), (70.0, -100.0), (200.0, -100.0)]);
        course.land();
        let moved = course.run(150.0, 60);
        assert!(moved.floor.is_some() && moved.wall.is_some());
        course.assert_near(course.feet().y, 0.0);
        let foot_of_slope = course.feet().x;

        // Pushing against it neither climbs it nor slows the fall.
        course.put_feet_at(vec2(50.0, -90.0));
        let steps = (1..200).find(|_| course.step(150.0).floor.is_some());
        assert_eq!(steps, Some(46));
        course.step(150.0);
        course.assert_near(course.feet().x, foot_of_slope);
    });
}

#[test]
fn the_steepest_floor_can_be_chosen() {
    for (degrees, climbs) in [(44.0_f32, false), (45.0, true)] {
        each_course(|mut course| {
            course.character = Character::new(SOLID).max_slope(degrees.to_radians());
            course.add_ground(&[(-20.0, 0.0), (20.0, 0.0), (120.0, -100.0)]);
            course.run(100.0, 100);
            assert_eq!(course.feet().y < -1.0, climbs);
        });
    }
}

#[test]
fn it_walks_up_and_down_stairs_without_leaving_them() {
    for speed in [20.0, 120.0, 900.0] {
        each_course(|mut course| {
            course.character = Character::new(SOLID).step_height(7.0).snap_distance(7.0);
            for stair in 0..5 {
                let corner = vec2(stair as f32 * 14.0, stair as f32 * -7.0);
                course.add(SOLID, corner, vec2(200.0, 7.0));
            }
            course.add(SOLID, vec2(-100.0, 0.0), vec2(100.0, 7.0));
            course.land();
            for (side, goal, height) in [(1.0, 80.0, -28.0), (-1.0, 0.0, 0.0)] {
                while (goal - course.feet().x) * side > 0.0 {
                    let moved = course.step(speed * side);
                    assert!(moved.floor.is_some() && moved.wall.is_none(), "{}", course.feet());
                }
                course.assert_near(course.feet().y, height);
            }
        });
    }
}

#[test]
fn a_higher_step_is_a_wall() {
    each_course(|mut course| {
        course.character = Character::new(SOLID).step_height(7.0);
        course.add(SOLID, vec2(-50.0, 0.0), vec2(200.0, 9.0));
        let step = course.add(SOLID, vec2(30.0, -7.5), vec2(50.0, 7.5));
        let wall = course.run(120.0, 60).wall.unwrap();
        assert_eq!((wall.body, wall.normal), (step, Vec2::NEG_X));
        assert_eq!(course.hero.velocity, Vec2::ZERO);
        course.assert_near(course.feet().x, 30.0 - RADIUS);
        course.assert_near(course.feet().y, 0.0);
    });
}

#[test]
fn a_step_with_no_room_above_it_is_a_wall() {
    let mut course = Course::new(Figure::Box, Vec2::ZERO);
    course.add(SOLID, vec2(-50.0, 0.0), vec2(200.0, 9.0));
    course.add(SOLID, vec2(30.0, -3.0), vec2(50.0, 3.0));
    course.add(SOLID, vec2(-50.0, -30.0), vec2(200.0, 8.0));
    assert!(course.run(120.0, 60).wall.is_some());
    assert_eq!(course.feet(), vec2(30.0 - RADIUS, 0.0));
}

#[test]
fn it_falls_off_a_higher_ledge() {
    each_course(|mut course| {
        course.add_ground(&[(-20.0, 0.0), (20.0, 0.0), (20.0, 12.0), (200.0, 12.0)]);
        course.land();
        let in_air = (0..80).filter(|_| course.step(120.0).floor.is_none()).count();
        assert!((12..=18).contains(&in_air), "{in_air}");
        course.assert_near(course.feet().y, 12.0);
    });
}

#[test]
fn even_the_smallest_jump_is_not_snapped_back() {
    each_course(|mut course| {
        course.add_ground(&[(-50.0, 0.0), (50.0, 0.0)]);
        course.land();
        course.hero.velocity.y = -40.0;
        assert!(course.step(0.0).floor.is_none());
        course.assert_near(course.feet().y, -30.0 * STEP);
    });
}

#[test]
fn a_jump_along_a_wall_of_tiles_ends_at_the_ceiling() {
    each_course(|mut course| {
        let tile = |row: i32| course.rect(vec2(RADIUS, row as f32 * -8.0), Vec2::splat(8.0));
        course.add_compound(SOLID, (0..9).map(tile).collect());
        course.add_ground(&[(-50.0, 0.0), (50.0, 0.0)]);
        let ceiling = course.add(SOLID, vec2(-50.0, -70.0), vec2(100.0, 10.0));
        course.land();
        course.hero.velocity.y = -600.0;
        let bump = (0..20).find_map(|_| course.step(200.0).ceiling).unwrap();
        assert_eq!((bump.body, bump.normal), (ceiling, Vec2::Y));
        assert_eq!(course.hero.velocity, Vec2::ZERO);
        course.assert_near(course.hero.shape.bounds().min.y - course.origin.y, -60.0);
    });
}

#[test]
fn it_can_jump_out_from_between_two_steep_slopes() {
    each_course(|mut course| {
        course.add_ground(&[(-40.0, -40.0), (3.0, 50.0), (30.0, -40.0)]);
        course.land();
        assert_eq!(course.run(100.0, 9).floor.unwrap().normal, Vec2::NEG_Y);
        let bottom = course.feet().y;
        course.hero.velocity.y = -300.0;
        course.run(200.0, 20);
        assert!(course.feet().y < bottom - 30.0);
    });
}

#[test]
fn no_speed_takes_it_through_a_line() {
    each_course(|mut course| {
        let at = |x: f32, y: f32| course.origin + vec2(x, y);
        let floor = Shape::segment(at(-50.0, 500.0), at(900.0, 500.0));
        let wall = Shape::segment(at(800.0, 0.0), at(800.0, 500.0));
        course.space.insert(Body::new(floor));
        course.space.insert(Body::new(wall));
        course.hero.velocity.y = 1e7;
        let moved = course.step(1e6);
        assert!(moved.floor.is_some() && moved.wall.is_some());
        course.assert_near(course.feet().x, 800.0 - RADIUS);
        course.assert_near(course.feet().y, 500.0);
    });
}

#[test]
fn one_that_is_put_into_the_ground_comes_out_on_top() {
    each_course(|mut course| {
        course.add(SOLID, vec2(-50.0, -3.0), vec2(54.0, 30.0));
        course.add(SOLID, vec2(4.0, -3.0), vec2(50.0, 30.0));
        let moved = course.step(0.0);
        assert!(moved.floor.is_some() && !moved.is_crushed);
        course.assert_near(course.feet().y, -3.0);
        course.assert_near(course.feet().x, 0.0);
    });
}

#[test]
fn odd_numbers_leave_it_standing() {
    let mut course = Course::new(Figure::Box, Vec2::ZERO);
    course.character = Character::new(SOLID).max_slope(f32::NAN).step_height(f32::INFINITY);
    course.add_ground(&[(-50.0, 0.0), (50.0, 0.0)]);
    course.land();
    for speed in [f32::NAN, f32::INFINITY] {
        assert!(course.step(speed).floor.is_some());
        assert_eq!((course.feet(), course.hero.velocity), (Vec2::ZERO, Vec2::ZERO));
    }
    course.hero.set_center(Vec2::NAN);
    assert!(course.step(10.0).floor.is_none());
}
