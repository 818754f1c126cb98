//! Seeks in the timeline of each of the shooter's stages, and the bot's report on its last.
#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock")]

use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use tama_editor::Editor;
use tama_engine::gfx::Image;
use tama_engine::input::{Event, Key};
use tama_engine::system::threads::parallelism;
use tama_engine::{App, Flow, Host, Pace, Rect, Screenshot, uvec2, vec2};
use tama_ufo::GAME;

use super::script::{mouse, press};
use crate::games::campaign_files;
use crate::report::{digits, duration, is_wanted, table, within_frames};
use crate::timing::percentile;

const SEEKS: usize = 20;

/// In the window.
const RULER: Rect = Rect { min: vec2(354.0, 532.0), max: vec2(970.0, 532.0) };

/// The editor goes on with a seek in the next frame only if it has spent this long on it.
const SEEK_BUDGET: Duration = Duration::from_millis(12);

/// Calls a function once for each frame of a window, until it returns `false`.
fn in_a_window(file: &Path, mut frame: impl FnMut(&mut Editor, &mut Host) -> bool) {
    let folder = tempfile::tempdir().expect("a folder");
    let mut editor = Editor::new(&[GAME], folder.path()).expect("assets");
    editor.open(Some(file), None).expect("a valid level");
    let mut app = |host: &mut Host, _: &[Event], _: f32| {
        if frame(&mut editor, host) { Flow::Continue } else { Flow::Quit }
    };
    tama_engine::run("Timeline", uvec2(1280, 720), &mut app).expect("a window");
}

/// Whether the editor has no work left, after a frame that ended so.
fn is_idle(flow: Flow) -> bool {
    matches!(flow, Flow::Sleep(time) if time > Duration::from_millis(500))
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    WaitForTheRecording,
    Seek,
    CatchUp(Instant),
}

/// For each seek, the seconds of the frame with the drag and of all that follow until the stage is there.
fn seeks(file: &Path) -> Vec<f64> {
    let mut step = Step::WaitForTheRecording;
    let mut times = Vec::new();
    let mut pictures = Vec::new();
    let mut is_there = false;
    in_a_window(file, |editor, host| {
        if let (Step::CatchUp(start), true) = (step, is_there) {
            times.push(start.elapsed().as_secs_f64());
            step = Step::Seek;
            if times.len() <= 2 {
                editor.frame(host, &[], 0.0);
                pictures.push(host.request_screenshot().expect("a window"));
                return true;
            }
        }
        let start = Instant::now();
        let events = match step {
            Step::Seek => {
                // Steps of the golden ratio are long, go both ways, and leave no part out.
                let share = (0.1 + 0.618 * times.len() as f32).fract();
                let to = Event::PointerMoved(RULER.min.lerp(RULER.max, share));
                if times.is_empty() { vec![to, mouse(true)] } else { vec![to] }
            }
            Step::WaitForTheRecording | Step::CatchUp(_) => Vec::new(),
        };
        let flow = editor.frame(host, &events, 1.0 / 60.0);
        host.set_pace(Pace::Unlimited);
        // A stage may not start after the playhead until the frame after the drag.
        is_there = matches!(step, Step::CatchUp(_)) && start.elapsed() < SEEK_BUDGET;
        step = match step {
            Step::WaitForTheRecording if is_idle(flow) => Step::Seek,
            Step::Seek => Step::CatchUp(start),
            step => step,
        };
        times.len() < SEEKS
    });
    let field = |picture: &Screenshot| {
        let picture = picture.to_image().expect("pixels");
        Image::from_fn(uvec2(400, 300), |at| picture.pixel(at + uvec2(440, 150)))
    };
    assert!(field(&pictures[0]) != field(&pictures[1]), "a seek changed nothing in {file:?}");
    times
}

/// How many cores the report keeps busy, while the window is drawn at its usual pace.
fn cores_of_a_report(file: &Path) -> f64 {
    let mut started: Option<(Instant, ProcessTime)> = None;
    let mut cores = 0.0;
    let mut is_running = false;
    in_a_window(file, |editor, host| {
        let events = if started.is_some() && !is_running { &press(Key::F6)[..] } else { &[] };
        is_running = started.is_some();
        let is_idle = is_idle(editor.frame(host, events, 1.0 / 60.0));
        let Some((wall, processor)) = started else {
            started = is_idle.then(|| (Instant::now(), ProcessTime::now()));
            return true;
        };
        cores = processor.elapsed().as_secs_f64() / wall.elapsed().as_secs_f64();
        !is_idle
    });
    cores
}

pub fn run() {
    if !is_wanted("timeline") {
        return;
    }
    let files = campaign_files(GAME);
    let times: Vec<_> = files.iter().flat_map(|file| seeks(file)).collect();
    table("The timeline", &["Workload", "Median", "Slowest", "Goal"]);
    let [median, slowest] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
    let cells = [duration(median), duration(slowest), within_frames(slowest, 2)].join(" | ");
    println!("| A seek to any moment of a shipped stage | {cells} |");

    table("The bot's report", &["Workload", "Cores kept busy", "Goal"]);
    let cores = cores_of_a_report(files.last().expect("a stage"));
    println!("| The shooter's last stage | {} | all {} |", digits(cores), parallelism());
}
