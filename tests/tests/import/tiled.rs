//! Tiled maps, in both forms.

use std::fs;

use tama_engine::dvec2;
use tama_engine::game::*;
use tama_engine::level::{Source, Value};
use tama_tests::tiled::GROUND;
use tama_tests::vault::VAULT;
use tama_tests::{BREAKER, UFO, assert_has};

use crate::{HILLS, changed, choose, data, lines, omissions, read, read_bytes, rows, unnamed};

const HILL: [&str; 2] = [r#""/#\7"#, "###.."];

fn map_of_objects(objects: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='32' height='24' tilewidth='20' tileheight='20'>
         <tileset firstgid='1' source='tiles/bricks.tsx'/>
         <objectgroup name='things'>{objects}</objectgroup></map>"
    )
}

#[track_caller]
fn pieces_of(game: Cartridge, objects: &str) -> Vec<String> {
    lines(&read_bytes(game, map_of_objects(objects)).unwrap().convert().unwrap().levels()[0])
}

#[test]
fn tiles_and_objects_become_pieces_at_their_centres() {
    for file in ["wall.tmx", "wall.tmj"] {
        let import = read(BREAKER, file);
        let conversion = import.convert().unwrap();
        let level = &conversion.levels()[0];
        let expected = [
            "kind = 'block', x = 60, y = 50, hits = 2, color = 'red'",
            "kind = 'block', x = 100, y = 50, hits = 2, color = 'red'",
            "kind = 'steel', x = 140, y = 50",
            "kind = 'stone', x = 416, y = 96, w = 32, h = 48",
            "kind = 'steel', x = 150, y = 205, w = 100, h = 10",
            "kind = 'block', x = 315, y = 210, w = 30, shape = 'ellipse', path = [[50, 0], [50, 40]]",
            "kind = 'ball', x = 320, y = 300, vx = -0.1",
            "kind = 'block', x = 440, y = 210, w = 80, hits = 3, color = 'red'",
            "kind = 'stone', x = 500, y = 250, w = 32, h = 48",
            "kind = 'block', x = 60, y = 110, hits = 2, color = 'red', bonus = 'life'",
            "kind = 'bumper', x = 585, y = 75, w = 50, h = 50",
        ];
        assert_eq!(lines(level), expected, "{file}");
        assert_eq!((level.name(), level.author()), ("wall", "Tama"));
        assert_eq!(level.size(), dvec2(640.0, 480.0));
        assert_eq!(level.value("ball_speed"), Some(Value::Number(320.5)));
        assert_eq!(level.value("backdrop"), Some(Value::Choice("city")));
        assert_eq!(unnamed(&import), [("bricks:2", 2), ("bricks:3", 1), ("things:note", 1)]);
        let left_out = [
            "2 × a tile of the hidden layer \"draft\"",
            "1 × a hidden object",
            "1 × the property \"gravity\", which a level does not have",
        ];
        assert_eq!(omissions(&conversion), left_out);
    }
}

