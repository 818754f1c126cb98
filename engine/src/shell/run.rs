//! A game in progress: one level of a pack, and what it carries to the next.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::Context;
use super::records::{Bookmark, Entry};
use super::screens::{Go, Screen, draw_report};
use crate::gfx::{Camera, Canvas, Sprite, Text, palette};
use crate::input::{Event, Key, MouseButton, PadInput};
use crate::level::Report;
use crate::menu::PAGE;
use crate::play::{Hud, Pack, PackLevel, Stage};
use crate::sim::{Outcome, Setup};
use crate::specs::World;
use crate::{Cursor, Host, Rect, Vec2, vec2};

/// How long the last explosion has the field to itself.
const SECONDS_BEFORE_RESULTS: f32 = 1.3;

const BANNER_SECONDS: f32 = 1.8;
const PAUSE_BUTTON: Rect = Rect { min: vec2(24.0, 22.0), max: vec2(124.0, 50.0) };

/// Where and how a level is to start.
#[derive(Clone)]
pub(super) struct Start {
    pub pack: Arc<Pack>,
    pub index: usize,
    pub setup: Setup,
    /// That of an endless pack.
    pub pack_seed: u32,
    /// Whether "Continue" follows this game. Trying a level leaves it where it is, until that is won.
    pub is_followed: bool,
}

impl Start {
    pub(super) fn new(pack: Arc<Pack>, index: usize, context: &Context) -> Self {
        Self {
            pack,
            index,
            setup: Setup::new(0).at(context.settings.options().difficulty),
            pack_seed: 0,
            is_followed: false,
        }
    }

    pub(super) fn endless(context: &mut Context) -> Option<Self> {
        let pack_seed = context.seeds.below(u32::MAX);
        let pack = Arc::new(Pack::endless(context.game, pack_seed.into())?);
        Some(Self { pack_seed, ..Self::new(pack, 0, context) })
    }

    /// # Errors
    /// If the pack has gone.
    pub(super) fn at_bookmark(bookmark: &Bookmark, context: &Context) -> Result<Self, Report> {
        let own = [
            context.campaign.clone(),
            Pack::endless(context.game, bookmark.seed.into()).map(Arc::new),
        ];
        let own = own.into_iter().flatten().find(|pack| pack.id() == bookmark.pack);
        let pack = own.map_or_else(
            || Pack::open(context.game, Path::new(&bookmark.pack)).map(Arc::new),
            Ok,
        )?;
        // If the level was renamed, the one with its number is the nearest there is.
        let number = Bookmark::number;
        let position = |is_it: &dyn Fn(&str) -> bool| {
            pack.levels().iter().position(|level| is_it(level.key()))
        };
        let index = position(&|key| key == bookmark.level)
            .or_else(|| position(&|key| number(key) == number(&bookmark.level)));
        let mut setup = Setup::new(0).at(bookmark.difficulty);
        (setup.score, setup.lives) = (bookmark.score, bookmark.lives.map(|lives| lives.max(1)));
        Ok(Self {
            index: index.unwrap_or(0),
            pack,
            setup,
            pack_seed: bookmark.seed,
            is_followed: true,
        })
    }

    pub(super) fn level(&self) -> &PackLevel {
        &self.pack.levels()[self.index]
    }

    pub(super) fn next(&self) -> Option<Self> {
        (self.index + 1 < self.pack.levels().len())
            .then(|| Self { index: self.index + 1, ..self.clone() })
    }

    /// The same level, as a new game.
    pub(super) fn afresh(&self) -> Self {
        Self { setup: Setup::new(0).at(self.setup.difficulty), ..self.clone() }
    }

    fn bookmark(&self, context: &mut Context) {
        if self.is_followed {
            let Setup { difficulty, score, lives, .. } = self.setup;
            let (pack, level) = (self.pack.id().to_owned(), self.level().key().to_owned());
            context.records.set_bookmark(Some(Bookmark {
                pack,
                level,
                difficulty,
                score,
                lives,
                seed: self.pack_seed,
            }));
        }
    }
}

