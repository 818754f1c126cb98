use glam::{UVec2, Vec2, uvec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::blend::product;
use crate::Rect;
use crate::gfx::{Camera, Canvas, Color, Image, Offscreen, Picture, Sprite, Vertex};

const SIZE: UVec2 = uvec2(24, 16);

fn painted(background: Color, draw: impl FnOnce(&mut Canvas)) -> Image {
    let drawn = Offscreen::new(SIZE).draw(|canvas| {
        canvas.set_background(background);
        draw(canvas);
    });
    drawn.unwrap()
}

fn places() -> impl Iterator<Item = UVec2> {
    (0..SIZE.element_product()).map(|index| uvec2(index % SIZE.x, index / SIZE.x))
}

fn color() -> impl Strategy<Value = Color> {
    any::<[u8; 4]>().prop_map(|[r, g, b, a]| Color { r, g, b, a })
}

fn point() -> impl Strategy<Value = Vec2> {
    // Halves put corners and edges exactly on the middles of pixels.
    let halves = (-8..56, -8..40).prop_map(|(x, y)| vec2(x as f32, y as f32) / 2.0);
    prop_oneof![halves, (-4.0_f32..28.0, -4.0_f32..20.0).prop_map(|(x, y)| vec2(x, y))]
}

#[test]
fn a_product_of_shares_is_the_nearest() {
    for a in 0..=u8::MAX {
        for b in 0..=u8::MAX {
            assert_eq!(f64::from(product(a, b)), (f64::from(a) * f64::from(b) / 255.0).round());
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_sprite_is_blended_by_the_usual_sums_and_touches_no_other_pixel(
        (background, texel, tint) in (color(), color(), color()),
        is_tinted: bool,
        is_additive: bool,
        corner in (-6..26, -6..18),
        size in (1_u32..11, 1_u32..5),
    ) {
        let tint = if is_tinted { tint } else { Color::WHITE };
        let picture = Picture::new(Image::from_fn(size.into(), |_| texel));
        let area = Rect::new(vec2(corner.0 as f32, corner.1 as f32), picture.size());
        let image = painted(background, |canvas| {
            let sprite = Sprite::new(&picture, area.center()).tint(tint);
            canvas.draw(if is_additive { sprite.additive() } else { sprite });
        });

        let shares = |color: Color| [color.r, color.g, color.b].map(|it| f32::from(it) / 255.0);
        for at in places() {
            let is_covered = area.contains(at.as_vec2() + 0.5);
            let opacity = f32::from(texel.a) * f32::from(tint.a) / 65_025.0 * f32::from(is_covered);
            let kept = if is_additive { 1.0 } else { 1.0 - opacity };
            for channel in 0..3 {
                let light = shares(texel)[channel] * shares(tint)[channel] * opacity;
                let wanted = (light + shares(background)[channel] * kept).min(1.0);
                let error = (shares(image.pixel(at))[channel] - wanted).abs() * 255.0;
                // Up to five products are rounded.
                prop_assert!(error <= if is_covered { 2.5 } else { 1e-3 }, "{error} at {at}");
            }
        }
    }

    #[test]
    fn triangles_that_share_edges_cover_each_pixel_once(middle in point()) {
        let white = Picture::new(Image::from_fn(UVec2::ONE, |_| Color::WHITE));
        let color = Color { a: 128, ..Color::WHITE };
        let ring = [vec2(-9.5, -7.5), vec2(40.5, -9.5), vec2(33.0, 30.5), vec2(-11.0, 27.0), middle];
        let vertices = ring.map(|position| Vertex { position, uv: Vec2::splat(0.5), color });
        let image = painted(Color::BLACK, |canvas| {
            canvas.mesh(&white, &vertices, &[0, 1, 4, 2, 1, 4, 2, 3, 4, 4, 3, 0]);
        });
        for at in places() {
            prop_assert_eq!(image.pixel(at).r, 128, "at {}", at);
        }
    }

    #[test]
    fn a_turned_sprite_shows_the_texel_under_each_pixel(
        center in point(),
        angle in 0.05_f32..1.5,
        quarters in 0..4,
        is_mirrored: bool,
    ) {
        let texel = |at: UVec2| Color { r: at.x as u8 * 20, g: at.y as u8 * 20, b: 255, a: 255 };
        let picture = Picture::new(Image::from_fn(uvec2(12, 8), texel));
        let angle = angle + quarters as f32 * std::f32::consts::FRAC_PI_2;
        let image = painted(Color::BLACK, |canvas| {
            canvas.draw(Sprite::new(&picture, center).rotate(angle).mirror(is_mirrored));
        });
        for at in places() {
            let turned = Vec2::from_angle(-angle).rotate(at.as_vec2() + 0.5 - center);
            let place = turned * vec2(if is_mirrored { -1.0 } else { 1.0 }, 1.0) + vec2(6.0, 4.0);
            if (place - place.round()).abs().min_element() > 1e-3 {
                let is_inside = Rect::new(Vec2::ZERO, picture.size()).contains(place);
                let wanted = if is_inside { texel(place.as_uvec2()) } else { Color::BLACK };
                prop_assert_eq!(image.pixel(at), wanted, "at {}", at);
            }
        }
    }

    #[test]
    fn no_place_or_size_makes_it_panic_or_paint_outside_its_view(
        numbers in prop::array::uniform4(prop_oneof![-40.0_f32..40.0, -1e7_f32..1e7, any::<f32>()]),
        angle in prop_oneof![Just(0.0), -4.0_f32..4.0],
    ) {
        let [x, y, width, height] = numbers;
        let picture = Picture::new(Image::from_fn(uvec2(3, 5), |_| Color::WHITE));
        let view = Rect::new(vec2(5.0, 3.0), vec2(10.0, 9.0));
        let image = painted(Color::BLACK, |canvas| canvas.view(Camera::PIXELS, view, |canvas| {
            canvas.draw(Sprite::new(&picture, vec2(x, y)).size(vec2(width, height)).rotate(angle));
            canvas.draw(Sprite::rect(Rect::new(vec2(x, y), vec2(width, height))));
            let corners = [vec2(x, y), vec2(width, height), vec2(y, width)];
            let vertices = corners.map(|position| Vertex { position, uv: position, color: Color::WHITE });
            canvas.mesh(&picture, &vertices, &[0, 1, 2]);
        }));
        for at in places().filter(|at| !view.contains(at.as_vec2() + 0.5)) {
            prop_assert_eq!(image.pixel(at), Color::BLACK);
        }
    }
}
