//! Messages that show at the bottom of any screen for a while.

use crate::gfx::{Camera, Canvas, Sprite, Text, Theme};
use crate::menu::PAGE;
use crate::{Rect, vec2};

const SECONDS_SHOWN: f32 = 8.0;
const SECONDS_HELD: f32 = 0.5;
const FADES_PER_SECOND: f32 = 3.0;
const MAX_SHOWN: usize = 3;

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

    pub(super) fn draw(&mut self, canvas: &mut Canvas, seconds: f32) {
        for notice in &mut self.0 {
            notice.seconds_left -= seconds.min(LONGEST_FRAME);
        }
        self.0.retain(|notice| notice.seconds_left > 0.0);
        canvas.view(Camera::fit(PAGE, canvas.bounds()), canvas.bounds(), |canvas| {
            let mut bottom = PAGE.max.y - 8.0;
            for notice in &self.0 {
                bottom = notice.draw(canvas, bottom).min.y - 6.0;
            }
        });
    }
}

impl Notice {
    /// Returns the area that it covers.
    fn draw(&self, canvas: &mut Canvas, bottom: f32) -> Rect {
        let Theme { panel, highlight, text, .. } = *canvas.theme();
        let opacity = self.seconds_left * FADES_PER_SECOND;
        let middle = PAGE.center().x;
        let lines = |y: f32| Text::new(&self.text, vec2(middle, y), 17.0).centered().wrap(1000.0);
        let size = canvas.measure(lines(0.0)) + vec2(40.0, 16.0);
        let area = Rect::centered(vec2(middle, bottom - size.y / 2.0), size);
        let plate = Sprite::rect(area).rounded(8.0);
        canvas.draw(plate.tint(panel.faded(opacity)));
        canvas.draw(plate.outline(2.0).tint(highlight.faded(opacity)));
        canvas.text(lines(area.min.y + 19.0).color(text.faded(opacity)));
        area
    }
}
