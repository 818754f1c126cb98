//! Entities that go away by themselves.

use specs::{Component, DenseVecStorage};

use super::tick::Tick;
use super::time::TICK_SECONDS;

/// A component that counts down after each tick, and despawns its entity after so many seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lifetime(pub f32);

impl Component for Lifetime {
    type Storage = DenseVecStorage<Self>;
}

impl<E: Send + Sync> Tick<'_, E> {
    pub(super) fn count_down_lifetimes(&mut self) {
        self.each(|tick, id, Lifetime(seconds): &mut Lifetime| {
            *seconds -= TICK_SECONDS;
            // It goes at the nearest tick, whichever way the sums were rounded.
            if *seconds < TICK_SECONDS / 2.0 {
                tick.despawn(id);
            }
        });
    }
}
