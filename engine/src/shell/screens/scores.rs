//! The top ten of each pack and difficulty, and of practice.

use super::{Go, back, cycled, difficulty_stepper, footer, heading};
use crate::gfx::{Align, Sprite, Text, one_line, palette};
use crate::menu::{Column, Ui};
use crate::play::Grouped;
use crate::shell::Context;
use crate::shell::records::{PLACES, Ranking};
use crate::shell::roster::{CAMPAIGN, LONGEST_NAME};
use crate::shell::start::Start;
use crate::sim::Difficulty;
use crate::{Rect, vec2};

#[derive(PartialEq)]
struct Listed {
    pack: String,
    is_practice: bool,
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
        let of_game =
            ended.map(|(start, _)| (start.identity.pack.as_str(), !start.practice.is_none()));
        let of_campaign = context.campaign.as_ref().map(|_| (CAMPAIGN, false));
        let mut packs = Vec::new();
        for (pack, is_practice) in
            of_game.into_iter().chain(of_campaign).chain(context.records.ranked_packs())
        {
            let listed = Listed { pack: pack.to_owned(), is_practice };
            if !packs.contains(&listed) {
                packs.push(listed);
            }
        }
        let difficulty = ended
            .map_or(context.settings.options().difficulty, |(start, _)| start.setup.difficulty);
        Self { packs, pack: 0, difficulty, marked: ended.map(|(_, rank)| rank) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        let ranking = self.packs.get(self.pack).map(|listed| Ranking {
            pack: listed.pack.clone(),
            difficulty: self.difficulty,
            is_practice: listed.is_practice,
        });
        let is_practice = ranking.as_ref().is_some_and(|ranking| ranking.is_practice);
        heading(ui, if is_practice { "Practice scores" } else { "High scores" });
        let entries =
            ranking.as_ref().map_or(Vec::new(), |ranking| context.records.top_ten(ranking));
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
            let name = Text::new(one_line(&entry.name, LONGEST_NAME), at(76.0), 22.0);
            ui.canvas.text(name.fit(if is_practice { 170.0 } else { 290.0 }).color(color));
            let reached = if is_practice {
                let words = format!("level {} ({})", entry.level, entry.practice);
                Text::new(words, at(256.0), 15.0).fit(290.0)
            } else {
                Text::new(format!("level {}", entry.level), at(390.0), 17.0)
            };
            ui.canvas.text(reached.color(palette::DIM));
            ui.canvas.text(
                Text::new(Grouped(entry.score), at(696.0), 24.0)
                    .display()
                    .align(Align::Right)
                    .fit(if is_practice { 140.0 } else { 210.0 })
                    .color(color),
            );
        }

        let go = back(ui);
        let shown = (self.pack, self.difficulty);
        let title = ranking.map(|ranking| context.records.title(&ranking.pack)).unwrap_or_default();
        let label = if is_practice { "Practice in" } else { "Pack" };
        self.pack = cycled(
            self.pack,
            ui.stepper(footer(1).union(footer(2)), label, title) + ui.pages_turned(),
            self.packs.len(),
        );
        self.difficulty = difficulty_stepper(ui, footer(3).union(footer(4)), self.difficulty);
        self.marked = self.marked.filter(|_| shown == (self.pack, self.difficulty));
        go
    }
}
