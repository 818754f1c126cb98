//! Rectangles, colours, routes and random numbers, which come out the same on every machine.

mod color;
mod course;
mod journey;
mod rng;
mod route;

pub use color::Color;
pub use course::{Course, PathEnd, Waypoint};
pub use journey::Journey;
pub use rng::Rng;
pub use route::Route;
pub use tama_collision::Rect;
