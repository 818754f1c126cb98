//! A boss's guns, which take turns.

use tama_engine::game::*;

use crate::block::Block;
use crate::blocks::{Blocks, Loot};
use crate::boss_kinds::{ATTACK, Attack, GUN, SHOT_SPEED, SHOTS};
use crate::drifters::{self, Drifter};
use crate::event::Event;
use crate::growth;
use crate::kinds::{BLOCK, DRIFTER};
use crate::layers::{BLOCKS, WALLS};
use crate::properties::BONUS;
use crate::shots::Shot;
use crate::team::Team;

/// A phase's first attack comes after so long.
const FIRST_ATTACK_SECONDS: f32 = 1.6;

/// Each shot of an aimed attack has this share of the speed of the one before, so they come in a file.
const AIMED_SLOWING: f32 = 0.82;
/// Between two shots of a spread, in radians.
const SPREAD_ANGLE: f32 = 0.36;

/// No more are made while so many are about.
const MAX_STANDING_BLOCKS: u32 = 120;
const MAX_DRIFTERS: usize = 8;

/// Blocks and drifters appear in a row, so many pixels below the gun.
const ROW_DROP: f32 = 50.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Guns {
    /// The indices of their pieces.
    pieces: Vec<usize>,
    attacks_made: usize,
    rest_seconds: f32,
    /// The tick of the next attack.
    pub due_at: u32,
}

impl Guns {
    /// `owners` are the indices of a boss and its phase.
    pub(super) fn new(
        state: &State,
        owners: impl Iterator<Item = usize>,
        rest_seconds: f32,
    ) -> Self {
        let level = state.level();
        let parts = owners.flat_map(|owner| level.parts(owner)).copied();
        Self {
            pieces: parts.filter(|&index| level.pieces()[index].is(&GUN)).collect(),
            attacks_made: 0,
            rest_seconds,
            due_at: state.clock().after(FIRST_ATTACK_SECONDS),
        }
    }

    /// The one whose turn it is.
    pub(crate) fn next<'w>(&self, state: &State<'w>) -> Option<&'w Piece> {
        let turn = self.attacks_made.checked_rem(self.pieces.len())?;
        Some(&state.level().pieces()[self.pieces[turn]])
    }

    /// `moved` is how far the boss is from where the level has it.
    pub(super) fn fire(
        &mut self,
        tick: &mut Tick<Event>,
        hull: Id,
        moved: Vec2,
        team: &Team,
        blocks: &mut Blocks,
    ) {
        if tick.clock().ticks() < self.due_at {
            return;
        }
        let Some(gun) = self.next(tick) else { return };
        let target = &team.players[self.attacks_made / self.pieces.len() % team.players.len()];
        let Some(target) = tick.center(target.paddle.id) else { return };
        self.attacks_made += 1;
        let slowness = tick.difficulty().pick(1.4, 1.0, 0.8);
        self.due_at = tick.clock().after(self.rest_seconds * slowness);

        let at = gun.center() + moved;
        tick.emit(Event::BossAttacked { x: at.x, y: at.y });
        Volley { gun, at, target, shot: Shot { from: hull } }.send(tick, blocks);
    }
}

struct Volley<'a> {
    gun: &'a Piece,
    at: Vec2,
    target: Vec2,
    shot: Shot,
}

impl Volley<'_> {
    fn send(&self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        let count = self.gun.get(SHOTS);
        let speed = self.gun.get(SHOT_SPEED);
        let mut aimed = (self.target - self.at).normalize_or(Vec2::Y) * speed;
        for index in 0..count {
            let from_middle = index as f32 - (count - 1) as f32 / 2.0;
            let in_row = self.at + vec2(from_middle * BLOCK.size().x, ROW_DROP);
            match self.gun.get(ATTACK) {
                Attack::Aimed => {
                    self.shot.fire(tick, self.at, aimed);
                    aimed *= AIMED_SLOWING;
                }
                Attack::Spread => {
                    let turn = Vec2::from_angle(from_middle * SPREAD_ANGLE);
                    self.shot.fire(tick, self.at, turn.rotate(aimed));
                }
                Attack::Rain => {
                    let field = tick.field();
                    let share = (index as f32 + tick.rng().range(0.2..0.8)) / count as f32;
                    let from = field.min + vec2(field.size().x * share, 0.0);
                    self.shot.fire(tick, from, Vec2::Y * speed);
                }
                Attack::Blocks => throw_block(tick, in_row, blocks),
                Attack::Drifters => self.release_drifter(tick, in_row),
                Attack::Bonus => {
                    let at = in_row.with_y(self.at.y);
                    blocks.loot.push(Loot { bonus: self.gun.get(BONUS), at, by: 0, chain: 0 });
                }
            }
        }
    }

    fn release_drifter(&self, tick: &mut Tick<Event>, at: Vec2) {
        let place = Shape::ellipse(at, DRIFTER.size());
        let is_free = tick.overlapping(&place, BLOCKS | WALLS).len() == 0;
        if is_free && tick.field().contains(at) && tick.count::<Drifter>() < MAX_DRIFTERS {
            drifters::spawn(tick, at, self.gun);
        }
    }
}

fn throw_block(tick: &mut Tick<Event>, at: Vec2, blocks: &mut Blocks) {
    if blocks.standing < MAX_STANDING_BLOCKS
        && let Some(id) = growth::grow_if_free(tick, Shape::rect(at, BLOCK.size()))
        && let Some(block) = tick.get_mut::<Block>(id)
    {
        block.pays = false;
        blocks.standing += 1;
    }
}
