//! parry2d's and broccoli's trees find the pairs of boxes, and Tama's exact tests are put to those.

use broccoli::aabb::pin::AabbPin;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhLeafUpdateStatus, BvhWorkspace};
use tama_engine::collision::{Shape, overlaps, penetration, sweep};
use tama_engine::{Rect, Vec2};

use super::scenes::Scene;
use super::{Contender, Question};

const REBUILD_EVERY: usize = 8;

/// In pixels. A leaf with a margin is this much larger than its body.
const MARGIN: f32 = 4.0;

#[derive(Clone, Copy)]
struct Found {
    a: u32,
    b: u32,
    t: f32,
    #[expect(dead_code, reason = "it is only to be worked out and stored, as Tama's is")]
    normal: Vec2,
}

/// What a peer keeps beside its tree.
struct Flat {
    question: Question,
    shapes: Vec<Shape>,
    /// Around each body's path, measured from its centre.
    reaches: Vec<Rect>,
    centers: Vec<Vec2>,
    velocities: Vec<Vec2>,
    movers: Vec<u32>,
    /// How many of the shapes are in the tree. The rest are shots, which are looked up in it.
    in_tree: usize,
    found: Vec<Found>,
}

impl Flat {
    fn new(scene: &Scene, question: Question) -> Self {
        let bodies = || scene.bodies.iter();
        let furthest = bodies().map(|body| body.center().abs().max_element()).fold(0.0, f32::max);
        let reach = |body: &tama_engine::collision::Body| {
            let at = |center| body.shape.at(center).bounds();
            // Wider by some roundings, so that no pair that the exact test accepts is lost.
            at(Vec2::ZERO).union(at(question.motion(body.velocity))).grown(furthest * 2e-7)
        };
        let is_moving = |index: &u32| scene.bodies[*index as usize].velocity != Vec2::ZERO;
        Self {
            question,
            shapes: bodies().map(|body| body.shape).collect(),
            reaches: bodies().map(reach).collect(),
            centers: bodies().map(|body| body.center()).collect(),
            velocities: bodies().map(|body| body.velocity).collect(),
            movers: (0..scene.bodies.len() as u32).filter(is_moving).collect(),
            in_tree: scene.targets.unwrap_or(scene.bodies.len()),
            found: Vec::new(),
        }
    }

    fn advance(&mut self) {
        self.found.clear();
        for &index in &self.movers {
            self.centers[index as usize] += self.velocities[index as usize];
        }
    }

    #[inline]
    fn bounds(&self, index: u32) -> Rect {
        let Rect { min, max } = self.reaches[index as usize];
        let center = self.centers[index as usize];
        Rect { min: center + min, max: center + max }
    }

    #[inline]
    fn aabb(&self, index: u32) -> Aabb {
        let Rect { min, max } = self.bounds(index);
        Aabb::new(Vector::new(min.x, min.y), Vector::new(max.x, max.y))
    }

    #[inline]
    fn rect(&self, index: u32) -> broccoli::axgeom::Rect<f32> {
        let Rect { min, max } = self.bounds(index);
        broccoli::rect(min.x, max.x, min.y, max.y)
    }

    fn shots(&self) -> std::ops::Range<u32> {
        self.in_tree as u32..self.shapes.len() as u32
    }

    #[inline]
    fn test(&mut self, a: u32, b: u32) {
        // Only a shape that is tested is brought up to date, which spares most of their memory.
        for index in [a as usize, b as usize] {
            self.shapes[index] = self.shapes[index].at(self.centers[index]);
        }
        let [a_shape, b_shape] = [a, b].map(|index| &self.shapes[index as usize]);
        if self.question == Question::Overlaps {
            if overlaps(a_shape, b_shape) {
                self.found.push(Found { a, b, t: 0.0, normal: Vec2::ZERO });
            }
            return;
        }
        let motion = self.velocities[a as usize] - self.velocities[b as usize];
        if let Some(overlap) = penetration(a_shape, b_shape) {
            self.found.push(Found { a, b, t: 0.0, normal: overlap.normal });
        } else if let Some(hit) = sweep(a_shape, motion, b_shape) {
            self.found.push(Found { a, b, t: hit.t, normal: hit.normal });
        }
    }

    /// Collisions are wanted in order of time. Tama also orders its ties, and its overlaps.
    fn finish(&mut self) {
        if self.question == Question::Collisions {
            self.found.sort_unstable_by_key(|found| found.t.to_bits());
        }
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.found.iter().map(|found| (found.a, found.b)).collect()
    }
}

