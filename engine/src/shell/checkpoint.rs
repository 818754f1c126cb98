//! The start of a level within a game, and saving it for "Continue".

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::context::Context;
use super::library;
use super::pack::OpenPack;
use super::records::{Attempt, Bookmark, Entry, Identity, Mode, Practice, Race, Ranking};
use super::roster::{ENDLESS, Mark};
use crate::language::tr;
use crate::level::{Level, Report};
use crate::play::{LevelNumber, Pack, PackLevel};
use crate::sim::{Carried, Difficulty, Setup};
use crate::system::Date;

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub pack: Arc<OpenPack>,
    pub identity: Identity,
    pub index: usize,
    pub setup: Setup,
    pub carried: Carried,
    pub practice: Practice,
    /// The game's line in the high scores since the first loop's ending.
    pub entered: Option<Entry>,
    pub sort: Sort,
    /// The most who have played any level of the game. It is ranked among games of that many.
    most_players: usize,
    mode: Mode,
    /// That of an endless pack.
    pack_seed: u32,
    /// Whether this game is saved for "Continue". A level that is only being tried is not, until it is won.
    pub is_saved: bool,
    /// The game's bookmark in the records. The checkpoints of all its levels share this.
    stored: Rc<RefCell<Option<Bookmark>>>,
}

#[derive(Clone)]
pub(super) enum Sort {
    Usual,
    /// A try at a day's challenge. It is not saved for "Continue".
    Daily(Date, Attempt),
    /// Practice in which time can be wound back. Nothing of it is saved or ranked.
    Rewinding,
}

/// What a saved game cannot go on without.
#[derive(Clone, Copy)]
pub(super) enum Missing {
    Pack,
    /// And there is no later one.
    Level,
}

impl Checkpoint {
    /// A new game from any level.
    pub(super) fn new(pack: Arc<OpenPack>, index: usize, context: &mut Context) -> Self {
        let players = context.seats.count();
        Self {
            identity: context.records.recognise(pack.roster()),
            pack,
            index,
            setup: Setup::new(0).at(context.difficulty()).with_players(players),
            carried: Carried::NONE,
            most_players: players,
            practice: Practice { from: index as u32 + 1, ..Practice::default() },
            entered: None,
            sort: Sort::Usual,
            mode: if index == 0 { Mode::Main } else { Mode::Side },
            pack_seed: 0,
            is_saved: false,
            stored: Rc::default(),
        }
    }

    pub(super) fn endless(context: &mut Context) -> Option<Self> {
        let pack_seed = context.seeds.below(u32::MAX);
        let pack = OpenPack::endless(context.game, pack_seed)?;
        Some(Self { pack_seed, ..Self::new(pack, 0, context) })
    }

    /// A new try at today's challenge.
    pub(super) fn daily(context: &mut Context) -> Option<Self> {
        let date = context.today();
        let pack = OpenPack::daily(context.game, date)?;
        let attempt =
            Attempt { number: context.records.count_daily_try(date), ..Attempt::default() };
        let sort = Sort::Daily(date, attempt);
        Some(Self { setup: Pack::daily_setup(date), sort, ..Self::new(pack, 0, context) })
    }

    /// The same level, to practise with rewind. The game that it is of stays as it is.
    pub(super) fn for_rewinding(&self) -> Self {
        Self { sort: Sort::Rewinding, is_saved: false, stored: Rc::default(), ..self.clone() }
    }

    pub(super) fn is_rewinding(&self) -> bool {
        matches!(self.sort, Sort::Rewinding)
    }

    pub(super) fn is_daily(&self) -> bool {
        matches!(self.sort, Sort::Daily(..))
    }

    /// The plays of its level that this one is compared with.
    pub(super) fn race(&self) -> Race {
        let number = self.index + 1;
        let level = match (&self.sort, self.identity.levels.get(self.index)) {
            (Sort::Daily(date, _), _) => format!("{date} {number}"),
            (_, Some(key)) => key.clone(),
            (_, None) => number.to_string(),
        };
        let Setup { difficulty, players, loop_number, .. } = self.setup;
        Race { pack: self.identity.pack.clone(), level, difficulty, players, loop_number }
    }

    pub(super) fn at(&self, difficulty: Difficulty) -> Self {
        Self { setup: self.setup.at(difficulty), ..self.clone() }
    }

    /// The same new game, begun in another loop. Only one from the very start is a pack's main game.
    pub(super) fn begun_in_loop(&self, loop_number: u32) -> Self {
        Self {
            setup: self.setup.in_loop(loop_number),
            practice: Practice { from_loop: loop_number, ..self.practice },
            mode: if self.index == 0 && loop_number == 1 { Mode::Main } else { Mode::Side },
            ..self.clone()
        }
    }

    pub(super) fn level_number(&self) -> LevelNumber {
        LevelNumber::new(self.setup.loop_number, self.index as u32 + 1)
    }

    /// Whether the game has yet to get anywhere.
    pub(super) fn is_at_its_start(&self) -> bool {
        self.index as u32 + 1 == self.practice.from && self.setup.score == 0
    }

    /// Has this level's players count for the game's ranking. Until a game has got anywhere, it is
    /// ranked by those who play now.
    pub(super) fn rank_by_its_players(&mut self) {
        let players = self.setup.players;
        self.most_players =
            if self.is_at_its_start() { players } else { self.most_players.max(players) };
    }

