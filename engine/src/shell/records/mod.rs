//! One game's progress, scores, daily challenges and paces.

mod daily;
mod identity;
mod paces;
mod progress;
mod scores;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub(super) use self::daily::{Attempt, Dailies, LevelEnd};
pub(super) use self::identity::Identity;
use self::paces::Paces;
pub(super) use self::paces::{Pace, Race};
pub(super) use self::progress::{Bests, Bookmark, LevelRecord, Mode, PackRecord, Win};
use self::progress::{Format1, Progress};
pub(super) use self::scores::{Entry, FULL_SPEED, PLACES, Practice, Ranking};
use self::scores::{Scores, Table};
use super::pack::OpenPack;
use super::roster::{ENDLESS, LONGEST_NAME, Roster};
use crate::Cartridge;
use crate::gfx::one_line;
use crate::language::tr_in;
use crate::storage::Stored;
use crate::system::Date;

pub(super) struct Records {
    progress: Stored<Progress>,
    scores: Stored<Scores>,
    dailies: Stored<Dailies>,
    paces: Stored<Paces>,
    /// Games that were given up. They stay in their file until their scores are in the other.
    given_up: Vec<Bookmark>,
}

impl Records {
    pub(super) fn open(folder: &Path, game: Cartridge) -> Self {
        let mut records = Self {
            progress: Stored::open_migrating::<Format1>(
                folder.join("progress.toml"),
                progress::FORMAT,
            ),
            scores: Stored::open(folder.join("scores.toml"), scores::FORMAT),
            dailies: Stored::open(folder.join("daily.toml"), daily::FORMAT),
            paces: Stored::open(folder.join("paces.toml"), paces::FORMAT),
            given_up: Vec::new(),
        };
        records.read_unseen_packs(game);
        records
    }

    /// Records of format 1 have only paths and file names. The sooner they get the content that goes
    /// with those, the less can have moved.
    fn read_unseen_packs(&mut self, game: Cartridge) {
        let mut keys: BTreeSet<_> = self.progress.get().packs.keys().cloned().collect();
        keys.extend(self.rankings().map(|ranking| ranking.pack));
        keys.retain(|key| key != ENDLESS && !self.pack(key).is_some_and(PackRecord::is_seen));
        for key in keys {
            self.read_unseen_pack(game, key);
        }
    }

    fn read_unseen_pack(&mut self, game: Cartridge, key: String) {
        if self.pack(&key).is_none() {
            let key = key.clone();
            self.progress.change(move |progress| {
                progress.pack_mut(&key);
            });
        }
        let Some(record) = self.pack(&key).cloned() else { return };
        let pack = match &record.place {
            Some(place) => OpenPack::at(game, Path::new(place)).ok(),
            None => OpenPack::campaign(game),
        };
        if let Some(pack) = pack {
            // It is compared with its own record only, since another pack may have the same levels.
            self.update_pack(&Identity::find(pack.roster(), &[(key, record)].into()));
        }
    }

    pub(super) fn poll(&mut self, seconds: f32) {
        self.progress.poll(seconds);
        self.scores.poll(seconds);
        self.dailies.poll(seconds);
        self.paces.poll(seconds);
        if self.scores.is_saved() {
            for bookmark in std::mem::take(&mut self.given_up) {
                self.replace_bookmark(Some(bookmark), None);
            }
        }
    }

    pub(super) fn is_saved(&self) -> bool {
        self.progress.is_saved()
            && self.scores.is_saved()
            && self.dailies.is_saved()
            && self.paces.is_saved()
    }

    /// Takes in what another running copy has saved.
    pub(super) fn refresh(&mut self) {
        self.progress.refresh();
        self.scores.refresh();
        self.dailies.refresh();
    }

    pub(super) fn take_notice(&mut self) -> Option<String> {
        let notice = self.progress.take_notice().or_else(|| self.scores.take_notice());
        notice.or_else(|| self.dailies.take_notice()).or_else(|| self.paces.take_notice())
    }

    pub(super) fn pack(&self, key: &str) -> Option<&PackRecord> {
        self.progress.get().packs.get(key)
    }

    /// What a pack with records is called, in the player's language.
    pub(super) fn title(&self, key: &str) -> String {
        tr_in("level", &self.stored_title(key)).to_owned()
    }

    fn stored_title(&self, key: &str) -> String {
        let in_scores = || self.scores.get().tables.iter().find(|table| table.pack == key);
        let title = match self.pack(key) {
            Some(record) => record.title.clone(),
            None => in_scores().map_or(PackRecord::unseen(key).title, |table| table.title.clone()),
        };
        one_line(&title, LONGEST_NAME).to_string()
    }

    pub(super) fn identify(&self, roster: &Arc<Roster>) -> Identity {
        Identity::find(roster, &self.progress.get().packs)
    }

    /// The same, and a pack that has records is known by this roster from now on.
    pub(super) fn recognise(&mut self, roster: &Arc<Roster>) -> Identity {
        let identity = self.identify(roster);
        if self.pack(&identity.pack).is_some() {
            self.update_pack(&identity);
        }
        identity
    }

    /// The same for a pack whose files have changed while it is played. Its levels keep their keys,
    /// even if it has no records yet.
    pub(super) fn recognise_again(&mut self, before: &Identity, roster: &Arc<Roster>) -> Identity {
        if self.pack(&before.pack).is_some() {
            return self.recognise(roster);
        }
        let mut record = PackRecord::default();
        before.update_record(&mut record, &[]);
        Identity::find(roster, &[(before.pack.clone(), record)].into())
    }

