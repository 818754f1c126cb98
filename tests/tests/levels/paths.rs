//! Paths with corners, pauses and ends, and trains, in level files.

use tama_engine::level::{PropertyType, Source};
use tama_engine::{Cartridge, Course, PathEnd, dvec2};
use tama_tests::{BREAKER, UFO, assert_has, level, level_text};

const SAMPLE: &str = include_str!("../../data/format-2/paths.toml");

fn mover(game: Cartridge, keys: &str) -> String {
    let kind = if game.name() == "ufo" { "dart" } else { "block" };
    format!("{{ kind = '{kind}', x = 100, y = 100, {keys} }}")
}

#[test]
fn the_sample_is_read_as_meant_and_written_as_it_is() {
    let parsed = UFO.check(&Source::new("paths.toml", SAMPLE)).unwrap();
    assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
    let level = parsed.into_level();
    assert_eq!(level.to_string(), SAMPLE);

    let train = UFO.train(&level.pieces()[0]).unwrap();
    assert_eq!((train.count, train.interval), (8, 0.25));
    assert_eq!(UFO.train(&level.pieces()[1]), None);
    let course = Course::from_value(&level.pieces()[1].value("path").unwrap());
    let points: Vec<_> = course.waypoints().map(|it| (it.offset, it.is_corner, it.pause)).collect();
    let expected = [
        (dvec2(0.0, 0.0), false, 1.0),
        (dvec2(200.0, 0.0), true, 0.0),
        (dvec2(200.0, 80.0), false, 0.5),
    ];
    assert_eq!((&points[..], course.end), (&expected[..], PathEnd::Back));
}

#[test]
fn only_what_is_new_raises_the_format() {
    for (keys, format) in [
        ("path = [[9, 0]]", 1),
        ("path = [{ x = 9, y = 0, corner = false, pause = 0 }, 'loop'], count = 1", 1),
        ("path = ['back']", 1),
        ("path = [[9, 0], 'back']", 2),
        ("path = [{ corner = true }, [9, 0]]", 2),
        ("path = [{ x = 9, y = 0, pause = 1 }]", 2),
        ("count = 2", 2),
    ] {
        let text = level(UFO, &mover(UFO, keys), "").to_string();
        assert!(text.starts_with(&format!("format = {format}\n")), "{keys}: {text}");
    }
}

#[test]
fn a_wrong_path_names_its_place_and_its_cure() {
    let too_long = format!("[{}'back']", "[1, 1], ".repeat(257));
    for (game, path, words) in [
        (UFO, "[[9, 0], 'bak']", "did you mean \"back\"?"),
        (BREAKER, "[[9, 0], 'leave']", "\"stay\""),
        (UFO, "['back', [9, 0]]", "only its last item"),
        (UFO, "[{ x = 9 }]", "`y`"),
        (UFO, "[[9, 0], { pause = 1 }]", "`x`"),
        (UFO, "[{ x = 9, y = 0, pause = -1 }]", "0 to 600"),
        (UFO, "[{ x = 9, y = 0, pause = nan }]", "0 to 600"),
        (UFO, "[{ x = 9, y = 0, corner = 1 }]", "`true` or `false`"),
        (UFO, "'back'", "a list of up to 256 points"),
        (UFO, &too_long, "a list of up to 256 points"),
    ] {
        let text = level_text(game, &mover(game, &format!("path = {path}")), "");
        let report = Source::new("a.toml", text).parse(game.schema()).map(drop).unwrap_err();
        assert_has(&report.to_string(), &["error: ", "a.toml:5:", "help: ", words]);
    }
    let text = level_text(UFO, &mover(UFO, "path = [{ x = 9, y = 0, paus = 1 }]"), "");
    let parsed = Source::new("a.toml", text).parse(UFO.schema()).unwrap();
    assert_has(&parsed.warnings().to_string(), &["did you mean `pause`?"]);
}
