//! The tools on tile layers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tama_engine::level::{Tile, TileLayer};
use tama_engine::{DVec2, Rng, dvec2, ivec2};

use super::tile_saving::TILE_LAYOUTS;
use super::{Bench, at, cell};
use crate::model::{Axis, Button, Draft, Layer, Pattern, Pointer, Switch, Tool};
use crate::tile_game::{BACK, GAME, GROUND, PLANTS};

impl Bench {
    /// A level of 10×10 cells whose ground starts with these rows, and more of its text.
    fn with_ground(rows: &[&str], more: &str) -> Self {
        let rows: Vec<_> = rows.iter().map(|row| format!("'{row}'")).collect();
        let header = "format = 2\ngame = 'caves'\nname = ''\nsize = [160, 160]";
        Self::of(&format!("{header}\ntiles.ground.rows = [{}]\n{more}", rows.join(", ")))
    }

    /// As many rows and columns as have tiles.
    fn rows(&self, layer: &TileLayer) -> Vec<String> {
        let grid = self.document.level().tiles(layer);
        let size = grid.extent();
        (0..size.y).map(|row| grid.row_in_file(row, size.x).replace('\'', "")).collect()
    }

    fn ground(&self) -> Vec<String> {
        self.rows(&GROUND)
    }

    fn choose(&mut self, symbol: char) -> &mut Self {
        let tile = GROUND.tiles().iter().find(|tile| tile.symbol() == symbol).unwrap();
        self.tools.use_pattern(Pattern::Single { layer: &GROUND, tile });
        self
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) -> &mut Self {
        self.document.edit(change);
        self
    }

    fn nudge(&mut self, columns: i32, rows: i32) -> &mut Self {
        self.edit(|draft| draft.nudge(ivec2(columns, rows).as_dvec2() * 16.0))
    }

    fn paste_at(&mut self, text: &str, offset: DVec2) -> usize {
        let excerpt = self.document.draft().excerpt_in(text).unwrap();
        self.document.edit(|draft| draft.paste(excerpt, offset))
    }

    fn told(&mut self) -> String {
        self.document.take_notice().unwrap_or_default()
    }
}

#[test]
fn a_fast_stroke_leaves_no_gap_stays_in_the_field_and_is_one_step() {
    let mut bench = Bench::with_ground(&[], "");
    bench.drag(Tool::Pencil, &[cell(0, 0), cell(2, 2), cell(50, 2), [1e12, -1e12]]);
    assert_eq!(bench.ground(), ["#.........", ".#........", "..########"]);
    bench.document.undo();
    assert!(bench.ground().is_empty() && !bench.document.can_undo());
    assert!(bench.drag(Tool::Pencil, &[cell(-1, 3)]).told().contains("inside the field"));
}

