//! The editor as it is in a browser, where only the data folder outlasts the page.

use tama_engine::play::Pack;

use super::properties::png;
use super::*;
use crate::workspace::Browser;

const OWN: &str = "data/breaker/levels";

/// Where files from the computer arrive.
const PICKED: &str = "picked";

impl Designer {
    fn in_browser() -> Self {
        Self::in_folder(Arc::new(tempfile::tempdir().unwrap())).with_page()
    }

    fn with_page(mut self) -> Self {
        fs::create_dir_all(self.path("downloads")).unwrap();
        let browser = Browser::new("https://a.org/tama/editor.html", self.path("downloads"));
        self.editor.workspace.browser = Some(browser);
        self.send(&[]);
        self
    }

    fn reload(mut self) -> Self {
        self.editor.may_close();
        let _ = fs::remove_dir_all(self.path(PICKED));
        self.crash().with_page()
    }

    fn pick(&mut self, file: &str) -> &mut Self {
        let path = self.path(PICKED).join(file);
        self.editor.workspace.use_picked(Some(path));
        self.send(&[])
    }

    fn start_level(&mut self) -> &mut Self {
        self.click("Block Breaker").click_in_level(LEFT_BLOCK)
    }

    fn save_under(&mut self, name: &str) -> &mut Self {
        self.ctrl(Key::S).type_text(name).key(Key::ENTER)
    }

    fn close_level(&mut self) -> &mut Self {
        self.click("File").click("Close")
    }

    #[track_caller]
    fn assert_sees_no_path(&mut self) -> &mut Self {
        assert!(!self.words().contains(self.folder.path().to_str().unwrap()), "{}", self.words());
        self
    }
}

#[test]
fn levels_are_saved_by_name_where_the_game_lists_them_and_none_replaces_another() {
    let mut designer = Designer::in_browser();
    designer
        .start_level()
        .save_under("My/Castle")
        .assert_sees("Saved my-castle.toml")
        .close_level();
    designer.start_level().click_in_level(RIGHT_BLOCK).save_under("My/Castle").close_level();
    designer.start_level().save_under("Tower").assert_sees_no_path();
    assert_eq!(designer.files_in(OWN), ["my-castle-2.toml", "my-castle.toml", "tower.toml"]);
    let pack = Pack::open(tama_breaker::GAME, &designer.path(OWN)).unwrap();
    assert_eq!(pack.levels()[0].load(tama_breaker::GAME).unwrap().name(), "My/Castle");

    let mut designer = designer.reload();
    assert_eq!(designer.click("Tower").level().name(), "Tower");
    assert_eq!(designer.ctrl(Key::O).click("My/Castle").level().name(), "My/Castle");
}

#[test]
fn a_level_is_deleted_only_after_a_question() {
    let mut designer = Designer::in_browser();
    designer.start_level().save_under("Tower").close_level();
    designer.click("Delete \"Tower\"").click("Cancel");
    assert_eq!(designer.files_in(OWN), ["tower.toml"]);
    designer.click("Delete \"Tower\"").click("Delete");
    assert!(designer.files_in(OWN).is_empty() && !designer.words().contains("Tower"));
}

#[test]
fn what_comes_from_the_computer_is_copied_once_and_outlasts_the_page() {
    let mut designer = Designer::in_browser();
    designer.write("picked/a.toml", two_blocks("Lone"));
    designer.write("picked/Roses/01.toml", two_blocks("Red"));
    designer.click("A level, a .tama or a set…").pick("a.toml").assert_sees_no_path();
    designer.ctrl(Key::O).click("A folder from this computer…").pick("Roses").assert_sees_no_path();
    designer.drop_file("picked/Roses").drop_file("picked/a.toml");
    assert_eq!(designer.files_in(OWN), ["Roses", "a.toml"]);
    designer.click_in_level(EMPTY_CELL).ctrl(Key::S);

    let mut designer = designer.reload();
    assert_eq!(designer.click("Lone").level().pieces().len(), 3);
    assert_eq!(designer.close_level().click("Roses").assert_sees_no_path().level().name(), "Red");
}

#[test]
fn a_level_that_is_taken_out_of_a_pack_can_be_found() {
    let mut designer = Designer::in_browser();
    designer.write("picked/Roses/01.toml", two_blocks("Red"));
    designer.write("picked/Roses/02.toml", two_blocks("White"));
    designer.drop_file("picked/Roses").click("Remove").assert_sees_no_path().close_level();
    assert_eq!(designer.assert_sees("Out of its pack").click("Red").level().name(), "Red");
}

#[test]
fn a_map_comes_in_a_folder_with_its_tilesets() {
    let mut designer = Designer::in_browser();
    let samples = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../tests/data/import");
    let tiles = ["tiles/bricks.tsx", "tiles/bricks.png", "tiles/post.png"];
    for file in ["wall.tmx", "templates/gift.tx", "templates/orb.tj"].into_iter().chain(tiles) {
        designer.write(&format!("picked/map/{file}"), fs::read(samples.join(file)).unwrap());
    }
    designer.drop_file("picked/map").assert_sees("11 pieces").key(Key::ESCAPE);

    designer.write("picked/map/another.tmx", "");
    designer.drop_file("picked/map").assert_sees("Which map").assert_sees("another.tmx");
    designer.click("wall.tmx").assert_sees("11 pieces");
}

