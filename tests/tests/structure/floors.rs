//! The engine's modules stand on floors, and each uses only those on lower floors.

use std::collections::BTreeSet;

use tama_tests::in_repository;

use crate::imports::imports_of;
use crate::source::Crate;

/// The top-level modules of each floor, from floor 0 up.
const ENGINE_FLOORS: &[&[&str]] = &[
    &["language"],
    &["math", "names", "system"],
    &["collision", "report"],
    &["level", "gfx", "audio", "input", "storage"],
    &["sim", "host", "assets"],
    &["menu", "platform"],
    &["game"],
    &["play", "import"],
    &["shell"],
    &["cli"],
];

#[test]
fn the_engines_modules_use_only_lower_floors() {
    let engine = Crate::read(&in_repository("engine/src/lib.rs"));
    let faults = floor_faults(&engine, ENGINE_FLOORS);
    assert!(faults.is_empty(), "in engine/src:\n{}", faults.join("\n"));
}

/// A line for each module without a floor, and for each import that does not go down.
/// `lib.rs`, with the modules written inside it, is exempt.
pub(crate) fn floor_faults(source: &Crate, floors: &[&[&str]]) -> Vec<String> {
    let floor_of = |module: &str| floors.iter().position(|floor| floor.contains(&module));
    let mut faults = BTreeSet::new();
    for module in source.modules.values() {
        let name = top_module(&module.file);
        if module.file != "lib.rs" && floor_of(name).is_none() {
            faults.insert(format!("module {name} is not in the table of floors"));
        }
    }
    for import in imports_of(source) {
        let user = top_module(&import.from);
        let used = top_module(&import.to);
        let Some(user_floor) = floor_of(user) else { continue };
        let Some(used_floor) = floor_of(used) else { continue };
        if user != used && used_floor >= user_floor {
            faults.insert(format!("{import} (floor {user_floor} uses floor {used_floor})"));
        }
    }
    faults.into_iter().collect()
}

/// `level` for `level.rs` and for `level/read.rs`.
fn top_module(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}
