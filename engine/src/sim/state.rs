//! Which parts of a world are the game's state, and their hash.

use std::fmt::{self, Debug, Write};

use specs::prelude::*;
use specs::shred::Resource;

/// Adds components and resources to a world so that they count in its
/// [state hash](super::Simulation::state_hash), by what their `Debug` prints.
pub trait GameState {
    /// Registers a component.
    fn track<C: Component<Storage: Default> + Debug>(&mut self);

    /// Inserts a resource.
    fn keep<R: Resource + Debug>(&mut self, resource: R);
}

impl GameState for World {
    fn track<C: Component<Storage: Default> + Debug>(&mut self) {
        self.register::<C>();
        self.entry().or_insert_with(Parts::default).0.push(|world, out| {
            let (entities, components) = (world.entities(), world.read_storage::<C>());
            (&entities, &components)
                .join()
                .try_for_each(|(entity, part)| write!(out, "{}{part:?}", entity.id()))
        });
    }

    fn keep<R: Resource + Debug>(&mut self, resource: R) {
        self.insert(resource);
        self.entry().or_insert_with(Parts::default).0.push(|world, out| {
            world.try_fetch::<R>().map_or(Ok(()), |resource| write!(out, "{:?}", *resource))
        });
    }
}

#[derive(Default)]
struct Parts(Vec<fn(&World, &mut Fnv) -> fmt::Result>);

/// FNV-1a, which is the same on every machine, as the standard library's hashers need not be.
struct Fnv(u64);

impl Write for Fnv {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = text
            .bytes()
            .fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
        Ok(())
    }
}

pub(super) fn hash(world: &World) -> u64 {
    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    for part in &world.fetch::<Parts>().0 {
        // Only a `Debug` that fails of its own accord gives an error, and it would do so every time.
        let _ = part(world, &mut hasher);
    }
    hasher.0
}
