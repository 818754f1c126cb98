use std::io;
use std::path::PathBuf;

use super::{Console, counted};
use crate::Cartridge;

pub(super) fn run(game: Cartridge, paths: &[PathBuf], console: &mut Console) -> io::Result<()> {
    let levels = console.levels(game, paths);
    let (mut invalid, mut doubtful) = (0, 0);
    for level in &levels {
        match level.source(game).and_then(|source| game.check(&source)) {
            Ok(parsed) if parsed.warnings().is_empty() => {}
            Ok(parsed) => {
                doubtful += 1;
                console.warn(parsed.warnings());
            }
            Err(report) => {
                invalid += 1;
                console.fail(report);
            }
        }
    }
    if levels.is_empty() {
        return Ok(());
    }
    console.say(format_args!(
        "{} checked: {invalid} with errors, {doubtful} with warnings",
        counted(levels.len(), "level")
    ))
}
