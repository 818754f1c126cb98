//! Drawing bunkers and blocks.

use tama_engine::UVec2;
use tama_engine::assets::Skin;
use tama_engine::collision::ShapeKind;
use tama_engine::game::*;

use super::depth;
use crate::cover::{self, Cover};

/// A bunker's cells shade from mint at the top to this.
const BUNKER_BOTTOM_COLOR: Color = Color::hex(0x1d7fb8);

/// One of a designer's colour is darker at the bottom by this share.
const OWN_COLOR_SHADING: f32 = 0.45;

pub(super) struct CoverArt {
    cell: Picture,
    block: Picture,
}

impl CoverArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { cell: assets.picture("bunker")?, block: assets.picture("block")? })
    }

    pub(super) fn draw_all(&self, files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
        for (id, cover, body) in frame.query::<(Id, &Cover, &Body)>() {
            self.draw(*cover, &body.shape, &files.skin(frame.piece(id)), canvas);
        }
    }

    pub(super) fn draw_bunker_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        for (cell, shape) in cover::bunker_cells(piece.bounds()) {
            self.draw(cell, &shape, skin, canvas);
        }
    }

    pub(super) fn draw_block_piece(&self, piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
        self.draw(Cover::Block, &cover::block_shape(piece), skin, canvas);
    }

    fn draw(&self, cover: Cover, shape: &Shape, skin: &Skin, canvas: &mut Canvas) {
        match cover {
            Cover::Cell { place, grid } => {
                let area = snap_to_pixels(shape.bounds(), canvas);
                self.draw_cell(area, place, grid, skin, canvas);
            }
            Cover::Block => self.draw_block(shape, skin, canvas),
        }
    }

    /// A designer's picture lies over the whole bunker, and wears away with it.
    fn draw_cell(&self, area: Rect, place: UVec2, grid: UVec2, skin: &Skin, canvas: &mut Canvas) {
        let cell = Sprite::new(&self.cell, area.center()).size(area.size()).layer(depth::COVER);
        if skin.has_picture() {
            canvas.draw(skin.apply(cell).cell(place, grid));
            return;
        }
        let depth_in_bunker = place.y as f32 / grid.y as f32;
        let color = match skin.color() {
            Some(own) => own.mix(palette::INK, depth_in_bunker * OWN_COLOR_SHADING),
            None => palette::MINT.mix(BUNKER_BOTTOM_COLOR, depth_in_bunker * 1.1),
        };
        canvas.draw(cell.tint(color));
    }

    fn draw_block(&self, shape: &Shape, skin: &Skin, canvas: &mut Canvas) {
        let is_round = shape.kind() != ShapeKind::Rect;
        if is_round && !skin.has_picture() {
            let block = Sprite::shape(shape).layer(depth::COVER);
            let color = skin.color().unwrap_or(palette::LINE);
            canvas.draw(block.tint(color));
            canvas.draw(block.outline(3.0).tint(palette::DIM.mix(color, 0.4)));
            return;
        }
        let mut area = Rect::centered(shape.center(), shape.size());
        if shape.angle() == 0.0 {
            area = snap_to_pixels(area, canvas);
        }
        let usual = Sprite::new(&self.block, area.center()).size(area.size());
        let block = skin.apply(usual.facing(shape.direction()).layer(depth::COVER));
        canvas.draw(if is_round { block.oval() } else { block });
    }
}

/// Puts each edge on a pixel of the canvas, so that no gap opens between two cells.
fn snap_to_pixels(area: Rect, canvas: &Canvas) -> Rect {
    let camera = canvas.camera();
    let pixels = camera.area_to_canvas(area);
    camera.area_to_world(Rect { min: pixels.min.round(), max: pixels.max.round() })
}
