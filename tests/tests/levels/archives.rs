//! Packs as zip archives: from any system, past the limits, damaged, and as they are written.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tama_engine::assets::LevelFiles;
use tama_engine::level::Source;
use tama_engine::play::{Pack, PackDescription, PackWriter};
use tama_engine::system::files;
use tama_tests::{BREAKER, UFO, Zip, assert_has, in_repository, level_text, seeded};
use tempfile::tempdir;

use crate::CLEAN;

const MEBIBYTE: u32 = 1 << 20;

fn level_with_picture(path: &str) -> String {
    let settings = format!("[settings]\npicture = '{path}'");
    level_text(BREAKER, "{ kind = 'block', x = 100, y = 70 }", &settings)
}

fn keys(pack: &Pack) -> Vec<&str> {
    pack.levels().iter().map(|level| level.key()).collect()
}

/// The bytes of the picture that a pack's first level names.
#[track_caller]
fn picture_in(path: &Path) -> Option<Vec<u8>> {
    let level = Pack::open(BREAKER, path).unwrap().levels()[0].load(BREAKER).unwrap();
    let bytes = LevelFiles::new(BREAKER.files()).bytes(&level.files()[0].file);
    bytes.ok().map(Vec::from)
}

#[track_caller]
fn refusal(path: &Path) -> String {
    Pack::open(BREAKER, path).map(drop).unwrap_err().to_string()
}

#[track_caller]
fn refusal_of(zip: &Zip) -> String {
    refusal(&zip.write(tempdir().unwrap().path(), "a.tama"))
}

#[test]
fn the_zips_of_other_programs_open() {
    for name in ["info-zip", "python", "data-descriptors", "zip64-no-folders", "deflate64"] {
        let path = in_repository(&format!("tests/data/zips/{name}.zip"));
        let pack = Pack::open(BREAKER, &path).unwrap();
        assert_eq!(keys(&pack), ["2.toml", "10.toml"], "{name}");
        assert_eq!((pack.title(), pack.author()), ("Gardens", "Ann"));
        assert_eq!(pack.levels()[1].load(BREAKER).unwrap().pieces().len(), 10);
        assert!(picture_in(&path).unwrap().starts_with(b"\x89PNG"), "{name}");
    }
}

#[test]
fn what_cannot_be_unpacked_is_refused_with_a_cure() {
    for (name, words) in
        [("bzip2", "Deflate"), ("encrypted", "password"), ("encrypted-aes", "password")]
    {
        let path = in_repository(&format!("tests/data/zips/{name}.zip"));
        assert_has(&refusal(&path), &[name, words]);
    }
}

#[test]
fn a_zip_from_windows_has_backslashes_a_code_page_and_any_letter_case() {
    let names: [(&str, &[u8]); 9] = [
        ("café", b"CAF\x82"),
        ("søvn", b"s\x9bvn"),
        ("łąka", b"\x88\xa5ka"),
        ("небо", b"\xad\xa5\xa1\xae"),
        ("空", b"\x8b\xf3"),
        // Its second byte is that of a backslash.
        ("ソラ", b"\x83\x5c\x83\x89"),
        ("天空", b"\xcc\xec\xbf\xd5"),
        ("天空", b"\xa4\xd1\xaa\xc5"),
        ("하늘", b"\xc7\xcf\xb4\xc3"),
    ];
    for (name, raw) in names {
        let folder = tempdir().unwrap();
        let path = Zip::default()
            .file("Mine\\", "")
            .file("Mine\\1.TOML", level_with_picture(&format!("art/{name}.png")))
            .file([b"Mine\\Art\\", raw, b".PNG"].concat(), "sky")
            .write(folder.path(), "Mine.ZIP");
        assert_eq!(picture_in(&path).as_deref(), Some(&b"sky"[..]), "{name}");
    }
}

#[test]
fn a_backslash_after_an_accent_is_told_from_half_of_a_japanese_character() {
    let folder = tempdir().unwrap();
    let paths: [(&str, &[u8]); 2] =
        [("Menü/a.png", b"Men\x81\\a.png"), ("art/能.png", b"art/\x94\\.png")];
    for (number, (name, raw)) in paths.into_iter().enumerate() {
        let mut zip = Zip::default();
        zip.file("1.toml", level_with_picture(name)).file(raw, "sky");
        let path = zip.write(folder.path(), &format!("{number}.zip"));
        assert_eq!(picture_in(&path).as_deref(), Some(&b"sky"[..]), "{name}");
    }
}

#[test]
fn a_zip_from_macos_has_clutter_and_decomposed_names() {
    let folder = tempdir().unwrap();
    let path = Zip::default()
        .file("__MACOSX/Mine/._1.toml", "\0\x05")
        .file("Mine/.DS_Store", "\0")
        .file("Mine/._2.toml", "\0\x05")
        .file("Mine/1 e\u{301}te\u{301}.toml", level_with_picture("café.png"))
        .file("Mine/cafe\u{301}.png", "sky")
        .write(folder.path(), "Summer.zip");
    let pack = Pack::open(BREAKER, &path).unwrap();
    assert_eq!((keys(&pack), pack.title()), (vec!["1 été.toml"], "Summer"));
    assert_eq!(picture_in(&path).unwrap(), b"sky");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "nothing is unpacked");
}

