//! The editor as an app in the engine's window.

#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;

use tama_engine::assets::AssetError;
use tama_engine::gfx::{Canvas, Color, Image, palette};
use tama_engine::input::{Controls, Event, Key};
use tama_engine::level::Report;
use tama_engine::shell::Settings;
use tama_engine::{App, Cartridge, Flow, Host, Rect, UVec2, View};

use crate::bridge::Bridge;
use crate::view::{Paint, Workspace};

/// An idle editor wakes this often, to look at its file.
const IDLE: Duration = Duration::from_millis(900);

/// The editor, to be [run](tama_engine::run) in a window or shown by a launcher.
pub struct Editor {
    workspace: Workspace,
    bridge: Bridge,
    /// One for each game.
    views: Vec<(Cartridge, View)>,
    settings: Settings,
    /// Those of the designer, while a level is played.
    controls: Option<Controls>,
    /// Events that egui has yet to be given.
    waiting: Vec<Event>,
    is_new: bool,
}

impl Editor {
    /// An editor for these games, at its start screen. It keeps its own files in a folder: usually
    /// [`data_folder`](tama_engine::storage::data_folder).
    ///
    /// # Errors
    /// If an asset of a game is missing or damaged.
    pub fn new(games: &[Cartridge], data_folder: &Path) -> Result<Self, AssetError> {
        let views = games.iter().map(|&game| Ok((game, game.load()?))).collect::<Result<_, _>>()?;
        let (workspace, bridge) = (Workspace::new(games, data_folder), Bridge::new());
        workspace.dress(&bridge.context);
        Ok(Self {
            workspace,
            bridge,
            views,
            settings: Settings::open(data_folder),
            controls: None,
            waiting: Vec::new(),
            is_new: true,
        })
    }

    /// Opens a level, a folder or an importable set. Where there is no file, it starts a level for
    /// `game`. With neither, it stays at the start screen.
    ///
    /// # Errors
    /// If the file is not valid, or there is none and no game to start it for.
    pub fn open(&mut self, path: Option<&Path>, game: Option<Cartridge>) -> Result<(), Report> {
        self.workspace.open_argument(path, game)
    }

    fn view(views: &[(Cartridge, View)], game: Cartridge) -> Option<&View> {
        views.iter().find(|(own, _)| own.name() == game.name()).map(|(_, view)| view)
    }

    /// Gives egui the waiting events up to the first that does something. So each key and each click
    /// meets what the one before has led to, however many come in one frame.
    fn pass(&mut self, host: &Host, seconds: f32) -> egui::FullOutput {
        let acts = |event: &Event| {
            !matches!(
                event,
                Event::PointerMoved(_)
                    | Event::Wheel(_)
                    | Event::Modifiers(_)
                    | Event::Pad { .. }
                    | Event::Key { down: false, .. }
            )
        };
        let count = self.waiting.iter().position(acts).map_or(self.waiting.len(), |at| at + 1);
        let events: Vec<_> = self.waiting.drain(..count).collect();
        if let Some(Event::Dropped(path)) = events.last() {
            self.workspace.open_dropped(path);
        }
        self.bridge.run(host, &events, seconds, |ui| self.workspace.show(ui))
    }

    fn wants_paste(&self) -> bool {
        self.bridge.wants_paste || self.workspace.wants_paste
    }

    fn play(&mut self, host: &mut Host, events: &[Event], seconds: f32) {
        let playing = self.workspace.desk.as_mut().and_then(|desk| {
            let game = desk.document.game();
            Some((
                game,
                Self::view(&self.views, game)?,
                desk.shows.hitboxes,
                desk.playtest.as_mut()?,
            ))
        });
        let Some((game, view, shows_hitboxes, playtest)) = playing else {
            self.controls = None;
            return host.audio.play_music(None);
        };
        host.audio.play_music(view.music(playtest.stage.level()));
        self.settings.restrain(&mut playtest.stage);
        playtest.stage.inspect(shows_hitboxes, seconds, host.work_seconds());
        playtest.update(
            view,
            self.controls.get_or_insert_with(|| self.settings.controls(game)),
            host,
            events,
            seconds,
        );
    }

