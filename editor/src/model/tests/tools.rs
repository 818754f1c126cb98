use tama_engine::DVec2;
use tama_engine::level::Value;

use super::{Bench, at};
use crate::model::{Axis, Button, Edge, Pointer, Stack, Tool, stacks};

fn three_blocks() -> Bench {
    let mut bench = Bench::empty("breaker");
    for place in [[20.0, 10.0], [100.0, 50.0], [340.0, 70.0]] {
        bench.drag(Tool::Pencil, &[place]);
    }
    bench
}

#[test]
fn the_pencil_leaves_no_gaps_and_never_stacks() {
    let mut bench = Bench::empty("breaker");
    bench.drag(Tool::Pencil, &[[3.0, 45.0], [637.0, 45.0], [3.0, 45.0]]);
    assert!(
        bench
            .places()
            .into_iter()
            .eq((0..16).map(|column| [20.0 + 40.0 * f64::from(column), 50.0]))
    );
    let slant = Bench::empty("breaker").drag(Tool::Pencil, &[[5.0, 5.0], [200.0, 470.0]]).places();
    assert!(slant.len() == 24 && slant.windows(2).all(|two| two[1][0] - two[0][0] <= 40.0));
}

#[test]
fn snapping_can_be_turned_off_and_mirroring_on() {
    let mut bench = Bench::empty("breaker");
    bench.tools.mirrors = true;
    bench.stroke(Button::Left, [Pointer { ctrl: true, ..at([103.2, 47.0]) }]);
    assert_eq!(bench.places(), [[103.0, 47.0], [537.0, 47.0]]);
    assert!(bench.drag(Tool::Eraser, &[[537.0, 47.0]]).places().is_empty());
}

#[test]
fn a_line_and_a_rectangle_keep_only_their_last_shape() {
    let way = [[5.0, 5.0], [600.0, 400.0], [100.0, 50.0]];
    assert_eq!(
        Bench::empty("breaker").drag(Tool::Line, &way).places(),
        [[20.0, 10.0], [60.0, 30.0], [100.0, 50.0]]
    );
    assert_eq!(Bench::empty("breaker").drag(Tool::Rectangle, &way).places().len(), 9);
}

#[test]
fn fill_stops_at_pieces_or_repaints_like_ones_and_the_eyedropper_takes_one_up() {
    let mut bench = Bench::empty("breaker");
    bench.tools.kind = 1;
    bench.drag(Tool::Line, &[[5.0, 50.0], [635.0, 50.0]]).tools.kind = 0;
    assert_eq!(bench.drag(Tool::Fill, &[[300.0, 5.0]]).places().len(), 16 * 3);
    bench.drag(Tool::Eyedropper, &[[300.0, 50.0]]);
    assert_eq!(bench.tools.kind, 1);
    assert_eq!(bench.tools.tool, Tool::Pencil);
    assert_eq!(bench.drag(Tool::Fill, &[[300.0, 5.0]]).text().matches("steel").count(), 16 * 3);
}

#[test]
fn the_right_button_erases_all_along_a_fast_drag() {
    let mut bench = three_blocks();
    assert_eq!(
        bench.stroke(Button::Right, [[0.0, 0.0], [200.0, 100.0]].map(at)).places(),
        [[340.0, 70.0]]
    );
}

#[test]
fn pieces_are_selected_by_click_shift_and_box_and_then_moved() {
    let mut bench = three_blocks();
    let selected = |bench: &Bench| [0, 1, 2].map(|index| bench.document.draft().is_selected(index));
    assert_eq!(selected(bench.drag(Tool::Select, &[[20.0, 10.0]])), [true, false, false]);
    assert_eq!(
        selected(bench.stroke(Button::Left, [Pointer { shift: true, ..at([340.0, 70.0]) }])),
        [true, false, true]
    );
    assert_eq!(
        selected(bench.drag(Tool::Select, &[[500.0, 200.0], [90.0, 45.0]])),
        [false, true, true]
    );
    bench.drag(Tool::Select, &[[100.0, 50.0], [143.0, 62.0]]);
    assert_eq!(bench.places(), [[20.0, 10.0], [140.0, 60.0], [380.0, 80.0]]);
}

