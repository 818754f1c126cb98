//! What the games tell the player on the field.

use tama_engine::gfx::Image;
use tama_engine::play::Stage;
use tama_engine::sim::{Setup, ticks};
use tama_engine::{snapshot, uvec2};
use tama_tests::{BREAKER, idle, level};

use crate::breaker::SPARE;

/// The bare field, so many seconds after a ball was put on the paddle.
fn waiting(seconds: f32) -> Image {
    let view = BREAKER.load().unwrap();
    let mut stage = Stage::new(BREAKER, level(BREAKER, SPARE, "").into(), Setup::new(0));
    stage.simulation_mut().play(&mut idle, ticks(seconds));
    let picture = snapshot(uvec2(640, 480), |canvas| {
        stage.draw_bare(&view, canvas.bounds(), canvas.bounds(), canvas);
    });
    picture.unwrap()
}

/// How many pixels below the paddle differ by more than the backdrop's drift explains.
fn changes(first: &Image, second: &Image) -> usize {
    let start = 462 * 640 * 4;
    let pixels = first.bytes()[start..].chunks(4).zip(second.bytes()[start..].chunks(4));
    pixels.filter(|(first, second)| first[1].abs_diff(second[1]) > 80).count()
}

#[test]
fn the_serve_prompt_counts_down_the_seconds() {
    let [early, late, next] = [1.8, 1.95, 2.1].map(waiting);
    assert_eq!(changes(&early, &late), 0);
    assert!(changes(&late, &next) > 5);
}
