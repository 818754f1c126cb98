//! Painting one property, selecting the same, changing kind, stamps, and searching the pieces.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tama_engine::level::{MAX_PIECES, Piece, Value};
use tama_engine::{dvec2, ivec2};

use super::{Bench, at, cell};
use crate::model::{Axis, Button, Field, Layer, Likeness, PieceList, Pointer, Switch, Tool};
use crate::tile_game::GROUND;

const ROW: &str = "{ kind = 'block', x = 20, y = 10, hits = 3, bonus = 'wide' }, # first
    { kind = 'steel', x = 60, y = 10 },
    { kind = 'healing', x = 100, y = 10, speed = 9 },
    { kind = 'block', x = 140, y = 10 },
    { kind = 'block', x = 180, y = 10, hits = 3, bonus = 'wide' },";

impl Bench {
    fn in_game(game: &str, entities: &str) -> Self {
        Self::of(&format!("format = 1\ngame = '{game}'\nname = ''\nentities = [\n{entities}\n]\n"))
    }

    pub(super) fn selected_indices(&self) -> Vec<usize> {
        let all = 0..self.document.level().pieces().len();
        all.filter(|&index| self.document.draft().is_selected(index)).collect()
    }

    fn make_stamp(&mut self) -> &mut Self {
        self.tools.make_stamp(&mut self.document);
        self
    }

    fn change_kind(&mut self, name: &str) -> Option<String> {
        let kinds = self.document.level().schema().kinds();
        self.document.change_kind(kinds.iter().find(|kind| kind.name() == name).unwrap());
        self.document.take_notice()
    }
}

#[test]
fn painting_a_property_changes_only_that_and_places_nothing() {
    let mut bench = Bench::in_game("breaker", ROW);
    let before = bench.text();
    let sample = bench.document.level().pieces()[0].clone();
    bench.tools.paint_property_of(sample, "hits");
    Field::Painted("hits").set(Value::Number(7.0), &mut bench.document, &mut bench.tools);
    bench.drag(Tool::PaintProperty, &[[20.0, 10.0], [140.0, 10.0], [140.0, 300.0]]);
    assert_eq!(
        bench.pieces(),
        [
            "block, x = 20, y = 10, hits = 7, bonus = wide",
            "steel, x = 60, y = 10",
            "healing, x = 100, y = 10, hits = 7, speed = 9",
            "block, x = 140, y = 10, hits = 7",
            "block, x = 180, y = 10, hits = 3, bonus = wide",
        ]
    );
    bench.document.undo();
    assert_eq!(bench.text(), before);

    bench.drag(Tool::PaintProperty, &[[60.0, 10.0]]);
    assert_eq!(bench.document.take_notice().unwrap(), "Steel has no \"Hits\" to paint.");
    // The right button takes a value, and erases nothing.
    bench.stroke(Button::Right, [at([140.0, 10.0])]).drag(Tool::PaintProperty, &[[20.0, 10.0]]);
    assert_eq!(bench.pieces()[0], "block, x = 20, y = 10, bonus = wide");
    assert_eq!(bench.pieces().len(), 5);
}

#[test]
fn the_same_is_selected_by_kind_by_everything_or_by_one_value() {
    let mut bench = Bench::in_game("breaker", ROW);
    for (likeness, expected) in [
        (Likeness::Kind, &[0, 3, 4][..]),
        (Likeness::KindAndProperties, &[0, 4]),
        (Likeness::Property("hits"), &[0, 2, 4]),
    ] {
        bench.select(&[0]);
        bench.document.edit(|draft| bench.tools.select_same(draft, likeness));
        assert_eq!(bench.selected_indices(), expected, "{likeness:?}");
    }
    assert!(!bench.document.can_undo());
}

