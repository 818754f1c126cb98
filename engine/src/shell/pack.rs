//! A pack as the shell holds it.

use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::roster::{CAMPAIGN, DAILY, ENDLESS, Roster, VERSUS, is_generated};
use crate::Cartridge;
use crate::language::tr_in;
use crate::level::{Level, Report, Source};
use crate::play::{LevelLink, Pack, PackLevel};
use crate::sim::{Setup, Simulation};
use crate::system::Date;
use crate::system::files;

/// A pack, with what the records know it by.
pub(super) struct OpenPack {
    pack: Pack,
    game: Cartridge,
    /// The link that its only level came in, if it did.
    link: Option<LevelLink>,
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
        Self::with_link(game, pack, None)
    }

    pub(super) fn of_link(game: Cartridge, link: LevelLink, level: Level) -> Arc<Self> {
        Self::with_link(game, Pack::of_level(level), Some(link))
    }

    fn with_link(game: Cartridge, pack: Pack, link: Option<LevelLink>) -> Arc<Self> {
        let roster = OnceLock::new();
        Arc::new(Self { pack, game, link, roster, has_only_matches: OnceLock::new() })
    }

    pub(super) fn link(&self) -> Option<&LevelLink> {
        self.link.as_ref()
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
            _ if self.link.is_some() => {
                Some(Self::with_link(self.game, self.pack.clone(), self.link.clone()))
            }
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