#[test]
fn unsaved_work_outlasts_the_page_with_its_picture() {
    let mut designer = Designer::in_browser();
    designer.write("picked/sky.png", png(3));
    designer.start_level().drop_file("picked/sky.png").click("Own backdrop").assert_sees_no_path();
    let mut designer = designer.reload();
    designer.click("Recover").save_under("Sky");
    assert!(designer.read(&format!("{OWN}/sky.toml")).contains("picture = \"sky.png\""));
    assert_eq!(fs::read(designer.path(OWN).join("sky.png")).unwrap(), png(3));
}

#[test]
fn the_browser_asks_before_it_leaves_unsaved_work_and_the_editor_stays_as_it_is() {
    let mut designer = Designer::in_browser();
    assert!(!designer.start_level().editor.may_close());
    assert!(designer.send(&[]).editor.workspace.dialog.is_none());
    assert!(designer.save_under("A").editor.may_close());
    assert!(!designer.send(&[]).has_left && designer.level().name() == "A");
}

#[test]
fn a_tab_that_is_hidden_has_copied_the_last_edit() {
    let mut designer = Designer::in_browser();
    designer.start_level().click_in_level(RIGHT_BLOCK).send(&[Event::Focus(false)]);
    assert_eq!(designer.crash().click("Recover").level().pieces().len(), 2);
}

#[test]
fn a_level_a_pack_and_a_picture_are_downloaded_with_no_question() {
    let mut designer = Designer::in_browser();
    designer.start_level().click("File").click("Download the level");
    designer.assert_sees("Downloaded new-level.toml").click("File").click("Download as PNG");
    designer.click("File").click("Download as a pack").assert_sees_no_path().click("OK");
    assert_eq!(
        designer.files_in("downloads"),
        ["New Level.tama", "new-level.png", "new-level.toml"]
    );
    assert_eq!(designer.read("downloads/new-level.toml"), designer.level().to_string());
}

#[test]
fn links_lead_to_this_site_unless_another_is_set() {
    let mut designer = Designer::in_browser();
    let own = designer.start_level().ctrl(Key::K).clipboard();
    assert!(own.starts_with("https://a.org/tama/index.html#level=1"), "{own}");
    designer.click("Change the site…").ctrl(Key::A).type_text("b.org").key(Key::ENTER);
    assert!(designer.clipboard().starts_with("https://b.org/#"));
    designer.click("Change the site…").ctrl(Key::A).key(Key::BACKSPACE).key(Key::ENTER);
    assert_eq!(designer.clipboard(), own);
}

#[test]
fn nothing_is_offered_that_a_browser_cannot_do() {
    let offered = |mut designer: Designer| {
        let mut words = designer.words();
        words += &designer.start_level().click("File").words();
        words += &designer.key(Key::ESCAPE).click("Edit").words();
        words += &designer.key(Key::ESCAPE).key(Key::F1).words();
        words += &designer.key(Key::ESCAPE).click("File").click("New pack…").words();
        words.replace("Cmd", "Ctrl")
    };
    let on_desktop = offered(Designer::in_folder(Arc::new(tempfile::tempdir().unwrap())));
    let in_browser = offered(Designer::in_browser());
    for words in ["Quit", "Ctrl+N", "Ctrl+Shift+N", "Ctrl+W", "Ctrl+T", "Ctrl+Q", "Location"] {
        assert!(on_desktop.contains(words) || cfg!(target_os = "macos"), "{words}");
        assert!(!in_browser.contains(words), "{words}");
    }
    assert!(in_browser.contains("Shift+T"));
}

#[test]
fn the_details_of_an_error_name_the_file_without_its_folders() {
    let mut designer = Designer::in_browser();
    designer.write("picked/bad.toml", "format = oops");
    designer.drop_file("picked/bad.toml").click("Details").wait(1);
    designer.assert_sees("--> bad.toml:1:10").assert_sees_no_path();
    assert!(!designer.path(OWN).exists());
}

#[test]
fn a_picture_is_deleted_with_the_last_level_that_uses_it() {
    let mut designer = Designer::in_browser();
    for name in ["A", "B"] {
        let text = two_blocks(name).replace("format = 1", "format = 2");
        designer.write(&format!("{OWN}/{name}.toml"), text + "[settings]\npicture = 'sky.png'");
    }
    designer.write(&format!("{OWN}/sky.png"), png(3));
    designer.send(&[Event::Focus(true)]);
    designer.click("Delete \"A\"").key(Key::ENTER).assert_sees("Delete it for good?");
    designer.click("Delete");
    assert_eq!(designer.files_in(OWN), ["B.toml", "sky.png"]);
    designer.click("Delete \"B\"").click("Delete");
    assert!(designer.files_in(OWN).is_empty());
}
