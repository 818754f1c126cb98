//! What the rules report, for the look to answer and `--trace` to print.

use serde::Serialize;
use tama_engine::game::*;

use crate::block::BlockType;
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::properties::Hue;
use crate::upgrades::Upgrade;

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

/// How a press missed its ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Timing {
    Early,
    Late,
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
        #[serde(skip)]
        is_boss: bool,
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
        #[serde(skip)]
        end: End,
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
    BallNetted {
        x: f32,
        y: f32,
    },
    BallLost {
        x: f32,
        y: f32,
        #[serde(skip)]
        end: End,
    },
    LifeLost {
        x: f32,
        y: f32,
    },
    Swung {
        x: f32,
        y: f32,
    },
    /// The streak counts this smash too.
    Smashed {
        x: f32,
        y: f32,
        streak: u32,
        #[serde(skip)]
        end: End,
    },
    SmashMissed {
        x: f32,
        y: f32,
        timing: Timing,
    },
    UpgradeTaken {
        x: f32,
        y: f32,
        upgrade: Upgrade,
    },
    Lightning {
        x: f32,
        y: f32,
        #[serde(skip)]
        from: Vec2,
    },
    BossWarning,
    BossArrived {
        x: f32,
        y: f32,
    },
    /// The first phase is 1.
    BossPhase {
        x: f32,
        y: f32,
        phase: usize,
    },
    BossAttacked {
        x: f32,
        y: f32,
    },
    BossDefeated {
        x: f32,
        y: f32,
    },
    /// One of the explosions of a boss that is dying.
    BossBurning {
        x: f32,
        y: f32,
    },
    BossExploded {
        x: f32,
        y: f32,
        points: u32,
        #[serde(skip)]
        piece: usize,
    },
    PaddleScorched {
        x: f32,
        y: f32,
    },
    ShotParried {
        x: f32,
        y: f32,
    },
    /// In a match. The players count from 1.
    PointScored {
        x: f32,
        y: f32,
        player: usize,
        #[serde(skip)]
        is_for_blocks: bool,
    },
    Won,
    Lost,
}
