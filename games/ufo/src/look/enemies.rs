//! Drawing the enemies.

use tama_engine::assets::Skin;
use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::level::in_words;

use super::{boss_bars, bosses, depth, fires};
use crate::bosses::Boss;
use crate::bosses::properties::{Hull, PartLook};
use crate::dives;
use crate::enemies::{Appearance, Enemy, EnemyKind};
use crate::fleet::Targets;
use crate::flight::{Dive, Flight};
use crate::guns::Gun;
use crate::lancers::Lancer;
use crate::properties::Species;

/// A hit makes an enemy flash for so long. A boss is large, so it flashes less brightly.
const FLASH_SECONDS: f32 = 0.1;
const BOSS_FLASH_STRENGTH: f32 = 0.4;

/// An enemy turns towards this colour as it loses health.
const DAMAGED_COLOR: Color = Color::hex(0xff9a8a);

/// In frames a second.
const ANIMATION_RATE: f32 = 7.0;
const FAST_ANIMATION_RATE: f32 = 14.0;

/// An enemy further to the right is further on in its animation, so a wave runs along each row.
const ANIMATION_SECONDS_PER_PIXEL: f32 = 0.004;

/// A guard's shield loses so much of its opacity in a second, just before it opens.
const SHIELD_FADE_RATE: f32 = 5.0;

/// An enemy that starts with less health than this has no health bar.
const LEAST_HEALTH_FOR_BAR: u32 = 4;

const TRAIL_PUFFS: u32 = 6;

pub(super) struct EnemyArt {
    pictures: Vec<(Appearance, Picture)>,
    barrel: Picture,
    bubble: Picture,
}

/// How an enemy is drawn in one frame.
struct Pose {
    center: Vec2,
    heading: Vec2,
    /// How brightly it is lit up, from 0 to 1.
    flash: f32,
    skin: Skin,
}

