//! Knowing a pack and its levels again after they are renamed, reordered, moved or edited.
//!
//! Records are filed under keys that never change: the path of a pack and the file name of a level
//! when each was first seen. Beside them is what each looked like when it was last seen.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::progress::{Bookmark, LevelRecord, PackRecord, leading_number};
use crate::shell::roster::{Mark, Roster};
use crate::system::files;

/// The keys under which a pack's records are filed.
#[derive(Clone, Debug)]
pub(in crate::shell) struct Identity {
    pub pack: String,
    /// One for each of the roster's levels.
    pub levels: Vec<String>,
    pub roster: Arc<Roster>,
    /// Whether it is a copy of a pack that is still in its place. The two share their records for as
    /// long as they are alike.
    pub(super) is_copy: bool,
}

/// Why a pack is taken for a known one, the weakest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    MovedWithItsTitle,
    MovedWithMostLevels,
    SamePlace,
    Copy,
    SameLevels,
    SameId,
}

impl Identity {
    pub(super) fn find(roster: &Arc<Roster>, known: &BTreeMap<String, PackRecord>) -> Self {
        let best = if roster.is_built_in() { None } else { most_alike(roster, known) };
        let pack = match best {
            Some((_, key)) => key.clone(),
            None if roster.is_built_in() => roster.place.clone(),
            None => free_key(&roster.place, |key| known.contains_key(key)),
        };
        let no_levels = BTreeMap::new();
        let records = known.get(&pack).map_or(&no_levels, |record| &record.levels);
        Self {
            levels: level_keys(&roster.levels, records),
            pack,
            roster: Arc::clone(roster),
            is_copy: best.is_some_and(|(likeness, _)| likeness == Likeness::Copy),
        }
    }

    /// Writes the pack's present place, names and fingerprints into its record.
    pub(super) fn update_record(&self, record: &mut PackRecord, bookmarks: &[Bookmark]) {
        let roster = &self.roster;
        record.title.clone_from(&roster.title);
        record.place = if roster.is_built_in() { None } else { Some(roster.place.clone()) };
        // An id stays through a time when its file cannot be read.
        if roster.id.is_some() {
            record.id.clone_from(&roster.id);
        }
        for level in record.levels.values_mut() {
            level.is_gone = true;
        }
        for (key, mark) in self.levels.iter().zip(&roster.levels) {
            let level = record.levels.entry(key.clone()).or_default();
            level.is_gone = false;
            level.file.clone_from(&mark.file);
            if mark.content.is_some() {
                level.name.clone_from(&mark.name);
                if level.content != mark.content {
                    level.par = None;
                }
                level.content = mark.content;
            }
        }
        let is_bookmarked = |key: &String| {
            bookmarks.iter().any(|bookmark| bookmark.pack == self.pack && bookmark.level == *key)
        };
        record.levels.retain(|key, level| !level.is_gone || level.is_won() || is_bookmarked(key));
    }
}

/// The key of the known pack that this one most likely is, and the reason.
fn most_alike<'a>(
    roster: &Roster,
    known: &'a BTreeMap<String, PackRecord>,
) -> Option<(Likeness, &'a String)> {
    known.iter().filter_map(|(key, record)| Some((likeness(record, roster)?, key))).max()
}

fn likeness(record: &PackRecord, roster: &Roster) -> Option<Likeness> {
    let place = record.place.as_ref()?;
    if let (Some(known), Some(id)) = (&record.id, &roster.id) {
        return (known == id).then_some(Likeness::SameId);
    }
    let shared = shared_levels(record, roster);
    if shared == SharedLevels::None {
        return None;
    }
    if *place == roster.place {
        let has_all = shared == SharedLevels::All;
        return Some(if has_all { Likeness::SameLevels } else { Likeness::SamePlace });
    }
    // An archive is not edited in its place: its next version is another file, and the old one stays.
    let are_archives = [place, &roster.place].iter().all(|it| files::is_archive(Path::new(it)));
    let has_moved = are_archives || !files::exists(Path::new(place));
    match shared {
        SharedLevels::All if has_moved => Some(Likeness::SameLevels),
        SharedLevels::All if record.id == roster.id => Some(Likeness::Copy),
        SharedLevels::Most if has_moved => Some(Likeness::MovedWithMostLevels),
        _ if has_moved && record.title == roster.title => Some(Likeness::MovedWithItsTitle),
        _ => None,
    }
}

/// How many levels a pack has in common with a record.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SharedLevels {
    None,
    /// At least one by content or by name, or one side could not be read and so may.
    Some,
    /// At least half, by content.
    Most,
    /// All, by content and by name.
    All,
}

