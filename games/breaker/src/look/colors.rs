//! The colours of glows, particles and labels.

use tama_engine::game::*;
use tama_engine::level::NAMED_COLORS;

use crate::active_bonuses::ActiveBonuses;
use crate::block::BlockType;
use crate::bonuses::Bonus;
use crate::kinds::Hue;

pub(super) fn of_block(block_type: BlockType, hue: Hue) -> Color {
    match block_type {
        BlockType::Plain | BlockType::Hidden => NAMED_COLORS[hue as usize],
        BlockType::Explosive => palette::ORANGE,
        BlockType::Healing | BlockType::Growing => palette::MINT,
        BlockType::Prism | BlockType::Bumper => palette::VIOLET,
        BlockType::Stone | BlockType::Steel => palette::DIM,
    }
}

pub(super) fn of_bonus(bonus: Bonus) -> Color {
    if bonus.is_bad() {
        palette::ROSE
    } else if bonus.is_gold() {
        palette::GOLD
    } else {
        palette::MINT
    }
}

/// `None` unless a bonus changes what the balls do.
pub(super) fn of_balls(bonuses: &ActiveBonuses) -> Option<Color> {
    if bonuses.has(Bonus::Energy) {
        Some(palette::VIOLET)
    } else if bonuses.has(Bonus::Explosive) {
        Some(palette::ORANGE)
    } else if bonuses.has(Bonus::Weak) {
        Some(palette::LINE)
    } else if bonuses.has(Bonus::Guide) {
        Some(palette::MINT)
    } else {
        None
    }
}
