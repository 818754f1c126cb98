//! The breaker's endless levels.

use std::collections::BTreeSet;

use tama_engine::Vec2;
use tama_engine::level::{Level, Piece, Source, Value};
use tama_engine::sim::{Setup, Skill};
use tama_tests::trials::{Trial, is_won, played};
use tama_tests::{BREAKER, endless};

const ALL_LEVELS: usize = 999;

/// Places are rounded, so a shape may be so many pixels from its image.
const SYMMETRY_TOLERANCE: f32 = 0.5;

fn number(level: &Level, setting: &str) -> f64 {
    match level.value(setting) {
        Some(Value::Number(number)) => number,
        other => panic!("{setting} is {other:?}"),
    }
}

fn count_of(level: &Level, kind: &str) -> usize {
    level.pieces().iter().filter(|piece| piece.kind().name() == kind).count()
}

/// Whether each piece has an image of its own kind.
fn maps_onto_itself(level: &Level, map: impl Fn(Vec2) -> Vec2) -> bool {
    let shapes: Vec<_> = level.pieces().iter().map(|it| (it.kind(), it.corners())).collect();
    shapes.iter().all(|(kind, corners)| {
        shapes.iter().filter(|(other_kind, _)| other_kind == kind).any(|(_, others)| {
            let is_met = |corner| others.iter().any(|it| it.distance(corner) < SYMMETRY_TOLERANCE);
            corners.iter().all(|&corner| is_met(map(corner)))
        })
    })
}

#[test]
fn a_seed_gives_the_same_levels_and_another_gives_others() {
    let levels = endless(BREAKER, 1, 0..20);
    assert!(levels == endless(BREAKER, 1, 0..20));
    for (level, other) in levels.iter().zip(endless(BREAKER, 2, 0..20)) {
        assert!(level.pieces() != other.pieces(), "{}", level.name());
    }
}

#[test]
fn no_level_has_a_warning() {
    for (seed, count) in [(0, ALL_LEVELS), (1, 60), (2, 60), (u64::MAX, 60)] {
        for (index, level) in endless(BREAKER, seed, 0..count).iter().enumerate() {
            assert_eq!(BREAKER.warnings(level), [], "seed {seed}, level {index}");
        }
    }
}

#[test]
fn every_level_is_its_own_mirror_image_or_the_same_upside_down() {
    for level in endless(BREAKER, 3, 0..120) {
        let width = level.field().size().x;
        let bounds = level.pieces().iter().map(Piece::bounds).reduce(|a, b| a.union(b)).unwrap();
        let is_mirrored = maps_onto_itself(&level, |at| at.with_x(width - at.x));
        let is_turned = || maps_onto_itself(&level, |at| 2.0 * bounds.center() - at);
        assert!(is_mirrored || is_turned(), "{level}");
    }
}

#[test]
fn every_fifth_level_has_a_boss_with_the_only_life_and_ends_a_backdrop() {
    let levels = endless(BREAKER, 4, 0..61);
    for (index, pair) in levels.windows(2).enumerate() {
        let is_fifth = index % 5 == 4;
        let lives = pair[0].to_string().matches("bonus = \"life\"").count();
        assert_eq!(count_of(&pair[0], "boss"), usize::from(is_fifth), "level {index}");
        assert_eq!(lives, usize::from(is_fifth), "level {index}");
        assert_eq!(pair[0].value("backdrop") != pair[1].value("backdrop"), is_fifth);
    }
}

#[test]
fn every_level_but_the_first_has_an_offer_and_one_in_six_scrolls() {
    let levels = endless(BREAKER, 5, 0..60);
    assert_eq!(number(&levels[0], "offer"), 0.0);
    let offers: BTreeSet<_> = levels.iter().map(|level| number(level, "offer") as u32).collect();
    assert_eq!(offers.len(), levels.len());
    let scrolling = levels.iter().filter(|level| number(level, "scroll") > 0.0).count();
    assert!((9..=11).contains(&scrolling), "{scrolling}");
}

#[test]
fn neighbours_share_no_word_of_their_names_since_they_share_no_motif_and_no_palette() {
    for pair in endless(BREAKER, 6, 0..ALL_LEVELS).windows(2) {
        let words: BTreeSet<_> = pair.iter().flat_map(|level| level.name().split(' ')).collect();
        assert_eq!(words.len(), 4, "{words:?}");
    }
}

#[test]
fn every_level_survives_being_written_and_read_back() {
    for level in endless(BREAKER, 7, 0..50) {
        let parsed = Source::new("a.toml", level.to_string()).parse(BREAKER.schema()).unwrap();
        assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
        assert!(*parsed.level() == level, "{level}");
    }
}

#[test]
fn the_best_bot_wins_each_of_the_first_thirty_alone() {
    for (index, level) in endless(BREAKER, 8, 0..30).iter().enumerate() {
        assert!(is_won(&played(BREAKER, level, Skill::Best, Setup::new(8))), "level {index}");
    }
}

#[test]
fn later_levels_cost_more_lives() {
    let lives_lost = [0, 10, 20].map(|first| {
        let levels = endless(BREAKER, 9, first..first + 4);
        let trials = levels.iter().map(|level| Trial::of(level, Skill::Average, Setup::new(9)));
        trials.map(|trial| trial.lives_lost).sum::<u32>()
    });
    assert!(lives_lost.is_sorted_by(|a, b| a < b), "{lives_lost:?}");
}
