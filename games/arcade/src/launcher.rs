//! The screen of three cards, and whichever of them is running.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use tama_editor::Editor;
use tama_engine::audio::Audio;
use tama_engine::gfx::{Camera, Canvas, Image, Picture, Sprite, Text, palette};
use tama_engine::input::Event;
use tama_engine::level::Level;
use tama_engine::menu::{Menu, PAGE, Ui};
use tama_engine::play::{Pack, Stage};
use tama_engine::shell::{Settings, Shell};
use tama_engine::sim::{Bot, Setup, Skill};
use tama_engine::{App, Cartridge, Flow, Host, Rect, Vec2, View, vec2};

pub(crate) const TITLE: &str = "Tama";

const GAMES: [Cartridge; 2] = [tama_breaker::GAME, tama_ufo::GAME];

/// The number of the level that each game's card plays, from 0, and of the one that the editor's builds.
const SHOWN_LEVELS: [usize; 2] = [5, 13];
const BUILT_LEVEL: usize = 9;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Choice {
    Breaker,
    Ufo,
    Editor,
}

/// A game that the bot plays on its card.
struct Preview {
    game: Cartridge,
    view: View,
    stage: Stage,
    bot: Box<dyn Bot>,
}

impl Preview {
    fn new(game: Cartridge, number: usize) -> Result<Self, Box<dyn Error>> {
        let bot = game.bot(Skill::Best, 0).ok_or("a game has no bot")?;
        Ok(Self {
            game,
            view: game.load()?,
            stage: Stage::new(game, Arc::new(shipped(game, number)?), Setup::new(1)),
            bot,
        })
    }

    fn update(&mut self, seconds: f32) {
        if let Some(bot) =
            self.game.bot(Skill::Best, 0).filter(|_| self.stage.seconds_since_the_end() > 2.0)
        {
            (self.stage, self.bot) =
                (Stage::new(self.game, Arc::clone(self.stage.level()), Setup::new(1)), bot);
        }
        self.stage.allow(false, false);
        self.stage.update(seconds, &mut *self.bot, &self.view, &mut Audio::silent());
    }
}

fn shipped(game: Cartridge, number: usize) -> Result<Level, Box<dyn Error>> {
    let campaign = Pack::campaign(game).ok_or("a game has no levels")?;
    Ok(campaign.levels()[number % campaign.levels().len()].load(game)?)
}

pub(crate) struct Launcher {
    data_folder: PathBuf,
    running: Option<Box<dyn App>>,
    settings: Settings,
    menu: Menu,
    previews: [Preview; 2],
    built: Level,
    icon: Picture,
    /// Why the last choice did not start.
    problem: String,
    /// Since the cards last came into view.
    seconds: f32,
}

impl Launcher {
    pub(crate) fn new(data_folder: PathBuf) -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            settings: Settings::open(&data_folder),
            data_folder,
            running: None,
            menu: Menu::new(),
            previews: [
                Preview::new(GAMES[0], SHOWN_LEVELS[0])?,
                Preview::new(GAMES[1], SHOWN_LEVELS[1])?,
            ],
            built: shipped(GAMES[0], BUILT_LEVEL)?,
            icon: Picture::new(Image::from_png(tama_assets::ICON)?),
            problem: String::new(),
            seconds: 0.0,
        })
    }

    pub(crate) fn start(&mut self, choice: Choice) -> Result<(), Box<dyn Error>> {
        self.running = Some(match choice {
            Choice::Breaker | Choice::Ufo => {
                Box::new(Shell::new(GAMES[choice as usize], &self.data_folder)?)
            }
            Choice::Editor => Box::new(Editor::new(&GAMES, &self.data_folder)?),
        });
        Ok(())
    }

    /// Returns what was chosen: `None` within is Quit.
    fn cards(
        previews: &[Preview; 2],
        built: &Level,
        icon: &Picture,
        ui: &mut Ui,
    ) -> Option<Option<Choice>> {
        ui.canvas.draw(Sprite::new(icon, vec2(486.0, 96.0)).size(Vec2::splat(88.0)));
        ui.title(TITLE, vec2(692.0, 96.0), 104.0, palette::CYAN);
        let cards = [
            (
                Choice::Breaker,
                GAMES[0].title(),
                "Thirty levels in three chapters, and every set of LBreakout's.",
            ),
            (
                Choice::Ufo,
                GAMES[1].title(),
                "From the classic formation to three bosses, and on without end.",
            ),
            (
                Choice::Editor,
                "Level Editor",
                "Build for either game, play it at once, and let the bot test it.",
            ),
        ];
        let mut chosen = None;
        for (index, (choice, title, words)) in cards.into_iter().enumerate() {
            let area = Rect::new(vec2(56.0 + 396.0 * index as f32, 188.0), vec2(376.0, 410.0));
            let response = ui.item(area);
            chosen = chosen.or(response.is_chosen.then_some(Some(choice)));
            let window =
                ui.canvas.camera().area_to_canvas(Rect::new(area.min + 12.0, vec2(352.0, 264.0)));
            match previews.get(index) {
                Some(preview) => {
                    _ = preview.stage.draw_bare(&preview.view, window, window, ui.canvas)
                }
                None => draw_building(&previews[0].view, built, ui.age(), window, ui.canvas),
            }
            let color = if response.is_focused { palette::CYAN } else { palette::TEXT };
            ui.canvas.text(
                Text::new(title, area.center().with_y(area.min.y + 312.0), 30.0)
                    .display()
                    .centered()
                    .color(color),
            );
            ui.canvas.text(
                Text::new(words, area.center().with_y(area.min.y + 352.0), 18.0)
                    .centered()
                    .wrap(330.0)
                    .color(palette::TEXT.faded(0.8)),
            );
        }
        chosen.or(ui
            .button(Rect::centered(vec2(640.0, 648.0), vec2(200.0, 44.0)), "Quit")
            .then_some(None))
    }
}

