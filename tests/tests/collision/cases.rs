//! The reference cases. Each row is a shape, its motion, another shape and the right answer.

use tama_engine::collision::{Shape, overlaps, sweep};
use tama_engine::{Vec2, vec2};

const CASES: &str = include_str!("../../data/collision-cases.csv");
const CONVEX_CASES: &str = include_str!("../../data/convex-cases.csv");

fn pair(cells: &[&str]) -> Vec2 {
    vec2(cells[0].parse().unwrap(), cells[1].parse().unwrap())
}

fn shape(cells: &[&str]) -> Shape {
    let center = pair(&cells[1..]);
    let size = pair(&cells[3..]);
    match cells[0] {
        "rect" => Shape::rect(center, size),
        "circle" => Shape::circle(center, size.x / 2.0),
        "ellipse" => Shape::ellipse(center, size),
        other => panic!("unknown shape {other}"),
    }
}

/// A shape in one cell: its kind, and then its numbers.
fn convex_shape(cell: &str) -> Shape {
    let words: Vec<&str> = cell.split(' ').collect();
    let numbers = &words[1..];
    let last = || numbers[numbers.len() - 1].parse().unwrap();
    match words[0] {
        "rect" => Shape::rect(pair(numbers), pair(&numbers[2..])).rotated(last()),
        "ellipse" => Shape::ellipse(pair(numbers), pair(&numbers[2..])).rotated(last()),
        "circle" => Shape::circle(pair(numbers), last()),
        "segment" => Shape::segment(pair(numbers), pair(&numbers[2..])),
        "capsule" => Shape::capsule(pair(numbers), pair(&numbers[2..]), last()),
        "polygon" => Shape::polygon(&numbers.chunks(2).map(pair).collect::<Vec<_>>()).expect(cell),
        other => panic!("unknown shape {other}"),
    }
}

/// The greatest errors in the hits so far.
#[derive(Debug, Default)]
struct Worst {
    pixels: f64,
    degrees: f32,
}

impl Worst {
    /// `answer` is the result, the time and the normal.
    fn check(&mut self, a: &Shape, motion: Vec2, b: &Shape, answer: &[&str], row: &str) {
        assert_eq!(overlaps(a, b), answer[0] == "overlap", "{row}");
        match answer[0] {
            "miss" => assert_eq!(sweep(a, motion, b), None, "{row}"),
            "hit" => {
                let hit = sweep(a, motion, b).expect(row);
                let t: f64 = answer[1].parse().unwrap();
                let pixels = (f64::from(hit.t) - t).abs() * f64::from(motion.length());
                let normal = pair(&answer[2..]);
                let degrees = libm::atan2f(hit.normal.perp_dot(normal), hit.normal.dot(normal));
                let degrees = degrees.abs().to_degrees();
                assert!(pixels <= 0.01 && degrees <= 1.0, "{row}: {hit:?}");
                self.pixels = self.pixels.max(pixels);
                self.degrees = self.degrees.max(degrees);
            }
            _ => {}
        }
    }
}

#[test]
fn every_reference_case_passes() {
    let mut worst = Worst::default();
    for row in CASES.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        worst.check(&shape(&cells), pair(&cells[5..]), &shape(&cells[7..]), &cells[12..], row);
    }
    assert_eq!(CASES.lines().skip(1).count(), 1800);
    println!("{worst:?}");
}

#[test]
fn every_convex_case_passes() {
    let mut worst = Worst::default();
    for row in CONVEX_CASES.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let a = convex_shape(cells[0]);
        worst.check(&a, pair(&cells[1..]), &convex_shape(cells[3]), &cells[4..], row);
    }
    assert_eq!(CONVEX_CASES.lines().skip(1).count(), 1080);
    println!("{worst:?}");
}
