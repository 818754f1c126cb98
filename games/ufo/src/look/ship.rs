//! Drawing the players' ships.

use tama_engine::game::*;
use tama_engine::language::tr;

use super::{depth, interlude};
use crate::ship::{self, Ship};
use crate::{rescue, wingmen};

/// Its two engines are so many pixels to each side of its centre.
const ENGINE_OFFSET: f32 = 4.4;

/// At full speed sideways it is drawn narrower by this share, as if it banked.
const MAX_BANK: f32 = 0.14;

/// Between two stages, its flames grow by up to so many pixels.
const WARP_FLAME: f32 = 30.0;

/// The mouse's mark fades in as it gets so many pixels from the ship.
const POINTER_FADE_DISTANCE: f32 = 40.0;

pub(super) fn color_of(player: usize) -> Color {
    if player == 0 { palette::CYAN } else { palette::GOLD }
}

pub(super) struct ShipArt {
    pub hull: Picture,
    second_hull: Picture,
    pub wingman: Picture,
    pod: Picture,
    bubble: Picture,
}

impl ShipArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            hull: assets.picture("ship")?,
            second_hull: assets.picture("ship_2")?,
            wingman: assets.picture("wingman")?,
            pod: assets.picture("pod")?,
            bubble: assets.picture("bubble")?,
        })
    }

    pub(super) fn draw(&self, ship: &Ship, frame: &Frame, canvas: &mut Canvas) {
        let Some(center) = frame.center(ship.id) else { return };
        draw_pointer(ship, center, frame, canvas);
        if ship.is_pod {
            self.draw_pod(ship, center, frame, canvas);
        } else if ship.is_flying(frame.clock()) && frame.interlude() == 0.0 {
            self.draw_hull(ship, center, frame, canvas);
            draw_hitbox(ship, center, canvas);
        }
    }

    /// On its way to the next stage. A pilot who had no ship gets one as the field fades.
    pub(super) fn draw_in_interlude(&self, ship: &Ship, frame: &Frame, canvas: &mut Canvas) {
        let Some(center) = frame.center(ship.id) else { return };
        let center = interlude::place_of_ship(ship.player, center, frame);
        let has_flown = ship.is_flying(frame.clock());
        let opacity = if has_flown { 1.0 } else { 1.0 - interlude::opacity_of_field(frame) };
        canvas.faded(opacity, |canvas| self.draw_hull(ship, center, frame, canvas));
    }

    /// The ring around it shrinks as its time runs out.
    fn draw_pod(&self, ship: &Ship, center: Vec2, frame: &Frame, canvas: &mut Canvas) {
        let color = color_of(ship.player);
        let pulse = 0.6 + 0.3 * libm::sinf(frame.seconds() * 9.0);
        let share_left = rescue::share_of_wait_left(ship, frame).unwrap_or(1.0);
        let ring = Sprite::circle(center, rescue::REACH * (0.4 + share_left)).outline(1.5);
        let pod = Sprite::new(&self.pod, center).rotate(0.3 * libm::sinf(frame.seconds() * 3.0));
        canvas.draw(Sprite::glow(center, 36.0).tint(color).faded(pulse).layer(depth::SHIP));
        canvas.draw(ring.tint(color).layer(depth::SHIP));
        canvas.draw(pod.tint(color).layer(depth::SHIP));
        let call =
            Text::new(tr("Rescue me!"), center + vec2(0.0, -1.4 * rescue::REACH - 8.0), 11.0)
                .centered();
        canvas.text(call.color(color).layer(depth::SHIP));
    }

    fn draw_hull(&self, ship: &Ship, center: Vec2, frame: &Frame, canvas: &mut Canvas) {
        let color = color_of(ship.player);
        let Some(body) = frame.body(ship.id) else { return };
        let seconds = frame.seconds();
        let is_vulnerable = ship.is_vulnerable(frame.clock()) || frame.interlude() > 0.0;
        // It blinks while it cannot be hit.
        let opacity = if is_vulnerable { 1.0 } else { 0.6 + 0.25 * libm::sinf(seconds * 16.0) };
        let speed_share = (body.velocity / ship::SPEED).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let speed_share = speed_share * interlude::share_of_lean_left(frame);

        // The flames flicker, and are longer while it climbs.
        let thrust = (9.0 + 2.0 * libm::sinf(seconds * 47.0) - 4.0 * speed_share.y).round();
        let thrust = thrust + (WARP_FLAME * interlude::thrust(frame)).round();
        for side in [-ENGINE_OFFSET, ENGINE_OFFSET] {
            draw_flame(center + vec2(side, 10.0 + thrust * 0.6), thrust, color, opacity, canvas);
        }

        canvas.draw(Sprite::glow(center, 32.0).tint(color.faded(0.25)).layer(depth::SHIP));
        let width_share = 1.0 - MAX_BANK * speed_share.x.abs();
        let picture = if ship.player == 0 { &self.hull } else { &self.second_hull };
        let hull = Sprite::new(picture, center).squash(vec2(width_share, 1.0));
        canvas.draw(hull.faded(opacity).layer(depth::SHIP));

        let places = wingmen::places(ship.load.wingmen, center, frame.field());
        for (index, place) in places.enumerate() {
            // They bob a little, out of step with each other.
            let place = place + Vec2::Y * 1.5 * libm::sinf(seconds * 5.0 + 3.0 * index as f32);
            let thrust = (thrust * 0.6).round();
            draw_flame(place + vec2(0.0, 6.0 + thrust * 0.6), thrust, color, 1.0, canvas);
            let wingman = Sprite::new(&self.wingman, place).squash(vec2(width_share, 1.0));
            canvas.draw(wingman.layer(depth::SHIP));
        }

        if ship.load.has_shield || !is_vulnerable {
            let color = if ship.load.has_shield { color } else { palette::TEXT.faded(0.5) };
            let pulse = 0.8 + 0.2 * libm::sinf(seconds * 5.0);
            let bubble = Sprite::new(&self.bubble, center).size(ship::SIZE + 14.0);
            canvas.draw(bubble.tint(color).faded(pulse).layer(depth::SHIP));
        }
    }
}

