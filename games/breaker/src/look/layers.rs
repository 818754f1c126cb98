//! What is drawn in front of what. The blocks are on layer 0.

pub(super) const DARKNESS: i8 = -3;
pub(super) const BOSS_GLOW: i8 = -2;
pub(super) const SHADOWS: i8 = -1;
/// The bonuses that the editor shows on pieces.
pub(super) const BADGES: i8 = 1;
pub(super) const BOSS: i8 = 1;
pub(super) const DRIFTERS: i8 = 2;
pub(super) const BOLTS: i8 = 3;
pub(super) const FLOOR: i8 = 4;
pub(super) const PADDLE_GLOW: i8 = 4;
pub(super) const PADDLE: i8 = 5;

// These are in front of the particles, which must never hide them.
pub(super) const CHAIN: i8 = 12;
pub(super) const HINTS: i8 = 13;
pub(super) const DROPS: i8 = 16;
pub(super) const SHOTS: i8 = 19;
pub(super) const BALL_GLOWS: i8 = 20;
pub(super) const BALLS: i8 = 21;
pub(super) const CARDS: i8 = 30;
