//! The screens. Each is a file that lays out its items, and answers with where to [`Go`] next.

mod daily;
mod edit_button;
mod end;
mod fireworks;
mod help;
mod keyboard;
mod match_end;
mod navigation;
mod new_game;
mod options;
mod pages;
mod pause;
mod picker;
mod picker_card;
mod players;
mod problem;
mod rebind;
mod replay;
mod results;
mod saved;
mod scores;
mod sidelines;
mod title;
mod title_progress;
mod versus;
mod widgets;

use self::help::Help;
use self::keyboard::Keyboard;
pub(super) use self::navigation::{Destination, Go, Trouble};
use self::options::Options;
use self::pages::PageList;
use self::picker::Picker;
use self::players::Players;
use self::problem::Problem;
use self::rebind::Rebind;
use self::replay::Replay;
use self::saved::SavedGames;
use self::scores::Scores;
use self::title::Title;
use super::checkpoint::Checkpoint;
use super::context::Context;
use super::run::Run;
use crate::Host;
use crate::input::Event;
use crate::menu::{Menu, Ui};

crate::choices! {
    /// Which screen a [`Shell`](super::Shell) shows. `Page` is one of the game's own, and `Pages`
    /// their list.
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Showing {
        Title = "title", NewGame = "new game", Levels = "levels", Help = "help",
        Options = "options", Controls = "controls", Scores = "scores", Keyboard = "keyboard",
        Play = "play", Pause = "pause", Results = "results", End = "end", Problem = "problem",
        SavedGames = "saved games", Players = "players", Page = "page", Pages = "pages",
        Versus = "versus", MatchEnd = "match end",
        Daily = "daily", Replay = "replay",
    }
}

/// What a screen is drawn over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Background {
    Backdrop,
    /// The level, or else the demo.
    Field,
    /// It draws all of the window itself.
    Own,
}

pub(super) enum Screen {
    Title(Title),
    Daily,
    Replay(Box<Replay>),
    NewGame(Box<Checkpoint>),
    Versus(Box<Checkpoint>),
    SavedGames(Box<SavedGames>),
    Picker(Box<Picker>),
    Help(Help),
    Options(Options),
    Rebind(Box<Rebind>),
    Players(Players),
    Pages(PageList),
    Page(usize),
    Scores(Scores),
    Keyboard(Keyboard),
    Pause,
    Results,
    MatchEnd,
    End,
    Problem(Problem),
}

impl Screen {
    /// `None` if it would have nothing to show.
    pub(super) fn open(
        destination: Destination,
        context: &Context,
        run: Option<&Run>,
    ) -> Option<Self> {
        Some(match destination {
            Destination::Daily => Self::Daily,
            Destination::Replay => Self::Replay(Box::new(Replay::new(run?, context)?)),
            Destination::NewGame(checkpoint) => Self::NewGame(checkpoint),
            Destination::Versus(checkpoint) => Self::Versus(checkpoint),
            Destination::SavedGames => Self::SavedGames(Box::default()),
            Destination::Picker => Self::Picker(Box::new(Picker::new(context))),
            Destination::Search => Self::Keyboard(Keyboard::for_search()),
            Destination::Help => Self::Help(Help::new(context)),
            Destination::Options => Self::Options(Options::new(context)),
            Destination::Controls => Self::Rebind(Box::new(Rebind::new(context))),
            Destination::Players => Self::Players(Players::new(None, context)),
            Destination::MissingPlayers(checkpoint) => {
                Self::Players(Players::new(Some(checkpoint), context))
            }
            Destination::Pages => Self::Pages(PageList::default()),
            Destination::Page(index) => Self::Page(index),
            Destination::Scores(earned) => Self::Scores(Scores::new(context, earned)),
            Destination::Name(suggestion) => Self::Keyboard(Keyboard::for_name(suggestion)),
            Destination::Pause => Self::Pause,
            Destination::Results => Self::Results,
            Destination::MatchEnd => Self::MatchEnd,
            Destination::End => Self::End,
            Destination::Problem(trouble) => Self::Problem(Problem::new(trouble, context)),
        })
    }