    pub(super) fn at_bookmark(bookmark: &Bookmark, context: &mut Context) -> Result<Self, Missing> {
        let pack = library::find(&bookmark.pack, bookmark.seed, context).ok_or(Missing::Pack)?;
        let identity = context.records.recognise(pack.roster());
        let by_key = identity.levels.iter().position(|key| *key == bookmark.level);
        let index = by_key.unwrap_or(bookmark.number.max(1) as usize - 1);
        if index >= pack.levels().len() {
            return Err(Missing::Level);
        }
        if by_key.is_none() && bookmark.pack != ENDLESS {
            let number = index + 1;
            context.notices.add(tr!(
                "The saved level is no longer in its pack, so the game goes on from what is now level {number}.", number
            ));
        }
        let players = bookmark.players.clamp(1, context.seats.capacity());
        let mut setup = Setup::new(0).at(bookmark.difficulty).with_players(players);
        setup.loop_number = bookmark.loop_number.clamp(1, context.config.last_loop);
        setup.score = bookmark.score;
        setup.lives = bookmark.lives.map(|lives| lives.max(1));
        Ok(Self {
            index,
            identity,
            pack,
            setup,
            carried: bookmark.carried.as_deref().map_or(Carried::NONE, Carried::from_text),
            practice: bookmark.practice,
            entered: bookmark.entered.clone(),
            sort: Sort::Usual,
            most_players: bookmark.ranking().players,
            mode: bookmark.mode,
            pack_seed: bookmark.seed,
            is_saved: true,
            stored: Rc::new(RefCell::new(Some(bookmark.clone()))),
        })
    }

    pub(super) fn level(&self) -> &PackLevel {
        &self.pack.levels()[self.index]
    }

    /// Reads the level. If the pack's files have changed, it follows the level to its new place.
    pub(super) fn load(&mut self, context: &mut Context) -> Result<Level, Report> {
        let loaded = self.level().load_to_play(context.game);
        let Some(expected) = self.identity.roster.levels.get(self.index) else { return loaded };
        if *expected == Mark::of(self.level(), loaded.as_ref().ok()) {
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
        let index = self.index + 1;
        if index < self.pack.levels().len() { Some(Self { index, ..self.clone() }) } else { None }
    }

    /// The next level, or the first after the last.
    pub(super) fn next_arena(&self) -> Self {
        self.next().unwrap_or_else(|| Self { index: 0, ..self.clone() })
    }

    /// The first level of the next loop, if the game has one. It takes this game's bookmark over, so
    /// whatever else starts from here leaves that alone.
    pub(super) fn hand_over_to_next_loop(&mut self, context: &Context) -> Option<Self> {
        // A saved game could not find a link's level again.
        let has_one_loop = self.pack.id() == ENDLESS || self.pack.link().is_some();
        if self.setup.loop_number >= context.config.last_loop || has_one_loop {
            return None;
        }
        let setup = self.setup.in_loop(self.setup.loop_number + 1);
        let next = Self { index: 0, setup, ..self.clone() };
        self.is_saved = false;
        self.stored = Rc::default();
        Some(next)
    }

    /// The next level, with this one left out.
    pub(super) fn skipping(&self) -> Option<Self> {
        let mut next = self.next()?;
        next.practice.count_skip();
        Some(next)
    }

    /// The same level, as a new game.
    pub(super) fn as_new_game(&self) -> Self {
        let Setup { difficulty, players, loop_number, .. } = self.setup;
        let from = self.index as u32 + 1;
        Self {
            setup: Setup::new(0).at(difficulty).with_players(players).in_loop(loop_number),
            carried: Carried::NONE,
            most_players: players,
            practice: Practice { from, from_loop: loop_number, ..Practice::default() },
            entered: None,
            ..self.clone()
        }
    }

    pub(super) fn ranking(&self) -> Ranking {
        Ranking {
            pack: self.identity.pack.clone(),
            difficulty: self.setup.difficulty,
            players: self.most_players,
            is_practice: !self.practice.is_none(),
        }
    }

    /// The score that this game would have to beat.
    pub(super) fn best(&self, context: &Context) -> Option<u64> {
        match self.sort {
            Sort::Usual => Some(context.records.top_ten(&self.ranking()).first()?.score),
            Sort::Daily(date, _) => Some(context.records.dailies().best(date)?.score),
            Sort::Rewinding => None,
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

    /// Saves this game from now on, but not in place of the pack's main game.
    pub(super) fn start_saving(&mut self, context: &mut Context) {
        if !self.is_saved {
            if self.rival(context).is_some() {
                self.mode = Mode::Side;
            }
            self.replace_rivals(context);
        }
    }

    /// Saves this game from now on in place of its rivals, which end and are ranked.
    pub(super) fn replace_rivals(&mut self, context: &mut Context) {
        for rival in self.rivals(context) {
            context.give_up(rival);
        }
        self.is_saved = true;
    }

    /// Takes its bookmark out of the records.
    pub(super) fn stop_saving(&mut self, context: &mut Context) {
        if self.is_saved {
            self.is_saved = false;
            context.records.replace_bookmark(self.stored.take(), None);
        }
    }

    /// Makes this the place where "Continue" goes on, if this game is saved.
    pub(super) fn save(&self, context: &mut Context) {
        if self.is_saved {
            context.records.update_pack(&self.identity);
            let old = self.stored.replace(Some(self.bookmark()));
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
            loop_number: self.setup.loop_number,
            score: self.setup.score,
            lives: self.setup.lives,
            carried: self.carried.text().map(str::to_owned),
            players: self.setup.players,
            most_players: self.most_players,
            seed: self.pack_seed,
            practice: self.practice,
            entered: self.entered.clone(),
        }
    }
}
