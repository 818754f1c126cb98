//! Prompts that show a new player the controls, until each has been used a few times.

use super::context::Context;
use crate::gfx::{Camera, Canvas, Sprite, Text, Theme};
use crate::input::{Action, DeviceKind, Input};
use crate::menu::PAGE;
use crate::play::{HintCue, KeyCap, KeyRow, Stage};
use crate::sim::TICK_SECONDS;
use crate::{Cartridge, Rect, Vec2, vec2};

/// An action is learned after so many uses. A press is one, and so is a second of holding it, or
/// steering the mouse over so many pixels.
const USES_TO_LEARN: f32 = 3.0;
const PIXELS_PER_USE: f32 = 150.0;

const MOST_AT_ONCE: usize = 2;

/// For fingers there is one at a time, so many times as large.
const TOUCH_ENLARGEMENT: f32 = 1.5;

/// None comes before the level's name has gone.
const FIRST_SECOND: f32 = 1.8;

/// One that is ignored goes after so long, rests, and comes back only so often in one sitting.
const SHOWN_SECONDS: f32 = 8.0;
const REST_SECONDS: f32 = 40.0;
const MOST_SHOWINGS: u32 = 4;
const FADE_SECONDS: f32 = 0.25;

/// On the page. They are above where games have their players, or a HUD along the bottom.
const PLATE_Y: f32 = 578.0;
const PLATE_HEIGHT: f32 = 42.0;
const PLATE_OPACITY: f32 = 0.82;
const CAP_HEIGHT: f32 = 28.0;
const TEXT_SIZE: f32 = 18.0;
const LONGEST_TEXT: f32 = 260.0;
const PADDING: f32 = 11.0;
const GAP: f32 = 14.0;

/// In the order of W, A, S and D.
const DIRECTIONS: [Action; 4] = [Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT];

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Shown { seconds_left: f32 },
    Resting { seconds_left: f32 },
}

/// One action, or all the directions together.
struct Topic {
    actions: Vec<Action>,
    uses: f32,
    phase: Phase,
    showings: u32,
    words: &'static str,
    opacity: f32,
}

impl Topic {
    fn new(actions: Vec<Action>) -> Self {
        Self { actions, uses: 0.0, phase: Phase::Waiting, showings: 0, words: "", opacity: 0.0 }
    }

    fn is_steering(&self) -> bool {
        DIRECTIONS.contains(&self.actions[0])
    }

    fn is_learned(&self, context: &Context) -> bool {
        self.actions.iter().all(|action| context.settings.has_learned(*action))
    }

    fn is_shown(&self) -> bool {
        matches!(self.phase, Phase::Shown { .. })
    }

    fn is_seen(&self) -> bool {
        self.is_shown() || self.opacity > 0.0
    }

    fn count_uses(&mut self, input: &Input) {
        for &action in &self.actions {
            if input.pressed(action) {
                self.uses += 1.0;
            } else if input.held(action) {
                self.uses += TICK_SECONDS;
            }
        }
    }

    /// Starts afresh once it is learned, so that it is as new if the player resets the hints.
    fn save_if_learned(&mut self, context: &mut Context) {
        if self.uses >= USES_TO_LEARN && !self.is_learned(context) {
            for &action in &self.actions {
                context.settings.learn(action);
            }
        }
        if self.is_learned(context) {
            self.uses = 0.0;
            self.showings = 0;
            self.phase = Phase::Waiting;
        }
    }

    fn advance(&mut self, cue: HintCue, has_room: bool, seconds: f32) {
        self.phase = match (self.phase, cue) {
            (Phase::Waiting, HintCue::Show(words)) if has_room && self.showings < MOST_SHOWINGS => {
                self.words = words;
                Phase::Shown { seconds_left: SHOWN_SECONDS }
            }
            (Phase::Waiting, _) | (Phase::Shown { .. }, HintCue::Hide) => Phase::Waiting,
            (Phase::Shown { seconds_left }, _) if seconds_left > 0.0 => {
                Phase::Shown { seconds_left: seconds_left - seconds }
            }
            (Phase::Shown { .. }, _) => {
                self.showings += 1;
                Phase::Resting { seconds_left: REST_SECONDS }
            }
            (Phase::Resting { seconds_left }, _) if seconds_left > 0.0 => {
                Phase::Resting { seconds_left: seconds_left - seconds }
            }
            (Phase::Resting { .. }, _) => Phase::Waiting,
        };
        let change = if self.is_shown() { seconds } else { -seconds } / FADE_SECONDS;
        self.opacity = (self.opacity + change).clamp(0.0, 1.0);
    }

    /// Those of every person, on the device that each used last.
    fn keys(&self, context: &Context) -> KeyRow {
        let mut keys = KeyRow::default();
        for (device, bindings) in context.controls.in_use() {
            let uses_mouse = device == Some(DeviceKind::Mouse);
            if self.is_steering() && uses_mouse && context.steers_by_mouse() {
                keys.push(KeyCap::moving_mouse());
                continue;
            }
            for action in &self.actions {
                let in_use = bindings.clone().find(|(own, _)| own == action);
                if let Some((_, binding)) = in_use {
                    keys.push(KeyCap::new(binding));
                }
            }
        }
        keys
    }

