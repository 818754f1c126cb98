//! A game in progress: one level of a pack, and what it carries to the next.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::context::Context;
use super::overlay::{self, PauseButton};
use super::records::{Entry, FULL_SPEED, Win};
use super::report::draw_report;
use super::seats::Occupant;
use crate::gfx::{Camera, Canvas};
use crate::input::{Event, Key, MouseButton, PadInput};
use crate::level::Report;
use crate::menu::PAGE;
use crate::play::{Hud, PackLevel, Stage};
use crate::sim::{Bot, Outcome, Skill, Start};
use crate::specs::World;
use crate::system::files::{self, Stamp};
use crate::{Cursor, Host, Rect, vec2};

/// The level goes on showing for this long after it is decided, so that its last effects can be seen.
const SECONDS_BEFORE_RESULTS: f32 = 1.3;

/// After a pause, a hidden pointer is put back where it was. Its motion is ignored for so many frames.
const FRAMES_TO_RETURN_POINTER: u8 = 3;

/// A bot in a seat plays as a good player would, and not perfectly.
const BOT_SKILL: Skill = Skill::Expert;

/// A way to go on from a level without winning it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The game allows it.
    Warp,
    /// It makes the game practice.
    Skip,
}

/// Why play gives way to a screen.
pub(super) enum Interruption {
    Pause,
    Ended(Outcome),
}

/// What the end of a level put in the records.
#[derive(Default)]
pub(super) struct Verdict {
    pub beat_best: bool,
    /// Whether the whole game ended with it.
    is_final: bool,
    high_score: Option<HighScore>,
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
    hud: Hud,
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
        checkpoint.set_players(context.seats.count());
        checkpoint.setup.seed = context.seeds.below(u32::MAX).into();
        checkpoint.save(context);

        let best = context.records.top_ten(&checkpoint.ranking()).first().map(|entry| entry.score);
        let levels = checkpoint.pack.levels().len();
        let mut start = Start::from(checkpoint.setup);
        start.carried = checkpoint.carried.clone();
        start.options = context.own_options.clone();
        let stage = Stage::start(context.game, Arc::new(level), start);
        let mut run = Self {
            stamp: if has_moved { stamp(checkpoint.level()) } else { before_reading },
            hud: Hud::default().at(checkpoint.index + 1, levels).to_beat(best),
            bots: (0..checkpoint.setup.players).map(|_| None).collect(),
            lives_kept: stage.simulation().tally().lives(),
            checkpoint,
            verdict: None,
            stage,
            slowest: FULL_SPEED,
            reload_error: None,
            frames_to_return_pointer: 0,
            is_mouse_in_use: false,
        };
        run.seat_bots(context);
        Ok(run)
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn apply_own_options(&mut self, context: &Context) {
        self.stage.set_options(&context.own_options);
    }

    /// The points of this level alone.
    pub(super) fn points_earned(&self) -> u64 {
        self.stage.simulation().tally().score().saturating_sub(self.checkpoint.setup.score)
    }

    /// Whether the player has skipped the level or warped out of it.
    pub(super) fn was_left(&self) -> bool {
        self.verdict.is_some() && self.outcome().is_none()
    }

