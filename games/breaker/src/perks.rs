//! The upgrades that act by themselves. Each of the others is read where it changes a rule.

use std::ops::Range;

use tama_engine::game::*;

use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, Blow, Force, Loot};
use crate::bonuses::Bonus;
use crate::event::Event;
use crate::gun::Bolt;
use crate::layers::BLOCKS;
use crate::team::Team;
use crate::upgrades::Upgrade;

// Chances and counts are for each rank.
const SPARE_LIVES: u32 = 2;
const POWDER_CHANCE: f32 = 1.0 / 12.0;
const OVERDRIVE_WORTH: f32 = 0.5;
const INCENDIARY_GUN_SECONDS: f32 = 1.5;
const TURRET_SECONDS: f32 = 2.0;

const FINISHED_BLOCKS: u32 = 3;
const FINISHER_PERIOD_TICKS: u32 = ticks(0.25);

const LIGHTNING_EVERY_BLOCKS: u32 = 4;
const LIGHTNING_REACH: f32 = 160.0;
const LIGHTNING_HITS: u32 = 2;

const SHRAPNEL_CHANCE: f32 = 1.0 / 6.0;
/// From straight ahead, to either side, in radians.
const SHRAPNEL_ANGLES: Range<f32> = 0.4..1.6;

const LUCKY_CHANCE: f32 = 1.0 / 15.0;
const LUCKY_BONUSES: [Bonus; 8] = [
    Bonus::Wide,
    Bonus::ExtraBall,
    Bonus::Gun,
    Bonus::Floor,
    Bonus::Energy,
    Bonus::Explosive,
    Bonus::Guide,
    Bonus::Points2000,
];

pub(crate) fn take(tick: &mut Tick<Event>, team: &mut Team, upgrade: Upgrade, at: Vec2) {
    team.upgrades.add(upgrade);
    team.taken = Some(upgrade);
    tick.emit(Event::UpgradeTaken { x: at.x, y: at.y, upgrade });
}

/// Spares come with the win, or starting a level again would give them any number of times.
pub(crate) fn pay_spares(tick: &mut Tick<Event>, team: &Team) {
    if team.taken == Some(Upgrade::Spare) {
        for _ in 0..SPARE_LIVES {
            tick.gain_life();
        }
    }
}

/// What they do as play begins.
pub(crate) fn begin(tick: &mut Tick<Event>, team: &mut Team, blocks: &mut Blocks) {
    let upgrades = team.upgrades;
    team.nets = upgrades.rank(Upgrade::Net);
    blocks.worth += upgrades.times(Upgrade::Overdrive, OVERDRIVE_WORTH);
    for player in &mut team.players {
        player.paddle.apply_upgrades(upgrades);
        player.pace.apply_upgrades(upgrades);
        if upgrades.has(Upgrade::Incendiary) {
            let seconds = upgrades.times(Upgrade::Incendiary, INCENDIARY_GUN_SECONDS);
            player.bonuses.add(Bonus::Gun, seconds);
        }
    }
    if upgrades.has(Upgrade::Powder) {
        plant_explosives(tick, upgrades.times(Upgrade::Powder, POWDER_CHANCE));
    }
}

fn plant_explosives(tick: &mut Tick<Event>, chance: f32) {
    tick.each(|tick, _, block: &mut Block| {
        if block.block_type == BlockType::Plain && tick.rng().chance(chance) {
            let explosive = Block::new(BlockType::Explosive, block.hue, 1);
            *block = Block { bonus: block.bonus, ..explosive };
        }
    });
}

pub(crate) fn fire_turrets(tick: &mut Tick<Event>, team: &Team) {
    let rank = team.upgrades.rank(Upgrade::Turret);
    if rank == 0 || !tick.clock().ticks().is_multiple_of(ticks(TURRET_SECONDS) / rank) {
        return;
    }
    for player in &team.players {
        if let Some(at) = tick.center(player.paddle.id) {
            Bolt::of(player.number).fire(tick, at, player.paddle.end.orient(Vec2::NEG_Y));
        }
    }
}

/// Bursts one of the last blocks, now and then.
pub(crate) fn finish_off(tick: &mut Tick<Event>, team: &Team, blocks: &mut Blocks) {
    let few = FINISHED_BLOCKS * team.upgrades.rank(Upgrade::Finisher);
    let is_due = tick.clock().ticks().is_multiple_of(FINISHER_PERIOD_TICKS);
    if !is_due || blocks.standing > few || blocks.broken == 0 {
        return;
    }
    let last = tick.query::<(Id, &Block)>().find(|(_, block)| block.block_type.is_breakable());
    if let Some((id, _)) = last {
        blocks.strike(tick, id, Blow { force: Force::Fatal, by: 0 });
    }
}

/// What follows from each block that has broken in this tick, which may break more.
pub(crate) fn follow_up(tick: &mut Tick<Event>, team: &Team, blocks: &mut Blocks) {
    let upgrades = team.upgrades;
    let mut index = 0;
    while let Some(&loot) = blocks.loot.get(index) {
        if loot.chain > 0 && loot.chain.is_multiple_of(LIGHTNING_EVERY_BLOCKS) {
            for _ in 0..upgrades.rank(Upgrade::Lightning) {
                strike_nearest(tick, blocks, loot);
            }
        }
        if upgrades.has(Upgrade::Shrapnel)
            && tick.rng().chance(upgrades.times(Upgrade::Shrapnel, SHRAPNEL_CHANCE))
        {
            throw_shrapnel(tick, loot);
        }
        if upgrades.has(Upgrade::Lucky)
            && loot.bonus == Bonus::None
            && tick.rng().chance(upgrades.times(Upgrade::Lucky, LUCKY_CHANCE))
            && let Some(&bonus) = tick.rng().pick(&LUCKY_BONUSES)
        {
            blocks.loot[index].bonus = bonus;
        }
        index += 1;
    }
}

fn strike_nearest(tick: &mut Tick<Event>, blocks: &mut Blocks, from: Loot) {
    let near = tick.overlapping(&Shape::circle(from.at, LIGHTNING_REACH), BLOCKS);
    let is_target = |id: &Id| tick.get::<Block>(*id).is_some_and(|it| it.block_type.is_target());
    let targets = near.filter(is_target).filter_map(|id| Some((id, tick.center(id)?)));
    let distance = |at: &Vec2| at.distance_squared(from.at);
    let nearest = targets.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
    if let Some((id, at)) = nearest {
        tick.emit(Event::Lightning { x: at.x, y: at.y, from: from.at });
        blocks.strike(tick, id, Blow { force: Force::Hits(LIGHTNING_HITS), by: from.by });
    }
}

fn throw_shrapnel(tick: &mut Tick<Event>, from: Loot) {
    for side in [-1.0, 1.0] {
        let angle = side * tick.rng().range(SHRAPNEL_ANGLES);
        Bolt::of(from.by).fire(tick, from.at, Vec2::from_angle(angle).rotate(Vec2::NEG_Y));
    }
}