/// A core is always shown, and the oval while the player holds focus.
fn draw_hitbox(ship: &Ship, center: Vec2, canvas: &mut Canvas) {
    let color = color_of(ship.player);
    let hitbox = |margin: f32| Sprite::ellipse(Rect::centered(center, ship.size + 2.0 * margin));
    if ship.size != ship::SIZE {
        canvas.draw(hitbox(2.0).tint(Color::BLACK.faded(0.85)).layer(depth::HITBOX));
        canvas.draw(hitbox(0.0).tint(palette::MINT).layer(depth::HITBOX));
        canvas.draw(hitbox(-1.5).layer(depth::HITBOX));
        if ship.is_focused {
            canvas.draw(hitbox(6.0).outline(1.2).tint(color).layer(depth::HITBOX));
        }
    } else if ship.is_focused {
        canvas.draw(hitbox(0.0).outline(1.2).tint(palette::MINT).layer(depth::HITBOX));
    }
}

/// The ship is no faster for the mouse than for the keys, so this shows where it is heading.
fn draw_pointer(ship: &Ship, center: Vec2, frame: &Frame, canvas: &mut Canvas) {
    let Some(offset) = ship.pointer else { return };
    let field = frame.field();
    let pointer = (field.min + offset).clamp(field.min, field.max);
    let opacity = (pointer.distance(center) / POINTER_FADE_DISTANCE).min(1.0);
    let color = color_of(ship.player).faded(0.8 * opacity);
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let line = Sprite::line(pointer + arm * 3.0, pointer + arm * 8.0, 1.5);
        canvas.draw(line.tint(color).layer(depth::SHIP));
    }
}

/// A glow with a white core.
fn draw_flame(center: Vec2, thrust: f32, color: Color, opacity: f32, canvas: &mut Canvas) {
    let glow = Sprite::glow(center, 1.0).layer(depth::SHIP);
    canvas.draw(glow.size(vec2(13.0, thrust * 3.4)).tint(color).faded(opacity));
    canvas.draw(glow.size(vec2(6.0, thrust * 1.8)).faded(opacity));
}
