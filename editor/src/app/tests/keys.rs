//! Shortcuts on other keyboards, and small windows.

use tama_engine::input::Binding;

use super::*;

/// In percent, as the status bar has it.
fn zoom(designer: &Designer) -> f32 {
    designer.words().lines().find_map(|line| line.strip_suffix('%')?.parse().ok()).unwrap()
}

fn numbered(number: u32) -> Key {
    let Some(Binding::Key(key)) = Binding::from_name(&format!("Key {number}")) else { panic!() };
    key
}

#[test]
fn zoom_keys_work_on_every_layout_and_on_the_keypad() {
    const SHIFTED: Modifiers = Modifiers { shift: true, ..CTRL };
    let mut designer = Designer::editing(&two_blocks("A"));
    let fitted = zoom(&designer);
    let zooms_in = [
        ("keypad plus", CTRL, numbered(87), None),
        ("US", SHIFTED, Key::EQUALS, Some('=')),
        ("German", CTRL, numbered(48), Some('+')),
    ];
    let fits = [
        ("German", SHIFTED, Key::DIGIT_7, Some('7')),
        ("French", SHIFTED, Key::PERIOD, Some(':')),
        ("keypad slash", CTRL, numbered(84), None),
    ];
    for (zoom_in, fit) in zooms_in.into_iter().zip(fits) {
        let (layout, modifiers, key, letter) = zoom_in;
        assert!(zoom(designer.chord(modifiers, key, letter)) > fitted, "{layout}");
        let (layout, modifiers, key, letter) = fit;
        assert_eq!(zoom(designer.chord(modifiers, key, letter)), fitted, "{layout}");
    }
    assert!(zoom(designer.chord(CTRL, numbered(86), None)) < fitted);
}

#[test]
fn alt_enter_is_full_screen_and_answers_no_question() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click_in_level(EMPTY_CELL).ctrl(Key::W);
    designer.chord(Modifiers { alt: true, ..Modifiers::default() }, Key::ENTER, None);
    assert!(designer.assert_sees("Save your changes?").host.is_fullscreen());
}

#[test]
fn zoom_has_a_floor_in_a_window_of_any_size() {
    for size in [uvec2(520, 300), uvec2(200, 120), uvec2(1280, 760)] {
        let mut designer = Designer::editing(&two_blocks("A"));
        designer.host = Host::new(size, Audio::silent());
        let middle = Event::PointerMoved(size.as_vec2() / 2.0);
        designer.send(&[middle, Event::Wheel(Vec2::Y)]).wait(1);
        for _ in 0..40 {
            designer.ctrl(Key::MINUS);
        }
        designer.host = Host::new(uvec2(1280, 760), Audio::silent());
        assert_eq!(zoom(designer.send(&[])), 10.0, "{size}");
    }
}
