//! `progress.toml`: the games that can be continued, and the best score in each level.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::identity::{Identity, leading_number};
use super::scores::Practice;
use crate::shell::roster::{CAMPAIGN, ENDLESS, Mark};
use crate::sim::Difficulty;

pub(super) const FORMAT: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The latest first.
    pub bookmarks: Vec<Bookmark>,
    pub packs: BTreeMap<String, PackRecord>,
}

crate::choices! {
    /// Which of a pack's games at one difficulty this is.
    #[derive(Default)]
    pub(in crate::shell) enum Mode {
        /// The one that began at the first level.
        #[default]
        Main = "main",
        /// One that began further on, or while that one was under way.
        Side = "side",
    }
}

/// Where a game goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::shell) struct Bookmark {
    pub pack: String,
    #[serde(default)]
    pub mode: Mode,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub level: String,
    /// The level's place from 1, for when it has no key or has gone.
    #[serde(default)]
    pub number: u32,
    #[serde(default)]
    pub score: u64,
    pub lives: Option<u32>,
    /// That of an endless pack.
    #[serde(default)]
    pub seed: u32,
    #[serde(default, skip_serializing_if = "Practice::is_none")]
    pub practice: Practice,
}

impl Bookmark {
    /// Whether a new game with one of these would end the other.
    pub(in crate::shell) fn has_slot_of(&self, other: &Self) -> bool {
        self.pack == other.pack && self.mode == other.mode && self.difficulty == other.difficulty
    }

    /// Whether giving it up would lose anything.
    pub(in crate::shell) fn is_under_way(&self) -> bool {
        self.number > 1 || self.score > 0
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct PackRecord {
    pub title: String,
    /// Its path when it was last seen, unless it is one of the game's own.
    pub place: Option<String>,
    pub id: Option<String>,
    pub levels: BTreeMap<String, LevelRecord>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct LevelRecord {
    pub file: String,
    pub name: String,
    pub content: Option<u64>,
    /// The most points earned in winning it at full speed, and at any less.
    pub best: Option<u64>,
    pub slowed_best: Option<u64>,
    /// Whether its pack lacked it when last seen. The record waits for it to come back.
    #[serde(rename = "gone", skip_serializing_if = "std::ops::Not::not")]
    pub is_gone: bool,
}

impl LevelRecord {
    pub(super) fn mark(&self) -> Mark {
        Mark { file: self.file.clone(), name: self.name.clone(), content: self.content }
    }

    pub(in crate::shell) fn is_won(&self) -> bool {
        self.best.is_some() || self.slowed_best.is_some()
    }
}

impl PackRecord {
    /// That of a pack of which only the key is known.
    pub(super) fn unseen(key: &str) -> Self {
        let (title, place) = match key {
            CAMPAIGN => ("Campaign".into(), None),
            ENDLESS => ("Endless".into(), None),
            path => {
                let title = Path::new(path).file_name().unwrap_or_default();
                (title.to_string_lossy().into_owned(), Some(path.to_owned()))
            }
        };
        Self { title, place, ..Self::default() }
    }

    /// Whether any of its levels has been read, so that it can be known by its content.
    pub(in crate::shell) fn is_seen(&self) -> bool {
        self.levels.values().any(|level| level.content.is_some())
    }

    /// Takes on what the pack looks like now.
    pub(super) fn note(&mut self, identity: &Identity, bookmarks: &[Bookmark]) {
        let roster = &identity.roster;
        self.title.clone_from(&roster.title);
        self.place = Some(roster.place.clone()).filter(|_| !roster.is_built_in());
        // An id stays through a time when its file cannot be read.
        self.id = roster.id.clone().or(self.id.take());
        for level in self.levels.values_mut() {
            level.is_gone = true;
        }
        for (key, mark) in identity.levels.iter().zip(&roster.levels) {
            let level = self.levels.entry(key.clone()).or_default();
            level.is_gone = false;
            level.file.clone_from(&mark.file);
            if mark.content.is_some() {
                level.name.clone_from(&mark.name);
                level.content = mark.content;
            }
        }
        let is_bookmarked = |key: &String| {
            bookmarks
                .iter()
                .any(|bookmark| bookmark.pack == identity.pack && bookmark.level == *key)
        };
        self.levels.retain(|key, level| !level.is_gone || level.is_won() || is_bookmarked(key));
    }
}

/// Format 1 had one bookmark, and knew a pack by its path and a level by its file's name. Those
/// become their keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Format1 {
    bookmark: Option<Bookmark>,
    best: BTreeMap<String, BTreeMap<String, u64>>,
}

impl From<Format1> for Progress {
    fn from(old: Format1) -> Self {
        let mut progress = Self::default();
        for (pack, levels) in old.best {
            for (file, best) in levels {
                progress.unseen_level(&pack, &file).best = Some(best);
            }
        }
        if let Some(mut bookmark) = old.bookmark {
            bookmark.number = leading_number(&bookmark.level).unwrap_or(1);
            if bookmark.pack != ENDLESS {
                progress.unseen_level(&bookmark.pack, &bookmark.level);
            }
            progress.bookmarks.push(bookmark);
        }
        progress
    }
}

impl Progress {
    pub(super) fn pack_mut(&mut self, key: &str) -> &mut PackRecord {
        self.packs.entry(key.to_owned()).or_insert_with(|| PackRecord::unseen(key))
    }

    fn unseen_level(&mut self, pack: &str, file: &str) -> &mut LevelRecord {
        let unseen = || LevelRecord { file: file.to_owned(), ..LevelRecord::default() };
        self.pack_mut(pack).levels.entry(file.to_owned()).or_insert_with(unseen)
    }
}
