//! A boss as its pieces describe it, read once when it appears.

use tama_engine::game::*;
use tama_engine::level::boss::{self, ORBIT};
use tama_engine::level::{Phases, in_words};

use super::kinds::{GUN, PART, PHASE, PLATE, WEAK_POINT};
use super::properties::{
    ARMORED, ATTACK, Attack, DAMAGE, GUN_SHOTS, HULL, MOVEMENT, Movement, PACE, PHASE_PATH, RANK,
    REST, SHIELDED, SHIELDS, SPACING, TOGETHER, VOLLEY_INTERVAL, VOLLEYS,
};
use super::rank::Rank;
use crate::flight::{BOSS_SWAY, Motion};
use crate::properties::{PATH, SHOT_SPEED, SPEED};
use crate::spawn::Blueprint;

/// A boss has at most so many parts and guns.
pub(crate) const MAX_PIECES: usize = 256;

#[derive(Debug)]
pub(crate) struct Design {
    pub name: String,
    pub rank: Rank,
    pub parts: Vec<Part>,
    /// In the order in which they take their turns.
    pub guns: Vec<Gun>,
    /// When each phase begins, and what it does.
    pub thresholds: Phases,
    pub phases: Vec<Phase>,
    /// Whether it has more pieces than are played.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// It has health of its own.
    Breakable {
        shields_boss: bool,
    },
    /// The boss takes so many hits for each on this.
    WeakPoint {
        damage: u32,
    },
    Plate,
}

