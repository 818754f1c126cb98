//! Hills, mountains, ice and water.

use std::f32::consts::TAU;

use tama_engine::{Rng, Vec2, vec2};

use super::*;
use crate::art::backdrops::clouds;

/// A rolling line of ground, which things can stand on.
#[derive(Clone, Copy)]
pub struct Hill {
    level: f32,
    height: f32,
    seed: u64,
}

impl Hill {
    pub fn new(level: f32, height: f32, seed: u64) -> Self {
        Self { level, height, seed }
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    pub fn y(self, x: f32) -> f32 {
        let mut rng = Rng::new(self.seed);
        let mut y = self.level;
        for (wavelength, share) in [(820.0, 0.7), (370.0, 0.35), (150.0, 0.08), (47.0, 0.02)] {
            y += self.height * share * libm::sinf(x / wavelength * TAU + rng.range(0.0..TAU));
        }
        y
    }

    pub fn outline(self) -> String {
        let crest = (0..=256).map(|step| LEFT + step as f32 * 4.0).map(|x| [x, self.y(x)]);
        polygon(crest.chain([[RIGHT, BOTTOM], [LEFT, BOTTOM]]))
    }

    pub fn fill(self, top: u32, foot: u32) -> String {
        shaded(&self.outline(), top, foot)
    }

    /// Stands something on it.
    pub fn with(self, x: f32, scale: f32, body: &str) -> String {
        placed(x, self.y(x) + 2.0, scale, body)
    }
}

/// A line through some points, broken up like rock. `roughness` is a share of each stretch's length.
pub fn jagged(points: &[[f32; 2]], roughness: f32, rng: &mut Rng) -> Vec<[f32; 2]> {
    let mut points: Vec<Vec2> = points.iter().copied().map(Vec2::from).collect();
    for _ in 0..4 {
        let mut finer = vec![points[0]];
        for ends in points.windows(2) {
            let aside = (ends[1] - ends[0]).perp() * rng.range(-roughness..roughness);
            finer.push(ends[0].midpoint(ends[1]) + aside);
            finer.push(ends[1]);
        }
        points = finer;
    }
    points.into_iter().map(Vec2::into).collect()
}

/// The outline of the rock below a line.
pub fn crag(crest: &[[f32; 2]], seed: u64) -> String {
    let mut outline = jagged(crest, 0.11, &mut Rng::new(seed));
    outline.push([crest[crest.len() - 1][0], BOTTOM]);
    outline.push([crest[0][0], BOTTOM]);
    polygon(outline)
}

/// Mountains by their summits, each with a lit face on its left. The colours are those of that face,
/// of the other, and of the haze at their feet.
pub fn peaks(summits: &[[f32; 2]], base: f32, [lit, dark, foot]: [u32; 3], seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut range = String::new();
    for &[x, y] in summits {
        let height = base - y;
        let left = [x - height * rng.range(1.2..1.7), base];
        let right = [x + height * rng.range(1.2..1.7), base];
        let outline = polygon(jagged(&[left, [x, y], right], 0.09, &mut rng));
        let knee = [x - height * 0.12, y + height * 0.4];
        let mut face = jagged(&[[x, y], knee, [x + height * 0.3, base]], 0.24, &mut rng);
        face.extend([[left[0] - 40.0, base], [left[0] - 40.0, y]]);
        let rocks = clouds(&outline, translucent(dark, 0.9), [0.06, 0.03], 0.5, seed as u32);
        let fog = fade(&outline, &[(0.3, translucent(foot, 0.0)), (1.0, Color::hex(foot))]);
        range += &solid(&outline, dark);
        range += &clipped(&outline, &solid(&polygon(face), lit));
        range += &(rocks + &fog);
    }
    range + &solid(&band(base - 1.0, BOTTOM), foot)
}

/// A pointed crystal of ice with two faces, which stands on the origin and leans by `degrees`.
pub fn shard(height: f32, degrees: f32, [lit, dark]: [u32; 2]) -> String {
    let half = height * 0.11;
    let tip = [0.0, -height];
    let left = polygon([[-half * 0.7, 20.0], [-half, -height * 0.7], tip, [half * 0.2, 20.0]]);
    let whole = hull(&[tip, [half, -height * 0.7], [half * 0.7, 20.0]]);
    around(1, degrees, &(solid(&whole, dark) + &shaded(&left, lit, dark)))
}

/// A row of icicles that hang from a height, and are longest at the sides.
pub fn icicles(y: f32, longest: f32, [root, tip]: [u32; 2], seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut row = String::new();
    for _ in 0..70 {
        let at = vec2(rng.range(LEFT..RIGHT), y);
        let length = longest * rng.range(0.3..1.0) * (0.25 + (at.x / 420.0) * (at.x / 420.0));
        let half = 3.0 + length * 0.05;
        let spike = polygon([[at.x - half, y], [at.x + half, y], [at.x, y + length]]);
        row += &shaded(&spike, root, tip);
    }
    row
}

/// All that is `above`, and its rippled image in water from the height `level` down.
pub fn reflected(level: f32, deep: u32, above: &str) -> String {
    let id = new_id();
    let water = band(level, BOTTOM);
    let ripples = format!(
        r#"<filter id="{id}" filterUnits="userSpaceOnUse" x="{}" y="{}" width="{}" height="{}" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="0.012 0.3" numOctaves="2" result="waves"/>
        <feDisplacementMap in="SourceGraphic" in2="waves" scale="20" xChannelSelector="R" yChannelSelector="G"/>
        <feGaussianBlur stdDeviation="2.4 0.7"/></filter>"#,
        LEFT - 20.0,
        level - 20.0,
        WIDTH + 40.0,
        BOTTOM - level + 40.0
    );
    let dry = clipped(&band(TOP, level + 12.0), above);
    let image = transformed(&format!("translate(0 {}) scale(1.03 -1)", 2.0 * level), &dry);
    let depth = fade(&water, &[(0.0, translucent(deep, 0.35)), (0.9, translucent(deep, 0.92))]);
    let image = clipped(&water, &format!(r#"<g filter="url(#{id})">{image}</g>"#));
    above.to_owned() + &solid(&water, deep) + &ripples + &image + &depth
}
