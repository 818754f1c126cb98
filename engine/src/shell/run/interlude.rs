//! Between two levels that flow into each other: the summary is counted up over the field, and then
//! one picture dissolves into the other.

use std::ops::Range;

use crate::audio::Audio;
use crate::game::InterludeBeat;
use crate::gfx::{Align, Canvas, Sprite, Text, Theme};
use crate::input::Input;
use crate::language::tr;
use crate::menu::PAGE;
use crate::play::{Grouped, Hud, Medals, Stage};
use crate::shell::medal_cards::{self, Place};
use crate::shell::medals::Goals;
use crate::sim::Stat;
use crate::specs::World;
use crate::{Rect, Vec2, View, vec2};

/// When each part happens, in seconds from the win.
const FADE_IN: Range<f32> = 0.25..0.55;
const COUNT: Range<f32> = 0.6..2.1;
const NEW_BEST: Range<f32> = 2.2..2.4;
pub(super) const MEDALS_FROM: f32 = 0.9;
const DEPARTURE: f32 = 2.1;
const FADE_OUT: Range<f32> = 3.75..4.1;

const DISSOLVE_SECONDS: f32 = 0.45;
const TICKS_OF_THE_COUNT_PER_SECOND: f32 = 14.0;

/// A stall takes no more than so many seconds out of either.
const LONGEST_FRAME: f32 = 0.1;

/// No more lines of a summary fit above the lower third of the field, where the players are.
const MAX_STATS: usize = 8;

/// On the page.
const TITLE_Y: f32 = 132.0;
const FIRST_LINE_Y: f32 = 204.0;
const LINE_PITCH: f32 = 34.0;
const HALF_WIDTH: f32 = 240.0;
const VALUE_X: f32 = 90.0;
const MEDALS_BELOW_TOTAL: f32 = 82.0;

/// A line slides in from so far to the right, in this share of its time.
const SLIDE: f32 = 40.0;
const SLIDE_SHARE: f32 = 0.5;

pub(super) struct Interlude {
    title: String,
    stats: Vec<Stat>,
    /// Those of the level, with its bonuses. `None` in a game with no score.
    points: Option<u64>,
    is_best: bool,
    seconds: f32,
}

