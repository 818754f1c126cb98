//! What a game lets its levels contain.

use std::borrow::Cow;

use glam::{Vec2, vec2};

use super::parts::Composition;
use super::{Allowed, Declaration, MAX_COORDINATE, Property, TileLayer, skin};

/// The property that [`Kind::turnable`] adds.
pub(super) const ANGLE: Property<f32> =
    Property::number("angle", 0.0, -360.0..=360.0, "How far it is turned clockwise, in degrees.")
        .unit("°")
        .new_in_format_2();

#[derive(Clone, Copy, Debug)]
enum Turning {
    Never,
    Turnable,
    Pointing,
}

/// A sort of piece that a designer can place. Kinds are equal if their names are.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    name: &'static str,
    help: &'static str,
    size: Vec2,
    resizable: bool,
    turning: Turning,
    is_skinnable: bool,
    properties: &'static [Declaration],
    /// The name of the one among those that is an outline.
    outline_key: Option<&'static str>,
    pub(super) composition: Composition,
    /// Its game had no such kind in format 1.
    pub(super) is_new_in_format_2: bool,
}

impl Kind {
    /// A kind with this name in level files, this size in pixels, and a sentence for designers.
    pub const fn new(name: &'static str, width: f32, height: f32, help: &'static str) -> Self {
        Self {
            name,
            help,
            size: vec2(width, height),
            resizable: false,
            turning: Turning::Never,
            is_skinnable: false,
            properties: &[],
            outline_key: None,
            composition: Composition::NONE,
            is_new_in_format_2: false,
        }
    }

    /// Gives it the keys `w` and `h`, from 1 pixel up.
    #[must_use]
    pub const fn resizable(self) -> Self {
        Self { resizable: true, ..self }
    }

    /// Gives it the key `angle`: degrees, clockwise. Its mirror image has the opposite angle, which
    /// suits a wall, or anything that stands upright at 0.
    #[must_use]
    pub const fn turnable(self) -> Self {
        Self { turning: Turning::Turnable, ..self }
    }

    /// Like [`turnable`](Self::turnable), for something that points along its angle, and so to the
    /// right at 0: a tank, a cannon. Flipped from left to right, it points the other way.
    #[must_use]
    pub const fn pointing(self) -> Self {
        Self { turning: Turning::Pointing, ..self }
    }

    /// Gives it the keys `color` and `picture`, which a [`Skin`](crate::assets::Skin) draws. Where it
    /// declares one of those itself, its own stands.
    #[must_use]
    pub const fn skinnable(self) -> Self {
        Self { is_skinnable: true, ..self }
    }

    /// Gives it these properties. Kinds may share a name and differ in its default or range.
    #[must_use]
    pub const fn with(self, properties: &'static [Declaration]) -> Self {
        let mut outline_key = None;
        let mut rest = properties;
        while let [property, later @ ..] = rest {
            if matches!(property.allowed, Allowed::Outline) {
                outline_key = Some(property.name);
            }
            rest = later;
        }
        Self { properties, outline_key, ..self }
    }

    /// Marks a kind that the game added after it was released with format 1. A level that has one
    /// is written as format 2.
    #[must_use]
    pub const fn new_in_format_2(self) -> Self {
        Self { is_new_in_format_2: true, ..self }
    }

