//! Drawing one enemy.

use tama_engine::prelude::*;

use crate::bosses::{self, Boss, SIGNAL_SECONDS};
use crate::enemies::{Breed, Enemy, Guise};
use crate::flight::{DIVE_WARNING, Dive, Flight};
use crate::guns::Gun;
use crate::kinds::Species;

const FLASH_SECONDS: f32 = 0.1;
const BOSSES: [Breed; 3] = [Breed::Mothership, Breed::Queen, Breed::Overmind];

pub(super) struct EnemyArt {
    all: Vec<(Guise, Picture)>,
    barrel: Picture,
    bubble: Picture,
}

/// An enemy in play, and all that its look depends on.
pub(super) struct Sighting<'a> {
    pub enemy: &'a Enemy,
    pub flight: &'a Flight,
    pub gun: Option<&'a Gun>,
    pub boss: Option<&'a Boss>,
    pub at: Vec2,
    pub ship: Vec2,
}

impl EnemyArt {
    pub(super) fn new(assets: &Assets) -> Result<Self, AssetError> {
        let invaders = Species::ALL
            .iter()
            .map(|&species| (Guise::Invader(species), species.name().to_owned()));
        let parts = BOSSES.map(|boss| (Guise::PartOf(boss), format!("{}_part", boss.name())));
        let plain =
            Breed::ALL.iter().filter(|breed| !matches!(breed, Breed::Invader | Breed::Part));
        let names = invaders
            .chain(parts)
            .chain(plain.map(|&breed| (Guise::Plain(breed), breed.name().to_owned())));
        let all = names
            .map(|(guise, name)| Ok((guise, assets.picture(&name)?)))
            .collect::<Result<_, _>>()?;
        Ok(Self { all, barrel: assets.picture("barrel")?, bubble: assets.picture("bubble")? })
    }

    fn sprite(&self, guise: Guise, at: Vec2) -> Sprite<'_> {
        let (_, picture) = self.all.iter().find(|(own, _)| *own == guise).unwrap_or(&self.all[0]);
        Sprite::new(picture, at)
    }

    pub(super) fn draw_still(&self, enemy: &Enemy, at: Vec2, canvas: &mut Canvas) {
        canvas.draw(self.sprite(enemy.guise, at));
        match enemy.breed {
            Breed::Turret => canvas.draw(Sprite::new(&self.barrel, at).facing(Vec2::Y)),
            Breed::Guard => canvas.draw(self.shield(at).faded(0.7)),
            boss if boss.is_boss() => bosses::part_offsets(boss)
                .for_each(|offset| canvas.draw(self.sprite(Guise::PartOf(boss), at + offset))),
            _ => {}
        }
    }

    fn shield(&self, at: Vec2) -> Sprite<'_> {
        Sprite::new(&self.bubble, at).size(vec2(42.0, 36.0)).tint(palette::CYAN).layer(2)
    }

    pub(super) fn draw(
        &self,
        Sighting { enemy, flight, gun, boss, mut at, ship }: Sighting,
        scene: &Scene,
        canvas: &mut Canvas,
    ) {
        let (seconds, clock, size) =
            (scene.seconds(), *scene.world().fetch::<Clock>(), flight.home.size());
        let seconds_to = |tick: u32| tick as f32 * TICK_SECONDS - seconds;
        let mut flash = enemy.struck_at.map_or(0.0, |tick| 1.0 - scene.since(tick) / FLASH_SECONDS);
        let mut heading = Vec2::Y;
        match flight.dive {
            Some(Dive::Waiting { until }) if seconds_to(until) < DIVE_WARNING => {
                at.x += 2.0 * libm::sinf(seconds * 60.0);
                flash = flash.max(0.5);
            }
            Some(Dive::Swooping { heading: own }) => {
                heading = own;
                for puff in (1..7).map(|puff| puff as f32) {
                    canvas.draw(
                        Sprite::glow(at - own * (6.0 + 7.0 * puff), 15.0 - 1.5 * puff)
                            .tint(palette::ORANGE)
                            .faded(0.8 - 0.11 * puff)
                            .layer(-1),
                    );
                }
            }
            _ => {}
        }

        canvas.draw(
            Sprite::glow(at, 1.0).size(size * 1.8).tint(enemy.guise.color().faded(0.26)).layer(-1),
        );
        let layer = if enemy.breed.is_boss() { 0 } else { 1 };
        let rate = if matches!(enemy.breed, Breed::Dart | Breed::Ufo) { 14.0 } else { 7.0 };
        let sprite = self
            .sprite(enemy.guise, at)
            .animate(seconds + flight.home.min.x.abs() * 0.004, rate)
            .facing(-heading.perp())
            .layer(layer);
        let wear = 1.0 - enemy.hits as f32 / enemy.full_hits as f32;
        canvas.draw(sprite.tint(Color::WHITE.mix(Color::hex(0xff9a8a), wear * 0.8)));
        canvas.draw(sprite.additive().faded(if enemy.breed.is_boss() {
            flash * 0.4
        } else {
            flash
        }));

        if enemy.breed == Breed::Turret {
            canvas.draw(Sprite::new(&self.barrel, at).facing(ship - at).layer(2));
        }
        canvas.draw(self.shield(at).faded(enemy.shielded_for(clock) * 5.0));
        let charge = gun.filter(|_| flight.may_shoot()).map_or(0.0, Gun::glow);
        canvas.draw(
            Sprite::glow(at + vec2(0.0, size.y * 0.3), 16.0)
                .tint(palette::ROSE)
                .faded(charge)
                .layer(3),
        );

        if let Some(strikes_at) = boss.and_then(Boss::strikes_at) {
            let (mouth, left) = (
                at + vec2(0.0, size.y * 0.25),
                (seconds_to(strikes_at) / SIGNAL_SECONDS).clamp(0.0, 1.0),
            );
            canvas.draw(
                Sprite::glow(mouth, 70.0)
                    .tint(palette::ROSE.mix(palette::GOLD, 1.0 - left))
                    .faded(1.1 - left)
                    .layer(3),
            );
            for ring in [left, (left * 2.0).fract()] {
                canvas.draw(
                    Sprite::circle(mouth, 80.0)
                        .outline(3.0)
                        .scale(0.1 + ring)
                        .tint(palette::GOLD)
                        .faded(1.0 - ring)
                        .additive()
                        .layer(3),
                );
            }
        }
        if boss.is_some() || (wear > 0.0 && enemy.full_hits > 3) {
            let whole = Rect::centered(
                at - vec2(0.0, size.y / 2.0 + 6.0),
                vec2(size.x * 0.8, if boss.is_some() { 4.0 } else { 2.0 }),
            );
            canvas.draw(Sprite::rect(whole.grown(1.0)).tint(palette::INK).layer(4));
            canvas.draw(
                Sprite::rect(Rect::new(whole.min, whole.size() * vec2(1.0 - wear, 1.0)))
                    .tint(palette::MINT.mix(palette::GOLD, wear * 1.5))
                    .layer(4),
            );
        }
    }
}
