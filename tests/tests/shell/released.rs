//! What was stored with a release opens, whole. Never edit the samples: add a folder for a new format.

use std::path::Path;

use tama_editor::Editor;
use tama_engine::Cartridge;
use tama_engine::audio::Audio;
use tama_engine::input::{Action, Binding, Event, Key, PadInput};
use tama_engine::level::Source;
use tama_engine::shell::{Settings, Showing};
use tama_engine::sim::Difficulty;
use tama_engine::{Host, uvec2};
use tama_tests::{BREAKER, Player, UFO, in_repository};
use tempfile::{TempDir, tempdir};

use crate::runs::continued;
use crate::{has_notice, quick_win, table, write};

const SAVES: [&str; 5] = [
    "settings.toml",
    "breaker/progress.toml",
    "breaker/scores.toml",
    "editor/preferences.toml",
    "editor/recovery/1.toml",
];

fn samples() -> std::path::PathBuf {
    in_repository("tests/data/format-1")
}

fn copy_of_the_saves() -> TempDir {
    let data = tempdir().unwrap();
    SAVES.iter().for_each(|file| {
        _ = write(data.path(), file, std::fs::read(samples().join(file)).unwrap())
    });
    data
}

#[test]
fn levels_of_format_1_open_whole() {
    for game in [BREAKER, UFO] {
        let source = Source::read(&samples().join(format!("{}.toml", game.name()))).unwrap();
        let parsed = source.parse(game.schema()).unwrap();
        assert!(parsed.warnings().is_empty());
        assert_eq!(
            parsed.level().to_string().lines().skip(1).collect::<Vec<_>>(),
            source.text().lines().skip(1).collect::<Vec<_>>()
        );
    }
}

#[test]
fn saves_of_format_1_open_whole() {
    let data = copy_of_the_saves();
    let controls = Settings::open(data.path()).controls(BREAKER);
    assert_eq!(
        controls.bindings(Action::FIRE),
        [Binding::Key(Key::LEFT_SHIFT), Binding::Pad(PadInput::North)]
    );

    let mut player = Player::new(BREAKER, data.path());
    assert!(!has_notice(&mut player) && player.host.is_fullscreen());
    player.keys(&[Key::ENTER]);
    let (tally, difficulty) =
        (player.simulation().tally(), *player.simulation().world().fetch::<Difficulty>());
    assert_eq!(
        (player.level_name(), tally.score(), tally.lives(), difficulty),
        ("Side Door", 21_300, 2, Difficulty::Easy)
    );

    // Each file is written again, and has all that it had.
    player.keys(&[Key::F11, Key::F11]);
    player.shell.play(&quick_win(data.path(), "a.toml", "A")).unwrap();
    player.wait_for(Showing::Results);
    let both = |file| [data.path(), &samples()].map(|folder: &Path| table(folder, file));
    let ([settings, old_settings], [progress, old_progress], [scores, old_scores]) =
        (both(SAVES[0]), both(SAVES[1]), both(SAVES[2]));
    assert!(
        old_settings.iter().all(|(key, value)| key == "format" || settings[key] == *value),
        "{settings}"
    );
    for (key, value) in old_progress["bookmark"].as_table().unwrap() {
        assert_eq!(progress["bookmarks"][0][key], *value);
    }
    for (level, best) in old_progress["best"]["campaign"].as_table().unwrap() {
        assert_eq!(progress["packs"]["campaign"]["levels"][level]["best"], *best);
    }
    assert_eq!(
        (&scores["tables"][0], scores["tables"].as_array().unwrap().len()),
        (&old_scores["tables"][0], 2)
    );
}

/// The shooter's stages as the first release had them. Most have other contents now.
const RELEASED_STAGES: [(&str, &str); 15] = [
    ("01-first-contact.toml", "First Contact"),
    ("02-dive-bombers.toml", "Dive Bombers"),
    ("03-whirligig.toml", "Whirligig"),
    ("04-picket-line.toml", "Picket Line"),
    ("05-the-mothership.toml", "The Mothership"),
    ("06-shield-wall.toml", "Shield Wall"),
    ("07-mitosis.toml", "Mitosis"),
    ("08-minefield.toml", "Minefield"),
    ("09-carrier-group.toml", "Carrier Group"),
    ("10-the-hive-queen.toml", "The Hive Queen"),
    ("11-crossfire.toml", "Crossfire"),
    ("12-serpents.toml", "Serpents"),
    ("13-clockwork.toml", "Clockwork"),
    ("14-armada.toml", "Armada"),
    ("15-the-overmind.toml", "The Overmind"),
];

/// The same for the breaker.
const RELEASED_LEVELS: [(&str, &str); 30] = [
    ("01-first-wall.toml", "First Wall"),
    ("02-sunset.toml", "Sunset"),
    ("03-side-door.toml", "Side Door"),
    ("04-coat-of-arms.toml", "Coat of Arms"),
    ("05-off-the-vine.toml", "Off the Vine"),
    ("06-lit-fuse.toml", "Lit Fuse"),
    ("07-juggler.toml", "Juggler"),
    ("08-fine-print.toml", "Fine Print"),
    ("09-pinball.toml", "Pinball"),
    ("10-the-keep.toml", "The Keep"),
    ("11-skyline.toml", "Skyline"),
    ("12-rush-hour.toml", "Rush Hour"),
    ("13-pickpockets.toml", "Pickpockets"),
    ("14-aquarium.toml", "Aquarium"),
    ("15-night-clinic.toml", "Night Clinic"),
    ("16-sliding-doors.toml", "Sliding Doors"),
    ("17-blackout.toml", "Blackout"),
    ("18-ferris-wheel.toml", "Ferris Wheel"),
    ("19-jailbreak.toml", "Jailbreak"),
    ("20-the-vault.toml", "The Vault"),
    ("21-snowflake.toml", "Snowflake"),
    ("22-thaw.toml", "Thaw"),
    ("23-icicles.toml", "Icicles"),
    ("24-orrery.toml", "Orrery"),
    ("25-avalanche.toml", "Avalanche"),
    ("26-snowy-owl.toml", "Snowy Owl"),
    ("27-switchback.toml", "Switchback"),
    ("28-curtains.toml", "Curtains"),
    ("29-meteor-shower.toml", "Meteor Shower"),
    ("30-polaris.toml", "Polaris"),
];

