//! Colours, and the pictures and music that are dropped, chosen and pasted.

use tama_engine::gfx::Color;

use super::keeping::assert_has;
use super::properties::png;
use super::*;
use crate::workspace::Dialog;

const MUSIC: &[u8] = include_bytes!("../../../../tests/data/hum.ogg");

fn designer() -> Designer {
    let designer = Designer::with_files(&[("pack/01.toml", two_blocks("One"))]);
    designer.write("downloads/sky.png", png(3));
    designer.write("downloads/theme.ogg", MUSIC);
    designer
}

impl Designer {
    /// A property of each piece, as the file would have it.
    fn texts(&self, name: &str) -> Vec<String> {
        let values = self.level().pieces().iter().map(|piece| piece.value(name).unwrap());
        values.map(|value| value.to_string().replace('"', "")).collect()
    }

    fn open_other_pack(&mut self) -> &mut Self {
        self.write("other/01.toml", level_text("Other", ""));
        self.write("other/sky.png", png(9));
        self.ctrl(Key::S).drop_file("other")
    }
}

#[test]
fn a_picture_and_music_dropped_together_are_copied_in_and_can_be_undone() {
    let mut designer = designer();
    let drops = ["sky.png", "theme.ogg"].map(|it| designer.path("downloads").join(it));
    designer.send(&drops.map(Event::Dropped)).assert_sees("What is sky.png for?");
    designer.assert_sees("Import as blocks").click("Own backdrop").ctrl(Key::S);
    let text = designer.read("pack/01.toml");
    assert!(text.starts_with("format = 2"), "{text}");
    assert!(text.ends_with("picture = \"sky.png\"\nmusic = \"theme.ogg\"\n"), "{text}");

    designer.drop_file("downloads/theme.ogg").ctrl(Key::Z).ctrl(Key::Z).ctrl(Key::S);
    assert_eq!(designer.files_in("pack"), ["01.toml", "sky.png", "theme.ogg"]);
    assert_eq!(designer.read("pack/01.toml"), two_blocks("One"));
}

#[test]
fn a_dropped_picture_is_for_the_selection_or_for_the_piece_that_it_is_dropped_on() {
    let mut designer = designer();
    designer.select(RIGHT_BLOCK).key(Key::ESCAPE).drop_file("downloads/sky.png");
    assert_eq!(designer.click("Picture of this block").texts("picture"), ["", "sky.png"]);
    designer.ctrl(Key::A).drop_file("downloads/sky.png").click("Picture of 2 pieces");
    assert_eq!(designer.texts("picture"), ["sky.png", "sky.png"]);
    assert_eq!(designer.files_in("pack"), ["01.toml", "sky.png"]);
}

#[test]
fn a_dropped_file_that_the_pack_has_in_a_folder_of_its_own_is_not_copied_again() {
    let mut designer = designer();
    designer.write("pack/art/sky.png", png(3));
    designer.select(LEFT_BLOCK).drop_file("downloads/sky.png").key(Key::ENTER);
    assert_eq!(designer.texts("picture"), ["art/sky.png", ""]);
    assert_eq!(designer.files_in("pack"), ["01.toml", "art"]);
}

#[test]
fn a_dropped_png_can_be_imported_in_place_of_being_copied() {
    let mut designer = designer();
    designer.drop_file("downloads/sky.png").click("Import as blocks…");
    assert!(matches!(designer.editor.workspace.dialog, Some(Dialog::Import(_))));
    assert_eq!(designer.files_in("pack"), ["01.toml"]);
}

#[test]
fn a_drop_that_is_cancelled_or_broken_copies_nothing() {
    let mut designer = designer();
    designer.drop_file("downloads/sky.png").key(Key::ESCAPE);
    designer.write("downloads/vast.png", png(8193));
    designer.drop_file("downloads/vast.png").assert_sees("is too large").click("OK");
    designer.write("downloads/words.mp3", "words");
    designer.drop_file("downloads/words.mp3").assert_sees("is no sound").click("OK");
    assert_eq!(designer.files_in("pack"), ["01.toml"]);
    assert!(designer.editor.workspace.unsaved().is_empty());
    designer.ctrl(Key::W).drop_file("downloads/theme.ogg").assert_sees("No level is open");
}

#[test]
fn a_paste_a_stamp_and_a_brush_each_bring_their_picture_into_another_pack() {
    type Act = fn(&mut Designer) -> &mut Designer;
    let ways: [(Act, Act); 3] = [
        (|it| it.ctrl(Key::C), |it| it.paste()),
        (|it| it.ctrl(Key::T), |it| it.click_in_level(EMPTY_CELL)),
        (|it| it.key(Key::I).click_in_level(LEFT_BLOCK), |it| it.click_in_level(EMPTY_CELL)),
    ];
    for (take, place) in ways {
        let mut designer = designer();
        designer.select(LEFT_BLOCK).drop_file("downloads/sky.png").key(Key::ENTER);
        place(take(&mut designer).open_other_pack());
        assert_eq!(designer.texts("picture"), ["sky-2.png"]);
        assert_eq!(fs::read(designer.path("other/sky-2.png")).unwrap(), png(3));
        assert_eq!(fs::read(designer.path("other/sky.png")).unwrap(), png(9));
        assert!(designer.ctrl(Key::Z).level().pieces().is_empty());
    }
}

