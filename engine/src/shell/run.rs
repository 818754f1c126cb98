//! A game in progress: one level of a pack, and what it carries to the next.

use std::sync::Arc;
use std::time::SystemTime;

use super::Context;
use super::records::{Entry, FULL_SPEED};
use super::roster::LONGEST_NAME;
use super::screens::{Go, Screen, draw_report};
use super::start::Start;
use crate::gfx::{Camera, Canvas, Sprite, Text, one_line, palette};
use crate::input::{Event, Key, MouseButton, PadInput};
use crate::level::Report;
use crate::menu::PAGE;
use crate::play::{Hud, PackLevel, Stage};
use crate::sim::Outcome;
use crate::specs::World;
use crate::{Cursor, Host, Rect, Vec2, vec2};

/// How long the last explosion has the field to itself.
const SECONDS_BEFORE_RESULTS: f32 = 1.3;

const BANNER_SECONDS: f32 = 1.8;
const PAUSE_BUTTON: Rect = Rect { min: vec2(24.0, 22.0), max: vec2(124.0, 50.0) };

/// A way to go on from a level without winning it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The game allows it.
    Warp,
    /// It makes the game practice.
    Skip,
}

/// What the end of a level put in the records.
#[derive(Default)]
pub(super) struct Verdict {
    pub beat_best: bool,
    /// Whether the whole game ended with it.
    is_final: bool,
    /// The entry in the top ten, and its rank from 0.
    pub ranked: Option<(Entry, usize)>,
    pub is_signed: bool,
}

pub(super) struct Run {
    pub start: Start,
    pub verdict: Option<Verdict>,
    stage: Stage,
    hud: Hud,
    /// The lives that the level would start again with: those that it began with, less all that have
    /// been lost. Those that were gained go with the level's points.
    lives_kept: u32,
    /// The least speed at which this level has been played, in percent.
    slowest: u32,
    /// The time and length of the level's file, when it was last read.
    stamp: Option<(SystemTime, u64)>,
    /// Why the file could not be reloaded.
    broken: Option<String>,
    /// For so many frames after a pause, the mouse is on its way back to where it was.
    settling: u8,
    pointer: Option<Vec2>,
}

impl Run {
    pub(super) fn new(mut start: Start, context: &mut Context) -> Result<Self, Report> {
        let file = start.level().clone();
        // Stamped before it is read, so that a change in between is noticed.
        let before_reading = stamp(&file);
        let level = start.load(context)?;
        let has_moved = start.level().path() != file.path();
        start.setup.seed = context.seeds.below(u32::MAX).into();
        start.keep(context);
        let best = context.records.top_ten(&start.ranking()).first().map(|entry| entry.score);
        let hud = Hud::default().at(start.index + 1, start.pack.levels().len()).to_beat(best);
        let stage = Stage::new(context.game, Arc::new(level), start.setup);
        Ok(Self {
            stamp: if has_moved { stamp(start.level()) } else { before_reading },
            start,
            verdict: None,
            lives_kept: stage.simulation().tally().lives(),
            stage,
            hud,
            slowest: FULL_SPEED,
            broken: None,
            settling: 0,
            pointer: None,
        })
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The next level, with this one's score and lives.
    pub(super) fn next(&self) -> Option<Start> {
        let mut next = self.start.next()?;
        let tally = self.stage.simulation().tally();
        next.setup.score = tally.score();
        next.setup.lives = Some(tally.lives());
        Some(next)
    }

    /// This level again: in the same game, unless that is over.
    pub(super) fn restart(&self) -> Start {
        if self.verdict.as_ref().is_some_and(|verdict| verdict.is_final) {
            return self.start.afresh();
        }
        let mut start = self.start.clone();
        start.setup.lives = Some(self.lives_kept);
        start
    }

    pub(super) fn exit(&self) -> Option<Exit> {
        if self.start.pack.levels().len() == 1 {
            None
        } else if self.stage.simulation().may_warp() {
            Some(Exit::Warp)
        } else {
            Some(Exit::Skip)
        }
    }

    /// Goes on without winning the level.
    pub(super) fn leave(&mut self, context: &mut Context) -> Go {
        if self.exit() == Some(Exit::Skip) {
            self.start.practice.skipped = self.start.practice.skipped.saturating_add(1);
        }
        self.verdict = Some(self.record(None, context));
        self.next().map_or(Go::Replace(Screen::End), Go::start)
    }

    pub(super) fn resume(&mut self, context: &mut Context) {
        context.controls.release_all();
        self.settling = 3;
    }

    /// Returns whether the level started again.
    pub(super) fn reload_if_changed(&mut self, context: &mut Context) -> bool {
        let stamp = stamp(self.start.level());
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return false;
        }
        match Self::new(self.restart(), context) {
            Ok(run) => *self = run,
            Err(report) => {
                log::warn!("{report}");
                self.broken = Some(report.to_string());
            }
        }
        self.broken.is_none()
    }

