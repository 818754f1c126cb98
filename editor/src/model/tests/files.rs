use std::fs;
use std::path::Path;
use std::sync::Arc;

use tama_engine::DVec2;
use tama_engine::sim::Skill;
use tempfile::tempdir;

use super::saving::LAYOUTS;
use super::{Bench, GAMES};
use crate::model::{Document, Folder, Recovery, SaveError, Trial, with_extension};

fn edited(path: &Path, bytes: impl AsRef<[u8]>) -> Document {
    fs::write(path, bytes).unwrap();
    let mut document = Document::open(&GAMES, path).unwrap();
    document.edit(|draft| {
        draft.select(|index, _, _| index == 1);
        draft.nudge(DVec2::X);
    });
    document
}

#[test]
fn a_save_keeps_the_encoding_and_any_script_works_in_a_path() {
    let folder = tempdir().unwrap();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    let path = folder.path().join("ステージ 1/é.toml");
    let mut document = edited(&folder.path().join("a.toml"), utf16(LAYOUTS[1]));
    document.save_as(path.clone()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), utf16(&LAYOUTS[1].replace("100.0", "101")));
    assert!(
        Document::open(&GAMES, &path).unwrap().level() == document.level()
            && !document.is_unsaved()
    );
    document.undo();
    assert!(document.is_unsaved());
}

#[test]
fn a_save_that_fails_leaves_the_old_bytes_and_the_work_unsaved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let mut document = edited(&path, LAYOUTS[0]);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [path.clone(), path.join("inside.toml"), folder.path().to_owned()] {
        assert!(matches!(document.save_as(target), Err(SaveError::Write { .. })));
        assert!(document.is_unsaved() && document.path() == Some(&path));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), LAYOUTS[0]);
}

#[test]
fn a_file_that_changed_or_appeared_outside_is_not_saved_over() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.toml");
    let new = folder.path().join("b.toml");
    for (mut document, path) in
        [(edited(&path, LAYOUTS[0]), &path), (Document::start(GAMES[0], &new), &new)]
    {
        assert!(!document.poll_file());
        fs::write(path, "theirs").unwrap();
        assert!(matches!(document.save(), Err(SaveError::ChangedOutside)) && document.poll_file());
        assert_eq!(fs::read_to_string(path).unwrap(), "theirs");
    }
}

#[test]
fn the_extension_is_added_and_never_replaces_a_part_of_the_name() {
    let names = ["v1.2", "a", "a.TOML"].map(|name| with_extension(name.as_ref(), "toml"));
    assert_eq!(names, ["v1.2.toml", "a.toml", "a.TOML"].map(Path::new));
}

#[test]
fn a_recovery_copy_is_offered_only_once_its_editor_is_gone() {
    let folder = tempdir().unwrap();
    let document = edited(&folder.path().join("a.toml"), LAYOUTS[0]);
    let mut running = Recovery::new(folder.path().join("recovery"));
    let next = Recovery::new(folder.path().join("recovery"));
    running.write_now(&[&document], None).unwrap();
    assert!(next.found(&GAMES).work.is_empty());
    drop(running);
    let of_another = next.found(&GAMES[1..]);
    assert!(
        of_another.work.is_empty() && of_another.unreadable.is_empty(),
        "it stays for an editor of its own game"
    );
    let mut found = next.found(&GAMES).work.remove(0);
    assert!(found.documents[0].is_unsaved());
    found.documents[0].save().unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("a.toml")).unwrap(),
        LAYOUTS[0].replace("100.0", "101")
    );
    found.discard();
    assert!(next.found(&GAMES).work.is_empty());
}

#[test]
fn a_pack_is_added_to_and_reordered_and_no_title_steers_a_file() {
    let root = tempdir().unwrap();
    let mut folder = Folder::open(root.path(), GAMES[0]);
    let shown = &mut Bench::empty("breaker").document;
    for title in ["One", "../../Two/..", "One"] {
        folder.add(title, format!("{title}{}", folder.entries.len()).as_bytes(), shown).unwrap();
    }
    folder.reorder(2, 0, shown).unwrap();
    let listed = folder.entries.iter().map(|entry| {
        (
            entry.path.strip_prefix(root.path()).unwrap().to_str().unwrap(),
            fs::read_to_string(&entry.path).unwrap(),
        )
    });
    assert_eq!(
        listed.collect::<Vec<_>>(),
        [
            ("01-one.toml", "One2".into()),
            ("02-one.toml", "One0".into()),
            ("03-two.toml", "../../Two/..1".into())
        ]
    );
}

#[test]
fn a_trial_plays_fifty_runs_that_can_be_watched_again_and_it_can_be_cancelled() {
    let level = Arc::new(Bench::of(LAYOUTS[0]).document.level().clone());
    let alone = |skill| crate::model::Team { players: 1, skill, loop_number: 1 };
    let finished = |mut trial: Trial| {
        while trial.poll() {
            std::thread::yield_now();
        }
        trial
    };
    let trial = finished(Trial::start(GAMES[0], Arc::clone(&level), alone(Skill::Novice)));
    assert!(trial.runs.iter().map(|run| run.seed).eq(0..50) && trial.wins().count() > 0);
    assert!(
        trial.runs.iter().any(|run| !run.lives_lost.is_empty())
            && trial.lateness().iter().all(Option::is_some)
    );

    let run = &trial.runs[7];
    let mut replay =
        crate::playtest::Playtest::of_run(GAMES[0], level, trial.team, run.seed, run.ticks);
    let [early, end, again] = [300, run.ticks, 300].map(|tick| {
        replay.replay.as_mut().unwrap().playback.seek(tick);
        while replay.tick() != tick {
            replay.follow_replay();
        }
        (replay.stage.simulation().state_hash(), replay.stage.simulation().tally().outcome())
    });
    assert!(early == again && early.1.is_none() && end.1 == run.outcome);

    let endless = Bench::of(
        &LAYOUTS[0].replace("hits = 2", "hits = 1000000").replace("x = 20,", "x = -900,"),
    );
    let trial =
        Trial::start(GAMES[0], Arc::new(endless.document.level().clone()), alone(Skill::Best));
    trial.cancel();
    assert!(finished(trial).runs.len() < 50);
}
