//! A stage that scrolls is flown in legs. Each ends at a boss, a formation or a later wave, where the
//! field waits until every enemy is gone.

use tama_engine::game::*;

use crate::enemies::Required;
use crate::event::Event;
use crate::fences::FenceDesign;
use crate::flight::{Flight, OUT_OF_SIGHT};
use crate::kinds::{ASTEROID, PYLON};
use crate::pellets::Pellet;
use crate::pickups::Pickup;
use crate::properties::WAVE;
use crate::ship;
use crate::shots::Shot;
use crate::spawn::Blueprint;

/// The field stops so many pixels past what it waits for.
const STOP_MARGIN: f32 = 48.0;

/// What it waits for within this share of a screen makes one stop.
const STOP_SHARE: f32 = 0.5;

/// A stop within this share of a screen from the end is at the end, where the designer has framed it.
const END_SHARE: f32 = 0.25;

/// To shoot at an enemy, the ship must get so many pixels below its centre.
const FIRING_ROOM: f32 = 60.0;

/// That room is still there when it has come this share of the way across the screen.
const LAST_SHOT_SHARE: f32 = 0.75;

/// Where a piece is met.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meeting {
    /// From 0.
    pub leg: usize,
    /// From the start of that leg until the field comes to it.
    pub travel_ticks: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Legs {
    scroll: Scroll,
    /// The distance at which each ends. The last is the end of the level.
    stops: Vec<f32>,
}

impl Legs {
    /// `None` if the stage does not scroll.
    pub(crate) fn of(level: &Level) -> Option<Self> {
        let scroll = Scroll::of(level)?;
        let awaited = level.pieces().iter().filter(|piece| is_awaited(piece));
        let mut wanted: Vec<f32> = awaited.map(|piece| stop_for(piece, scroll)).collect();
        wanted.sort_by(f32::total_cmp);

        let mut stops = Vec::new();
        let mut rest = &wanted[..];
        while let Some(&first) = rest.first() {
            // The first screen is as the designer sees it, so nothing draws the field on from it.
            let span = if first == 0.0 { 0.0 } else { scroll.screen_length() * STOP_SHARE };
            let count = rest.partition_point(|stop| *stop <= first + span);
            stops.push(rest[count - 1]);
            rest = &rest[count..];
        }
        if stops.last() != Some(&scroll.length()) {
            stops.push(scroll.length());
        }
        Some(Self { scroll, stops })
    }

    pub(crate) fn stop(&self, leg: usize) -> f32 {
        self.stops[leg]
    }

    pub(crate) fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub(crate) fn meeting(&self, piece: &Piece) -> Meeting {
        let leg = self.leg_of(piece);
        let start = leg.checked_sub(1).map_or(0.0, |before| self.stops[before]);
        let distance = if is_awaited(piece) {
            self.stops[leg]
        } else if piece.is(&ASTEROID) || Blueprint::of(piece).is_some() {
            self.scroll.distance_to(footprint(piece).grown(OUT_OF_SIGHT))
        } else {
            self.scroll.distance_past(piece.bounds())
        };
        let way = distance.clamp(start, self.stops[leg]) - start;
        Meeting { leg, travel_ticks: ticks(way / self.scroll.speed()) }
    }

    /// The field in which a piece is fought.
    pub(crate) fn field_for(&self, piece: &Piece) -> Rect {
        let stop = self.stops[self.leg_of(piece)];
        let halfway = self.scroll.distance_past(piece.bounds()) + self.scroll.screen_length() / 3.0;
        self.scroll.field_at(if is_awaited(piece) { stop } else { halfway.min(stop) })
    }

    /// The last field in which a piece that the flight passes can be shot at.
    pub(crate) fn last_field_for(&self, piece: &Piece) -> Rect {
        let low = self.scroll.distance_past(piece.bounds())
            + self.scroll.screen_length() * LAST_SHOT_SHARE;
        let stop = self.stops[self.leg_of(piece)];
        self.scroll.field_at(if is_awaited(piece) { stop } else { low.min(stop) })
    }

    /// The first at whose end all of it has been seen, or any of an asteroid.
    fn leg_of(&self, piece: &Piece) -> usize {
        let distance = if is_awaited(piece) {
            stop_for(piece, self.scroll)
        } else if piece.is(&ASTEROID) {
            self.scroll.distance_to(piece.bounds())
        } else {
            self.scroll.distance_past(piece.bounds())
        };
        self.stops.partition_point(|stop| *stop < distance).min(self.last())
    }
}

/// What a piece covers where it was placed, with any fence.
fn footprint(piece: &Piece) -> Rect {
    if piece.is(&PYLON) {
        piece.bounds().union(FenceDesign::of(piece).area(piece.center()))
    } else {
        piece.bounds()
    }
}

fn is_awaited(piece: &Piece) -> bool {
    let Some(Blueprint { enemy, motion, .. }) = Blueprint::of(piece) else { return false };
    // The field would be long past a later wave by the time that it came.
    let is_late = enemy.kind.is_required() && piece.get(WAVE) > 1;
    enemy.kind.is_boss() || motion.is_march() || is_late
}

fn stop_for(piece: &Piece, scroll: Scroll) -> f32 {
    let distance = scroll.distance_past(piece.bounds());
    if distance <= 0.0 {
        return 0.0;
    }
    let stop = distance + STOP_MARGIN;
    let is_near_end = scroll.length() - stop < scroll.screen_length() * END_SHARE;
    if is_near_end { scroll.length() } else { stop }
}

/// How much of a body's velocity is the field's.
#[derive(Clone, Copy, Component, Debug)]
struct Drift(Vec2);

/// Has all that is in the air move with the field, so that it flies over the screen as it would in
/// a stage that stands still.
pub(crate) fn carry_along(tick: &mut Tick<Event>) {
    if tick.scroll().is_some() {
        carry::<Shot>(tick);
        carry::<Pellet>(tick);
        carry::<Pickup>(tick);
    }
}

fn carry<T: GameComponent>(tick: &mut Tick<Event>) {
    let wanted = tick.field_velocity();
    for id in tick.ids::<T>() {
        let so_far = tick.get::<Drift>(id).map_or(Vec2::ZERO, |drift| drift.0);
        if so_far != wanted
            && let Some(body) = tick.body(id)
        {
            tick.steer(id, body.velocity - so_far + wanted);
            tick.insert(id, Drift(wanted));
        }
    }
}

/// An enemy that the ship can no longer get below does not hold up its wave, and one that has
/// dropped out of sight is gone.
pub(crate) fn leave_behind(tick: &mut Tick<Event>) {
    let Some(scroll) = tick.scroll() else { return };
    let airspace = ship::airspace(tick.field());
    let back = tick.scrolled() - scroll.screen_length() - OUT_OF_SIGHT;
    for id in tick.ids::<Flight>() {
        let (Some(flight), Some(body)) = (tick.get::<Flight>(id), tick.body(id)) else { continue };
        // One that is only on an outing will be back.
        let both = flight.home.union(body.shape.bounds());
        let is_passed = |center: Vec2| {
            if scroll.is_upwards() {
                center.y > airspace.max.y - FIRING_ROOM
            } else {
                center.x < airspace.min.x
            }
        };
        if flight.motion.is_march() || tick.scrolled() == 0.0 {
            continue;
        }
        let is_behind = |area: Rect| scroll.distance_past(area) < back;
        if is_behind(both) && tick.piece(id).is_none_or(|piece| is_behind(footprint(piece))) {
            tick.despawn(id);
        } else if is_passed(flight.home.center()) && is_passed(body.center()) {
            tick.remove::<Required>(id);
        }
    }
}