    pub(super) fn frame(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
        is_playing: bool,
        shows_hitboxes: bool,
    ) -> Option<Go> {
        let (viewport, options) = (host.canvas.bounds(), context.settings.options());
        let page = Camera::fit(PAGE, viewport);
        let (speed, sensitivity) =
            (options.game_speed as f32 / 100.0, options.mouse_sensitivity as f32 / 100.0);
        let speed_percent = options.game_speed;
        context.settings.restrain(&mut self.stage);
        self.stage.inspect(shows_hitboxes, seconds, host.work_seconds());
        host.audio.play_music(context.view.music(self.stage.level()));

        let wants_pause = is_playing && self.take_events(context, host, events, page);
        let is_over = self.verdict.is_some();
        let lives_before = self.stage.simulation().tally().lives();
        let has_outcome = self.stage.simulation().tally().outcome().is_some();
        if has_outcome || (is_playing && !wants_pause) {
            if !has_outcome {
                self.slowest = self.slowest.min(speed_percent);
            }
            let (camera, middle) = (self.stage.camera(viewport), viewport.center());
            let controls = &mut context.controls;
            let mut player = |_: &World| {
                controls.next_tick(|pixel| camera.to_world(middle + (pixel - middle) * sensitivity))
            };
            self.stage.update(seconds * speed, &mut player, &context.view, &mut host.audio);
        }
        let outcome = self.stage.simulation().tally().outcome();
        let lives_lost = lives_before.saturating_sub(self.stage.simulation().tally().lives());
        self.lives_kept = self.lives_kept.saturating_sub(lives_lost).max(1);
        if outcome.is_some() && !is_over {
            self.verdict = Some(self.record(outcome, context));
        } else if lives_lost > 0 {
            self.restart().keep(context);
        }

        self.stage.draw(&context.view, self.hud, viewport, &mut host.canvas);
        host.canvas.view(page, viewport, |canvas| self.draw_over(canvas, is_playing));
        match outcome {
            _ if !is_playing => None,
            None => wants_pause.then_some(Go::To(Screen::Pause)),
            Some(_)
                if self.stage.seconds_since_the_end() < SECONDS_BEFORE_RESULTS * speed
                    && !wants_pause =>
            {
                None
            }
            Some(Outcome::Won) => Some(Go::To(Screen::Results)),
            Some(Outcome::Lost) => Some(Go::To(Screen::End)),
        }
    }

    /// Returns whether the game is to pause.
    fn take_events(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        events: &[Event],
        page: Camera,
    ) -> bool {
        if let Some(before_the_pause) = context.controls.pointer().filter(|_| self.settling == 3) {
            host.move_pointer(before_the_pause);
        }
        self.settling = self.settling.saturating_sub(1);
        let mut wants_pause = false;
        for event in events {
            if let Event::PointerMoved(to) = event {
                self.pointer = Some(page.to_world(*to));
            }
            wants_pause |= match *event {
                Event::Mouse { button: MouseButton::Left, down } => {
                    down && self.is_on_pause_button()
                }
                Event::Mouse { button: MouseButton::Middle, down } => down,
                Event::Pad { input: PadInput::Start, strength, .. } => strength > 0.0,
                Event::Focus(has_focus) => !has_focus,
                _ => event.is_press(Key::ESCAPE),
            };
            if !wants_pause && (self.settling == 0 || !matches!(event, Event::PointerMoved(_))) {
                context.controls.handle(event);
            }
        }
        if !wants_pause && context.controls.pointer().is_some() {
            host.confine_pointer();
        }
        let is_near_button = self.pointer.is_some_and(|at| PAUSE_BUTTON.grown(56.0).contains(at));
        host.set_cursor(if is_near_button { Cursor::Arrow } else { Cursor::Hidden });
        wants_pause
    }

