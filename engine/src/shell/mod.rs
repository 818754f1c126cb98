//! Everything around play: title screen, level picker, help, options, pause, results, scores and saves.
//!
//! It is an [`App`] like any other, and uses only the engine's public API. A game that wants other
//! menus can turn the `shell` feature off, and start from a copy of this folder.

mod demo;
mod library;
mod notices;
mod pack;
mod records;
mod roster;
mod run;
mod screens;
mod settings;
mod start;

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use self::demo::Demo;
use self::notices::Notices;
use self::pack::OpenPack;
use self::records::Records;
use self::run::Run;
pub use self::screens::Showing;
use self::screens::{Go, Problem, Screen};
pub use self::settings::Settings;
use self::start::Start;
use crate::assets::AssetError;
use crate::input::{Controls, Event, Key};
use crate::level::Report;
use crate::menu::Menu;
use crate::{App, Cartridge, Flow, Host, View};

/// How often files are looked at for changes, in seconds.
const WATCH_PERIOD: f32 = 0.25;

/// A save that takes longer than this many seconds has met with trouble.
const PATIENCE_WITH_SAVES: f32 = 3.0;

/// What every screen can use.
struct Context {
    game: Cartridge,
    view: View,
    settings: Settings,
    records: Records,
    controls: Controls,
    campaign: Option<Arc<OpenPack>>,
    /// The packs that were given as an argument or dropped on the window.
    opened: Vec<Arc<OpenPack>>,
    own_levels: std::path::PathBuf,
    notices: Notices,
    seeds: crate::Rng,
}

/// A whole game, from its title screen on.
pub struct Shell {
    context: Context,
    menu: Menu,
    /// The screens that are open, each with the item that had the focus. With none, `run` is playing.
    screens: Vec<(Screen, usize)>,
    run: Option<Run>,
    demo: Option<Demo>,
    shows_hitboxes: bool,
    is_new: bool,
    since_watched: f32,
    /// How long there have been changes that are not saved.
    seconds_unsaved: f32,
    assets_changed_at: Option<SystemTime>,
}

impl Shell {
    /// The game at its title screen, with its saves in a folder: usually
    /// [`data_folder`](crate::storage::data_folder).
    ///
    /// # Errors
    /// If one of the game's assets is missing or damaged.
    pub fn new(game: Cartridge, data_folder: &Path) -> Result<Self, AssetError> {
        let settings = Settings::open(data_folder);
        #[expect(clippy::disallowed_methods, reason = "each game should go differently")]
        let seed = SystemTime::now()
            .duration_since(SystemTime::UNIX_EPOCH)
            .map_or(0, |since| since.as_nanos() as u64);
        let context = Context {
            game,
            view: game.load()?,
            controls: settings.controls(game),
            settings,
            records: Records::open(&data_folder.join(game.name()), game),
            campaign: OpenPack::campaign(game),
            opened: Vec::new(),
            own_levels: data_folder.join(game.name()).join("levels"),
            notices: Notices::default(),
            seeds: crate::Rng::new(seed),
        };
        Ok(Self {
            context,
            menu: Menu::new(),
            screens: vec![(Screen::Title, 0)],
            run: None,
            demo: None,
            shows_hitboxes: false,
            is_new: true,
            since_watched: 0.0,
            seconds_unsaved: 0.0,
            assets_changed_at: game.files().changed_at(),
        })
    }

    /// Makes its games go the same way every time, for the same inputs.
    pub fn set_seed(&mut self, seed: u64) {
        self.context.seeds = crate::Rng::new(seed);
    }

    /// Goes straight into a level, a folder of levels or an importable set.
    ///
    /// # Errors
    /// If it cannot be opened, or is a single level that is not valid. In a pack, a level that is not
    /// valid says so when its turn comes.
    pub fn play(&mut self, path: &Path) -> Result<(), Report> {
        let pack = OpenPack::at(self.context.game, path)?;
        if let [only] = pack.levels() {
            only.load(self.context.game)?;
        }
        self.context.opened.retain(|known| known.id() != pack.id());
        self.context.opened.push(Arc::clone(&pack));
        let start = Start::new(pack, 0, &mut self.context);
        self.go(Go::start(start));
        Ok(())
    }

    /// The screen that is showing.
    pub fn screen(&self) -> Showing {
        self.screens.last().map_or(Showing::Play, |(screen, _)| screen.name())
    }

    /// The level that is being played, or that the screens lie over.
    pub fn stage(&self) -> Option<&crate::play::Stage> {
        self.run.as_ref().map(Run::stage)
    }