    pub(super) fn name(&self) -> Showing {
        match self {
            Self::Title(_) => Showing::Title,
            Self::Daily => Showing::Daily,
            Self::Replay(_) => Showing::Replay,
            Self::NewGame(_) => Showing::NewGame,
            Self::Versus(_) => Showing::Versus,
            Self::SavedGames(_) => Showing::SavedGames,
            Self::Picker(_) => Showing::Levels,
            Self::Help(_) => Showing::Help,
            Self::Options(_) => Showing::Options,
            Self::Rebind(_) => Showing::Controls,
            Self::Players(_) => Showing::Players,
            Self::Pages(_) => Showing::Pages,
            Self::Page(_) => Showing::Page,
            Self::Scores(_) => Showing::Scores,
            Self::Keyboard(_) => Showing::Keyboard,
            Self::Pause => Showing::Pause,
            Self::Results => Showing::Results,
            Self::MatchEnd => Showing::MatchEnd,
            Self::End => Showing::End,
            Self::Problem(_) => Showing::Problem,
        }
    }

    pub(super) fn background(&self) -> Background {
        match self {
            Self::Title(_) | Self::Pause | Self::Results | Self::MatchEnd | Self::End => {
                Background::Field
            }
            Self::Replay(_) => Background::Own,
            _ => Background::Backdrop,
        }
    }

    /// Whether it shows how a try at a level has gone, and so closes if the level starts again.
    pub(super) fn is_of_the_try(&self) -> bool {
        matches!(self, Self::Results | Self::MatchEnd | Self::End | Self::Replay(_))
    }

    pub(super) fn frame(
        &mut self,
        menu: &mut Menu,
        context: &mut Context,
        run: Option<&mut Run>,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
    ) -> Option<Go> {
        // What is pressed in order to be bound, or to join, must not also work the menu.
        let mut for_menu = events.to_vec();
        match self {
            Self::Rebind(rebind) if rebind.is_listening() => {
                rebind.listen(context, events, seconds);
                menu.idle(events);
                for_menu.clear();
            }
            Self::Replay(replay) => replay.frame(context, host, seconds),
            Self::Players(_) => {
                for_menu.retain(|event| !players::handle(event, &mut context.seats))
            }
            _ => {}
        }
        let focus = menu.focus();
        menu.show(host, &for_menu, seconds, |ui| self.show(ui, context, run, focus))
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        run: Option<&mut Run>,
        focus: usize,
    ) -> Option<Go> {
        match (self, run) {
            (Self::Title(title), _) => title.show(ui, context),
            (Self::Daily, _) => daily::show(ui, context),
            (Self::Replay(replay), _) => replay.show(ui, context),
            (Self::NewGame(checkpoint), _) => new_game::show(ui, context, checkpoint),
            (Self::Versus(checkpoint), _) => versus::show(ui, context, checkpoint),
            (Self::SavedGames(saved), _) => saved.show(ui, context),
            (Self::Picker(picker), _) => picker.show(ui, context),
            (Self::Help(help), _) => help.show(ui, context),
            (Self::Options(options), _) => options.show(ui, context, focus),
            (Self::Rebind(rebind), _) => rebind.show(ui, context),
            (Self::Players(players), run) => players.show(ui, context, run.as_deref()),
            (Self::Pages(list), _) => list.show(ui, context),
            (Self::Page(index), _) => pages::show_page(ui, context, *index),
            (Self::Scores(scores), _) => scores.show(ui, context),
            (Self::Keyboard(keyboard), run) => keyboard.show(ui, context, run),
            (Self::Problem(problem), _) => problem.show(ui, context),
            (Self::Pause, Some(run)) => pause::show(ui, context, run),
            (Self::Results, Some(run)) => results::show(ui, context, run),
            (Self::MatchEnd, Some(run)) => match_end::show(ui, context, run),
            (Self::End, Some(run)) => end::show(ui, context, run),
            (Self::Pause | Self::Results | Self::MatchEnd | Self::End, None) => Some(Go::Title),
        }
    }
}