impl Interlude {
    pub(super) fn new(
        title: String,
        mut stats: Vec<Stat>,
        points: Option<u64>,
        is_best: bool,
    ) -> Self {
        stats.truncate(MAX_STATS);
        Self { title, stats, points, is_best: is_best && points.is_some(), seconds: 0.0 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.seconds >= FADE_OUT.end
    }

    pub(super) fn update(
        &mut self,
        seconds: f32,
        stage: &mut Stage,
        view: &View,
        audio: &mut Audio,
    ) {
        let before = self.seconds;
        self.seconds += seconds.min(LONGEST_FRAME);
        stage.set_interlude(self.seconds / FADE_OUT.end);

        let has_passed = |moment: f32| before < moment && moment <= self.seconds;
        let ticks_by = |seconds: f32| (seconds * TICKS_OF_THE_COUNT_PER_SECOND) as u32;
        let is_counting = COUNT.contains(&self.seconds) && !self.stats.is_empty();
        if is_counting && ticks_by(self.seconds) > ticks_by(before) {
            stage.react_to_interlude(InterludeBeat::Count(self.share_of(COUNT)), view, audio);
        }
        if self.is_best && has_passed(NEW_BEST.start) {
            stage.react_to_interlude(InterludeBeat::NewBest, view, audio);
        }
        if has_passed(DEPARTURE) {
            stage.react_to_interlude(InterludeBeat::Departure, view, audio);
        }
    }

    /// How much of a part is over, from 0 to 1.
    fn share_of(&self, part: Range<f32>) -> f32 {
        ((self.seconds - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
    }

    /// The same for a line. They share the count equally, one after another.
    fn share_of_line(&self, index: usize) -> f32 {
        (self.share_of(COUNT) * self.stats.len() as f32 - index as f32).clamp(0.0, 1.0)
    }

    fn counted(&self, index: usize) -> u64 {
        (f64::from(self.stats[index].bonus) * f64::from(self.share_of_line(index))) as u64
    }

    /// The bonuses that are in the score already, but have not been shown going into it.
    pub(super) fn uncounted(&self) -> u64 {
        let left_of = |index: usize| u64::from(self.stats[index].bonus) - self.counted(index);
        (0..self.stats.len()).map(left_of).sum()
    }

    /// The canvas must show the page.
    pub(super) fn draw(&self, canvas: &mut Canvas, goals: Goals, earlier: Medals) {
        let opacity = self.share_of(FADE_IN) - self.share_of(FADE_OUT);
        canvas.faded(opacity, |canvas| {
            self.draw_plate(canvas);
            for index in 0..self.stats.len() {
                self.draw_line(index, canvas);
            }
            if let Some(points) = self.points {
                self.draw_total(points.saturating_sub(self.uncounted()), canvas);
            }
            let age = self.seconds - MEDALS_FROM;
            let place = Place::Row(at(0.0, self.total_y() + MEDALS_BELOW_TOTAL));
            medal_cards::draw(canvas, place, goals, earlier, age);
        });
    }

    fn total_y(&self) -> f32 {
        line_y(self.stats.len()) + 18.0
    }

    /// The field shows through it, but never so much that the lines are hard to read.
    fn draw_plate(&self, canvas: &mut Canvas) {
        let Theme { background, good, .. } = *canvas.theme();
        let bottom = if self.points.is_some() {
            self.total_y()
        } else {
            line_y(self.stats.len()) - LINE_PITCH
        };
        let lines = Rect { min: at(-HALF_WIDTH, TITLE_Y), max: at(HALF_WIDTH, bottom) };
        canvas.draw(Sprite::rect(lines.grown(40.0)).rounded(14.0).tint(background.faded(0.7)));

        let middle = at(0.0, TITLE_Y);
        canvas.draw(Sprite::glow(middle, 1.0).size(vec2(620.0, 110.0)).tint(good.faded(0.25)));
        let color = good.mix(canvas.theme().strong_text(), 0.75);
        let title = Text::new(&self.title, middle, 42.0).display().centered();
        canvas.text(title.fit(2.0 * HALF_WIDTH).color(color));
        draw_rule(TITLE_Y + 40.0, self.share_of(FADE_IN), canvas);
    }

    fn draw_line(&self, index: usize, canvas: &mut Canvas) {
        let Theme { text, accent, highlight, .. } = *canvas.theme();
        let stat = &self.stats[index];
        let shown = (self.share_of_line(index) / SLIDE_SHARE).min(1.0);
        let slide = SLIDE * (1.0 - shown) * (1.0 - shown);
        let place = |x: f32| at(x + slide, line_y(index));

        let label = Text::new(tr(stat.label), place(-HALF_WIDTH), 21.0);
        canvas.text(label.fit(220.0).color(text.faded(shown)));
        let value_x = if self.points.is_some() { VALUE_X } else { HALF_WIDTH };
        let value = Text::new(&stat.value, place(value_x), 21.0).align(Align::Right);
        canvas.text(value.fit(100.0).color(accent.faded(shown)));
        if self.points.is_some() && stat.bonus > 0 {
            let bonus = format_args!("+{}", Grouped(self.counted(index)));
            let bonus = Text::new(bonus, place(HALF_WIDTH), 21.0).display().align(Align::Right);
            canvas.text(bonus.fit(135.0).color(highlight.faded(shown)));
        }
    }

    fn draw_total(&self, points: u64, canvas: &mut Canvas) {
        let Theme { text, highlight, background, .. } = *canvas.theme();
        let y = self.total_y();
        if !self.stats.is_empty() {
            draw_rule(y - 26.0, self.share_of(FADE_IN), canvas);
        }
        canvas.text(Text::new(tr("This level"), at(-HALF_WIDTH, y), 21.0).color(text));
        let total = Text::new(Grouped(points), at(HALF_WIDTH, y), 30.0).display();
        canvas.text(total.align(Align::Right).fit(190.0).color(highlight));

        let stamped = self.share_of(NEW_BEST);
        if self.is_best && stamped > 0.0 {
            let middle = at(-40.0, y);
            let size = vec2(144.0, 30.0) * (1.5 - 0.5 * stamped);
            let stamp = Sprite::rect(Rect::centered(middle, size)).rounded(8.0);
            canvas.draw(stamp.tint(highlight.faded(stamped)));
            let words = Text::new(tr("New best!"), middle, 17.0).display().centered().fit(130.0);
            canvas.text(words.color(background.faded(stamped)));
        }
    }
}

/// The place that is so far to the right of the page's middle.
fn at(x: f32, y: f32) -> Vec2 {
    vec2(PAGE.center().x + x, y)
}

fn line_y(index: usize) -> f32 {
    FIRST_LINE_Y + LINE_PITCH * index as f32
}

fn draw_rule(y: f32, share_of_width: f32, canvas: &mut Canvas) {
    let rule = Rect::centered(at(0.0, y), vec2(2.0 * HALF_WIDTH * share_of_width, 2.0));
    let color = canvas.theme().good.faded(0.4);
    canvas.draw(Sprite::rect(rule).tint(color));
}

/// A level that is over, fading away in front of the next. That one waits at its first tick.
pub(super) struct Dissolve {
    stage: Stage,
    hud: Hud,
    seconds: f32,
}

impl Dissolve {
    pub(super) fn of(stage: Stage, hud: Hud) -> Self {
        Self { stage, hud, seconds: 0.0 }
    }

    /// How far it has got, from 0 to 1.
    pub(super) fn share(&self) -> f32 {
        (self.seconds / DISSOLVE_SECONDS).min(1.0)
    }

    pub(super) fn is_over(&self) -> bool {
        self.seconds >= DISSOLVE_SECONDS
    }

    pub(super) fn update(&mut self, seconds: f32, view: &View) {
        self.seconds += seconds.min(LONGEST_FRAME);
        let mut nobody = |_: &World| Input::default();
        self.stage.update(seconds, &mut nobody, view, &mut Audio::silent());
    }

    pub(super) fn draw(&self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        canvas
            .faded(1.0 - self.share(), |canvas| self.stage.draw(view, self.hud, viewport, canvas));
    }
}
