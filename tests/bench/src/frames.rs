//! Whole frames in a real window of 1280×720, on the software renderer, by the wall clock.

use std::sync::Arc;

use tama_editor::Editor;
use tama_engine::input::{Event, Key, MouseButton};
use tama_engine::level::Level;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Setup, Simulation, Skill};
use tama_engine::{App, Cartridge, Flow, Host, Pace, TICKS_PER_SECOND, Vec2, uvec2, vec2};

use crate::files::with_ctrl;
use crate::games::{GAMES, campaign, wall};
use crate::timing::{percentile, table};

const FRAMES: usize = 480;

/// The first frames of a scene scale its pictures, and are not counted.
const WARM_UP: usize = 20;

/// So many of each game's levels are tried: those with the most events in two seconds.
const CANDIDATES: usize = 3;

/// It is given the number of the frame.
type Scene = (String, Box<dyn FnMut(&mut Host, usize)>);

/// The most events in two seconds of the bot's play, and the tick at which those start.
fn peak(game: Cartridge, level: &Level) -> (usize, u32) {
    let (mut simulation, mut bot, mut events) = (
        Simulation::new(game, level, Setup::new(0)),
        game.bot(Skill::Best, 0).expect("a bot"),
        Vec::new(),
    );
    while simulation.tally().outcome().is_none() && simulation.clock().ticks() < 72_000 {
        simulation.tick(bot.play(simulation.world()));
        events.push(simulation.trace().len());
    }
    events
        .windows(2 * TICKS_PER_SECOND as usize)
        .map(|window| window.iter().sum())
        .zip(0..)
        .max()
        .unwrap_or_default()
}

fn playing(game: Cartridge, level: Level, peak_tick: u32, what: &str) -> Scene {
    let name = format!("{}: {}, {what}", game.title(), level.name());
    let (view, mut bot, mut stage) = (
        game.load().expect("assets"),
        game.bot(Skill::Best, 0).expect("a bot"),
        Stage::new(game, Arc::new(level), Setup::new(0)),
    );
    stage.simulation_mut().play(&mut *bot, peak_tick.saturating_sub(3 * TICKS_PER_SECOND));
    let frame = move |host: &mut Host, _| {
        stage.update(1.0 / 60.0, &mut *bot, &view, &mut host.audio);
        stage.draw(&view, Hud::default(), host.canvas.bounds(), &mut host.canvas);
    };
    (name, Box::new(frame))
}

/// A drag in circles, after some keys.
fn dragging(name: &str, keys: Vec<Event>) -> Scene {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("wall.toml");
    std::fs::write(&file, wall(10_000)).expect("room on the disk");
    let mut editor = Editor::new(&GAMES[..1], folder.path()).expect("assets");
    editor.open(Some(&file), None).expect("a valid level");
    let frame = move |host: &mut Host, frame: usize| {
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
    (format!("Editor, 10,000 pieces: {name}"), Box::new(frame))
}

pub fn run() {
    let mut scenes = Vec::new();
    for game in GAMES {
        let mut levels: Vec<_> =
            campaign(game).into_iter().map(|level| (peak(game, &level), level)).collect();
        let last = levels.last().cloned().expect("a level");
        levels.sort_by_key(|((events, _), _)| std::cmp::Reverse(*events));
        scenes.extend(
            levels
                .into_iter()
                .take(CANDIDATES)
                .map(|((_, tick), level)| playing(game, level, tick, "at its busiest")),
        );
        scenes.push(playing(game, last.1, last.0.1, "the finale"));
    }
    scenes.push(dragging("dragging them all", with_ctrl(Key::A).into()));
    scenes.push(dragging(
        "dragging the eraser",
        vec![Event::key(Key::E, true), Event::key(Key::E, false)],
    ));
    let only = std::env::var("WORKLOAD").unwrap_or_default();
    scenes.retain(|(name, _)| name.contains(&only));

    table(
        "Frames at 1280×720, on the software renderer",
        &["Scene", "Median", "99th percentile (the goal is 16 ms)"],
    );
    let (mut scenes, mut times) = (scenes.into_iter().peekable(), Vec::new());
    let mut app = |host: &mut Host, _: &[Event], seconds: f32| {
        assert!(!host.canvas.scales_smoothly(), "set SDL_RENDER_DRIVER=software");
        let Some((name, frame)) = scenes.peek_mut() else { return Flow::Quit };
        frame(host, times.len());
        host.set_pace(Pace::Unlimited);
        times.push(f64::from(seconds) * 1e3);
        if times.len() > WARM_UP + FRAMES {
            let counted = std::mem::take(&mut times).split_off(WARM_UP);
            println!(
                "| {name} | {:.1} ms | {:.1} ms |",
                percentile(counted.clone(), 0.5),
                percentile(counted, 0.99)
            );
            scenes.next();
        }
        Flow::Continue
    };
    tama_engine::run("Frames", uvec2(1280, 720), &mut app).expect("a window");
}