#[test]
fn a_stack_is_counted_and_each_click_selects_the_next_piece_in_it() {
    let mut bench = three_blocks();
    bench.drag(Tool::Select, &[[100.0, 50.0]]).document.edit(|draft| {
        draft.duplicate(DVec2::ZERO);
        draft.duplicate(DVec2::ZERO);
    });
    let stack = Stack { center: tama_engine::vec2(100.0, 50.0), count: 3 };
    assert_eq!(stacks(bench.document.level().pieces()), [stack]);
    for index in [3, 1, 4] {
        assert!(bench.drag(Tool::Select, &[[100.0, 50.0]]).document.draft().is_selected(index));
    }
    assert_eq!(
        bench.drag(Tool::Select, &[[100.0, 50.0], [140.0, 50.0]]).places()[4],
        [140.0, 50.0]
    );
    assert!(bench.document.draft().is_selected(4));
}

#[test]
fn the_ghost_is_blocked_just_where_a_click_places_nothing() {
    for x in (50..150).step_by(5).map(f64::from) {
        let mut bench = three_blocks();
        let pointer = Pointer { ctrl: true, ..at([x, 51.0]) };
        let is_blocked =
            bench.tools.is_blocked(bench.document.draft(), &bench.tools.ghost(pointer).unwrap());
        assert_eq!(bench.stroke(Button::Left, [pointer]).places().len() == 3, is_blocked, "{x}");
    }
}

#[test]
fn a_handle_resizes() {
    let mut bench = three_blocks();
    bench.drag(Tool::Select, &[[100.0, 50.0]]).drag(Tool::Select, &[[120.0, 60.0], [201.0, 79.0]]);
    assert!(bench.text().contains("x = 140, y = 60, w = 120, h = 40 }"), "{}", bench.text());
}

#[test]
fn the_selection_flips_aligns_distributes_and_duplicates() {
    let after = |change: fn(&mut crate::model::Draft)| {
        let mut bench = three_blocks();
        bench.select_all().document.edit(change);
        bench.places()
    };
    assert_eq!(after(|draft| draft.flip(Axis::X)), [[340.0, 10.0], [260.0, 50.0], [20.0, 70.0]]);
    assert_eq!(
        after(|draft| draft.align(Axis::Y, Edge::End)),
        [[20.0, 70.0], [100.0, 70.0], [340.0, 70.0]]
    );
    assert_eq!(after(|draft| draft.distribute(Axis::X))[1], [180.0, 50.0]);
    assert_eq!(after(|draft| draft.duplicate(DVec2::Y))[2..4], [[340.0, 70.0], [20.0, 11.0]]);
    let nudged = after(|draft| {
        for _ in 0..3 {
            draft.nudge(DVec2::X * 0.1);
        }
    });
    assert_eq!(nudged[0], [20.3, 10.0]);
}

#[test]
fn while_one_wave_is_shown_new_pieces_join_it_and_the_others_are_safe() {
    let mut bench = Bench::empty("ufo");
    bench.drag(Tool::Pencil, &[[100.0, 50.0]]).tools.wave = Some(2);
    let waves = |bench: &Bench| {
        bench
            .document
            .level()
            .pieces()
            .iter()
            .filter_map(|piece| piece.value("wave"))
            .collect::<Vec<_>>()
    };
    assert_eq!(waves(bench.drag(Tool::Pencil, &[[100.0, 50.0]])), [1.0, 2.0].map(Value::Number));
    assert_eq!(waves(bench.drag(Tool::Eraser, &[[100.0, 50.0]])), [Value::Number(1.0)]);
}

#[test]
fn the_clipboard_holds_lines_of_a_level_and_takes_any_form_of_them() {
    let mut bench = three_blocks();
    let copied = bench.select_all().document.draft().selection_as_text();
    let whole = bench.text();
    assert!(copied.starts_with("  { kind = \"block\", x = 20, y = 10 },\n"));
    for text in [&copied, &whole, &format!("# mine\nentities = [{copied}]")] {
        let pasted = bench.document.draft().excerpt_in(text).unwrap().pieces;
        assert!(pasted.iter().map(|noted| &noted.piece).eq(bench.document.level().pieces()));
    }
    assert!(bench.document.draft().excerpt_in("{ kind = 'invader', x = 1, y = 1 }").is_err());
}
