//! The reference cases. Each row is a shape, its motion, another shape and the right answer.

use tama_engine::collision::{Shape, overlaps, sweep};
use tama_engine::{Vec2, vec2};

const CASES: &str = include_str!("../../data/collision-cases.csv");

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

#[test]
fn every_reference_case_passes() {
    let mut rows = 0;
    let mut worst_pixels = 0.0_f64;
    let mut worst_degrees = 0.0_f32;
    for row in CASES.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let a = shape(&cells);
        let motion = pair(&cells[5..]);
        let b = shape(&cells[7..]);
        let result = cells[12];
        assert_eq!(overlaps(&a, &b), result == "overlap", "{row}");
        match result {
            "miss" => assert_eq!(sweep(&a, motion, &b), None, "{row}"),
            "hit" => {
                let hit = sweep(&a, motion, &b).expect(row);
                let t: f64 = cells[13].parse().unwrap();
                let pixels = (f64::from(hit.t) - t).abs() * f64::from(motion.length());
                let normal = pair(&cells[14..]);
                let degrees = libm::atan2f(hit.normal.perp_dot(normal), hit.normal.dot(normal));
                let degrees = degrees.abs().to_degrees();
                assert!(pixels <= 0.01 && degrees <= 1.0, "{row}: {hit:?}");
                worst_pixels = worst_pixels.max(pixels);
                worst_degrees = worst_degrees.max(degrees);
            }
            _ => {}
        }
        rows += 1;
    }
    assert_eq!(rows, 1800);
    println!("worst: {worst_pixels:.6} px, {worst_degrees:.6} degrees");
}
