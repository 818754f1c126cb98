//! The example that the README shows.

use std::fs;

use tama_tests::in_repository;

fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap().replace("\r\n", "\n")
}

#[test]
fn pong_is_at_most_eighty_lines_and_is_the_readmes_first_rust() {
    let pong = read("engine/examples/pong.rs");
    assert!(pong.lines().count() <= 80, "it has {} lines", pong.lines().count());

    let readme = read("README.md");
    let (_, from_the_code) = readme.split_once("```rust\n").unwrap();
    let (shown, _) = from_the_code.split_once("```").unwrap();
    assert_eq!(shown, pong);
}
