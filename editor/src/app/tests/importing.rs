//! Pictures, Tiled maps and LDtk projects that are dropped on the window or chosen in a dialog.

use std::path::Path;

use tama_engine::gfx::{Color, Image};
use tama_engine::ivec2;

use super::*;
use crate::tile_game::{EARTH, GROUND};

/// Two tiles in a row, and a third after them. None has a class.
const UNNAMED: &str = r#"{"width": 40, "height": 30, "tilewidth": 16, "tileheight": 16,
    "infinite": true, "tilesets": [{"firstgid": 1, "name": "set"}],
    "layers": [{"chunks": [{"x": 2, "y": 3, "width": 3, "height": 1, "data": [1, 1, 2]}]}]}"#;

fn sample(file: &str) -> Event {
    Event::Dropped(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/import").join(file))
}

fn at_the_start() -> Designer {
    Designer::in_folder(Arc::new(tempfile::tempdir().unwrap()))
}

/// The palette is folded away, since its cards have the names of the dialog's.
fn with_unnamed_map() -> Designer {
    let mut designer =
        Designer::with_files(&[("a.toml", &*two_blocks("A")), ("map.json", UNNAMED)]);
    designer.click("Fold the left panel").drop_file("map.json");
    designer
}

fn kinds(designer: &Designer) -> Vec<&'static str> {
    designer.level().pieces().iter().map(|piece| piece.kind().name()).collect()
}

#[test]
fn a_map_says_what_it_leaves_out_and_opens_as_unsaved_work() {
    let mut designer = at_the_start();
    designer.send(&[sample("wall.tmx")]).assert_sees("11 pieces");
    designer.assert_sees("4 × not chosen yet").assert_sees("a hidden object");
    designer.click("bricks:2").click("Bumper").assert_sees("13 pieces").click("Import");
    assert_eq!(kinds(&designer).iter().filter(|kind| **kind == "bumper").count(), 3);
    designer.wait(3).close().assert_sees("Save your changes?");
    assert_eq!(designer.crash().click("Recover").level().pieces().len(), 13);
}

#[test]
fn nothing_is_imported_until_a_tile_is_something() {
    let mut designer = with_unnamed_map();
    designer.key(Key::ENTER).assert_sees("nothing to import yet");
    designer.click(crate::tile_game::GAME.title()).click("set:1").click("Coin");
    designer.click("set:0").key(Key::ESCAPE).assert_sees("Which is which");
    designer.click("set:0").click("Earth").assert_sees("Nothing is left out").key(Key::ENTER);
    assert_eq!(kinds(&designer), ["coin"]);
    let ground = designer.level().tiles(&GROUND);
    assert_eq!([2, 3, 4].map(|x| ground.get(ivec2(x, 3))), [Some(&EARTH), Some(&EARTH), None]);
}

#[test]
fn what_is_put_in_the_open_level_is_one_step_of_undo() {
    let mut designer = with_unnamed_map();
    designer.click("The rest").click("Ball").click("All of them").click("Steel");
    designer.click("The level that is open").click("Import");
    let places: Vec<_> = designer.level().pieces().iter().map(|piece| piece.center().x).collect();
    assert_eq!(places, [100.0, 300.0, 40.0, 56.0, 72.0]);
    assert_eq!(kinds(&designer)[2..], ["steel"; 3]);
    assert_eq!(kinds(designer.ctrl(Key::Z)), ["block", "block"]);
}

#[test]
fn unsaved_work_is_asked_about_only_when_it_would_be_closed() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click_in_level(EMPTY_CELL).send(&[sample("wall.tmj")]).key(Key::ESCAPE);
    designer.send(&[sample("wall.tmj")]).click("Import").assert_sees("Save your changes?");
    assert_eq!(designer.click("Save").level().name(), "wall");
    assert_eq!(designer.read("a.toml").matches("block").count(), 3);
}

#[test]
fn a_projects_levels_join_the_open_pack_or_make_a_new_one() {
    let mut designer = Designer::with_files(&[("pack/01-a.toml", two_blocks("A"))]);
    designer.send(&[sample("worlds.ldtk")]).click("Next").assert_sees("Second: 1 piece");
    assert_eq!(designer.click("Import").level().name(), "First wall");
    assert_eq!(designer.files_in("pack"), ["01-a.toml", "02-first-wall.toml", "03-second.toml"]);

    designer.send(&[sample("worlds.ldtk")]).click("A new pack").click("Import");
    let files = designer.files_in("data/breaker/levels/worlds");
    assert_eq!(files, ["01-first-wall.toml", "02-second.toml", "pack.toml"]);
}

#[test]
fn a_map_chooses_the_game_that_has_its_classes() {
    let map = "<map orientation='orthogonal' width='32' height='24' tilewidth='20' tileheight='20'>
        <objectgroup><object type='invader' x='100' y='50'/></objectgroup></map>";
    let mut designer = Designer::with_files(&[("stage.tmx", map)]);
    assert_eq!(kinds(designer.click("Import")), ["invader"]);
}

#[test]
fn a_picture_starts_at_the_size_of_its_art_and_keeps_its_colours() {
    let orange = Color::hex(0xff8800);
    let color = |at: tama_engine::UVec2| if at.x / 20 == at.y / 20 { orange } else { Color::CLEAR };
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.write("stairs.png", Image::from_fn(uvec2(100, 100), color).to_png());
    designer.ctrl(Key::I).type_text("stairs.png").key(Key::ENTER).assert_sees("5 pieces");
    designer.key(Key::ESCAPE).drop_file("stairs.png").click("Import as blocks…");
    designer.assert_sees("Scaled the picture from 100×100 to 5×5").click("Import");
    assert_eq!(kinds(&designer), ["block"; 5]);
    assert!(designer.level().to_string().contains("color = \"#ff8800\""));
}

#[test]
fn a_damaged_map_is_an_error_and_the_level_stays() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.write("cut.tmx", "<map orientation='orthogonal'><layer");
    designer.drop_file("cut.tmx").assert_sees("That cannot be imported").click("OK");
    assert_eq!(designer.level().name(), "A");
}
