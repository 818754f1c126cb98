//! The parts of the window that a game draws, and not egui.

use std::sync::Arc;

use egui::Ui;
use tama_engine::Cartridge;
use tama_engine::game::Legend;
use tama_engine::gfx::Picture;
use tama_engine::import::Target;
use tama_engine::level::{Level, Piece};

use crate::model::{Excerpt, Pattern};

pub(crate) enum Paint {
    /// The level that is being edited.
    Field,
    /// The level that is being played.
    Stage,
    /// The level's preview, as a player sees it.
    Preview,
    Sample(Piece),
    Pattern(Pattern),
    Stamp(Arc<Excerpt>),
    Picture(Picture),
    Legend(Box<Legend>),
    Thumbnail(Box<Cartridge>, Arc<Level>),
    /// A kind or a tile of any game.
    Target(Box<Cartridge>, Target),
}

impl Paint {
    /// Reserves an area, which the app draws in when it draws egui's output.
    pub(super) fn at(self, ui: &Ui, rect: egui::Rect) {
        ui.painter().add(egui::PaintCallback { rect, callback: Arc::new(self) });
    }
}
