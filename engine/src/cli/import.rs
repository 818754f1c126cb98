use std::io;
use std::path::PathBuf;

use super::{Console, counted};
use crate::Cartridge;
use crate::play::Pack;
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
    match import(game, arguments) {
        Ok(count) => {
            let folder = printable(&arguments.out.to_string_lossy());
            let present = Pack::open(game, &arguments.out).map_or(0, |pack| pack.levels().len());
            if present > count {
                console.warn(format_args!(
                    "warning: {folder} has {} besides, which will be played with these",
                    counted(present - count, "level")
                ));
            }
            console.say(format_args!("{} written to {folder}", counted(count, "level")))
        }
        Err(report) => {
            console.fail(report);
            Ok(())
        }
    }
}

/// Writes nothing unless the whole set is sound and no file is in the way.
fn import(game: Cartridge, Arguments { set, out, force }: &Arguments) -> Result<usize, Report> {
    let name = set.display().to_string();
    let importer = game.0.importer.ok_or_else(|| {
        Report::error(&name, "this game imports no other format", "write its levels as TOML")
    })?;
    let bytes = Source::read_bytes(set)?;
    if let Some(kind) = foreign_kind(&bytes).filter(|_| !(importer.recognises)(&bytes)) {
        let message = format_args!("this is {kind}, which this game does not import");
        return Err(Report::error(&name, message, "choose a set of levels"));
    }
    let levels = (importer.read)(&name, &bytes)?;
    if files::is_file(out) {
        return Err(Report::error(
            &out.display().to_string(),
            "this is a file",
            "give --out a folder",
        ));
    }
    let paths: Vec<_> =
        (1..=levels.len()).map(|number| out.join(format!("{number:03}.toml"))).collect();
    if let Some(taken) = paths.iter().find(|path| !force && files::is_taken(path)) {
        return Err(Report::error(
            &taken.display().to_string(),
            "the file exists already",
            "choose another folder, or add --force",
        ));
    }
    for (level, path) in levels.iter().zip(&paths) {
        let text = level.source(game)?;
        files::create_folder(out)
            .and_then(|()| files::write_atomically(path, text.text().as_bytes()))
            .map_err(|error| Report::unwritable(path, &error))?;
    }
    Ok(levels.len())
}
