//! The top ten of each pack and difficulty.

use super::{Go, back, cycled, difficulty_stepper, footer, heading};
use crate::gfx::{Align, Sprite, Text, palette};
use crate::menu::{Column, Ui};
use crate::play::Grouped;
use crate::shell::Context;
use crate::shell::records::PLACES;
use crate::shell::run::Start;
use crate::sim::Difficulty;
use crate::{Rect, vec2};

struct Listed {
    id: String,
    title: String,
}

pub(in crate::shell) struct Scores {
    packs: Vec<Listed>,
    pack: usize,
    difficulty: Difficulty,
    /// The rank that was just earned, for as long as its table is shown.
    marked: Option<usize>,
}

impl Scores {
    /// It opens on the table of a game that has just ended, or else on the campaign's.
    pub(super) fn new(context: &Context, ended: Option<(&Start, usize)>) -> Self {
        let first = ended
            .map(|(start, _)| &start.pack)
            .into_iter()
            .chain(&context.campaign)
            .map(|pack| (pack.id(), pack.title()));
        let mut packs: Vec<Listed> = Vec::new();
        for (id, title) in
            first.chain(context.records.tables().iter().map(|table| (&*table.pack, &*table.title)))
        {
            if packs.iter().all(|known| known.id != id) {
                packs.push(Listed { id: id.to_owned(), title: title.to_owned() });
            }
        }
        let difficulty = ended
            .map_or(context.settings.options().difficulty, |(start, _)| start.setup.difficulty);
        Self { packs, pack: 0, difficulty, marked: ended.map(|(_, rank)| rank) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        heading(ui, "High scores");
        let entries = self
            .packs
            .get(self.pack)
            .map_or(&[][..], |pack| context.records.top_ten(&pack.id, self.difficulty));
        let mut rows = Column::new(Rect::new(vec2(280.0, 128.0), vec2(720.0, 44.0)));
        for rank in 0..PLACES {
            let row = rows.row();
            let at = |x: f32| vec2(row.min.x + x, row.center().y);
            let color = if self.marked == Some(rank) { palette::GOLD } else { palette::TEXT };
            ui.canvas.draw(Sprite::rect(row).rounded(8.0).tint(
                palette::PANEL.mix(color, if self.marked == Some(rank) { 0.16 } else { 0.0 }),
            ));
            ui.canvas.text(
                Text::new(rank + 1, at(48.0), 20.0)
                    .display()
                    .align(Align::Right)
                    .color(palette::DIM),
            );
            let Some(entry) = entries.get(rank) else { continue };
            ui.canvas.text(Text::new(&entry.name, at(76.0), 22.0).fit(290.0).color(color));
            ui.canvas.text(
                Text::new(format_args!("level {}", entry.level), at(390.0), 17.0)
                    .color(palette::DIM),
            );
            ui.canvas.text(
                Text::new(Grouped(entry.score), at(696.0), 24.0)
                    .display()
                    .align(Align::Right)
                    .fit(210.0)
                    .color(color),
            );
        }

        let go = back(ui);
        let shown = (self.pack, self.difficulty);
        let title = self.packs.get(self.pack).map_or("", |pack| &pack.title);
        self.pack = cycled(
            self.pack,
            ui.stepper(footer(1).union(footer(2)), "Pack", title) + ui.pages_turned(),
            self.packs.len(),
        );
        self.difficulty = difficulty_stepper(ui, footer(3).union(footer(4)), self.difficulty);
        self.marked = self.marked.filter(|_| shown == (self.pack, self.difficulty));
        go
    }
}
