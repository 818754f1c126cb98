//! Levels: TOML files that place pieces on a field, checked against the kinds that a game declares.
//!
//! A [`Property`] is declared once, with its type, default, range and help. The reader, the editor's
//! inspector and the game's own code all use that declaration, so a [`Level`] never holds a value
//! that its game did not allow.
//!
//! ```
//! use tama_engine::level::{Kind, Property, Schema, Source};
//!
//! const HITS: Property<u32> = Property::count("hits", 1, 1..=9, "How many hits break it.");
//! const BLOCK: Kind = Kind::new("block", 40.0, 20.0, "Break them all.").with(&[HITS.declaration()]);
//!
//! let text = r#"
//!     format = 1
//!     game = "demo"
//!     name = "One Block"
//!     entities = [{ kind = "block", x = 100, y = 70, hits = 2 }]
//! "#;
//! let level = Source::new("demo.toml", text).parse(Schema::new("demo", &[BLOCK], &[]))?.into_level();
//! assert_eq!(level.pieces()[0].get(HITS), 2);
//! # Ok::<(), tama_engine::level::Report>(())
//! ```

mod assembly;
pub mod boss;
mod course;
mod file;
mod footprint;
mod kind;
mod link;
mod outline;
mod parse;
mod parts;
mod phases;
mod piece;
mod piles;
mod property;
mod reader;
mod references;
mod scroll;
mod skin;
pub(crate) mod slips;
pub(crate) mod tiles;
mod value;
mod values;
mod warning;
mod write;

pub(crate) use file::Location;
pub use file::{FileUse, LevelFile, PathError, PictureFile, SoundFile};
use glam::{DVec2, Vec2};
pub use kind::{Kind, Schema};
pub use link::Link;
pub use parse::Parsed;
pub use phases::{Phase, Phases};
pub use piece::Piece;
pub use property::{Allowed, Declaration, Property};
pub use scroll::Scroll;
pub use skin::NAMED_COLORS;
pub use tiles::{Cell, MAX_TILES_ACROSS, Moves, Tile, TileGrid, TileLayer};
pub use value::{IntoValue, PropertyType, Value};
pub use warning::Warning;

use self::link::IdIndex;
use self::values::{Owner, Values};
use crate::math::Rect;
pub use crate::names::{Choice, in_words};
use crate::report::log_once;
pub use crate::report::{Encoding, Report, Source};

/// The number of the newest level format. This release reads it and all before it, and writes a level
/// in [the oldest that can hold it](Level::format).
pub const FORMAT: u32 = 2;

/// The most pieces that a level may have: 100,000.
pub const MAX_PIECES: usize = crate::report::MAX_ENTITIES;

/// No position or size goes beyond this, in pixels. Here an `f32` still resolves 1/128 px.
pub(crate) const MAX_COORDINATE: f64 = 100_000.0;

const DEFAULT_SIZE: DVec2 = DVec2::new(640.0, 480.0);

/// The least width and height of a field, in pixels.
pub(crate) const MIN_SIDE: f64 = 160.0;

pub(crate) const MAX_PATH_POINTS: usize = 256;

/// A playing field and the pieces on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    schema: Schema,
    name: String,
    author: String,
    size: DVec2,
    settings: Values,
    pieces: Vec<Piece>,
    /// One for each of the schema's tile layers.
    tiles: Vec<TileGrid>,
    ids: IdIndex,
}

impl Level {
    /// An empty level of 640×480 pixels. A slip in the schema, such as a mistyped default or a name
    /// that is used twice, logs a warning once.
    pub fn new(schema: Schema, name: impl Into<String>) -> Self {
        if let Some(slip) = schema.find_slip() {
            log_once(slip.message());
        }
        let layers = schema.tile_layers().iter();
        Self {
            schema,
            name: name.into(),
            author: String::new(),
            size: DEFAULT_SIZE,
            settings: Values::default(),
            pieces: Vec::new(),
            tiles: layers.map(|layer| TileGrid::new(layer, DEFAULT_SIZE.as_vec2())).collect(),
            ids: IdIndex::default(),
        }
    }

    /// The oldest format that can hold it, so that a level that uses nothing new still opens in an
    /// older release.
    pub fn format(&self) -> u32 {
        let has_tiles = self.tiles.iter().any(|grid| !grid.is_empty());
        let has_new_values = self.settings.needs_format_2(Owner::Level(&self.schema))
            || self.pieces.iter().any(Piece::needs_format_2);
        if has_tiles || has_new_values { 2 } else { 1 }
    }

    /// What its game allows.
    pub fn schema(&self) -> Schema {
        self.schema
    }

    /// Its title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes its title.
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// Who made it; may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// Changes who made it.
    pub fn set_author(&mut self, author: impl Into<String>) {
        self.author = author.into();
    }

