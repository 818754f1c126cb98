//! `pack` and `install`.

use super::*;

/// With the pack `mine`, whose one level has a picture.
fn folder_with_a_pack() -> Folder {
    let folder = Folder::new();
    let art = folder.0.path().join("mine/art");
    fs::create_dir_all(&art).unwrap();
    fs::write(art.join("sky.png"), tama_assets::ICON).unwrap();
    let settings = "[settings]\npicture = 'art/sky.png'";
    folder.write("mine/1.toml", &level_text(tama_tests::BREAKER, WALL, settings));
    folder.write("mine/pack.toml", "format = 1\ntitle = 'Gardens'");
    folder
}

#[test]
fn pack_writes_a_file_that_every_command_takes_for_the_folder() {
    let folder = folder_with_a_pack();
    folder.write("mine/LICENSE.txt", "Free");
    folder.write("mine/diary.txt", "Private");
    let packed = folder.run(BREAKER, "pack mine --out out/mine.tama");
    assert_eq!((packed.status, &*packed.errors), (Some(0), ""));
    let archive = folder.0.path().join("out/mine.tama");
    let names = ["1.toml", "LICENSE.txt", "art/sky.png", "pack.toml"];
    let listed = tama_engine::system::files::list_recursively(&archive);
    assert_eq!(listed, names.map(|name| archive.join(name)));

    let checked = folder.run(BREAKER, "check out/mine.tama");
    assert_eq!((checked.status, &*checked.errors), (Some(0), ""));
    let ticks = |path: &str| {
        folder.run(BREAKER, &format!("simulate {path} --run")).json()[0]["ticks"].as_u64().unwrap()
    };
    assert_eq!(ticks("out/mine.tama"), ticks("mine"));

    assert_eq!(folder.run(BREAKER, "pack out/mine.tama --out again.zip").status, Some(0));
    let bytes = |file: &str| fs::read(folder.0.path().join(file)).unwrap();
    assert_eq!(bytes("again.zip"), bytes("out/mine.tama"));
    assert_has(&folder.run(BREAKER, "install again.zip").out, &["\"Gardens\" is now among"]);
    assert_eq!(bytes("data/breaker/levels/again.zip"), bytes("again.zip"));
    assert_has(&folder.run(UFO, "check again.zip").errors, &["for the game \"breaker\""]);
}

#[test]
fn pack_warns_of_a_missing_picture_and_writes_nothing_for_a_bad_level() {
    let folder = folder_with_a_pack();
    fs::remove_file(folder.0.path().join("mine/art/sky.png")).unwrap();
    let warned = folder.run(BREAKER, "pack mine --out mine.tama");
    assert_eq!(warned.status, Some(0));
    assert_has(&warned.errors, &["art/sky.png", "missing"]);

    let before = fs::read(folder.0.path().join("mine.tama")).unwrap();
    folder.write("mine/2.toml", "oops");
    let refused = folder.run(BREAKER, "pack mine --out mine.tama");
    assert_eq!(refused.status, Some(1));
    assert_has(&refused.errors, &["2.toml", "it was not written"]);
    assert_eq!(fs::read(folder.0.path().join("mine.tama")).unwrap(), before);
    assert_has(&folder.run(BREAKER, "pack good.toml --out good.toml").errors, &["end it in .tama"]);
}
