//! Links, and the ids that the editor gives out for them.

use tama_engine::DVec2;

use super::Bench;
use crate::model::{Draft, LinkSource, Tool};
use crate::test_game::START;

const PICK: Tool = Tool::Link(LinkSource::Selection("opens"));

const UNLINKED: &str =
    "  { kind = 'key', x = 10, y = 10 }, # gold\n  { kind = 'door', x = 90, y = 10 },";
const LINKED: &str = "{ kind = 'key', x = 10, y = 10, opens = 'gate' }, { kind = 'door', x = 90, y = 10, id = 'gate' }";

#[test]
fn a_click_on_the_target_links_to_it_in_one_step_and_gives_it_an_id() {
    let mut bench = Bench::with_pieces(UNLINKED);
    let before = bench.text();
    bench.select(&[0]).drag(PICK, &[[10.0, 10.0]]);
    assert!(bench.document.take_notice().unwrap().contains("cannot lead to the key"));
    assert_eq!(bench.tools.tool, PICK);

    bench.drag(PICK, &[[90.0, 10.0]]);
    let expected = before
        .replace("format = 1", "format = 2")
        .replace("x = 10, y = 10", "x = 10, y = 10, opens = \"door-1\"")
        .replace("x = 90, y = 10", "x = 90, y = 10, id = \"door-1\"");
    assert_eq!((bench.text(), bench.tools.tool), (expected, Tool::Select));
    bench.document.undo();
    assert_eq!(bench.text(), before);
}

#[test]
fn deleting_a_target_clears_its_links_and_says_so_and_undo_brings_them_back() {
    let mut bench = Bench::with_pieces(LINKED);
    bench.drag(Tool::Link(LinkSource::Setting("start")), &[[90.0, 10.0]]);
    let before = bench.text();
    bench.select(&[1]).document.edit(Draft::remove_selected);
    assert_eq!(bench.pieces(), ["key, x = 10, y = 10"]);
    assert_eq!(bench.document.level().get(START).id(), None);
    assert!(bench.document.take_notice().unwrap().contains("2 links have lost their targets"));
    bench.document.undo();
    assert_eq!(bench.text(), before);
}

#[test]
fn a_copy_links_to_the_copy_of_its_target_or_else_to_the_original() {
    let copies_of = |indices: &[usize]| {
        let mut bench = Bench::with_pieces(LINKED);
        bench.select(indices).document.edit(|draft| draft.duplicate(DVec2::Y));
        assert_eq!(bench.pieces()[..2], Bench::with_pieces(LINKED).pieces());
        bench.pieces().split_off(2)
    };
    assert_eq!(copies_of(&[0]), ["key, x = 10, y = 11, opens = gate"]);
    assert_eq!(copies_of(&[1]), ["door, x = 90, y = 11"]);
    let both = ["key, x = 10, y = 11, opens = door-1", "door, x = 90, y = 11, id = door-1"];
    assert_eq!(copies_of(&[0, 1]), both);
}

#[test]
fn pasting_into_another_level_keeps_the_links_that_have_their_targets() {
    let pasted = |indices: &[usize]| {
        let text = Bench::with_pieces(LINKED).select(indices).document.draft().selection_as_text();
        let mut other = Bench::with_pieces("");
        other.document.edit(|draft| draft.insert(draft.excerpt_in(&text).unwrap().pieces));
        (other.pieces(), other.document.take_notice())
    };
    assert_eq!(pasted(&[0, 1]), (Bench::with_pieces(LINKED).pieces(), None));
    let (pieces, notice) = pasted(&[0]);
    assert_eq!(pieces, ["key, x = 10, y = 10"]);
    assert!(notice.unwrap().contains("the key's \"opens\""));
}

#[test]
fn a_brush_takes_links_but_no_id_and_painting_over_keeps_the_id() {
    let mut bench = Bench::with_pieces(LINKED);
    bench.drag(Tool::Eyedropper, &[[10.0, 10.0]]).drag(Tool::Pencil, &[[10.0, 50.0]]);
    bench.drag(Tool::Eyedropper, &[[90.0, 10.0]]).drag(Tool::Pencil, &[[90.0, 50.0], [90.0, 10.0]]);
    let expected = [
        "door, x = 90, y = 10, id = gate",
        "key, x = 10, y = 50, opens = gate",
        "door, x = 90, y = 50",
        "door, x = 90, y = 30",
    ];
    assert_eq!(bench.pieces()[1..], expected);

    // As a key it is no longer something that a key can open.
    bench.tools.kind = 3;
    bench.drag(Tool::Pencil, &[[90.0, 10.0]]);
    assert!(bench.pieces().iter().all(|piece| !piece.contains("opens")));
    assert!(bench.document.take_notice().unwrap().contains("lost their targets"));
}
