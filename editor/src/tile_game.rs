//! A game for the tests, with slopes and three tile layers, one of which has larger cells.

use tama_engine::game::*;

use crate::test_game::Still;

const SOLID: Layer = Layer::new(0);

pub(crate) const EARTH: Tile =
    Tile::new('#', "earth", "Solid from every side.").on(SOLID).color(Color::hex(0x9a6a43));
pub(crate) const RISE: Tile = Tile::new('/', "rise", "A slope.").like(&EARTH).slope(0.0, 1.0);
const FALL: Tile = Tile::new('\\', "fall", "A slope.").like(&EARTH).slope(1.0, 0.0);
const RISING_ROOF: Tile = Tile::new('P', "rising_roof", "A slope overhead.")
    .like(&EARTH)
    .polygon(&[vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0)]);
const FALLING_ROOF: Tile = Tile::new('Y', "falling_roof", "A slope overhead.")
    .like(&EARTH)
    .polygon(&[vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0)]);
const WATER: Tile = Tile::new('≈', "water", "For swimming.").color(Color::hex(0x3a86d8));
const ROCK: Tile = Tile::new('r', "rock", "Far away.").color(Color::hex(0x39405c));
const FERN: Tile = Tile::new('"', "fern", "Only for show.")
    .color(Color::hex(0x4caf50))
    .rect(vec2(0.25, 0.4), vec2(0.75, 1.0));

pub(crate) const BACK: TileLayer = TileLayer::new("back", 32.0, &[ROCK]).parallax(vec2(0.5, 1.0));
pub(crate) const GROUND: TileLayer =
    TileLayer::new("ground", 16.0, &[EARTH, RISE, FALL, RISING_ROOF, FALLING_ROOF, WATER]);
pub(crate) const PLANTS: TileLayer = TileLayer::new("plants", 16.0, &[FERN]).in_front();

pub(crate) const GAME: Cartridge = About::<Still>::new("caves")
    .kinds(&[Kind::new("coin", 16.0, 16.0, "Pick it up.")])
    .tiles(&[BACK, GROUND, PLANTS])
    .settings(&[Property::count("time", 60, 1..=999, "In seconds.").declaration()])
    .grid(vec2(16.0, 16.0))
    .cartridge();
