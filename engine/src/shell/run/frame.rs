//! One frame of a level: its events, its ticks and its picture.

use super::interlude::{Dissolve, Interlude, MEDALS_FROM};
use super::rewind::Rewind;
use super::touching::Touched;
use super::{Exit, Run};
use crate::game::TouchScheme;
use crate::gfx::{Camera, Canvas};
use crate::input::{DeviceKind, Event, Key, MouseButton, PadInput};
use crate::language::tr;
use crate::language::tr_in;
use crate::menu::PAGE;
use crate::shell::context::Context;
use crate::shell::medal_cards;
use crate::shell::overlay::{self, PauseButton};
use crate::shell::records::FULL_SPEED;
use crate::shell::{rewinding, touch};
use crate::sim::MAX_PLAYERS;
use crate::sim::Outcome;
use crate::specs::World;
use crate::{Cursor, Host, Rect};

/// The level goes on showing for this long after it is decided, so that its last effects can be seen.
const SECONDS_BEFORE_RESULTS: f32 = 1.3;

/// After a pause, a hidden pointer is put back where it was. Its motion is ignored for so many frames.
const FRAMES_TO_RETURN_POINTER: u8 = 3;

/// Why play gives way to a screen.
pub(in crate::shell) enum Interruption {
    Pause,
    Ended(Outcome),
    InterludeOver,
}

impl Run {
    /// Gets ready for play, at the start or after a pause.
    pub(in crate::shell) fn resume(&mut self, context: &mut Context) {
        self.seat_bots(context);
        self.is_mouse_in_use = false;
        context.controls.reset(context.game, &context.seats, &context.settings);
        self.reset_rewind(context);
        if context.hides_pointer() {
            self.frames_to_return_pointer = FRAMES_TO_RETURN_POINTER;
        } else if let Some(at) = context.controls.mouse() {
            context.controls.handle(&Event::PointerMoved(at));
        }
    }

    /// Takes on the buttons that are free for winding back. A finger that is down drags from where the
    /// player is now.
    pub(in crate::shell) fn reset_rewind(&mut self, context: &mut Context) {
        context.controls.forget_drag();
        self.rewind = Rewind::new(context);
    }

    /// Shows hitboxes and frame times, or not. It is meant for every frame that shows the level.
    pub(in crate::shell) fn inspect(&mut self, is_shown: bool, host: &Host, seconds: f32) {
        self.stage.inspect(is_shown, seconds, host.work_seconds());
    }

    /// A frame with no screen open.
    pub(in crate::shell) fn play(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
    ) -> Option<Interruption> {
        host.keep_awake();
        let button = PauseButton::new(context.config.layout, host.canvas.bounds());
        self.arrange(context);
        self.return_pointer(context, host);
        let wants_pause = self.take_events(context, events, button, host.canvas.bounds());
        context.controls.pass_time(seconds);
        if !wants_pause && context.touch_layout.is_none() {
            self.set_pointer_style(context, host, button);
        }
        if !wants_pause && context.game.touch_scheme() != TouchScheme::Mouse {
            host.take_fingers();
        }
        if wants_pause {
            self.rewind.stop();
            self.log_pause(context);
        }
        let is_rewinding = self.wind_back(context, &mut host.audio, seconds);
        if self.dissolve.is_none() && !is_rewinding && (!wants_pause || self.outcome().is_some()) {
            self.update(context, host, seconds * self.rewind.speed_of_play());
        }
        if !wants_pause {
            self.pass_between_levels(context, host, seconds);
        }
        self.draw(context, host, true);

        if let Some(interlude) = &self.interlude {
            if wants_pause {
                return Some(Interruption::Pause);
            }
            return interlude.is_over().then_some(Interruption::InterludeOver);
        }
        let Some(outcome) = self.outcome() else {
            return wants_pause.then_some(Interruption::Pause);
        };
        let has_waited =
            self.stage.seconds_since_the_end() >= SECONDS_BEFORE_RESULTS * speed(context);
        ((has_waited && !self.may_rewind()) || wants_pause).then_some(Interruption::Ended(outcome))
    }

    /// A frame behind a menu. Only the effects of a level that has ended go on.
    pub(in crate::shell) fn show_behind_menu(
        &mut self,
        context: &mut Context,
        host: &mut Host,
        seconds: f32,
    ) {
        self.arrange(context);
        if self.outcome().is_some() {
            self.update(context, host, seconds);
        }
        self.draw(context, host, false);
    }

