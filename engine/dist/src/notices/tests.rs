use super::*;
use crate::project::tests::{load, manifest};

const LINUX: &str = "x86_64-unknown-linux-gnu";

fn build_for(triple: &str) -> Build {
    Build { triple: triple.into(), is_quick: true, is_locked: false }
}

fn text_for(project: &Project, triple: &str) -> String {
    text(project, &build_for(triple), &Vec::from_iter(&project.programs)).unwrap()
}

#[test]
fn tamas_has_what_sdl_and_the_fonts_contain() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let text = text_for(&Project::load(&root, &build_for(LINUX)).unwrap(), LINUX);
    let expected = [
        "Sam Lantinga",
        "Adrien Descamps",
        "Alan Ott",
        "Copyright 2007 Red Hat",
        "Kristian Høgsberg",
        "Roman Czyborra",
        // Unifont's copyright line is that of this version.
        "+data-15.1.05: ",
        "---- fonts/OFL.txt\n\nThis Font Software",
        "https://crates.io/crates/symphonia/",
        "======== egui ",
    ];
    for words in expected {
        assert!(text.contains(words), "{words}");
    }
    for words in ["======== proptest ", "======== serde_derive ", env!("CARGO_MANIFEST_DIR")] {
        assert!(!text.contains(words), "{words}");
    }
}

#[test]
fn an_outside_game_has_what_is_linked_on_its_platform_and_each_text_once() {
    let game = manifest(
        "game",
        "[workspace]\n[dependencies]\nengine.path = '../kit/engine'\nfont.path = '../kit/font'\n\
         [target.'cfg(unix)'.dependencies]\nposix.path = '../kit/posix'\n\
         [dev-dependencies]\ntester.path = '../kit/tester'",
    );
    let mut libraries = Vec::new();
    for name in ["engine", "font", "posix", "tester"] {
        libraries.push((format!("kit/{name}/Cargo.toml"), manifest(name, "license = 'MIT'")));
        libraries.push((format!("kit/{name}/src/lib.rs"), String::new()));
    }
    let mut files = vec![
        ("game/Cargo.toml", game.as_str()),
        ("game/src/main.rs", ""),
        ("kit/Cargo.toml", "[workspace]\nmembers = ['engine', 'font', 'posix', 'tester']"),
        ("kit/LICENSE-MIT", "The kit is free."),
        ("kit/font/COPYING", "The kit\r\nis free.\n"),
        ("kit/font/fonts/Serif.txt", "So is the font."),
        ("kit/font/src/license.rs", "// Only code."),
    ];
    files.extend(libraries.iter().map(|(path, text)| (path.as_str(), text.as_str())));
    let (folder, project) = load("game", &files);

    let web = text_for(&project.unwrap(), crate::cargo::WEB);
    let expected = "
======== engine 1.2.3: MIT

---- LICENSE-MIT

The kit is free.


======== font 1.2.3: MIT

---- COPYING: the same as LICENSE-MIT of engine above

---- fonts/Serif.txt

So is the font.
";
    assert_eq!(web, format!("Game 1.2.3\n{INTRODUCTION}\n\n{expected}"));
    let project = Project::load(&folder.path().join("game"), &build_for(LINUX)).unwrap();
    assert!(text_for(&project, LINUX).contains("======== posix "));
}
