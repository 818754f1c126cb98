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
    assert!(notice.unwrap().contains("\"opens\" of the key at 10, 10"));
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

impl Bench {
    fn cut(&mut self, index: usize) -> String {
        let text = self.select(&[index]).document.draft().selection_as_text();
        self.document.edit(Draft::cut);
        text
    }

    fn paste(&mut self, text: &str) {
        self.document.edit(|draft| draft.paste(draft.excerpt_in(text).unwrap(), DVec2::Y));
    }
}

#[test]
fn pasting_what_was_cut_restores_the_links_to_it_once() {
    let mut bench = Bench::with_pieces(LINKED);
    bench.drag(Tool::Link(LinkSource::Setting("start")), &[[90.0, 10.0]]);
    let door = bench.cut(1);
    bench.select(&[0]).document.edit(|draft| draft.nudge(DVec2::X));
    bench.paste(&door);
    bench.paste(&door);
    let expected = [
        "key, x = 11, y = 10, opens = gate",
        "door, x = 90, y = 11, id = gate",
        "door, x = 90, y = 11",
    ];
    assert_eq!(bench.pieces(), expected);
    assert_eq!(bench.document.level().get(START).id(), Some("gate"));
}

#[test]
fn a_cut_link_is_not_restored_to_a_namesake_nor_over_a_newer_link() {
    let mut bench = Bench::with_pieces(LINKED);
    let door = bench.cut(1);
    bench.paste(&door.replace("90", "200"));
    assert_eq!(bench.pieces()[0], "key, x = 10, y = 10");
    bench.select(&[0]).drag(PICK, &[[200.0, 10.0]]).paste(&door);
    assert_eq!(bench.pieces()[0], "key, x = 10, y = 10, opens = gate");
    assert_eq!(bench.pieces()[2], "door, x = 90, y = 11");
}

#[test]
fn a_mirrored_key_opens_the_door_opposite_if_there_is_one() {
    for (x, id) in [(550, "door-1"), (450, "gate")] {
        let mut bench =
            Bench::with_pieces(&format!("{LINKED}, {{ kind = 'door', x = {x}, y = 10 }}"));
        bench.tools.mirrors = true;
        bench.drag(Tool::Eyedropper, &[[10.0, 10.0]]).drag(Tool::Pencil, &[[10.0, 50.0]]);
        let twin = format!("key, x = 630, y = 50, opens = {id}");
        assert_eq!(bench.pieces()[3..], ["key, x = 10, y = 50, opens = gate", &twin]);
        assert_eq!(bench.document.level().pieces()[2].id().is_some(), id == "door-1");
    }
}
