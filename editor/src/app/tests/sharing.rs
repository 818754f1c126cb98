//! A pack is made, named, ordered, exported, and opened again.

use tama_engine::play::Pack;
use tama_engine::system::files;

use super::*;

const PICTURE: &[u8] = include_bytes!("../../../../assets/icon.png");
const GARDENS: &str = "data/breaker/levels/Gardens";

fn with_new_pack() -> Designer {
    let mut designer = Designer::in_folder(Arc::new(tempfile::tempdir().unwrap()));
    designer.click("New pack…").type_text("Gardens").type_into("Author", "Ann").key(Key::ENTER);
    designer
}

impl Designer {
    fn name_level(&mut self, name: &str) -> &mut Self {
        self.click("Level").type_into("Name", name).key(Key::ENTER)
    }

    fn export(&mut self, file: &str) -> &mut Self {
        let path = self.path(file).display().to_string();
        self.chord(Modifiers { shift: true, ..CTRL }, Key::E, None).type_text(&path).key(Key::ENTER)
    }

    fn drag_card(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] = [from, to].map(|name| self.area_of(name).unwrap().center());
        let button = |down| Event::Mouse { button: MouseButton::Left, down };
        self.send(&[Event::PointerMoved(from), button(true)]);
        self.send(&[Event::PointerMoved(from.lerp(to, 0.3))]).send(&[Event::PointerMoved(to)]);
        self.send(&[button(false)])
    }

    fn pack_at(&self, file: &str) -> Pack {
        Pack::open(tama_breaker::GAME, &self.path(file)).unwrap()
    }
}

#[test]
fn a_new_pack_has_a_title_an_author_and_files_that_follow_their_levels() {
    let mut designer = with_new_pack();
    designer.assert_sees("Gardens, by Ann").name_level("Roses");
    designer.click("Add").name_level("Tall Tulips!").click("Save all (2)");
    assert_eq!(designer.files_in(GARDENS), ["01-roses.toml", "02-tall-tulips.toml", "pack.toml"]);
    assert_eq!(designer.assert_sees("All saved").level().name(), "Tall Tulips!");
    assert_eq!(designer.level().author(), "Ann");

    designer.ctrl(Key::Z).ctrl(Key::S);
    assert_eq!(designer.files_in(GARDENS), ["01-roses.toml", "02-new-level.toml", "pack.toml"]);
}

#[test]
fn a_new_title_keeps_the_id_and_a_second_pack_gets_its_own_folder() {
    let mut designer = with_new_pack();
    let first = designer.pack_at(GARDENS);
    designer.click("Gardens, by Ann").ctrl(Key::A).type_text("Parks").key(Key::ENTER);
    let renamed = designer.pack_at(GARDENS);
    assert_eq!((renamed.title(), renamed.declared_id()), ("Parks", first.declared_id()));

    designer.click("File").click("New pack…").type_text("../Gardens?").key(Key::ENTER);
    let second = designer.pack_at("data/breaker/levels/Gardens 2");
    assert_eq!(second.author(), "Ann");
    assert_ne!(second.declared_id(), first.declared_id());
}

#[test]
fn a_lone_level_becomes_the_first_of_a_new_pack_with_its_edits() {
    let mut designer = Designer::editing(&two_blocks("Roses"));
    designer.click_in_level(EMPTY_CELL).click("File").click("New pack…");
    designer.type_text("Gardens").key(Key::ENTER).assert_sees("1 Roses");
    assert_eq!(designer.read(&format!("{GARDENS}/01-roses.toml")).matches("block").count(), 3);
    assert_eq!(designer.read("a.toml"), two_blocks("Roses"));
}

#[test]
fn a_file_that_the_designer_has_named_keeps_its_name_until_asked() {
    let mut designer = Designer::with_files(&[("pack/intro.toml", two_blocks("A"))]);
    designer.name_level("Roses").ctrl(Key::S);
    assert_eq!(designer.files_in("pack"), ["intro.toml"]);
    designer.click("File").click("Name files after levels");
    assert_eq!(designer.files_in("pack"), ["01-roses.toml"]);
}

