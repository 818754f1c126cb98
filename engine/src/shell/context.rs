//! What every screen can use.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::capture::{Captures, ClipStyle};
use super::notices::Notices;
use super::pack::OpenPack;
use super::par_search::ParSearch;
use super::records::{Bookmark, Identity, Records};
use super::rivals::Rivals;
use super::seat_controls::SeatControls;
use super::seats::Seats;
use super::settings::Settings;
use super::touch::TouchLayout;
use crate::assets::AssetError;
use crate::game::ShellConfig;
use crate::input::{DeviceKind, Event};
use crate::play::Recording;
use crate::play::{LevelLink, Pack};
use crate::sim::{Difficulty, Options, Skill};
use crate::system::Date;
use crate::system::clock;
use crate::system::page::{self, Page};
use crate::{Cartridge, Cursor, Host, Rng, View};

/// The mouse counts as used once it goes so many pixels in a frame.
const DELIBERATE_MOTION: f32 = 3.0;

/// What takes a level that came in a link to an editor.
type OpenEditor = Box<dyn Fn(&LevelLink)>;

pub(super) struct Context {
    pub game: Cartridge,
    pub config: ShellConfig,
    pub view: View,
    pub settings: Settings,
    /// The game's own options, as they are in the settings.
    pub own_options: Options,
    pub records: Records,
    pub rivals: Rivals,
    pub par_search: ParSearch,
    pub has_bot: bool,
    /// How many levels a daily challenge has.
    pub daily_levels: usize,
    /// A text for the clipboard, until the end of the frame.
    pub to_copy: Option<String>,
    pub seats: Seats,
    pub controls: SeatControls,
    /// The one that was last used, on any screen.
    pub device: DeviceKind,
    /// It is there for as long as somebody plays by touch.
    pub touch_layout: Option<TouchLayout>,
    /// Whether the title screen offers Quit.
    pub may_leave: bool,
    pub campaign: Option<Arc<OpenPack>>,
    pub versus: Option<Arc<OpenPack>>,
    /// The packs that were given as an argument or dropped on the window.
    pub opened: Vec<Arc<OpenPack>>,
    pub own_levels: PathBuf,
    pub open_editor: Option<OpenEditor>,
    pub captures: Captures,
    pub notices: Notices,
    pub seeds: Rng,
    /// It stands in for the clock.
    pub fixed_date: Option<Date>,
}

impl Context {
    pub(super) fn new(game: Cartridge, data_folder: &Path) -> Result<Self, AssetError> {
        let config = game.shell_config();
        let game_folder = data_folder.join(game.name());
        #[expect(clippy::disallowed_methods, reason = "each game should go differently")]
        let seed = clock::since_epoch().as_nanos() as u64;
        let mut context = Self {
            game,
            config,
            view: game.load()?,
            settings: Settings::for_game(data_folder, game),
            own_options: Options::default(),
            records: Records::open(&game_folder, game),
            rivals: Rivals::new(game),
            par_search: ParSearch::default(),
            has_bot: game.bot(Skill::Best, 0).is_some(),
            daily_levels: Pack::daily(game, Date::today()).map_or(0, |pack| pack.levels().len()),
            to_copy: None,
            seats: Seats::new(config.max_players),
            controls: SeatControls::new(game),
            device: DeviceKind::Keyboard,
            touch_layout: None,
            may_leave: !page::is_present(),
            campaign: OpenPack::campaign(game),
            versus: OpenPack::versus(game),
            opened: Vec::new(),
            own_levels: game_folder.join("levels"),
            open_editor: editor_of_site(),
            captures: Captures::new(data_folder, game),
            notices: Notices::default(),
            seeds: Rng::new(seed),
            fixed_date: None,
        };
        context.settings.warn_of_bad_options(config.options);
        context.read_own_options();
        Ok(context)
    }

    /// Keeps [`device`](Self::device) up to date. This is for every event.
    pub(super) fn follow_device(&mut self, event: &Event) {
        // A window that opens under the mouse reports its place, though nobody moved it.
        if let Event::PointerMoved(to) = *event
            && self.controls.mouse().is_none_or(|at| at.distance(to) < DELIBERATE_MOTION)
        {
            return;
        }
        self.device = DeviceKind::of(event).unwrap_or(self.device);
    }

