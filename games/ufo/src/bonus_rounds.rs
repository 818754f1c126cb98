//! A wave's wisps make a bonus round, which pays for each whole train and for a perfect score.

use std::collections::BTreeMap;

use tama_engine::game::*;

use crate::enemies::Required;
use crate::event::Event;
use crate::properties::{DROP, Item};
use crate::{pickups, score};

/// It is announced up to so long before its first wisp.
pub(crate) const LEAD_IN_TICKS: u32 = ticks(1.5);

/// A train that comes so long after the last wisp starts another round. A long flight is one wave.
pub(crate) const LONGEST_GAP_TICKS: u32 = ticks(10.0);

/// Its result is shown for so long before the stage goes on.
pub(crate) const RESULT_SECONDS: f32 = 2.2;

/// For each wisp of a train that is shot whole, and of a perfect round.
const TRAIN_POINTS_PER_WISP: u32 = 125;
const PERFECT_POINTS_PER_WISP: u32 = 500;

#[derive(Clone, Copy, Component, Debug)]
pub(crate) struct Wisp;

#[derive(Clone, Component, Debug, Default)]
pub(crate) struct BonusRound {
    /// By the index of their pieces.
    trains: BTreeMap<usize, TrainTally>,
    pub wisps: u32,
    pub shot: u32,
    arrived: u32,
    pub started_at: u32,
    /// The tick of the latest hit.
    pub hit_at: Option<u32>,
    pub result: Option<RoundResult>,
}

#[derive(Clone, Copy, Debug, Default)]
struct TrainTally {
    wisps: u32,
    shot: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundResult {
    pub ended_at: u32,
    /// It is 0 unless the round was perfect.
    pub points: u32,
}

impl BonusRound {
    pub(crate) fn add_wisp(&mut self, piece_index: usize) {
        self.trains.entry(piece_index).or_default().wisps += 1;
        self.wisps += 1;
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.shot == self.wisps
    }

    /// It holds up its wave until its result has been shown.
    pub(crate) fn start(&self, tick: &mut Tick<Event>) {
        let started_at = tick.clock().ticks();
        tick.spawn(Self { started_at, ..self.clone() }).with(Required);
        tick.emit(Event::BonusRoundStarted { wisps: self.wisps });
    }

    fn has(&self, wisp: Id, state: &State) -> bool {
        state.piece_index(wisp).is_some_and(|piece| self.trains.contains_key(&piece))
    }

    fn is_over(&self, state: &State) -> bool {
        self.arrived == self.wisps && !state.ids::<Wisp>().any(|wisp| self.has(wisp, state))
    }
}

fn round_of(state: &State, wisp: Id) -> Option<Id> {
    let (id, _) = state.query::<(Id, &BonusRound)>().find(|(_, round)| round.has(wisp, state))?;
    Some(id)
}

pub(crate) fn count_arrival(tick: &mut Tick<Event>, wisp: Id) {
    tick.insert(wisp, Wisp);
    if let Some(id) = round_of(tick, wisp)
        && let Some(round) = tick.get_mut::<BonusRound>(id)
    {
        round.arrived += 1;
    }
}

/// For a wisp that is about to be destroyed. The one that completes its train has the prize.
pub(crate) fn count_hit(tick: &mut Tick<Event>, wisp: Id, center: Vec2) {
    let now = tick.clock().ticks();
    let (Some(id), Some(piece)) = (round_of(tick, wisp), tick.piece_index(wisp)) else { return };
    let Some(round) = tick.get_mut::<BonusRound>(id) else { return };
    round.shot += 1;
    round.hit_at = Some(now);
    let train = round.trains.entry(piece).or_default();
    train.shot += 1;
    let TrainTally { wisps, shot } = *train;
    if shot < wisps {
        return;
    }

    let points = score::earn(tick, wisps * TRAIN_POINTS_PER_WISP);
    tick.emit(Event::TrainShot { x: center.x, y: center.y, points });
    let prize = tick.level().pieces()[piece].get(DROP);
    if prize != Item::None {
        pickups::spawn_within_reach(tick, prize, center);
    }
}

/// Ends each round whose last wisp has been shot or has left.
pub(crate) fn update(tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    tick.each(|tick, id, round: &mut BonusRound| match round.result {
        Some(result) if now >= result.ended_at + ticks(RESULT_SECONDS) => tick.despawn(id),
        None if round.is_over(tick) => {
            let worth = if round.is_perfect() { round.wisps * PERFECT_POINTS_PER_WISP } else { 0 };
            let points = score::earn(tick, worth);
            round.result = Some(RoundResult { ended_at: now, points });
            let Vec2 { x, y } = tick.field().center();
            tick.emit(Event::BonusRoundEnded {
                x,
                y,
                shot: round.shot,
                wisps: round.wisps,
                points,
            });
        }
        _ => {}
    });
}