#[test]
fn the_shooters_records_of_format_1_stay_with_their_stages_whatever_those_hold() {
    assert_records_stay(UFO, &RELEASED_STAGES);
}

#[test]
fn the_breakers_records_of_format_1_stay_with_their_levels_whatever_those_hold() {
    assert_records_stay(BREAKER, &RELEASED_LEVELS);
}

fn assert_records_stay(game: Cartridge, released: &[(&str, &str)]) {
    let progress_file = &format!("{}/progress.toml", game.name());
    let bests = released.iter().zip(1..).map(|((file, _), best)| format!("'{file}' = {best}\n"));
    let bests: String = bests.collect();
    for &(file, name) in released {
        let data = tempdir().unwrap();
        let bookmark = format!("pack = 'campaign'\nlevel = '{file}'\nscore = 21300\nlives = 2");
        let progress = format!("format = 1\n[bookmark]\n{bookmark}\n[best.campaign]\n{bests}");
        write(data.path(), progress_file, progress);
        let assert_all_in_place = || {
            let player = continued(game, data.path(), 0);
            assert_eq!((player.level_name(), player.simulation().tally().score()), (name, 21_300));
            assert_eq!(player.simulation().loop_number(), 1);
            let progress = table(data.path(), progress_file);
            for ((file, name), best) in released.iter().copied().zip(1..) {
                let record = &progress["packs"]["campaign"]["levels"][file];
                assert_eq!(record["name"].as_str(), Some(name));
                assert_eq!((record["best"].as_integer(), record.get("gone")), (Some(best), None));
            }
            progress
        };
        let mut progress = assert_all_in_place();

        // The records have the stages' fingerprints by now. This is as if every stage had changed again.
        let levels = progress["packs"]["campaign"]["levels"].as_table_mut().unwrap();
        for ((_, record), content) in levels.iter_mut().zip(1..) {
            record["content"] = toml::Value::Integer(content);
        }
        write(data.path(), progress_file, progress.to_string());
        assert_all_in_place();
    }
}

/// Starts the editor, and accepts the sample's work.
fn recover(data: &Path) -> Editor {
    let mut editor = Editor::new(&[BREAKER], data).unwrap();
    let mut host = Host::new(uvec2(1280, 760), Audio::silent());
    for events in [&[][..], &[], &[Event::key(Key::ENTER, true)], &[], &[]] {
        host.step(&mut editor, events, 0.1);
    }
    assert!(host.title().starts_with("*lost.toml"), "{}", host.title());
    editor
}

#[test]
fn the_editors_files_of_format_1_open_whole() {
    let data = copy_of_the_saves();
    let mut editor = recover(data.path());
    assert_eq!(
        table(data.path(), "editor/recovery/2.toml")["level"],
        table(&samples(), SAVES[4])["level"]
    );

    editor.open(Some(&quick_win(data.path(), "a.toml", "A")), None).unwrap();
    let preferences = table(data.path(), SAVES[3]);
    assert_eq!(
        (preferences["ui_scale"].as_float(), preferences["recent"][1].as_str()),
        (Some(1.25), Some("/levels/lost.toml"))
    );
}

#[test]
fn saves_of_format_2_open_whole() {
    let data = tempdir().unwrap();
    let samples = in_repository("tests/data/format-2");
    for file in [SAVES[1], SAVES[2], SAVES[4]] {
        write(data.path(), file, std::fs::read(samples.join(file)).unwrap());
    }
    let mut player = Player::new(BREAKER, data.path());
    assert!(!has_notice(&mut player));
    player.shell.play(&quick_win(data.path(), "a.toml", "A")).unwrap();
    player.wait_for(Showing::Results);
    for file in [SAVES[1], SAVES[2]] {
        assert_within(&table(&samples, file).into(), &table(data.path(), file).into());
    }

    // Only its content can tell which level this is, so its fingerprint must be what it was.
    let level = std::fs::read(self::samples().join("breaker.toml")).unwrap();
    quick_win(data.path(), "breaker/levels/mine/1.toml", "First");
    write(data.path(), "breaker/levels/mine/7.toml", level);
    write(data.path(), "breaker/levels/mine/pack.toml", "id = 'mine-1'");
    let player = continued(BREAKER, data.path(), 1);
    assert_eq!((player.level_name(), player.simulation().tally().lives()), ("Every Kind", 1));

    recover(data.path());
    assert_eq!(table(data.path(), "editor/recovery/2.toml"), table(&samples, SAVES[4]));
}

/// All that the old value has is in the new one.
#[track_caller]
fn assert_within(old: &toml::Value, new: &toml::Value) {
    match old {
        toml::Value::Table(table) => {
            table.iter().for_each(|(key, old)| assert_within(old, &new[key]))
        }
        toml::Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, old)| assert_within(old, &new[index]))
        }
        _ => assert_eq!(old, new),
    }
}
