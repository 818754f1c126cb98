//! Which language is used, and which of its messages. Each test has its own, as it has a thread.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use tama_engine::assets::Files;
use tama_engine::language::{self, tr, tr_args, tr_in};
use tama_engine::system::threads;
use tama_tests::{BREAKER, Player};

fn speak(tag: &str, fluent: &str) {
    assert_eq!(language::add("test", tag, fluent), [""; 0]);
    language::set(tag);
}

#[test]
fn the_nearest_language_is_chosen_or_else_english() {
    language::add("test", "pt-BR", "");
    language::add("test", "pt_PT", "");
    for (wanted, chosen) in [
        ("ja", "ja"),
        ("ja_JP.UTF-8", "ja"),
        ("JA-jp", "ja"),
        ("pt_pt", "pt-PT"),
        ("pt", "pt-BR"),
        ("jav", "en"),
        ("C", "en"),
        ("", "en"),
    ] {
        language::set(wanted);
        assert_eq!(language::current(), chosen, "{wanted}");
    }
}

#[test]
fn a_language_that_was_wanted_is_used_as_soon_as_it_has_a_file() {
    language::set("de-AT");
    assert_eq!(language::current(), "en");
    language::add("test", "de", "language-name = Deutsch\ndeal = Geben");
    assert_eq!(tr("Deal"), "Geben");
    let names: Vec<_> = language::available().into_iter().map(|language| language.name).collect();
    assert_eq!(names[..3], ["Deutsch", "English", "日本語"]);
}

#[test]
fn what_has_no_message_stays_english() {
    speak("de", "left = Links\nn-2 = Zwei");
    assert_eq!([tr("Left"), tr("Right"), tr_in("key", "Left")], ["Links", "Right", "Left"]);
    assert_eq!([tr("2"), tr("玉 2"), tr("")], ["Zwei", "玉 2", ""]);
    assert_eq!(tr!("{{{name}}} has {count}", name = "Ann", count = 2), "{Ann} has 2");
}

#[test]
fn a_number_chooses_a_plural_form_by_the_rules_of_the_language() {
    speak(
        "pl",
        "count-cats = { $count ->\n [one] kot\n [few] { $count } koty\n *[many] { $count } kotów\n}",
    );
    let cats = [1, 22, 25].map(|count| tr_args!("{count} cats", count).to_string());
    assert_eq!(cats, ["kot", "22 koty", "25 kotów"]);
    assert_eq!(tr!("{count} cats", count = "007"), "007 kotów");
}

#[test]
fn the_later_file_wins_and_replaces_one_of_the_same_owner() {
    speak("de", "deal = Geben\ncut = Abheben");
    language::add("other", "de", "deal = Austeilen");
    assert_eq!([tr("Deal"), tr("Cut")], ["Austeilen", "Abheben"]);
    language::add("other", "de", "");
    assert_eq!(tr("Deal"), "Geben");
}

#[test]
fn a_damaged_file_is_told_by_its_line_and_the_rest_of_it_is_used() {
    let errors = language::add(
        "test",
        "de",
        "\u{feff}deal = Geben\ncut Abheben\npass = { pass }\nfold = Passen",
    );
    language::set("de");
    assert!(errors.len() == 1 && errors[0].starts_with("line 2"), "{errors:?}");
    assert_eq!([tr("Deal"), tr("Cut"), tr("Fold")], ["Geben", "Cut", "Passen"]);
}

#[test]
fn work_on_another_thread_has_the_language_of_the_one_that_started_it() {
    speak("de", "deal = Geben");
    let (sender, receiver) = mpsc::channel();
    threads::spawn("test", async move || sender.send(tr("Deal")).unwrap()).unwrap();
    assert_eq!(receiver.recv(), Ok("Geben"));
    assert_eq!(std::thread::spawn(|| tr("Deal")).join().unwrap(), "Deal");
}

fn write(folder: &Path, file: &str, contents: impl AsRef<[u8]>) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

#[test]
fn a_player_adds_a_language_with_one_file_in_the_data_folder() {
    let data = tempfile::tempdir().unwrap();
    write(data.path(), "settings.toml", "format = 1\nlanguage = \"eo\"");
    write(data.path(), "languages/eo.ftl", "block-breaker = Brikrompilo");
    write(data.path(), "languages/de.ftl", b"not = UTF-8 \xff");
    Player::new(BREAKER, data.path());
    assert_eq!(tr(BREAKER.title()), "Brikrompilo");
    assert!(language::available().iter().all(|language| language.tag != "de"));
}

#[test]
fn a_players_file_wins_over_the_games() {
    let data = tempfile::tempdir().unwrap();
    write(data.path(), "settings.toml", "format = 1\nlanguage = \"ja\"");
    write(data.path(), "languages/ja.ftl", "block-breaker = くずし");
    Player::new(BREAKER, data.path());
    assert_eq!(tr(BREAKER.title()), "くずし");
}

#[test]
fn a_game_brings_its_own_files_in_any_number_of_parts() {
    let assets = tempfile::tempdir().unwrap();
    write(assets.path(), "languages/ja.ftl", "deal = 配る");
    write(assets.path(), "languages/ja.more.ftl", "cut = 切る");
    write(assets.path(), "ja.ftl", "fold = 降りる");
    let folder = String::leak(assets.path().display().to_string());
    Files::NONE.live_from(Some(folder), "").add_languages("patience");
    language::set("ja");
    assert_eq!([tr("Deal"), tr("Cut"), tr("Fold")], ["配る", "切る", "Fold"]);
}
