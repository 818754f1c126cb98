//! Each pixel of pixel art is a square of the same size.

use tama_engine::gfx::{Camera, Color, Image, Picture, Sprite};
use tama_engine::{Rect, Rng, UVec2, Vec2, uvec2, vec2};

use crate::{color_at, drawn, pixels, set_pixel_art};

fn picture(size: UVec2) -> Picture {
    Picture::new(Image::from_fn(size, color_at))
}

#[test]
fn a_sprite_has_even_pixels_wherever_it_is() {
    let size = uvec2(5, 6);
    let picture = picture(size);
    let mut rng = Rng::new(1);
    for _ in 0..60 {
        let zoom = (1 + rng.below(5)) as f32;
        let at = vec2(rng.range(0.0..9000.0), rng.range(0.0..9000.0));
        let camera = Camera::new(at + rng.direction(), Vec2::splat(24.0), zoom);
        let image = drawn(uvec2(48, 48), camera, |canvas| {
            set_pixel_art(canvas, true);
            canvas.draw(Sprite::new(&picture, at));
        });
        let lit: Vec<_> = pixels(&image).filter(|(_, color)| *color != Color::BLACK).collect();
        assert_eq!(lit.len() as f32, 30.0 * zoom * zoom);
        for &(pixel, color) in &lit {
            assert_eq!(color, color_at(((pixel - lit[0].0) / zoom).as_uvec2()), "at zoom {zoom}");
        }
    }
}

#[test]
fn a_picture_far_larger_than_the_view_has_even_pixels_up_to_its_edges() {
    let picture = picture(uvec2(300, 200));
    let view = Rect::new(vec2(5.0, 7.0), vec2(50.0, 40.0));
    for zoom in [3.0, 7.0, 100.0] {
        for step in 0..8 {
            let camera = Camera::new(vec2(90.0, 60.0), Vec2::splat(20.0 + step as f32), zoom);
            let image = drawn(uvec2(64, 64), Camera::PIXELS, |canvas| {
                set_pixel_art(canvas, true);
                let sprite = Sprite::new(&picture, Vec2::ZERO).pivot(Vec2::ZERO);
                canvas.view(camera, view, |canvas| canvas.draw(sprite));
            });
            for (pixel, color) in pixels(&image) {
                let texel = camera.to_world(pixel).as_uvec2();
                let expected = if view.contains(pixel) { color_at(texel) } else { Color::BLACK };
                assert_eq!(color, expected, "at {pixel}, zoom {zoom}, step {step}");
            }
        }
    }
}

#[test]
fn no_zoom_or_turn_mixes_its_colours() {
    let picture = picture(uvec2(4, 4));
    let is_pure = |color: Color| {
        color == Color::BLACK || (color.r.is_multiple_of(37) && color.g.is_multiple_of(41))
    };
    for (zoom, angle) in [(1.3, 0.0), (2.75, 0.0), (6.1, 0.5), (13.7, 0.0)] {
        let image = |is_pixel_art| {
            drawn(uvec2(64, 64), Camera::new(Vec2::ZERO, Vec2::splat(32.0), zoom), |canvas| {
                set_pixel_art(canvas, is_pixel_art);
                canvas.draw(Sprite::new(&picture, Vec2::ZERO).rotate(angle));
            })
        };
        assert!(pixels(&image(true)).all(|(_, color)| is_pure(color)), "at zoom {zoom}");
        assert!(!pixels(&image(false)).all(|(_, color)| is_pure(color)), "at zoom {zoom}");
    }
}

#[test]
fn a_picture_is_placed_turned_scaled_and_mirrored_by_its_pivot() {
    let picture = picture(uvec2(4, 8));
    let on_its_left_foot = Sprite::new(&picture, vec2(20.0, 30.0)).pivot(vec2(0.0, 1.0));
    let cases = [
        (on_its_left_foot, vec2(20.0, 22.0), vec2(24.0, 30.0)),
        (on_its_left_foot.mirror(true), vec2(16.0, 22.0), vec2(20.0, 30.0)),
        (on_its_left_foot.scale(2.0), vec2(20.0, 14.0), vec2(28.0, 30.0)),
        (on_its_left_foot.facing(Vec2::Y), vec2(20.0, 30.0), vec2(28.0, 34.0)),
    ];
    for (sprite, min, max) in cases {
        let image = drawn(uvec2(48, 48), Camera::PIXELS, |canvas| canvas.draw(sprite));
        for (pixel, color) in pixels(&image) {
            assert_eq!(color != Color::BLACK, Rect { min, max }.contains(pixel), "{sprite:?}");
        }
    }
}
