//! The panel beside the field: the blocks that are left, the chain, the streak, the active bonuses
//! and the upgrades.

use tama_engine::game::*;
use tama_engine::play::Panel;

use super::colors;
use super::drops::DropArt;
use super::upgrades::UpgradeArt;
use crate::bonuses::Bonus;
use crate::player::Player;
use crate::rules::Breaker;
use crate::score::COMBO_STEP;
use crate::settings::MATCH_POINTS;
use crate::smash::TOP_STREAK;
use crate::team::Team;

pub(super) fn draw(
    rules: &Breaker,
    drops: &DropArt,
    upgrades: &UpgradeArt,
    state: &State,
    area: Rect,
    canvas: &mut Canvas,
) {
    let team = &rules.team;
    let area = upgrades.draw_owned(team.upgrades, area, canvas);
    let mut panel = Panel::new(canvas, area);
    if let Some(versus) = &rules.versus {
        panel.figure("Points to win", state.level().get(MATCH_POINTS), palette::TEXT);
        let [first, second] = versus.broken;
        panel.figure("Most blocks: +1", format_args!("{first} : {second}"), palette::TEXT);
    } else {
        panel.figure("Blocks", rules.blocks.standing, palette::TEXT);
        let combo = &rules.blocks.combo;
        let color = if combo.length >= COMBO_STEP { palette::GOLD } else { palette::DIM };
        panel.figure("Chain", format_args!("×{}", combo.multiplier()), color);
    }
    for player in &team.players {
        draw_player(player, team, drops, state, &mut panel);
    }
}

fn draw_player(player: &Player, team: &Team, drops: &DropArt, state: &State, panel: &mut Panel) {
    if team.players.len() > 1 {
        panel.caption(Standings::name_of(player.number, state.players()));
    } else {
        panel.caption("Effects");
    }
    if team.may_smash {
        let streak = player.swing.streak;
        let share = streak as f32 / TOP_STREAK as f32;
        panel.gauge(None, format_args!("Smash streak {streak}"), share, colors::of_streak(streak));
    }
    for &bonus in Bonus::ALL {
        if let Some(timer) = player.bonuses.timer(bonus) {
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
