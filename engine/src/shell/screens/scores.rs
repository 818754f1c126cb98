//! The top ten of each pack, difficulty and number of players, and of practice.

use super::navigation::{Go, Placing};
use super::widgets::{back_button, cycled, difficulty_stepper, heading, wide_footer};
use crate::gfx::{Align, Color, Sprite, Text, Theme, one_line};
use crate::menu::{Column, Ui};
use crate::play::Grouped;
use crate::shell::context::Context;
use crate::shell::records::{Entry, PLACES, Ranking};
use crate::shell::roster::{CAMPAIGN, LONGEST_NAME};
use crate::sim::Difficulty;
use crate::{Rect, vec2};

#[derive(PartialEq)]
struct ListedPack {
    key: String,
    is_practice: bool,
}

pub(in crate::shell) struct Scores {
    packs: Vec<ListedPack>,
    pack: usize,
    difficulty: Difficulty,
    players: usize,
    /// The place that was just earned.
    earned: Option<Placing>,
}

impl Scores {
    /// It opens on the table where a place was just earned, or else on the campaign's.
    pub(super) fn new(context: &Context, earned: Option<Placing>) -> Self {
        let ranking = earned.as_ref().map(|earned| &earned.ranking);
        let mut packs = Vec::new();
        let mut list = |key: &str, is_practice: bool| {
            let listed = ListedPack { key: key.to_owned(), is_practice };
            if !packs.contains(&listed) {
                packs.push(listed);
            }
        };
        if let Some(ranking) = ranking {
            list(&ranking.pack, ranking.is_practice);
        }
        if context.campaign.is_some() {
            list(CAMPAIGN, false);
        }
        for ranking in context.records.rankings() {
            list(&ranking.pack, ranking.is_practice);
        }
        Self {
            packs,
            pack: 0,
            difficulty: ranking.map_or(context.difficulty(), |ranking| ranking.difficulty),
            players: ranking.map_or(context.seats.count(), |ranking| ranking.players),
            earned,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        let listed = self.packs.get(self.pack)?;
        Some(Ranking {
            pack: listed.key.clone(),
            difficulty: self.difficulty,
            players: self.players,
            is_practice: listed.is_practice,
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Go> {
        let ranking = self.ranking();
        let is_practice = ranking.as_ref().is_some_and(|ranking| ranking.is_practice);
        heading(ui, if is_practice { "Practice scores" } else { "High scores" });
        self.draw_table(ui, context, ranking.as_ref());

        let goes_back = back_button(ui);
        let title = ranking.map(|ranking| context.records.title(&ranking.pack)).unwrap_or_default();
        let label = if is_practice { "Practice in" } else { "Pack" };
        let step = ui.stepper(wide_footer(1), label, title) + ui.pages_turned();
        self.pack = cycled(self.pack, step, self.packs.len());
        if context.config.has_difficulty {
            self.difficulty = difficulty_stepper(ui, wide_footer(3), self.difficulty);
        }
        if context.seats.capacity() > 1 {
            let area = if context.config.has_difficulty {
                Rect::new(vec2(968.0, 42.0), vec2(240.0, 42.0))
            } else {
                wide_footer(3)
            };
            let step = ui.stepper(area, "Players", self.players);
            self.players = 1 + cycled(self.players - 1, step, context.seats.capacity());
        }
        goes_back.then_some(Go::Back)
    }

    fn draw_table(&self, ui: &mut Ui, context: &Context, ranking: Option<&Ranking>) {
        let Theme { panel, text, dim, highlight, .. } = *ui.canvas.theme();
        let entries = ranking.map_or(Vec::new(), |ranking| context.records.top_ten(ranking));
        let earned = self.earned.as_ref().filter(|earned| Some(&earned.ranking) == ranking);
        let mut rows = Column::new(Rect::new(vec2(280.0, 128.0), vec2(720.0, 44.0)));
        for rank in 0..PLACES {
            let row = rows.row();
            let is_earned = earned.is_some_and(|earned| earned.rank == rank);
            let background = if is_earned { panel.mix(highlight, 0.16) } else { panel };
            ui.canvas.draw(Sprite::rect(row).rounded(8.0).tint(background));
            let number = Text::new(rank + 1, vec2(row.min.x + 48.0, row.center().y), 20.0);
            ui.canvas.text(number.display().align(Align::Right).color(dim));
            if let Some(entry) = entries.get(rank) {
                let color = if is_earned { highlight } else { text };
                draw_entry(ui, row, entry, color, context.config.has_levels);
            }
        }
    }
}

fn draw_entry(ui: &mut Ui, row: Rect, entry: &Entry, color: Color, has_levels: bool) {
    let dim = ui.canvas.theme().dim;
    let at = |x: f32| vec2(row.min.x + x, row.center().y);
    let name = Text::new(one_line(&entry.name, LONGEST_NAME), at(76.0), 22.0).color(color);
    let score = Text::new(Grouped(entry.score), at(696.0), 24.0);
    let score = score.display().align(Align::Right).color(color);
    let reached =
        if has_levels { format!("level {} ", entry.level_number()) } else { String::new() };
    if entry.practice.is_none() {
        ui.canvas.text(name.fit(290.0));
        ui.canvas.text(Text::new(reached, at(390.0), 17.0).color(dim));
        ui.canvas.text(score.fit(210.0));
    } else {
        let reached = format_args!("{reached}({})", entry.practice);
        ui.canvas.text(name.fit(170.0));
        ui.canvas.text(Text::new(reached, at(256.0), 15.0).fit(290.0).color(dim));
        ui.canvas.text(score.fit(140.0));
    }
}
