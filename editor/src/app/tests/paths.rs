//! Paths and trains, through the inspector.

use super::*;

#[test]
fn a_train_that_pauses_and_leaves_is_made_on_the_path_page_and_undone_step_by_step() {
    let stage = level_text("A", "{ kind = 'dart', x = 100, y = 100 },").replace("breaker", "ufo");
    let mut designer = Designer::editing(&stage);
    designer.key(Key::O).click_in_level(vec2(100.0, 100.0)).assert_sees("Path: Dart");
    designer.click_in_level(vec2(300.0, 100.0)).click_in_level(vec2(300.0, 300.0));
    designer.click("Leave").click("Corner at 1").type_into("Pause at 2", "1,5").key(Key::ENTER);
    designer.type_into("Across", "250").key(Key::ENTER);
    designer.type_into("Train of", "6").key(Key::ENTER).ctrl(Key::S);
    let path = r#"[{ x = 200, y = 0, corner = true }, { x = 250, y = 200, pause = 1.5 }, "leave"]"#;
    let saved = designer.read("a.toml");
    assert!(saved.starts_with("format = 2") && saved.contains(path), "{saved}");
    assert_eq!(designer.numbers("count"), [6.0]);

    designer.click("Remove the point").click("Done").assert_sees("Fire pattern");
    let shortened = designer.level().pieces()[0].value("path").unwrap().to_string();
    assert_eq!(shortened, r#"[{ x = 200, y = 0, corner = true }, "leave"]"#);
    for _ in 0..8 {
        assert_ne!(designer.level().pieces()[0].value("path"), Some(Value::Path(Vec::new())));
        designer.ctrl(Key::Z);
    }
    assert_eq!(designer.level().pieces()[0].value("path"), Some(Value::Path(Vec::new())));
}

#[test]
fn the_path_tool_explains_a_miss_and_takes_a_click_on_a_gun_for_its_boss() {
    let boss = "{ kind = 'boss', x = 320, y = 100, id = 'b' }, \
        { kind = 'gun', x = 320, y = 100, of = 'b' },";
    let mut designer = Designer::editing(&time::stage_text("", boss));
    designer.key(Key::O).click_in_level(vec2(100.0, 300.0)).assert_sees("First click the piece");
    designer.click_in_level(vec2(320.0, 100.0)).assert_sees("Path: Boss");
    designer.click_in_level(vec2(100.0, 300.0)).key(Key::ESCAPE).assert_sees("+ Phase");
    assert!(!designer.words().contains("Path: Boss"));
}
