//! The panel beside the field: progress, the chain, what each ship carries, and the controls.

use tama_engine::game::*;
use tama_engine::language::{tr, tr_args};
use tama_engine::play::{KeyRow, Panel};

use super::pickups::{self, PickupArt};
use super::ship::{ShipArt, color_of};
use crate::bombs::BOMB;
use crate::load::Load;
use crate::properties::{Item, MAX_BOMBS, MAX_WINGMEN};
use crate::rules::Shooter;
use crate::score::{CHAIN_SECONDS, Score};
use crate::ship::{FOCUS, Ship};
use crate::waves::Waves;
use crate::weapons::{MAX_LEVEL, Weapon};

pub(super) fn draw(
    shooter: &Shooter,
    art: &PickupArt,
    ship_art: &ShipArt,
    frame: &Frame,
    area: Rect,
    canvas: &mut Canvas,
) {
    let mut panel = Panel::new(canvas, area);
    panel.card(None, |card| draw_progress(&shooter.waves, frame, card));
    panel.card(None, |card| draw_chain(&shooter.score, frame, card));
    let ships = shooter.fleet.iter().count();
    if ships == 1 {
        draw_controls(frame, &mut panel);
    }
    for (index, ship) in shooter.fleet.iter().enumerate() {
        let color = (ships > 1).then(|| color_of(ship.player));
        let mut own = panel.share(ships - index);
        own.last_card(color, |card| draw_load(ship, frame.players(), art, ship_art, card));
    }
}

/// Most of a flight is one wave, so it shows the way that has been flown.
fn draw_progress(waves: &Waves, frame: &Frame, card: &mut Panel) {
    if let Some(scroll) = frame.scroll() {
        let share = frame.scrolled() / scroll.length();
        card.figure(tr("Flown"), format_args!("{}%", (100.0 * share) as u32), palette::TEXT);
        card.meter(share, palette::CYAN);
    } else {
        card.figure(tr("Wave"), format_args!("{}/{}", waves.started, waves.total), palette::TEXT);
        card.steps(waves.started, waves.total, palette::CYAN);
    }
}

fn draw_chain(score: &Score, frame: &Frame, card: &mut Panel) {
    let color = if score.multiplier() > 1 { palette::GOLD } else { palette::DIM };
    card.figure(tr("Chain"), format_args!("×{}", score.multiplier()), color);

    let seconds_left = score.chain_ends_at as f32 * TICK_SECONDS - frame.seconds();
    let share_left = if score.chain > 0 { seconds_left / CHAIN_SECONDS } else { 0.0 };
    card.gauge(None, tr_args!("{count} in a row", count = score.chain), share_left, palette::GOLD);
}

fn draw_controls(frame: &Frame, panel: &mut Panel) {
    let directions = [Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT];
    let controls = [
        (tr("Move"), KeyRow::steering(&directions, frame)),
        (tr("Fire"), frame.bindings(Action::FIRE).collect()),
        (tr("Focus"), frame.bindings(FOCUS).collect()),
        (tr("Bomb"), frame.bindings(BOMB).collect()),
    ];
    panel.controls(&controls, 0.0);
}

/// Two ships' loads fit only under one caption each.
fn draw_load(ship: &Ship, players: usize, art: &PickupArt, ship_art: &ShipArt, card: &mut Panel) {
    let load = &ship.load;
    if players > 1 {
        card.side_caption(ship.player, players);
    } else {
        card.caption(tr("Weapon"));
    }
    draw_weapon(load, color_of(ship.player), art, &ship_art.hull, card);

    let wingmen = tr_args!("Wingmen {count}", count = load.wingmen);
    let share = load.wingmen as f32 / MAX_WINGMEN as f32;
    card.gauge(Some(&ship_art.wingman), wingmen, share, palette::MINT);

    let (shield, share) =
        if load.has_shield { (tr("Shield"), 1.0) } else { (tr("No shield"), 0.0) };
    card.gauge(art.badge(Item::Shield), shield, share, palette::CYAN);
    if players == 1 {
        card.caption(tr("Bombs"));
    }
    card.count_of(art.badge(Item::Bomb), load.bombs, MAX_BOMBS);
}

/// The blaster is the step below another weapon's first level.
fn draw_weapon(load: &Load, color: Color, art: &PickupArt, hull: &Picture, card: &mut Panel) {
    let step = 1.0 / (MAX_LEVEL + 1) as f32;
    let item = match load.weapon {
        Weapon::Blaster => {
            card.gauge(Some(hull), tr("Blaster"), step, color);
            return;
        }
        Weapon::Spread => Item::Spread,
        Weapon::Laser => Item::Laser,
        Weapon::Homing => Item::Homing,
    };
    let label = format_args!("{} {}", tr(pickups::title(item)), load.level);
    card.gauge(art.badge(item), label, (load.level + 1) as f32 * step, color);
}