    /// The playing field, whose top left corner is the origin.
    pub fn field(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size.as_vec2())
    }

    /// The size of the field, as the file has it.
    pub fn size(&self) -> DVec2 {
        self.size
    }

    /// Resizes the field, to between 160 and 100,000 pixels a side.
    pub fn set_size(&mut self, size: DVec2) {
        if size.is_finite() {
            self.size = size.clamp(DVec2::splat(MIN_SIDE), DVec2::splat(MAX_COORDINATE));
        }
        for grid in &mut self.tiles {
            grid.cover(self.size.as_vec2());
        }
    }

    /// A level-wide property, or its default. Asking for one that the game does not declare, or
    /// declares with another type, logs a warning once.
    pub fn get<T: PropertyType>(&self, setting: Property<T>) -> T {
        if let Some(value) = self.settings.get(Owner::Level(&self.schema), setting) {
            return value;
        }
        log_once(format_args!(
            "a level of `{}` has no property `{}`, so `Level::get` gives its default: \
             list it in the game's settings",
            self.schema.game(),
            setting.name(),
        ));
        setting.default()
    }

    /// A level-wide property by name, or `None` if the game declares none of that name.
    pub fn value(&self, name: &str) -> Option<Value> {
        Some(self.settings.value(&self.schema.setting(name)?))
    }

    /// Sets a level-wide property by name, to the nearest allowed value. If there is no such
    /// property, or it has another type, this changes nothing, logs a warning once and returns
    /// `false`. [`put`](Self::put) has the compiler check the type.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> bool {
        self.settings.set_or_log(Owner::Level(&self.schema), name, value.into())
    }

    /// Sets a level-wide property to the nearest allowed value. Calls can be chained.
    ///
    /// # Panics
    /// If the game declares no such setting, or the value is NaN.
    #[track_caller]
    pub fn put<T: IntoValue>(&mut self, setting: Property<T>, value: T) -> &mut Self {
        self.settings.set_or_panic(Owner::Level(&self.schema), setting.name(), value.into_value());
        self
    }

    /// The same level, after [`put`](Self::put).
    ///
    /// # Panics
    /// If the game declares no such setting, or the value is NaN.
    #[must_use]
    #[track_caller]
    pub fn with<T: IntoValue>(mut self, setting: Property<T>, value: T) -> Self {
        self.put(setting, value);
        self
    }

    /// Adds a piece with its centre here, and returns it for its properties to be set.
    ///
    /// ```
    /// use tama_engine::level::{Kind, Level, Property, Schema};
    /// use tama_engine::vec2;
    ///
    /// const SPEED: Property<f32> = Property::number("speed", 200.0, 0.0..=900.0, "The ball's.");
    /// const HITS: Property<u32> = Property::count("hits", 1, 1..=9, "How many hits break it.");
    /// const POST: Kind = Kind::new("post", 20.0, 20.0, "In the way.").with(&[HITS.declaration()]);
    /// const SCHEMA: Schema = Schema::new("demo", &[POST], &[SPEED.declaration()]);
    ///
    /// let mut level = Level::new(SCHEMA, "One Post").with(SPEED, 300.0);
    /// level.place(&POST, vec2(320.0, 100.0)).put(HITS, 3);
    /// assert_eq!(level.pieces()[0].to_string(), r#"{ kind = "post", x = 320, y = 100, hits = 3 }"#);
    /// ```
    ///
    /// # Panics
    /// If the game does not declare the kind.
    #[track_caller]
    pub fn place(&mut self, kind: &'static Kind, center: Vec2) -> &mut Piece {
        assert!(
            self.schema.kinds().contains(kind),
            "a level of `{}` has no kind `{}` to place: list it in the game's kinds",
            self.schema.game(),
            kind.name(),
        );
        self.pieces_mut().push_mut(Piece::new(kind, value::widen_point(center)))
    }

    /// Its pieces, in the order of the file.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Its pieces, to change.
    pub fn pieces_mut(&mut self) -> &mut Vec<Piece> {
        self.ids.clear();
        &mut self.pieces
    }

    /// The cells of each of its game's tile layers, from the back to the front.
    pub fn tile_grids(&self) -> &[TileGrid] {
        &self.tiles
    }

    /// The cells of one tile layer.
    ///
    /// # Panics
    /// If the game does not declare the layer.
    #[track_caller]
    pub fn tiles(&self, layer: &TileLayer) -> &TileGrid {
        &self.tiles[self.schema.index_of(layer)]
    }

    /// The same, to change them.
    ///
    /// # Panics
    /// If the game does not declare the layer.
    #[track_caller]
    pub fn tiles_mut(&mut self, layer: &TileLayer) -> &mut TileGrid {
        &mut self.tiles[self.schema.index_of(layer)]
    }
}
