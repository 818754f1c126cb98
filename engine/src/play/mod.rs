//! A level being shown while it is played: real time, effects, the HUD, and packs of levels.

mod hud;
mod overlay;
mod scenery;
mod stage;
mod viewport;

pub use hud::{Grouped, Hud, LevelNumber, Panel};
pub use scenery::Scenery;
pub use stage::Stage;

pub use crate::game::Effects;
pub use crate::game::pack::{Pack, PackDescription, PackLevel, PackWriter};
pub use crate::game::scene::Scene;
pub use crate::sim::Milestone;
