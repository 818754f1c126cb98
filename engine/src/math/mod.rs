//! Rectangles, colours, routes and random numbers, which come out the same on every machine.

mod color;
mod rng;
mod route;

pub use color::Color;
pub use rng::Rng;
pub use route::Route;
pub use tama_collision::Rect;
