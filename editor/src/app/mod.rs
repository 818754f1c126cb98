//! The editor as an app in the engine's window.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tama_engine::assets::AssetError;
use tama_engine::gfx::{Canvas, Image, Sprite, palette};
use tama_engine::import::Target;
use tama_engine::input::{Controls, Event, Key};
use tama_engine::level::{Level, Piece, Report};
use tama_engine::play::{Hud, LevelLink};
use tama_engine::shell::Settings;
use tama_engine::{App, Cartridge, DVec2, Flow, Host, Rect, UVec2, View};

use crate::bridge::Bridge;
use crate::model::Pattern;
use crate::view::{Paint, apply_theme, draw_field, draw_pattern, draw_stamp, show_window};
use crate::workspace::Workspace;

/// An idle editor wakes this often, to look at its file.
const IDLE: Duration = Duration::from_millis(900);

/// egui takes one pass to measure a menu that has just opened, and another to put it in its place.
const PASSES_TO_SETTLE: u32 = 2;

/// While the designer plays, all other keys are the game's.
const KEYS_WHILE_PLAYING: [Key; 5] = [Key::F3, Key::F5, Key::F7, Key::F8, Key::ESCAPE];

/// An exported picture has twice the level's size, or as near to that as this many pixels allow.
const EXPORT_SCALE: f32 = 2.0;
const MAX_EXPORT_SIDE: f32 = 4096.0;

