//! The colours of glows, particles and labels.

use tama_engine::game::*;
use tama_engine::level::NAMED_COLORS;

use crate::active_bonuses::ActiveBonuses;
use crate::block::BlockType;
use crate::bonuses::Bonus;
use crate::properties::Hue;
use crate::smash::TOP_STREAK;
use crate::upgrades::{Family, Upgrade};

/// By the player's number, from 0.
pub(super) fn of_player(number: usize) -> Color {
    if number == 0 { palette::CYAN } else { palette::GOLD }
}

/// It gets hotter with each smash in a row.
pub(super) fn of_streak(streak: u32) -> Color {
    palette::ORANGE
        .mix(palette::ROSE, (streak.clamp(1, TOP_STREAK) - 1) as f32 / (TOP_STREAK + 1) as f32)
}

pub(super) fn of_upgrade(upgrade: Upgrade) -> Color {
    match upgrade.info().family {
        Family::Smash => palette::ORANGE,
        Family::Ball => palette::CYAN,
        Family::Paddle => palette::MINT,
        Family::Drops => palette::GOLD,
        Family::Blocks => palette::VIOLET,
    }
}

pub(super) fn of_block(block_type: BlockType, hue: Hue) -> Color {
    match block_type {
        BlockType::Plain | BlockType::Hidden => NAMED_COLORS[hue as usize],
        BlockType::Explosive => palette::ORANGE,
        BlockType::Healing | BlockType::Growing => palette::MINT,
        BlockType::Prism | BlockType::Bumper => palette::VIOLET,
        BlockType::Stone | BlockType::Steel => palette::DIM,
        BlockType::Hull | BlockType::ArmoredHull | BlockType::WeakPoint => palette::ROSE,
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
