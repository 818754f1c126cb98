//! Angles, colours, links, lines, outlines, pictures and sounds.

use std::fs;
use std::path::Path;

use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::level::{LevelFile, Source, Value};
use tama_engine::sim::{Setup, Simulation};
use tama_engine::uvec2;
use tama_tests::vault::*;
use tama_tests::{BREAKER, assert_has, in_repository, level_text, random_level};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../../data/format-2/vault.toml");

fn level_of(text: &str) -> Level {
    let parsed =
        Source::new("a.toml", text).parse(VAULT.schema()).unwrap_or_else(|it| panic!("{it}"));
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    parsed.into_level()
}

#[track_caller]
fn changed(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "{old}");
    SAMPLE.replacen(old, new, 1)
}

fn one_piece(keys: &str) -> Level {
    level_of(&level_text(VAULT, &format!("{{ x = 0, y = 0, {keys} }}"), ""))
}

fn png(width: u32) -> Vec<u8> {
    Image::from_fn(uvec2(width, 2), |_| Color::WHITE).to_png()
}

/// A folder with the sample in it as `a.toml`, and all of its files.
fn sample_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(folder.path().join("a.toml"), SAMPLE).unwrap();
    fs::write(folder.path().join("art/brick.png"), png(4)).unwrap();
    fs::write(folder.path().join("art/sky.png"), png(6)).unwrap();
    for name in ["hum.wav", "hum.ogg"] {
        fs::copy(in_repository("tests/data").join(name), folder.path().join(name)).unwrap();
    }
    folder
}

fn check(folder: &Path) -> (Level, String) {
    let parsed = VAULT.check(&Source::read(&folder.join("a.toml")).unwrap()).unwrap();
    (parsed.level().clone(), parsed.warnings().to_string())
}

#[test]
fn the_sample_is_read_under_either_number_and_written_back_as_it_is() {
    let level = level_of(SAMPLE);
    assert_eq!(level.to_string(), SAMPLE);
    assert_eq!(level_of(&changed("format = 2", "format = 1")), level);

    let [wall, _, _, door, key, sign, _] = level.pieces() else { panic!() };
    assert_eq!(wall.get(COLOR), Color::hex(0xff8800));
    assert_eq!(door.get(COLOR), Color { a: 0x80, ..Color::hex(0x33cc66) });
    assert_eq!(sign.get(TEXT), "Take the key.\nThen go east.");
    assert_eq!(level.target(&key.get(OPENS)), Some(door));
    assert_eq!(level.target(&level.get(START)), Some(sign));
    assert_eq!(level.target(&Link::NONE), None);
}

