//! The scenes behind the breaker's levels.

use std::collections::BTreeSet;

use tama_engine::gfx::{Camera, Color, Image};
use tama_engine::level::Level;
use tama_engine::{Rect, UVec2, Vec2, View, snapshot, uvec2, vec2};
use tama_tests::{BREAKER, assert_has, level};

const SIZE: UVec2 = uvec2(320, 240);

fn with_scene(chapter: &str, number: u32) -> Level {
    level(BREAKER, "", &format!("[settings]\nbackdrop = '{chapter}'\nscene = {number}"))
}

fn all_scenes() -> impl Iterator<Item = (String, Level)> {
    ["dusk", "city", "aurora"].into_iter().flat_map(|chapter| {
        (1..=10).map(move |number| (format!("{chapter} {number}"), with_scene(chapter, number)))
    })
}

/// A window with the field in its middle. Whatever the scene leaves uncovered is white.
fn window(view: &View, level: &Level, size: UVec2, field: Rect, seconds: f32) -> Image {
    let image = snapshot(size, |canvas| {
        canvas.set_background(Color::WHITE);
        let camera = Camera::fit(field, canvas.bounds());
        let area = camera.area_to_world(canvas.bounds());
        canvas.view(camera, canvas.bounds(), |canvas| {
            view.draw_backdrop(level, area, seconds, canvas);
        });
    });
    image.unwrap()
}

fn backdrop(view: &View, level: &Level, seconds: f32) -> Image {
    window(view, level, SIZE, level.field(), seconds)
}

/// The mean over the colour channels, out of 255.
fn difference(a: &Image, b: &Image) -> f32 {
    let steps = a.bytes().iter().zip(b.bytes()).map(|(a, b)| f32::from(a.abs_diff(*b)));
    steps.sum::<f32>() / (3 * a.size().element_product()) as f32
}

#[test]
fn each_scene_moves_and_is_unlike_the_others_and_most_unlike_its_neighbour() {
    let view = BREAKER.load().unwrap();
    let mut seen: Vec<(String, Image)> = Vec::new();
    for (name, level) in all_scenes() {
        let image = backdrop(&view, &level, 5.0);
        assert!(image != backdrop(&view, &level, 6.0), "{name} stands still");
        for (other_name, other) in &seen {
            assert!(difference(&image, other) > 6.0, "{name} is like {other_name}");
        }
        if let Some((_, before)) = seen.last() {
            assert!(difference(&image, before) > 11.0, "{name} is like the one before");
        }
        seen.push((name, image));
    }
}

#[test]
fn each_scene_is_dark_and_covers_a_window_of_any_shape_wherever_the_field_has_scrolled() {
    let view = BREAKER.load().unwrap();
    for (name, level) in all_scenes() {
        let scrolled = Rect::new(vec2(0.0, 4321.5), level.field().size());
        // A very wide window loses the top of the sky, which is the darkest part.
        for (size, field, seconds, max_brightness) in [
            (SIZE, level.field(), 0.0, 60.0),
            (uvec2(481, 135), scrolled, 41.3, 72.0),
            (uvec2(135, 301), scrolled, 3600.0, 60.0),
        ] {
            let image = window(&view, &level, size, field, seconds);
            let black = Image::from_fn(size, |_| Color::BLACK);
            assert!(difference(&image, &black) < max_brightness, "{name} is bright at {size}");
            let has_gap = image.bytes().as_chunks().0.contains(&[255; 4]);
            assert!(!has_gap, "{name} has a gap at {size}");
        }
    }
}

#[test]
fn a_thumbnail_shows_the_same_scene() {
    let view = BREAKER.load().unwrap();
    for (name, level) in all_scenes() {
        let corner = Rect::new(Vec2::ZERO, SIZE.as_vec2());
        let [alone, in_a_list] = [SIZE, 3 * SIZE].map(|size| {
            let image = snapshot(size, |canvas| view.draw_level(&level, corner, canvas)).unwrap();
            Image::from_fn(SIZE, |at| image.pixel(at))
        });
        assert!(alone != in_a_list, "{name} is decoded at full size for a thumbnail");
        assert!(difference(&alone, &in_a_list) < 3.0, "{name}");
    }
}

#[test]
fn a_level_that_chooses_no_scene_gets_the_same_one_from_its_name_in_every_release() {
    let view = BREAKER.load().unwrap();
    let scenes: Vec<_> =
        (1..=10).map(|number| backdrop(&view, &with_scene("dusk", number), 0.0)).collect();
    let number_for = |name: &str| {
        let image = backdrop(&view, &Level::new(BREAKER.schema(), name), 0.0);
        1 + scenes.iter().position(|scene| *scene == image).unwrap()
    };
    assert_eq!(["First Wall", "Sunset", ""].map(number_for), [1, 5, 3]);
    let picked: BTreeSet<_> = (1..=20).map(|it| number_for(&format!("Level {it}"))).collect();
    assert!(picked.len() >= 8, "{picked:?}");
}

#[test]
fn only_a_level_that_chooses_a_scene_needs_format_2() {
    assert_has(&level(BREAKER, "", "settings.backdrop = 'city'").to_string(), &["format = 1"]);
    assert_has(&with_scene("city", 4).to_string(), &["format = 2", "scene = 4"]);
}
