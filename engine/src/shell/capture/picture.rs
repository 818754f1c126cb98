//! A clip's picture: the field as a window shows it, over a strip with the game, the level and the score.

use std::io;

use crate::gfx::{Align, Camera, Canvas, Image, Offscreen, Sprite, Text, one_line};
use crate::language::{tr, tr_in};
use crate::play::{Grouped, Hud, Stage};
use crate::{Cartridge, Rect, Vec2, View, vec2};

/// The field is cut out of a window of this shape.
const WINDOW: Vec2 = vec2(1280.0, 720.0);

/// The field at its full size has at most so many pixels a side, and in all.
const MAX_SIDE: f32 = 640.0;
const MAX_PIXELS: f32 = 560.0 * 420.0;

/// Below this share of its full size, the small text in a field cannot be read.
pub(super) const SMALLEST_GOOD_SCALE: f32 = 0.6;

/// The strip is laid out this wide, and scaled to the field's width.
const STRIP: Rect = Rect { min: Vec2::ZERO, max: vec2(640.0, 28.0) };
const STRIP_MARGIN: f32 = 10.0;
const TEXT_SIZE: f32 = 16.0;
const TITLE_WIDTH: f32 = 190.0;
const NAME_WIDTH: f32 = 220.0;
const SCORE_WIDTH: f32 = 150.0;

/// In characters. It is more than there is room for.
const LONGEST_NAME: usize = 48;

pub(super) struct ClipPicture {
    game: Cartridge,
    offscreen: Offscreen,
    /// The size of the window that the field is cut out of.
    window: Vec2,
    field: Rect,
    strip: Rect,
    is_smallest_good: bool,
}

impl ClipPicture {
    /// `scale` is 1 for the full size. In pixel art the field shrinks in whole steps.
    pub(super) fn new(game: Cartridge, stage: &Stage, scale: f32) -> Self {
        let field_in = |window| stage.field_pixels(Rect::new(Vec2::ZERO, window)).size();
        let usual = field_in(WINDOW).max(Vec2::ONE);
        let fitting_side = MAX_SIDE / usual.max_element();
        let fitting_pixels = (MAX_PIXELS / usual.element_product()).sqrt();
        let full_size = fitting_side.min(fitting_pixels).min(1.0);

        let mut window = WINDOW * full_size * scale;
        let mut is_smallest_good = scale <= SMALLEST_GOOD_SCALE;
        let usual_zoom = stage.camera(Rect::new(Vec2::ZERO, WINDOW)).zoom();
        if game.shell_config().is_pixel_art && usual_zoom >= 1.0 {
            let wanted = (usual_zoom * full_size).round().max(1.0) * scale;
            let zoom = if wanted >= 1.0 { wanted.floor() } else { wanted };
            window = WINDOW * zoom / usual_zoom;
            is_smallest_good = zoom <= 1.0;
        }

        let size = field_in(window).max(Vec2::ONE).min(WINDOW);
        let field = Rect::new(Vec2::ZERO, size);
        let strip_height = (size.x * STRIP.max.y / STRIP.max.x).ceil();
        let strip = Rect::new(vec2(0.0, size.y), vec2(size.x, strip_height));
        let offscreen = Offscreen::new(strip.max.as_uvec2());
        Self { game, offscreen, window, field, strip, is_smallest_good }
    }

    /// Whether a smaller picture would look poor.
    pub(super) fn is_smallest_good(&self) -> bool {
        self.is_smallest_good
    }

    pub(super) fn draw(&mut self, stage: &Stage, view: &View) -> io::Result<Image> {
        let field_in_window = stage.field_pixels(Rect::new(Vec2::ZERO, self.window));
        let corner = (self.field.center() - field_in_window.center()).round();
        let window = Rect::new(corner, self.window);
        self.offscreen.draw(|canvas| {
            canvas.set_theme(view.theme().clone());
            canvas.view(Camera::PIXELS, self.field, |canvas| {
                stage.draw(view, Hud::default(), window, canvas);
            });
            canvas.draw(Sprite::rect(self.strip).tint(view.theme().panel));
            let rule = Rect::new(self.strip.min, vec2(self.strip.max.x, 1.0));
            canvas.draw(Sprite::rect(rule).tint(view.theme().line));
            canvas.view(Camera::fit(STRIP, self.strip), self.strip, |canvas| {
                draw_captions(self.game, stage, canvas);
            });
        })
    }
}

fn draw_captions(game: Cartridge, stage: &Stage, canvas: &mut Canvas) {
    let theme = canvas.theme().clone();
    let config = game.shell_config();
    let middle = STRIP.center();

    let title = Text::new(tr(game.title()), middle.with_x(STRIP_MARGIN), TEXT_SIZE);
    canvas.text(title.display().color(theme.accent).fit(TITLE_WIDTH));

    if config.has_levels {
        let name = one_line(tr_in("level", stage.level().name()), LONGEST_NAME);
        canvas.text(Text::new(name, middle, TEXT_SIZE).centered().fit(NAME_WIDTH));
    }

    let score = match stage.simulation().standings() {
        Some(standings) => standings.to_string(),
        None if config.has_score => Grouped(stage.simulation().tally().score()).to_string(),
        None => return,
    };
    let score = Text::new(score, middle.with_x(STRIP.max.x - STRIP_MARGIN), TEXT_SIZE);
    canvas.text(score.display().align(Align::Right).color(theme.highlight).fit(SCORE_WIDTH));
}
