//! The moving scenery behind the shooter's stages.

use tama_engine::gfx::{Camera, Color, Image};
use tama_engine::level::{Allowed, Level};
use tama_engine::{Rect, UVec2, Vec2, View, snapshot, uvec2, vec2};
use tama_tests::{UFO, assert_has, in_repository, level};

const SIZE: UVec2 = uvec2(320, 240);
const TALL: &str = "size = [640, 4800]\n[settings]\nscroll = 90";
const WIDE: &str = "size = [6400, 480]\n[settings]\nscroll = 90";

fn allowed() -> Allowed {
    UFO.schema().settings().iter().find(|setting| setting.name == "scene").unwrap().allowed
}

/// All but the default.
fn scenes() -> &'static [&'static str] {
    let Allowed::Choice { options, .. } = allowed() else { panic!("`scene` is not a choice") };
    &options[1..]
}

fn stage(scene: &str, settings: &str) -> Level {
    level(UFO, "", &format!("{settings}\nscene = '{scene}'"))
}

/// Whatever the scene leaves uncovered is white.
fn backdrop(view: &View, level: &Level, field: Rect, seconds: f32) -> Image {
    let image = snapshot(SIZE, |canvas| {
        canvas.set_background(Color::WHITE);
        let camera = Camera::fit(field, canvas.bounds());
        canvas.view(camera, canvas.bounds(), |canvas| {
            view.draw_backdrop(level, field, seconds, canvas);
        });
    });
    image.unwrap()
}

/// The mean over all channels, out of 255.
fn difference(a: &Image, b: &Image) -> f32 {
    let steps = a.bytes().iter().zip(b.bytes()).map(|(a, b)| f32::from(a.abs_diff(*b)));
    steps.sum::<f32>() / (3 * SIZE.element_product()) as f32
}

fn moved(area: Rect, by: Vec2) -> Rect {
    Rect::new(area.min + by, area.size())
}

#[test]
fn each_scene_is_unlike_the_others_and_moves_within_a_second() {
    let view = UFO.load().unwrap();
    let mut seen: Vec<Image> = Vec::new();
    for scene in scenes() {
        let level = stage(scene, "[settings]");
        let [first, later] = [5.0, 6.0].map(|time| backdrop(&view, &level, level.field(), time));
        assert!(difference(&first, &later) > 1.0, "{scene} stands still");
        assert!(seen.iter().all(|other| difference(&first, other) > 5.0), "{scene} is a repeat");
        seen.push(first);
    }
}

#[test]
fn each_scene_covers_the_field_and_is_dark_in_a_stage_of_any_shape_at_any_time() {
    let view = UFO.load().unwrap();
    let black = Image::from_fn(SIZE, |_| Color::BLACK);
    for scene in scenes() {
        for settings in ["[settings]", "size = [2000, 1500]\n[settings]", TALL, WIDE] {
            let level = stage(scene, settings);
            for seconds in [0.0, 41.3, 3600.0] {
                let image = backdrop(&view, &level, level.first_screen(), seconds);
                let when = format!("{scene} after {seconds} s, with {settings}");
                assert!(difference(&image, &black) < 60.0, "{when} is bright");
                assert!(!image.bytes().as_chunks().0.contains(&[255; 4]), "{when} has a gap");
            }
        }
    }
}

#[test]
fn a_scene_follows_the_scroll_without_a_jump() {
    let view = UFO.load().unwrap();
    for (settings, heading) in [(TALL, vec2(0.0, -1.0)), (WIDE, vec2(1.0, 0.0))] {
        let level = stage("trench", settings);
        let at = |distance: f32| {
            backdrop(&view, &level, moved(level.first_screen(), heading * distance), 2.0)
        };
        let start = at(0.0);
        let far = difference(&start, &at(60.0));
        assert!(far > 3.0, "it changed by only {far}");
        assert!(difference(&start, &at(0.1)) < far / 3.0);
    }
}

#[test]
fn a_levels_own_picture_hides_its_scene() {
    let view = UFO.load().unwrap();
    let [usual, storm] = ["chapter", "storm"].map(|scene| {
        let mut level = stage(scene, "[settings]\npicture = 'art/sky.jpg'");
        level.set_folder(Some(&in_repository("tests/data/format-2/own")));
        backdrop(&view, &level, level.field(), 1.0)
    });
    assert_eq!(difference(&usual, &storm), 0.0);
}

#[test]
fn only_a_stage_that_chooses_a_scene_needs_format_2() {
    assert_has(&level(UFO, "", "settings.backdrop = 'nebula'").to_string(), &["format = 1"]);
    assert_has(&stage("hive", "[settings]").to_string(), &["format = 2", "scene = \"hive\""]);
}

#[test]
fn the_editor_shows_each_scene_by_its_picture() {
    let view = UFO.load().unwrap();
    let options = view.options();
    for scene in scenes() {
        let legend = options.iter().find(|legend| legend.explains(allowed(), scene)).unwrap();
        let shown = snapshot(SIZE, |canvas| legend.draw(&view, canvas.bounds(), canvas)).unwrap();
        let level = stage(scene, "[settings]");
        assert!(difference(&shown, &backdrop(&view, &level, level.field(), 0.0)) < 0.5, "{scene}");
    }
}
