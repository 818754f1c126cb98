//! How the game looks and sounds.

mod enemies;
mod field;
mod sounds;

use tama_engine::Legend;
use tama_engine::play::{Panel, Scenery};
use tama_engine::prelude::*;

use self::enemies::EnemyArt;
use self::sounds::Sounds;
use crate::bosses::Boss;
use crate::enemies::Enemy;
use crate::kinds::{BACKDROP, Chapter};
use crate::pickups::Pickup;
use crate::score::{CHAIN_SECONDS, Score};
use crate::ship::Ship;
use crate::waves::Waves;
use crate::weapons::{Arsenal, MAX_LEVEL, Weapon};

pub(crate) struct Ufo {
    pub icon: Picture,
    pub ship: Picture,
    pub sounds: Sounds,
    enemies: EnemyArt,
    /// By weapon.
    shots: Vec<Picture>,
    /// Those that are not aimed, and those that are.
    pellets: [Picture; 2],
    bunker: Picture,
    block: Picture,
    bubble: Picture,
    /// By pick-up, without `None`.
    pickups: Vec<Picture>,
    /// By chapter.
    sceneries: Vec<Scenery>,
}

impl Ufo {
    pub(crate) fn new(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            icon: assets.picture("icon")?,
            ship: assets.picture("ship")?,
            sounds: Sounds::new(assets)?,
            enemies: EnemyArt::new(assets)?,
            shots: assets.pictures("shot_", Weapon::NAMES)?,
            pellets: [assets.picture("pellet")?, assets.picture("pellet_aimed")?],
            bunker: assets.picture("bunker")?,
            block: assets.picture("block")?,
            bubble: assets.picture("bubble")?,
            pickups: assets.pictures("pickup_", &Pickup::NAMES[1..])?,
            sceneries: Scenery::load(assets, Chapter::NAMES, vec2(0.0, 0.14))?,
        })
    }

    pub(crate) fn chapter(&self, level: &Level) -> &Scenery {
        &self.sceneries[level.get(BACKDROP) as usize]
    }

    fn badge(&self, item: Pickup) -> Option<&Picture> {
        self.pickups.get((item as usize).checked_sub(1)?)
    }

    pub(crate) fn pickup_legend(&self) -> impl Iterator<Item = Legend> {
        Pickup::ALL.iter().filter_map(|&item| {
            Some(Legend::picture(self.badge(item)?, item.about().0, item.about().1))
        })
    }

    pub(crate) fn draw_panel(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        let (world, mut panel) = (scene.world(), Panel::new(canvas, area));
        let (score, waves, arsenal) =
            (world.fetch::<Score>(), world.fetch::<Waves>(), world.fetch::<Arsenal>());
        panel.figure("Wave", format_args!("{}/{}", waves.begun, waves.count), palette::TEXT);
        let color = if score.multiplier() > 1 { palette::GOLD } else { palette::DIM };
        panel.figure("Chain", format_args!("×{}", score.multiplier()), color);
        let left = (score.chain_ends_at as f32 * TICK_SECONDS - scene.seconds()) / CHAIN_SECONDS;
        panel.gauge(
            None,
            format_args!("{} in a row", score.chain),
            if score.chain > 0 { left } else { 0.0 },
            palette::GOLD,
        );
        panel.gap();

        panel.caption("Weapon");
        let item = Pickup::from_name(arsenal.weapon.name());
        let (title, share) = item.map_or(("Blaster", 0.0), |item| {
            (item.about().0, arsenal.level as f32 / MAX_LEVEL as f32)
        });
        panel.gauge(item.and_then(|item| self.badge(item)), title, share, palette::CYAN);
        panel.gap();
        panel.caption("Bombs");
        panel.count(self.badge(Pickup::Bomb), world.fetch::<Ship>().bombs);

        for (boss, enemy) in
            (&world.read_storage::<Boss>(), &world.read_storage::<Enemy>()).join().take(2)
        {
            panel.caption(enemy.breed.name());
            panel.gauge(
                None,
                format_args!("Phase {} of 3", boss.phase + 1),
                enemy.hits as f32 / enemy.full_hits as f32,
                palette::ROSE,
            );
        }
    }
}
