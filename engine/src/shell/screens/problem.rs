//! Why something cannot be played, and the ways on from there.

use super::{Go, back, first_of, footer, heading, saved};
use crate::gfx::{Canvas, Font, Sprite, Text, palette};
use crate::level::Report;
use crate::menu::Ui;
use crate::shell::Context;
use crate::shell::records::{Bookmark, PackRecord};
use crate::shell::start::{Missing, Start};
use crate::{Rect, vec2};

pub(in crate::shell) struct Problem {
    text: String,
    subject: Subject,
}

enum Subject {
    File,
    Level(Box<Start>),
    SavedGame(Bookmark),
}

impl Problem {
    pub(in crate::shell) fn of_file(report: &Report) -> Self {
        Self { text: report.to_string(), subject: Subject::File }
    }

    pub(in crate::shell) fn of_level(report: &Report, start: Box<Start>) -> Self {
        Self { text: report.to_string(), subject: Subject::Level(start) }
    }

    pub(super) fn of_saved_game(bookmark: &Bookmark, missing: Missing, context: &Context) -> Self {
        let record = context.records.pack(&bookmark.pack);
        let place = record.and_then(|pack| pack.place.as_ref()).unwrap_or(&bookmark.pack);
        let (what, cure) = match missing {
            Missing::Level => {
                (saved::place(bookmark, context), "put the level back, and then continue")
            }
            Missing::Pack if record.is_some_and(PackRecord::is_seen) => (
                context.records.title(&bookmark.pack),
                "if it has moved, drop it on this window once, and then continue",
            ),
            // Only its name is known, since it was last played with the first release.
            Missing::Pack => (
                context.records.title(&bookmark.pack),
                "put it back under that name, and then continue",
            ),
        };
        let report = Report::error(place, format_args!("\"{what}\" is no longer here"), cure);
        Self { text: report.to_string(), subject: Subject::SavedGame(bookmark.clone()) }
    }

    pub(super) fn show(&self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        heading(ui, "This cannot be played");
        draw_report(ui.canvas, &self.text, Rect::new(vec2(72.0, 120.0), vec2(1136.0, 510.0)));
        match &self.subject {
            Subject::File => back(ui),
            Subject::Level(start) => first_of([
                start.skipping().filter(|_| ui.button(footer(4), "Skip it")).map(Go::start),
                ui.button(footer(3), "Try again").then(|| Go::Start(start.clone())),
                back(ui),
            ]),
            Subject::SavedGame(bookmark) => {
                let go = back(ui);
                if ui.button(footer(4), "Give the game up") {
                    saved::give_up(bookmark, context);
                    return Some(Go::Back);
                }
                go
            }
        }
    }
}

/// As much of an error as fits in an area.
pub(in crate::shell) fn draw_report(canvas: &mut Canvas, text: &str, area: Rect) {
    canvas.draw(Sprite::rect(area).rounded(8.0).tint(palette::PANEL.faded(0.94)));
    canvas.draw(Sprite::rect(area).rounded(8.0).outline(2.0).tint(palette::ROSE));
    let (camera, inside) = (canvas.camera(), area.grown(-14.0));
    let lines =
        Text::new(text, inside.min + vec2(0.0, 10.0), 15.0).font(Font::Mono).wrap(inside.size().x);
    let extent = canvas.view(camera, camera.area_to_canvas(inside), |canvas| canvas.text(lines));
    if extent.y > inside.size().y {
        let strip = Rect { min: inside.min.with_y(inside.max.y - 22.0), ..inside }.grown(2.0);
        canvas.draw(Sprite::rect(strip).tint(palette::PANEL));
        let words = "There is more. The command `check` prints it all.";
        canvas.text(Text::new(words, strip.center(), 16.0).centered().color(palette::GOLD));
    }
}
