//! An abductor's visit, from its arrival to its escape.

use tama_engine::game::*;

use super::hop::{self, Hop};
use super::stake;
use super::tractor::Tractor;
use crate::enemies::{Enemy, EnemyKind};
use crate::event::Event;
use crate::fleet::Fleet;
use crate::flight::OUT_OF_SIGHT;
use crate::guns::Gun;
use crate::properties::{ESCAPE, LINGER, SPEED};
use crate::score::Score;
use crate::ship::Ship;

const ARRIVING_SECONDS: f32 = 1.2;
const SIGNALLING_SECONDS: f32 = 0.9;
const LIFTING_SECONDS: f32 = 1.1;
const LEAVING_SECONDS: f32 = 0.7;

/// A ship gives its stake after so long in the beam without a shot.
const GIVING_TICKS: u32 = ticks(0.8);

/// Between two hops of its flight.
const REST_SECONDS: f32 = 0.85;

/// However low its speed, a hop takes no longer.
const LONGEST_HOP_SECONDS: f32 = 60.0;

/// So many of the last seconds before it escapes are counted aloud.
const COUNTED_SECONDS: u32 = 3;

/// In the order in which they come. If no ship gives a stake, it leaves after `Beaming`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Arriving,
    /// The beam is on its way down.
    Signalling,
    Beaming,
    /// The stake rises into it.
    Lifting,
    Fleeing,
    Leaving,
}

/// The ship that the beam is taking a stake from.
#[derive(Clone, Copy, Debug)]
struct Grip {
    player: usize,
    ticks: u32,
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Abductor {
    pub phase: Phase,
    /// The ticks at which that began, and ends.
    pub began_at: u32,
    pub ends_at: u32,
    pub hop: Hop,
    grip: Option<Grip>,
    /// Where it hovers, from the field's corner.
    spot: Vec2,
    /// Of its hops in flight, in pixels a second.
    speed: f32,
    linger_seconds: f32,
    pub escape_seconds: f32,
    /// It is mounted only for the flight, so that declining the bet is safe.
    gun: Option<Gun>,
}

impl Abductor {
    /// One that appears now, at `start`.
    pub(crate) fn new(piece: &Piece, start: Vec2, gun: Option<Gun>, state: &State) -> Self {
        let field = state.field();
        let clock = state.clock();
        let spot = hop::within_bounds(piece.center() - field.min, field);
        Self {
            phase: Phase::Arriving,
            began_at: clock.ticks(),
            ends_at: clock.after(ARRIVING_SECONDS),
            hop: Hop::new(start - field.min, spot, clock.ticks(), ARRIVING_SECONDS),
            grip: None,
            spot,
            speed: piece.get(SPEED),
            linger_seconds: piece.get(LINGER),
            escape_seconds: piece.get(ESCAPE) * state.difficulty().pick(1.25, 1.0, 0.9),
            gun,
        }
    }

    /// Whether a bet can still be made with it.
    pub(crate) fn is_offering(&self) -> bool {
        matches!(self.phase, Phase::Arriving | Phase::Signalling | Phase::Beaming)
    }

    /// The player whose stake it is taking, and how far that has got, from 0 to 1.
    pub(crate) fn pull(&self) -> Option<(usize, f32)> {
        self.grip.map(|grip| (grip.player, grip.ticks as f32 / GIVING_TICKS as f32))
    }

    fn is_about_to_take(&self, clock: Clock) -> bool {
        self.grip.is_some() && clock.ticks() < self.ends_at + GIVING_TICKS
    }

    fn begin(&mut self, phase: Phase, seconds: f32, clock: Clock) {
        self.phase = phase;
        self.began_at = clock.ticks();
        self.ends_at = clock.after(seconds);
        self.grip = None;
    }

    fn begin_next_phase(&mut self, tick: &mut Tick<Event>, id: Id, center: Vec2) {
        let clock = tick.clock();
        let Vec2 { x, y } = center;
        match self.phase {
            Phase::Arriving => {
                self.begin(Phase::Signalling, SIGNALLING_SECONDS, clock);
                tick.emit(Event::BetOffered { x, y });
            }
            Phase::Signalling => self.begin(Phase::Beaming, self.linger_seconds, clock),
            Phase::Lifting => {
                self.begin(Phase::Fleeing, self.escape_seconds, clock);
                if let Some(gun) = self.gun {
                    tick.insert(id, gun.mounted(clock));
                }
            }
            Phase::Beaming | Phase::Fleeing => {
                self.begin(Phase::Leaving, LEAVING_SECONDS, clock);
                let from = center - tick.field().min;
                let to = from.with_y(-2.0 * OUT_OF_SIGHT);
                self.hop = Hop::new(from, to, clock.ticks(), LEAVING_SECONDS);
                tick.remove::<Gun>(id);
                if stake::held_by(tick, id).is_some() {
                    tick.emit(Event::BetLost { x, y });
                }
            }
            Phase::Leaving => {
                if let Some(stake) = stake::held_by(tick, id) {
                    tick.despawn(stake);
                }
                tick.despawn(id);
            }
        }
    }

