//! Tanks, with their tracks, wrecks, shells and sights.

use tama_engine::game::*;

use super::colors::*;
use crate::enemies::Wreck;
use crate::kinds::{CRATE, ENEMIES, SOLID, TURRET};
use crate::rules::Battle;
use crate::shells::{self, Armor, Shell};
use crate::tanks::{MAX_TRACKS, Tank};

// In pixels.
const TRACK_OFFSET: f32 = 9.5;
const RECOIL: f32 = 5.0;
const SIGHT_LENGTH: f32 = 280.0;
const SIGHT_SPACING: f32 = 14.0;

const RECOIL_SECONDS: f32 = 0.2;
const FLASH_SECONDS: f32 = 0.15;

/// How to draw one tank.
pub(super) struct Appearance {
    pub color: Color,
    pub is_turret: bool,
    /// From 0 to 1.
    pub recoil: f32,
}

impl Appearance {
    pub(super) fn of_enemy(piece: &Piece) -> Self {
        let is_turret = piece.is(&TURRET);
        Self { color: if is_turret { TURRET_COLOR } else { HUNTER_COLOR }, is_turret, recoil: 0.0 }
    }

    pub(super) fn of_player(number: usize) -> Self {
        Self { color: PLAYER_COLORS[number % PLAYER_COLORS.len()], is_turret: false, recoil: 0.0 }
    }

    pub(super) fn draw(&self, shape: &Shape, canvas: &mut Canvas) {
        let center = shape.center();
        let direction = shape.direction();
        let part = |offset: Vec2, size: Vec2| {
            let area = Rect::centered(center + direction.rotate(offset), size);
            Sprite::rect(area).rounded(2.5).facing(direction)
        };
        let dark = shade(self.color, -0.35);
        if self.is_turret {
            canvas.draw(
                Sprite::circle(center + SHADOW_OFFSET, 14.0).tint(SHADOW).layer(SHADOW_LAYER),
            );
            canvas.draw(Sprite::circle(center, 14.0).tint(shade(STEEL, -0.3)));
            canvas.draw(Sprite::circle(center, 12.0).tint(STEEL));
        } else {
            let shadow = Rect::centered(center + SHADOW_OFFSET, vec2(27.0, 25.0));
            let shadow = Sprite::rect(shadow).rounded(4.0).facing(direction);
            canvas.draw(shadow.tint(SHADOW).layer(SHADOW_LAYER));
            for side in [-TRACK_OFFSET, TRACK_OFFSET] {
                canvas.draw(part(vec2(0.0, side), vec2(27.0, 6.0)).tint(INK));
            }
            canvas.draw(part(Vec2::ZERO, vec2(23.0, 17.0)).tint(self.color));
        }
        let muzzle = 19.0 - RECOIL * self.recoil;
        canvas.draw(part(vec2(muzzle - 8.0, 0.0), vec2(16.0, 4.5)).tint(dark).layer(TOWER_LAYER));
        canvas.draw(part(vec2(muzzle, 0.0), vec2(4.0, 6.5)).tint(INK).layer(TOWER_LAYER));
        canvas.draw(Sprite::circle(center, 7.5).tint(dark).layer(TOWER_LAYER));
        let hatch = Sprite::circle(center - SHADOW_OFFSET * 0.15, 6.0);
        canvas.draw(hatch.tint(shade(self.color, 0.25)).layer(TOWER_LAYER));
    }
}

