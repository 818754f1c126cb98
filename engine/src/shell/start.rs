//! Where and how a level is to start, and what "Continue" keeps of that.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::pack::OpenPack;
use super::records::{Bookmark, Identity, Mode, Practice, Ranking};
use super::roster::{CAMPAIGN, ENDLESS, Mark};
use super::{Context, library};
use crate::level::{Level, Report};
use crate::play::PackLevel;
use crate::sim::{Difficulty, Setup};

#[derive(Clone)]
pub(super) struct Start {
    pub pack: Arc<OpenPack>,
    pub identity: Identity,
    pub index: usize,
    pub setup: Setup,
    pub practice: Practice,
    mode: Mode,
    /// That of an endless pack.
    pack_seed: u32,
    /// Whether "Continue" follows this game. Trying a level changes nothing there, until it is won.
    pub is_followed: bool,
    /// The game's bookmark in the records. The starts of all its levels share this.
    kept: Rc<RefCell<Option<Bookmark>>>,
}

/// What a saved game cannot go on without.
pub(super) enum Missing {
    Pack,
    /// And there is no later one.
    Level,
}

impl Start {
    /// A new game from any level.
    pub(super) fn new(pack: Arc<OpenPack>, index: usize, context: &mut Context) -> Self {
        Self {
            identity: context.records.recognise(pack.roster()),
            pack,
            index,
            setup: Setup::new(0).at(context.settings.options().difficulty),
            practice: Practice { from: index as u32 + 1, ..Practice::default() },
            mode: if index == 0 { Mode::Main } else { Mode::Side },
            pack_seed: 0,
            is_followed: false,
            kept: Rc::default(),
        }
    }

    pub(super) fn endless(context: &mut Context) -> Option<Self> {
        let pack_seed = context.seeds.below(u32::MAX);
        let pack = OpenPack::endless(context.game, pack_seed)?;
        Some(Self { pack_seed, ..Self::new(pack, 0, context) })
    }

    pub(super) fn at(&self, difficulty: Difficulty) -> Self {
        Self { setup: self.setup.at(difficulty), ..self.clone() }
    }

    pub(super) fn at_bookmark(bookmark: &Bookmark, context: &mut Context) -> Result<Self, Missing> {
        let pack = match bookmark.pack.as_str() {
            CAMPAIGN => context.campaign.clone(),
            ENDLESS => OpenPack::endless(context.game, bookmark.seed),
            key => library::find(key, context),
        };
        let pack = pack.ok_or(Missing::Pack)?;
        let identity = context.records.recognise(pack.roster());
        let by_key = identity.levels.iter().position(|key| *key == bookmark.level);
        let index = by_key.unwrap_or(bookmark.number.max(1) as usize - 1);
        if index >= pack.levels().len() {
            return Err(Missing::Level);
        }
        if by_key.is_none() && bookmark.pack != ENDLESS {
            let number = index + 1;
            context.notices.add(format!(
                "The saved level is no longer in its pack, so the game goes on from what is now level {number}."
            ));
        }
        let mut setup = Setup::new(0).at(bookmark.difficulty);
        setup.score = bookmark.score;
        setup.lives = bookmark.lives.map(|lives| lives.max(1));
        Ok(Self {
            index,
            identity,
            pack,
            setup,
            practice: bookmark.practice,
            mode: bookmark.mode,
            pack_seed: bookmark.seed,
            is_followed: true,
            kept: Rc::new(RefCell::new(Some(bookmark.clone()))),
        })
    }

    pub(super) fn level(&self) -> &PackLevel {
        &self.pack.levels()[self.index]
    }

    /// Reads the level. If the pack's files have changed, it follows the level to its new place.
    pub(super) fn load(&mut self, context: &mut Context) -> Result<Level, Report> {
        let loaded = self.level().load_to_play(context.game);
        let expected = self.identity.roster.levels.get(self.index);
        if expected.is_none_or(|mark| *mark == Mark::of(self.level(), loaded.as_ref().ok())) {
            return loaded;
        }
        let Some(pack) = self.pack.reopened() else { return loaded };
        let identity = context.records.recognise_again(&self.identity, pack.roster());
        let by_key =
            identity.levels.iter().position(|key| *key == self.identity.levels[self.index]);
        let by_file = || pack.levels().iter().position(|level| level.key() == self.level().key());
        let Some(index) = by_key.or_else(by_file) else { return loaded };
        let has_moved = pack.levels()[index].key() != self.level().key();
        self.pack = pack;
        self.identity = identity;
        self.index = index;
        if has_moved { self.level().load_to_play(context.game) } else { loaded }
    }

    pub(super) fn next(&self) -> Option<Self> {
        (self.index + 1 < self.pack.levels().len())
            .then(|| Self { index: self.index + 1, ..self.clone() })
    }

    /// The next level, with this one left out.
    pub(super) fn skipping(&self) -> Option<Self> {
        let mut next = self.next()?;
        next.practice.skipped = next.practice.skipped.saturating_add(1);
        Some(next)
    }

    /// The same level, as a new game.
    pub(super) fn afresh(&self) -> Self {
        Self {
            setup: Setup::new(0).at(self.setup.difficulty),
            practice: Practice { from: self.index as u32 + 1, ..Practice::default() },
            ..self.clone()
        }
    }

    pub(super) fn ranking(&self) -> Ranking {
        Ranking {
            pack: self.identity.pack.clone(),
            difficulty: self.setup.difficulty,
            is_practice: !self.practice.is_none(),
        }
    }

    /// The saved games that this one would end.
    fn rivals(&self, context: &Context) -> Vec<Bookmark> {
        let own = self.bookmark();
        let mut bookmarks = context.records.bookmarks();
        bookmarks.retain(|other| other.has_slot_of(&own));
        bookmarks
    }

    /// The latest of those that is worth keeping.
    pub(super) fn rival(&self, context: &Context) -> Option<Bookmark> {
        self.rivals(context).into_iter().find(Bookmark::is_under_way)
    }

    /// Lets "Continue" follow this game, but not in place of the pack's main game.
    pub(super) fn follow(&mut self, context: &mut Context) {
        if !self.is_followed {
            if self.rival(context).is_some() {
                self.mode = Mode::Side;
            }
            self.take_over(context);
        }
    }

    /// Lets "Continue" follow this game in place of its rivals, which end and are ranked.
    pub(super) fn take_over(&mut self, context: &mut Context) {
        for rival in self.rivals(context) {
            context.records.give_up(rival, context.settings.player_name());
        }
        self.is_followed = true;
    }

    /// Takes away its "Continue".
    pub(super) fn unfollow(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_followed) {
            context.records.replace_bookmark(self.kept.take(), None);
        }
    }

    /// Makes this the place where "Continue" goes on, if that follows this game.
    pub(super) fn keep(&self, context: &mut Context) {
        if self.is_followed {
            context.records.note_looks(&self.identity);
            let old = self.kept.replace(Some(self.bookmark()));
            context.records.replace_bookmark(old, Some(self.bookmark()));
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            pack: self.identity.pack.clone(),
            mode: self.mode,
            difficulty: self.setup.difficulty,
            level: self.identity.levels.get(self.index).cloned().unwrap_or_default(),
            number: self.index as u32 + 1,
            score: self.setup.score,
            lives: self.setup.lives,
            seed: self.pack_seed,
            practice: self.practice,
        }
    }
}
