//! Collision as a crate of its own.

use std::collections::BTreeSet;
use std::process::Command;

use tama_engine::collision::{Body, Shape, Space};
use tama_engine::{TICK_SECONDS, Vec2};
use tama_tests::in_repository;

#[test]
fn its_tree_has_fewer_than_ten_crates() {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--offline", "--locked", "--package", "tama-collision"])
        .args(["--edges", "normal,build", "--prefix", "none", "--no-dedupe"])
        .current_dir(in_repository(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    let crates: BTreeSet<_> = tree.lines().collect();
    assert!(tree.starts_with("tama-collision") && crates.len() < 10, "{crates:#?}");
}

#[test]
fn its_default_step_is_a_tick_of_the_engine() {
    let mut space = Space::new();
    let body = space.insert(Body::new(Shape::circle(Vec2::ZERO, 1.0)).moving(Vec2::X));
    space.advance();
    assert_eq!(space.get(body).unwrap().center().x, TICK_SECONDS);
}
