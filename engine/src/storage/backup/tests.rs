//! Making backups, and restoring good and bad ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::{TempDir, tempdir};

use super::{is_backup, make, restore};
use crate::system::files::{self, ArchiveWriter};

type Contents = BTreeMap<String, Vec<u8>>;

fn contents_of(files: &[(&str, &str)]) -> Contents {
    files.iter().map(|&(name, text)| (name.to_owned(), text.into())).collect()
}

fn folder_with(contents: &Contents) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in contents {
        super::write(&folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn found_in(folder: &Path) -> Contents {
    let entry = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, files::read(&path).unwrap())
    };
    files::list_recursively(folder).into_iter().map(entry).collect()
}

/// A file with these bytes, which lasts as long as its folder.
fn file_of(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("backup.zip");
    files::write_atomically(&path, bytes).unwrap();
    (folder, path)
}

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ArchiveWriter::default();
    for &(name, text) in entries {
        zip.add(name, text.into()).unwrap();
    }
    zip.to_bytes().unwrap()
}

fn seeded() -> Config {
    Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn any_contents() -> impl Strategy<Value = Contents> {
    btree_map("([ab玉]/){0,2}[xy]\\.(toml|png)", vec(0..2_u8, 0..3), 0..6)
}

#[test]
fn the_sample_of_format_1_is_restored() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/sharing/backup-1.zip");
    let data = tempdir().unwrap();
    assert!(is_backup(&sample));
    assert_eq!(restore(data.path(), &sample).unwrap().sentence(), "Files restored: 3.");
    let found = found_in(data.path());
    let names: Vec<_> = found.keys().collect();
    assert_eq!(names, ["breaker/levels/玉.toml", "breaker/scores.toml", "settings.toml"]);
    assert!(found["breaker/levels/玉.toml"].starts_with(b"format = 1\n"));
    let again = restore(data.path(), &sample).unwrap();
    assert_eq!(again.sentence(), "Everything in this backup is here already.");
}

#[test]
fn locks_and_temporary_files_are_left_out() {
    let all = [("a.toml", "a"), (".lock", ""), ("editor/1.lock", ""), ("b/.tama-x1.tmp", "b")];
    let (_folder, backup) = file_of(&make(folder_with(&contents_of(&all)).path()).unwrap());
    let mut zip =
        zip::ZipArchive::new(std::io::Cursor::new(files::read(&backup).unwrap())).unwrap();
    assert_eq!(zip.len(), 2);
    assert!(zip.by_name("files/a.toml").is_ok());
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_differ_only_in_case_stay_apart() {
    let contents = contents_of(&[("Roses/1.toml", "a"), ("roses/1.toml", "b")]);
    let (_folder, backup) = file_of(&make(folder_with(&contents).path()).unwrap());
    let data = tempdir().unwrap();
    restore(data.path(), &backup).unwrap();
    assert_eq!(found_in(data.path()), contents);
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let manifest = ("tama-backup.toml", "format = 1");
    let change = ("files/a.toml", "new");
    let whole = zip_of(&[manifest, change]);
    let cases = [
        (b"a shopping list".to_vec(), "this is not a backup"),
        (zip_of(&[("01.toml", "format = 1")]), "this is not a backup"),
        (whole[..whole.len() - 30].to_vec(), "cut short or damaged"),
        (zip_of(&[("tama-backup.toml", "format ="), change]), "cut short or damaged"),
        (zip_of(&[("tama-backup.toml", "format = 2"), change]), "from a newer version"),
        (zip_of(&[manifest, change, ("files/z/../../../b", "")]), "leads out of the backup"),
        (zip_of(&[manifest, change, ("files/z\\..\\..\\b", "")]), "leads out of the backup"),
        (zip_of(&[manifest, change, ("files//b", "")]), "leads out of the backup"),
    ];
    let before = contents_of(&[("inner/data/a.toml", "old")]);
    for (bytes, reason) in cases {
        let outer = folder_with(&before);
        let (_folder, backup) = file_of(&bytes);
        let summary = restore(&outer.path().join("inner/data"), &backup).unwrap_err().summary();
        assert!(summary.starts_with("backup.zip: ") && summary.contains(reason), "{summary}");
        assert_eq!(found_in(outer.path()), before);
        assert!(reason != "this is not a backup" || !is_backup(&backup));
    }
}

#[test]
fn what_is_kept_is_not_replaced_by_what_the_backup_had_kept() {
    let theirs = contents_of(&[("a.toml", "new"), ("replaced/tama-replaced-1.zip", "theirs")]);
    let (_folder, backup) = file_of(&make(folder_with(&theirs).path()).unwrap());
    let data = folder_with(&contents_of(&[("a.toml", "old")]));
    let restored = restore(data.path(), &backup).unwrap();
    assert!(restored.sentence().contains("are in tama-replaced-2.zip"));
    assert!(is_backup(&restored.old_files.unwrap()));
}

#[test]
fn a_file_that_is_in_use_stays_and_the_backups_goes_beside_it() {
    let theirs = contents_of(&[("1.toml", "theirs"), ("1-2.toml", "also theirs")]);
    let (_folder, backup) = file_of(&make(folder_with(&theirs).path()).unwrap());
    let data = folder_with(&contents_of(&[("1.toml", "ours")]));
    let lock = files::try_lock(&data.path().join("1.lock")).unwrap().unwrap();
    assert_eq!(restore(data.path(), &backup).unwrap().sentence(), "Files restored: 2.");
    drop(lock);
    let expected =
        [("1.lock", ""), ("1.toml", "ours"), ("1-2.toml", "also theirs"), ("1-3.toml", "theirs")];
    assert_eq!(found_in(data.path()), contents_of(&expected));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_restore_loses_nothing_and_can_be_taken_back(ours in any_contents(), theirs in any_contents()) {
        let (_folder, backup) = file_of(&make(folder_with(&theirs).path()).unwrap());
        let data = folder_with(&ours);
        let restored = restore(data.path(), &backup).unwrap();
        let found = found_in(data.path());
        for (name, bytes) in &theirs {
            prop_assert_eq!(&found[name], bytes);
        }
        if let Some(old_files) = restored.old_files {
            restore(data.path(), &old_files).unwrap();
        }
        let found = found_in(data.path());
        for (name, bytes) in &ours {
            prop_assert_eq!(&found[name], bytes);
        }
    }

    #[test]
    fn a_changed_byte_never_reaches_a_file(place: prop::sample::Index, flip in 1..=u8::MAX) {
        let text = "the best level of all";
        let mut bytes = zip_of(&[("tama-backup.toml", "format = 1"), ("files/a.toml", text)]);
        *place.get_mut(&mut bytes) ^= flip;
        let (_folder, backup) = file_of(&bytes);
        let data = tempdir().unwrap();
        let _ = restore(data.path(), &backup);
        prop_assert!(found_in(data.path()).values().all(|bytes| bytes == text.as_bytes()));
    }
}
