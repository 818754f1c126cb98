//! What the designer says of a pack: a new one, or the one that is open.

use std::path::PathBuf;

use tama_engine::Cartridge;

pub(crate) struct PackForm {
    pub title: String,
    pub author: String,
    /// `None` for the pack that is open.
    pub new_pack: Option<NewPack>,
    /// Whether the form has yet to be shown.
    pub is_fresh: bool,
}

/// What only a new pack is asked for.
pub(crate) struct NewPack {
    pub game: Cartridge,
    /// The folder to make it in, as that is typed. Empty is among the designer's own levels.
    pub location: String,
    /// Whether the level that is open becomes its first. `None` unless a lone level is open.
    pub takes_open_level: Option<bool>,
}

/// A new pack, with all that was asked for.
pub(crate) struct PackPlan {
    pub game: Cartridge,
    pub folder: PathBuf,
    pub title: String,
    pub author: String,
}

impl PackForm {
    /// What was typed, or else a stand-in.
    pub(crate) fn title_or_default(&self) -> &str {
        match self.title.trim() {
            "" => Self::DEFAULT_TITLE,
            title => title,
        }
    }

    pub(crate) const DEFAULT_TITLE: &str = "My Pack";
}
