//! Everything around play: title screen, players, level picker, help, options, pause, results, scores
//! and saves. A game's [`ShellConfig`](crate::game::ShellConfig) says which of those it has.
//!
//! It is an [`App`] like any other, and uses only the engine's public API. A game that wants other
//! menus can turn the `shell` feature off, and start from a copy of this folder.

mod capture;
mod checkpoint;
mod context;
mod demo;
mod events;
mod first_hints;
pub(crate) mod install;
mod library;
mod links;
mod medal_cards;
mod medals;
mod notices;
mod overlay;
mod pack;
mod par_search;
mod records;
mod report;
mod rewinding;
mod rivals;
mod roster;
mod run;
mod screens;
mod seat_controls;
mod seats;
mod settings;
mod touch;

use std::path::Path;
use std::sync::Arc;

use self::checkpoint::Checkpoint;
use self::context::Context;
use self::demo::Demo;
use self::first_hints::FirstHints;
use self::pack::OpenPack;
use self::run::Run;
pub use self::screens::Showing;
use self::screens::{Background, Destination, Go, Screen, Trouble};
pub use self::settings::Settings;
use crate::assets::AssetError;
use crate::gfx::{Camera, Theme};
use crate::input::Event;
use crate::language::tr;
use crate::level::Report;
use crate::menu::{Menu, PAGE};
use crate::play::{LevelLink, Stage};
use crate::system::Date;
use crate::system::clock::Timestamp;
use crate::{App, Cartridge, Flow, Host, Rng};

/// How often files are looked at for changes, in seconds.
const WATCH_PERIOD: f32 = 0.25;

/// A save that takes longer than this many seconds has met with trouble.
const LONGEST_NORMAL_SAVE: f32 = 3.0;

struct OpenScreen {
    screen: Screen,
    /// The item that had the focus when another screen opened over this one.
    focus: usize,
}

impl OpenScreen {
    fn title() -> Self {
        Self { screen: Screen::Title(Default::default()), focus: 0 }
    }
}

/// A whole game, from its title screen on.
pub struct Shell {
    context: Context,
    menu: Menu,
    /// The last is the one that shows. With none, `run` is playing.
    screens: Vec<OpenScreen>,
    run: Option<Run>,
    demo: Option<Demo>,
    /// It is opened in the next frame.
    waiting_link: Option<LevelLink>,
    first_hints: FirstHints,
    /// Room for a frame's events, which is kept so that play allocates nothing.
    events: Vec<Event>,
    shows_hitboxes: bool,
    /// The theme that the canvas had before the first frame. It gets it back when the player leaves.
    outer_theme: Option<Theme>,
    seconds_since_watched: f32,
    /// How long there have been changes that are not saved.
    seconds_unsaved: f32,
    assets_changed_at: Option<Timestamp>,
    /// Why the assets could not be reloaded.
    asset_error: Option<String>,
}

impl Shell {
    /// The game at its title screen, with its saves in a folder: usually
    /// [`data_folder`](crate::storage::data_folder).
    ///
    /// # Errors
    /// If one of the game's assets is missing or damaged.
    pub fn new(game: Cartridge, data_folder: &Path) -> Result<Self, AssetError> {
        Ok(Self {
            context: Context::new(game, data_folder)?,
            menu: Menu::new(),
            screens: vec![OpenScreen::title()],
            run: None,
            demo: None,
            waiting_link: None,
            first_hints: FirstHints::new(game),
            events: Vec::with_capacity(256),
            shows_hitboxes: false,
            outer_theme: None,
            seconds_since_watched: 0.0,
            seconds_unsaved: 0.0,
            assets_changed_at: game.files().changed_at(),
            asset_error: None,
        })
    }

    /// Makes its games go the same way every time, for the same inputs.
    pub fn set_seed(&mut self, seed: u64) {
        self.context.seeds = Rng::new(seed);
    }

    /// Whether the title screen offers Quit. It does unless it is in a browser, where a game that
    /// no launcher has started has nothing to go back to.
    #[doc(hidden)]
    pub fn set_may_leave(&mut self, may_leave: bool) {
        self.context.may_leave = may_leave;
    }

    /// Makes it take this for today's date, whatever the clock says.
    #[doc(hidden)]
    pub fn set_date(&mut self, date: Date) {
        self.context.fixed_date = Some(date);
    }

