//! Trees and reeds, as silhouettes. A single one stands on the origin, and is about 100 high.

use tama_engine::{Rng, Vec2};

use super::land::Hill;
use super::*;

pub fn oak(rgb: u32, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut tree = solid("M-8 2Q-2 -14 -4 -34L-20 -52L0 -42L18 -54L4 -32Q3 -12 9 2z", rgb);
    for _ in 0..170 {
        let out = rng.direction() * rng.range(0.0..1.0).sqrt();
        let y = (-62.0 + 36.0 * out.y).min(rng.range(-46.0..-34.0));
        tree += &solid(&circle(50.0 * out.x, y, rng.range(2.5..7.0)), rgb);
    }
    tree
}

pub fn cypress(rgb: u32) -> String {
    solid(&blob(&[[0.0, -112.0], [7.0, -70.0], [12.0, -22.0], [6.0, 4.0]]), rgb)
}

pub fn pine(rgb: u32, rng: &mut Rng) -> String {
    const TIERS: u32 = 9;
    let mut half = vec![[0.0, -100.0]];
    for tier in 1..=TIERS {
        let y = -100.0 + 10.0 * tier as f32;
        let reach = (1.5 + 2.3 * tier as f32) * rng.range(0.8..1.2);
        half.push([reach, y + rng.range(0.0..3.0)]);
        half.push([reach * 0.4, y - 1.0]);
    }
    half.push([2.0, 6.0]);
    solid(&hull(&half), rgb)
}

/// A hill that is covered in pines of up to this scale.
pub fn forest(hill: Hill, count: u32, scale: f32, top: u32, foot: u32) -> String {
    let mut rng = Rng::new(hill.seed());
    let mut trees = String::new();
    for _ in 0..count {
        let tree = pine(top, &mut rng);
        trees += &hill.with(rng.range(LEFT..RIGHT), scale * rng.range(0.5..1.0), &tree);
    }
    trees + &hill.fill(top, foot)
}

pub fn bare_tree(rgb: u32, seed: u64) -> String {
    branch(Vec2::ZERO, Vec2::NEG_Y * 27.0, 4.6, rgb, &mut Rng::new(seed))
}

fn branch(from: Vec2, reach: Vec2, width: f32, rgb: u32, rng: &mut Rng) -> String {
    const THINNEST: f32 = 0.25;
    let to = from + reach;
    let bend = from.midpoint(to) + reach.perp() * rng.range(-0.15..0.15);
    let path = format!("M{} {}Q{} {} {} {}", from.x, from.y, bend.x, bend.y, to.x, to.y);
    let mut wood = stroke(&path, rgb, width);
    if width > THINNEST {
        for side in [-1.0, 1.0] {
            let turn = Vec2::from_angle(side * rng.range(0.15..0.7));
            wood += &branch(to, turn.rotate(reach) * rng.range(0.6..0.86), width * 0.63, rgb, rng);
        }
    }
    wood
}

/// They grow from the bottom edge, and are tallest at the sides.
pub fn reeds(rgb: u32, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut bed = String::new();
    for _ in 0..170 {
        let x = rng.range(LEFT..RIGHT);
        let height = rng.range(0.4..1.0) * (24.0 + x.abs() * 0.36);
        let lean = rng.range(-0.2..0.3) * height;
        let stem = format!("M{x} {BOTTOM}q0 {} {lean} {}", -height * 0.6, -height);
        bed += &stroke(&stem, rgb, 1.6);
        if rng.chance(0.25) {
            let head = format!("M{} {}l{} -11", x + lean, BOTTOM - height, lean * 0.1);
            bed += &stroke(&head, rgb, 4.0);
        }
    }
    bed
}
