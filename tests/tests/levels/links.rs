//! A level as a link.

use std::fs;
use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use proptest::prelude::*;
use proptest::sample::Index;
use tama_engine::Rng;
use tama_engine::level::Level;
use tama_engine::play::{LevelLink, LinkError};
use tama_tests::{BREAKER, UFO, assert_has, campaign, in_repository, level, level_text, seeded};

const SITE: &str = "https://example.org/tama/";
const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn opened(address: &str) -> Result<Level, LinkError> {
    LevelLink::find(address).expect("a link").open(&[BREAKER, UFO]).map(|(_, level)| level)
}

fn address_of(level: &Level) -> String {
    LevelLink::new(level).unwrap().address(SITE)
}

fn small_level() -> Level {
    level(BREAKER, "{ kind = 'block', x = 100, y = 70, hits = 2 }", "")
}

/// The link to any text, made as the manual says and with no limits.
fn by_the_manual(text: &[u8]) -> String {
    let crc = |bytes: &[u8]| {
        let mut crc = Crc::new();
        crc.update(bytes);
        crc.sum().to_be_bytes()
    };
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text).unwrap();
    let mut body = encoder.finish().unwrap();
    body.resize(body.len().next_multiple_of(8), 0);
    let mut bytes = Vec::from(((body.len() / 8) as u16).to_be_bytes());
    bytes.extend(crc(&body));
    bytes.extend(&crc(&bytes)[2..]);
    bytes.extend(body);

    let mut address = format!("{SITE}#level=1");
    for &block in bytes.as_chunks().0 {
        for place in (0..11).rev() {
            let digit = u64::from_be_bytes(block) / 62_u64.pow(place) % 62;
            address.push(DIGITS.as_bytes()[digit as usize].into());
        }
    }
    address
}

/// Text that cannot be compressed.
fn noise(length: usize) -> String {
    let mut rng = Rng::new(1);
    (0..length).map(|_| char::from(DIGITS.as_bytes()[rng.below(62) as usize])).collect()
}

#[test]
fn the_sample_of_format_1_opens() {
    let address = fs::read_to_string(in_repository("tests/data/sharing/link-1.txt")).unwrap();
    let level = opened(&address).unwrap();
    assert_eq!((level.name(), level.author()), ("玉 & <b>Friends</b>", "Ann"));
    assert_eq!(level.pieces()[0].to_string(), "{ kind = \"block\", x = 320, y = 100 }");
    assert_eq!(level.pieces().len(), 2);
}

#[test]
fn every_shipped_level_comes_back_from_a_link_of_the_length_that_the_manual_gives() {
    let mut lengths = Vec::new();
    for game in [BREAKER, UFO] {
        for level in campaign(game) {
            let link = LevelLink::new(&level).unwrap();
            let (its_game, its_level) = link.open(&[BREAKER, UFO]).unwrap();
            assert_eq!((its_game.name(), &its_level), (game.name(), &level));
            lengths.push(link.address(SITE).len());
        }
    }
    assert!(lengths.iter().all(|length| *length < 4000), "{lengths:?}");
}

#[test]
fn a_link_is_found_in_a_sentence_and_across_lines() {
    let address = address_of(&small_level());
    let (start, end) = address.split_at(70);
    for text in [format!("Try this ({address})."), format!("<{start}\r\n  {end}> and tell me")] {
        assert_eq!(opened(&text), Ok(small_level()));
    }
    assert_eq!(LevelLink::find("https://example.org/#top"), None);
}

#[test]
fn a_link_that_ends_early_is_said_to_be_cut_short() {
    let address = address_of(&small_level());
    for end in SITE.len() + "#level=".len()..address.len() {
        assert_eq!(opened(&address[..end]), Err(LinkError::CutShort));
        assert_eq!(opened(&format!("{}…", &address[..end])), Err(LinkError::CutShort));
    }
}

#[test]
fn any_one_wrong_character_is_said_to_be_damage() {
    let address = address_of(&small_level());
    for place in SITE.len() + "#level=1".len()..address.len() - 1 {
        for wrong in ["0", "z", "G", "*", "玉"] {
            let changed = format!("{}{wrong}{}", &address[..place], &address[place + 1..]);
            assert!(changed == address || opened(&changed) == Err(LinkError::Damaged), "{changed}");
        }
    }
}

#[test]
fn a_newer_link_another_games_and_an_invalid_level_each_say_so() {
    let newer = address_of(&small_level()).replace("#level=1", "#level=2");
    assert_eq!(opened(&newer), Err(LinkError::Newer));
    let other = LevelLink::new(&small_level()).unwrap().open(&[UFO]).unwrap_err();
    assert_eq!(other, LinkError::OtherGame("breaker".into()));
    let invalid = level_text(BREAKER, "{ kind = 'blok', x = 1, y = 1 }", "");
    let error = opened(&by_the_manual(invalid.as_bytes())).unwrap_err();
    assert_has(&error.to_string(), &["cannot be read", "line 5", "blok"]);
}

#[test]
fn both_the_link_and_its_text_have_a_limit() {
    let with_comment = |comment: &str| format!("{}#{comment}", small_level()).into_bytes();
    let room = (1 << 20) - with_comment("").len();
    assert_eq!(opened(&by_the_manual(&with_comment(&" ".repeat(room)))), Ok(small_level()));
    for comment in [" ".repeat(room + 1), noise(32_000)] {
        assert_eq!(opened(&by_the_manual(&with_comment(&comment))), Err(LinkError::TooLarge));
    }

    let named = |name: String| LevelLink::new(&Level::new(BREAKER.schema(), name));
    assert!(named(noise(28_000)).unwrap().open(&[BREAKER]).is_ok());
    assert_eq!(named(noise(30_000)), Err(LinkError::TooLarge));
    assert_eq!(named(" ".repeat(1 << 20)), Err(LinkError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_name_comes_back_as_it_was_from_letters_and_digits(name in "(?s).{0,40}") {
        let mut level = small_level();
        level.set_name(&name);
        let link = LevelLink::new(&level).unwrap();
        let fragment = link.fragment();
        let code = fragment.strip_prefix("level=").unwrap();
        prop_assert!(code.chars().all(|sign| sign.is_ascii_alphanumeric()));
        prop_assert_eq!(opened(&link.address(SITE)), Ok(level));
    }

    #[test]
    fn a_link_with_a_part_replaced_never_gives_another_level(from: Index, to: Index, part in "\\PC{0,12}") {
        let address = address_of(&small_level());
        let (site, code) = address.split_at(SITE.len() + "#level=".len());
        let start = &code[..from.index(code.len())];
        let end = &code[to.index(code.len())..];
        if let Ok(level) = opened(&format!("{site}{start}{part}{end}")) {
            prop_assert_eq!(level, small_level());
        }
    }

    #[test]
    fn bytes_that_are_no_level_are_refused(bytes: Vec<u8>) {
        prop_assert!(matches!(opened(&by_the_manual(&bytes)), Err(LinkError::Invalid(_))));
    }
}
