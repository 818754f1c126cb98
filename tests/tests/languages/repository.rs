//! The checks, on the repository's own code and language files.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use tama_engine::language::ENGLISH;
use tama_engine::system::files;
use tama_tests::{BREAKER, UFO, in_repository};

use crate::checks;
use crate::declared::Declared;
use crate::messages::LanguageFile;
use crate::scan::Scan;
use crate::text::Text;

const ENGINE_FILES: &str = "engine/languages";
const EDITOR_FILES: &str = "editor/languages";
const LAUNCHER_FILES: &str = "games/arcade/languages";
const BREAKER_FILES: &str = "assets/breaker/languages";
const UFO_FILES: &str = "assets/ufo/languages";

/// The launcher and the editor load both games, so any two of these files may be loaded together.
static FILES: LazyLock<Vec<LanguageFile>> = LazyLock::new(|| {
    let folders = [ENGINE_FILES, EDITOR_FILES, LAUNCHER_FILES, BREAKER_FILES, UFO_FILES];
    let found = folders.into_iter().flat_map(|folder| read_all(folder, ".ftl"));
    found.map(|(path, text)| LanguageFile::parse(&path, &text)).collect()
});

static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
    let mut parts = vec![
        Part::scanned("engine/src", &[ENGINE_FILES]),
        Part::scanned("editor/src", &[EDITOR_FILES, ENGINE_FILES]),
        Part::scanned(
            "games/arcade/src",
            &[LAUNCHER_FILES, ENGINE_FILES, BREAKER_FILES, UFO_FILES],
        ),
    ];
    for (game, own_files) in [(BREAKER, BREAKER_FILES), (UFO, UFO_FILES)] {
        let declared = Declared::by(game);
        let mut code =
            Part::scanned(&format!("games/{}/src", game.name()), &[own_files, ENGINE_FILES]);
        code.scan.texts.extend(declared.for_players);
        parts.push(code);

        let scan = Scan { texts: declared.for_designers, ..Scan::default() };
        parts.push(Part { scan, folders: vec![own_files, ENGINE_FILES, EDITOR_FILES] });
    }
    parts
});

/// Some texts, and the language files that are loaded whenever they are shown.
struct Part {
    scan: Scan,
    /// New messages belong in the first.
    folders: Vec<&'static str>,
}

impl Part {
    fn scanned(source_folder: &str, folders: &[&'static str]) -> Self {
        let mut scan = Scan::default();
        for (path, source) in read_all(source_folder, ".rs") {
            if !path.contains("/tests/") && !path.ends_with("/tests.rs") {
                scan.add_file(&path, &source);
            }
        }
        assert!(!scan.literals.is_empty(), "{source_folder} has no source");
        Self { scan, folders: folders.to_vec() }
    }

    fn loads(&self, file: &LanguageFile) -> bool {
        self.folders.iter().any(|folder| file.path.starts_with(folder))
    }
}

/// The path and the text of each file in and below a folder whose name has this ending.
fn read_all(folder: &str, ending: &str) -> Vec<(String, String)> {
    let root = in_repository("");
    let mut found = Vec::new();
    for path in files::list_recursively(&root.join(folder)) {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with(ending) {
            found.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn all_texts() -> impl Iterator<Item = &'static Text> {
    PARTS.iter().flat_map(|part| &part.scan.texts)
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_text_has_a_message_in_every_language() {
    let tags: BTreeSet<_> = FILES.iter().map(|file| file.tag.as_str()).collect();
    assert!(tags.contains("ja"));
    let mut lines = Vec::new();
    for tag in tags.into_iter().filter(|tag| *tag != ENGLISH) {
        for part in PARTS.iter() {
            let loaded = FILES.iter().filter(|file| file.tag == tag && part.loads(file));
            let missing = checks::missing(&part.scan.texts, &loaded.collect::<Vec<_>>());
            if !missing.is_empty() {
                lines.push(format!("## Missing from {}/{tag}.ftl\n", part.folders[0]));
                lines.extend(missing);
            }
        }
    }
    assert_none(&lines);
}

#[test]
fn every_file_parses() {
    assert_none(&FILES.iter().flat_map(|file| file.errors.clone()).collect::<Vec<_>>());
}

#[test]
fn a_message_has_the_values_of_its_english_and_no_others() {
    assert_none(&checks::wrong_values(&FILES));
}

#[test]
fn the_english_over_a_message_makes_its_id() {
    assert_none(&checks::wrong_comments(&FILES));
}

#[test]
fn no_message_is_stale() {
    let literals = PARTS.iter().flat_map(|part| &part.scan.literals);
    let texts = all_texts().flat_map(|text| [&text.english, &text.context]);
    assert_none(&checks::stale(&FILES, literals.chain(texts).map(String::as_str)));
}

/// If this fails, reword one of the texts, or give it a context with `tr_in`.
#[test]
fn no_id_stands_for_two_texts() {
    assert_none(&checks::shared_ids(&all_texts().cloned().collect::<Vec<_>>(), &FILES));
}

#[test]
fn no_id_has_two_translations() {
    assert_none(&checks::rival_translations(&FILES));
}
