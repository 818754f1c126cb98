//! Collision alone, with no window and no ECS. It runs with `--no-default-features` too, and
//! the crate `tama-collision` has the same API without the engine.

use tama_engine::collision::{Body, Layers, Mover, Shape, Space, overlaps, penetration, sweep};
use tama_engine::vec2;

fn main() {
    // No corner of this shot is inside the UFO, so the classic test would miss it.
    let ufo = Shape::ellipse(vec2(100.0, 40.0), vec2(48.0, 16.0));
    let shot = Shape::rect(vec2(110.0, 40.0), vec2(4.0, 24.0));
    println!("overlaps: {}", overlaps(&shot, &ufo));
    println!("way out: {:?}", penetration(&shot, &ufo));
    println!("from below: {:?}", sweep(&shot.at(vec2(110.0, 900.0)), vec2(0.0, -5000.0), &ufo));

    // A ball that goes 500 pixels in one step, between two walls of one pixel.
    let mut space = Space::with_step(1.0);
    for x in [0.0, 100.0] {
        space.insert(Body::new(Shape::rect(vec2(x, 0.0), vec2(1.0, 1000.0))));
    }
    let mut ball = Mover::new(Shape::circle(vec2(50.0, 0.0), 6.0), vec2(400.0, 300.0), Layers::ALL);
    space.move_and_bounce(&mut ball, |contact| {
        println!("bounce at t = {:.3}, on {}", contact.t, contact.point);
    });
    println!("it ends at {}", ball.center());
}