#[derive(Debug)]
pub(crate) struct Part {
    pub blueprint: Blueprint,
    pub role: Role,
    /// From the boss's centre.
    pub offset: Vec2,
    /// How fast it circles the boss, in radians a second.
    pub orbit_rate: f32,
    /// Whether a shot that is on its way to this flies over the hull.
    pub is_in_front: bool,
    /// The only phase in which it is there, unless it always is.
    phase: Option<usize>,
    /// Its index in the stage. The parts of a ready-made boss have none.
    pub piece: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Gun {
    pub attack: Attack,
    pub shots: u32,
    pub volleys: u32,
    /// In seconds between two volleys.
    pub interval: f32,
    /// In pixels a second.
    pub shot_speed: f32,
    /// In pixels between two beams.
    pub spacing: f32,
    pub joins_previous: bool,
    /// The index of the part that it is on, unless it is on the hull.
    pub mount: Option<usize>,
    /// From the centre of what it is on.
    pub offset: Vec2,
    /// The only phase in which it fires, unless it always does.
    phase: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Phase {
    way: Way,
    /// In pixels a second.
    pub speed: f32,
    pub rest_seconds: f32,
    pub shielded_seconds: f32,
    pub is_armored: bool,
}

#[derive(Debug, PartialEq)]
enum Way {
    Sway,
    Still,
    Follow,
    Path(Course),
}

impl Design {
    /// That of the boss with this index, which may be a ready-made one.
    pub(crate) fn of(level: &Level, boss: usize) -> Self {
        let Some(pieces) = level.pieces()[boss].taken_apart(level.schema()) else {
            return Self::read(level, boss);
        };
        let mut design = Self::read(&pieces, 0);
        for part in &mut design.parts {
            part.piece = None;
        }
        design
    }

    fn read(level: &Level, boss: usize) -> Self {
        let pieces = level.pieces();
        let hull = &pieces[boss];
        let thresholds = level.phases(boss);
        let phase_of = |index: usize| {
            let piece = level.phase_of(index)?;
            thresholds.all().iter().position(|phase| phase.piece == Some(piece))
        };
        let mut members = level.all_parts(boss);
        members.retain(|&index| !pieces[index].is(&PHASE));
        let is_cut_short = members.len() > MAX_PIECES;
        members.truncate(MAX_PIECES);

        let read_part = |&index: &usize| Part::read(&pieces[index], index, hull, phase_of(index));
        let parts: Vec<Part> = members.iter().filter_map(read_part).collect();
        let mut guns = Vec::new();
        for &index in members.iter().filter(|&&index| pieces[index].is(&GUN)) {
            let mount = parts.iter().position(|part| part.piece == level.owner(index));
            let base = mount.map_or(hull.center(), |part| parts[part].blueprint.shape.center());
            guns.push(Gun::read(&pieces[index], mount, base, phase_of(index)));
        }

        let plain = Piece::new(&PHASE, hull.position());
        let phase_pieces = thresholds.all().iter().map(|it| it.piece.map(|index| &pieces[index]));
        let phases = phase_pieces.map(|it| Phase::read(it.unwrap_or(&plain), hull)).collect();
        let name = boss::name(hull).unwrap_or_else(|| in_words(hull.get(HULL).name()));
        Self { name, rank: hull.get(RANK), parts, guns, thresholds, phases, is_cut_short }
    }
}

impl Part {
    /// `None` if the piece is something else.
    fn read(piece: &Piece, index: usize, hull: &Piece, phase: Option<usize>) -> Option<Self> {
        let role = if piece.is(&PART) {
            Role::Breakable { shields_boss: piece.get(SHIELDS) }
        } else if piece.is(&WEAK_POINT) {
            Role::WeakPoint { damage: piece.get(DAMAGE) }
        } else if piece.is(&PLATE) {
            Role::Plate
        } else {
            return None;
        };
        // The hull must not hide what the boss cannot be beaten without.
        let is_vital =
            matches!(role, Role::WeakPoint { .. } | Role::Breakable { shields_boss: true });
        Some(Self {
            blueprint: Blueprint::of_part(piece)?,
            role,
            offset: (piece.position() - hull.position()).as_vec2(),
            orbit_rate: piece.get(ORBIT).to_radians(),
            is_in_front: is_vital || hull.bounds().contains(piece.center()),
            phase,
            piece: Some(index),
        })
    }

    pub(crate) fn is_in(&self, phase: usize) -> bool {
        self.phase.is_none_or(|own| own == phase)
    }

    /// Whether the boss loses it when a phase ends.
    pub(super) fn is_of_one_phase(&self) -> bool {
        self.phase.is_some()
    }

    pub(crate) fn shields_boss(&self) -> bool {
        self.role == Role::Breakable { shields_boss: true }
    }
}

impl Gun {
    /// `base` is the centre of what it is on.
    fn read(piece: &Piece, mount: Option<usize>, base: Vec2, phase: Option<usize>) -> Self {
        Self {
            attack: piece.get(ATTACK),
            shots: piece.get(GUN_SHOTS),
            volleys: piece.get(VOLLEYS),
            interval: piece.get(VOLLEY_INTERVAL),
            shot_speed: piece.get(SHOT_SPEED),
            spacing: piece.get(SPACING),
            joins_previous: piece.get(TOGETHER),
            mount,
            offset: piece.center() - base,
            phase,
        }
    }

    pub(super) fn is_in(&self, phase: usize) -> bool {
        self.phase.is_none_or(|own| own == phase)
    }
}

impl Phase {
    fn read(piece: &Piece, hull: &Piece) -> Self {
        let own_path = piece.get(PHASE_PATH);
        let usual_path = hull.get(PATH);
        let way = match piece.get(MOVEMENT) {
            _ if !own_path.is_empty() => Way::Path(own_path),
            Movement::Usual if !usual_path.is_empty() => Way::Path(usual_path),
            Movement::Usual | Movement::Sway => Way::Sway,
            Movement::Still => Way::Still,
            Movement::Follow => Way::Follow,
        };
        Self {
            way,
            speed: hull.get(SPEED) * piece.get(PACE),
            rest_seconds: piece.get(REST),
            shielded_seconds: piece.get(SHIELDED),
            is_armored: hull.get(ARMORED) || piece.get(ARMORED),
        }
    }

    /// For a boss that was placed at `home`.
    pub(crate) fn motion(&self, home: Vec2) -> Motion {
        match &self.way {
            Way::Sway => Motion::Sway { max_reach: BOSS_SWAY },
            Way::Still => Motion::Still,
            Way::Follow => Motion::Follow { x: home.x },
            Way::Path(course) => Motion::Path(Journey::new(home, course, self.speed)),
        }
    }

    /// Whether the boss flies on from the phase before with no new start. A path's pauses are
    /// measured by its speed, so at another speed it starts again.
    pub(super) fn flies_on_from(&self, before: &Self) -> bool {
        self.way == before.way && (self.speed == before.speed || !matches!(self.way, Way::Path(_)))
    }
}
