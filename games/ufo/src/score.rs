//! Points for skill: the chain, near misses, and the tally at the end of a stage.

use tama_engine::Stat;
use tama_engine::prelude::*;

use crate::enemies::Census;
use crate::event::Event;
use crate::waves::Waves;

/// A chain ends after this long without a hit or a near miss. Every so many kills add one to its multiplier.
pub(crate) const CHAIN_SECONDS: f32 = 2.0;
const CHAIN_STEP: u32 = 5;
const MAX_MULTIPLIER: u32 = 8;

const NEAR_MISS_POINTS: u32 = 25;
const POINTS_PER_PERCENT: u32 = 50;
const FLAWLESS_POINTS: u32 = 3000;

/// The bonus for time starts from these seconds for the stage and for each kill, and pays for each under that.
const PAR_SECONDS: [f32; 2] = [30.0, 1.2];
const POINTS_PER_SECOND: f32 = 50.0;

#[derive(Debug, Default)]
pub(crate) struct Score {
    pub chain: u32,
    pub chain_ends_at: u32,
    pub shots_fired: u32,
    pub shots_landed: u32,
    best_chain: u32,
    near_misses: u32,
    ships_lost: u32,
    difficulty: Difficulty,
    seconds: f32,
    /// For accuracy, time, and losing no ship.
    bonuses: [u32; 3],
}

pub(crate) fn start(world: &mut World) {
    let difficulty = *world.fetch::<Difficulty>();
    world.keep(Score { difficulty, ..Score::default() });
}

impl Score {
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.chain / CHAIN_STEP).min(MAX_MULTIPLIER)
    }

    fn earn(&self, points: u32, tally: &mut Tally) -> u32 {
        let points = self.difficulty.worth(points);
        tally.earn(points);
        points
    }

    pub(crate) fn keep_chain(&mut self, clock: Clock) {
        self.chain_ends_at = clock.after(CHAIN_SECONDS);
    }

    /// Returns the points that it came to.
    pub(crate) fn kill(&mut self, points: u32, clock: Clock, tally: &mut Tally) -> u32 {
        let points = self.earn(points * self.multiplier(), tally);
        self.chain += 1;
        self.best_chain = self.best_chain.max(self.chain);
        self.keep_chain(clock);
        points
    }

    pub(crate) fn near_miss(&mut self, clock: Clock, tally: &mut Tally) {
        self.near_misses += 1;
        self.earn(NEAR_MISS_POINTS * self.multiplier(), tally);
        self.keep_chain(clock);
    }

    pub(crate) fn lose_ship(&mut self) {
        (self.chain, self.ships_lost) = (0, self.ships_lost + 1);
    }

    fn accuracy(&self) -> u32 {
        (u64::from(self.shots_landed) * 100 / u64::from(self.shots_fired.max(1))) as u32
    }

    pub(crate) fn summary(&self) -> Vec<Stat> {
        let [for_accuracy, for_time, for_ships] = self.bonuses;
        vec![
            Stat::new("Accuracy", format_args!("{}%", self.accuracy()), for_accuracy),
            Stat::time(self.seconds, for_time),
            Stat::new("Ships lost", self.ships_lost, for_ships),
            Stat::new("Longest chain", self.best_chain, 0),
            Stat::new("Near misses", self.near_misses, 0),
        ]
    }
}

/// Whether this tick wins the stage.
pub(crate) fn is_won(census: &Census, waves: &Waves, tally: &Tally) -> bool {
    census.alive == 0 && waves.are_over() && tally.outcome() != Some(Outcome::Lost)
}

pub(crate) struct Judge;

impl<'a> System<'a> for Judge {
    type SystemData = (
        WriteExpect<'a, Score>,
        WriteExpect<'a, Tally>,
        WriteExpect<'a, Events<Event>>,
        ReadExpect<'a, Census>,
        ReadExpect<'a, Waves>,
        ReadExpect<'a, Clock>,
    );

    fn run(&mut self, (mut score, mut tally, mut events, census, waves, clock): Self::SystemData) {
        // The pause between two waves does not break a chain.
        if census.alive == 0 {
            score.keep_chain(*clock);
        } else if clock.ticks() >= score.chain_ends_at {
            score.chain = 0;
        }
        if tally.outcome() == Some(Outcome::Lost) {
            events.push(Event::Lost);
        } else if is_won(&census, &waves, &tally) {
            let par = PAR_SECONDS[0] + PAR_SECONDS[1] * census.destroyed.min(1000) as f32;
            let for_time = ((par - clock.seconds()).max(0.0).floor() * POINTS_PER_SECOND) as u32;
            let bonuses = [
                score.accuracy() * POINTS_PER_PERCENT,
                for_time,
                FLAWLESS_POINTS * u32::from(score.ships_lost == 0),
            ];
            (score.seconds, score.bonuses) = (
                clock.seconds(),
                bonuses.map(|points| score.earn(points * census.destroyed.min(1), &mut tally)),
            );
            tally.end(Outcome::Won);
            events.push(Event::Won);
        }
    }
}
