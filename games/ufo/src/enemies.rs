//! What an enemy is: its kind, its health and its worth.

use tama_engine::game::*;

use crate::bosses::properties::{HULL, Hull, PART_LOOK, PartLook};
use crate::properties::{DROP, HITS, Item, LOOK, Species};

/// With this many alive, the rest of a wave waits, and enemies release no others.
const MAX_ALIVE: usize = 1000;

/// A guard's shield is closed and then open, in a cycle.
const SHIELD_CYCLE_TICKS: u32 = ticks(3.0);
const SHIELD_OPEN_TICKS: u32 = ticks(1.4);

/// A guard further to the right is further on in the cycle, so a row's shields open one by one.
const SHIELD_TICKS_PER_PIXEL: f32 = 0.75;

choices! {
    /// All but `BossPart`, which is a `part`, are named as a kind of piece.
    pub(crate) enum EnemyKind {
        Invader = "invader",
        Ufo = "ufo",
        Diver = "diver",
        Guard = "guard",
        Splitter = "splitter",
        Mote = "mote",
        Dart = "dart",
        Turret = "turret",
        MineLayer = "mine_layer",
        Mine = "mine",
        Carrier = "carrier",
        Wisp = "wisp",
        Lancer = "lancer",
        Pylon = "pylon",
        Abductor = "abductor",
        Mothership = "mothership",
        Queen = "queen",
        Overmind = "overmind",
        Boss = "boss",
        BossPart = "boss_part",
        WeakPoint = "weak_point",
        Plate = "plate",
    }
}

