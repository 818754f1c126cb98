//! The shell uses only the engine's public API: here its source is compiled once more, in a crate
//! whose root has nothing but that.

use tama_engine::*;

#[allow(
    unreachable_pub,
    unused,
    unfulfilled_lint_expectations,
    reason = "this copy is not exported"
)]
#[path = "../../engine/src/shell/mod.rs"]
mod shell;

#[test]
fn a_copy_of_the_shell_runs_outside_the_engine() {
    let data = tempfile::tempdir().unwrap();
    let mut copy = shell::Shell::new(tama_tests::UFO, data.path()).unwrap();
    let mut host = Host::new(uvec2(640, 360), audio::Audio::silent());
    for _ in 0..4 {
        host.step(&mut copy, &[input::Event::key(input::Key::ENTER, true)], 0.1);
    }
    assert_eq!(copy.screen(), shell::Showing::Play);
}
