//! Drawing a boss: its warning, its hull, guns and weak points, its shots, its bar and its death.

use std::f32::consts::TAU;

use tama_engine::assets::Skin;
use tama_engine::game::*;
use tama_engine::language::tr_in;
use tama_engine::play::{BossBanner, BossBar};

use super::layers;
use crate::block::{Block, BlockType};
use crate::boss_kinds::{BOSS, FACE, Face, GUN, WEAK_POINT};
use crate::bosses::{
    BURNING_SECONDS, Boss, Bosses, Stage, WARNING_SECONDS, WAVE_SECONDS, WAVE_SPEED,
};
use crate::shots::Shot;

const FRAMES_PER_SECOND: f32 = 3.0;
const FLASH_SECONDS: f32 = 0.2;

/// For a warning and for a death, the backdrop is darkened by this much, over so many seconds.
const DARKNESS: f32 = 0.35;
const DUSK_SECONDS: f32 = 0.6;

/// As it is announced, it comes from so many times its size.
const LOOMING_SCALE: f32 = 3.0;
/// The banner's place, as a share of the field's height.
const BANNER_DROP: f32 = 0.68;

/// A gun glows for so long before it fires.
const CHARGE_SECONDS: f32 = 0.7;

const BAR_FILL_SECONDS: f32 = 0.8;

/// While a boss burns, time goes from the first of these speeds to the second.
const DEATH_TIME_SCALES: [f32; 2] = [0.25, 0.8];
const DEATH_SHAKE: f32 = 4.0;
const DEATH_RAYS: u32 = 9;
const RAY_LENGTH: f32 = 420.0;

/// A hull's pictures.
struct Hull {
    calm: Picture,
    /// For its last phase.
    angry: Picture,
}

pub(super) struct BossArt {
    /// By face.
    hulls: Vec<Hull>,
    weak_point: Picture,
    gun: Picture,
    shot: Picture,
}

