//! Games that are built and tested as crates outside the workspace: the tutorial's, taken from its
//! text, and the programs of the first release. Never edit those: they stand for users' code.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tama_tests::{assert_has, in_repository};

/// A crate in a folder of its own.
struct Project<'a> {
    root: &'a Path,
    /// The projects' programs have the same names, and share a target folder.
    _turn: MutexGuard<'static, ()>,
}

impl<'a> Project<'a> {
    fn new(root: &'a Path) -> Self {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let project = Self { root, _turn: turn };
        // With the workspace's versions and target folder, SDL is not built a second time.
        project.copy(&in_repository("Cargo.lock"), "Cargo.lock");
        project
    }

    fn target() -> &'static Path {
        Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Copies a file, or a folder with all that is in it.
    fn copy(&self, from: &Path, to: &str) {
        let Ok(entries) = from.read_dir() else { return self.write(to, fs::read(from).unwrap()) };
        for entry in entries.map(Result::unwrap) {
            self.copy(&entry.path(), &format!("{to}/{}", entry.file_name().display()));
        }
    }

    /// Returns all that cargo said.
    fn test(&self) -> String {
        // A user has Tama in a folder beside their own.
        let tama = in_repository("").display().to_string().replace('\\', "/");
        let manifest = fs::read_to_string(self.root.join("Cargo.toml")).unwrap();
        // Its version must be another than the engine's, to tell the two apart.
        let manifest = manifest.replacen(r#"version = "0.1.0""#, r#"version = "7.3.0""#, 1);
        self.write("Cargo.toml", manifest.replace("../tama/", &tama));
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--offline", "--target-dir"]).arg(Self::target());
        // With a user's features these are built again, and optimising them takes minutes.
        for package in ["tama-engine", "tama-editor"] {
            cargo.arg(format!("--config=profile.dev.package.{package}.opt-level=0"));
        }
        self.output(&mut cargo)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        self.output(Command::new(Self::target().join("debug").join(program)).args(arguments))
    }

    fn output(&self, command: &mut Command) -> String {
        let output = command.current_dir(self.root).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(output.status.success() && !said.contains("warning:"), "{said}");
        said
    }

    fn assert_hopper_works(&self) {
        assert_has(&self.test(), &["2 passed"]);
        let simulated = self.run("hopper", &["simulate", "assets/levels", "--screenshot", "a.png"]);
        assert_has(&simulated, &["Mind the Gap"]);
        assert_eq!(self.run("hopper", &["--version"]), "Hopper 7.3.0\n");
        assert_has(&self.run("editor", &["--help"]), &["hopper"]);
    }
}

/// Each block of code that follows a path in backticks and a colon, with that path.
fn files(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let parts: Vec<_> = text.split("```").collect();
    (1..parts.len()).step_by(2).filter_map(move |at| {
        let (_, path) = parts[at - 1].strip_suffix("`:\n\n")?.rsplit_once('`')?;
        Some((path, parts[at].split_once('\n')?.1))
    })
}

#[test]
fn the_tutorial_builds_and_passes_its_own_tests() {
    let folder = tempfile::tempdir().unwrap();
    // `scripts/pictures` asks for a folder that stays.
    let root = std::env::var_os("TAMA_TUTORIAL_DIR").map_or(folder.path().to_owned(), Into::into);
    let project = Project::new(&root);
    let text = fs::read_to_string(in_repository("docs/new-game.md")).unwrap().replace("\r\n", "\n");
    for (path, code) in files(&text) {
        project.write(path, code);
    }
    project.copy(&in_repository("assets/hopper"), "assets");
    project.assert_hopper_works();
    project.run("hopper", &["check", "assets/levels"]);

    // The coins of the first level go on to the second. Each has one coin and its flag, on the hero.
    let pieces =
        ["hero", "coin", "flag"].map(|kind| format!("{{ kind = '{kind}', x = 60, y = 60 }}"));
    let pieces = format!("entities = [{}]", pieces.join(", "));
    project.write("gift.toml", format!("format = 1\ngame = 'hopper'\nname = 'Gift'\n{pieces}"));
    let run = project.run("hopper", &["simulate", "gift.toml", "gift.toml", "--run"]);
    assert_has(&run, &[r#""carried":1"#, r#""carried":2"#]);
}

#[test]
fn the_programs_of_the_first_release_build_and_play() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::new(folder.path());
    project.copy(&in_repository("tests/release-1/hopper"), ".");
    project.copy(&in_repository("tests/release-1/pong.rs"), "src/bin/pong.rs");
    project.assert_hopper_works();

    let post = "entities = [{ kind = 'post', x = 420, y = 225 }]";
    project.write("match.toml", format!("format = 1\ngame = 'pong'\nname = 'Match'\n{post}"));
    let played = project.run("pong", &["simulate", "match.toml", "--trace"]);
    assert_has(&played, &["\"event\":\"bounce\"", "\"event\":\"goal\"", "\"outcome\":\"lost\""]);
}