/// How each game draws, by the game's name.
struct Views(BTreeMap<&'static str, View>);

impl Views {
    fn load(games: &[Cartridge]) -> Result<Self, AssetError> {
        let mut views = BTreeMap::new();
        for game in games {
            let view = game.load()?;
            views.entry(game.name()).or_insert(view);
        }
        Ok(Self(views))
    }

    fn of(&self, game: Cartridge) -> Option<&View> {
        self.0.get(game.name())
    }
}

/// The editor, to be [run](tama_engine::run) in a window or shown by a launcher.
pub struct Editor {
    workspace: Workspace,
    bridge: Bridge,
    views: Views,
    data_folder: PathBuf,
    settings: Settings,
    /// Those of the designer, while a level is played.
    controls: Option<Controls>,
    /// Events that egui has yet to be given.
    waiting: Vec<Event>,
    /// How many passes with no events are to come before egui is given more.
    passes_to_settle: u32,
    is_first_frame: bool,
}

impl Editor {
    /// An editor for these games, at its start screen. It keeps its own files in a folder: usually
    /// [`data_folder`](tama_engine::storage::data_folder).
    ///
    /// # Errors
    /// If an asset of a game is missing or damaged.
    pub fn new(games: &[Cartridge], data_folder: &Path) -> Result<Self, AssetError> {
        // In this order, so that a game's translations win over the editor's.
        let workspace = Workspace::new(games, data_folder);
        let views = Views::load(games)?;
        let bridge = Bridge::new();
        apply_theme(&bridge.context);
        bridge.context.set_zoom_factor(workspace.ui_scale());
        Ok(Self {
            workspace,
            bridge,
            views,
            data_folder: data_folder.to_owned(),
            settings: Settings::open(data_folder),
            controls: None,
            waiting: Vec::new(),
            passes_to_settle: 0,
            is_first_frame: true,
        })
    }

    /// Opens a level or a pack, or offers to import a file. Where there is no file, it starts a level for
    /// `game`. With neither, it stays at the start screen.
    ///
    /// # Errors
    /// If the file is not valid, or there is none and no game to start it for.
    pub fn open(&mut self, path: Option<&Path>, game: Option<Cartridge>) -> Result<(), Report> {
        self.workspace.open_argument(path, game)
    }

    /// Opens the level in a link as a new one that is not saved, or says in the window why it cannot.
    #[doc(hidden)]
    pub fn open_link(&mut self, link: LevelLink) {
        self.workspace.waiting_link = Some(link);
    }

    fn queue_for_egui(&mut self, events: &[Event]) {
        let playtest =
            self.workspace.session.as_ref().and_then(|session| session.playtest.as_ref());
        let is_playing = playtest.is_some_and(|playtest| playtest.replay.is_none());
        for event in events {
            match event {
                Event::Key { key, down: true, .. }
                    if is_playing && !KEYS_WHILE_PLAYING.contains(key) => {}
                // The events in the queue came after the keys that asked for this text.
                Event::Paste(_) => self.waiting.insert(0, event.clone()),
                _ => self.waiting.push(event.clone()),
            }
        }
    }

    /// Takes the waiting events up to the first that can change something, and after that none until
    /// the layout has settled. So each key and each click sees the result of the one before, however
    /// many come in one frame.
    fn events_for_pass(&mut self) -> Vec<Event> {
        if self.passes_to_settle > 0 {
            self.passes_to_settle -= 1;
            return Vec::new();
        }
        let Some(index) = self.waiting.iter().position(can_change_state) else {
            return std::mem::take(&mut self.waiting);
        };
        self.passes_to_settle = PASSES_TO_SETTLE;
        self.waiting.drain(..=index).collect()
    }

    fn run_pass(&mut self, host: &Host, seconds: f32) -> egui::FullOutput {
        let events = self.events_for_pass();
        if let Some(Event::Dropped(path)) = events.last() {
            self.workspace.open_dropped(path);
        }
        if let Some(session) = &mut self.workspace.session
            && let Some(view) = self.views.of(session.document.game())
        {
            session.options.get_or_insert_with(|| view.options().into());
        }
        self.bridge.run(host, &events, seconds, |ui| show_window(ui, &mut self.workspace))
    }

    fn wants_paste(&self) -> bool {
        self.bridge.wants_paste || self.workspace.wants_paste
    }

    fn update_playtest(&mut self, host: &mut Host, events: &[Event], seconds: f32) {
        if let Some(session) = &mut self.workspace.session
            && let Some(playtest) = &mut session.playtest
            && let Some(view) = self.views.of(session.document.game())
        {
            let game = session.document.game();
            playtest.stage.play_music(view, &mut host.audio);
            let controls = self.controls.get_or_insert_with(|| {
                // Each playtest starts with the volume and the keys that the player has in that game.
                self.settings = Settings::for_game(&self.data_folder, game);
                self.settings.controls(game)
            });
            self.settings.apply_to_stage(&mut playtest.stage);
            playtest.stage.inspect(session.shows_hitboxes, seconds, host.work_seconds());
            playtest.update(view, controls, session.aids, host, events, seconds);
        } else {
            self.controls = None;
            host.audio.play_music(None);
        }
    }

    fn update_preview(&mut self, host: &mut Host, seconds: f32) {
        if let Some(session) = &mut self.workspace.session
            && let Some(timeline) = &mut session.preview.timeline
            && let Some(stage) = &mut session.preview.stage
            && let Some(view) = self.views.of(session.document.game())
        {
            self.settings.apply_to_stage(stage);
            stage.inspect(session.shows_hitboxes, seconds, host.work_seconds());
            timeline.playback.play(stage, session.aids.slowed(seconds), view, &mut host.audio);
        }
    }

    fn export_if_asked(&mut self) {
        let Some(path) = self.workspace.export.take() else { return };
        let Some(document) = self.workspace.document() else { return };
        let Some(view) = self.views.of(document.game()) else { return };
        let result = export(view, document.level(), &path);
        self.workspace.report_export(&path, result);
    }
}

impl App for Editor {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if self.is_first_frame {
            self.is_first_frame = false;
            host.set_icon(icon());
            self.workspace.window = host.native_window();
        }
        for event in events {
            self.settings.handle(event);
        }
        self.settings.apply_language(host);
        self.workspace.chosen_language = self.settings.language().map(str::to_owned);
        self.workspace.follow_language();
        self.update_playtest(host, events, seconds);
        self.update_preview(host, seconds);

        self.queue_for_egui(events);
        let has_events = !self.waiting.is_empty();
        let mut output = self.run_pass(host, seconds);
        while !self.waiting.is_empty() && !self.wants_paste() && self.workspace.exit.is_none() {
            output.append(self.run_pass(host, 0.0));
        }
        let chosen_language = self.workspace.chosen_language.as_deref();
        if chosen_language != self.settings.language() {
            self.settings.set_language(chosen_language);
        }
        self.export_if_asked();
        if events.iter().any(|event| matches!(event, Event::Focus(false))) {
            self.workspace.lose_focus();
        }
        if events.contains(&Event::Focus(true)) {
            self.workspace.gain_focus();
        }
        if let Some(session) = &mut self.workspace.session {
            session.listening.take_if(|listening| !listening.play(&session.files, &mut host.audio));
        }
        let until_repaint = self.bridge.finish(host, output, |what, area, canvas| {
            paint(&mut self.workspace, &self.views, what, area, canvas);
        });

        if self.wants_paste() {
            self.workspace.wants_paste = false;
            self.bridge.wants_paste = false;
            host.request_paste();
        }
        host.set_title(&self.workspace.title());
        self.settings.apply(host);
        match self.workspace.exit.take() {
            Some(flow) => flow,
            None if self.controls.is_some() || has_events => Flow::Continue,
            None => Flow::Sleep(until_repaint.min(IDLE)),
        }
    }

    fn may_close(&mut self) -> bool {
        self.workspace.may_close()
    }
}

