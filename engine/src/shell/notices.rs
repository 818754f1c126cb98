//! Messages that show at the bottom of any screen for a while.

use crate::gfx::{Camera, Canvas, Sprite, Text, palette};
use crate::menu::PAGE;
use crate::{Rect, vec2};

const SECONDS: f32 = 8.0;
const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub(super) struct Notices(Vec<(String, f32)>);

impl Notices {
    pub(super) fn add(&mut self, notice: String) {
        self.show_for(notice, SECONDS);
    }

    /// One that fades as soon as this is no longer called for it.
    pub(super) fn hold(&mut self, notice: &str) {
        self.show_for(notice.to_owned(), 0.5);
    }

    fn show_for(&mut self, notice: String, seconds: f32) {
        self.0.retain(|(shown, _)| *shown != notice);
        self.0.insert(0, (notice, seconds));
        self.0.truncate(MAX_SHOWN);
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, seconds: f32) {
        self.0.retain_mut(|(_, left)| {
            *left -= seconds.min(0.1);
            *left > 0.0
        });
        canvas.view(Camera::fit(PAGE, canvas.bounds()), canvas.bounds(), |canvas| {
            let mut bottom = PAGE.max.y - 8.0;
            for (notice, left) in &self.0 {
                let text = |y: f32| {
                    Text::new(notice, vec2(PAGE.center().x, y), 17.0).centered().wrap(1000.0)
                };
                let size = canvas.measure(text(0.0)) + vec2(40.0, 16.0);
                let plate = Rect::centered(vec2(PAGE.center().x, bottom - size.y / 2.0), size);
                canvas
                    .draw(Sprite::rect(plate).rounded(8.0).tint(palette::PANEL.faded(*left * 3.0)));
                canvas.draw(
                    Sprite::rect(plate)
                        .rounded(8.0)
                        .outline(2.0)
                        .tint(palette::GOLD.faded(*left * 3.0)),
                );
                canvas.text(text(plate.min.y + 19.0).color(palette::TEXT.faded(*left * 3.0)));
                bottom = plate.min.y - 6.0;
            }
        });
    }
}
