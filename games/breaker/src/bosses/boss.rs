//! One boss, from its warning through its phases to its death.

use tama_engine::game::*;
use tama_engine::level::{Phases, boss};

use super::attacks::Guns;
use super::parts::{self, Parts};
use crate::block::{Block, BlockType};
use crate::blocks::{Blocks, BossHit};
use crate::boss_kinds::{AFTER, ARMORED, HEALTH, PACE, REST};
use crate::event::Event;
use crate::layers::BALLS;
use crate::properties::{Hue, PATH, SPEED};
use crate::team::Team;
use crate::tracks::Glide;
use crate::{score, shots};

/// No warning comes sooner after play begins, since the level's name is still shown.
const EARLIEST_SECONDS: f32 = 1.9;
pub(crate) const WARNING_SECONDS: f32 = 2.4;
/// After its warning, it waits up to so long for a ball to leave its place.
const PATIENCE_SECONDS: f32 = 2.0;

/// Nothing hurts it for so long after a phase begins.
const ROAR_SECONDS: f32 = 1.0;

/// When a phase begins, it goes to its new path this much faster than it follows that, in px/s.
const CATCH_UP_SPEED: f32 = 120.0;

pub(crate) const BURNING_SECONDS: f32 = 1.5;
const BURN_PERIOD_TICKS: u32 = ticks(0.09);

const POINTS_PER_HIT: f32 = 100.0;
const DEFEAT_POINTS: u32 = 20_000;

/// The share of its health a second by which the bar's trail catches up.
const TRAIL_RATE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Waiting,
    Announced,
    Fighting,
    Burning,
    Gone,
}

#[derive(Clone, Debug)]
pub(crate) struct Boss {
    /// That of its piece.
    index: usize,
    pub name: String,
    pub stage: Stage,
    /// The tick in which that began.
    pub since: u32,
    pub health: u32,
    pub full_health: u32,
    /// The share of its health that it had a moment ago.
    pub health_trail: f32,
    pub phases: Phases,
    /// An index into those.
    pub phase: usize,
    /// Where it is at the end of this tick.
    pub center: Vec2,
    pub hull: Option<Id>,
    pub is_armored: bool,
    /// The tick from which it can be hurt.
    pub exposed_at: u32,
    pub hurt_at: Option<u32>,
    pub guns: Guns,
    parts: Parts,
    glide: Glide,
    speed: f32,
}

impl Boss {
    pub(super) fn new(level: &Level, index: usize) -> Self {
        let piece = &level.pieces()[index];
        Self {
            index,
            name: boss::name(piece).as_deref().unwrap_or("Boss").to_uppercase(),
            stage: Stage::Waiting,
            since: 0,
            health: piece.get(HEALTH),
            full_health: piece.get(HEALTH),
            health_trail: 1.0,
            phases: level.phases(index),
            phase: 0,
            center: piece.center(),
            hull: None,
            is_armored: false,
            exposed_at: 0,
            hurt_at: None,
            guns: Guns::default(),
            parts: Parts::default(),
            glide: Glide::new(piece.center(), &Course::default(), 0.0),
            speed: 0.0,
        }
    }

