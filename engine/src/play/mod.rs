//! A level being shown while it is played: real time, effects, the HUD, and packs of levels.

mod description;
mod hud;
mod order;
mod overlay;
mod pack;
mod scenery;
mod stage;

pub use hud::{Grouped, Hud, Panel};
pub use pack::{Pack, PackLevel};
pub use scenery::Scenery;
pub use stage::Stage;

pub use crate::game::Effects;
pub use crate::game::scene::Scene;
pub use crate::sim::Milestone;
