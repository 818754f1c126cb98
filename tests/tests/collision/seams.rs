//! The seams and inner edges of compounds, and of adjacent bodies, are never felt.

use proptest::prelude::*;
use tama_engine::collision::{Body, Collider, Compound, Layers, Mover, Shape, Space};
use tama_engine::{Rect, Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::{MOVER_KINDS, mover_shape};

const TILE: f32 = 16.0;

/// Ground whose surface rises or falls by the same amount over each tile.
struct Ground {
    /// The surface at the sides of the tiles, from left to right.
    surface: Vec<Vec2>,
    bottom: f32,
}

impl Ground {
    /// `falls` are in pixels. The surface of the middle tile starts at `middle`.
    fn new(middle: Vec2, falls: &[f32]) -> Self {
        let half = falls.len() / 2;
        let mut point = middle - vec2(half as f32 * TILE, falls[..half].iter().sum());
        let mut surface = vec![point];
        for &fall in falls {
            point += vec2(TILE, fall);
            surface.push(point);
        }
        let lowest = surface.iter().map(|point| point.y).fold(f32::MIN, f32::max);
        Self { surface, bottom: lowest + 400.0 }
    }

    /// Triangles and trapezoids on rectangles of uneven heights, which meet in T-junctions.
    fn tiles(&self, rng: &mut Rng) -> Vec<Shape> {
        let mut tiles = Vec::new();
        for &[left, right] in self.surface.array_windows() {
            let mut top = left.y.max(right.y) + *rng.pick(&[0.0, 0.0, 2.0, 8.0]).unwrap();
            tiles.extend(Shape::polygon(&[left, right, vec2(right.x, top), vec2(left.x, top)]));
            for bottom in [top + *rng.pick(&[1.0, 4.0, 16.0]).unwrap(), self.bottom] {
                let area = Rect { min: vec2(left.x, top), max: vec2(right.x, bottom) };
                tiles.push(Shape::rect(area.center(), area.size()));
                top = bottom;
            }
        }
        tiles
    }

    fn outline(&self, surface: &[Vec2]) -> Vec<Vec2> {
        let ends = [self.surface[self.surface.len() - 1], self.surface[0]];
        surface.iter().copied().chain(ends.map(|end| vec2(end.x, self.bottom))).collect()
    }

    /// As one polygon, if it is straight.
    fn whole(&self) -> Shape {
        let ends = [self.surface[0], self.surface[self.surface.len() - 1]];
        Shape::polygon(&self.outline(&ends)).unwrap()
    }
}

fn space_of(shapes: &[Shape]) -> Space {
    let mut space = Space::new();
    for &shape in shapes {
        space.insert(Body::new(shape));
    }
    space
}

fn space_with(compound: &Compound, shape: Shape) -> Space {
    let mut space = Space::new();
    let id = space.insert(Body::new(shape));
    space.set_compound(id, compound.clone());
    space
}

fn fall() -> impl Strategy<Value = f32> {
    proptest::sample::select(&[0.0, 0.0, 4.0, -8.0, 8.0, 16.0, -16.0, -32.0][..])
}

fn place() -> impl Strategy<Value = Vec2> {
    proptest::sample::select(vec![Vec2::ZERO, vec2(320.0, 480.0), vec2(15_008.0, 9600.0)])
}

/// Often exactly where a side or the middle of a mover is over a seam.
fn from_seam() -> impl Strategy<Value = f32> {
    prop_oneof![Just(0.0), Just(5.0), Just(-5.0), -0.01..0.01_f32, -8.0..8.0_f32]
}

/// A mover that rests on a shape, above `place`.
fn resting(kind: u32, place: Vec2, ground: Shape) -> Shape {
    let above = mover_shape(kind, place - vec2(0.0, 64.0));
    let hit = Collider::from(above).sweep(vec2(0.0, 128.0), ground).unwrap();
    above.at(above.center() + vec2(0.0, 128.0 * hit.t))
}

/// A straight slope, whole and in parts, with a mover that rests on it.
struct Slope {
    whole: Shape,
    parts: Vec<Shape>,
    compound: Compound,
    normal: Vec2,
    mover: Shape,
}

impl Slope {
    fn new(place: Vec2, fall: f32, kind: u32, from_seam: f32, seed: u64) -> Self {
        let ground = Ground::new(place, &[fall; 40]);
        let parts = ground.tiles(&mut Rng::new(seed));
        let whole = ground.whole();
        Self {
            whole,
            compound: Compound::of(parts.clone()),
            parts,
            normal: vec2(fall, -TILE).normalize(),
            mover: resting(kind, place + vec2(from_seam, 0.0), whole),
        }
    }

    fn space(&self, is_compound: bool) -> Space {
        if is_compound {
            space_with(&self.compound, self.compound.shape())
        } else {
            space_of(&self.parts)
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_slope_in_parts_slides_like_a_whole_one(
        (place, fall, kind, from_seam) in (place(), fall(), 0..MOVER_KINDS, from_seam()),
        run in -480.0..480.0_f32,
        press in prop_oneof![Just(0.0), 0.001..1.0_f32, 1.0..900.0_f32],
        sunk in prop_oneof![Just(0.0), Just(0.0), 0.0..0.01_f32, 0.0..30.0_f32],
        seed: u64,
    ) {
        let slope = Slope::new(place, fall, kind, from_seam, seed);
        let mut space = slope.space(true);
        let tangent = slope.normal.perp();
        let start = slope.mover.center() - slope.normal * sunk;
        let mut shape = slope.mover.at(start);
        for _ in 0..60 {
            let mut mover = Mover::new(shape, tangent * run - slope.normal * press, Layers::ALL);
            space.move_and_slide(&mut mover, |contact| {
                assert!(contact.normal.abs_diff_eq(slope.normal, 1e-5), "{contact:?} {shape:?}");
            });
            prop_assert!((mover.velocity().dot(tangent) - run).abs() < 0.01);
            shape = shape.at(mover.center());
        }
        prop_assert!(shape.center().abs_diff_eq(start + tangent * run / 2.0, 0.05), "{shape:?}");
    }

    #[test]
    fn adjacent_bodies_make_one_slope_too(
        (place, fall, kind, from_seam) in (place(), fall(), 0..MOVER_KINDS - 2, from_seam()),
        run in -480.0..480.0_f32,
        press in 1.0..900.0_f32,
        seed: u64,
    ) {
        let slope = Slope::new(place, fall, kind, from_seam, seed);
        let mut space = slope.space(false);
        let tangent = slope.normal.perp();
        let mut shape = slope.mover;
        for _ in 0..60 {
            let mut mover = Mover::new(shape, tangent * run - slope.normal * press, Layers::ALL);
            space.move_and_slide(&mut mover, |contact| {
                assert!(contact.normal.abs_diff_eq(slope.normal, 1e-5), "{contact:?} {shape:?}");
            });
            shape = shape.at(mover.center());
        }
        prop_assert!(shape.center().abs_diff_eq(slope.mover.center() + tangent * run / 2.0, 0.05));
    }

    /// The tiles and the outline are cut quite differently.
    #[test]
    fn hills_are_the_same_however_they_are_cut(
        (place, kind) in (place(), 0..MOVER_KINDS),
        falls in proptest::collection::vec(proptest::sample::select(&[0.0, 0.0, 8.0, -8.0, 16.0, -16.0][..]), 30),
        run in prop_oneof![Just(240.0), Just(-240.0), 200.0..400.0_f32],
        seed: u64,
    ) {
        let ground = Ground::new(place, &falls);
        let tiles = Compound::of(ground.tiles(&mut Rng::new(seed)));
        let outline = Compound::outline(&ground.outline(&ground.surface)).unwrap();
        let mut ends = Vec::new();
        for compound in [tiles, outline] {
            let mut space = space_with(&compound, compound.shape());
            let mut shape = mover_shape(kind, place - vec2(0.0, 24.0));
            for _ in 0..60 {
                let mut mover = Mover::new(shape, vec2(run, 150.0), Layers::ALL);
                space.move_and_slide(&mut mover, |contact| {
                    assert!(contact.normal.y < -0.707, "{contact:?} {shape:?}");
                });
                prop_assert!((mover.center().x - shape.center().x) * run.signum() > 0.15, "{shape:?}");
                shape = shape.at(mover.center());
            }
            let sunk = Collider::from(shape).penetration(compound.placed(compound.shape()));
            prop_assert!(sunk.is_none_or(|sunk| sunk.depth < 0.01), "{sunk:?}");
            ends.push(shape.center());
        }
        // A segment or a point rounds a hilltop within the slop, where either face will do.
        let is_thin = kind >= MOVER_KINDS - 2;
        prop_assert!(is_thin || ends[0].abs_diff_eq(ends[1], 0.25), "{ends:?}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_slope_in_parts_reflects_like_a_whole_one(
        (place, fall, kind, from_seam) in (place(), fall(), 0..MOVER_KINDS, from_seam()),
        run in prop_oneof![Just(0.0), -2000.0..2000.0_f32],
        press in 20.0..2000.0_f32,
        angle in prop_oneof![Just(0.0), -3.0..3.0_f32],
        seed: u64,
    ) {
        let slope = Slope::new(place, fall, kind, from_seam, seed);
        let turned = slope.compound.shape().rotated(angle);
        let turn = |vector| turned.direction().rotate(vector);
        let mut space = space_with(&slope.compound, turned);
        let normal = turn(slope.normal);
        let velocity = normal.perp() * run - normal * press;
        let landing = turned.center() + turn(slope.mover.center() - turned.center());
        let shape = slope.mover.rotated(angle).at(landing - velocity / 240.0);

        let hit = space.sweep(&shape, velocity / 120.0, Layers::ALL).unwrap().hit;
        prop_assert!(hit.normal.abs_diff_eq(normal, 1e-5), "{hit:?}");
        let mut mover = Mover::new(shape, velocity, Layers::ALL);
        let mut contacts = 0;
        space.move_and_bounce(&mut mover, |_| contacts += 1);
        prop_assert_eq!(contacts, 1);
        prop_assert!(mover.velocity().abs_diff_eq(normal.perp() * run + normal * press, 0.02));
    }

    #[test]
    fn the_way_out_of_a_slope_in_parts_is_that_of_a_whole_one(
        (place, fall, kind, from_seam) in (place(), fall(), 0..MOVER_KINDS, from_seam()),
        sunk in prop_oneof![Just(0.0), 0.0..0.02_f32, 0.0..3.0_f32, 0.0..40.0_f32],
        seed: u64,
    ) {
        let slope = Slope::new(place, fall, kind, from_seam, seed);
        let shape = slope.mover.at(slope.mover.center() - slope.normal * sunk);
        let parts = slope.compound.placed(slope.compound.shape());
        let Some(wanted) = Collider::from(shape).penetration(slope.whole) else { return Ok(()) };
        let found = Collider::from(shape).penetration(parts).unwrap();
        prop_assert!(found.normal.abs_diff_eq(slope.normal, 1e-5), "{found:?}");
        prop_assert!((found.depth - wanted.depth).abs() < 0.01, "{found:?} {wanted:?}");

        let along = slope.normal.perp() * 50.0;
        prop_assert_eq!(Collider::from(shape).sweep(along, parts), None);
        let hit = Collider::from(shape).sweep(along - slope.normal * 10.0, parts).unwrap();
        prop_assert!(hit.t < 0.002 && hit.normal.abs_diff_eq(slope.normal, 1e-5), "{hit:?}");

        let mut space = slope.space(true);
        space.insert(Body::new(shape));
        let mut collisions = Vec::new();
        space.collisions(&mut collisions);
        prop_assert!(collisions[0].hit.normal.abs_diff_eq(-slope.normal, 1e-5), "{collisions:?}");
    }
}

/// `#` is a tile.
fn map(rows: &[&str]) -> Compound {
    let mut tiles = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            tiles.push(Shape::rect(vec2(column as f32, row as f32) * TILE, Vec2::splat(TILE)));
        }
    }
    Compound::of(tiles)
}

#[test]
fn what_exactly_fits_a_tunnel_runs_along_it_to_its_end() {
    let tunnel = map(&["########", "#      #", "########"]);
    let mut space = space_with(&tunnel, tunnel.shape());
    let start = Vec2::splat(TILE);
    for shape in [Shape::rect(start, Vec2::splat(TILE)), Shape::circle(start, TILE / 2.0)] {
        for fall in [0.0, 120.0, -120.0] {
            let mut shape = shape;
            for step in 1..=24 {
                let mut mover = Mover::new(shape, vec2(480.0, fall), Layers::ALL);
                space.move_and_slide(&mut mover, |_| {});
                shape = shape.at(mover.center());
                let wanted = start + vec2(4.0 * step.min(20) as f32, 0.0);
                assert!(shape.center().abs_diff_eq(wanted, 1e-4), "{shape:?} {fall}");
            }
        }
    }
}

#[test]
fn an_inside_corner_has_two_normals_and_one_way_out() {
    let corner = map(&["   #", "   #", "####"]);
    let mut space = space_with(&corner, corner.shape());
    let shape = Shape::rect(vec2(30.0, 14.0), Vec2::splat(8.0));
    let mut mover = Mover::new(shape, vec2(1440.0, 1440.0), Layers::ALL);
    let mut normals = Vec::new();
    space.move_and_bounce(&mut mover, |contact| normals.push(contact.normal));
    assert!(normals.len() == 2 && normals[0] + normals[1] == Vec2::NEG_ONE, "{normals:?}");
    assert_eq!(mover.velocity(), vec2(-1440.0, -1440.0));
    assert!(mover.center().abs_diff_eq(shape.center(), 1e-5));

    let sunk = Collider::from(shape.at(vec2(39.0, 24.0)));
    let found = sunk.penetration(corner.placed(corner.shape())).unwrap();
    assert_eq!((found.depth, found.normal), (5.0, vec2(-0.6, -0.8)));
}

#[test]
fn a_ray_passes_neither_down_a_seam_nor_between_two_corners() {
    let blocks = map(&["#  ", " ##"]);
    let mut space = space_with(&blocks, blocks.shape());
    for (origin, t) in [(vec2(24.0, -8.0), 0.25), (vec2(24.0, 8.0), 0.0)] {
        let hit = space.raycast(origin, vec2(0.0, 64.0), Layers::ALL).unwrap().hit;
        assert_eq!((hit.t, hit.normal), (t, Vec2::NEG_Y));
    }
    let hit = space.raycast(vec2(-8.0, 24.0), vec2(32.0, -32.0), Layers::ALL).unwrap().hit;
    assert!(hit.t == 0.5 && hit.normal.dot(vec2(1.0, -1.0)) < 0.0, "{hit:?}");
}

#[test]
fn a_moving_compound_carries_what_slides_over_its_seams() {
    let lift = map(&["##############"]);
    let mut space = space_with(&lift, lift.shape());
    let (id, body) = space.iter().next().unwrap();
    space.set(id, body.moving(vec2(-13.0, -77.7)));
    for kind in 0..MOVER_KINDS {
        let top = space.collider(id).unwrap().bounds().min;
        let mut shape = mover_shape(kind, top + vec2(10.0, -8.0));
        for _ in 0..200 {
            let mut mover = Mover::new(shape, vec2(90.0, 30.0), Layers::ALL);
            space.move_and_slide(&mut mover, |contact| assert_eq!(contact.normal, Vec2::NEG_Y));
            assert_eq!(mover.velocity().x, 90.0);
            shape = shape.at(mover.center());
            space.advance();
        }
        let gap = space.collider(id).unwrap().bounds().min.y - shape.bounds().max.y;
        assert!(gap.abs() < 0.01, "{kind}: {gap}");
    }
}
