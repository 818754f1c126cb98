//! What a designer can paint and place.

use tama_engine::game::*;

/// Stops tanks, and bounces shells.
pub(crate) const SOLID: Layer = Layer::new(0);
/// Stops only tanks.
pub(crate) const DEEP: Layer = Layer::new(1);
pub(crate) const PLAYERS: Layer = Layer::new(2);
pub(crate) const ENEMIES: Layer = Layer::new(3);
pub(crate) const SHELLS: Layer = Layer::new(4);
pub(crate) const PICKUPS: Layer = Layer::new(5);
pub(crate) const OBSTACLES: Layers = Layers::of(&[SOLID, DEEP]);

const CELL: f32 = 32.0;

pub(crate) const PAVING: Tile =
    Tile::new('=', "paving", "A road or a yard.").color(Color::hex(0xd9c39c));
pub(crate) const GRASS: Tile =
    Tile::new('"', "grass", "It grows by the water.").color(Color::hex(0xb9c078));
pub(crate) const WATER: Tile =
    Tile::new('~', "water", "Stops tanks, but not shells.").on(DEEP).color(Color::hex(0x4fb3bf));
pub(crate) const FLOOR: TileLayer = TileLayer::new("floor", CELL, &[PAVING, GRASS, WATER]);

pub(crate) const WALL: Tile =
    Tile::new('#', "wall", "Shells bounce off it.").on(SOLID).color(Color::hex(0xc47a4e));
pub(crate) const CRATE: Tile =
    Tile::new('x', "crate", "One shell breaks it.").on(SOLID).color(Color::hex(0xd8a548));

/// Each symbol looks like the corner that its half of the cell is in.
const fn diagonal(symbol: char, name: &'static str, corners: [Vec2; 3]) -> Tile {
    Tile::new(symbol, name, "Half a wall. It turns a shell.").like(&WALL).polygon(&corners)
}

pub(crate) const DIAGONALS: [Tile; 4] = [
    diagonal('F', "top left", [Vec2::ZERO, Vec2::X, Vec2::Y]),
    diagonal('7', "top right", [Vec2::ZERO, Vec2::X, Vec2::ONE]),
    diagonal('L', "bottom left", [Vec2::ZERO, Vec2::ONE, Vec2::Y]),
    diagonal('J', "bottom right", [Vec2::X, Vec2::ONE, Vec2::Y]),
];
pub(crate) const WALLS: TileLayer = TileLayer::new(
    "walls",
    CELL,
    &[WALL, DIAGONALS[0], DIAGONALS[1], DIAGONALS[2], DIAGONALS[3], CRATE],
);

pub(crate) const PALM: Tile =
    Tile::new('*', "palm", "Tanks pass under it.").color(Color::hex(0x4f9150));
pub(crate) const TREES: TileLayer = TileLayer::new("trees", CELL, &[PALM]).in_front();

choices! {
    /// What an upgrade improves.
    pub(crate) enum Upgrade { Reload = "reload", Ricochet = "ricochet", Engine = "engine" }
}

pub(crate) const ARMOR: Property<u32> =
    Property::count("armor", 2, 1..=9, "The hits that it takes.").labelled("Armour").unit("hits");
pub(crate) const RANGE: Property<f32> =
    Property::number("range", 420.0, 50.0..=5000.0, "How near a player must come to wake it.")
        .labelled("Wakes within")
        .unit("px");
pub(crate) const COLOR: Property<Color> =
    Property::color("color", Color::hex(0xe0a020), "Give a key and its door the same.")
        .labelled("Colour");
pub(crate) const OPENS: Property<Link> =
    Property::link("opens", &["door"], "The door that it opens.");
pub(crate) const IMPROVES: Property<Upgrade> =
    Property::choice("improves", Upgrade::Reload.name(), "What it makes better.");
pub(crate) const WORDS: Property<String> = Property::lines("text", "What is written.");
const OUTLINE: Property<Vec<Vec2>> = Property::outline("outline", "Its shape.");

const ENEMY_KEYS: &[Declaration] = &[ARMOR.declaration(), RANGE.declaration()];

pub(crate) const START: Kind =
    Kind::new("start", 28.0, 28.0, "Where a player starts. Place two.").pointing();
pub(crate) const HUNTER: Kind =
    Kind::new("hunter", 28.0, 28.0, "Finds its way to you.").pointing().with(ENEMY_KEYS);
pub(crate) const TURRET: Kind =
    Kind::new("turret", 28.0, 28.0, "Stands still, and shoots far.").pointing().with(ENEMY_KEYS);
pub(crate) const PLATE: Kind =
    Kind::new("plate", 96.0, 10.0, "Steel at any angle, to bounce shells off.")
        .resizable()
        .turnable();
pub(crate) const ROCK: Kind =
    Kind::new("rock", 48.0, 40.0, "A wall of any shape.").turnable().with(&[OUTLINE.declaration()]);
pub(crate) const DOOR: Kind = Kind::new("door", 64.0, 16.0, "A key opens it.")
    .resizable()
    .turnable()
    .with(&[COLOR.declaration()]);
pub(crate) const KEY: Kind = Kind::new("key", 24.0, 24.0, "Opens the door of its colour.")
    .with(&[OPENS.declaration(), COLOR.declaration()]);
pub(crate) const UPGRADE: Kind = Kind::new("upgrade", 24.0, 24.0, "Improves both tanks for good.")
    .with(&[IMPROVES.declaration()]);
pub(crate) const SIGN: Kind =
    Kind::new("sign", 192.0, 48.0, "Words in the sand.").resizable().with(&[WORDS.declaration()]);

pub(crate) const KINDS: &[Kind] = &[START, HUNTER, TURRET, PLATE, ROCK, DOOR, KEY, UPGRADE, SIGN];
