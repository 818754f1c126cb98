//! What moves in a scene. Where each prop is follows from the time alone, so nothing needs to be
//! kept. Lengths are in pixels of the still picture, from its middle.

use std::f32::consts::TAU;

use tama_engine::game::*;

/// Scenes are designed at this size, with the origin in the middle.
pub(super) const DESIGN_SIZE: Vec2 = vec2(1024.0, 600.0);

choices! {
    /// The pictures in `scenes/`. Most are white.
    pub(super) enum Prop {
        Airship = "airship",
        Beam = "beam",
        Bird = "bird",
        Cloud = "cloud",
        Glint = "glint",
        Meteor = "meteor",
        Raindrop = "raindrop",
        Ray = "ray",
        Sailboat = "sailboat",
        Sails = "sails",
        Ship = "ship",
        Speck = "speck",
        Train = "train",
        Wheel = "wheel",
    }
}

const BIRD_FRAMES: u32 = 6;
const FRAMES_PER_SECOND: f32 = 7.0;

/// The props of a swarm are at these shares of its size and speed, in turn. Each size is scaled once
/// and kept, so there are few.
const NEARNESSES: [f32; 3] = [1.0, 0.8, 0.62];

/// A prop that travels fades in and out over this distance from the edges of its region.
const FADE_DISTANCE: f32 = 30.0;

/// In radians a second, across and down.
const WANDER_RATES: Vec2 = vec2(0.7, 0.45);

/// A swarm of props that are smaller than this many pixels of the canvas is left out.
const MIN_PIXELS: f32 = 2.0;

impl Prop {
    pub(super) fn load(self, assets: &Assets) -> Result<Picture, AssetError> {
        let picture = assets.picture(&format!("scenes/{}", self.name()))?;
        Ok(if self == Self::Bird { picture.with_frames(BIRD_FRAMES) } else { picture })
    }
}

/// Where a scene is in the world, and at what moment.
pub(super) struct Staging<'a> {
    /// By [`Prop`].
    pub props: &'a [Picture],
    pub center: Vec2,
    pub scale: f32,
    pub seconds: f32,
}

/// One prop or many, and how they move.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    prop: Prop,
    size: Vec2,
    color: Color,
    is_light: bool,
    movement: Movement,
}

#[derive(Clone, Copy)]
enum Movement {
    Swarm(Swarm),
    /// It turns about its middle, at so many radians a second.
    Spin {
        at: Vec2,
        rate: f32,
    },
    /// It swings about its foot, by `reach` radians to each side of `angle` from upright.
    Sweep {
        at: Vec2,
        angle: f32,
        reach: f32,
        period: f32,
    },
}

/// Props that are scattered over a region. One that leaves it comes back on the other side.
#[derive(Clone, Copy)]
pub(super) struct Swarm {
    count: usize,
    region: Rect,
    /// In pixels a second.
    velocity: Vec2,
    /// How far each strays from its course.
    wander: f32,
    /// If it has this, each fades in and out once in about so many seconds.
    pulse_period: Option<f32>,
}

impl Swarm {
    /// So many that stand still, all across the scene between two heights.
    pub(super) const fn of(count: usize, top: f32, bottom: f32) -> Self {
        let side = DESIGN_SIZE.x / 2.0;
        let region = Rect { min: vec2(-side, top), max: vec2(side, bottom) };
        Self { count, region, velocity: Vec2::ZERO, wander: 0.0, pulse_period: None }
    }

    pub(super) const fn between(mut self, left: f32, right: f32) -> Self {
        self.region.min.x = left;
        self.region.max.x = right;
        self
    }

    pub(super) const fn moving(self, x: f32, y: f32) -> Self {
        Self { velocity: vec2(x, y), ..self }
    }

    pub(super) const fn wandering(self, wander: f32) -> Self {
        Self { wander, ..self }
    }

    pub(super) const fn pulsing(self, period: f32) -> Self {
        Self { pulse_period: Some(period), ..self }
    }

