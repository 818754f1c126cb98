//! Anything else names its place, its cause and its cure.

use proptest::prelude::*;
use tama_tests::{assert_has, in_repository, seeded};

use crate::{CLEAN, read, with};

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, parts: &[&str]) {
    let message = read(bytes).map(drop).unwrap_err().to_string();
    assert_has(&message, &["error: ", "a.toml", "help: "]);
    assert_has(&message, parts);
}

#[test]
fn a_message_shows_the_line_and_marks_the_place() {
    let message = read(with("\"ball\"", "\"bal\"")).unwrap_err().to_string();
    let lines: Vec<_> = message.lines().collect();
    assert_eq!(lines[..2], ["error: there is no kind \"bal\"", " --> a.toml:8:12"]);
    assert_eq!([lines[3].find("\"bal\""), lines[4].find("^^^^^")], [Some(15); 2], "{message}");
    assert_has(&message, &["did you mean \"ball\"?"]);
}

#[test]
fn an_unknown_choice_is_an_error_and_an_unknown_key_a_warning() {
    assert_refused(with("extra_ball", "extraball"), &["a.toml:7:", "did you mean \"extra_ball\"?"]);
    for (old, new, place) in
        [("hits", "hit", "7:40"), ("size", "sise", "4:1"), ("backdrop", "backdorp", "12:1")]
    {
        let warnings = read(with(old, new)).unwrap().warnings().to_string();
        assert_has(
            &warnings,
            &["warning: ", &format!("a.toml:{place}"), &format!("did you mean `{old}`?")],
        );
    }
}

#[test]
fn a_wrong_value_names_the_key_and_what_is_allowed() {
    for value in ["0", "2.5", "-1", "\"2\"", "true", "nan", "inf", "[2]", "1e99"] {
        assert_refused(
            with("hits = 2", &format!("hits = {value}")),
            &["a.toml:7:47", "`hits`", "a whole number from 1 to 1000000"],
        );
    }
    for value in ["nan", "-inf", "20001", "'fast'", "1979-05-27"] {
        assert_refused(with("300.0", value), &["a.toml:8:", "`vx`", "from -20000 to 20000"]);
    }
    assert_refused(with("[640, 500]", "640"), &["`size`", "[640, 480]"]);
    assert_refused(with("x = 100, ", ""), &["a.toml:7:3", "`x` is missing"]);
    assert_refused(with("name =", "Name ="), &["a.toml:3:1", "write this key as `name`"]);
}

