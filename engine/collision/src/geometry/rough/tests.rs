//! Whatever a shortcut says, the exact test says too.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, vec2};

use super::{Sweep, overlaps, sweep};
use crate::Shape;
use crate::geometry::{Start, boxes_meet, sum_hit, sum_overlap};

const CASES: usize = 40_000;

struct Random(u64);

impl Random {
    /// From 0 to 1.
    fn share(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f32) as usize
    }

    fn within(&mut self, reach: f32) -> Vec2 {
        (vec2(self.share(), self.share()) * 2.0 - 1.0) * reach
    }

    fn shape(&mut self, scale: f32) -> Shape {
        let mut half = self.within(scale).abs();
        half.y *= [1.0, 1.0, 1.0, 1e-4][self.below(4)];
        let place = self.within(scale * 100.0);
        let shape = match self.below(8) {
            0 | 1 => Shape::rect(place, half * 2.0),
            2 => Shape::capsule(place, place + half, scale * self.share()),
            3 => Shape::segment(place, place + half),
            4 => Shape::circle(place, half.x),
            _ => {
                let count = 3 + self.below(6);
                let corners = (0..count).map(|index| {
                    let (sin, cos) = libm::sincosf(TAU * index as f32 / count as f32);
                    place + half * vec2(cos, sin)
                });
                Shape::polygon(&Vec::from_iter(corners)).unwrap_or(Shape::rect(place, half))
            }
        };
        let angle = [0.0, TAU / 4.0, 1e-6, TAU * self.share(), TAU * self.share()][self.below(5)];
        shape.rotated(angle)
    }

    /// Two shapes, and a motion of the first towards the second.
    fn case(&mut self) -> (Shape, DVec2, Shape) {
        let scale = [0.01, 30.0, 30.0, 1e5][self.below(4)];
        let start = self.within(3.0 * scale);
        let motion = (self.within(scale) - start) * [1.0, 1.0, 100.0][self.below(3)];
        (self.shape(scale).at(start), motion.as_dvec2(), self.shape(scale).at(Vec2::ZERO))
    }
}

#[test]
fn overlaps_agree_however_near_the_touch() {
    let mut random = Random(1);
    let mut answers = [0; 2];
    for _ in 0..CASES {
        let (a, motion, b) = random.case();
        let Some(hit) = sum_hit(&a, motion, &b, DVec2::ZERO, Start::Hits) else { continue };
        let hair = random.within(b.size().max_element()) * libm::exp10f(-7.0 * random.share());
        let a = a.at(a.center() + motion.as_vec2() * hit.t + hair);
        if let Some(answer) = overlaps(&a, &b) {
            let exact = sum_overlap(&a, &b);
            assert_eq!(answer, exact, "{a:?} {b:?}");
            answers[usize::from(answer)] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > CASES / 50), "{answers:?}");
}

#[test]
fn sweeps_agree_however_near_the_end() {
    let mut random = Random(2);
    let mut hits = 0;
    let mut misses = 0;
    for _ in 0..CASES {
        let (a, mut motion, b) = random.case();
        if random.below(2) == 0
            && let Some(hit) = sum_hit(&a, motion, &b, DVec2::ZERO, Start::Hits)
        {
            let hair = random.within(1.0).x * libm::exp10f(-7.0 * random.share());
            motion *= f64::from(hit.t) * (1.0 + f64::from(hair));
        }
        let b_motion = random.within(b.size().max_element()).as_dvec2();
        let a_motion = motion + b_motion;
        if !boxes_meet(&a.envelope, a_motion - b_motion, &b.envelope) {
            continue;
        }
        let exact = sum_hit(&a, a_motion, &b, b_motion, Start::Hits);
        let case = || format!("{a:?} {a_motion} {b:?} {b_motion}: {exact:?}");
        match sweep(&a, a_motion, &b, b_motion) {
            Sweep::Hits(hit) => {
                let exact = exact.unwrap_or_else(|| panic!("{}", case()));
                let close = f32::EPSILON * (exact.point.length() + b.size().max_element());
                let is_same = (hit.t - exact.t).abs() <= f32::EPSILON * exact.t
                    && hit.normal.abs_diff_eq(exact.normal, f32::EPSILON)
                    && hit.point.abs_diff_eq(exact.point, close);
                assert!(is_same, "{hit:?} of {}", case());
                hits += 1;
            }
            Sweep::Misses => {
                assert!(exact.is_none(), "{}", case());
                misses += 1;
            }
            Sweep::InDoubt => {}
        }
    }
    assert!(hits > CASES / 50 && misses > CASES / 50, "{hits} and {misses}");
}