    /// Makes or updates a pack's record. It must be called before anything is filed under the identity.
    pub(super) fn update_pack(&mut self, identity: &Identity) {
        let before = self.pack(&identity.pack);
        let mut after = before.cloned().unwrap_or_default();
        identity.update_record(&mut after, &self.progress.get().bookmarks);
        if !identity.is_copy && before != Some(&after) {
            let identity = identity.clone();
            self.progress.change(move |Progress { packs, bookmarks }| {
                identity.update_record(packs.entry(identity.pack.clone()).or_default(), bookmarks);
            });
        }
    }

    /// The latest first.
    pub(super) fn bookmarks(&self) -> Vec<Bookmark> {
        let mut bookmarks = self.progress.get().bookmarks.clone();
        for gone in &self.given_up {
            remove_one(&mut bookmarks, gone);
        }
        bookmarks
    }

    /// It takes out that very bookmark, and no other. So a game that another running copy has saved
    /// or taken further in the meantime stays.
    pub(super) fn replace_bookmark(&mut self, old: Option<Bookmark>, new: Option<Bookmark>) {
        if old == new && self.progress.get().bookmarks.first() == new.as_ref() {
            return;
        }
        self.progress.change(move |progress| {
            if let Some(old) = &old {
                remove_one(&mut progress.bookmarks, old);
            }
            if let Some(new) = &new {
                progress.bookmarks.insert(0, new.clone());
            }
        });
    }

    /// Removes a bookmark, as soon as any score that was entered for it is saved.
    pub(super) fn give_up(&mut self, bookmark: Bookmark) {
        self.given_up.push(bookmark);
        self.poll(0.0);
    }

    pub(super) fn level(&self, identity: &Identity, index: usize) -> Option<&LevelRecord> {
        self.pack(&identity.pack)?.levels.get(identity.levels.get(index)?)
    }

    pub(super) fn levels_won(&self, identity: &Identity) -> usize {
        let records = (0..identity.levels.len()).filter_map(|index| self.level(identity, index));
        records.filter(|record| record.is_won()).count()
    }

    pub(super) fn has_won_last_level(&self, identity: &Identity) -> bool {
        let last = identity.levels.len().saturating_sub(1);
        self.level(identity, last).is_some_and(LevelRecord::is_won)
    }

    /// Returns whether the points beat an earlier win of the same sort.
    pub(super) fn note_win(&mut self, identity: &Identity, index: usize, win: Win) -> bool {
        let before = self.level(identity, index).and_then(|record| record.best_like(win));
        self.change_level(identity, index, move |record| record.add_win(win));
        before.is_some_and(|before| win.points > before)
    }

    /// It does nothing for a level that has no key, as those of Endless have none.
    pub(super) fn change_level(
        &mut self,
        identity: &Identity,
        index: usize,
        change: impl Fn(&mut LevelRecord) + Send + Sync + 'static,
    ) {
        let Some(level) = identity.levels.get(index).cloned() else { return };
        let pack = identity.pack.clone();
        self.progress.change(move |progress| {
            change(progress.pack_mut(&pack).levels.entry(level.clone()).or_default());
        });
    }

    pub(super) fn dailies(&self) -> &Dailies {
        self.dailies.get()
    }

    /// Returns the number of the try that begins.
    pub(super) fn count_daily_try(&mut self, date: Date) -> u32 {
        self.dailies.change(move |dailies| dailies.count_try(date));
        self.dailies().tries(date)
    }

    pub(super) fn note_daily(&mut self, date: Date, attempt: Attempt) {
        self.dailies.change(move |dailies| dailies.note(date, &attempt));
    }

    pub(super) fn best_pace(&self, race: &Race) -> Option<&Pace> {
        self.paces.get().best(race)
    }

    pub(super) fn note_pace(&mut self, race: Race, pace: Pace) {
        if self.paces.get().is_beaten(&race, &pace) {
            self.paces.change(move |paces| paces.note(&race, &pace));
        }
    }

    /// Each top ten that has scores.
    pub(super) fn rankings(&self) -> impl Iterator<Item = Ranking> {
        self.scores.get().tables.iter().map(Table::ranking)
    }

    pub(super) fn top_ten(&self, ranking: &Ranking) -> Vec<&Entry> {
        self.scores.get().top_ten(ranking)
    }

    /// Enters a score in place of an earlier form of the same entry. Returns its rank from 0, if it
    /// has one.
    pub(super) fn enter(
        &mut self,
        ranking: &Ranking,
        entry: &Entry,
        replaces: Option<&Entry>,
    ) -> Option<usize> {
        if entry.score == 0 {
            return None;
        }
        let as_good = |other: &&Entry| other.score >= entry.score;
        let ahead = self.top_ten(ranking).into_iter().filter(as_good).count();
        if replaces.is_none() && ahead == PLACES {
            return None;
        }
        self.scores.change({
            let title = self.stored_title(&ranking.pack);
            let ranking = ranking.clone();
            let entry = entry.clone();
            let replaces = replaces.cloned();
            move |scores| scores.enter(&ranking, &title, &entry, replaces.as_ref())
        });
        self.top_ten(ranking).into_iter().rposition(|other| other == entry)
    }
}

/// The oldest, if there are several alike.
fn remove_one(bookmarks: &mut Vec<Bookmark>, bookmark: &Bookmark) {
    if let Some(index) = bookmarks.iter().rposition(|other| other == bookmark) {
        bookmarks.remove(index);
    }
}
