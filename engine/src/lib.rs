//! x
pub mod collision;
mod rect;
pub use glam::{Vec2, vec2};
pub use rect::Rect;
/// x
pub const TICK_SECONDS: f32 = 1.0/120.0;
mod rng; pub use rng::Rng;
