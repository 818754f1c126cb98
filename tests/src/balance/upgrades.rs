//! What each of the breaker's upgrades does, on top of a few others that are picked at random.

use std::ops::Range;

use tama_engine::Rng;
use tama_engine::level::Level;
use tama_engine::sim::{Setup, Skill};
use tama_tests::trials::{Trial, mean};
use tama_tests::upgrades::{UPGRADES, owning};
use tama_tests::{BREAKER, endless};

/// The endless levels that each pick is tried in, and how many upgrades the player has before it.
const LEVELS: Range<usize> = 6..14;
const OWNED: usize = 5;

/// Those that the upgrade "spare" gives when it is taken. One that is carried gives none.
const SPARE_LIVES: f32 = 2.0;

/// The sums over those levels.
#[derive(Clone, Copy, Default)]
struct Totals {
    seconds: f32,
    /// Less those that were gained.
    lives_lost: f32,
    points: f32,
}

fn play(levels: &[Level], upgrades: &[&str], seed: u64) -> Totals {
    let mut totals = Totals::default();
    for level in levels {
        let trial = Trial::of(level, Skill::Average, owning(upgrades, Setup::new(seed)));
        totals.seconds += trial.seconds;
        totals.lives_lost += trial.lives_lost as f32 - trial.lives_gained as f32;
        totals.points += trial.points as f32;
    }
    totals
}

/// With no further upgrade, and with each that is not owned yet.
struct Round {
    without: Totals,
    picks: Vec<Option<Totals>>,
}

impl Round {
    fn play(seed: u64) -> Self {
        let mut levels = endless(BREAKER, seed, LEVELS);
        for level in &mut levels {
            level.set("offer", 0.0);
        }
        let mut owned = UPGRADES.to_vec();
        Rng::new(seed).shuffle(&mut owned);
        owned.truncate(OWNED);
        let pick = |name: &str| {
            let mut totals = play(&levels, &[&owned[..], &[name]].concat(), seed);
            if name == "spare" {
                totals.lives_lost -= SPARE_LIVES;
            }
            totals
        };
        Self {
            without: play(&levels, &owned, seed),
            picks: UPGRADES
                .iter()
                .map(|name| (!owned.contains(name)).then(|| pick(name)))
                .collect(),
        }
    }

    /// For each other pick, whether this one cost fewer lives, or as many and less time.
    fn comparisons(&self, index: usize) -> Vec<bool> {
        let Some(own) = self.picks[index] else { return Vec::new() };
        let others = self.picks.iter().enumerate().filter(|(other, _)| *other != index);
        let beats =
            |other: Totals| (own.lives_lost, own.seconds) < (other.lives_lost, other.seconds);
        others.filter_map(|(_, other)| other.map(beats)).collect()
    }
}

pub(crate) fn report(seeds: &Range<u64>) {
    let rounds: Vec<Round> = seeds.clone().map(Round::play).collect();
    println!("| Upgrade | Time | Lives lost | Points | Beats another pick |");
    println!("|---|---|---|---|---|");
    for (index, name) in UPGRADES.iter().enumerate() {
        let pairs = rounds.iter().filter_map(|round| Some((round.picks[index]?, round.without)));
        let change = |figure: fn(Totals) -> f32| {
            let with = mean(pairs.clone().map(|(with, _)| figure(with)));
            let without = mean(pairs.clone().map(|(_, without)| figure(without)));
            100.0 * (with / without - 1.0)
        };
        let comparisons = rounds.iter().flat_map(|round| round.comparisons(index));
        println!(
            "| {name} | {:+.0}% | {:+.1} | {:+.0}% | {:.0}% |",
            change(|totals| totals.seconds),
            mean(pairs.clone().map(|(with, without)| with.lives_lost - without.lives_lost)),
            change(|totals| totals.points),
            mean(comparisons.map(|beats| if beats { 100.0 } else { 0.0 })),
        );
    }
    let lives_lost = mean(rounds.iter().map(|round| round.without.lives_lost));
    println!("With no further upgrade, the bot is down {lives_lost:.1} lives.");
}
