//! Drawing the player's ship.

use tama_engine::game::*;

use super::depth;
use crate::ship::{self, Ship};

/// Its two engines are so many pixels to each side of its centre.
const ENGINE_OFFSET: f32 = 4.4;

/// At full speed sideways it is drawn narrower by this share, as if it banked.
const MAX_BANK: f32 = 0.14;

pub(super) struct ShipArt {
    pub hull: Picture,
    bubble: Picture,
}

impl ShipArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { hull: assets.picture("ship")?, bubble: assets.picture("bubble")? })
    }

    pub(super) fn draw(&self, ship: &Ship, frame: &Frame, canvas: &mut Canvas) {
        if !ship.is_flying(frame.clock()) {
            return;
        }
        let Some(center) = frame.center(ship.id) else { return };
        let Some(body) = frame.body(ship.id) else { return };
        let seconds = frame.seconds();
        let is_vulnerable = ship.is_vulnerable(frame.clock());
        // It blinks while it cannot be hit.
        let opacity = if is_vulnerable { 1.0 } else { 0.6 + 0.25 * libm::sinf(seconds * 16.0) };
        let speed_share = (body.velocity / ship::SPEED).clamp(Vec2::NEG_ONE, Vec2::ONE);

        // The flames flicker, and are longer while it climbs.
        let thrust = (9.0 + 2.0 * libm::sinf(seconds * 47.0) - 4.0 * speed_share.y).round();
        for side in [-ENGINE_OFFSET, ENGINE_OFFSET] {
            draw_flame(center + vec2(side, 10.0 + thrust * 0.6), thrust, opacity, canvas);
        }

        canvas.draw(Sprite::glow(center, 32.0).tint(palette::CYAN.faded(0.25)).layer(depth::SHIP));
        let width_share = 1.0 - MAX_BANK * speed_share.x.abs();
        let hull = Sprite::new(&self.hull, center).squash(vec2(width_share, 1.0));
        canvas.draw(hull.faded(opacity).layer(depth::SHIP));

        if ship.has_shield || !is_vulnerable {
            let color = if ship.has_shield { palette::CYAN } else { palette::TEXT.faded(0.5) };
            let pulse = 0.8 + 0.2 * libm::sinf(seconds * 5.0);
            let bubble = Sprite::new(&self.bubble, center).size(ship::SIZE + 14.0);
            canvas.draw(bubble.tint(color).faded(pulse).layer(depth::SHIP));
        }
    }
}

/// A cyan glow with a white core.
fn draw_flame(center: Vec2, thrust: f32, opacity: f32, canvas: &mut Canvas) {
    let glow = Sprite::glow(center, 1.0).layer(depth::SHIP);
    canvas.draw(glow.size(vec2(13.0, thrust * 3.4)).tint(palette::CYAN).faded(opacity));
    canvas.draw(glow.size(vec2(6.0, thrust * 1.8)).faded(opacity));
}
