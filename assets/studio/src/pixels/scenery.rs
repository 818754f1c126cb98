//! The sky, and a row each of clouds, mountains and hills that repeat from side to side.

use std::f32::consts::TAU;

use tama_engine::gfx::Image;

use super::{Pixel, grid, noise};

const SIDE: i32 = 192;
const PANELS: i32 = 3;
const WIDTH: i32 = SIDE * PANELS;

/// The x and y of the middle of each one's base, and its half width.
const CLOUDS: [(i32, i32, i32); 7] = [
    (50, 52, 36),
    (150, 30, 18),
    (225, 72, 28),
    (320, 44, 44),
    (410, 84, 16),
    (470, 34, 24),
    (540, 70, 22),
];

/// The x and y of each summit, from the front to the back.
const PEAKS: [(i32, i32); 8] =
    [(150, 98), (345, 104), (520, 100), (85, 66), (275, 76), (440, 60), (205, 88), (10, 86)];

pub fn sheet() -> Image {
    grid((SIDE, SIDE), (PANELS, 3), |panel, row, x, y| {
        [clouds, mountains, hills][row as usize](panel * SIDE + x, y)
    })
}

/// One column, to be stretched.
pub fn sky() -> Image {
    const BANDS: [u32; 10] = [
        0x5eb4ee, 0x69bcf0, 0x76c5f2, 0x86cef3, 0x98d7f3, 0xace0f1, 0xc2e8ec, 0xd9eee3, 0xeef0d6,
        0xfcefc9,
    ];
    grid((1, 1), (1, BANDS.len() as i32), |_, band, _, _| Some(BANDS[band as usize]))
}

/// The shorter way across from one place to another.
fn across(from: i32, to: i32) -> i32 {
    (to - from + WIDTH / 2).rem_euclid(WIDTH) - WIDTH / 2
}

/// So many waves fit into the width.
fn wave(x: i32, count: i32, phase: f32) -> f32 {
    libm::sinf(TAU * (x * count) as f32 / WIDTH as f32 + phase)
}

/// Whether a pixel is beyond a border that is chequered for some rows.
fn is_beyond(x: i32, y: i32, border: i32) -> bool {
    y >= border + 2 || (y >= border - 2 && (x + y) % 2 == 0)
}

fn clouds(x: i32, y: i32) -> Pixel {
    is_cloud(x, y).then(|| match (is_cloud(x + 1, y + 2), is_cloud(x + 3, y + 5)) {
        (false, _) => 0xcfe6f7,
        (true, false) => 0xe9f4fb,
        (true, true) => 0xfffdf6,
    })
}

fn is_cloud(x: i32, y: i32) -> bool {
    CLOUDS.into_iter().any(|(middle, base, half)| {
        let is_in_puff = |puff: i32| {
            let radius = half * (9 - 2 * puff.abs() + noise(middle, puff, 3)) / 24;
            let aside = across(middle + puff * half * 2 / 5, x);
            let above = base - radius / 2 - y;
            aside * aside + above * above <= radius * radius + radius
        };
        y <= base && (-2..=2).any(is_in_puff)
    })
}

fn mountains(x: i32, y: i32) -> Pixel {
    let crag = 2.0 * wave(x, 23, 0.0) + 1.2 * wave(x, 53, 1.0);
    let is_on = |&(summit, top): &(i32, i32)| {
        let aside = across(summit, x).abs() as f32;
        (y - top) as f32 >= aside * 0.8 + crag * (aside / 12.0).min(1.0)
    };
    let (summit, top) = PEAKS.into_iter().find(is_on).or((y > 150).then_some((0, 0)))?;
    let ridge = (y - top) / 4 + ((y - top) % 14 - 7).abs() - 7;
    let is_lit = across(summit, x) < ridge;
    let snow_line = 90 + (x % 12 - 6).abs() + (3.0 * wave(x, 17, 2.0)) as i32;
    let [lit, shaded] = if y < snow_line && top < 80 {
        [0xfffaf0, 0xd3e2f5]
    } else if is_beyond(x, y, 138) {
        [0xc0dbe4, 0xc0dbe4]
    } else if is_beyond(x, y, 120) {
        [0xbcd5e8, 0xaac8e3]
    } else {
        [0xb3c9e9, 0x99b4df]
    };
    Some(if is_lit { lit } else { shaded })
}

/// A line of hills with trees on it.
struct Range {
    height: i32,
    phase: f32,
    tree_radius: i32,
    /// Light, middle and dark.
    grass: [u32; 3],
    leaves: [u32; 3],
}

fn hills(x: i32, y: i32) -> Pixel {
    const NEAR: Range = Range {
        height: 158,
        phase: 2.2,
        tree_radius: 9,
        grass: [0xaddb8c, 0x8cc987, 0x7bbb86],
        leaves: [0x93cf84, 0x6fb67f, 0x5ba07c],
    };
    const FAR: Range = Range {
        height: 136,
        phase: 0.4,
        tree_radius: 5,
        grass: [0xcfebb4, 0xb3deab, 0xa5d5ab],
        leaves: [0xaedaa6, 0x95cba3, 0x86bea2],
    };
    NEAR.pixel(x, y).or_else(|| FAR.pixel(x, y))
}

impl Range {
    fn top(&self, x: i32) -> i32 {
        let swell = 8.0 * wave(x, 3, self.phase) + 4.0 * wave(x, 7, 3.0 * self.phase);
        self.height + swell.round() as i32
    }

    fn pixel(&self, x: i32, y: i32) -> Pixel {
        let depth = y - self.top(x);
        let is_tuft = noise(x / 2, y, 70) == 0;
        Some(match depth {
            ..0 => return self.tree(x, y),
            0..2 => self.grass[0],
            _ if is_beyond(x, y, self.top(x + 20) + 20) => self.grass[2],
            _ if is_tuft => self.grass[0],
            _ => self.grass[1],
        })
    }

    fn tree(&self, x: i32, y: i32) -> Pixel {
        let spacing = self.tree_radius * 2 - 2;
        (0..WIDTH / spacing).filter(|&index| noise(index, self.height, 5) < 2).find_map(|index| {
            let trunk = index * spacing + noise(index, 1, 5);
            let radius = self.tree_radius - noise(index, 2, self.tree_radius / 2);
            let aside = across(trunk, x);
            let down = y - (self.top(trunk) - radius * 3 / 2);
            let is_in_crown = |aside: i32, down: i32| {
                let lobes = [(0, -radius / 2), (-radius / 2, radius / 5), (radius / 2, radius / 5)];
                let is_in = |(a, b): (i32, i32)| {
                    2 * ((aside - a).pow(2) + (down - b).pow(2)) <= radius * radius + radius
                };
                lobes.into_iter().any(is_in)
            };
            if !is_in_crown(aside, down) {
                let is_trunk = down > 0 && (0..=radius / 6).contains(&aside);
                return is_trunk.then_some(self.leaves[2]);
            }
            Some(match (is_in_crown(aside - 1, down - 2), is_in_crown(aside + 2, down + 3)) {
                (false, true) => self.leaves[0],
                (_, false) => self.leaves[2],
                _ => self.leaves[1],
            })
        })
    }
}