    fn go(&mut self, go: Go) -> Flow {
        self.context.records.refresh();
        if let Some((_, focus)) = self.screens.last_mut() {
            *focus = self.menu.focus();
        }
        match go {
            Go::To(screen) => self.screens.push((screen, 0)),
            Go::Replace(screen) => {
                self.screens.pop();
                self.screens.push((screen, 0));
            }
            Go::Back => drop(self.screens.pop()),
            Go::Typed(text) => {
                self.screens.pop();
                if let Some((Screen::Picker(picker), _)) = self.screens.last_mut() {
                    picker.search_for(text);
                }
            }
            Go::Title => (self.run, self.screens) = (None, vec![(Screen::Title, 0)]),
            Go::Start(start) => match Run::new(Start::clone(&start), &mut self.context) {
                Ok(run) => (self.run, self.demo, self.screens) = (Some(run), None, Vec::new()),
                Err(report) => {
                    log::warn!("{report}");
                    self.screens
                        .retain(|(screen, _)| matches!(screen, Screen::Title | Screen::Picker(_)));
                    self.run = None;
                    self.screens.push((Screen::Problem(Problem::of_level(&report, start)), 0));
                }
            },
            Go::Leave => return Flow::Leave,
        }
        if self.screens.is_empty() {
            match &mut self.run {
                Some(run) => run.resume(&mut self.context),
                None => self.screens.push((Screen::Title, 0)),
            }
        }
        self.menu.open(self.screens.last().map_or(0, |(_, focus)| *focus));
        log::debug!("screen: {}", self.screen().name());
        Flow::Continue
    }

    fn handle(&mut self, event: &Event) {
        self.context.settings.handle(event);
        self.shows_hitboxes ^= event.is_press(Key::F3);
        if *event == Event::Focus(true) {
            self.context.records.refresh();
        }
        if let Event::Dropped(path) = event
            && let Err(report) = self.play(path)
        {
            self.go(Go::To(Screen::Problem(Problem::of_file(&report))));
        }
    }

    /// Keeps the saves going, and tells of any trouble with them.
    fn follow_saves(&mut self, seconds: f32) {
        let may_quit_here = matches!(self.screen(), Showing::Title | Showing::Pause);
        let context = &mut self.context;
        context.records.poll(seconds);
        while let Some(notice) =
            context.settings.take_notice().or_else(|| context.records.take_notice())
        {
            context.notices.add(notice);
        }
        let is_saved = context.records.is_saved() && context.settings.is_saved();
        self.seconds_unsaved = if is_saved { 0.0 } else { self.seconds_unsaved + seconds };
        if may_quit_here && self.seconds_unsaved > PATIENCE_WITH_SAVES {
            context
                .notices
                .hold("Some changes could not be saved yet. Quitting now would lose them.");
        }
    }

    fn watch_files(&mut self) {
        let context = &mut self.context;
        let changed_at = context.game.files().changed_at();
        if std::mem::replace(&mut self.assets_changed_at, changed_at) != changed_at {
            context.campaign = OpenPack::campaign(context.game);
            match context.game.load() {
                Ok(view) => context.view = view,
                Err(error) => context.notices.add(error.to_string()),
            }
        }
        if self.run.as_mut().is_some_and(|run| run.reload_if_changed(context)) {
            self.screens.retain(|(screen, _)| !matches!(screen, Screen::Results | Screen::End));
        }
    }
}

impl App for Shell {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if std::mem::take(&mut self.is_new) {
            host.set_title(self.context.game.title());
            self.context.view.icon().into_iter().for_each(|icon| host.set_icon(icon.to_image()));
        }
        events.iter().for_each(|event| self.handle(event));
        self.since_watched += seconds;
        if self.since_watched >= WATCH_PERIOD {
            self.since_watched = 0.0;
            self.watch_files();
        }

        let context = &mut self.context;
        let mut go = match &mut self.run {
            run if self.screens.last().is_some_and(|(screen, _)| screen.is_page()) => {
                let stage = run.as_ref().map_or_else(
                    || self.demo.get_or_insert_with(|| Demo::new(context)).stage(),
                    Run::stage,
                );
                stage.draw_backdrop(&context.view, host.canvas.bounds(), &mut host.canvas);
                None
            }
            Some(run) => run.frame(
                context,
                host,
                events,
                seconds,
                self.screens.is_empty(),
                self.shows_hitboxes,
            ),
            None => {
                self.demo.get_or_insert_with(|| Demo::new(context)).frame(context, host, seconds);
                None
            }
        };
        match self.screens.last_mut() {
            // What is pressed in order to be bound must not also work the menu.
            Some((Screen::Rebind(rebind), _)) if rebind.is_listening() => {
                rebind.listen(context, events, seconds);
                self.menu.idle(events);
                self.menu.show(host, &[], seconds, |ui| rebind.show(ui, context));
            }
            Some((screen, _)) => {
                go = self
                    .menu
                    .show(host, events, seconds, |ui| screen.show(ui, context, self.run.as_mut()))
            }
            None => self.menu.idle(events),
        }

        if let Some(run) = self
            .run
            .as_ref()
            .filter(|_| self.screens.last().is_none_or(|(screen, _)| !screen.is_page()))
        {
            run.draw_reload_error(&mut host.canvas);
        }
        context.settings.apply(host);
        self.follow_saves(seconds);
        self.context.notices.draw(&mut host.canvas, seconds);
        go.map_or(Flow::Continue, |go| self.go(go))
    }
}