    /// Goes straight into a level, a folder or an archive of levels, or an importable set.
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
        let checkpoint = Checkpoint::new(pack, 0, &mut self.context);
        self.go(Go::start(checkpoint));
        Ok(())
    }

    /// The screen that is showing.
    pub fn screen(&self) -> Showing {
        self.screens.last().map_or(Showing::Play, |open| open.screen.name())
    }

    /// The level that is being played or watched again, or that the screens lie over.
    pub fn stage(&self) -> Option<&Stage> {
        match self.screens.last() {
            Some(OpenScreen { screen: Screen::Replay(replay), .. }) => Some(replay.stage()),
            _ => self.run.as_ref().map(Run::stage),
        }
    }

    /// The level that the bot plays on the title screen.
    pub fn demo(&self) -> Option<&Stage> {
        self.demo.as_ref().map(Demo::stage)
    }

    fn go(&mut self, go: Go) -> Flow {
        self.context.records.refresh();
        if let Some(open) = self.screens.last_mut() {
            open.focus = self.menu.focus();
        }
        let mut keeps_controls = false;
        match go {
            Go::To(destination) => self.open(destination),
            Go::Replace(destination) => {
                self.screens.pop();
                self.open(destination);
            }
            Go::Back => {
                self.screens.pop();
            }
            Go::Search(text) => {
                self.screens.pop();
                if let Some(OpenScreen { screen: Screen::Picker(picker), .. }) =
                    self.screens.last_mut()
                {
                    picker.search_for(text);
                }
            }
            Go::Title => {
                self.run = None;
                self.screens.clear();
                self.context.seats.drop_unplugged();
                self.context.seats.close_gaps();
            }
            Go::Start(checkpoint) => self.start(checkpoint),
            Go::Onward(checkpoint) => {
                let schemes = self.context.seats.schemes();
                if self.context.seats.unplugged_seat().is_some() {
                    // It is what the player who goes back from the question of players comes to.
                    self.open(Destination::Pause);
                }
                self.start(checkpoint);
                keeps_controls = self.context.seats.schemes() == schemes;
            }
            Go::Edit => {
                self.edit_linked_level();
                return Flow::Continue;
            }
            Go::Leave => return Flow::Leave,
        }
        self.update_address();
        if self.screens.is_empty() {
            match &mut self.run {
                Some(run) if keeps_controls => run.reset_rewind(&mut self.context),
                Some(run) => run.resume(&mut self.context),
                None => self.screens.push(OpenScreen::title()),
            }
        }
        self.menu.open(self.screens.last().map_or(0, |open| open.focus));
        log::debug!("screen: {}", self.screen().name());
        Flow::Continue
    }

    fn open(&mut self, destination: Destination) {
        if let Some(screen) = Screen::open(destination, &self.context, self.run.as_ref()) {
            self.screens.push(OpenScreen { screen, focus: 0 });
        }
    }

    fn start(&mut self, checkpoint: Box<Checkpoint>) {
        if self.context.seats.unplugged_seat().is_some() {
            // There is no going back to a level that was left.
            if self.run.as_ref().is_some_and(Run::was_left) {
                self.run = None;
                self.screens.clear();
            }
            self.open(Destination::MissingPlayers(checkpoint));
            return;
        }
        match Run::new(Checkpoint::clone(&checkpoint), &mut self.context) {
            Ok(mut run) => {
                if let Some(before) = self.run.take() {
                    run.follow(before);
                }
                self.run = Some(run);
                self.demo = None;
                self.screens.clear();
            }
            Err(report) => {
                log::warn!("{report}");
                self.run = None;
                self.screens
                    .retain(|open| matches!(open.screen, Screen::Title(_) | Screen::Picker(_)));
                self.open(Destination::Problem(Trouble::Level(report, checkpoint)));
            }
        }
    }

    fn set_up_window(&mut self, host: &mut Host) {
        self.outer_theme = Some(host.canvas.theme().clone());
        if let Some(icon) = self.context.view.icon() {
            host.set_icon(icon.to_image());
        }
    }

    /// Keeps the saves going, and tells of any trouble with them.
    fn poll_saves(&mut self, seconds: f32) {
        let may_quit_here = matches!(self.screen(), Showing::Title | Showing::Pause);
        let Context { records, settings, notices, .. } = &mut self.context;
        records.poll(seconds);
        while let Some(notice) = settings.take_notice().or_else(|| records.take_notice()) {
            notices.add(notice);
        }
        let is_saved = records.is_saved() && settings.is_saved();
        self.seconds_unsaved = if is_saved { 0.0 } else { self.seconds_unsaved + seconds };
        if may_quit_here && self.seconds_unsaved > LONGEST_NORMAL_SAVE {
            notices.hold(tr("Some changes could not be saved yet. Quitting now would lose them."));
        }
    }

    /// Reloads the assets and the level, if their files have changed.
    fn watch_files(&mut self, seconds: f32) {
        self.seconds_since_watched += seconds;
        if self.seconds_since_watched < WATCH_PERIOD {
            return;
        }
        self.seconds_since_watched = 0.0;

        let context = &mut self.context;
        let changed_at = context.game.files().changed_at();
        if changed_at != self.assets_changed_at {
            self.assets_changed_at = changed_at;
            context.reopen_own_packs();
            match context.game.load() {
                Ok(view) => {
                    context.view = view;
                    self.asset_error = None;
                }
                Err(error) => {
                    log::warn!("{error}");
                    self.asset_error = Some(error.to_string());
                }
            }
        }
        if let Some(run) = &mut self.run
            && run.reload_if_changed(context)
        {
            self.screens.retain(|open| !open.screen.is_of_the_try());
            // Players may have moved up into seats that were left.
            context.controls.reset(context.game, &context.seats, &context.settings);
            run.reset_rewind(context);
        }
    }

    /// A frame of play, with no screen open.
    fn play_frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Option<Go> {
        let run = self.run.as_mut()?;
        run.inspect(self.shows_hitboxes, host, seconds);
        let interruption = run.play(&mut self.context, host, events, seconds);
        self.first_hints.update(&mut self.context, run.stage(), seconds);
        self.first_hints.draw(&self.context, &mut host.canvas);
        self.menu.idle(events);
        Some(Go::after(interruption?, run))
    }

    /// A frame of the last screen that is open.
    fn screen_frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Option<Go> {
        self.context.controls.set_menu_device(self.context.device);
        match self.screens.last()?.screen.background() {
            Background::Backdrop => self.draw_backdrop(host),
            Background::Field => self.show_field(host, seconds),
            Background::Own => {}
        }
        let screen = &mut self.screens.last_mut()?.screen;
        let context = &mut self.context;
        let go = screen.frame(&mut self.menu, context, self.run.as_mut(), host, events, seconds);
        if matches!(screen, Screen::Options(_)) {
            self.apply_own_options();
        }
        go
    }

    /// It goes over any menu, so that one can pause to read it. A level's shows only with its field.
    fn draw_reload_error(&self, host: &mut Host) {
        let shows_field =
            self.screens.last().is_none_or(|open| open.screen.background() == Background::Field);
        let level_error = self.run.as_ref().filter(|_| shows_field).and_then(Run::reload_error);
        if let Some(error) = self.asset_error.as_deref().or(level_error) {
            report::draw_report_on_top(&mut host.canvas, error);
        }
    }

    fn apply_own_options(&mut self) {
        if let Some(run) = &mut self.run {
            run.apply_own_options(&self.context);
        }
        if let Some(demo) = &mut self.demo {
            demo.apply_own_options(&self.context);
        }
    }

    fn draw_backdrop(&mut self, host: &mut Host) {
        let stage = match &self.run {
            Some(run) => run.stage(),
            None => {
                let demo = self.demo.get_or_insert_with(|| Demo::new(&mut self.context));
                demo.play_music(&mut host.audio);
                demo.stage()
            }
        };
        stage.draw_backdrop(&self.context.view, host.canvas.bounds(), &mut host.canvas);
    }

    /// Shows the level behind a menu, or else the demo.
    fn show_field(&mut self, host: &mut Host, seconds: f32) {
        let context = &mut self.context;
        if let Some(run) = &mut self.run {
            run.inspect(self.shows_hitboxes, host, seconds);
            run.show_behind_menu(context, host, seconds);
        } else {
            self.demo.get_or_insert_with(|| Demo::new(context)).frame(context, host, seconds);
        }
    }
}

