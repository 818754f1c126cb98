//! Tiles in play, and ways across them.

use proptest::prelude::*;
use tama_engine::collision::sweep;
use tama_engine::game::*;
use tama_tests::seeded;
use tama_tests::tiled::*;

use crate::script::{Script, Scripted};

const BALLS: Layer = Layer::new(3);
const CELL: Vec2 = GROUND.cell_size();

fn middle(x: i32, y: i32) -> Vec2 {
    GROUND.area_of(ivec2(x, y)).center()
}

fn throw(shape: Shape, velocity: Vec2, tick: &mut Tick) -> Id {
    tick.spawn(Body::new(shape).on(BALLS).hitting(SOLID).moving(velocity)).id()
}

#[test]
fn a_shot_breaks_the_tile_that_it_hits_and_the_next_goes_further() {
    let mut script = Script::in_level(level(&["...石#=#"]));
    let hits = script.tick(|tick| {
        [(); 3].map(|()| {
            let shot = throw(Shape::circle(middle(0, 0), 2.0), Vec2::X * 14_000.0, tick);
            let touch = tick.bounce(shot).next().unwrap();
            let cell = tick.tile_hit(touch.other, touch.point).unwrap();
            assert_eq!(tick.tile_hit(shot, touch.point), None);
            assert!(tick.set_tile(&GROUND, cell.position(), None));
            (cell.tile().name(), cell.position().x)
        })
    });
    assert_eq!(hits, [("stone", 3), ("earth", 4), ("earth", 6)]);
    script.tick(|tick| {
        assert_eq!(tick.tiles(&GROUND).cells().count(), 1);
        assert_eq!(tick.level().tiles(&GROUND).cells().count(), 4);
    });
}

#[test]
fn a_tile_that_is_put_beyond_the_field_collides() {
    Script::in_level(level(&["#"])).tick(|tick| {
        tick.set_tile(&GROUND, ivec2(101, 0), Some(&EARTH));
        let right = tick.raycast(middle(50, 0), Vec2::X * 2000.0, SOLID).unwrap();
        assert_eq!(right.hit.point.x, 101.0 * CELL.x);
        let left = tick.raycast(middle(50, 0), Vec2::X * -2000.0, SOLID).unwrap();
        assert_eq!(left.hit.point.x, CELL.x);
    });
}

#[test]
fn snapshots_and_the_state_hash_have_the_tiles() {
    let mut script = Script::in_level(level(&["..#"]));
    let is_blocked = |tick: &mut Tick| tick.raycast(middle(0, 0), Vec2::X * 99.0, SOLID).is_some();
    let before = script.simulation().snapshot().unwrap();
    script.tick(|tick| tick.set_tile(&GROUND, ivec2(2, 0), None));
    let after = script.simulation().snapshot().unwrap();
    let hash_without = script.simulation().state_hash();

    script.simulation().restore(&before);
    assert!(script.tick(is_blocked));
    assert_ne!(script.simulation().state_hash(), hash_without);
    script.simulation().restore(&after);
    assert_eq!(script.simulation().state_hash(), hash_without);
    assert!(!script.tick(is_blocked));
}

#[test]
fn the_bodies_of_tiles_meet_others_but_not_each_other_and_are_neither_drawn_nor_despawned() {
    let mut script = Script::in_level(level(&["..#", "..="]));
    script.tick(|tick| assert!(tick.next_impact().is_none()));
    script.tick(|tick| {
        let shot = throw(Shape::circle(middle(0, 0), 2.0), Vec2::X * 5000.0, tick);
        let impact = tick.next_impact().unwrap();
        assert_eq!((impact.layers, impact.b), ((SOLID, BALLS), shot));
        tick.despawn(impact.a);
        tick.despawn(impact.b);
        assert!(tick.raycast(middle(0, 0), Vec2::X * 99.0, SOLID).is_some());
    });
    assert!(script.drawn_halfway().is_empty());
}

