//! A game in progress: one level of a pack, and what it carries to the next.

mod ending;
mod frame;
mod goals;
mod interlude;
mod matches;
mod practice;
mod rewind;
mod take;
mod touching;

use std::sync::Arc;

pub(super) use self::frame::Interruption;
use self::interlude::{Dissolve, Interlude};
use self::rewind::Rewind;
pub(super) use self::take::Take;
use super::checkpoint::Checkpoint;
use super::context::Context;
use super::medals::Goals;
use super::records::{Entry, FULL_SPEED, Pace};
use super::roster::DAILY;
use super::seats::Occupant;
use crate::language::tr;
use crate::level::Report;
use crate::play::{Hud, PackLevel, Recording, Stage};
use crate::sim::{Bot, Outcome, Skill, Start};
use crate::system::files::{self, Stamp};

/// A bot in a seat plays as a good player would, and not perfectly.
const BOT_SKILL: Skill = Skill::Expert;

/// A way to go on from a level without winning it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The game allows it.
    Warp,
    /// It makes the game practice.
    Skip,
    /// These three lead out of a match, and cost nothing.
    NextArena,
    NextLevel,
    Finish,
}

impl Exit {
    /// What its button says.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Warp => tr("Warp"),
            Self::Skip => tr("Skip level"),
            Self::NextArena => tr("Next arena"),
            Self::NextLevel => tr("Next level"),
            Self::Finish => tr("Finish"),
        }
    }
}

/// What the end of a level put in the records.
#[derive(Default)]
pub(super) struct Verdict {
    pub beat_best: bool,
    /// Whether the whole game ended with it.
    is_final: bool,
    high_score: Option<HighScore>,
    next_loop: Option<Checkpoint>,
}

/// A game's entry in a top ten.
pub(super) struct HighScore {
    pub entry: Entry,
    /// From 0.
    pub rank: usize,
    /// Whether the player has entered a name for it.
    pub is_signed: bool,
}

pub(super) struct Run {
    pub checkpoint: Checkpoint,
    pub verdict: Option<Verdict>,
    stage: Stage,
    /// From the moment that the level is won, in a game that has them.
    interlude: Option<Interlude>,
    /// The level before, until its picture has faded.
    dissolve: Option<Dissolve>,
    has_levels: bool,
    take: Take,
    /// That of the level before, in the same game.
    previous_take: Option<Take>,
    rewind: Rewind,
    goals_at_start: Goals,
    pace: Pace,
    best_pace: Option<Pace>,
    has_had_bot: bool,
    /// For each of the level's players, the bot that plays for them.
    bots: Vec<Option<Box<dyn Bot>>>,
    /// The lives that the level would start again with: those that it began with, less all that have
    /// been lost. Those that were gained go with the level's points.
    lives_kept: u32,
    /// The least speed at which this level has been played, in percent.
    slowest: u32,
    /// That of the level's file, when it was last read.
    stamp: Option<Stamp>,
    /// Why the file could not be reloaded.
    reload_error: Option<String>,
    frames_to_return_pointer: u8,
    /// Whether somebody has moved or clicked the mouse since play last began or resumed.
    is_mouse_in_use: bool,
}