impl BossArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let mut hulls = Vec::new();
        for name in Face::NAMES {
            let calm = assets.picture(&format!("boss_{name}"))?;
            hulls.push(Hull { calm, angry: assets.picture(&format!("boss_{name}_angry"))? });
        }
        Ok(Self {
            hulls,
            weak_point: assets.picture("weak_point")?,
            gun: assets.picture("boss_gun")?,
            shot: assets.picture("boss_shot")?,
        })
    }

    pub(super) fn faces(&self) -> impl Iterator<Item = Legend> {
        Face::ALL.iter().zip(&self.hulls).map(|(&face, hull)| {
            Legend::picture(&hull.calm, tama_engine::level::in_words(face.name()), "")
                .for_option(face)
        })
    }

    pub(super) fn shot_legend(&self) -> Legend {
        Legend::picture(&self.shot, "Shot", "Shrinks the paddle, unless a swing bats it back.")
    }

    /// Does nothing with a piece that is drawn as a block, or is no part of a boss.
    pub(super) fn draw_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        let picture = if piece.is(&BOSS) {
            &self.hulls[piece.get(FACE) as usize].calm
        } else if piece.is(&WEAK_POINT) {
            &self.weak_point
        } else if piece.is(&GUN) {
            &self.gun
        } else if piece.kind().is_phase() {
            canvas.draw(Sprite::circle(piece.center(), 9.0).outline(2.0).tint(palette::GOLD));
            return;
        } else {
            return;
        };
        canvas.draw(skinned(picture, piece, skin, piece.center()));
    }

    pub(super) fn draw_all(
        &self,
        bosses: &Bosses,
        files: &LevelFiles,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        if bosses.all().is_empty() {
            return;
        }
        darken_backdrop(bosses, frame, canvas);
        for boss in bosses.all() {
            let skin = files.skin(Some(boss.piece(frame)));
            match boss.stage {
                Stage::Announced => self.draw_looming(boss, &skin, frame, canvas),
                Stage::Fighting => self.draw_fighting(boss, &skin, frame, canvas),
                Stage::Burning => self.draw_burning(boss, &skin, frame, canvas),
                Stage::Waiting | Stage::Gone => {}
            }
        }
        self.draw_weak_points(files, frame, canvas);
        self.draw_shots(frame, canvas);
        draw_wave(bosses, frame, canvas);
        draw_bars(bosses, frame, canvas);
        if let Some(boss) = bosses.all().iter().find(|boss| boss.stage == Stage::Announced) {
            let banner = BossBanner::new(
                tr_in("boss", "Warning"),
                tr_in("level", &boss.name),
                palette::ROSE,
            )
            .at(BANNER_DROP);
            banner.draw(frame.field(), frame.since(boss.since), WARNING_SECONDS, canvas);
        }
    }

    fn hull<'a>(&'a self, boss: &Boss, skin: &'a Skin, at: Vec2, frame: &Frame) -> Sprite<'a> {
        let piece = boss.piece(frame);
        let hull = &self.hulls[piece.get(FACE) as usize];
        let is_last_phase = boss.phase > 0 && boss.phase + 1 == boss.phases.all().len();
        let picture = if is_last_phase || boss.health == 0 { &hull.angry } else { &hull.calm };
        let sprite = skinned(picture, piece, skin, at);
        sprite.animate(frame.seconds(), FRAMES_PER_SECOND).layer(layers::BOSS)
    }

    fn draw_looming(&self, boss: &Boss, skin: &Skin, frame: &Frame, canvas: &mut Canvas) {
        let progress = (frame.since(boss.since) / WARNING_SECONDS).clamp(0.0, 1.0);
        let scale = LOOMING_SCALE - (LOOMING_SCALE - 1.0) * progress * progress;
        let hull = self.hull(boss, skin, boss.center, frame).scale(scale);
        let tint = palette::ROSE.mix(Color::WHITE, progress * progress);
        canvas.draw(hull.tint(tint).faded(0.75 * progress).layer(layers::BOSS_GLOW));
    }

    fn draw_fighting(&self, boss: &Boss, skin: &Skin, frame: &Frame, canvas: &mut Canvas) {
        let Some(at) = boss.hull.and_then(|hull| frame.center(hull)) else { return };
        let piece = boss.piece(frame);
        let glow = Sprite::glow(at, 1.0).size(piece.size() * 2.2).layer(layers::BOSS_GLOW);
        canvas.draw(glow.tint(palette::ROSE.faded(0.35)));

        let flash = boss.hurt_at.map_or(0.0, |tick| 1.0 - frame.since(tick) / FLASH_SECONDS);
        let mut hull = self.hull(boss, skin, at, frame);
        if flash > 0.0 {
            hull = hull.squash(Vec2::ONE + vec2(0.08, -0.08) * flash);
        }
        canvas.draw(hull);
        canvas.draw(hull.silhouette().additive().faded(0.7 * flash));
        if is_covered(boss, frame) {
            let bubble =
                Sprite::ellipse(Rect::centered(at, piece.size() + 5.0)).layer(layers::BOSS);
            canvas.draw(bubble.tint(palette::CYAN.faded(0.16)));
            canvas.draw(bubble.outline(2.0).tint(palette::CYAN.faded(0.85)));
        }

        let Some(gun) = boss.guns.next(frame) else { return };
        let charge = 1.0 + frame.since(boss.guns.due_at) / CHARGE_SECONDS;
        if charge > 0.0 {
            let muzzle = at + gun.center() - piece.center();
            let light = Sprite::glow(muzzle, 32.0).tint(palette::ROSE.faded(charge));
            canvas.draw(light.layer(layers::DRIFTERS));
            let gun = Sprite::new(&self.gun, muzzle).scale((3.0 * charge).min(1.0));
            canvas.draw(gun.layer(layers::DRIFTERS));
        }
    }

    /// It shudders and whitens, as rays break out of it one after another.
    fn draw_burning(&self, boss: &Boss, skin: &Skin, frame: &Frame, canvas: &mut Canvas) {
        let age = frame.since(boss.since);
        let progress = (age / BURNING_SECONDS).clamp(0.0, 1.0);
        let shudder = vec2(libm::sinf(age * 93.0), libm::sinf(age * 71.0)) * DEATH_SHAKE * progress;
        let mut rng = Rng::new(boss.since.into());
        for ray in 0..DEATH_RAYS {
            let angle =
                (ray * 4) as f32 / DEATH_RAYS as f32 * TAU + rng.range(0.0..0.4) + 0.3 * age;
            let grown = ((progress * DEATH_RAYS as f32 - ray as f32) / 2.0).clamp(0.0, 1.0);
            let tip =
                |aside: f32| boss.center + Vec2::from_angle(angle + aside) * RAY_LENGTH * grown;
            let corners = [boss.center, tip(-0.05), tip(0.05)];
            let ray = Sprite::polygon(&corners).tint(palette::GOLD.faded(0.3)).additive();
            canvas.draw(ray.layer(layers::BOSS_GLOW));
        }
        let hull = self.hull(boss, skin, boss.center + shudder, frame).scale(1.0 + 0.15 * progress);
        canvas.draw(hull);
        canvas.draw(hull.silhouette().additive().faded(progress * progress));
        let light = Sprite::glow(boss.center, 160.0).tint(palette::ORANGE.faded(progress));
        canvas.draw(light.layer(layers::BOSS));
    }

    fn draw_weak_points(&self, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
        let pulse = 0.6 + 0.25 * libm::sinf(frame.seconds() * 6.0);
        for ((block, id), shape) in frame.shapes::<(&Block, Id)>() {
            if block.block_type == BlockType::WeakPoint
                && let Some(piece) = frame.piece(id)
            {
                let skin = files.skin(Some(piece));
                let glow = Sprite::glow(shape.center(), 1.0).size(shape.size() * 2.6);
                canvas.draw(glow.tint(palette::GOLD.faded(pulse)).layer(layers::DRIFTERS));
                let gem = skinned(&self.weak_point, piece, &skin, shape.center());
                canvas.draw(gem.layer(layers::DRIFTERS));
            }
        }
    }

    fn draw_shots(&self, frame: &Frame, canvas: &mut Canvas) {
        for (_, shape) in frame.shapes::<&Shot>() {
            let at = shape.center();
            canvas.draw(Sprite::glow(at, 20.0).tint(palette::ROSE).layer(layers::SHOTS));
            let shot = Sprite::new(&self.shot, at).scale(1.25).rotate(frame.seconds() * 7.0);
            canvas.draw(shot.layer(layers::SHOTS));
        }
    }
}