    /// The place and the opacity of one of its props. It takes the same numbers from `rng` at any time.
    fn place(&self, index: usize, nearness: f32, seconds: f32, rng: &mut Rng) -> (Vec2, f32) {
        let size = self.region.size().max(Vec2::ONE);
        // Each starts in a column of its own, which spreads even a few evenly.
        let across = (index as f32 + rng.range(0.2..0.8)) / self.count as f32;
        let start = vec2(across, rng.range(0.0..1.0)) * size;
        let within = (start + self.velocity * nearness * seconds).rem_euclid(size);

        let to_edges = within.min(size - within);
        let is_travelling = self.velocity.cmpne(Vec2::ZERO);
        let to_exit = Vec2::select(is_travelling, to_edges, Vec2::INFINITY).min_element();
        let mut opacity = (to_exit / FADE_DISTANCE).min(1.0);

        let own_seconds = (seconds + rng.range(0.0..100.0)) * rng.range(0.7..1.3);
        if let Some(period) = self.pulse_period {
            opacity *= 0.5 + 0.5 * libm::sinf(TAU * own_seconds / period);
        }
        let phase = WANDER_RATES * own_seconds;
        let stray = vec2(libm::sinf(phase.x), libm::sinf(phase.y)) * self.wander;
        (self.region.min + within + stray, opacity)
    }
}

impl Motion {
    const fn new(prop: Prop, [width, height]: [f32; 2], movement: Movement) -> Self {
        Self { prop, size: vec2(width, height), color: Color::WHITE, is_light: false, movement }
    }

    pub(super) const fn swarm(prop: Prop, size: [f32; 2], swarm: Swarm) -> Self {
        Self::new(prop, size, Movement::Swarm(swarm))
    }

    pub(super) const fn spin(prop: Prop, width: f32, [x, y]: [f32; 2], rate: f32) -> Self {
        Self::new(prop, [width; 2], Movement::Spin { at: vec2(x, y), rate })
    }

    /// A searchlight.
    pub(super) const fn sweep([x, y]: [f32; 2], angle: f32, reach: f32, period: f32) -> Self {
        const SIZE: [f32; 2] = [64.0, 330.0];
        Self::new(Prop::Beam, SIZE, Movement::Sweep { at: vec2(x, y), angle, reach, period })
    }

    pub(super) const fn tinted(self, rgb: u32, opacity: f32) -> Self {
        Self { color: Color::hex(rgb).faded(opacity), ..self }
    }

    /// Like [`tinted`](Self::tinted), but it adds its light to what is behind it.
    pub(super) const fn shining(self, rgb: u32, opacity: f32) -> Self {
        Self { is_light: true, ..self.tinted(rgb, opacity) }
    }

    /// The same `seed` in every frame gives the same swarm.
    pub(super) fn draw(&self, staging: &Staging, seed: u64, canvas: &mut Canvas) {
        match self.movement {
            Movement::Swarm(swarm) => self.draw_swarm(&swarm, staging, seed, canvas),
            Movement::Spin { at, rate } => {
                canvas.draw(self.sprite(staging, at, 1.0).rotate(rate * staging.seconds));
            }
            Movement::Sweep { at, angle, reach, period } => {
                let swing = reach * libm::sinf(TAU * staging.seconds / period);
                let beam = self.sprite(staging, at, 1.0).pivot(vec2(0.5, 1.0));
                canvas.draw(beam.rotate(angle + swing));
            }
        }
    }

    fn draw_swarm(&self, swarm: &Swarm, staging: &Staging, seed: u64, canvas: &mut Canvas) {
        if self.size.max_element() * staging.scale * canvas.zoom() < MIN_PIXELS {
            return;
        }
        let mut rng = Rng::new(seed);
        for index in 0..swarm.count {
            let nearness = NEARNESSES[index % NEARNESSES.len()];
            let (at, opacity) = swarm.place(index, nearness, staging.seconds, &mut rng);
            let sprite = self.sprite(staging, at, nearness).faded(opacity);
            canvas.draw(sprite.animate(staging.seconds + index as f32, FRAMES_PER_SECOND));
        }
    }

    fn sprite<'a>(&self, staging: &Staging<'a>, at: Vec2, nearness: f32) -> Sprite<'a> {
        let picture = &staging.props[self.prop as usize];
        let sprite = Sprite::new(picture, staging.center + at * staging.scale)
            .size(self.size * nearness * staging.scale)
            .tint(self.color);
        if self.is_light { sprite.additive() } else { sprite }
    }
}