fn tree_of(flat: &Flat) -> Bvh {
    let leaves = (0..flat.in_tree).map(|index| (index, flat.aabb(index as u32)));
    Bvh::from_iter(BvhBuildStrategy::Binned, leaves)
}

/// Refits its tree in each step, and rebuilds it now and then. That is its best when all bodies move.
pub struct Parry {
    flat: Flat,
    tree: Bvh,
    workspace: BvhWorkspace,
    steps: usize,
}

impl Contender for Parry {
    fn new(scene: &Scene, question: Question) -> Self {
        let flat = Flat::new(scene, question);
        Self { tree: tree_of(&flat), flat, workspace: BvhWorkspace::default(), steps: 0 }
    }

    fn step(&mut self) {
        let flat = &mut self.flat;
        flat.advance();
        for &index in flat.movers.iter().take_while(|&&index| (index as usize) < flat.in_tree) {
            self.tree.insert_or_update_partially(flat.aabb(index), index, 0.0);
        }
        self.tree.refit(&mut self.workspace);
        self.steps += 1;
        if self.steps.is_multiple_of(REBUILD_EVERY) {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
        }
        if flat.shots().is_empty() {
            let mut test = |a, b| flat.test(a, b);
            self.tree.traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut test);
        }
        for shot in flat.shots() {
            for target in self.tree.intersect_aabb(&flat.aabb(shot)) {
                flat.test(target, shot);
            }
        }
        flat.finish();
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.flat.pairs()
    }
}

/// Gives moving leaves a margin, and looks for pairs only where one has left it. That is its best
/// when most bodies are still. Two still bodies are tested once.
pub struct ParryWithMargins {
    flat: Flat,
    tree: Bvh,
    workspace: BvhWorkspace,
    of_still_bodies: Vec<Found>,
    /// Pairs of leaves that touch, of which one moves.
    candidates: Vec<(u32, u32)>,
    has_changed: Vec<bool>,
}

impl Contender for ParryWithMargins {
    fn new(scene: &Scene, question: Question) -> Self {
        assert!(scene.targets.is_none(), "it has no way to look shots up");
        let mut flat = Flat::new(scene, question);
        let mut tree = tree_of(&flat);
        let mut workspace = BvhWorkspace::default();
        let mut candidates = Vec::new();
        tree.refit(&mut workspace);
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
            if [a, b].iter().all(|&index| flat.velocities[index as usize] == Vec2::ZERO) {
                flat.test(a, b);
            } else {
                candidates.push((a, b));
            }
        });
        let of_still_bodies = flat.found.clone();
        let has_changed = vec![false; flat.in_tree];
        Self { flat, tree, workspace, of_still_bodies, candidates, has_changed }
    }

    fn step(&mut self) {
        let Self { flat, tree, workspace, candidates, has_changed, .. } = self;
        flat.advance();
        for &index in &flat.movers {
            let status = tree.insert_or_update_partially(flat.aabb(index), index, MARGIN);
            has_changed[index as usize] = status != BvhLeafUpdateStatus::Unchanged;
        }
        tree.refit(workspace);
        candidates.retain(|&(a, b)| !has_changed[a as usize] && !has_changed[b as usize]);
        tree.traverse_bvtt_single_tree::<true>(workspace, &mut |a, b| candidates.push((a, b)));
        flat.found.extend_from_slice(&self.of_still_bodies);
        for &(a, b) in candidates.iter() {
            if flat.bounds(a).touches(flat.bounds(b)) {
                flat.test(a, b);
            }
        }
        flat.finish();
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.flat.pairs()
    }
}

pub struct Broccoli {
    flat: Flat,
    boxes: Vec<(broccoli::axgeom::Rect<f32>, u32)>,
}

impl Contender for Broccoli {
    fn new(scene: &Scene, question: Question) -> Self {
        let flat = Flat::new(scene, question);
        let boxes = (0..flat.in_tree as u32).map(|index| (flat.rect(index), index)).collect();
        Self { flat, boxes }
    }

    fn step(&mut self) {
        let flat = &mut self.flat;
        flat.advance();
        // They stay in the last tree's order, which makes the next quicker to build.
        for (area, index) in &mut self.boxes {
            *area = flat.rect(*index);
        }
        let mut tree = broccoli::Tree::new(&mut self.boxes);
        if flat.shots().is_empty() {
            tree.find_colliding_pairs(|a, b| flat.test(a.1, b.1));
        }
        for shot in flat.shots() {
            tree.find_all_intersect_rect(AabbPin::new(&mut flat.rect(shot)), |_, target| {
                flat.test(target.1, shot);
            });
        }
        flat.finish();
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.flat.pairs()
    }
}
