//! The panel beside the field.

use tama_engine::game::*;
use tama_engine::play::Panel;

use super::pickups::{self, PickupArt};
use crate::bosses::Boss;
use crate::enemies::Enemy;
use crate::properties::Item;
use crate::rules::Shooter;
use crate::score::{CHAIN_SECONDS, Score};
use crate::weapons::{Loadout, MAX_LEVEL, Weapon};

/// The panel has room for the health of so many bosses.
const MAX_BOSSES: usize = 2;

pub(super) fn draw(
    shooter: &Shooter,
    art: &PickupArt,
    frame: &Frame,
    area: Rect,
    canvas: &mut Canvas,
) {
    let mut panel = Panel::new(canvas, area);
    let waves = &shooter.waves;
    panel.figure("Wave", format_args!("{}/{}", waves.started, waves.total), palette::TEXT);
    draw_chain(&shooter.score, frame, &mut panel);
    panel.gap();
    draw_weapon(&shooter.ship.loadout, art, &mut panel);
    panel.gap();
    panel.caption("Bombs");
    panel.count(art.badge(Item::Bomb), shooter.ship.bombs);

    for (boss, enemy) in frame.query::<(&Boss, &Enemy)>().take(MAX_BOSSES) {
        panel.caption(&boss.design.name);
        let phases = &boss.design.phases;
        let armor = if phases[boss.phase].is_armored { ", armoured" } else { "" };
        let label = format_args!("Phase {} of {}{armor}", boss.phase + 1, phases.len());
        panel.gauge(None, label, enemy.health_share(), palette::ROSE);
    }
}

fn draw_chain(score: &Score, frame: &Frame, panel: &mut Panel) {
    let color = if score.multiplier() > 1 { palette::GOLD } else { palette::DIM };
    panel.figure("Chain", format_args!("×{}", score.multiplier()), color);

    let seconds_left = score.chain_ends_at as f32 * TICK_SECONDS - frame.seconds();
    let share_left = if score.chain > 0 { seconds_left / CHAIN_SECONDS } else { 0.0 };
    panel.gauge(None, format_args!("{} in a row", score.chain), share_left, palette::GOLD);
}

fn draw_weapon(loadout: &Loadout, art: &PickupArt, panel: &mut Panel) {
    panel.caption("Weapon");
    let item = match loadout.weapon {
        Weapon::Blaster => {
            panel.gauge(None, "Blaster", 0.0, palette::CYAN);
            return;
        }
        Weapon::Spread => Item::Spread,
        Weapon::Laser => Item::Laser,
        Weapon::Homing => Item::Homing,
    };
    let level_share = loadout.level as f32 / MAX_LEVEL as f32;
    panel.gauge(art.badge(item), pickups::title(item), level_share, palette::CYAN);
}
