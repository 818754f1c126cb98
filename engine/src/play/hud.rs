//! The panels on both sides of the field.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use crate::Rect;
use crate::game::ShellConfig;
use crate::game::pack::ENDLESS_LEVELS;
use crate::gfx::{Canvas, Color, Picture, Sprite, Text, one_line};
use crate::sim::{Simulation, Standings};

/// More characters than the panel has room for.
const LONGEST_NAME: usize = 60;

/// Between the pictures of a count.
const COUNT_GAP: f32 = 6.0;

/// That of the plate with one side's points. Four fit above the level's name.
const SIDE_HEIGHT: f32 = 116.0;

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

/// What the left panel says besides the level's own name, score and lives.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hud {
    number: usize,
    levels: usize,
    best: Option<u64>,
    uncounted: u64,
    has_arenas: bool,
}

/// Lays a side panel out from the top, in the engine's style.
pub struct Panel<'a> {
    canvas: &'a mut Canvas,
    /// What is still free.
    rest: Rect,
}

impl<'a> Panel<'a> {
    /// A panel in the area that [`Look::draw_hud`](crate::game::Look::draw_hud) is given.
    pub fn new(canvas: &'a mut Canvas, area: Rect) -> Self {
        Self { canvas, rest: area }
    }

    fn take(&mut self, height: f32) -> Option<Rect> {
        let row = Rect::new(self.rest.min, vec2(self.rest.size().x, height));
        self.rest.min.y += height;
        (row.max.y <= self.rest.max.y).then_some(row)
    }

    /// A small heading.
    pub fn caption(&mut self, caption: impl Display) {
        let Some(row) = self.take(24.0) else { return };
        let text = Text::new(caption, row.min + vec2(0.0, 8.0), 12.0).display();
        let width = self.canvas.text(text.color(self.canvas.theme().dim)).x;
        let rule =
            Rect { min: row.min + vec2(width + 8.0, 8.0), max: vec2(row.max.x, row.min.y + 9.0) };
        self.canvas.draw(Sprite::rect(rule.intersection(row)).tint(self.canvas.theme().line));
    }

    /// A large value under a caption.
    pub fn figure(&mut self, caption: &str, value: impl Display, color: Color) {
        self.caption(caption);
        let Some(row) = self.take(54.0) else { return };
        let text = Text::new(value, row.min + vec2(0.0, 14.0), 30.0).display();
        self.canvas.text(text.color(color).fit(row.size().x));
    }

    /// A bar that is filled by a share from 0 to 1, under a label and beside an icon.
    pub fn gauge(&mut self, icon: Option<&Picture>, label: impl Display, share: f32, color: Color) {
        let Some(mut row) = self.take(40.0) else { return };
        if let Some(icon) = icon {
            let size = icon.size() * (30.0 / icon.size().max_element());
            self.canvas.draw(Sprite::new(icon, row.min + 15.0).size(size));
            row.min.x += 38.0;
        }
        let width = row.size().x;
        self.canvas.text(Text::new(label, row.min + vec2(0.0, 9.0), 14.0).fit(width));
        let bar = |share: f32| {
            let size = vec2(width * share.clamp(0.0, 1.0), 4.0);
            Sprite::rect(Rect::new(row.min + vec2(0.0, 22.0), size))
        };
        self.canvas.draw(bar(1.0).tint(self.canvas.theme().line));
        self.canvas.draw(bar(share).tint(color));
    }

    /// So many copies of a picture in a row, or one and a number if they would not fit.
    pub fn count(&mut self, picture: Option<&Picture>, count: u32) {
        let Some(row) = self.take(54.0) else { return };
        let size = match picture {
            Some(picture) => picture.size() * (28.0 / picture.size().max_element()),
            None => Vec2::splat(16.0),
        };
        let step = size.x + COUNT_GAP;
        let fits = count as f32 * step <= row.size().x + COUNT_GAP;
        let copies = if fits { count } else { 1 };
        for index in 0..copies {
            let at = row.min + vec2(size.x / 2.0 + index as f32 * step, 14.0);
            self.canvas.draw(match picture {
                Some(picture) => Sprite::new(picture, at).size(size),
                None => Sprite::circle(at, size.x / 2.0).tint(self.canvas.theme().accent),
            });
        }
        if !fits {
            let at = row.min + vec2(size.x + 8.0, 14.0);
            self.canvas.text(Text::new(format_args!("×{count}"), at, 22.0).display());
        }
    }

