//! The screens, and the ways between them.

mod ending;
mod help;
mod keyboard;
mod options;
mod picker;
mod problem;
mod rebind;
mod saved;
mod scores;
mod title;

use self::help::Help;
use self::keyboard::Keyboard;
use self::picker::Picker;
pub(super) use self::problem::{Problem, draw_report};
use self::rebind::Rebind;
use self::saved::Saved;
use self::scores::Scores;
use super::Context;
use super::run::{Exit, Run};
use super::start::Start;
use crate::gfx::{Text, palette};
use crate::level::Choice;
use crate::menu::{Column, PAGE, Ui};
use crate::sim::Difficulty;
use crate::{Rect, vec2};

crate::choices! {
    /// Which screen a [`Shell`](super::Shell) shows.
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Showing {
        Title = "title", NewGame = "new game", Levels = "levels", Help = "help",
        Options = "options", Controls = "controls", Scores = "scores", Keyboard = "keyboard",
        Play = "play", Pause = "pause", Results = "results", End = "end", Problem = "problem",
        SavedGames = "saved games",
    }
}

pub(super) enum Screen {
    Title,
    NewGame(Box<Start>),
    Saved(Saved),
    Picker(Box<Picker>),
    Help(Help),
    Options,
    Rebind(Rebind),
    Scores(Scores),
    Keyboard(Keyboard),
    Pause,
    Results,
    /// Game over, or the ending.
    End,
    Problem(Problem),
}

pub(super) enum Go {
    To(Screen),
    Replace(Screen),
    Back,
    /// Back, with a text to search for.
    Typed(String),
    Title,
    Start(Box<Start>),
    Leave,
}

impl Go {
    pub(super) fn start(start: Start) -> Self {
        Self::Start(Box::new(start))
    }
}

impl Screen {
    pub(super) fn name(&self) -> Showing {
        match self {
            Self::Title => Showing::Title,
            Self::NewGame(_) => Showing::NewGame,
            Self::Picker(_) => Showing::Levels,
            Self::Help(_) => Showing::Help,
            Self::Options => Showing::Options,
            Self::Rebind(_) => Showing::Controls,
            Self::Scores(_) => Showing::Scores,
            Self::Keyboard(_) => Showing::Keyboard,
            Self::Pause => Showing::Pause,
            Self::Results => Showing::Results,
            Self::End => Showing::End,
            Self::Problem(_) => Showing::Problem,
            Self::Saved(_) => Showing::SavedGames,
        }
    }

    /// Whether it covers the field, and has only the backdrop behind it.
    pub(super) fn is_page(&self) -> bool {
        !matches!(self, Self::Title | Self::Pause | Self::Results | Self::End)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        run: Option<&mut Run>,
    ) -> Option<Go> {
        match self {
            Self::Title => title::show(ui, context),
            Self::NewGame(start) => title::new_game(ui, context, start),
            Self::Picker(picker) => picker.show(ui, context),
            Self::Help(help) => help.show(ui, context),
            Self::Options => options::show(ui, context),
            Self::Rebind(rebind) => rebind.show(ui, context),
            Self::Scores(scores) => scores.show(ui, context),
            Self::Keyboard(keyboard) => keyboard.show(ui, context, run),
            Self::Pause => run.map_or(Some(Go::Title), |run| pause(ui, context, run)),
            Self::Results => run.map_or(Some(Go::Title), |run| ending::results(ui, run)),
            Self::End => run.map_or(Some(Go::Title), |run| ending::end(ui, context, run)),
            Self::Problem(problem) => problem.show(ui, context),
            Self::Saved(saved) => saved.show(ui, context),
        }
    }
}

fn heading(ui: &mut Ui, title: impl std::fmt::Display) {
    heading_within(ui, title, PAGE.size().x);
}

/// It is made smaller if it would be wider.
fn heading_within(ui: &mut Ui, title: impl std::fmt::Display, width: f32) {
    const SIZE: f32 = 44.0;
    let at = vec2(PAGE.center().x, 62.0);
    let needed = ui.canvas.measure(Text::new(&title, at, SIZE).display()).x;
    ui.shade(0.55);
    ui.title(title, at, SIZE * (width / needed).min(1.0), palette::CYAN);
}

/// One of five places for buttons along the bottom.
fn footer(place: usize) -> Rect {
    Rect::new(vec2(72.0 + 230.0 * place as f32, 654.0), vec2(216.0, 42.0))
}

fn back(ui: &mut Ui) -> Option<Go> {
    (ui.button(footer(0), "Back") || ui.wants_back()).then_some(Go::Back)
}

/// Turns pages by a stepper in the footer, or by the wheel and the like. Returns whether it did.
fn pager(ui: &mut Ui, page: &mut usize, pages: usize) -> bool {
    let step = match pages {
        0 | 1 => 0,
        _ => {
            ui.stepper(footer(3).union(footer(4)), "Page", format_args!("{} / {pages}", *page + 1))
                + ui.pages_turned()
        }
    };
    *page = cycled(*page, step, pages);
    step != 0
}

fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

fn difficulty_stepper(ui: &mut Ui, area: Rect, difficulty: Difficulty) -> Difficulty {
    Difficulty::ALL[cycled(
        difficulty as usize,
        ui.stepper(area, "Difficulty", difficulty.name()),
        Difficulty::ALL.len(),
    )]
}

/// The first choice that was made. Unlike `or_else`, it has every item laid out, whichever that is.
fn first_of<const N: usize>(choices: [Option<Go>; N]) -> Option<Go> {
    choices.into_iter().flatten().next()
}

fn pause(ui: &mut Ui, context: &mut Context, run: &mut Run) -> Option<Go> {
    ui.shade(0.72);
    ui.title("Paused", vec2(PAGE.center().x, 170.0), 64.0, palette::CYAN);
    let mut rows = Column::centered(260.0, 360.0);
    let chosen = first_of([
        (ui.button(rows.row(), "Resume") || ui.wants_back()).then_some(Go::Back),
        ui.button(rows.row(), "Restart level").then(|| Go::start(run.restart())),
        ui.button(rows.row(), "How to play").then(|| Go::To(Screen::Help(Help::new(context)))),
        ui.button(rows.row(), "Options").then_some(Go::To(Screen::Options)),
    ]);
    let exit = run.exit();
    let leaves = exit.is_some_and(|exit| {
        ui.button(rows.row(), if exit == Exit::Warp { "Warp" } else { "Skip level" })
    });
    let quits = ui.button(rows.row(), "Quit to title");

    let mut note = "Restarting gives back no lives.".to_owned();
    if run.start.is_followed {
        note += " Nor does quitting and continuing.";
    }
    note += match exit {
        Some(Exit::Warp) => "\nA warp leaves this level unwon, and the game stays ranked.",
        Some(Exit::Skip) => "\nSkipping a level makes the game practice, which is ranked apart.",
        None => "",
    };
    let below = rows.row().center();
    ui.canvas.text(Text::new(note, below, 17.0).centered().color(palette::DIM));
    first_of([chosen, leaves.then(|| run.leave(context)), quits.then_some(Go::Title)])
}