    pub(crate) fn piece<'w>(&self, state: &State<'w>) -> &'w Piece {
        &state.level().pieces()[self.index]
    }

    pub(crate) fn health_share(&self) -> f32 {
        self.health as f32 / self.full_health as f32
    }

    fn enter(&mut self, stage: Stage, now: u32) {
        self.stage = stage;
        self.since = now;
    }

    pub(super) fn update(&mut self, tick: &mut Tick<Event>, team: &Team, blocks: &mut Blocks) {
        let now = tick.clock().ticks();
        let age = now - self.since;
        self.health_trail =
            (self.health_trail - TRAIL_RATE * TICK_SECONDS).max(self.health_share());
        match self.stage {
            Stage::Waiting if self.is_due(tick, team, blocks) => {
                self.enter(Stage::Announced, now);
                tick.emit(Event::BossWarning);
            }
            Stage::Announced if age >= ticks(WARNING_SECONDS) => {
                let shape = parts::shape_of(self.piece(tick));
                let is_free = tick.overlapping(&shape, BALLS).len() == 0;
                if is_free || age >= ticks(WARNING_SECONDS + PATIENCE_SECONDS) {
                    self.arrive(tick, blocks);
                }
            }
            Stage::Fighting => self.fight(tick, team, blocks),
            Stage::Burning if age >= ticks(BURNING_SECONDS) => self.explode(tick, blocks),
            Stage::Burning if age.is_multiple_of(BURN_PERIOD_TICKS) => self.burn(tick, blocks),
            _ => {}
        }
    }

    fn is_due(&self, state: &State, team: &Team, blocks: &Blocks) -> bool {
        let piece = self.piece(state);
        let is_in_sight = |scroll: Scroll| {
            let middle = Rect::centered(piece.center(), Vec2::ZERO);
            scroll.distance_to(middle).min(scroll.length()) <= state.scrolled()
        };
        let has_its_share =
            blocks.placed_broken as f32 * 100.0 >= blocks.placed as f32 * piece.get(AFTER);
        state.clock().ticks() >= team.began_at + ticks(EARLIEST_SECONDS)
            && (has_its_share || is_scroll_stuck(state))
            && state.scroll().is_none_or(is_in_sight)
    }

    fn arrive(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        let piece = self.piece(tick);
        let hull = Block::new(BlockType::Hull, Hue::White, self.health);
        self.hull = Some(hull.spawn(tick, piece, parts::shape_of(piece)));
        self.enter(Stage::Fighting, tick.clock().ticks());
        blocks.has_turning = true;
        blocks.last_broken_at = tick.clock().ticks();
        self.parts.add(tick.level(), self.index, piece.center());
        self.begin_phase(tick, self.phases.at_health(self.health, self.full_health));
        tick.emit(Event::BossArrived { x: self.center.x, y: self.center.y });
    }

    fn phase_index(&self) -> Option<usize> {
        self.phases.all()[self.phase].piece
    }

    fn begin_phase(&mut self, tick: &mut Tick<Event>, phase: usize) {
        self.phase = phase;
        let level = tick.level();
        let boss = self.piece(tick);
        // A boss has none of a phase's keys, so in a first phase with no piece it gives the defaults.
        let keys = self.phase_index().map_or(boss, |index| &level.pieces()[index]);
        let own_path = keys.get(PATH);
        let path = if own_path.is_empty() { boss.get(PATH) } else { own_path };
        self.speed = boss.get(SPEED) * keys.get_or_default(PACE);
        self.glide = Glide::new(boss.center(), &path, self.speed);
        self.is_armored = keys.get_or_default(ARMORED);
        self.exposed_at = tick.clock().after(ROAR_SECONDS);

        let owners = [Some(self.index), self.phase_index()];
        self.guns = Guns::new(tick, owners.into_iter().flatten(), keys.get_or_default(REST));
        if let Some(index) = self.phase_index() {
            self.parts.add(level, index, boss.center());
        }
    }

    fn fight(&mut self, tick: &mut Tick<Event>, team: &Team, blocks: &mut Blocks) {
        let Some(hull) = self.hull else { return };
        let longest_step = (self.speed + CATCH_UP_SPEED) * TICK_SECONDS;
        self.center += (self.glide.advance() - self.center).clamp_length_max(longest_step);
        tick.steer_to(hull, self.center);
        let is_covered = self.is_armored || tick.clock().ticks() < self.exposed_at;
        if let Some(block) = tick.get_mut::<Block>(hull) {
            block.block_type = if is_covered { BlockType::ArmoredHull } else { BlockType::Hull };
        }
        self.parts.follow(tick, self.center, blocks);
        let moved = self.center - self.piece(tick).center();
        self.guns.fire(tick, hull, moved, team, blocks);
    }

    /// Does nothing with a hit on another boss.
    pub(super) fn take_hit(&mut self, tick: &mut Tick<Event>, hit: BossHit, blocks: &mut Blocks) {
        let now = tick.clock().ticks();
        let factor = if self.hull == Some(hit.on) && !self.is_armored {
            Some(1)
        } else {
            self.parts.damage_through(tick, hit.on)
        };
        let Some(factor) = factor else { return };
        if self.stage != Stage::Fighting || now < self.exposed_at {
            return;
        }
        let at = tick.center(hit.on).unwrap_or(self.center);
        let lost = self.health - self.health_after(hit.hits.saturating_mul(factor));
        self.health -= lost;
        self.hurt_at = Some(now);
        blocks.last_broken_at = now;
        blocks.combo.score(tick, POINTS_PER_HIT * lost.min(1000) as f32 * blocks.worth, at);
        if self.health == 0 {
            self.fall(tick);
            return;
        }
        tick.emit(Event::BlockDamaged { x: at.x, y: at.y, hits_left: self.health, is_boss: true });

        let phase = self.phases.at_health(self.health, self.full_health);
        if phase != self.phase {
            if let Some(index) = self.phase_index() {
                self.parts.shed(tick, index, blocks);
            }
            self.begin_phase(tick, phase);
            tick.emit(Event::BossPhase { x: self.center.x, y: self.center.y, phase: phase + 1 });
        }
    }

    /// No blow is so hard that it skips a phase.
    fn health_after(&self, hits: u32) -> u32 {
        let later = (self.phase + 1)..self.phases.all().len();
        let mut played = later.filter(|&phase| !self.phases.never_begins(phase, self.full_health));
        let floor = played.next().map_or(0, |next| {
            (self.phases.all()[next].begins_at * f64::from(self.full_health) / 100.0) as u32
        });
        self.health.saturating_sub(hits).max(floor.min(self.health - 1))
    }

    fn fall(&mut self, tick: &mut Tick<Event>) {
        self.enter(Stage::Burning, tick.clock().ticks());
        if let Some(hull) = self.hull.take() {
            tick.despawn(hull);
        }
        self.parts.halt(tick);
        shots::despawn_all(tick);
        tick.emit(Event::BossDefeated { x: self.center.x, y: self.center.y });
    }

    fn burn(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        let reach = self.piece(tick).size() / 2.0 * tick.rng().range(0.3..1.1);
        let at = self.center + tick.rng().direction() * reach;
        tick.emit(Event::BossBurning { x: at.x, y: at.y });
        self.parts.shed_one(tick, blocks);
    }

    fn explode(&mut self, tick: &mut Tick<Event>, blocks: &mut Blocks) {
        while self.parts.shed_one(tick, blocks) {}
        self.enter(Stage::Gone, tick.clock().ticks());
        let points = score::earn(tick, DEFEAT_POINTS);
        let Vec2 { x, y } = self.center;
        tick.emit(Event::BossExploded { x, y, points, piece: self.index });
    }
}

/// The field does not scroll past a boss, so the blocks that it waits for may never come into view.
fn is_scroll_stuck(state: &State) -> bool {
    let is_in_view = |(block, body): (&Block, &Body)| {
        block.block_type.is_breakable() && state.field().touches(body.shape.bounds())
    };
    state.scroll().is_some()
        && state.clock().ticks().is_multiple_of(ticks(1.0))
        && state.field_velocity() == Vec2::ZERO
        && !state.query::<(&Block, &Body)>().any(is_in_view)
}
