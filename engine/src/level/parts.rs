//! Pieces that are parts of other pieces, as a cannon is of a boss.

use std::collections::{BTreeMap, BTreeSet};

use super::slips::is_equal;
use super::{Allowed, Declaration, Kind, Level, Link, Piece, Property, Value};

/// A part can have parts, to this depth. The limit also ends a circle of links.
const MAX_DEPTH: usize = 8;

/// How a kind goes together with others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Composition {
    /// The key of the link to its owner.
    pub owner_key: Option<&'static str>,
    /// The key of the health at which it begins, if it is a phase.
    pub phase_key: Option<&'static str>,
    pub is_marker: bool,
    /// The names of the kinds that a new piece comes with.
    pub first_parts: &'static [&'static str],
    /// The text of the level that it is short for.
    pub made_of: Option<&'static str>,
}

impl Composition {
    pub(super) const NONE: Self = Self {
        owner_key: None,
        phase_key: None,
        is_marker: false,
        first_parts: &[],
        made_of: None,
    };
}

impl Kind {
    /// Makes one of its links mean "is part of". In the editor, such a piece moves, flips, is copied
    /// and is deleted with its owner, and is in its owner's wave. A new one joins an owner by itself:
    /// by preference, one of the first kind that the link names.
    ///
    /// ```
    /// use tama_engine::game::*;
    /// use tama_engine::level::Schema;
    ///
    /// const OF: Property<Link> = Property::link("of", &["castle"], "What it is part of.");
    /// const CASTLE: Kind = Kind::new("castle", 90.0, 60.0, "Besiege it.").starting_with(&["tower"]);
    /// const TOWER: Kind = Kind::new("tower", 20.0, 40.0, "Shoots.").with(&[OF.declaration()]).part_of(OF);
    ///
    /// let mut level = Level::new(Schema::new("demo", &[CASTLE, TOWER], &[]), "Siege");
    /// level.place(&CASTLE, vec2(300.0, 100.0)).set_id("keep");
    /// level.place(&TOWER, vec2(240.0, 100.0)).put(OF, Link::to("keep"));
    /// assert_eq!(level.parts(0), [1]);
    /// assert_eq!(level.owner(1), Some(0));
    /// ```
    ///
    /// # Panics
    /// Unless [`with`](Self::with) has given it the link. In a `const`, that is a compile error.
    #[must_use]
    pub const fn part_of(mut self, link: Property<Link>) -> Self {
        assert!(self.declares(link.name()), "list the link in `Kind::with`, before `part_of`");
        self.composition.owner_key = Some(link.name());
        self
    }

    /// The editor gives a new piece one [part](Self::part_of) of each of the kinds with these names,
    /// so that it works at once.
    #[must_use]
    pub const fn starting_with(mut self, kinds: &'static [&'static str]) -> Self {
        self.composition.first_parts = kinds;
        self
    }

    /// Its pieces are not seen in play: each says what happens at its place. Thumbnails leave them out.
    #[must_use]
    pub const fn marker(mut self) -> Self {
        self.composition.is_marker = true;
        self
    }

    /// Whether it is a [`marker`](Self::marker).
    pub const fn is_marker(&self) -> bool {
        self.composition.is_marker
    }

    /// The link that means "is [part of](Self::part_of)", if it has one.
    pub fn owner_link(&self) -> Option<Declaration> {
        self.property(self.composition.owner_key?)
    }

    /// The names of the kinds that its pieces can be part of, the usual one first.
    pub fn owner_kinds(&self) -> &'static [&'static str] {
        match self.owner_link().map(|link| link.allowed) {
            Some(Allowed::Link { kinds }) => kinds,
            _ => &[],
        }
    }

    /// The names of the kinds that a new piece [starts with](Self::starting_with).
    #[doc(hidden)]
    pub const fn first_parts(&self) -> &'static [&'static str] {
        self.composition.first_parts
    }

    pub(super) const fn declares(&self, name: &str) -> bool {
        let mut rest = self.own_properties();
        while let [property, later @ ..] = rest {
            if is_equal(property.name, name) {
                return true;
            }
            rest = later;
        }
        false
    }
}

impl Piece {
    /// The `id` of the piece that it is [part of](Kind::part_of).
    #[inline]
    #[doc(hidden)]
    pub fn owner_id(&self) -> Option<&str> {
        match self.values.find(self.kind().composition.owner_key?)? {
            Value::Link(link) => link.id(),
            _ => None,
        }
    }
}

/// Pieces are given and returned as indices. One past the last piece has no owner and no parts.
impl Level {
    /// The piece that one is [part of](Kind::part_of).
    pub fn owner(&self, index: usize) -> Option<usize> {
        self.index_of_id(self.pieces.get(index)?.owner_id()?)
    }

    /// Its owner, the owner of that, and so on.
    pub fn owners(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.owner(index), |&owner| self.owner(owner)).take(MAX_DEPTH)
    }

    /// The last of its [`owners`](Self::owners), or itself if it is part of nothing.
    pub fn whole(&self, index: usize) -> usize {
        self.owners(index).last().unwrap_or(index)
    }

    /// The pieces whose [`owner`](Self::owner) it is, in the order of the file.
    pub fn parts(&self, index: usize) -> &[usize] {
        let by_owner = self.ids.parts.get_or_init(|| self.parts_by_owner());
        by_owner.get(&index).map_or(&[], Vec::as_slice)
    }

    /// Its parts, their parts, and so on, in the order of the file.
    pub fn all_parts(&self, index: usize) -> Vec<usize> {
        let mut found = BTreeSet::new();
        let mut to_visit = self.parts(index).to_vec();
        while let Some(part) = to_visit.pop() {
            if part != index && found.insert(part) {
                to_visit.extend(self.parts(part));
            }
        }
        found.into_iter().collect()
    }

    fn parts_by_owner(&self) -> BTreeMap<usize, Vec<usize>> {
        let mut by_owner = BTreeMap::<usize, Vec<usize>>::new();
        for index in 0..self.pieces.len() {
            if let Some(owner) = self.owner(index) {
                by_owner.entry(owner).or_default().push(index);
            }
        }
        by_owner
    }
}
