//! What the rules report, for the look to answer and `--trace` to print.

use serde::Serialize;
use tama_engine::game::*;

use crate::block::BlockType;
use crate::bonuses::Bonus;
use crate::kinds::Hue;

/// What a ball bounced off. If it meets several at once, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surface {
    Wall,
    Floor,
    Block,
    Steel,
    Drifter,
    Bumper,
    Paddle,
}

/// Positions are centres. The fields that are skipped are for the effects, and not for `--trace`.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Event {
    Served {
        x: f32,
        y: f32,
    },
    /// The velocity is that after the bounce.
    Bounce {
        x: f32,
        y: f32,
        vx: f32,
        vy: f32,
        off: Surface,
    },
    BlockDamaged {
        x: f32,
        y: f32,
        hits_left: u32,
    },
    BlockDestroyed {
        x: f32,
        y: f32,
        points: u32,
        combo: u32,
        #[serde(skip)]
        size: Vec2,
        #[serde(skip)]
        block_type: BlockType,
        #[serde(skip)]
        hue: Hue,
        #[serde(skip)]
        own_color: Option<Color>,
        #[serde(skip)]
        piece: Option<usize>,
    },
    /// One that cannot be broken has been passed, in a level that scrolls.
    BlockCrumbled {
        x: f32,
        y: f32,
    },
    BlockGrown {
        x: f32,
        y: f32,
    },
    Explosion {
        x: f32,
        y: f32,
    },
    DrifterDestroyed {
        x: f32,
        y: f32,
        points: u32,
    },
    BoltFired {
        x: f32,
        y: f32,
    },
    BoltSpent {
        x: f32,
        y: f32,
    },
    BonusCaught {
        x: f32,
        y: f32,
        bonus: Bonus,
    },
    HelpSent {
        x: f32,
        y: f32,
    },
    /// The position is where the ball was trapped.
    BallRescued {
        x: f32,
        y: f32,
        #[serde(skip)]
        to: Vec2,
    },
    BallLost {
        x: f32,
        y: f32,
    },
    LifeLost {
        x: f32,
        y: f32,
    },
    Won,
    Lost,
}
