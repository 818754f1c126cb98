//! The games without a window, with the bot playing.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use tama_engine::input::Input;
use tama_engine::level::{Level, Source};
use tama_engine::play::Pack;
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Cartridge, TICKS_PER_SECOND, collision::Body};

use crate::report::{Goal, digits, duration, is_wanted, table};
use crate::repository;
use crate::timing::{median, seconds_of, timed};

pub const GAMES: [Cartridge; 2] = [tama_breaker::GAME, tama_ufo::GAME];

/// The bot gets ten minutes for a level.
pub const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;

pub fn campaign(game: Cartridge) -> Vec<Level> {
    Pack::campaign(game)
        .expect("a campaign")
        .levels()
        .iter()
        .map(|level| level.load(game).expect("a valid level"))
        .collect()
}

pub fn campaign_files(game: Cartridge) -> Vec<PathBuf> {
    let folder = std::fs::read_dir(campaign_folder(game)).expect("a campaign");
    let mut files: Vec<_> = folder.map(|entry| entry.expect("a file").path()).collect();
    files.retain(|file| {
        file.extension().is_some_and(|it| it == "toml") && !file.ends_with("pack.toml")
    });
    files.sort();
    assert_eq!(files.len(), campaign(game).len());
    files
}

fn campaign_folder(game: Cartridge) -> PathBuf {
    repository().join("assets").join(game.name()).join("levels")
}

/// With this variable, this program is that game's, which spares the build two more programs.
const GAME_TO_BE: &str = "TAMA_BENCH_GAME";

pub fn game_to_be() -> Option<Cartridge> {
    let name = std::env::var(GAME_TO_BE).ok()?;
    GAMES.into_iter().find(|game| game.name() == name)
}

/// A run of a game's `simulate` command.
struct Simulated {
    ticks: u32,
    /// Of the whole process, from its start to its exit.
    processor_seconds: f64,
    wall_seconds: f64,
}

fn simulate(game: Cartridge, path: &Path, seed: u64) -> Simulated {
    let of_children = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the times of children");
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    };
    let mut command = Command::new(std::env::current_exe().expect("a path"));
    command.env(GAME_TO_BE, game.name()).arg("simulate").arg(path).arg(format!("--seed={seed}"));
    let before = of_children();
    let start = Instant::now();
    let output = command.output().expect("a program");
    let wall_seconds = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let ticks_of =
        |line: &str| line.split_once("\"ticks\":")?.1.split(',').next()?.parse::<u32>().ok();
    let lines = String::from_utf8_lossy(&output.stdout);
    let ticks = lines.lines().map(|line| ticks_of(line).expect("a result")).sum();
    Simulated { ticks, processor_seconds: of_children() - before, wall_seconds }
}

/// A wall of so many blocks, in a field that fits it.
pub fn wall(blocks: usize) -> String {
    let columns = (blocks as f64).sqrt().ceil() as usize;
    let lines = (0..blocks).map(|index| {
        format!(
            "  {{ kind = \"block\", x = {}, y = {} }},\n",
            20 + index % columns * 40,
            10 + index / columns * 20
        )
    });
    let size = format!("[{}, {}]", columns * 40, columns * 20 + 240);
    format!(
        "format = 1\ngame = \"breaker\"\nname = \"Wall\"\nsize = {size}\n\nentities = [\n{}]\n",
        lines.collect::<String>()
    )
}

/// Turrets that keep about so many shots in the air, over a ship that they cannot reach.
fn storm(shots: u32) -> Level {
    let turret = |index: u32| {
        let x = 100 + index % 5 * 110;
        let y = 50 + index / 5 * 45;
        let rate = f64::from(shots) / 5000.0;
        format!(
            "{{ kind = \"turret\", x = {x}, y = {y}, fire = \"spiral\", shots = 64, rate = {rate}, shot_speed = 50, hits = 1000000 }},\n"
        )
    };
    let turrets: String = (0..20).map(turret).collect();
    let text = format!(
        "format = 1\ngame = \"ufo\"\nname = \"Storm\"\nentities = [\n{turrets}{{ kind = \"block\", x = 320, y = 410, w = 700, h = 8 }}]"
    );
    Source::new("storm", text).parse(tama_ufo::GAME.schema()).expect("a valid level").into_level()
}

fn real_time(ticks: u32, seconds: f64) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND) / seconds
}

struct Pace {
    times_real_time: f64,
    bodies: usize,
}

