//! How enemies move. Each tick, one's velocity is set to take it to where it should be next.

use std::sync::Arc;

use tama_engine::prelude::*;

use crate::enemies::{Breed, Enemy, Hatchery};
use crate::event::Event;
use crate::formation::Formations;
use crate::kinds::{self, PATH};
use crate::ship::Ship;

const ENTRANCE_SECONDS: f32 = 1.1;

/// How far outside the field an enemy is out of sight.
const OUT_OF_SIGHT: f32 = 30.0;

/// The seconds between a diver's dives, and for which it shudders before one.
const DIVE_PAUSE: std::ops::Range<f32> = 2.5..9.0;
pub(crate) const DIVE_WARNING: f32 = 0.55;
const MAX_DIVING: usize = 4;

/// In radians a second.
const DIVER_TURNING: f32 = 2.6;
const MOTE_TURNING: f32 = 1.5;

/// Neither turns towards the ship from less than this far above it, so both can be dodged.
const COMMITTED_WITHIN: f32 = 100.0;

/// In seconds: before a UFO first crosses, between its crossings, and between its hums.
const UFO_TIMES: [f32; 3] = [3.0, 12.0, 0.9];

const DART_CIRCLE: f32 = 34.0;

/// A swaying enemy passes the middle at this many times its speed.
const SWAY_RATE: f32 = 1.5;

/// The seconds between two that each lets loose.
const MINE_SECONDS: f32 = 2.4;
const BROOD_SECONDS: f32 = 3.2;

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    March,
    Route(Arc<Route>),
    Still,
    Circle,
    /// From side to side, by up to so many pixels.
    Sway(f32),
    Sink,
    /// With its heading.
    Chase(Vec2),
    /// The UFO: which way, and from which tick.
    Cross {
        way: f32,
        from: u32,
    },
    /// A part of a boss, at an offset that turns by so many radians a second.
    Attached {
        boss: Entity,
        offset: Vec2,
        turning: f32,
    },
}

