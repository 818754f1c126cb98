//! Watching a level again, with pause, scrubbing and slow motion.

use super::navigation::Go;
use super::widgets::{back_button, cycled, footer};
use crate::gfx::{Align, Camera, Sprite, Text, Theme};
use crate::language::{tr, tr_in};
use crate::menu::{PAGE, Ui};
use crate::play::Stage;
use crate::shell::context::Context;
use crate::shell::rewinding::clock;
use crate::shell::run::{Run, Take};
use crate::sim::{TICKS_PER_SECOND, ticks};
use crate::{Host, Rect, vec2};

/// In percent.
const SPEEDS: [u32; 5] = [10, 25, 50, 100, 200];
const NORMAL_SPEED: usize = 3;

/// Left and right move by so much while it plays, and while it is paused. A page is further.
const STEP_TICKS: u32 = ticks(2.0);
const FINE_STEP_TICKS: u32 = ticks(0.1);
const PAGE_TICKS: i32 = ticks(10.0) as i32;

/// A long jump is spread over frames of so many ticks each.
const SEEK_TICKS_PER_FRAME: u32 = 900;

/// It plays on for so long after the outcome, until the last explosions are over.
const AFTERMATH_SECONDS: f32 = 1.5;

/// With less than this played of a level, the one before is what the player wants to see.
const BARELY_BEGUN: u32 = ticks(10.0);

/// On the page. The level is shown above the controls.
const CONTROLS_TOP: f32 = 600.0;
const SCRUBBER: Rect = Rect { min: vec2(172.0, 610.0), max: vec2(1108.0, 646.0) };

pub(in crate::shell) struct Replay {
    /// The latest first.
    takes: Vec<Take>,
    shown: usize,
    stage: Stage,
    /// Where the playhead is. The stage may not be there yet.
    tick: u32,
    is_playing: bool,
    is_dragged: bool,
    speed: usize,
}

impl Replay {
    /// `None` if nothing has been played.
    pub(super) fn new(run: &Run, context: &Context) -> Option<Self> {
        let takes: Vec<_> = run.takes().cloned().collect();
        let has_barely_begun =
            run.verdict.is_none() && takes.first()?.recording.ticks() < BARELY_BEGUN;
        let shown = if has_barely_begun { takes.len() - 1 } else { 0 };
        Some(Self {
            stage: new_stage(takes.get(shown)?, context),
            takes,
            shown,
            tick: 0,
            is_playing: true,
            is_dragged: false,
            speed: NORMAL_SPEED,
        })
    }

    pub(in crate::shell) fn stage(&self) -> &Stage {
        &self.stage
    }

    fn take(&self) -> &Take {
        &self.takes[self.shown]
    }

    fn length(&self) -> u32 {
        self.take().recording.ticks()
    }

    /// Plays and draws the level, before the controls are laid over it.
    pub(super) fn frame(&mut self, context: &Context, host: &mut Host, seconds: f32) {
        if self.stage.simulation().clock().ticks() != self.tick {
            let recording = &mut self.takes[self.shown].recording;
            recording.seek(self.stage.simulation_mut(), self.tick, SEEK_TICKS_PER_FRAME);
        } else if self.is_playing && !self.is_dragged {
            self.play(context, host, seconds * SPEEDS[self.speed] as f32 / 100.0);
        }

        let window = host.canvas.bounds();
        let bottom = Camera::fit(PAGE, window).to_canvas(vec2(0.0, CONTROLS_TOP)).y.round();
        let viewport = Rect { max: window.max.with_y(bottom), ..window };
        self.stage.play_music(&context.view, &mut host.audio);
        self.stage.draw(&context.view, self.take().hud, viewport, &mut host.canvas);
    }

    fn play(&mut self, context: &Context, host: &mut Host, seconds: f32) {
        let recording = &self.takes[self.shown].recording;
        let has_outcome = self.stage.simulation().tally().outcome().is_some();
        if self.tick >= recording.ticks() && !has_outcome {
            self.is_playing = false;
            return;
        }
        let recorded = |player, world: &_| recording.input(player, world);
        self.stage.update_all(seconds, recorded, &context.view, &mut host.audio);
        // A frame can run past the end of a level that was only paused. The next one seeks back.
        self.tick = self.stage.simulation().clock().ticks().min(recording.ticks());
        if self.stage.seconds_since_the_end() > AFTERMATH_SECONDS {
            self.is_playing = false;
        }
    }

    fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.tick == self.length() {
            self.tick = 0;
        }
    }

    pub(in crate::shell) fn save_clip(&self, context: &mut Context) {
        context.save_clip(&self.take().recording, self.tick);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let window = ui.canvas.visible();
        let background = ui.canvas.theme().background;
        let below = Rect { min: window.min.with_y(CONTROLS_TOP), ..window };
        ui.canvas.draw(Sprite::rect(below).tint(background));

        self.show_scrubber(ui);
        let goes_back = back_button(ui);
        if ui.button(
            footer(1),
            if self.is_playing { tr_in("replay", "Pause") } else { tr_in("replay", "Play") },
        ) {
            self.play_or_pause();
        }
        if ui.button(footer(2), tr!("Speed {percent}%", percent = SPEEDS[self.speed])) {
            self.speed = cycled(self.speed, -1, SPEEDS.len());
        }
        if ui.button(footer(3), tr("Save a clip")) {
            self.save_clip(context);
        }
        let other = if self.shown == 0 { tr("The one before") } else { tr("The latest") };
        if self.takes.len() > 1 && ui.button(footer(4), other) {
            self.shown = cycled(self.shown, 1, self.takes.len());
            self.stage = new_stage(self.take(), context);
            self.tick = 0;
            self.is_playing = true;
        }
        goes_back.then_some(Go::Back)
    }

    fn show_scrubber(&mut self, ui: &mut Ui) {
        let length = self.length() as f32;
        let step = if self.is_playing { STEP_TICKS } else { FINE_STEP_TICKS };
        let before = self.tick as f32 / length;
        let mut share = before;
        if ui.scrubber(SCRUBBER, &mut share, step as f32 / length).is_chosen {
            self.play_or_pause();
        } else if share != before {
            self.tick = (share * length).round() as u32;
        }
        self.tick =
            self.tick.saturating_add_signed(ui.pages_turned() * PAGE_TICKS).min(self.length());
        self.is_dragged = ui.is_dragging();

        let Theme { danger, dim, .. } = *ui.canvas.theme();
        let track = Ui::scrubber_track(SCRUBBER);
        for &loss in &self.take().losses {
            let x = track.min.x + track.size().x * loss as f32 / length;
            let mark = Rect::centered(track.center().with_x(x), vec2(3.0, 20.0));
            ui.canvas.draw(Sprite::rect(mark).tint(danger));
        }
        let time = |tick: u32, x: f32| {
            let seconds = tick as f32 / TICKS_PER_SECOND as f32;
            Text::new(clock(seconds), SCRUBBER.center().with_x(x), 19.0).display().fit(92.0)
        };
        ui.canvas.text(time(self.tick, footer(0).min.x));
        ui.canvas.text(time(self.length(), footer(4).max.x).align(Align::Right).color(dim));
    }
}

fn new_stage(take: &Take, context: &Context) -> Stage {
    let mut stage = take.recording.stage();
    stage.set_options(&context.own_options);
    stage.set_bindings(context.controls.bindings_in_use());
    context.settings.apply_to_stage(&mut stage);
    stage
}