#[test]
fn a_class_is_read_under_either_key() {
    let expected = read(BREAKER, "wall.tmx").convert().unwrap();
    for (file, old, new) in [
        ("wall.tmx", r#"type="st"#, r#"class="st"#),
        ("wall.tmj", r#""type":"st"#, r#""class":"st"#),
    ] {
        let conversion = read_bytes(BREAKER, changed(file, old, new)).unwrap().convert().unwrap();
        assert_eq!(lines(&conversion.levels()[0]), lines(&expected.levels()[0]), "{file}");
    }
    let own_class = "<object template='templates/gift.tx' class='hidden' x='0' y='20'/>";
    assert_has(&pieces_of(BREAKER, own_class)[0], &["'hidden'", "'life'", "hits = 2"]);
}

#[test]
fn a_tile_that_is_chosen_a_kind_keeps_its_colour() {
    let mut import = read(BREAKER, "wall.tmx");
    let orange = import.sorts().iter().find(|sort| sort.name() == "bricks:2").unwrap();
    let picture = orange.picture().unwrap().to_image();
    assert_eq!((picture.size(), picture.pixel(uvec2(0, 0))), (uvec2(40, 20), Color::hex(0xff8800)));
    choose(&mut import, "bricks:2", "block");
    choose(&mut import, "steel", "none");
    let conversion = import.convert().unwrap();
    let lines = lines(&conversion.levels()[0]).join("\n");
    assert_has(&lines, &["kind = 'block', x = 220, y = 50, color = '#ff8800'"]);
    assert!(!lines.contains("steel"));
    assert_has(&omissions(&conversion).join("\n"), &["2 × \"steel\", as you chose"]);
}

#[test]
fn every_encoding_gives_the_same_tiles_with_their_flips() {
    let mut files = vec!["hill-xml.tmx".to_owned()];
    for encoding in ["csv", "base64", "zlib", "gzip", "zstd", "infinite"] {
        files.extend(["tmx", "tmj"].map(|form| format!("hill-{encoding}.{form}")));
    }
    for file in files {
        let conversion = read(HILLS, &file).convert().unwrap();
        assert_eq!(rows(&conversion.levels()[0], &GROUND), HILL, "{file}");
        assert_eq!(conversion.omissions(), [], "{file}");
    }
}

#[test]
fn a_flip_that_the_game_has_no_tile_for_is_counted() {
    let half_turned = changed("hill-csv.tmx", "1073741826", "3221225474");
    let conversion = read_bytes(HILLS, half_turned).unwrap().convert().unwrap();
    assert_eq!(rows(&conversion.levels()[0], &GROUND)[0], r#""/#\/"#);
    assert_eq!(omissions(&conversion), ["1 × a flip of \"rise\": the game has no such tile"]);
}

#[test]
fn an_infinite_map_is_moved_onto_the_field() {
    let conversion = read(HILLS, "hill-infinite.tmx").convert().unwrap();
    assert_eq!(conversion.changes(), ["moved it 48 pixels right and 16 down, onto the field"]);
    assert_eq!(conversion.levels()[0].size(), dvec2(240.0, 176.0));
}

#[test]
fn cells_of_another_size_still_become_one_tile_each() {
    let text = changed("hill-csv.tmx", r#"h="16" tileheight="16""#, r#"h="64" tileheight="64""#);
    let conversion = read_bytes(HILLS, text).unwrap().convert().unwrap();
    assert_eq!(rows(&conversion.levels()[0], &GROUND), HILL);
    assert_eq!(conversion.levels()[0].size(), dvec2(192.0, 160.0));
    assert_eq!(conversion.changes(), ["scaled it by 0.25, to fit the game's tiles"]);
}

#[test]
fn an_object_that_names_a_tile_fills_its_area() {
    let slab = map_of_objects("<object type='stone' x='16' y='0' width='48' height='32'/>");
    let conversion = read_bytes(HILLS, slab).unwrap().convert().unwrap();
    assert_eq!(rows(&conversion.levels()[0], &GROUND), [".石石石", ".石石石"]);
}

#[test]
fn angles_outlines_colours_links_and_files_come_along() {
    for file in ["vault.tmx", "vault.tmj"] {
        let conversion = read(VAULT, file).convert().unwrap();
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("post.png"), "mine").unwrap();
        let source: &Source = &conversion.sources_in(folder.path()).unwrap()[0];
        let level = source.parse(VAULT.schema()).unwrap().into_level();
        let expected = [
            "kind = 'wall', x = 90, y = 160, angle = 90, color = '#ff880080', picture = 'post-2.png'",
            "kind = 'rock', x = 260, y = 70, angle = 180, outline = [[-40, -30], [40, -30], [0, -10], [0, 30]]",
            "kind = 'key', x = 50, y = 300, opens = 'gate'",
            "kind = 'door', x = 500, y = 300, id = 'gate'",
            r"kind = 'sign', x = 100, y = 400, id = 'sign-5', text = 'Keys & doors\nopen.'",
            "kind = 'key', x = 70, y = 300",
        ];
        assert_eq!(lines(&level), expected, "{file}");
        assert_has(source.text(), &["picture = \"ground.png\"", "start = \"sign-5\""]);
        let bytes = |name: &str| fs::read(folder.path().join(name)).unwrap();
        assert_eq!(bytes("post.png"), b"mine");
        assert_eq!(bytes("post-2.png"), fs::read(data("tiles/post.png")).unwrap());
        assert_eq!(bytes("ground.png"), fs::read(data("tiles/ground.png")).unwrap());
        let left_out = ["chime.wav", "cannot link to the kind \"wall\"", "no piece of this level"];
        assert_has(&omissions(&conversion).join("\n"), &left_out);
    }
}

#[test]
fn lines_and_polygons_become_paths_from_their_first_points() {
    let objects = "<object type='dart' x='100' y='50'><polyline points='10,0 60,0 60,30'/></object>
        <object type='MineLayer' x='200' y='50' rotation='90'><polygon points='0,0 40,0 0,20'/></object>";
    let expected = [
        "kind = 'dart', x = 110, y = 50, path = [[50, 0], [50, 30]]",
        "kind = 'mine_layer', x = 200, y = 50, path = [[0, 40], [-20, 0]]",
    ];
    assert_eq!(pieces_of(UFO, objects), expected);
}

#[test]
fn a_flipped_tile_points_the_other_way() {
    let cannon = |flips: u32| {
        let object = format!("<object type='cannon' gid='{}' x='0' y='20'/>", 4 | flips << 29);
        pieces_of(VAULT, &object).remove(0).replace("kind = 'cannon', x = 20, y = 10", "")
    };
    assert_eq!([0, 0b100, 0b010, 0b101].map(cannon), ["", ", angle = 180", "", ", angle = 90"]);
}

#[test]
fn a_quarter_turn_swaps_the_sides_of_what_cannot_turn() {
    let bunker = "<object type='bunker' x='100' y='100' width='80' height='10' rotation='-90'/>";
    assert_eq!(pieces_of(UFO, bunker), ["kind = 'bunker', x = 105, y = 60, w = 10, h = 80"]);
}

#[test]
fn properties_come_from_the_layer_and_from_the_members_of_a_class() {
    let objects = "<properties><property name='wave' type='int' value='3'/></properties>
        <object type='turret' x='50' y='50'><properties>
          <property name='gun' type='class'><properties>
            <property name='Shot Speed' value='200'/></properties></property>
          <property name='tint' type='color' value=''/></properties></object>";
    let expected = ["kind = 'turret', x = 50, y = 50, wave = 3, shot_speed = 200"];
    assert_eq!(pieces_of(UFO, objects), expected);
}
