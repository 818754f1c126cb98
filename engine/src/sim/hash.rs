//! Which parts of a world are the game's state, and their hash.

use std::fmt::{self, Debug, Write};

use specs::prelude::*;
use specs::shred::Resource;

/// Adds components and resources to the world of a [`Game`](crate::Game), so that they count in its
/// [state hash](super::Simulation::state_hash), by what their `Debug` prints.
/// [`Rules`](super::Rules) have no need of it.
pub trait GameState {
    /// Registers a component.
    fn track<C: Component<Storage: Default> + Debug>(&mut self);

    /// Inserts a resource.
    fn keep<R: Resource + Debug>(&mut self, resource: R);
}

impl GameState for World {
    fn track<C: Component<Storage: Default> + Debug>(&mut self) {
        self.register::<C>();
        include(self, hash_storage::<C>);
    }

    fn keep<R: Resource + Debug>(&mut self, resource: R) {
        self.insert(resource);
        include(self, hash_resource::<R>);
    }
}

/// Feeds one part of a world to the hasher.
pub(super) type HashPart = fn(&World, &mut Hasher);

#[derive(Default)]
struct HashedParts(Vec<HashPart>);

pub(super) fn include(world: &mut World, part: HashPart) {
    world.entry().or_insert_with(HashedParts::default).0.push(part);
}

pub(super) fn hash_storage<C: Component + Debug>(world: &World, hasher: &mut Hasher) {
    for (entity, component) in (&world.entities(), &world.read_storage::<C>()).join() {
        hasher.add(format_args!("{}{component:?}", entity.id()));
    }
}

fn hash_resource<R: Resource + Debug>(world: &World, hasher: &mut Hasher) {
    if let Some(resource) = world.try_fetch::<R>() {
        hasher.add(format_args!("{:?}", *resource));
    }
}

pub(super) fn hash_world(world: &World) -> u64 {
    let mut hasher = Hasher::new();
    for part in &world.fetch::<HashedParts>().0 {
        part(world, &mut hasher);
    }
    hasher.finish()
}

/// FNV-1a, which is the same on every machine, as the standard library's hashers need not be.
pub(super) struct Hasher(u64);

impl Hasher {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    pub(super) fn new() -> Self {
        Self(Self::OFFSET_BASIS)
    }

    pub(super) fn add(&mut self, text: fmt::Arguments) {
        // Only a `Debug` that fails of its own accord gives an error, and it would do so every time.
        let _ = self.write_fmt(text);
    }

    pub(super) fn finish(self) -> u64 {
        self.0
    }
}

impl Write for Hasher {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
        Ok(())
    }
}
