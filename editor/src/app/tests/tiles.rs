//! The palette's tiles, the list of layers, and what keeps tiles safe.

use tama_engine::ivec2;
use tama_engine::level::{Tile, TileLayer};

use super::*;
use crate::tile_game::{EARTH, GROUND, PLANTS, RISE};

const CAVE: &str = "format = 2\ngame = 'caves'\nname = ''\n\n[tiles.ground]\nrows = [\n  '...',\n  '.#.', # a step\n]\n";

const STEP: Vec2 = vec2(24.0, 24.0);
const BESIDE_STEP: Vec2 = vec2(8.0, 24.0);

impl Designer {
    fn tile(&self, layer: &TileLayer, at: Vec2) -> Option<&'static Tile> {
        self.level().tiles(layer).get(layer.position_of(at))
    }
}

#[test]
fn the_palette_chooses_a_tile_or_a_kind_for_the_same_pencil() {
    let mut designer = Designer::editing(CAVE);
    designer.click("rise").assert_sees("A slope.").click_in_level(BESIDE_STEP).ctrl(Key::S);
    assert_eq!(designer.read("a.toml"), CAVE.replace(".#.", "/#."));
    designer.key(Key::X).assert_sees("Brush: Fall");
    designer.click("coin").click_in_level(STEP).click("fern").click_in_level(STEP);
    assert_eq!(designer.level().pieces().len(), 1);
    assert!(designer.tile(&PLANTS, STEP).is_some() && designer.tile(&GROUND, STEP) == Some(&EARTH));
}

#[test]
fn a_game_without_tiles_has_no_layers_to_hide() {
    let mut designer = Designer::editing(&two_blocks("A"));
    assert!(!designer.words().contains("LAYERS"));
    designer.ctrl(Key::H).ctrl(Key::L).key(Key::B).click_in_level(EMPTY_CELL);
    assert_eq!(designer.level().pieces().len(), 3);
}

#[test]
fn a_locked_layer_survives_a_selection_from_before_an_undo_and_a_paste() {
    let mut designer = Designer::editing(CAVE);
    let before = designer.level().clone();
    designer.ctrl(Key::A).ctrl(Key::X).click("Lock ground").ctrl(Key::Z).key(Key::DELETE);
    designer.paste().assert_sees("\"ground\" is locked");
    assert_eq!(*designer.level(), before);
    designer.click("Unlock ground").ctrl(Key::A).click("Hide ground").key(Key::DELETE);
    assert_eq!(*designer.level(), before);
    designer.click("Show ground").ctrl(Key::A).key(Key::DELETE);
    assert_eq!(designer.tile(&GROUND, STEP), None);
}

#[test]
fn a_selection_is_narrowed_to_one_layer_and_nudged_by_cells() {
    let mut designer = Designer::editing(CAVE);
    designer.click("fern").click_in_level(STEP).ctrl(Key::A).assert_sees("2 tiles");
    designer.click("Only ground").key(Key::RIGHT);
    assert_eq!(designer.level().tiles(&GROUND).get(ivec2(2, 1)), Some(&EARTH));
    assert!(designer.tile(&PLANTS, STEP).is_some());
}

#[test]
fn the_field_is_sized_in_cells_and_tiles_left_outside_are_warned_of() {
    let mut designer = Designer::editing(CAVE);
    designer.click_in_level(EMPTY_CELL).click("Level");
    designer.type_into("columns", "12").key(Key::ENTER).assert_sees("has tiles outside the field");
    assert_eq!(designer.level().size().x, 192.0);
    assert_eq!(designer.tile(&GROUND, EMPTY_CELL), Some(&EARTH));
}

#[test]
fn a_flip_tells_of_a_tile_that_has_no_counterpart() {
    let mut designer = Designer::editing(CAVE);
    designer.click("fern").click_in_level(STEP).ctrl(Key::A).key(Key::X);
    assert!(!designer.words().contains("keeps its shape"));
    designer.key(Key::Y).assert_sees("no flipped \"fern\"");
}

#[test]
fn tiles_outlast_a_crash_a_playtest_and_an_undone_reload() {
    let mut designer = Designer::editing(CAVE);
    designer.click("rise").click_in_level(BESIDE_STEP).key(Key::F5).wait(3).key(Key::F5);
    let mut designer = designer.crash();
    designer.click("Recover").ctrl(Key::S);
    assert_eq!(designer.read("a.toml"), CAVE.replace(".#.", "/#."));

    designer.write("a.toml", CAVE.replace("a step", "only a step"));
    assert_eq!(designer.wait(2).tile(&GROUND, BESIDE_STEP), None);
    assert_eq!(designer.ctrl(Key::Z).tile(&GROUND, BESIDE_STEP), Some(&RISE));
}

#[test]
fn a_misspelt_layer_is_warned_of_with_its_line_and_its_cure_until_it_is_mended() {
    let text = CAVE.replace("ground", "grond");
    let mut designer = Designer::editing(&text);
    designer.assert_sees("Line 5: ").assert_sees("Did you mean `ground`?");

    designer.click("coin").click_in_level(STEP).ctrl(Key::S);
    let line = designer.read("a.toml").lines().position(|line| line.contains("grond")).unwrap();
    designer.assert_sees(&format!("Line {}: ", line + 1));
    designer.write("a.toml", CAVE);
    assert!(!designer.wait(2).words().contains("grond"));
}

#[test]
fn a_click_on_a_warning_shows_its_cure() {
    let mut designer =
        Designer::editing(&format!("autor = ''\n{}", CAVE.replace("ground", "grond")));
    assert!(
        !designer.assert_sees("Did you mean `author`?").words().contains("Did you mean `ground`?")
    );
    designer.click("line 6:").assert_sees("Did you mean `ground`?");
}

#[test]
fn what_cannot_be_pasted_is_told_in_a_line() {
    let paste = |level: &str, text: &str| {
        let mut designer = Designer::editing(level);
        designer.send(&[Event::Paste(text.to_owned())]);
        designer
    };
    let tiles = format!("[tiles.ground]\nrows = ['{}']\n", "#".repeat(42));
    let blocks = two_blocks("A");
    paste(&blocks, &tiles)
        .assert_sees("Nothing was pasted.")
        .assert_sees("no tile layer \"ground\"");
    let both = format!("entities = [{{ kind = 'block', x = 1, y = 1 }}]\n{tiles}");
    assert_eq!(paste(&blocks, &both).assert_sees("Not all of that").level().pieces().len(), 3);
    paste(CAVE, &tiles).assert_sees("too small for 2 of those tiles. Undo, make it larger");

    let mut designer = paste(CAVE, &"{ kind = 'tank', x = 1, y = 1 },\n".repeat(9));
    assert!(!designer.assert_sees("caves has no piece \"tank\".").words().contains("error"));
}

#[test]
fn a_game_without_paths_or_outlines_has_no_tools_for_them() {
    let mut designer = Designer::editing(CAVE);
    assert!(designer.area_of("Path").is_none() && designer.area_of("Outline").is_none());
    designer.key(Key::U).key(Key::O).click_in_level(BESIDE_STEP);
    assert_eq!(designer.tile(&GROUND, BESIDE_STEP), Some(&EARTH));
    assert!(Designer::editing(&two_blocks("A")).area_of("Path").is_some());
}
