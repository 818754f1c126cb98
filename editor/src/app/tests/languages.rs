//! Choosing the language, and what must not change with it.

use tama_engine::language::{tr, tr_in};

use super::*;

const IN_JAPANESE: &str = "format = 1\nlanguage = 'ja'\n";

fn in_japanese(text: &str) -> Designer {
    Designer::with_files(&[("a.toml", text), ("data/settings.toml", IN_JAPANESE)]).crash()
}

#[test]
fn the_menu_switches_the_language_at_once_and_the_next_editor_has_it() {
    let unknown_key = "{ kind = 'block', x = 100, y = 70, zzz = 1 }";
    let mut designer = Designer::editing(&level_text("A", unknown_key));
    let warnings = |it: &Designer| it.editor.workspace.session.as_ref().unwrap().warnings.clone();
    let in_english = warnings(&designer);
    designer.click("View").click("Language").click("日本語").assert_sees("ファイル");
    assert_ne!(warnings(&designer)[0].message, in_english[0].message);
    assert!(designer.read("data/settings.toml").contains("language = \"ja\""));

    let mut designer = designer.crash();
    designer.assert_sees("新しいステージ").click(tr_in("menu", "Language"));
    designer.click("システムの言語").assert_sees("Or start from a copy");
    assert!(!designer.read("data/settings.toml").contains("language"));
}

#[test]
fn what_the_command_line_opens_is_told_of_in_the_chosen_language() {
    let folder = Arc::clone(&in_japanese(&two_blocks("A")).folder);
    tama_engine::language::set("en");
    let mut editor = Editor::new(&GAMES, &folder.path().join("data")).unwrap();
    editor.open(Some(folder.path()), None).unwrap();
    Host::new(uvec2(1280, 760), Audio::silent()).step(&mut editor, &[], 0.02);
    assert!(editor.workspace.status.starts_with("パックの場所"), "{}", editor.workspace.status);
}

#[test]
fn the_same_work_stores_the_same_files_in_either_language() {
    let files_after_work = |mut designer: Designer| {
        let shift = Modifiers { shift: true, ..CTRL };
        designer.drop_file("a.toml").ctrl(Key::A).ctrl(Key::T).ctrl(Key::N);
        designer.key(Key::B).click_in_level(EMPTY_CELL).ctrl(Key::S).key(Key::ENTER);
        designer.chord(shift, Key::N, None).key(Key::ENTER).click(tr("Add")).wait(3);
        let pack = "data/breaker/levels/My Pack";
        let level = designer.read("data/breaker/levels/new-level.toml");
        let stamp =
            designer.editor.workspace.session.as_ref().unwrap().tools.stamps[0].name.clone();
        (designer.files_in(pack), level, stamp)
    };
    let english = files_after_work(Designer::editing(&two_blocks("A")));
    assert_eq!(files_after_work(in_japanese(&two_blocks("A"))), english);
    assert_eq!(tama_engine::language::current(), "ja");
}

#[test]
fn the_list_is_searched_in_both_languages() {
    let entities = "{ kind = 'block', x = 100, y = 70, hits = 3 }, \
        { kind = 'block', x = 200, y = 70 }, { kind = 'bumper', x = 300, y = 70 }";
    let mut designer = in_japanese(&level_text("A", entities));
    designer.drop_file("a.toml").ctrl(Key::F);
    let hits = tama_breaker::GAME.schema().kinds()[0].property("hits").unwrap().label();
    let in_japanese = format!("ブロック、{}３", tr(&hits));
    for (query, count) in [("block", 2), ("ブロック", 2), ("block, hits 3", 1), (&in_japanese, 1)]
    {
        designer.ctrl(Key::A).type_text(query).assert_sees(&format!("{count}個を選択"));
    }
}
