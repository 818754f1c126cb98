//! From a link to the entity that was made from its piece.

use super::id::Id;
use super::state::State;
use crate::level::{Link, Property};

impl State<'_> {
    /// The entity that was [made from](super::Spawned::from) the piece that a link leads to. Of
    /// several it is the oldest that is still there.
    pub fn target(&self, link: &Link) -> Option<Id> {
        self.targets(link).next()
    }

    /// All such entities, oldest first. The list borrows nothing.
    pub fn targets(&self, link: &Link) -> impl Iterator<Item = Id> + use<> {
        let piece = self.level().target_index(link);
        piece.map(|piece| self.ids.made_from(piece)).into_iter().flatten()
    }

    /// The [`target`](Self::target) of a link of the piece that an entity was made from.
    ///
    /// ```
    /// # use tama_engine::game::*;
    /// const OPENS: Property<Link> = Property::link("opens", &["door"], "The door that it opens.");
    ///
    /// fn pick_up(key: Id, tick: &mut Tick) {
    ///     if let Some(door) = tick.linked(key, OPENS) {
    ///         tick.despawn(door);
    ///     }
    ///     tick.despawn(key);
    /// }
    /// ```
    pub fn linked(&self, id: Id, link: Property<Link>) -> Option<Id> {
        self.target(&self.piece(id)?.get(link))
    }
}
