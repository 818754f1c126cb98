//! The sprite workload on macroquad.

use macroquad::prelude::*;
use tama_bench::{Swarm, pixel};

fn window() -> Conf {
    let platform = miniquad::conf::Platform { swap_interval: Some(0), ..Default::default() };
    Conf { window_width: 800, window_height: 600, platform, ..Default::default() }
}

#[macroquad::main(window)]
async fn main() {
    let mut swarm = Swarm::from_arguments();
    let texture = Texture2D::from_rgba8(
        16,
        16,
        &(0..256).flat_map(|index| pixel(index % 16, index / 16)).collect::<Vec<_>>(),
    );
    while swarm.frame(|x, y| draw_texture(&texture, x, y, WHITE)) {
        next_frame().await;
    }
}
