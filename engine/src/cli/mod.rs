//! The command line that every game has.

mod check;
mod console;
mod import;
mod pack;
mod paths;
mod schema;
mod screenshot;
mod simulate;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::Console;
use crate::names::nearest;
use crate::play::LevelLink;
use crate::shell::Shell;
use crate::system::page;
use crate::{Cartridge, exit_with, init_logging, launch, storage, uvec2};

/// What `--version` says of a game that has not given its own.
const ENGINE_VERSION_ONLY: &str = concat!("(no version; on Tama ", env!("CARGO_PKG_VERSION"), ")");

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 fine (warnings included), 1 bad file or failure, 2 bad usage."
)]
struct Arguments {
    /// Go straight into this level, link or pack: a folder, a .tama, a .zip or a set
    #[arg(value_name = "LEVEL | LINK | PACK")]
    level: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate levels, or packs of them
    Check {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Play levels without a window, and print a line of JSON for each
    Simulate(simulate::Arguments),
    /// Convert a PNG, a Tiled map, an LDtk project or a set to DIR/001.toml, 002.toml, ...
    Import(import::Arguments),
    /// Make one .tama file of a folder's levels, with their pictures and sounds
    Pack(pack::Arguments),
    /// Copy packs among your own levels, where the game lists them
    Install {
        #[arg(value_name = "FILE.tama", required = true)]
        archives: Vec<PathBuf>,
    },
    /// Print a JSON Schema of the level files, for completion in text editors
    Schema {
        /// Print the tables of kinds and properties as Markdown instead
        #[arg(long)]
        markdown: bool,
    },
}

impl Cartridge {
    /// The whole program: reads the command line, and plays, checks, simulates or imports.
    pub fn main(self) -> ExitCode {
        init_logging();
        // A page has no command line, and this keeps its parser out of the download.
        if page::is_present() {
            return exit_with(self.title(), self.play(None));
        }
        let arguments = self.read_arguments();
        let mut console = Console::default();
        let written = match arguments.command {
            None => return exit_with(self.title(), self.play(arguments.level.as_deref())),
            Some(Command::Check { paths }) => check::run(self, &paths, &mut console),
            Some(Command::Simulate(arguments)) => simulate::run(self, arguments, &mut console),
            Some(Command::Import(arguments)) => import::run(self, &arguments, &mut console),
            Some(Command::Pack(arguments)) => pack::run(self, &arguments, &mut console),
            Some(Command::Install { archives }) => pack::install(self, &archives, &mut console),
            Some(Command::Schema { markdown: false }) => {
                console.say(format_args!("{:#}", schema::json(self)))
            }
            Some(Command::Schema { markdown: true }) => {
                console.say(schema::markdown(self.schema()).trim_end())
            }
        };
        if let Err(error) = written {
            console.fail(format_args!("error: cannot write the output: {error}"));
        }
        if console.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// Ends the program if they are wrong, or only ask for help or the version.
    fn read_arguments(self) -> Arguments {
        let mut command = Arguments::command()
            .name(self.name())
            .display_name(self.title())
            .about(self.title())
            .version(self.version().unwrap_or(ENGINE_VERSION_ONLY));
        let matches = match command.try_get_matches_from_mut(std::env::args_os()) {
            Ok(matches) => matches,
            Err(error) => with_suggestion(error, &command).exit(),
        };
        let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if let Some(Command::Simulate(simulate)) = &arguments.command
            && let Some(fault) = simulate.fault(self)
        {
            clap::Error::raw(ErrorKind::ValueValidation, fault + "\n").exit();
        }
        arguments
    }

    fn play(self, path: Option<&Path>) -> Result<(), Box<dyn Error>> {
        let mut shell = Shell::new(self, &storage::data_folder())?;
        let link = path.map_or_else(LevelLink::of_page, LevelLink::of_argument);
        if let Some(link) = link {
            shell.play_link(link);
        } else if let Some(path) = path {
            shell.play(path)?;
        }
        Ok(launch(self.title(), uvec2(1280, 720), shell)?)
    }
}

/// A misspelt command is taken for a level, and then clap blames what follows it.
fn with_suggestion(mut error: clap::Error, command: &clap::Command) -> clap::Error {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let names = command.get_subcommands().map(clap::Command::get_name);
    let names = names.filter(|name| *name != "help");
    if error.use_stderr()
        && let Some(name) = nearest(&first.to_string_lossy(), names)
        && first != name
    {
        error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name.to_owned()));
    }
    error
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
