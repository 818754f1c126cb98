use super::*;
use crate::project::tests::{load, manifest};

/// A game and its editor, with every sign that XML or a desktop entry could trip over.
fn project(settings: &str) -> (tempfile::TempDir, Project) {
    let rest = format!(
        "license = 'MIT'\nauthors = ['Ann & Bo']\nhomepage = 'https://example.org/?a=1&b=2'\n\
         description = '''Shoot <rocks>\nin space. Dodge them\\all.'''\n\
         [package.metadata.tama]\ntitle = 'Rock & Roll: 岩'\n{settings}"
    );
    let manifest = manifest("space-rocks", &rest);
    let files = [("Cargo.toml", &*manifest), ("src/main.rs", ""), ("src/bin/2d-editor.rs", "")];
    let (folder, project) = load(".", &files);
    (folder, project.unwrap())
}

#[test]
fn two_programs_with_one_title_are_refused() {
    assert!(check_names_differ(&project("").1).is_ok());
    let (_folder, project) = project("programs.2d-editor.title = 'rock & roll/ 岩'");
    let error = check_names_differ(&project).unwrap_err().to_string();
    assert!(error.contains("space-rocks and 2d-editor have the same title"), "{error}");
}

#[test]
fn a_bundle_has_its_program_its_icon_and_the_type_of_a_pack() {
    let (_folder, project) = project("");
    let bundle = macos::bundle(&project, project.editor().unwrap(), b"code".to_vec()).unwrap();
    let file = |path| bundle.get(&format!("Rock & Roll 岩 Editor.app/Contents/{path}")).unwrap();
    assert_eq!(file("MacOS/2d-editor"), b"code");

    let plist = str::from_utf8(file("Info.plist")).unwrap();
    let expected = [
        "<key>CFBundleIdentifier</key><string>games.tama.space-rocks.-2d-editor<",
        "<key>CFBundleName</key><string>Rock &amp; Roll: 岩 Editor<",
        "<key>CFBundleExecutable</key><string>2d-editor<",
        "<key>public.filename-extension</key><array><string>tama<",
    ];
    for words in expected {
        assert!(plist.contains(words), "{words} in {plist}");
    }

    let length = |chunk: &[u8]| u32::from_be_bytes(chunk[4..8].try_into().unwrap()) as usize;
    let icns = file("Resources/icon.icns");
    assert_eq!((&icns[..4], length(icns)), (&b"icns"[..], icns.len()));
    let mut sides = Vec::new();
    let mut rest = &icns[8..];
    while !rest.is_empty() {
        let picture = std::io::Cursor::new(&rest[8..length(rest)]);
        sides.push(png::Decoder::new(picture).read_info().unwrap().info().width);
        rest = &rest[length(rest)..];
    }
    assert_eq!(sides, [32, 64, 128, 256, 256, 512, 512]);
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::tree::Tree;

    /// Each program writes its own name into the file that it is given.
    fn unpack(project: &Project, folder: &Path) {
        let mut files = linux::shared_files(project);
        for program in &project.programs {
            let script = format!("#!/bin/sh\necho {} >\"$1\"", program.name);
            files.merge(linux::files_of(project, program, script.into()).unwrap());
        }
        files.write(folder).unwrap();
    }

    #[track_caller]
    fn run(command: &mut Command) -> String {
        let output = command.output().expect("scripts/test installs it");
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(output.status.success(), "{command:?}: {text}");
        text
    }

    #[test]
    fn the_metadata_passes_the_desktops_own_checks() {
        let (folder, project) = project("");
        let archive = folder.path().join("archive");
        unpack(&project, &archive);
        for id in ["games.tama.space_rocks", "games.tama.space_rocks._2d_editor"] {
            let entry = archive.join(format!("share/applications/{id}.desktop"));
            assert_eq!(run(Command::new("desktop-file-validate").arg(entry)), "");
            let metainfo = archive.join(format!("share/metainfo/{id}.metainfo.xml"));
            run(Command::new("appstreamcli").args(["validate", "--no-net"]).arg(metainfo));
        }
    }

    #[test]
    fn from_any_folder_add_to_menu_has_the_game_open_a_pack_and_can_be_undone() {
        let (folder, project) = project("");
        let archive = folder.path().join("my \"ゲーム\" $HOME `a` \\ b");
        unpack(&project, &archive);
        let home = folder.path().join("home");
        let as_user = |program: &Path| {
            let mut command = Command::new(program);
            command.env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C.UTF-8");
            command.env("HOME", &home).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            command
        };
        run(&mut as_user(&archive.join("add-to-menu")));

        let pack = folder.path().join("a b.tama");
        fs::write(&pack, b"PK\x03\x04").unwrap();
        // This reads until the program, which shares its output, has ended.
        run(as_user("gio".as_ref()).arg("open").arg(&pack));
        assert_eq!(fs::read_to_string(pack).unwrap(), "space-rocks\n");

        run(as_user(&archive.join("add-to-menu")).arg("--remove"));
        let left = Tree::read(&home.join(".local/share")).unwrap();
        assert_eq!(left.files().map(|(path, _)| path).find(|path| path.contains("tama")), None);
    }
}