impl EnemyArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let mut pictures = Vec::new();
        for &species in Species::ALL {
            pictures.push((Appearance::Invader(species), assets.picture(species.name())?));
        }
        for &kind in EnemyKind::ALL {
            let name = match kind {
                EnemyKind::Invader | EnemyKind::BossPart => continue,
                _ if kind.is_boss() => continue,
                EnemyKind::WeakPoint => "bubble",
                EnemyKind::Plate => "block",
                _ => kind.name(),
            };
            pictures.push((Appearance::Plain(kind), assets.picture(name)?));
        }
        for &hull in Hull::ALL {
            pictures.push((Appearance::Hull(hull), assets.picture(hull.name())?));
        }
        for &look in PartLook::ALL {
            let name = match look {
                PartLook::Cannon => "mothership_part",
                PartLook::Pod => "queen_part",
                PartLook::Satellite => "overmind_part",
            };
            pictures.push((Appearance::Part(look), assets.picture(name)?));
        }
        Ok(Self { pictures, barrel: assets.picture("barrel")?, bubble: assets.picture("bubble")? })
    }

    /// As the editor and the legend show it.
    pub(super) fn draw_still(&self, enemy: &Enemy, area: Rect, skin: &Skin, canvas: &mut Canvas) {
        let center = area.center();
        // The editor decides which wave is in front, by the order in which it draws them.
        let sprite = self.sprite(enemy, area);
        let sprite = if enemy.kind.is_part() { sprite } else { sprite.layer(depth::BOSS) };
        canvas.draw(skin.apply(sprite));
        match enemy.kind {
            EnemyKind::Turret => canvas.draw(Sprite::new(&self.barrel, center).facing(Vec2::Y)),
            EnemyKind::Guard => canvas.draw(self.shield(center).faded(0.7)),
            EnemyKind::WeakPoint => bosses::draw_core(enemy, area, skin, 0.0, canvas),
            _ => {}
        }
    }

    /// The looks that an invader, a boss and a part can have.
    pub(super) fn legend(&self) -> impl Iterator<Item = Legend> {
        self.pictures.iter().filter_map(|(appearance, picture)| {
            let legend = |name: &str, text: &str| Legend::picture(picture, in_words(name), text);
            Some(match *appearance {
                Appearance::Invader(species) => {
                    let worth = tr!("Worth {points} points.", points = species.points());
                    legend(species.name(), &worth).for_option(species)
                }
                Appearance::Part(look) => legend(look.name(), "").for_option(look),
                Appearance::Hull(hull) => legend(hull.name(), "").for_option(hull),
                Appearance::Plain(_) => return None,
            })
        })
    }

    /// Turrets point at the nearest ship.
    pub(super) fn draw_all(
        &self,
        targets: Targets,
        files: &LevelFiles,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        for ((id, enemy, flight), shape) in frame.shapes::<(Id, &Enemy, &Flight)>() {
            let mut pose = pose(enemy, flight, shape.center(), files.skin(frame.piece(id)), frame);
            if let Some(lancer) = frame.get::<Lancer>(id) {
                pose.heading = lancer.heading;
            }
            let center = pose.center;
            let size = flight.home.size();
            if let Some(Dive::Swooping { heading }) = flight.dive {
                draw_trail(center, heading, canvas);
            }
            self.draw_body(enemy, flight, &pose, frame, canvas);

            if enemy.kind == EnemyKind::Turret {
                let barrel =
                    Sprite::new(&self.barrel, center).facing(targets.nearest(center) - center);
                canvas.draw(barrel.layer(depth::ENEMY_GEAR));
            }
            if enemy.kind == EnemyKind::Mine {
                draw_mine_light(center, size, frame.seconds(), canvas);
            }
            if enemy.is_shielded(frame.clock()) {
                let opacity = enemy.shield_seconds_left(frame.clock()) * SHIELD_FADE_RATE;
                canvas.draw(self.shield(center).faded(opacity));
            }
            if flight.may_shoot()
                && let Some(gun) = frame.get::<Gun>(id)
            {
                let glow = Sprite::glow(center + vec2(0.0, size.y * 0.3), 16.0).tint(palette::ROSE);
                canvas.draw(glow.faded(gun.glow()).layer(depth::ENEMY_SIGNS));
            }
            let area = Rect::centered(center, size);
            if enemy.kind == EnemyKind::WeakPoint {
                bosses::draw_core(enemy, area, &pose.skin, frame.seconds(), canvas);
            }
            let boss = frame.get::<Boss>(id);
            if let Some(boss) = boss {
                fires::draw(area, 1.0 - enemy.health_share(), frame.seconds(), canvas);
                bosses::draw_signs(id, boss, area, frame, canvas);
            }
            if boss.is_none() || !boss_bars::shows(id, frame) {
                draw_health_bar(enemy, center, size, canvas);
            }
        }
    }

    fn draw_body(
        &self,
        enemy: &Enemy,
        flight: &Flight,
        pose: &Pose,
        frame: &Frame,
        canvas: &mut Canvas,
    ) {
        let glow = Sprite::glow(pose.center, 1.0).size(flight.home.size() * 1.8);
        let color = pose.skin.color().unwrap_or(enemy.appearance.color());
        canvas.draw(glow.tint(color.faded(0.26)).layer(depth::ENEMY_GLOW));

        let rate = match enemy.kind {
            EnemyKind::Dart | EnemyKind::Ufo => FAST_ANIMATION_RATE,
            _ => ANIMATION_RATE,
        };
        let seconds = frame.seconds() + flight.home.min.x.abs() * ANIMATION_SECONDS_PER_PIXEL;
        let sprite = self
            .sprite(enemy, Rect::centered(pose.center, flight.home.size()))
            .animate(seconds, rate)
            .facing(-pose.heading.perp());
        let damage = 1.0 - enemy.health_share();
        canvas.draw(pose.skin.apply(sprite.tint(Color::WHITE.mix(DAMAGED_COLOR, damage * 0.8))));

        let flash =
            if enemy.kind.is_boss() { pose.flash * BOSS_FLASH_STRENGTH } else { pose.flash };
        canvas.draw(pose.skin.apply(sprite.additive().faded(flash)));
    }

    pub(super) fn sprite(&self, enemy: &Enemy, area: Rect) -> Sprite<'_> {
        let found = self.pictures.iter().find(|(own, _)| *own == enemy.appearance);
        let (_, picture) = found.unwrap_or(&self.pictures[0]);
        let sprite = Sprite::new(picture, area.center());
        match enemy.kind {
            kind if kind.is_boss() => sprite.size(area.size()).layer(depth::BOSS),
            // Its picture is the glass over its core.
            EnemyKind::WeakPoint => sprite.size(area.size()).layer(depth::ENEMY_GEAR),
            kind if kind.is_part() => sprite.size(area.size()).layer(depth::ENEMY),
            _ => sprite.layer(depth::ENEMY),
        }
    }

    fn shield(&self, center: Vec2) -> Sprite<'_> {
        let bubble = Sprite::new(&self.bubble, center).size(vec2(42.0, 36.0));
        bubble.tint(palette::CYAN).layer(depth::ENEMY_GEAR)
    }
}

