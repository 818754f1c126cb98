//! Many sprites in a window, beside LÖVE and macroquad. Each contender is a program of its own.
//!
//! It is given a count of sprites and of frames. It prints a line after its first frame, and at the
//! end the milliseconds of a whole frame and its peak KiB.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::report::{Goal, digits, table};
use crate::timing::median;

const ROUNDS: usize = 5;

/// Those of one run. Times are in milliseconds.
struct Figures {
    contender: Contender,
    start: f64,
    frame: f64,
    mebibytes: f64,
}

/// What is behind OpenGL.
#[derive(Clone, Copy, PartialEq)]
enum Driver {
    /// Mesa draws on the processor.
    Emulated,
    /// Mesa takes every call and draws nothing. A frame is then all that a program does before the
    /// GPU, whenever it makes its vertices.
    Idle,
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

    fn measure(self, driver: Driver, sprites: u32, frames: u32) -> Figures {
        let began = Instant::now();
        let mut command = self.command();
        if driver == Driver::Idle {
            // With a thread of its own, that driver crashes under macroquad.
            command.env("GALLIUM_NOOP", "true").env("GALLIUM_THREAD", "0");
        }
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
        let [frame, kibibytes] = numbers[..] else { panic!("{self:?} printed {line}") };
        Figures { contender: self, start, frame, mebibytes: kibibytes / 1024.0 }
    }
}

/// The contenders take turns, so that all meet the same noise.
fn measure_all(driver: Driver, sprites: u32, frames: u32) -> Vec<Figures> {
    let mut runs = Vec::new();
    for _ in 0..ROUNDS {
        for contender in Contender::ALL {
            runs.push(contender.measure(driver, sprites, frames));
        }
    }
    runs
}

fn row(
    name: &str,
    goal: Goal,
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
    let verdict = goal.verdict(love.min(macroquad) / tama);
    let cells = [tama, love, macroquad].map(|figure| format!("{} {unit}", digits(figure)));
    println!("| {name} | {} | {verdict} |", cells.join(" | "));
}

pub fn run() {
    use Contender::{Tama, TamaOnOpenGl};

    table(
        "Drawing 16×16 sprites at 800×600",
        &["Workload", "Tama", "LÖVE", "macroquad", "Ratio to the better", "Goal"],
    );
    let runs = measure_all(Driver::Idle, 50_000, 40);
    let queueing = "Move and queue 50,000, vertices included";
    row(queueing, Goal::times(1.0, 2.0), "ms", &runs, TamaOnOpenGl, |run| run.frame);
    let runs = measure_all(Driver::Emulated, 10_000, 20);
    let on_opengl = "Whole frame, 10,000, on emulated OpenGL";
    row(on_opengl, Goal::times(1.0, 1.2), "ms", &runs, TamaOnOpenGl, |run| run.frame);
    let by_default = "Whole frame, 10,000, default settings";
    row(by_default, Goal::times(4.0, 10.0), "ms", &runs, Tama, |run| run.frame);
    row("Peak memory, 10,000", Goal::None, "MiB", &runs, Tama, |run| run.mebibytes);
    let runs = measure_all(Driver::Emulated, 1, 3);
    row("Start to first frame", Goal::None, "ms", &runs, Tama, |run| run.start);
}