#[test]
fn nothing_that_slides_down_a_long_slope_and_along_a_floor_feels_a_seam() {
    // It crosses the edges of chunks both ways, and the floor is of two terrains.
    let mut level = Level::new(SCHEMA, "Slope");
    let ground = level.tiles_mut(&GROUND);
    for x in 0..160 {
        ground.set(ivec2(x, x), (x < 40).then_some(&FALL));
        for y in (x + 1).min(40)..44 {
            ground.set(ivec2(x, y), Some(if x % 3 == 0 { &STONE } else { &EARTH }));
        }
    }
    let start = vec2(40.0, 10.0);
    let slope = vec2(1.0, -1.0).normalize();
    for shape in [
        Shape::rect(start, vec2(12.0, 16.0)),
        Shape::circle(start, 7.0),
        Shape::capsule(start, start - Vec2::Y * 6.0, 5.0),
    ] {
        let mut script = Script::in_level(level.clone());
        let id = script.tick(move |tick| throw(shape, Vec2::ZERO, tick));
        for _ in 0..ticks(4.0) {
            script.tick(move |tick| {
                tick.steer(id, vec2(300.0, 700.0));
                for Touch { normal, .. } in tick.slide(id) {
                    let is_right = |surface| normal.abs_diff_eq(surface, 1e-3);
                    assert!(is_right(slope) || is_right(Vec2::NEG_Y), "{normal} for {shape:?}");
                }
            });
        }
        let end = script.tick(move |tick| tick.body(id).unwrap().shape.bounds());
        assert!(end.min.x > 1300.0 && (end.max.y - 640.0).abs() < 0.1, "{end:?}");
    }
}

#[test]
fn tiles_outside_the_field_get_a_warning_with_the_size_that_holds_them() {
    let game = About::<Scripted>::new("tiled").tiles(LAYERS).cartridge();
    assert_eq!(game.warnings(&level(&[&"#".repeat(40)])), []);
    let warning = game.warnings(&level(&[&"#".repeat(41)])).remove(0);
    assert_eq!(warning.message, "the layer \"ground\" has tiles outside the field");
    assert_eq!(warning.cure, "make the field's size 656 by 480, or remove them");
}

const MAZE: &[&str] = &[
    "##########",
    "#...#....#",
    "#...#....#",
    "#...#..#.#",
    "#......#.#",
    "#...#..#.#",
    "#...######",
    "#...#..#.#",
    "##########",
];

#[test]
fn a_path_of_cells_is_the_cheapest_and_cuts_no_corner() {
    let level = level(MAZE);
    let ground = level.tiles(&GROUND);
    let open = |_, tile: Option<&Tile>| tile.is_none().then_some(1);
    let from = ivec2(3, 3);
    let round_the_wall = [(3, 3), (3, 4), (4, 4), (5, 4), (5, 3)].map(IVec2::from).to_vec();
    assert_eq!(ground.path(from, ivec2(5, 3), Moves::Eight, open), Some(round_the_wall));
    assert_eq!(ground.path(from, ivec2(1, 1), Moves::Eight, open).unwrap().len(), 3);
    assert_eq!(ground.path(from, ivec2(1, 1), Moves::Four, open).unwrap().len(), 5);
    assert_eq!(ground.path(from, from, Moves::Four, open), Some(vec![from]));
    for unreachable in [ivec2(5, 7), ivec2(4, 3), ivec2(-1, 0), IVec2::MAX] {
        assert_eq!(ground.path(from, unreachable, Moves::Eight, open), None);
    }
    for (digging, steps) in [(2, 3), (4, 5)] {
        let cost = |_, tile: Option<&Tile>| Some(if tile.is_some() { digging } else { 1 });
        assert_eq!(ground.path(from, ivec2(5, 3), Moves::Four, cost).unwrap().len(), steps);
    }
}

#[test]
fn a_body_finds_only_ways_that_it_fits_and_a_door_shuts_them() {
    Script::in_level(level(MAZE)).tick(|tick| {
        let small = Shape::circle(middle(2, 1), 7.0);
        let large = Shape::circle(middle(2, 2), 9.0);
        let goal = middle(8, 5);
        assert_eq!(tick.path(&small, goal, SOLID, CELL).unwrap().last(), Some(&goal));
        assert_eq!(tick.path(&small, middle(2, 7), SOLID, CELL), Some(vec![middle(2, 7)]));
        assert_eq!(tick.path(&large, goal, SOLID, CELL), None);
        assert_eq!(tick.path(&small, middle(5, 7), SOLID, CELL), None);
        assert_eq!(tick.path(&small, Vec2::NAN, SOLID, CELL), None);

        let thin_door = Shape::segment(vec2(64.0, 64.0), vec2(64.0, 80.0));
        let door = tick.spawn(Body::new(thin_door).on(SOLID)).id();
        assert_eq!(tick.path(&small, goal, SOLID, CELL), None);
        tick.despawn(door);

        // A gap of two cells has no cell's middle that the large one fits.
        tick.set_tile(&GROUND, ivec2(4, 3), None);
        let by_the_wall = vec2(110.0, 80.0);
        let end = *tick.path(&large, by_the_wall, SOLID, CELL).unwrap().last().unwrap();
        assert!(end != by_the_wall && end.distance(by_the_wall) < 2.0 * CELL.x, "{end}");
    });
}

