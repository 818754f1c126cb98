//! Sprites that meet in the world meet on the canvas, at any zoom.

use std::collections::BTreeSet;
use std::f32::consts::{FRAC_PI_2, PI};

use tama_engine::gfx::{Camera, Color, Image, Picture, Sprite};
use tama_engine::{Rect, UVec2, Vec2, uvec2, vec2};

use crate::drawn;

const ZOOMS: [f32; 7] = [0.7, 1.0, 1.13, 1.25, 1.4, 1.5, 2.35];
const SIZE: UVec2 = uvec2(96, 96);

fn white(size: UVec2) -> Picture {
    Picture::new(Image::from_fn(size, |_| Color::WHITE))
}

/// Covers the canvas with half transparent tiles, among which a gap is dark and an overlap is light.
fn assert_seamless<'a>(name: &str, tile_size: Vec2, tile: impl Fn(Rect, i32) -> Sprite<'a>) {
    for zoom in ZOOMS {
        for origin in [Vec2::ZERO, vec2(0.5, 0.5), vec2(30.3, 17.8)] {
            let image = drawn(SIZE, Camera::new(Vec2::ZERO, origin, zoom), |canvas| {
                for row in -8..20 {
                    for column in -8..20 {
                        let corner = vec2(column as f32, row as f32) * tile_size;
                        canvas.draw(tile(Rect::new(corner, tile_size), row + column).faded(0.5));
                    }
                }
            });
            for (index, [red, ..]) in image.bytes().as_chunks::<4>().0.iter().enumerate() {
                assert!(
                    red.abs_diff(128) < 4,
                    "{name}: pixel {index} is {red} at zoom {zoom}, from {origin}"
                );
            }
        }
    }
}

/// How many pixels are lit along the middle row.
fn lit_width(image: &Image) -> usize {
    let row = image.size().y / 2;
    (0..image.size().x).filter(|&x| image.pixel(uvec2(x, row)) != Color::BLACK).count()
}

/// The widths that a sprite is drawn at while it moves across two pixels.
fn widths_in_motion(sprite: Sprite, zoom: f32) -> BTreeSet<usize> {
    let mut widths = BTreeSet::new();
    for step in 0..20 {
        let camera = Camera::new(Vec2::ZERO, vec2(40.0 + step as f32 / 10.0, 48.0), zoom);
        widths.insert(lit_width(&drawn(SIZE, camera, |canvas| canvas.draw(sprite))));
    }
    widths
}

#[test]
fn rectangles_meet() {
    for size in [vec2(16.0, 16.0), vec2(9.0, 11.0), vec2(10.1, 7.3)] {
        assert_seamless("filled", size, |area, _| Sprite::rect(area));
    }
}

#[test]
fn an_outline_lies_on_the_edge_of_its_rectangle() {
    let rect = Sprite::rect(Rect::new(vec2(7.0, 5.0), vec2(21.0, 17.0)));
    for zoom in ZOOMS {
        let camera = Camera::new(Vec2::ZERO, vec2(0.3, 0.6), zoom);
        let filled = drawn(SIZE, camera, |canvas| canvas.draw(rect));
        let outlined = drawn(SIZE, camera, |canvas| {
            canvas.draw(rect.outline(3.0));
            canvas.draw(rect.size(vec2(18.0, 14.0)));
        });
        assert_eq!(outlined, filled, "at zoom {zoom}");
    }
}

#[test]
fn pictures_meet_however_they_are_sized_mirrored_or_turned() {
    let size = vec2(10.0, 14.0);
    let picture = white(uvec2(10, 14));
    let bordered = picture.clone().with_border(3.0);
    let half_size = white(uvec2(5, 7));
    let sideways = white(uvec2(14, 10));
    assert_seamless("plain", size, |area, _| Sprite::new(&picture, area.center()));
    assert_seamless("bordered", size, |area, _| Sprite::new(&bordered, area.center()));
    assert_seamless("stretched", size, |area, _| Sprite::new(&half_size, area.center()).size(size));
    assert_seamless("scaled", size, |area, _| Sprite::new(&half_size, area.center()).scale(2.0));
    assert_seamless("mixed", size, |area, index| match index.rem_euclid(5) {
        0 => Sprite::new(&picture, area.center()).mirror(true),
        1 => Sprite::new(&picture, area.center()).rotate(PI),
        2 => Sprite::new(&sideways, area.center()).rotate(FRAC_PI_2),
        3 => Sprite::new(&sideways, area.center()).rotate(-FRAC_PI_2).mirror(true),
        _ => Sprite::rect(area),
    });
}

