//! A level editor for any game on the Tama engine. It knows only what a game declares.
//!
//! A game's own editor is one line:
//!
//! ```no_run
//! # fn editor_for(my_game: tama_engine::Cartridge) -> std::process::ExitCode {
//! tama_editor::main(&[my_game])
//! # }
//! ```

mod app;
mod bridge;
mod model;
mod playback;
mod playtest;
#[cfg(test)]
mod test_game;
#[cfg(test)]
mod tile_game;
mod timeline;
mod view;
mod workspace;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use tama_engine::play::LevelLink;
use tama_engine::system::page;
use tama_engine::{Cartridge, storage, uvec2};

pub use crate::app::Editor;
use crate::workspace::TITLE;

/// A level editor
#[derive(Default, Parser)]
#[command(version)]
struct Arguments {
    /// A level to open or to start, a folder of levels, a .tama or .zip of them, or a link
    file: Option<PathBuf>,
    /// The game that a new level is for
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
}

/// The whole program: reads the command line, and edits levels of these games.
pub fn main(games: &[Cartridge]) -> ExitCode {
    tama_engine::init_logging();
    // A page has no command line, and this keeps its parser out of the download.
    let arguments = if page::is_present() { Arguments::default() } else { read_arguments(games) };
    tama_engine::exit_with(TITLE, edit(games, &arguments))
}

/// Ends the process if the command line is wrong, or asks for help.
fn read_arguments(games: &[Cartridge]) -> Arguments {
    let names = clap::builder::PossibleValuesParser::new(games.iter().map(|game| game.name()));
    let command =
        Arguments::command().mut_arg("game", |game| game.value_parser(names).ignore_case(true));
    Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

fn edit(games: &[Cartridge], arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let game = arguments
        .game
        .as_ref()
        .and_then(|name| games.iter().copied().find(|game| game.name().eq_ignore_ascii_case(name)));
    let mut editor = Editor::new(games, &storage::data_folder())?;
    let path = arguments.file.as_deref();
    match path.map_or_else(LevelLink::of_page, LevelLink::of_argument) {
        Some(link) => editor.open_link(link),
        None => editor.open(path, game)?,
    }
    tama_engine::launch(TITLE, uvec2(1280, 760), editor)?;
    Ok(())
}
