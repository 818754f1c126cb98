//! Tile layers in files, and what a grid knows of its cells.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tama_engine::DVec2;
use tama_engine::game::*;
use tama_engine::level::{MAX_TILES_ACROSS, Source};
use tama_tests::tiled::*;
use tama_tests::{assert_has, in_repository, seeded};

fn read(text: &str) -> Level {
    let parsed =
        Source::new("a.toml", text).parse(SCHEMA).unwrap_or_else(|error| panic!("{error}"));
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    parsed.into_level()
}

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    assert_has(&Source::new("a.toml", text).parse(SCHEMA).unwrap_err().to_string(), parts);
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let text = std::fs::read_to_string(in_repository("tests/data/format-2/tiles.toml")).unwrap();
    let level = read(&text);
    let ground = level.tiles(&GROUND);
    assert_eq!(ground.cells().count(), 19);
    assert_eq!(ground.get(ivec2(1, 8)), Some(&RISE));
    assert_eq!(ground.get(ivec2(3, 8)), Some(&FALL));
    assert_eq!(ground.get(ivec2(9, 9)), Some(&STONE));
    assert_eq!(level.tiles(&SKY).get(ivec2(4, 0)), Some(&FERN));
    assert_eq!(level.to_string(), text);
}

#[test]
fn only_a_level_with_tiles_needs_format_2_and_either_number_is_read() {
    let mut level = Level::new(SCHEMA, "Test");
    let plain = level.to_string();
    assert!(plain.starts_with("format = 1\n") && !plain.contains("tiles"));

    level.tiles_mut(&GROUND).set(ivec2(3, 4), Some(&EARTH));
    assert!(level.to_string().starts_with("format = 2\n"));
    assert_eq!(read(&level.to_string().replace("format = 2", "format = 1")), level);

    level.tiles_mut(&GROUND).set(ivec2(3, 4), None);
    assert_eq!(level.to_string(), plain);
}

#[test]
fn a_cell_anywhere_in_the_field_changes_one_line() {
    let mut level = level(&["#"]);
    let before = level.to_string();
    level.tiles_mut(&GROUND).set(ivec2(39, 29), Some(&FALL));
    let after = level.to_string();
    assert_eq!(before.lines().count(), after.lines().count());
    assert_eq!(before.lines().zip(after.lines()).filter(|(old, new)| old != new).count(), 1);
}

#[test]
fn a_vast_field_is_not_written_full_of_empty_cells() {
    let mut level = level(&["..#"]);
    level.set_size(DVec2::splat(100_000.0));
    assert_has(&level.to_string(), &["rows = [\n  '..#',\n]"]);
}

#[test]
fn a_smaller_field_keeps_the_tiles_outside_it() {
    let mut level = Level::new(SCHEMA, "Test");
    level.tiles_mut(&GROUND).set(ivec2(39, 29), Some(&EARTH));
    level.set_size(DVec2::splat(160.0));
    assert_eq!(read(&level.to_string()).tiles(&GROUND).get(ivec2(39, 29)), Some(&EARTH));
}

#[test]
fn a_ragged_layer_is_refused_at_its_odd_row() {
    let short_first = text(&["##", "####", "####"]);
    assert_refused(&short_first, &["a.toml:7:6", "row 1 of the layer `ground`", "add 2 more"]);
    assert_refused(&text(&["石石", "##", "###"]), &["a.toml:9:7", "row 3", "remove 1"]);
}

#[test]
fn an_unknown_symbol_is_refused_at_its_column_with_the_known_ones() {
    assert_refused(&text(&["###", "石#x"]), &["a.toml:8:6", "no tile 'x'", "`/` for rise"]);
    assert_refused(&text(&["# #"]), &["a.toml:7:5", "no tile ' '", "`.` for an empty cell"]);
    assert_refused(&text(&["#"]).replace("'#'", r#""\\x""#), &["a.toml:7:3", "no tile 'x'"]);
}

#[test]
fn a_layer_of_the_wrong_form_is_refused_with_the_right_one() {
    let with = |rest: &str| format!("format = 2\ngame = 'tiled'\nname = ''\n{rest}");
    assert_refused(&with("tiles = ['#']"), &["a.toml:4:9", "[tiles.sky]"]);
    assert_refused(&with("[tiles]\nground = ['#']"), &["a.toml:5:10", "[tiles.ground]"]);
    assert_refused(&with("[tiles.ground]"), &["a.toml:4:1", "`rows` is missing"]);
    assert_refused(&with("[tiles.ground]\nrows = '''\n#\n'''"), &["a.toml:5:8", "a text for each"]);
    assert_refused(&with("[tiles.ground]\nrows = [1]"), &["a.toml:5:9", "in quotes"]);
    assert_refused(&with("[tiles.ground]\nrows = []\nentities = []"), &["move it above"]);
    let too_wide = "#".repeat(MAX_TILES_ACROSS as usize + 1);
    assert_refused(&text(&[&too_wide]), &["a.toml:6:8", "4097 columns", "4096"]);
}

#[test]
fn an_unknown_layer_is_a_warning() {
    let source = Source::new("a.toml", text(&["#"]).replace("ground", "gruond"));
    let warnings = source.parse(SCHEMA).unwrap().warnings().to_string();
    assert_has(&warnings, &["a.toml:5:8", "did you mean `ground`?"]);
}

#[test]
fn a_cell_outside_the_limits_is_left_alone() {
    let mut level = Level::new(SCHEMA, "Test");
    let ground = level.tiles_mut(&GROUND);
    for position in [ivec2(-1, 0), ivec2(0, MAX_TILES_ACROSS), IVec2::MIN, IVec2::MAX] {
        assert!(!ground.set(position, Some(&EARTH)));
        assert_eq!(ground.cell(position), None);
    }
    assert!(ground.is_empty());
    ground.set(IVec2::ZERO, Some(&EARTH));
    for corner in [Vec2::INFINITY, Vec2::splat(1e30)] {
        assert_eq!(ground.cells_in(Rect { min: -corner, max: corner }).count(), 1);
    }
}

#[test]
fn the_edge_frames_are_laid_out_as_they_look() {
    let level = level(&["......", ".###.#", ".###.#", ".###.#", "......", ".###.#"]);
    let frames: Vec<_> = level.tiles(&GROUND).cells().map(|cell| cell.edge_frame()).collect();
    assert_eq!(frames, Vec::from_iter(0..16));
}

#[test]
fn the_blob_frames_are_the_47_in_order() {
    let around = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)];
    let frame_for = |neighbors: u32| {
        let mut level = level(&["....", "....", "..#."]);
        for (bit, position) in around.into_iter().enumerate() {
            let tile = (neighbors & (1 << bit) != 0).then_some(&EARTH);
            level.tiles_mut(&GROUND).set(IVec2::from(position) + 1, tile);
        }
        level.tiles(&GROUND).cell(ivec2(2, 2)).unwrap().blob_frame()
    };
    assert_eq!(BTreeSet::from_iter((0..256).map(frame_for)), BTreeSet::from_iter(0..47));
    assert_eq!([0, 1, 4, 5, 7, 16, 255].map(frame_for), [0, 1, 2, 3, 4, 5, 46]);
    assert_eq!(frame_for(2 + 8 + 32 + 128), 0, "corners alone show nothing");
}

