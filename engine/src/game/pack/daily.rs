//! The challenge of a day.

use super::Pack;
use crate::game::Cartridge;
use crate::sim::Setup;
use crate::storage::fingerprint;
use crate::system::Date;

const LEVELS: usize = 5;

impl Pack {
    /// A day's challenge, if the game has an endless mode: the first five levels of that, from the
    /// day's seed.
    pub fn daily(game: Cartridge, date: Date) -> Option<Self> {
        let mut levels = Self::endless(game, Self::daily_setup(date).seed)?.levels;
        levels.truncate(LEVELS);
        Self::numbered("daily".to_owned(), "Daily".to_owned(), &date.to_string(), levels)
    }

    /// What that challenge starts from. Each of its levels is played with this seed.
    pub fn daily_setup(date: Date) -> Setup {
        Setup::new(fingerprint(&date.number().to_le_bytes()))
    }
}
