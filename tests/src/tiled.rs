//! Tile layers with every sort of tile.

use proptest::prelude::*;
use tama_engine::game::*;
use tama_engine::level::{Schema, Source};

/// What most tiles collide on.
pub const SOLID: Layer = Layer::new(1);
/// What planks collide on.
pub const PLANKS: Layer = Layer::new(2);

/// A square.
pub const EARTH: Tile = Tile::new('#', "earth", "").on(SOLID).color(Color::hex(0x804000));
/// A square of another terrain.
pub const STONE: Tile = Tile::new('石', "stone", "").on(SOLID).color(Color::hex(0x808080));
/// A slope up to the right.
pub const RISE: Tile = Tile::new('/', "rise", "").like(&EARTH).slope(0.0, 1.0);
/// A slope down to the right.
pub const FALL: Tile = Tile::new('\\', "fall", "").like(&EARTH).slope(1.0, 0.0);
/// The first half of a gentle slope.
pub const FOOT: Tile = Tile::new('a', "foot", "").like(&EARTH).slope(0.0, 0.5);
/// The second half.
pub const CREST: Tile = Tile::new('b', "crest", "").like(&EARTH).slope(0.5, 1.0);
/// [`FALL`] turned half round.
pub const EAVE: Tile =
    Tile::new('7', "eave", "").like(&EARTH).polygon(&[Vec2::ZERO, Vec2::X, Vec2::ONE]);
/// The top quarter of a cell.
pub const PLANK: Tile = Tile::new('=', "plank", "").on(PLANKS).rect(Vec2::ZERO, vec2(1.0, 0.25));
/// It collides with nothing.
pub const FERN: Tile = Tile::new('"', "fern", "").color(Color::hex(0x00c000));

/// Far behind, at half the speed across.
pub const SKY: TileLayer = TileLayer::new("sky", 32.0, &[FERN]).parallax(vec2(0.5, 1.0));
/// The one that collides.
pub const GROUND: TileLayer =
    TileLayer::new("ground", 16.0, &[EARTH, STONE, RISE, FALL, FOOT, CREST, EAVE, PLANK, FERN]);
/// Over the entities.
pub const CANOPY: TileLayer = TileLayer::new("canopy", 16.0, &[FERN]).in_front();

/// All three.
pub const LAYERS: &[TileLayer] = &[SKY, GROUND, CANOPY];

/// Of a game that has those layers and nothing else.
pub const SCHEMA: Schema = Schema::new("tiled", &[], &[]).with_tiles(LAYERS);

/// The text of a level with these rows of [`GROUND`]. The first is on line 7.
pub fn text(rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("  '{row}',\n")).collect();
    format!("format = 2\ngame = \"tiled\"\nname = \"Test\"\n\n[tiles.ground]\nrows = [\n{rows}]\n")
}

/// That level, on a field of 640×480.
pub fn level(rows: &[&str]) -> Level {
    let parsed = Source::new("test.toml", text(rows)).parse(SCHEMA);
    parsed.unwrap_or_else(|report| panic!("{report}")).into_level()
}

/// A level with rectangles of each tile painted on its ground, some across the edges of chunks and
/// of the field.
pub fn any_level() -> impl Strategy<Value = Level> {
    let patch = (0..50, 0..40, 1..12, 1..6, 0..=GROUND.tiles().len());
    prop::collection::vec(patch, 0..40).prop_map(|patches| {
        let mut level = Level::new(SCHEMA, "Random");
        for (left, top, width, height, tile) in patches {
            for cell in 0..width * height {
                let position = ivec2(left + cell % width, top + cell / width);
                level.tiles_mut(&GROUND).set(position, GROUND.tiles().get(tile));
            }
        }
        level
    })
}
