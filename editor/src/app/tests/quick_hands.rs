//! Stamps and the grid across runs, mixed selections, the list, the help, and small windows.

use super::*;
use crate::workspace::{Command, SHORTCUTS, Session};

const KEPT_TOOLS: &str = include_str!("../../../../tests/data/format-2/editor/tools.toml");

const MIXED: &str = "{ kind = 'steel', x = 100, y = 70 },
    { kind = 'block', x = 300, y = 70 }, { kind = 'block', x = 500, y = 70 },";

impl Designer {
    fn open_session(&self) -> &Session {
        self.editor.workspace.session.as_ref().unwrap()
    }

    fn restart_with(self, file: &str) -> Self {
        let mut designer = self.crash();
        designer.drop_file(file);
        designer
    }
}

#[test]
fn the_grid_and_the_stamps_are_kept_for_their_game_until_they_are_removed() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.type_into("Grid", "20").key(Key::ENTER).ctrl(Key::G);
    designer.ctrl(Key::A).ctrl(Key::T).type_into("Name", "Pair").key(Key::ENTER);
    designer.write("b.toml", level_text("B", ""));
    designer.write("c.toml", "format = 1\ngame = 'ufo'\nname = ''");

    let mut designer = designer.restart_with("c.toml");
    assert!(designer.area_of("Pair").is_none() && designer.open_session().shows_grid);
    designer.drop_file("b.toml").click("Pair").click_in_level(EMPTY_CELL).ctrl(Key::S);
    assert_eq!(designer.level().pieces().len(), 2);
    assert_eq!(designer.open_session().tools.grid.cell.x, 20.0);
    assert!(!designer.open_session().shows_grid);

    designer.click("Remove this stamp").click("Bring back Pair");
    let mut designer = designer.restart_with("b.toml");
    designer.click("Pair").click("Remove this stamp");
    assert!(designer.restart_with("b.toml").open_session().tools.stamps.is_empty());
}

#[test]
fn the_sample_of_kept_tools_opens_and_a_stamp_that_cannot_be_read_stays_in_it() {
    let designer = Designer::editing(&two_blocks("A"));
    designer.write("data/editor/tools.toml", KEPT_TOOLS);
    let mut designer = designer.restart_with("a.toml");
    assert_eq!(designer.open_session().tools.grid.cell.to_array(), [20.0, 10.0]);
    designer.click("Gate").click("Remove this stamp");
    let kept = designer.crash().read("data/editor/tools.toml");
    assert!(kept.contains("portal") && !kept.contains("Gate"), "{kept}");
}

#[test]
fn a_field_that_only_some_have_says_how_many_and_changes_those() {
    let mut designer = Designer::editing(&level_text("A", MIXED));
    designer.ctrl(Key::A).assert_sees("Only 2 of 3: Block").type_into("Hits", "4").key(Key::ENTER);
    assert_eq!(designer.numbers("hits")[1..], [4.0, 4.0]);
    // With the palette folded, the only "Steel" is the dropdown's.
    designer.key(Key::F9).click("Kind").click("Steel");
    designer.assert_sees("Steel cannot keep: Hits").assert_sees("3 × Steel");
}

#[test]
fn the_list_is_searched_and_selects() {
    let mut designer = Designer::editing(&level_text("A", MIXED));
    designer.ctrl(Key::F).type_text("blo");
    assert!(designer.area_of("Steel at 100, 70").is_none());
    designer.click("Block at 500, 70").assert_sees("1 selected");
    assert!(designer.open_session().document.draft().is_selected(2));
    designer.click("Select 2 pieces").assert_sees("2 selected");
}

#[test]
fn the_help_lists_every_shortcut_and_no_key_has_two_meanings() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click("Help").click("Keys and mouse").assert_sees("Ctrl and wheel");
    for shortcut in SHORTCUTS.iter().flat_map(|(_, group)| group.iter()) {
        designer.assert_sees(shortcut.words);
        for &(modifiers, key) in shortcut.keys {
            let pressed = egui::Modifiers { ctrl: modifiers.command, ..modifiers };
            assert_eq!(Command::for_key(key, pressed, false), Some(shortcut.command));
        }
    }
    assert!(!designer.key(Key::ESCAPE).words().contains("Ctrl and wheel"));
}