#[test]
fn a_terrain_joins_its_slopes_where_they_touch_and_goes_on_past_the_field() {
    let level = level(&[".....", "#/#石.", ".#..."]);
    let joins = |x, y, offset| level.tiles(&GROUND).cell(ivec2(x, y)).unwrap().joins(offset);
    assert!(joins(2, 1, IVec2::NEG_X), "the high side of a slope");
    assert!(joins(1, 2, IVec2::NEG_Y), "its bottom");
    assert!(!joins(0, 1, IVec2::X), "its low side");
    assert!(!joins(2, 1, IVec2::X), "another terrain");
    assert!(joins(0, 1, IVec2::NEG_X), "the field's edge");
}

#[test]
fn a_slope_is_mirrored_and_flipped_into_its_counterpart() {
    assert_eq!(GROUND.mirrored(&RISE), &FALL);
    assert_eq!(GROUND.mirrored(&FALL), &RISE);
    assert_eq!(GROUND.flipped(&RISE), &EAVE);
    assert_eq!(GROUND.flipped(&STONE), &STONE);
    assert_eq!(GROUND.mirrored(&FOOT), &FOOT, "it has none");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn tiles_come_back_from_their_text(level in any_level()) {
        let read = read(&level.to_string());
        prop_assert!(read.tiles(&GROUND).cells().eq(level.tiles(&GROUND).cells()));
        prop_assert_eq!(&read, &level);
        prop_assert_eq!(format!("{:?}", read.tile_grids()), format!("{:?}", level.tile_grids()));
    }

    #[test]
    fn filling_a_rectangle_is_setting_each_of_its_cells(
        level in any_level(),
        first in [-9..70, -9..70],
        last in [-9..70, -9..70],
        tile in 0..=GROUND.tiles().len(),
    ) {
        let tile = GROUND.tiles().get(tile);
        let mut one_by_one = level.tiles(&GROUND).clone();
        for y in first[1]..=last[1] {
            for x in first[0]..=last[0] {
                one_by_one.set(ivec2(x, y), tile);
            }
        }
        let mut filled = level.tiles(&GROUND).clone();
        filled.fill(first.into(), last.into(), tile);
        prop_assert_eq!(&filled, &one_by_one);
        prop_assert_eq!(filled.is_empty(), filled.cells().next().is_none());
        let is_unchanged = filled == *level.tiles(&GROUND);
        prop_assert_eq!(filled.unshared_bytes(level.tiles(&GROUND)) == 0, is_unchanged);
    }

    #[test]
    fn a_clone_keeps_its_cells_and_the_differences_are_those_painted(
        level in any_level(),
        strokes in prop::collection::vec((0..70, 0..70, 0..=GROUND.tiles().len()), 0..30),
    ) {
        let text = level.to_string();
        let original = level.tiles(&GROUND);
        let mut painted = original.clone();
        for &(x, y, tile) in &strokes {
            painted.set(ivec2(x, y), GROUND.tiles().get(tile));
        }
        let touched = strokes.iter().map(|&(x, y, _)| [x, y]);
        let changed = touched.filter(|&at| painted.get(at.into()) != original.get(at.into()));
        let changed = BTreeSet::from_iter(changed);
        let found = painted.differences(original).map(|position| position.to_array());
        prop_assert_eq!(&BTreeSet::from_iter(found), &changed);
        prop_assert_eq!(painted == *original, changed.is_empty());
        prop_assert_eq!(level.to_string(), text);
    }
}
