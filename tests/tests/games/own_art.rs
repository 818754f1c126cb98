//! A level's own colours, pictures and music, in both games.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tama_engine::assets::{Files, LevelFiles};
use tama_engine::gfx::{Camera, Canvas, Color, Image};
use tama_engine::input::Input;
use tama_engine::level::{Allowed, Kind, Level, LevelFile, PictureFile, Source, Value};
use tama_engine::play::{Pack, PackWriter, Stage};
use tama_engine::sim::{Setup, ticks};
use tama_engine::{Cartridge, UVec2, View, snapshot, uvec2};
use tama_tests::{BREAKER, Record, UFO, assert_has, idle, in_repository, level, level_text};

use crate::breaker::piece;

const GREEN: Color = Color::hex(0x00ff00);
const SCREEN: UVec2 = uvec2(640, 480);

fn sample(path: &Path) -> Level {
    Pack::open(BREAKER, path).unwrap().levels()[0].load(BREAKER).unwrap()
}

/// A level whose files are those of the sample.
fn with_files(game: Cartridge, entities: &str, rest: &str) -> Level {
    let mut level = level(game, entities, rest);
    level.set_folder(Some(&in_repository("tests/data/format-2/own")));
    level
}

fn as_placed(game: Cartridge, level: &Level) -> Image {
    let view = game.load().unwrap();
    snapshot(SCREEN, |canvas| view.draw_level(level, canvas.bounds(), canvas)).unwrap()
}

#[track_caller]
fn assert_near(color: Color, wanted: Color) {
    let pairs = [(color.r, wanted.r), (color.g, wanted.g), (color.b, wanted.b)];
    assert!(pairs.iter().all(|(a, b)| a.abs_diff(*b) < 48), "{color:?} is not {wanted:?}");
}

/// Whether it draws more than a few pixels of a purer green than either game has.
fn is_green(draw: impl FnOnce(&mut Canvas)) -> bool {
    let image = snapshot(SCREEN, draw).unwrap();
    let (pixels, _) = image.bytes().as_chunks::<4>();
    pixels.iter().filter(|[r, g, b, _]| *g > 130 && *r < g / 3 && *b < g / 3).count() > 20
}

#[test]
fn the_sample_shows_its_art_from_a_folder_and_from_an_archive() {
    let folder = in_repository("tests/data/format-2/own");
    let scratch = tempfile::tempdir().unwrap();
    let archive = scratch.path().join("own.tama");
    let source = Source::read_file(&folder.join("01-own.toml")).unwrap();
    assert_eq!(BREAKER.check(&source).unwrap().warnings().to_string(), "");
    assert_eq!(sample(&folder).to_string(), source.text());
    let mut writer = PackWriter::new(BREAKER, &archive).unwrap();
    writer.add_level("01-own.toml", &source, &sample(&folder)).unwrap();
    writer.write().unwrap();

    let view = BREAKER.load().unwrap();
    let usual_music = view.music(&level(BREAKER, "", "")).unwrap();
    for path in [folder, archive] {
        let level = sample(&path);
        let image = as_placed(BREAKER, &level);
        assert_near(image.pixel(uvec2(100, 72)), Color::hex(0xff8800));
        assert_near(image.pixel(uvec2(200, 70)), GREEN);
        assert_near(image.pixel(uvec2(500, 400)), Color::hex(0x600060));
        assert!(!std::ptr::eq(view.music(&level).unwrap(), usual_music));
    }
}

/// A level in which a piece of this kind is the first, and can be seen. It is not won at once.
fn showing(game: Cartridge, kind: &Kind, keys: &str) -> Level {
    let (keys, others) = match kind.owner_link() {
        Some(_) => (format!("of = 'b', {keys}"), piece("boss", 320.0, 70.0, "id = 'b'")),
        None if game.name() == "ufo" => (keys.to_owned(), piece("turret", 50.0, 40.0, "")),
        None => (keys.to_owned(), piece("block", 50.0, 40.0, "")),
    };
    let quick_backdrop = "[settings]\npicture = 'art/sky.jpg'";
    with_files(game, &(piece(kind.name(), 320.0, 150.0, &keys) + &others), quick_backdrop)
}