#[test]
fn another_kind_keeps_what_it_has_too_and_tells_what_went() {
    let mut bench = Bench::in_game("breaker", ROW);
    let before = bench.text();
    let notice = bench.select(&[0, 2]).change_kind("explosive");
    assert_eq!(notice.unwrap(), "Explosive cannot keep: Hits. Undo brings that back.");
    assert_eq!(bench.pieces()[0], "explosive, x = 20, y = 10, bonus = wide");
    assert_eq!(bench.pieces()[2], "explosive, x = 100, y = 10, speed = 9");
    assert!(bench.text().contains("# first"));
    bench.document.undo();
    assert_eq!(bench.text(), before);
    assert_eq!(bench.select(&[1]).change_kind("block"), None);
}

#[test]
fn a_target_that_becomes_another_kind_loses_its_links_and_that_is_told() {
    let mut bench = Bench::with_pieces(
        "{ kind = 'door', x = 50, y = 50, id = 'a' }, { kind = 'key', x = 90, y = 50, opens = 'a' },",
    );
    assert!(bench.select(&[0]).change_kind("dial").unwrap().contains("lost its target"));
    assert_eq!(bench.pieces(), ["dial, x = 50, y = 50", "key, x = 90, y = 50"]);
}

#[test]
fn a_piece_that_becomes_a_kind_that_is_never_linked_to_loses_its_id() {
    let boss = "format = 2\ngame = 'ufo'\nname = ''\nentities = [\n\
                { kind = 'boss', x = 150, y = 100, id = 'b' }, # big\n]";
    let mut bench = Bench::of(boss);
    bench.select(&[0]).change_kind("diver");
    assert_eq!(bench.pieces(), ["diver, x = 150, y = 100"]);
    assert!(bench.text().contains("# big"));
}

#[test]
fn a_stamp_is_placed_on_the_grid_flipped_and_mirrored_but_not_over_others() {
    let mut bench = Bench::in_game("breaker", ROW);
    bench.select(&[0, 1]).make_stamp().drag(Tool::Stamp, &[[83.0, 112.0]]);
    assert_eq!(bench.places()[5..], [[60.0, 110.0], [100.0, 110.0]]);
    bench.drag(Tool::Stamp, &[[120.0, 110.0]]);
    assert!(bench.document.take_notice().unwrap().contains("in the way"));
    bench.stroke(Button::Left, [Pointer { shift: true, ..at([120.0, 110.0]) }]);
    assert_eq!(bench.places().len(), 9);
    bench.document.undo();

    bench.tools.flip(&mut bench.document, Axis::X);
    bench.tools.mirrors = true;
    bench.drag(Tool::Stamp, &[[40.0, 210.0]]);
    assert_eq!(bench.places()[7..], [[60.0, 210.0], [20.0, 210.0], [580.0, 210.0], [620.0, 210.0]]);
    bench.document.undo();
    assert_eq!(bench.places().len(), 7);
}

#[test]
fn each_copy_of_a_stamp_links_within_itself() {
    let mut bench = Bench::with_pieces(
        "{ kind = 'door', x = 50, y = 50, id = 'a' }, { kind = 'key', x = 90, y = 50, opens = 'a' },",
    );
    bench.select_all().make_stamp();
    bench.drag(Tool::Stamp, &[[200.0, 200.0]]).drag(Tool::Stamp, &[[200.0, 300.0]]);
    let level = bench.document.level();
    for key in [1, 3, 5] {
        let link = level.pieces()[key].get(crate::test_game::OPENS);
        assert_eq!(level.target_index(&link), Some(key - 1));
    }
}

