//! Corners, pauses and ends: the geometry, and both games following it.

use proptest::prelude::*;
use tama_engine::collision::ShapeKind;
use tama_engine::sim::{Outcome, ticks};
use tama_engine::{Course, Journey, PathEnd, Rect, Route, Vec2, Waypoint, dvec2, vec2};
use tama_tests::{BREAKER, Record, UFO, idle, seeded};

use crate::breaker::piece;
use crate::warnings::{assert_warns, cage};

const START: Vec2 = vec2(100.0, 100.0);
const SPEED: f32 = 100.0;

fn any_course() -> impl Strategy<Value = Course> {
    let point = (-300..300, -300..300, any::<bool>(), 0..3).prop_map(|(x, y, is_corner, pause)| {
        let mut point = Waypoint::at(dvec2(f64::from(x), f64::from(y)));
        point.is_corner = is_corner;
        point.pause = f64::from(pause) / 2.0;
        point
    });
    let parts = (prop::collection::vec(point, 1..6), prop::sample::select(PathEnd::ALL));
    parts.prop_map(|(points, end)| {
        let mut course = Course::default();
        course.points = points;
        course.end = end;
        course
    })
}

/// The loop as the first release computed it: a Catmull-Rom spline, in 16 steps a leg.
fn released_loop(places: &[Vec2]) -> Vec<Vec2> {
    let mut line = vec![places[0]];
    for leg in 0..places.len() {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|it| places[(leg + places.len() + it - 1) % places.len()]);
        for t in (1..=16).map(|step| step as f32 / 16.0) {
            let cubic = (3.0 * (b - c) + d - a) * t + 2.0 * a - 5.0 * b + 4.0 * c - d;
            line.push(b + 0.5 * t * (cubic * t + c - a));
        }
    }
    line
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_journey_never_jumps_and_waits_at_each_point_for_its_pause(course in any_course()) {
        const STEP: f32 = 0.02;
        let journey = Journey::new(START, &course, SPEED);
        let steps = (journey.length(Rect::default()) / SPEED / STEP) as usize + 100;
        let places: Vec<_> = (0..steps).map(|step| journey.after(step as f32 * STEP)).collect();
        prop_assert_eq!(places[0], START);
        for pair in places.windows(2) {
            prop_assert!(pair[0].distance(pair[1]) < SPEED * STEP + 0.01);
        }
        for point in &course.points {
            let place = START + point.offset.as_vec2();
            let near = places.iter().filter(|it| it.distance(place) < SPEED * STEP).count();
            prop_assert!(near > 0 && near as f32 * STEP >= point.pause as f32);
        }
    }

    #[test]
    fn a_plain_path_is_the_loop_that_it_was(course in any_course()) {
        let offsets: Vec<_> = course.points.iter().map(|point| point.offset.as_vec2()).collect();
        let route = Route::new(START, &offsets);
        let journey = Journey::new(START, &Course::through(offsets.iter().map(|it| it.as_dvec2())), SPEED);
        for travelled in [0.0, 33.3, 700.0, 12_345.0] {
            prop_assert_eq!(journey.at(travelled), route.at(travelled));
        }
        let places: Vec<_> = course.waypoints().map(|it| START + it.offset.as_vec2()).collect();
        let expected = released_loop(&places);
        prop_assert_eq!(journey.points().count(), expected.len());
        prop_assert!(journey.points().zip(expected).all(|(a, b)| a.distance(b) < 0.01));
    }
}

#[test]
fn both_games_turn_corners_pause_and_end_alike() {
    let points = "{ corner = true }, { x = 100, y = 0, corner = true, pause = 1 }, \
        { x = 100, y = 75, corner = true }";
    let on_the_way = [(0.5, vec2(50.0, 0.0)), (1.5, vec2(100.0, 0.0)), (2.5, vec2(100.0, 50.0))];
    for (end, afterwards) in
        [("loop", vec2(60.0, 45.0)), ("back", vec2(100.0, 25.0)), ("stay", vec2(100.0, 75.0))]
    {
        for (game, kind, keys, height) in
            [(BREAKER, "block", "h = 17", 17.0), (UFO, "turret", "shape = 'rect', rate = 0", 32.0)]
        {
            let keys = format!("{keys}, speed = 100, path = [{points}, '{end}']");
            let mut record = Record::of(game, &piece(kind, START.x, START.y, &keys));
            let mut played = 0;
            for (seconds, offset) in on_the_way.into_iter().chain([(3.25, afterwards)]) {
                record.play(ticks(seconds) - played, idle);
                played = ticks(seconds);
                let center = record.bodies(ShapeKind::Rect, height)[0].shape.center();
                assert!(center.distance(START + offset) < 1.0, "{kind} {end} {seconds}: {center}");
            }
        }
    }
}

#[test]
fn an_enemy_that_leaves_scores_nothing_and_holds_up_no_wave() {
    let keys = "rate = 0, speed = 200, path = [[100, 0], 'leave']";
    let mut record = Record::of(UFO, &piece("turret", -30.0, 100.0, keys));
    assert_eq!(record.play(ticks(3.3), idle).outcome(), None);
    assert_eq!(record.play(ticks(5.0), idle).outcome(), Some(Outcome::Won));
    assert!(record.all("enemy_destroyed").is_empty());
}

#[test]
fn the_checks_know_how_a_path_ends() {
    let turret = |path: &str| [piece("turret", -30.0, 100.0, &format!("path = [{path}]"))];
    assert_warns(UFO, &turret("[300, 0], 'stay'"), &[]);
    assert_warns(UFO, &turret("[800, 0], 'back'"), &[]);
    assert_warns(UFO, &turret("[800, 0], 'leave'"), &[]);
    assert_warns(UFO, &turret("[800, 0], 'stay'"), &[(Some(0), "stays where it cannot be hit")]);
    assert_warns(UFO, &turret("[-50, 0], 'leave'"), &[(Some(0), "without ever being seen")]);

    let block = |path: &str| piece("block", 320.0, 100.0, &format!("path = [{path}]"));
    assert_warns(BREAKER, &[block("[0, -300], 'back'")], &[]);
    for path in ["[0, -300], 'stay'", "[0, 375], 'stay'"] {
        assert_warns(BREAKER, &[block(path)], &[(Some(0), "stays where the ball cannot reach")]);
    }
    assert_warns(BREAKER, &[block("[0, 100], 'back'"), cage(0.0)], &[]);
    assert_warns(BREAKER, &[block("[0, 100], 'stay'"), cage(0.0)], &[(Some(0), "cannot reach")]);
}
