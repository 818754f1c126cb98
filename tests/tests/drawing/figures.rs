//! Polygons, lines and slanted shapes.

use std::f32::consts::{PI, TAU};

use tama_engine::collision::{Compound, Shape, overlaps};
use tama_engine::gfx::{Camera, Color, Image, Sprite};
use tama_engine::{Rect, Rng, Vec2, uvec2, vec2};

use crate::{drawn, pixels};

const MIDDLE: Vec2 = vec2(48.0, 48.0);

fn image_of(sprites: &[Sprite]) -> Image {
    drawn(uvec2(96, 96), Camera::PIXELS, |canvas| {
        for sprite in sprites {
            canvas.draw(*sprite);
        }
    })
}

/// In pixels, of which those that are partly lit count in part.
fn lit_area(sprite: Sprite) -> f32 {
    pixels(&image_of(&[sprite])).map(|(_, color)| f32::from(color.g) / 255.0).sum()
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Negative inside.
fn distance(corners: &[Vec2], point: Vec2) -> f32 {
    let to_edge = |(a, b): (Vec2, Vec2)| {
        let share = ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
        point.distance(a.lerp(b, share))
    };
    let nearest = edges(corners).map(to_edge).fold(f32::MAX, f32::min);
    let winding: f32 = edges(corners).map(|(a, b)| (a - point).angle_to(b - point)).sum();
    if winding.abs() > PI { -nearest } else { nearest }
}

#[test]
fn each_pixel_of_a_concave_polygon_is_lit_by_its_distance_from_the_edge() {
    let mut rng = Rng::new(3);
    for round in 0..24 {
        let count = 3 + rng.below(12);
        let turn = rng.sign() * TAU / count as f32;
        let center = MIDDLE + rng.direction() * 20.0;
        let corner =
            |index| center + Vec2::from_angle(index as f32 * turn + 0.2) * rng.range(8.0..90.0);
        let corners: Vec<_> = (0..count).map(corner).collect();
        let stroke = [0.0, 2.0, 17.0][round % 3];
        // It is half transparent, so that a pixel that is drawn twice shows.
        let image = image_of(&[Sprite::polygon(&corners).outline(stroke).faded(0.5)]);
        for (pixel, color) in pixels(&image) {
            let outside = distance(&corners, pixel);
            let gap = if stroke > 0.0 { outside.max(-outside - stroke) } else { outside };
            let expected = 128.0 * (0.5 - gap).clamp(0.0, 1.0);
            assert!(
                (f32::from(color.g) - expected).abs() < 5.0,
                "round {round}: {color:?} at {pixel}"
            );
        }
    }
}

#[test]
fn a_shape_covers_its_own_area_at_any_angle() {
    let area = Rect::centered(MIDDLE + 0.3, vec2(60.0, 24.0));
    let ends = [MIDDLE - vec2(30.0, 0.0), MIDDLE + vec2(30.0, 0.0)];
    let cases = [
        (Sprite::rect(area), 1440.0),
        (Sprite::rect(area).outline(2.0), 1440.0 - 56.0 * 20.0),
        (Sprite::rect(area).rounded(10.0), 1440.0 - 100.0 * (4.0 - PI)),
        (Sprite::ellipse(area), 360.0 * PI),
        (Sprite::line(ends[0], ends[1], 3.0), 180.0),
        (Sprite::line(ends[0], ends[1], 0.5), 30.0),
        (Sprite::polyline(&ends, 10.0), 600.0 + 25.0 * PI),
    ];
    for (sprite, expected) in cases {
        for angle in [0.1, 0.8, 2.0, -1.4] {
            let found = lit_area(sprite.rotate(angle));
            assert!((found / expected - 1.0).abs() < 0.03, "{found} at {angle}: {sprite:?}");
        }
    }
}

#[test]
fn a_collision_shape_is_drawn_where_it_collides() {
    let ends = [vec2(20.0, 30.0), vec2(70.0, 55.0)];
    let shapes = [
        Shape::rect(MIDDLE, vec2(60.0, 20.0)),
        Shape::circle(MIDDLE, 25.0),
        Shape::ellipse(MIDDLE, vec2(70.0, 30.0)),
        Shape::segment(ends[0], ends[1]),
        Shape::capsule(ends[0], ends[1], 9.0),
        Shape::polygon(&[ends[0], ends[1], vec2(30.0, 80.0)]).unwrap(),
    ];
    for shape in shapes {
        for angle in [0.0, 0.7, PI / 2.0, -2.5] {
            let shape = shape.at(MIDDLE).rotated(angle);
            for camera_angle in [0.0, 0.7] {
                let camera = Camera::PIXELS.turned(camera_angle, MIDDLE);
                let image =
                    drawn(uvec2(96, 96), camera, |canvas| canvas.draw(Sprite::shape(&shape)));
                for (pixel, color) in pixels(&image) {
                    let is_within =
                        |reach| overlaps(&Shape::circle(camera.to_world(pixel), reach), &shape);
                    let is_right = if color.g > 100 { is_within(1.0) } else { !is_within(0.05) };
                    assert!(is_right, "{color:?} at {pixel}: {shape:?}");
                }
            }
        }
    }
}

#[test]
fn a_compound_is_drawn_where_it_collides() {
    let dart = [vec2(0.0, 0.0), vec2(30.0, 35.0), vec2(60.0, 0.0), vec2(20.0, 60.0)];
    let hammer = [
        Shape::rect(vec2(500.0, 0.0), vec2(60.0, 8.0)),
        Shape::ellipse(vec2(525.0, 0.0), vec2(20.0, 34.0)),
    ];
    for compound in [Compound::outline(&dart).unwrap(), Compound::of(hammer)] {
        let shape = compound.shape().at(MIDDLE).rotated(2.2);
        for (pixel, color) in pixels(&image_of(&[Sprite::compound(&compound, &shape)])) {
            let is_within = |reach| compound.placed(shape).overlaps(Shape::circle(pixel, reach));
            let is_right = if color.g > 100 { is_within(1.0) } else { !is_within(0.05) };
            assert!(is_right, "{color:?} at {pixel}: {compound:?}");
        }
    }
}

#[test]
fn a_polygon_obeys_layers_and_order() {
    const RED: Color = Color::hex(0xff0000);
    let corners = [vec2(0.0, 0.0), vec2(96.0, 10.0), vec2(40.0, 96.0)];
    let polygon = Sprite::polygon(&corners).tint(RED);
    let square = Sprite::rect(Rect::centered(MIDDLE, Vec2::splat(10.0)));
    let on_top = |sprites: &[Sprite]| image_of(sprites).pixel(MIDDLE.as_uvec2());
    assert_eq!(on_top(&[square, polygon]), RED);
    assert_eq!(on_top(&[polygon, square]), Color::WHITE);
    assert_eq!(on_top(&[polygon.layer(1), square]), RED);
    assert_eq!(on_top(&[square, polygon.layer(-1)]), Color::WHITE);
}

#[test]
fn a_polygon_turns_about_the_point_that_it_is_relative_to() {
    let local = [vec2(30.0, 0.0), vec2(-4.0, 12.0), vec2(-4.0, -8.0)];
    let placed = local.map(|corner| MIDDLE + corner.perp());
    let turned = image_of(&[Sprite::polygon(&local).relative_to(MIDDLE).facing(Vec2::Y)]);
    assert_eq!(turned, image_of(&[Sprite::polygon(&placed)]));
}

#[test]
fn a_halo_fades_to_nothing_at_its_reach() {
    let image = image_of(&[Sprite::circle(MIDDLE, 20.0).outline(2.0).halo(10.0)]);
    let at = |radius: u32| image.pixel(uvec2(48 + radius, 48)).g;
    assert!(at(19) > 240 && at(21) > at(24) && at(24) > 0 && at(15) > 0);
    assert_eq!([at(31), at(5)], [0, 0]);
}

#[test]
fn odd_figures_are_drawn_as_far_as_they_can_be() {
    let huge = [vec2(-1e6, -1e6), vec2(1e6, -1e6), vec2(0.0, 1e6)];
    assert_eq!(lit_area(Sprite::polygon(&huge)), 96.0 * 96.0);
    assert_eq!(lit_area(Sprite::polygon(&[])), 0.0);
    assert_eq!(lit_area(Sprite::polygon(&[MIDDLE, Vec2::NAN, Vec2::ZERO])), 0.0);
    assert_eq!(lit_area(Sprite::polygon(&[MIDDLE, Vec2::INFINITY, Vec2::ZERO])), 0.0);
    assert!((lit_area(Sprite::polyline(&[MIDDLE], 10.0)) - 25.0 * PI).abs() < 2.0);
}

#[test]
fn more_edges_than_one_page_holds_are_all_drawn() {
    let line = |y: f32| Sprite::line(vec2(-9.0, y), vec2(2100.0, y + 1.0), 5.0);
    let image = drawn(uvec2(2048, 800), Camera::PIXELS, |canvas| {
        for row in 0..100 {
            canvas.draw(line(row as f32 * 8.0 + 4.0));
        }
    });
    for row in 0..100 {
        assert!((0..2048).all(|x| image.pixel(uvec2(x, row * 8 + 4)).g > 250), "row {row}");
        assert_eq!(image.pixel(uvec2(1000, row * 8)), Color::BLACK, "row {row}");
    }
}
