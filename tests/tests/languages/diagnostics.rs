//! What is wrong with a file, told in Japanese.

use std::fs;

use serde::{Deserialize, Serialize};
use tama_engine::language;
use tama_engine::level::{Report, Source};
use tama_engine::play::Pack;
use tama_engine::storage::Stored;
use tama_tests::{BREAKER, assert_has, level, level_text};

fn errors_in(entities: &str) -> Report {
    language::set("ja");
    Source::new("a.toml", level_text(BREAKER, entities, "")).parse(BREAKER.schema()).unwrap_err()
}

#[test]
fn a_summary_is_whole_sentences_with_one_stop_each() {
    let report = errors_in("{ kind = 'block', x = '1' }");
    assert_eq!(
        report.summary(),
        "a.toml の5行目：`y` がありません。`y = 100` のように追加してください。エラーはあと1件あります。"
    );
    let cure = "引用符を外して、-100000から100000までの数値にしてください";
    assert_has(&report.to_string(), &["エラー: `x` に文字列は指定できません", cure]);
}

#[test]
fn a_syntax_error_has_the_cure_that_it_has_in_english() {
    let summary = errors_in("{ kind = 'block' } { kind = 'block' }").summary();
    assert_has(&summary, &["リストの項目の間にカンマがありません", "1つ前の項目の後にカンマ"]);
    assert_has(&errors_in("{ x = １ }").summary(), &["半角の `1`"]);
}

#[test]
fn the_carets_are_under_their_place_after_wide_characters() {
    let report = errors_in("{ 'メモ' = '玉', kind = '石', x = 1, y = 1 }").to_string();
    let columns_before = |mark: &str| -> usize {
        let (before, _) = report.lines().find_map(|line| line.split_once(mark)).unwrap();
        before.chars().map(|sign| if sign.is_ascii() { 1 } else { 2 }).sum()
    };
    assert_eq!(columns_before("^^^^"), columns_before("'石'"), "{report}");
}

#[test]
fn a_games_warning_calls_a_kind_what_the_editor_does() {
    BREAKER.files().add_languages(BREAKER.name());
    let level = level(BREAKER, "{ kind = 'block', x = -50, y = 100 }", "");
    assert_eq!(BREAKER.warnings(&level)[0].message, "this block is outside the field");
    language::set("ja");
    assert_eq!(BREAKER.warnings(&level)[0].message, "このブロックはフィールドの外にあります");
}

#[test]
fn a_damaged_archive_and_the_systems_refusal_are_told() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.tama");
    fs::write(&path, "PK and no more").unwrap();
    language::set("ja");
    let summary = Pack::open(BREAKER, &path).err().unwrap().summary();
    assert_has(&summary, &["アーカイブが途中で切れているか", "やり直してください。"]);

    let missing = folder.path().join("no/a.toml");
    let refusal = fs::write(&missing, "").unwrap_err();
    assert_has(
        &Report::unwritable(&missing, &refusal).summary(),
        &["（ファイルまたはフォルダーがありません）"],
    );
}

#[test]
fn a_notice_from_before_the_language_was_known_is_in_that_language() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Saved {
        score: u32,
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.toml");
    fs::write(&path, "format = 9").unwrap();
    let mut stored = Stored::<Saved>::open(path, 1);
    stored.change(|saved| saved.score = 1);
    language::set("ja");
    assert_has(
        &stored.take_notice().unwrap(),
        &["新しいバージョンのセーブデータ", "saved.newer-1.toml"],
    );
}
