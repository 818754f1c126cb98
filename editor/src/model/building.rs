//! Building something from parts: new parts find an owner, and one click adds a part or a phase.

use std::collections::BTreeSet;

use tama_engine::level::{Kind, Level, Link, Piece, Schema, Value};
use tama_engine::{DVec2, Vec2, dvec2};

use super::footprint::{self, collide};
use super::links::has_parts;
use super::notes::Noted;
use super::{Draft, links};

/// Where a new part is tried, in shares of the size of what it is on, from the centre of that.
const PLACES: [DVec2; 11] = [
    dvec2(0.0, 0.5),
    dvec2(-0.5, 0.25),
    dvec2(0.5, 0.25),
    dvec2(-0.25, 0.5),
    dvec2(0.25, 0.5),
    dvec2(0.0, 0.0),
    dvec2(-0.25, 0.0),
    dvec2(0.25, 0.0),
    dvec2(-0.5, -0.4),
    dvec2(0.5, -0.4),
    dvec2(0.0, -0.5),
];

/// The same for a marker, which is not seen in play and so need not stick out.
const MARKER_PLACES: [DVec2; 7] = [
    dvec2(0.0, 0.0),
    dvec2(-0.2, 0.0),
    dvec2(0.2, 0.0),
    dvec2(-0.4, 0.0),
    dvec2(0.4, 0.0),
    dvec2(-0.1, -0.4),
    dvec2(0.1, -0.4),
];

/// A new part looks for its owner among so many pieces.
const MAX_CANDIDATES: usize = 1000;

/// A kind's first parts can have first parts, to this depth.
const MAX_FIRST_PART_DEPTH: usize = 4;

fn kind_named(schema: Schema, name: &str) -> Option<&'static Kind> {
    schema.kinds().iter().find(|kind| kind.name() == name)
}

fn can_own(owner: &Kind, part: &Kind) -> bool {
    part.owner_kinds().contains(&owner.name())
}

/// The kinds that can be parts of one, or parts of its parts.
pub(crate) fn part_kinds(schema: Schema, whole: &Kind) -> Vec<&'static Kind> {
    let is_direct = |kind: &&Kind| can_own(whole, kind);
    let direct: Vec<_> = schema.kinds().iter().filter(is_direct).collect();
    let fits = |kind: &&Kind| is_direct(kind) || direct.iter().any(|it| can_own(it, kind));
    schema.kinds().iter().filter(fits).collect()
}

/// Halfway from where the owner's last phase begins to its end. The first begins at once.
fn next_phase_begins_at(level: &Level, owner: usize) -> Option<f64> {
    let last = *level.phases(owner).all().last()?;
    last.piece.map(|_| (last.begins_at / 2.0).round())
}

impl Draft {
    /// What the selection is, or is part of, if that is one thing and can have parts.
    pub(crate) fn selected_whole(&self) -> Option<usize> {
        let level = self.level();
        let selected = (0..level.pieces().len()).filter(|&index| self.is_selected(index));
        let mut wholes = selected.map(|index| level.whole(index));
        let whole = wholes.next()?;
        let kind = level.pieces()[whole].kind();
        let can_have_parts = kind.owner_link().is_none()
            && level.schema().kinds().iter().any(|part| can_own(kind, part));
        let is_built = can_have_parts || kind.is_made_of_others();
        (is_built && wholes.all(|other| other == whole)).then_some(whole)
    }

    /// What a click on a piece takes. Parts may cover their whole, so the first click there takes
    /// that, and only the next one a part.
    pub(super) fn whole_before_part(&self, clicked: usize, point: Vec2) -> usize {
        let whole = self.level().whole(clicked);
        let is_in_hand = self.is_selected(clicked) || self.selected_whole() == Some(whole);
        let is_on_whole = footprint::contains(&self.level().pieces()[whole], point);
        if is_on_whole && !is_in_hand { whole } else { clicked }
    }

    /// What a new part of a whole would join: the selected piece or the nearest of its owners that
    /// will do, or else the usual owner.
    pub(crate) fn owner_for(&self, whole: usize, kind: &Kind) -> Option<usize> {
        let level = self.level();
        let selected = (0..level.pieces().len()).find(|&index| self.is_selected(index));
        let mut chain =
            selected.into_iter().flat_map(|it| [it].into_iter().chain(level.owners(it)));
        let inner = chain.find(|&it| it != whole && can_own(level.pieces()[it].kind(), kind));
        inner.or_else(|| self.usual_owner(whole, kind))
    }

    /// The whole or its shown phase, whichever the kind names first.
    fn usual_owner(&self, whole: usize, kind: &Kind) -> Option<usize> {
        let candidates = [Some(whole), self.shown_phase_of(whole)];
        kind.owner_kinds().iter().find_map(|name| {
            let is_named = |index: &usize| self.level().pieces()[*index].kind().name() == *name;
            candidates.into_iter().flatten().find(is_named)
        })
    }

    /// Adds a part at a free place on its owner, and selects it. With `mirrors`, it gets a twin.
    pub(crate) fn add_part(&mut self, owner: usize, kind: &'static Kind, mirrors: bool) {
        let Some(link) = kind.owner_link() else { return };
        let mut piece = Piece::new(kind, self.free_place(owner, kind, mirrors));
        if let Some(key) = kind.phase_key()
            && let Some(percent) = next_phase_begins_at(self.level(), owner)
        {
            piece.set(key, percent);
        }
        let middle = self.level().pieces()[owner].position().x;
        let mut places = vec![piece.position()];
        if mirrors && piece.position().x != middle {
            places.push(piece.position().with_x(2.0 * middle - piece.position().x));
        }
        piece.set(link.name, Value::Link(self.links_to(&[owner]).remove(0)));

        self.select_none();
        let first = self.level().pieces().len();
        for place in places {
            piece.set_position(place);
            self.add(Noted { piece: piece.clone(), notes: None }, true);
        }
        self.give_first_parts(first);
    }