impl Motion {
    pub(crate) fn of(breed: Breed, piece: &Piece) -> Self {
        let path = piece.get(PATH);
        match breed {
            _ if !path.is_empty() => Self::Route(Arc::new(Route::new(piece.center(), &path))),
            _ if breed.marches() => Self::March,
            Breed::Dart => Self::Circle,
            Breed::Layer => Self::Sway(f32::MAX),
            Breed::Carrier => Self::Sway(60.0),
            Breed::Mine => Self::Sink,
            Breed::Mote => Self::Chase(Vec2::Y),
            Breed::Ufo => Self::Cross { way: 0.0, from: 0 },
            _ if breed.is_boss() => Self::Sway(130.0),
            _ => Self::Still,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Dive {
    Waiting { until: u32 },
    Swooping { heading: Vec2 },
    Returning,
}

impl Dive {
    pub(crate) fn waiting(clock: Clock, rng: &mut Rng) -> Self {
        Self::Waiting { until: clock.after(rng.range(DIVE_PAUSE)) }
    }
}

#[derive(Component, Debug)]
pub(crate) struct Flight {
    pub motion: Motion,
    /// Where it was placed.
    pub home: Rect,
    pub dive: Option<Dive>,
    speed: f32,
    travelled: f32,
    /// From its place to where it enters, and how much of the way in is left, from 1 to 0.
    approach: Vec2,
    arriving: f32,
}

impl Flight {
    pub(crate) fn new(
        shape: Shape,
        mut motion: Motion,
        speed: f32,
        dive: Option<Dive>,
        in_place: bool,
        field: Rect,
    ) -> Self {
        let (home, at) = (shape.bounds(), shape.center());
        let side = if at.x <= field.center().x { -1.0 } else { 1.0 };
        let (approach, arriving) = match &mut motion {
            Motion::Cross { way, .. } => {
                *way = -side;
                (
                    vec2(
                        field.center().x + side * (field.size().x / 2.0 + OUT_OF_SIGHT) - at.x,
                        0.0,
                    ),
                    0.0,
                )
            }
            _ if in_place || !field.touches(home) => (Vec2::ZERO, 0.0),
            _ => (vec2(side * 120.0, field.min.y - OUT_OF_SIGHT - home.max.y), 1.0),
        };
        Self { motion, home, dive, speed, travelled: 0.0, approach, arriving }
    }

    pub(crate) fn entrance(&self) -> Vec2 {
        self.home.center() + self.approach
    }

    /// Where it will be after so many seconds, if it is following a path.
    pub(crate) fn on_route_after(&self, seconds: f32) -> Option<Vec2> {
        let Motion::Route(route) = &self.motion else { return None };
        let is_on_it =
            self.arriving <= 0.0 && matches!(self.dive, None | Some(Dive::Waiting { .. }));
        is_on_it.then(|| route.at(self.travelled + self.speed * seconds))
    }

    /// A diver shoots only while it swoops, and none while it flies in.
    pub(crate) fn may_shoot(&self) -> bool {
        self.arriving <= 0.0 && matches!(self.dive, None | Some(Dive::Swooping { .. }))
    }
}

/// Where a swaying enemy is. It goes as far as there is room, around a middle that lets it start
/// where it was placed.
pub(crate) fn sway(field: Rect, home: Rect, most: f32, travelled: f32) -> Vec2 {
    let (at, room) = (home.center(), (field.size().x - home.size().x) / 2.0 - 10.0);
    let reach = most.min(room).max(1.0);
    let middle = field.center().x
        + (at.x - field.center().x).clamp(reach - room.max(reach), room.max(reach) - reach);
    let start = libm::asinf(((at.x - middle) / reach).clamp(-1.0, 1.0));
    let swing = |phase: f32| reach * libm::sinf(start + phase);
    at + vec2(swing(travelled / reach * SWAY_RATE) - swing(0.0), 7.0 * libm::sinf(travelled / 31.0))
}

/// How far it travels in one swing to and fro, at most.
pub(crate) fn sway_length(field: Rect, most: f32) -> f32 {
    std::f32::consts::TAU * most.min(field.size().x / 2.0) / SWAY_RATE
}

/// Where a body goes next: along its way, or in one leap that touches nothing.
enum Next {
    Glide(Vec2),
    Leap(Vec2),
    Gone,
}

struct Sky<'s> {
    field: Rect,
    clock: Clock,
    ship: Vec2,
    formations: &'s Formations,
    rng: &'s mut Rng,
    events: &'s mut Events<Event>,
    diving: usize,
}

impl Sky<'_> {
    fn next(&mut self, enemy: &Enemy, flight: &mut Flight, at: Vec2, boss: Option<&Body>) -> Next {
        flight.travelled += flight.speed * TICK_SECONDS;
        flight.arriving = (flight.arriving - TICK_SECONDS / ENTRANCE_SECONDS).max(0.0);
        let (home, step, travelled) =
            (flight.home.center(), flight.speed * TICK_SECONDS, flight.travelled);
        let is_below = at.y > self.field.max.y + OUT_OF_SIGHT;
        let post = match &mut flight.motion {
            Motion::March => home + self.formations.offset(enemy.wave),
            Motion::Route(route) => route.at(travelled),
            Motion::Still => home,
            Motion::Circle => {
                home + (Vec2::from_angle(travelled / DART_CIRCLE / 2.0).perp() - Vec2::Y)
                    * DART_CIRCLE
            }
            Motion::Sway(most) => sway(self.field, flight.home, *most, travelled),
            Motion::Sink if is_below => return Next::Gone,
            Motion::Sink => home + vec2(6.0 * libm::sinf(travelled / 20.0), travelled),
            Motion::Chase(_) if flight.arriving > 0.0 => home,
            Motion::Chase(_) if is_below => return Next::Leap(self.above(at.x)),
            Motion::Chase(heading) => {
                return Next::Glide(at + self.turned(heading, at, MOTE_TURNING) * step);
            }
            Motion::Cross { way, from } => return self.cross(at, way, from, step, enemy.born_at),
            Motion::Attached { offset, turning, .. } => {
                let turned = Vec2::from_angle(*turning * self.clock.seconds())
                    .rotate(offset.normalize_or_zero())
                    * offset.length();
                let turned = if *turning == 0.0 { *offset } else { turned * vec2(1.0, 0.62) };
                return boss.map_or(Next::Gone, |boss| {
                    Next::Glide(boss.center() + boss.velocity * TICK_SECONDS + turned)
                });
            }
        };
        let left = flight.arriving * flight.arriving;
        let post = post + flight.approach * vec2(left * left, left);
        flight.dive.as_mut().map_or(Next::Glide(post), |dive| self.dive(dive, at, post, step))
    }

    fn above(&self, x: f32) -> Vec2 {
        vec2(x.clamp(self.field.min.x, self.field.max.x), self.field.min.y - OUT_OF_SIGHT)
    }

    fn turned(&self, heading: &mut Vec2, at: Vec2, rate: f32) -> Vec2 {
        let to_ship = self.ship - at;
        let wanted =
            if to_ship.y > COMMITTED_WITHIN { to_ship } else { heading.with_y(heading.y.max(0.7)) };
        *heading = heading.rotate_towards(wanted, rate * TICK_SECONDS);
        *heading
    }

    fn cross(&mut self, at: Vec2, way: &mut f32, from: &mut u32, step: f32, born_at: u32) -> Next {
        let [first, pause, hum] = UFO_TIMES.map(ticks);
        let Some(crossing) = self.clock.ticks().checked_sub((*from).max(born_at + first)) else {
            return Next::Glide(at);
        };
        if (at.x - self.field.center().x) * *way > self.field.size().x / 2.0 + OUT_OF_SIGHT {
            (*way, *from) = (-*way, self.clock.ticks() + pause);
        } else if crossing % hum == 0 {
            self.events.push(Event::UfoHummed { x: at.x, y: at.y });
        }
        Next::Glide(at + Vec2::X * *way * step)
    }

    fn dive(&mut self, dive: &mut Dive, at: Vec2, post: Vec2, step: f32) -> Next {
        match dive {
            Dive::Waiting { until } => {
                // Whether it may go is settled before it gives the warning.
                let left = until.saturating_sub(self.clock.ticks());
                if left == ticks(DIVE_WARNING)
                    && (self.diving >= MAX_DIVING || !self.field.contains(at) || step <= 0.0)
                {
                    *dive = Dive::waiting(self.clock, self.rng);
                } else if left == 0 {
                    *dive = Dive::Swooping {
                        heading: vec2((at.x - self.ship.x).signum() * 0.95, -0.3),
                    };
                    self.events.push(Event::DiveStarted { x: at.x, y: at.y });
                }
                Next::Glide(post)
            }
            Dive::Swooping { .. } if at.y > self.field.max.y + OUT_OF_SIGHT => {
                *dive = Dive::Returning;
                Next::Leap(self.above(post.x))
            }
            Dive::Swooping { heading } => {
                Next::Glide(at + self.turned(heading, at, DIVER_TURNING) * step)
            }
            Dive::Returning => {
                // Fast enough to catch up with any formation or path.
                let stride = step.max(at.distance(post) * 0.05) + 1.5;
                if at.distance(post) <= 4.0 * stride {
                    *dive = Dive::waiting(self.clock, self.rng);
                }
                Next::Glide(at.move_towards(post, stride))
            }
        }
    }
}

/// What must wait until all have moved.
#[derive(Debug, Default)]
pub(crate) struct Pending(Vec<Entity>);

pub(crate) struct Fly;

impl<'a> System<'a> for Fly {
    type SystemData =
        (Hatchery<'a>, ReadExpect<'a, Formations>, ReadExpect<'a, Ship>, WriteExpect<'a, Pending>);