#[test]
fn a_line_and_a_rectangle_follow_the_pointer_and_the_right_button_erases_them() {
    let mut bench = Bench::with_ground(&[], "");
    bench.drag(Tool::Rectangle, &[cell(3, 2), cell(9, 9), cell(-4, 0)]);
    bench.stroke(Button::Right, [cell(0, 0), cell(1, 1)].map(at));
    bench.choose('\\').drag(Tool::Line, &[cell(4, 0), cell(9, 0), cell(6, 2)]);
    assert_eq!(bench.ground(), [r"..##\..", r"..##.\.", r"####..\"]);
}

#[test]
fn a_fill_goes_round_corners_but_not_through_them() {
    let mut bench = Bench::with_ground(&[".#...#.", "...#.#.", "#####.."], "");
    bench.choose('≈').drag(Tool::Fill, &[cell(0, 0), cell(9, 9)]);
    assert_eq!(bench.ground(), ["≈#≈≈≈#", "≈≈≈#≈#", "#####."]);
    bench.stroke(Button::Right, [at(cell(0, 2))]);
    assert_eq!(bench.ground(), ["≈#≈≈≈#", "≈≈≈.≈#"]);
}

#[test]
fn mirror_paints_and_erases_both_sides_and_turns_slopes() {
    let mut bench = Bench::with_ground(&[], "");
    bench.tools.mirrors = true;
    bench
        .choose('/')
        .drag(Tool::Pencil, &[cell(0, 0), cell(2, 0)])
        .drag(Tool::Eraser, &[cell(8, 0)]);
    bench.drag(Tool::Eyedropper, &[cell(0, 0), cell(2, 0)]).drag(Tool::Pencil, &[cell(2, 1)]);
    assert_eq!(bench.ground(), [r"/./....\.\", r"././..\.\."]);
}

#[test]
fn the_eyedropper_takes_a_block_that_can_be_stamped_repeated_and_flipped() {
    let mut bench = Bench::with_ground(&["./", "/#"], "");
    bench.drag(Tool::Eyedropper, &[cell(-1, -1), cell(2, 2)]);
    assert_eq!(bench.tools.tool, Tool::Pencil);
    bench.tools.flip_pattern(Axis::X);
    bench.drag(Tool::Pencil, &[cell(3, 1), cell(5, 1)]);
    bench.tools.flip_pattern(Axis::Y);
    bench.drag(Tool::Rectangle, &[cell(1, 2), cell(5, 3)]);
    assert_eq!(bench.ground(), [r"./\.\.", r"/##\#\", ".#P#P#", ".P.P.P"]);
}

#[test]
fn the_eyedropper_takes_what_is_in_front_and_activates_its_layer() {
    let more = "tiles.plants.rows = ['\"']\nentities = [{ kind = 'coin', x = 24, y = 8 }]";
    let mut bench = Bench::with_ground(&["///"], more);
    for (column, layer) in
        [(0, Layer::Tiles(&PLANTS)), (1, Layer::Pieces), (2, Layer::Tiles(&GROUND))]
    {
        assert_eq!(bench.drag(Tool::Eyedropper, &[cell(column, 0)]).tools.layers.active, layer);
    }
    assert_eq!(bench.tools.pattern().and_then(Pattern::single).map(Tile::symbol), Some('/'));
}

#[test]
fn moved_tiles_give_back_what_they_pass_over_and_stop_at_the_edge() {
    let mut bench = Bench::with_ground(&[r"/\.##"], "entities = [{ kind = 'coin', x = 3, y = 3 }]");
    bench.drag(Tool::Select, &[cell(1, 1), cell(0, 0)]);
    assert_eq!(bench.nudge(2, 0).ground(), [r"../\#"]);
    assert_eq!(bench.nudge(1, 0).ground(), [r".../\"]);
    bench.drag(Tool::Select, &[cell(4, 0), cell(90, -5)]);
    assert_eq!(bench.ground(), [r"...##.../\"]);
    assert_eq!(bench.places(), [[131.0, 3.0]]);
    assert_eq!(bench.nudge(-5, 0).edit(Draft::remove_selected).ground(), ["...##"]);
}

#[test]
fn a_click_selects_no_tile_and_shift_adds_a_box() {
    let mut bench = Bench::with_ground(&["/#P#Y"], "");
    assert!(!bench.drag(Tool::Select, &[cell(0, 0), [9.0, 9.0]]).document.draft().has_selection());
    bench.drag(Tool::Select, &[cell(0, 1), cell(0, 0)]).nudge(1, 0);
    bench
        .stroke(Button::Left, [cell(1, 0), cell(2, 0)].map(|it| Pointer { shift: true, ..at(it) }));
    assert_eq!(bench.nudge(0, 1).ground(), [".#.#Y", "./P.."]);
}

#[test]
fn a_box_takes_pieces_alone_on_their_layer_and_a_far_layer_only_when_that_is_active() {
    let more = "tiles.back.rows = ['r']\nentities = [{ kind = 'coin', x = 40, y = 8 }]";
    for (active, last_column, pieces, tiles) in [
        (Layer::Tiles(&GROUND), 2, 1, 1),
        (Layer::Tiles(&BACK), 2, 1, 2),
        (Layer::Pieces, 2, 1, 0),
        (Layer::Pieces, 1, 0, 1),
    ] {
        let mut bench = Bench::with_ground(&["#"], more);
        bench.tools.layers.active = active;
        let draft = bench.drag(Tool::Select, &[cell(last_column, 1), cell(0, 0)]).document.draft();
        assert_eq!([draft.selected().count(), draft.selected_tiles().count()], [pieces, tiles]);
    }
}

#[test]
fn a_click_on_a_piece_does_not_narrow_the_next_box() {
    let mut bench = Bench::with_ground(&["#"], "entities = [{ kind = 'coin', x = 40, y = 8 }]");
    bench.drag(Tool::Select, &[cell(2, 0)]);
    let draft = bench.drag(Tool::Select, &[cell(2, 1), cell(0, 0)]).document.draft();
    assert_eq!([draft.selected().count(), draft.selected_tiles().count()], [1, 1]);
}

#[test]
fn layers_with_different_cells_move_together() {
    let mut bench = Bench::with_ground(&["#"], "tiles.back.rows = ['r']");
    bench.tools.layers.active = Layer::Tiles(&BACK);
    bench.drag(Tool::Select, &[cell(1, 1), cell(0, 0)]);
    bench.drag(Tool::Select, &[cell(0, 0), [30.0, 8.0]]);
    assert_eq!(bench.ground(), ["..#"]);
    assert_eq!(bench.rows(&BACK), [".r"]);
}

#[test]
fn a_flip_turns_slopes_and_takes_the_pieces_along() {
    let mut bench =
        Bench::with_ground(&["./.", "/##"], "entities = [{ kind = 'coin', x = 40, y = 8 }]");
    bench.drag(Tool::Select, &[cell(5, 5), cell(0, 0)]).edit(|draft| draft.flip(Axis::X));
    assert_eq!(bench.ground(), [r".\.", r"##\"]);
    assert_eq!(bench.edit(|draft| draft.flip(Axis::Y)).ground(), ["##P", ".P."]);
    assert_eq!(bench.places(), [[8.0, 24.0]]);
}

#[test]
fn a_duplicate_leaves_the_original_behind() {
    let mut bench = Bench::with_ground(&["/#"], "");
    bench.drag(Tool::Select, &[cell(1, 1), cell(0, 0)]).edit(|draft| draft.duplicate(DVec2::ZERO));
    assert_eq!(bench.nudge(1, 1).ground(), ["/#.", "./#"]);
}

#[test]
fn a_copy_is_pasted_where_it_was_or_as_near_to_another_place_as_fits() {
    let mut source =
        Bench::with_ground(&["...", r"./\"], "entities = [{ kind = 'coin', x = 24, y = 8 }]");
    let text =
        source.drag(Tool::Select, &[cell(5, 5), cell(0, 0)]).document.draft().selection_as_text();
    let mut bench = Bench::with_ground(&[], "");
    bench.paste_at(&text, DVec2::ZERO);
    bench.paste_at(&text, dvec2(900.0, 13.0));
    assert_eq!(bench.ground(), ["..........", r"./\.......", r"......../\"]);
    assert_eq!(bench.places(), [[24.0, 8.0], [136.0, 24.0]]);

    let too_wide = "[tiles.ground]\nat = [-7, 99999999999]\nrows = ['/###########']";
    assert_eq!(bench.paste_at(too_wide, dvec2(40.0, 0.0)), 2);
    assert_eq!(bench.ground()[0], "/#########");
}

#[test]
fn the_designer_is_told_why_nothing_happened() {
    let mut bench = Bench::with_ground(&["#"], "tiles.plants.rows = ['.\"']");
    assert!(bench.drag(Tool::Eraser, &[cell(1, 0)]).told().contains("on the layer \"plants\""));
    bench.tools.layers.toggle(Switch::Lock, Layer::Tiles(&GROUND));
    for tool in [Tool::Pencil, Tool::Eraser, Tool::Fill, Tool::Select] {
        assert!(bench.drag(tool, &[cell(0, 0)]).told().contains("\"ground\" is locked"));
    }
    bench.tools.layers.active = Layer::Pieces;
    bench.tools.layers.toggle(Switch::Hide, Layer::Pieces);
    assert!(bench.drag(Tool::Pencil, &[cell(5, 5)]).told().contains("\"pieces\" is hidden"));
    assert!(!bench.document.can_undo());
}

fn use_a_tool_at_random(bench: &mut Bench, rng: &mut Rng) {
    use Tool::*;
    let tools = &mut bench.tools;
    let layer = rng.pick(GAME.schema().tile_layers()).unwrap();
    match rng.below(4) {
        0 => tools.layers.activate_next(1),
        1 => tools.use_pattern(Pattern::Single { layer, tile: rng.pick(layer.tiles()).unwrap() }),
        _ => {}
    }
    tools.tool = *rng
        .pick(&[Select, Select, Select, Pencil, Eraser, Line, Rectangle, Fill, Eyedropper])
        .unwrap();
    tools.mirrors = rng.chance(0.2);
    let button = if rng.chance(0.25) { Button::Right } else { Button::Left };
    let pointers = (0..=rng.below(3)).map(|_| Pointer {
        shift: rng.chance(0.2),
        ..at([rng.range(-30.0..260.0).into(), rng.range(-30.0..130.0).into()])
    });
    bench.stroke(button, pointers.collect::<Vec<_>>());
}

/// One gesture, of any sort that tiles have.
pub(super) fn edit_tiles_at_random(bench: &mut Bench, rng: &mut Rng) {
    let offset = dvec2(rng.range(-80.0..80.0).into(), rng.range(-80.0..80.0).into());
    match rng.below(16) {
        0 => bench.document.edit(|draft| draft.nudge(offset)),
        1 => bench.document.edit(|draft| bench.tools.select_all(draft)),
        2 if bench.places().len() < 200 => {
            let text = bench.document.draft().selection_as_text();
            // A paste leaves out what is hidden or locked, as this selection does.
            if !text.is_empty() {
                bench.paste_at(&text, offset);
            }
        }
        3 => bench.document.edit(|draft| draft.flip(*rng.pick(&[Axis::X, Axis::Y]).unwrap())),
        4 => bench.document.edit(Draft::remove_selected),
        5..=9 => {
            let ends = [0; 2].map(|_| cell(rng.below(16) as i32, rng.below(8) as i32));
            bench.choose(*rng.pick(&['#', '/', '\\', '≈']).unwrap()).drag(Tool::Pencil, &ends);
        }
        _ => use_a_tool_at_random(bench, rng),
    }
}

proptest! {
    #![proptest_config(Config { cases: 100, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn no_edit_changes_a_hidden_or_locked_layer_or_leaves_the_field(seed: u64) {
        let mut bench = Bench::of(TILE_LAYOUTS[0]);
        let rng = &mut Rng::new(seed);
        let layer = *rng.pick(bench.tools.layers.all()).unwrap();
        bench.tools.layers.toggle(*rng.pick(&[Switch::Hide, Switch::Lock]).unwrap(), layer);
        let before = bench.document.level().clone();
        for _ in 0..40 {
            edit_tiles_at_random(&mut bench, rng);
            let level = bench.document.level();
            match layer {
                Layer::Pieces => prop_assert_eq!(level.pieces(), before.pieces()),
                Layer::Tiles(layer) => prop_assert_eq!(level.tiles(layer), before.tiles(layer)),
            }
            prop_assert!(level.tile_grids().iter().all(|grid| grid.extent().cmple(grid.size()).all()));
        }
    }

    #[test]
    fn flipping_twice_or_moving_there_and_back_loses_nothing(seed: u64) {
        let mut bench = Bench::of(TILE_LAYOUTS[0]);
        let rng = &mut Rng::new(seed);
        for _ in 0..12 {
            use_a_tool_at_random(&mut bench, rng);
        }
        // A flip keeps tiles in the field, so with a piece outside it the second has another middle.
        let field = bench.document.level().field();
        bench.edit(|draft| draft.remove(|piece, _| piece.bounds().union(field) != field));
        bench.edit(Draft::select_none).tools.layers.active = Layer::Tiles(&BACK);
        bench.drag(Tool::Select, &[[-900.0, -900.0], [rng.below(260).into(), rng.below(130).into()]]);
        let before = bench.document.level().tile_grids().to_vec();
        for axis in [Axis::X, Axis::X, Axis::Y, Axis::Y] {
            bench.edit(|draft| draft.flip(axis));
        }
        let there = bench.document.draft().selected_tiles().allowed_move(dvec2(70.0, 50.0));
        bench.edit(|draft| draft.nudge(there)).edit(|draft| draft.nudge(-there));
        prop_assert_eq!(bench.document.level().tile_grids(), &before[..]);
    }
}
