//! Copying a level as a link, and opening one.

use tama_engine::Rng;
use tama_engine::play::LevelLink;

use super::properties::png;
use super::*;

impl Designer {
    pub(super) fn clipboard(&self) -> String {
        self.screen.lock().unwrap().clipboard.clone()
    }

    fn copy_first_link(&mut self) -> &mut Self {
        self.ctrl(Key::K).type_text("example.org/tama/").key(Key::ENTER)
    }

    fn paste_text(&mut self, text: &str) -> &mut Self {
        self.ctrl(Key::V).send(&[Event::Paste(text.to_owned())])
    }
}

fn link_to(name: &str) -> LevelLink {
    LevelLink::new(Designer::editing(&two_blocks(name)).level()).unwrap()
}

#[test]
fn the_site_is_asked_for_once_and_the_link_has_the_unsaved_edits() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click_in_level(EMPTY_CELL).click("Share").type_text("my site").key(Key::ENTER);
    assert_eq!(designer.assert_sees("That is not a web address").clipboard(), "");
    designer.ctrl(Key::A).type_text("example.org/tama/").key(Key::ENTER);
    let address = designer.assert_sees("The link is copied").clipboard();
    assert!(address.starts_with("https://example.org/tama/#level=1"), "{address}");
    let (_, level) = LevelLink::find(&address).unwrap().open(&GAMES).unwrap();
    assert_eq!((&level, level.pieces().len()), (designer.level(), 3));
    assert!(!designer.words().contains("chat") && !designer.words().contains("pictures"));

    designer.click("OK").ctrl(Key::S);
    let mut designer = designer.crash();
    designer.drop_file("a.toml").click("File").click("Copy the link");
    assert_eq!(designer.clipboard(), address);
    designer.click("Change the site…").ctrl(Key::A).type_text("http://b.org").key(Key::ENTER);
    assert!(designer.clipboard().starts_with("http://b.org/#level=1"));
}

#[test]
fn the_designer_is_told_what_a_link_lacks_and_when_it_is_long() {
    let text =
        two_blocks("A").replace("format = 1", "format = 2") + "[settings]\npicture = 'sky.png'";
    let mut designer = Designer::with_files(&[("a.toml", text.into_bytes()), ("sky.png", png(3))]);
    designer.copy_first_link().assert_sees("such as sky.png, are not in the link");
    let link = tama_engine::play::LevelLink::find(&designer.clipboard()).unwrap();
    let (_, shared) = link.open(&designer.editor.workspace.games).unwrap();
    assert!(shared.files().is_empty(), "whoever opens it would be told of a missing file");

    let mut rng = Rng::new(1);
    let mut noise = |length| (0..length).map(|_| rng.below(10).to_string()).collect::<String>();
    Designer::editing(&two_blocks(&noise(4000)))
        .copy_first_link()
        .assert_sees("Some chat programs");
    let mut designer = Designer::editing(&two_blocks(&noise(60_000)));
    assert_eq!(designer.ctrl(Key::K).assert_sees("too large for a link").clipboard(), "");
}

#[test]
fn a_pasted_link_opens_as_unsaved_work_after_asking_about_what_is_open() {
    let address = link_to("Gift").address("https://a.org/");
    let mut designer = Designer::editing(&two_blocks("Mine"));
    designer.click_in_level(EMPTY_CELL).paste_text(&format!("Try this: {address}."));
    designer.assert_sees("Save your changes?").click("Save").assert_sees("Opened from a link");
    assert_eq!(designer.level().name(), "Gift");
    assert_eq!(designer.read("a.toml").matches("block").count(), 3);
    designer.ctrl(Key::W).assert_sees("Untitled has changes").click("Don't save");
    assert_eq!(designer.paste_text(&address).level().name(), "Gift");
}

#[test]
fn a_bad_link_says_why_and_pieces_with_a_link_in_a_comment_stay_pieces() {
    let address = link_to("Gift").address("https://a.org/");
    let mut designer = Designer::editing(&two_blocks("Mine"));
    designer.click("File").click("Open a link…").type_text("https://a.org/").key(Key::ENTER);
    designer.assert_sees("not a level's link").type_text(&address[14..60]).key(Key::ENTER);
    designer.assert_sees("The end of this link is missing").click("OK");
    designer.paste_text(&format!("{{ kind = 'block', x = 20, y = 10 }}, # {address}\n"));
    assert_eq!((designer.level().name(), designer.level().pieces().len()), ("Mine", 3));
}

#[test]
fn a_link_at_the_start_leaves_recovered_work_for_later() {
    let mut designer = Designer::editing(&two_blocks("Mine"));
    designer.click_in_level(EMPTY_CELL).wait(3);
    let mut designer = designer.crash();
    designer.editor.open_link(link_to("Gift"));
    assert_eq!(designer.send(&[]).level().name(), "Gift");
    designer.ctrl(Key::W).click("Don't save").click("Recover");
    assert_eq!((designer.level().name(), designer.level().pieces().len()), ("Mine", 3));
}
