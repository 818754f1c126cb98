//! When each wave starts, and what it brings appears.

use std::collections::BTreeSet;
use std::sync::Arc;

use tama_engine::game::*;

use crate::enemies::{self, Required};
use crate::event::Event;
use crate::schedule::{Arrival, Schedule, Wave};
use crate::scrolling::Legs;

/// Between two waves.
const PAUSE_SECONDS: f32 = 0.9;

#[derive(Clone, Debug)]
pub(crate) struct Waves {
    schedule: Arc<Schedule>,
    /// How many of its timed arrivals have been given their ticks.
    timed: usize,
    /// Those of them that have not appeared: each one's tick, and its index.
    pending: BTreeSet<(u32, usize)>,
    /// How many of its queued arrivals have appeared.
    arrived: usize,
    /// How many required enemies have not.
    required_to_come: usize,
    legs: Option<Arc<Legs>>,
    current: Wave,
    /// The ticks at which that wave started, and its leg.
    started_at: u32,
    leg_started_at: u32,
    /// How many waves with required enemies have started, and how many there are.
    pub started: u32,
    pub total: u32,
}

impl Waves {
    pub(crate) fn new(level: &Level) -> Self {
        let legs = Legs::of(level);
        let schedule = Schedule::new(level, legs.as_ref());
        let required = schedule.queued.iter().filter(|arrival| arrival.is_required());
        let mut waves: Vec<Wave> = required.map(|arrival| arrival.wave).collect();
        let required_to_come = waves.len();
        waves.dedup();
        Self {
            schedule: Arc::new(schedule),
            timed: 0,
            pending: BTreeSet::new(),
            arrived: 0,
            required_to_come,
            legs: legs.map(Arc::new),
            current: waves.first().copied().unwrap_or(Wave { leg: 0, number: 1 }),
            started_at: 0,
            leg_started_at: 0,
            started: if waves.is_empty() { 0 } else { 1 },
            total: waves.len() as u32,
        }
    }

    pub(crate) fn current(&self) -> CurrentWave {
        CurrentWave::new(self.current.number, self.started_at)
    }

    /// The tick at which the last required enemy of the wave that is on is due.
    pub(crate) fn last_arrival_at(&self) -> u32 {
        let end = self.schedule.queued.partition_point(|arrival| arrival.wave <= self.current);
        let last = self.schedule.queued[..end].iter().rfind(|arrival| arrival.is_required());
        last.map_or(self.started_at, |arrival| self.due_at(arrival))
    }

    /// Whether every required enemy has come and gone, and a flight is at its end.
    pub(crate) fn are_cleared(&self, state: &State) -> bool {
        let is_flown = state.scroll().is_none_or(|scroll| state.scrolled() >= scroll.length());
        self.required_to_come == 0 && enemies::are_all_gone(state) && is_flown
    }

    /// Those that must be destroyed, whether or not they have appeared.
    pub(crate) fn enemies_left(&self, state: &State) -> usize {
        self.required_to_come + state.count::<Required>()
    }

    /// Has the field move towards the end of the leg that is on.
    pub(crate) fn scroll(&self, tick: &mut Tick<Event>) {
        if let Some(legs) = &self.legs
            && tick.clock().ticks() >= self.leg_started_at
        {
            tick.scroll_until(legs.stop(self.current.leg));
        }
    }

    /// Starts the next wave if this one is over, and spawns whatever is due.
    pub(crate) fn advance(&mut self, tick: &mut Tick<Event>) {
        if enemies::are_all_gone(tick) {
            match self.wave_of_next_required() {
                Some(wave) if wave > self.current => self.start_wave(tick, wave),
                Some(_) => {}
                None => self.start_last_leg(tick.clock()),
            }
        }
        self.spawn_timed(tick);
        while let Some(arrival) = self.schedule.queued.get(self.arrived)
            && self.is_due(arrival, tick.clock())
            && enemies::has_room_for_more(tick)
        {
            arrival.spawn(tick);
            self.arrived += 1;
            if arrival.is_required() {
                self.required_to_come -= 1;
            }
        }
    }

    fn spawn_timed(&mut self, tick: &mut Tick<Event>) {
        while let Some(arrival) = self.schedule.timed.get(self.timed)
            && arrival.wave <= self.current
        {
            let is_passed = arrival.wave.leg < self.current.leg;
            if !is_passed {
                self.pending.insert((self.due_in_this_wave(arrival), self.timed));
            }
            self.timed += 1;
        }
        while let Some(&(due_at, index)) = self.pending.first()
            && tick.clock().ticks() >= due_at
        {
            self.pending.pop_first();
            self.schedule.timed[index].spawn(tick);
        }
    }

    /// A flight goes on to its end, though no enemy is left there.
    fn start_last_leg(&mut self, clock: Clock) {
        if let Some(legs) = &self.legs
            && self.current.leg < legs.last()
        {
            self.current = Wave { leg: legs.last(), number: 1 };
            self.started_at = clock.after(PAUSE_SECONDS);
            self.leg_started_at = self.started_at;
        }
    }

    fn wave_of_next_required(&self) -> Option<Wave> {
        let next =
            self.schedule.queued[self.arrived..].iter().find(|arrival| arrival.is_required())?;
        Some(next.wave)
    }

    fn start_wave(&mut self, tick: &mut Tick<Event>, wave: Wave) {
        self.started_at = tick.clock().after(PAUSE_SECONDS);
        if wave.leg > self.current.leg {
            self.leg_started_at = self.started_at;
        }
        self.current = wave;
        self.started += 1;
        let Vec2 { x, y } = tick.field().center();
        tick.emit(Event::WaveStarted { wave: self.started, x, y });
    }

    fn is_due(&self, arrival: &Arrival, clock: Clock) -> bool {
        arrival.wave <= self.current && clock.ticks() >= self.due_at(arrival)
    }

    /// What is left over from an earlier wave comes as soon as the field is there.
    fn due_at(&self, arrival: &Arrival) -> u32 {
        if arrival.wave.leg < self.current.leg {
            return 0;
        }
        if arrival.wave == self.current {
            self.due_in_this_wave(arrival)
        } else {
            self.reached_at(arrival)
        }
    }

    fn due_in_this_wave(&self, arrival: &Arrival) -> u32 {
        self.reached_at(arrival).max(self.started_at).saturating_add(arrival.delay_ticks)
    }

    fn reached_at(&self, arrival: &Arrival) -> u32 {
        self.leg_started_at.saturating_add(arrival.travel_ticks)
    }
}
