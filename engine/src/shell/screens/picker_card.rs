//! How a card of the level picker looks.

use crate::gfx::{Align, Color, Sprite, Text, Theme};
use crate::language::tr;
use crate::level::Level;
use crate::menu::Ui;
use crate::play::Grouped;
use crate::shell::medals::{Goals, MedalCount};
use crate::{Rect, Vec2, View, vec2};

const PICTURE_SIZE: Vec2 = vec2(169.0, 118.0);
const STRIP_HEIGHT: f32 = 26.0;
const MEDAL_SIZE: f32 = 21.0;
const TEXT_WIDTH: f32 = 162.0;

pub(super) enum Picture<'a> {
    Level(&'a Level),
    /// Its boss has not been reached.
    Hidden,
    Invalid,
    NotRead,
}

pub(super) enum Progress {
    Level(Goals),
    Pack(Vec<MedalCount>),
}

pub(super) struct Face<'a> {
    pub picture: Picture<'a>,
    pub title: String,
    pub author: String,
    pub detail: String,
    pub detail_color: Color,
    pub progress: Progress,
}

impl Face<'_> {
    pub(super) fn draw(&self, ui: &mut Ui, view: &View, area: Rect) {
        let Theme { background, danger, .. } = *ui.canvas.theme();
        let picture = Rect::new(area.min + 6.0, PICTURE_SIZE);
        match self.picture {
            Picture::Level(level) => {
                view.draw_level(level, picture, ui.canvas);
                self.draw_progress(
                    ui,
                    Rect { min: picture.min.with_y(picture.max.y - STRIP_HEIGHT), ..picture },
                );
            }
            Picture::Hidden => draw_padlock(ui, picture),
            Picture::Invalid => {
                let words = Text::new(tr("Has errors"), picture.center(), 18.0);
                ui.canvas.text(words.display().centered().fit(TEXT_WIDTH).color(danger));
            }
            Picture::NotRead => ui.canvas.draw(Sprite::rect(picture).tint(background)),
        }
        if !self.author.is_empty() {
            let strip = Rect::new(picture.min, PICTURE_SIZE.with_y(22.0));
            ui.canvas.draw(Sprite::rect(strip).tint(background.faded(0.85)));
            let start = vec2(strip.min.x + 4.0, strip.center().y);
            let words = tr!("by {author}", author = self.author);
            ui.canvas.text(Text::new(words, start, 15.0).fit(TEXT_WIDTH));
        }
        let line = |y: f32| vec2(area.min.x + 10.0, area.min.y + y);
        let detail = Text::new(&self.detail, line(159.0), 15.0);
        ui.canvas.text(detail.fit(TEXT_WIDTH).color(self.detail_color));
        ui.canvas.text(Text::new(&self.title, line(138.0), 17.0).fit(TEXT_WIDTH));
    }

    fn draw_progress(&self, ui: &mut Ui, strip: Rect) {
        let Theme { background, text, dim, .. } = *ui.canvas.theme();
        let at = |x: f32| vec2(strip.min.x + x, strip.center().y);
        let plate = Sprite::rect(strip).tint(background.faded(0.85));
        match &self.progress {
            Progress::Level(goals) if goals.has_medals() => {
                ui.canvas.draw(plate);
                for (index, medal) in goals.offered.iter().enumerate() {
                    let center = at(14.0 + 23.0 * index as f32);
                    medal.draw(center, MEDAL_SIZE, goals.earned.has(medal), ui.canvas);
                }
                if let Some(points) = goals.par.map(Grouped) {
                    let words = Text::new(tr!("par {points}", points), at(165.0), 14.0);
                    ui.canvas.text(words.align(Align::Right).fit(90.0).color(text.mix(dim, 0.4)));
                }
            }
            Progress::Pack(counts) if !counts.is_empty() => {
                ui.canvas.draw(plate);
                for (index, count) in counts.iter().enumerate() {
                    let x = 14.0 + 55.0 * index as f32;
                    count.medal.draw(at(x), MEDAL_SIZE, count.earned > 0, ui.canvas);
                    ui.canvas.text(Text::new(count.earned, at(x + 14.0), 16.0).fit(30.0));
                }
            }
            Progress::Level(_) | Progress::Pack(_) => {}
        }
    }
}

fn draw_padlock(ui: &mut Ui, picture: Rect) {
    let Theme { background, danger, dim, .. } = *ui.canvas.theme();
    let center = picture.center();
    let color = dim.mix(danger, 0.45);
    let part = |down: f32, size: Vec2| Sprite::rect(Rect::centered(center + Vec2::Y * down, size));
    ui.canvas.draw(Sprite::rect(picture).tint(background));
    ui.canvas.draw(Sprite::glow(center, 56.0).tint(danger.faded(0.22)));
    ui.canvas.draw(part(-8.0, vec2(28.0, 40.0)).rounded(14.0).outline(5.0).tint(color));
    ui.canvas.draw(part(10.0, vec2(42.0, 32.0)).rounded(6.0).tint(color));
    ui.canvas.draw(Sprite::circle(center + Vec2::Y * 7.0, 4.5).tint(background));
    ui.canvas.draw(part(13.0, vec2(4.0, 11.0)).tint(background));
}
