//! The panel beside the field: the blocks that are left, the chain, the streak, the active bonuses,
//! the upgrades and the controls.

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::play::{KeyRow, Panel};

use super::colors;
use super::drops::DropArt;
use super::upgrades::UpgradeArt;
use crate::actions::HURRY;
use crate::active_bonuses::Timer;
use crate::blocks::Blocks;
use crate::bonuses::Bonus;
use crate::player::Player;
use crate::rules::Breaker;
use crate::score::{COMBO_STEP, Combo, MAX_MULTIPLIER};
use crate::settings::MATCH_POINTS;
use crate::smash::TOP_STREAK;
use crate::team::Team;
use crate::versus::Match;

/// The controls are shown if they leave so much height for one player's cards, or for each of two's.
const ROOM_FOR_ONE: f32 = 230.0;
const ROOM_FOR_EACH: f32 = 145.0;

/// Bonuses that are too many for a row each are icons in cells of this size.
const BONUS_CELL: Vec2 = vec2(37.5, 31.0);
const BONUS_ICON_WIDTH: f32 = 32.0;

pub(super) fn draw(
    rules: &Breaker,
    drops: &DropArt,
    upgrades: &UpgradeArt,
    frame: &Frame,
    area: Rect,
    canvas: &mut Canvas,
) {
    let team = &rules.team;
    let mut panel = Panel::new(canvas, area);
    upgrades.draw_owned(team.upgrades, &mut panel);
    if let Some(versus) = &rules.versus {
        draw_match(versus, frame, &mut panel);
    } else {
        let is_crowded = team.players.len() > 1 && team.upgrades.owned().next().is_some();
        panel.card(None, |card| draw_blocks(&rules.blocks, is_crowded, card));
        panel.card(None, |card| draw_chain(&rules.blocks.combo, is_crowded, card));
    }
    draw_controls(team, frame, &mut panel);

    if let [player] = &team.players[..] {
        panel.card(None, |card| {
            draw_streak(player, team, card);
            draw_speed(player, card);
        });
        panel.last_card(None, |card| {
            card.caption(tr("Bonuses"));
            draw_bonuses(player, drops, card);
        });
        return;
    }
    for player in &team.players {
        let color = panel.canvas().theme().seat_color(player.number);
        let mut own = panel.share(team.players.len() - player.number);
        own.last_card(Some(color), |card| {
            card.side_caption(player.number, frame.players());
            draw_streak(player, team, card);
            draw_bonuses(player, drops, card);
        });
    }
}

fn draw_match(versus: &Match, frame: &Frame, panel: &mut Panel) {
    panel.card(None, |card| {
        card.figure(tr("Points to win"), frame.level().get(MATCH_POINTS), palette::TEXT);
    });
    let [first, second] = versus.broken;
    panel.card(None, |card| {
        card.figure(tr("Most blocks: +1"), format_args!("{first} : {second}"), palette::TEXT);
    });
}

fn draw_blocks(blocks: &Blocks, is_crowded: bool, card: &mut Panel) {
    if is_crowded {
        card.line(tr("Blocks left"), blocks.standing, palette::TEXT);
    } else {
        card.figure(tr("Blocks left"), blocks.standing, palette::TEXT);
    }
    let all = blocks.broken.saturating_add(blocks.standing).max(1);
    card.meter(blocks.broken as f32 / all as f32, palette::CYAN);
}

fn draw_chain(combo: &Combo, is_crowded: bool, card: &mut Panel) {
    let color = if combo.length >= COMBO_STEP { palette::GOLD } else { palette::DIM };
    let multiplier = format_args!("×{}", combo.multiplier());
    if is_crowded {
        card.line(tr("Chain"), multiplier, color);
    } else {
        card.figure(tr("Chain"), multiplier, color);
    }
    card.steps(combo.length, COMBO_STEP * (MAX_MULTIPLIER - 1), palette::GOLD);
}

