//! Drawing the paddle, its bolts, and the safety floor below it.

use std::f32::consts::PI;

use tama_engine::game::*;

use super::{colors, layers};
use crate::bonuses::Bonus;
use crate::ends::End;
use crate::gun::{BARREL_INSET, Bolt};
use crate::player::Player;
use crate::team::Team;
use crate::walls::FLOOR_HEIGHT;

/// A ball knocks the paddle down by so many pixels, and it comes back in so many seconds.
const RECOIL_DISTANCE: f32 = 3.0;
const RECOIL_SECONDS: f32 = 0.2;

/// A swing throws it forward by so many pixels, and it is back after so many seconds.
const SWING_DISTANCE: f32 = 9.0;
const SWING_SECONDS: f32 = 0.2;

const SHRUNK_TINT: Color = Color::hex(0xff8a9a);
const NET_OPACITY: f32 = 0.45;
const FROZEN_TINT: Color = Color::hex(0x6fa8ff);
const GHOST_OPACITY: f32 = 0.18;

/// The floor blinks for its last so many seconds, at so many radians a second.
const FLOOR_WARNING_SECONDS: f32 = 2.0;
const FLOOR_BLINK_RATE: f32 = 14.0;

pub(super) struct PaddleArt {
    /// By player.
    paddles: [Picture; 2],
    barrel: Picture,
    bolt: Picture,
}

impl PaddleArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            paddles: [assets.picture("paddle")?, assets.picture("paddle_second")?],
            barrel: assets.picture("cannon")?,
            bolt: assets.picture("bolt")?,
        })
    }

    pub(super) fn draw(&self, player: &Player, frame: &Frame, canvas: &mut Canvas) {
        let Player { paddle, bonuses, swing, .. } = player;
        let Some(shape) = frame.shape(paddle.id) else { return };
        let fading = |tick: Option<u32>, seconds: f32| {
            tick.map_or(0.0, |tick| (1.0 - frame.since(tick) / seconds).clamp(0.0, 1.0))
        };
        let recoil = fading(paddle.struck_at, RECOIL_SECONDS);
        let lunge = libm::sinf(PI * fading(swing.began_at, SWING_SECONDS).min(0.8));
        let back = paddle.end.orient(Vec2::Y);
        let at = shape.center() + back * (RECOIL_DISTANCE * recoil - SWING_DISTANCE * lunge);
        let size = shape.size().round();
        let opacity = if paddle.is_solid { 1.0 } else { GHOST_OPACITY };

        let is_hot = swing.streak > 0 || lunge > 0.0;
        let color =
            if is_hot { colors::of_streak(swing.streak) } else { colors::of_player(player.number) };
        let glow = Sprite::glow(at + back * 5.0, 1.0).size(vec2(size.x * 1.9, 50.0));
        let glow_opacity = (0.35 + 0.6 * recoil.max(lunge)) * opacity;
        canvas.draw(glow.tint(color).faded(glow_opacity).layer(layers::PADDLE_GLOW));

        let facing = Vec2::X * back.y;
        let mut draw = |sprite: Sprite| {
            canvas.draw(sprite.facing(facing).faded(opacity).layer(layers::PADDLE))
        };
        if bonuses.has(Bonus::Gun) {
            let aside = Vec2::X * (size.x / 2.0 - BARREL_INSET);
            draw(Sprite::new(&self.barrel, at - back * 9.0 - aside));
            draw(Sprite::new(&self.barrel, at - back * 9.0 + aside));
        }
        let tint = if bonuses.has(Bonus::Freeze) {
            FROZEN_TINT
        } else if paddle.is_shrunk(frame.clock().ticks()) {
            SHRUNK_TINT
        } else {
            Color::WHITE
        };
        draw(Sprite::new(&self.paddles[player.number], at).size(size).tint(tint));
        if bonuses.has(Bonus::Sticky) {
            let top = at - back * (size.y / 2.0 - 0.5);
            let glue = Rect::centered(top, vec2(size.x - 12.0, 4.0));
            draw(Sprite::rect(glue).rounded(2.0).tint(palette::MINT));
        }
    }

    pub(super) fn draw_at_rest(&self, player: usize, shape: Shape, canvas: &mut Canvas) {
        canvas.draw(Sprite::new(&self.paddles[player], shape.center()).size(shape.size().round()));
    }

    pub(super) fn draw_bolts(&self, frame: &Frame, canvas: &mut Canvas) {
        for ((bolt, body), shape) in frame.shapes::<(&Bolt, &Body)>() {
            let mut sprite = Sprite::new(&self.bolt, shape.center()).layer(layers::BOLTS);
            if body.velocity.x != 0.0 || body.velocity.y > 0.0 {
                sprite = sprite.facing(body.velocity.perp());
            }
            canvas.draw(if bolt.hits > 1 { sprite.scale(1.8) } else { sprite });
        }
    }
}

/// The safety floor of one end, or more faintly the net.
pub(super) fn draw_floor(team: &Team, end: End, frame: &Frame, canvas: &mut Canvas) {
    let timers = team.at(end).filter_map(|player| player.bonuses.timer(Bonus::Floor));
    let seconds_left = timers.map(|timer| timer.seconds_left()).reduce(f32::max);
    let seconds = seconds_left.unwrap_or(f32::INFINITY);
    let opacity = if !team.has_floor(end, frame) {
        if team.nets == 0 {
            return;
        }
        NET_OPACITY
    } else if seconds < FLOOR_WARNING_SECONDS {
        0.6 + 0.4 * libm::sinf(seconds * FLOOR_BLINK_RATE)
    } else {
        1.0
    };
    let color = palette::MINT.faded(opacity);

    let field = frame.field();
    let strip = |height: f32, thickness: f32| {
        let center = field.center().with_y(end.y_at(field, height - thickness / 2.0));
        Sprite::rect(Rect::centered(center, field.size().with_y(thickness))).layer(layers::FLOOR)
    };
    canvas.draw(strip(FLOOR_HEIGHT, FLOOR_HEIGHT).tint(color.faded(0.35)));
    canvas.draw(strip(FLOOR_HEIGHT, 2.0).tint(color));
}
