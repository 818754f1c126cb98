//! The panel beside the field.

use tama_engine::game::*;
use tama_engine::play::Panel;

use super::pickups::{self, PickupArt};
use super::ship::color_of;
use crate::load::Load;
use crate::properties::{Item, MAX_WINGMEN};
use crate::rules::Shooter;
use crate::score::{CHAIN_SECONDS, Score};
use crate::ship::Ship;
use crate::waves::Waves;
use crate::weapons::{MAX_LEVEL, Weapon};

pub(super) fn draw(
    shooter: &Shooter,
    art: &PickupArt,
    wingman: &Picture,
    frame: &Frame,
    area: Rect,
    canvas: &mut Canvas,
) {
    let mut panel = Panel::new(canvas, area);
    draw_progress(&shooter.waves, frame, &mut panel);
    draw_chain(&shooter.score, frame, &mut panel);
    for ship in shooter.fleet.iter() {
        panel.gap();
        draw_load(ship, frame.players() > 1, art, &mut panel);
        draw_wingmen(ship, wingman, &mut panel);
    }
}

/// Most of a flight is one wave, so it shows the way that has been flown.
fn draw_progress(waves: &Waves, frame: &Frame, panel: &mut Panel) {
    if let Some(scroll) = frame.scroll() {
        let percent = (100.0 * frame.scrolled() / scroll.length()) as u32;
        panel.figure("Flown", format_args!("{percent}%"), palette::TEXT);
    } else {
        panel.figure("Wave", format_args!("{}/{}", waves.started, waves.total), palette::TEXT);
    }
}

fn draw_chain(score: &Score, frame: &Frame, panel: &mut Panel) {
    let color = if score.multiplier() > 1 { palette::GOLD } else { palette::DIM };
    panel.figure("Chain", format_args!("×{}", score.multiplier()), color);

    let seconds_left = score.chain_ends_at as f32 * TICK_SECONDS - frame.seconds();
    let share_left = if score.chain > 0 { seconds_left / CHAIN_SECONDS } else { 0.0 };
    panel.gauge(None, format_args!("{} in a row", score.chain), share_left, palette::GOLD);
}

/// Two ships' loads fit only under one caption each.
fn draw_load(ship: &Ship, is_one_of_pair: bool, art: &PickupArt, panel: &mut Panel) {
    if is_one_of_pair {
        panel.caption(format_args!("Player {}", ship.player + 1));
    } else {
        panel.caption("Weapon");
    }
    draw_weapon(&ship.load, color_of(ship.player), art, panel);
    if !is_one_of_pair {
        panel.gap();
        panel.caption("Bombs");
    }
    panel.count(art.badge(Item::Bomb), ship.load.bombs);
}

fn draw_wingmen(ship: &Ship, picture: &Picture, panel: &mut Panel) {
    let count = ship.load.wingmen;
    if count > 0 {
        let label = format_args!("Wingmen {count}/{MAX_WINGMEN}");
        panel.gauge(Some(picture), label, count as f32 / MAX_WINGMEN as f32, palette::MINT);
    }
}

fn draw_weapon(load: &Load, color: Color, art: &PickupArt, panel: &mut Panel) {
    let item = match load.weapon {
        Weapon::Blaster => {
            panel.gauge(None, "Blaster", 0.0, color);
            return;
        }
        Weapon::Spread => Item::Spread,
        Weapon::Laser => Item::Laser,
        Weapon::Homing => Item::Homing,
    };
    let label = format_args!("{} {}", pickups::title(item), load.level);
    panel.gauge(art.badge(item), label, load.level as f32 / MAX_LEVEL as f32, color);
}