#[test]
fn a_dragged_card_takes_its_file_and_its_edits_along() {
    let files = ["A", "B"].map(two_blocks);
    let mut designer =
        Designer::with_files(&[("pack/01-a.toml", &files[0]), ("pack/02-b.toml", &files[1])]);
    designer.click_in_level(EMPTY_CELL).drag_card("1 A", "2 B").ctrl(Key::S);
    assert_eq!(designer.files_in("pack"), ["01-b.toml", "02-a.toml"]);
    assert_eq!(designer.read("pack/02-a.toml").matches("block").count(), 3);
}

fn with_art() -> Designer {
    let settings = "[settings]\npicture = 'art/sky.png'\nmusic = 'hum.ogg'\n";
    Designer::with_files(&[
        ("pack/1.toml", (two_blocks("A") + settings).as_bytes()),
        ("pack/2.toml", (two_blocks("B") + "[settings]\npicture = 'gone.png'\n").as_bytes()),
        ("pack/art/sky.png", PICTURE),
        ("pack/art/unused.png", PICTURE),
        ("pack/hum.ogg", include_bytes!("../../../../tests/data/hum.ogg")),
        ("pack/removed/3.toml", two_blocks("C").as_bytes()),
    ])
}

#[test]
fn an_export_has_what_is_shown_with_its_pictures_and_music() {
    let mut designer = with_art();
    designer.click_in_level(EMPTY_CELL).export("gift");
    designer.assert_sees("2 levels").assert_sees("gone.png").assert_sees("not yet saved");
    let archive = designer.path("gift.tama");
    let names = ["1.toml", "2.toml", "art/sky.png", "hum.ogg", "pack.toml"];
    assert_eq!(files::list_recursively(&archive), names.map(|name| archive.join(name)));
    let first = designer.pack_at("gift.tama").levels()[0].load(tama_breaker::GAME).unwrap();
    assert_eq!(first.pieces().len(), 3);
    designer.click("OK").export("gift").assert_sees("exists already");
}

#[test]
fn a_level_with_errors_stops_an_export() {
    let mut designer = with_art();
    designer.write("pack/3.toml", "oops");
    designer.export("gift").assert_sees("was not exported").assert_sees("3.toml");
    assert!(!designer.path("gift.tama").exists());
}

#[test]
fn an_archive_opens_as_a_copy_that_never_replaces_an_edited_one() {
    let mut designer = with_art();
    designer.export("gift").click("OK").drop_file("gift.tama").drop_file("gift.tama");
    assert_eq!(designer.files_in("data/breaker/levels"), ["pack"]);
    assert_eq!(designer.files_in("data/breaker/levels/pack/art"), ["sky.png"]);

    designer.click_in_level(EMPTY_CELL).ctrl(Key::S).drop_file("gift.tama");
    assert_eq!(designer.files_in("data/breaker/levels"), ["pack", "pack 2"]);
    assert_eq!(designer.level().pieces().len(), 2);
    assert_eq!(designer.read("data/breaker/levels/pack/1.toml").matches("block").count(), 3);
}

#[test]
fn a_damaged_archive_leaves_what_is_open() {
    let mut designer = with_art();
    designer.write("bad.tama", "PK");
    designer.drop_file("bad.tama").assert_sees("cut short or damaged");
    assert_eq!(designer.level().name(), "A");
}

#[test]
fn a_typed_folder_gets_a_file_with_the_packs_title() {
    let mut designer = with_new_pack();
    designer.write("gifts/note.txt", "");
    designer.export("gifts").assert_sees("won at once");
    assert_eq!(designer.files_in("gifts"), ["Gardens.tama", "note.txt"]);
}