    /// A pair needs a place off the middle.
    fn free_place(&self, owner: usize, kind: &'static Kind, is_pair: bool) -> DVec2 {
        let level = self.level();
        let pieces = level.pieces();
        let phase = level.phase_of(owner);
        let base = &pieces[if phase == Some(owner) { level.whole(owner) } else { owner }];
        if kind.is_phase() {
            return base.position();
        }
        let mut others = level.all_parts(level.whole(owner));
        others.retain(|&other| {
            let other_phase = level.phase_of(other);
            let is_there_too = phase.is_none() || other_phase.is_none() || other_phase == phase;
            is_there_too && other != owner && !pieces[other].kind().is_phase()
        });
        let shares: &[DVec2] = if kind.is_marker() { &MARKER_PLACES } else { &PLACES };
        let at = |share: &DVec2| base.position() + (*share * base.size().as_dvec2()).round();
        let is_free = |place: &DVec2| {
            let new = Piece::new(kind, *place);
            !others.iter().any(|&other| collide(&pieces[other], &new))
        };
        shares
            .iter()
            .filter(|share| !is_pair || share.x != 0.0)
            .map(at)
            .find(is_free)
            .unwrap_or(base.position())
    }

    /// Gives each piece from this index on the parts that its kind starts with.
    pub(super) fn give_first_parts(&mut self, mut first: usize) {
        let schema = self.level().schema();
        for _ in 0..MAX_FIRST_PART_DEPTH {
            let pieces = self.level().pieces();
            let has_any = |index: &usize| !pieces[*index].kind().first_parts().is_empty();
            let owners: Vec<usize> = (first..pieces.len()).filter(has_any).collect();
            first = pieces.len();
            for (&owner, link) in owners.iter().zip(self.links_to(&owners)) {
                let owner = self.level().pieces()[owner].clone();
                for name in owner.kind().first_parts() {
                    if let Some(kind) = kind_named(schema, name)
                        && let Some(key) = kind.owner_link()
                    {
                        let mut piece = Piece::new(kind, owner.position());
                        piece.set(key.name, Value::Link(link.clone()));
                        self.add(Noted { piece, notes: None }, false);
                    }
                }
            }
        }
    }

    /// Has each part from this index on that has no owner join the nearest whole that will do, of
    /// those that `is_shown` picks.
    pub(super) fn find_owners(&mut self, first: usize, is_shown: impl Fn(&Piece) -> bool) {
        let level = self.level();
        if !has_parts(level) {
            return;
        }
        let pieces = level.pieces();
        let is_orphan = |index: &usize| {
            pieces[*index].kind().owner_link().is_some() && level.owner(*index).is_none()
        };
        let orphans: Vec<usize> = (first..pieces.len()).filter(is_orphan).collect();
        let names: BTreeSet<&str> =
            orphans.iter().flat_map(|&index| pieces[index].kind().owner_kinds()).copied().collect();
        let is_candidate = |index: &usize| {
            let kind = pieces[*index].kind();
            names.contains(kind.name()) && kind.owner_link().is_none() && is_shown(&pieces[*index])
        };
        let wholes: Vec<usize> =
            (0..pieces.len()).filter(is_candidate).take(MAX_CANDIDATES).collect();

        let mut adopted = Vec::new();
        let mut owners = Vec::new();
        for orphan in orphans {
            let distance = |index: usize| pieces[index].center().distance(pieces[orphan].center());
            let nearest = wholes.iter().min_by(|&&a, &&b| distance(a).total_cmp(&distance(b)));
            if let Some(owner) = nearest.and_then(|&it| self.usual_owner(it, pieces[orphan].kind()))
            {
                adopted.push(orphan);
                owners.push(owner);
            }
        }
        for (orphan, link) in adopted.into_iter().zip(self.links_to(&owners)) {
            self.set_owner(orphan, link);
        }
    }

    fn set_owner(&mut self, part: usize, link: Link) {
        let part = self.piece_mut(part);
        if let Some(key) = part.kind().owner_link() {
            part.set(key.name, Value::Link(link));
        }
    }

    /// Puts the pieces that a ready-made one is short for in its place.
    pub(crate) fn take_apart(&mut self, index: usize) {
        let level = self.level();
        let Some(made_of) = level.pieces()[index].taken_apart(level.schema()) else { return };
        let mut pieces = made_of.pieces().to_vec();
        links::renumber(level, pieces.iter_mut().collect());
        *self.piece_mut(index) = pieces.remove(0);
        for piece in pieces {
            self.add(Noted { piece, notes: None }, false);
        }
    }

    /// The part of the same kind and owner that is next before or after one in the file.
    pub(crate) fn neighbor_part(&self, index: usize, is_after: bool) -> Option<usize> {
        let level = self.level();
        let kind = level.pieces()[index].kind();
        let siblings = level.parts(level.owner(index)?).iter().copied();
        let mut alike = siblings.filter(|&other| level.pieces()[other].is(kind));
        if is_after {
            alike.find(|&other| other > index)
        } else {
            alike.rfind(|&other| other < index)
        }
    }

    /// Has the selected part change places in the file with another, and stay selected.
    pub(crate) fn swap_parts(&mut self, selected: usize, other: usize) {
        let moved = self.level().pieces()[selected].clone();
        *self.piece_mut(selected) = std::mem::replace(self.piece_mut(other), moved);
        self.select_only(other);
    }
}