#[test]
fn no_name_leads_out_of_an_archive() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("sky.png"), "outside").unwrap();
    let mut zip = Zip::default();
    for name in ["../2.toml", "/3.toml", "C:\\4.toml", "a/../5.toml", ".. \\6.toml", "../sky.png"] {
        zip.file(name, CLEAN);
    }
    let path = zip.file("1.toml", level_with_picture("sky.png")).write(folder.path(), "a.zip");
    assert_eq!(files::list_recursively(&path), [path.join("1.toml")]);
    assert_eq!(picture_in(&path), None);
}

#[test]
fn the_limits_are_exact() {
    let folder = tempdir().unwrap();
    let mut many = Zip::default();
    many.file("1.toml", CLEAN);
    for number in 1..20_000 {
        many.file(format!("art/{number}"), "");
    }
    assert!(Pack::open(BREAKER, &many.write(folder.path(), "many.zip")).is_ok());
    assert_has(&refusal_of(many.file("one more", "")), &["a.tama", "20,000"]);

    // The header is enough, so these need not hold what they say.
    let mut large = Zip::default();
    large.file("1.toml", CLEAN).claiming("rest", b"", 256 * MEBIBYTE - CLEAN.len() as u32);
    assert!(Pack::open(BREAKER, &large.write(folder.path(), "large.zip")).is_ok());
    assert_has(&refusal_of(large.file("one more", "!")), &["a.tama", "256 MiB"]);
}

#[test]
fn a_file_that_is_larger_than_its_header_says_is_refused() {
    let zeros = vec![0; MEBIBYTE as usize];
    for size in [0, 100, MEBIBYTE - 1] {
        let refusal = refusal_of(Zip::default().file("1.toml", CLEAN).claiming("a", &zeros, size));
        assert_has(&refusal, &["more than its header says"]);
    }
}

#[test]
fn a_file_that_is_no_pack_says_what_it_is() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.tama");
    let whole = Zip::default().file("1.toml", CLEAN).bytes();
    for (bytes, words) in
        [(&b""[..], "not a zip"), (CLEAN.as_bytes(), "not a zip"), (&whole[..99], "cut short")]
    {
        fs::write(&path, bytes).unwrap();
        assert_has(&refusal(&path), &["a.tama", words]);
    }
    assert_has(&refusal_of(&Zip::default()), &["no level"]);
    assert_has(&refusal_of(Zip::default().file("a/b/1.toml", CLEAN)), &["inside one folder"]);
    let two = refusal_of(Zip::default().file("a/1.toml", CLEAN).file("b/1.toml", CLEAN));
    assert_has(&two, &["several of its folders"]);
    let other = refusal_of(Zip::default().file("1.toml", level_text(UFO, "", "")));
    assert_has(&other, &["for the game \"ufo\""]);
}

#[test]
fn the_sample_description_is_read_and_written() {
    let sample = in_repository("tests/data/format-2/pack");
    let description = PackDescription::read(&sample).unwrap();
    assert_eq!([&description.title, &description.author], ["Gardens", "Ann"]);
    let folder = tempdir().unwrap();
    description.write(folder.path()).unwrap();
    let text = |folder: &Path| fs::read_to_string(folder.join("pack.toml")).unwrap();
    assert_eq!(text(folder.path()), text(&sample));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damage_gives_an_error_or_the_true_text(place: prop::sample::Index, byte: u8) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("a.zip");
        let mut zip = Zip::default();
        let mut bytes = zip.claiming("1.toml", CLEAN.as_bytes(), CLEAN.len() as u32).bytes();
        *place.get_mut(&mut bytes) = byte;
        fs::write(&path, bytes).unwrap();
        match Pack::open(BREAKER, &path).and_then(|pack| pack.levels()[0].source(BREAKER)) {
            Ok(source) => prop_assert_eq!(source.text(), CLEAN),
            Err(report) => assert_has(&report.to_string(), &["a.zip"]),
        }
    }

    #[test]
    fn a_description_keeps_its_comments_and_reads_back(
        old in prop::sample::select(vec![
            "# Mine\n",
            "format = 1 # Mine",
            "title = 'Old' # Mine\r\nformat = 1\r\n",
            "format = 1\nauthor = 3 # Mine\n[extra]\ntitle = 'Other'\n",
        ]),
        title in "(?s).{0,12}",
        author in "[a-zé\"'\\\\]{0,6}",
    ) {
        let folder = tempdir().unwrap();
        let file = folder.path().join("pack.toml");
        fs::write(&file, old).unwrap();
        let mut description = PackDescription::default();
        description.title = title.trim().to_owned();
        description.author = author;
        description.write(folder.path()).unwrap();
        prop_assert_eq!(PackDescription::read(folder.path()), Some(description));
        assert_has(&fs::read_to_string(file).unwrap(), &["# Mine"]);
    }

    #[test]
    fn what_is_packed_reads_back(name in "x[a-zA-Zé空 ]{0,6}x(/[a-z]{1,3})?", bytes: Vec<u8>) {
        let folder = tempdir().unwrap();
        let picture = folder.path().join(&name);
        fs::create_dir_all(picture.parent().unwrap()).unwrap();
        fs::write(picture, &bytes).unwrap();
        let file = folder.path().join("1.toml");
        fs::write(&file, level_with_picture(&name)).unwrap();

        let source = Source::read_file(&file).unwrap();
        let path = folder.path().join("a.tama");
        let mut writer = PackWriter::new(BREAKER, &path).unwrap();
        writer.add_level("1.toml", &source, source.parse(BREAKER.schema()).unwrap().level()).unwrap();
        writer.write().unwrap();
        prop_assert_eq!(picture_in(&path), Some(bytes));
    }
}
