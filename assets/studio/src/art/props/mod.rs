//! What the shooter's scenes are built from. Every prop is grey: the game maps its lightness to the
//! colours of a scene.

mod ground;
mod machines;
mod noise;
mod sky;

use std::path::Path;

use tama_engine::{UVec2, Vec2, uvec2};

use super::Drawing;
use crate::{Result, save};

/// The levels of lightness and of opacity are this far apart, out of 255. Scenes are too dark to
/// show finer steps, which would double the size of the files.
const LEVEL_STEP: f32 = 3.0;

/// One pixel. Both numbers go from 0 to 1.
#[derive(Clone, Copy)]
struct Shade {
    lightness: f32,
    opacity: f32,
}

impl Shade {
    const CLEAR: Self = Self::new(0.0, 0.0);

    const fn new(lightness: f32, opacity: f32) -> Self {
        Self { lightness, opacity }
    }

    const fn solid(lightness: f32) -> Self {
        Self::new(lightness, 1.0)
    }

    fn over(self, below: Self) -> Self {
        let showing = below.opacity * (1.0 - self.opacity);
        let opacity = self.opacity + showing;
        let light = self.lightness * self.opacity + below.lightness * showing;
        Self::new(light / opacity.max(1e-6), opacity)
    }
}

struct Prop {
    name: String,
    size: UVec2,
    pixels: Vec<Shade>,
}

impl Prop {
    /// `shade` is given each pixel's place, from 0 to 1 across and down.
    fn shaded(name: &str, size: UVec2, shade: impl Fn(Vec2) -> Shade) -> Self {
        let mut pixels = Vec::new();
        for y in 0..size.y {
            for x in 0..size.x {
                pixels.push(shade((uvec2(x, y).as_vec2() + 0.5) / size.as_vec2()));
            }
        }
        Self { name: name.into(), size, pixels }
    }

    fn drawn(drawing: &Drawing) -> Result<Self> {
        let pixmap = drawing.render(1.0)?;
        let mut pixels = Vec::new();
        for pixel in pixmap.pixels() {
            let pixel = pixel.demultiply();
            let lightness = f32::from(pixel.green()) / 255.0;
            pixels.push(Shade::new(lightness, f32::from(pixel.alpha()) / 255.0));
        }
        let size = uvec2(pixmap.width(), pixmap.height());
        Ok(Self { name: drawing.name.clone(), size, pixels })
    }

    fn save(&self, folder: &Path) -> Result {
        let level = |share: f32| ((share * 255.0 / LEVEL_STEP).round() * LEVEL_STEP) as u8;
        let is_opaque = self.pixels.iter().all(|shade| level(shade.opacity) == u8::MAX);
        let mut channels = Vec::new();
        for shade in &self.pixels {
            let opacity = level(shade.opacity);
            channels.push(if opacity == 0 { 0 } else { level(shade.lightness) });
            if !is_opaque {
                channels.push(opacity);
            }
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.x, self.size.y);
        let kind =
            if is_opaque { png::ColorType::Grayscale } else { png::ColorType::GrayscaleAlpha };
        encoder.set_color(kind);
        encoder.set_compression(png::Compression::High);
        encoder.write_header()?.write_image_data(&channels)?;
        save(&folder.join(format!("{}.png", self.name)), &bytes)
    }
}

pub fn make(folder: &Path) -> Result {
    for prop in sky::all().into_iter().chain(ground::all()) {
        prop.save(folder)?;
    }
    for drawing in machines::all() {
        Prop::drawn(&drawing)?.save(folder)?;
    }
    Ok(())
}
