//! What F3 shows of a level's bodies.

use tama_engine::collision::{Body, Compound, Shape};
use tama_engine::specs::storage::MaskedStorage;
use tama_engine::specs::{Join, World, WorldExt};

/// A body's shape, and the compound that it collides by if it has one.
pub(crate) struct Hitbox {
    pub shape: Shape,
    pub compound: Option<Compound>,
}

impl Hitbox {
    pub(super) fn all_in(world: &World) -> Vec<Self> {
        // A world has a storage for compounds only once it has had one.
        let has_compounds = world.has_value::<MaskedStorage<Compound>>();
        let compounds = has_compounds.then(|| world.read_storage::<Compound>());
        let mut hitboxes = Vec::new();
        for (entity, body) in (&world.entities(), &world.read_storage::<Body>()).join() {
            let compound = compounds.as_ref().and_then(|compounds| compounds.get(entity)).cloned();
            hitboxes.push(Self { shape: body.shape, compound });
        }
        hitboxes
    }
}