impl Run {
    pub(super) fn new(mut checkpoint: Checkpoint, context: &mut Context) -> Result<Self, Report> {
        let file = checkpoint.level().clone();
        // Stamped before it is read, so that a change in between is noticed.
        let before_reading = stamp(&file);
        let level = checkpoint.load(context)?;
        let has_moved = checkpoint.level().path() != file.path();
        context.seats.close_gaps();
        checkpoint.setup.players = context.seats.count();
        // A daily challenge is the same for everybody, also when it is practised.
        let is_daily = checkpoint.pack.id() == DAILY;
        if !is_daily {
            checkpoint.setup.seed = context.seeds.below(u32::MAX).into();
        }

        let mut start = Start::from(checkpoint.setup);
        start.carried = checkpoint.carried.clone();
        if !is_daily {
            start.options = context.own_options.clone();
        }
        let recording = Recording::new(context.game, Arc::new(level), start);
        let mut stage = recording.stage();
        stage.set_options(&context.own_options);
        if stage.simulation().standings().is_none() {
            checkpoint.rank_by_its_players();
        }
        checkpoint.save(context);

        let levels = checkpoint.pack.levels().len();
        let hud = Hud::default().at(checkpoint.index + 1, levels).to_beat(checkpoint.best(context));
        let is_raced = !checkpoint.is_rewinding();
        let mut run = Self {
            stamp: if has_moved { stamp(checkpoint.level()) } else { before_reading },
            take: Take { recording, hud, losses: Vec::new() },
            previous_take: None,
            rewind: Rewind::default(),
            goals_at_start: Goals::default(),
            pace: Pace::default(),
            best_pace: context.records.best_pace(&checkpoint.race()).filter(|_| is_raced).cloned(),
            has_had_bot: false,
            bots: (0..checkpoint.setup.players).map(|_| None).collect(),
            lives_kept: stage.simulation().tally().lives(),
            checkpoint,
            verdict: None,
            interlude: None,
            dissolve: None,
            has_levels: context.config.has_levels,
            stage,
            slowest: FULL_SPEED,
            reload_error: None,
            frames_to_return_pointer: 0,
            is_mouse_in_use: false,
        };
        run.take.hud = hud.of_arenas(run.is_arena());
        run.goals_at_start = run.goals(context);
        run.note_reached(context);
        run.seat_bots(context);
        Ok(run)
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// This level as far as it has been played, and then the one before, if there was one.
    pub(super) fn takes(&self) -> impl Iterator<Item = &Take> {
        let takes = std::iter::once(&self.take).chain(&self.previous_take);
        takes.filter(|take| take.recording.ticks() > 0)
    }

    /// Saves the seconds before this moment.
    pub(super) fn save_clip(&self, context: &mut Context) {
        context.save_clip(&self.take.recording, self.stage.simulation().clock().ticks());
    }

    pub(super) fn apply_own_options(&mut self, context: &Context) {
        self.stage.set_options(&context.own_options);
    }

    /// The game's, to which a match adds nothing.
    pub(super) fn score(&self) -> u64 {
        if self.is_match() {
            self.checkpoint.setup.score
        } else {
            self.stage.simulation().tally().score()
        }
    }

    /// The points of this level alone.
    pub(super) fn points_earned(&self) -> u64 {
        self.score().saturating_sub(self.checkpoint.setup.score)
    }

    /// The next level, with this one's score, lives and carried value.
    pub(super) fn next(&self) -> Option<Checkpoint> {
        Some(self.carried_to(self.checkpoint.next()?))
    }

    fn carried_to(&self, mut next: Checkpoint) -> Checkpoint {
        let start = self.stage.simulation().next_start();
        next.setup = start.setup.in_loop(next.setup.loop_number);
        next.carried = start.carried;
        next
    }

    /// Whether the players have the controls, or are about to have them again with no menu between.
    pub(super) fn is_under_way(&self) -> bool {
        self.verdict.is_none() || self.interlude.is_some()
    }

    /// Keeps the level before to be watched again. If that ended with an interlude, its picture
    /// dissolves into this one's.
    pub(super) fn follow(&mut self, before: Self) {
        if before.interlude.as_ref().is_some_and(Interlude::is_over) {
            self.dissolve = Some(Dissolve::of(before.stage, before.take.hud));
        }
        self.previous_take = Some(before.take);
    }

    /// This level again: in the same game, unless that is over or has no levels. A daily challenge
    /// begins anew.
    pub(super) fn restart(&self, context: &mut Context) -> Checkpoint {
        if self.checkpoint.is_rewinding() {
            return self.checkpoint.clone();
        }
        if self.checkpoint.is_daily()
            && let Some(checkpoint) = Checkpoint::daily(context)
        {
            return checkpoint;
        }
        if self.is_game_over() || !self.has_levels {
            return self.checkpoint.as_new_game();
        }
        self.with_lives_kept()
    }

    fn with_lives_kept(&self) -> Checkpoint {
        let mut checkpoint = self.checkpoint.clone();
        if !self.is_match() {
            checkpoint.setup.lives = Some(self.lives_kept);
        }
        checkpoint
    }

    pub(super) fn exit(&self) -> Option<Exit> {
        if self.checkpoint.pack.levels().len() == 1 || self.verdict.is_some() {
            None
        } else if self.is_match() {
            self.exit_of_match()
        } else if self.stage.simulation().may_warp() {
            Some(Exit::Warp)
        } else if self.checkpoint.is_daily() || self.checkpoint.is_rewinding() {
            None
        } else {
            Some(Exit::Skip)
        }
    }

    fn seat_bots(&mut self, context: &Context) {
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            if context.seats.occupant(seat) != Some(Occupant::Bot) {
                *bot = None;
            } else if bot.is_none() {
                *bot = context.game.bot_for(seat, BOT_SKILL, self.checkpoint.setup.seed);
                self.has_had_bot = true;
            }
        }
    }

    /// Returns whether the level started again.
    pub(super) fn reload_if_changed(&mut self, context: &mut Context) -> bool {
        let stamp = stamp(self.checkpoint.level());
        if stamp == self.stamp {
            return false;
        }
        self.stamp = stamp;
        match Self::new(self.restart(context), context) {
            Ok(run) => {
                *self = run;
                true
            }
            Err(report) => {
                log::warn!("{report}");
                self.reload_error = Some(report.to_string());
                false
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.stage.simulation().tally().outcome()
    }
}

fn stamp(level: &PackLevel) -> Option<Stamp> {
    files::stamp(level.path()?)
}
