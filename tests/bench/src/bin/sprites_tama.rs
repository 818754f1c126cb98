//! The sprite workload on Tama.

use tama_bench::{Swarm, pixel};
use tama_engine::gfx::{Color, Image, Picture, Sprite};
use tama_engine::input::Event;
use tama_engine::{Flow, Host, Pace, PlatformError, UVec2, uvec2, vec2};

fn main() -> Result<(), PlatformError> {
    let mut swarm = Swarm::from_arguments();
    let picture = Picture::new(Image::from_fn(UVec2::splat(16), |at| {
        let [r, g, b, a] = pixel(at.x, at.y);
        Color { r, g, b, a }
    }));
    tama_engine::run("Sprites", uvec2(800, 600), &mut |host: &mut Host, _: &[Event], _| {
        host.set_pace(Pace::Unlimited);
        let goes_on = swarm.frame(|x, y| host.canvas.draw(Sprite::new(&picture, vec2(x, y) + 8.0)));
        if goes_on { Flow::Continue } else { Flow::Quit }
    })
}
