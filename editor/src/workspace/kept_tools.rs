//! Each game's grid and stamps, which are kept from level to level and from run to run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tama_engine::DVec2;
use tama_engine::storage::Stored;

use super::session::Session;
use crate::model::{GRID_CELLS, Grid, Stamp};

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    games: BTreeMap<String, GameTools>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct GameTools {
    /// `None` until the designer changes the game's own.
    grid: Option<KeptGrid>,
    stamps: Vec<KeptStamp>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct KeptGrid {
    /// In pixels.
    cell: [f64; 2],
    snaps: bool,
    shown: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct KeptStamp {
    name: String,
    /// As the clipboard would have it.
    text: String,
    /// Where the pictures and sounds that it names are.
    folder: Option<PathBuf>,
}

impl KeptStamp {
    fn of(stamp: &Stamp) -> Self {
        // TOML holds only Unicode.
        let folder = stamp.folder().and_then(Path::to_str).map(PathBuf::from);
        Self { name: stamp.name.clone(), text: stamp.text().to_owned(), folder }
    }

    fn is(&self, stamp: &Stamp) -> bool {
        self.name == stamp.name && self.text == stamp.text()
    }
}

pub(crate) struct KeptTools {
    file: Stored<File>,
    /// The session's grid and stamps, as they were last seen.
    known: GameTools,
}

impl KeptTools {
    pub(super) fn open(path: PathBuf) -> Self {
        Self { file: Stored::open(path, FORMAT), known: GameTools::default() }
    }

    /// Lets so many seconds pass. Returns what the designer should be told of the file.
    pub(crate) fn poll(&mut self, seconds: f32) -> Option<String> {
        self.file.poll(seconds);
        self.file.take_notice()
    }

    /// Gives new tools what was kept for their game, and from then on keeps what changes. Only the
    /// changes are written, so that another editor's stay, and so does a stamp that cannot be read.
    pub(crate) fn synchronize(&mut self, session: &mut Session) {
        let game = session.document.game().name();
        if !session.has_kept_tools {
            if let Some(kept) = self.file.get().games.get(game) {
                restore(kept, session);
            }
            let stamps = session.tools.stamps.iter().map(KeptStamp::of).collect();
            self.known = GameTools { grid: Some(grid_of(session)), stamps };
            session.has_kept_tools = true;
        }

        let known = &mut self.known;
        let stamps = &session.tools.stamps;
        let are_same = known.stamps.len() == stamps.len()
            && known.stamps.iter().zip(stamps).all(|(kept, stamp)| kept.is(stamp));
        if !are_same {
            let now: Vec<_> = stamps.iter().map(KeptStamp::of).collect();
            let before = std::mem::replace(&mut known.stamps, now.clone());
            self.file.change(move |file| {
                merge(&mut file.games.entry(game.to_owned()).or_default().stamps, &before, &now);
            });
        }

        let grid = Some(grid_of(session));
        if known.grid != grid {
            known.grid = grid;
            self.file
                .change(move |file| file.games.entry(game.to_owned()).or_default().grid = grid);
        }
    }
}

fn grid_of(session: &Session) -> KeptGrid {
    let Grid { cell, snaps } = session.tools.grid;
    KeptGrid { cell: cell.to_array(), snaps, shown: session.shows_grid }
}

fn restore(kept: &GameTools, session: &mut Session) {
    if let Some(grid) = kept.grid
        && grid.cell.iter().all(|side| GRID_CELLS.contains(side))
    {
        session.tools.grid = Grid { cell: DVec2::from(grid.cell), snaps: grid.snaps };
        session.shows_grid = grid.shown;
    }
    let schema = session.document.level().schema();
    let read = |kept: &KeptStamp| {
        Stamp::read(kept.name.clone(), kept.text.clone(), kept.folder.clone(), schema)
    };
    session.tools.stamps = kept.stamps.iter().filter_map(read).collect();
}

/// Makes the change from `before` to `now` in a list. A renamed stamp keeps its place.
fn merge(stored: &mut Vec<KeptStamp>, before: &[KeptStamp], now: &[KeptStamp]) {
    let mut added = now.to_vec();
    let mut removed = Vec::new();
    for stamp in before {
        match added.iter().position(|it| it == stamp) {
            Some(index) => _ = added.remove(index),
            None => removed.push(stamp),
        }
    }
    let mut added = added.into_iter();
    for stamp in removed {
        let Some(index) = stored.iter().position(|it| it == stamp) else { continue };
        match added.next() {
            Some(renamed) => stored[index] = renamed,
            None => _ = stored.remove(index),
        }
    }
    stored.extend(added);
}
