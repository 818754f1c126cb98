//! The screen of three cards, and whichever of them is running.

use std::error::Error;
use std::path::{Path, PathBuf};

use tama_editor::Editor;
use tama_engine::gfx::Theme;
use tama_engine::gfx::{Image, Picture, Sprite, Text, palette};
use tama_engine::input::Event;
use tama_engine::language::{self, tr};
use tama_engine::level::Level;
use tama_engine::menu::{Menu, PAGE, Ui};
use tama_engine::play::Pack;
use tama_engine::shell::{Settings, Shell};
use tama_engine::{App, Cartridge, Flow, Host, Rect, Vec2, vec2};

use crate::preview::{Preview, campaign_level, draw_level_being_built};

pub(crate) const TITLE: &str = "Tama";

const BREAKER: Cartridge = tama_breaker::GAME;
const UFO: Cartridge = tama_ufo::GAME;

const JAPANESE: &str = include_str!("../languages/ja.ftl");

/// The index of the level on each card. The editor's is one of the breaker's.
const BREAKER_CARD_LEVEL: usize = 5;
const UFO_CARD_LEVEL: usize = 13;
const EDITOR_CARD_LEVEL: usize = 8;

/// The layout of the cards, in the units of the menu's page.
const FIRST_CARD: Vec2 = vec2(56.0, 188.0);
const CARD_SIZE: Vec2 = vec2(376.0, 410.0);
const CARD_PITCH: f32 = 396.0;
const PREVIEW_MARGIN: f32 = 12.0;
const PREVIEW_SIZE: Vec2 = vec2(352.0, 264.0);
const LANGUAGE_AREA: Rect = Rect { min: vec2(848.0, 626.0), max: vec2(1224.0, 670.0) };

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Choice {
    Breaker,
    Ufo,
    Editor,
}

impl Choice {
    /// The game that a level, a pack or a set is for.
    fn of_file(path: &Path) -> Option<Self> {
        let game = Pack::game_of(path, &[BREAKER, UFO])?;
        Some(if game.name() == UFO.name() { Self::Ufo } else { Self::Breaker })
    }

    fn title(self) -> &'static str {
        match self {
            Self::Breaker => tr(BREAKER.title()),
            Self::Ufo => tr(UFO.title()),
            Self::Editor => tr("Level Editor"),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Breaker => tr("Thirty levels in three chapters, and every set of LBreakout's."),
            Self::Ufo => tr("From the classic formation to three bosses, and on without end."),
            Self::Editor => tr("Build for either game, play it at once, and let the bot test it."),
        }
    }
}

enum Action {
    Start(Choice),
    SwitchLanguage(&'static str),
    Quit,
}

/// What the launcher's page shows.
struct Page {
    breaker: Preview,
    ufo: Preview,
    editor_level: Level,
    icon: Picture,
    /// Why the last choice did not start, or a notice about the settings.
    problem: String,
}

impl Page {
    fn new() -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            breaker: Preview::new(BREAKER, BREAKER_CARD_LEVEL)?,
            ufo: Preview::new(UFO, UFO_CARD_LEVEL)?,
            editor_level: campaign_level(BREAKER, EDITOR_CARD_LEVEL)?,
            icon: Picture::new(Image::from_png(tama_assets::ICON)?),
            problem: String::new(),
        })
    }

    fn show(&self, ui: &mut Ui) -> Option<Action> {
        let problem = Text::new(&self.problem, vec2(PAGE.center().x, 694.0), 16.0);
        ui.canvas.text(problem.centered().fit(1200.0).color(palette::GOLD));
        ui.canvas.draw(Sprite::new(&self.icon, vec2(486.0, 96.0)).size(Vec2::splat(88.0)));
        ui.title(TITLE, vec2(692.0, 96.0), 104.0, palette::CYAN);

        let mut action = None;
        for (index, choice) in
            [Choice::Breaker, Choice::Ufo, Choice::Editor].into_iter().enumerate()
        {
            let corner = FIRST_CARD + vec2(CARD_PITCH * index as f32, 0.0);
            if self.show_card(ui, choice, Rect::new(corner, CARD_SIZE)) {
                action.get_or_insert(Action::Start(choice));
            }
        }
        if ui.button(Rect::centered(vec2(640.0, 648.0), vec2(200.0, 44.0)), tr("Quit")) {
            action.get_or_insert(Action::Quit);
        }
        action.or(show_languages(ui).map(Action::SwitchLanguage))
    }

    /// Returns whether it was chosen.
    fn show_card(&self, ui: &mut Ui, choice: Choice, area: Rect) -> bool {
        let response = ui.item(area);
        let preview_area = Rect::new(area.min + PREVIEW_MARGIN, PREVIEW_SIZE);
        let window = ui.canvas.camera().area_to_canvas(preview_area);
        match choice {
            Choice::Breaker => self.breaker.draw(window, ui.canvas),
            Choice::Ufo => self.ufo.draw(window, ui.canvas),
            Choice::Editor => {
                let view = &self.breaker.view;
                draw_level_being_built(view, &self.editor_level, ui.age(), window, ui.canvas);
            }
        }
        let below_top = |distance: f32| area.center().with_y(area.min.y + distance);
        let color = if response.is_focused { palette::CYAN } else { palette::TEXT };
        let title = Text::new(choice.title(), below_top(312.0), 30.0);
        ui.canvas.text(title.display().centered().fit(PREVIEW_SIZE.x).color(color));
        let description = Text::new(choice.description(), below_top(352.0), 18.0);
        ui.canvas.text(description.centered().wrap(330.0).color(palette::TEXT.faded(0.8)));
        response.is_chosen
    }
}

