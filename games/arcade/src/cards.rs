//! The launcher's page of three cards.

use std::error::Error;

use tama_engine::gfx::{Canvas, Image, Picture, Sprite, Text, palette};
use tama_engine::language::{self, tr};
use tama_engine::level::Level;
use tama_engine::menu::{PAGE, Ui};
use tama_engine::system::page;
use tama_engine::{Host, Rect, Vec2, vec2};

use crate::TITLE;
use crate::choice::{BREAKER, Choice, UFO};
use crate::preview::{Preview, campaign_level, draw_level_being_built};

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

const PROGRESS_SIZE: Vec2 = vec2(240.0, 8.0);

pub(crate) enum Action {
    Start(Choice),
    SwitchLanguage(&'static str),
    Quit,
}

/// A card has no picture until a browser has fetched its game's files.
pub(crate) struct Cards {
    breaker: Option<Preview>,
    ufo: Option<Preview>,
    editor_level: Option<Level>,
    pub icon: Picture,
    /// Why the last choice did not start, or a notice about the settings.
    pub problem: String,
}

impl Cards {
    pub(crate) fn new() -> Result<Self, Box<dyn Error>> {
        let icon = Picture::new(Image::from_png(tama_assets::ICON)?);
        Ok(Self { breaker: None, ufo: None, editor_level: None, icon, problem: String::new() })
    }

    /// Makes the pictures whose files are there.
    pub(crate) fn load(&mut self) -> Result<(), Box<dyn Error>> {
        if self.breaker.is_none() && Choice::Breaker.share_arrived() == 1.0 {
            self.breaker = Some(Preview::new(BREAKER, BREAKER_CARD_LEVEL)?);
            self.editor_level = Some(campaign_level(BREAKER, EDITOR_CARD_LEVEL)?);
        }
        if self.ufo.is_none() && Choice::Ufo.share_arrived() == 1.0 {
            self.ufo = Some(Preview::new(UFO, UFO_CARD_LEVEL)?);
        }
        Ok(())
    }

    pub(crate) fn update(&mut self, seconds: f32) {
        for preview in self.breaker.iter_mut().chain(&mut self.ufo) {
            preview.update(seconds);
        }
    }

    /// The music and the backdrop are those of the level on the breaker's card.
    pub(crate) fn set_scene(&self, host: &mut Host, age: f32) {
        let bounds = host.canvas.bounds();
        let Some(Preview { view, stage, .. }) = &self.breaker else {
            return host.canvas.draw(Sprite::rect(bounds).tint(palette::INK).layer(-1));
        };
        host.audio.play_music(view.music(stage.level()));
        view.draw_backdrop(stage.level(), bounds, age, &mut host.canvas);
    }

    /// Takes the cards' place while a game that was chosen is being fetched.
    pub(crate) fn show_wait(&self, ui: &mut Ui, choice: Choice) {
        ui.canvas.draw(Sprite::new(&self.icon, vec2(640.0, 290.0)).size(Vec2::splat(128.0)));
        draw_progress(choice, vec2(640.0, 400.0), ui.canvas);
    }

    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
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
        let quit_area = Rect::centered(vec2(640.0, 648.0), vec2(200.0, 44.0));
        if !page::is_present() && ui.button(quit_area, tr("Quit")) {
            action.get_or_insert(Action::Quit);
        }
        action.or(show_languages(ui).map(Action::SwitchLanguage))
    }

    /// Returns whether it was chosen.
    fn show_card(&self, ui: &mut Ui, choice: Choice, area: Rect) -> bool {
        let response = ui.item(area);
        self.draw_picture(ui, choice, Rect::new(area.min + PREVIEW_MARGIN, PREVIEW_SIZE));
        let below_top = |distance: f32| area.center().with_y(area.min.y + distance);
        let color = if response.is_focused { palette::CYAN } else { palette::TEXT };
        let title = Text::new(choice.title(), below_top(312.0), 30.0);
        ui.canvas.text(title.display().centered().fit(PREVIEW_SIZE.x).color(color));
        let description = Text::new(choice.description(), below_top(352.0), 18.0);
        ui.canvas.text(description.centered().wrap(330.0).color(palette::TEXT.faded(0.8)));
        response.is_chosen
    }

    fn draw_picture(&self, ui: &mut Ui, choice: Choice, area: Rect) {
        let window = ui.canvas.camera().area_to_canvas(area);
        let source = if choice == Choice::Ufo { Choice::Ufo } else { Choice::Breaker };
        let preview = if source == Choice::Ufo { &self.ufo } else { &self.breaker };
        match (preview, &self.editor_level) {
            (None, _) => draw_progress(source, area.center(), ui.canvas),
            (Some(preview), Some(level)) if choice == Choice::Editor => {
                draw_level_being_built(&preview.view, level, ui.age(), window, ui.canvas);
            }
            (Some(preview), _) => preview.draw(window, ui.canvas),
        }
    }
}

fn draw_progress(choice: Choice, center: Vec2, canvas: &mut Canvas) {
    let track = Rect::centered(center, PROGRESS_SIZE);
    let done = Rect::new(track.min, PROGRESS_SIZE * vec2(choice.share_arrived(), 1.0));
    canvas.draw(Sprite::rect(track).tint(palette::TEXT.faded(0.2)));
    canvas.draw(Sprite::rect(done).tint(palette::CYAN));
}

/// Returns the tag of the language that the player has stepped to.
fn show_languages(ui: &mut Ui) -> Option<&'static str> {
    let languages = language::available();
    let index = languages.iter().position(|it| it.tag == language::current())?;
    let step = ui.stepper(LANGUAGE_AREA, tr("Language"), &languages[index].name);
    let chosen = (index as i32 + step).rem_euclid(languages.len() as i32);
    (step != 0).then_some(languages[chosen as usize].tag)
}
