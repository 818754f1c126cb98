//! Many sprites in a window, beside LÖVE and macroquad. Each contender is a program of its own.
//!
//! It is given a count of sprites and of frames. It prints a line after its first frame, and at the
//! end the milliseconds that a frame took to move and queue, those of a whole frame, and its peak KiB.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::timing::{median, table, verdict};

const ROUNDS: usize = 5;

#[derive(Clone, Copy)]
struct Figures {
    start: f64,
    queue: f64,
    frame: f64,
    mebibytes: f64,
}

fn command(contender: &str) -> Command {
    let beside =
        |name: &str| Command::new(std::env::current_exe().expect("a path").with_file_name(name));
    let mut command = if contender == "love" {
        Command::new("love")
    } else {
        beside(contender.trim_end_matches(":opengl"))
    };
    command.args((contender == "love").then_some(concat!(env!("CARGO_MANIFEST_DIR"), "/love")));
    command
        .envs(contender.ends_with(":opengl").then_some(("SDL_RENDER_DRIVER", "opengl")))
        .env("SDL_AUDIODRIVER", "dummy");
    command
}

fn measure(contender: &str, sprites: u32, frames: u32) -> Figures {
    let began = Instant::now();
    let mut child = command(contender)
        .args([sprites, frames].map(|number| number.to_string()))
        .stdout(Stdio::piped())
        .spawn()
        .expect(contender);
    let mut lines =
        BufReader::new(child.stdout.take().expect("a pipe")).lines().map_while(Result::ok);
    let start = lines.next().map(|_| began.elapsed().as_secs_f64() * 1e3).expect("a first frame");
    let numbers: Vec<f64> = lines
        .next()
        .expect("figures")
        .split_whitespace()
        .map(|number| number.parse().expect("a number"))
        .collect();
    assert!(child.wait().is_ok_and(|status| status.success()), "{contender} failed");
    Figures { start, queue: numbers[0], frame: numbers[1], mebibytes: numbers[2] / 1024.0 }
}

pub fn run() {
    table(
        "Drawing 16×16 sprites at 800×600",
        &["Workload", "Tama", "LÖVE", "macroquad", "Ratio to the better", "Goal"],
    );
    let race = |sprites, frames| -> Vec<[Figures; 4]> {
        (0..ROUNDS)
            .map(|_| {
                ["sprites_tama", "sprites_tama:opengl", "love", "sprites_macroquad"]
                    .map(|contender| measure(contender, sprites, frames))
            })
            .collect()
    };
    let row = |name: &str,
               goal: f64,
               unit: &str,
               rounds: &[[Figures; 4]],
               ours: usize,
               figure: fn(&Figures) -> f64| {
        let [tama, love, macroquad] = [ours, 2, 3]
            .map(|contender| median(rounds.iter().map(|round| figure(&round[contender]))));
        println!(
            "| {name} | {tama:.1} {unit} | {love:.1} {unit} | {macroquad:.1} {unit} | {} |",
            verdict(love.min(macroquad) / tama, goal)
        );
    };
    row("Move and queue 50,000", 1.2, "ms", &race(50_000, 6), 0, |figures| figures.queue);
    let rounds = race(10_000, 20);
    row("Whole frame, 10,000, on OpenGL (emulated)", 0.87, "ms", &rounds, 1, |figures| {
        figures.frame
    });
    row("Whole frame, 10,000, default settings", 4.0, "ms", &rounds, 0, |figures| figures.frame);
    row("Peak memory, 10,000", 2.0, "MiB", &rounds, 0, |figures| figures.mebibytes);
    row("Start to first frame", 1.5, "ms", &race(1, 3), 0, |figures| figures.start);
}
