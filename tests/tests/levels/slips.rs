//! A programmer's slips: each call keeps its result, and the slip is logged once.

use std::cell::RefCell;

use tama_engine::DVec2;
use tama_engine::level::{Allowed, Schema, Value};
use tama_engine::prelude::*;
use tama_tests::{BREAKER, UFO, assert_has};

thread_local! {
    static WARNINGS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

struct Recorder;

impl log::Log for Recorder {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        WARNINGS.with_borrow_mut(|warnings| warnings.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

/// What is logged by doing something three times.
fn warnings_of(mut action: impl FnMut()) -> Vec<String> {
    // Another test may have set it already.
    let _ = log::set_logger(&Recorder);
    log::set_max_level(log::LevelFilter::Warn);
    WARNINGS.take();
    for _ in 0..3 {
        action();
    }
    WARNINGS.take()
}

#[track_caller]
fn assert_warns_once(words: &str, action: impl FnMut()) {
    let warnings = warnings_of(action);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert_has(&warnings[0], &[words]);
}

choices! {
    enum Metal { Gold = "gold", Silver = "silver" }
}

const SPEED: Property<f32> = Property::number("speed", 5.0, 0.0..=9.0, "");
const HITS: Property<u32> = Property::count("hits", 2, 1..=9, "");
const METAL: Property<Metal> = Property::choice("metal", Metal::Silver.name(), "");
const COIN: Kind = Kind::new("coin", 8.0, 8.0, "").with(&[HITS.declaration(), METAL.declaration()]);
const SCHEMA: Schema = Schema::new("slips", &[COIN], &[SPEED.declaration()]);

#[test]
fn a_mistyped_default_is_named_and_still_read_as_the_first_option() {
    const MISTYPED: Property<Metal> = Property::choice("metal", "silvr", "");
    const SETTINGS: &[Declaration] = &[MISTYPED.declaration()];
    assert_warns_once("`metal` has the default \"silvr\", which is none of its options", || {
        let level = Level::new(Schema::new("mistyped", &[], SETTINGS), "");
        assert_eq!(level.get(MISTYPED), Metal::Gold);
    });
}

#[test]
fn every_other_slip_in_a_declaration_is_named() {
    choices! {
        enum Twins { One = "a_b", Other = "A-B" }
    }
    let with_kinds = |kinds: Vec<Kind>| Schema::new("declared", kinds.leak(), &[]);
    let with_keys =
        |keys: &[Declaration]| with_kinds(vec![COIN.resizable().with(keys.to_vec().leak())]);
    let flag = |name| Property::flag(name, false, "").declaration();
    let link = |kinds| Property::link("to", kinds, "").declaration();
    let outline = |name| Property::outline(name, "").declaration();
    let twins = Property::<Twins>::choice("twins", Twins::One.name(), "").declaration();
    let mut out_of_range = HITS.declaration();
    out_of_range.allowed = Allowed::Count { min: 1, max: 9, default: 0 };

    for (schema, words) in [
        (with_kinds(vec![COIN, Kind::new("Coin", 1.0, 1.0, "")]), "two kinds are named `Coin`"),
        (with_keys(&[flag("lit"), flag("lit")]), "in the kind `coin`, `lit` is declared twice"),
        (with_keys(&[flag("x")]), "`x` is a key of the level format"),
        (with_keys(&[flag("w")]), "`w` is a key of the level format"),
        (with_keys(&[flag("is lit")]), "`is lit` cannot be a key"),
        (with_keys(&[twins]), "`twins` has two options named \"A-B\""),
        (with_keys(&[out_of_range]), "`hits` has a default outside its range"),
        (with_keys(&[link(&["coins"])]), "`to` leads to `coins`, and there is no such kind"),
        (with_keys(&[link(&["coin"]), flag("id")]), "has a property `id` of its own"),
        (with_keys(&[outline("a"), outline("b")]), "`coin` has two outlines"),
        (Schema::new("a", &[], vec![outline("a")].leak()), "an outline among its settings"),
        (
            with_kinds(vec![COIN.turnable().with(vec![flag("angle")].leak())]),
            "`angle` is a key of the level format",
        ),
    ] {
        assert_warns_once(words, || drop(Level::new(schema, "")));
    }
}

#[test]
fn a_value_that_cannot_be_set_is_named_and_changes_nothing() {
    let mut level = Level::new(SCHEMA, "");
    assert_warns_once("`speed` of a level of `slips` cannot be set to a `bool`", || {
        assert!(!level.set("speed", true));
    });
    assert_warns_once("has no property `sped` to set", || assert!(!level.set("sped", 1.0)));
    assert_eq!(level, Level::new(SCHEMA, ""));

    let mut coin = Piece::new(&COIN, DVec2::ZERO);
    assert_warns_once("`hits` of the kind `coin` cannot be set to text", || {
        assert!(!coin.set("hits", Value::Text("3".into())));
    });
    assert_warns_once("give it one of \"gold\", \"silver\"", || {
        assert!(!coin.set("metal", Outline::Rect));
    });
    assert_eq!(coin, Piece::new(&COIN, DVec2::ZERO));
}

#[test]
fn reading_the_wrong_property_is_named_and_keeps_its_result() {
    let coin = Piece::new(&COIN, DVec2::ZERO);
    assert_warns_once("the kind `coin` has no property `speed`", || {
        assert_eq!(coin.get(SPEED), 5.0);
    });
    assert_warns_once(
        "`hits` of the kind `coin` is a whole number, but is read as a `bool`",
        || {
            assert!(!coin.get(Property::flag("hits", true, "")));
        },
    );
    assert_warns_once("but is read as one of \"rect\"", || {
        assert_eq!(coin.get(Property::<Outline>::choice("metal", "circle", "")), Outline::Rect);
    });
    assert_warns_once("a level of `slips` has no property `hits`", || {
        assert_eq!(Level::new(SCHEMA, "").get(HITS), 2);
    });
}

#[test]
fn sound_code_logs_nothing() {
    let warnings = warnings_of(|| {
        let mut coin = Piece::new(&COIN, DVec2::ZERO);
        // A kind's own default and range win over those of the property that asks.
        assert_eq!(coin.get(Property::count("hits", 70, 0..=99, "")), 2);
        assert!(coin.get_or_default(Property::flag("lit", true, "")));
        assert!(coin.set("hits", 100));
        assert_eq!(coin.get_or_default(HITS), 9);
        assert_eq!(coin.get(METAL), Metal::Silver);
        for game in [BREAKER, UFO] {
            Level::new(game.schema(), "");
        }
    });
    assert_eq!(warnings, Vec::<String>::new());
}

#[test]
fn a_slip_in_a_tile_layer_is_named() {
    use tama_engine::level::{Tile, TileLayer};
    use tama_tests::tiled::{EARTH, FERN, GROUND};

    let layer = |tiles: &[Tile]| TileLayer::new("odd", 16.0, tiles.to_vec().leak());
    let bow_tie = [Vec2::ZERO, Vec2::ONE, Vec2::X, Vec2::Y];
    for (layers, words) in [
        (vec![GROUND, GROUND], "`ground` is declared twice"),
        (vec![TileLayer::new("two words", 16.0, &[FERN])], "cannot be a key"),
        (vec![TileLayer::new("flat", 0.0, &[FERN])], "cells of no size"),
        (vec![layer(&[])], "from 1 to 255 tiles"),
        (vec![layer(&[EARTH, Tile::new('#', "twin", "")])], "`twin` has the symbol of another"),
        (vec![layer(&[Tile::new('.', "dot", "")])], "`dot` cannot have a full stop"),
        (vec![layer(&[EARTH.polygon(&bow_tie)])], "`earth` needs corners"),
        (vec![layer(&[FERN.slope(0.0, 2.0)])], "`fern` needs corners"),
        (vec![layer(&[EARTH]).parallax(Vec2::ZERO)], "its layer has parallax"),
    ] {
        let schema = SCHEMA.with_tiles(layers.leak());
        assert_warns_once(words, || drop(Level::new(schema, "")));
    }
}
