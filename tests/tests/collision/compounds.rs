//! Compounds in queries, pairs and movers, against their parts taken one by one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;
use tama_engine::collision::{
    Body, Collider, Compound, Layers, Mover, Parts, Shape, Space, overlaps, penetration, sweep,
};
use tama_engine::{Rect, Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::{MOVER_KINDS, Model, mover_shape, within};
use crate::outlines::{parts, rock};

/// A shape, or a compound with the shape that places it.
#[derive(Clone, Debug)]
struct Solid(Shape, Option<Compound>);

impl Solid {
    fn rock(rng: &mut Rng, center: Vec2, radius: f32) -> Self {
        let corners = 5 + rng.below(12);
        let compound = Compound::outline(&rock(rng, corners, radius)).unwrap();
        Self(compound.shape().at(center).rotated(rng.range(-3.0..3.0)), Some(compound))
    }

    fn any(rng: &mut Rng, center: Vec2) -> Self {
        let mut shape = |center| {
            let size = within(rng, 10.0) + 14.0;
            let center = center + within(rng, 20.0);
            Model::any(rng, center, size, false).shape
        };
        let single = shape(center);
        let heap = Compound::of((0..5).map(|_| shape(Vec2::splat(500.0))));
        match rng.below(3) {
            0 => Self(single, None),
            1 => Self(heap.shape().at(center).rotated(rng.range(-3.0..3.0)), Some(heap)),
            _ => Self::rock(rng, center, 40.0),
        }
    }

    fn collider(&self) -> Collider<'_> {
        Collider::new(self.0, self.1.as_ref())
    }

    fn parts(&self) -> Vec<Shape> {
        self.1.as_ref().map_or(vec![self.0], |compound| parts(compound, self.0))
    }

    fn pairs(&self, shift: Vec2, other: &Self) -> Vec<(Shape, Shape)> {
        let others = other.parts();
        let own = self.parts().into_iter().map(|part| part.at(part.center() + shift));
        own.flat_map(|a| others.iter().map(move |&b| (a, b))).collect()
    }

    /// How deep the deepest two parts overlap, if any do.
    fn depth(&self, shift: Vec2, other: &Self) -> Option<f32> {
        let pairs = self.pairs(shift, other);
        pairs.iter().filter_map(|(a, b)| Some(penetration(a, b)?.depth)).reduce(f32::max)
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_compound_is_the_union_of_its_parts(seed: u64) {
        let rng = &mut Rng::new(seed);
        let start = within(rng, 120.0);
        let a = Solid::any(rng, start);
        let b = Solid::any(rng, Vec2::ZERO);
        let motion = (within(rng, 60.0) - start) * rng.range(0.5..8.0);
        let pairs = a.pairs(Vec2::ZERO, &b);
        let overlap = pairs.iter().any(|(a, b)| overlaps(a, b));
        prop_assert_eq!(a.collider().overlaps(b.collider()), overlap);
        if !overlap {
            let first = pairs.iter().filter_map(|(a, b)| sweep(a, motion, b)).min_by(|a, b| a.t.total_cmp(&b.t));
            let hit = a.collider().sweep(motion, b.collider());
            prop_assert_eq!(hit.is_some(), first.is_some());
            if let (Some(hit), Some(first)) = (hit, first) {
                prop_assert!((hit.t - first.t).abs() * motion.length() < 0.01, "{hit:?} {first:?}");
                prop_assert!(hit.normal.abs_diff_eq(first.normal, 0.05), "{hit:?} {first:?}");
                prop_assert!(b.collider().overlaps(Shape::circle(hit.point, 0.01)), "{hit:?} {first:?}");
            }
        }
    }

    #[test]
    fn the_way_out_leaves_every_part_and_none_is_shorter(kind in 0..MOVER_KINDS, seed: u64) {
        let rng = &mut Rng::new(seed);
        let start = within(rng, 30.0);
        let a = if rng.chance(0.1) { Solid::rock(rng, start, 15.0) } else { Solid(mover_shape(kind, start), None) };
        let b = Solid::rock(rng, Vec2::ZERO, 40.0);
        let found = a.collider().penetration(b.collider());
        prop_assert_eq!(found.is_some(), a.depth(Vec2::ZERO, &b).is_some());
        let Some(found) = found else { return Ok(()) };
        prop_assert!(a.depth(found.normal * found.depth, &b).unwrap_or(0.0) < 0.002, "{found:?}");
        let is_curved = a.1.is_none() && matches!(kind, 0 | 2 | 3 | 5);
        let shorter = found.depth * if is_curved { 0.98 } else { 1.0 } - 0.01;
        for _ in 0..if shorter > 0.0 { 40 } else { 0 } {
            let shift = rng.direction() * shorter;
            prop_assert!(a.collider().at(start + shift).overlaps(b.collider()), "{found:?}, but {shift}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_space_of_compounds_equals_brute_force(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut space = Space::with_step(1.0);
        let ids: Vec<_> = (0..40).map(|_| space.insert(Body::new(Shape::circle(Vec2::ZERO, 1.0)))).collect();
        let mut solids = vec![Solid(Shape::circle(Vec2::ZERO, 1.0), None); ids.len()];
        let mut velocities = vec![Vec2::ZERO; ids.len()];
        for round in 0..16 {
            for (at, &id) in ids.iter().enumerate() {
                if round == 0 || (round > 10 && rng.chance(0.2)) {
                    let center = within(rng, 300.0);
                    solids[at] = Solid::any(rng, center);
                    velocities[at] = if rng.chance(0.2) { within(rng, 30.0).round() } else { Vec2::ZERO };
                    space.set_compound(id, solids[at].1.clone());
                    space.set(id, Body::new(solids[at].0).moving(velocities[at]));
                }
                prop_assert_eq!(space.get(id).unwrap().shape, solids[at].0);
            }

            let mut overlapping = Vec::new();
            let mut meeting = Vec::new();
            for a in 0..ids.len() {
                for b in a + 1..ids.len() {
                    let other = solids[b].collider();
                    if solids[a].collider().overlaps(other) {
                        overlapping.push((ids[a], ids[b]));
                        meeting.push((0, ids[a], ids[b]));
                    } else if let Some(hit) = solids[a].collider().sweep(velocities[a] - velocities[b], other) {
                        meeting.push((hit.t.to_bits(), ids[a], ids[b]));
                    }
                }
            }
            meeting.sort();
            let mut pairs = Vec::new();
            space.overlaps(&mut pairs);
            prop_assert_eq!(pairs.iter().map(|pair| (pair.a, pair.b)).collect::<Vec<_>>(), overlapping);
            let mut collisions = Vec::new();
            space.collisions(&mut collisions);
            let found = collisions.iter().map(|found| (found.hit.t.to_bits(), found.a, found.b));
            prop_assert_eq!(found.collect::<Vec<_>>(), meeting);

            let probe = mover_shape(rng.below(MOVER_KINDS), within(rng, 300.0));
            let motion = within(rng, 600.0).round();
            let mut inside = Vec::new();
            space.query(&probe, Layers::ALL, &mut inside);
            let wanted = (0..ids.len()).filter(|&at| solids[at].collider().overlaps(probe));
            prop_assert_eq!(inside, wanted.map(|at| ids[at]).collect::<Vec<_>>());
            let hit_on = |at: usize| Collider::from(probe).sweep(motion - velocities[at], solids[at].collider());
            let mut on_path: Vec<_> = (0..ids.len()).filter_map(|at| Some((hit_on(at)?.t.to_bits(), ids[at]))).collect();
            on_path.sort();
            let mut hits = Vec::new();
            space.sweep_all(&probe, motion, Layers::ALL, &mut hits);
            prop_assert_eq!(hits.iter().map(|found| (found.hit.t.to_bits(), found.body)).collect::<Vec<_>>(), on_path);
            prop_assert_eq!(space.sweep(&probe, motion, Layers::ALL), hits.first().copied());

            space.advance();
            for (solid, velocity) in solids.iter_mut().zip(&velocities) {
                solid.0 = solid.0.at(solid.0.center() + *velocity);
            }
        }
    }

    #[test]
    fn a_compound_bounces_about_without_sinking_in(seed: u64) {
        let rng = &mut Rng::new(seed);
        let corners = rock(rng, 9, 300.0);
        let walls = (0..9).map(|at| Shape::segment(corners[at], corners[(at + 1) % 9]));
        let cave = Compound::of(walls.map(|wall| Shape::capsule(wall.corners()[0], wall.corners()[1], 2.0)));
        let cave = Solid(cave.shape(), Some(cave));
        let mut space = Space::new();
        let id = space.insert(Body::new(cave.0));
        space.set_compound(id, cave.1.clone());
        let mut rock = Solid::rock(rng, Vec2::ZERO, 25.0);
        let mut velocity = rng.direction() * 6000.0;
        let mut contacts = 0;
        for _ in 0..60 {
            let mut mover = Mover::new(rock.0, velocity, Layers::ALL).with_compound(rock.1.clone());
            space.move_and_bounce(&mut mover, |_| contacts += 1);
            rock.0 = rock.0.at(mover.center());
            velocity = mover.velocity();
            prop_assert!(rock.depth(Vec2::ZERO, &cave).unwrap_or(0.0) < 0.005 && mover.center().length() < 300.0);
        }
        prop_assert!(contacts > 3 && (velocity.length() - 6000.0).abs() < 1.0, "{contacts} {velocity}");
    }
}

/// A thousand by a thousand tiles, of which those in the lowest hundred rows are solid.
#[derive(Debug, Default)]
struct Map {
    cells_visited: Arc<AtomicUsize>,
}

impl Parts for Map {
    fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, Vec2::splat(16_000.0))
    }

    fn near(&self, region: Rect, visit: &mut dyn FnMut(&Shape)) {
        assert_eq!(region.intersection(self.bounds()), region);
        let first = (region.min / 16.0 - 1.0).ceil().as_uvec2();
        let last = (region.max / 16.0).min(Vec2::splat(999.0)).as_uvec2();
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                self.cells_visited.fetch_add(1, Ordering::Relaxed);
                if row >= 900 {
                    visit(&Shape::rect(
                        vec2(column as f32, row as f32) * 16.0 + 8.0,
                        Vec2::splat(16.0),
                    ));
                }
            }
        }
    }
}

