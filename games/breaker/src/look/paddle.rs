//! Drawing the paddle, its bolts, and the safety floor below it.

use tama_engine::game::*;

use super::layers;
use crate::active_bonuses::ActiveBonuses;
use crate::bonuses::Bonus;
use crate::gun::{BARREL_INSET, Bolt};
use crate::player::Player;
use crate::walls::FLOOR_HEIGHT;

/// A ball knocks the paddle down by so many pixels, and it comes back in so many seconds.
const RECOIL_DISTANCE: f32 = 3.0;
const RECOIL_SECONDS: f32 = 0.2;

const FROZEN_TINT: Color = Color::hex(0x6fa8ff);
const GHOST_OPACITY: f32 = 0.18;

/// The floor blinks for its last so many seconds, at so many radians a second.
const FLOOR_WARNING_SECONDS: f32 = 2.0;
const FLOOR_BLINK_RATE: f32 = 14.0;

pub(super) struct PaddleArt {
    paddle: Picture,
    barrel: Picture,
    bolt: Picture,
}

impl PaddleArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            paddle: assets.picture("paddle")?,
            barrel: assets.picture("cannon")?,
            bolt: assets.picture("bolt")?,
        })
    }

    pub(super) fn draw(&self, player: &Player, frame: &Frame, canvas: &mut Canvas) {
        let Player { paddle, bonuses, .. } = player;
        let Some(shape) = frame.shape(paddle.id) else { return };
        let recoil = match paddle.struck_at {
            Some(tick) => (1.0 - frame.since(tick) / RECOIL_SECONDS).max(0.0),
            None => 0.0,
        };
        let at = shape.center() + Vec2::Y * RECOIL_DISTANCE * recoil;
        let size = shape.size().round();
        let opacity = if paddle.is_solid { 1.0 } else { GHOST_OPACITY };

        let glow = Sprite::glow(at + Vec2::Y * 5.0, 1.0).size(vec2(size.x * 1.9, 50.0));
        let glow_opacity = (0.35 + 0.6 * recoil) * opacity;
        canvas.draw(glow.tint(palette::CYAN).faded(glow_opacity).layer(layers::PADDLE_GLOW));

        let mut draw = |sprite: Sprite| canvas.draw(sprite.faded(opacity).layer(layers::PADDLE));
        if bonuses.has(Bonus::Gun) {
            let aside = size.x / 2.0 - BARREL_INSET;
            draw(Sprite::new(&self.barrel, at + vec2(-aside, -9.0)));
            draw(Sprite::new(&self.barrel, at + vec2(aside, -9.0)));
        }
        let tint = if bonuses.has(Bonus::Freeze) { FROZEN_TINT } else { Color::WHITE };
        draw(Sprite::new(&self.paddle, at).size(size).tint(tint));
        if bonuses.has(Bonus::Sticky) {
            let top = at - vec2(0.0, size.y / 2.0 - 0.5);
            let glue = Rect::centered(top, vec2(size.x - 12.0, 4.0));
            draw(Sprite::rect(glue).rounded(2.0).tint(palette::MINT));
        }
    }

    pub(super) fn draw_at_rest(&self, shape: Shape, canvas: &mut Canvas) {
        canvas.draw(Sprite::new(&self.paddle, shape.center()).size(shape.size().round()));
    }

    pub(super) fn draw_bolts(&self, frame: &Frame, canvas: &mut Canvas) {
        for (_, shape) in frame.shapes::<&Bolt>() {
            canvas.draw(Sprite::new(&self.bolt, shape.center()).layer(layers::BOLTS));
        }
    }
}

pub(super) fn draw_floor(bonuses: &ActiveBonuses, frame: &Frame, canvas: &mut Canvas) {
    let seconds = match bonuses.timer(Bonus::Floor) {
        _ if !frame.presence().is_mortal() => f32::INFINITY,
        Some(timer) => timer.seconds_left(),
        None => return,
    };
    let opacity = if seconds < FLOOR_WARNING_SECONDS {
        0.6 + 0.4 * libm::sinf(seconds * FLOOR_BLINK_RATE)
    } else {
        1.0
    };
    let color = palette::MINT.faded(opacity);

    let field = frame.field();
    let top = field.max.y - FLOOR_HEIGHT;
    let floor = Rect { min: field.min.with_y(top), ..field };
    let edge = Rect { max: field.max.with_y(top + 2.0), ..floor };
    canvas.draw(Sprite::rect(floor).tint(color.faded(0.35)).layer(layers::FLOOR));
    canvas.draw(Sprite::rect(edge).tint(color).layer(layers::FLOOR));
}
