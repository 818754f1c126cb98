//! A space against brute force, through every change of state that its indexes can be in.

use proptest::prelude::*;
use tama_engine::collision::{Body, BodyId, Layer, Layers, Shape, Space, overlaps, sweep};
use tama_engine::{Rng, Vec2, vec2};
use tama_tests::seeded;

use crate::arbitrary::Model;

/// How a test's bodies are spread and sized.
#[derive(Clone, Copy, Debug)]
enum Crowd {
    Even,
    Lattice,
    MixedSizes,
    FarFlungClusters,
    Line,
    Extreme,
    /// Every kind of shape, at any angle.
    Turned,
}

impl Crowd {
    fn shape(self, rng: &mut Rng) -> Shape {
        let mut within = |reach: f32| vec2(rng.range(-reach..reach), rng.range(-reach..reach));
        let spot = within(1.0);
        let size = within(6.0) + 10.0;
        let other = within(1.0);
        let (center, size) = match self {
            Self::Even => (spot * 150.0, size),
            Self::Turned => {
                return Model::any(rng, spot * 150.0, size * vec2(2.0, 1.0), false).shape;
            }
            Self::Lattice => ((spot * 8.0).round() * 16.0, Vec2::splat(16.0)),
            Self::MixedSizes => {
                (spot * 400.0, size * (other * other * other * 6.0).map(libm::exp2f))
            }
            Self::FarFlungClusters => (other.round() * 1e6 + spot * 50.0, size),
            Self::Line => (vec2(spot.x * 2000.0, 0.0), size),
            Self::Extreme => {
                let odd = [0.0, 1e-30, 1e9, -3e38, 3e38, f32::NAN, f32::INFINITY];
                let mut pick =
                    |usual: f32| if rng.chance(0.03) { odd[rng.below(7) as usize] } else { usual };
                let center = vec2(pick(spot.x * 100.0), pick(spot.y * 100.0));
                (center, vec2(pick(size.x), pick(size.y)))
            }
        };
        match rng.below(3) {
            0 => Shape::rect(center, size),
            1 => Shape::circle(center, size.x / 2.0),
            _ => Shape::ellipse(center, size),
        }
    }

    fn body(self, rng: &mut Rng) -> Body {
        let layer = Layer::new([0, 0, 0, 1, 31][rng.below(5) as usize]);
        let mask = if rng.chance(0.8) { Layers::ALL } else { Layer::new(1) | Layer::new(31) };
        // Whole pixels, so that the relative motion of two bodies is exact in an `f32`.
        let velocity = if rng.chance(0.1) { motion(rng, 40.0) } else { Vec2::ZERO };
        Body::new(self.shape(rng)).on(layer).hitting(mask).moving(velocity)
    }
}

fn motion(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.range(-reach..reach), rng.range(-reach..reach)).round()
}

fn check_pairs(space: &mut Space, bodies: &[(BodyId, Body)]) {
    let mut overlapping = Vec::new();
    let mut meeting = Vec::new();
    for (at, &(a, first)) in bodies.iter().enumerate() {
        for &(b, second) in &bodies[at + 1..] {
            if !(first.mask.contains(second.layer) && second.mask.contains(first.layer)) {
                continue;
            }
            if overlaps(&first.shape, &second.shape) {
                overlapping.push((a, b));
                meeting.push((0, a, b));
            } else if let Some(hit) =
                sweep(&first.shape, first.velocity - second.velocity, &second.shape)
            {
                meeting.push((hit.t.to_bits(), a, b));
            }
        }
    }
    meeting.sort();

    let mut pairs = Vec::new();
    let mut collisions = Vec::new();
    space.overlaps(&mut pairs);
    assert_eq!(pairs.iter().map(|pair| (pair.a, pair.b)).collect::<Vec<_>>(), overlapping);
    space.collisions(&mut collisions);
    let found = collisions.iter().map(|found| (found.hit.t.to_bits(), found.a, found.b));
    assert_eq!(found.collect::<Vec<_>>(), meeting);
}

fn check_queries(
    space: &mut Space,
    bodies: &[(BodyId, Body)],
    probe: Shape,
    motion: Vec2,
    layers: Layers,
) {
    let asked = || bodies.iter().filter(|(_, body)| layers.contains(body.layer));
    let inside = asked().filter(|(_, body)| overlaps(&probe, &body.shape)).map(|(id, _)| *id);
    let mut found = Vec::new();
    space.query(&probe, layers, &mut found);
    assert_eq!(found, inside.collect::<Vec<_>>());

    let mut on_path: Vec<_> = asked()
        .filter_map(|(id, body)| {
            Some((sweep(&probe, motion - body.velocity, &body.shape)?.t.to_bits(), *id))
        })
        .collect();
    on_path.sort();
    let mut hits = Vec::new();
    space.sweep_all(&probe, motion, layers, &mut hits);
    assert_eq!(
        hits.iter().map(|found| (found.hit.t.to_bits(), found.body)).collect::<Vec<_>>(),
        on_path
    );
    assert_eq!(space.sweep(&probe, motion, layers), hits.first().copied());
}

