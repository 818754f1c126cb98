//! When each enemy and pick-up appears.

use std::sync::Arc;

use tama_engine::game::*;

use crate::event::Event;
use crate::flight::Entrance;
use crate::properties::{COUNT, DELAY, ITEM, Item, WAVE};
use crate::spawn::Blueprint;
use crate::trains::Trains;
use crate::{enemies, kinds, pickups};

/// Between two waves.
const PAUSE_SECONDS: f32 = 0.9;

/// UFOs and pick-ups are not under the limit on living enemies, so a stage has only so many.
const MAX_OPTIONAL_ARRIVALS: usize = 200;

#[derive(Debug)]
enum Content {
    Enemy(Blueprint),
    Pickup(Item),
}

/// A piece that appears at some time.
#[derive(Debug)]
struct Arrival {
    piece_index: usize,
    wave: u32,
    delay_ticks: u32,
    content: Content,
}

impl Arrival {
    /// None if the piece is neither an enemy nor a pick-up that gives something.
    fn all_of(piece: &Piece, piece_index: usize, trains: &mut Trains) -> Vec<Self> {
        let arrival = |content, seconds_later: f32| Self {
            piece_index,
            wave: piece.get(WAVE),
            delay_ticks: ticks(piece.get(DELAY) + seconds_later),
            content,
        };
        if piece.is(&kinds::PICKUP) {
            return match piece.get(ITEM) {
                Item::None => Vec::new(),
                item => vec![arrival(Content::Pickup(item), 0.0)],
            };
        }
        let members = trains.members(piece).into_iter();
        members.map(|it| arrival(Content::Enemy(it.blueprint), it.seconds_later)).collect()
    }

    /// Whether it is an enemy that the stage cannot be won without.
    fn is_required(&self) -> bool {
        match &self.content {
            Content::Enemy(blueprint) => blueprint.enemy.kind.is_required(),
            Content::Pickup(_) => false,
        }
    }

    fn spawn(&self, tick: &mut Tick<Event>) {
        let piece = &tick.level().pieces()[self.piece_index];
        match &self.content {
            Content::Enemy(blueprint) => {
                let flies_in = tick.clock().ticks() > 0 || blueprint.enemy.kind.is_boss();
                // The first of a train comes as the others will, so that they are evenly spaced.
                let flies_in = flies_in || piece.get_or_default(COUNT) > 1;
                let entrance = if flies_in { Entrance::FromAbove } else { Entrance::InPlace };
                blueprint.spawn(tick, entrance, Some(piece));
            }
            Content::Pickup(item) => pickups::spawn(tick, *item, piece.center()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Waves {
    /// The whole stage, in order of appearance.
    schedule: Arc<[Arrival]>,
    /// How many of those have appeared.
    arrived: usize,
    /// How many required enemies have not.
    required_to_come: usize,
    /// The level's number for the wave that is on. Those numbers may have gaps.
    current: u32,
    /// The tick from which that wave's delays count.
    started_at: u32,
    /// How many waves with required enemies have started, and how many there are.
    pub started: u32,
    pub total: u32,
}

impl Waves {
    pub(crate) fn new(level: &Level) -> Self {
        let schedule = schedule(level);
        let required = schedule.iter().filter(|arrival| arrival.is_required());
        let mut wave_numbers: Vec<u32> = required.map(|arrival| arrival.wave).collect();
        let required_to_come = wave_numbers.len();
        wave_numbers.dedup();
        Self {
            schedule: schedule.into(),
            arrived: 0,
            required_to_come,
            current: wave_numbers.first().copied().unwrap_or(1),
            started_at: 0,
            started: if wave_numbers.is_empty() { 0 } else { 1 },
            total: wave_numbers.len() as u32,
        }
    }

    pub(crate) fn current(&self) -> CurrentWave {
        CurrentWave::new(self.current, self.started_at)
    }

    /// The tick at which the last required enemy of the wave that is on is due.
    pub(crate) fn last_arrival_at(&self) -> u32 {
        let end = self.schedule.partition_point(|arrival| arrival.wave <= self.current);
        let last = self.schedule[..end].iter().rfind(|arrival| arrival.is_required());
        self.started_at + last.map_or(0, |arrival| arrival.delay_ticks)
    }

    /// Whether every required enemy has come and gone.
    pub(crate) fn are_cleared(&self, state: &State) -> bool {
        self.required_to_come == 0 && enemies::are_all_gone(state)
    }

    /// Starts the next wave if this one is over, and spawns whatever is due.
    pub(crate) fn advance(&mut self, tick: &mut Tick<Event>) {
        if enemies::are_all_gone(tick)
            && let Some(wave) = self.wave_of_next_required()
            && wave > self.current
        {
            self.start_wave(tick, wave);
        }
        while let Some(arrival) = self.schedule.get(self.arrived)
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

    fn wave_of_next_required(&self) -> Option<u32> {
        let next = self.schedule[self.arrived..].iter().find(|arrival| arrival.is_required())?;
        Some(next.wave)
    }

    fn start_wave(&mut self, tick: &mut Tick<Event>, wave: u32) {
        self.current = wave;
        self.started_at = tick.clock().after(PAUSE_SECONDS);
        self.started += 1;
        let Vec2 { x, y } = tick.field().center();
        tick.emit(Event::WaveStarted { wave: self.started, x, y });
    }

    /// What is left over from an earlier wave comes at once.
    fn is_due(&self, arrival: &Arrival, clock: Clock) -> bool {
        if arrival.wave == self.current {
            clock.ticks() >= self.started_at + arrival.delay_ticks
        } else {
            arrival.wave < self.current
        }
    }
}

fn schedule(level: &Level) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    let mut optional_count = 0;
    let mut trains = Trains::new();
    let pieces = level.pieces().iter().enumerate();
    for arrival in pieces.flat_map(|(index, piece)| Arrival::all_of(piece, index, &mut trains)) {
        if arrival.is_required() {
            arrivals.push(arrival);
        } else if optional_count < MAX_OPTIONAL_ARRIVALS {
            optional_count += 1;
            arrivals.push(arrival);
        }
    }
    arrivals.sort_by_key(|arrival| (arrival.wave, arrival.delay_ticks));
    arrivals
}
