//! When each enemy and pick-up appears.

use std::sync::Arc;

use tama_engine::game::*;

use crate::event::Event;
use crate::flight::Entrance;
use crate::properties::{COUNT, DELAY, ITEM, Item, WAVE};
use crate::scrolling::{Legs, Meeting};
use crate::spawn::Blueprint;
use crate::trains::Trains;
use crate::{bosses, enemies, kinds, pickups};

/// Between two waves.
const PAUSE_SECONDS: f32 = 0.9;

/// UFOs and pick-ups are not under the limit on living enemies, so a stage has only so many.
const MAX_OPTIONAL_ARRIVALS: usize = 200;

#[derive(Debug)]
enum Content {
    Enemy(Box<Blueprint>),
    Pickup(Item),
}

/// A wave's place in the stage. In one that scrolls, each leg has waves of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Wave {
    leg: usize,
    /// The level's number for it. Those numbers may have gaps.
    number: u32,
}

/// A piece that appears at some time.
#[derive(Debug)]
struct Arrival {
    piece_index: usize,
    wave: Wave,
    /// From the start of its leg until the field comes to it.
    travel_ticks: u32,
    delay_ticks: u32,
    content: Content,
}

impl Arrival {
    /// None if the piece is neither an enemy nor a pick-up that gives something.
    fn all_of(
        piece: &Piece,
        piece_index: usize,
        meeting: Meeting,
        trains: &mut Trains,
    ) -> Vec<Self> {
        let arrival = |content, seconds_later: f32| Self {
            piece_index,
            wave: Wave { leg: meeting.leg, number: piece.get(WAVE) },
            travel_ticks: meeting.travel_ticks,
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
        members
            .map(|it| arrival(Content::Enemy(Box::new(it.blueprint)), it.seconds_later))
            .collect()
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
            Content::Enemy(hull) if hull.enemy.kind.is_boss() => {
                bosses::spawn(tick, hull, self.piece_index);
            }
            Content::Enemy(blueprint) => {
                let entrance = entrance_of(piece, tick);
                blueprint.spawn(tick, entrance, Some(piece));
            }
            Content::Pickup(item) => pickups::spawn(tick, *item, piece),
        }
    }
}

/// The first of a train comes as the others will, so that they are evenly spaced. By their time, a
/// field that scrolls may have come to their place.
fn entrance_of(piece: &Piece, tick: &Tick<Event>) -> Entrance {
    let is_train = piece.get_or_default(COUNT) > 1;
    let place = piece.bounds();
    let is_ahead = tick.scroll().is_some_and(|scroll| scroll.distance_to(place) > tick.scrolled());
    if is_train && is_ahead && tick.level().field().touches(place) {
        Entrance::AlwaysFromAbove
    } else if is_train || tick.clock().ticks() > 0 {
        Entrance::FromAbove
    } else {
        Entrance::InPlace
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
        let schedule = schedule(level, legs.as_ref());
        let required = schedule.iter().filter(|arrival| arrival.is_required());
        let mut waves: Vec<Wave> = required.map(|arrival| arrival.wave).collect();
        let required_to_come = waves.len();
        waves.dedup();
        Self {
            schedule: schedule.into(),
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
        let end = self.schedule.partition_point(|arrival| arrival.wave <= self.current);
        let last = self.schedule[..end].iter().rfind(|arrival| arrival.is_required());
        last.map_or(self.started_at, |arrival| self.due_at(arrival))
    }

    /// Whether every required enemy has come and gone.
    pub(crate) fn are_cleared(&self, state: &State) -> bool {
        self.required_to_come == 0 && enemies::are_all_gone(state)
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

    fn wave_of_next_required(&self) -> Option<Wave> {
        let next = self.schedule[self.arrived..].iter().find(|arrival| arrival.is_required())?;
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
        let reached_at = self.leg_started_at.saturating_add(arrival.travel_ticks);
        if arrival.wave == self.current {
            reached_at.max(self.started_at).saturating_add(arrival.delay_ticks)
        } else {
            reached_at
        }
    }
}

fn schedule(level: &Level, legs: Option<&Legs>) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    let mut optional_count = 0;
    let mut trains = Trains::new();
    let arrivals_of = |(index, piece)| {
        let meeting = legs.map(|legs| legs.meeting(piece)).unwrap_or_default();
        Arrival::all_of(piece, index, meeting, &mut trains)
    };
    for arrival in level.pieces().iter().enumerate().flat_map(arrivals_of) {
        if arrival.is_required() {
            arrivals.push(arrival);
        } else if optional_count < MAX_OPTIONAL_ARRIVALS {
            optional_count += 1;
            arrivals.push(arrival);
        }
    }
    arrivals.sort_by_key(|arrival| {
        (arrival.wave, arrival.travel_ticks.saturating_add(arrival.delay_ticks))
    });
    arrivals
}
