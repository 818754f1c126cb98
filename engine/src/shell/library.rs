//! The packs that a player can choose from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Context;
use super::pack::OpenPack;
use crate::play::Pack;

/// A pack that has moved is looked for among so many of the things beside where it was.
const MAX_NEIGHBOURS: usize = 200;

/// The campaign, what has been opened, the player's own levels, and other programs' sets.
pub(super) fn all(context: &Context) -> Vec<Arc<OpenPack>> {
    let game = context.game;
    let opened = context.opened.iter().filter_map(|pack| pack.reopened());
    let folder = Some(&context.own_levels).filter(|folder| folder.is_dir());
    let loose = folder.and_then(|folder| Some(Pack::open(game, folder).ok()?.titled("My levels")));
    let own = entries(&context.own_levels)
        .into_iter()
        .filter(|path| path.is_dir() || (!is_toml(path) && game.imports(path)))
        .filter_map(|path| Pack::open(game, &path).ok());

    let mut packs: Vec<_> = context.campaign.iter().cloned().collect();
    let others = loose.into_iter().chain(own).chain(Pack::installed(game));
    for pack in opened.chain(others.map(|pack| OpenPack::new(game, pack))) {
        if packs.iter().all(|known| known.id() != pack.id()) {
            packs.push(pack);
        }
    }
    packs
}

/// The pack that the records know by a key: where it was, beside that, or in the picker.
pub(super) fn find(key: &str, context: &Context) -> Option<Arc<OpenPack>> {
    let record = context.records.pack(key)?;
    let place = Path::new(record.place.as_deref()?);
    let is_it = |pack: &Arc<OpenPack>| context.records.identify(pack.roster()).pack == key;
    if let Some(pack) = OpenPack::at(context.game, place).ok().filter(is_it) {
        return Some(pack);
    }
    let neighbours = entries(place.parent()?)
        .into_iter()
        .filter(|path| path.is_dir() || path.extension() == place.extension())
        .take(MAX_NEIGHBOURS)
        .filter_map(|path| OpenPack::at(context.game, &path).ok());
    // Telling takes reading every level, which is worth it only for a pack of about the right size.
    let may_be_it = |pack: &Arc<OpenPack>| {
        pack.title() == record.title || pack.levels().len() <= 2 * record.levels.len()
    };
    neighbours.chain(all(context)).filter(may_be_it).find(is_it)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
