//! The asteroids, fences and lancers' lines that the bot sees, as the cells that they will cover.

use tama_engine::game::*;

use super::abilities::Abilities;
use super::aim;
use super::grid::{Cells, Grid};
use crate::asteroids::Asteroid;
use crate::fences::{self, Fence};
use crate::flight::Flight;
use crate::lancers::{LOCK_SECONDS, Lance, Lancer};
use crate::obstacles;
use crate::ship::Ship;

/// It keeps so many pixels from an obstacle. That is more than half a cell.
const CLEARANCE: f32 = 7.0;

/// An obstacle is large and slow, so the bot misjudges its place by only this share of its error.
const ERROR_SHARE: f32 = 0.45;

/// It overlooks a lancer's dash by this share of the chance with which it overlooks a pellet.
const OVERLOOKED_SHARE: f32 = 0.4;

/// It takes an obstacle to be dangerous so many seconds early, and so many late.
const CAUTION_SECONDS: f32 = 0.12;

/// It minds so many obstacles, the nearest first.
const MAX_OBSTACLES: usize = 64;

enum Form<'a> {
    Rock { flight: &'a Flight, solid_in: f32 },
    Fence { fence: &'a Fence, pylon: &'a Flight },
    Lance { lancer: &'a Lancer, dashes_in: f32 },
}

struct Obstacle<'a> {
    form: Form<'a>,
    /// That of the rock, the pylon or the lancer.
    body: Body,
    error: Vec2,
}

pub(super) struct Terrain<'a> {
    obstacles: Vec<Obstacle<'a>>,
    /// How far the ship's centre must stay from an obstacle, across and down.
    margin: Vec2,
    vulnerable_in: f32,
    field_velocity: Vec2,
    stage_seconds: f32,
}

impl<'a> Terrain<'a> {
    /// `None` if there is nothing to see.
    pub(super) fn seen(
        state: &'a State,
        ship: &Ship,
        abilities: &Abilities,
        rng: &mut Rng,
    ) -> Option<Self> {
        let hull = state.body(ship.id)?;
        let now = state.clock().seconds();
        let seconds_until = |tick: u32| tick as f32 * TICK_SECONDS - now;
        let error = abilities.position_error * ERROR_SHARE;
        let mut obstacles = Vec::new();
        let mut add = |form, body: Body| {
            let error = vec2(rng.scatter(error), rng.scatter(error));
            obstacles.push(Obstacle { form, body, error });
        };

        for (id, asteroid, flight, body) in state.query::<(Id, &Asteroid, &Flight, &Body)>() {
            if !ship.is_vulnerable(state.clock()) || !obstacles::spares(state, id, ship.id) {
                add(Form::Rock { flight, solid_in: seconds_until(asteroid.solid_from) }, *body);
            }
        }
        for fence in state.query::<&Fence>() {
            if let (Some(pylon), Some(body)) = (state.get(fence.pylon), state.body(fence.pylon)) {
                add(Form::Fence { fence, pylon }, body);
            }
        }
        for (id, lancer, body) in state.query::<(Id, &Lancer, &Body)>() {
            // The dash itself seeds the choice, so that it is the same at every decision.
            let seed = (u64::from(lancer.heading.x.to_bits()) << 20) | u64::from(id.index());
            if Rng::new(seed).chance(abilities.overlooked_share * OVERLOOKED_SHARE) {
                continue;
            }
            let dashes_in = match lancer.lance {
                Lance::Locked { since } if -seconds_until(since) >= abilities.reaction_seconds => {
                    seconds_until(since) + LOCK_SECONDS
                }
                Lance::Dashing => 0.0,
                _ => continue,
            };
            add(Form::Lance { lancer, dashes_in }, *body);
        }
        if obstacles.is_empty() {
            return None;
        }

        let distance = |obstacle: &Obstacle| obstacle.body.center().distance_squared(hull.center());
        obstacles.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        obstacles.truncate(MAX_OBSTACLES);
        Some(Self {
            obstacles,
            margin: hull.shape.size() / 2.0 + CLEARANCE,
            vulnerable_in: seconds_until(ship.safe_until),
            field_velocity: state.field_velocity(),
            stage_seconds: now,
        })
    }

    /// Where on the screen the ship can be after so many seconds.
    pub(super) fn free_cells(&self, grid: &Grid, seconds: f32) -> Cells {
        let mut free = grid.all();
        if seconds + CAUTION_SECONDS >= self.vulnerable_in {
            for obstacle in &self.obstacles {
                self.cover(obstacle, seconds, grid, &mut free);
            }
        }
        free
    }

    fn cover(&self, obstacle: &Obstacle, seconds: f32, grid: &Grid, free: &mut Cells) {
        let Obstacle { form, body, error } = obstacle;
        let place_of = |flight| {
            aim::place_after(seconds, flight, body) - self.field_velocity * seconds + *error
        };
        let radii = body.shape.size() / 2.0;
        match *form {
            Form::Rock { flight, solid_in } => {
                if seconds + CAUTION_SECONDS >= solid_in {
                    grid.remove_ellipse(free, place_of(flight), radii + self.margin);
                }
            }
            Form::Fence { fence, pylon } => {
                let then = self.stage_seconds + seconds;
                if fence.dark_for(then - CAUTION_SECONDS) <= 2.0 * CAUTION_SECONDS {
                    let ends = fence.ends(place_of(pylon), then);
                    grid.remove_line(free, ends, self.margin + fences::THICKNESS / 2.0);
                }
                if !pylon.is_entering() {
                    grid.remove_ellipse(free, place_of(pylon), radii + self.margin);
                }
            }
            Form::Lance { lancer, dashes_in } => {
                let after = |seconds: f32| {
                    let dashed = (seconds - dashes_in).max(0.0) * lancer.dash_speed;
                    body.center() + *error + lancer.heading * dashed
                };
                let ends = [after(seconds - CAUTION_SECONDS), after(seconds + CAUTION_SECONDS)];
                grid.remove_line(free, ends, self.margin + radii);
            }
        }
    }
}
