//! A level's tile layers, as the engine draws them.

use std::cell::Cell as Counter;

use tama_engine::game::*;
use tama_engine::gfx::{Camera, Image};
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::Setup;
use tama_engine::{DVec2, UVec2, snapshot, uvec2};
use tama_tests::tiled::*;

use crate::{drawn, pixels};

const WINDOW: UVec2 = uvec2(320, 240);

thread_local! {
    static CAMERA_AT: Counter<Vec2> = const { Counter::new(Vec2::ZERO) };
    static TILES_DRAWN: Counter<usize> = const { Counter::new(0) };
}

/// A white square where the camera looks. The first cell of the ground is dug out.
#[derive(Clone, Debug)]
struct Watch;

impl Rules for Watch {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        tick.camera(0).look_at(CAMERA_AT.get()).size(WINDOW.as_vec2());
        tick.spawn(Body::new(Shape::rect(CAMERA_AT.get(), Vec2::splat(64.0)))).with(Color::WHITE);
        tick.set_tile(&GROUND, IVec2::ZERO, None);
        Self
    }

    fn tick(&mut self, _: &mut Tick) {}
}

struct Counting;

impl Look for Counting {
    type Rules = Watch;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Watch, _: &Frame, _: &mut Canvas) {}

    fn draw_tile(&self, _: &Cell, _: f32, _: &mut Canvas) {
        TILES_DRAWN.set(TILES_DRAWN.get() + 1);
    }
}

const PLAIN: Cartridge =
    About::<Watch>::new("tiled").tiles(LAYERS).layout(Layout::Window).cartridge();
const COUNTING: Cartridge = About::<Watch>::new("tiled")
    .tiles(LAYERS)
    .layout(Layout::Window)
    .look::<Counting>()
    .cartridge();

fn played(game: Cartridge, level: &Level, camera_at: Vec2) -> Image {
    CAMERA_AT.set(camera_at);
    let stage = Stage::new(game, level.clone().into(), Setup::new(0));
    let view = game.load().unwrap();
    snapshot(WINDOW, |canvas| stage.draw(&view, Hud::default(), canvas.bounds(), canvas)).unwrap()
}

fn full_of_earth(side: i32) -> Level {
    let mut level = Level::new(SCHEMA, "Full");
    level.set_size(DVec2::splat(f64::from(side) * 16.0));
    let ground = level.tiles_mut(&GROUND);
    for cell in 0..side * side {
        ground.set(ivec2(cell % side, cell / side), Some(&EARTH));
    }
    level
}

#[test]
fn tiles_are_as_they_are_in_play_and_behind_the_entities_unless_in_front() {
    let mut level = full_of_earth(40);
    level.tiles_mut(&CANOPY).set(ivec2(10, 7), Some(&FERN));
    let image = played(PLAIN, &level, WINDOW.as_vec2() / 2.0);
    assert_ne!(image.pixel(uvec2(8, 8)), EARTH.tint(), "dug out");
    assert_eq!(image.pixel(uvec2(24, 8)), EARTH.tint());
    assert_eq!(image.pixel(uvec2(150, 120)), Color::WHITE);
    assert_eq!(image.pixel(uvec2(168, 120)), FERN.tint());
}

#[test]
fn a_layer_with_parallax_lines_up_at_the_middle_and_lags_from_there() {
    let mut level = Level::new(SCHEMA, "Sky");
    level.tiles_mut(&SKY).set(ivec2(10, 5), Some(&FERN));
    let corner_from = |camera_at: Vec2| {
        let image = played(PLAIN, &level, camera_at);
        pixels(&image).find(|&(_, color)| color == FERN.tint()).unwrap().0.floor()
    };
    assert_eq!(corner_from(vec2(320.0, 240.0)), vec2(160.0, 40.0));
    assert_eq!(corner_from(vec2(420.0, 260.0)), vec2(110.0, 20.0));
}

#[test]
fn a_large_layer_has_no_more_tiles_drawn_than_a_small_one() {
    let count_for = |side: i32| {
        TILES_DRAWN.set(0);
        played(COUNTING, &full_of_earth(side), vec2(325.0, 325.0));
        TILES_DRAWN.get()
    };
    assert_eq!(count_for(1000), count_for(40));
    assert!((20 * 15..=23 * 18).contains(&count_for(40)));
}

#[test]
fn from_far_away_a_layer_is_its_colours_and_follows_a_change() {
    let mut level = full_of_earth(200);
    let view = COUNTING.load().unwrap();
    let thumbnail = |level: &Level| {
        snapshot(uvec2(200, 200), |canvas| view.draw_level(level, canvas.bounds(), canvas)).unwrap()
    };
    TILES_DRAWN.set(0);
    assert!(pixels(&thumbnail(&level)).all(|(_, color)| color == EARTH.tint()));
    level.tiles_mut(&GROUND).set(ivec2(77, 133), Some(&FERN));
    assert_eq!(thumbnail(&level).pixel(uvec2(77, 133)), FERN.tint());
    assert_eq!(TILES_DRAWN.get(), 0);
}

#[test]
fn plain_slopes_have_no_seam_with_their_terrain() {
    let level = level(&[".......", "../#\\..", "./###\\.", ".#####."]);
    let view = PLAIN.load().unwrap();
    let inside = [vec2(48.0, 19.0), vec2(64.0, 19.0), vec2(93.0, 48.0), vec2(93.0, 61.0)];
    let inside = Shape::polygon(&[&inside[..], &[vec2(19.0, 61.0), vec2(19.0, 48.0)]].concat());
    for (zoom, angle) in [(1.0, 0.0), (1.37, 0.0), (2.21, 0.0), (1.63, 0.4)] {
        let middle = vec2(56.3, 40.6);
        let camera = Camera::new(middle, WINDOW.as_vec2() / 2.0, zoom).turned(angle, middle);
        let image =
            drawn(WINDOW, camera, |canvas| view.draw_tiles(level.tiles(&GROUND), 0.0, canvas));
        for (pixel, color) in pixels(&image) {
            if inside.unwrap().contains(camera.to_world(pixel)) {
                assert!(color.r.abs_diff(EARTH.tint().r) <= 2, "{color:?} at {pixel}, zoom {zoom}");
            }
        }
    }
}
