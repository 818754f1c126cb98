//! A level being shown while it is played: real time, effects, the HUD, and packs of levels.

mod description;
mod effects;
mod hud;
mod order;
mod overlay;
mod pack;
mod scene;
mod scenery;
mod stage;

pub use effects::Effects;
pub use hud::{Grouped, Hud, Panel};
pub use pack::{Pack, PackLevel};
pub use scene::Scene;
pub use scenery::Scenery;
pub use stage::Stage;

/// A moment of a run that tells a designer how the level plays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Milestone {
    /// The player lost a life here.
    LifeLost(glam::Vec2),
    /// The level's piece with this index was dealt with.
    PieceCleared(usize),
}
