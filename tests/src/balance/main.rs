//! Measures how the games play for the bots, and prints tables.

mod breaker;
mod goals;
mod shooter;
mod upgrades;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use tama_engine::Cartridge;
use tama_engine::level::Level;
use tama_engine::play::Pack;
use tama_tests::{BREAKER, UFO, campaign};

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// Each of the shooter's stages alone.
    Stages,
    /// Those as one run.
    Run,
    /// Each of the breaker's levels alone.
    Levels,
    /// Those with the smash and without it.
    Smash,
    /// The breaker's endless levels, and how far the bots get in them.
    Endless,
    /// What each upgrade does, and how often it is the best pick.
    Upgrades,
    /// No table: it writes each campaign level's par into its file.
    Pars,
    /// No table: it writes each game's `rivals.toml`.
    Rivals,
}

#[derive(Parser)]
struct Arguments {
    table: Table,
    /// Levels, or folders of them. By default, the campaign.
    paths: Vec<PathBuf>,
    /// How many times each bot plays.
    #[arg(long, default_value_t = 4)]
    seeds: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

fn main() {
    let Arguments { table, paths, seeds, first_seed } = Arguments::parse();
    let seeds = first_seed..first_seed + seeds;
    match table {
        Table::Stages => shooter::report_stages(&load(UFO, &paths), &seeds),
        Table::Run => shooter::report_runs(&load(UFO, &paths), &seeds),
        Table::Levels => breaker::report_levels(&load(BREAKER, &paths), &seeds),
        Table::Smash => breaker::report_smash(&load(BREAKER, &paths), &seeds),
        Table::Endless => breaker::report_endless(&seeds),
        Table::Upgrades => upgrades::report(&seeds),
        Table::Pars => [BREAKER, UFO].into_iter().for_each(goals::write_pars),
        Table::Rivals => [BREAKER, UFO].into_iter().for_each(goals::write_rivals),
    }
}

fn load(game: Cartridge, paths: &[PathBuf]) -> Vec<Level> {
    if paths.is_empty() {
        return campaign(game);
    }
    let mut levels = Vec::new();
    for path in paths {
        let pack = Pack::open(game, path).unwrap_or_else(|report| fail(report));
        for level in pack.levels() {
            levels.push(level.load(game).unwrap_or_else(|report| fail(report)));
        }
    }
    levels
}

fn fail(error: impl std::fmt::Display) -> ! {
    eprintln!("{error}");
    std::process::exit(1)
}