    fn is_on_pause_button(&self) -> bool {
        self.pointer.is_some_and(|at| PAUSE_BUTTON.contains(at))
    }

    /// Everything is saved at once, under the last name used, so that closing the window loses nothing.
    /// A level that is left has no outcome.
    fn record(&mut self, outcome: Option<Outcome>, context: &mut Context) -> Verdict {
        let score = self.stage.simulation().tally().score();
        let mut verdict = Verdict::default();
        self.start.practice.speed = self.start.practice.speed.min(self.slowest);
        if score > 0 || outcome == Some(Outcome::Won) {
            context.records.note_looks(&self.start.identity);
        }
        if outcome == Some(Outcome::Won) {
            let Start { identity, index, setup, .. } = &self.start;
            let is_slowed = self.slowest < FULL_SPEED;
            verdict.beat_best =
                context.records.note_win(identity, *index, score - setup.score, is_slowed);
        }
        if outcome == Some(Outcome::Lost) {
            self.start.afresh().keep(context);
        } else if self.start.next().is_some() {
            self.start.follow(context);
            if let Some(next) = self.next() {
                next.keep(context);
            }
            return verdict;
        } else {
            self.start.unfollow(context);
        }

        let entry = Entry {
            name: context.settings.player_name(),
            score,
            level: self.start.index as u32 + 1,
            practice: self.start.practice,
        };
        let rank = context.records.enter(&self.start.ranking(), &entry, None);
        Verdict { ranked: rank.map(|rank| (entry, rank)), is_final: true, ..verdict }
    }

    fn draw_over(&self, canvas: &mut Canvas, is_playing: bool) {
        let color = if self.is_on_pause_button() { palette::CYAN } else { palette::DIM };
        canvas.draw(Sprite::rect(PAUSE_BUTTON).rounded(6.0).outline(1.0).tint(color.faded(0.5)));
        canvas.text(
            Text::new("Esc · Pause", PAUSE_BUTTON.center(), 12.0).display().centered().color(color),
        );

        if !self.start.practice.is_none() || self.slowest < FULL_SPEED {
            let at = PAUSE_BUTTON.center().with_x(PAGE.max.x - 168.0);
            canvas.text(Text::new("Practice", at, 14.0).display().color(palette::GOLD));
        }
        if is_playing && self.verdict.is_none() && self.exit() == Some(Exit::Warp) {
            let hint = Text::new("Stuck? Pause to warp", vec2(PAGE.center().x, 708.0), 13.0);
            canvas.text(hint.display().centered().color(palette::MINT));
        }

        let seconds = self.stage.simulation().clock().seconds();
        if is_playing && self.verdict.is_none() && seconds < BANNER_SECONDS {
            let (opacity, at) = (
                (BANNER_SECONDS - seconds) * 2.5,
                PAGE.center() + vec2(0.0, 110.0 - 8.0 * seconds),
            );
            let name = |at, color| {
                Text::new(one_line(self.stage.level().name(), LONGEST_NAME), at, 44.0)
                    .display()
                    .centered()
                    .fit(820.0)
                    .color(color)
            };
            canvas.text(name(at + vec2(0.0, 3.0), palette::INK.faded(opacity)));
            canvas.text(name(at, palette::TEXT.faded(opacity)));
        }
    }

    /// Why its file could not be reloaded. It goes over any menu, so that one can pause to read it.
    pub(super) fn draw_reload_error(&self, canvas: &mut Canvas) {
        if let Some(report) = &self.broken {
            canvas.view(Camera::fit(PAGE, canvas.bounds()), canvas.bounds(), |canvas| {
                draw_report(canvas, report, Rect::new(vec2(200.0, 32.0), vec2(880.0, 200.0)));
            });
        }
    }
}

fn stamp(level: &PackLevel) -> Option<(SystemTime, u64)> {
    let metadata = level.path()?.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