pub(super) fn draw_all(battle: &Battle, frame: &Frame, canvas: &mut Canvas) {
    for Wreck(shape) in frame.query::<&Wreck>() {
        let burnt =
            |sprite: Sprite<'static>, share| sprite.tint(INK).faded(share).layer(MARKS_LAYER);
        let hull = Rect::centered(shape.center(), vec2(22.0, 16.0));
        canvas.draw(burnt(Sprite::circle(shape.center(), 24.0), 0.1));
        canvas.draw(burnt(Sprite::circle(shape.center(), 17.0), 0.14));
        canvas.draw(burnt(Sprite::rect(hull).rounded(3.0).facing(shape.direction()), 0.35));
    }
    for ((_, body), shape) in frame.shapes::<(&Shell, &Body)>() {
        draw_shell(shape.center(), body, canvas);
    }
    for ((tank, armor, id), shape) in frame.shapes::<(&Tank, &Armor, Id)>() {
        let number = battle.players.iter().position(|&player| player == id);
        let mut appearance = match frame.piece(id) {
            Some(piece) => Appearance::of_enemy(piece),
            None => Appearance::of_player(number.unwrap_or_default()),
        };
        if number.is_some() {
            draw_sight(&shape, appearance.color, frame, canvas);
        }
        let left_of = |seconds: f32, tick: Option<u32>| {
            tick.map_or(0.0, |tick| (1.0 - frame.since(tick) / seconds).clamp(0.0, 1.0))
        };
        appearance.recoil = left_of(RECOIL_SECONDS, tank.fired_at);
        appearance.color = appearance.color.mix(PAPER, left_of(FLASH_SECONDS, armor.hit_at));
        appearance.draw(&shape, canvas);
        if !appearance.is_turret {
            draw_tracks(tank, canvas);
        }
        if frame.clock().ticks() < armor.shielded_until {
            canvas.draw(Sprite::circle(shape.center(), 22.0).outline(2.0).tint(appearance.color));
        }
        if number.is_none() && armor.hit_at.is_some() {
            draw_armor(shape.center(), armor.left, canvas);
        }
    }
}

fn draw_shell(at: Vec2, body: &Body, canvas: &mut Canvas) {
    let color = if body.mask.contains(ENEMIES) { INK } else { HUNTER_COLOR };
    for puff in 1..=4 {
        let behind = at - body.velocity.normalize_or_zero() * 4.0 * puff as f32;
        canvas
            .draw(Sprite::circle(behind, 3.0).tint(PAPER).faded(0.8 - 0.16 * puff as f32).layer(1));
    }
    canvas.draw(Sprite::circle(at, shells::RADIUS + 1.5).tint(PAPER).layer(1));
    canvas.draw(Sprite::circle(at, shells::RADIUS).tint(color).layer(1));
}

fn draw_tracks(tank: &Tank, canvas: &mut Canvas) {
    for (age, track) in tank.tracks.iter().enumerate() {
        let color = SHADOW.faded(0.8 * (1.0 - age as f32 / MAX_TRACKS as f32));
        for side in [-TRACK_OFFSET, TRACK_OFFSET] {
            let area = Rect::centered(track.at + track.direction.perp() * side, vec2(4.0, 6.0));
            let mark = Sprite::rect(area).rounded(1.0).facing(track.direction);
            canvas.draw(mark.tint(color).layer(MARKS_LAYER));
        }
    }
}

/// Dots along the way that a shell would take, up to its second wall or a crate.
fn draw_sight(tank: &Shape, color: Color, frame: &Frame, canvas: &mut Canvas) {
    let mut from = tank.center();
    let mut direction = tank.direction();
    let mut flown = 0.0;
    let mut next_dot = 2.0 * SIGHT_SPACING;
    for _leg in 0..2 {
        let left = SIGHT_LENGTH - flown;
        let found = frame.sweep(&Shape::circle(from, shells::RADIUS), direction * left, SOLID);
        let length = found.map_or(left, |found| left * found.hit.t);
        while next_dot < flown + length {
            let dot = Sprite::circle(from + direction * (next_dot - flown), 1.7);
            canvas.draw(dot.tint(color).faded(0.9 - 0.7 * next_dot / SIGHT_LENGTH));
            next_dot += SIGHT_SPACING;
        }
        let Some(EntityHit { entity, hit, .. }) = found else { return };
        if frame.tile_hit(entity, hit.point).is_some_and(|cell| cell.is(&CRATE)) {
            return;
        }
        from += direction * length;
        direction = direction.reflect(hit.normal);
        flown += length;
    }
}

fn draw_armor(above: Vec2, left: u32, canvas: &mut Canvas) {
    for pip in 0..left {
        let offset = vec2(7.0 * (pip as f32 - (left - 1) as f32 / 2.0), -23.0);
        let area = Rect::centered(above + offset, vec2(5.0, 3.0));
        canvas.draw(Sprite::rect(area).tint(HUNTER_COLOR).layer(TOWER_LAYER));
    }
}