/// It looks several times, since some pieces fly in and others soon leave.
fn is_green_in_play(game: Cartridge, view: &View, level: Level) -> bool {
    let mut stage = Stage::new(game, Arc::new(level), Setup::new(1));
    [0.1, 0.9, 2.0, 2.0].into_iter().any(|seconds| {
        for _ in 0..ticks(seconds) {
            stage.simulation_mut().tick(Input::default());
        }
        is_green(|canvas| stage.draw_through(view, Camera::PIXELS, canvas.bounds(), canvas))
    })
}

#[test]
fn every_piece_shows_its_own_picture_and_its_own_colour_as_placed_and_in_play() {
    for game in [BREAKER, UFO] {
        let view = game.load().unwrap();
        assert!(!is_green_in_play(game, &view, showing(game, &game.schema().kinds()[1], "")));
        let kinds = game.schema().kinds().iter();
        for kind in kinds.filter(|kind| !kind.is_marker() && kind.name() != "hidden") {
            for keys in ["picture = 'art/brick.png'", "color = '#00ff00'"] {
                let level = showing(game, kind, keys);
                let as_placed = is_green(|canvas| view.draw_piece(&level.pieces()[0], canvas));
                let in_play = is_green_in_play(game, &view, level);
                assert!(as_placed && in_play, "{}, {keys}: {as_placed}, {in_play}", kind.name());
            }
        }
    }
}

#[test]
fn missing_and_broken_files_are_warnings_and_the_level_looks_and_plays_as_usual() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.png"), "words").unwrap();
    for (game, kind) in [(BREAKER, "block"), (UFO, "turret")] {
        let path = folder.path().join("a.toml");
        let settings = "[settings]\npicture = 'bad.png'\nmusic = 'none.ogg'";
        let pieces = piece(kind, 320.0, 100.0, "picture = 'none.png'");
        fs::write(&path, level_text(game, &pieces, settings)).unwrap();
        let parsed = game.check(&Source::read_file(&path).unwrap()).unwrap();
        let wanted = ["\"none.png\" is missing", "\"none.ogg\" is missing", "is no picture"];
        assert_has(&parsed.warnings().to_string(), &wanted);

        let plain = level(game, &piece(kind, 320.0, 100.0, ""), "");
        assert!(as_placed(game, parsed.level()).bytes() == as_placed(game, &plain).bytes());
        let view = game.load().unwrap();
        assert!(std::ptr::eq(view.music(parsed.level()).unwrap(), view.music(&plain).unwrap()));
        let [own, usual] = [parsed.level(), &plain].map(|level| {
            Record::new(game, level, Setup::new(1)).play(ticks(4.0), idle).simulation.state_hash()
        });
        assert_eq!(own, usual);
    }
}

#[test]
fn a_level_is_format_2_only_if_it_uses_something_new() {
    for (game, kind, keys, settings, format) in [
        (BREAKER, "block", "color = 'red', angle = 0, picture = ''", "", 1),
        (BREAKER, "block", "color = '#3fe0ff'", "", 2),
        (BREAKER, "block", "angle = 1", "", 2),
        (BREAKER, "steel", "color = 'red'", "", 2),
        (BREAKER, "ball", "picture = 'a.png'", "", 2),
        (BREAKER, "block", "", "music = 'a.ogg'", 2),
        (UFO, "invader", "color = 'none'", "", 1),
        (UFO, "invader", "color = 'red'", "", 2),
        (UFO, "block", "", "picture = 'a.png'", 2),
    ] {
        let level = level(game, &piece(kind, 9.0, 9.0, keys), &format!("[settings]\n{settings}"));
        assert_eq!(level.format(), format, "{kind} {keys} {settings}");
    }
}

#[test]
fn a_colour_is_a_name_or_digits_and_a_path_stays_in_the_pack() {
    let read = |keys: &str| {
        let text = level_text(BREAKER, &piece("block", 9.0, 9.0, keys), "");
        let text = text.replace("format = 1", "format = 2");
        let parsed = Source::new("a.toml", text).parse(BREAKER.schema());
        parsed.map(|it| it.level().pieces()[0].value("color")).map_err(|report| report.to_string())
    };
    assert_eq!(read("color = 'Red'"), Ok(Some(Value::Choice("red"))));
    assert_eq!(read("color = '#F80'"), Ok(Some(Value::Color(Color::hex(0xff8800)))));
    for (keys, advice) in [
        ("color = 'bed'", "did you mean \"red\""),
        ("color = 'ff8800'", "any colour as \"#ff8800\""),
        ("color = '#ff88zz'", "two hex digits"),
        ("color = '#11223300'", "make it \"#112233\""),
        ("color = 7", "any colour"),
        ("picture = '../a.png'", "leads out of the level's folder"),
        ("picture = '/a.png'", "leads out of the level's folder"),
    ] {
        assert_has(&read(keys).unwrap_err(), &["a.toml:5:", advice]);
    }
}

