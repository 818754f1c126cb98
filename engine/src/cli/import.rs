//! The `import` command, which turns another program's set of levels into TOML files.

use std::io;
use std::path::{Path, PathBuf};

use super::{Console, counted};
use crate::Cartridge;
use crate::play::{Pack, PackLevel};
use crate::report::{Report, Source, foreign_kind, printable};
use crate::system::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The set's file
    set: PathBuf,
    /// The folder for the levels; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files that are in the way
    #[arg(long)]
    force: bool,
}

pub(super) fn run(game: Cartridge, arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    let count = match import(game, arguments) {
        Ok(count) => count,
        Err(report) => {
            console.fail(report);
            return Ok(());
        }
    };
    let folder = printable(&arguments.out.to_string_lossy());
    let present = Pack::open(game, &arguments.out).map_or(0, |pack| pack.levels().len());
    if present > count {
        let others = counted(present - count, "level");
        console.warn(format_args!(
            "warning: {folder} has {others} besides, which will be played with these"
        ));
    }
    console.say(format_args!("{} written to {folder}", counted(count, "level")))
}

/// Returns the number of levels. It writes nothing unless the whole set is valid and no file is in
/// the way.
fn import(game: Cartridge, Arguments { set, out, force }: &Arguments) -> Result<usize, Report> {
    let levels = read_set(game, set)?;
    if files::is_file(out) {
        let name = out.display().to_string();
        return Err(Report::error(&name, "this is a file", "give --out a folder"));
    }
    let paths: Vec<_> =
        (1..=levels.len()).map(|number| out.join(format!("{number:03}.toml"))).collect();
    if !force && let Some(taken) = paths.iter().find(|path| files::is_taken(path)) {
        let cure = "choose another folder, or add --force";
        return Err(Report::error(&taken.display().to_string(), "the file exists already", cure));
    }
    for (level, path) in levels.iter().zip(&paths) {
        let source = level.source(game)?;
        files::create_folder(out)
            .and_then(|()| files::write_atomically(path, source.text().as_bytes()))
            .map_err(|error| Report::unwritable(path, &error))?;
    }
    Ok(levels.len())
}

fn read_set(game: Cartridge, set: &Path) -> Result<Vec<PackLevel>, Report> {
    let name = set.display().to_string();
    let Some(importer) = game.0.importer else {
        let message = "this game imports no other format";
        return Err(Report::error(&name, message, "write its levels as TOML"));
    };
    let bytes = Source::read_bytes(set)?;
    if let Some(kind) = foreign_kind(&bytes)
        && !(importer.recognises)(&bytes)
    {
        let message = format_args!("this is {kind}, which this game does not import");
        return Err(Report::error(&name, message, "choose a set of levels"));
    }
    (importer.read)(&name, &bytes)
}
