use tempfile::TempDir;

use super::*;

/// Loads the folder `start` of a made-up workspace with these files.
pub(crate) fn load(start: &str, files: &[(&str, &str)]) -> (TempDir, Result<Project>) {
    let folder = tempfile::tempdir().unwrap();
    let mut tree = Tree::default();
    for (path, text) in files {
        tree.add(*path, text.as_bytes());
    }
    tree.write(folder.path()).unwrap();
    let build = Build { triple: crate::cargo::WEB.into(), is_quick: true, is_locked: false };
    let project = Project::load(&folder.path().join(start), &build);
    (folder, project)
}

pub(crate) fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2024'\n{rest}")
}

fn one_crate(rest: &str, sources: &[&str]) -> Result<Project> {
    let manifest = manifest("space-rocks", rest);
    let mut files = vec![("Cargo.toml", manifest.as_str())];
    files.extend(sources.iter().map(|path| (*path, "")));
    load(".", &files).1
}

fn summary(project: &Project) -> Vec<(&str, Role, &str)> {
    project.programs.iter().map(|it| (it.name.as_str(), it.role, it.title.as_str())).collect()
}

#[test]
fn a_crate_needs_no_settings() {
    let sources = ["src/main.rs", "src/bin/editor.rs", "src/bin/bot_lab.rs"];
    let project = one_crate("authors = ['Ann <ann@example.org>']", &sources).unwrap();
    let expected = [
        ("space-rocks", Role::Game, "Space Rocks"),
        ("editor", Role::Editor, "Space Rocks Editor"),
        ("bot_lab", Role::Other, "Bot Lab"),
    ];
    assert_eq!(summary(&project), expected);
    assert_eq!(project.app_id, "games.tama.space_rocks");
    assert_eq!(project.publisher.as_deref(), Some("Ann"));
    assert_eq!(project.release_name("web"), "space-rocks-1.2.3-web");
    assert!(project.game().waits_for_files);
}

#[test]
fn a_workspace_ships_programs_of_several_members() {
    let root = "[workspace]\nresolver = '3'\nmembers = ['a', 'b']\n\
                [workspace.metadata.tama]\npackage = 'a'\n\
                title = '玉'\nprograms.a.waits-for-files = false\nprograms.b-editor = {}";
    let (a, b) = (manifest("a", ""), manifest("b", ""));
    let files = [
        ("Cargo.toml", root),
        ("LICENSE", "Do as you like."),
        ("a/Cargo.toml", &a),
        ("a/src/main.rs", ""),
        ("b/Cargo.toml", &b),
        ("b/src/main.rs", ""),
        ("b/src/bin/b-editor.rs", ""),
    ];
    for start in [".", "a"] {
        let (_folder, project) = load(start, &files);
        let project = project.unwrap();
        let expected = [("a", Role::Game, "玉"), ("b-editor", Role::Editor, "玉 Editor")];
        assert_eq!(summary(&project), expected);
        assert_eq!(project.editor().unwrap().package, "b");
        assert!(!project.game().waits_for_files);
        assert_eq!(project.license_files().unwrap().get("LICENSE").unwrap(), b"Do as you like.");
    }
    assert_eq!(load("b", &files).1.unwrap().title, "B");
}

#[test]
fn an_excluded_program_is_not_shipped() {
    let sources = ["src/bin/play.rs", "src/bin/tune.rs"];
    let project = one_crate("[package.metadata.tama]\nexclude = ['tune']", &sources).unwrap();
    assert_eq!(summary(&project), [("play", Role::Game, "Space Rocks")]);
}

#[test]
fn each_mistake_names_the_file_and_the_cure() {
    let main = &["src/main.rs"][..];
    let cases = [
        ("", &["src/lib.rs"][..], "add src/main.rs"),
        ("", &["src/bin/a.rs", "src/bin/b.rs"], "which of a, b is the game? Set `default-run`"),
        ("programs.rocks = {}", main, "\"rocks\", which is none of space-rocks"),
        ("exclude = ['rocks']", main, "\"rocks\", which is none of space-rocks"),
        ("app-id = 'rocks'", main, "io.github.me.my_game"),
        ("icon = 'gone.png'", main, "gone.png"),
        ("icon = 'Cargo.toml'", main, "save it as a PNG"),
        ("titel = 'Rocks'", main, "`title`"),
    ];
    for (settings, sources, expected) in cases {
        let error = one_crate(&format!("[package.metadata.tama]\n{settings}"), sources);
        let message = format!("{:#}", error.unwrap_err());
        assert!(message.contains("Cargo.toml: ") && message.contains(expected), "{message}");
    }
}
