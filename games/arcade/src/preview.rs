//! The moving pictures on the launcher's cards.

use std::error::Error;
use std::sync::Arc;

use tama_engine::audio::Audio;
use tama_engine::gfx::{Camera, Canvas, Sprite, palette};
use tama_engine::level::{Level, Piece};
use tama_engine::play::{Pack, Stage};
use tama_engine::sim::{Bot, Setup, Skill};
use tama_engine::{Cartridge, Rect, View, vec2};

/// How long after its end a preview starts again.
const RESTART_SECONDS: f32 = 2.0;

/// The editor's card starts with so many pieces, and adds so many a second.
const PIECES_AT_START: f32 = 40.0;
const PIECES_PER_SECOND: f32 = 9.0;

/// The finished level stays for as long as placing so many more pieces would take.
const PAUSE_IN_PIECES: usize = 30;

/// The grid on the editor's card: how many lines go each way, and their spacing and width in pixels.
const GRID_LINES: u32 = 24;
const CELL_WIDTH: f32 = 40.0;
const CELL_HEIGHT: f32 = 24.0;
const LINE_WIDTH: f32 = 2.0;

/// A game that the bot plays on its card.
pub(crate) struct Preview {
    game: Cartridge,
    pub view: View,
    pub stage: Stage,
    bot: Box<dyn Bot>,
}

impl Preview {
    pub(crate) fn new(game: Cartridge, level_index: usize) -> Result<Self, Box<dyn Error>> {
        let bot = game.bot(Skill::Best, 0).ok_or("a game has no bot")?;
        let view = game.load()?;
        let level = Arc::new(campaign_level(game, level_index)?);
        log::debug!("preview: {}", game.name());
        Ok(Self { game, view, stage: Stage::new(game, level, Setup::new(1)), bot })
    }

    pub(crate) fn update(&mut self, seconds: f32) {
        if self.stage.seconds_since_the_end() > RESTART_SECONDS
            && let Some(bot) = self.game.bot(Skill::Best, 0)
        {
            self.stage = Stage::new(self.game, Arc::clone(self.stage.level()), Setup::new(1));
            self.bot = bot;
        }
        // A preview neither shakes nor flashes.
        self.stage.allow(false, false);
        self.stage.update(seconds, &mut *self.bot, &self.view, &mut Audio::silent());
    }

    /// `window` is in the canvas's pixels.
    pub(crate) fn draw(&self, window: Rect, canvas: &mut Canvas) {
        self.stage.draw_bare(&self.view, window, window, canvas);
    }
}

/// The first level from this index on that has no boss to give away.
pub(crate) fn campaign_level(game: Cartridge, index: usize) -> Result<Level, Box<dyn Error>> {
    let campaign = Pack::campaign(game).ok_or("a game has no levels")?;
    let levels = campaign.levels();
    for candidate in levels.iter().cycle().skip(index).take(levels.len()) {
        let level = candidate.load(game)?;
        if !has_boss(&level) {
            return Ok(level);
        }
    }
    Err("a game has a boss in every level".into())
}

/// A ready-made boss is made of other pieces.
fn has_boss(level: &Level) -> bool {
    let mut kinds = level.pieces().iter().map(Piece::kind);
    kinds.any(|kind| kind.name() == "boss" || kind.is_made_of_others())
}

/// Draws a level being placed piece by piece on a grid, as it is after so many seconds.
pub(crate) fn draw_level_being_built(
    view: &View,
    level: &Level,
    seconds: f32,
    window: Rect,
    canvas: &mut Canvas,
) {
    let camera = Camera::fit(level.field(), window);
    let pieces = level.pieces();
    let progress = (seconds * PIECES_PER_SECOND + PIECES_AT_START) as usize;
    let placed = progress % (pieces.len() + PAUSE_IN_PIECES);
    canvas.view(camera, window, |canvas| draw_grid(level.field(), canvas));
    canvas.view(camera, window, |canvas| {
        for piece in pieces.iter().take(placed) {
            view.draw_piece(piece, canvas);
        }
        if let Some(next) = pieces.get(placed) {
            canvas.draw(Sprite::rect(next.bounds()).outline(3.0).tint(palette::CYAN).layer(2));
        }
    });
}

fn draw_grid(field: Rect, canvas: &mut Canvas) {
    canvas.draw(Sprite::rect(field).tint(palette::INK));
    for line in 0..GRID_LINES {
        let x = line as f32 * CELL_WIDTH;
        let y = LINE_WIDTH + line as f32 * CELL_HEIGHT;
        let vertical = Rect::new(vec2(x, 0.0), field.size().with_x(LINE_WIDTH));
        let horizontal = Rect::new(vec2(0.0, y), field.size().with_y(LINE_WIDTH));
        canvas.draw(Sprite::rect(vertical).tint(palette::PANEL));
        canvas.draw(Sprite::rect(horizontal).tint(palette::PANEL));
    }
}