/// Returns the tag of the language that the player has stepped to.
fn show_languages(ui: &mut Ui) -> Option<&'static str> {
    let languages = language::available();
    let index = languages.iter().position(|it| it.tag == language::current())?;
    let step = ui.stepper(LANGUAGE_AREA, tr("Language"), &languages[index].name);
    let chosen = (index as i32 + step).rem_euclid(languages.len() as i32);
    (step != 0).then_some(languages[chosen as usize].tag)
}

pub(crate) struct Launcher {
    data_folder: PathBuf,
    running: Option<Box<dyn App>>,
    /// What is running, or last was.
    choice: Choice,
    settings: Settings,
    menu: Menu,
    page: Page,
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
            menu: Menu::new(),
            page: Page::new()?,
            seconds: 0.0,
        })
    }

    pub(crate) fn start(&mut self, choice: Choice) -> Result<(), Box<dyn Error>> {
        self.running = Some(match choice {
            Choice::Breaker => Box::new(Shell::new(BREAKER, &self.data_folder)?),
            Choice::Ufo => Box::new(Shell::new(UFO, &self.data_folder)?),
            Choice::Editor => Box::new(Editor::new(&[BREAKER, UFO], &self.data_folder)?),
        });
        self.choice = choice;
        Ok(())
    }

    /// Goes straight into a level, a pack or a set, in the game that it is for.
    pub(crate) fn play(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        self.choice = Choice::of_file(path).unwrap_or(Choice::Breaker);
        let game = if self.choice == Choice::Ufo { UFO } else { BREAKER };
        let mut shell = Shell::new(game, &self.data_folder)?;
        shell.play(path)?;
        self.running = Some(Box::new(shell));
        Ok(())
    }

    /// Starts the game that a dropped file is for, unless that or the editor is running. Whatever
    /// runs then gets the event, and plays the file or says what is wrong with it.
    fn start_game_for(&mut self, path: &Path) {
        let running = self.running.is_some().then_some(self.choice);
        if running == Some(Choice::Editor) {
            return;
        }
        let wanted = Choice::of_file(path).or(running).unwrap_or(Choice::Breaker);
        if running != Some(wanted) {
            self.return_to_cards();
            if let Err(error) = self.start(wanted) {
                self.page.problem = error.to_string();
            }
        }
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
            host.set_icon(self.page.icon.to_image());
        }
        self.seconds += seconds;
        for event in events {
            self.settings.handle(event);
        }
        self.settings.apply(host);
        if let Some(notice) = self.settings.take_notice() {
            self.page.problem = notice;
        }
        self.page.breaker.update(seconds);
        self.page.ufo.update(seconds);

        // The music and the backdrop are those of the level on the breaker's card.
        let view = &self.page.breaker.view;
        let level = self.page.breaker.stage.level();
        host.audio.play_music(view.music(level));
        view.draw_backdrop(level, host.canvas.bounds(), self.seconds, &mut host.canvas);

        match self.menu.show(host, events, seconds, |ui| self.page.show(ui)) {
            Some(Action::Start(choice)) => match self.start(choice) {
                Ok(()) => self.page.problem.clear(),
                Err(error) => self.page.problem = error.to_string(),
            },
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
        for event in events {
            if let Event::Dropped(path) = event {
                self.start_game_for(path);
            }
        }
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