fn can_change_state(event: &Event) -> bool {
    !matches!(
        event,
        Event::PointerMoved(_)
            | Event::Wheel(_)
            | Event::Modifiers(_)
            | Event::Pad { .. }
            | Event::Touch { .. }
            | Event::Key { down: false, .. }
    )
}

/// Draws a part of the window that egui has left to a game.
fn paint(workspace: &mut Workspace, views: &Views, what: &Paint, area: Rect, canvas: &mut Canvas) {
    let game = match what {
        Paint::Thumbnail(game, _) | Paint::Target(game, _) => Some(**game),
        // It needs no game, and may be shown over the start screen.
        Paint::Picture(_) => workspace.games.first().copied(),
        _ => workspace.document().map(|document| document.game()),
    };
    let Some(view) = game.and_then(|game| views.of(game)) else { return };
    match (what, &mut workspace.session) {
        (Paint::Thumbnail(_, level), _) => view.draw_level(level, area, canvas),
        (Paint::Sample(piece), _) => view.draw_sample(piece, area, canvas),
        (Paint::Legend(legend), _) => legend.draw(view, area, canvas),
        (Paint::Picture(picture), _) => {
            canvas.draw(Sprite::new(picture, area.center()).size(area.size()));
        }
        (&Paint::Target(_, Target::Piece(kind)), _) => {
            view.draw_sample(&Piece::new(kind, DVec2::ZERO), area, canvas);
        }
        (&Paint::Target(_, Target::Tile(layer, tile)), _) => {
            draw_pattern(&Pattern::Single { layer, tile }, view, area, canvas);
        }
        (Paint::Target(..), _) => {}
        (Paint::Pattern(pattern), _) => draw_pattern(pattern, view, area, canvas),
        (Paint::Stamp(contents), _) => draw_stamp(contents, view, area, canvas),
        (Paint::Field, Some(session)) => draw_field(session, view, area, canvas),
        (Paint::Stage, Some(session)) => {
            if let Some(playtest) = &mut session.playtest {
                let pixels = canvas.camera().area_to_canvas(area);
                playtest.draw(view, pixels, canvas);
            }
        }
        (Paint::Preview, Some(session)) => {
            if let Some(stage) = &session.preview.stage {
                stage.draw(view, Hud::default(), canvas.camera().area_to_canvas(area), canvas);
            }
        }
        (Paint::Field | Paint::Stage | Paint::Preview, None) => {}
    }
}

fn export(view: &View, level: &Level, path: &Path) -> Result<(), Box<dyn Error>> {
    let size = level.field().size();
    let scale = (MAX_EXPORT_SIDE / size.max_element()).min(EXPORT_SCALE);
    let image = tama_engine::snapshot((size * scale).as_uvec2(), |canvas| {
        view.draw_level(level, canvas.bounds(), canvas);
    })?;
    tama_engine::storage::write_atomically(path, &image.to_png())
        .map_err(|error| Report::unwritable(path, &error))?;
    Ok(())
}

/// A grid of three by three cells, some of them filled in.
fn icon() -> Image {
    /// In pixels: from one cell to the next, and the gap before each.
    const PITCH: u32 = 20;
    const GAP: u32 = 4;
    let rows = [
        [palette::ROSE, palette::GOLD, palette::MINT],
        [palette::LINE, palette::CYAN, palette::LINE],
        [palette::LINE, palette::VIOLET, palette::LINE],
    ];
    Image::from_fn(UVec2::splat(3 * PITCH + GAP), |at| {
        let cell = at / PITCH;
        let is_in_gap = (at % PITCH).min_element() < GAP;
        if is_in_gap { palette::INK } else { rows[cell.y as usize][cell.x as usize] }
    })
}
