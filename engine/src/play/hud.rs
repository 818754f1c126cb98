//! The panel to the left of the field: score, lives, level and medals.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use super::panel::{LABEL_SIZE, Panel};
use super::{Medal, Medals};
use crate::Rect;
use crate::game::ShellConfig;
use crate::game::pack::ENDLESS_LEVELS;
use crate::gfx::{Picture, Sprite, Text, Theme, one_line};
use crate::language::{tr, tr_args, tr_in};
use crate::sim::{Simulation, Standings};

/// More characters than the panel has room for.
const LONGEST_NAME: usize = 60;
const NAME_SIZE: f32 = 21.0;
const NAME_LINE_HEIGHT: f32 = 28.0;

/// A side's points take no more height than this, and less if there are many sides.
const SIDE_POINTS_HEIGHT: f32 = 140.0;

/// What the sides of a match leave for the level's card.
const ROOM_FOR_LEVEL: f32 = 170.0;

const MEDAL_SIZE: f32 = 34.0;
const MEDAL_ROW_HEIGHT: f32 = 39.0;

/// The row that tells how far ahead the player is.
const LEAD_HEIGHT: f32 = 26.0;

/// A whole number that is shown in groups of three digits: 12,345.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(formatter, "{small}"),
            large => write!(formatter, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// A level's number as players see it: "7", or "2-7" in the second loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelNumber {
    loop_number: u32,
    number: u32,
}

impl LevelNumber {
    /// Both count from 1.
    pub fn new(loop_number: u32, number: u32) -> Self {
        Self { loop_number, number }
    }
}

impl Display for LevelNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.loop_number > 1 {
            write!(formatter, "{}-", self.loop_number)?;
        }
        write!(formatter, "{}", self.number)
    }
}

/// How a medal stands in the level that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prospect {
    Earned,
    WithinReach,
    Missed,
}

/// What the left panel says besides the level's own name, score and lives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hud {
    number: usize,
    levels: usize,
    best: Option<u64>,
    uncounted: u64,
    has_arenas: bool,
    lead: Option<i64>,
    par: Option<u64>,
    starting_score: u64,
    /// In the order of [`Medal::ALL`], with none for a medal that the level does not have.
    medals: [Option<Prospect>; Medal::ALL.len()],
}

impl Hud {
    /// With the level's number, in a pack of so many.
    #[must_use]
    pub fn at(self, number: usize, levels: usize) -> Self {
        Self { number, levels, ..self }
    }

    /// With a score to beat.
    #[must_use]
    pub fn to_beat(self, best: Option<u64>) -> Self {
        Self { best, ..self }
    }

    /// With so many points left out of the score, which are yet to be counted into it.
    #[must_use]
    pub fn holding_back(self, uncounted: u64) -> Self {
        Self { uncounted, ..self }
    }

    /// With its levels called arenas, or not.
    #[must_use]
    pub fn of_arenas(self, has_arenas: bool) -> Self {
        Self { has_arenas, ..self }
    }

    /// With a marker for how many points the player is ahead of their best at this moment of the
    /// level, or behind it if that is negative.
    #[must_use]
    pub fn ahead_by(self, lead: Option<i64>) -> Self {
        Self { lead, ..self }
    }

    /// With a bar that shows how near the level's own points are to its [par](super::par).
    #[must_use]
    pub fn with_par(self, par: Option<u64>) -> Self {
        Self { par, ..self }
    }

    /// With the medals that the level has, those of them that are earned, and those that this try
    /// can still earn.
    #[must_use]
    pub fn with_medals(self, offered: Medals, earned: Medals, open: Medals) -> Self {
        let prospect = |medal| {
            if !offered.has(medal) {
                None
            } else if earned.has(medal) {
                Some(Prospect::Earned)
            } else if open.has(medal) {
                Some(Prospect::WithinReach)
            } else {
                Some(Prospect::Missed)
            }
        };
        Self { medals: Medal::ALL.map(prospect), ..self }
    }

    pub(super) fn started_with(self, starting_score: u64) -> Self {
        Self { starting_score, ..self }
    }

