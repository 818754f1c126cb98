//! What a piece can have. A default here is part of the file format.

use tama_engine::game::*;
use tama_engine::level::NAMED_COLORS;

use crate::bonuses::Bonus;

choices! {
    pub(crate) enum Hue {
        Red = "red", Orange = "orange", Yellow = "yellow", Green = "green", Cyan = "cyan",
        Blue = "blue", Violet = "violet", White = "white", Grey = "grey",
    }
}

pub(crate) const HITS: Property<u32> = hits(1);
pub(crate) const COLOR: Property<Hue> =
    Property::choice("color", Hue::Cyan.name(), "Its colour, which changes nothing else.")
        .or_any_color(NAMED_COLORS)
        .labelled("Colour");
pub(crate) const BONUS: Property<Bonus> =
    Property::choice("bonus", Bonus::None.name(), "What falls when it is destroyed.");
pub(crate) const SHAPE: Property<Outline> =
    Property::choice("shape", Outline::Rect.name(), "Its outline.");
pub(crate) const PATH: Property<Course> =
    Property::course("path", PathEnd::LASTING, "Points that it glides through.");
pub(crate) const SPEED: Property<f32> =
    Property::number("speed", 60.0, 0.0..=400.0, "How fast it moves, in pixels a second.")
        .unit("px/s");
pub(crate) const OUTLINE: Property<Vec<Vec2>> =
    Property::outline("outline", "The corners of a polygon, in place of its shape.")
        .labelled("Polygon");
pub(crate) const SPIN: Property<f32> = Property::number(
    "spin",
    0.0,
    -180.0..=180.0,
    "How fast it turns, clockwise, in degrees a second.",
)
.unit("°/s")
.clockwise()
.new_in_format_2();
pub(crate) const VX: Property<f32> = Property::number(
    "vx",
    0.0,
    -20_000.0..=20_000.0,
    "Its speed to the right, in pixels a second.",
)
.labelled("Speed across")
.unit("px/s");
pub(crate) const VY: Property<f32> = Property::number(
    "vy",
    -300.0,
    -20_000.0..=20_000.0,
    "Its speed downwards, in pixels a second.",
)
.labelled("Speed down")
.unit("px/s");

pub(crate) const fn hits(default: u32) -> Property<u32> {
    Property::count("hits", default, 1..=1_000_000, "How many hits break it.")
}