    fn log_pause(&self, context: &Context) {
        let level = self.checkpoint.level_number();
        let lives = self.stage.simulation().tally().lives();
        let at = self.stage.dragged(&context.view, 0).map(|it| it.at).unwrap_or_default();
        log::debug!("paused: level {level}, {lives} lives, player at {at:.0}");
    }

    fn arrange(&mut self, context: &Context) {
        self.stage.arrange(context.touch_layout.as_ref().map(|layout| layout.arrangement));
    }

    /// Lets the interlude go on, or the dissolve that follows it.
    fn pass_between_levels(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        if let Some(interlude) = &mut self.interlude {
            interlude.update(seconds, &mut self.stage, &context.view, &mut host.audio);
        } else if let Some(dissolve) = &mut self.dissolve {
            dissolve.update(seconds, &context.view);
            self.dissolve.take_if(|dissolve| dissolve.is_over());
        } else {
            return;
        }
        // What is held stays held, but a press must not wait for the next level and use up a bomb.
        context.controls.skip_tick();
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
        let is_for_button = is_for_button || self.is_mouse_on_rewind(context, host.canvas.bounds());
        host.set_cursor(if is_for_button { Cursor::Arrow } else { context.config.cursor });
    }

    /// Gives the events to the controls, up to any that pauses. Returns whether there is one.
    fn take_events(
        &mut self,
        context: &mut Context,
        events: &[Event],
        button: PauseButton,
        viewport: Rect,
    ) -> bool {
        for event in events {
            context.controls.follow_mouse(event);
            match self.take_touch(context, event, viewport) {
                Touched::Pauses => return true,
                Touched::Used => continue,
                Touched::PassedOn => {}
            }
            let pauses = match *event {
                Event::Mouse { button: MouseButton::Left, down: true } => {
                    context.touch_layout.is_none() && button.is_under(context.controls.mouse())
                }
                Event::Mouse { button: MouseButton::Middle, down } => down,
                Event::Pad { input: PadInput::Start, strength, .. } => strength > 0.0,
                Event::Focus(has_focus) => !has_focus,
                _ => event.is_press(Key::ESCAPE),
            };
            if pauses {
                return true;
            }
            self.rewind.handle(event, self.is_mouse_on_rewind(context, viewport));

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
        let score_before = self.score();
        if self.outcome().is_none() {
            self.slowest = self.slowest.min(context.settings.preferences().game_speed);
        }
        self.play_ticks(context, host, seconds * speed(context));

        if self.score() != score_before {
            log::debug!("score: {}", self.score());
        }
        let lives_lost = lives_before.saturating_sub(self.stage.simulation().tally().lives());
        self.lives_kept = self.lives_kept.saturating_sub(lives_lost).max(1);
        let tick = self.stage.simulation().clock().ticks();
        if lives_lost > 0 {
            self.take.losses.push(tick);
        }
        self.pace.follow(tick, self.points_earned());
        if self.outcome().is_some() && self.verdict.is_none() {
            self.verdict = Some(self.record(self.outcome(), context));
            let has_won_level = self.outcome() == Some(Outcome::Won) && !self.is_match();
            if context.config.has_interludes && has_won_level {
                self.interlude = Some(self.new_interlude(context));
                let goals = self.goals(context);
                if let Some(chimes) = medal_cards::chimes(goals, self.earlier_medals(), MEDALS_FROM)
                {
                    host.audio.play(&chimes);
                }
            }
        } else if lives_lost > 0 {
            self.with_lives_kept().save(context);
        }
    }

    fn new_interlude(&self, context: &Context) -> Interlude {
        let title = if self.has_levels && self.checkpoint.pack.levels().len() > 1 {
            tr!("Level {number} clear", number = self.checkpoint.level_number())
        } else {
            tr("Clear").to_owned()
        };
        let points = context.config.has_score.then(|| self.points_earned());
        let is_best = self.verdict.as_ref().is_some_and(|verdict| verdict.beat_best);
        Interlude::new(title, self.stage.simulation().summary(), points, is_best)
    }

    fn play_ticks(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        let viewport = host.canvas.bounds();
        let cameras: [_; MAX_PLAYERS] =
            std::array::from_fn(|seat| self.stage.camera_of(seat, viewport));
        let middle = viewport.center();
        // A drag has had its gain already.
        let sensitivity = if context.touch_layout.is_some() { 1.0 } else { context.sensitivity() };
        let scaled = |pixel| middle + (pixel - middle) * sensitivity;
        let input_of = |seat: usize, world: &World| {
            let to_field = |pixel| cameras[seat].to_world(scaled(pixel));
            let input = match &mut self.bots[seat] {
                Some(bot) => bot.play(world),
                None => context.controls.next_tick(seat, to_field),
            };
            self.take.recording.record(world, seat, input);
            input
        };
        self.stage.update_all(seconds, input_of, &context.view, &mut host.audio);
    }

    fn draw(&mut self, context: &Context, host: &mut Host, is_playing: bool) {
        let viewport = host.canvas.bounds();
        self.stage.play_music(&context.view, &mut host.audio);
        context.settings.apply_to_stage(&mut self.stage);
        self.stage.set_bindings(context.controls.bindings_in_use());
        let uncounted = self.interlude.as_ref().map_or(0, Interlude::uncounted);
        let hud = self.hud_with_goals().holding_back(uncounted);
        self.stage.draw(&context.view, hud, viewport, &mut host.canvas);
        if let Some(dissolve) = &self.dissolve {
            dissolve.draw(&context.view, viewport, &mut host.canvas);
        }
        let touch_layout = context.touch_layout.as_ref();
        let page = touch_layout.map_or(Camera::fit(PAGE, viewport), |layout| layout.page);
        host.canvas.view(page, viewport, |canvas| {
            self.draw_controls(context, canvas, is_playing);
            if is_playing && self.may_rewind() {
                let device =
                    if touch_layout.is_some() { DeviceKind::Touch } else { context.device };
                let button = self.rewind.button(device);
                rewinding::draw(canvas, self.rewind.strength(), self.stage.simulation(), button);
            }
            if is_playing && self.verdict.is_none() && self.has_levels {
                if self.exit() == Some(Exit::Warp) {
                    overlay::draw_warp_hint(canvas, touch_layout.is_none());
                }
                let seconds = self.stage.simulation().clock().seconds();
                // With no results screen between the levels, the banner is what counts them.
                let is_numbered = context.config.has_interludes
                    && self.checkpoint.pack.levels().len() > 1
                    && !self.is_arena();
                let number = is_numbered.then(|| self.checkpoint.level_number());
                let name = tr_in("level", self.stage.level().name());
                canvas.faded(self.dissolve.as_ref().map_or(1.0, Dissolve::share), |canvas| {
                    overlay::draw_banner(canvas, context.config.layout, number, name, seconds);
                });
            }
            if is_playing && let Some(interlude) = &self.interlude {
                interlude.draw(canvas, self.goals(context), self.earlier_medals());
            }
        });
    }

    /// The pause button and what sort of game it is, and for fingers their other controls.
    fn draw_controls(&self, context: &Context, canvas: &mut Canvas, is_playing: bool) {
        let label = self.mode_label(context);
        if let Some(layout) = &context.touch_layout {
            if is_playing {
                touch::draw(layout, context.controls.fingers(), self.may_rewind(), label, canvas);
            }
            return;
        }
        let mouse = if is_playing { context.controls.mouse() } else { None };
        PauseButton::new(context.config.layout, canvas.bounds()).draw(canvas, mouse);
        if let Some(label) = label {
            overlay::draw_mode_label(canvas, label);
        }
    }

    /// It counts this level so far, which the checkpoint does not yet.
    pub(in crate::shell) fn is_ranked_apart(&self) -> bool {
        !self.checkpoint.practice.is_none() || self.slowest < FULL_SPEED
    }

    fn mode_label(&self, context: &Context) -> Option<&'static str> {
        if self.checkpoint.is_rewinding() {
            Some(tr("Unranked"))
        } else if self.checkpoint.is_daily() {
            Some(tr("Daily"))
        } else if self.is_ranked_apart() && context.config.has_score && !self.is_match() {
            Some(tr("Ranked apart"))
        } else {
            None
        }
    }

    /// Why its file could not be reloaded.
    pub(in crate::shell) fn reload_error(&self) -> Option<&str> {
        self.reload_error.as_deref()
    }
}

/// Game seconds to a real one.
fn speed(context: &Context) -> f32 {
    context.settings.preferences().game_speed as f32 / 100.0
}