fn draw_streak(player: &Player, team: &Team, card: &mut Panel) {
    if team.may_smash {
        let streak = player.swing.streak;
        let color = if streak > 0 { colors::of_streak(streak) } else { palette::DIM };
        card.line(tr("Smash streak"), streak, color);
        card.steps(streak, TOP_STREAK, color);
    }
}

fn draw_speed(player: &Player, card: &mut Panel) {
    let factor = player.pace.factor();
    card.line(tr("Ball speed"), format_args!("×{factor:.1}"), palette::TEXT);
    card.meter(player.pace.share_of_top_speed(), palette::VIOLET);
}

/// Two people's keys would not fit, and help has a page for each.
fn draw_controls(team: &Team, frame: &Frame, panel: &mut Panel) {
    if frame.bindings(Action::FIRE).count() > 1 {
        return;
    }
    let fire = if team.may_smash { tr("Smash") } else { tr("Fire") };
    let controls = [
        (tr("Move"), KeyRow::steering(&[Action::LEFT, Action::RIGHT], frame)),
        (fire, frame.bindings(Action::FIRE).collect()),
        (tr("Hurry"), frame.bindings(HURRY).collect()),
    ];
    let room = if team.players.len() > 1 { 2.0 * ROOM_FOR_EACH } else { ROOM_FOR_ONE };
    panel.controls(&controls, room);
}

fn active_bonuses(player: &Player) -> impl Iterator<Item = (Bonus, Timer)> {
    Bonus::ALL.iter().filter_map(|&bonus| Some((bonus, player.bonuses.timer(bonus)?)))
}

/// Fills the card with a row for each and empty rows for more, or else with icons.
fn draw_bonuses(player: &Player, drops: &DropArt, card: &mut Panel) {
    if active_bonuses(player).count() as f32 * Panel::GAUGE_HEIGHT > card.room().y {
        draw_bonus_icons(player, drops, card);
        return;
    }
    for (bonus, timer) in active_bonuses(player) {
        let color = colors::of_bonus(bonus);
        card.gauge(drops.picture(bonus), short_title(bonus), timer.share_left(), color);
    }
    while let Some(row) = card.take(Panel::GAUGE_HEIGHT) {
        let socket = Rect::centered(row.min + vec2(14.0, 15.0), vec2(28.0, 17.0));
        let track =
            Rect { min: row.min + vec2(34.0, 13.0), max: vec2(row.max.x, row.min.y + 17.0) };
        card.canvas().draw(Sprite::rect(socket).rounded(8.5).outline(1.5).tint(palette::LINE));
        card.canvas().draw(Sprite::rect(track).tint(palette::LINE.faded(0.6)));
    }
}

fn draw_bonus_icons(player: &Player, drops: &DropArt, card: &mut Panel) {
    let Some(area) = card.take(card.room().y) else { return };
    let cells = (area.size() / BONUS_CELL).as_uvec2();
    for (index, (bonus, timer)) in (0..cells.element_product()).zip(active_bonuses(player)) {
        let cell = vec2((index % cells.x) as f32, (index / cells.x) as f32);
        let corner = area.min + cell * BONUS_CELL;
        if let Some(picture) = drops.picture(bonus) {
            let size = picture.size() * BONUS_ICON_WIDTH / picture.size().x;
            let center = corner + vec2(BONUS_ICON_WIDTH / 2.0, 9.0);
            card.canvas().draw(Sprite::new(picture, center).size(size));
        }
        let size = vec2(BONUS_ICON_WIDTH * timer.share_left(), 4.0);
        let bar = Sprite::rect(Rect::new(corner + vec2(0.0, 21.0), size));
        card.canvas().draw(bar.tint(colors::of_bonus(bonus)));
    }
}

/// Without the hint that follows a colon.
fn short_title(bonus: Bonus) -> &'static str {
    let title = tr(bonus.info().title);
    title.split_once([':', '：']).map_or(title, |(name, _)| name)
}
