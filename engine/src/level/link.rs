//! Links from one piece to another, which go by the target's `id`.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Allowed, Declaration, Kind, Level, Piece, Schema, Value};

/// The key that names a piece.
pub(super) const ID_KEY: &str = "id";

/// The value of a [link property](super::Property::link): the `id` of a piece, or nothing.
///
/// [`Level::target`] finds the piece, and [`State::target`](crate::sim::State::target) its entity.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Link(String);

impl Link {
    /// A link to nothing, which is every link's default.
    pub const NONE: Self = Self(String::new());

    /// A link to the piece with this `id`.
    pub fn to(id: impl Into<String>) -> Self {
        Self(id.into())
    }

    /// The `id` of its target, if it has one.
    pub fn id(&self) -> Option<&str> {
        if self.0.is_empty() { None } else { Some(&self.0) }
    }
}

impl Declaration {
    /// Whether it is a link that may lead to a piece of this kind.
    #[doc(hidden)]
    pub fn can_link_to(&self, kind: &Kind) -> bool {
        let Allowed::Link { kinds } = self.allowed else { return false };
        kind.can_have_id() && (kinds.is_empty() || kinds.contains(&kind.name()))
    }
}

impl Kind {
    /// A kind that declares a property `id` keeps that key for itself.
    pub(crate) fn can_have_id(&self) -> bool {
        self.property(ID_KEY).is_none()
    }
}

impl Piece {
    /// Each of its links that is set, with its property, in the order of their names.
    #[inline]
    #[doc(hidden)]
    pub fn links(&self) -> impl Iterator<Item = (Declaration, &Link)> {
        self.values.iter().filter_map(|(name, value)| match value {
            Value::Link(link) => Some((self.kind().property(name)?, link)),
            _ => None,
        })
    }
}

impl Schema {
    /// Whether the pieces of a kind have the key `id`, which they do if any link may lead to them.
    #[doc(hidden)]
    pub fn gives_id_to(self, kind: &Kind) -> bool {
        self.declarations().any(|property| property.can_link_to(kind))
    }

    /// Whether it declares any link.
    #[doc(hidden)]
    pub fn has_links(self) -> bool {
        self.declarations().any(|property| matches!(property.allowed, Allowed::Link { .. }))
    }
}

impl Level {
    /// The piece that a link leads to.
    pub fn target(&self, link: &Link) -> Option<&Piece> {
        self.pieces.get(self.target_index(link)?)
    }

    /// The index of that piece.
    pub fn target_index(&self, link: &Link) -> Option<usize> {
        self.index_of_id(link.id()?)
    }

    pub(super) fn index_of_id(&self, id: &str) -> Option<usize> {
        self.ids.pieces.get_or_init(|| index_by_id(&self.pieces)).get(id).copied()
    }
}

/// Of several pieces with one id, the first has it.
fn index_by_id(pieces: &[Piece]) -> BTreeMap<Arc<str>, usize> {
    let mut indices = BTreeMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        if let Some(id) = &piece.id {
            indices.entry(Arc::clone(id)).or_insert(index);
        }
    }
    indices
}

/// Where ids lead among a level's pieces. It is built on demand, and dropped whenever they may
/// change, so it is no part of the level's value.
#[derive(Default)]
pub(super) struct IdIndex {
    /// The index of the piece with each id.
    pieces: OnceLock<BTreeMap<Arc<str>, usize>>,
    /// The indices of the parts of each piece that has any.
    pub(super) parts: OnceLock<BTreeMap<usize, Vec<usize>>>,
}

impl IdIndex {
    pub(super) fn clear(&mut self) {
        self.pieces.take();
        self.parts.take();
    }
}

impl Clone for IdIndex {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for IdIndex {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for IdIndex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("IdIndex")
    }
}
