//! Forms that give the same level as a clean file.

use proptest::prelude::*;
use tama_engine::Rng;
use tama_engine::level::Source;
use tama_tests::{BREAKER, UFO, level, random_level, seeded};

use crate::{CLEAN, read, with};

#[track_caller]
fn assert_is_clean(bytes: impl AsRef<[u8]>) {
    let parsed = read(&bytes).unwrap_or_else(|report| panic!("{report}"));
    assert_eq!(parsed.level(), read(CLEAN).unwrap().level());
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    assert_eq!(Source::decode("", bytes.as_ref()).unwrap().to_bytes(), bytes.as_ref());
}

#[test]
fn the_clean_file_says_what_it_says() {
    let level = read(CLEAN).unwrap().into_level();
    assert_eq!(level.to_string(), with("300.0", "300"));
    assert_eq!((level.name(), level.pieces()[0].center().y), ("ステージ é", 70.5));
}

#[test]
fn what_windows_editors_and_shells_save() {
    let windows = with("\n", "\r\n");
    for text in [CLEAN, CLEAN.trim_end(), &windows, windows.trim_end()] {
        for text in [text.to_owned(), format!("\u{feff}{text}")] {
            assert_is_clean(&text);
            assert_is_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
            assert_is_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        }
    }
}

#[test]
fn comments_and_spacing() {
    assert_is_clean(format!("# “A level”， {{[\n\n{}", with("\n", " \t# 1,5 [\n")));
    assert_is_clean(with(" = ", "=").replace(", ", ","));
}

#[test]
fn keys_in_any_order_and_entities_as_tables() {
    assert_is_clean(
        "size = [640, 500]\nname = 'ステージ é'\nsettings.backdrop = 'city'\ngame = 'breaker'\nformat = 1\n\
         [[entities]]\nbonus = 'extra_ball'\nhits = 2\ny = 70.5\nx = 100\nkind = 'block'\n\
         [[entities]]\nvx = 300\nkind = 'ball'\nx = 320\ny = 300",
    );
}

#[test]
fn numbers_in_either_form() {
    for (old, new) in [
        ("300.0", "300"),
        ("300.0", "3e2"),
        ("hits = 2", "hits = 2.0"),
        ("x = 100", "x = +100.0"),
        ("format = 1", "format = 1.0"),
        ("640", "640.0"),
    ] {
        assert_is_clean(with(old, new));
    }
}

#[test]
fn names_in_another_case_or_with_stray_spaces() {
    for (old, new) in [
        ("breaker", " Breaker "),
        ("block", "BLOCK "),
        ("extra_ball", "Extra Ball"),
        ("city", "\tCity"),
        ("ball", "ｂａｌｌ"),
    ] {
        assert_is_clean(with(old, new));
    }
}

#[test]
fn a_tenth_is_written_as_a_tenth_and_defaults_are_left_out() {
    let text =
        level(BREAKER, "{ kind = 'block', x = 0.1, y = 7.0, hits = 1, w = 40.3 }", "").to_string();
    assert!(text.contains("\n  { kind = \"block\", x = 0.1, y = 7, w = 40.3 },\n"), "{text}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_written_is_read_back(is_ufo: bool, seed: u64) {
        let game = if is_ufo { UFO } else { BREAKER };
        let level = random_level(game, &mut Rng::new(seed));
        let parsed = Source::decode("a.toml", level.to_string().as_bytes()).unwrap().parse(game.schema()).unwrap();
        prop_assert!(parsed.warnings().is_empty());
        prop_assert_eq!(parsed.level(), &level);
    }
}
