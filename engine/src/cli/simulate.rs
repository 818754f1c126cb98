use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use specs::World;

use super::Console;
use crate::audio::Audio;
use crate::input::Input;
use crate::level::{Choice, Level, Report};
use crate::play::{Hud, Stage};
use crate::sim::{Bot, Difficulty, Outcome, Setup, Simulation, Skill, ticks};
use crate::{Cartridge, TICK_SECONDS, snapshot, storage, uvec2};

crate::choices! {
    enum Player { Bot = "bot", Idle = "idle" }
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Decides every random number
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this many ticks; 120 make a second
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    ticks: u32,
    /// Who plays; idle presses nothing
    #[arg(long, default_value = "bot", value_parser = choice::<Player>())]
    player: Player,
    /// How well the bot plays
    #[arg(long, default_value = "best", value_parser = choice::<Skill>())]
    skill: Skill,
    /// How hard the game is
    #[arg(long, default_value = "normal", value_parser = choice::<Difficulty>())]
    difficulty: Difficulty,
    /// Print a line of JSON for each event too
    #[arg(long)]
    trace: bool,
    /// Save a picture of the last tick; of several levels, as FILE-1.png, FILE-2.png, ...
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
}

fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES)
        .try_map(|name| T::from_name(&name).ok_or("there is no such value"))
}

impl Arguments {
    fn setup(&self) -> Setup {
        Setup::new(self.seed).at(self.difficulty)
    }

    /// A game with no bot is played idly.
    fn player(&self, game: Cartridge) -> Box<dyn Bot> {
        let bot = (self.player == Player::Bot).then(|| game.bot(self.skill, self.seed));
        bot.flatten().unwrap_or_else(|| Box::new(|_: &World| Input::default()))
    }
}

pub(super) fn run(game: Cartridge, arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    let entries = console.levels(game, &arguments.paths);
    for (number, entry) in (1..).zip(&entries) {
        let Ok(level) = entry.load_to_play(game).map_err(|report| console.fail(report)) else {
            continue;
        };
        if console.is_unread && arguments.screenshot.is_none() {
            continue;
        }
        let (mut simulation, mut player) =
            (Simulation::new(game, &level, arguments.setup()), arguments.player(game));
        while arguments.trace
            && !console.is_unread
            && simulation.tally().outcome().is_none()
            && simulation.clock().ticks() < arguments.ticks
        {
            simulation.tick(player.play(simulation.world()));
            simulation.trace().iter().try_for_each(|line| console.say(line))?;
        }
        let outcome = match simulation.play(&mut *player, arguments.ticks) {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "timeout",
        };
        let result = json!({
            "level": entry.label(),
            "name": level.name(),
            "outcome": outcome,
            "ticks": simulation.clock().ticks(),
            "score": simulation.tally().score(),
            "state_hash": format!("{:016x}", simulation.state_hash()),
        });
        console.say(without_control_codes(&result.to_string()))?;

        if let Some(path) = &arguments.screenshot {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let path = if entries.len() > 1 {
                path.with_file_name(format!("{stem}-{number}.png"))
            } else {
                path.clone()
            };
            if let Err(error) =
                screenshot(game, level, arguments, simulation.clock().ticks(), &path)
            {
                console.fail(error);
            }
        }
    }
    Ok(())
}

/// JSON lets some through that a terminal obeys, and that split a line for some readers.
fn without_control_codes(json: &str) -> String {
    let is_code = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if is_code(character) {
            escaped += &format!("\\u{:04x}", character as u32);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Plays the level once more, the last two seconds with effects, so that the picture has its particles.
fn screenshot(
    game: Cartridge,
    level: Level,
    arguments: &Arguments,
    last_tick: u32,
    path: &Path,
) -> Result<(), Report> {
    let undrawn = |error: &dyn Display| {
        let message = format_args!("cannot draw it: {error}");
        Report::error(&path.display().to_string(), message, "leave out --screenshot")
    };
    let view = game.load().map_err(|error| undrawn(&error))?;
    let mut player = arguments.player(game);
    let mut stage = Stage::new(game, Arc::new(level), arguments.setup());
    stage.allow(false, false);
    stage.simulation_mut().play(&mut *player, last_tick.saturating_sub(ticks(2.0)));
    while stage.simulation().clock().ticks() < last_tick
        && stage.simulation().tally().outcome().is_none()
    {
        stage.update(TICK_SECONDS / 2.0, &mut *player, &view, &mut Audio::silent());
    }
    let image = snapshot(uvec2(1280, 720), |canvas| {
        stage.draw(&view, Hud::default(), canvas.bounds(), canvas)
    });
    let png = image.map_err(|error| undrawn(&error))?.to_png();
    storage::write_atomically(path, &png).map_err(|error| Report::unwritable(path, &error))
}