#[test]
fn a_small_window_clips_no_control_and_leaves_the_field_the_most_room() {
    let stage = "format = 1\ngame = 'ufo'\nname = ''\nentities = [{ kind = 'dart', x = 9, y = 9 }]";
    for size in [uvec2(960, 540), uvec2(800, 600), uvec2(1280, 720)] {
        let mut designer = Designer::editing(stage);
        designer.host = Host::new(size, Audio::silent());
        designer.ctrl(Key::A);
        let window = Rect::new(Vec2::ZERO, size.as_vec2());
        let field = designer.area_of("Field").unwrap();
        let names = ["Help", "Mirror", "Show", "Play", "Fold the left panel", "Stamp", "Kind"];
        let areas = names.map(|name| designer.area_of(name).unwrap().grown(-1.0));
        for (index, area) in areas.iter().enumerate() {
            assert_eq!(window.union(*area), window, "{} at {size}", names[index]);
            assert!(areas[..index].iter().chain([&field]).all(|other| !other.touches(*area)));
        }
        assert!(field.size().x > 0.47 * window.size().x, "{size}");
        let folded = designer.key(Key::F9).key(Key::F10).area_of("Field").unwrap();
        assert!(folded.size().x > 0.9 * window.size().x, "{size}");
    }
}

#[test]
fn in_a_low_window_the_pack_has_a_tab_and_the_inspector_keeps_its_width() {
    let files = [("pack/1.toml", two_blocks("A")), ("pack/2.toml", two_blocks("B"))];
    let mut designer = Designer::with_files(&files);
    designer.host = Host::new(uvec2(640, 360), Audio::silent());
    designer.ctrl(Key::A);
    assert!(designer.area_of("Kind").unwrap().max.x <= 640.0);
    assert!(designer.area_of("Stamp").unwrap().max.y <= designer.area_of("Field").unwrap().max.y);
    let card = designer.click("Pack").area_of("2 B").unwrap();
    assert!(card.max.x <= designer.area_of("Field").unwrap().min.x);
    assert_eq!(designer.click("2 B").level().name(), "B");
    designer.click("Change the pack…").click("Duplicate");
    assert_eq!(designer.files_in("pack").len(), 3);

    designer.host = Host::new(uvec2(1280, 760), Audio::silent());
    assert_eq!(designer.send(&[]).click("Steel").click("1 A").level().name(), "A");
}

#[test]
fn a_drag_at_the_edge_scrolls_the_view_and_takes_the_piece_along() {
    let wide = two_blocks("A").replace("entities", "size = [4000, 480]\nentities");
    let mut designer = Designer::editing(&wide);
    designer.ctrl(Key::DIGIT_0).ctrl(Key::F).click("Block at 300, 70");
    let field = designer.area_of("Field").unwrap();
    let button = |down| Event::Mouse { button: MouseButton::Left, down };
    designer.send(&[Event::PointerMoved(field.center()), button(true)]);
    designer.send(&[Event::PointerMoved(field.center().with_x(field.max.x + 40.0))]);
    let x_of = |designer: &Designer| designer.level().pieces()[1].center().x;
    let at_the_edge = x_of(&designer);
    assert!(x_of(designer.wait(3).send(&[button(false)])) > at_the_edge + 200.0);
    assert_eq!(x_of(designer.ctrl(Key::Z)), 300.0);
}

#[test]
fn the_frame_that_changes_the_game_already_has_its_palette() {
    let mut designer = Designer::editing(&two_blocks("A"));
    assert!(designer.screen.lock().unwrap().samples.contains(&"steel"));
    let item = designer.click("File").area_of("New level for UFO Shooter").unwrap();
    let button = |down| Event::Mouse { button: MouseButton::Left, down };
    designer.frame(&[Event::PointerMoved(item.center()), button(true), button(false)], 0.02);

    let samples = designer.screen.lock().unwrap().samples.clone();
    assert!(samples.contains(&"invader") && !samples.contains(&"steel"), "{samples:?}");
}
