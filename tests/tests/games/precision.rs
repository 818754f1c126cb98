//! How the shooter's ship is steered, and what of it can be hit.

use tama_engine::collision::ShapeKind;
use tama_engine::input::{Action, Input};
use tama_engine::sim::{Setup, ticks};
use tama_engine::{Vec2, vec2};
use tama_tests::{Record, UFO, idle};

use crate::loads::{SPARE, stage};

const START: Vec2 = vec2(320.0, 450.0);

fn focus() -> Action {
    *UFO.actions().iter().find(|action| action.name() == "focus").unwrap()
}

/// In half a second.
fn distance_flown(input: Input) -> f32 {
    let mut record = stage(SPARE, "", Setup::new(0));
    record.play_all(ticks(0.5), &[input]);
    record.bodies(ShapeKind::Ellipse, 26.0)[0].center().distance(START)
}

#[test]
fn mouse_keys_and_stick_have_one_top_speed_and_focus_slows_each() {
    let none = Input::default();
    let inputs = [
        none.holding(Action::LEFT),
        none.holding(Action::LEFT).holding(Action::UP),
        none.steering(Action::LEFT, Action::RIGHT, 1.0),
        none.pointing(vec2(0.0, 450.0)),
        none.pointing(vec2(600.0, 260.0)),
    ];
    for input in inputs {
        assert!((distance_flown(input) - 130.0).abs() < 0.1, "{input:?}");
        assert!((distance_flown(input.holding(focus())) - 60.0).abs() < 0.1, "{input:?}");
    }
}

#[test]
fn focus_narrows_a_spread() {
    let width = |input: Input| {
        let mut record = stage(SPARE, "weapon = 'spread'", Setup::new(0));
        record.play_all(1, &[input.holding(Action::FIRE)]);
        let shots = record.bodies(ShapeKind::Rect, 16.0);
        shots.iter().map(|shot| shot.velocity.x).fold(0.0, f32::max)
    };
    let focused = width(Input::default().holding(focus()));
    assert!(0.0 < focused && focused < width(Input::default()) / 2.0);
}

fn shot_at_from(x: f32, settings: &str) -> Record {
    let turret = format!("{{ kind = 'turret', x = {x}, y = 300, fire = 'straight' }},");
    let mut record = stage(&turret, settings, Setup::new(0));
    record.play(ticks(5.0), idle);
    record
}

#[test]
fn a_shot_through_the_wing_misses_a_core_and_hits_the_default_ellipse() {
    assert!(!shot_at_from(328.0, "").all("player_hit").is_empty());
    assert!(!shot_at_from(326.0, "hitbox = 'core'").all("player_hit").is_empty());

    let missed = shot_at_from(328.0, "hitbox = 'core'");
    assert!(missed.all("player_hit").is_empty());
    assert!(!missed.all("near_miss").is_empty());
}
