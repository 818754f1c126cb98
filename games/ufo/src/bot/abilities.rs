//! What the bot can do at each level of skill.

use tama_engine::game::*;

#[derive(Clone, Copy)]
pub(super) struct Abilities {
    /// From one decision to the next.
    pub decision_ticks: u32,
    /// It does not see a pellet that is younger than this.
    pub reaction_seconds: f32,
    /// The deviation of where it sees things, in pixels.
    pub position_error: f32,
    /// The share of pellets that it overlooks until they are nearly on it.
    pub overlooked_share: f32,
    /// How far ahead it plans a way past asteroids and fences.
    pub foresight_seconds: f32,
    pub uses_bombs: bool,
    /// It leads an enemy along its path from the start, and not only once it keeps missing.
    pub knows_paths: bool,
    /// It bets with an abductor only while it has fewer wingmen than this.
    pub wingmen_wanted: u32,
}

impl Abilities {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                decision_ticks: 30,
                reaction_seconds: 0.55,
                position_error: 12.0,
                overlooked_share: 0.45,
                foresight_seconds: 1.3,
                uses_bombs: false,
                knows_paths: false,
                wingmen_wanted: 0,
            },
            Skill::Average => Self {
                decision_ticks: 20,
                reaction_seconds: 0.38,
                position_error: 8.0,
                overlooked_share: 0.25,
                foresight_seconds: 1.8,
                uses_bombs: true,
                knows_paths: false,
                wingmen_wanted: 1,
            },
            Skill::Expert => Self {
                decision_ticks: 12,
                reaction_seconds: 0.22,
                position_error: 4.0,
                overlooked_share: 0.08,
                foresight_seconds: 2.4,
                uses_bombs: true,
                knows_paths: false,
                wingmen_wanted: u32::MAX,
            },
            Skill::Best => Self {
                decision_ticks: 5,
                reaction_seconds: 0.0,
                position_error: 0.0,
                overlooked_share: 0.0,
                foresight_seconds: 3.0,
                uses_bombs: true,
                knows_paths: true,
                wingmen_wanted: u32::MAX,
            },
        }
    }
}
