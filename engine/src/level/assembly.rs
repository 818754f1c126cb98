//! Kinds that are short for several pieces, as a ready-made boss is for its body and its parts.

use super::{Kind, Level, Piece, Schema};
use crate::report::{Source, log_once};

impl Kind {
    /// Makes it short for the pieces of a level, which is given as its text. The first of them
    /// takes the place of the piece, and the others are its [parts](Self::part_of).
    ///
    /// The game plays what [`Piece::taken_apart`] gives, and the editor offers to put that in the
    /// piece's place.
    #[must_use]
    pub const fn made_of(mut self, level_text: &'static str) -> Self {
        self.composition.made_of = Some(level_text);
        self
    }

    /// Whether it is [made of](Self::made_of) other pieces.
    pub const fn is_made_of_others(&self) -> bool {
        self.composition.made_of.is_some()
    }
}

impl Piece {
    /// A level of the pieces that its kind is [made of](Kind::made_of), moved to where it is. The
    /// first of them has its value of each property that both have.
    ///
    /// `None` if the kind is made of none. A text that cannot be read also logs its errors once.
    pub fn taken_apart(&self, schema: Schema) -> Option<Level> {
        let source = Source::new(self.kind().name(), self.kind().composition.made_of?);
        let mut level = source.parse(schema).map_err(log_once).ok()?.into_level();
        let pieces = level.pieces_mut();
        let origin = pieces.first()?.position();
        for piece in pieces.iter_mut() {
            piece.set_position(self.position() + (piece.position() - origin));
        }
        let whole = &mut pieces[0];
        for property in self.kind().properties() {
            if whole.kind().property(property.name).is_some() {
                whole.set(property.name, self.values.value(&property));
            }
        }
        Some(level)
    }
}