#[test]
fn only_the_parts_along_the_way_are_asked_for() {
    let map = Map::default();
    let cells_visited = Arc::clone(&map.cells_visited);
    let visited = || cells_visited.swap(0, Ordering::Relaxed);
    let map = Compound::new(map);
    let mut space = Space::new();
    let ground = space.insert(Body::new(map.shape()));
    space.set_compound(ground, map.clone());

    let found = space.raycast(Vec2::ZERO, Vec2::splat(1e6), Layers::ALL).unwrap();
    assert_eq!((found.hit.point, found.hit.normal), (Vec2::splat(14_400.0), Vec2::NEG_Y));
    assert!(visited() < 10_000);
    let mut hits = Vec::new();
    space.sweep_all(&Shape::circle(Vec2::ZERO, 5.0), Vec2::splat(14_000.0), Layers::ALL, &mut hits);
    assert!(hits.is_empty() && visited() < 15_000);

    let hero = Shape::rect(vec2(8000.0, 14_392.0), Vec2::splat(16.0));
    space.move_and_slide(&mut Mover::new(hero, vec2(300.0, 60.0), Layers::ALL), |_| {});
    assert!(visited() < 60);

    for at in 0..100 {
        space.insert(
            Body::new(hero.at(vec2(at as f32 * 100.0 + 50.0, 14_391.0))).moving(vec2(0.0, 240.0)),
        );
    }
    let mut collisions = Vec::new();
    space.collisions(&mut collisions);
    assert!(collisions.iter().all(|found| found.hit.t == 0.5 && found.hit.normal == Vec2::Y));
    assert!(collisions.len() == 100 && visited() < 3000);
}

