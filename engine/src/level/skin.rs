//! The colour and the picture that a designer can give a piece, in place of its game's own.

use super::{Declaration, PictureFile, Piece, Property, Value};
use crate::math::Color;
use crate::names::choices;

choices! {
    enum Name {
        None = "none", Red = "red", Orange = "orange", Yellow = "yellow", Green = "green",
        Cyan = "cyan", Blue = "blue", Violet = "violet", White = "white", Grey = "grey",
    }
}

/// The colours that have names: red, orange, yellow, green, cyan, blue, violet, white and grey.
pub const NAMED_COLORS: &[Color] = COLORS.split_at(1).1;

/// By `Name`.
const COLORS: &[Color] = &[
    Color::CLEAR,
    Color::hex(0xff4d6d),
    Color::hex(0xff8f3a),
    Color::hex(0xffd447),
    Color::hex(0x4ff0a0),
    Color::hex(0x3fe0ff),
    Color::hex(0x3d8bff),
    Color::hex(0xb877ff),
    Color::hex(0xeef3ff),
    Color::hex(0x8d9bcb),
];

const COLOR: Property<Name> =
    Property::choice("color", Name::None.name(), "A colour in place of its usual ones.")
        .or_any_color(COLORS)
        .labelled("Colour")
        .new_in_format_2();

const PICTURE: Property<PictureFile> = Property::picture(
    "picture",
    "A PNG or a JPEG in place of its usual look. It keeps its own colours.",
);

/// What [`Kind::skinnable`](super::Kind::skinnable) adds.
pub(super) const PROPERTIES: &[Declaration] = &[COLOR.declaration(), PICTURE.declaration()];

impl Piece {
    /// Its `color`, unless that is left at the default.
    pub fn own_color(&self) -> Option<Color> {
        let value = self.values.find(COLOR.name())?;
        self.kind().property(COLOR.name())?.color_of(value)
    }

    /// Its `picture`, if it has one.
    pub(crate) fn own_picture(&self) -> Option<PictureFile> {
        match self.values.find(PICTURE.name())? {
            Value::File(file) => Some(PictureFile(file.clone())),
            _ => None,
        }
    }
}