/// What the end of a level put in the records.
#[derive(Default)]
pub(super) struct Verdict {
    pub beat_best: bool,
    /// The entry in the top ten, and its rank from 0.
    pub ranked: Option<(Entry, usize)>,
    pub is_signed: bool,
}

pub(super) struct Run {
    pub start: Start,
    pub verdict: Option<Verdict>,
    stage: Stage,
    hud: Hud,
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
        let stamp = stamp(start.level());
        let level = start.level().load_to_play(context.game)?;
        start.setup.seed = context.seeds.below(u32::MAX).into();
        start.bookmark(context);
        let best = context
            .records
            .top_ten(start.pack.id(), start.setup.difficulty)
            .first()
            .map(|entry| entry.score);
        let hud = Hud::default().at(start.index + 1, start.pack.levels().len()).to_beat(best);
        let stage = Stage::new(context.game, Arc::new(level), start.setup);
        Ok(Self {
            start,
            verdict: None,
            stage,
            hud,
            stamp,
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
        let (mut next, tally) = (self.start.next()?, self.stage.simulation().tally());
        (next.setup.score, next.setup.lives) = (tally.score(), Some(tally.lives()));
        next.is_followed = true;
        Some(next)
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
        match Self::new(self.start.clone(), context) {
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
        context.settings.restrain(&mut self.stage);
        self.stage.inspect(shows_hitboxes, seconds, host.work_seconds());
        host.audio.play_music(context.view.music(self.stage.level()));

        let wants_pause = is_playing && self.take_events(context, host, events, page);
        let is_over = self.verdict.is_some();
        if is_over || (is_playing && !wants_pause) {
            let (camera, middle) = (self.stage.camera(viewport), viewport.center());
            let controls = &mut context.controls;
            let mut player = |_: &World| {
                controls.next_tick(|pixel| camera.to_world(middle + (pixel - middle) * sensitivity))
            };
            self.stage.update(seconds * speed, &mut player, &context.view, &mut host.audio);
        }
        let outcome = self.stage.simulation().tally().outcome();
        if let (Some(outcome), false) = (outcome, is_over) {
            self.verdict = Some(self.record(outcome, context));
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
    fn record(&self, outcome: Outcome, context: &mut Context) -> Verdict {
        let (start, score, mut verdict) =
            (&self.start, self.stage.simulation().tally().score(), Verdict::default());
        // An endless pack's levels are never the same twice.
        if outcome == Outcome::Won && start.pack.id() != "endless" {
            verdict.beat_best = context.records.note_win(
                start.pack.id(),
                start.level().key(),
                score - start.setup.score,
            );
        }
        match (outcome, self.next()) {
            (Outcome::Won, Some(next)) => {
                next.bookmark(context);
                return verdict;
            }
            (Outcome::Won, None) if start.is_followed => context.records.set_bookmark(None),
            _ => start.afresh().bookmark(context),
        }
        let entry = Entry {
            name: context.settings.options().player_name.clone(),
            score,
            level: start.index as u32 + 1,
        };
        let rank = (score > 0)
            .then(|| context.records.enter(&start.pack, start.setup.difficulty, &entry, None));
        Verdict { ranked: rank.flatten().map(|rank| (entry, rank)), ..verdict }
    }

    fn draw_over(&self, canvas: &mut Canvas, is_playing: bool) {
        let color = if self.is_on_pause_button() { palette::CYAN } else { palette::DIM };
        canvas.draw(Sprite::rect(PAUSE_BUTTON).rounded(6.0).outline(1.0).tint(color.faded(0.5)));
        canvas.text(
            Text::new("Esc · Pause", PAUSE_BUTTON.center(), 12.0).display().centered().color(color),
        );

        let seconds = self.stage.simulation().clock().seconds();
        if is_playing && self.verdict.is_none() && seconds < BANNER_SECONDS {
            let (opacity, at) = (
                (BANNER_SECONDS - seconds) * 2.5,
                PAGE.center() + vec2(0.0, 110.0 - 8.0 * seconds),
            );
            let name = |at, color| {
                Text::new(self.stage.level().name(), at, 44.0)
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
