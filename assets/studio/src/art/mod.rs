//! Pictures: written as SVG, rendered by resvg, and packed into each game's atlas.

mod allies;
mod backdrops;
mod blocks;
mod bosses;
mod drops;
mod guardians;
mod hazards;
mod invaders;
mod mid_bosses;
mod player;
mod props;
mod scenes;
mod svg;
mod upgrades;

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
    width: f32,
    height: f32,
    frames: Vec<String>,
    border: f32,
}

impl Drawing {
    fn new(name: impl Into<String>, width: f32, height: f32, svg: String) -> Self {
        Self::animated(name, width, height, vec![svg])
    }

    fn animated(name: impl Into<String>, width: f32, height: f32, frames: Vec<String>) -> Self {
        Self { name: name.into(), width, height, frames, border: 0.0 }
    }

    /// `draw` is given a phase that swings between -1 and 1 over the frames.
    fn swinging(name: &str, width: f32, height: f32, draw: impl Fn(f32) -> String) -> Self {
        let frames = [-1.0, -0.45, 0.45, 1.0, 0.45, -0.45].map(draw);
        Self::animated(name, width, height, frames.into())
    }

    fn with_border(self, border: f32) -> Self {
        Self { border, ..self }
    }

    /// Its frames, side by side.
    fn render(&self, density: f32) -> Result<Pixmap> {
        let width = (self.width * density).round() as u32;
        let height = (self.height * density).round() as u32;
        let strip_width = width * self.frames.len() as u32;
        let mut strip = Pixmap::new(strip_width, height).ok_or("a drawing has no size")?;
        for (index, frame) in self.frames.iter().enumerate() {
            let document = svg::document(self.width, self.height, frame);
            let tree = Tree::from_str(&document, &Options::default(), &Default::default())
                .map_err(|error| format!("{}: {error}", self.name))?;
            let mut pixmap = Pixmap::new(width, height).ok_or("a drawing has no size")?;
            resvg::render(&tree, Transform::from_scale(density, density), &mut pixmap.as_mut());
            paste(&mut strip, &pixmap, index as u32 * width, 0);
        }
        Ok(strip)
    }
}

pub fn make(assets: &Path) -> Result {
    let breaker =
        [blocks::all(), drops::bonuses(), player::breaker(), guardians::all(), upgrades::all()];
    let ufo = [
        invaders::all(),
        bosses::all(),
        mid_bosses::all(),
        hazards::all(),
        drops::pickups(),
        player::ufo(),
        allies::all(),
    ];
    let games: [(&str, Vec<Drawing>); 2] = [
        ("breaker", breaker.into_iter().flatten().collect()),
        ("ufo", ufo.into_iter().flatten().collect()),
    ];
    for (game, drawings) in games {
        // The packaged programs need it as a file of its own.
        let icon = drawings.iter().find(|it| it.name == "icon").ok_or("a game has no icon")?;
        save_png(&assets.join(format!("icons/{game}.png")), &icon.render(DENSITY)?)?;
        pack(&assets.join(game), drawings)?;
    }
    for backdrop in backdrops::all() {
        save_png(&assets.join(format!("{}.png", backdrop.name)), &backdrop.render(1.0)?)?;
    }
    props::make(&assets.join("ufo/props"))?;
    scenes::make(&assets.join("breaker/scenes"))?;
    save_png(&assets.join("icon.png"), &player::emblem().render(4.0)?)
}

/// A drawing's frames, and where they go in the atlas.
struct Placed {
    strip: Pixmap,
    x: u32,
    y: u32,
}

/// Packs in rows, the tallest first.
fn pack(folder: &Path, mut drawings: Vec<Drawing>) -> Result {
    drawings.sort_by(|a, b| b.height.total_cmp(&a.height));
    let mut index = format!("# Made by assets/studio.\ndensity = {DENSITY}\n\n[pictures]\n");
    let mut all_placed = Vec::new();
    let mut x = 0;
    let mut y = 0;
    let mut row_height = 0;
    for drawing in &drawings {
        let strip = drawing.render(DENSITY)?;
        if strip.width() > ATLAS_WIDTH {
            return Err(format!("{} is wider than the atlas", drawing.name).into());
        }
        if x + strip.width() > ATLAS_WIDTH {
            x = 0;
            y += row_height;
            row_height = 0;
        }
        let placed = Placed { strip, x, y };
        write_index_line(&mut index, drawing, &placed)?;
        x += placed.strip.width();
        row_height = row_height.max(placed.strip.height());
        all_placed.push(placed);
    }
    let mut atlas = Pixmap::new(ATLAS_WIDTH, y + row_height).ok_or("the atlas is empty")?;
    for placed in &all_placed {
        paste(&mut atlas, &placed.strip, placed.x, placed.y);
    }
    save(&folder.join("atlas.toml"), index.as_bytes())?;
    save_png(&folder.join("atlas.png"), &atlas)
}

fn write_index_line(index: &mut String, drawing: &Drawing, placed: &Placed) -> std::fmt::Result {
    write!(index, "{} = {{ x = {}, y = {}", drawing.name, placed.x, placed.y)?;
    write!(index, ", w = {}, h = {}", placed.strip.width(), placed.strip.height())?;
    if drawing.frames.len() > 1 {
        write!(index, ", frames = {}", drawing.frames.len())?;
    }
    if drawing.border > 0.0 {
        write!(index, ", border = {}", drawing.border)?;
    }
    writeln!(index, " }}")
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

fn save_png(path: &Path, pixmap: &Pixmap) -> Result {
    let is_opaque = pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let mut channels = Vec::new();
    for pixel in pixmap.pixels() {
        let pixel = pixel.demultiply();
        channels.extend([pixel.red(), pixel.green(), pixel.blue()]);
        if !is_opaque {
            channels.push(pixel.alpha());
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&channels)?;
    save(path, &bytes)
}
