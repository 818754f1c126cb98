//! A player made of code. It pushes the stick and presses the buttons, as a person does.

use tama_engine::prelude::*;

use crate::aim::{self, Ambush};
use crate::beams::Beam;
use crate::enemies::{Breed, Enemy};
use crate::flight::{Flight, Motion};
use crate::guns::Pellet;
use crate::layers::{BEAMS, BLOCKS, ENEMIES, PELLETS};
use crate::pickups::Pickup;
use crate::score::Score;
use crate::ship::{self, Ship};

/// It looks this many seconds ahead, at what is within so many pixels, and minds so many threats.
const HORIZON: f32 = 0.7;
const SIGHT: f32 = 190.0;
const MAX_THREATS: usize = 48;

/// How long it thinks of holding a direction, in seconds.
const PUSHES: [f32; 3] = [0.08, 0.2, 0.42];

#[derive(Clone, Copy)]
struct Nerves {
    /// Between two decisions.
    ticks: u32,
    /// It does not see a shot that is younger than this.
    reaction_seconds: f32,
    /// The deviation of where it sees things, in pixels.
    error: f32,
    /// The share of shots that it overlooks until they are nearly on it.
    oversight: f32,
    uses_bombs: bool,
    /// It leads an enemy along its path from the start, and not only once it is missing.
    knows_paths: bool,
}

#[derive(Clone, Copy)]
struct Threat {
    /// From the ship.
    offset: Vec2,
    velocity: Vec2,
    /// The radii of the ellipse around it that the ship's centre must stay out of.
    reach: Vec2,
    /// The seconds in which it can do harm.
    from: f32,
    until: f32,
}

#[derive(SystemData)]
struct Sight<'a> {
    collisions: Collisions<'a>,
    entities: Entities<'a>,
    enemies: ReadStorage<'a, Enemy>,
    flights: ReadStorage<'a, Flight>,
    pellets: ReadStorage<'a, Pellet>,
    pickups: ReadStorage<'a, Pickup>,
    beams: ReadStorage<'a, Beam>,
    ship: ReadExpect<'a, Ship>,
    score: ReadExpect<'a, Score>,
    clock: ReadExpect<'a, Clock>,
    field: ReadExpect<'a, Field>,
}

pub(crate) struct Pilot {
    nerves: Nerves,
    rng: Rng,
    nearby: Vec<Entity>,
    threats: Vec<Threat>,
    target: Option<Entity>,
    ambush: Ambush,
    /// What it has decided, and for how many more ticks.
    input: Input,
    ticks_left: u32,
}

