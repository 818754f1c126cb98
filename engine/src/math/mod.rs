//! Rectangles, routes and random numbers, which come out the same on every machine.

mod rng;
mod route;

pub use rng::Rng;
pub use route::Route;
pub use tama_collision::Rect;
