//! How hard the shooter's stages are, for each bot and for blind sweeping.

use std::ops::Range;

use tama_engine::level::Level;
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_tests::trials::{TICK_LIMIT, is_won, lives_lost, mean, played, played_as_run, swept};
use tama_tests::{UFO, idle};

/// Sweeping is cheap and must win rarely, so it gets so many tries for each seed of a bot's.
const SWEEPS_PER_SEED: u64 = 5;

pub(crate) fn report_stages(levels: &[Level], seeds: &Range<u64>) {
    println!(
        "| Stage | Best wins | Its seconds | Expert wins | Novice wins | Lives lost: average | Novice | Sweeping \
         wins | Its share of the expert's score | Doing nothing |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    for level in levels {
        let games = |skill| -> Vec<_> {
            seeds.clone().map(|seed| played(UFO, level, skill, Setup::new(seed))).collect()
        };
        let losses = |skill| {
            mean(seeds.clone().map(|seed| lives_lost(UFO, level, skill, Setup::new(seed)) as f32))
        };
        let best = games(Skill::Best);
        let expert = games(Skill::Expert);
        let sweep_seeds = seeds.start * SWEEPS_PER_SEED..seeds.end * SWEEPS_PER_SEED;
        let sweeps: Vec<_> = sweep_seeds.map(|seed| swept(UFO, level, seed)).collect();
        let mut untouched = Simulation::new(UFO, level, Setup::new(seeds.start));
        let outcome = untouched.play(&mut idle, TICK_LIMIT);
        println!(
            "| {} | {} | {:.0} | {} | {} | {:.1} | {:.1} | {} | {:.0}% | {} |",
            level.name(),
            wins(&best),
            mean(best.iter().map(seconds)),
            wins(&expert),
            wins(&games(Skill::Novice)),
            losses(Skill::Average),
            losses(Skill::Novice),
            wins(&sweeps),
            100.0 * mean(sweeps.iter().map(score)) / mean(expert.iter().map(score)),
            outcome.map_or("Never ends".to_owned(), |outcome| format!("{outcome:?}")),
        );
    }
}

pub(crate) fn report_runs(levels: &[Level], seeds: &Range<u64>) {
    println!(
        "| Bot | Players | Finishes | Mean stages won | Shortest finish | Mean seconds by stage |"
    );
    println!("|---|---|---|---|---|---|");
    for skill in [Skill::Best, Skill::Expert, Skill::Average, Skill::Novice] {
        for players in [1, 2] {
            let play = |seed| {
                let mut setup = Setup::new(seed);
                setup.players = players;
                let stages = played_as_run(UFO, levels, skill, setup);
                stages.iter().filter(|stage| is_won(stage)).map(seconds).collect::<Vec<_>>()
            };
            let runs: Vec<_> = seeds.clone().map(play).collect();
            let finished: Vec<_> = runs.iter().filter(|run| run.len() == levels.len()).collect();
            let shortest = finished.iter().map(|run| run.iter().sum::<f32>()).reduce(f32::min);
            let reached = runs.iter().map(Vec::len).max().unwrap_or(0);
            let by_stage: Vec<_> = (0..reached)
                .map(|index| mean(runs.iter().filter_map(|run| run.get(index).copied())))
                .map(|seconds| format!("{seconds:.0}"))
                .collect();
            println!(
                "| {skill:?} | {players} | {} of {} | {:.1} | {} | {} |",
                finished.len(),
                runs.len(),
                mean(runs.iter().map(|run| run.len() as f32)),
                shortest.map_or(String::new(), |seconds| format!("{:.1} min", seconds / 60.0)),
                by_stage.join(" "),
            );
        }
    }
}

fn wins(games: &[Simulation]) -> String {
    format!("{} of {}", games.iter().filter(|game| is_won(game)).count(), games.len())
}

fn seconds(game: &Simulation) -> f32 {
    game.clock().seconds()
}

fn score(game: &Simulation) -> f32 {
    game.tally().score() as f32
}
