//! The controls for angles, colours, lines, links, pictures and sounds.

use tama_engine::gfx::{Color, Image};

use super::*;
use crate::test_game::{COLOR, OPENS, PICTURE, TEXT, level_text};

const WALL: Vec2 = vec2(100.0, 70.0);
const KEY: Vec2 = vec2(300.0, 70.0);
const DOOR: Vec2 = vec2(300.0, 200.0);

fn designer() -> Designer {
    let mut designer = Designer::in_folder(Arc::new(tempfile::tempdir().unwrap()));
    let pieces = "{ kind = 'wall', x = 100, y = 70 },\n{ kind = 'key', x = 300, y = 70 },\n\
                  { kind = 'door', x = 300, y = 200 },";
    designer.write("pack/a.toml", level_text(pieces));
    designer.drop_file("pack/a.toml");
    designer
}

pub(super) fn png(width: u32) -> Vec<u8> {
    Image::from_fn(uvec2(width, 2), |_| Color::WHITE).to_png()
}

impl Designer {
    pub(super) fn answer_path(&mut self, file: &str) -> &mut Self {
        let path = self.path(file);
        self.type_text(path.to_str().unwrap()).key(Key::ENTER)
    }

    fn picture_path(&self) -> String {
        self.level().pieces()[0].get(PICTURE).0.path().to_owned()
    }
}

