//! Drawing the ship's shots, the enemies' pellets, and the stars that those become.

use tama_engine::game::*;

use super::depth;
use crate::pellets::{EnemyFire, Pellet};
use crate::shots::Shot;
use crate::stars::Star;
use crate::weapons::Weapon;

/// With more pellets than this in the air, their halos would only blur together.
const MAX_HALOS: u32 = 300;

const STAR_HALO: f32 = 14.0;
const STAR_TAIL_SECONDS: f32 = 0.03;

pub(super) struct ProjectileArt {
    /// By weapon.
    shots: Vec<Picture>,
    pellet: Picture,
    aimed_pellet: Picture,
    star: Picture,
}

impl ProjectileArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            shots: assets.pictures("shot_", Weapon::NAMES)?,
            pellet: assets.picture("pellet")?,
            aimed_pellet: assets.picture("pellet_aimed")?,
            star: assets.picture("star")?,
        })
    }

    pub(super) fn draw_shots(&self, opacity: f32, frame: &Frame, canvas: &mut Canvas) {
        for ((shot, body), shape) in frame.shapes::<(&Shot, &Body)>() {
            let heading = body.velocity.normalize_or(Vec2::NEG_Y);
            if shot.weapon == Weapon::Homing {
                let exhaust = Sprite::glow(shape.center() - heading * 9.0, 8.0).tint(palette::MINT);
                canvas.draw(exhaust.faded(opacity).layer(depth::SHOT));
            }
            let sprite = Sprite::new(&self.shots[shot.weapon as usize], shape.center());
            canvas.draw(sprite.facing(heading.perp()).faded(opacity).layer(depth::SHOT));
        }
    }

    pub(super) fn draw_stars(&self, frame: &Frame, canvas: &mut Canvas) {
        let has_halos = frame.count::<Star>() < MAX_HALOS as usize;
        for ((_, body), shape) in frame.shapes::<(&Star, &Body)>() {
            if has_halos {
                // It stretches into a tail as the star gathers speed.
                let tail = body.velocity * STAR_TAIL_SECONDS;
                let halo = Sprite::glow(shape.center() - tail, STAR_HALO).tint(palette::GOLD);
                let halo = halo.squash(vec2(1.0 + tail.length() / STAR_HALO, 1.0)).facing(tail);
                canvas.draw(halo.layer(depth::PICKUP));
            }
            let star = Sprite::new(&self.star, shape.center()).animate(frame.seconds(), 14.0);
            canvas.draw(star.layer(depth::PICKUP));
        }
    }

    pub(super) fn draw_pellets(
        &self,
        enemy_fire: &EnemyFire,
        opacity: f32,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        let has_halos = enemy_fire.pellet_count < MAX_HALOS;
        for (pellet, shape) in frame.shapes::<&Pellet>() {
            if has_halos {
                let color = if pellet.is_aimed { palette::ORANGE } else { palette::ROSE };
                let halo = Sprite::glow(shape.center(), 13.0).tint(color);
                canvas.draw(halo.faded(opacity).layer(depth::PELLET_HALO));
            }
            let picture = if pellet.is_aimed { &self.aimed_pellet } else { &self.pellet };
            canvas.draw(Sprite::new(picture, shape.center()).faded(opacity).layer(depth::PELLET));
        }
    }
}