impl Pilot {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        let (ticks, reaction_seconds, error, oversight) = match skill {
            Skill::Novice => (30, 0.55, 12.0, 0.45),
            Skill::Average => (20, 0.38, 8.0, 0.25),
            Skill::Expert => (12, 0.22, 4.0, 0.08),
            Skill::Best => (5, 0.0, 0.0, 0.0),
        };
        Self {
            nerves: Nerves {
                ticks,
                reaction_seconds,
                error,
                oversight,
                uses_bombs: skill != Skill::Novice,
                knows_paths: skill == Skill::Best,
            },
            rng: Rng::new(seed ^ 0xb07),
            nearby: Vec::with_capacity(256),
            threats: Vec::with_capacity(256),
            target: None,
            ambush: Ambush::default(),
            input: Input::default(),
            ticks_left: 0,
        }
    }

    fn look_around(&mut self, sight: &mut Sight, at: Vec2) {
        self.nearby.clear();
        self.nearby.extend(
            sight
                .collisions
                .overlapping(&Shape::rect(at, Vec2::splat(2.0 * SIGHT)), PELLETS | ENEMIES | BEAMS),
        );
        self.threats.clear();
        let now = sight.clock.ticks();
        let seconds_to = |tick: u32| tick.saturating_sub(now) as f32 * TICK_SECONDS;
        for &entity in &self.nearby {
            let Some(body) = sight.collisions.bodies.get(entity) else { continue };
            let (mut offset, mut reach) =
                (body.center() - at, (body.shape.size() * 1.2 + ship::SIZE) / 2.0);
            let (mut from, mut until) = (seconds_to(sight.ship.safe_until) - 0.1, HORIZON);
            if let Some(pellet) = sight.pellets.get(entity) {
                let is_overlooked = || {
                    Rng::new(u64::from(pellet.fired_at) << 20 | u64::from(entity.id()))
                        .chance(self.nerves.oversight)
                };
                if now < pellet.fired_at + ticks(self.nerves.reaction_seconds)
                    || (self.nerves.oversight > 0.0 && offset.length() > 42.0 && is_overlooked())
                {
                    continue;
                }
            } else if let Some(beam) = sight.beams.get(entity) {
                (offset.y, reach.y) = (0.0, 1e5);
                (from, until) = (
                    from.max(seconds_to(beam.fires_at) - 0.35),
                    seconds_to(beam.ends_at()).min(HORIZON),
                );
            } else {
                // An enemy may turn, or shoot.
                reach += 7.0;
            }
            if self.nerves.error > 0.0 {
                offset +=
                    vec2(self.rng.scatter(self.nerves.error), self.rng.scatter(self.nerves.error));
            }
            self.threats.push(Threat {
                offset,
                velocity: body.velocity,
                reach,
                from: from.max(0.0),
                until,
            });
        }
        // Leaves out what cannot come within the ship's range.
        let range = Vec2::splat(ship::SPEED * PUSHES[2]);
        self.threats.retain(|threat| {
            Threat { reach: threat.reach * 1.5 + range, ..*threat }
                .nearest(threat.offset, threat.velocity, 0.0, HORIZON)
                .0
                < 1.0
        });
        if self.threats.len() > MAX_THREATS {
            self.threats.select_nth_unstable_by(MAX_THREATS, |a, b| {
                a.offset.length_squared().total_cmp(&b.offset.length_squared())
            });
            self.threats.truncate(MAX_THREATS);
        }
    }

    /// The danger of flying at a velocity for so many seconds, and then stopping. A sure hit is 1 or more.
    fn danger(&self, velocity: Vec2, seconds: f32) -> f32 {
        let of = |threat: &Threat| {
            let moving = threat.nearest(threat.offset, threat.velocity - velocity, 0.0, seconds);
            let stopped = threat.nearest(
                threat.offset - velocity * seconds,
                threat.velocity,
                seconds,
                HORIZON,
            );
            let (squared, when) = if moving.0 < stopped.0 { moving } else { stopped };
            let harm = if squared < 1.0 {
                2.0 - squared
            } else {
                (1.0 - (squared - 1.0) / 1.2).max(0.0) * 0.12
            };
            harm * (1.0 + 4.0 * (HORIZON - when))
        };
        self.threats.iter().map(of).sum()
    }

    /// Where to be, and whether a shot from here would hit something.
    fn choose_post(&mut self, sight: &mut Sight, at: Vec2) -> (Vec2, bool) {
        let (room, clock) = (ship::airspace(**sight.field), *sight.clock);
        let follows_paths = self.nerves.knows_paths || self.ambush.post().is_some();
        let (mut best, mut is_lined_up) = ([(f32::MAX, None, at); 4], false);
        for (entity, enemy, flight, body) in
            (&sight.entities, &sight.enemies, &sight.flights, &sight.collisions.bodies).join()
        {
            let (place, seconds) = if follows_paths {
                aim::meeting(at.y, flight, body)
            } else {
                aim::straight_meeting(at.y, body)
            };
            if seconds < 0.0
                || !sight.field.grown(body.shape.size().min_element() / 2.0).contains(place)
            {
                continue;
            }
            let is_shielded = enemy.shielded_for(clock) > seconds;
            is_lined_up |=
                !is_shielded && (place.x - at.x).abs() < body.shape.size().x / 2.0 + 16.0;
            let urgency = match enemy.breed {
                _ if matches!(flight.motion, Motion::March) => 1.1 * place.y * place.y / room.min.y,
                Breed::Turret | Breed::Carrier | Breed::Layer | Breed::Part | Breed::Ufo => 170.0,
                _ => 60.0,
            };
            let loyalty = if self.target == Some(entity) { 40.0 } else { 0.0 };
            let cost = (place.x - at.x).abs()
                + 0.4 * body.velocity.x.abs()
                + 120.0 * f32::from(is_shielded)
                - urgency
                - loyalty;
            if let Some(rank) = best.iter().position(|(other, ..)| cost < *other) {
                best[rank..].rotate_right(1);
                best[rank] = (cost, Some(entity), place);
            }
        }
        let low = room.max.y - 24.0;
        let mut post =
            vec2(room.center().x + room.size().x / 2.0 * libm::sinf(clock.seconds() * 0.4), low);
        // The best that no block covers, from the usual height or else from the highest.
        let lanes = best.into_iter().filter(|(_, entity, _)| entity.is_some()).flat_map(
            |(_, entity, place)| {
                [(0.0, low), (0.0, room.min.y), (-13.0, low), (13.0, low)].map(|(aside, y)| {
                    (entity, vec2(place.x + aside, y.max(place.y + 60.0)), place.y)
                })
            },
        );
        for (entity, from, top) in lanes {
            if sight
                .collisions
                .sweep(&Shape::rect(from, vec2(6.0, 0.0)), vec2(0.0, top - from.y), BLOCKS)
                .is_none()
            {
                (post, self.target) =
                    (from + Vec2::X * self.rng.scatter(self.nerves.error), entity);
                break;
            }
        }
        self.watch_for_misses(sight);
        let post = self.ambush.post().unwrap_or(post);
        let falling =
            (&sight.pickups, &sight.collisions.bodies).join().map(|(_, body)| body.center());
        let within_reach =
            falling.filter(|pickup| pickup.y > room.min.y + 30.0 && pickup.y < room.max.y + 10.0);
        let post = within_reach
            .max_by(|a, b| a.y.total_cmp(&b.y))
            .map_or(post, |pickup| pickup + vec2(0.0, 30.0));
        (post.clamp(room.min, room.max), is_lined_up)
    }

    fn watch_for_misses(&mut self, sight: &Sight) {
        let targets = || {
            let enemies = (&sight.enemies, &sight.flights, &sight.collisions.bodies).join();
            enemies.filter(|(enemy, ..)| enemy.breed != Breed::Ufo)
        };
        let has_targets = targets().next().is_some();
        if !self.ambush.is_due(sight.score.shots_landed, has_targets, sight.clock.ticks()) {
            return;
        }
        let pick = self.rng.below(targets().count() as u32) as usize;
        if let Some((_, flight, body)) = targets().nth(pick) {
            self.ambush.lay(flight, body, **sight.field, *sight.clock, &mut self.rng);
        }
    }

    fn decide(&mut self, sight: &mut Sight) -> Input {
        let Some(at) = sight.collisions.bodies.get(sight.ship.entity).map(Body::center) else {
            return Input::default();
        };
        self.look_around(sight, at);
        let (post, is_lined_up) = self.choose_post(sight, at);
        let (room, interval) =
            (ship::airspace(**sight.field), self.nerves.ticks as f32 * TICK_SECONDS);

        let ways = (0..9)
            .filter(|way| *way != 4)
            .map(|way| vec2((way % 3 - 1) as f32, (way / 3 - 1) as f32).normalize());
        let dodges = ways.flat_map(|way| {
            PUSHES.map(|seconds| (at + way * ship::SPEED * seconds).clamp(room.min, room.max))
        });
        let goals = [at.move_towards(post, ship::SPEED * PUSHES[2]), at]
            .into_iter()
            .chain(dodges.filter(|_| !self.threats.is_empty()));
        let (mut cheapest, mut choice) = (f32::MAX, (Vec2::ZERO, 0.0));
        for goal in goals {
            let seconds = (goal.distance(at) / ship::SPEED).max(interval);
            let away = (goal - post).abs().dot(vec2(1.0, 0.5)) / 900.0;
            if away < cheapest {
                let danger = self.danger((goal - at) / seconds, seconds);
                if away + danger < cheapest {
                    (cheapest, choice) =
                        (away + danger, ((goal - at) / seconds / ship::SPEED, danger));
                }
            }
        }
        let (stick, danger) = choice;
        let input = Input::default().steering(Action::LEFT, Action::RIGHT, stick.x).steering(
            Action::UP,
            Action::DOWN,
            stick.y,
        );
        let is_doomed = danger > 3.4
            && self.nerves.uses_bombs
            && !sight.ship.has_shield
            && !self.input.held(ship::BOMB);
        // In an ambush it keeps firing: a fast enemy can come and go between two decisions.
        let fires = is_lined_up || self.ambush.post().is_some();
        input.pushing(Action::FIRE, fires.into()).pushing(ship::BOMB, is_doomed.into())
    }
}

impl Threat {
    /// How near it comes between two times, as a square and in units of its reach, and when.
    fn nearest(&self, offset: Vec2, velocity: Vec2, start: f32, end: f32) -> (f32, f32) {
        let (start, end) = (start.max(self.from), end.min(self.until));
        if start > end {
            return (f32::MAX, HORIZON);
        }
        let (offset, velocity) = (offset / self.reach, velocity / self.reach);
        let when =
            (-offset.dot(velocity) / velocity.length_squared().max(1e-9)).max(start).min(end);
        ((offset + velocity * when).length_squared(), when)
    }
}

impl Bot for Pilot {
    fn play(&mut self, world: &World) -> Input {
        if self.ticks_left == 0 {
            (self.input, self.ticks_left) =
                (self.decide(&mut world.system_data()), self.nerves.ticks);
        }
        self.ticks_left -= 1;
        self.input
    }
}
