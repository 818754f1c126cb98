//! What the rules report, for the look to answer and for `--trace` to print.

use serde::Serialize;
use tama_engine::game::*;

use crate::bosses::Rank;
use crate::enemies::EnemyKind;
use crate::properties::Item;
use crate::weapons::Weapon;

/// Positions are centres, or where a shot struck.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Event {
    ShotFired {
        x: f32,
        y: f32,
        weapon: Weapon,
    },
    EnemyHit {
        x: f32,
        y: f32,
    },
    WeakPointHit {
        x: f32,
        y: f32,
    },
    ShotDeflected {
        x: f32,
        y: f32,
    },
    EnemyDestroyed {
        kind: EnemyKind,
        x: f32,
        y: f32,
        points: u32,
        chain: u32,
        #[serde(skip)]
        color: Color,
        #[serde(skip)]
        piece: Option<usize>,
    },
    EnemyFired {
        x: f32,
        y: f32,
    },
    BunkerHit {
        x: f32,
        y: f32,
    },
    NearMiss {
        x: f32,
        y: f32,
    },
    PlayerHit {
        x: f32,
        y: f32,
    },
    ShieldLost {
        x: f32,
        y: f32,
    },
    PodBeeped {
        x: f32,
        y: f32,
    },
    Rescued {
        x: f32,
        y: f32,
    },
    /// Nobody came for a pod, and that has cost a life.
    PodLost {
        x: f32,
        y: f32,
    },
    BombUsed {
        x: f32,
        y: f32,
    },
    PickupCaught {
        x: f32,
        y: f32,
        item: Item,
    },
    /// A pick-up that no ship had room for.
    PickupCashed {
        x: f32,
        y: f32,
        points: u32,
    },
    WaveStarted {
        wave: u32,
        x: f32,
        y: f32,
    },
    FormationStepped {
        step: u32,
    },
    FormationTurned {
        wave: u32,
    },
    Landed {
        x: f32,
        y: f32,
    },
    DiveStarted {
        x: f32,
        y: f32,
    },
    UfoHummed {
        x: f32,
        y: f32,
    },
    /// An abductor lowers its beam.
    BetOffered {
        x: f32,
        y: f32,
    },
    StakeTaken {
        x: f32,
        y: f32,
        player: usize,
    },
    EscapeNeared {
        x: f32,
        y: f32,
        seconds_left: u32,
    },
    BetLost {
        x: f32,
        y: f32,
    },
    BetWon {
        x: f32,
        y: f32,
        player: usize,
        points: u32,
        is_jackpot: bool,
    },
    BossAnnounced {
        rank: Rank,
    },
    BossArrived {
        x: f32,
        y: f32,
    },
    BossEnraged {
        x: f32,
        y: f32,
        phase: usize,
    },
    /// An explosion on a dying boss, whose `progress` to its blast is from 0 to 1.
    WreckBurst {
        x: f32,
        y: f32,
        progress: f32,
    },
    BossExploded {
        x: f32,
        y: f32,
        rank: Rank,
    },
    StarCaught {
        x: f32,
        y: f32,
        points: u32,
        left: usize,
    },
    /// The last star is caught. `points` is what they have all paid.
    StarsGathered {
        x: f32,
        y: f32,
        points: u32,
    },
    /// A part has come with its phase.
    PartGrown {
        x: f32,
        y: f32,
    },
    /// A part has gone with its phase.
    PartShed {
        x: f32,
        y: f32,
    },
    AttackSignalled {
        x: f32,
        y: f32,
    },
    /// The position is where it leaves the field.
    BeamFired {
        x: f32,
        y: f32,
    },
    BonusRoundStarted {
        wisps: u32,
    },
    /// Every wisp of a train has been shot.
    TrainShot {
        x: f32,
        y: f32,
        points: u32,
    },
    BonusRoundEnded {
        x: f32,
        y: f32,
        shot: u32,
        wisps: u32,
        points: u32,
    },
    LancerLocked {
        x: f32,
        y: f32,
    },
    LancerDashed {
        x: f32,
        y: f32,
    },
    FenceFell {
        x: f32,
        y: f32,
        #[serde(skip)]
        ends: [Vec2; 2],
    },
    Won,
    Lost,
}
