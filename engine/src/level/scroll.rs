//! Levels that are longer than a screen, and are played from one end to the other.

use glam::{Vec2, vec2};

use super::{Level, Property, Warning};
use crate::language::tr;
use crate::math::Rect;

/// A screen has these proportions, and is no smaller unless the level is.
const SCREEN: Vec2 = vec2(640.0, 480.0);

/// The way that the field takes through a level: up a tall one from its bottom, or across a wide
/// one from its left. A distance is in pixels along that way.
///
/// A game lists [`SPEED`](Self::SPEED) in its settings, and moves the field with
/// [`Tick::scroll_until`](crate::game::Tick::scroll_until).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    first_screen: Rect,
    heading: Vec2,
    length: f32,
    speed: f32,
}

impl Scroll {
    /// The setting `scroll`.
    pub const SPEED: Property<f32> = Property::number(
        "scroll",
        0.0,
        0.0..=600.0,
        "How fast a tall level scrolls up, or a wide one to the right. At 0, all of it is shown.",
    )
    .unit("px/s")
    .new_in_format_2();

    /// `None` if the level is shown whole.
    pub fn of(level: &Level) -> Option<Self> {
        let speed = Self::speed_of(level)?;
        let whole = level.field();
        let size = whole.size();
        let screens = size / SCREEN;
        let screen = (SCREEN * screens.min_element().max(1.0)).round().min(size);
        let scroll = if screens.y > screens.x {
            let first_screen = Rect { min: whole.min.with_y(whole.max.y - screen.y), ..whole };
            Self { first_screen, heading: Vec2::NEG_Y, length: size.y - screen.y, speed }
        } else {
            let first_screen = Rect { max: whole.max.with_x(screen.x), ..whole };
            Self { first_screen, heading: Vec2::X, length: size.x - screen.x, speed }
        };
        (scroll.length >= 1.0).then_some(scroll)
    }

    /// Whether the level asks to scroll, even if it is too short for that.
    #[doc(hidden)]
    pub fn is_asked_by(level: &Level) -> bool {
        Self::speed_of(level).is_some()
    }

    /// A game that has a `scroll` of its own keeps its own meaning for it.
    fn speed_of(level: &Level) -> Option<f32> {
        let ours = Self::SPEED.declaration();
        let is_ours = level.schema().setting(ours.name) == Some(ours);
        is_ours.then(|| level.get(Self::SPEED)).filter(|speed| *speed > 0.0)
    }

    /// For a level that asks to scroll, and is too short for that.
    pub fn warning(level: &Level) -> Option<Warning> {
        let is_in_vain = Self::is_asked_by(level) && Self::of(level).is_none();
        let message = tr("the level is one screen large, so it has nowhere to scroll");
        is_in_vain
            .then(|| Warning::new(message, tr("make it taller or wider, or set `scroll` to 0")))
    }

    /// In pixels a second.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// Up or to the right, with a length of 1.
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    /// Whether it goes up.
    pub fn is_upwards(&self) -> bool {
        self.heading == Vec2::NEG_Y
    }

    /// The distance at which the field is at the far end.
    pub fn length(&self) -> f32 {
        self.length
    }

    /// The field's size along the way.
    pub fn screen_length(&self) -> f32 {
        self.first_screen.size().dot(self.heading.abs())
    }

    /// The field at a distance, or at the nearer end of the way.
    pub fn field_at(&self, distance: f32) -> Rect {
        let offset = self.heading * distance.clamp(0.0, self.length);
        Rect { min: self.first_screen.min + offset, max: self.first_screen.max + offset }
    }

    /// The distance at which the front of the field first touches an area. It is negative for one
    /// that is on the first screen.
    pub fn distance_to(&self, area: Rect) -> f32 {
        let nearest = area.min.dot(self.heading).min(area.max.dot(self.heading));
        nearest - self.far_side(self.first_screen)
    }

    /// The distance at which the front of the field has passed all of an area. After another
    /// [`screen_length`](Self::screen_length), its back has too.
    pub fn distance_past(&self, area: Rect) -> f32 {
        self.far_side(area) - self.far_side(self.first_screen)
    }

    fn far_side(&self, area: Rect) -> f32 {
        area.min.dot(self.heading).max(area.max.dot(self.heading))
    }
}

impl Level {
    /// The part of the field in which play starts: all of it, unless the level [scrolls](Scroll).
    pub fn first_screen(&self) -> Rect {
        Scroll::of(self).map_or(self.field(), |scroll| scroll.field_at(0.0))
    }
}
