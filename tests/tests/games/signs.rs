//! The shooter's signs.

use tama_engine::gfx::Image;
use tama_engine::play::Stage;
use tama_engine::sim::{Setup, ticks};
use tama_engine::{snapshot, uvec2};
use tama_tests::{UFO, assert_has, idle, level};

const SPARE: &str = "{ kind = 'turret', x = 30, y = 40, fire = 'none' },";

fn sign(text: &str) -> String {
    format!(
        "{SPARE}{{ kind = 'sign', x = 320, y = 240, delay = 3, seconds = 2, text = '{text}' }},"
    )
}

fn seen_after(entities: &str, seconds: f32) -> Image {
    let view = UFO.load().unwrap();
    let mut stage = Stage::new(UFO, level(UFO, entities, "").into(), Setup::new(0));
    stage.simulation_mut().play(&mut idle, ticks(seconds));
    let picture = snapshot(uvec2(320, 240), |canvas| {
        stage.draw_bare(&view, canvas.bounds(), canvas.bounds(), canvas);
    });
    picture.unwrap()
}

#[test]
fn a_sign_is_shown_from_its_delay_for_its_seconds() {
    for (seconds, is_shown) in [(2.9, false), (4.0, true), (5.1, false)] {
        let with_sign = seen_after(&sign("Hold {focus}"), seconds);
        assert_eq!(with_sign.bytes() != seen_after(SPARE, seconds).bytes(), is_shown, "{seconds}");
    }
}

#[test]
fn a_sign_waits_until_the_stages_name_has_gone() {
    let early = sign("Hello").replace("delay = 3", "delay = 0");
    for (seconds, is_shown) in [(1.7, false), (3.4, true), (3.9, false)] {
        let with_sign = seen_after(&early, seconds);
        assert_eq!(with_sign.bytes() != seen_after(SPARE, seconds).bytes(), is_shown, "{seconds}");
    }
}

#[test]
fn a_sign_that_will_not_read_well_is_warned_of() {
    let warnings = |text: &str| format!("{:?}", UFO.warnings(&level(UFO, &sign(text), "")));
    assert_has(&warnings("Hold {fokus} é"), &["{fokus} on this sign", "{fire}, {focus}, {bomb}"]);
    assert_has(&warnings(" "), &["no text"]);
    assert_has(&warnings(&"é".repeat(121)), &["first 120 characters"]);
    assert_eq!(warnings("{Fire}{ bomb } é } and {"), "[]");
}
