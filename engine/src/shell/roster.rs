//! The names and fingerprints by which the records recognise a pack and its levels.

use crate::Cartridge;
use crate::gfx::one_line;
use crate::level::{Level, boss};
use crate::play::{Pack, PackLevel, par};
use crate::storage::fingerprint;

/// The [ids](Pack::id) of a game's own packs, which are also their keys in the records.
pub(super) const CAMPAIGN: &str = "campaign";
pub(super) const DAILY: &str = "daily";
pub(super) const ENDLESS: &str = "endless";
pub(super) const VERSUS: &str = "versus";

/// No more of a name is stored or shown.
pub(super) const LONGEST_NAME: usize = 80;
const LONGEST_ID: usize = 1000;

/// What a level is recognised by.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mark {
    pub file: String,
    pub name: String,
    /// The fingerprint of all but its name, its author and its par, unless it could not be read.
    pub content: Option<u64>,
    /// These two are noted only because the level is at hand.
    pub par: Option<u64>,
    pub has_boss: bool,
}

impl Mark {
    pub(super) fn of(entry: &PackLevel, level: Option<&Level>) -> Self {
        let file = entry.key().to_owned();
        let Some(level) = level else { return Self { file, ..Self::default() } };
        let mut bare = level.clone();
        bare.set_name("");
        bare.set_author("");
        let par = par::of(level);
        if par.is_some() {
            bare.set(par::SETTING.name(), 0.0);
        }
        let text = bare.to_string();
        // The first line is the format's number, which is no part of the level.
        let content = text.split_once('\n').map(|(_, rest)| fingerprint(rest.as_bytes()));
        let name = one_line(level.name(), LONGEST_NAME).to_string();
        Self { file, name, content, par, has_boss: boss::is_in(level) }
    }
}

/// What a pack is recognised by.
#[derive(Debug)]
pub(super) struct Roster {
    /// Its path, or the key of one of the game's own.
    pub place: String,
    pub title: String,
    pub id: Option<String>,
    /// None for Endless or a daily challenge, whose levels are never the same twice.
    pub levels: Vec<Mark>,
}

impl Roster {
    pub(super) fn of(pack: &Pack, game: Cartridge) -> Self {
        let levels = if is_generated(pack) { &[] } else { pack.levels() };
        let mark = |entry: &PackLevel| Mark::of(entry, entry.load(game).ok().as_ref());
        Self {
            place: pack.id().to_owned(),
            title: one_line(pack.title(), LONGEST_NAME).to_string(),
            id: pack.declared_id().map(|id| one_line(id, LONGEST_ID).to_string()),
            levels: levels.iter().map(mark).collect(),
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        [CAMPAIGN, DAILY, ENDLESS, VERSUS].contains(&self.place.as_str())
    }
}

/// Whether its levels are made from a seed.
pub(super) fn is_generated(pack: &Pack) -> bool {
    [DAILY, ENDLESS].contains(&pack.id())
}
