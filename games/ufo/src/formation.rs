//! Each wave's marchers keep step: sideways to the edge, down a little, and back.

use tama_engine::prelude::*;

use crate::enemies::Enemy;
use crate::event::Event;
use crate::flight::{Flight, Motion};

/// In pixels: how near to the edge it turns, and how far it then drops.
const MARGIN: f32 = 8.0;
pub(crate) const DROP: f32 = 14.0;

/// However wide it is, it goes this far between two turns.
const SHORTEST_LEG: f32 = 24.0;

/// The last marcher goes this many times as fast as all did together.
const LAST_ONE_PACE: f32 = 5.0;

/// It has landed when a marcher comes this near to the bottom of the field.
pub(crate) const LANDING_HEIGHT: f32 = 20.0;

/// One beat of the march sounds for so many pixels.
const STRIDE: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
struct Formation {
    wave: u32,
    offset: Vec2,
    /// 1 or -1.
    way: f32,
    still_to_drop: f32,
    since_turn: f32,
    marched: f32,
    /// How many it has had at most, and has now, and the area that they were placed in.
    strength: u32,
    members: u32,
    placed: Option<Rect>,
}

#[derive(Debug)]
pub(crate) struct Formations {
    all: Vec<Formation>,
    speed: f32,
}

impl Formations {
    pub(crate) fn new(speed: f32) -> Self {
        Self { all: Vec::with_capacity(4), speed }
    }

    /// How far a wave has marched from where it was placed.
    pub(crate) fn offset(&self, wave: u32) -> Vec2 {
        self.all
            .iter()
            .find(|formation| formation.wave == wave)
            .map_or(Vec2::ZERO, |formation| formation.offset)
    }

    fn muster(&mut self, wave: u32, place: Rect) {
        let index =
            self.all.iter().position(|formation| formation.wave == wave).unwrap_or_else(|| {
                let (offset, since_turn) = (Vec2::ZERO, SHORTEST_LEG);
                self.all.push(Formation {
                    wave,
                    offset,
                    way: 1.0,
                    still_to_drop: 0.0,
                    since_turn,
                    marched: 0.0,
                    strength: 0,
                    members: 0,
                    placed: None,
                });
                self.all.len() - 1
            });
        let formation = &mut self.all[index];
        formation.members += 1;
        formation.strength = formation.strength.max(formation.members);
        formation.placed = Some(formation.placed.map_or(place, |placed| placed.union(place)));
    }
}

pub(crate) struct March;

impl<'a> System<'a> for March {
    type SystemData = (
        WriteExpect<'a, Formations>,
        ReadStorage<'a, Enemy>,
        ReadStorage<'a, Flight>,
        WriteExpect<'a, Tally>,
        WriteExpect<'a, Events<Event>>,
        ReadExpect<'a, Field>,
    );

    fn run(
        &mut self,
        (mut formations, enemies, flights, mut tally, mut events, field): Self::SystemData,
    ) {
        formations
            .all
            .iter_mut()
            .for_each(|formation| (formation.members, formation.placed) = (0, None));
        for (enemy, flight) in
            (&enemies, &flights).join().filter(|(_, flight)| matches!(flight.motion, Motion::March))
        {
            formations.muster(enemy.wave, flight.home);
        }
        formations.all.retain(|formation| formation.members > 0);

        let speed = formations.speed;
        for formation in &mut formations.all {
            let Some(area) = formation
                .placed
                .map(|placed| Rect::new(placed.min + formation.offset, placed.size()))
            else {
                continue;
            };
            if area.max.y >= field.max.y - LANDING_HEIGHT {
                events.push(Event::Landed { x: area.center().x, y: area.max.y });
                return tally.end(Outcome::Lost);
            }
            let lost = 1.0 - formation.members as f32 / formation.strength as f32;
            let step = speed * (1.0 + (LAST_ONE_PACE - 1.0) * lost * lost * lost) * TICK_SECONDS;
            let room = if formation.way > 0.0 {
                field.max.x - area.max.x
            } else {
                area.min.x - field.min.x
            };
            if formation.still_to_drop > 0.0 {
                let down = formation.still_to_drop.min(step.max(60.0 * TICK_SECONDS));
                (formation.offset.y, formation.still_to_drop) =
                    (formation.offset.y + down, formation.still_to_drop - down);
            } else if room <= MARGIN && formation.since_turn >= SHORTEST_LEG {
                (formation.way, formation.still_to_drop, formation.since_turn) =
                    (-formation.way, DROP, 0.0);
                events.push(Event::FormationTurned { wave: formation.wave });
            } else {
                (formation.offset.x, formation.since_turn) =
                    (formation.offset.x + formation.way * step, formation.since_turn + step);
            }
            let beat = (formation.marched / STRIDE) as u32;
            formation.marched += step;
            if (formation.marched / STRIDE) as u32 > beat {
                events.push(Event::FormationStepped { step: beat });
            }
        }
    }
}