    fn text(&self, at: Vec2) -> Text<&str> {
        Text::new(self.words, at, TEXT_SIZE).display().fit(LONGEST_TEXT)
    }

    fn width(&self, context: &Context, canvas: &mut Canvas) -> f32 {
        let keys = self.keys(context).width(CAP_HEIGHT, canvas);
        keys + canvas.measure(self.text(Vec2::ZERO)).x + 3.0 * PADDING
    }

    fn draw(&self, area: Rect, context: &Context, canvas: &mut Canvas) {
        let Theme { background, accent, text, .. } = *canvas.theme();
        let plate = Sprite::rect(area).rounded(10.0);
        canvas.draw(plate.tint(background.faded(PLATE_OPACITY * self.opacity)));
        canvas.draw(plate.outline(1.0).tint(accent.faded(0.45 * self.opacity)));
        let mut at = area.center().with_x(area.min.x + PADDING);
        at.x += self.keys(context).faded(self.opacity).draw(at, CAP_HEIGHT, canvas) + PADDING;
        canvas.text(self.text(at).color(text.faded(self.opacity)));
    }
}

pub(super) struct FirstHints {
    topics: Vec<Topic>,
    /// Where the mouse had steered to in the frame before.
    pointer: Option<Vec2>,
}

impl FirstHints {
    pub(super) fn new(game: Cartridge) -> Self {
        let directions: Vec<_> =
            DIRECTIONS.into_iter().filter(|action| game.actions().contains(action)).collect();
        let mut topics = Vec::new();
        if !directions.is_empty() {
            topics.push(Topic::new(directions));
        }
        for &action in game.actions().iter().filter(|action| !DIRECTIONS.contains(action)) {
            topics.push(Topic::new(vec![action]));
        }
        Self { topics, pointer: None }
    }

    /// Call it after each frame of play.
    pub(super) fn update(&mut self, context: &mut Context, stage: &Stage, seconds: f32) {
        self.count_uses(context);
        let simulation = stage.simulation();
        let may_show = context.settings.shows_hints()
            && simulation.tally().outcome().is_none()
            && simulation.clock().seconds() >= FIRST_SECOND;
        let most = if context.touch_layout.is_some() { 1 } else { MOST_AT_ONCE };
        let mut seen = self.topics.iter().filter(|topic| topic.is_seen()).count();
        for topic in &mut self.topics {
            topic.save_if_learned(context);
            let is_wanted =
                may_show && !topic.is_learned(context) && !topic.keys(context).is_empty();
            let cue = if is_wanted {
                stage.hint_cue(&context.view, topic.actions[0])
            } else {
                HintCue::Hide
            };
            seen -= usize::from(topic.is_seen());
            topic.advance(cue, seen < most, seconds);
            seen += usize::from(topic.is_seen());
        }
    }

    fn count_uses(&mut self, context: &mut Context) {
        let follows_pointer = context.steers_by_mouse() || context.game.touch_scheme().drags();
        let pointer = context.controls.pointer().filter(|_| follows_pointer);
        if let Some((from, to)) = self.pointer.zip(pointer)
            && let Some(steering) = self.topics.iter_mut().find(|topic| topic.is_steering())
        {
            steering.uses += from.distance(to) / PIXELS_PER_USE;
        }
        self.pointer = pointer;
        for input in context.controls.take_played() {
            for topic in &mut self.topics {
                topic.count_uses(&input);
            }
        }
    }

    pub(super) fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let seen = || self.topics.iter().filter(|topic| topic.opacity > 0.0);
        let viewport = canvas.bounds();
        let camera = context.touch_layout.as_ref().map_or(Camera::fit(PAGE, viewport), |layout| {
            let middle = PAGE.center().with_y(PLATE_Y);
            Camera::new(
                middle,
                layout.page.to_canvas(middle),
                layout.page.zoom() * TOUCH_ENLARGEMENT,
            )
        });
        canvas.view(camera, viewport, |canvas| {
            // A prompt's room grows with its opacity, so that its neighbour slides aside.
            let room_of = |topic: &Topic, canvas: &mut Canvas| {
                (topic.width(context, canvas) + GAP) * topic.opacity
            };
            let whole: f32 = seen().map(|topic| room_of(topic, canvas)).sum();
            let mut left = PAGE.center().x - whole / 2.0;
            for topic in seen() {
                let room = room_of(topic, canvas);
                let size = vec2(topic.width(context, canvas), PLATE_HEIGHT);
                topic.draw(Rect::centered(vec2(left + room / 2.0, PLATE_Y), size), context, canvas);
                left += room;
            }
        });
    }
}