#[test]
fn a_paste_from_another_window_brings_its_picture_and_any_other_text_does_not() {
    let mut first = designer();
    let mut second = Designer::in_folder(Arc::clone(&first.folder));
    second.open_other_pack();
    first.select(LEFT_BLOCK).drop_file("downloads/sky.png").key(Key::ENTER).ctrl(Key::C);
    let copied = first.screen.lock().unwrap().clipboard.clone();
    for text in [copied.replace("100", "140"), copied] {
        second.ctrl(Key::V).send(&[Event::Paste(text)]);
    }
    assert_eq!(second.texts("picture"), ["sky.png", "sky-2.png"]);
}

#[test]
fn an_added_or_imported_level_has_the_backdrop_and_music_of_the_one_that_was_shown() {
    let mut designer = designer();
    designer.write("pack/pack.toml", "format = 1\ntitle = \"Dusk\"\nauthor = \"Ann\"\n");
    designer.drop_file("pack").drop_file("downloads/theme.ogg");
    designer.drop_file("downloads/sky.png").click("Own backdrop").click("Add");
    designer.write("downloads/wall.png", png(2));
    designer.drop_file("downloads/wall.png").click("Import as blocks…").click("Import");
    for file in ["pack/02-new-level.toml", "pack/03-wall.toml"] {
        let parts = ["author = \"Ann\"", "picture = \"sky.png\"", "music = \"theme.ogg\""];
        assert_has(&designer.read(file), &parts);
    }
}

#[test]
fn a_level_that_was_never_saved_has_its_files_after_a_crash() {
    let mut designer = designer();
    designer.ctrl(Key::W).click("Block Breaker");
    designer.drop_file("downloads/theme.ogg").drop_file("downloads/sky.png");
    designer.click("Own backdrop").wait(3);
    let mut designer = designer.crash();
    designer.click("Recover").ctrl(Key::S).answer_path("saved/new.toml");
    assert_eq!(designer.files_in("saved"), ["new.toml", "sky.png", "theme.ogg"]);
}

#[test]
fn browsing_starts_where_the_last_file_was_chosen() {
    let mut designer = designer();
    designer.write("downloads/brick.png", png(2));
    designer.select(LEFT_BLOCK).click("picture").answer_path("downloads/sky.png");
    designer.select(RIGHT_BLOCK).click("picture").click("Browse…");
    designer.type_text("brick.png").key(Key::ENTER);
    assert_eq!(designer.texts("picture"), ["sky.png", "brick.png"]);
}

#[cfg(unix)]
#[test]
fn the_list_offers_the_packs_pictures_and_none_behind_a_link() {
    let mut designer = designer();
    designer.write("pack/art/brick.png", png(2));
    designer.write("pack/tune.ogg", MUSIC);
    std::os::unix::fs::symlink(designer.path("downloads"), designer.path("pack/link")).unwrap();
    designer.select(LEFT_BLOCK).click("picture");
    assert!(designer.area_of("sky.png").is_none() && designer.area_of("tune.ogg").is_none());
    assert_eq!(designer.click("brick.png").texts("picture"), ["art/brick.png", ""]);
}

#[test]
fn a_colour_is_a_swatch_a_name_or_digits_and_the_levels_own_become_swatches() {
    let mut designer = designer();
    assert_eq!(designer.select(LEFT_BLOCK).click("Red").texts("color"), ["red", "cyan"]);
    designer.type_into("Colour", "Violet").key(Key::ENTER);
    assert_eq!(designer.texts("color"), ["violet", "cyan"]);
    designer.type_into("Colour", "#123456").key(Key::ENTER).select(RIGHT_BLOCK).click("#123456");
    assert_eq!(designer.texts("color"), ["#123456", "#123456"]);
    designer.click("Pick colour").click("Hue");
    assert!(designer.level().pieces()[1].own_color().is_some_and(|it| it != Color::hex(0x123456)));
    assert_eq!(designer.ctrl(Key::Z).ctrl(Key::Z).texts("color"), ["#123456", "cyan"]);
}

#[test]
fn a_shape_is_named_by_a_whole_word() {
    let mut designer = designer();
    designer.select(LEFT_BLOCK).click("Shape");
    assert!(designer.area_of("Circle").is_some() && designer.area_of("Rect").is_none());
    assert_eq!(tama_engine::level::in_words("ufo"), "UFO");
}

#[test]
fn bonuses_are_listed_by_the_names_that_players_know() {
    let mut designer = designer();
    designer.select(LEFT_BLOCK).click("Bonus").click("Wider paddle");
    assert_eq!(designer.texts("bonus"), ["wide", "none"]);
}
