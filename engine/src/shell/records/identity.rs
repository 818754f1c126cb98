//! Knowing a pack and its levels again after they are renamed, reordered, moved or edited.
//!
//! Records are filed under keys that never change: the path of a pack and the file name of a level
//! when each was first seen. Beside them is what each looked like when it was last seen.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::progress::{LevelRecord, PackRecord};
use crate::shell::roster::{Mark, Roster};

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
        let candidates =
            known.iter().filter_map(|(key, record)| Some((likeness(record, roster)?, key)));
        let best = candidates.max().filter(|_| !roster.is_built_in());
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
}

fn likeness(record: &PackRecord, roster: &Roster) -> Option<Likeness> {
    let place = record.place.as_ref()?;
    if let (Some(known), Some(id)) = (&record.id, &roster.id) {
        return (known == id).then_some(Likeness::SameId);
    }
    let known: Vec<_> = record.levels.values().filter(|level| !level.is_gone).collect();
    let read: Vec<_> = known.iter().filter(|level| level.content.is_some()).collect();
    let contents: BTreeSet<_> = read.iter().map(|level| level.content).collect();
    let names: BTreeSet<_> = read.iter().map(|level| &level.name).collect();
    let count = |is_known: &dyn Fn(&Mark) -> bool| {
        roster.levels.iter().filter(|mark| is_known(mark)).count()
    };
    let with_known_content = count(&|mark| contents.contains(&mark.content));
    let with_known_name = count(&|mark| names.contains(&mark.name));
    // With nothing read on one side, there is nothing to tell them apart by.
    let is_unread = read.is_empty() || count(&|mark| mark.content.is_some()) == 0;
    let is_related = with_known_content + with_known_name > 0 || is_unread;
    if !is_related {
        return None;
    }

    let mut before: Vec<_> = known.iter().map(|level| (level.content, &level.name)).collect();
    let mut now: Vec<_> = roster.levels.iter().map(|mark| (mark.content, &mark.name)).collect();
    before.sort();
    now.sort();
    let has_same_levels = !is_unread && before == now;
    if *place == roster.place {
        return Some(if has_same_levels { Likeness::SameLevels } else { Likeness::SamePlace });
    }
    let has_most_levels = 2 * with_known_content >= before.len().max(now.len());
    let has_moved = || !Path::new(place).exists();
    if has_same_levels && !has_moved() {
        (record.id == roster.id).then_some(Likeness::Copy)
    } else if has_most_levels && has_moved() {
        Some(if has_same_levels { Likeness::SameLevels } else { Likeness::MovedWithMostLevels })
    } else {
        (record.title == roster.title && has_moved()).then_some(Likeness::MovedWithItsTitle)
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

    fn of(self, Mark { file, name, content }: &Mark) -> Option<String> {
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
    let mut new_key = |mark: &Mark| {
        let key = free_key(&mark.file, |key| taken.contains(key));
        taken.insert(key.clone());
        key
    };
    marks.iter().zip(keys).map(|(mark, key)| key.unwrap_or_else(|| new_key(mark))).collect()
}

fn free_key(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let others = (2_u32..).map(|number| format!("{wanted} #{number}"));
    std::iter::once(wanted.to_owned()).chain(others).find(|key| !is_taken(key)).unwrap_or_default()
}

/// The number that a file's name starts with.
pub(super) fn leading_number(file: &str) -> Option<u32> {
    file.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
