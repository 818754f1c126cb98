//! A pack as the shell holds it.

use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::roster::{CAMPAIGN, ENDLESS, Roster};
use crate::Cartridge;
use crate::level::{Report, Source};
use crate::play::Pack;
use crate::system::files;

/// A pack, with what the records know it by.
pub(super) struct OpenPack {
    pack: Pack,
    game: Cartridge,
    roster: OnceLock<Arc<Roster>>,
}

impl Deref for OpenPack {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl OpenPack {
    pub(super) fn new(game: Cartridge, pack: Pack) -> Arc<Self> {
        Arc::new(Self { pack, game, roster: OnceLock::new() })
    }

    pub(super) fn campaign(game: Cartridge) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::campaign(game)?))
    }

    pub(super) fn endless(game: Cartridge, seed: u32) -> Option<Arc<Self>> {
        Some(Self::new(game, Pack::endless(game, seed.into())?))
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
            ENDLESS => None,
            CAMPAIGN => Self::campaign(self.game),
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

    pub(super) fn roster_if_read(&self) -> Option<&Arc<Roster>> {
        self.roster.get()
    }
}