/// The pace of a level over the ten seconds after `start_seconds`, and its bodies at that moment.
fn steady(game: Cartridge, level: &Level, start_seconds: u32) -> Pace {
    let mut idle = |_: &World| Input::default();
    let round = |_| {
        let mut simulation = Simulation::new(game, level, Setup::new(0));
        simulation.play(&mut idle, start_seconds * TICKS_PER_SECOND);
        let start = simulation.clock().ticks();
        let bodies = simulation.world().read_storage::<Body>().join().count();
        let (seconds, _) = timed(|| simulation.play(&mut idle, start + 10 * TICKS_PER_SECOND));
        Pace { times_real_time: real_time(simulation.clock().ticks() - start, seconds), bodies }
    };
    let rounds: Vec<_> = (0..5).map(round).collect();
    let times_real_time = median(rounds.iter().map(|round| round.times_real_time));
    Pace { times_real_time, bodies: rounds[0].bodies }
}

/// How many times faster than real time the bot plays a level: the median of five seeds.
fn pace_with_the_bot(game: Cartridge, file: &Path) -> f64 {
    let runs = (0..5).map(|seed| simulate(game, file, seed));
    median(runs.map(|run| real_time(run.ticks, run.processor_seconds)))
}

/// What a snapshot and a restore cost together, in ticks of the same level: the median over the
/// level's seconds. The bot's own time is left out of a tick.
fn snapshot_in_ticks(game: Cartridge, level: &Level) -> f64 {
    let mut simulation = Simulation::new(game, level, Setup::new(0));
    let mut bot = game.bot(Skill::Best, 0).expect("a bot");
    let mut ratios = Vec::new();
    while simulation.tally().outcome().is_none() && simulation.clock().ticks() < MAX_TICKS {
        let before = simulation.snapshot().expect("a game on `Rules`");
        let mut inputs = Vec::new();
        for _ in 0..TICKS_PER_SECOND {
            inputs.push(bot.play(simulation.world()));
            simulation.tick(inputs[inputs.len() - 1]);
        }
        let copying = seconds_of(|| {
            let snapshot = simulation.snapshot();
            simulation.restore(&before);
            drop(snapshot);
        });
        let second = seconds_of(|| {
            for &input in &inputs {
                simulation.tick(input);
            }
        });
        ratios.push(copying / second * f64::from(TICKS_PER_SECOND));
    }
    median(ratios)
}

pub fn run() {
    table("The games, without a window", &["Workload", "Ratio", "Goal"]);
    for game in GAMES.into_iter().filter(|game| is_wanted(game.name())) {
        let title = game.title();
        let pace = median(campaign_files(game).iter().map(|file| pace_with_the_bot(game, file)));
        let verdict = Goal::times(3000.0, 5000.0).verdict(pace);
        println!("| {title}: the median shipped level with the bot, to real time | {verdict} |");

        let ticks = median(campaign(game).iter().map(|level| snapshot_in_ticks(game, level)));
        let verdict = Goal::AtMost { reach: 25.0, then: Some(5.0) }.verdict(ticks);
        println!(
            "| {title}: a snapshot and a restore of the median level, to a tick | {verdict} |"
        );
    }

    let tenfold = Goal::at_most(12.0);
    let pace_of_wall = |blocks| {
        let parsed = Source::new("wall", wall(blocks)).parse(tama_breaker::GAME.schema());
        steady(tama_breaker::GAME, parsed.expect("a valid level").level(), 4).times_real_time
    };
    let verdict = tenfold.verdict(pace_of_wall(1000) / pace_of_wall(10_000));
    println!("| Block Breaker: a tick with 10,000 blocks, to one with 1,000 | {verdict} |");
    let few = steady(tama_ufo::GAME, &storm(1000), 14);
    let many = steady(tama_ufo::GAME, &storm(10_000), 14);
    // The two storms are not quite ten times apart.
    let per_body = |pace: &Pace| 1.0 / pace.times_real_time / pace.bodies as f64;
    let verdict = tenfold.verdict(10.0 * per_body(&many) / per_body(&few));
    let counts = format!("from {} and {}", few.bodies, many.bodies);
    println!("| UFO Shooter: a tick with ten times the shots, {counts} | {verdict} |");
    let verdict = Goal::None.verdict(many.times_real_time);
    println!("| UFO Shooter: {} shots, to real time | {verdict} |", many.bodies);

    table("`simulate` on a whole campaign", &["Game", "Time", "Cores kept busy", "Goal"]);
    let all = tama_engine::system::threads::parallelism();
    for game in GAMES {
        let run = simulate(game, &campaign_folder(game), 0);
        let cores = digits(run.processor_seconds / run.wall_seconds);
        println!("| {} | {} | {cores} | all {all} |", game.title(), duration(run.wall_seconds));
    }
}
