//! What the launcher can start.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use tama_engine::Cartridge;
use tama_engine::language::tr;
use tama_engine::play::{LevelLink, Pack};
use tama_engine::system::files;

use crate::editor::{self, Whereabouts};

pub(crate) const BREAKER: Cartridge = tama_breaker::GAME;
pub(crate) const UFO: Cartridge = tama_ufo::GAME;
pub(crate) const GAMES: &[Cartridge] = &[BREAKER, UFO];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Choice {
    Breaker,
    Ufo,
    Editor,
}

impl Choice {
    fn of_game(game: Cartridge) -> Self {
        if game.name() == UFO.name() { Self::Ufo } else { Self::Breaker }
    }

    /// The game that a level, a pack or a set is for.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        Pack::game_of(path, GAMES).map(Self::of_game)
    }

    pub(crate) fn game(self) -> Option<Cartridge> {
        match self {
            Self::Breaker => Some(BREAKER),
            Self::Ufo => Some(UFO),
            Self::Editor => None,
        }
    }

    /// How much of its files a browser has fetched, from 0 to 1. Asking starts the download.
    pub(crate) fn share_arrived(self) -> f32 {
        self.game().map_or(1.0, |game| game.files().share_arrived())
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Breaker => tr(BREAKER.title()),
            Self::Ufo => tr(UFO.title()),
            Self::Editor => tr("Level Editor"),
        }
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Breaker => {
                tr("Thirty levels in three chapters, an endless run, and matches for two.")
            }
            Self::Ufo => tr("From the classic formation to six bosses, and on without end."),
            Self::Editor if editor::whereabouts() == Whereabouts::NotBuilt => {
                tr("The first time, this window closes for a minute or two while it is built.")
            }
            Self::Editor => tr("Build for either game, play it at once, and let the bot test it."),
        }
    }
}

/// A program, and what it is to begin with.
#[derive(Clone)]
pub(crate) struct Start {
    pub choice: Choice,
    pub opening: Opening,
}

#[derive(Clone)]
pub(crate) enum Opening {
    FirstScreen,
    /// A level, a pack or a set. If it cannot be played, the program does not start.
    File(PathBuf),
    /// The same, but the program starts anyway, and says what is wrong.
    Dropped(PathBuf),
    Link(LevelLink),
}

impl Start {
    pub(crate) fn program(choice: Choice) -> Self {
        Self { choice, opening: Opening::FirstScreen }
    }

    /// If the link has no level, the breaker says what is wrong with it.
    pub(crate) fn link(link: LevelLink) -> Self {
        let choice = link.open(GAMES).map_or(Choice::Breaker, |(game, _)| Choice::of_game(game));
        Self { choice, opening: Opening::Link(link) }
    }

    /// From the command line.
    pub(crate) fn parse(argument: PathBuf) -> Result<Self, &'static str> {
        if let Some(link) = LevelLink::of_argument(&argument) {
            return Ok(Self::link(link));
        }
        if let Ok(choice) = Choice::from_str(&argument.to_string_lossy(), false) {
            return Ok(Self::program(choice));
        }
        if !files::exists(&argument) {
            return Err("it is none of those, and there is no such file");
        }
        let choice = Choice::of_file(&argument).unwrap_or(Choice::Breaker);
        Ok(Self { choice, opening: Opening::File(argument) })
    }
}