#[test]
fn something_buried_deep_still_finds_the_way_out() {
    let map = Compound::new(Map::default());
    let buried = Collider::from(Shape::circle(vec2(8000.0, 15_000.0), 5.0));
    let found = buried.penetration(map.placed(map.shape())).unwrap();
    assert_eq!((found.depth, found.normal), (605.0, Vec2::NEG_Y));
}

#[test]
fn a_compound_stays_with_its_body_and_goes_with_it() {
    let posts = Compound::of([-20.0, 20.0].map(|x| Shape::rect(vec2(x, 0.0), Vec2::splat(4.0))));
    let mut space = Space::new();
    let id = space.insert(Body::new(posts.shape()));
    let is_solid = |space: &mut Space, x, y| {
        let mut found = Vec::new();
        space.query_point(vec2(x, y), Layers::ALL, &mut found);
        !found.is_empty()
    };
    space.set_compound(id, posts.clone());
    assert!(is_solid(&mut space, 20.0, 0.0) && !is_solid(&mut space, 0.0, 0.0));
    space.set(id, Body::new(posts.shape().rotated(90_f32.to_radians())).hitting(Layers::NONE));
    assert!(is_solid(&mut space, 0.0, 20.0) && !is_solid(&mut space, 0.0, 0.0));
    space.set_compound(id, None);
    assert!(is_solid(&mut space, 0.0, 0.0));

    space.set_compound(id, posts.clone());
    space.remove(id);
    let next = space.insert(Body::new(posts.shape().rotated(1.0)));
    assert!(space.compound(next).is_none() && is_solid(&mut space, 0.0, 0.0));
}

#[test]
fn an_empty_or_misplaced_compound_touches_nothing() {
    let ball = Shape::circle(Vec2::ZERO, 5.0);
    let empty = Compound::of([ball.at(Vec2::NAN)]);
    let solid = Compound::of([ball]);
    for collider in [
        empty.placed(ball),
        solid.placed(ball.rotated(f32::NAN)),
        solid.placed(ball.at(Vec2::NAN)),
        solid.placed(ball.at(Vec2::INFINITY)),
    ] {
        assert!(!collider.overlaps(ball) && !collider.overlaps(collider));
        assert_eq!((collider.sweep(Vec2::ONE, ball), collider.penetration(ball)), (None, None));
    }
    assert_eq!(solid.placed(ball).sweep(Vec2::NAN, ball), None);
}
