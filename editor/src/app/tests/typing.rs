//! A typed value goes where it was meant to, and is read as it was meant.

use super::*;

#[test]
fn whatever_ends_the_typing_the_value_is_the_piece_s_that_it_was_typed_for() {
    type Ending = fn(&mut Designer) -> &mut Designer;
    let endings: [(&str, Ending); 11] = [
        ("another piece", |it| it.click_in_level(RIGHT_BLOCK)),
        ("the empty field", |it| it.click_in_level(EMPTY_CELL)),
        ("a tab", |it| it.click("Level")),
        ("a tool", |it| it.click("Eraser")),
        ("the palette", |it| it.click("steel")),
        ("another value", |it| it.click("speed")),
        ("a menu", |it| it.click("Edit").click("Select all")),
        ("Enter", |it| it.key(Key::ENTER)),
        ("Tab", |it| it.key(Key::TAB)),
        ("playing", |it| it.key(Key::F5).key(Key::F5)),
        ("another window", |it| it.send(&[Event::Focus(false)])),
    ];
    for (what, end) in endings {
        let mut designer = Designer::editing(&two_blocks("A"));
        end(designer.select(LEFT_BLOCK).type_into("hits", "9"));
        assert_eq!(designer.numbers("hits"), [9.0, 1.0], "{what}");
        designer.key(Key::ESCAPE).ctrl(Key::Z);
        assert_eq!(designer.numbers("hits"), [1.0, 1.0], "{what}");
    }
}

#[test]
fn the_last_key_and_the_click_may_come_in_one_frame() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.select(LEFT_BLOCK).type_into("hits", "1").held_back.push(Event::Text("2".into()));
    assert_eq!(designer.click_in_level(RIGHT_BLOCK).numbers("hits"), [12.0, 1.0]);
}

#[test]
fn what_is_done_during_a_stall_has_the_same_result() {
    let jobs: [fn(&mut Designer) -> &mut Designer; 4] = [
        |designer| {
            designer.select(LEFT_BLOCK).click("hits").type_text("9").click_in_level(RIGHT_BLOCK)
        },
        |designer| designer.select(LEFT_BLOCK).click("Red"),
        |designer| designer.select(LEFT_BLOCK).click("Edit").click("Duplicate"),
        |designer| {
            designer
                .click("Level")
                .type_into("name", "B")
                .click("healing")
                .click_in_level(EMPTY_CELL)
        },
    ];
    for (number, job) in jobs.into_iter().enumerate() {
        let mut at_leisure = Designer::editing(&two_blocks("A"));
        let before = at_leisure.level().clone();
        at_leisure.sent.clear();
        assert_ne!(*job(&mut at_leisure).level(), before, "job {number}");

        // The stall may begin after any event.
        for start in 0..at_leisure.sent.len() {
            let (earlier, piled_up) = at_leisure.sent.split_at(start);
            let mut stalled = Designer::editing(&two_blocks("A"));
            stalled.frame(earlier, 0.02);
            stalled.frame(piled_up, 2.0);
            assert!(stalled.send(&[]).level() == at_leisure.level(), "job {number}, at {start}");
        }
    }
}

#[test]
fn a_brush_s_value_is_in_the_very_next_piece() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.type_into("hits", "4").click_in_level(EMPTY_CELL);
    assert_eq!(designer.numbers("hits"), [1.0, 1.0, 4.0]);
    // Nor does it reach the brush of another kind.
    designer.type_into("hits", "7").click("healing").click_in_level(EMPTY_CELL + vec2(80.0, 0.0));
    assert_eq!(designer.numbers("hits")[3], 3.0);
}

#[test]
fn closing_or_opening_while_typing_asks_first() {
    for drops in [false, true] {
        let mut designer =
            Designer::with_files(&[("a.toml", two_blocks("A")), ("b.toml", two_blocks("B"))]);
        designer.select(LEFT_BLOCK).type_into("hits", "9");
        let asked = if drops { designer.drop_file("b.toml") } else { designer.close() };
        asked.assert_sees("Save your changes?").click("Save");
        assert!(designer.read("a.toml").contains("hits = 9"));
        assert_eq!(designer.read("b.toml"), two_blocks("B"));
    }
}

