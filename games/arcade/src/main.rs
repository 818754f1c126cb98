//! The launcher: one window for both games and the editor.

mod cards;
mod choice;
mod launcher;
mod preview;
mod self_check;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use tama_engine::play::LevelLink;
use tama_engine::system::page;
use tama_engine::{storage, uvec2};

use crate::choice::Start;
use crate::launcher::Launcher;
use crate::self_check::SelfCheck;

const TITLE: &str = "Tama";

/// Two arcade games and their level editor
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Go straight to one of them, or into a level, a link or a pack of either game
    #[arg(value_name = "breaker | ufo | editor | LINK | PACK")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Start::parse))]
    start: Option<Start>,
}

fn main() -> ExitCode {
    tama_engine::init_logging();
    // A page has no command line, and this keeps its parser out of the download.
    let start = if page::is_present() {
        LevelLink::of_page().map(Start::link)
    } else {
        Arguments::parse().start
    };
    tama_engine::exit_with(TITLE, launch(start))
}

fn launch(start: Option<Start>) -> Result<(), Box<dyn Error>> {
    let size = uvec2(1280, 720);
    if SelfCheck::is_asked_for() {
        return Ok(tama_engine::launch(TITLE, size, SelfCheck::new())?);
    }
    let mut launcher = Launcher::new(storage::data_folder())?;
    match start {
        Some(start) => launcher.start(start)?,
        None => launcher.load_cards()?,
    }
    Ok(tama_engine::launch(TITLE, size, launcher)?)
}
