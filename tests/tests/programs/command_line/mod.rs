//! The command line, with no display and no sound device. `check`, `simulate` and `schema` are here.

mod import;
mod pack;

use std::fs;

use serde_json::Value;
use tama_engine::gfx::{Color, Image};
use tama_engine::uvec2;
use tama_tests::{assert_has, in_repository, level_text};
use tempfile::TempDir;

use crate::{BREAKER, EDITOR, LAUNCHER, PONG, UFO, command};

const WALL: &str = "{ kind = 'block', x = 320, y = 100 }, { kind = 'ball', x = 320, y = 200 }";

struct Folder(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }
}

impl Folder {
    /// With a good level of the breaker's, a doubtful one, and a bad one.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let text = level_text(tama_tests::BREAKER, WALL, "");
        folder.write("good.toml", &text);
        folder.write("doubtful.toml", &text.replace("y = 100", "y = -100"));
        folder.write("bad.toml", &text.replace("'ball'", "'bal'"));
        folder
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn run(&self, program: &str, arguments: &str) -> Ran {
        let output = command(program, self.0.path())
            .env("SDL_AUDIODRIVER", "none")
            .args(arguments.split_whitespace())
            .output()
            .unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code(), out, errors }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_shows_progress_unless_another_program_may_print_on_it() {
    let folder = Folder::new();
    let on_a_terminal = |ending: &str| {
        let line = format!("'{BREAKER}' check good.toml good.toml {ending}");
        let mut script = command("script", folder.0.path());
        let output = script.args(["-qec", &line, "/dev/null"]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_has(&on_a_terminal(""), &["\r1 of 2 levels checked", " \r2 levels checked: 0"]);
    assert_has(&on_a_terminal("> out.txt"), &["\r1 of 2 levels checked"]);
    assert!(on_a_terminal("| cat").starts_with("2 levels checked: 0"));
}

#[test]
fn check_puts_warnings_and_errors_and_nothing_else_on_stderr() {
    let folder = Folder::new();
    let good = folder.run(BREAKER, "check good.toml");
    assert_eq!((good.status, &*good.errors), (Some(0), ""));
    let doubtful = folder.run(BREAKER, "check doubtful.toml");
    assert_eq!(doubtful.status, Some(0));
    assert_has(
        &doubtful.errors,
        &["warning: this block is outside the field", "doubtful.toml:5:1"],
    );
    let all = folder.run(BREAKER, "check gone.toml .");
    assert_eq!(all.status, Some(1));
    assert_has(&all.errors, &["gone.toml", "bad.toml:5:", "doubtful.toml:5:"]);
}

#[test]
fn a_missing_or_malformed_level_is_status_1_and_bad_usage_2() {
    let folder = Folder::new();
    for (program, before) in [(BREAKER, ""), (BREAKER, "simulate"), (EDITOR, "")] {
        for (file, words) in [("bad.toml", "bad.toml:5:"), ("gone.toml", "no such file")] {
            let ran = folder.run(program, &format!("{before} {file}"));
            assert_eq!(ran.status, Some(1));
            assert_has(&ran.errors, &[file, words]);
        }
    }
    assert_has(&folder.run(UFO, "chek good.toml").errors, &["similar subcommand exists: 'check'"]);
    assert_has(&folder.run(UFO, "check good.toml").errors, &["is for the game \"breaker\""]);
    for (program, arguments) in [
        (BREAKER, "check"),
        (UFO, "simulate a --player me"),
        (UFO, "--fast"),
        (EDITOR, "--game chess"),
        (LAUNCHER, "chess"),
    ] {
        assert_eq!(folder.run(program, arguments).status, Some(2), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_each_program_says_so() {
    for program in [BREAKER, UFO, EDITOR, LAUNCHER] {
        let ran = Folder::new().run(program, "");
        assert_eq!(ran.status, Some(1));
        assert_has(&ran.errors, &["there is no display"]);
    }
}

#[test]
fn simulate_wins_a_level_of_each_game_with_the_same_hash_twice() {
    let folder = Folder::new();
    for (program, level) in
        [(BREAKER, "breaker/levels/01-first-wall.toml"), (UFO, "ufo/levels/01-first-contact.toml")]
    {
        fs::copy(in_repository("assets").join(level), folder.0.path().join("a.toml")).unwrap();
        let [first, second, seeded] = ["", "--seed 0 --player bot", "--seed 9"]
            .map(|flags| folder.run(program, &format!("simulate a.toml {flags}")).json().remove(0));
        assert!(first.as_object().unwrap().keys().eq([
            "level",
            "name",
            "outcome",
            "ticks",
            "score",
            "state_hash"
        ]));
        assert!(
            first["outcome"] == "won"
                && first == second
                && first["state_hash"] != seeded["state_hash"],
            "{first}"
        );
        let cut_short =
            folder.run(program, "simulate a.toml --ticks 7 --player idle").json().remove(0);
        assert!(cut_short["outcome"] == "timeout" && cut_short["ticks"] == 7);
    }
    assert!(!folder.0.path().join("data").exists());
}

/// These are the same on every machine. A change to the rules may change them, in a new release.
#[test]
fn the_state_hashes_are_pinned() {
    let folder = Folder::new();
    for (program, game, hash) in
        [(BREAKER, "breaker", "f52aae297c83e86c"), (UFO, "ufo", "23646822428d3837")]
    {
        fs::copy(
            in_repository(&format!("tests/data/format-1/{game}.toml")),
            folder.0.path().join("a.toml"),
        )
        .unwrap();
        assert_eq!(
            folder.run(program, "simulate a.toml --ticks 3000").json()[0]["state_hash"],
            hash
        );
    }
}

#[test]
fn a_trace_comes_before_the_result_and_a_screenshot_needs_no_display() {
    let folder = Folder::new();
    let lines =
        folder.run(BREAKER, "simulate good.toml --player idle --trace --screenshot a.png").json();
    let event = |name: &str| lines.iter().find(|line| line["event"] == name).unwrap();
    assert_eq!(
        ["x", "y", "vx", "vy"].map(|key| event("bounce")[key].as_f64().unwrap()),
        [320.0, 116.0, 0.0, 300.0]
    );
    assert!(event("block_destroyed")["tick"] == 33 && lines.last().unwrap()["outcome"] == "won");
    let image = Image::from_png(&fs::read(folder.0.path().join("a.png")).unwrap()).unwrap();
    assert!(
        image.size().x == 1280
            && image.bytes().chunks(4).collect::<std::collections::BTreeSet<_>>().len() > 1000
    );
}

#[test]
fn a_levels_text_cannot_break_the_json() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        &level_text(tama_tests::BREAKER, WALL, "")
            .replace("Test", r#"\"}\n\u001b[2J\u009b\u2028ス"#),
    );
    let ran = folder.run(BREAKER, "simulate a.toml");
    assert_eq!(ran.json()[0]["name"], "\"}\n\u{1b}[2J\u{9b}\u{2028}ス");
    assert!(!ran.out.trim_end().contains(char::is_control));
}

/// With `TAMA_UPDATE_DOCS=1` it writes them.
#[test]
fn the_tables_in_the_manual_are_current() {
    for (program, game) in [(BREAKER, "breaker"), (UFO, "ufo")] {
        let path = in_repository(&format!("docs/{game}-levels.md"));
        let old = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let (before, rest) = old.split_once(&format!("<!-- {game} -->\n")).unwrap();
        let (_, after) = rest.split_once("<!-- end -->").unwrap();
        let tables = Folder::new().run(program, "schema --markdown").out;
        let new = format!("{before}<!-- {game} -->\n{tables}<!-- end -->{after}");
        if std::env::var_os("TAMA_UPDATE_DOCS").is_some() {
            fs::write(path, new).unwrap();
        } else {
            assert!(old == new, "run the tests with TAMA_UPDATE_DOCS=1");
        }
    }
}

/// Every kind, key, choice and default of a released format stays, and a range may only widen.
#[test]
fn the_schema_keeps_all_that_format_1_promised() {
    fn assert_keeps(new: &Value, old: &Value, place: &str) {
        match old {
            Value::Object(old) => {
                for (key, old) in old.iter().filter(|(key, _)| *key != "description") {
                    match (&**key, new[key].as_f64(), old.as_f64()) {
                        // A value may be of more types than it could.
                        ("type", ..)
                            if new[key].as_array().is_some_and(|all| all.contains(old)) => {}
                        // What a choice was is its first form.
                        ("enum", ..) if new["anyOf"].is_array() => {
                            assert_keeps(&new["anyOf"][0][key], old, place)
                        }
                        ("minimum" | "minItems", Some(new), Some(old)) => {
                            assert!(new <= old, "{place}")
                        }
                        ("maximum" | "maxItems", Some(new), Some(old)) => {
                            assert!(new >= old, "{place}")
                        }
                        _ => assert_keeps(&new[key], old, &format!("{place}/{key}")),
                    }
                }
            }
            Value::Array(old) => {
                for old in old {
                    let is_it = |new: &&Value| {
                        *new == old || (old.is_object() && new["title"] == old["title"])
                    };
                    assert_keeps(
                        new.as_array().unwrap().iter().find(is_it).unwrap_or(&Value::Null),
                        old,
                        place,
                    );
                }
            }
            _ => assert_eq!(new, old, "{place}"),
        }
    }
    for (program, game) in [(BREAKER, "breaker"), (UFO, "ufo")] {
        let old: Value =
            fs::read_to_string(in_repository(&format!("tests/data/format-1/{game}.schema.json")))
                .unwrap()
                .parse()
                .unwrap();
        assert!(old["properties"]["entities"]["items"]["oneOf"].as_array().unwrap().len() > 10);
        assert_keeps(&Folder::new().run(program, "schema").out.parse().unwrap(), &old, game);
    }
}

#[test]
fn with_nobody_reading_the_status_is_still_true_of_every_level() {
    let folder = Folder::new();
    for (levels, status) in [("good.toml good.toml", 0), ("good.toml good.toml bad.toml", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut simulate = command(BREAKER, folder.0.path());
        let output = simulate.arg("simulate").args(levels.split(' ')).stdout(writer).output();
        assert_eq!(output.unwrap().status.code(), Some(status));
    }
}

#[test]
fn no_path_can_put_control_codes_on_the_terminal() {
    let folder = Folder::new();
    for arguments in
        ["simulate good.toml --screenshot none/\x1b[2J.png", "check \x1b[2J", "\x1b[2J"]
    {
        let ran = folder.run(BREAKER, arguments);
        assert_eq!(ran.status, Some(1));
        assert!(
            ran.errors.contains("\u{fffd}[2J") && !ran.errors.contains('\x1b'),
            "{:?}",
            ran.errors
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_in_a_pack_is_an_error_but_one_that_is_named_is_read() {
    let folder = Folder::new();
    let script = format!(
        "mkdir pack; cp good.toml pack; mkfifo pack/2.toml; timeout 30 '{BREAKER}' check pack; \
         cat good.toml | '{BREAKER}' check /dev/stdin"
    );
    let output = command("sh", folder.0.path()).args(["-c", &script]).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), &["pack/2.toml", "not a plain file"]);
    let said = String::from_utf8_lossy(&output.stdout);
    assert_has(&said, &["2 levels checked: 1 with errors", "1 level checked: 0 with errors"]);
}

#[test]
fn a_run_carries_score_and_lives_and_ends_at_the_first_level_that_is_not_won() {
    let folder = Folder::new();
    let levels = in_repository("assets/breaker/levels").display().to_string();
    let apart = folder.run(BREAKER, &format!("simulate {levels} --skill novice --seed 1")).json();
    let run = folder.run(BREAKER, &format!("simulate {levels} --skill novice --seed 1 --run"));
    assert_eq!((run.status, &*run.errors), (Some(0), ""));

    let lines = run.json();
    let (last, won) = lines.split_last().unwrap();
    assert!(won.len() > 1 && lines.len() < apart.len(), "{}", run.out);
    assert!(won.iter().all(|line| line["outcome"] == "won"), "{}", run.out);
    assert_eq!((&last["outcome"], &last["lives"]), (&"lost".into(), &0.into()));
    // Neither score nor lives change the breaker's play, so each level goes as it does alone.
    let mut score = 0;
    for (line, alone) in won.iter().zip(&apart) {
        score += alone["score"].as_u64().unwrap();
        assert_eq!((&line["ticks"], &line["score"]), (&alone["ticks"], &score.into()));
    }
}

#[test]
fn a_run_goes_on_after_a_lost_match_with_the_score_that_it_had() {
    let folder = Folder::new();
    let arena = in_repository("assets/breaker/versus");
    let arena = std::fs::read_dir(arena).unwrap().map(|entry| entry.unwrap().path()).min().unwrap();
    let levels = format!("good.toml {} good.toml", arena.display());
    let command = format!("simulate {levels} --run --skill novice --difficulty hard");
    let lines = folder.run(BREAKER, &command).json();
    let outcomes: Vec<_> = lines.iter().map(|line| line["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["won", "lost", "won"]);
    assert_eq!(lines[1]["standings"][1], 7);
    assert_eq!(lines[2]["score"], 2 * lines[0]["score"].as_u64().unwrap());
}

#[test]
fn a_run_ends_at_a_timeout_and_at_a_level_that_cannot_be_read() {
    let folder = Folder::new();
    let slow = folder.run(BREAKER, "simulate good.toml good.toml --run --ticks 5").json();
    assert_eq!(slow.len(), 1);
    assert_eq!((&slow[0]["outcome"], &slow[0]["ticks"]), (&"timeout".into(), &5.into()));

    let broken = folder.run(BREAKER, "simulate good.toml bad.toml good.toml --run");
    assert_eq!((broken.status, broken.json().len()), (Some(1), 1));
    assert_has(&broken.errors, &["bad.toml"]);
}

#[test]
fn simulate_seats_as_many_players_as_the_game_takes() {
    let folder = Folder::new();
    let post = "entities = [{ kind = 'post', x = 320, y = 60 }]";
    folder.write("match.toml", &format!("format = 1\ngame = 'pong'\nname = 'Match'\n{post}"));
    // Alone, the computer has the right bat and returns the serve. An idle second player does not.
    let score = |players| {
        let arguments = format!("simulate match.toml --ticks 150 --players {players}");
        folder.run(PONG, &arguments).json()[0]["score"].clone()
    };
    assert_eq!([score(1), score(2)], [0, 100]);

    for players in [0, 3] {
        let refused = folder.run(PONG, &format!("simulate match.toml --players {players}"));
        assert_eq!((refused.status, &*refused.out), (Some(2), ""));
        assert_has(&refused.errors, &["--players", "2 players at most", "from 1 to 2"]);
    }
}

#[test]
fn simulate_plays_one_loop_and_only_one_that_the_game_has() {
    let folder = Folder::new();
    let turret = "{ kind = 'turret', x = 320, y = 200, hits = 1, fire = 'none' }";
    folder.write("stage.toml", &level_text(tama_tests::UFO, turret, ""));
    let score = |more| {
        let lines = folder.run(UFO, &format!("simulate stage.toml --run {more}")).json();
        assert_eq!((lines.len(), &lines[0]["outcome"]), (1, &"won".into()));
        lines[0]["score"].as_u64().unwrap()
    };
    assert_eq!(score("--loop 2"), 2 * score(""));

    for (program, arguments, cure) in [
        (UFO, "simulate stage.toml --loop 3", "make it 1 or 2"),
        (UFO, "simulate stage.toml --loop 0", "make it 1 or 2"),
        (BREAKER, "simulate good.toml --loop 2", "leave it out"),
    ] {
        let refused = folder.run(program, arguments);
        assert_eq!((refused.status, &*refused.out), (Some(2), ""));
        assert_has(&refused.errors, &["--loop", cure]);
    }
}

#[test]
fn the_version_is_the_games_and_never_the_engines_in_its_place() {
    let folder = Folder::new();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(folder.run(BREAKER, "--version").out, format!("Block Breaker {version}\n"));
    assert_eq!(
        folder.run(PONG, "--version").out,
        format!("pong (no version; on Tama {version})\n")
    );
}

#[test]
fn a_daily_challenge_is_a_run_of_five_levels_that_only_its_date_decides() {
    let folder = Folder::new();
    for program in [BREAKER, UFO] {
        let ran = folder.run(program, "simulate --daily 2027-01-05");
        let lines = ran.json();
        assert_eq!(lines.len(), 5, "{}{}", ran.out, ran.errors);
        assert!(lines.iter().all(|line| line["outcome"] == "won" && line["lives"].is_u64()));
        assert!(lines.is_sorted_by_key(|line| line["score"].as_u64()));
        assert_eq!(lines[0]["level"], "2027-01-05#1");

        let start =
            |date| folder.run(program, &format!("simulate --daily {date} --ticks 600")).json();
        assert_eq!(start("2027-01-05"), start("2027-01-05"));
        assert_ne!(start("2027-01-05")[0]["state_hash"], start("2027-01-06")[0]["state_hash"]);
        assert_eq!(start("").len(), 1);
    }
    for (program, arguments, cure) in [
        (BREAKER, "--daily 2027-02-30", "such as 2027-01-05"),
        (BREAKER, "--daily 2027-01-05 --seed 3", "cannot be used with"),
    ] {
        let ran = folder.run(program, &format!("simulate {arguments}"));
        assert_eq!(ran.status, Some(2));
        assert_has(&ran.errors, &[cure]);
    }
}
