//! Levels that code makes.

use tama_engine::level::{Schema, Source};
use tama_engine::prelude::*;

const SPEED: Property<f32> = Property::number("speed", 1.0, 0.0..=500.0, "");
const HITS: Property<u32> = Property::count("hits", 1, 1..=9, "");
const LIT: Property<bool> = Property::flag("lit", false, "");
const LABEL: Property<String> = Property::text("label", "");
const PATH: Property<Vec<Vec2>> = Property::path("path", "");
const SHAPE: Property<Outline> = Property::choice("shape", Outline::Rect.name(), "");
const POST: Kind = Kind::new("post", 10.0, 10.0, "").with(&[
    HITS.declaration(),
    LIT.declaration(),
    LABEL.declaration(),
    PATH.declaration(),
    SHAPE.declaration(),
]);
const SCHEMA: Schema = Schema::new("making", &[POST], &[SPEED.declaration()]);

#[test]
fn every_type_is_set_within_its_range_and_written_with_the_digits_that_were_given() {
    let mut level = Level::new(SCHEMA, "Made").with(SPEED, 0.1);
    level
        .place(&POST, vec2(0.3, 20.0))
        .put(HITS, 100)
        .put(LIT, true)
        .put(LABEL, "A".to_owned())
        .put(PATH, vec![vec2(0.7, 0.0)])
        .put(SHAPE, Outline::Circle);

    let text = level.to_string();
    let keys = r#"hits = 9, lit = true, label = "A", path = [[0.7, 0]], shape = "circle" }"#;
    tama_tests::assert_has(&text, &["speed = 0.1\n", "x = 0.3, y = 20,", keys]);
    assert_eq!(level.get(SPEED), 0.1);
    assert_eq!(Source::new("made.toml", text).parse(SCHEMA).unwrap().into_level(), level);
}

#[test]
#[should_panic = "the kind `post` has no property `speed` to set"]
fn a_piece_refuses_a_property_that_its_kind_lacks() {
    let _ = Piece::new(&POST, Default::default()).with(SPEED, 2.0);
}

#[test]
#[should_panic = "`speed` of a level of `making` cannot be set to NaN"]
fn a_level_refuses_nan() {
    let _ = Level::new(SCHEMA, "").with(SPEED, f32::NAN);
}

#[test]
#[should_panic = "a level of `making` has no kind `wall` to place"]
fn a_level_refuses_a_kind_that_its_game_lacks() {
    const WALL: Kind = Kind::new("wall", 10.0, 10.0, "");
    Level::new(SCHEMA, "").place(&WALL, Vec2::ZERO);
}
