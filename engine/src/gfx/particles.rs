//! Sparks, chips and rings that fly for a moment. They are for show, and never touch the rules.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Canvas, Color, Sprite};
use crate::{Rect, Rng};

/// Beyond this many, new bursts are left out: nobody would see them.
const MAX_PARTICLES: usize = 1200;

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
    ageing: f32,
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
        let rng = &mut self.rng;
        let least = if burst.count > 1 { 0.5 } else { 1.0 };
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.all.len()) {
            let direction =
                burst.heading.rotate(Vec2::from_angle(rng.range(-0.5..0.5) * burst.spread));
            self.all.push(Particle {
                look: burst.look,
                position: burst.area.min
                    + burst.area.size() * vec2(rng.range(0.0..1.0), rng.range(0.0..1.0)),
                velocity: direction * burst.speed * rng.range(least * least..1.0),
                color: burst.color,
                size: burst.size * rng.range(least..1.0),
                spin: rng.range(-12.0..12.0),
                age: 0.0,
                ageing: 1.0 / (burst.seconds * rng.range(least..1.0)).max(1e-3),
            });
        }
    }

    /// Lets time pass.
    pub fn update(&mut self, seconds: f32) {
        let drag = 1.0 / (1.0 + 4.0 * seconds);
        self.all.retain_mut(|particle| {
            match particle.look {
                Look::Chip => particle.velocity.y += 520.0 * seconds,
                _ => particle.velocity *= drag,
            }
            particle.position += particle.velocity * seconds;
            particle.age += particle.ageing * seconds;
            particle.age < 1.0
        });
    }

    /// Draws them all on one layer.
    pub fn draw(&self, canvas: &mut Canvas, layer: i8) {
        for &Particle { look, position, velocity, color, size, spin, age, .. } in &self.all {
            let left = 1.0 - age;
            let sprite = match look {
                Look::Spark => {
                    let tail = velocity * 0.035 + velocity.normalize_or_zero() * size;
                    let line =
                        Sprite::line(position - tail, position, (size * 0.5 * left).max(0.8));
                    line.tint(Color::WHITE.mix(color, age * 4.0)).faded(left * 2.0).additive()
                }
                Look::Chip => {
                    let chip = Sprite::rect(Rect::centered(position, vec2(size, size * 0.7)))
                        .rotate(spin * (age + 1.0));
                    chip.tint(color).faded(left * 2.5)
                }
                Look::Light => {
                    Sprite::glow(position, size).scale(0.6 + 0.4 * left).tint(color).faded(left)
                }
                Look::Ring => {
                    let ring = Sprite::circle(position, size)
                        .outline(size * 0.07)
                        .scale(1.0 - 0.85 * left * left * left);
                    ring.tint(color).faded(left * left).additive()
                }
            };
            canvas.draw(sprite.layer(layer));
        }
    }
}
