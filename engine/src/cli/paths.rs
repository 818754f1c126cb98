//! The levels that a path on the command line stands for.

use std::path::Path;

use super::counted;
use crate::Cartridge;
use crate::play::{Pack, PackLevel};
use crate::report::Report;
use crate::system::files;

/// Those of a level file, a pack or a set. `SET#3`, as the commands print it, is one level of a set.
pub(super) fn levels_at(game: Cartridge, path: &Path) -> Result<Vec<PackLevel>, Report> {
    let Some((set, number)) = set_and_number(game, path) else {
        return Ok(Pack::open(game, path)?.levels().to_vec());
    };
    let set = Pack::open(game, set)?;
    let levels = set.levels();
    match number.checked_sub(1).and_then(|index| levels.get(index)) {
        Some(level) => Ok(vec![level.clone()]),
        None => Err(Report::error(
            &path.display().to_string(),
            format_args!("the set has {}", counted(levels.len(), "level")),
            format_args!("give a number from 1 to {}", levels.len()),
        )),
    }
}

/// A file that really has such a name comes first.
fn set_and_number(game: Cartridge, path: &Path) -> Option<(&Path, usize)> {
    let (set, number) = path.to_str()?.rsplit_once('#')?;
    let set = Path::new(set);
    let number = number.parse().ok()?;
    (!files::exists(path) && game.imports(set)).then_some((set, number))
}
