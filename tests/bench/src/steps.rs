//! A whole step, beside parry2d and broccoli: move every body, then list all that overlap exactly.
//!
//! The peers find pairs of boxes, and use Tama's own exact test on those. Tama also sorts its pairs,
//! which the peers are not asked to.

use broccoli::aabb::pin::AabbPin;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use tama_engine::collision::{Body, Layer, Outline, Pair, Shape, Space, overlaps};
use tama_engine::{Rng, Vec2, vec2};

use crate::timing::{interleaved, seconds_of, table, verdict};

const WARM_UP: usize = 8;
const STEPS: usize = 16;
const REBUILD_EVERY: usize = 8;

const SHOTS: Layer = Layer::new(0);
const TARGETS: Layer = Layer::new(1);

/// Velocities are in pixels a step.
#[derive(Clone)]
struct Scene {
    bodies: Vec<Body>,
    /// If there are shots, this many bodies at the start are their targets.
    targets: Option<usize>,
}

trait Contender {
    fn new(scene: &Scene) -> Self;
    fn step(&mut self);
    fn pairs(&self) -> Vec<(u32, u32)>;
}

struct Tama {
    space: Space,
    pairs: Vec<Pair>,
}

impl Contender for Tama {
    fn new(scene: &Scene) -> Self {
        let mut space = Space::with_step(1.0);
        for body in &scene.bodies {
            space.insert(*body);
        }
        Self { space, pairs: Vec::new() }
    }

    fn step(&mut self) {
        self.space.advance();
        self.space.overlaps(&mut self.pairs);
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.pairs.iter().map(|pair| (pair.a.index() as u32, pair.b.index() as u32)).collect()
    }
}

/// What both peers keep beside their trees.
struct Flat {
    shapes: Vec<Shape>,
    movers: Vec<(u32, Vec2)>,
    /// How many of the shapes are in the tree. The rest are shots, which are looked up in it.
    in_tree: usize,
    pairs: Vec<(u32, u32)>,
}

impl Flat {
    fn new(scene: &Scene) -> Self {
        let movers = (0..)
            .zip(&scene.bodies)
            .filter(|(_, body)| body.velocity != Vec2::ZERO)
            .map(|(index, body)| (index, body.velocity));
        let shapes: Vec<_> = scene.bodies.iter().map(|body| body.shape).collect();
        Self {
            in_tree: scene.targets.unwrap_or(shapes.len()),
            shapes,
            movers: movers.collect(),
            pairs: Vec::new(),
        }
    }

    fn advance(&mut self) {
        self.pairs.clear();
        for &(index, velocity) in &self.movers {
            let shape = &mut self.shapes[index as usize];
            *shape = shape.at(shape.center() + velocity);
        }
    }

    /// Wider by one rounding, so that no pair that the exact test accepts is lost.
    fn bounds(&self, index: usize) -> tama_engine::Rect {
        let shape = &self.shapes[index];
        shape.bounds().grown(shape.center().abs().max_element() * f32::EPSILON)
    }

    fn test(&mut self, a: u32, b: u32) {
        if overlaps(&self.shapes[a as usize], &self.shapes[b as usize]) {
            self.pairs.push((a, b));
        }
    }

    fn sorted(&self) -> Vec<(u32, u32)> {
        let mut pairs: Vec<_> = self.pairs.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        pairs.sort_unstable();
        pairs
    }
}

struct Parry {
    flat: Flat,
    tree: Bvh,
    workspace: BvhWorkspace,
    steps: usize,
}

fn aabb(flat: &Flat, index: usize) -> Aabb {
    let area = flat.bounds(index);
    Aabb::new(Vector::new(area.min.x, area.min.y), Vector::new(area.max.x, area.max.y))
}

impl Contender for Parry {
    fn new(scene: &Scene) -> Self {
        let flat = Flat::new(scene);
        let tree = Bvh::from_iter(
            BvhBuildStrategy::Binned,
            (0..flat.in_tree).map(|index| (index, aabb(&flat, index))),
        );
        Self { flat, tree, workspace: BvhWorkspace::default(), steps: 0 }
    }

    fn step(&mut self) {
        let flat = &mut self.flat;
        flat.advance();
        for &(index, _) in
            flat.movers.iter().take_while(|(index, _)| (*index as usize) < flat.in_tree)
        {
            self.tree.insert_or_update_partially(aabb(flat, index as usize), index, 0.0);
        }
        self.tree.refit(&mut self.workspace);
        self.steps += 1;
        if self.steps.is_multiple_of(REBUILD_EVERY) {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
        }
        if flat.in_tree == flat.shapes.len() {
            self.tree.traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut |a, b| {
                flat.test(a, b)
            });
        }
        for shot in flat.in_tree..flat.shapes.len() {
            for target in self.tree.intersect_aabb(&aabb(flat, shot)) {
                flat.test(target, shot as u32);
            }
        }
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.flat.sorted()
    }
}

struct Broccoli {
    flat: Flat,
    boxes: Vec<(broccoli::axgeom::Rect<f32>, u32)>,
}

fn rect(flat: &Flat, index: usize) -> broccoli::axgeom::Rect<f32> {
    let area = flat.bounds(index);
    broccoli::rect(area.min.x, area.max.x, area.min.y, area.max.y)
}

