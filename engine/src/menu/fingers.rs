//! What a menu does for fingers and for a phone's screen.

use glam::{Vec2, vec2};

use super::commands::Command;
use super::{Item, PAGE};
use crate::gfx::{Camera, Sprite, Text, Theme};
use crate::language::tr;
use crate::{Host, Rect};

/// With fewer points than this to a unit of the page, a screen is small. The largest phones have 0.6.
const SMALL_ZOOM: f32 = 0.61;

/// These are in points. A tap may slip so far, and miss an item by so much.
const TAP_SLIP: f32 = 20.0;
const TAP_REACH: f32 = 18.0;
const SHORTEST_SWIPE: f32 = 48.0;

/// The hint to turn the screen is so many points below the page.
const HINT_DISTANCE: f32 = 72.0;

/// How many points a unit of the page takes.
pub(super) fn points_per_unit(page: Camera, host: &Host) -> f32 {
    page.zoom() / host.scale()
}

/// A small window on a desktop is not one.
pub(super) fn may_be_a_phone(page: Camera, host: &Host) -> bool {
    host.uses_touch() && points_per_unit(page, host) < SMALL_ZOOM
}

/// What a finger meant that went between two places of the page: a click, a turn of the page, or nothing.
pub(super) fn meaning(
    from: Vec2,
    to: Vec2,
    items: &[Item],
    points_per_unit: f32,
) -> Option<Command> {
    let stroke = (to - from) * points_per_unit;
    if stroke.length() <= TAP_SLIP {
        return Some(Command::Click(onto_nearest(from, items, TAP_REACH / points_per_unit)));
    }
    let along = if stroke.x.abs() > stroke.y.abs() { stroke.x } else { stroke.y };
    (along.abs() >= SHORTEST_SWIPE).then(|| Command::TurnPages(-along.signum() as i32))
}

fn onto_nearest(at: Vec2, items: &[Item], reach: f32) -> Vec2 {
    let nearest_points = items.iter().map(|item| at.max(item.area.min).min(item.area.max));
    let within_reach = nearest_points.filter(|point| point.distance(at) <= reach);
    within_reach.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(at)
}

/// Says under the page that it would be larger on its side, if this may be a phone that is upright.
pub(super) fn draw_hint_to_turn(page: Camera, host: &mut Host) {
    let window = host.canvas.bounds();
    let is_upright = window.size().y > window.size().x;
    if !is_upright || !may_be_a_phone(page, host) {
        return;
    }
    let below_page = page.to_canvas(PAGE.center().with_y(PAGE.max.y));
    let points = Camera::new(vec2(0.0, -HINT_DISTANCE), below_page, host.scale());
    let width = window.size().x / host.scale() - 40.0;
    host.canvas.view(points, window, |canvas| {
        let Theme { background, dim, accent, text, .. } = *canvas.theme();
        let words = Text::new(tr("Turn the phone for larger menus"), vec2(0.0, 22.0), 15.0);
        let words = words.centered().fit(width);
        let plate = Rect::centered(Vec2::ZERO, vec2(canvas.measure(words).x + 28.0, 80.0));
        canvas.draw(Sprite::rect(plate).rounded(12.0).tint(background.faded(0.9)));
        for (x, size, color) in [(-30.0, vec2(18.0, 32.0), dim), (23.0, vec2(32.0, 18.0), accent)] {
            let phone = Sprite::rect(Rect::centered(vec2(x, -14.0), size));
            canvas.draw(phone.rounded(4.0).outline(2.0).tint(color));
        }
        const ARROW: [Vec2; 3] = [vec2(-3.0, -14.0), vec2(-11.0, -19.0), vec2(-11.0, -9.0)];
        canvas.draw(Sprite::polygon(&ARROW).tint(dim));
        canvas.text(words.color(text));
    });
}
