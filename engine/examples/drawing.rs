//! Drawing alone: a picture, shapes, text and particles, through a camera that fits any window.

use tama_engine::gfx::{Camera, Image, Particles};
use tama_engine::input::Event;
use tama_engine::prelude::*;
use tama_engine::{Flow, Host, PlatformError, UVec2, uvec2};

const WORLD: Rect = Rect { min: Vec2::ZERO, max: vec2(400.0, 300.0) };

fn main() -> Result<(), PlatformError> {
    let checks = Picture::new(Image::from_fn(UVec2::splat(64), |pixel| {
        let square = pixel / 16;
        if (square.x + square.y).is_multiple_of(2) { palette::ROSE } else { palette::GOLD }
    }));
    let mut particles = Particles::default();
    let mut time = 0.0;

    tama_engine::run("Drawing", uvec2(800, 600), &mut |host: &mut Host, _: &[Event], seconds| {
        time += seconds;
        let moon = WORLD.center() + Vec2::from_angle(time) * 90.0;
        particles.add(Burst::sparks(moon, palette::CYAN).count(2).speed(90.0));
        particles.update(seconds);

        let window = host.canvas.bounds();
        host.canvas.view(Camera::fit(WORLD, window), window, |canvas| {
            canvas.draw(Sprite::new(&checks, WORLD.center()).rotate(-time));
            canvas.draw(Sprite::circle(moon, 8.0).layer(1));
            canvas.draw(Sprite::glow(moon, 40.0).tint(palette::CYAN));
            canvas.text(Text::new("Sharp at any size", vec2(200.0, 24.0), 20.0).centered());
            particles.draw(canvas, 0);
        });
        Flow::Continue
    })
}
