//! Why something cannot be played, and the ways on from there.

use super::navigation::{Go, Trouble};
use super::saved;
use super::widgets::{back_button, footer, heading, shade};
use crate::gfx::Text;
use crate::language::tr;
use crate::level::Report;
use crate::menu::{Column, PAGE, Ui};
use crate::shell::checkpoint::Missing;
use crate::shell::context::Context;
use crate::shell::records::{Bookmark, PackRecord};
use crate::shell::report::draw_report;
use crate::{Rect, vec2};

pub(in crate::shell) struct Problem {
    text: String,
    trouble: Trouble,
}

impl Problem {
    pub(super) fn new(trouble: Trouble, context: &Context) -> Self {
        let text = match &trouble {
            Trouble::File(report) | Trouble::Level(report, _) => report.to_string(),
            Trouble::Link(error) => error.to_string(),
            Trouble::SavedGame(bookmark, missing) => {
                report_of_saved_game(bookmark, *missing, context).to_string()
            }
        };
        Self { text, trouble }
    }

    pub(super) fn show(&self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        if let Trouble::Link(_) = self.trouble {
            return show_bad_link(ui, &self.text);
        }
        heading(ui, tr("This cannot be played"));
        draw_report(ui.canvas, &self.text, Rect::new(vec2(72.0, 120.0), vec2(1136.0, 510.0)));
        let mut go = None;
        if let Trouble::Level(_, checkpoint) = &self.trouble {
            if let Some(next) = checkpoint.skipping()
                && ui.button(footer(4), tr("Skip it"))
            {
                go = Some(Go::start(next));
            }
            if ui.button(footer(3), tr("Try again")) {
                go = Some(Go::Start(checkpoint.clone()));
            }
        }
        if back_button(ui) {
            go = Some(Go::Back);
        }
        if let Trouble::SavedGame(bookmark, _) = &self.trouble
            && ui.button(footer(4), tr("Give the game up"))
        {
            context.give_up(Bookmark::clone(bookmark));
            go = Some(Go::Back);
        }
        go
    }
}

/// This may be the first that a player sees of the game, so it is in plain sentences.
fn show_bad_link(ui: &mut Ui, reason: &str) -> Option<Go> {
    let warning = ui.canvas.theme().warning;
    let middle = |y| vec2(PAGE.center().x, y);
    shade(ui, 0.6);
    ui.title(tr("This link cannot be opened"), middle(210.0), 48.0, warning);
    ui.canvas.text(Text::new(reason, middle(300.0), 26.0).centered().wrap(900.0));
    let goes_on = ui.button(Column::centered(500.0, 360.0).row(), tr("Go to the game"));
    (goes_on || ui.wants_back()).then_some(Go::Back)
}

fn report_of_saved_game(bookmark: &Bookmark, missing: Missing, context: &Context) -> Report {
    let record = context.records.pack(&bookmark.pack);
    let place = record.and_then(|pack| pack.place.as_ref()).unwrap_or(&bookmark.pack);
    let what = match missing {
        Missing::Level => saved::place(bookmark, context),
        Missing::Pack => context.records.title(&bookmark.pack),
    };
    let cure = match missing {
        Missing::Level => tr("put the level back, and then continue"),
        Missing::Pack if record.is_some_and(PackRecord::is_seen) => {
            tr("if it has moved, drop it on this window once, and then continue")
        }
        // Only its name is known, since it was last played with the first release.
        Missing::Pack => tr("put it back under that name, and then continue"),
    };
    Report::error(place, tr!("\"{what}\" is no longer here", what), cure)
}
