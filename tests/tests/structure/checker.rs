//! The checks themselves, tried on tiny crates.

use std::fs;

use crate::circles::circles;
use crate::floors::floor_faults;
use crate::seams::seam_faults;
use crate::source::Crate;

/// Reads a crate made of these pairs of file name and text.
fn crate_of(files: &[(&str, &str)]) -> Crate {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    Crate::read(&folder.path().join("lib.rs"))
}

/// The faults of a crate in which `low.rs`, with this text, is one floor under `high`.
fn faults_of_low(text: &str) -> Vec<String> {
    let root = "mod high; mod low; pub use high::Tower; pub use log::log;
                pub mod prelude { pub use crate::Tower; }";
    let source = crate_of(&[
        ("lib.rs", root),
        ("high/mod.rs", "mod tower; pub use tower::Tower;"),
        ("high/tower.rs", "pub struct Tower(crate::low::Brick);"),
        ("low.rs", &format!("pub struct Brick; {text}")),
    ]);
    floor_faults(&source, &[&["low"], &["high"]])
}

#[test]
fn an_upward_import_is_found_through_reexports_however_it_is_written() {
    for text in [
        "use crate::Tower;",
        "pub use crate::{Tower as Spire};",
        "fn build() { super::Tower::new(); }",
        "fn build() { use crate::high::Tower; }",
        "fn build() -> Vec<crate::prelude::Tower> {}",
        "use crate::prelude::*; fn build(tower: Tower) {}",
        "fn build() { assert!(matches!(1, crate::Tower::HEIGHT)); }",
        "macro_rules! build { () => { $crate::Tower::new() } }",
    ] {
        let expected = "low.rs imports Tower from high/tower.rs (floor 0 uses floor 1)";
        assert_eq!(faults_of_low(text), [expected], "{text}");
    }
}

#[test]
fn comments_tests_and_other_crates_are_no_imports() {
    for text in [
        "/// Part of a [`crate::Tower`].\nfn build() {}",
        "#[cfg(test)] mod tests { use crate::Tower; }",
        "impl Brick { #[cfg(test)] fn build(tower: crate::Tower) {} }",
        "use crate::log; use other::high::Tower;",
    ] {
        assert_eq!(faults_of_low(text), [""; 0], "{text}");
    }
}

#[test]
fn a_module_needs_a_floor_and_may_not_use_its_own() {
    let source = crate_of(&[
        ("lib.rs", "mod a; mod b; mod c;"),
        ("a.rs", "use crate::b::B;"),
        ("b.rs", "define! { pub struct B; }"),
        ("c.rs", ""),
    ]);
    let expected = [
        "a.rs imports B from b.rs (floor 0 uses floor 0)",
        "module c is not in the table of floors",
    ];
    assert_eq!(floor_faults(&source, &[&["a", "b"]]), expected);
}

#[test]
fn a_circle_is_found_with_its_edges_and_no_others() {
    let source = crate_of(&[
        ("lib.rs", "mod a; mod b; mod c; mod d; pub use b::B; pub struct Root(a::A);"),
        ("a.rs", "use crate::B; pub struct A(B, crate::c::C);"),
        ("b.rs", "pub struct B(crate::Root);"),
        ("c.rs", "pub struct C;"),
        ("d.rs", "use crate::a::A;"),
    ]);
    assert_eq!(circles(&source, ""), ["a.rs -> b.rs: B\nb.rs -> lib.rs: Root\nlib.rs -> a.rs: A"]);
}

#[test]
fn a_reexport_closes_no_circle() {
    let source = crate_of(&[
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B; pub struct Root;"),
        ("a.rs", "use crate::{B, Root}; pub struct A;"),
        ("b.rs", "pub struct B;"),
    ]);
    assert_eq!(circles(&source, ""), [""; 0]);
}

#[test]
fn files_threads_and_clocks_are_found_outside_the_seams() {
    let source = crate_of(&[
        ("lib.rs", "mod a; mod system; #[cfg(test)] use std::fs;"),
        (
            "a.rs",
            "use std::{fs, time}; fn wait(_: time::Instant) { std::thread::park(); p.is_dir(); }",
        ),
        ("system/mod.rs", "use std::time::SystemTime;"),
    ]);
    let expected = [
        "engine/src/a.rs names Instant",
        "engine/src/a.rs names Path::is_dir",
        "engine/src/a.rs names std::fs",
        "engine/src/a.rs names std::thread",
    ];
    assert_eq!(seam_faults(&source, "engine/src"), expected);
}
