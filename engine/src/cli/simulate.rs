//! `simulate`: levels played without a window.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use specs::World;

use super::{Console, counted, screenshot};
use crate::game::Cartridge;
use crate::input::Input;
use crate::names::Choice;
use crate::play::{Pack, PackLevel, Stage};
use crate::sim::{Bot, Difficulty, Outcome, Setup, Simulation, Skill, Start};
use crate::system::Date;

crate::choices! {
    enum Player { Bot = "bot", Idle = "idle" }
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PATH", required_unless_present = "daily")]
    paths: Vec<PathBuf>,
    /// Play the challenge of this day, such as 2027-01-05, as a run; with no date, today's in UTC
    #[arg(long, value_name = "DATE")]
    #[arg(conflicts_with_all = ["paths", "seed", "difficulty", "loop_number"])]
    daily: Option<Option<Date>>,
    /// Decides every random number
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop a level after this many ticks; 120 make a second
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
    /// How many play, each with a bot of their own
    #[arg(long, value_name = "N", default_value_t = 1)]
    players: usize,
    /// Play the levels as they are in this loop; 2 is the harder one that follows the ending
    #[arg(long = "loop", value_name = "N", default_value_t = 1)]
    loop_number: u32,
    /// Play the levels as one run, which carries lives, score and the rest, up to the first that is not won
    #[arg(long)]
    run: bool,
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
    /// What is wrong with them for this game, and the cure.
    pub(super) fn fault(&self, game: Cartridge) -> Option<String> {
        if self.daily.is_some() && !game.has_endless() {
            let title = game.title();
            return Some(format!(
                "{title} has no daily challenge; give a level in place of --daily"
            ));
        }
        self.fault_of_players(game).or_else(|| self.fault_of_loop(game))
    }

    fn fault_of_loop(&self, game: Cartridge) -> Option<String> {
        let last = game.shell_config().last_loop;
        if (1..=last).contains(&self.loop_number) {
            return None;
        }
        let cure = if last == 1 { "leave it out" } else { "make it 1 or 2" };
        let limit = format!("{} has {}", game.title(), counted(last as usize, "loop"));
        Some(format!("--loop cannot be {}: {limit}; {cure}", self.loop_number))
    }

    fn fault_of_players(&self, game: Cartridge) -> Option<String> {
        let most = game.shell_config().max_players;
        if (1..=most).contains(&self.players) {
            return None;
        }
        let cure =
            if most == 1 { "leave it out".to_owned() } else { format!("make it from 1 to {most}") };
        let limit = format!("{} takes {} at most", game.title(), counted(most, "player"));
        Some(format!("--players cannot be {}: {limit}; {cure}", self.players))
    }

    fn new_game(&self) -> Start {
        let setup = Setup::new(self.seed).at(self.difficulty).with_players(self.players);
        setup.in_loop(self.loop_number).into()
    }

    /// One for each player. A game with no bot is played idly.
    fn bots(&self, game: Cartridge) -> Vec<Box<dyn Bot>> {
        let bot_for = |number| match self.player {
            Player::Bot => game.bot_for(number, self.skill, self.seed),
            Player::Idle => None,
        };
        let idle = || Box::new(|_: &World| Input::default()) as Box<dyn Bot>;
        (0..self.players).map(|number| bot_for(number).unwrap_or_else(idle)).collect()
    }
}

pub(super) fn run(
    game: Cartridge,
    mut arguments: Arguments,
    console: &mut Console,
) -> io::Result<()> {
    let entries = match arguments.daily {
        Some(date) => {
            let date = date.unwrap_or_else(Date::today);
            arguments.seed = Pack::daily_setup(date).seed;
            arguments.run = true;
            Pack::daily(game, date).map_or(Vec::new(), |pack| pack.levels().to_vec())
        }
        None => console.levels(game, &arguments.paths),
    };
    let session = Session { game, entries: &entries, arguments: &arguments };
    if arguments.run {
        return session.play_as_one_run(console);
    }
    let start = arguments.new_game();
    let play = |index, console: &mut Console| session.play_level(index, &start, console).map(drop);
    console.for_each_level("played", entries.len(), play).map(drop)
}

struct Session<'a> {
    game: Cartridge,
    entries: &'a [PackLevel],
    arguments: &'a Arguments,
}

impl Session<'_> {
    /// Each level starts from the end of the one before, so they take turns.
    fn play_as_one_run(&self, console: &mut Console) -> io::Result<()> {
        let mut start = self.arguments.new_game();
        for index in 0..self.entries.len() {
            console.show_progress("played", index, self.entries.len());
            let Some(simulation) = self.play_level(index, &start, console)? else { break };
            let outcome = simulation.tally().outcome();
            let is_decided_match = outcome.is_some() && simulation.standings().is_some();
            if outcome != Some(Outcome::Won) && !is_decided_match {
                break;
            }
            start = simulation.next_start();
        }
        Ok(())
    }

    /// Returns how it ended, if it was played.
    fn play_level(
        &self,
        index: usize,
        start: &Start,
        console: &mut Console,
    ) -> io::Result<Option<Simulation>> {
        let Self { game, entries, arguments } = *self;
        let level = match entries[index].load_to_play(game) {
            Ok(level) => Arc::new(level),
            Err(report) => {
                console.fail(report);
                return Ok(None);
            }
        };
        // With nobody reading, a level is only loaded, so that the exit status is still true of it.
        if console.is_unread && arguments.screenshot.is_none() && !arguments.run {
            return Ok(None);
        }

        let mut simulation = Simulation::start(game, Arc::clone(&level), start.clone());
        play(&mut simulation, &mut arguments.bots(game), arguments, console)?;
        console.say(result_line(&entries[index], &simulation, arguments))?;

        if let Some(path) = &arguments.screenshot {
            let path = if entries.len() > 1 { numbered(path, index + 1) } else { path.clone() };
            let stage = Stage::start(game, level, start.clone());
            let last_tick = simulation.clock().ticks();
            if let Err(report) =
                screenshot::save(game, stage, arguments.bots(game), last_tick, &path)
            {
                console.fail(report);
            }
        }
        Ok(Some(simulation))
    }
}

fn play(
    simulation: &mut Simulation,
    bots: &mut [Box<dyn Bot>],
    arguments: &Arguments,
    console: &mut Console,
) -> io::Result<()> {
    let goes_on = |simulation: &Simulation| {
        simulation.tally().outcome().is_none() && simulation.clock().ticks() < arguments.ticks
    };
    while arguments.trace && !console.is_unread && goes_on(simulation) {
        let next_tick = simulation.clock().ticks() + 1;
        simulation.play_all(bots, next_tick);
        for line in simulation.trace() {
            console.say(line)?;
        }
    }
    simulation.play_all(bots, arguments.ticks);
    Ok(())
}

fn result_line(entry: &PackLevel, simulation: &Simulation, arguments: &Arguments) -> String {
    let outcome = match simulation.tally().outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "timeout",
    };
    let mut result = json!({
        "level": entry.label(),
        "name": simulation.level().name(),
        "outcome": outcome,
        "ticks": simulation.clock().ticks(),
        "score": simulation.tally().score(),
        "state_hash": format!("{:016x}", simulation.state_hash()),
    });
    if let Some(standings) = simulation.standings() {
        result["standings"] = standings.points().into();
    }
    if arguments.run {
        result["lives"] = simulation.tally().lives().into();
        if let Some(carried) = simulation.next_start().carried.read() {
            result["carried"] = carried;
        }
    }
    without_control_codes(&result.to_string())
}

/// `FILE-1.png` for `FILE.png`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-{number}.png"))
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
