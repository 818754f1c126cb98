//! LDtk projects.

use tama_engine::level::Value;
use tama_tests::BREAKER;
use tama_tests::tiled::{CANOPY, GROUND};
use tama_tests::vault::VAULT;

use crate::{HILLS, choose, lines, omissions, read, rows, unnamed};

#[test]
fn each_level_of_each_world_is_a_level() {
    let import = read(BREAKER, "worlds.ldtk");
    let conversion = import.convert().unwrap();
    let [first, second] = conversion.levels() else { panic!("there are not two levels") };
    let expected = [
        "kind = 'steel', x = 120, y = 120, w = 80, h = 80",
        "kind = 'steel', x = 200, y = 120, w = 80, h = 80",
        "kind = 'block', x = 100, y = 290, w = 60, hits = 3, bonus = 'extra_ball', path = [[94, -12]], speed = 400",
    ];
    assert_eq!(lines(first), expected);
    assert_eq!(first.value("ball_speed"), Some(Value::Number(250.0)));
    assert_eq!((first.name(), second.name()), ("First wall", "Second"));
    assert_eq!(lines(second), ["kind = 'steel', x = 120, y = 110"]);
    assert_eq!(unnamed(&import), [("Bricks:2", 1), ("Ghost", 1)]);
    let left_out = [
        "1 × `speed` = 900 of the kind \"block\": the nearest allowed is 400",
        "1 × a tile that a rule has drawn, since the game draws its own",
        "1 × the property \"Loot\", which the kind \"block\" does not have",
    ];
    assert_eq!(omissions(&conversion), left_out);
}

#[test]
fn enum_tags_name_tiles_and_a_layers_name_picks_among_the_games() {
    let mut import = read(HILLS, "hill.ldtk");
    assert_eq!(unnamed(&import), [("Ground:3", 1)]);
    assert!(import.sorts().iter().all(|sort| sort.picture().is_some()));
    choose(&mut import, "Ground:3", "ground.plank");
    let conversion = import.convert().unwrap();
    assert_eq!(rows(&conversion.levels()[0], &GROUND), [r"/#\="]);
    assert_eq!(rows(&conversion.levels()[0], &CANOPY), ["..\""]);
}

#[test]
fn a_reference_is_a_link() {
    let expected = [
        "kind = 'key', x = 50, y = 50, color = '#ff8800', opens = 'door-2'",
        "kind = 'door', x = 210, y = 240, id = 'door-2'",
    ];
    assert_eq!(lines(&read(VAULT, "vault.ldtk").convert().unwrap().levels()[0]), expected);
}
