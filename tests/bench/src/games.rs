//! The games without a window, with the bot playing.

use tama_engine::input::Input;
use tama_engine::level::{Level, Source};
use tama_engine::play::Pack;
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_engine::specs::{Join, World, WorldExt};
use tama_engine::{Cartridge, TICKS_PER_SECOND, collision::Body};

use crate::timing::{median, table, timed, verdict};

pub const GAMES: [Cartridge; 2] = [tama_breaker::GAME, tama_ufo::GAME];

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
        let (x, y, rate) = (100 + index % 5 * 110, 50 + index / 5 * 45, f64::from(shots) / 5000.0);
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

/// How many times faster than real time a level is, over ten seconds after a start, and its bodies then.
fn steady(game: Cartridge, level: &Level, start_seconds: u32) -> (f64, usize) {
    let mut idle = |_: &World| Input::default();
    let round = |_| {
        let mut simulation = Simulation::new(game, level, Setup::new(0));
        simulation.play(&mut idle, start_seconds * TICKS_PER_SECOND);
        let (start, bodies) =
            (simulation.clock().ticks(), simulation.world().read_storage::<Body>().join().count());
        let (seconds, _) = timed(|| simulation.play(&mut idle, start + 10 * TICKS_PER_SECOND));
        (real_time(simulation.clock().ticks() - start, seconds), bodies)
    };
    let rounds: Vec<_> = (0..5).map(round).collect();
    (median(rounds.iter().map(|(speed, _)| *speed)), rounds[0].1)
}

pub fn run() {
    table("The games, without a window", &["Workload", "Faster than real time", "Goal"]);
    for game in GAMES {
        let speed = |level: &Level| {
            median((0..5).map(|seed| {
                let (seconds, ticks) = timed(|| {
                    let mut simulation = Simulation::new(game, level, Setup::new(seed));
                    simulation.play(&mut *game.bot(Skill::Best, seed).expect("a bot"), 72_000);
                    simulation.clock().ticks()
                });
                real_time(ticks, seconds)
            }))
        };
        println!(
            "| {}: the median shipped level, with the bot | {} |",
            game.title(),
            verdict(median(campaign(game).iter().map(speed)).round(), 1000.0)
        );
    }
    let [(few, few_bodies), (many, many_bodies)] =
        [1000, 10_000].map(|shots| steady(tama_ufo::GAME, &storm(shots), 14));
    println!(
        "| UFO Shooter: {many_bodies} bodies, all but 23 of them live shots | {} |",
        verdict(many, 10.0)
    );

    table(
        "Ten times the entities",
        &["Workload", "Times the cost of a tick (the goal is 12 at most)"],
    );
    println!("| UFO Shooter: from {few_bodies} to {many_bodies} bodies | {:.1} |", few / many);
    let walls = [1000, 10_000].map(|blocks| {
        Source::new("wall", wall(blocks))
            .parse(tama_breaker::GAME.schema())
            .expect("a valid level")
            .into_level()
    });
    let [(few, _), (many, _)] = walls.map(|level| steady(tama_breaker::GAME, &level, 4));
    println!("| Block Breaker: from 1,000 to 10,000 blocks | {:.1} |", few / many);
}