    /// Its name in level files.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// A sentence for designers.
    pub const fn help(&self) -> &'static str {
        self.help
    }

    /// The size of a piece that has none of its own.
    pub const fn size(&self) -> Vec2 {
        self.size
    }

    /// Whether its pieces have `w` and `h`.
    pub const fn is_resizable(&self) -> bool {
        self.resizable
    }

    /// Whether its pieces are turned by an `angle`.
    #[doc(hidden)]
    pub const fn is_turnable(&self) -> bool {
        !matches!(self.turning, Turning::Never)
    }

    /// Whether they also [point](Self::pointing) along it.
    #[doc(hidden)]
    pub const fn is_pointing(&self) -> bool {
        matches!(self.turning, Turning::Pointing)
    }

    pub(super) const fn outline_key(&self) -> Option<&'static str> {
        self.outline_key
    }

    /// Its properties: `w`, `h` and `angle` first, and those of its skin last.
    pub fn properties(&self) -> impl Iterator<Item = Declaration> + Clone + use<> {
        let made = ["w", "h", "angle"].map(|name| self.made_property(name));
        let own = self.properties;
        let is_left_to_skin = move |it: &&Declaration| own.iter().all(|own| own.name != it.name);
        let skin = self.skin_properties().iter().filter(is_left_to_skin);
        made.into_iter().flatten().chain(own.iter().chain(skin).copied())
    }

    fn skin_properties(&self) -> &'static [Declaration] {
        if self.is_skinnable { skin::PROPERTIES } else { &[] }
    }

    /// Those that [`with`](Self::with) gave it.
    pub(super) const fn own_properties(&self) -> &'static [Declaration] {
        self.properties
    }

    /// Its property of this name.
    pub fn property(&self, name: &str) -> Option<Declaration> {
        self.declaration(name).map(Cow::into_owned)
    }

    /// The same without a copy, unless it is one of those that are made for each kind.
    pub(super) fn declaration(&self, name: &str) -> Option<Cow<'static, Declaration>> {
        if let Some(made) = self.made_property(name) {
            return Some(Cow::Owned(made));
        }
        let declared = find_named(self.properties, name);
        declared.or_else(|| find_named(self.skin_properties(), name)).map(Cow::Borrowed)
    }

    /// Its size or its angle, if it has that.
    #[inline]
    fn made_property(&self, name: &str) -> Option<Declaration> {
        let made = match name {
            "w" if self.resizable => side("w", self.size.x, "Its width.").labelled("Width"),
            "h" if self.resizable => side("h", self.size.y, "Its height.").labelled("Height"),
            "angle" if self.is_turnable() => ANGLE,
            _ => return None,
        };
        Some(made.declaration())
    }
}

#[inline]
pub(super) fn find_named<'a>(properties: &'a [Declaration], name: &str) -> Option<&'a Declaration> {
    properties.iter().find(|property| is_same_name(property.name, name))
}

/// Equal names are nearly always one and the same, which is quicker to see.
#[inline]
fn is_same_name(a: &str, b: &str) -> bool {
    std::ptr::eq(a, b) || a == b
}

fn side(name: &'static str, default: f32, help: &'static str) -> Property<f32> {
    let default = f64::from(default).clamp(1.0, MAX_COORDINATE);
    Property::number(name, default, 1.0..=MAX_COORDINATE, help).unit("px")
}

impl PartialEq for Kind {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        is_same_name(self.name, other.name)
    }
}

impl Eq for Kind {}

/// All that one game's levels may contain. Schemas are equal if their games' names are.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    game: &'static str,
    kinds: &'static [Kind],
    settings: &'static [Declaration],
    tile_layers: &'static [TileLayer],
}

impl Schema {
    /// From the game's name in level files, its kinds and its level-wide properties.
    pub const fn new(
        game: &'static str,
        kinds: &'static [Kind],
        settings: &'static [Declaration],
    ) -> Self {
        Self { game, kinds, settings, tile_layers: &[] }
    }

    /// The same with these tile layers, from the back to the front.
    #[must_use]
    pub const fn with_tiles(self, tile_layers: &'static [TileLayer]) -> Self {
        Self { tile_layers, ..self }
    }

    pub(crate) const fn with_kinds(self, kinds: &'static [Kind]) -> Self {
        Self { kinds, ..self }
    }

    pub(crate) const fn with_settings(self, settings: &'static [Declaration]) -> Self {
        Self { settings, ..self }
    }

    /// The game's name in level files.
    pub const fn game(self) -> &'static str {
        self.game
    }

    /// What can be placed.
    pub const fn kinds(self) -> &'static [Kind] {
        self.kinds
    }

    /// The level-wide properties.
    pub const fn settings(self) -> &'static [Declaration] {
        self.settings
    }

    /// What can be painted.
    pub const fn tile_layers(self) -> &'static [TileLayer] {
        self.tile_layers
    }

    /// Where a layer is among them.
    ///
    /// # Panics
    /// If it is not.
    #[track_caller]
    pub(crate) fn index_of(self, layer: &TileLayer) -> usize {
        let Some(index) = self.tile_layers.iter().position(|known| known == layer) else {
            panic!(
                "`{}` has no tile layer `{}`: list it in `About::tiles`",
                self.game,
                layer.name()
            );
        };
        index
    }

    /// The properties of all its kinds, and its settings.
    pub(super) fn declarations(self) -> impl Iterator<Item = Declaration> {
        self.kinds.iter().flat_map(Kind::properties).chain(self.settings.iter().copied())
    }

    pub(super) fn setting(self, name: &str) -> Option<Declaration> {
        find_named(self.settings, name).copied()
    }
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}
