//! How long the breaker's levels take, and what they cost.

use std::ops::Range;

use tama_engine::level::Level;
use tama_engine::sim::{Setup, Skill};
use tama_tests::trials::{Trial, is_won, mean, median, played, played_as_run};
use tama_tests::{BREAKER, endless};

const SKILLS: [Skill; 4] = [Skill::Best, Skill::Expert, Skill::Average, Skill::Novice];

const LEVELS_PER_CHAPTER: usize = 10;

/// The endless levels are measured in groups of so many, up to so many.
const ENDLESS_GROUP: usize = 5;
const ENDLESS_LEVELS: usize = 20;
/// A run is stopped after so many.
const LONGEST_RUN: usize = 60;

fn trials(level: &Level, skill: Skill, seeds: &Range<u64>) -> Vec<Trial> {
    seeds.clone().map(|seed| Trial::of(level, skill, Setup::new(seed))).collect()
}

fn seconds(trials: &[Trial]) -> f32 {
    mean(trials.iter().map(|trial| trial.seconds))
}

fn lives(trials: &[Trial]) -> f32 {
    mean(trials.iter().map(|trial| trial.lives_lost as f32))
}

fn lull(trials: &[Trial]) -> f32 {
    median(trials.iter().map(|trial| trial.longest_lull))
}

pub(crate) fn report_levels(levels: &[Level], seeds: &Range<u64>) {
    println!(
        "| Level | Best bot's wins | As a pair | Average bot's seconds | Its longest | Its lives \
         lost | Its longest lull | Novice's seconds | Its lives lost | Its longest lull |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let mut novice_losses = Vec::new();
    for level in levels {
        let wins = |players| {
            let setups = seeds.clone().map(|seed| Setup::new(seed).with_players(players));
            setups.filter(|&setup| is_won(&played(BREAKER, level, Skill::Best, setup))).count()
        };
        let average = trials(level, Skill::Average, seeds);
        let novice = trials(level, Skill::Novice, seeds);
        novice_losses.push(lives(&novice));
        println!(
            "| {} | {} | {} | {:.0} | {:.0} | {:.1} | {:.0} | {:.0} | {:.2} | {:.0} |",
            level.name(),
            wins(1),
            wins(2),
            seconds(&average),
            average.iter().map(|trial| trial.seconds).fold(0.0, f32::max),
            lives(&average),
            lull(&average),
            seconds(&novice),
            lives(&novice),
            lull(&novice),
        );
    }
    for chapter in novice_losses.chunks(LEVELS_PER_CHAPTER) {
        println!("The novice loses {:.2} lives a level.", mean(chapter.iter().copied()));
    }
}

pub(crate) fn report_smash(levels: &[Level], seeds: &Range<u64>) {
    println!("| Bot | Seconds a level, without | With | Change | Lives lost, without | With |");
    println!("|---|---|---|---|---|---|");
    for skill in SKILLS {
        let [without, with] = [false, true].map(|may_smash| {
            let mut all = Vec::new();
            for mut level in levels.iter().cloned() {
                level.set("smash", may_smash);
                all.extend(trials(&level, skill, seeds));
            }
            all
        });
        println!(
            "| {skill:?} | {:.1} | {:.1} | {:+.0}% | {:.2} | {:.2} |",
            seconds(&without),
            seconds(&with),
            100.0 * (seconds(&with) / seconds(&without) - 1.0),
            lives(&without),
            lives(&with),
        );
    }
}

pub(crate) fn report_endless(seeds: &Range<u64>) {
    println!(
        "| Levels, each with one upgrade | Average bot's seconds | Lives lost | Longest lull |"
    );
    println!("|---|---|---|---|");
    for first in (0..ENDLESS_LEVELS).step_by(ENDLESS_GROUP) {
        let mut all = Vec::new();
        for seed in seeds.clone() {
            for level in endless(BREAKER, seed, first..first + ENDLESS_GROUP) {
                all.push(Trial::of(&level, Skill::Average, Setup::new(seed)));
            }
        }
        let last = first + ENDLESS_GROUP;
        let first = first + 1;
        let seconds = seconds(&all);
        println!("| {first} to {last} | {seconds:.0} | {:.1} | {:.0} |", lives(&all), lull(&all));
    }

    println!(
        "\n| Bot, picking at random | Median levels won in a run | Fewest | Most | Seconds a level |"
    );
    println!("|---|---|---|---|---|");
    for skill in [Skill::Novice, Skill::Average, Skill::Expert] {
        let mut won = Vec::new();
        let mut times = Vec::new();
        for seed in seeds.clone() {
            let levels = endless(BREAKER, seed, 0..LONGEST_RUN);
            let run = played_as_run(BREAKER, &levels, skill, Setup::new(seed));
            won.push(run.iter().filter(|level| is_won(level)).count() as f32);
            times.extend(run.iter().map(|level| level.clock().seconds()));
        }
        println!(
            "| {skill:?} | {} | {} | {} | {:.0} |",
            median(won.iter().copied()),
            won.iter().copied().fold(f32::MAX, f32::min),
            won.iter().copied().fold(0.0, f32::max),
            mean(times.into_iter()),
        );
    }
}