    pub(super) fn is_game_over(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_final)
    }

    pub(super) fn high_score(&self) -> Option<&HighScore> {
        self.verdict.as_ref()?.high_score.as_ref()
    }

    /// The next level, with this one's score, lives and carried value.
    pub(super) fn next(&self) -> Option<Checkpoint> {
        let mut next = self.checkpoint.next()?;
        let start = self.stage.simulation().next_start();
        next.setup = start.setup;
        next.carried = start.carried;
        Some(next)
    }

    /// This level again: in the same game, unless that is over.
    pub(super) fn restart(&self) -> Checkpoint {
        if self.is_game_over() {
            return self.checkpoint.as_new_game();
        }
        let mut checkpoint = self.checkpoint.clone();
        checkpoint.setup.lives = Some(self.lives_kept);
        checkpoint
    }

    pub(super) fn exit(&self) -> Option<Exit> {
        if self.checkpoint.pack.levels().len() == 1 {
            None
        } else if self.stage.simulation().may_warp() {
            Some(Exit::Warp)
        } else {
            Some(Exit::Skip)
        }
    }

    /// Goes on without winning the level. Returns the next, if there is one.
    pub(super) fn leave_level(&mut self, context: &mut Context) -> Option<Checkpoint> {
        if self.exit() == Some(Exit::Skip) {
            self.checkpoint.practice.count_skip();
        }
        self.verdict = Some(self.record(None, context));
        self.next()
    }

    /// Puts a name on the game's high score, unless it is empty. Returns the rank, if it still has one.
    pub(super) fn sign(&mut self, name: String, context: &mut Context) -> Option<usize> {
        let verdict = self.verdict.as_mut()?;
        let unsigned = verdict.high_score.take()?.entry;
        let mut entry = unsigned.clone();
        if !name.is_empty() {
            entry.name = name;
        }
        let name = entry.name.clone();
        context.settings.change_shared(move |file| file.player_name.clone_from(&name));
        let rank = context.records.enter(&self.checkpoint.ranking(), &entry, Some(&unsigned))?;
        verdict.high_score = Some(HighScore { entry, rank, is_signed: true });
        Some(rank)
    }

    /// Gets ready for play, at the start or after a pause.
    pub(super) fn resume(&mut self, context: &mut Context) {
        self.seat_bots(context);
        self.is_mouse_in_use = false;
        context.controls.reset(context.game, &context.seats, &context.settings);
        if context.hides_pointer() {
            self.frames_to_return_pointer = FRAMES_TO_RETURN_POINTER;
        } else if let Some(at) = context.controls.mouse() {
            context.controls.handle(&Event::PointerMoved(at));
        }
    }

    fn seat_bots(&mut self, context: &Context) {
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            if context.seats.occupant(seat) != Some(Occupant::Bot) {
                *bot = None;
            } else if bot.is_none() {
                *bot = context.game.bot_for(seat, BOT_SKILL, self.checkpoint.setup.seed);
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
        match Self::new(self.restart(), context) {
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

    /// Shows hitboxes and frame times, or not. It is meant for every frame that shows the level.
    pub(super) fn inspect(&mut self, is_shown: bool, host: &Host, seconds: f32) {
        self.stage.inspect(is_shown, seconds, host.work_seconds());
    }

    /// A frame with no screen open.
    pub(super) fn play(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
    ) -> Option<Interruption> {
        let button = PauseButton::new(context.config.layout, host.canvas.bounds());
        self.return_pointer(context, host);
        let wants_pause = self.take_events(context, events, button);
        if !wants_pause {
            self.set_pointer_style(context, host, button);
        }
        if !wants_pause || self.outcome().is_some() {
            self.update(context, host, seconds);
        }
        self.draw(context, host, true);

        let Some(outcome) = self.outcome() else {
            return wants_pause.then_some(Interruption::Pause);
        };
        let has_waited =
            self.stage.seconds_since_the_end() >= SECONDS_BEFORE_RESULTS * speed(context);
        (has_waited || wants_pause).then_some(Interruption::Ended(outcome))
    }

    /// A frame behind a menu. Only the effects of a level that has ended go on.
    pub(super) fn show_behind_menu(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        seconds: f32,
    ) {
        if self.outcome().is_some() {
            self.update(context, host, seconds);
        }
        self.draw(context, host, false);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.stage.simulation().tally().outcome()
    }

    fn return_pointer(&mut self, context: &Context, host: &mut Host) {
        if self.frames_to_return_pointer == FRAMES_TO_RETURN_POINTER
            && let Some(before_the_pause) = context.controls.pointer()
        {
            host.move_pointer(before_the_pause);
        }
        self.frames_to_return_pointer = self.frames_to_return_pointer.saturating_sub(1);
    }

    /// A hidden pointer is confined only once it is used, so that a player at the keys keeps it free.
    fn set_pointer_style(&mut self, context: &Context, host: &mut Host, button: PauseButton) {
        if context.controls.pointer().is_some() {
            self.is_mouse_in_use = true;
        }
        if context.config.confines_pointer && (self.is_mouse_in_use || !context.hides_pointer()) {
            host.confine_pointer();
        }
        let mouse = context.controls.mouse();
        let is_for_button =
            if context.hides_pointer() { button.is_near(mouse) } else { button.is_under(mouse) };
        host.set_cursor(if is_for_button { Cursor::Arrow } else { context.config.cursor });
    }

    /// Gives the events to the controls, up to any that pauses. Returns whether there is one.
    fn take_events(&self, context: &mut Context, events: &[Event], button: PauseButton) -> bool {
        for event in events {
            context.controls.follow_mouse(event);
            let pauses = match *event {
                Event::Mouse { button: MouseButton::Left, down: true } => {
                    button.is_under(context.controls.mouse())
                }
                Event::Mouse { button: MouseButton::Middle, down } => down,
                Event::Pad { input: PadInput::Start, strength, .. } => strength > 0.0,
                Event::Focus(has_focus) => !has_focus,
                _ => event.is_press(Key::ESCAPE),
            };
            if pauses {
                return true;
            }
            let is_motion = matches!(event, Event::PointerMoved(_));
            if !is_motion || self.frames_to_return_pointer == 0 {
                context.controls.handle(event);
            }
        }
        false
    }

    /// Lets time pass, and records what comes of it.
    fn update(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        let lives_before = self.stage.simulation().tally().lives();
        if self.outcome().is_none() {
            self.slowest = self.slowest.min(context.settings.preferences().game_speed);
        }
        self.play_ticks(context, host, seconds * speed(context));

        let lives_lost = lives_before.saturating_sub(self.stage.simulation().tally().lives());
        self.lives_kept = self.lives_kept.saturating_sub(lives_lost).max(1);
        if self.outcome().is_some() && self.verdict.is_none() {
            self.verdict = Some(self.record(self.outcome(), context));
        } else if lives_lost > 0 {
            self.restart().save(context);
        }
    }

    fn play_ticks(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        let viewport = host.canvas.bounds();
        let camera = self.stage.camera(viewport);
        let middle = viewport.center();
        let sensitivity = if context.hides_pointer() {
            context.settings.preferences().mouse_sensitivity as f32 / 100.0
        } else {
            1.0
        };
        let to_field = |pixel| camera.to_world(middle + (pixel - middle) * sensitivity);
        let input_of = |seat: usize, world: &World| match &mut self.bots[seat] {
            Some(bot) => bot.play(world),
            None => context.controls.next_tick(seat, to_field),
        };
        self.stage.update_all(seconds, input_of, &context.view, &mut host.audio);
    }

    /// Everything is saved at once, under the last name used, so that closing the window loses nothing.
    /// A level that is left has no outcome.
    fn record(&mut self, outcome: Option<Outcome>, context: &mut Context) -> Verdict {
        let score = self.stage.simulation().tally().score();
        let has_won = outcome == Some(Outcome::Won);
        let mut verdict = Verdict::default();
        self.checkpoint.practice.speed = self.checkpoint.practice.speed.min(self.slowest);
        if score > 0 || has_won {
            context.records.update_pack(&self.checkpoint.identity);
        }
        if has_won {
            let win = Win {
                points: self.points_earned(),
                players: self.checkpoint.setup.players,
                is_slowed: self.slowest < FULL_SPEED,
            };
            verdict.beat_best =
                context.records.note_win(&self.checkpoint.identity, self.checkpoint.index, win);
        }

        if outcome == Some(Outcome::Lost) {
            // With no lives to run out of and no score to rank, the level is simply tried again.
            if !context.config.has_lives && !context.config.has_score {
                return verdict;
            }
            self.checkpoint.as_new_game().save(context);
        } else if self.checkpoint.next().is_some() {
            self.checkpoint.start_saving(context);
            if let Some(next) = self.next() {
                next.save(context);
            }
            return verdict;
        } else {
            self.checkpoint.stop_saving(context);
        }
        verdict.is_final = true;
        if context.config.has_score {
            verdict.high_score = self.enter_score(score, context);
        }
        verdict
    }

    fn enter_score(&self, score: u64, context: &mut Context) -> Option<HighScore> {
        let entry = Entry {
            name: context.settings.player_name(),
            score,
            level: self.checkpoint.index as u32 + 1,
            practice: self.checkpoint.practice,
        };
        let rank = context.records.enter(&self.checkpoint.ranking(), &entry, None)?;
        Some(HighScore { entry, rank, is_signed: false })
    }

    fn draw(&mut self, context: &Context, host: &mut Host, is_playing: bool) {
        let viewport = host.canvas.bounds();
        host.audio.play_music(context.view.music(self.stage.level()));
        context.settings.apply_to_stage(&mut self.stage);
        self.stage.draw(&context.view, self.hud, viewport, &mut host.canvas);
        host.canvas.view(Camera::fit(PAGE, viewport), viewport, |canvas| {
            let mouse = if is_playing { context.controls.mouse() } else { None };
            PauseButton::new(context.config.layout, viewport).draw(canvas, mouse);
            let is_practice = !self.checkpoint.practice.is_none() || self.slowest < FULL_SPEED;
            if is_practice && context.config.has_score {
                overlay::draw_practice_label(canvas);
            }
            if is_playing && self.verdict.is_none() {
                if self.exit() == Some(Exit::Warp) {
                    overlay::draw_warp_hint(canvas);
                }
                let seconds = self.stage.simulation().clock().seconds();
                overlay::draw_banner(
                    canvas,
                    context.config.layout,
                    self.stage.level().name(),
                    seconds,
                );
            }
        });
    }

    /// Why its file could not be reloaded. It goes over any menu, so that one can pause to read it.
    pub(super) fn draw_reload_error(&self, canvas: &mut Canvas) {
        if let Some(report) = &self.reload_error {
            canvas.view(Camera::fit(PAGE, canvas.bounds()), canvas.bounds(), |canvas| {
                draw_report(canvas, report, Rect::new(vec2(200.0, 32.0), vec2(880.0, 200.0)));
            });
        }
    }
}

/// Game seconds to a real one.
fn speed(context: &Context) -> f32 {
    context.settings.preferences().game_speed as f32 / 100.0
}

fn stamp(level: &PackLevel) -> Option<Stamp> {
    files::stamp(level.path()?)
}