    pub(super) fn draw(
        &self,
        mut panel: Panel,
        simulation: &Simulation,
        config: ShellConfig,
        life: Option<&Picture>,
    ) {
        let tally = simulation.tally();
        let score = tally.score().saturating_sub(self.uncounted);
        let standings = simulation.standings();
        if let Some(standings) = standings {
            draw_standings(&mut panel, standings, simulation.players());
        } else {
            if config.has_score {
                panel.card(None, |card| self.draw_score(card, score));
            }
            if config.has_lives {
                panel.card(None, |card| {
                    card.caption(tr("Lives"));
                    card.count(life, tally.lives());
                });
            }
        }
        if config.has_levels {
            panel.card(None, |card| self.draw_level(card, simulation));
        }
        let has_goals = self.par.is_some() || self.medals.iter().any(Option::is_some);
        // Some of the medals would pass for all of them.
        let has_room = panel.room().y + Panel::GAUGE_HEIGHT >= self.height_of_medals();
        if has_goals && has_room && standings.is_none() {
            let points = score.saturating_sub(self.starting_score);
            panel.card(None, |card| self.draw_medals(card, points));
        }
        if config.has_levels {
            draw_time(&mut panel, simulation.clock().seconds());
        }
    }

    fn draw_score(&self, card: &mut Panel, score: u64) {
        let Theme { text, highlight, dim, .. } = *card.canvas().theme();
        card.figure(tr("Score"), Grouped(score), text);
        if let Some(lead) = self.lead {
            draw_lead(card, lead);
        }
        if let Some(best) = self.best {
            let color = if score > best { highlight } else { dim };
            card.line(tr("Best"), Grouped(best.max(score)), color);
        }
    }

    fn draw_level(&self, card: &mut Panel, simulation: &Simulation) {
        let loop_number = simulation.loop_number();
        let number = LevelNumber::new(loop_number, self.number as u32);
        match self.levels {
            0 | 1 if self.has_arenas => card.caption(tr("Arena")),
            count if self.has_arenas => {
                card.caption(tr_args!("Arena {number}/{count}", number = self.number, count));
            }
            0 | 1 if loop_number > 1 => {
                card.caption(tr_args!("Loop {number}", number = loop_number));
            }
            0 | 1 => card.caption(tr("Level")),
            count if count == ENDLESS_LEVELS || loop_number > 1 => {
                card.caption(tr_args!("Level {number}", number));
            }
            count => card.caption(tr_args!("Level {number}/{count}", number, count)),
        }

        let level = simulation.level();
        draw_name(card, one_line(tr_in("level", level.name()), LONGEST_NAME));
        let has_medals = self.medals.iter().any(Option::is_some);
        // With medals, the panel has no room for both a long name and an author.
        if !level.author().is_empty()
            && (!has_medals || card.room().y > self.height_of_medals() + NAME_LINE_HEIGHT)
            && let Some(row) = card.take(Panel::CAPTION_HEIGHT)
        {
            let author = one_line(level.author(), LONGEST_NAME);
            let words = tr_args!("by {author}", author);
            let words = Text::new(words, row.min + vec2(0.0, 7.0), 16.0).fit(row.size().x);
            let dim = card.canvas().theme().dim;
            card.canvas().text(words.color(dim));
        }
    }

    fn height_of_medals(&self) -> f32 {
        let rows = self.medals.iter().flatten().count() as f32 * MEDAL_ROW_HEIGHT;
        let par = if self.par.is_some() { Panel::GAUGE_HEIGHT } else { 0.0 };
        Panel::CARD_MARGINS + rows + par
    }

    fn draw_medals(&self, card: &mut Panel, points: u64) {
        for (medal, prospect) in Medal::ALL.into_iter().zip(self.medals) {
            if let Some(prospect) = prospect {
                draw_medal(card, medal, prospect);
            }
        }
        if let Some(par) = self.par {
            let Theme { good, highlight, .. } = *card.canvas().theme();
            let color = if points >= par { good } else { highlight };
            let label = format_args!("{} / {}", Grouped(points.min(par)), Grouped(par));
            card.gauge(None, label, points as f32 / par.max(1) as f32, color);
        }
    }
}

