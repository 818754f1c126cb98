//! Drawing bonuses.

use tama_engine::game::*;

use super::{colors, layers};
use crate::bonuses::Bonus;
use crate::drops::Drop;

/// In radians a second.
const PULSE_RATE: f32 = 7.0;
const BADGE_SCALE: f32 = 0.7;

pub(super) struct DropArt {
    /// By bonus, without `None`.
    pictures: Vec<Picture>,
}

impl DropArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { pictures: assets.pictures("drop_", &Bonus::NAMES[1..])? })
    }

    /// `Bonus::None` has none.
    pub(super) fn picture(&self, bonus: Bonus) -> Option<&Picture> {
        self.pictures.get((bonus as usize).checked_sub(1)?)
    }

    pub(super) fn legend(&self) -> impl Iterator<Item = Legend> {
        Bonus::ALL.iter().filter_map(|&bonus| {
            let info = bonus.info();
            Some(Legend::picture(self.picture(bonus)?, info.title, info.text).for_option(bonus))
        })
    }

    pub(super) fn draw_all(&self, frame: &Frame, canvas: &mut Canvas) {
        for ((id, drop), shape) in frame.shapes::<(Id, &Drop)>() {
            let at = shape.center();
            let phase = frame.seconds() * PULSE_RATE + id.index() as f32;
            let color = colors::of_bonus(drop.bonus).faded(0.5 + 0.15 * libm::sinf(phase));
            canvas.draw(Sprite::glow(at, 26.0).tint(color).layer(layers::DROPS));
            if let Some(picture) = self.picture(drop.bonus) {
                canvas.draw(Sprite::new(picture, at).layer(layers::DROPS));
            }
        }
    }

    /// Shows a designer which bonus a piece holds.
    pub(super) fn draw_badge(&self, bonus: Bonus, at: Vec2, canvas: &mut Canvas) {
        if let Some(picture) = self.picture(bonus) {
            let size = picture.size() * BADGE_SCALE;
            canvas.draw(Sprite::new(picture, at).size(size).layer(layers::BADGES));
        }
    }
}
