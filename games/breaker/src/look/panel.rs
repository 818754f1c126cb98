//! The panel beside the field: the blocks that are left, the combo, and the active bonuses.

use tama_engine::game::*;
use tama_engine::play::Panel;

use super::colors;
use super::drops::DropArt;
use crate::bonuses::Bonus;
use crate::rules::Breaker;
use crate::score::COMBO_STEP;

pub(super) fn draw(rules: &Breaker, drops: &DropArt, area: Rect, canvas: &mut Canvas) {
    let mut panel = Panel::new(canvas, area);
    panel.figure("Blocks", rules.blocks.standing, palette::TEXT);

    let combo = &rules.blocks.combo;
    let color = if combo.length >= COMBO_STEP { palette::GOLD } else { palette::DIM };
    panel.figure("Combo", format_args!("×{}", combo.multiplier()), color);

    let bonuses = &rules.player.bonuses;
    if Bonus::ALL.iter().any(|&bonus| bonuses.has(bonus)) {
        panel.caption("Effects");
    }
    for &bonus in Bonus::ALL {
        if let Some(timer) = bonuses.timer(bonus) {
            panel.gauge(
                drops.picture(bonus),
                format_args!("{} {}", short_title(bonus), timer.seconds_left().ceil()),
                timer.share_left(),
                colors::of_bonus(bonus),
            );
        }
    }
}

/// Without the hint that follows a colon.
fn short_title(bonus: Bonus) -> &'static str {
    let title = bonus.info().title;
    title.split_once(':').map_or(title, |(name, _)| name)
}