    /// Brings the controls onto the screen, or takes them off. This is for every frame, after its events.
    pub(super) fn follow_touch(&mut self, host: &Host) {
        if host.uses_touch() {
            self.device = DeviceKind::Touch;
        } else if self.device == DeviceKind::Touch {
            self.device = DeviceKind::Mouse;
        }
        let is_touching = host.uses_touch()
            || (self.touch_layout.is_some() && !self.controls.ends_touch(self.device));
        self.controls.set_touching(is_touching);
        let window = host.canvas.bounds();
        if !is_touching {
            self.touch_layout = None;
        } else if !self.touch_layout.as_ref().is_some_and(|it| it.is_for(window, host.scale())) {
            self.touch_layout = Some(TouchLayout::new(self.game, window, host.scale()));
            self.controls.forget_drag();
        }
    }

    pub(super) fn uses_touch(&self) -> bool {
        self.device == DeviceKind::Touch
    }

    /// The player's factor for the motion of a hidden pointer, or of a finger that drags.
    pub(super) fn sensitivity(&self) -> f32 {
        if self.hides_pointer() {
            self.settings.preferences().mouse_sensitivity as f32 / 100.0
        } else {
            1.0
        }
    }

    /// Lists the game's own levels again, after its files have changed.
    pub(super) fn reopen_own_packs(&mut self) {
        self.campaign = OpenPack::campaign(self.game);
        self.versus = OpenPack::versus(self.game);
    }

    pub(super) fn read_own_options(&mut self) {
        for option in self.config.options {
            self.own_options.set(*option, self.settings.own_option(option));
        }
    }

    pub(super) fn today(&self) -> Date {
        self.fixed_date.unwrap_or_else(Date::today)
    }

    /// Saves the seconds before a tick as a GIF, which looks as the settings have the game look.
    pub(super) fn save_clip(&mut self, recording: &Recording, end_tick: u32) {
        let preferences = self.settings.preferences();
        let style = ClipStyle {
            options: self.own_options.clone(),
            bindings: self.controls.bindings_in_use().collect(),
            allows_shake: preferences.shake,
            allows_flashes: preferences.flashes,
        };
        self.captures.save_clip(recording, end_tick, style);
    }

    /// That of a new game.
    pub(super) fn difficulty(&self) -> Difficulty {
        if self.config.has_difficulty {
            self.settings.preferences().difficulty
        } else {
            Difficulty::Normal
        }
    }

    /// Whether the system's pointer is hidden in play. Only then can it be scaled or moved unnoticed.
    pub(super) fn hides_pointer(&self) -> bool {
        self.config.cursor == Cursor::Hidden
    }

    /// A game that hides the pointer and keeps it in the window has something follow it.
    pub(super) fn steers_by_mouse(&self) -> bool {
        self.hides_pointer() && self.config.confines_pointer
    }

    pub(super) fn has_bot_for(&self, seat: usize) -> bool {
        self.game.bot_for(seat, Skill::Best, 0).is_some()
    }

    /// Whether a new game of a pack may begin in the second loop.
    pub(super) fn has_earned_second_loop(&self, identity: &Identity) -> bool {
        self.config.last_loop > 1 && self.records.has_won_last_level(identity)
    }

    /// Ends a game that will not be continued, and ranks the score that it had.
    pub(super) fn give_up(&mut self, bookmark: Bookmark) {
        let entered = bookmark.entered.as_ref();
        let is_ranked_already = entered.is_some_and(|entry| entry.score >= bookmark.score);
        if self.config.has_score && !is_ranked_already {
            self.records.enter(
                &bookmark.ranking(),
                &bookmark.entry(self.settings.player_name(), self.today()),
                entered,
            );
        }
        self.records.give_up(bookmark);
    }
}

fn editor_of_site() -> Option<OpenEditor> {
    let open = |link: &LevelLink| Page::Editor.open(&link.fragment());
    if Page::Editor.is_on_site() { Some(Box::new(open)) } else { None }
}
