//! The launcher: one window for both games and the editor.

mod launcher;
mod preview;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use tama_engine::system::files;
use tama_engine::{storage, uvec2};

use crate::launcher::{Choice, Launcher, TITLE};

/// Two arcade games and their level editor
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Go straight to one of them, or into a level or a pack of either game
    #[arg(value_name = "breaker | ufo | editor | PACK")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Start::parse))]
    start: Option<Start>,
}

#[derive(Clone)]
enum Start {
    Program(Choice),
    File(PathBuf),
}

impl Start {
    fn parse(argument: PathBuf) -> Result<Self, &'static str> {
        match Choice::from_str(&argument.to_string_lossy(), false) {
            Ok(choice) => Ok(Self::Program(choice)),
            Err(_) if files::exists(&argument) => Ok(Self::File(argument)),
            Err(_) => Err("it is none of those, and there is no such file"),
        }
    }
}

fn main() -> ExitCode {
    tama_engine::init_logging();
    let arguments = Arguments::parse();
    tama_engine::exit_with(TITLE, launch(arguments.start))
}

fn launch(start: Option<Start>) -> Result<(), Box<dyn Error>> {
    let mut launcher = Launcher::new(storage::data_folder())?;
    match start {
        Some(Start::Program(choice)) => launcher.start(choice)?,
        Some(Start::File(path)) => launcher.play(&path)?,
        None => {}
    }
    tama_engine::run(TITLE, uvec2(1280, 720), &mut launcher)?;
    Ok(())
}
