//! The `check` command, which reports the errors and warnings of levels.

use std::io;
use std::path::PathBuf;

use super::{Console, counted};
use crate::Cartridge;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Clean,
    Warnings,
    Errors,
}

pub(super) fn run(game: Cartridge, paths: &[PathBuf], console: &mut Console) -> io::Result<()> {
    let levels = console.levels(game, paths);
    let check = |index: usize, console: &mut Console| {
        Ok(match levels[index].source(game).and_then(|source| game.check(&source)) {
            Ok(parsed) if parsed.warnings().is_empty() => Verdict::Clean,
            Ok(parsed) => {
                console.warn(parsed.warnings());
                Verdict::Warnings
            }
            Err(report) => {
                console.fail(report);
                Verdict::Errors
            }
        })
    };
    let verdicts = console.for_each_level("checked", levels.len(), check)?;
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let with_errors = count(Verdict::Errors);
    let with_warnings = count(Verdict::Warnings);
    if levels.is_empty() {
        return Ok(());
    }
    let levels = counted(levels.len(), "level");
    let unopened = match console.unopened_paths {
        0 => String::new(),
        count => format!("; {} could not be opened", counted(count, "path")),
    };
    console.say(format_args!(
        "{levels} checked: {with_errors} with errors, {with_warnings} with warnings{unopened}"
    ))
}