    fn paint(
        workspace: &mut Workspace,
        views: &[(Cartridge, View)],
        what: &Paint,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        let pixels = canvas.camera().area_to_canvas(area);
        let desk = workspace
            .desk
            .as_mut()
            .and_then(|desk| Some((Self::view(views, desk.document.game())?, desk)));
        match (what, desk) {
            (Paint::Thumbnail(game, level), _) => Self::view(views, *game)
                .into_iter()
                .for_each(|view| view.draw_level(level, area, canvas)),
            (Paint::Sample(piece), Some((view, _))) => view.draw_sample(piece, area, canvas),
            (Paint::Field, Some((view, desk))) => desk.draw_field(view, area, canvas),
            (Paint::Stage, Some((view, desk))) => {
                desk.playtest.iter_mut().for_each(|playtest| playtest.draw(view, pixels, canvas))
            }
            (_, None) => {}
        }
    }
}

impl App for Editor {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if std::mem::take(&mut self.is_new) {
            host.set_icon(icon());
        }
        events.iter().for_each(|event| self.settings.handle(event));
        self.play(host, events, seconds);
        // While the designer plays, the keys are the game's.
        let is_playing = self.workspace.desk.as_ref().is_some_and(|desk| {
            desk.playtest.as_ref().is_some_and(|playtest| playtest.replay.is_none())
        });
        let is_for_egui = |event: &&Event| {
            !is_playing
                || !matches!(event, Event::Key { key, down: true, .. } if ![Key::F3, Key::F5, Key::ESCAPE].contains(key))
        };
        for event in events.iter().filter(is_for_egui).cloned() {
            // The clipboard's text goes before what has been waiting for it.
            let place = if matches!(event, Event::Paste(_)) { 0 } else { self.waiting.len() };
            self.waiting.insert(place, event);
        }
        let has_events = !self.waiting.is_empty();
        let mut output = self.pass(host, seconds);
        while !self.waiting.is_empty() && !self.wants_paste() && self.workspace.exit.is_none() {
            output.append(self.pass(host, 0.0));
        }

        if let Some((path, desk)) = self.workspace.export.take().zip(self.workspace.desk.as_ref()) {
            let result = Self::view(&self.views, desk.document.game())
                .map(|view| export(view, desk.document.level(), &path));
            self.workspace.exported(&path, result.unwrap_or(Ok(())));
        }
        let wait = self.bridge.finish(host, output, |what, area, canvas| {
            Self::paint(&mut self.workspace, &self.views, what, area, canvas)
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
            None => Flow::Sleep(wait.min(IDLE)),
        }
    }

    fn may_close(&mut self) -> bool {
        self.workspace.may_close()
    }
}

/// At twice the level's size, or as near to that as 4,096 pixels allow.
fn export(
    view: &View,
    level: &tama_engine::level::Level,
    path: &Path,
) -> Result<(), Box<dyn std::error::Error>> {
    let size = level.field().size();
    let image = tama_engine::snapshot(
        (size * (4096.0 / size.max_element()).min(2.0)).as_uvec2(),
        |canvas| view.draw_level(level, canvas.bounds(), canvas),
    )?;
    let written = tama_engine::storage::write_atomically(path, &image.to_png());
    Ok(written.map_err(|error| Report::unwritable(path, &error))?)
}

/// A grid with some of its cells filled in.
fn icon() -> Image {
    let cells = [
        palette::ROSE,
        palette::GOLD,
        palette::MINT,
        palette::LINE,
        palette::CYAN,
        palette::LINE,
        palette::LINE,
        palette::VIOLET,
        palette::LINE,
    ];
    Image::from_fn(UVec2::splat(64), |at| -> Color {
        let (cell, within) = (at / 20, at % 20);
        if within.min_element() < 4 || cell.max_element() > 2 {
            palette::INK
        } else {
            cells[(cell.y * 3 + cell.x) as usize]
        }
    })
}
