//! How well the bot plays at each skill.

use tama_engine::game::*;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ability {
    /// How long it takes to notice that a ball has turned.
    pub reaction_seconds: f32,
    /// The deviation of its guess of where a ball comes down, in pixels, at [`ERROR_BALL_SPEED`].
    error: f32,
    /// How fast it moves the mouse, in pixels a second.
    pub speed: f32,
    /// The furthest from the paddle's middle that it takes a ball, where 1 is the very end.
    pub widest_place: f32,
    /// The share of balls and shots that it swings at.
    pub nerve: f32,
    /// The deviation of the moment of its press, in seconds.
    pub timing_error: f32,
}

/// In pixels a second. The error grows in proportion to the ball's speed.
const ERROR_BALL_SPEED: f32 = 400.0;

impl Ability {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                reaction_seconds: 0.32,
                error: 30.0,
                speed: 600.0,
                widest_place: 0.25,
                nerve: 0.5,
                timing_error: 0.13,
            },
            Skill::Average => Self {
                reaction_seconds: 0.24,
                error: 20.0,
                speed: 900.0,
                widest_place: 0.45,
                nerve: 0.7,
                timing_error: 0.07,
            },
            Skill::Expert => Self {
                reaction_seconds: 0.15,
                error: 11.0,
                speed: 1700.0,
                widest_place: 0.7,
                nerve: 0.95,
                timing_error: 0.035,
            },
            Skill::Best => Self {
                reaction_seconds: 0.0,
                error: 0.0,
                speed: 4800.0,
                widest_place: 0.92,
                nerve: 1.0,
                timing_error: 0.0,
            },
        }
    }

    /// By how many pixels it misjudges a ball of this speed.
    pub(super) fn random_error(self, ball_speed: f32, rng: &mut Rng) -> f32 {
        rng.scatter(self.error * ball_speed / ERROR_BALL_SPEED)
    }
}