#[test]
fn other_spellings_make_no_difference() {
    let spellings = [
        changed("#ff8800", "#F80"),
        changed("#ff8800", " FF8800ff"),
        changed("\"art/sky.png\"", r"'.\art\sky.png'"),
        changed(r#""Take the key.\nThen go east.""#, "'''\r\nTake the key.\r\nThen go east.'''"),
    ];
    for text in spellings {
        assert_eq!(level_of(&text), level_of(SAMPLE), "{text}");
    }
    assert_eq!(level_of(&SAMPLE.replace("\"gate\"", "7")), level_of(&SAMPLE.replace("gate", "7")));
}

#[test]
fn a_level_has_format_2_only_if_it_uses_something_new() {
    let formats = [
        ("kind = 'wall', angle = 0, color = '#8899bb', picture = ''", 1),
        ("kind = 'sign', text = \"a\\nb\", about = ''", 1),
        ("kind = 'dial', angle = 900, id = 3", 1),
        ("kind = 'wall', angle = 1", 2),
        ("kind = 'wall', color = '#000'", 2),
        ("kind = 'wall', picture = 'a.png'", 2),
        ("kind = 'key', sound = 'a.wav'", 2),
        ("kind = 'door', id = 'a'", 2),
        ("kind = 'rock', outline = [[0, 0], [9, 0], [0, 9]]", 2),
    ];
    for (keys, format) in formats {
        assert_eq!(one_piece(keys).format(), format, "{keys}");
    }
    let music = SoundFile(LevelFile::new("a.ogg").unwrap());
    assert_eq!(Level::new(VAULT.schema(), "").with(MUSIC, music).format(), 2);
}

#[test]
fn a_games_own_angle_and_id_keep_their_meaning() {
    let level = one_piece("kind = 'dial', angle = 45, id = 3");
    let dial = &level.pieces()[0];
    assert_eq!((dial.angle(), dial.id()), (0.0, None));
    assert_eq!(dial.value("id"), Some(Value::Number(3.0)));
    assert_eq!(dial.bounds().size(), vec2(20.0, 20.0));

    // In a game that has no links or angles, they are unknown keys, as ever.
    let text = level_text(BREAKER, "{ kind = 'ball', x = 0, y = 0, id = 'a', angle = 5 }", "");
    let parsed = Source::new("a.toml", text).parse(BREAKER.schema()).unwrap();
    assert_has(&parsed.warnings().to_string(), &["has no key `id`", "has no key `angle`"]);
    assert_has(&parsed.level().to_string(), &["format = 1", r#"{ kind = "ball", x = 0, y = 0 }"#]);
}

#[test]
fn an_angle_turns_a_piece_clockwise_with_its_outline() {
    let level = level_of(SAMPLE);
    let [wall, _, rock, ..] = level.pieces() else { panic!() };
    assert!(wall.shape().contains(vec2(380.0, 210.0)) && !wall.shape().contains(vec2(380.0, 90.0)));
    assert!(wall.bounds().size().abs_diff_eq(Vec2::splat(148.49), 0.01));

    // The corner that the outline lacks goes from the bottom right to the bottom left.
    let simulation = Simulation::new(VAULT, &level, Setup::new(0));
    let covers = |point| {
        let count = |_: &Vault, state: &State| {
            state.overlapping(&Shape::circle(point, 1.0), Layers::ALL).len()
        };
        simulation.inspect(count) == Some(1)
    };
    assert!(covers(vec2(520.0, 140.0)) && !covers(vec2(480.0, 140.0)));
    assert!(rock.corners()[0].abs_diff_eq(vec2(540.0, 80.0), 1e-3));
}

#[test]
fn each_mistake_is_told_with_its_line_and_its_cure() {
    let mistakes = [
        ("angle = 45", "angle = 450", 6, "a number from -360 to 360"),
        ("#ff8800", "orange", 6, "\"orange\" is not a colour"),
        ("#ff8800", "#ff880", 6, "two hex digits each"),
        ("#ff8800", "#ステ", 6, "is not a colour"),
        ("\"#ff8800\"", "0xff8800", 6, "a colour in quotes"),
        ("art/brick.png", "../brick.png", 7, "leads out of the level's folder"),
        ("art/brick.png", "art/../../brick.png", 7, "leads out of the level's folder"),
        ("art/brick.png", "/art/brick.png", 7, "copy the file into that folder"),
        ("\"art/brick.png\"", r"'C:\art\brick.png'", 7, "leads out of the level's folder"),
        ("art/brick.png", "a:b.png", 7, "rename the file"),
        ("[40, 0], [0, 0]", "[40, 0], [-60, 0]", 8, "crosses itself"),
        (", [40, 0], [0, 0], [0, 40], [-40, 40]", "", 8, "corners"),
        ("opens = \"gate\"", "opens = \"gat\"", 10, "did you mean \"gate\"?"),
        ("opens = \"gate\"", "opens = \"exit\"", 10, "give its target `id = \"exit\"`"),
        ("opens = \"gate\"", "opens = \"welcome\"", 10, "one of these kinds: \"door\""),
        ("opens = \"gate\"", "opens = true", 10, "a name in quotes"),
        ("angle = -30", "id = \"gate\"", 12, "the first is on line 9"),
        ("start = \"welcome\"", "start = \"x\"", 18, "no piece has that id"),
        // The links to a piece that cannot be read are no further errors.
        ("\"door\"", "\"dor\"", 9, "did you mean \"door\"?"),
    ];
    for (old, new, line, words) in mistakes {
        let report = Source::new("a.toml", changed(old, new)).parse(VAULT.schema()).unwrap_err();
        let text = report.to_string();
        assert_has(&text, &[&format!("a.toml:{line}:"), words]);
        assert_eq!(text.matches("error:").count(), 1, "{text}");
    }
}

#[test]
fn code_cannot_give_a_piece_an_outline_that_crosses_itself() {
    let mut level = level_of(SAMPLE);
    let bow_tie = [[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 9.0]].map(Into::into);
    assert!(!level.pieces_mut()[2].set("outline", Value::Path(bow_tie.to_vec())));
    assert_eq!(level, level_of(SAMPLE));
}

#[test]
fn a_link_follows_its_target_when_the_pieces_change() {
    let mut level = level_of(SAMPLE);
    let gate = Link::to("gate");
    assert_eq!(level.target_index(&gate), Some(3));
    level.pieces_mut().remove(0);
    assert_eq!(level.target_index(&gate), Some(2));
    level.pieces_mut()[2].set_id("");
    assert_eq!(level.target_index(&gate), None);
    level.place(&VAULT.schema().kinds()[2], Vec2::ZERO).set_id("gate");
    assert_eq!(level.target_index(&gate), Some(6));
}

#[test]
fn a_key_finds_its_door_and_does_so_again_after_a_restore() {
    let mut simulation = Simulation::new(VAULT, &level_of(SAMPLE), Setup::new(0));
    let door = |simulation: &Simulation| {
        simulation.inspect(|_: &Vault, state| state.target(&Link::to("gate"))).unwrap()
    };
    let snapshot = simulation.snapshot().unwrap();
    for _ in 0..2 {
        assert!(door(&simulation).is_some());
        for _ in 0..ticks(1.0) {
            simulation.tick(Input::default().holding(Action::RIGHT));
        }
        assert_eq!(door(&simulation), None);
        simulation.restore(&snapshot);
    }
}

#[test]
fn files_are_loaded_from_each_levels_own_folder_and_again_when_they_change() {
    let folders = [sample_folder(), sample_folder()];
    fs::write(folders[1].path().join("art/sky.png"), png(9)).unwrap();
    let (first, warnings) = check(folders[0].path());
    let (second, _) = check(folders[1].path());
    assert_eq!(warnings, "");
    assert_eq!(first, second);

    let files = LevelFiles::new(Files::NONE);
    let width = |level: &Level| files.picture(&level.get(PICTURE)).map(|it| it.size().x);
    assert_eq!([width(&first), width(&second)], [Some(6.0), Some(9.0)]);
    assert!(files.sound(&first.pieces()[4].get(SOUND)).is_some());
    let [once, twice] = [(); 2].map(|()| files.music(&first.pieces()[4].get(SOUND)).unwrap());
    assert!(std::ptr::eq(once, twice));
    assert!(VAULT.load().unwrap().music(&first).is_some());

    let sky = folders[0].path().join("art/sky.png");
    fs::remove_file(&sky).unwrap();
    assert!(files.refresh());
    assert_eq!(width(&first), None);
    fs::write(&sky, png(7)).unwrap();
    assert!(files.refresh() && !files.refresh());
    assert_eq!(width(&first), Some(7.0));
}

#[test]
fn a_level_with_no_folder_has_its_files_among_the_games_levels() {
    let paths = BREAKER.files().paths();
    let name = paths.iter().find_map(|path| path.strip_prefix("levels/")).unwrap();
    let bytes = LevelFiles::new(BREAKER.files()).bytes(&LevelFile::new(name).unwrap());
    assert_eq!(bytes.ok(), BREAKER.files().get(&format!("levels/{name}")));
}

#[test]
fn a_file_that_cannot_be_used_is_a_warning_at_its_path() {
    let folder = sample_folder();
    let path = |name: &str| folder.path().join(name);
    fs::rename(path("art/brick.png"), path("art/bricks.png")).unwrap();
    fs::write(path("art/sky.png"), png(8193)).unwrap();
    fs::write(path("hum.wav"), "not a sound").unwrap();
    let (_, warnings) = check(folder.path());
    assert_has(
        &warnings,
        &["\"art/brick.png\" is missing", "a.toml:7:", "mean \"art/bricks.png\"?"],
    );
    assert_has(&warnings, &["\"hum.wav\" is no sound that can be played", "a.toml:10:"]);
    assert_has(&warnings, &["\"art/sky.png\" is too large", "a.toml:16:"]);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_does_not_lead_out_of_the_folder() {
    let [folder, other] = [sample_folder(), sample_folder()];
    fs::remove_dir_all(folder.path().join("art")).unwrap();
    std::os::unix::fs::symlink(other.path().join("art"), folder.path().join("art")).unwrap();
    let (level, warnings) = check(folder.path());
    assert_has(&warnings, &["leads out of the level's folder"]);
    assert!(LevelFiles::new(Files::NONE).picture(&level.get(PICTURE)).is_none());
}

#[test]
fn any_level_is_read_back_as_it_was_written() {
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        let level = random_level(VAULT, &mut rng);
        assert_eq!(level_of(&level.to_string()), level);
    }
}
