//! The pixel art of Hopper, the tutorial's game.

mod earth;
mod pieces;
mod scenery;
mod stamps;

use std::path::Path;

use tama_engine::gfx::{Color, Image};
use tama_engine::uvec2;

use self::stamps::Stamps;
use crate::{Result, save};

/// The side of a tile, in pixels.
const TILE: i32 = 16;

/// A colour as `0xrrggbb`, or `None` where there is nothing.
type Pixel = Option<u32>;

pub fn make(assets: &Path) -> Result {
    let folder = assets.join("hopper");
    let stamps = Stamps::parse(include_str!("stamps.txt"));
    let (sheet, json) = pieces::sheet(&stamps);
    save(&folder.join("pieces.json"), json.as_bytes())?;
    let pictures = [
        ("pieces", sheet),
        ("earth", earth::sheet()),
        ("tiles", tiles(&stamps)),
        ("scenery", scenery::sheet()),
        ("sky", scenery::sky()),
    ];
    for (name, image) in pictures {
        save(&folder.join(format!("{name}.png")), &image.to_png())?;
    }
    Ok(())
}

/// A row each of slopes, planks and plants. The planks are in the order of `Cell::edge_frame`.
fn tiles(stamps: &Stamps) -> Image {
    const PLANKS: [&str; 4] = ["plank-left", "plank", "plank-right", "plank-alone"];
    const PLANTS: [&str; 8] =
        ["daisies", "tuft", "toadstool", "poppies", "bush", "bluebells", "boulder", "fence"];
    grid((TILE, TILE), (PLANTS.len() as i32, 3), |column, row, x, y| match (column, row) {
        (0, 0) => earth::slope(x, y, TILE - 1 - x),
        (1, 0) => earth::slope(x, y, x),
        (_, 0) => None,
        (_, 1) => stamps.get(PLANKS[column as usize % PLANKS.len()]).pixel(x, y),
        _ => {
            let plant = stamps.get(PLANTS[column as usize]);
            plant.pixel(x - (TILE - plant.width()) / 2, y - (TILE - plant.height()))
        }
    })
}

/// `pixel` is given a frame's column and row, and a place in that frame.
fn grid(
    (width, height): (i32, i32),
    (columns, rows): (i32, i32),
    pixel: impl Fn(i32, i32, i32, i32) -> Pixel,
) -> Image {
    Image::from_fn(uvec2((width * columns) as u32, (height * rows) as u32), |at| {
        let [x, y] = at.as_ivec2().to_array();
        pixel(x / width, y / height, x % width, y % height).map_or(Color::CLEAR, Color::hex)
    })
}

/// A number below `count` that looks random.
fn noise(x: i32, y: i32, count: i32) -> i32 {
    let mut mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)) % count as u32) as i32
}
