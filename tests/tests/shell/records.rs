//! Records follow their level and their pack.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tama_engine::input::Key;
use tama_engine::shell::Showing;
use tama_tests::{BREAKER, Player, UFO, level_text, seeded};
use tempfile::tempdir;

use crate::runs::{continued, pack, win_first_level};
use crate::{quick_win, table, write};

fn swap(a: &Path, b: &Path) {
    let aside = a.with_extension("aside");
    [(a, &*aside), (b, a), (&aside, b)].iter().for_each(|(from, to)| fs::rename(from, to).unwrap());
}

fn edit(path: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(old));
    fs::write(path, text.replace(old, new)).unwrap();
}

/// The files of the levels that have a best score, in each pack that has records.
fn won_files(data: &Path) -> Vec<Vec<String>> {
    let progress = table(data, "breaker/progress.toml");
    let won = |pack: &toml::Value| {
        let levels = pack["levels"].as_table().unwrap().values();
        let won = levels.filter(|level| level.get("best").is_some() && level.get("gone").is_none());
        won.map(|level| level["file"].as_str().unwrap().to_owned()).collect()
    };
    progress["packs"].as_table().unwrap().values().map(won).collect()
}

#[test]
fn after_a_reorder_the_best_score_and_continue_stay_with_their_levels() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    let before = fs::read(pack.join("001.toml")).unwrap();
    win_first_level(data.path(), &pack);
    swap(&pack.join("001.toml"), &pack.join("002.toml"));
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
    assert_eq!(won_files(data.path()), [["002.toml"]]);
    assert_eq!(
        (fs::read(pack.join("002.toml")).unwrap(), pack.read_dir().unwrap().count()),
        (before, 2)
    );
}

#[test]
fn a_shipped_stage_that_has_been_rewritten_keeps_its_best_score_and_its_bookmark() {
    let data = tempdir().unwrap();
    let progress = r#"format = 2
        [[bookmarks]]
        pack = "campaign"
        mode = "main"
        difficulty = "normal"
        level = "12-serpents.toml"
        number = 12
        score = 21300
        lives = 2
        seed = 0

        [packs.campaign]
        title = "Campaign"
        levels."03-whirligig.toml" = { file = "03-whirligig.toml", name = "Whirligig", content = 1, best = 4100 }
        levels."12-serpents.toml" = { file = "12-serpents.toml", name = "Serpents", content = 2 }"#;
    write(data.path(), "ufo/progress.toml", progress);
    assert_eq!(continued(UFO, data.path(), 0).level_name(), "Serpents");
    let progress = table(data.path(), "ufo/progress.toml");
    let record = &progress["packs"]["campaign"]["levels"]["03-whirligig.toml"];
    assert_eq!((record["best"].as_integer(), record.get("gone")), (Some(4100), None));
    assert_ne!(record["content"].as_integer(), Some(1));
}

#[test]
fn a_level_that_is_being_played_is_followed_through_a_reorder() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    win_first_level(data.path(), &pack);
    let mut player = continued(BREAKER, data.path(), 0);
    swap(&pack.join("001.toml"), &pack.join("002.toml"));
    player.wait(1.0);
    assert_eq!(player.level_name(), "Red 2");
}

#[test]
fn a_moved_pack_keeps_its_scores_and_its_game() {
    let data = tempdir().unwrap();
    let score = win_first_level(data.path(), &pack(data.path(), "Red"));
    // Beside where it was, it is found. Further off, it must be opened once.
    fs::rename(data.path().join("Red"), data.path().join("Crimson")).unwrap();
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
    let far = tempdir().unwrap();
    fs::rename(data.path().join("Crimson"), far.path().join("Scarlet")).unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.keys(&[Key::ENTER]);
    assert_eq!(player.shell.screen(), Showing::Problem);
    player.shell.play(&far.path().join("Scarlet")).unwrap();
    assert_eq!(continued(BREAKER, data.path(), 0).simulation().tally().score(), score);

    let mut level = quick_win(data.path(), "a.toml", "Single");
    for name in ["b.toml", "c.toml"] {
        win_first_level(data.path(), &level);
        fs::rename(&level, far.path().join(name)).unwrap();
        level = far.path().join(name);
    }
    let tables = table(data.path(), "breaker/scores.toml")["tables"].clone();
    assert_eq!(tables[0]["entries"].as_array().unwrap().len(), 2, "{tables}");
}