#[test]
fn a_stray_backslash_gets_both_cures() {
    assert_refused(with("\"ball\"", r#""/..\.""#), &["a.toml:8:", "single quotes", r"as `\\`"]);
}

#[test]
fn a_missing_comma_after_any_value_is_told_as_that() {
    for (old, new, place) in [
        ("100, ", "100 ", "7:29"),
        ("70.5, ", "70.5 ", "7:39"),
        ("\"block\", ", "\"block\" ", "7:20"),
    ] {
        assert_refused(with(old, new), &[&format!("a.toml:{place}"), "put a comma"]);
    }
    assert_refused(with("\"block\"", "big block"), &["a.toml:7:", "straight quotes"]);
}

#[test]
fn look_alike_punctuation_gets_the_character_to_type() {
    for (old, new, place, cure) in [
        ("\"block\"", "“block”", "7:12", "type `\"` instead"),
        ("100, ", "100， ", "7:28", "type `,` instead"),
        ("100, ", "100、", "7:28", "type `,` instead"),
        ("x = 100", "x ＝ 100", "7:23", "type `=` instead"),
        ("x = 100", "x = １00", "7:25", "type `1` instead"),
        ("x = 100", "x = −100", "7:25", "type `-` instead"),
        ("x = 100", "x =\u{3000}100", "7:24", "type an ordinary space"),
        ("x = 100", "x =\u{a0}100", "7:24", "type an ordinary space"),
        ("70.5", "70,5", "7:36", "type `.`"),
        ("\n", "\r", "1:11", "(LF)"),
        ("format", "```toml\nformat", "1:1", "Markdown"),
    ] {
        assert_refused(with(old, new), &[&format!("a.toml:{place}"), cure]);
    }
}

#[test]
fn another_encoding_is_told_to_be_utf_8() {
    let latin: Vec<u8> = with("ステージ ", "").chars().map(|letter| letter as u8).collect();
    assert_refused(latin, &["a.toml:3:9", "save it as UTF-8"]);
    assert_refused(b"format = 1\nname = \"\x83\x58\x83\x65\"", &["a.toml:2:9", "save it as UTF-8"]);
    let wide = format!("\u{feff}{CLEAN}")
        .chars()
        .flat_map(|letter| (letter as u32).to_le_bytes())
        .collect::<Vec<_>>();
    assert_refused(wide, &["save it as UTF-8"]);
}

#[test]
fn a_file_that_is_no_level_of_this_game_says_what_it_is() {
    assert_refused(with("breaker", "ufo"), &["a.toml:2:8", "is for the game \"ufo\""]);
    assert_refused(with("format = 1", "format = 3\nlayers = 3"), &["format 3", "update"]);
    assert_refused("", &["empty"]);
    assert_refused("\u{feff} \r\n", &["empty"]);
    assert_refused(tama_assets::ICON, &["binary"]);
}

#[test]
fn a_file_of_another_kind_gets_one_error_that_says_which() {
    let tiled = "<?xml version=\"1.0\"?>\n<map version=\"1.10\">\n <layer id=\"1\"/>\n</map>";
    for (bytes, cause) in [
        (tama_assets::ICON, "a PNG picture"),
        (tiled.as_bytes(), "a Tiled map"),
        (b"{ \"height\": 20,\n  \"layers\": []\n}", "JSON"),
        (b"kind,x,y\nblock,1,2\nblock,3,4", "not TOML"),
    ] {
        assert_refused(bytes, &[cause]);
        assert_eq!(read(bytes).unwrap_err().to_string().matches("error").count(), 1, "{cause}");
    }
}

#[test]
fn a_slip_under_an_unknown_key_or_in_a_comment_is_found_and_placed() {
    let sample = |name: &str| std::fs::read(in_repository("tests/data/faults").join(name)).unwrap();
    assert_refused(sample("bare-0x.toml"), &["a.toml:4:8", "unfinished number"]);
    assert_refused(sample("nul-in-comment.toml"), &["a.toml:4:4", "NUL"]);
    for value in ["0o", "0b", "[1, { a = 0x }]", "+", "1e", "1_"] {
        assert_refused(with("hits = 2", &format!("note = {value}")), &["a.toml:7:"]);
    }
}

#[test]
fn a_wrong_format_is_told_the_number_to_write() {
    assert_refused(with("format = 1", "format = '1'"), &["the number 1, without quotes"]);
    assert_refused(with("format = 1", "format = 0"), &["make it the number 1"]);
}

#[test]
fn all_problems_come_at_once_up_to_a_cap() {
    assert_refused(
        with("hits = 2", "hits = 0").replace("city", "town").replace("\"ball\"", "\"orb\""),
        &[":7:", ":8:", ":12:"],
    );
    assert_refused(with("x = 100", "x ＝ 100").replace("300.0", "300,5"), &[":7:", ":8:"]);
    let orbs = "\n{ kind = 'orb', x = 1, y = 1 },".repeat(500);
    let text = with("entities = [", &format!("entities = [{orbs}"));
    let message = read(text).unwrap_err().to_string();
    assert_eq!(message.matches("there is no kind").count(), 20);
    assert!(message.ends_with("more errors than these"));
}

#[test]
fn a_levels_text_cannot_put_control_codes_in_a_message() {
    for text in [
        with("block", "\\u001b[2J\\u009b\\u202e"),
        with("hits", "\"\\u001b]0;x\\u0007\""),
        with("block", "\u{1b}[2J"),
    ] {
        let message = match read(text) {
            Ok(parsed) => parsed.warnings().to_string(),
            Err(report) => report.to_string(),
        };
        assert!(message.contains('\u{fffd}'), "{message}");
        let is_code =
            |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202e}';
        assert!(!message.contains(is_code), "{message:?}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_is_read_or_explained(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, any::<u8>()), 1..6)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (at, length, byte) in edits {
            let at = at.index(bytes.len() - 2);
            // Most edits put in a character that means something to TOML.
            let punctuation = b"\"'[]{},.=#\\\n";
            let new = if byte < 200 { punctuation[usize::from(byte) % punctuation.len()] } else { byte };
            bytes.splice(at..at + length, [new]);
        }
        if let Err(report) = read(bytes) {
            assert_has(&report.to_string(), &["a.toml", "help: "]);
        }
    }
}
