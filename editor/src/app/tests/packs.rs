//! A pack is one open document.

use super::*;

fn pack() -> Designer {
    Designer::with_files(&[("pack/001.toml", two_blocks("A")), ("pack/002.toml", two_blocks("B"))])
}

fn blocks(text: &str) -> usize {
    text.matches("block").count()
}

#[test]
fn each_level_keeps_its_edits_and_its_history_while_another_is_shown() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).ctrl(Key::S).select(LEFT_BLOCK).type_into("hits", "5");
    designer.click("2 B").assert_sees("1 other level unsaved");
    assert_eq!(designer.numbers("hits"), [1.0, 1.0]);
    assert_eq!(designer.click("1 A").numbers("hits"), [5.0, 1.0, 1.0]);
    assert_eq!(designer.ctrl(Key::Z).ctrl(Key::Z).numbers("hits"), [1.0, 1.0]);
    assert_eq!(designer.click("2 B").click("1 A").ctrl(Key::Y).numbers("hits"), [1.0, 1.0, 1.0]);
}

#[test]
fn closing_asks_about_every_level_and_saves_each_to_its_own_file() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).click("2 B").select(LEFT_BLOCK).key(Key::DELETE);
    designer.click("Earlier").close().assert_sees("2 levels have changes").click("Save");
    let [first, second] = ["pack/001.toml", "pack/002.toml"].map(|file| designer.read(file));
    assert!(designer.has_left && first.contains("\"B\"") && second.contains("\"A\""));
    assert_eq!([blocks(&first), blocks(&second)], [1, 3]);
}

#[test]
fn save_all_comes_back_to_the_level_that_was_shown_and_spares_an_outside_change() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).click("2 B").click("Save all");
    assert_eq!(blocks(&designer.read("pack/001.toml")), 3);
    assert_eq!(designer.level().name(), "B");

    designer.click_in_level(EMPTY_CELL).click("1 A").write("pack/002.toml", two_blocks("Theirs"));
    designer.close().click("Save").assert_sees("Another program has changed the file");
    assert!(!designer.has_left && designer.read("pack/002.toml").contains("Theirs"));
}

#[test]
fn a_new_level_of_another_game_is_not_saved_into_the_pack() {
    let mut designer = pack();
    designer.click("File").click("New level for UFO Shooter").click_in_level(EMPTY_CELL);
    designer.ctrl(Key::S).type_text("stage").key(Key::ENTER);
    assert_eq!(designer.files_in("pack"), ["001.toml", "002.toml"]);
    assert!(designer.read("data/ufo/levels/stage.toml").contains("invader"));
}

#[test]
fn an_added_level_is_the_last_whatever_the_others_are_called() {
    for last in ["mushroom", "level 9", "2b", "ｚ１", "99999999999999999999", "pack"] {
        let file = format!("pack/{last}.toml");
        let mut designer =
            Designer::with_files(&[("pack/1.toml", two_blocks("A")), (&file, two_blocks("B"))]);
        designer.click("Add").assert_sees("3 New Level").click("1 A").click("Duplicate");
        designer.assert_sees("2 B").assert_sees("3 New Level").assert_sees("4 A");
    }
}

#[test]
fn an_added_level_whose_edits_are_given_up_leaves_nothing() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).click("Add").click_in_level(EMPTY_CELL);
    designer.close().click("Don't save");
    assert_eq!(designer.files_in("pack"), ["001.toml", "002.toml"]);
    assert_eq!(designer.read("pack/001.toml"), two_blocks("A"));
}

#[test]
fn a_level_whose_file_has_gone_keeps_its_edits() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).click("2 B");
    fs::remove_file(designer.path("pack/001.toml")).unwrap();
    designer.ctrl(Key::S).click("(A)").ctrl(Key::S).assert_sees("1 A");
    assert_eq!(blocks(&designer.read("pack/001.toml")), 3);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_a_pack_keeps_nobody_waiting() {
    let mut designer = pack();
    std::process::Command::new("mkfifo").arg(designer.path("pack/003.toml")).status().unwrap();
    designer.ctrl(Key::S).click("3 (has errors)").assert_sees("not a plain file");
}

#[test]
fn a_reorder_keeps_what_is_part_of_a_name_and_sees_files_that_have_come_since() {
    let files = ["pack/1-a.toml", "pack/3d-maze.toml", "pack/99-bottles.toml"];
    let mut designer = Designer::with_files(&files.map(|file| (file, two_blocks("A"))));
    // Some file systems tell times apart only coarsely.
    let long_ago = std::time::SystemTime::UNIX_EPOCH;
    designer.write("pack/1984.toml", two_blocks("B"));
    let _ = fs::File::open(designer.path("pack")).and_then(|folder| folder.set_modified(long_ago));
    designer.wait(1).assert_sees("4 B").click("Later");
    assert_eq!(
        designer.files_in("pack"),
        ["01-3d-maze.toml", "02-a.toml", "03-99-bottles.toml", "04-1984.toml"]
    );
}

#[test]
fn save_all_asks_once_about_a_conflict_and_then_goes_on() {
    let mut designer = pack();
    designer.click_in_level(EMPTY_CELL).click("2 B").click_in_level(EMPTY_CELL);
    designer.write("pack/002.toml", two_blocks("Theirs"));
    designer.chord(Modifiers { alt: true, ..CTRL }, Key::S, None).click("Reload theirs").wait(1);
    assert!(!designer.words().contains("Another program"));
    assert_eq!(blocks(&designer.read("pack/001.toml")), 3);
    assert_eq!(designer.level().name(), "Theirs");
}