/// A level that is placed piece by piece, on a grid.
fn draw_building(view: &View, level: &Level, seconds: f32, window: Rect, canvas: &mut Canvas) {
    let (field, camera) = (level.field(), Camera::fit(level.field(), window));
    let placed = (seconds * 9.0 + 40.0) as usize % (level.pieces().len() + 30);
    canvas.view(camera, window, |canvas| {
        canvas.draw(Sprite::rect(field).tint(palette::INK));
        for line in (0..24).map(|line| line as f32) {
            canvas.draw(
                Sprite::rect(Rect::new(vec2(line * 40.0, 0.0), field.size().with_x(2.0)))
                    .tint(palette::PANEL),
            );
            canvas.draw(
                Sprite::rect(Rect::new(vec2(0.0, 2.0 + line * 24.0), field.size().with_y(2.0)))
                    .tint(palette::PANEL),
            );
        }
    });
    canvas.view(camera, window, |canvas| {
        level.pieces().iter().take(placed).for_each(|piece| view.draw_piece(piece, canvas));
        level.pieces().get(placed).into_iter().for_each(|next| {
            canvas.draw(Sprite::rect(next.bounds()).outline(3.0).tint(palette::CYAN).layer(2))
        });
    });
}

impl App for Launcher {
    fn frame(&mut self, host: &mut Host, events: &[Event], seconds: f32) -> Flow {
        if let Some(running) = &mut self.running {
            self.menu.idle(events);
            let flow = running.frame(host, events, seconds);
            if flow != Flow::Leave {
                return flow;
            }
            // What ran may have changed the settings, and saves the last of that as it is dropped.
            self.running = None;
            self.settings = Settings::open(&self.data_folder);
            self.seconds = 0.0;
            self.menu.open(self.menu.focus());
            return Flow::Continue;
        }
        if self.seconds == 0.0 {
            host.set_title(TITLE);
            host.set_icon(self.icon.to_image());
        }
        self.seconds += seconds;
        events.iter().for_each(|event| self.settings.handle(event));
        self.settings.apply(host);
        self.problem = self.settings.take_notice().unwrap_or(std::mem::take(&mut self.problem));
        self.previews.iter_mut().for_each(|preview| preview.update(seconds));

        let first = &self.previews[0];
        host.audio.play_music(first.view.music(first.stage.level()));
        first.view.draw_backdrop(
            first.stage.level(),
            host.canvas.bounds(),
            self.seconds,
            &mut host.canvas,
        );
        let chosen = self.menu.show(host, events, seconds, |ui| {
            ui.canvas.text(
                Text::new(&self.problem, vec2(PAGE.center().x, 694.0), 16.0)
                    .centered()
                    .fit(1200.0)
                    .color(palette::GOLD),
            );
            Self::cards(&self.previews, &self.built, &self.icon, ui)
        });
        match chosen {
            Some(Some(choice)) => {
                self.problem =
                    self.start(choice).err().map(|error| error.to_string()).unwrap_or_default()
            }
            Some(None) => return Flow::Quit,
            None => {}
        }
        Flow::Continue
    }

    fn may_close(&mut self) -> bool {
        self.running.as_mut().is_none_or(|running| running.may_close())
    }
}