#[test]
fn lines_are_one_step_and_stay_with_their_piece_after_a_click_elsewhere() {
    let mut designer = designer();
    designer.select(WALL).type_into("text", "Mind").key(Key::ENTER).type_text("the gap");
    designer.click_in_level(KEY).ctrl(Key::S);
    assert!(designer.read("pack/a.toml").contains(r#"y = 70, text = "Mind\nthe gap" }"#));
    assert_eq!(designer.ctrl(Key::Z).level().pieces()[0].get(TEXT), "");
}

#[test]
fn a_colour_is_typed_and_what_is_none_is_refused() {
    let mut designer = designer();
    let color = |designer: &Designer| designer.level().pieces()[0].get(COLOR);
    designer.select(WALL).type_into("color", "#ff8800").key(Key::ENTER);
    designer.type_into("color", "#123x").key(Key::ENTER).assert_sees("is no colour");
    designer.type_into("color", "#123").key(Key::ESCAPE);
    assert_eq!(color(&designer), Color::hex(0xff8800));
    assert_eq!(color(designer.ctrl(Key::Z)), Color::WHITE);
}

#[test]
fn a_drag_in_the_colour_picker_is_one_step_and_a_grey_keeps_its_hue() {
    let mut designer = designer();
    let color = |designer: &Designer| designer.level().pieces()[0].get(COLOR);
    designer.select(WALL).click("Pick color").click("Hue");
    assert_eq!(color(&designer), Color::WHITE);

    let square = designer.area_of("Shade").unwrap();
    let button = |down| Event::Mouse { button: MouseButton::Left, down };
    designer.send(&[Event::PointerMoved(square.center()), button(true)]);
    designer.send(&[Event::PointerMoved(square.center() + 20.0)]);
    designer.send(&[Event::PointerMoved(vec2(square.max.x + 9.0, square.min.y - 9.0))]);
    assert_eq!(color(designer.send(&[button(false)])), Color::hex(0x00ffff));
    assert_eq!(color(designer.ctrl(Key::Z)), Color::WHITE);
}

#[test]
fn the_hitbox_of_a_piece_with_an_outline_is_that_outline() {
    for (outline, corners) in [("[]", None), ("[[0, -40], [40, 40], [0, 0], [-40, 40]]", Some(4))] {
        let rock = format!("{{ kind = 'rock', x = 100, y = 70, outline = {outline} }}");
        let mut designer = Designer::editing(&level_text(&rock));
        let session = designer.key(Key::F3).editor.workspace.session.as_ref().unwrap();
        let [hitbox] = session.hitboxes.as_deref().unwrap() else { panic!() };
        assert_eq!(hitbox.compound.as_ref().map(|it| it.corners(&hitbox.shape).len()), corners);
    }
}

#[test]
fn picking_a_link_ends_with_a_click_on_its_target_or_with_escape() {
    let mut designer = designer();
    let link = |designer: &Designer| designer.level().pieces()[1].get(OPENS);
    designer.select(KEY).click("opens").key(Key::ESCAPE).assert_sees("1 selected");
    assert_eq!(link(designer.click_in_level(DOOR)).id(), None);
    designer.select(KEY).click("opens").click_in_level(DOOR);
    assert_eq!(link(&designer).id(), Some("door-1"));

    designer.select(DOOR).key(Key::DELETE).assert_sees("has lost its target");
    assert_eq!(link(designer.ctrl(Key::Z)).id(), Some("door-1"));
    assert_eq!(link(designer.select(KEY).click("Clear opens")).id(), None);
}

#[test]
fn a_picture_from_outside_is_copied_in_once_and_overwrites_nothing() {
    let mut designer = designer();
    designer.write("pack/sky.png", png(1));
    designer.write("pack/art/own.png", png(2));
    designer.write("downloads/sky.png", png(3));
    for _ in 0..2 {
        designer.select(WALL).click("picture").click("Browse…").answer_path("downloads/sky.png");
        assert_eq!(designer.picture_path(), "sky-2.png");
    }
    designer.click("picture").click("Browse…").answer_path("pack/art/own.png");
    assert_eq!(designer.picture_path(), "art/own.png");
    assert_eq!(designer.files_in("pack"), ["a.toml", "art", "sky-2.png", "sky.png"]);
    assert_eq!(fs::read(designer.path("pack/sky.png")).unwrap(), png(1));
    assert_eq!(designer.ctrl(Key::Z).picture_path(), "sky-2.png");
}

#[test]
fn a_file_that_is_no_picture_or_no_sound_is_refused_and_not_copied() {
    let mut designer = designer();
    designer.write("downloads/notes.png", "words");
    designer.select(WALL).click("picture").answer_path("downloads/notes.png");
    designer.assert_sees("is no picture").click("OK");
    designer
        .click("sound")
        .answer_path("downloads/notes.png")
        .assert_sees("is no sound")
        .click("OK");
    designer.click("sound").answer_path("downloads/none.wav").assert_sees("no such file");
    assert_eq!(designer.files_in("pack"), ["a.toml"]);
    assert_eq!(designer.picture_path(), "");
}

#[test]
fn a_picture_that_goes_missing_is_warned_of_until_it_is_back() {
    let mut designer = designer();
    designer.write("pack/sky.png", png(1));
    designer.select(WALL).click("picture").click("sky.png");
    fs::remove_file(designer.path("pack/sky.png")).unwrap();
    designer.wait(1).assert_sees("\"sky.png\" is missing");
    designer.write("pack/sky.png", png(1));
    assert!(!designer.wait(1).words().contains("is missing"));
}

#[test]
fn saving_in_another_folder_takes_the_files_along_and_overwrites_none() {
    let mut designer = designer();
    designer.write("pack/art/sky.png", png(1));
    designer.write("third/art/sky.png", png(2));
    designer.select(WALL).click("picture").click("sky.png");
    let save_as = Modifiers { shift: true, ..CTRL };
    designer.chord(save_as, Key::S, None).answer_path("second/a.toml");
    assert_eq!(fs::read(designer.path("second/art/sky.png")).unwrap(), png(1));
    let file = designer.level().pieces()[0].get(PICTURE).0;
    assert_eq!(file.folder(), Some(&*designer.path("second")));

    designer.chord(save_as, Key::S, None).answer_path("third/a.toml");
    designer.assert_sees("this level's is now art/sky-2.png");
    assert!(designer.read("third/a.toml").contains("art/sky-2.png"));
    assert!(designer.editor.workspace.unsaved().is_empty());
    assert_eq!(fs::read(designer.path("third/art/sky-2.png")).unwrap(), png(1));
    assert_eq!(fs::read(designer.path("third/art/sky.png")).unwrap(), png(2));
}

#[test]
fn a_picture_gets_a_name_that_the_level_has_no_other_use_for_in_all_its_history() {
    let walls = "{ kind = 'wall', x = 100, y = 70, picture = 'sky.png' },\n\
                 { kind = 'wall', x = 100, y = 170, picture = 'sky-2.png' },";
    let mut designer = Designer::editing(&level_text(walls));
    for (file, width) in [("sky.png", 1), ("sky-2.png", 2), ("new/sky.png", 3)] {
        designer.write(file, png(width));
    }
    let save_as = Modifiers { shift: true, ..CTRL };
    designer
        .select(WALL)
        .key(Key::RIGHT)
        .chord(save_as, Key::S, None)
        .answer_path("sky.png/a.toml");
    assert_eq!(designer.assert_sees("was not saved").click("OK").picture_path(), "sky.png");

    designer.chord(save_as, Key::S, None).answer_path("new/a.toml");
    assert_eq!(designer.ctrl(Key::Z).picture_path(), "sky-3.png");
    for (file, width) in [("new/sky.png", 3), ("new/sky-2.png", 2), ("new/sky-3.png", 1)] {
        assert_eq!(fs::read(designer.path(file)).unwrap(), png(width));
    }
}

#[test]
fn an_untitled_levels_pictures_are_copied_when_it_is_saved_even_two_of_one_name() {
    let mut designer = designer();
    designer.write("downloads/sky.png", png(1));
    designer.write("desktop/sky.png", png(2));
    designer.ctrl(Key::N).click_in_level(WALL).click_in_level(DOOR);
    designer.select(WALL).click("picture").answer_path("downloads/sky.png");
    designer.assert_sees("will be copied to where the level is saved");
    designer.select(DOOR).drop_file("desktop/sky.png").key(Key::ENTER);
    assert!(!designer.wait(1).words().contains("is missing"));

    designer.ctrl(Key::S).answer_path("new/b.toml");
    assert_eq!(designer.files_in("new"), ["b.toml", "sky-2.png", "sky.png"]);
    for (piece, width) in designer.level().pieces().iter().zip([1, 2]) {
        let path = piece.get(PICTURE).0.path().to_owned();
        assert!(designer.read("new/b.toml").contains(&path));
        assert_eq!(fs::read(designer.path("new").join(path)).unwrap(), png(width));
    }
}

#[test]
fn a_door_that_is_cut_and_pasted_keeps_its_key() {
    let mut designer = designer();
    designer.select(KEY).click("opens").click_in_level(DOOR);
    designer.select(DOOR).ctrl(Key::X).assert_sees("of the key at 300, 70").paste();
    assert_eq!(designer.level().pieces()[1].get(OPENS).id(), Some("door-1"));
}