    /// Tightens its grip on a ship that waits in the beam, and takes the stake when that is firm.
    fn beam(&mut self, tick: &mut Tick<Event>, id: Id, fleet: &mut Fleet, score: &mut Score) {
        let clock = tick.clock();
        let tractor = Tractor::below(tick.field().min + self.spot, tick.field());
        let is_waiting = |ship: &Ship| {
            ship.is_flying(clock) && ship.trigger.is_ready(clock) && tractor.contains(ship.center)
        };
        let is_free = |ship: &Ship| self.grip.is_none_or(|grip| grip.player == ship.player);
        let Some(ship) = fleet.iter_mut().find(|ship| is_waiting(ship) && is_free(ship)) else {
            // The grip slips slowly, so a dodge out of the beam does not undo the wait.
            let slipped = self.grip.map(|grip| Grip { ticks: grip.ticks - 1, ..grip });
            self.grip = slipped.filter(|grip| grip.ticks > 0);
            return;
        };

        // The bet asks for a pause in the firing, which should not cost the chain.
        score.extend_chain(clock);
        let ticks = self.grip.map_or(0, |grip| grip.ticks) + 1;
        self.grip = Some(Grip { player: ship.player, ticks });
        if ticks < GIVING_TICKS {
            return;
        }
        self.begin(Phase::Lifting, LIFTING_SECONDS, clock);
        ship.protect(clock, LIFTING_SECONDS);
        stake::take(tick, ship, id);
        if let Some(enemy) = tick.get_mut::<Enemy>(id) {
            enemy.health = enemy.max_health;
        }
    }

    fn flee(&mut self, tick: &mut Tick<Event>, center: Vec2) {
        let clock = tick.clock();
        if clock.ticks() >= self.hop.ends_at {
            let from = self.hop.to;
            let to = hop::next_stop(from, self.spot.y, tick.field(), tick.rng());
            let seconds = (from.distance(to) / self.speed).min(LONGEST_HOP_SECONDS);
            // The ship is right below it at first, so it does not rest there.
            let rest = if clock.ticks() == self.began_at { 0.0 } else { REST_SECONDS };
            self.hop = Hop::new(from, to, clock.after(rest), seconds);
        }

        let ticks_left = self.ends_at - clock.ticks();
        let seconds_left = ticks_left / ticks(1.0);
        if ticks_left.is_multiple_of(ticks(1.0)) && seconds_left <= COUNTED_SECONDS {
            tick.emit(Event::EscapeNeared { x: center.x, y: center.y, seconds_left });
        }
    }
}

/// Whether an enemy is an abductor with which a bet can still be made.
pub(crate) fn is_offering(state: &State, id: Id, enemy: &Enemy) -> bool {
    enemy.kind == EnemyKind::Abductor && state.get(id).is_some_and(Abductor::is_offering)
}

pub(crate) fn update(tick: &mut Tick<Event>, fleet: &mut Fleet, score: &mut Score) {
    tick.each(|tick, id, abductor: &mut Abductor| {
        let Some(center) = tick.center(id) else { return };
        let clock = tick.clock();
        // It does not leave a ship that is about to give.
        if clock.ticks() >= abductor.ends_at && !abductor.is_about_to_take(clock) {
            abductor.begin_next_phase(tick, id, center);
        }
        match abductor.phase {
            Phase::Beaming if !tick.presence().is_absent() => abductor.beam(tick, id, fleet, score),
            Phase::Lifting => score.extend_chain(clock),
            Phase::Fleeing => abductor.flee(tick, center),
            _ => {}
        }

        let Some(enemy) = tick.get_mut::<Enemy>(id) else { return };
        enemy.is_immune =
            matches!(abductor.phase, Phase::Arriving | Phase::Lifting | Phase::Leaving);
        let next_corner = tick.field().min + tick.field_velocity() * TICK_SECONDS;
        tick.steer_to(id, next_corner + abductor.hop.place_at(clock.ticks() + 1));
    });
}
