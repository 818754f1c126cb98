//! The entries of the help screen.

use std::sync::Arc;

use glam::DVec2;

use crate::gfx::Picture;
use crate::level::{Allowed, Choice, Kind, Level, Piece, Value, in_words};

/// One entry of the help screen, or of a list of options in the editor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Legend {
    /// What it is called.
    pub name: String,
    /// What it does.
    pub text: String,
    pub(super) sample: Sample,
    explained: Option<Explained>,
    is_of_boss: bool,
}

/// One option of a choice.
#[derive(Clone, Debug)]
struct Explained {
    options: &'static [&'static str],
    option: Value,
}

#[derive(Clone, Debug)]
pub(super) enum Sample {
    Piece(Piece),
    Picture(Picture),
    Level(Arc<Level>),
}

impl Legend {
    /// A kind, with its own name and help.
    pub fn kind(kind: &'static Kind) -> Self {
        Self::piece(Piece::new(kind, DVec2::ZERO), in_words(kind.name()), kind.help())
    }

    /// Something that [`Look::draw_piece`](super::Look::draw_piece) draws.
    pub fn piece(piece: Piece, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(Sample::Piece(piece), name.into(), text.into())
    }

    /// Something that has a picture.
    pub fn picture(picture: &Picture, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(Sample::Picture(picture.clone()), name.into(), text.into())
    }

    /// Something that a level's thumbnail shows, such as a backdrop.
    pub fn level(level: Level, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(Sample::Level(Arc::new(level)), name.into(), text.into())
    }

    fn new(sample: Sample, name: String, text: String) -> Self {
        Self { name, text, sample, explained: None, is_of_boss: false }
    }

    /// Marks it as a boss or a part of one, or not. Help leaves those out until the player has met one.
    #[must_use]
    pub fn of_boss(self, is_of_boss: bool) -> Self {
        Self { is_of_boss, ..self }
    }

    /// Whether it would give a [boss](Self::of_boss) away.
    pub fn is_of_boss(&self) -> bool {
        self.is_of_boss
    }

    /// Says which option of a choice it stands for, for [`Look::options`](super::Look::options).
    #[must_use]
    pub fn for_option<T: Choice + PartialEq>(self, option: T) -> Self {
        Self { explained: Some(Explained { options: T::NAMES, option: option.into() }), ..self }
    }

    /// Whether it stands for this option of a property.
    pub fn explains(&self, allowed: Allowed, option: &'static str) -> bool {
        let Allowed::Choice { options, .. } = allowed else { return false };
        let is_it = |own: &Explained| own.option == Value::Choice(option) && own.options == options;
        self.explained.as_ref().is_some_and(is_it)
    }
}
