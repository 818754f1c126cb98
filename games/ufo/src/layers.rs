//! The collision layers. Of the two bodies of an impact, the first is on the lower layer.

use tama_engine::game::*;

pub(crate) const SHIP: Layer = Layer::new(0);
/// The space around the ship, where a pellet is a near miss and a pick-up is caught.
pub(crate) const AURA: Layer = Layer::new(1);
/// The player's shots.
pub(crate) const SHOTS: Layer = Layer::new(2);
/// The enemies' shots.
pub(crate) const PELLETS: Layer = Layer::new(3);
pub(crate) const ENEMIES: Layer = Layer::new(4);
pub(crate) const BEAMS: Layer = Layer::new(5);
pub(crate) const PICKUPS: Layer = Layer::new(6);
pub(crate) const BUNKERS: Layer = Layer::new(7);
pub(crate) const BLOCKS: Layer = Layer::new(8);
pub(crate) const ASTEROIDS: Layer = Layer::new(11);
pub(crate) const FENCES: Layer = Layer::new(12);
/// Wrecks and stars, which touch nothing.
pub(crate) const SPOILS: Layer = Layer::new(14);
