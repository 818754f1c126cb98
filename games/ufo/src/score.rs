//! Points for skill: the chain, near misses, and the bonuses at the end of a stage.

use tama_engine::game::*;

use crate::enemies;
use crate::event::Event;

/// A chain ends after this long without a hit or a near miss.
pub(crate) const CHAIN_SECONDS: f32 = 2.0;

/// Every so many kills in a chain add one to the multiplier.
const KILLS_PER_MULTIPLIER: u32 = 5;
const MAX_MULTIPLIER: u32 = 8;

const NEAR_MISS_POINTS: u32 = 25;
const SPARE_PICKUP_POINTS: u32 = 1000;
const WON_BET_POINTS: u32 = 3000;
const JACKPOT_POINTS: u32 = 15_000;
const POINTS_PER_PERCENT_ACCURACY: u32 = 50;
const STAR_POINTS: u32 = 100;
const NO_SHIP_LOST_POINTS: u32 = 3000;

/// The bonus for time pays for each whole second under par.
const POINTS_PER_SECOND: f32 = 50.0;
const PAR_SECONDS_PER_STAGE: f32 = 30.0;
const PAR_SECONDS_PER_KILL: f32 = 1.2;
const MAX_KILLS_FOR_PAR: u32 = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    /// The kills in the present chain.
    pub chain: u32,
    pub chain_ends_at: u32,
    /// Those of all the ships. Each adds one to the multiplier.
    pub wingmen: u32,
    pub shots_fired: u32,
    pub shots_landed: u32,
    /// What the stars that are being gathered have paid so far.
    pub star_haul: u32,
    pub kills: u32,
    longest_chain: u32,
    near_misses: u32,
    ships_lost: u32,
    seconds_to_win: f32,
    bonuses: Bonuses,
}

/// The points that were paid for the win.
#[derive(Clone, Copy, Debug, Default)]
struct Bonuses {
    accuracy: u32,
    time: u32,
    no_ship_lost: u32,
}

impl Score {
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.chain / KILLS_PER_MULTIPLIER).min(MAX_MULTIPLIER) + self.wingmen
    }

    pub(crate) fn extend_chain(&mut self, clock: Clock) {
        self.chain_ends_at = clock.after(CHAIN_SECONDS);
    }

    /// Ends the chain if its time is up. The pause between two waves does not count.
    pub(crate) fn update_chain(&mut self, state: &State) {
        if enemies::are_all_gone(state) {
            self.extend_chain(state.clock());
        } else if state.clock().ticks() >= self.chain_ends_at {
            self.chain = 0;
        }
    }

    /// Pays for an enemy that is worth so many points, and returns what that came to.
    pub(crate) fn count_kill(&mut self, tick: &mut Tick<Event>, points: u32) -> u32 {
        let earned = earn(tick, points * self.multiplier());
        self.kills += 1;
        self.chain += 1;
        self.longest_chain = self.longest_chain.max(self.chain);
        self.extend_chain(tick.clock());
        earned
    }

    pub(crate) fn count_near_miss(&mut self, tick: &mut Tick<Event>) {
        self.near_misses += 1;
        earn(tick, NEAR_MISS_POINTS * self.multiplier());
        self.extend_chain(tick.clock());
    }

    /// Pays for a pick-up that no ship has room for, and returns what that came to.
    pub(crate) fn count_spare_pickup(&mut self, tick: &mut Tick<Event>) -> u32 {
        earn(tick, SPARE_PICKUP_POINTS)
    }

    pub(crate) fn count_star(&mut self, tick: &mut Tick<Event>) -> u32 {
        let earned = earn(tick, STAR_POINTS);
        self.star_haul += earned;
        earned
    }

    /// Pays for a stake that is won back from an abductor, and returns what that came to.
    pub(crate) fn count_won_bet(&mut self, tick: &mut Tick<Event>, is_jackpot: bool) -> u32 {
        self.extend_chain(tick.clock());
        earn(tick, if is_jackpot { JACKPOT_POINTS } else { WON_BET_POINTS })
    }

    pub(crate) fn count_lost_ship(&mut self) {
        self.chain = 0;
        self.ships_lost += 1;
    }

    pub(crate) fn award_bonuses(&mut self, tick: &mut Tick<Event>) {
        self.seconds_to_win = tick.clock().seconds();
        // A stage that is won without a kill, such as an empty one, pays nothing.
        if self.kills == 0 {
            return;
        }
        self.bonuses.accuracy = earn(tick, self.accuracy_percent() * POINTS_PER_PERCENT_ACCURACY);

        let kills = self.kills.min(MAX_KILLS_FOR_PAR);
        let par_seconds = PAR_SECONDS_PER_STAGE + PAR_SECONDS_PER_KILL * kills as f32;
        let seconds_under_par = (par_seconds - self.seconds_to_win).max(0.0).floor();
        self.bonuses.time = earn(tick, (seconds_under_par * POINTS_PER_SECOND) as u32);

        if self.ships_lost == 0 {
            self.bonuses.no_ship_lost = earn(tick, NO_SHIP_LOST_POINTS);
        }
    }

    fn accuracy_percent(&self) -> u32 {
        if self.shots_fired == 0 {
            return 0;
        }
        (u64::from(self.shots_landed) * 100 / u64::from(self.shots_fired)) as u32
    }

    pub(crate) fn summary(&self) -> Vec<Stat> {
        let accuracy = self.accuracy_percent();
        vec![
            Stat::new("Accuracy", format_args!("{accuracy}%"), self.bonuses.accuracy),
            Stat::time(self.seconds_to_win, self.bonuses.time),
            Stat::new("Ships lost", self.ships_lost, self.bonuses.no_ship_lost),
            Stat::new("Longest chain", self.longest_chain, 0),
            Stat::new("Near misses", self.near_misses, 0),
        ]
    }
}

/// Adds what the points are worth at this difficulty and in this loop to the score, and returns that.
pub(crate) fn earn(tick: &mut Tick<Event>, points: u32) -> u32 {
    let worth = tick.difficulty().worth(points).saturating_mul(tick.loop_number());
    tick.earn(worth);
    worth
}