    fn run(&mut self, (mut all, formations, ship, mut pending): Self::SystemData) {
        let (field, clock) = (**all.field, *all.clock);
        let diving = all
            .flights
            .as_slice()
            .iter()
            .filter(|flight| matches!(flight.dive, Some(Dive::Swooping { .. })))
            .count();
        let mut sky = Sky {
            field,
            clock,
            ship: ship.at,
            formations: &formations,
            rng: &mut all.rng,
            events: &mut all.events,
            diving,
        };
        let bodies = &mut all.collisions.bodies;
        for (entity, enemy, flight) in (&all.entities, &all.enemies, &mut all.flights).join() {
            let Some(&body) = bodies.get(entity) else { continue };
            let boss = if let Motion::Attached { boss, .. } = flight.motion {
                bodies.get(boss)
            } else {
                None
            };
            let moved = match sky.next(enemy, flight, body.center(), boss) {
                Next::Glide(to) => body.moving((to - body.center()) / TICK_SECONDS),
                Next::Leap(to) => Body::new(body.shape.at(to)).on(body.layer).hitting(body.mask),
                Next::Gone => {
                    pending.0.push(entity);
                    continue;
                }
            };
            bodies.get_mut(entity).into_iter().for_each(|body| *body = moved);
            let is_due = |(_, seconds): (_, f32)| {
                (clock.ticks() - enemy.born_at + 1).is_multiple_of(ticks(seconds))
            };
            if offspring(enemy.breed).is_some_and(is_due) && field.contains(body.center()) {
                pending.0.push(entity);
            }
        }
        for entity in pending.0.drain(..) {
            let (Some(&enemy), Some(at)) =
                (all.enemies.get(entity), all.collisions.bodies.get(entity).map(Body::center))
            else {
                continue;
            };
            match offspring(enemy.breed) {
                Some((kind, _)) => all.release(kind, &enemy, at + vec2(0.0, 14.0), Vec2::Y),
                None => all.remove(entity),
            }
        }
    }
}

fn offspring(breed: Breed) -> Option<(&'static Kind, f32)> {
    match breed {
        Breed::Layer => Some((&kinds::MINE, MINE_SECONDS)),
        Breed::Carrier => Some((&kinds::MOTE, BROOD_SECONDS)),
        _ => None,
    }
}
