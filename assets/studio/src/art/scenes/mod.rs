//! The breaker's scenes: ten still pictures for each chapter, and the white props that the game
//! moves in front of them.
//!
//! The origin is in the middle. The field shows about 360 to each side and 270 up and down, with its
//! blocks above 50 and its paddle at 235, so the land is low and is darkest at the bottom.

mod aurora;
mod city;
mod dusk;
mod land;
mod plants;
mod props;
mod sky;
mod town;

use std::path::Path;

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use resvg::tiny_skia::Pixmap;
use tama_engine::gfx::Color;

use super::backdrops::{HEIGHT, WIDTH};
use super::svg::*;
use super::{Drawing, save_png};
use crate::{Result, save};

const LEFT: f32 = -WIDTH / 2.0;
const RIGHT: f32 = WIDTH / 2.0;
const TOP: f32 = -HEIGHT / 2.0;
const BOTTOM: f32 = HEIGHT / 2.0;

/// Out of 100. Any less shows as squares in a dark sky.
const JPEG_QUALITY: u8 = 92;

const THUMBNAIL_DENSITY: f32 = 0.25;

/// Props are small, and have this many pixels to a pixel of a scene.
const PROP_DENSITY: f32 = 1.25;

pub fn make(folder: &Path) -> Result {
    let chapters = [("dusk", dusk::all()), ("city", city::all()), ("aurora", aurora::all())];
    for (chapter, scenes) in chapters {
        for (number, scene) in (1..).zip(&scenes) {
            let drawing = Drawing::new(chapter, WIDTH, HEIGHT, scene.clone());
            save_jpeg(&folder.join(format!("{chapter}-{number}.jpg")), &drawing.render(1.0)?)?;
        }
        let strip = Drawing::animated(chapter, WIDTH, HEIGHT, scenes.into());
        let thumbnails = strip.render(THUMBNAIL_DENSITY)?;
        save_jpeg(&folder.join(format!("{chapter}-thumbnails.jpg")), &thumbnails)?;
    }
    for prop in props::all() {
        save_png(&folder.join(format!("{}.png", prop.name)), &prop.render(PROP_DENSITY)?)?;
    }
    Ok(())
}

fn save_jpeg(path: &Path, pixmap: &Pixmap) -> Result {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, JPEG_QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.set_optimized_huffman_tables(true);
    let width = pixmap.width().try_into()?;
    let height = pixmap.height().try_into()?;
    encoder.encode(pixmap.data(), width, height, ColorType::Rgba)?;
    save(path, &bytes)
}

fn translucent(rgb: u32, opacity: f32) -> Color {
    Color::hex(rgb).faded(opacity)
}

fn solid(path: &str, rgb: u32) -> String {
    flat(path, Color::hex(rgb))
}

fn stroke(path: &str, rgb: u32, width: f32) -> String {
    line(path, Color::hex(rgb), width)
}

/// Filled from one colour at its top to another at its foot.
fn shaded(path: &str, top: u32, foot: u32) -> String {
    fade(path, &[(0.0, Color::hex(top)), (0.8, Color::hex(foot))])
}

/// All the width, between two heights.
fn band(top: f32, bottom: f32) -> String {
    format!("M{LEFT} {top}H{RIGHT}V{bottom}H{LEFT}z")
}

/// Something that is drawn standing on the origin, in its place and at its scale.
fn placed(x: f32, y: f32, scale: f32, body: &str) -> String {
    transformed(&format!("translate({x} {y}) scale({scale})"), body)
}

/// `body` shows where `mask` is white.
fn masked(mask: &str, body: &str) -> String {
    let id = new_id();
    format!(r#"<mask id="{id}">{mask}</mask><g mask="url(#{id})">{body}</g>"#)
}
