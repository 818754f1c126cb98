//! Each wave's marchers keep step: sideways to the edge, down a little, and back.

use tama_engine::game::*;

use crate::event::Event;
use crate::flight::{Flight, Motion};
use crate::properties::MARCH_SPEED;

/// In pixels: how near to the edge it turns, and how far it then drops.
const TURN_MARGIN: f32 = 8.0;
pub(crate) const DROP_HEIGHT: f32 = 14.0;

/// In pixels a second. It drops faster than this only if it marches faster.
const SLOWEST_DROP: f32 = 60.0;

/// However wide it is, it goes so many pixels between two turns.
const SHORTEST_LEG: f32 = 24.0;

/// As it loses members, its speed rises towards this many times that of the whole formation.
const MAX_SPEED_FACTOR: f32 = 5.0;

/// It has landed when a marcher comes within so many pixels of the bottom of the field.
const LANDING_HEIGHT: f32 = 20.0;

/// For the sound of the march.
const PIXELS_PER_BEAT: f32 = 16.0;

#[derive(Clone, Debug)]
pub(crate) struct Formations {
    all: Vec<Formation>,
    /// That of a whole formation, in pixels a second.
    speed: f32,
}

impl Formations {
    pub(crate) fn new(state: &State) -> Self {
        let speed = state.level().get(MARCH_SPEED) * state.difficulty().pick(0.8, 1.0, 1.2);
        Self { all: Vec::new(), speed }
    }

    /// How far a wave has marched from where it was placed.
    pub(crate) fn offset(&self, wave: u32) -> Vec2 {
        match self.all.iter().find(|formation| formation.wave == wave) {
            Some(formation) => formation.offset,
            None => Vec2::ZERO,
        }
    }

    /// Moves each formation on by a tick. One that has landed loses the game.
    pub(crate) fn march(&mut self, tick: &mut Tick<Event>) {
        self.count_members(tick);
        for formation in &mut self.all {
            let area = formation.area();
            if has_landed(area, tick.field()) {
                // With no player to lose, it stands there until its wave is cleared.
                if tick.presence().is_absent() {
                    continue;
                }
                tick.emit(Event::Landed { x: area.center().x, y: area.max.y });
                tick.lose();
                return;
            }
            let step = self.speed * formation.speed_factor() * TICK_SECONDS;
            formation.advance(tick, step);
            formation.keep_beat(tick, step);
        }
    }

    /// Starts a formation for each wave that has its first marcher, and ends those with none left.
    fn count_members(&mut self, state: &State) {
        for formation in &mut self.all {
            formation.members = 0;
        }
        for flight in state.query::<&Flight>() {
            let Motion::March { wave } = flight.motion else { continue };
            match self.all.iter_mut().find(|formation| formation.wave == wave) {
                Some(formation) => formation.add_member(flight.home),
                None => self.all.push(Formation::new(wave, flight.home)),
            }
        }
        self.all.retain(|formation| formation.members > 0);
    }
}

pub(crate) fn has_landed(marchers: Rect, field: Rect) -> bool {
    marchers.max.y >= field.max.y - LANDING_HEIGHT
}

#[derive(Clone, Copy, Debug)]
struct Formation {
    wave: u32,
    members: u32,
    most_members: u32,
    /// The area in which its present members were placed.
    home: Rect,
    /// From there to where they are.
    offset: Vec2,
    /// 1 for right, or -1 for left.
    direction: f32,
    /// These three are in pixels.
    left_to_drop: f32,
    marched_since_turn: f32,
    marched: f32,
}

impl Formation {
    /// With one member, which was placed at `home`.
    fn new(wave: u32, home: Rect) -> Self {
        Self {
            wave,
            members: 1,
            most_members: 1,
            home,
            offset: Vec2::ZERO,
            direction: 1.0,
            left_to_drop: 0.0,
            marched_since_turn: SHORTEST_LEG,
            marched: 0.0,
        }
    }

    fn add_member(&mut self, home: Rect) {
        self.home = if self.members == 0 { home } else { self.home.union(home) };
        self.members += 1;
        self.most_members = self.most_members.max(self.members);
    }

    fn area(&self) -> Rect {
        Rect::new(self.home.min + self.offset, self.home.size())
    }

    /// It rises with the cube of the share that is lost, so mostly for the last few members.
    fn speed_factor(&self) -> f32 {
        let lost = 1.0 - self.members as f32 / self.most_members as f32;
        1.0 + (MAX_SPEED_FACTOR - 1.0) * lost * lost * lost
    }

    fn advance(&mut self, tick: &mut Tick<Event>, step: f32) {
        if self.left_to_drop > 0.0 {
            let drop_step = step.max(SLOWEST_DROP * TICK_SECONDS);
            let down = self.left_to_drop.min(drop_step);
            self.offset.y += down;
            self.left_to_drop -= down;
        } else if self.must_turn(tick.field()) {
            self.direction = -self.direction;
            self.left_to_drop = DROP_HEIGHT;
            self.marched_since_turn = 0.0;
            tick.emit(Event::FormationTurned { wave: self.wave });
        } else {
            self.offset.x += self.direction * step;
            self.marched_since_turn += step;
        }
    }

    fn must_turn(&self, field: Rect) -> bool {
        let area = self.area();
        let room_ahead =
            if self.direction > 0.0 { field.max.x - area.max.x } else { area.min.x - field.min.x };
        room_ahead <= TURN_MARGIN && self.marched_since_turn >= SHORTEST_LEG
    }

    fn keep_beat(&mut self, tick: &mut Tick<Event>, step: f32) {
        let beat_before = (self.marched / PIXELS_PER_BEAT) as u32;
        self.marched += step;
        let beat = (self.marched / PIXELS_PER_BEAT) as u32;
        if beat > beat_before {
            tick.emit(Event::FormationStepped { step: beat_before });
        }
    }
}