#[test]
fn a_scrolling_levels_backdrop_repeats_to_its_end() {
    let rest = "size = [640, 1300]\n[settings]\nscroll = 30\npicture = 'art/sky.jpg'";
    let level = with_files(UFO, "", rest);
    let view = UFO.load().unwrap();
    let draw = |canvas: &mut _| view.draw_backdrop(&level, level.field(), 0.0, canvas);
    let image = snapshot(uvec2(640, 1300), draw).unwrap();
    for y in 0..1300 {
        assert_near(image.pixel(uvec2(320, y)), Color::hex(0x600060));
    }
}

#[test]
fn music_that_is_empty_or_endless_or_has_an_absurd_rate_is_refused() {
    let patched = |name: &str, place: usize, patch: [u8; 4]| {
        let mut bytes = fs::read(in_repository("tests/data").join(name)).unwrap();
        bytes[place..place + 4].copy_from_slice(&patch);
        bytes
    };
    let mut empty = patched("hum.wav", 4, [36, 0, 0, 0]);
    empty.splice(36.., *b"data\0\0\0\0");
    for (bytes, fault) in [
        (empty, "it is empty"),
        (patched("hum.wav", 24, [0; 4]), "0 samples a second"),
        (patched("hum.wav", 24, [0x7f; 4]), "samples a second"),
        // The count of samples in its STREAMINFO.
        (patched("hum.flac", 22, [0x7f; 4]), "is too long"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a"), bytes).unwrap();
        let file = LevelFile::new("a").unwrap().in_folder(Some(folder.path()));
        let warning = LevelFiles::new(Files::NONE).warning(Allowed::Sound, &file).unwrap();
        assert_has(&warning.message, &[fault]);
    }
}

fn jpeg(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/data/jpeg").join(name).with_extension("jpg")).unwrap()
}

/// The picture in these bytes, or the warning.
fn load(bytes: &[u8]) -> Result<Image, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.jpg"), bytes).unwrap();
    let file = LevelFile::new("a.jpg").unwrap().in_folder(Some(folder.path()));
    let files = LevelFiles::new(Files::NONE);
    match files.warning(Allowed::Picture, &file) {
        Some(warning) => Err(warning.message),
        None => Ok(files.picture(&PictureFile(file)).unwrap().to_image()),
    }
}

#[test]
fn each_sort_of_jpeg_is_read_and_a_photo_is_turned_upright() {
    for name in ["baseline", "progressive", "cmyk"] {
        let image = load(&jpeg(name)).unwrap();
        assert_near(image.pixel(uvec2(4, 8)), Color::hex(0xff0000));
        assert_near(image.pixel(uvec2(28, 8)), Color::hex(0x0000ff));
    }
    assert_near(load(&jpeg("grey")).unwrap().pixel(uvec2(4, 8)), Color::hex(0x404040));

    let turned_right = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\
        \x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = jpeg("baseline");
    photo.splice(2..2, *turned_right);
    let image = load(&photo).unwrap();
    assert_eq!(image.size(), uvec2(16, 32));
    assert_near(image.pixel(uvec2(8, 4)), Color::hex(0xff0000));
}

#[test]
fn a_jpeg_that_is_too_large_is_refused_by_its_header_and_no_damage_is_a_panic() {
    let mut vast = jpeg("baseline");
    let frame_header = vast.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    vast[frame_header + 5..frame_header + 9].fill(0xf0);
    assert_has(&load(&vast).err().unwrap(), &["is too large"]);

    let mut rng = tama_engine::Rng::new(1);
    let mut refused = 0;
    for name in ["baseline", "progressive", "cmyk"].repeat(60) {
        let mut bytes = jpeg(name);
        let place = rng.below(bytes.len() as u32) as usize;
        if rng.chance(0.3) {
            bytes.truncate(place);
        } else {
            bytes[place] = rng.below(256) as u8;
        }
        refused += u32::from(load(&bytes).is_err());
    }
    assert!(refused > 20, "{refused}");
}
