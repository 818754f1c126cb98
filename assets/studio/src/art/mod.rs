//! Pictures: written as SVG, rendered by resvg, and packed into each game's atlas.

mod backdrops;
mod blocks;
mod bosses;
mod drops;
mod invaders;
mod player;
mod svg;

use std::fmt::Write;
use std::path::Path;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Tree};

use crate::{Result, save};

/// Pixels to a unit of the field. The field is shown at 1.4 in a 720p window, and 2.8 at 1440p.
const DENSITY: f32 = 3.0;

const ATLAS_WIDTH: u32 = 1024;

/// One picture, drawn around the origin.
struct Drawing {
    name: String,
    size: [f32; 2],
    frames: Vec<String>,
    border: f32,
}

impl Drawing {
    fn new(name: impl Into<String>, width: f32, height: f32, svg: String) -> Self {
        Self { name: name.into(), size: [width, height], frames: vec![svg], border: 0.0 }
    }

    /// `draw` is given a phase that swings between -1 and 1 over the frames.
    fn swinging(name: &str, width: f32, height: f32, draw: impl Fn(f32) -> String) -> Self {
        Self {
            frames: [-1.0, -0.45, 0.45, 1.0, 0.45, -0.45].map(draw).into(),
            ..Self::new(name, width, height, String::new())
        }
    }

    fn with_border(self, border: f32) -> Self {
        Self { border, ..self }
    }

    /// Its frames, side by side.
    fn render(&self, density: f32) -> Result<Pixmap> {
        let [width, height] = self.size.map(|side| (side * density).round() as u32);
        let mut strip =
            Pixmap::new(width * self.frames.len() as u32, height).ok_or("a drawing has no size")?;
        for (index, frame) in (0..).zip(&self.frames) {
            let tree = Tree::from_str(
                &svg::document(self.size, frame),
                &Options::default(),
                &Default::default(),
            );
            let tree = tree.map_err(|error| format!("{}: {error}", self.name))?;
            let mut pixmap = Pixmap::new(width, height).ok_or("a drawing has no size")?;
            resvg::render(&tree, Transform::from_scale(density, density), &mut pixmap.as_mut());
            paste(&mut strip, &pixmap, index * width, 0);
        }
        Ok(strip)
    }
}

pub fn make(assets: &Path) -> Result {
    let breaker = [blocks::all(), drops::bonuses(), player::breaker()];
    let ufo = [invaders::all(), bosses::all(), drops::pickups(), player::ufo()];
    pack(&assets.join("breaker"), breaker.into_iter().flatten().collect())?;
    pack(&assets.join("ufo"), ufo.into_iter().flatten().collect())?;
    for backdrop in backdrops::all() {
        save(&assets.join(format!("{}.png", backdrop.name)), &encode(&backdrop.render(1.0)?)?)?;
    }
    save(&assets.join("icon.png"), &encode(&player::emblem().render(4.0)?)?)
}

/// Packs in shelves, the tallest first.
fn pack(folder: &Path, mut drawings: Vec<Drawing>) -> Result {
    drawings.sort_by(|a, b| b.size[1].total_cmp(&a.size[1]));
    let mut index = format!("# Made by assets/studio.\ndensity = {DENSITY}\n\n[pictures]\n");
    let (mut placed, mut x, mut y, mut shelf) = (Vec::new(), 0, 0, 0);
    for drawing in &drawings {
        let strip = drawing.render(DENSITY)?;
        let (w, h) = (strip.width(), strip.height());
        if w > ATLAS_WIDTH {
            return Err(format!("{} is wider than the atlas", drawing.name).into());
        }
        if x + w > ATLAS_WIDTH {
            (x, y, shelf) = (0, y + shelf, 0);
        }
        write!(index, "{} = {{ x = {x}, y = {y}, w = {w}, h = {h}", drawing.name)?;
        if drawing.frames.len() > 1 {
            write!(index, ", frames = {}", drawing.frames.len())?;
        }
        if drawing.border > 0.0 {
            write!(index, ", border = {}", drawing.border)?;
        }
        index += " }\n";
        placed.push((strip, x, y));
        (x, shelf) = (x + w, shelf.max(h));
    }
    let mut atlas = Pixmap::new(ATLAS_WIDTH, y + shelf).ok_or("the atlas is empty")?;
    placed.iter().for_each(|(strip, x, y)| paste(&mut atlas, strip, *x, *y));
    save(&folder.join("atlas.toml"), index.as_bytes())?;
    save(&folder.join("atlas.png"), &encode(&atlas)?)
}

fn paste(onto: &mut Pixmap, pixmap: &Pixmap, x: u32, y: u32) {
    onto.draw_pixmap(
        x as i32,
        y as i32,
        pixmap.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}

fn encode(pixmap: &Pixmap) -> Result<Vec<u8>> {
    let is_opaque = pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let channels = straight.flat_map(|pixel| {
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
            .into_iter()
            .take(4 - usize::from(is_opaque))
    });
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&channels.collect::<Vec<_>>())?;
    Ok(bytes)
}
