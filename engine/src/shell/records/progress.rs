//! `progress.toml`: the games that can be continued, and the best score and medals of each level.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::scores::{
    Entry, Practice, Ranking, first_loop, is_first_loop, is_one_player, one_player,
};
use crate::play::LevelNumber;
use crate::shell::roster::{CAMPAIGN, ENDLESS, Mark};
use crate::sim::Difficulty;
use crate::system::Date;

pub(super) const FORMAT: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The latest first.
    pub bookmarks: Vec<Bookmark>,
    pub packs: BTreeMap<String, PackRecord>,
}

crate::choices! {
    /// Which of a pack's games at one difficulty and for one number of players this is.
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
    #[serde(rename = "loop", default = "first_loop", skip_serializing_if = "is_first_loop")]
    pub loop_number: u32,
    #[serde(default)]
    pub score: u64,
    pub lives: Option<u32>,
    /// The text of the game's own value.
    pub carried: Option<String>,
    /// How many were playing.
    #[serde(default = "one_player", skip_serializing_if = "is_one_player")]
    pub players: usize,
    /// The most who have played any level of it.
    #[serde(default = "one_player", skip_serializing_if = "is_one_player")]
    pub most_players: usize,
    /// That of an endless pack.
    #[serde(default)]
    pub seed: u32,
    #[serde(default, skip_serializing_if = "Practice::is_none")]
    pub practice: Practice,
    /// Its line in the high scores since the first loop's ending, which its last score will replace.
    pub entered: Option<Entry>,
}

impl Bookmark {
    /// Whether a new game with one of these would end the other.
    pub(in crate::shell) fn has_slot_of(&self, other: &Self) -> bool {
        self.pack == other.pack
            && self.mode == other.mode
            && self.difficulty == other.difficulty
            && self.most_players == other.most_players
    }

    pub(in crate::shell) fn ranking(&self) -> Ranking {
        Ranking {
            pack: self.pack.clone(),
            difficulty: self.difficulty,
            players: self.most_players.max(1),
            is_practice: !self.practice.is_none(),
        }
    }

    /// Its line in the high scores, if it ended here.
    pub(in crate::shell) fn entry(&self, name: String, date: Date) -> Entry {
        Entry {
            date: Some(date),
            name: self.entered.as_ref().map_or(name, |entered| entered.name.clone()),
            score: self.score,
            level: self.number,
            loop_number: self.loop_number,
            practice: self.practice,
        }
    }

    pub(in crate::shell) fn level_number(&self) -> LevelNumber {
        LevelNumber::new(self.loop_number, self.number)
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
    /// These two are the [`Bests`] of one player.
    best: Option<u64>,
    slowed_best: Option<u64>,
    /// Those of more, by their number.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    teams: BTreeMap<String, Bests>,
    /// Those of the second loop, which pays otherwise, by the number of players.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    second_loop: BTreeMap<String, Bests>,
    /// The medals besides that of any win.
    #[serde(rename = "flawless", skip_serializing_if = "std::ops::Not::not")]
    pub is_flawless: bool,
    #[serde(rename = "made_par", skip_serializing_if = "std::ops::Not::not")]
    pub has_made_par: bool,
    /// What the bots found for a level that states no par. It goes when the level changes.
    pub par: Option<u64>,
    /// Whether it has been started. That is noted only of a level with a boss.
    #[serde(rename = "reached", skip_serializing_if = "std::ops::Not::not")]
    pub is_reached: bool,
    /// Whether its pack lacked it when last seen. The record waits for it to come back.
    #[serde(rename = "gone", skip_serializing_if = "std::ops::Not::not")]
    pub is_gone: bool,
}

/// The most points earned in winning a level at full speed, and at any less.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Bests {
    pub best: Option<u64>,
    pub slowed_best: Option<u64>,
}

/// How a level was won.
#[derive(Clone, Copy)]
pub(in crate::shell) struct Win {
    pub points: u64,
    pub players: usize,
    pub loop_number: u32,
    pub is_slowed: bool,
}

impl LevelRecord {
    pub(in crate::shell) fn bests(&self, players: usize, loop_number: u32) -> Bests {
        if loop_number > 1 {
            self.second_loop.get(&players.to_string()).copied().unwrap_or_default()
        } else if players == 1 {
            Bests { best: self.best, slowed_best: self.slowed_best }
        } else {
            self.teams.get(&players.to_string()).copied().unwrap_or_default()
        }
    }

    /// The most points of any earlier win of the same sort.
    pub(super) fn best_like(&self, win: Win) -> Option<u64> {
        let bests = self.bests(win.players, win.loop_number);
        if win.is_slowed { bests.slowed_best } else { bests.best }
    }

    pub(super) fn add_win(&mut self, win: Win) {
        let mut bests = self.bests(win.players, win.loop_number);
        let best = if win.is_slowed { &mut bests.slowed_best } else { &mut bests.best };
        *best = Some(win.points).max(*best);
        if win.loop_number > 1 {
            self.second_loop.insert(win.players.to_string(), bests);
        } else if win.players == 1 {
            self.best = bests.best;
            self.slowed_best = bests.slowed_best;
        } else {
            self.teams.insert(win.players.to_string(), bests);
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            file: self.file.clone(),
            name: self.name.clone(),
            content: self.content,
            ..Mark::default()
        }
    }

    /// A win in the second loop counts for the first too.
    pub(in crate::shell) fn is_won_in(&self, loop_number: u32) -> bool {
        if loop_number > 1 { !self.second_loop.is_empty() } else { self.is_won() }
    }

    pub(in crate::shell) fn is_won(&self) -> bool {
        self.best.is_some()
            || self.slowed_best.is_some()
            || !self.teams.is_empty()
            || !self.second_loop.is_empty()
    }
}

impl PackRecord {
    /// That of a pack of which only the key is known.
    pub(super) fn unseen(key: &str) -> Self {
        match key {
            CAMPAIGN => Self { title: "Campaign".to_owned(), ..Self::default() },
            ENDLESS => Self { title: "Endless".to_owned(), ..Self::default() },
            path => {
                let file_name = Path::new(path).file_name().unwrap_or_default();
                let title = file_name.to_string_lossy().into_owned();
                Self { title, place: Some(path.to_owned()), ..Self::default() }
            }
        }
    }

    /// Whether any of its levels has been read, so that it can be known by its content.
    pub(in crate::shell) fn is_seen(&self) -> bool {
        self.levels.values().any(|level| level.content.is_some())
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

/// The number that a file's name starts with.
pub(super) fn leading_number(file: &str) -> Option<u32> {
    file.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