/// A triangle that points up or down, and the difference.
fn draw_lead(card: &mut Panel, lead: i64) {
    const TRIANGLE: [Vec2; 3] = [vec2(0.0, -7.0), vec2(8.0, 6.0), vec2(-8.0, 6.0)];
    let Some(row) = card.take(LEAD_HEIGHT) else { return };
    let canvas = card.canvas();
    let Theme { good, danger, dim, .. } = *canvas.theme();
    let at = row.min + vec2(8.0, 7.0);
    let (sign, color) = match lead {
        1.. => ("+", good),
        0 => ("±", dim),
        _ => ("-", danger),
    };
    if lead == 0 {
        canvas.draw(Sprite::rect(Rect::centered(at, vec2(14.0, 4.0))).tint(color));
    } else {
        let corners = TRIANGLE.map(|corner| at + corner * lead.signum() as f32);
        canvas.draw(Sprite::polygon(&corners).tint(color));
    }
    let at = at + vec2(15.0, 0.0);
    let points = format_args!("{sign}{}", Grouped(lead.unsigned_abs()));
    canvas.text(Text::new(points, at, LABEL_SIZE).display().fit(row.max.x - at.x).color(color));
}

/// On one line if a little shrinking makes it fit, or else on two, or else cut short on one.
fn draw_name(card: &mut Panel, name: impl Display) {
    const MOST_SHRINKING: f32 = 0.85;
    let width = card.room().x;
    let accent = card.canvas().theme().accent;
    let text = |at, size| Text::new(&name, at, size).color(accent);
    let full_width = card.canvas().measure(text(Vec2::ZERO, NAME_SIZE)).x;
    let wrapped = card.canvas().measure(text(Vec2::ZERO, LABEL_SIZE).wrap(width));
    let is_wrapped = full_width * MOST_SHRINKING > width && wrapped.y < 2.0 * NAME_LINE_HEIGHT;
    let height = if is_wrapped { wrapped.y + 4.0 } else { NAME_LINE_HEIGHT };
    let Some(row) = card.take(height) else { return };
    let at = row.min + vec2(0.0, 9.0);
    if is_wrapped {
        card.canvas().text(text(at, LABEL_SIZE).wrap(width));
    } else {
        card.canvas().text(text(at, NAME_SIZE).fit(width));
    }
}

fn draw_medal(card: &mut Panel, medal: Medal, prospect: Prospect) {
    let Some(row) = card.take(MEDAL_ROW_HEIGHT) else { return };
    let canvas = card.canvas();
    let Theme { text, dim, .. } = *canvas.theme();
    let center = row.min + vec2(MEDAL_SIZE / 2.0, MEDAL_SIZE / 2.0 - 2.0);
    match prospect {
        Prospect::Earned => medal.draw(center, MEDAL_SIZE, true, canvas),
        Prospect::WithinReach => {
            medal.draw_outline(center, MEDAL_SIZE, medal.color().mix(dim, 0.4).faded(0.75), canvas);
        }
        Prospect::Missed => medal.draw_outline(center, MEDAL_SIZE, dim.faded(0.4), canvas),
    }
    let at = center + Vec2::X * (MEDAL_SIZE / 2.0 + 8.0);
    let color = if prospect == Prospect::Missed { dim.faded(0.7) } else { text };
    let name = Text::new(medal.name(), at, LABEL_SIZE).fit(row.max.x - at.x);
    let width = canvas.text(name.color(color)).x;
    if prospect == Prospect::Missed {
        canvas.draw(Sprite::line(at, at + Vec2::X * width, 1.5).tint(color));
    }
}

/// It is the first to shrink, and then to go, when the panel is full.
fn draw_time(panel: &mut Panel, seconds: f32) {
    let whole = seconds as u32;
    let time = format_args!("{}:{:02}", whole / 60, whole % 60);
    let text = panel.canvas().theme().text;
    let room = panel.room().y - Panel::CARD_MARGINS;
    if room >= Panel::FIGURE_HEIGHT {
        panel.card(None, |card| card.figure(tr("Time"), time, text));
    } else if room >= Panel::CAPTION_HEIGHT {
        panel.card(None, |card| card.line(tr("Time"), time, text));
    }
}

/// Each side's name and points, on a card of its colour.
fn draw_standings(panel: &mut Panel, standings: Standings, players: usize) {
    let share = (panel.room().y - ROOM_FOR_LEVEL) / standings.points().len() as f32;
    let height = (share - Panel::CARD_MARGINS - Panel::CAPTION_HEIGHT).min(SIDE_POINTS_HEIGHT);
    for (side, points) in standings.points().iter().enumerate() {
        let color = panel.canvas().theme().seat_color(side);
        panel.card(Some(color), |card| {
            card.side_caption(side, players);
            let Some(row) = card.take(height) else { return };
            let points = Text::new(points, row.center() - 4.0 * Vec2::Y, height * 0.8);
            card.canvas().text(points.display().centered().fit(row.size().x).color(color));
        });
    }
}
