//! What a game lets its levels contain.

use glam::{Vec2, vec2};

use super::{Declaration, MAX_COORDINATE, Property, TileLayer};

/// A sort of piece that a designer can place. Kinds are equal if their names are.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    name: &'static str,
    help: &'static str,
    size: Vec2,
    resizable: bool,
    properties: &'static [Declaration],
}

impl Kind {
    /// A kind with this name in level files, this size in pixels, and a sentence for designers.
    pub const fn new(name: &'static str, width: f32, height: f32, help: &'static str) -> Self {
        Self { name, help, size: vec2(width, height), resizable: false, properties: &[] }
    }

    /// Gives it the keys `w` and `h`, from 1 pixel up.
    #[must_use]
    pub const fn resizable(self) -> Self {
        Self { resizable: true, ..self }
    }

    /// Gives it these properties. Kinds may share a name and differ in its default or range.
    #[must_use]
    pub const fn with(self, properties: &'static [Declaration]) -> Self {
        Self { properties, ..self }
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

    /// Its properties, `w` and `h` first.
    pub fn properties(&self) -> impl Iterator<Item = Declaration> + Clone + use<> {
        let sides = self
            .resizable
            .then(|| [side("w", self.size.x, "Its width."), side("h", self.size.y, "Its height.")]);
        let sides = sides.into_iter().flatten();
        sides.chain(self.properties.iter().copied())
    }

    /// Those that [`with`](Self::with) gave it.
    pub(super) const fn own_properties(&self) -> &'static [Declaration] {
        self.properties
    }

    /// Its property of this name.
    pub fn property(&self, name: &str) -> Option<Declaration> {
        let has_the_name = |property: &Declaration| property.name == name;
        match name {
            "w" | "h" => self.properties().find(has_the_name),
            _ => self.properties.iter().copied().find(has_the_name),
        }
    }
}

/// The property for the width or the height of a resizable kind.
fn side(name: &'static str, default: f32, help: &'static str) -> Declaration {
    let default = f64::from(default).clamp(1.0, MAX_COORDINATE);
    Property::number(name, default, 1.0..=MAX_COORDINATE, help).declaration()
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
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

    pub(super) fn setting(self, name: &str) -> Option<Declaration> {
        self.settings.iter().copied().find(|setting| setting.name == name)
    }
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}
