//! The colours of glows, particles and labels.

use tama_engine::game::*;

use crate::active_bonuses::ActiveBonuses;
use crate::block::BlockType;
use crate::bonuses::Bonus;
use crate::kinds::Hue;

pub(super) fn of_block(block_type: BlockType, hue: Hue) -> Color {
    match block_type {
        BlockType::Plain | BlockType::Hidden => of_hue(hue),
        BlockType::Explosive => palette::ORANGE,
        BlockType::Healing | BlockType::Growing => palette::MINT,
        BlockType::Prism | BlockType::Bumper => palette::VIOLET,
        BlockType::Stone | BlockType::Steel => palette::DIM,
    }
}

fn of_hue(hue: Hue) -> Color {
    match hue {
        Hue::Red => palette::ROSE,
        Hue::Orange => palette::ORANGE,
        Hue::Yellow => palette::GOLD,
        Hue::Green => palette::MINT,
        Hue::Cyan => palette::CYAN,
        Hue::Blue => Color::hex(0x3d8bff),
        Hue::Violet => palette::VIOLET,
        Hue::White => palette::TEXT,
        Hue::Grey => palette::DIM,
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

pub(super) fn of_balls(bonuses: &ActiveBonuses) -> Color {
    if bonuses.has(Bonus::Energy) {
        palette::VIOLET
    } else if bonuses.has(Bonus::Explosive) {
        palette::ORANGE
    } else if bonuses.has(Bonus::Weak) {
        palette::LINE
    } else if bonuses.has(Bonus::Guide) {
        palette::MINT
    } else {
        palette::CYAN
    }
}
