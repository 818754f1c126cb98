//! Sparks, chips and rings that fly for a moment. They are for show, and never touch the rules.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Canvas, Color, Sprite};
use crate::{Rect, Rng};

/// Beyond this many, new bursts are left out: nobody would see them.
const MAX_PARTICLES: usize = 1200;

/// What chips fall by, in units a second each second.
const GRAVITY: f32 = 520.0;

/// What all other particles slow down by, as a multiple of their speed each second.
const DRAG: f32 = 4.0;

/// In radians over a particle's life.
const MAX_SPIN: f32 = 12.0;

/// A spark's streak is as long as the way that it flies in this time.
const STREAK_SECONDS: f32 = 0.035;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Spark,
    Chip,
    Light,
    Ring,
}

/// Some particles that start together. Each is up to half smaller, slower and shorter-lived than asked.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Burst {
    look: Look,
    area: Rect,
    color: Color,
    count: u32,
    size: f32,
    speed: f32,
    seconds: f32,
    heading: Vec2,
    spread: f32,
}

impl Burst {
    /// Bright streaks that slow down.
    pub fn sparks(at: Vec2, color: Color) -> Self {
        let area = Rect::new(at, Vec2::ZERO);
        Self {
            look: Look::Spark,
            area,
            color,
            count: 8,
            size: 3.0,
            speed: 220.0,
            seconds: 0.4,
            heading: Vec2::X,
            spread: TAU,
        }
    }

    /// Splinters from all over an area, which tumble and fall.
    pub fn chips(area: Rect, color: Color) -> Self {
        Self {
            look: Look::Chip,
            area,
            size: 5.0,
            speed: 130.0,
            seconds: 0.9,
            ..Self::sparks(area.min, color)
        }
    }

    /// One soft light of this radius that fades where it is. More of them, with a speed, make fire.
    pub fn light(at: Vec2, radius: f32, color: Color) -> Self {
        Self {
            look: Look::Light,
            count: 1,
            size: radius,
            speed: 0.0,
            seconds: 0.25,
            ..Self::sparks(at, color)
        }
    }

    /// One ring that grows to this radius.
    pub fn ring(at: Vec2, radius: f32, color: Color) -> Self {
        Self { look: Look::Ring, seconds: 0.35, ..Self::light(at, radius, color) }
    }

    /// With so many particles.
    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// With particles of this size.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Flying off at this many pixels a second.
    pub fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Lasting this long.
    pub fn seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Flying off in a fan that is so many radians wide.
    pub fn toward(self, direction: Vec2, spread: f32) -> Self {
        Self { heading: direction.normalize_or(Vec2::X), spread, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    look: Look,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    size: f32,
    spin: f32,
    /// From 0 to 1.
    age: f32,
    age_per_second: f32,
}

impl Particle {
    fn new(burst: &Burst, rng: &mut Rng) -> Self {
        // A particle that is alone is exactly as asked.
        let least_share = if burst.count > 1 { 0.5 } else { 1.0 };
        let angle = rng.range(-0.5..0.5) * burst.spread;
        let place = vec2(rng.range(0.0..1.0), rng.range(0.0..1.0));
        let speed_share = rng.range(least_share * least_share..1.0);
        let size = burst.size * rng.range(least_share..1.0);
        let spin = rng.range(-MAX_SPIN..MAX_SPIN);
        let seconds = burst.seconds * rng.range(least_share..1.0);
        let direction = burst.heading.rotate(Vec2::from_angle(angle));
        Self {
            look: burst.look,
            position: burst.area.min + burst.area.size() * place,
            velocity: direction * burst.speed * speed_share,
            color: burst.color,
            size,
            spin,
            age: 0.0,
            age_per_second: 1.0 / seconds.max(1e-3),
        }
    }

    fn sprite(&self) -> Sprite<'static> {
        let Self { position, velocity, color, size, age, .. } = *self;
        let life_left = 1.0 - age;
        match self.look {
            Look::Spark => {
                let streak = velocity * STREAK_SECONDS + velocity.normalize_or_zero() * size;
                let width = (size * 0.5 * life_left).max(0.8);
                // It starts white, and has its colour after a quarter of its life.
                let color = Color::WHITE.mix(color, age * 4.0);
                let line = Sprite::line(position - streak, position, width);
                line.tint(color).faded(life_left * 2.0).additive()
            }
            Look::Chip => {
                let chip = Sprite::rect(Rect::centered(position, vec2(size, size * 0.7)));
                chip.rotate(self.spin * (age + 1.0)).tint(color).faded(life_left * 2.5)
            }
            Look::Light => {
                let scale = 0.6 + 0.4 * life_left;
                Sprite::glow(position, size).scale(scale).tint(color).faded(life_left)
            }
            Look::Ring => {
                // It grows quickly at first, and then ever more slowly.
                let scale = 1.0 - 0.85 * life_left * life_left * life_left;
                let ring = Sprite::circle(position, size).outline(size * 0.07).scale(scale);
                ring.tint(color).faded(life_left * life_left).additive()
            }
        }
    }
}

/// The particles in flight.
#[derive(Clone, Debug)]
pub struct Particles {
    all: Vec<Particle>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::with_capacity(MAX_PARTICLES), rng: Rng::new(1) }
    }
}

impl Particles {
    /// Starts a burst.
    pub fn add(&mut self, burst: Burst) {
        let room = MAX_PARTICLES - self.all.len();
        for _ in 0..room.min(burst.count as usize) {
            self.all.push(Particle::new(&burst, &mut self.rng));
        }
    }

    /// Lets time pass.
    pub fn update(&mut self, seconds: f32) {
        let speed_kept = 1.0 / (1.0 + DRAG * seconds);
        for particle in &mut self.all {
            match particle.look {
                Look::Chip => particle.velocity.y += GRAVITY * seconds,
                _ => particle.velocity *= speed_kept,
            }
            particle.position += particle.velocity * seconds;
            particle.age += particle.age_per_second * seconds;
        }
        self.all.retain(|particle| particle.age < 1.0);
    }

    /// Draws them all on one layer.
    pub fn draw(&self, canvas: &mut Canvas, layer: i8) {
        for particle in &self.all {
            // They are too many and too quick for smooth edges to be worth their cost.
            canvas.draw(particle.sprite().rough().layer(layer));
        }
    }
}
