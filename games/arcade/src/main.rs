//! The launcher: one window for both games and the editor.

mod launcher;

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
    let Arguments { start } = Arguments::parse();
    let launch = || -> Result<(), Box<dyn std::error::Error>> {
        let mut launcher = Launcher::new(storage::data_folder())?;
        start.map(|choice| launcher.start(choice)).transpose()?;
        Ok(tama_engine::run(TITLE, uvec2(1280, 720), &mut launcher)?)
    };
    tama_engine::exit_with(TITLE, launch())
}
