//! What ends up in the pixels.

mod cameras;
mod figures;
mod pixel_art;
mod seams;
mod tile_layers;
mod tiles;

use tama_engine::gfx::{Camera, Canvas, Color, Image, Theme};
use tama_engine::{UVec2, Vec2, snapshot, uvec2};

fn drawn(size: UVec2, camera: Camera, draw: impl FnOnce(&mut Canvas)) -> Image {
    let on_black = |canvas: &mut Canvas| {
        canvas.set_background(Color::BLACK);
        canvas.view(camera, canvas.bounds(), draw);
    };
    snapshot(size, on_black).unwrap()
}

fn set_pixel_art(canvas: &mut Canvas, is_pixel_art: bool) {
    let mut theme = Theme::default();
    theme.is_pixel_art = is_pixel_art;
    canvas.set_theme(theme);
}

/// The middle and the colour of each pixel.
fn pixels(image: &Image) -> impl Iterator<Item = (Vec2, Color)> {
    let UVec2 { x: width, y: height } = image.size();
    let places = (0..height).flat_map(move |y| (0..width).map(move |x| uvec2(x, y)));
    places.map(|at| (at.as_vec2() + 0.5, image.pixel(at)))
}

/// A colour that differs for each pixel of a small picture.
fn color_at(at: UVec2) -> Color {
    Color { r: (at.x * 37 % 256) as u8, g: (at.y * 41 % 256) as u8, b: 200, a: 255 }
}