impl Contender for Broccoli {
    fn new(scene: &Scene) -> Self {
        let flat = Flat::new(scene);
        Self {
            boxes: (0..flat.in_tree).map(|index| (rect(&flat, index), index as u32)).collect(),
            flat,
        }
    }

    fn step(&mut self) {
        let flat = &mut self.flat;
        flat.advance();
        // They stay in the last tree's order, which makes the next quicker to build.
        for (area, index) in &mut self.boxes {
            *area = rect(flat, *index as usize);
        }
        let mut tree = broccoli::Tree::new(&mut self.boxes);
        if flat.in_tree == flat.shapes.len() {
            tree.find_colliding_pairs(|a, b| flat.test(a.1, b.1));
        }
        for shot in flat.in_tree..flat.shapes.len() {
            tree.find_all_intersect_rect(AabbPin::new(&mut rect(flat, shot)), |_, target| {
                flat.test(target.1, shot as u32)
            });
        }
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.flat.sorted()
    }
}

/// The seconds of one step, and the pairs of the last.
fn round<C: Contender>(scene: &Scene) -> (f64, Vec<(u32, u32)>) {
    let mut contender = C::new(scene);
    for _ in 0..WARM_UP {
        contender.step();
    }
    let seconds = seconds_of(|| {
        for _ in 0..STEPS {
            contender.step();
        }
    });
    (seconds / STEPS as f64, contender.pairs())
}

/// Prints a row of the table, unless `WORKLOAD` asks for another.
fn compare(name: &str, goal: f64, scene: Scene) {
    if !name.contains(&std::env::var("WORKLOAD").unwrap_or_default()) {
        return;
    }
    let scene = &scene;
    let (_, pairs) = round::<Tama>(scene);
    let checked = |(seconds, own): (f64, Vec<_>)| {
        assert!(own == pairs, "{name}: one lists {} pairs, and Tama {}", own.len(), pairs.len());
        seconds * 1e3
    };
    let rounds = if scene.bodies.len() > 50_000 { 5 } else { 15 };
    let [tama, parry, broccoli] = interleaved(
        rounds,
        [
            &mut || checked(round::<Tama>(scene)),
            &mut || checked(round::<Parry>(scene)),
            &mut || checked(round::<Broccoli>(scene)),
        ],
    );
    println!(
        "| {name} | {} | {tama:.3} ms | {parry:.3} ms | {broccoli:.3} ms | {} |",
        pairs.len(),
        verdict(parry.min(broccoli) / tama, goal)
    );
}

/// A box or a circle, moving by up to 2 pixels a step.
fn body(rng: &mut Rng, at: Vec2, sizes: std::ops::Range<f32>) -> Body {
    let outline = if rng.chance(0.5) { Outline::Rect } else { Outline::Circle };
    let size = vec2(rng.range(sizes.clone()), rng.range(sizes));
    let size = if outline == Outline::Circle { Vec2::splat(size.x) } else { size };
    let velocity = rng.direction() * rng.range(0.2..2.0);
    Body::new(outline.at(at, size)).moving(velocity)
}

fn scattered(rng: &mut Rng, count: usize, area: Vec2, sizes: std::ops::Range<f32>) -> Vec<Body> {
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

pub fn run() {
    table(
        "Whole steps",
        &["Workload", "Pairs", "Tama", "parry2d", "broccoli", "Ratio to the better", "Goal"],
    );
    let rng = &mut Rng::new(2);
    let all = |bodies| Scene { bodies, targets: None };
    for (name, count) in
        [("1,000 bodies", 1000), ("10,000 bodies", 10_000), ("100,000 bodies", 100_000)]
    {
        compare(name, 2.5, all(scattered(rng, count, room(count), 4.0..16.0)));
    }
    let mixed = [
        scattered(rng, 10_000, room(10_000), 4.0..16.0),
        scattered(rng, 10, room(10_000), 128.0..256.0),
    ]
    .concat();
    compare("10,000, and ten of 128-256 px", 2.5, all(mixed));

    let screen = vec2(1920.0, 1080.0);
    let targets = scattered(rng, 500, screen, 16.0..48.0)
        .into_iter()
        .map(|body| body.on(TARGETS).hitting(SHOTS));
    let shots = scattered(rng, 100_000, screen, 4.0..8.0)
        .into_iter()
        .map(|body| body.on(SHOTS).hitting(TARGETS));
    compare(
        "100,000 shots against 500 targets",
        4.0,
        Scene { bodies: targets.chain(shots).collect(), targets: Some(500) },
    );

    let centres = scattered(rng, 20, Vec2::splat(8000.0), 4.0..5.0);
    let clustered = |index: usize| {
        let at =
            centres[index % centres.len()].center() + vec2(rng.scatter(45.0), rng.scatter(45.0));
        body(rng, at, 4.0..16.0)
    };
    compare("10,000 in 20 tight clusters", 1.0, all((0..10_000).map(clustered).collect()));
    let mut mostly_still = scattered(rng, 10_000, room(10_000), 4.0..16.0);
    for (index, body) in mostly_still.iter_mut().enumerate() {
        if index % 20 != 0 {
            body.velocity = Vec2::ZERO;
        }
    }
    compare("10,000, 95% of them still", 1.0, all(mostly_still));
    compare(
        "10,000 spread over 1,000,000 px",
        1.0,
        all(scattered(rng, 10_000, Vec2::splat(1e6), 4.0..16.0)),
    );
}
