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

/// Those of one run. Times are in milliseconds.
struct Figures {
    contender: Contender,
    start: f64,
    queue: f64,
    frame: f64,
    mebibytes: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Contender {
    Tama,
    TamaOnOpenGl,
    Love,
    Macroquad,
}

impl Contender {
    const ALL: [Self; 4] = [Self::Tama, Self::TamaOnOpenGl, Self::Love, Self::Macroquad];

    fn command(self) -> Command {
        let beside = |name| std::env::current_exe().expect("a path").with_file_name(name);
        let mut command = match self {
            Self::Tama | Self::TamaOnOpenGl => Command::new(beside("sprites_tama")),
            Self::Love => Command::new("love"),
            Self::Macroquad => Command::new(beside("sprites_macroquad")),
        };
        if self == Self::Love {
            command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/love"));
        }
        if self == Self::TamaOnOpenGl {
            command.env("SDL_RENDER_DRIVER", "opengl");
        }
        command.env("SDL_AUDIODRIVER", "dummy");
        command
    }

    fn measure(self, sprites: u32, frames: u32) -> Figures {
        let began = Instant::now();
        let mut command = self.command();
        command.arg(sprites.to_string()).arg(frames.to_string()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        let mut lines = output.lines().map_while(Result::ok);
        lines.next().expect("a first frame");
        let start = began.elapsed().as_secs_f64() * 1e3;

        let line = lines.next().expect("figures");
        let numbers: Vec<f64> =
            line.split_whitespace().map(|number| number.parse().expect("a number")).collect();
        assert!(child.wait().is_ok_and(|status| status.success()), "{self:?} failed");
        let [queue, frame, kibibytes] = numbers[..] else { panic!("{self:?} printed {line}") };
        Figures { contender: self, start, queue, frame, mebibytes: kibibytes / 1024.0 }
    }
}

/// The contenders take turns, so that all meet the same noise.
fn measure_all(sprites: u32, frames: u32) -> Vec<Figures> {
    let mut runs = Vec::new();
    for _ in 0..ROUNDS {
        for contender in Contender::ALL {
            runs.push(contender.measure(sprites, frames));
        }
    }
    runs
}

fn row(
    name: &str,
    goal: f64,
    unit: &str,
    runs: &[Figures],
    ours: Contender,
    figure: fn(&Figures) -> f64,
) {
    let median_of =
        |contender| median(runs.iter().filter(|run| run.contender == contender).map(figure));
    let tama = median_of(ours);
    let love = median_of(Contender::Love);
    let macroquad = median_of(Contender::Macroquad);
    let verdict = verdict(love.min(macroquad) / tama, goal);
    println!(
        "| {name} | {tama:.1} {unit} | {love:.1} {unit} | {macroquad:.1} {unit} | {verdict} |"
    );
}

pub fn run() {
    use Contender::{Tama, TamaOnOpenGl};

    table(
        "Drawing 16×16 sprites at 800×600",
        &["Workload", "Tama", "LÖVE", "macroquad", "Ratio to the better", "Goal"],
    );
    let runs = measure_all(50_000, 6);
    row("Move and queue 50,000", 1.2, "ms", &runs, Tama, |run| run.queue);
    let runs = measure_all(10_000, 20);
    let on_opengl = "Whole frame, 10,000, on OpenGL (emulated)";
    row(on_opengl, 0.87, "ms", &runs, TamaOnOpenGl, |run| run.frame);
    row("Whole frame, 10,000, default settings", 4.0, "ms", &runs, Tama, |run| run.frame);
    row("Peak memory, 10,000", 2.0, "MiB", &runs, Tama, |run| run.mebibytes);
    let runs = measure_all(1, 3);
    row("Start to first frame", 1.5, "ms", &runs, Tama, |run| run.start);
}
