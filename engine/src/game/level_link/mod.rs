//! A web address that holds a whole level.

mod code;
mod error;

use std::path::Path;

use serde::Deserialize;

pub use self::error::LinkError;
use super::cartridge::Cartridge;
use crate::level::Level;
use crate::names::{same_name, shortened};
use crate::report::{Source, printable};
use crate::system::{files, page};

/// What a link has before its code.
const MARKER: &str = "#level=";

/// What messages call the level's text.
const SOURCE_NAME: &str = "level.toml";

/// A level as the end of a web address: `SITE#level=…`. It has the level's text, without comments,
/// and none of the pictures or sounds that the level names. A browser sends none of it to the site.
///
/// One that was [found](Self::find) may be damaged, which [opening](Self::open) it tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelLink {
    code: String,
}

impl LevelLink {
    /// The link to a level.
    ///
    /// # Errors
    /// [`LinkError::TooLarge`].
    pub fn new(level: &Level) -> Result<Self, LinkError> {
        let text = level.without_own_files().to_string();
        Ok(Self { code: code::encode(text.as_bytes())? })
    }

    /// The link in an address or a message, even one that a mail program has broken into lines.
    pub fn find(text: &str) -> Option<Self> {
        let (_, code) = text.split_once(MARKER)?;
        Some(Self { code: code.split_whitespace().collect() })
    }

    /// The link in an argument of the command line, unless that is the name of a file.
    #[doc(hidden)]
    pub fn of_argument(argument: &Path) -> Option<Self> {
        Self::find(argument.to_str()?).filter(|_| !files::exists(argument))
    }

    /// The link that the [page] was opened with.
    #[doc(hidden)]
    pub fn of_page() -> Option<Self> {
        Self::find(&page::address()?)
    }

    /// The whole link, for a site whose address has no `#`.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{MARKER}{}", self.code)
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        self.address("").split_off(1)
    }

    /// Its level, and which of some games that is for.
    ///
    /// # Errors
    /// If it is cut short, damaged, too large, too new or for none of those games, or its level
    /// is not valid.
    pub fn open(&self, games: &[Cartridge]) -> Result<(Cartridge, Level), LinkError> {
        #[derive(Deserialize)]
        struct Heading {
            game: String,
        }
        let text = code::decode(&self.code)?;
        let source = Source::decode(SOURCE_NAME, &text).map_err(LinkError::Invalid)?;
        let Heading { game: name } = source.deserialize().map_err(LinkError::Invalid)?;
        let Some(&game) = games.iter().find(|game| same_name(game.name(), &name)) else {
            return Err(LinkError::OtherGame(printable(&shortened(&name))));
        };
        let parsed = source.parse(game.schema()).map_err(LinkError::Invalid)?;
        Ok((game, parsed.into_level()))
    }
}
