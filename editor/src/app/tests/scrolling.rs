//! Making a level longer than a screen.

use super::*;

fn seen_center(designer: &Designer) -> Vec2 {
    designer.editor.workspace.session.as_ref().unwrap().viewpoint.center
}

#[test]
fn a_level_that_scrolls_grows_at_its_top_and_is_fitted_by_its_first_screen_or_whole() {
    let mut designer = Designer::editing(&level_text("A", "{ kind = 'block', x = 100, y = 70 }"));
    designer.click("Level").type_into("scroll", "60").key(Key::ENTER);
    designer.assert_sees("nowhere to scroll").type_into("height", "1440").key(Key::ENTER);
    assert_eq!(designer.level().pieces()[0].center(), vec2(100.0, 1030.0));
    assert_eq!(seen_center(&designer), vec2(320.0, 1200.0));

    assert_eq!(seen_center(designer.click("View").click("Fit")), vec2(320.0, 720.0));
    assert_eq!(seen_center(designer.click("View").click("Fit")), vec2(320.0, 1200.0));
    assert_eq!(designer.ctrl(Key::Z).level().pieces()[0].center(), vec2(100.0, 70.0));
}

#[test]
fn a_level_that_is_shown_whole_grows_at_its_bottom() {
    let mut designer = Designer::editing(&level_text("A", "{ kind = 'block', x = 100, y = 70 }"));
    designer.click("Level").type_into("height", "1440").key(Key::ENTER);
    assert_eq!(designer.level().pieces()[0].center(), vec2(100.0, 70.0));
    assert_eq!(seen_center(&designer), vec2(320.0, 720.0));
}