#[test]
fn large_pictures_meet_and_keep_their_edges() {
    let size = uvec2(301, 263);
    let picture = white(size);
    assert_seamless("large", size.as_vec2(), |area, index| {
        Sprite::new(&picture, area.center()).mirror(index % 2 == 0)
    });

    // Only its outermost pixels are red.
    let framed = Picture::new(Image::from_fn(size, |at| {
        let is_edge = at.min_element() == 0 || (size - at).min_element() == 1;
        if is_edge { Color::hex(0xff0000) } else { Color::hex(0x0000ff) }
    }));
    let mut widths = BTreeSet::new();
    for step in 0..10 {
        let camera = Camera::new(Vec2::ZERO, Vec2::splat(200.0 + step as f32 / 10.0), 1.13);
        let sprite = Sprite::new(&framed, Vec2::ZERO).mirror(step % 2 == 0);
        let image = drawn(uvec2(400, 400), camera, |canvas| canvas.draw(sprite));
        let row: Vec<_> = (0..400).map(|x| image.pixel(uvec2(x, 200))).collect();
        let column: Vec<_> = (0..400).map(|y| image.pixel(uvec2(200, y))).collect();
        for mut line in [row, column] {
            while line.pop_if(|color| *color == Color::BLACK).is_some() {}
            let first = line.iter().position(|color| *color != Color::BLACK).unwrap();
            assert!(line[first].r > 200 && line[line.len() - 1].r > 200, "step {step}");
            assert!(!line[first..].contains(&Color::BLACK), "step {step}");
        }
        widths.insert(lit_width(&image));
    }
    assert_eq!(widths, BTreeSet::from([340, 341]));
}

#[test]
fn pieces_of_rope_leave_no_gap() {
    let rope = Picture::new(Image::from_fn(uvec2(10, 10), |at| {
        Color::WHITE.faded(if (3..7).contains(&at.y) { 1.0 } else { 0.0 })
    }));
    for zoom in ZOOMS {
        let image = drawn(SIZE, Camera::new(Vec2::ZERO, vec2(0.3, 48.5), zoom), |canvas| {
            for index in 0..20 {
                canvas.draw(Sprite::new(&rope, vec2(index as f32 * 10.0, 0.0)));
            }
        });
        assert_eq!(lit_width(&image), SIZE.x as usize, "at zoom {zoom}");
    }
}

#[test]
fn a_moving_sprite_changes_size_only_if_it_is_like_a_tile() {
    let tile = white(uvec2(10, 10));
    let rect = Sprite::rect(Rect::centered(Vec2::ZERO, Vec2::splat(10.0)));
    for sprite in [rect, Sprite::new(&tile, Vec2::ZERO)] {
        assert_eq!(widths_in_motion(sprite, 1.45), BTreeSet::from([14, 15]));
        assert_eq!(widths_in_motion(sprite, 1.5), BTreeSet::from([15]));
    }

    let with_margin = Picture::new(Image::from_fn(uvec2(10, 10), |at| {
        let is_inside = at.min_element() > 0 && at.max_element() < 9;
        Color::WHITE.faded(if is_inside { 1.0 } else { 0.0 })
    }));
    let ball = Picture::new(Image::from_fn(uvec2(10, 10), |at| {
        let is_inside = at.as_vec2().distance(Vec2::splat(4.5)) < 5.0;
        Color::WHITE.faded(if is_inside { 1.0 } else { 0.0 })
    }));
    let steady = [
        Sprite::new(&ball, Vec2::ZERO),
        Sprite::new(&with_margin, Vec2::ZERO),
        Sprite::circle(Vec2::ZERO, 5.0),
        Sprite::line(vec2(-5.0, 0.0), vec2(5.0, 0.0), 3.0),
        rect.rounded(2.0),
    ];
    for sprite in steady {
        assert_eq!(widths_in_motion(sprite, 1.45).len(), 1, "{sprite:?}");
    }
}
