//! The `check` command, which reports the errors and warnings of levels.

use std::io;
use std::path::PathBuf;

use super::{Console, counted};
use crate::Cartridge;

pub(super) fn run(game: Cartridge, paths: &[PathBuf], console: &mut Console) -> io::Result<()> {
    let levels = console.levels(game, paths);
    let mut with_errors = 0;
    let mut with_warnings = 0;
    for level in &levels {
        match level.source(game).and_then(|source| game.check(&source)) {
            Ok(parsed) if parsed.warnings().is_empty() => {}
            Ok(parsed) => {
                with_warnings += 1;
                console.warn(parsed.warnings());
            }
            Err(report) => {
                with_errors += 1;
                console.fail(report);
            }
        }
    }
    if levels.is_empty() {
        return Ok(());
    }
    let levels = counted(levels.len(), "level");
    console.say(format_args!(
        "{levels} checked: {with_errors} with errors, {with_warnings} with warnings"
    ))
}