#[test]
fn a_body_that_exactly_fits_a_gap_is_led_through_it_on_any_grid() {
    Script::in_level(level(MAZE)).tick(|tick| {
        let start = middle(2, 2);
        let diamond = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| start + way * 8.0);
        for shape in [
            Shape::rect(start, CELL),
            Shape::circle(start, 8.0),
            Shape::capsule(start - Vec2::Y * 3.0, start + Vec2::Y * 3.0, 5.0),
            Shape::rect(start, vec2(16.0, 12.0)).rotated(90_f32.to_radians()),
            Shape::polygon(&diamond).unwrap(),
        ] {
            for cell_size in [CELL, CELL / 2.0, CELL / 4.0] {
                let way = tick.path(&shape, middle(8, 5), SOLID, cell_size);
                assert!(way.is_some(), "{shape:?} on {cell_size}");
            }
        }
        assert_eq!(tick.path(&Shape::circle(start, 8.1), middle(8, 5), SOLID, CELL), None);
    });
}

#[test]
fn a_body_that_has_slid_against_a_wall_finds_its_way_from_there() {
    let mut script = Script::in_level(level(MAZE));
    let id = script.tick(|tick| {
        let id = throw(Shape::circle(middle(2, 2), 6.0), vec2(9000.0, -7000.0), tick);
        assert_eq!(tick.slide(id).len(), 2);
        id
    });
    script.tick(move |tick| {
        assert!(tick.path(&tick.body(id).unwrap().shape, middle(8, 5), SOLID, CELL).is_some());
    });
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn merged_tiles_are_hit_where_the_single_ones_are(
        level in any_level(),
        sweeps in prop::collection::vec([0.0_f32..800.0, 0.0..640.0, -300.0..300.0, -300.0..300.0], 20),
    ) {
        Script::in_level(level).tick(move |tick| {
            for ([x, y, dx, dy], layer) in sweeps.into_iter().zip([SOLID, PLANKS].repeat(10)) {
                let ball = Shape::circle(vec2(x, y), 5.0);
                let on_layer = |cell: &Cell| cell.tile().layer() == Some(layer);
                let is_inside = tick.tiles(&GROUND).overlapping(&ball).any(|cell| on_layer(&cell));
                assert_eq!(tick.overlapping(&ball, layer).len(), usize::from(is_inside));
                if is_inside {
                    continue;
                }
                let cells = tick.tiles(&GROUND).cells().filter(on_layer);
                let hits = cells.filter_map(|cell| sweep(&ball, vec2(dx, dy), &cell.shape()));
                let expected = hits.map(|hit| hit.t).reduce(f32::min);
                let found = tick.sweep(&ball, vec2(dx, dy), layer);
                assert_eq!(found.is_some(), expected.is_some());
                if let (Some(found), Some(t)) = (found, expected) {
                    assert!((found.hit.t - t).abs() < 1e-4);
                    assert!(tick.tile_hit(found.entity, found.hit.point).is_some());
                }
            }
        });
    }

    #[test]
    fn a_body_has_a_clear_way_wherever_the_empty_cells_connect(
        level in any_level(),
        [from, to] in [(0..40, 0..30), (0..40, 0..30)],
        radius in prop::sample::select(&[3.0_f32, 7.0, 8.0]),
    ) {
        Script::in_level(level).tick(move |tick| {
            let is_open = |tile: Option<&Tile>| tile.is_none_or(|tile| tile.layer() != Some(SOLID));
            let ground = tick.tiles(&GROUND);
            let cost = |_, tile: Option<&Tile>| is_open(tile).then_some(1);
            let cells = ground.path(from.into(), to.into(), Moves::Four, cost);
            if !is_open(ground.get(from.into())) {
                return;
            }
            let shape = Shape::circle(middle(from.0, from.1), radius);
            let way = tick.path(&shape, middle(to.0, to.1), SOLID, CELL);
            assert!(way.is_some() || cells.is_none());
            // A way may graze a wall, which a sweep counts as a hit.
            let mut shape = Shape::circle(shape.center(), radius - 0.02);
            for point in way.into_iter().flatten() {
                assert!(tick.sweep(&shape, point - shape.center(), SOLID).is_none());
                shape = shape.at(point);
            }
        });
    }
}
