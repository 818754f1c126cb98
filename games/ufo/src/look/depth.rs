//! What is drawn in front of what, as sprite layers from back to front.

pub(super) const DARKNESS: i8 = -100;
pub(super) const SHADOW: i8 = -99;
pub(super) const COVER: i8 = -6;
/// Signs and banners hide nothing that can wreck a ship.
pub(super) const SIGN: i8 = -5;
pub(super) const SIGN_TEXT: i8 = -4;
pub(super) const ASTEROID: i8 = -3;
/// It hides no enemy.
pub(super) const BEAM: i8 = -2;
pub(super) const ENEMY_GLOW: i8 = -1;
pub(super) const BOSS: i8 = 0;
pub(super) const ENEMY: i8 = 1;
/// Barrels and shields.
pub(super) const ENEMY_GEAR: i8 = 2;
/// Warnings of an attack, and the badge of what a piece drops.
pub(super) const ENEMY_SIGNS: i8 = 3;
pub(super) const HEALTH_BAR: i8 = 4;
pub(super) const SHOT: i8 = 5;
/// Above the plate of the points that pop up where it is dropped.
pub(super) const PICKUP: i8 = 16;
/// It is in front of the particles and the pop-ups.
pub(super) const SHIP: i8 = 18;
pub(super) const HITBOX: i8 = 19;
pub(super) const PELLET_HALO: i8 = 30;
/// Nothing is ever in front of an enemy's shot.
pub(super) const PELLET: i8 = 31;
