//! To the first release, each key that has come since was unknown, and any value for it a warning.

use std::fs;

use serde_json::Value;
use tama_engine::Cartridge;
use tama_engine::level::{Declaration, Source};
use tama_tests::{BREAKER, UFO, assert_has, in_repository, level, level_text};

/// No key of any type takes one of these.
const WRONG_VALUES: [&str; 3] = ["'../silver'", "-1e9", "{ mine = 1 }"];

fn released_schema(game: Cartridge) -> Value {
    let path = in_repository(&format!("tests/data/format-1/{}.schema.json", game.name()));
    fs::read_to_string(path).unwrap().parse().unwrap()
}

/// The declared keys that a table of the released schema lacks.
fn newer_keys(declared: impl Iterator<Item = Declaration>, table: &Value) -> Vec<&'static str> {
    declared.map(|it| it.name).filter(|name| table["properties"].get(name).is_none()).collect()
}

/// `text` is of format 1, and has one wrong value. Without that, it is the level `plain`.
#[track_caller]
fn assert_only_warned_of(game: Cartridge, text: &str, plain: &str) {
    let parsed = Source::new("a.toml", text).parse(game.schema());
    let parsed = parsed.unwrap_or_else(|report| panic!("{report}"));
    assert_has(&parsed.warnings().to_string(), &["warning: ", "a.toml:", "help: "]);
    assert!(*parsed.level() == level(game, plain, ""), "{text}");

    let of_format_2 = text.replace("format = 1", "format = 2");
    assert!(Source::new("a.toml", of_format_2).parse(game.schema()).is_err(), "{text}");
}

#[test]
fn a_level_with_a_wrong_value_under_a_newer_key_of_a_piece_still_opens() {
    for game in [BREAKER, UFO] {
        let released = released_schema(game);
        for table in released["properties"]["entities"]["items"]["oneOf"].as_array().unwrap() {
            let name = table["title"].as_str().unwrap();
            let kind = game.schema().kinds().iter().find(|kind| kind.name() == name).unwrap();
            let keys = newer_keys(kind.properties(), table);
            assert!(keys.contains(&"picture"), "{name}");
            let plain = format!("{{ kind = '{name}', x = 90, y = 90 }}");
            for key in keys {
                for value in WRONG_VALUES {
                    let piece = plain.replace(" }", &format!(", {key} = {value} }}"));
                    assert_only_warned_of(game, &level_text(game, &piece, ""), &plain);
                }
            }
        }
    }
}

#[test]
fn a_level_with_a_wrong_value_under_a_newer_setting_still_opens() {
    for game in [BREAKER, UFO] {
        let table = &released_schema(game)["properties"]["settings"];
        let keys = newer_keys(game.schema().settings().iter().copied(), table);
        assert!(keys.contains(&"music") && !keys.contains(&"backdrop"));
        for key in keys {
            for value in WRONG_VALUES {
                let text = level_text(game, "", &format!("[settings]\n{key} = {value}"));
                assert_only_warned_of(game, &text, "");
            }
        }
    }
}
