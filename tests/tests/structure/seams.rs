//! Files, threads and clocks are reached through the engine's `system` module, so that a platform
//! without them can supply its own.

use std::collections::BTreeSet;
use std::fs;

use tama_tests::in_repository;

use crate::source::Crate;

/// The only folders that may use the standard library's files, threads and clocks.
const SEAMS: [&str; 2] = ["engine/src/system/", "engine/src/platform/"];

/// The methods of `Path` that go to the file system.
const PATH_METHODS: &[&str] = &[
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "symlink_metadata",
    "try_exists",
];

#[test]
fn only_the_seams_name_files_threads_and_clocks() {
    let mut faults = Vec::new();
    for folder in source_folders() {
        for root in ["lib.rs", "main.rs"] {
            let root = in_repository(&folder).join(root);
            if root.exists() {
                faults.extend(seam_faults(&Crate::read(&root), &folder));
            }
        }
    }
    assert!(faults.is_empty(), "outside {SEAMS:?}:\n{}", faults.join("\n"));
}

fn source_folders() -> Vec<String> {
    let mut folders =
        Vec::from(["engine/src", "engine/collision/src", "editor/src"].map(String::from));
    for game in fs::read_dir(in_repository("games")).unwrap() {
        folders.push(format!("games/{}/src", game.unwrap().file_name().display()));
    }
    folders
}

/// A line for each forbidden name in each file of the crate whose source is in `folder`.
pub(crate) fn seam_faults(source: &Crate, folder: &str) -> Vec<String> {
    let mut faults = BTreeSet::new();
    for module in source.modules.values() {
        let file = format!("{folder}/{}", module.file);
        if SEAMS.iter().any(|seam| file.starts_with(seam)) {
            continue;
        }
        let imported = module.uses.iter().map(|used| &used.path);
        for path in imported.chain(&module.mentions) {
            if let Some(name) = forbidden_name(path) {
                faults.insert(format!("{file} names {name}"));
            }
        }
        for method in PATH_METHODS.iter().filter(|method| module.bare_calls.contains(**method)) {
            faults.insert(format!("{file} names Path::{method}"));
        }
    }
    faults.into_iter().collect()
}

fn forbidden_name(path: &[String]) -> Option<&'static str> {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match path.as_slice() {
        ["std", "fs", ..] => Some("std::fs"),
        ["std", "thread", ..] => Some("std::thread"),
        _ => ["Instant", "SystemTime"].into_iter().find(|clock| path.contains(clock)),
    }
}