fn pose(enemy: &Enemy, flight: &Flight, center: Vec2, skin: Skin, frame: &Frame) -> Pose {
    let mut pose = Pose { center, heading: Vec2::Y, flash: 0.0, skin };
    if let Some(hit_at) = enemy.hit_at {
        pose.flash = 1.0 - frame.since(hit_at) / FLASH_SECONDS;
    }
    match flight.dive {
        // A diver shudders and lights up before it goes.
        Some(Dive::Waiting { until }) if seconds_until(until, frame) < dives::WARNING_SECONDS => {
            pose.center.x += 2.0 * libm::sinf(frame.seconds() * 60.0);
            pose.flash = pose.flash.max(0.5);
        }
        Some(Dive::Swooping { heading }) => pose.heading = heading,
        _ => {}
    }
    pose
}

fn seconds_until(tick: u32, frame: &Frame) -> f32 {
    tick as f32 * TICK_SECONDS - frame.seconds()
}

/// Puffs behind a diver, each smaller and fainter than the last.
fn draw_trail(center: Vec2, heading: Vec2, canvas: &mut Canvas) {
    for number in 1..=TRAIL_PUFFS {
        let number = number as f32;
        let distance = 6.0 + 7.0 * number;
        let radius = 15.0 - 1.5 * number;
        let opacity = 0.8 - 0.11 * number;
        let puff = Sprite::glow(center - heading * distance, radius).tint(palette::ORANGE);
        canvas.draw(puff.faded(opacity).layer(depth::ENEMY_GLOW));
    }
}

/// A tough enemy has one once it is hurt, for as long as it can be.
fn draw_health_bar(enemy: &Enemy, center: Vec2, size: Vec2, canvas: &mut Canvas) {
    let damage = 1.0 - enemy.health_share();
    if enemy.max_health < LEAST_HEALTH_FOR_BAR || damage <= 0.0 || enemy.is_immune {
        return;
    }
    let above = center - vec2(0.0, size.y / 2.0 + 6.0);
    let whole = Rect::centered(above, vec2(size.x * 0.8, 2.0));
    canvas.draw(Sprite::rect(whole.grown(1.0)).tint(palette::INK).layer(depth::HEALTH_BAR));

    let filled = Rect::new(whole.min, whole.size() * vec2(1.0 - damage, 1.0));
    let color = palette::MINT.mix(palette::GOLD, damage * 1.5);
    canvas.draw(Sprite::rect(filled).tint(color).layer(depth::HEALTH_BAR));
}

/// A mine is small and dark, so it has a pulsing ring in the colour of shots.
fn draw_mine_light(center: Vec2, size: Vec2, seconds: f32, canvas: &mut Canvas) {
    const PULSE_RATE: f32 = 8.0;
    let pulse = 0.8 + 0.2 * libm::sinf(seconds * PULSE_RATE);
    let glow = Sprite::glow(center, 1.0).size(size * 2.6).tint(palette::ROSE);
    canvas.draw(glow.faded(0.7 * pulse).layer(depth::ENEMY_GLOW));
    let ring = Sprite::ellipse(Rect::centered(center, size).grown(3.0)).outline(1.8);
    let color = palette::ROSE.mix(Color::WHITE, 0.45);
    canvas.draw(ring.tint(color).faded(pulse).layer(depth::ENEMY_GEAR));
}
