//! The entries of the help screen.

use glam::DVec2;

use crate::gfx::Picture;
use crate::level::{Kind, Piece};

/// One entry of the help screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Legend {
    /// What it is called.
    pub name: String,
    /// What it does.
    pub text: String,
    pub(super) sample: Sample,
}

#[derive(Clone, Debug)]
pub(super) enum Sample {
    Piece(Piece),
    Picture(Picture),
}

impl Legend {
    /// A kind, with its own name and help.
    pub fn kind(kind: &'static Kind) -> Self {
        Self::piece(Piece::new(kind, DVec2::ZERO), kind.name().replace('_', " "), kind.help())
    }

    /// Something that [`Look::draw_piece`](super::Look::draw_piece) draws.
    pub fn piece(piece: Piece, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), sample: Sample::Piece(piece) }
    }

    /// Something that has a picture.
    pub fn picture(picture: &Picture, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), sample: Sample::Picture(picture.clone()) }
    }
}
