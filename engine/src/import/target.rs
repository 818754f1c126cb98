//! What an imported thing can become, and the names for that.

use std::fmt;

use glam::Vec2;

use crate::level::{Kind, Schema, Tile, TileLayer};

/// The name of [`Target::Nothing`].
const NOTHING: &str = "none";

/// What a [`Sort`](super::Sort) becomes. `Display` gives the name that [`named`](Self::named) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A piece of this kind.
    Piece(&'static Kind),
    /// This tile, on this layer.
    Tile(&'static TileLayer, &'static Tile),
    /// It is left out.
    Nothing,
}

impl Target {
    /// A game's kinds, and then its tiles.
    pub fn all(schema: Schema) -> impl Iterator<Item = Self> {
        let layers = schema.tile_layers().iter();
        let tiles = layers.flat_map(|layer| layer.tiles().iter().map(|it| Self::Tile(layer, it)));
        schema.kinds().iter().map(Self::Piece).chain(tiles)
    }

    /// From the name of a kind or a tile, `layer.tile`, or `none`.
    pub fn named(schema: Schema, name: &str) -> Option<Self> {
        Self::of_class(schema, name).or_else(|| same_words(NOTHING, name).then_some(Self::Nothing))
    }

    /// Of a tile that several layers have, it is the one that moves with the pieces.
    pub(super) fn of_class(schema: Schema, class: &str) -> Option<Self> {
        let is_named = |target: &Self| match target {
            Self::Tile(_, tile) if same_words(tile.name(), class) => true,
            _ => same_words(&target.to_string(), class),
        };
        let has_parallax = |target: &Self| match target {
            Self::Tile(layer, _) => layer.scroll_speed() != Vec2::ONE,
            _ => false,
        };
        Self::all(schema).filter(is_named).min_by_key(has_parallax)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece(kind) => out.write_str(kind.name()),
            Self::Tile(layer, tile) => write!(out, "{}.{}", layer.name(), tile.name()),
            Self::Nothing => out.write_str(NOTHING),
        }
    }
}

/// Each program has its own style of names: `mine_layer`, `Mine layer` and `MineLayer` are the same.
pub(super) fn same_words(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '_' | '-');
        name.chars().filter(move |letter| !is_gap(*letter)).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}
