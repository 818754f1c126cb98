//! The commands `pack`, which makes one file of a pack, and `install`, which keeps one for a player.

use std::io;
use std::path::{Path, PathBuf};

use super::{Console, counted};
use crate::play::{Pack, PackDescription, PackWriter};
use crate::report::{Report, printable};
use crate::{Cartridge, shell, storage};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder of levels, or one level
    folder: PathBuf,
    /// The file to write; one that is there is replaced
    #[arg(long, value_name = "FILE.tama")]
    out: PathBuf,
}

pub(super) fn run(game: Cartridge, arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    match write(game, arguments, console) {
        Ok(count) => {
            let file = printable(&arguments.out.to_string_lossy());
            console.say(format_args!("{} packed into {file}", counted(count, "level")))
        }
        Err(report) => {
            console.fail(report);
            Ok(())
        }
    }
}

/// Returns the number of levels. It prints what `check` would, and writes nothing if that has errors.
fn write(
    game: Cartridge,
    Arguments { folder, out }: &Arguments,
    console: &mut Console,
) -> Result<usize, Report> {
    let mut writer = PackWriter::new(game, out)?;
    let pack = Pack::open(game, folder)?;
    for level in pack.levels() {
        let checked = level.source(game).and_then(|source| Ok((game.check(&source)?, source)));
        let (parsed, source) = match checked {
            Ok(checked) => checked,
            Err(report) => {
                console.fail(report);
                continue;
            }
        };
        if !parsed.warnings().is_empty() {
            console.warn(parsed.warnings());
        }
        writer.add_level(&toml_name(level.key()), &source, parsed.level())?;
    }
    if console.has_failed {
        let message = "it was not written, because a level has errors";
        let cure = "correct that level, or take it out of the folder";
        return Err(Report::error(&out.display().to_string(), message, cure));
    }
    if let Some(own_folder) = pack.folder() {
        writer.add_notices(own_folder)?;
        // The description may be in the folder above the levels.
        if own_folder != folder && PackDescription::read(folder).is_some() {
            writer.add_notices(folder)?;
        }
    }
    writer.write()?;
    Ok(pack.levels().len())
}

/// A level of an imported set has only a number for a key.
fn toml_name(key: &str) -> String {
    let is_toml = Path::new(key).extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    if is_toml { key.to_owned() } else { format!("{key}.toml") }
}

pub(super) fn install(
    game: Cartridge,
    archives: &[PathBuf],
    console: &mut Console,
) -> io::Result<()> {
    let own_levels = storage::data_folder().join(game.name()).join("levels");
    for archive in archives {
        match shell::install::install(game, archive, &own_levels) {
            Ok(installed) => {
                let line = format!("{} It is {}", installed.sentence(), installed.path.display());
                console.say(printable(&line))?;
            }
            Err(report) => console.fail(report),
        }
    }
    Ok(())
}
