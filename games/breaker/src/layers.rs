//! The collision layers.

use tama_engine::game::*;

pub(crate) const BALLS: Layer = Layer::new(0);
pub(crate) const BOLTS: Layer = Layer::new(1);
pub(crate) const DROPS: Layer = Layer::new(2);
pub(crate) const PADDLE: Layer = Layer::new(3);
pub(crate) const WALLS: Layer = Layer::new(4);
pub(crate) const FLOOR: Layer = Layer::new(5);
pub(crate) const BLOCKS: Layer = Layer::new(6);
pub(crate) const DRIFTERS: Layer = Layer::new(7);

/// What stops a ball or a bolt on its way up the field.
pub(crate) const OBSTACLES: Layers = Layers::of(&[WALLS, BLOCKS, DRIFTERS]);