impl App for Shell {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        self.context.settings.apply_language(host);
        host.set_title(tr(self.context.game.title()));
        if self.outer_theme.is_none() {
            self.set_up_window(host);
        }
        self.open_waiting_link();
        let mut passed_on = std::mem::take(&mut self.events);
        for event in events {
            if self.handle(event) {
                passed_on.push(event.clone());
            }
        }
        self.context.follow_touch(host);
        self.watch_files(seconds);

        host.canvas.set_theme(self.context.view.theme().clone());
        let go = if self.screens.is_empty() {
            self.play_frame(host, &passed_on, seconds)
        } else {
            self.screen_frame(host, &passed_on, seconds)
        };
        self.draw_reload_error(host);
        for event in passed_on.drain(..) {
            self.context.controls.follow_mouse(&event);
        }
        self.events = passed_on;
        self.context.settings.apply(host);
        if let Some(text) = self.context.to_copy.take() {
            host.copy(text);
        }
        self.context.par_search.poll(&mut self.context.records);
        self.context.rivals.poll();
        self.poll_saves(seconds);
        self.context.captures.poll(host, &mut self.context.notices);
        let shows_a_level = matches!(self.screen(), Showing::Play | Showing::Replay);
        let page = match &self.context.touch_layout {
            Some(layout) if self.screen() == Showing::Play => layout.page,
            _ => Camera::fit(PAGE, host.canvas.bounds()),
        };
        self.context.notices.draw(&mut host.canvas, page, seconds, shows_a_level);

        let flow = go.map_or(Flow::Continue, |go| self.go(go));
        if flow == Flow::Leave
            && let Some(theme) = self.outer_theme.take()
        {
            host.canvas.set_theme(theme);
        }
        flow
    }
}
