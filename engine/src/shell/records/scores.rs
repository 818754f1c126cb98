//! `scores.toml`: a top ten for each pack, difficulty and number of players, and another for practice.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::tr;
use crate::play::LevelNumber;
use crate::sim::Difficulty;
use crate::system::Date;

/// Format 1 is the same without practice, loops or dates, and for one player.
pub(super) const FORMAT: u32 = 2;

/// How many scores a table keeps.
pub(in crate::shell) const PLACES: usize = 10;

/// In percent.
pub(in crate::shell) const FULL_SPEED: u32 = 100;

/// What has made a game easier than the whole pack at full speed. The default is nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::shell) struct Practice {
    /// The number of the level where it began.
    pub from: u32,
    /// The loop in which it began.
    #[serde(skip_serializing_if = "is_first_loop")]
    pub from_loop: u32,
    /// The least at which any of it was played, in percent.
    pub speed: u32,
    /// How many levels were skipped.
    pub skipped: u32,
}

impl Default for Practice {
    fn default() -> Self {
        Self { from: 1, from_loop: 1, speed: FULL_SPEED, skipped: 0 }
    }
}

impl Practice {
    pub(in crate::shell) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub(in crate::shell) fn count_skip(&mut self) {
        self.skipped = self.skipped.saturating_add(1);
    }
}

impl fmt::Display for Practice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        if self.from > 1 || self.from_loop > 1 {
            parts.push(tr!(
                "from level {number}",
                number = LevelNumber::new(self.from_loop, self.from)
            ));
        }
        if self.speed < FULL_SPEED {
            parts.push(tr!("{percent}% speed", percent = self.speed));
        }
        if self.skipped > 0 {
            parts.push(tr!("{count} skipped", count = self.skipped));
        }
        formatter.write_str(&parts.join(", "))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::shell) struct Entry {
    #[serde(default)]
    pub name: String,
    pub score: u64,
    /// The number of the level where the game ended.
    #[serde(default)]
    pub level: u32,
    #[serde(rename = "loop", default = "first_loop", skip_serializing_if = "is_first_loop")]
    pub loop_number: u32,
    #[serde(default, skip_serializing_if = "Practice::is_none")]
    pub practice: Practice,
    /// When the game ended. The first release did not note it.
    pub date: Option<Date>,
}

impl Entry {
    pub(in crate::shell) fn level_number(&self) -> LevelNumber {
        LevelNumber::new(self.loop_number, self.level)
    }
}

/// Which top ten a score is for.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::shell) struct Ranking {
    pub pack: String,
    pub difficulty: Difficulty,
    pub players: usize,
    pub is_practice: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Table {
    pub pack: String,
    pub title: String,
    difficulty: Difficulty,
    #[serde(default = "one_player", skip_serializing_if = "is_one_player")]
    players: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    /// The best first.
    entries: Vec<Entry>,
}

/// Files leave the number of players out if it is 1.
pub(super) fn one_player() -> usize {
    1
}

pub(super) fn is_one_player(players: &usize) -> bool {
    *players == 1
}

/// Files leave the loop out if it is the first.
pub(super) fn first_loop() -> u32 {
    1
}

pub(super) fn is_first_loop(loop_number: &u32) -> bool {
    *loop_number == 1
}

impl Table {
    fn new(ranking: &Ranking) -> Self {
        Self {
            pack: ranking.pack.clone(),
            difficulty: ranking.difficulty,
            players: ranking.players,
            practice: ranking.is_practice,
            ..Self::default()
        }
    }

    pub(super) fn ranking(&self) -> Ranking {
        Ranking {
            pack: self.pack.clone(),
            difficulty: self.difficulty,
            players: self.players,
            is_practice: self.practice,
        }
    }

    fn is(&self, ranking: &Ranking) -> bool {
        self.pack == ranking.pack
            && self.difficulty == ranking.difficulty
            && self.players == ranking.players
            && self.practice == ranking.is_practice
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scores {
    pub tables: Vec<Table>,
}

impl Scores {
    /// A file that was damaged or edited may have them out of order, or in more than one table.
    pub(super) fn top_ten(&self, ranking: &Ranking) -> Vec<&Entry> {
        let tables = self.tables.iter().filter(|table| table.is(ranking));
        let mut entries: Vec<_> = tables.flat_map(|table| &table.entries).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        entries.truncate(PLACES);
        entries
    }

    /// Enters a score in place of an earlier form of the same entry.
    pub(super) fn enter(
        &mut self,
        ranking: &Ranking,
        title: &str,
        entry: &Entry,
        replaces: Option<&Entry>,
    ) {
        let known = self.tables.iter().position(|table| table.is(ranking));
        let index = known.unwrap_or(self.tables.len());
        if known.is_none() {
            self.tables.push(Table::new(ranking));
        }
        let table = &mut self.tables[index];
        title.clone_into(&mut table.title);
        match table.entries.iter().rposition(|earlier| Some(earlier) == replaces) {
            Some(earlier) => table.entries[earlier] = entry.clone(),
            None => table.entries.push(entry.clone()),
        }
        table.entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        table.entries.truncate(PLACES);
    }
}