#[test]
fn an_id_holds_a_pack_together_whatever_changes_and_tells_twins_apart() {
    let data = tempdir().unwrap();
    let first = pack(data.path(), "Red");
    write(&first, "pack.toml", "format = 1\nid = 'red'\ntitle = 'The Red Pack'");
    win_first_level(data.path(), &first);
    let remade = pack(data.path(), "Other");
    edit(&remade.join("001.toml"), "y = 100", "y = 90");
    edit(&remade.join("002.toml"), "y = 100", "y = 90");
    write(&remade, "pack.toml", "id = 'red'");
    win_first_level(data.path(), &remade);
    assert_eq!(won_files(data.path()).len(), 1);

    let twin = pack(&data.path().join("twin"), "Red");
    write(&twin, "pack.toml", "id = 'another'");
    win_first_level(data.path(), &twin);
    assert_eq!(won_files(data.path()).len(), 2);
}

#[test]
fn another_level_under_an_old_file_name_gets_no_record() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red");
    win_first_level(data.path(), &pack);
    let won = fs::read(pack.join("001.toml")).unwrap();
    write(&pack, "001.toml", level_text(BREAKER, "{ kind = 'block', x = 60, y = 60 }", ""));
    continued(BREAKER, data.path(), 0);
    assert!(won_files(data.path())[0].is_empty());
    write(&pack, "007.toml", won);
    continued(BREAKER, data.path(), 0);
    assert_eq!(won_files(data.path()), [["007.toml"]]);
}

#[test]
fn records_of_format_1_follow_their_levels_from_the_first_start_on() {
    let data = tempdir().unwrap();
    let pack = pack(data.path(), "Red").canonicalize().unwrap();
    let key = toml::Value::from(pack.to_str().unwrap());
    let progress = format!(
        "format = 1\n[bookmark]\npack = {key}\nlevel = '002.toml'\ndifficulty = 'easy'\nscore = 7\nseed = 0\n\
         [best.{key}]\n'001.toml' = 7"
    );
    write(data.path(), "breaker/progress.toml", progress);
    Player::new(BREAKER, data.path());
    swap(&pack.join("001.toml"), &pack.join("002.toml"));
    fs::rename(&pack, data.path().join("Moved")).unwrap();
    assert_eq!(continued(BREAKER, data.path(), 0).level_name(), "Red 2");
    assert_eq!(won_files(data.path()), [["002.toml"]]);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Between two games the files are shuffled, and each level is edited or retitled or neither.
    #[test]
    fn records_survive_any_shuffle_with_edits(
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        changes in [0..3, 0..3, 0..3, 0..3],
    ) {
        let data = tempdir().unwrap();
        let text = |level: usize, change: i32| {
            let y = 60 + 10 * level + usize::from(change == 1);
            let entities = format!("{{ kind = 'block', x = 320, y = {y} }}, {{ kind = 'ball', x = 320, y = 180 }}");
            let name = format!("Level {level}{}", if change == 2 { " again" } else { "" });
            level_text(BREAKER, &entities, "").replace("Test", &name)
        };
        (0..4).for_each(|level| _ = write(data.path(), &format!("pack/{level}.toml"), text(level, 0)));
        win_first_level(data.path(), &data.path().join("pack"));
        for (level, place) in order.into_iter().enumerate() {
            write(data.path(), &format!("pack/{place}.toml"), text(level, changes[level]));
        }
        prop_assert!(continued(BREAKER, data.path(), 0).level_name().starts_with("Level 1"));
        prop_assert_eq!(won_files(data.path()), [[format!("{}.toml", order[0])]]);
    }
}
