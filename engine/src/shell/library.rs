//! The packs that a player can choose from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::Context;
use super::pack::OpenPack;
use super::roster::{CAMPAIGN, ENDLESS, LONGEST_NAME, VERSUS};
use crate::gfx::one_line;
use crate::language::tr;
use crate::play::Pack;
use crate::system::files;

/// A pack that has moved is looked for among so many of the things beside where it was.
const MAX_NEIGHBOURS: usize = 200;

/// The campaign, the arenas, what has been opened, the player's own levels, and other programs' sets.
pub(super) fn all(context: &Context) -> Vec<Arc<OpenPack>> {
    let game = context.game;
    let mut found = Vec::from_iter(context.campaign.clone());
    found.extend(context.versus.clone());
    found.extend(context.opened.iter().filter_map(|pack| pack.reopened()));
    for pack in own_packs(context).into_iter().chain(Pack::installed(game)) {
        found.push(OpenPack::new(game, pack));
    }

    let mut packs: Vec<Arc<OpenPack>> = Vec::new();
    for pack in found {
        if packs.iter().all(|known| known.id() != pack.id()) {
            packs.push(pack);
        }
    }
    packs
}

/// The loose levels in the player's folder as one pack, and then each folder, archive and set in it.
fn own_packs(context: &Context) -> Vec<Pack> {
    let game = context.game;
    let mut packs = Vec::new();
    if files::is_folder(&context.own_levels)
        && let Ok(loose) = Pack::open(game, &context.own_levels)
        && loose.folder() == Some(&context.own_levels)
    {
        packs.push(loose.titled("My levels"));
    }
    for path in entries(&context.own_levels) {
        let may_be_pack = files::is_folder(&path)
            || files::is_archive(&path)
            || (!is_toml(&path) && game.imports(&path));
        if may_be_pack && let Ok(pack) = Pack::open(game, &path) {
            packs.push(pack);
        }
    }
    packs
}

/// A sentence for each archive in the player's folder that is not among the packs, with the reason.
pub(super) fn refusals(context: &Context) -> Vec<String> {
    let mut sentences = Vec::new();
    for path in entries(&context.own_levels) {
        if files::is_archive(&path)
            && let Err(report) = Pack::open(context.game, &path)
        {
            let text = report.to_string();
            log::warn!("{text}");
            let reason = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let name = one_line(&name, LONGEST_NAME);
            sentences.push(tr!("{name} is not listed: {reason}.", name, reason));
        }
    }
    sentences
}

/// The pack that the records know by a key. The seed is for an endless one.
pub(super) fn find(key: &str, seed: u32, context: &Context) -> Option<Arc<OpenPack>> {
    match key {
        CAMPAIGN => context.campaign.clone(),
        VERSUS => context.versus.clone(),
        ENDLESS => OpenPack::endless(context.game, seed),
        key => find_on_disk(key, context),
    }
}

/// It looks where the pack was, beside that, and in the picker.
fn find_on_disk(key: &str, context: &Context) -> Option<Arc<OpenPack>> {
    let record = context.records.pack(key)?;
    let place = Path::new(record.place.as_deref()?);
    let is_wanted = |pack: &Arc<OpenPack>| context.records.identify(pack.roster()).pack == key;
    if let Some(pack) = OpenPack::at(context.game, place).ok().filter(is_wanted) {
        return Some(pack);
    }
    let neighbours = entries(place.parent()?)
        .into_iter()
        .filter(|path| files::is_folder(path) || path.extension() == place.extension())
        .take(MAX_NEIGHBOURS)
        .filter_map(|path| OpenPack::at(context.game, &path).ok());
    // Identifying a pack reads every level of it, so that is done only for a pack of about the right size.
    let may_be_wanted = |pack: &Arc<OpenPack>| {
        pack.title() == record.title || pack.levels().len() <= 2 * record.levels.len()
    };
    neighbours.chain(all(context)).filter(may_be_wanted).find(is_wanted)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    files::list(folder).unwrap_or_default()
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
