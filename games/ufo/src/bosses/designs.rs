//! What each boss is made of, and the attacks of each of its phases.

use tama_engine::game::*;

use self::Attack::{Beams, Mines, Motes, Volleys};
use crate::enemies::EnemyKind;
use crate::flight::ORBIT_PROPORTIONS;
use crate::pellets::Volley;
use crate::properties::Item;
use crate::properties::Pattern::{self, Aimed, Ring, Spiral, Spread, Straight};

pub(crate) const PART_SIZE: Vec2 = Vec2::splat(34.0);

/// Each phase lasts for an equal share of a boss's health.
pub(crate) const PHASE_COUNT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum Attack {
    /// So many of one [`Volley`], `interval` seconds apart.
    Volleys {
        count: u32,
        pattern: Pattern,
        shots: u32,
        speed: f32,
        interval: f32,
    },
    /// They are `spacing` pixels apart, around where the ship is when they are signalled.
    Beams {
        count: u32,
        spacing: f32,
    },
    Motes {
        count: u32,
    },
    Mines {
        count: u32,
    },
}

pub(crate) struct Part {
    /// From the boss's centre.
    pub offset: Vec2,
    pub drop: Item,
}

pub(crate) struct Design {
    pub parts: &'static [Part],
    /// How fast the parts circle it, in radians a second.
    pub orbit_rate: f32,
    pub part_health: u32,
    pub part_volley: Volley,
    /// In volleys a second.
    pub part_fire_rate: f32,
    /// The attacks of each phase, which it makes in turn.
    pub(super) phases: [&'static [Attack]; PHASE_COUNT],
}

impl Design {
    pub(crate) fn of(boss: EnemyKind) -> &'static Self {
        match boss {
            EnemyKind::Mothership => &MOTHERSHIP,
            EnemyKind::Queen => &QUEEN,
            _ => &OVERMIND,
        }
    }

    /// From the boss's centre to where a part is when it appears.
    pub(crate) fn starting_offset(&self, part: &Part) -> Vec2 {
        if self.orbit_rate == 0.0 { part.offset } else { part.offset * ORBIT_PROPORTIONS }
    }
}

const MOTHERSHIP: Design = Design {
    parts: &[
        Part { offset: vec2(-84.0, 18.0), drop: Item::Spread },
        Part { offset: vec2(84.0, 18.0), drop: Item::Shield },
    ],
    orbit_rate: 0.0,
    part_health: 12,
    part_volley: Volley { pattern: Aimed, shots: 1, speed: 160.0 },
    part_fire_rate: 0.45,
    phases: [
        &[
            Volleys { count: 2, pattern: Spread, shots: 5, speed: 140.0, interval: 0.7 },
            Beams { count: 1, spacing: 0.0 },
        ],
        &[
            Volleys { count: 3, pattern: Ring, shots: 14, speed: 120.0, interval: 0.6 },
            Beams { count: 1, spacing: 0.0 },
            Volleys { count: 5, pattern: Aimed, shots: 1, speed: 220.0, interval: 0.2 },
        ],
        &[
            Beams { count: 3, spacing: 150.0 },
            Volleys { count: 3, pattern: Spread, shots: 7, speed: 150.0, interval: 0.6 },
            Volleys { count: 3, pattern: Ring, shots: 18, speed: 130.0, interval: 0.55 },
        ],
    ],
};

const QUEEN: Design = Design {
    parts: &[
        Part { offset: vec2(-80.0, 26.0), drop: Item::Homing },
        Part { offset: vec2(80.0, 26.0), drop: Item::Homing },
        Part { offset: vec2(-114.0, -4.0), drop: Item::Bomb },
        Part { offset: vec2(114.0, -4.0), drop: Item::Shield },
    ],
    orbit_rate: 0.0,
    part_health: 12,
    part_volley: Volley { pattern: Straight, shots: 1, speed: 170.0 },
    part_fire_rate: 0.55,
    phases: [
        &[
            Motes { count: 4 },
            Volleys { count: 12, pattern: Spiral, shots: 3, speed: 120.0, interval: 0.2 },
        ],
        &[
            Mines { count: 3 },
            Volleys { count: 3, pattern: Spread, shots: 6, speed: 155.0, interval: 0.55 },
            Motes { count: 5 },
            Volleys { count: 16, pattern: Spiral, shots: 4, speed: 125.0, interval: 0.2 },
        ],
        &[
            Volleys { count: 20, pattern: Spiral, shots: 5, speed: 130.0, interval: 0.2 },
            Motes { count: 6 },
            Beams { count: 2, spacing: 130.0 },
            Volleys { count: 4, pattern: Spread, shots: 7, speed: 160.0, interval: 0.5 },
        ],
    ],
};

const OVERMIND: Design = Design {
    parts: &[
        Part { offset: vec2(116.0, 0.0), drop: Item::Laser },
        Part { offset: vec2(0.0, 116.0), drop: Item::Shield },
        Part { offset: vec2(-116.0, 0.0), drop: Item::Laser },
        Part { offset: vec2(0.0, -116.0), drop: Item::Bomb },
    ],
    orbit_rate: 0.7,
    part_health: 16,
    part_volley: Volley { pattern: Aimed, shots: 1, speed: 175.0 },
    part_fire_rate: 0.35,
    phases: [
        &[
            Beams { count: 3, spacing: 160.0 },
            Volleys { count: 4, pattern: Ring, shots: 18, speed: 130.0, interval: 0.55 },
            Volleys { count: 7, pattern: Aimed, shots: 1, speed: 240.0, interval: 0.16 },
        ],
        &[
            Volleys { count: 22, pattern: Spiral, shots: 5, speed: 135.0, interval: 0.17 },
            Beams { count: 5, spacing: 125.0 },
            Mines { count: 4 },
            Volleys { count: 4, pattern: Spread, shots: 7, speed: 170.0, interval: 0.45 },
        ],
        &[
            Beams { count: 7, spacing: 110.0 },
            Volleys { count: 26, pattern: Spiral, shots: 6, speed: 140.0, interval: 0.17 },
            Motes { count: 6 },
            Volleys { count: 5, pattern: Ring, shots: 22, speed: 145.0, interval: 0.45 },
        ],
    ],
};
