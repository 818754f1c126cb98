//! What a save does to the text of tile layers.

use tama_engine::level::Source;
use tama_engine::{DVec2, dvec2};

use super::{Bench, cell};
use crate::model::splice::spliced;
use crate::model::{Draft, Tool};
use crate::tile_game::{BACK, GAME};

/// The same ground and three coins, as different people lay them out. The last has no tiles yet.
pub(super) const TILE_LAYOUTS: [&str; 6] = [
    "# top\nformat = 2\ngame = 'caves'\nname = ''\nmine = 1\nentities = [\n  { kind = 'coin', x = 200, y = 8 },\n  \
     { kind = 'coin', x = 216, y = 8 },\n  { kind = 'coin', x = 232, y = 8 },\n]\n\n\
     [tiles.ground]\nrows = [\n  '....',\n  './\\.',\n  '####',\n]\n\n[tiles.plants]\nrows = [\n  '\"',\n]\n",
    "# top\r\nformat = 2\r\ngame = 'caves'\r\nname = ''\r\nmine = 1\r\n[tiles.ground] # solid\r\nrows = [\r\n\
     \t\"....\", # sky\r\n\t# a hill\r\n\t\"./\\\\.\",\r\n\t\"\\u0023###\"\r\n]\r\n[[entities]]\r\nkind = 'coin'\r\nx = 200\r\ny = 8\r\n\
     [[entities]]\r\nkind = 'coin'\r\nx = 216\r\ny = 8\r\n[[entities]]\r\nkind = 'coin'\r\nx = 232\r\ny = 8",
    "# top\nformat = 2\ngame = 'caves'\nname = ''\nmine = 1\ntiles = { ground = { rows = ['....', './\\.', '####'] } } # all\n\
     entities = [{ kind = 'coin', x = 200, y = 8 }, { kind = 'coin', x = 216, y = 8 }, { kind = 'coin', x = 232, y = 8 }]",
    "# top\nformat = 2\ngame = 'caves'\nmine = 1\ntiles.ground.rows = ['....', '''./\\.''', '####']\ntiles.back.rows = []\nname = ''\n\
     entities = [{ kind = 'coin', x = 200, y = 8 }, { kind = 'coin', x = 216, y = 8 }, { kind = 'coin', x = 232, y = 8 }]\n",
    "# top\nformat = 2\ngame = 'caves'\nname = ''\nmine = 1\n\
     entities = [{ kind = 'coin', x = 200, y = 8 }, { kind = 'coin', x = 216, y = 8 }, { kind = 'coin', x = 232, y = 8 }]\n\
     [tiles]\nplants.rows = ['.']\n[tiles.unknown]\nrows = ['?'] # theirs\n[settings]\n\n[tiles.ground]\nrows = ['....',\n'./\\.',\n'####']",
    "# top\nformat = 1\ngame = 'caves'\nname = ''\nmine = 1\n\
     entities = [{ kind = 'coin', x = 200, y = 8 }, { kind = 'coin', x = 216, y = 8 }, { kind = 'coin', x = 232, y = 8 }]",
];

#[test]
fn one_cell_changes_one_character_and_every_other_byte_stays() {
    for layout in &TILE_LAYOUTS[..5] {
        let text = Bench::of(layout).drag(Tool::Pencil, &[cell(1, 0)]).text();
        assert_eq!(text, layout.replace("....", ".#.."));
    }
}

#[test]
fn a_row_in_double_quotes_keeps_them_and_escapes_what_it_must() {
    let text = Bench::of(TILE_LAYOUTS[1]).drag(Tool::Pencil, &[cell(0, 1)]).text();
    assert_eq!(text, TILE_LAYOUTS[1].replace("./", "#/"));
}

#[test]
fn a_short_layer_gets_only_the_rows_that_it_needs() {
    let text = Bench::of(TILE_LAYOUTS[1]).drag(Tool::Pencil, &[cell(0, 4)]).text();
    let added = "###\",\r\n\t\"....\",\r\n\t\"#...\",\r\n";
    assert_eq!(text, TILE_LAYOUTS[1].replace("###\"\r\n", added));
}

