//! The crowds of bodies that a step is raced on.

use std::ops::Range;

use tama_engine::collision::{Body, Layer, Outline};
use tama_engine::{Rng, Vec2, vec2};

const SHOTS: Layer = Layer::new(0);
const TARGETS: Layer = Layer::new(1);

const USUAL_SIZES: Range<f32> = 4.0..16.0;

/// Velocities are in pixels a step.
#[derive(Clone)]
pub struct Scene {
    pub name: String,
    pub bodies: Vec<Body>,
    /// If there are shots, this many bodies at the start are their targets.
    pub targets: Option<usize>,
}

impl Scene {
    fn of(name: &str, bodies: Vec<Body>) -> Self {
        Self { name: name.to_owned(), bodies, targets: None }
    }

    /// About one pair for each body.
    pub fn crowd(count: usize) -> Self {
        let name = format!("{},000 bodies", count / 1000);
        Self::of(&name, scattered(&mut Rng::new(2), count, room(count), USUAL_SIZES))
    }

    pub fn with_large_bodies() -> Self {
        let mut bodies = Self::crowd(10_000).bodies;
        bodies.extend(scattered(&mut Rng::new(3), 10, room(10_000), 128.0..256.0));
        Self::of("10,000, and ten of 128–256 px", bodies)
    }

    pub fn shots() -> Self {
        const TARGET_COUNT: usize = 500;
        let rng = &mut Rng::new(4);
        let screen = vec2(1920.0, 1080.0);
        let targets = scattered(rng, TARGET_COUNT, screen, 16.0..48.0).into_iter();
        let shots = scattered(rng, 100_000, screen, 4.0..8.0).into_iter();
        let targets = targets.map(|body| body.on(TARGETS).hitting(SHOTS));
        let shots = shots.map(|body| body.on(SHOTS).hitting(TARGETS));
        let scene = Self::of("100,000 shots against 500 targets", targets.chain(shots).collect());
        Self { targets: Some(TARGET_COUNT), ..scene }
    }

    pub fn clusters() -> Self {
        let rng = &mut Rng::new(5);
        let centres = scattered(rng, 20, Vec2::splat(8000.0), USUAL_SIZES);
        let clustered = |index: usize| {
            let offset = vec2(rng.scatter(45.0), rng.scatter(45.0));
            body(rng, centres[index % centres.len()].center() + offset, USUAL_SIZES)
        };
        Self::of("10,000 in 20 tight clusters", (0..10_000).map(clustered).collect())
    }

    pub fn mostly_still() -> Self {
        let mut bodies = Self::crowd(10_000).bodies;
        for (index, body) in bodies.iter_mut().enumerate() {
            if index % 20 != 0 {
                body.velocity = Vec2::ZERO;
            }
        }
        Self::of("10,000, 95% of them still", bodies)
    }

    pub fn sparse() -> Self {
        let bodies = scattered(&mut Rng::new(6), 10_000, Vec2::splat(1e6), USUAL_SIZES);
        Self::of("10,000 spread over 1,000,000 px", bodies)
    }

    pub fn some_turned() -> Self {
        let mut bodies = Self::crowd(10_000).bodies;
        for (index, body) in bodies.iter_mut().enumerate().step_by(10) {
            let upright = Outline::Rect.at(body.center(), body.shape.size());
            body.shape = upright.rotated(index as f32);
        }
        Self::of("10,000, a tenth of them turned boxes", bodies)
    }
}

/// A box or a circle, moving by up to 2 pixels a step.
fn body(rng: &mut Rng, at: Vec2, sizes: Range<f32>) -> Body {
    let outline = if rng.chance(0.5) { Outline::Rect } else { Outline::Circle };
    let size = vec2(rng.range(sizes.clone()), rng.range(sizes));
    let size = if outline == Outline::Circle { Vec2::splat(size.x) } else { size };
    // In such steps the difference of two is exact, so every contender tests the very same motion.
    let velocity = (rng.direction() * rng.range(0.2..2.0) * 256.0).round() / 256.0;
    Body::new(outline.at(at, size)).moving(velocity)
}

fn scattered(rng: &mut Rng, count: usize, area: Vec2, sizes: Range<f32>) -> Vec<Body> {
    let one = |_| {
        let at = vec2(rng.range(0.0..area.x), rng.range(0.0..area.y));
        body(rng, at, sizes.clone())
    };
    (0..count).map(one).collect()
}

/// The square in which so many bodies make about one pair each.
fn room(count: usize) -> Vec2 {
    Vec2::splat((count as f32 * 180.0).sqrt())
}