    /// Each side's name and points, on a plate of its colour.
    fn standings(&mut self, standings: Standings, players: usize) {
        for (side, points) in standings.points().iter().enumerate() {
            let Some(card) = self.take(SIDE_HEIGHT) else { return };
            let theme = self.canvas.theme();
            let color = theme.seat_color(side);
            let fill = theme.panel.mix(color, 0.08);
            let plate = Sprite::rect(card).rounded(8.0);
            self.canvas.draw(plate.tint(fill));
            self.canvas.draw(plate.outline(1.5).tint(color));

            let at = |y: f32| vec2(card.center().x, card.min.y + y);
            let width = card.size().x - 16.0;
            let name = Text::new(Standings::name_of(side, players), at(21.0), 17.0);
            self.canvas.text(name.display().centered().fit(width).color(color));
            let points = Text::new(points, at(72.0), 72.0);
            self.canvas.text(points.display().centered().fit(width).color(color));
            self.gap();
        }
    }

    /// Leaves some room.
    pub fn gap(&mut self) {
        self.take(16.0);
    }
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

    pub(super) fn draw(
        &self,
        mut panel: Panel,
        simulation: &Simulation,
        config: ShellConfig,
        life: Option<&Picture>,
    ) {
        match simulation.standings() {
            Some(standings) => panel.standings(standings, simulation.players()),
            None => self.draw_tally(&mut panel, simulation, config, life),
        }
        if config.has_levels {
            self.draw_level(&mut panel, simulation);
        }
    }

    fn draw_tally(
        &self,
        panel: &mut Panel,
        simulation: &Simulation,
        config: ShellConfig,
        life: Option<&Picture>,
    ) {
        let theme = panel.canvas.theme().clone();
        let tally = simulation.tally();
        if config.has_score {
            let score = tally.score().saturating_sub(self.uncounted);
            panel.figure("Score", Grouped(score), theme.text);
            if let Some(best) = self.best {
                let color = if score > best { theme.highlight } else { theme.dim };
                panel.figure("Best", Grouped(best.max(score)), color);
            }
        }
        if config.has_lives {
            panel.caption("Lives");
            panel.count(life, tally.lives());
        }
    }

    fn draw_level(&self, panel: &mut Panel, simulation: &Simulation) {
        let theme = panel.canvas.theme().clone();
        let level = simulation.level();
        let loop_number = simulation.loop_number();
        let number = LevelNumber::new(loop_number, self.number as u32);
        match self.levels {
            0 | 1 if self.has_arenas => panel.caption("Arena"),
            levels if self.has_arenas => {
                panel.caption(format_args!("Arena {}/{levels}", self.number))
            }
            0 | 1 if loop_number > 1 => panel.caption(format_args!("Loop {loop_number}")),
            0 | 1 => panel.caption("Level"),
            ENDLESS_LEVELS => panel.caption(format_args!("Level {number}")),
            _ if loop_number > 1 => panel.caption(format_args!("Level {number}")),
            levels => panel.caption(format_args!("Level {number}/{levels}")),
        }
        let at = panel.rest.min + vec2(0.0, 10.0);
        let width = panel.rest.size().x;
        let name = Text::new(one_line(level.name(), LONGEST_NAME), at, 20.0);
        panel.canvas.text(name.color(theme.accent).fit(width));
        if !level.author().is_empty() {
            let author = format_args!("by {}", one_line(level.author(), LONGEST_NAME));
            let author = Text::new(author, at + vec2(0.0, 27.0), 14.0);
            panel.canvas.text(author.color(theme.dim).fit(width));
        }
    }
}
