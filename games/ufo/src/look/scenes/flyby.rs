//! Where a scene's props are at one moment. That follows from the time and from how far the field
//! has scrolled, so nothing jumps when the field stops or starts, and nothing needs to be kept.

use std::ops::RangeInclusive;

use tama_engine::game::*;

use super::layer::{Layer, Repeat};

/// The field that scenes are designed for. They grow with a larger one.
const DESIGN_FIELD: Vec2 = vec2(640.0, 480.0);

/// While the field scrolls at full speed, the scene gains so many seconds in each second.
const SCROLL_BOOST: f32 = 1.6;

/// In pixels a second. A slower scroll gives a smaller boost.
const FULL_SCROLL_SPEED: f32 = 60.0;

/// A flash swells and fades once, over so many seconds. It never flickers.
const FLASH_RISE_SECONDS: f32 = 0.1;
const FLASH_FADE_SECONDS: f32 = 0.9;

pub(super) struct Flyby {
    center: Vec2,
    scale: f32,
    /// Where the scene's x axis points. It is turned in a stage that scrolls to the right.
    across: Vec2,
    /// The part of the scene to draw.
    seen: Rect,
    seconds: f32,
    /// Each layer has moved for so many seconds at its own speed.
    travel_seconds: f32,
}

impl Flyby {
    /// `None` if nothing of the area is `visible`.
    pub(super) fn new(level: &Level, area: Rect, visible: Rect, seconds: f32) -> Option<Self> {
        let first_screen = level.first_screen();
        let center = area.center();
        let scale = (first_screen.size() / DESIGN_FIELD).max_element();
        let mut across = Vec2::X;
        let mut travel_seconds = seconds;
        if let Some(scroll) = Scroll::of(level) {
            let scrolled = (center - first_screen.center()).dot(scroll.heading());
            travel_seconds += SCROLL_BOOST * scrolled / scroll.speed().max(FULL_SCROLL_SPEED);
            across = scroll.heading().perp();
        }
        let to_scene = |point: Vec2| {
            let offset = (point - center) / scale;
            vec2(offset.dot(across), offset.dot(across.perp()))
        };
        let shown = area.intersection(visible);
        let seen = spanning(to_scene(shown.min), to_scene(shown.max));
        let is_seen = seen.size().is_finite() && shown.size().min_element() > 0.0;
        is_seen.then_some(Self { center, scale, across, seen, seconds, travel_seconds })
    }

    pub(super) fn draw(&self, layer: &Layer, picture: &Picture, canvas: &mut Canvas) {
        let origin = layer.start + Vec2::Y * layer.speed * self.travel_seconds;
        let from = self.seen.min - origin;
        let to = self.seen.max - origin;
        let size = layer.size;
        let tile_rows = reaching(from.y, to.y, size.y, size.y / 2.0);
        let mut draw_tile = |column: i32, row: i32| {
            // Neighbours get their common corner from the same numbers, so they leave no seam.
            let corner = |cell: IVec2| self.to_world(origin + (cell.as_vec2() - 0.5) * size);
            let area = spanning(corner(ivec2(column, row)), corner(ivec2(column + 1, row + 1)));
            canvas.draw(Sprite::tile(picture, area).facing(self.across));
        };
        match layer.repeat {
            Repeat::Everywhere => {
                for row in tile_rows {
                    for column in reaching(from.x, to.x, size.x, size.x / 2.0) {
                        draw_tile(column, row);
                    }
                }
            }
            Repeat::Column => tile_rows.for_each(|row| draw_tile(0, row)),
            Repeat::Spaced { spacing, spread } => {
                for row in reaching(from.y, to.y, spacing, size.length() / 2.0) {
                    // The same seed in every frame puts a prop in the same place.
                    let seed = u64::from(row.cast_unsigned()) << 32 | u64::from(spacing.to_bits());
                    let mut rng = Rng::new(seed);
                    let offset = vec2(spread * rng.range(-1.0..1.0), spacing * row as f32);
                    canvas.draw(self.prop(layer, picture, origin + offset, &mut rng));
                }
            }
        }
    }

    fn prop<'a>(&self, layer: &Layer, picture: &'a Picture, at: Vec2, rng: &mut Rng) -> Sprite<'a> {
        let heading = Vec2::from_angle(layer.angle + layer.spin * self.seconds);
        let sprite = Sprite::new(picture, self.to_world(at))
            .size(layer.size * self.scale)
            .facing(self.across.rotate(heading));
        let Some(interval) = layer.flash_interval else { return sprite };
        let age = (self.seconds + rng.range(0.0..interval)) % interval;
        let fading = (1.0 - (age - FLASH_RISE_SECONDS) / FLASH_FADE_SECONDS).max(0.0);
        sprite.mirror(rng.chance(0.5)).faded((age / FLASH_RISE_SECONDS).min(fading * fading))
    }

    fn to_world(&self, point: Vec2) -> Vec2 {
        self.center + self.across.rotate(point) * self.scale
    }
}

fn spanning(corner: Vec2, opposite: Vec2) -> Rect {
    Rect { min: corner.min(opposite), max: corner.max(opposite) }
}

/// The numbers of the things, one at each multiple of `spacing`, that reach into a stretch.
fn reaching(from: f32, to: f32, spacing: f32, reach: f32) -> RangeInclusive<i32> {
    ((from - reach) / spacing).ceil() as i32..=((to + reach) / spacing).floor() as i32
}
