//! Pieces that are parts of others: they move, flip, are copied and are deleted with their owner.

use std::collections::BTreeMap;

use tama_engine::DVec2;
use tama_engine::level::Piece;

use super::Draft;
use super::draft::to_thousandths;
use super::links::{has_parts, with_parts};

/// Where a piece is, and its size.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    center: DVec2,
    size: DVec2,
}

impl Place {
    fn of(piece: &Piece) -> Self {
        Self { center: piece.position(), size: piece.size().as_dvec2() }
    }
}

impl Draft {
    fn set_selection(&mut self, selection: &[bool]) {
        self.select(|index, _, _| selection[index]);
    }

    /// A phase has no place of its own, so it goes only where its owner goes.
    fn is_pinned(&self, index: usize) -> bool {
        self.level().pieces()[index].kind().is_phase() && self.level().owner(index).is_some()
    }

    fn has_selected_owner(&self, index: usize) -> bool {
        self.level().owners(index).any(|owner| self.is_selected(owner))
    }

    /// Leaves selected only the outermost of an owner and its parts, which stands for them all.
    pub(super) fn deselect_parts_of_selected(&mut self) {
        if has_parts(self.level()) {
            let mut selection = self.selection();
            for (index, is_selected) in selection.iter_mut().enumerate() {
                *is_selected = *is_selected && !self.has_selected_owner(index);
            }
            self.set_selection(&selection);
        }
    }

    /// Makes a change to the selection and to all of its parts alike.
    pub(super) fn edit_with_parts(&mut self, change: impl FnOnce(&mut Self)) {
        let selection = self.selection();
        self.set_selection(&with_parts(self.level(), selection.clone()));
        change(self);
        self.set_selection(&selection);
    }

    /// Makes a change that places each selected piece by itself. Parts are not placed, but carried.
    pub(super) fn move_wholes(&mut self, change: impl FnOnce(&mut Self)) {
        if !has_parts(self.level()) {
            return change(self);
        }
        let selection = self.selection();
        self.deselect_parts_of_selected();
        self.carry_parts(change);
        self.set_selection(&selection);
    }

    /// Makes a change that moves or stretches the selection. The parts that are not selected keep
    /// their places on their owners.
    pub(super) fn carry_parts(&mut self, change: impl FnOnce(&mut Self)) {
        if !has_parts(self.level()) {
            return change(self);
        }
        let selection = self.selection();
        let movers: Vec<bool> =
            (0..selection.len()).map(|index| selection[index] && !self.is_pinned(index)).collect();
        let level = self.level();
        let mut carried = BTreeMap::new();
        for index in (0..movers.len()).filter(|&index| !movers[index]) {
            if let Some(owner) = level.owners(index).find(|&owner| movers[owner]) {
                carried.insert(index, (owner, Place::of(&level.pieces()[owner])));
            }
        }
        self.set_selection(&movers);
        change(self);
        self.set_selection(&selection);

        for (index, (owner, before)) in carried {
            let after = Place::of(&self.level().pieces()[owner]);
            if after != before {
                let part = self.piece_mut(index);
                let offset = (part.position() - before.center) * after.size / before.size;
                part.set_position((after.center + offset).map(to_thousandths));
            }
        }
    }

    /// Puts each phase on its owner, from where its path starts.
    pub(super) fn pin_phases(&mut self) {
        let level = self.level();
        let mut strays = Vec::new();
        for (index, piece) in level.pieces().iter().enumerate() {
            if piece.kind().is_phase()
                && let Some(owner) = level.owner(index)
                && level.pieces()[owner].position() != piece.position()
            {
                strays.push((index, level.pieces()[owner].position()));
            }
        }
        for (index, position) in strays {
            self.piece_mut(index).set_position(position);
        }
    }

    /// Has the field show the phase that the selection is in, if that is in one.
    pub(super) fn show_phase_of_selection(&mut self) {
        let level = self.level();
        let first = self.selected_indices().next();
        if let Some(phase) = first.and_then(|index| level.phase_of(index))
            && let Some(owner) = level.owner(phase)
            && let Some(number) =
                level.phases(owner).all().iter().position(|it| it.piece == Some(phase))
        {
            self.shown_phase = number;
        }
    }

    /// The piece of the phase that the field shows of an owner: its last, if it has too few.
    pub(crate) fn shown_phase_of(&self, owner: usize) -> Option<usize> {
        let phases = self.level().phases(owner);
        phases.all().get(self.shown_phase).or(phases.all().last())?.piece
    }
}