#[test]
fn a_narrow_layer_is_widened_once_to_the_whole_field() {
    let mut bench = Bench::of(TILE_LAYOUTS[0]);
    let wide = bench.drag(Tool::Pencil, &[cell(4, 2)]).text();
    assert!(wide.contains(&format!("  '#####{}',\n", ".".repeat(35))), "{wide}");
    assert_eq!(bench.drag(Tool::Pencil, &[cell(5, 2)]).text(), wide.replace("#####.", "######"));
}

#[test]
fn the_first_tile_adds_a_table_and_raises_the_format_and_the_last_takes_both_back() {
    let plain = "format = 1\ngame = 'caves'\nname = ''\nsize = [160, 160]\n";
    let painted = Bench::of(plain).drag(Tool::Pencil, &[cell(0, 0)]).text();
    let rows = format!("  '#.........',\n{}", "  '..........',\n".repeat(9));
    let table = format!("\n[tiles.ground]\nrows = [\n{rows}]\n");
    assert_eq!(painted, plain.replace("= 1", "= 2") + &table);
    assert_eq!(Bench::of(&painted).drag(Tool::Eraser, &[cell(0, 0)]).text(), plain);
}

#[test]
fn an_emptied_layer_that_has_comments_or_unknown_keys_keeps_its_table() {
    for table in [
        "# why\n[tiles.ground]\nrows = ['#']\n",
        "[tiles.ground]\nrows = ['#'] # why\n",
        "[tiles.ground]\nmine = 1\nrows = ['#']\n",
    ] {
        let mut bench = Bench::of(&format!("format = 2\ngame = 'caves'\nname = ''\n{table}"));
        let text = bench.drag(Tool::Eraser, &[cell(0, 0)]).text();
        assert!(text.ends_with(&table.replace("'#'", "'.'")), "{text}");
    }
}

#[test]
fn tiles_that_a_smaller_field_leaves_outside_are_saved_and_come_back() {
    let mut bench = Bench::empty("caves");
    let resize = |size: DVec2| move |draft: &mut Draft| draft.edit_level(|it| it.set_size(size));
    let before = bench.drag(Tool::Pencil, &[cell(39, 29)]).document.level().clone();
    bench.document.edit(resize(dvec2(160.0, 160.0)));
    let mut reopened = Bench::of(&bench.text());
    reopened.document.edit(resize(before.size()));
    assert_eq!(*reopened.document.level(), before);
}

#[test]
fn a_rectangle_that_no_file_could_hold_is_refused() {
    let mut bench = Bench::of("format = 1\ngame = 'caves'\nname = ''\nsize = [65536, 65536]\n");
    bench.drag(Tool::Rectangle, &[cell(0, 0), cell(4095, 4095)]);
    assert!(bench.document.take_notice().unwrap().contains("16 MiB"));
    assert!(bench.document.level().tile_grids().iter().all(|grid| grid.is_empty()));
}

#[test]
fn a_large_level_keeps_a_long_history_and_one_cell_is_one_line_of_its_file() {
    let mut level = Bench::empty("caves").document.level().clone();
    level.set_size(DVec2::splat(32_000.0));
    let grid = level.tiles_mut(&BACK);
    grid.fill(Default::default(), grid.size() - 1, Some(&BACK.tiles()[0]));
    let text = level.to_string();
    let mut bench = Bench::of(&text);
    bench.tools.layers.activate_next(1);
    bench.drag(Tool::Eraser, &[cell(1000, 1000)]);

    let saved = spliced(&text, &level, bench.document.draft()).unwrap();
    assert_eq!(saved.lines().zip(text.lines()).filter(|(new, old)| new != old).count(), 1);
    let read = Source::new("a.toml", saved).parse(GAME.schema()).unwrap();
    assert_eq!(read.level(), bench.document.level());

    for step in 0..300 {
        bench.drag(Tool::Eraser, &[cell(2 * step, 0)]);
    }
    while bench.document.can_undo() {
        bench.document.undo();
    }
    assert_eq!(*bench.document.level(), level);
}