#[test]
fn escape_takes_a_number_back_and_dragging_changes_it() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.select(LEFT_BLOCK).type_into("speed", "90").key(Key::ESCAPE);
    assert_eq!(designer.numbers("speed"), [60.0, 60.0]);
    assert!(!designer.host.title().starts_with('*'));

    let at = designer.area_of("speed").unwrap().center();
    let button = |down| Event::Mouse { button: MouseButton::Left, down };
    designer.send(&[Event::PointerMoved(at), button(true)]);
    for across in [10.0, 30.0] {
        designer.send(&[Event::PointerMoved(at + vec2(across, 0.0))]);
    }
    assert_eq!(designer.send(&[button(false)]).numbers("speed"), [90.0, 60.0]);
    assert_eq!(designer.ctrl(Key::Z).numbers("speed"), [60.0, 60.0]);
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.select(LEFT_BLOCK);
    for (typed, meant) in [
        ("0,5", 0.5),
        ("１４０", 140.0),
        ("－２．５", -2.5),
        ("ー３。２５", -3.25),
        (" +7 ", 7.0),
        (",25", 0.25),
        ("0,125", 0.125),
        ("1 000", 1000.0),
        ("1.000,5", 1000.5),
        ("2,000.5", 2000.5),
        ("1.500", 1.5),
        ("1e3", 1000.0),
    ] {
        designer.type_into("x", typed).key(Key::ENTER);
        assert_eq!(designer.level().pieces()[0].position().x, meant, "{typed}");
    }
}

#[test]
fn what_is_no_number_or_is_out_of_range_is_told() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.select(LEFT_BLOCK);
    for (typed, told) in [
        ("12x", "\"12x\" is not a number"),
        ("nan", "\"nan\" is not a number"),
        ("1 2", "\"1 2\" is not a number"),
        ("--3", "\"--3\" is not a number"),
        ("1,500", "thousands or a fraction"),
    ] {
        designer.type_into("speed", typed).key(Key::ENTER).assert_sees(told);
        assert_eq!(designer.numbers("speed"), [60.0, 60.0], "{typed}");
    }
    designer.type_into("speed", "999").key(Key::ENTER).assert_sees("speed can be to 999 is 400");
}

#[test]
fn typing_the_first_of_several_values_gives_it_to_all() {
    let mut designer = Designer::editing(&level_text(
        "A",
        "{ kind = 'block', x = 100, y = 70, speed = 35 }, { kind = 'block', x = 300, y = 70, speed = 50 }",
    ));
    assert_eq!(designer.ctrl(Key::A).click("speed").key(Key::ENTER).numbers("speed"), [35.0, 50.0]);
    assert_eq!(designer.type_into("speed", "35").key(Key::ENTER).numbers("speed"), [35.0, 35.0]);
}

#[test]
fn a_name_of_any_length_is_shown_clipped_and_saved_whole() {
    let name = "long\\n".repeat(200_000);
    let mut designer = Designer::with_files(&[("pack/1.toml", two_blocks(&name))]);
    designer.click_in_level(EMPTY_CELL).click("Level").click("name").key(Key::ENTER).wait(3);
    assert!(designer.words().len() < 10_000, "{}", designer.words().len());

    let mut designer = designer.crash();
    let recover = designer.area_of("Recover").unwrap();
    assert!(recover.max.y < 760.0 && designer.words().len() < 10_000);
    assert!(designer.click("Recover").ctrl(Key::S).read("pack/1.toml").contains(&name));
}

#[test]
fn keys_that_are_meant_for_the_panel_never_edit_the_level() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer
        .select(LEFT_BLOCK)
        .type_into("hits", "9")
        .ctrl(Key::Z)
        .key(Key::BACKSPACE)
        .type_text("4");
    assert_eq!(designer.key(Key::TAB).key(Key::BACKSPACE).numbers("hits"), [4.0, 1.0]);

    designer
        .click("Level")
        .type_into("name", "Blue")
        .ctrl(Key::S)
        .key(Key::BACKSPACE)
        .type_text("r");
    assert_eq!(designer.level().name(), "Blur");
    assert_eq!(designer.level().pieces().len(), 2);
    assert_eq!(designer.ctrl(Key::Z).level().name(), "Blue");
    assert_eq!(designer.click_in_level(RIGHT_BLOCK).key(Key::BACKSPACE).numbers("hits"), [4.0]);
}
