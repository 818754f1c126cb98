//! `import`.

use super::*;

#[test]
fn import_numbers_its_files_and_never_overwrites_unasked() {
    let (folder, rows) = (Folder::new(), "d.............\n".repeat(18));
    let set = format!("Level:\nAnn\n../../up\nBricks:\n{rows}Bonus:\n{rows}").repeat(2);
    folder.write("Set", &set);
    assert_eq!(folder.run(BREAKER, "import Set --out out").status, Some(0));
    assert_has(&folder.run(BREAKER, "check out").out, &["2 levels checked: 0 with errors"]);
    let [direct, imported] = ["Set", "out"].map(|path| {
        folder.run(BREAKER, &format!("simulate {path}")).json()[1]["state_hash"].clone()
    });
    assert_eq!(direct, imported);

    let second = folder.0.path().join("out/002.toml");
    folder.write("out/002.toml", "mine");
    let refused = folder.run(BREAKER, "import Set --out out");
    assert_has(&refused.errors, &["exists already", "--force"]);
    assert_eq!((refused.status, fs::read(&second).unwrap()), (Some(1), b"mine".to_vec()));
    assert_eq!(folder.run(BREAKER, "import Set --out out --force").status, Some(0));
    assert_has(&fs::read_to_string(second).unwrap(), &["name = \"../../up\"", "author = \"Ann\""]);

    folder.write("Cut", &set[..set.len() - 40]);
    assert_has(&folder.run(BREAKER, "import Cut --out cut").errors, &["Cut:80:1"]);
    assert!(!folder.0.path().join("cut").exists());
}

#[test]
fn one_level_of_a_set_is_taken_by_the_name_that_is_printed_for_it() {
    let folder = Folder::new();
    let rows = "d.............\n".repeat(18);
    let level = |name| format!("Level:\nAnn\n{name}\nBricks:\n{rows}Bonus:\n{rows}");
    folder.write("Set", &(level("One") + &level("Two")));
    let all = folder.run(BREAKER, "simulate Set --ticks 50").json();
    assert_eq!(all[1]["level"], "Set#2");
    assert_eq!(folder.run(BREAKER, "simulate Set#2 --ticks 50").json(), all[1..]);

    let checked = folder.run(BREAKER, "check Set#1 Set#0 Set#3");
    assert_has(&checked.errors, &["Set#0", "Set#3", "the set has 2 levels", "from 1 to 2"]);
    assert_has(&checked.out, &["1 level checked: 0 with errors", "2 paths could not be opened"]);
    assert_eq!(checked.status, Some(1));

    folder.write("Set#2", &level("Another"));
    assert_eq!(folder.run(BREAKER, "simulate Set#2 --ticks 1").json()[0]["name"], "Another");
}

#[test]
fn import_lists_the_tiles_that_name_no_kind_and_is_told_which_is_which() {
    let folder = Folder::new();
    folder.write(
        "map.json",
        r#"{"width": 3, "height": 1, "tilewidth": 200, "tileheight": 400,
            "tilesets": [{"firstgid": 1, "name": "set"}],
            "layers": [{"width": 3, "height": 1, "data": [1, 1, 2]}]}"#,
    );
    let import = |flags: &str| folder.run(UFO, &format!("import map.json --out out {flags}"));
    for (flags, words) in [
        ("", &["2 × set:0", "1 × set:1", "--map \"set:0=invader\""][..]),
        ("--map set:0=steel", &["no kind or tile \"steel\"", "invader"]),
        ("--map sett:0=dart", &["did you mean \"set:0\"?"]),
        ("--width 2", &["only a picture"]),
    ] {
        let refused = import(flags);
        assert_has(&refused.errors, words);
        assert_eq!(refused.status, Some(1));
        assert!(!folder.0.path().join("out").exists());
    }
    assert_eq!(import("--map set:1=dart --map *=invader").status, Some(0));
    let level = fs::read_to_string(folder.0.path().join("out/001.toml")).unwrap();
    assert_has(&level, &["\"invader\", x = 300, y = 200", "\"dart\", x = 500, y = 200"]);
}

#[test]
fn import_makes_blocks_of_a_picture_and_scales_a_large_one_only_if_asked() {
    let folder = Folder::new();
    let photo = Image::from_fn(uvec2(400, 300), |_| Color::hex(0xff8800));
    fs::write(folder.0.path().join("photo.png"), photo.to_png()).unwrap();
    let refused = folder.run(BREAKER, "import photo.png --out out");
    assert_has(&refused.errors, &["too large", "--width"]);
    assert_eq!(folder.run(BREAKER, "import photo.png --out out --width 4").status, Some(0));
    let level = fs::read_to_string(folder.0.path().join("out/001.toml")).unwrap();
    assert_eq!(level.matches("color = \"#ff8800\"").count(), 4 * 3);
    assert_eq!(folder.run(BREAKER, "check out").errors, "");

    folder.run(UFO, "import photo.png --out stage --width 4 --map *=invader");
    let stage = fs::read_to_string(folder.0.path().join("stage/001.toml")).unwrap();
    assert_eq!(stage.matches("invader").count(), 4 * 3);
}
