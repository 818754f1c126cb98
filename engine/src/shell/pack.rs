//! A pack as the shell holds it.

use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::roster::{CAMPAIGN, DAILY, ENDLESS, Roster, VERSUS, is_generated};
use crate::Cartridge;
use crate::language::tr_in;
use crate::level::{Report, Source};
use crate::play::{Pack, PackLevel};
use crate::sim::{Setup, Simulation};
use crate::system::Date;
use crate::system::files;

/// A pack, with what the records know it by.
pub(super) struct OpenPack {
    pack: Pack,
    game: Cartridge,
    roster: OnceLock<Arc<Roster>>,
    has_only_matches: OnceLock<bool>,
}

impl Deref for OpenPack {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl OpenPack {
    pub(super) fn new(game: Cartridge, pack: Pack) -> Arc<Self> {
        Arc::new(Self { pack, game, roster: OnceLock::new(), has_only_matches: OnceLock::new() })
    }

    pub(super) fn campaign(game: Cartridge) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::campaign(game)?))
    }

    pub(super) fn versus(game: Cartridge) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::versus(game)?))
    }

    pub(super) fn endless(game: Cartridge, seed: u32) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::endless(game, seed.into())?))
    }

    pub(super) fn daily(game: Cartridge, date: Date) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::daily(game, date)?))
    }

    /// Its title in the player's language.
    pub(super) fn shown_title(&self) -> &str {
        tr_in("level", self.title())
    }

    /// A pipe or a device is refused: a game reads a level more than once, and cannot wait for it.
    pub(super) fn at(game: Cartridge, path: &Path) -> Result<Arc<Self>, Report> {
        if files::exists(path) && !files::is_folder(path) && !files::is_file(path) {
            Source::read_file(path)?;
        }
        Ok(Self::new(game, Pack::open(game, path)?))
    }

    /// The pack as its files are now, unless it has gone or has none.
    pub(super) fn reopened(&self) -> Option<Arc<Self>> {
        match self.id() {
            DAILY | ENDLESS => None,
            CAMPAIGN => Self::campaign(self.game),
            VERSUS => Self::versus(self.game),
            path => {
                let pack = Self::at(self.game, Path::new(path)).ok()?;
                Some(Self::new(self.game, pack.pack.clone().titled(self.title())))
            }
        }
    }

    /// The first call reads every level.
    pub(super) fn roster(&self) -> &Arc<Roster> {
        self.roster.get_or_init(|| Arc::new(Roster::of(&self.pack, self.game)))
    }

    /// Only the rules can tell, so the first call starts each level up to one that is no match.
    /// Levels that cannot be read are passed over.
    pub(super) fn has_only_matches(&self) -> bool {
        let load = |entry: &PackLevel| entry.load(self.game).ok();
        let is_match =
            |level| Simulation::new(self.game, &level, Setup::new(0)).standings().is_some();
        let find_out =
            || !is_generated(self) && self.levels().iter().filter_map(load).all(is_match);
        *self.has_only_matches.get_or_init(find_out)
    }

    pub(super) fn roster_if_read(&self) -> Option<&Arc<Roster>> {
        self.roster.get()
    }
}
