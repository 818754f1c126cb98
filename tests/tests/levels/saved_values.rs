//! The engine's own types in a game's saved value.

use serde::{Deserialize, Serialize};
use tama_engine::{Rect, Rng, Vec2, vec2};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Carried {
    position: Vec2,
    room: Rect,
    rng: Rng,
}

#[test]
fn vectors_rectangles_and_generators_come_back_from_toml_as_they_were() {
    // About half of these have a state that no TOML integer holds.
    for seed in 0..64 {
        let mut rng = Rng::new(seed);
        let position = rng.direction();
        let mut saved = Carried { position, room: Rect::new(position, vec2(0.1, 1e9)), rng };
        let mut read: Carried = toml::from_str(&toml::to_string(&saved).unwrap()).unwrap();
        assert_eq!(read, saved);
        assert_eq!(read.rng.below(u32::MAX), saved.rng.below(u32::MAX));
    }
}

#[test]
fn a_stored_generator_keeps_its_form_and_a_damaged_one_is_an_error() {
    let read = |text: &str| toml::Value::from(text).try_into::<Rng>();
    let text = "fedcba9876543210-0000000000000007";
    assert_eq!(toml::Value::try_from(read(text).unwrap()).unwrap().as_str(), Some(text));
    for damaged in ["", "12", "x-1", "1-", "1-2-3", "11111111111111111-1"] {
        assert!(read(damaged).is_err(), "{damaged}");
    }
}
