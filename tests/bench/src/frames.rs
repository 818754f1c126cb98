//! Whole frames in a real window of 1280×720, on the software renderer, by the wall clock.

use std::sync::Arc;

use tama_editor::Editor;
use tama_engine::input::{Event, Key, MouseButton};
use tama_engine::level::Level;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Bot, Setup, Simulation, Skill};
use tama_engine::{App, Cartridge, Flow, Host, Pace, TICKS_PER_SECOND, Vec2, uvec2, vec2};

use crate::editor::{press, with_ctrl};
use crate::games::{GAMES, MAX_TICKS, campaign, wall};
use crate::report::{duration, is_wanted, table, within_frames};
use crate::timing::percentile;

const FRAMES: usize = 480;

/// The first frames of a scene scale its pictures, and are not counted.
const WARM_UP: usize = 20;

/// Of the pair of bots.
const SEED: u64 = 0;

/// So many of each game's levels are tried: those with the most events in two seconds.
const CANDIDATES: usize = 3;

struct Scene {
    name: String,
    frame: Box<DrawFrame>,
}

/// It is given the number of the frame.
type DrawFrame = dyn FnMut(&mut Host, usize);

/// The two seconds of two bots' play that have the most events.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Peak {
    events: usize,
    first_tick: u32,
}

fn setup() -> Setup {
    Setup::new(SEED).with_players(2)
}

fn bots(game: Cartridge) -> [Box<dyn Bot>; 2] {
    [0, 1].map(|player| game.bot_for(player, Skill::Best, SEED).expect("a bot"))
}

fn peak(game: Cartridge, level: &Level) -> Peak {
    let mut simulation = Simulation::new(game, level, setup());
    let mut bots = bots(game);
    let mut events = Vec::new();
    while simulation.tally().outcome().is_none() && simulation.clock().ticks() < MAX_TICKS {
        simulation.play_all(&mut bots, simulation.clock().ticks() + 1);
        events.push(simulation.trace().len());
    }
    let windows = events.windows(2 * TICKS_PER_SECOND as usize);
    let peaks = windows
        .zip(0..)
        .map(|(window, first_tick)| Peak { events: window.iter().sum(), first_tick });
    peaks.max().unwrap_or_default()
}

fn playing(game: Cartridge, level: Level, peak_tick: u32, what: &str) -> Scene {
    let name = format!("{}: {}, {what}", game.title(), level.name());
    let view = game.load().expect("assets");
    let mut bots = bots(game);
    let mut stage = Stage::new(game, Arc::new(level), setup());
    stage.simulation_mut().play_all(&mut bots, peak_tick.saturating_sub(3 * TICKS_PER_SECOND));
    let frame = move |host: &mut Host, _| {
        stage.update_all(
            1.0 / 60.0,
            |player, world| bots[player].play(world),
            &view,
            &mut host.audio,
        );
        stage.draw(&view, Hud::default(), host.canvas.bounds(), &mut host.canvas);
    };
    Scene { name, frame: Box::new(frame) }
}

/// A drag in circles, after some keys.
fn dragging(name: &str, keys: Vec<Event>) -> Scene {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("wall.toml");
    std::fs::write(&file, wall(10_000)).expect("room on the disk");
    let mut editor = Editor::new(&GAMES[..1], folder.path()).expect("assets");
    editor.open(Some(&file), None).expect("a valid level");
    let frame = move |host: &mut Host, frame: usize| {
        // The closure owns the folder, which is deleted when it is dropped.
        let _kept = &folder;
        let pointer = Event::PointerMoved(
            vec2(640.0, 340.0) + Vec2::from_angle(frame as f32 * 0.05) * frame.min(100) as f32,
        );
        let events = match frame {
            2 => keys.clone(),
            5 => vec![Event::Mouse { button: MouseButton::Left, down: true }],
            _ => vec![pointer],
        };
        editor.frame(host, &events, 1.0 / 60.0);
        assert!(frame < FRAMES || host.title().starts_with('*'), "the drag changed nothing");
    };
    Scene { name: format!("Editor, 10,000 pieces: {name}"), frame: Box::new(frame) }
}

pub fn run() {
    let mut scenes = Vec::new();
    for game in GAMES {
        let mut levels: Vec<_> =
            campaign(game).into_iter().map(|level| (peak(game, &level), level)).collect();
        let (finale_peak, finale) = levels.last().cloned().expect("a level");
        levels.sort_by_key(|(peak, _)| std::cmp::Reverse(peak.events));
        for (peak, level) in levels.into_iter().take(CANDIDATES) {
            scenes.push(playing(game, level, peak.first_tick, "at its busiest"));
        }
        scenes.push(playing(game, finale, finale_peak.first_tick, "the finale"));
    }
    scenes.push(dragging("dragging them all", with_ctrl(Key::A).into()));
    scenes.push(dragging("dragging the eraser", press(Key::E).into()));
    scenes.retain(|scene| is_wanted(&scene.name));

    table(
        "Frames at 1280×720 in software, with two players",
        &["Scene", "Median", "99th percentile", "Goal"],
    );
    let mut scenes = scenes.into_iter().peekable();
    let mut times = Vec::new();
    let mut app = |host: &mut Host, _: &[Event], seconds: f32| {
        assert!(!host.canvas.scales_smoothly(), "set SDL_RENDER_DRIVER=software");
        let Some(Scene { name, frame }) = scenes.peek_mut() else { return Flow::Quit };
        frame(host, times.len());
        host.set_pace(Pace::Unlimited);
        times.push(f64::from(seconds));
        if times.len() > WARM_UP + FRAMES {
            let counted = std::mem::take(&mut times).split_off(WARM_UP);
            let [median, slow] = [0.5, 0.99].map(|share| percentile(counted.clone(), share));
            let cells = [duration(median), duration(slow), within_frames(slow, 1)].join(" | ");
            println!("| {name} | {cells} |");
            scenes.next();
        }
        Flow::Continue
    };
    tama_engine::run("Frames", uvec2(1280, 720), &mut app).expect("a window");
}
