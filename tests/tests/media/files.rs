//! Any file, as bytes or as text.

use tama_engine::assets::{Assets, Files};
use tama_engine::audio::Sound;
use tama_engine::gfx::{Color, Image};
use tama_engine::uvec2;
use tama_tests::{assert_has, in_repository};

use crate::{Folder, utf_16};

#[test]
fn any_file_is_read_as_it_is_whether_embedded_or_not() {
    let embedded = Assets::new(Files::new(&tama_assets::BREAKER));
    let on_disk = std::fs::read(in_repository("assets/breaker/atlas.png")).unwrap();
    assert!(embedded.bytes("atlas.png").unwrap() == on_disk);

    let folder = Folder::new();
    for bytes in [&[0, 255, 13, 10][..], &[]] {
        folder.write("data/map.bin", bytes);
        assert_eq!(folder.assets().bytes("data/map.bin").unwrap(), bytes);
    }
    let error = folder.assets().bytes("data/map").unwrap_err().to_string();
    assert_has(&error, &["`data/map` is missing", "did you mean `data/map.bin`?"]);
}

#[test]
fn a_file_that_a_release_would_lack_is_missing_from_a_debug_build_too() {
    let folder = Folder::new();
    folder.write("../beside.txt", "not an asset");
    assert!(folder.assets().bytes("../beside.txt").is_err());
}

#[test]
fn text_is_the_same_however_it_was_saved() {
    let folder = Folder::new();
    for bytes in ["é\n玉\n".into(), "\u{feff}é\r\n玉\r\n".into(), utf_16("é\r\n玉\r\n")] {
        folder.write("words.txt", bytes);
        assert_eq!(folder.assets().text("words.txt").unwrap(), "é\n玉\n");
    }
    let error = |bytes: &[u8]| {
        folder.write("words.txt", bytes);
        folder.assets().text("words.txt").unwrap_err().to_string()
    };
    assert_has(&error(b"tea\ncaf\xe9"), &["words.txt:2:4", "save it as UTF-8"]);
    assert_has(&error(b"\x89PNG\r\n\x1a\n\0\0"), &["a PNG picture", "save it as UTF-8"]);
}

#[test]
fn a_picture_past_8192_pixels_a_side_is_refused() {
    let folder = Folder::new();
    let load = |size| {
        folder.write("sky.png", Image::from_fn(size, |_| Color::WHITE).to_png());
        folder.assets().picture("sky")
    };
    assert!(load(uvec2(8192, 1)).is_ok() && load(uvec2(1, 8192)).is_ok());
    assert!(load(uvec2(8193, 1)).is_err());
    let error = load(uvec2(2, 8193)).unwrap_err().to_string();
    assert_has(&error, &["sky.png", "2×8193", "at most 8,192", "make it smaller"]);
}

#[test]
fn a_broken_sound_is_told_in_plain_words_and_the_decoder_logs_nothing() {
    // A process has one logger, and this one writes past the harness, so the test runs itself.
    const IS_CHILD: &str = "TAMA_TEST_IS_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        tama_engine::init_logging();
        log::warn!("{}", Sound::decode(b"not a sound").unwrap_err());
        return;
    }
    let mut child = std::process::Command::new(std::env::current_exe().unwrap());
    child.arg("a_broken_sound_is_told").env(IS_CHILD, "1").env_remove("RUST_LOG");
    let logged = String::from_utf8(child.output().unwrap().stderr).unwrap();
    assert_has(&logged, &["it is not a WAV, OGG Vorbis, MP3 or FLAC file that can be read"]);
    assert_eq!(logged.lines().count(), 1, "{logged}");
}
