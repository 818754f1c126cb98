//! A PNG as blocks.

use proptest::prelude::*;
use tama_engine::UVec2;
use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::import::Import;
use tama_tests::tiled::GROUND;
use tama_tests::{BREAKER, UFO};

use crate::{HILLS, choose, lines, omissions, read, read_bytes, rows, unnamed};

const ORANGE: Color = Color::hex(0xff8800);

fn import(game: Cartridge, size: UVec2, color: impl FnMut(UVec2) -> Color) -> Import {
    read_bytes(game, Image::from_fn(size, color).to_png()).unwrap()
}

fn chequered(at: UVec2) -> Color {
    if at.element_sum().is_multiple_of(2) { ORANGE } else { Color::CLEAR }
}

#[test]
fn each_opaque_pixel_is_a_block_of_its_colour_on_the_grid() {
    let pixels = [[ORANGE, Color::CLEAR], [ORANGE.faded(0.2), Color::hex(0x123456)]];
    let color = |at: UVec2| pixels[at.y as usize][at.x as usize];
    let conversion = import(BREAKER, uvec2(2, 2), color).convert().unwrap();
    let expected = [
        "kind = 'block', x = 300, y = 50, color = '#ff8800'",
        "kind = 'block', x = 340, y = 70, color = '#123456'",
    ];
    assert_eq!(lines(&conversion.levels()[0]), expected);
    assert_eq!(omissions(&conversion), ["1 × a pixel that is more than half transparent"]);
    let shooter = import(UFO, uvec2(2, 2), color).convert().unwrap();
    assert!(lines(&shooter.levels()[0])[1].contains("color = '#123456'"));
}

#[test]
fn every_colour_type_is_read() {
    for (file, expected) in [
        ("grey-1.png", &["#ffffff", "#000000"][..]),
        ("grey-alpha-8.png", &["#404040"]),
        ("grey-16.png", &["#202020", "#303030"]),
        ("indexed-4.png", &["#ff8800"]),
        ("rgb-8.png", &["#010203", "#040506"]),
        ("rgba-16.png", &["#040506"]),
    ] {
        let import = read(BREAKER, &format!("pixels/{file}"));
        let colors: Vec<_> = import.sorts().iter().map(|sort| sort.name()).collect();
        assert_eq!(colors, expected, "{file}");
    }
}

#[test]
fn a_jpeg_is_a_block_for_every_pixel() {
    let conversion = read(BREAKER, "../jpeg/baseline.jpg").convert().unwrap();
    assert_eq!(conversion.levels()[0].pieces().len(), 32 * 16);
}

#[test]
fn enlarged_art_is_taken_pixel_by_pixel_and_its_own_size_is_suggested() {
    let mut large = import(BREAKER, uvec2(120, 80), |at| chequered(at / 10));
    assert_eq!(large.sorts()[0].count(), 120 * 80 / 2);
    assert_eq!(large.width().unwrap().suggested, 12);
    large.set_width(12);
    let small = import(BREAKER, uvec2(12, 8), chequered).convert().unwrap();
    assert_eq!(large.convert().unwrap().levels(), small.levels());
}

#[test]
fn a_large_picture_with_few_opaque_pixels_is_not_scaled() {
    let dot = |at| if at == uvec2(333, 77) { ORANGE } else { Color::CLEAR };
    let import = import(BREAKER, uvec2(600, 500), dot);
    assert!(!import.width().unwrap().is_too_large);
    assert_eq!(import.convert().unwrap().levels()[0].pieces().len(), 1);
}

#[test]
fn a_photograph_starts_at_a_playable_width() {
    let noise = |at: UVec2| Color { r: at.x as u8, g: at.y as u8, b: 99, a: 255 };
    let mut photo = import(BREAKER, uvec2(400, 300), noise);
    let width = photo.width().unwrap();
    assert_eq!((width.is_too_large, width.chosen, width.suggested), (true, 26, 26));
    choose(&mut photo, "pixels", "hidden");
    photo.set_width(8);
    let conversion = photo.convert().unwrap();
    assert_eq!(conversion.levels()[0].pieces().len(), 8 * 6);
    assert!(lines(&conversion.levels()[0])[0].contains("'hidden'"));
    assert_eq!(conversion.changes(), ["scaled the picture from 400×300 to 8×6"]);
}

#[test]
fn a_game_without_blocks_asks_which_colour_is_which() {
    let mut import = import(HILLS, uvec2(3, 2), chequered);
    assert_eq!(unnamed(&import), [("#ff8800", 3)]);
    assert!(import.convert().unwrap().is_empty());
    choose(&mut import, "#ff8800", "earth");
    assert_eq!(rows(&import.convert().unwrap().levels()[0], &GROUND), ["#.#", ".#."]);
}

proptest! {
    #![proptest_config(tama_tests::seeded(12))]

    #[test]
    fn a_picture_of_any_shape_is_a_level_without_warnings(
        size in prop_oneof![(1..24_u32, 1..24_u32), (150..200_u32, 1..4_u32), (1..4_u32, 60..120_u32)],
    ) {
        let conversion = import(BREAKER, size.into(), |_| ORANGE).convert().unwrap();
        let level = &conversion.levels()[0];
        prop_assert_eq!(level.pieces().len() as u32, size.0 * size.1);
        prop_assert_eq!(BREAKER.warnings(level).first().map(|it| it.message.clone()), None);
    }
}