fn skinned<'a>(picture: &'a Picture, piece: &Piece, skin: &'a Skin, at: Vec2) -> Sprite<'a> {
    skin.apply(Sprite::new(picture, at).size(piece.size()))
}

fn is_covered(boss: &Boss, state: &State) -> bool {
    boss.is_armored || state.clock().ticks() < boss.exposed_at
}

/// Whether one is announced, fighting or burning.
pub(super) fn is_any_about(bosses: &Bosses) -> bool {
    bosses.all().iter().any(|boss| !matches!(boss.stage, Stage::Waiting | Stage::Gone))
}

pub(super) fn time_scale(bosses: &Bosses, frame: &Frame) -> f32 {
    let burning = bosses.all().iter().find(|boss| boss.stage == Stage::Burning);
    let Some(boss) = burning.filter(|_| bosses.unbeaten().count() == 0) else { return 1.0 };
    let [first, last] = DEATH_TIME_SCALES;
    first + (last - first) * (frame.since(boss.since) / BURNING_SECONDS).clamp(0.0, 1.0)
}

fn darken_backdrop(bosses: &Bosses, frame: &Frame, canvas: &mut Canvas) {
    let share_of = |boss: &Boss| {
        let progress = (frame.since(boss.since) / DUSK_SECONDS).clamp(0.0, 1.0);
        match boss.stage {
            Stage::Waiting => 0.0,
            Stage::Announced | Stage::Burning => progress,
            Stage::Fighting | Stage::Gone => 1.0 - progress,
        }
    };
    let share = bosses.all().iter().map(share_of).fold(0.0, f32::max);
    if share > 0.0 {
        let dark = Sprite::rect(canvas.visible()).tint(palette::INK.faded(DARKNESS * share));
        canvas.draw(dark.layer(layers::DARKNESS));
    }
}

fn draw_wave(bosses: &Bosses, frame: &Frame, canvas: &mut Canvas) {
    let Some(source) = bosses.wave_source() else { return };
    let age = frame.since(source.since);
    if (0.0..WAVE_SECONDS).contains(&age) {
        let ring = Sprite::circle(source.center, WAVE_SPEED * age).outline(10.0).additive();
        canvas.draw(ring.tint(palette::GOLD.faded(1.0 - age / WAVE_SECONDS)).layer(layers::SHOTS));
    }
}

fn draw_bars(bosses: &Bosses, frame: &Frame, canvas: &mut Canvas) {
    let has_bar = |boss: &&Boss| matches!(boss.stage, Stage::Fighting | Stage::Burning);
    let count = bosses.all().iter().filter(has_bar).count();
    for (index, boss) in bosses.all().iter().filter(has_bar).enumerate() {
        let filled = if boss.health > 0 { frame.since(boss.since) / BAR_FILL_SECONDS } else { 1.0 };
        let color = if is_covered(boss, frame) { palette::CYAN } else { palette::ROSE };
        BossBar::new(tr_in("level", &boss.name), boss.health_share().min(filled), color)
            .trailing(boss.health_trail.min(filled))
            .notched(&boss.phases)
            .draw(BossBar::place(frame.field(), index, count), canvas);
    }
}
