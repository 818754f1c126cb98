//! All that appears in a stage, in the order of its waves.

use tama_engine::game::*;

use crate::bonus_rounds::{BonusRound, LEAD_IN_TICKS, LONGEST_GAP_TICKS};
use crate::enemies::EnemyKind;
use crate::event::Event;
use crate::flight::Entrance;
use crate::properties::{COUNT, DELAY, INTERVAL, ITEM, Item, WAVE};
use crate::scrolling::{Legs, Meeting};
use crate::spawn::Blueprint;
use crate::trains::Trains;
use crate::{asteroids, bosses, kinds, pickups, signs};

/// UFOs and pick-ups are not under the limit on living enemies, so a stage has only so many.
const MAX_OPTIONAL_ARRIVALS: usize = 200;

#[derive(Debug)]
enum Content {
    Enemy(Box<Blueprint>),
    Pickup(Item),
    Asteroid { member: u32, seconds_later: f32 },
    Sign,
    BonusRound(Box<BonusRound>),
}

/// A wave's place in the stage. In one that scrolls, each leg has waves of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wave {
    pub leg: usize,
    /// The level's number for it. Those numbers may have gaps.
    pub number: u32,
}

/// A piece that appears at some time.
#[derive(Debug)]
pub(crate) struct Arrival {
    piece_index: usize,
    pub wave: Wave,
    /// From the start of its leg until the field comes to it.
    pub travel_ticks: u32,
    pub delay_ticks: u32,
    content: Content,
}

impl Arrival {
    /// None if the piece is there from the start, or is a pick-up that gives nothing.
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
        if piece.is(&kinds::SIGN) {
            return vec![arrival(Content::Sign, 0.0)];
        }
        if piece.is(&kinds::ASTEROID) {
            let rock = |(member, seconds_later)| {
                arrival(Content::Asteroid { member, seconds_later }, seconds_later)
            };
            return (0..).zip(trains.departures(piece)).map(rock).collect();
        }
        let members = trains.members(piece).into_iter();
        members
            .map(|it| arrival(Content::Enemy(Box::new(it.blueprint)), it.seconds_later))
            .collect()
    }

    /// Whether it is an enemy that the stage cannot be won without.
    pub(crate) fn is_required(&self) -> bool {
        match &self.content {
            Content::Enemy(blueprint) => blueprint.enemy.kind.is_required(),
            _ => false,
        }
    }

    fn is_wisp(&self) -> bool {
        matches!(&self.content, Content::Enemy(it) if it.enemy.kind == EnemyKind::Wisp)
    }

    /// From the start of its wave, if the field sets out then.
    fn ticks(&self) -> u32 {
        self.travel_ticks.saturating_add(self.delay_ticks)
    }

    pub(crate) fn spawn(&self, tick: &mut Tick<Event>) {
        let piece = &tick.level().pieces()[self.piece_index];
        match &self.content {
            Content::Enemy(hull) if hull.enemy.kind.is_boss() => {
                bosses::announce(tick, hull, self.piece_index);
            }
            Content::Enemy(blueprint) => {
                let entrance = entrance_of(piece, tick);
                blueprint.spawn(tick, entrance, Some(piece));
            }
            Content::Pickup(item) => pickups::spawn(tick, *item, piece),
            Content::Asteroid { member, seconds_later } => {
                asteroids::spawn(tick, piece, *member, *seconds_later);
            }
            Content::Sign => signs::spawn(tick, piece),
            Content::BonusRound(round) => round.start(tick),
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

/// Both lists are in order of appearance.
#[derive(Debug)]
pub(crate) struct Schedule {
    /// Enemies and pick-ups. What a wave has left over comes with the next.
    pub queued: Vec<Arrival>,
    /// Asteroids, signs and bonus rounds, which keep their times however soon their wave is cleared.
    pub timed: Vec<Arrival>,
}

impl Schedule {
    pub(crate) fn new(level: &Level, legs: Option<&Legs>) -> Self {
        let mut queued = Vec::new();
        let mut timed = Vec::new();
        let mut optional_count = 0;
        let mut trains = Trains::new();
        let arrivals_of = |(index, piece)| {
            let meeting = legs.map(|legs| legs.meeting(piece)).unwrap_or_default();
            Arrival::all_of(piece, index, meeting, &mut trains)
        };
        for arrival in level.pieces().iter().enumerate().flat_map(arrivals_of) {
            if matches!(arrival.content, Content::Asteroid { .. } | Content::Sign) {
                timed.push(arrival);
            } else if arrival.is_required() {
                queued.push(arrival);
            } else if optional_count < MAX_OPTIONAL_ARRIVALS {
                optional_count += 1;
                queued.push(arrival);
            }
        }
        let order = |arrival: &Arrival| (arrival.wave, arrival.ticks());
        queued.sort_by_key(order);
        timed.extend(bonus_rounds(&queued, level));
        timed.sort_by_key(order);
        Self { queued, timed }
    }
}

/// One for the wisps of each wave, and another after each long gap between its trains.
fn bonus_rounds(queued: &[Arrival], level: &Level) -> Vec<Arrival> {
    let mut rounds: Vec<(&Arrival, BonusRound)> = Vec::new();
    let mut open_until = 0;
    for wisp in queued.iter().filter(|arrival| arrival.is_wisp()) {
        let is_open =
            |(first, _): &(&Arrival, _)| first.wave == wisp.wave && wisp.ticks() <= open_until;
        if !rounds.last().is_some_and(is_open) {
            rounds.push((wisp, BonusRound::default()));
            open_until = 0;
        }
        if let Some((_, round)) = rounds.last_mut() {
            round.add_wisp(wisp.piece_index);
        }
        // A slow train is never split.
        let to_follower = ticks(level.pieces()[wisp.piece_index].get(INTERVAL));
        open_until = open_until.max(wisp.ticks().saturating_add(to_follower + LONGEST_GAP_TICKS));
    }

    let announcement = |(first, round): (&Arrival, BonusRound)| {
        let from_delay = first.delay_ticks.min(LEAD_IN_TICKS);
        Arrival {
            piece_index: first.piece_index,
            wave: first.wave,
            travel_ticks: first.travel_ticks.saturating_sub(LEAD_IN_TICKS - from_delay),
            delay_ticks: first.delay_ticks - from_delay,
            content: Content::BonusRound(Box::new(round)),
        }
    };
    rounds.into_iter().map(announcement).collect()
}
