//! Where and how a level is to start, and what "Continue" keeps of that.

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
}

impl Start {
    /// A new game from any level, which will not take the place of the pack's main game.
    pub(super) fn new(pack: Arc<OpenPack>, index: usize, context: &mut Context) -> Self {
        let mut start = Self {
            identity: context.records.recognise(pack.roster()),
            pack,
            index,
            setup: Setup::new(0).at(context.settings.options().difficulty),
            practice: Practice { from: index as u32 + 1, ..Practice::default() },
            mode: Mode::Main,
            pack_seed: 0,
            is_followed: false,
        };
        if index > 0 || start.rival(context).is_some() {
            start.mode = Mode::Side;
        }
        start
    }

    pub(super) fn endless(context: &mut Context) -> Option<Self> {
        let pack_seed = context.seeds.below(u32::MAX);
        let pack = OpenPack::endless(context.game, pack_seed)?;
        Some(Self { pack_seed, ..Self::new(pack, 0, context) })
    }

    /// The same as the pack's main game at a difficulty.
    pub(super) fn as_main(&self, difficulty: Difficulty) -> Self {
        Self { setup: self.setup.at(difficulty), mode: Mode::Main, ..self.clone() }
    }

    /// `None` if the pack cannot be found.
    pub(super) fn at_bookmark(bookmark: &Bookmark, context: &mut Context) -> Option<Self> {
        let pack = match bookmark.pack.as_str() {
            CAMPAIGN => context.campaign.clone(),
            ENDLESS => OpenPack::endless(context.game, bookmark.seed),
            key => library::find(key, context),
        }?;
        let identity = context.records.recognise(pack.roster());
        let by_number = (bookmark.number as usize).clamp(1, pack.levels().len()) - 1;
        let mut setup = Setup::new(0).at(bookmark.difficulty);
        setup.score = bookmark.score;
        setup.lives = bookmark.lives.map(|lives| lives.max(1));
        Some(Self {
            index: identity
                .levels
                .iter()
                .position(|key| *key == bookmark.level)
                .unwrap_or(by_number),
            identity,
            pack,
            setup,
            practice: bookmark.practice,
            mode: bookmark.mode,
            pack_seed: bookmark.seed,
            is_followed: true,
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

    /// The game under way whose "Continue" this one would take.
    pub(super) fn rival<'a>(&self, context: &'a Context) -> Option<&'a Bookmark> {
        context.records.rival_of(&self.bookmark()).filter(|rival| rival.is_under_way())
    }

    /// Lets "Continue" follow this game. The one that it followed before ends, and is ranked.
    pub(super) fn follow(&mut self, context: &mut Context) {
        if let Some(rival) = self.rival(context).filter(|_| !self.is_followed).cloned() {
            context.records.give_up(rival, &context.settings.options().player_name);
        }
        self.is_followed = true;
    }

    /// Takes away its "Continue".
    pub(super) fn unfollow(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_followed) {
            context.records.remove_bookmark(self.bookmark());
        }
    }

    /// Makes this the place where "Continue" goes on, if that follows this game.
    pub(super) fn keep(&self, context: &mut Context) {
        if self.is_followed {
            context.records.note_looks(&self.identity);
            context.records.set_bookmark(self.bookmark());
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
