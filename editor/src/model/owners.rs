//! What parts take from their owners, looked up by the id in a part's link.

use std::collections::BTreeMap;

use tama_engine::level::Piece;

use super::Draft;
use super::links::has_parts;

#[derive(Clone, Copy)]
pub(super) struct Owner {
    /// That of the whole that it belongs to.
    pub wave: Option<u32>,
    /// Whether it is, or is in, another phase than the field shows.
    pub is_in_other_phase: bool,
}

#[derive(Default)]
pub(super) struct Owners(BTreeMap<String, Owner>);

impl Owners {
    pub(super) fn of(draft: &Draft, wave_of: impl Fn(&Piece) -> Option<u32>) -> Self {
        let level = draft.level();
        let mut owners = BTreeMap::new();
        if !has_parts(level) {
            return Self(owners);
        }
        let mut shown_phases = BTreeMap::new();
        for (index, piece) in level.pieces().iter().enumerate() {
            let Some(id) = piece.id() else { continue };
            let is_in_other_phase = level.phase_of(index).is_some_and(|phase| {
                level.owner(phase).is_some_and(|owner| {
                    let shown =
                        shown_phases.entry(owner).or_insert_with(|| draft.shown_phase_of(owner));
                    *shown != Some(phase)
                })
            });
            let wave = wave_of(&level.pieces()[level.whole(index)]);
            owners.insert(id.to_owned(), Owner { wave, is_in_other_phase });
        }
        Self(owners)
    }

    pub(super) fn of_part(&self, part: &Piece) -> Option<Owner> {
        self.0.get(part.owner_id()?).copied()
    }
}
