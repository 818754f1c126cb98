//! The cards, and whichever program has taken their place.

use std::cell::Cell;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tama_engine::gfx::Theme;
use tama_engine::input::Event;
use tama_engine::language;
use tama_engine::menu::Menu;
use tama_engine::play::LevelLink;
use tama_engine::shell::{Settings, Shell};
use tama_engine::system::page::Page;
use tama_engine::{App, Cartridge, Flow, Host};

use crate::TITLE;
use crate::cards::{Action, Cards};
use crate::choice::{BREAKER, Choice, Opening, Start};
use crate::editor::{self, Whereabouts};

const JAPANESE: &str = include_str!("../languages/ja.ftl");

pub(crate) struct Launcher {
    data_folder: PathBuf,
    running: Option<Box<dyn App>>,
    /// What is running, or last was.
    choice: Choice,
    /// What starts once a browser has fetched its files.
    waiting: Option<Start>,
    /// The game that is running puts a link here, for the editor to open.
    to_edit: Rc<Cell<Option<LevelLink>>>,
    /// The editor was chosen and is not built, so the program is to end.
    pub wants_editor: Rc<Cell<bool>>,
    settings: Settings,
    menu: Menu,
    cards: Cards,
    /// Since the cards last came into view.
    seconds: f32,
}

impl Launcher {
    pub(crate) fn new(data_folder: PathBuf) -> Result<Self, Box<dyn Error>> {
        let errors = language::add("launcher", "ja", JAPANESE);
        debug_assert!(errors.is_empty(), "{errors:?}");
        Ok(Self {
            settings: settings(&data_folder),
            data_folder,
            running: None,
            choice: Choice::Breaker,
            waiting: None,
            to_edit: Rc::default(),
            wants_editor: Rc::default(),
            menu: Menu::new(),
            cards: Cards::new()?,
            seconds: 0.0,
        })
    }

    /// Loads the cards' pictures now, so that a fault in a game's files stops the program.
    pub(crate) fn load_cards(&mut self) -> Result<(), Box<dyn Error>> {
        self.cards.load()
    }

    pub(crate) fn start(&mut self, start: Start) -> Result<(), Box<dyn Error>> {
        if start.choice.share_arrived() < 1.0 {
            self.waiting = Some(start);
            return Ok(());
        }
        self.running = match start.choice.game() {
            Some(game) => Some(Box::new(self.shell_of(game, start.opening)?)),
            None => self.editor(start.opening)?,
        };
        self.choice = start.choice;
        Ok(())
    }

    fn start_or_tell(&mut self, start: Start) {
        self.cards.problem = match self.start(start) {
            Ok(()) => String::new(),
            Err(error) => error.to_string(),
        };
    }

    fn shell_of(&self, game: Cartridge, opening: Opening) -> Result<Shell, Box<dyn Error>> {
        let mut shell = Shell::new(game, &self.data_folder)?;
        // Its Quit leads back to the cards, also in a browser.
        shell.set_may_leave(true);
        if editor::whereabouts() == Whereabouts::InThisProgram {
            let to_edit = Rc::clone(&self.to_edit);
            shell.on_edit(move |link| to_edit.set(Some(link.clone())));
        }
        match opening {
            Opening::FirstScreen | Opening::Dropped(_) => {}
            Opening::File(path) => shell.play(&path)?,
            Opening::Link(link) => shell.play_link(link),
        }
        Ok(shell)
    }

    /// `None` if it runs elsewhere.
    fn editor(&self, opening: Opening) -> Result<Option<Box<dyn App>>, Box<dyn Error>> {
        match editor::whereabouts() {
            Whereabouts::InThisProgram => {
                let link = if let Opening::Link(link) = opening { Some(link) } else { None };
                return editor::open(&self.data_folder, link).map(Some);
            }
            Whereabouts::OnItsOwnPage => Page::Editor.open(""),
            Whereabouts::NotBuilt => self.wants_editor.set(true),
        }
        Ok(None)
    }

    /// Starts the game that a dropped file is for, unless that or the editor is running. Whatever
    /// runs then gets the event, and plays the file or says what is wrong with it.
    fn start_game_for(&mut self, path: &Path) {
        let running = self.running.is_some().then_some(self.choice);
        if running == Some(Choice::Editor) {
            return;
        }
        let choice = Choice::of_file(path).or(running).unwrap_or(Choice::Breaker);
        if running != Some(choice) {
            self.return_to_cards();
            self.start_or_tell(Start { choice, opening: Opening::Dropped(path.to_owned()) });
        }
    }

    /// Starts what has waited, if it now can. Returns the drop that it has missed.
    fn end_wait(&mut self) -> Option<Event> {
        let start = self.waiting.take_if(|start| start.choice.share_arrived() == 1.0)?;
        let missed = match &start.opening {
            Opening::Dropped(path) => Some(Event::Dropped(path.clone())),
            _ => None,
        };
        self.start_or_tell(start);
        missed
    }

    fn return_to_cards(&mut self) {
        // What ran may have changed the settings, and saves the last of that as it is dropped.
        self.running = None;
        self.settings = settings(&self.data_folder);
        self.seconds = 0.0;
        self.menu.open(self.menu.focus());
    }

    fn show_cards(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if self.seconds == 0.0 {
            host.canvas.set_theme(Theme::default());
            host.set_title(TITLE);
            host.set_icon(self.cards.icon.to_image());
        }
        self.seconds += seconds;
        for event in events {
            self.settings.handle(event);
        }
        self.settings.apply(host);
        if let Some(notice) = self.settings.take_notice() {
            self.cards.problem = notice;
        }
        if let Some(start) = &self.waiting {
            let choice = start.choice;
            self.cards.set_scene(host, self.seconds);
            let gives_up = self.menu.show(host, events, seconds, |ui| {
                self.cards.show_wait(ui, choice);
                ui.wants_back()
            });
            self.waiting.take_if(|_| gives_up);
            return Flow::Continue;
        }

        if let Err(error) = self.cards.load() {
            self.cards.problem = error.to_string();
        }
        self.cards.update(seconds);
        self.cards.set_scene(host, self.seconds);
        match self.menu.show(host, events, seconds, |ui| self.cards.show(ui)) {
            Some(Action::Start(choice)) => self.start_or_tell(Start::program(choice)),
            Some(Action::SwitchLanguage(tag)) => self.settings.set_language(Some(tag)),
            Some(Action::Quit) => return Flow::Quit,
            None => {}
        }
        Flow::Continue
    }
}

/// The launcher has no volume of its own. It plays the breaker's music, so it does that at the breaker's volume.
fn settings(data_folder: &Path) -> Settings {
    Settings::for_game(data_folder, BREAKER)
}

impl App for Launcher {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if self.wants_editor.get() {
            return Flow::Quit;
        }
        for event in events {
            if let Event::Dropped(path) = event {
                self.start_game_for(path);
            }
        }
        if let Some(link) = self.to_edit.take() {
            self.return_to_cards();
            self.start_or_tell(Start { choice: Choice::Editor, opening: Opening::Link(link) });
        }
        let with_missed = self.end_wait().map(|missed| [events, &[missed]].concat());
        let events = with_missed.as_deref().unwrap_or(events);
        let Some(running) = &mut self.running else {
            return self.show_cards(host, events, seconds);
        };
        self.menu.idle(events);
        match running.frame(host, events, seconds) {
            Flow::Leave => {
                self.return_to_cards();
                Flow::Continue
            }
            flow => flow,
        }
    }

    fn may_close(&mut self) -> bool {
        self.running.as_mut().is_none_or(|running| running.may_close())
    }
}
