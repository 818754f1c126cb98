//! How the game looks and sounds.

mod blocks;
mod field;
mod sounds;

use tama_engine::Legend;
use tama_engine::play::{Panel, Scenery};
use tama_engine::prelude::*;

use self::blocks::BlockArt;
use self::sounds::Sounds;
use crate::blocks::{COMBO_STEP, Progress};
use crate::bonuses::{Bonus, Running};
use crate::kinds::{BACKDROP, Chapter};

pub(crate) struct Breaker {
    pub icon: Picture,
    pub ball: Picture,
    pub sounds: Sounds,
    paddle: Picture,
    cannon: Picture,
    bolt: Picture,
    drifter: Picture,
    blocks: BlockArt,
    /// By bonus, without `None`.
    drops: Vec<Picture>,
    /// By chapter.
    sceneries: Vec<Scenery>,
}

impl Breaker {
    pub(crate) fn new(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            icon: assets.picture("icon")?,
            ball: assets.picture("ball")?,
            sounds: Sounds::new(assets)?,
            paddle: assets.picture("paddle")?,
            cannon: assets.picture("cannon")?,
            bolt: assets.picture("bolt")?,
            drifter: assets.picture("drifter")?,
            blocks: BlockArt::new(assets)?,
            drops: assets.pictures("drop_", &Bonus::NAMES[1..])?,
            sceneries: Scenery::load(assets, Chapter::NAMES, vec2(-0.012, 0.0))?,
        })
    }

    pub(crate) fn chapter(&self, level: &Level) -> &Scenery {
        &self.sceneries[level.get(BACKDROP) as usize]
    }

    fn drop_picture(&self, bonus: Bonus) -> Option<&Picture> {
        self.drops.get((bonus as usize).checked_sub(1)?)
    }

    pub(crate) fn bonus_legend(&self) -> impl Iterator<Item = Legend> {
        Bonus::ALL.iter().filter_map(|&bonus| {
            Some(Legend::picture(
                self.drop_picture(bonus)?,
                bonus.about().title,
                bonus.about().text,
            ))
        })
    }

    pub(crate) fn draw_panel(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        let (progress, mut panel) = (scene.world().fetch::<Progress>(), Panel::new(canvas, area));
        panel.figure("Blocks", progress.standing, palette::TEXT);
        let color = if progress.combo >= COMBO_STEP { palette::GOLD } else { palette::DIM };
        panel.figure("Combo", format_args!("×{}", progress.multiplier()), color);
        for (index, (bonus, seconds, share)) in scene.world().fetch::<Running>().list().enumerate()
        {
            if index == 0 {
                panel.caption("Effects");
            }
            let title = bonus.about().title.split(':').next().unwrap_or_default();
            panel.gauge(
                self.drop_picture(bonus),
                format_args!("{title} {}", seconds.ceil()),
                share,
                bonus_color(bonus),
            );
        }
    }
}

fn bonus_color(bonus: Bonus) -> Color {
    match bonus.about() {
        about if about.is_bad => palette::ROSE,
        about if matches!(about.mechanism, crate::bonuses::Mechanism::Points(_)) => palette::GOLD,
        _ => palette::MINT,
    }
}
