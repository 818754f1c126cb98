//! Shares a window out among the cameras, and finds what each shows in its pixels.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::Rect;
use crate::game::shots::Shots;
use crate::gfx::{Camera, whole_zoom};
use crate::sim::{MAX_PLAYERS, Shot};

/// One camera's part of the window.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub pixels: Rect,
    pub camera: Camera,
    /// The camera's zoom, less any that the rules have asked for.
    pub base_zoom: f32,
}

/// How a lone camera uses its room. In a split screen, each fills its part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// It shows just its size.
    Exact,
    /// It shows more, if the room has another shape.
    Fill,
}

pub(super) type Viewports = ArrayVec<Viewport, MAX_PLAYERS>;

pub(super) fn lay_out(shots: &Shots, room: Rect, fit: Fit, is_pixel_art: bool) -> Viewports {
    let count = shots.all().len();
    let fit = if count > 1 { Fit::Fill } else { fit };
    let parts = split(room, count, shots.first().size);
    let pairs = shots.all().iter().zip(parts);
    pairs.map(|(shot, part)| Viewport::new(shot, part, fit, is_pixel_art)).collect()
}

/// Two are side by side, unless views of this size are larger one above the other. Of three, the
/// last has the whole bottom half.
fn split(room: Rect, count: usize, size: Vec2) -> ArrayVec<Rect, MAX_PLAYERS> {
    let middle = room.center().round();
    let left = Rect { max: room.max.with_x(middle.x), ..room };
    let right = Rect { min: room.min.with_x(middle.x), ..room };
    let top = Rect { max: room.max.with_y(middle.y), ..room };
    let bottom = Rect { min: room.min.with_y(middle.y), ..room };
    let zoom_in = |share: Vec2| (room.size() * share / size).min_element();
    let quarters = [
        top.intersection(left),
        top.intersection(right),
        bottom.intersection(left),
        bottom.intersection(right),
    ];
    let parts: &[Rect] = match count {
        1 => &[room],
        2 if zoom_in(vec2(1.0, 0.5)) > zoom_in(vec2(0.5, 1.0)) => &[top, bottom],
        2 => &[left, right],
        3 => &[quarters[0], quarters[1], bottom],
        _ => &quarters,
    };
    parts.iter().copied().collect()
}

impl Viewport {
    fn new(shot: &Shot, room: Rect, fit: Fit, is_pixel_art: bool) -> Self {
        let allowed = |zoom: f32| if is_pixel_art { whole_zoom(zoom) } else { zoom };
        let base_zoom = allowed((room.size() / shot.size).min_element());
        let zoom = allowed(base_zoom * shot.pose.zoom);
        let exact = match fit {
            Fit::Exact => Rect::centered(room.center(), shot.size * base_zoom),
            Fit::Fill => room,
        };
        let pixels = Rect { min: exact.min.round(), max: exact.max.round() };
        if !shot.is_directed && !is_pixel_art {
            return Self {
                pixels,
                camera: Camera::new(shot.pose.center, room.center(), zoom),
                base_zoom,
            };
        }

        let center = shot.within_limits(shot.pose.center, pixels.size() / zoom);
        let camera = Camera::new(center, pixels.center(), zoom).turned(shot.pose.angle, center);
        // If the two were rounded apart, a hero would shiver by a pixel as the level scrolls by.
        let keeps_pace = shot.keeps_pace & center.cmpeq(shot.pose.center);
        let camera = camera.steadied(Vec2::select(keeps_pace, shot.pose.target, center));
        Self { pixels, camera, base_zoom }
    }
}
