//! Packages a game for players who have no Rust. `scripts/dist` installs what this needs and runs it.

mod cargo;
mod desktop;
mod icon;
mod metadata;
mod notices;
mod project;
mod settings;
mod tree;
mod web;
mod windows;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::cargo::Build;
use crate::project::Project;

/// Packages a game on the Tama engine, into the folder `dist` of its target folder
#[derive(Parser)]
#[command(version)]
struct Arguments {
    platform: Platform,
    /// The folder with the game's Cargo.toml
    #[arg(default_value = ".")]
    crate_folder: PathBuf,
    /// Build quickly, for trying things out. The result is larger and slower
    #[arg(long)]
    debug: bool,
    /// Fail if Cargo.lock would change
    #[arg(long)]
    locked: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Platform {
    /// A static site, and a zip of it
    Web,
    /// A folder of .exe files, and a zip of it
    Windows,
    /// An archive for the system that this runs on
    Desktop,
}

fn main() -> ExitCode {
    match package(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn package(arguments: Arguments) -> Result<()> {
    let triple = match arguments.platform {
        Platform::Web => cargo::WEB.to_owned(),
        Platform::Windows if !cfg!(windows) => cargo::MINGW.to_owned(),
        Platform::Windows | Platform::Desktop => cargo::host_triple()?,
    };
    let build = Build { triple, is_quick: arguments.debug, is_locked: arguments.locked };
    let project = Project::load(&arguments.crate_folder, &build)?;
    match arguments.platform {
        Platform::Web => web::package(&project, &build),
        Platform::Windows => windows::package(&project, &build),
        Platform::Desktop if cfg!(windows) => windows::package(&project, &build),
        Platform::Desktop => desktop::package(&project, &build),
    }
}
