//! Tiles meet exactly, whatever the camera does.

use std::f32::consts::FRAC_PI_2;

use tama_engine::gfx::{Camera, Canvas, Color, Image, Picture, Sprite};
use tama_engine::{Rect, Rng, Vec2, uvec2, vec2};

use crate::{color_at, drawn, pixels, set_pixel_art};

const SIDE: f32 = 8.0;

/// Zoomed, scrolled and turned at random, and some by right angles or not at all.
fn cameras() -> impl Iterator<Item = Camera> {
    let mut rng = Rng::new(5);
    (0..48).map(move |index| {
        let center = vec2(rng.range(-9000.0..9000.0), rng.range(-9000.0..9000.0));
        let angle = match index % 4 {
            0 => 0.0,
            1 => rng.below(4) as f32 * FRAC_PI_2,
            2 => rng.range(-0.03..0.03),
            _ => rng.range(-3.2..3.2),
        };
        Camera::new(center, vec2(32.0, 24.0), rng.range(0.3..4.0)).turned(angle, center)
    })
}

fn cover<'a>(canvas: &mut Canvas, tile: impl Fn(Rect, i32) -> Sprite<'a>) {
    let first = (canvas.visible().min / SIDE).floor().as_ivec2() - 1;
    let last = (canvas.visible().max / SIDE).floor().as_ivec2() + 1;
    for row in first.y..=last.y {
        for column in first.x..=last.x {
            let area = Rect::new(vec2(column as f32, row as f32) * SIDE, Vec2::splat(SIDE));
            canvas.draw(tile(area, row * 3 + column));
        }
    }
}

#[test]
fn tiles_have_no_gap_no_overlap_and_nothing_of_the_next_frame() {
    let is_middle_frame = |x| (8..16).contains(&x);
    let strip = Image::from_fn(uvec2(24, 8), |at| {
        if is_middle_frame(at.x) { Color::WHITE } else { Color::hex(0xff0000) }
    });
    let picture = Picture::new(strip).with_frames(3);
    for is_pixel_art in [false, true] {
        for camera in cameras() {
            // Half transparent, so that a gap is dark and an overlap is light.
            let image = drawn(uvec2(64, 48), camera, |canvas| {
                set_pixel_art(canvas, is_pixel_art);
                cover(canvas, |area, index| {
                    let tile = Sprite::tile(&picture, area).frame(1).mirror(index % 2 == 0);
                    let tile = match index.rem_euclid(5) {
                        4 => Sprite::plain_tile(Color::WHITE, area),
                        turns => tile.rotate(turns as f32 * FRAC_PI_2),
                    };
                    tile.faded(0.5)
                });
            });
            for (at, color) in pixels(&image) {
                assert!(color.g.abs_diff(128) < 4, "{color:?} at {at} with {camera:?}");
            }
        }
    }
}

#[test]
fn a_tile_is_mirrored_and_turned_within_its_area() {
    let picture = Picture::new(Image::from_fn(uvec2(2, 2), color_at));
    let area = Rect::centered(Vec2::ZERO, Vec2::splat(24.0));
    for camera_angle in [0.0, 0.3, 1.2, FRAC_PI_2, 3.0, -2.0] {
        let camera =
            Camera::new(Vec2::ZERO, Vec2::splat(24.0), 1.0).turned(camera_angle, Vec2::ZERO);
        for index in 0..8 {
            let angle = (index / 2) as f32 * FRAC_PI_2;
            let is_mirrored = index % 2 == 1;
            let ordinary = Sprite::new(&picture, Vec2::ZERO).size(area.size());
            for sprite in [Sprite::tile(&picture, area), ordinary] {
                let image = drawn(uvec2(48, 48), camera, |canvas| {
                    set_pixel_art(canvas, true);
                    canvas.draw(sprite.rotate(angle).mirror(is_mirrored));
                });
                for texel in [uvec2(0, 0), uvec2(1, 0), uvec2(0, 1)] {
                    let mut offset = texel.as_vec2() * 12.0 - 6.0;
                    if is_mirrored {
                        offset.x = -offset.x;
                    }
                    let pixel = camera.to_canvas(Vec2::from_angle(angle).rotate(offset));
                    assert_eq!(
                        image.pixel(pixel.as_uvec2()),
                        color_at(texel),
                        "{index} at {camera_angle}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_camera_maps_pixels_back_to_where_they_came_from() {
    for camera in cameras() {
        let pixel = vec2(3.0, 40.0);
        assert!(camera.to_canvas(camera.to_world(pixel)).distance(pixel) < 0.05, "{camera:?}");
    }
}
