//! One game's `progress.toml` and `scores.toml`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::play::Pack;
use crate::sim::Difficulty;
use crate::storage::Stored;

const PROGRESS_FORMAT: u32 = 1;
const SCORES_FORMAT: u32 = 1;

/// How many scores a table keeps.
pub(super) const PLACES: usize = 10;

/// Where "Continue" goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub pack: String,
    pub level: String,
    pub difficulty: Difficulty,
    pub score: u64,
    pub lives: Option<u32>,
    /// That of an endless pack.
    pub seed: u32,
}

/// The pack's name, and the level's number if its file has one.
impl fmt::Display for Bookmark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", Path::new(&self.pack).file_name().unwrap_or_default().display())?;
        Self::number(&self.level).map_or(Ok(()), |number| write!(formatter, " {number}"))
    }
}

impl Bookmark {
    /// The number that a level's key starts with.
    pub(super) fn number(key: &str) -> Option<u32> {
        key.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    bookmark: Option<Bookmark>,
    /// The most points earned in each level that has been won: by pack, then by level.
    best: BTreeMap<String, BTreeMap<String, u64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub name: String,
    pub score: u64,
    /// The number of the level where the game ended.
    pub level: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Table {
    pub pack: String,
    pub title: String,
    pub difficulty: Difficulty,
    /// The best first.
    pub entries: Vec<Entry>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Scores {
    tables: Vec<Table>,
}

pub(super) struct Records {
    progress: Stored<Progress>,
    scores: Stored<Scores>,
}

impl Records {
    pub(super) fn open(folder: &Path) -> Self {
        Self {
            progress: Stored::open(folder.join("progress.toml"), PROGRESS_FORMAT),
            scores: Stored::open(folder.join("scores.toml"), SCORES_FORMAT),
        }
    }

    pub(super) fn take_notice(&mut self) -> Option<String> {
        self.progress.take_notice().or_else(|| self.scores.take_notice())
    }

    pub(super) fn bookmark(&self) -> Option<&Bookmark> {
        self.progress.get().bookmark.as_ref()
    }

    pub(super) fn set_bookmark(&mut self, bookmark: Option<Bookmark>) {
        if self.bookmark() != bookmark.as_ref() {
            self.progress.update(|progress| progress.bookmark = bookmark);
        }
    }

    pub(super) fn best(&self, pack: &str, level: &str) -> Option<u64> {
        self.progress.get().best.get(pack)?.get(level).copied()
    }

    pub(super) fn levels_won(&self, pack: &Pack) -> usize {
        let won = self.progress.get().best.get(pack.id());
        won.map_or(0, |won| {
            pack.levels().iter().filter(|level| won.contains_key(level.key())).count()
        })
    }

    /// Returns whether the points beat an earlier win.
    pub(super) fn note_win(&mut self, pack: &str, level: &str, points: u64) -> bool {
        self.progress.update(|progress| {
            let best = progress
                .best
                .entry(pack.to_owned())
                .or_default()
                .entry(level.to_owned())
                .or_insert(points);
            points > std::mem::replace(best, points.max(*best))
        })
    }

    pub(super) fn tables(&self) -> &[Table] {
        &self.scores.get().tables
    }

    pub(super) fn top_ten(&self, pack: &str, difficulty: Difficulty) -> &[Entry] {
        let table =
            self.tables().iter().find(|table| table.pack == pack && table.difficulty == difficulty);
        table.map_or(&[], |table| &table.entries)
    }

    /// Enters a score in place of an earlier form of the same entry. Returns its rank from 0, if it has one.
    pub(super) fn enter(
        &mut self,
        pack: &Pack,
        difficulty: Difficulty,
        entry: &Entry,
        replaces: Option<&Entry>,
    ) -> Option<usize> {
        self.scores.update(|Scores { tables }| {
            let index = tables
                .iter()
                .position(|table| table.pack == pack.id() && table.difficulty == difficulty)
                .unwrap_or_else(|| {
                    tables.push(Table {
                        pack: pack.id().to_owned(),
                        title: pack.title().to_owned(),
                        difficulty,
                        entries: Vec::new(),
                    });
                    tables.len() - 1
                });
            let entries = &mut tables[index].entries;
            if let Some(earlier) = entries.iter().rposition(|earlier| Some(earlier) == replaces) {
                entries.remove(earlier);
            }
            let rank = entries.iter().take_while(|better| better.score >= entry.score).count();
            entries.insert(rank, entry.clone());
            entries.truncate(PLACES);
            (rank < PLACES).then_some(rank)
        })
    }
}
