//! The launcher: one window for both games and the editor.

mod launcher;
mod preview;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use tama_engine::{storage, uvec2};

use crate::launcher::{Choice, Launcher, TITLE};

/// Two arcade games and their level editor
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Go straight to one of them
    start: Option<Choice>,
}

fn main() -> ExitCode {
    tama_engine::init_logging();
    let arguments = Arguments::parse();
    tama_engine::exit_with(TITLE, launch(arguments.start))
}

fn launch(start: Option<Choice>) -> Result<(), Box<dyn Error>> {
    let mut launcher = Launcher::new(storage::data_folder())?;
    if let Some(choice) = start {
        launcher.start(choice)?;
    }
    tama_engine::run(TITLE, uvec2(1280, 720), &mut launcher)?;
    Ok(())
}