fn shared_levels(record: &PackRecord, roster: &Roster) -> SharedLevels {
    let known: Vec<_> = record.levels.values().filter(|level| !level.is_gone).collect();
    let read: Vec<_> = known.iter().filter(|level| level.content.is_some()).collect();
    let contents: BTreeSet<_> = read.iter().map(|level| level.content).collect();
    let names: BTreeSet<_> = read.iter().map(|level| &level.name).collect();
    let marks = &roster.levels;
    let with_known_content = marks.iter().filter(|mark| contents.contains(&mark.content)).count();
    let has_known_name = marks.iter().any(|mark| names.contains(&mark.name));
    let is_unread = read.is_empty() || marks.iter().all(|mark| mark.content.is_none());

    let mut before: Vec<_> = known.iter().map(|level| (level.content, &level.name)).collect();
    let mut now: Vec<_> = marks.iter().map(|mark| (mark.content, &mark.name)).collect();
    before.sort();
    now.sort();
    if !is_unread && before == now {
        SharedLevels::All
    } else if 2 * with_known_content >= before.len().max(now.len()) {
        SharedLevels::Most
    } else if with_known_content > 0 || has_known_name || is_unread {
        SharedLevels::Some
    } else {
        SharedLevels::None
    }
}

/// What a level and a record must have in common to be paired.
#[derive(Clone, Copy)]
enum Clue {
    ContentNameAndFile,
    ContentAndName,
    NameAndFile,
    ContentAndFile,
    Content,
    Name,
    File,
    Number,
}

impl Clue {
    /// The surest first.
    const ALL: [Self; 8] = [
        Self::ContentNameAndFile,
        Self::ContentAndName,
        Self::ContentAndFile,
        Self::Content,
        Self::NameAndFile,
        Self::Name,
        Self::File,
        Self::Number,
    ];

    fn of(self, Mark { file, name, content, .. }: &Mark) -> Option<String> {
        Some(match (self, content) {
            (Self::File, _) => file.clone(),
            (Self::Number, _) => leading_number(file)?.to_string(),
            (_, None) => return None,
            (Self::ContentNameAndFile, Some(content)) => format!("{content}\n{name}\n{file}"),
            (Self::ContentAndName, Some(content)) => format!("{content}\n{name}"),
            (Self::ContentAndFile, Some(content)) => format!("{content}\n{file}"),
            (Self::Content, Some(content)) => content.to_string(),
            (Self::NameAndFile, _) => format!("{name}\n{file}"),
            (Self::Name, _) => name.clone(),
        })
    }

    /// A level that shares only its file's name with a record is another level, if both were read.
    fn is_enough(self, mark: &Mark, record: &LevelRecord) -> bool {
        match self {
            Self::File => mark.content.is_none() || record.content.is_none(),
            Self::Number => record.content.is_none(),
            _ => true,
        }
    }
}

/// The key of each level's record, or a new key where it has none. No two levels get the same.
fn level_keys(marks: &[Mark], records: &BTreeMap<String, LevelRecord>) -> Vec<String> {
    let mut keys: Vec<Option<String>> = vec![None; marks.len()];
    let mut unclaimed: BTreeMap<_, _> = records.iter().collect();
    for clue in Clue::ALL {
        let mut by_clue: BTreeMap<String, Vec<&String>> = BTreeMap::new();
        for (&key, record) in &unclaimed {
            if let Some(found) = clue.of(&record.mark()) {
                by_clue.entry(found).or_default().push(key);
            }
        }
        for (mark, slot) in marks.iter().zip(&mut keys).filter(|(_, slot)| slot.is_none()) {
            let Some(candidates) = clue.of(mark).and_then(|found| by_clue.get_mut(&found)) else {
                continue;
            };
            let Some(index) =
                candidates.iter().position(|key| clue.is_enough(mark, &records[*key]))
            else {
                continue;
            };
            let key = candidates.remove(index);
            unclaimed.remove(key);
            *slot = Some(key.clone());
        }
    }

    let mut taken: BTreeSet<_> = records.keys().cloned().collect();
    let mut all_keys = Vec::new();
    for (mark, known) in marks.iter().zip(keys) {
        let key = known.unwrap_or_else(|| free_key(&mark.file, |key| taken.contains(key)));
        taken.insert(key.clone());
        all_keys.push(key);
    }
    all_keys
}

/// The wanted key, or the first of "KEY #2", "KEY #3" and so on that is free.
fn free_key(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut key = wanted.to_owned();
    let mut number = 1;
    while is_taken(&key) {
        number += 1;
        key = format!("{wanted} #{number}");
    }
    key
}