#[test]
fn a_stamp_of_tiles_turns_its_slopes_and_respects_a_lock() {
    let mut bench = Bench::of(
        "format = 2\ngame = 'caves'\nname = ''\nsize = [320, 320]\ntiles.ground.rows = ['/##']",
    );
    bench.document.edit(|draft| bench.tools.select_all(draft));
    bench.make_stamp();
    bench.tools.flip(&mut bench.document, Axis::X);
    bench.drag(Tool::Stamp, &[cell(15, 14)]);
    let grid = bench.document.level().tiles(&GROUND);
    let symbols = [14, 15, 16].map(|x| grid.get(ivec2(x, 14)).map(|tile| tile.symbol()));
    assert_eq!(symbols, [Some('#'), Some('#'), Some('\\')]);

    let before = bench.text();
    bench.tools.layers.toggle(Switch::Lock, Layer::Tiles(&GROUND));
    assert_eq!(bench.drag(Tool::Stamp, &[cell(5, 5)]).text(), before);
    assert!(bench.document.take_notice().unwrap().contains("locked"));
}

#[test]
fn the_waves_in_focus_follow_the_shown_wave_the_brush_or_the_selection() {
    let mut bench = Bench::in_game(
        "ufo",
        "{ kind = 'dart', x = 50, y = 50 }, { kind = 'dart', x = 50, y = 50, wave = 2 },",
    );
    let focus = |bench: &Bench| Vec::from_iter(bench.tools.waves_in_focus(bench.document.draft()));
    assert_eq!(focus(&bench), [1]);
    bench.tools.tool = Tool::Select;
    assert!(focus(&bench).is_empty());
    assert_eq!(focus(bench.select(&[1])), [2]);
    bench.tools.wave = Some(3);
    assert_eq!(focus(&bench), [3]);
}

#[test]
fn the_list_finds_kinds_and_values_and_follows_edits() {
    let mut bench = Bench::in_game("breaker", ROW);
    let mut list = PieceList::default();
    for (query, expected) in [
        ("", &[0, 1, 2, 3, 4][..]),
        ("STEEL", &[1]),
        ("hits 3", &[0, 2, 4]),
        ("block, hits 3", &[0, 4]),
        ("speed 6", &[]),
        ("wide", &[0, 4]),
    ] {
        list.query = query.to_owned();
        assert_eq!(list.found(&bench.document), expected, "{query}");
    }
    bench.select(&[0]).document.edit(|draft| draft.remove_selected());
    assert_eq!(list.found(&bench.document), [3]);
}

#[test]
fn the_largest_level_is_listed_whole_and_is_too_much_for_a_stamp() {
    let empty = Bench::empty("breaker");
    let mut level = empty.document.level().clone();
    let kind = &level.schema().kinds()[0];
    level.pieces_mut().extend((0..MAX_PIECES).map(|x| Piece::new(kind, dvec2(x as f64, 0.0))));
    let document = crate::model::Document::new(tama_breaker::GAME, level);
    let mut bench = Bench { document, ..empty };
    assert_eq!(PieceList::default().found(&bench.document).len(), MAX_PIECES);
    assert!(bench.select_all().make_stamp().tools.stamps.is_empty());
    assert!(bench.document.take_notice().unwrap().contains("too much for a stamp"));
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn a_stamp_places_just_what_its_ghost_shows_as_one_step(
        x in -100.0..700.0,
        y in 100.0..500.0,
        flips in prop::collection::vec(prop::sample::select(vec![Axis::X, Axis::Y]), 0..3),
        mirrors: bool,
    ) {
        let mut bench = Bench::in_game("breaker", ROW);
        let before = bench.text();
        bench.select(&[0, 1, 3]).make_stamp().tools.mirrors = mirrors;
        for axis in flips {
            bench.tools.flip(&mut bench.document, axis);
        }
        let ghosts = bench.tools.stamp_ghosts(bench.document.level(), at([x, y]));
        let shown: Vec<_> = ghosts.into_iter().flat_map(|it| it.pieces).map(|it| it.piece).collect();
        bench.drag(Tool::Stamp, &[[x, y]]);
        prop_assert_eq!(&bench.document.level().pieces()[5..], &shown[..]);
        prop_assert!(shown.len() >= 3);
        bench.document.undo();
        prop_assert_eq!(bench.text(), before);
    }
}