impl EnemyKind {
    /// `None` if the piece is not an enemy of its own. A part comes with its boss.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        Self::of_any(piece).filter(|kind| !kind.is_part())
    }

    fn of_any(piece: &Piece) -> Option<Self> {
        match piece.kind().name() {
            "part" => Some(Self::BossPart),
            name => Self::ALL.iter().copied().find(|kind| kind.name() == name),
        }
    }

    pub(crate) fn is_part(self) -> bool {
        matches!(self, Self::BossPart | Self::WeakPoint | Self::Plate)
    }

    pub(crate) fn marches(self) -> bool {
        matches!(self, Self::Invader | Self::Diver | Self::Guard | Self::Splitter)
    }

    pub(crate) fn is_boss(self) -> bool {
        matches!(self, Self::Boss | Self::Mothership | Self::Queen | Self::Overmind)
    }

    /// Whether its wave lasts until it is gone. The UFO is only a bonus.
    pub(crate) fn is_required(self) -> bool {
        self != Self::Ufo
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appearance {
    Invader(Species),
    Hull(Hull),
    Part(PartLook),
    /// The picture of this kind.
    Plain(EnemyKind),
}

impl Species {
    pub(crate) fn points(self) -> u32 {
        match self {
            Self::Crab => 100,
            Self::Jelly => 150,
            Self::Moth => 200,
        }
    }
}

impl Appearance {
    /// The colour of its glow and of its explosion.
    pub(crate) fn color(self) -> Color {
        const BLUE: Color = Color::hex(0x3d8bff);
        const LIME: Color = Color::hex(0x8fe03a);
        match self {
            Self::Invader(Species::Crab) => palette::MINT,
            Self::Invader(Species::Jelly) | Self::Hull(Hull::Queen) => palette::VIOLET,
            Self::Invader(Species::Moth) | Self::Plain(EnemyKind::Guard) => BLUE,
            Self::Plain(EnemyKind::Splitter | EnemyKind::Mote | EnemyKind::Carrier) => LIME,
            Self::Hull(Hull::Carrier) | Self::Part(PartLook::Pod) => LIME,
            Self::Plain(EnemyKind::WeakPoint | EnemyKind::Abductor) => palette::MINT,
            Self::Plain(EnemyKind::Plate) => palette::DIM,
            Self::Plain(EnemyKind::Dart | EnemyKind::MineLayer | EnemyKind::Wisp) => palette::GOLD,
            Self::Plain(EnemyKind::Pylon) => palette::ROSE,
            _ => palette::ORANGE,
        }
    }
}

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Enemy {
    pub kind: EnemyKind,
    pub appearance: Appearance,
    pub health: u32,
    pub max_health: u32,
    pub drop: Item,
    /// The tick of the latest hit on it.
    pub hit_at: Option<u32>,
    /// How far through its cycle a guard's shield starts, in ticks.
    pub shield_offset: u32,
    /// Whether nothing hurts it for now: a plate, or what a boss's armour or shield protects.
    pub is_immune: bool,
}

impl Enemy {
    /// `None` if the piece is not an enemy.
    pub(crate) fn of(piece: &Piece) -> Option<Self> {
        let kind = EnemyKind::of_any(piece)?;
        let appearance = match kind {
            EnemyKind::Invader => Appearance::Invader(piece.get(LOOK)),
            EnemyKind::BossPart => Appearance::Part(piece.get(PART_LOOK)),
            EnemyKind::Boss => Appearance::Hull(piece.get(HULL)),
            _ if kind.is_boss() => Appearance::Hull(Hull::from_name(kind.name())?),
            _ => Appearance::Plain(kind),
        };
        let health = piece.get_or_default(HITS);
        Some(Self {
            kind,
            appearance,
            health,
            max_health: health,
            drop: piece.get_or_default(DROP),
            hit_at: None,
            shield_offset: (piece.center().x.abs() * SHIELD_TICKS_PER_PIXEL) as u32,
            is_immune: kind == EnemyKind::Plate,
        })
    }

    pub(crate) fn points(&self) -> u32 {
        match self.kind {
            EnemyKind::Invader => match self.appearance {
                Appearance::Invader(species) => species.points(),
                _ => 0,
            },
            EnemyKind::Mote | EnemyKind::Mine => 50,
            EnemyKind::Wisp => 100,
            EnemyKind::Lancer | EnemyKind::Pylon => 400,
            EnemyKind::Dart | EnemyKind::Splitter => 200,
            EnemyKind::Diver | EnemyKind::Guard => 300,
            EnemyKind::Turret | EnemyKind::MineLayer | EnemyKind::Abductor => 500,
            EnemyKind::Ufo | EnemyKind::Carrier | EnemyKind::BossPart => 1000,
            // A boss pays by its rank.
            EnemyKind::Boss | EnemyKind::Mothership | EnemyKind::Queen | EnemyKind::Overmind => 0,
            EnemyKind::WeakPoint | EnemyKind::Plate => 0,
        }
    }

    /// From 0 to 1.
    pub(crate) fn health_share(&self) -> f32 {
        self.health as f32 / self.max_health as f32
    }

    pub(crate) fn is_shielded(&self, clock: Clock) -> bool {
        self.shield_seconds_left(clock) > 0.0
    }

    /// For how many more seconds its shield is closed. It is 0 if that is open, or if it has none.
    pub(crate) fn shield_seconds_left(&self, clock: Clock) -> f32 {
        if self.kind != EnemyKind::Guard {
            return 0.0;
        }
        let closed_ticks = SHIELD_CYCLE_TICKS - SHIELD_OPEN_TICKS;
        let tick_of_cycle = (clock.ticks() + self.shield_offset) % SHIELD_CYCLE_TICKS;
        closed_ticks.saturating_sub(tick_of_cycle) as f32 * TICK_SECONDS
    }
}

/// Marks an enemy whose kind [is required](EnemyKind::is_required), so that those can be counted.
#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Required;

/// Whether no enemy is alive, UFOs aside.
pub(crate) fn are_all_gone(state: &State) -> bool {
    state.count::<Required>() == 0
}

pub(crate) fn has_room_for_more(state: &State) -> bool {
    state.count::<Required>() < MAX_ALIVE
}
