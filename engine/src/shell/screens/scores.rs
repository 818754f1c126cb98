//! The top ten of each pack, difficulty and number of players, and of practice.

use std::cmp::Reverse;

use super::navigation::{Go, Placing};
use super::widgets::{
    back_button, bot_name, cycled, difficulty_stepper, heading, shown_name, wide_footer,
};
use crate::gfx::{Align, Color, Sprite, Text, Theme, one_line};
use crate::language::tr;
use crate::menu::{Column, Ui};
use crate::play::{Grouped, Rival};
use crate::shell::context::Context;
use crate::shell::library;
use crate::shell::records::{Entry, PLACES, Ranking};
use crate::shell::roster::{CAMPAIGN, ENDLESS, LONGEST_NAME};
use crate::sim::Difficulty;
use crate::{Rect, Vec2, vec2};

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
        if context.game.has_endless() {
            list(ENDLESS, false);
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

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let ranking = self.ranking();
        let is_practice = ranking.as_ref().is_some_and(|ranking| ranking.is_practice);
        heading(ui, if is_practice { tr("Ranked apart") } else { tr("High scores") });
        if let Some(ranking) = &ranking
            && context.has_bot
            && context.rivals.is_due(ranking)
        {
            let pack = library::find(&ranking.pack, 0, context);
            context.rivals.measure(context.game, ranking, pack, 0);
        }
        self.draw_table(ui, context, ranking.as_ref());

        let goes_back = back_button(ui);
        let title = ranking.map(|ranking| context.records.title(&ranking.pack)).unwrap_or_default();
        let title = if is_practice { tr!("{pack}, apart", pack = title) } else { title };
        let step = ui.stepper(wide_footer(1), tr("Pack"), title) + ui.pages_turned();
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
            let step = ui.stepper(area, tr("Players"), self.players);
            self.players = 1 + cycled(self.players - 1, step, context.seats.capacity());
        }
        goes_back.then_some(Go::Back)
    }

    fn draw_table(&self, ui: &mut Ui, context: &Context, ranking: Option<&Ranking>) {
        let Theme { panel, text, dim, highlight, .. } = *ui.canvas.theme();
        let lines = ranking.map_or(Vec::new(), |ranking| lines(ranking, context));
        let earned = self.earned.as_ref().filter(|earned| Some(&earned.ranking) == ranking);
        let has_levels = context.config.has_levels;
        let mut rows = Column::new(Rect::new(vec2(180.0, 128.0), vec2(920.0, 44.0)));
        for place in 0..PLACES {
            let row = rows.row();
            let plate = Sprite::rect(row).rounded(8.0);
            match lines.get(place) {
                Some(&Line::Person { rank, entry }) => {
                    let is_earned = earned.is_some_and(|earned| earned.rank == rank);
                    ui.canvas.draw(plate.tint(if is_earned {
                        panel.mix(highlight, 0.16)
                    } else {
                        panel
                    }));
                    let number = Text::new(rank + 1, in_row(row, 36.0), 20.0);
                    ui.canvas.text(number.display().centered().color(dim));
                    draw_entry(
                        ui,
                        row,
                        entry,
                        if is_earned { highlight } else { text },
                        has_levels,
                    );
                }
                Some(Line::Bot(rival)) => {
                    ui.canvas.draw(plate.tint(panel.faded(0.7)));
                    draw_rival(ui, row, rival, has_levels);
                }
                None => ui.canvas.draw(plate.tint(panel.faded(0.4))),
            }
        }
    }
}

enum Line<'a> {
    /// The rank is from 0, and counts only people.
    Person {
        rank: usize,
        entry: &'a Entry,
    },
    Bot(&'a Rival),
}

/// The best first. Bots have only the places that people leave free, and the weakest goes first.
fn lines<'a>(ranking: &Ranking, context: &'a Context) -> Vec<Line<'a>> {
    let entries = context.records.top_ten(ranking).into_iter().enumerate();
    let mut lines: Vec<_> = entries.map(|(rank, entry)| Line::Person { rank, entry }).collect();
    let rivals = context.rivals.of(ranking).unwrap_or_default().iter().rev();
    lines.extend(rivals.filter(|rival| rival.score > 0).map(Line::Bot));
    lines.truncate(PLACES);
    lines.sort_by_key(|line| match line {
        Line::Person { entry, .. } => Reverse(entry.score),
        Line::Bot(rival) => Reverse(rival.score),
    });
    lines
}

fn in_row(row: Rect, x: f32) -> Vec2 {
    vec2(row.min.x + x, row.center().y)
}

fn draw_entry(ui: &mut Ui, row: Rect, entry: &Entry, color: Color, has_levels: bool) {
    let name = shown_name(&entry.name);
    let mut remarks = Vec::new();
    if has_levels {
        remarks.push(tr!("level {number}", number = entry.level_number()));
    }
    if !entry.practice.is_none() {
        remarks.push(format!("({})", entry.practice));
    }
    draw_columns(ui, row, name, &remarks.join(" "), entry.score, color);
    if let Some(date) = entry.date {
        let dim = ui.canvas.theme().dim;
        ui.canvas.text(Text::new(date, in_row(row, 624.0), 18.0).color(dim));
    }
}

fn draw_rival(ui: &mut Ui, row: Rect, rival: &Rival, has_levels: bool) {
    let Theme { accent, dim, .. } = *ui.canvas.theme();
    let name = bot_name(rival.skill);
    let remark =
        if has_levels { tr!("level {number}", number = rival.level) } else { String::new() };
    let color = accent.mix(dim, 0.5);
    draw_columns(ui, row, name, &remark, rival.score, color);
    draw_robot(ui, in_row(row, 36.0), color);
}

fn draw_columns(ui: &mut Ui, row: Rect, name: &str, remark: &str, score: u64, color: Color) {
    let dim = ui.canvas.theme().dim;
    let name = Text::new(one_line(name, LONGEST_NAME), in_row(row, 76.0), 22.0);
    ui.canvas.text(name.fit(220.0).color(color));
    ui.canvas.text(Text::new(remark, in_row(row, 306.0), 18.0).fit(308.0).color(dim));
    let score = Text::new(Grouped(score), in_row(row, 896.0), 24.0).display();
    ui.canvas.text(score.align(Align::Right).fit(164.0).color(color));
}

fn draw_robot(ui: &mut Ui, center: Vec2, color: Color) {
    let panel = ui.canvas.theme().panel;
    let part = |offset: Vec2, size: Vec2| Sprite::rect(Rect::centered(center + offset, size));
    ui.canvas.draw(part(vec2(0.0, -9.0), vec2(2.0, 8.0)).tint(color));
    ui.canvas.draw(Sprite::circle(center + vec2(0.0, -13.0), 2.5).tint(color));
    ui.canvas.draw(part(vec2(0.0, 3.0), vec2(30.0, 8.0)).rounded(2.0).tint(color));
    ui.canvas.draw(part(vec2(0.0, 3.0), vec2(23.0, 20.0)).rounded(5.0).tint(color));
    for x in [-5.0, 5.0] {
        ui.canvas.draw(Sprite::circle(center + vec2(x, 0.5), 2.8).tint(panel));
    }
    ui.canvas.draw(part(vec2(0.0, 8.0), vec2(10.0, 2.0)).tint(panel));
}
