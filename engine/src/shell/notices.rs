//! Messages that show at the top of any screen for a while, clear of the buttons and the players.

use crate::gfx::{Camera, Canvas, Sprite, Text, Theme};
use crate::menu::PAGE;
use crate::{Rect, vec2};

const SECONDS_SHOWN: f32 = 8.0;
const SECONDS_HELD: f32 = 0.5;
const FADES_PER_SECOND: f32 = 3.0;
const HASTE_OVER_A_LEVEL: f32 = 1.5;
const MAX_SHOWN: usize = 3;
const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;

/// A stall counts as no more than this many seconds, so that it does not use up a notice.
const LONGEST_FRAME: f32 = 0.1;

struct Notice {
    text: String,
    seconds_left: f32,
}

/// The newest first.
#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub(super) fn add(&mut self, text: String) {
        self.show_for(text, SECONDS_SHOWN);
    }

    /// Shows one that fades as soon as this is no longer called for it.
    pub(super) fn hold(&mut self, text: &str) {
        self.show_for(text.to_owned(), SECONDS_HELD);
    }

    /// Takes one away at once.
    pub(super) fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    fn show_for(&mut self, text: String, seconds: f32) {
        self.0.retain(|notice| notice.text != text);
        self.0.insert(0, Notice { text, seconds_left: seconds });
        self.0.truncate(MAX_SHOWN);
    }

    /// Over a level they go sooner.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        page: Camera,
        seconds: f32,
        is_over_a_level: bool,
    ) {
        let haste = if is_over_a_level { HASTE_OVER_A_LEVEL } else { 1.0 };
        for notice in &mut self.0 {
            notice.seconds_left -= haste * seconds.min(LONGEST_FRAME);
        }
        self.0.retain(|notice| notice.seconds_left > 0.0);
        // On a phone the field reaches the screen's edge, and the page goes beyond it.
        let first_top = MARGIN + page.to_world(canvas.bounds().min).y.max(0.0);
        canvas.view(page, canvas.bounds(), |canvas| {
            let mut top = first_top;
            for notice in &self.0 {
                top += notice.draw(canvas, top) + GAP;
            }
        });
    }
}

impl Notice {
    /// Returns its height.
    fn draw(&self, canvas: &mut Canvas, top: f32) -> f32 {
        let Theme { panel, highlight, text, .. } = *canvas.theme();
        let opacity = self.seconds_left * FADES_PER_SECOND;
        let middle = PAGE.center().x;
        let lines = |y: f32| Text::new(&self.text, vec2(middle, y), 17.0).centered().wrap(840.0);
        let size = canvas.measure(lines(0.0)) + vec2(40.0, 16.0);
        let area = Rect::centered(vec2(middle, top + size.y / 2.0), size);
        let plate = Sprite::rect(area).rounded(8.0);
        canvas.draw(plate.tint(panel.faded(opacity)));
        canvas.draw(plate.outline(2.0).tint(highlight.faded(opacity)));
        canvas.text(lines(area.min.y + 19.0).color(text.faded(opacity)));
        size.y
    }
}
