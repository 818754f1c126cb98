//! A level being shown while it is played: real time, effects, the HUD, and packs of levels.

mod arrangement;
mod boss_banner;
mod boss_bar;
mod hint;
mod hud;
mod key_cap;
mod key_row;
mod medal;
mod overlay;
mod panel;
pub mod par;
mod recording;
mod rival;
mod scenery;
mod stage;
mod viewport;

pub use arrangement::Arrangement;
pub use boss_banner::BossBanner;
pub use boss_bar::BossBar;
pub use hint::Hint;
pub use hud::{Grouped, Hud, LevelNumber};
pub use key_cap::KeyCap;
pub use key_row::KeyRow;
pub use medal::{Medal, Medals};
pub use panel::Panel;
pub use recording::Recording;
pub use rival::Rival;
pub use scenery::Scenery;
pub use stage::Stage;

pub use crate::game::Effects;
pub use crate::game::hint_cue::HintCue;
pub use crate::game::level_link::{LevelLink, LinkError};
pub use crate::game::pack::{Pack, PackDescription, PackLevel, PackWriter};
pub use crate::game::scene::Scene;
pub use crate::sim::Milestone;