fn crowd() -> impl Strategy<Value = Crowd> {
    use Crowd::*;
    proptest::sample::select(
        &[Even, Lattice, MixedSizes, FarFlungClusters, Line, Extreme, Turned][..],
    )
}

proptest! {
    #![proptest_config(seeded(105))]

    #[test]
    fn the_broad_phase_equals_brute_force(crowd in crowd(), count in 0..260_usize, seed: u64) {
        let mut space = Space::with_step(1.0);
        let rng = &mut Rng::new(seed);
        let mut bodies: Vec<(BodyId, Body)> = Vec::new();
        for round in 0..40 {
            // Many rounds without a change put bodies to rest; then some are changed.
            let churn = if round % 16 < 11 { 0.0 } else { 0.15 };
            bodies.retain_mut(|(id, body)| {
                if !rng.chance(churn) {
                    return true;
                }
                match rng.below(3) {
                    0 => return space.remove(*id).is_none(),
                    1 => *body = crowd.body(rng),
                    _ => {
                        body.set_center(crowd.shape(rng).center());
                        space.set_center(*id, body.center());
                    }
                }
                space.set(*id, *body);
                true
            });
            while bodies.len() < count {
                let body = crowd.body(rng);
                bodies.push((space.insert(body), body));
            }
            bodies.sort_by_key(|(id, _)| *id);

            for _ in 0..rng.below(12) {
                let layers = if rng.chance(0.5) { Layers::ALL } else { Layer::new(0).into() };
                check_queries(&mut space, &bodies, crowd.shape(rng), motion(rng, 600.0), layers);
            }
            if rng.chance(0.7) {
                check_pairs(&mut space, &bodies);
            }
            space.advance();
            for (_, body) in &mut bodies {
                body.set_center(body.center() + body.velocity);
            }
        }
        prop_assert_eq!(space.len(), count);
    }
}

#[test]
fn two_moving_bodies_meet_by_their_relative_motion() {
    let mut space = Space::with_step(1.0);
    let shot = Shape::rect(vec2(0.0, 0.0), vec2(2.0, 2.0));
    let target = Shape::rect(vec2(0.0, -33.0), vec2(4.0, 4.0));
    space.insert(Body::new(shot).moving(vec2(0.0, -40.0)));
    space.insert(Body::new(target).moving(vec2(0.0, 20.0)));
    let mut collisions = Vec::new();
    space.collisions(&mut collisions);
    assert_eq!((collisions[0].hit.t, collisions[0].hit.point), (0.5, vec2(0.0, -21.0)));
}

#[test]
fn the_id_of_a_removed_body_names_no_other() {
    let mut space = Space::new();
    let body = Body::new(Shape::circle(Vec2::ZERO, 5.0));
    let old = space.insert(body);
    assert_eq!(space.remove(old), Some(body));
    let new = space.insert(body);
    space.set_center(old, Vec2::ONE);
    space.set(old, body.moving(Vec2::ONE));
    assert_eq!((space.get(old), space.remove(old)), (None, None));
    assert_eq!(space.iter().collect::<Vec<_>>(), [(new, body)]);
}

#[test]
fn a_body_with_a_non_finite_velocity_stands_still() {
    let mut space = Space::new();
    let id = space.insert(Body::new(Shape::circle(Vec2::ONE, 5.0)).moving(vec2(f32::NAN, 1.0)));
    space.advance();
    let mut found = Vec::new();
    space.query_point(Vec2::ONE, Layers::ALL, &mut found);
    assert_eq!(found, [id]);
    assert_eq!(space.raycast(Vec2::splat(-20.0), Vec2::INFINITY, Layers::ALL), None);
    assert_eq!(space.raycast(vec2(-14.0, 1.0), vec2(20.0, 0.0), Layers::ALL).unwrap().hit.t, 0.5);
}

proptest! {
    #![proptest_config(seeded(42))]

    /// So many against so few take a way of their own through the broad phase.
    #[test]
    fn a_swarm_against_a_few_equals_brute_force(crowd in crowd(), few in 1..70_usize, seed: u64) {
        let mut space = Space::with_step(1.0);
        let rng = &mut Rng::new(seed);
        let targets = Layer::new(0);
        let shots = Layer::new(1);
        let member = |index| {
            let body = crowd.body(rng);
            let body = if index < few {
                body.on(targets).hitting(shots)
            } else {
                body.on(shots).hitting(targets).moving((body.velocity / 16.0).round())
            };
            (space.insert(body), body)
        };
        let bodies: Vec<_> = (0..1200).map(member).collect();
        // In the end, most of them are at rest.
        for _ in 0..10 {
            check_pairs(&mut space, &bodies);
        }
    }
}
