//! The tutorial's files, taken from its text, are built and tested as a crate outside the workspace.

use std::fs;
use std::path::Path;
use std::process::Command;

use tama_tests::{assert_has, in_repository};

/// Each block of code that follows a path in backticks and a colon, with that path.
fn files(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let parts: Vec<_> = text.split("```").collect();
    (1..parts.len()).step_by(2).filter_map(move |at| {
        let (_, path) = parts[at - 1].strip_suffix("`:\n\n")?.rsplit_once('`')?;
        Some((path, parts[at].split_once('\n')?.1))
    })
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn the_tutorial_builds_and_passes_its_own_tests() {
    let folder = tempfile::tempdir().unwrap();
    // `scripts/pictures` asks for a folder that stays.
    let root = std::env::var_os("TAMA_TUTORIAL_DIR").map_or(folder.path().to_owned(), Into::into);
    let tama = in_repository("").display().to_string().replace('\\', "/");
    let text = fs::read_to_string(in_repository("docs/new-game.md")).unwrap().replace("\r\n", "\n");
    for (path, code) in files(&text) {
        write(&root.join(path), code.replace("../tama/", &tama));
    }
    for (from, to) in [("docs/pictures/hero.png", "assets/hero.png"), ("Cargo.lock", "Cargo.lock")]
    {
        write(&root.join(to), fs::read(in_repository(from)).unwrap());
    }

    // With the workspace's versions and target folder, SDL is not built a second time.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let run = |command: &mut Command| {
        let output = command.current_dir(&root).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(output.status.success() && !said.contains("warning:"), "{said}");
        said
    };
    let tested =
        run(Command::new(env!("CARGO")).args(["test", "--offline", "--target-dir"]).arg(target));
    assert_has(&tested, &["2 passed"]);

    let program = |name: &str| Command::new(target.join("debug").join(name));
    let simulated =
        run(program("hopper").args(["simulate", "assets/levels", "--screenshot", "a.png"]));
    assert_has(&simulated, &["Mind the Gap"]);
    assert_has(&run(program("editor").arg("--help")), &["hopper"]);
}
