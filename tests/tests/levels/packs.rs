//! Folders of levels.

use tama_engine::play::Pack;
use tama_tests::{BREAKER, assert_has};

use crate::CLEAN;

#[test]
fn files_sort_as_people_number_them_and_a_bad_one_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("ステージ 1");
    std::fs::create_dir_all(pack.join("old.toml")).unwrap();
    let names = [
        "1.toml",
        "1b.toml",
        "2 é.TOML",
        "３.toml",
        "010.toml",
        "11.toml",
        "Level 2.toml",
        "level 10.toml",
    ];
    for name in names.iter().rev().chain(&["notes.txt", "._1.toml", "1.toml~"]) {
        std::fs::write(pack.join(name), if *name == "11.toml" { "oops" } else { CLEAN }).unwrap();
    }
    let pack = Pack::open(BREAKER, &pack).unwrap();
    assert!(pack.levels().iter().map(|level| level.key()).eq(names));
    assert_eq!(pack.levels().iter().filter(|level| level.load(BREAKER).is_ok()).count(), 7);
    assert_eq!(pack.title(), "ステージ 1");
}

#[test]
fn an_empty_folder_and_a_missing_path_say_so() {
    let folder = tempfile::tempdir().unwrap();
    let message =
        |path: &std::path::Path| Pack::open(BREAKER, path).map(drop).unwrap_err().to_string();
    assert_has(&message(folder.path()), &["there is no level in it"]);
    assert_has(&message(&folder.path().join("gone.toml")), &["gone.toml", "there is no such file"]);
}

#[test]
fn pack_toml_describes_its_folder_unless_it_is_a_level() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("1.toml"), CLEAN).unwrap();
    let open_with = |text: &str| {
        std::fs::write(folder.path().join("pack.toml"), text).unwrap();
        Pack::open(BREAKER, folder.path()).unwrap()
    };
    let pack = open_with("format = 1\nid = 'a1'\ntitle = 'Mine'");
    assert_eq!((pack.levels().len(), pack.declared_id(), pack.title()), (1, Some("a1"), "Mine"));
    for level in [CLEAN, "format = 1\ngame = 'breaker'\nname = 'Empty'", "id = oops"] {
        assert_eq!(open_with(level).levels().len(), 2, "{level}");
    }
}
