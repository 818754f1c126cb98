//! The launcher: one window for both games and the editor.

mod cards;
mod choice;
mod editor;
mod launcher;
mod preview;
mod self_check;

use std::error::Error;
use std::process::ExitCode;
use std::rc::Rc;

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
    #[arg(value_name = "breaker | ufo | editor | LEVEL | LINK | PACK")]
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
    launch(start).unwrap_or_else(|error| tama_engine::exit_with(TITLE, Err(error)))
}

fn launch(start: Option<Start>) -> Result<ExitCode, Box<dyn Error>> {
    let size = uvec2(1280, 720);
    if SelfCheck::is_asked_for() {
        tama_engine::launch(TITLE, size, SelfCheck::new())?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut launcher = Launcher::new(storage::data_folder())?;
    match start {
        Some(start) => launcher.start(start)?,
        None => launcher.load_cards()?,
    }
    let wants_editor = Rc::clone(&launcher.wants_editor);
    tama_engine::launch(TITLE, size, launcher)?;
    if wants_editor.get() {
        log::warn!("the editor is not in this build: `scripts/play editor` builds and opens it");
        return Ok(editor::WANTS_EDITOR.into());
    }
    Ok(ExitCode::SUCCESS)
}
