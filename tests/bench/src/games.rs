//! The games without a window, with the bot playing.

use tama_engine::input::Input;
use tama_engine::level::{Level, Source};
use tama_engine::play::Pack;
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Cartridge, TICKS_PER_SECOND, collision::Body};

use crate::timing::{median, table, timed, verdict};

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
fn pace_with_the_bot(game: Cartridge, level: &Level) -> f64 {
    let round = |seed| {
        let (seconds, ticks) = timed(|| {
            let mut simulation = Simulation::new(game, level, Setup::new(seed));
            simulation.play(&mut *game.bot(Skill::Best, seed).expect("a bot"), MAX_TICKS);
            simulation.clock().ticks()
        });
        real_time(ticks, seconds)
    };
    median((0..5).map(round))
}

pub fn run() {
    table("The games, without a window", &["Workload", "Faster than real time", "Goal"]);
    for game in GAMES {
        let pace = median(campaign(game).iter().map(|level| pace_with_the_bot(game, level)));
        let verdict = verdict(pace.round(), 1000.0);
        println!("| {}: the median shipped level, with the bot | {verdict} |", game.title());
    }
    let few = steady(tama_ufo::GAME, &storm(1000), 14);
    let many = steady(tama_ufo::GAME, &storm(10_000), 14);
    println!(
        "| UFO Shooter: {} bodies, all but 23 of them live shots | {} |",
        many.bodies,
        verdict(many.times_real_time, 10.0)
    );

    table(
        "Ten times the entities",
        &["Workload", "Times the cost of a tick (the goal is 12 at most)"],
    );
    let ratio = few.times_real_time / many.times_real_time;
    println!("| UFO Shooter: from {} to {} bodies | {ratio:.1} |", few.bodies, many.bodies);

    let pace_of_wall = |blocks| {
        let parsed = Source::new("wall", wall(blocks)).parse(tama_breaker::GAME.schema());
        steady(tama_breaker::GAME, parsed.expect("a valid level").level(), 4).times_real_time
    };
    let ratio = pace_of_wall(1000) / pace_of_wall(10_000);
    println!("| Block Breaker: from 1,000 to 10,000 blocks | {ratio:.1} |");
}
