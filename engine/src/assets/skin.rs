//! Drawing a piece in the colour or with the picture that its designer has given it.

use glam::{Vec2, vec2};

use super::LevelFiles;
use crate::gfx::{Color, Picture, Sprite};
use crate::level::Piece;

/// A picture of up to so many pixels a side is taken for pixel art, and is enlarged without blur.
const MAX_PIXEL_ART_SIDE: f32 = 64.0;

/// A picture for a piece of a fixed size keeps its proportions, as far as those are within this
/// factor of the piece's. Beyond that, what is seen would be too unlike what can be hit.
const MAX_MISFIT: f32 = 1.5;

/// The own colour and picture of a piece of a [skinnable](crate::level::Kind::skinnable) kind.
/// The default has neither.
///
/// ```
/// # use tama_engine::game::*;
/// fn draw_crate(files: &LevelFiles, usual: &Picture, piece: &Piece, canvas: &mut Canvas) {
///     let skin = files.skin(Some(piece));
///     canvas.draw(skin.apply(Sprite::new(usual, piece.center()).size(piece.size())));
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Skin {
    color: Option<Color>,
    picture: Option<Picture>,
    /// Whether the picture fills the sprite, whatever its proportions.
    is_stretched: bool,
}

impl LevelFiles {
    /// The skin of a piece, such as [`State::piece`](crate::sim::State::piece) gives. A picture
    /// that cannot be loaded is left out.
    pub fn skin(&self, piece: Option<&Piece>) -> Skin {
        let Some(piece) = piece else { return Skin::default() };
        Skin {
            color: piece.own_color(),
            picture: piece.own_picture().and_then(|file| self.picture(&file)),
            is_stretched: piece.kind().is_resizable(),
        }
    }
}

impl Skin {
    /// Its colour, for glows and sparks as well.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Whether it replaces the usual picture.
    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// The sprite that the game would draw, with the picture, or else in the colour. Its place, its
    /// angle and its tint stay. An additive one, such as a hit's flash, becomes a silhouette, so
    /// that it shows on dark art too.
    pub fn apply<'a>(&'a self, usual: Sprite<'a>) -> Sprite<'a> {
        let sprite = match (&self.picture, self.color) {
            (Some(picture), _) => self.with_picture(usual, picture),
            (None, Some(_)) if usual.is_additive => usual,
            (None, Some(color)) => usual.recolored(color.times(usual.color)),
            (None, None) => return usual,
        };
        if usual.is_additive { sprite.silhouette() } else { sprite }
    }

    fn with_picture<'a>(&self, usual: Sprite<'a>, picture: &'a Picture) -> Sprite<'a> {
        let mut sprite = usual.showing(picture);
        if !self.is_stretched {
            sprite = sprite.size(fitted(picture.size(), usual.size));
        }
        if picture.size().max_element() <= MAX_PIXEL_ART_SIDE { sprite.hard() } else { sprite }
    }
}

/// A size with the area of `room`, and nearly or wholly the proportions of `picture`.
fn fitted(picture: Vec2, room: Vec2) -> Vec2 {
    let misfit = (picture.x / picture.y) / (room.x / room.y);
    let stretch = misfit.clamp(1.0 / MAX_MISFIT, MAX_MISFIT).sqrt();
    room * vec2(stretch, 1.0 / stretch)
}
