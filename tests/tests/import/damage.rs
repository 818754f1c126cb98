//! Files that are damaged, too large, or something else.

use std::fs;

use proptest::prelude::*;
use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_tests::vault::VAULT;
use tama_tests::{BREAKER, assert_has};

use crate::{HILLS, changed, data, read_bytes};

#[track_caller]
fn assert_refused(game: Cartridge, bytes: impl AsRef<[u8]>, words: &[&str]) {
    let Err(report) = read_bytes(game, bytes).and_then(|import| import.convert()) else {
        panic!("it was imported");
    };
    assert_has(&report.to_string(), words);
}

#[test]
fn another_sort_of_file_is_told_what_it_is() {
    let of_data = |file| fs::read(data(file)).unwrap();
    assert_refused(BREAKER, "", &["empty"]);
    assert_refused(BREAKER, b"GIF89a", &["a GIF picture", "choose a PNG"]);
    assert_refused(BREAKER, b"\xff\xd8\xff\xe0", &["cannot be read"]);
    assert_refused(BREAKER, b"\x89PNG\r\n", &["cannot be read"]);
    assert_refused(BREAKER, "{\"name\": 1}", &["neither Tiled's nor LDtk's"]);
    assert_refused(BREAKER, "<svg/>", &["not a Tiled map"]);
    assert_refused(BREAKER, of_data("tiles/bricks.tsx"), &["a tileset", "choose a map"]);
    assert_refused(BREAKER, of_data("tiles/ground.tsj"), &["a tileset", "choose a map"]);
    assert_refused(BREAKER, of_data("worlds/Second.ldtkl"), &["choose the .ldtk file"]);
    let clear = Image::from_fn(uvec2(4, 4), |_| Color::CLEAR);
    assert_refused(BREAKER, clear.to_png(), &["no opaque pixel"]);
}

#[test]
fn a_fault_is_named_with_its_file_and_place() {
    let refused = |file, old, new, words| assert_refused(HILLS, changed(file, old, new), words);
    refused("wall.tmx", "bricks.tsx", "gone.tsx", &["gone.tsx", "tileset is missing"]);
    refused("wall.tmj", "gift.tx", "gone.tx", &["gone.tx", "template is missing"]);
    refused("worlds.ldtk", "Second.ldtkl", "Gone.ldtkl", &["Gone.ldtkl", "is missing"]);
    refused("hill-zlib.tmx", "</layer>", "</lyer>", &["map:8:", "damaged here"]);
    refused("hill-zlib.tmj", "\"layers\":", "\"layers\" ", &["map:4:", "damaged here"]);
    refused("hill-csv.tmx", "orthogonal", "isometric", &["is isometric", "Orthogonal"]);
    refused("hill-csv.tmx", "height=\"10\"", "height=\"11\"", &["\"ground\" has 120 tiles", "132"]);
    refused("hill-gzip.tmx", "height=\"10\"", "height=\"1\"", &["more than the 12 tiles"]);
    refused("hill-gzip.tmx", "gzip", "zstd", &["not valid Zstandard"]);
    refused("hill-zlib.tmj", "zlib", "gzip", &["cannot be unpacked"]);
}

#[test]
fn a_size_is_refused_before_it_is_allocated() {
    let huge = changed("hill-zlib.tmx", "height=\"10\"", "height=\"4000000000\"");
    assert_refused(HILLS, huge, &["33 million cells"]);
    assert_refused(
        HILLS,
        changed("hill.ldtk", "\"__cHei\": 10", "\"__cHei\": 9999999"),
        &["33 million"],
    );
    let far = changed("hill-infinite.tmx", "x=\"0\"", "x=\"2147483647\"");
    assert_refused(HILLS, far, &["at most 100,000 a side"]);
    let wide = changed("hill-infinite.tmx", "x=\"0\"", "x=\"5000\"");
    assert_refused(HILLS, wide, &["4,096 columns"]);
    assert_refused(HILLS, format!("<map>{}", "<group>".repeat(100_000)), &["nested"]);
    let many_tiles = changed("wall.tmx", "tilecount=\"1\"", "tilecount=\"4000000000\"");
    assert!(read_bytes(BREAKER, many_tiles).is_ok());
}

#[test]
fn more_pieces_than_a_level_holds_are_refused() {
    let map = format!(
        r#"{{"width": 400, "height": 251, "tilewidth": 40, "tileheight": 20,
            "tilesets": [{{"firstgid": 1, "tiles": [{{"id": 0, "type": "ball"}}]}}],
            "layers": [{{"width": 400, "height": 251, "data": [{}1]}}]}}"#,
        "1,".repeat(400 * 251 - 1)
    );
    assert_refused(BREAKER, map, &["more than 100,000 pieces"]);
}

proptest! {
    #![proptest_config(tama_tests::seeded(400))]

    #[test]
    fn any_number_in_any_place_gives_an_error_or_valid_levels(
        (game, file) in prop::sample::select(vec![
            (BREAKER, "wall.tmx"), (VAULT, "vault.tmx"), (VAULT, "vault.tmj"),
            (HILLS, "hill-infinite.tmx"), (HILLS, "hill.ldtk"), (BREAKER, "worlds.ldtk"),
        ]),
        place in any::<prop::sample::Index>(),
        number in prop::sample::select(vec!["0", "-7", "4294967295", "1e38", "1e308", "NaN", "inf", ""]),
    ) {
        let mut text = fs::read_to_string(data(file)).unwrap();
        let is_value = |at: &usize| text[..*at].ends_with(['"', ':', ' ', '[']);
        let digits = text.match_indices(|it: char| it.is_ascii_digit());
        let starts: Vec<_> = digits.map(|(at, _)| at).filter(is_value).collect();
        let start = *place.get(&starts);
        let length = text[start..].find(|it: char| !it.is_ascii_digit()).unwrap();
        text.replace_range(start..start + length, number);
        if let Ok(conversion) = read_bytes(game, text).and_then(|import| import.convert()) {
            let folder = tempfile::tempdir().unwrap();
            prop_assert_eq!(conversion.sources_in(folder.path()).err(), None);
        }
    }
}
