//! A boss's health, across the top of the field.

use glam::{Vec2, vec2};

use crate::Rect;
use crate::gfx::{Canvas, Color, Sprite, Text, palette};
use crate::level::Phases;

/// Sizes are for a field of this size, and are scaled to another.
const SCREEN: Vec2 = vec2(640.0, 480.0);
const HEIGHT: f32 = 18.0;
const MARGIN: f32 = 4.0;
const PADDING: f32 = 8.0;
const GAUGE_HEIGHT: f32 = 8.0;
const NAME_SIZE: f32 = 11.0;

const LAYER: i8 = 25;

/// The name takes no more than this share of the width.
const NAME_SHARE: f32 = 0.42;

/// A plate with a boss's name and health, a notch for each later phase, and the latest loss.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BossBar<'a> {
    name: &'a str,
    health: f32,
    trail: f32,
    phases: Option<&'a Phases>,
    color: Color,
    opacity: f32,
}

impl<'a> BossBar<'a> {
    /// With a share of health from 0 to 1.
    pub fn new(name: &'a str, health: f32, color: Color) -> Self {
        Self { name, health, trail: health, phases: None, color, opacity: 1.0 }
    }

    /// With the loss since it had this share of health lit up.
    pub fn trailing(self, trail: f32) -> Self {
        Self { trail, ..self }
    }

    /// With a notch where each phase but the first begins.
    pub fn notched(self, phases: &'a Phases) -> Self {
        Self { phases: Some(phases), ..self }
    }

    /// The place of one of `count` bars, side by side along the top of a field.
    pub fn place(field: Rect, index: usize, count: usize) -> Rect {
        let unit = (field.size() / SCREEN).min_element();
        let margin = MARGIN * unit;
        let step = (field.size().x - margin) / count.max(1) as f32;
        let corner = field.min + margin + vec2(step * index as f32, 0.0);
        Rect::new(corner, vec2(step - margin, HEIGHT * unit))
    }

    /// With its opacity multiplied by a share from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        Self { opacity: self.opacity * share, ..self }
    }

    /// Draws it at its [place](Self::place), on layer 25: over particles and pop-ups.
    pub fn draw(self, place: Rect, canvas: &mut Canvas) {
        let unit = place.size().y / HEIGHT;
        let plate = Sprite::rect(place).rounded(4.0 * unit);
        self.paint(plate, palette::INK.faded(0.8), canvas);
        self.paint(plate.outline(unit), self.color.faded(0.5), canvas);

        let left = place.center().with_x(place.min.x + PADDING * unit);
        let name = Text::new(self.name, left, NAME_SIZE * unit).display().layer(LAYER);
        let name = name.fit(place.size().x * NAME_SHARE).color(palette::TEXT.faded(self.opacity));
        let name_width = canvas.text(name).x;
        let half_height = GAUGE_HEIGHT * unit / 2.0;
        let gauge = Rect {
            min: left + vec2(name_width + PADDING * unit, -half_height),
            max: vec2(place.max.x - PADDING * unit, left.y + half_height),
        };
        self.draw_gauge(gauge, unit, canvas);
    }

    fn draw_gauge(self, gauge: Rect, unit: f32, canvas: &mut Canvas) {
        for (across, down, color) in [
            (1.0, 1.0, palette::LINE),
            (self.trail, 1.0, palette::GOLD.mix(Color::WHITE, 0.6)),
            (self.health, 1.0, self.color.mix(palette::INK, 0.3)),
            (self.health, 0.7, self.color),
            (self.health, 0.25, self.color.mix(Color::WHITE, 0.45)),
        ] {
            if across > 0.0 {
                let size = gauge.size() * vec2(across.min(1.0), down);
                self.paint(Sprite::rect(Rect::new(gauge.min, size)), color, canvas);
            }
        }
        let phases = self.phases.map_or(&[][..], Phases::all);
        for phase in phases.iter().skip(1).take(gauge.size().x as usize) {
            let x = gauge.min.x + gauge.size().x * phase.begins_at as f32 / 100.0;
            let notch =
                |size: Vec2| Sprite::rect(Rect::centered(gauge.center().with_x(x), size * unit));
            self.paint(notch(vec2(4.0, GAUGE_HEIGHT)), palette::INK, canvas);
            self.paint(notch(vec2(1.5, GAUGE_HEIGHT + 4.0)), palette::TEXT, canvas);
        }
    }

    fn paint(self, sprite: Sprite, color: Color, canvas: &mut Canvas) {
        canvas.draw(sprite.tint(color).faded(self.opacity).layer(LAYER));
    }
}
