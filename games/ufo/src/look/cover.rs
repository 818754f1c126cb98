//! Drawing bunkers and blocks.

use tama_engine::collision::ShapeKind;
use tama_engine::game::*;

use super::depth;
use crate::cover::{self, Cover};

/// A bunker's cells shade from mint at the top to this.
const BUNKER_BOTTOM_COLOR: Color = Color::hex(0x1d7fb8);

pub(super) struct CoverArt {
    cell: Picture,
    block: Picture,
}

impl CoverArt {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self { cell: assets.picture("bunker")?, block: assets.picture("block")? })
    }

    pub(super) fn draw_all(&self, frame: &Frame, canvas: &mut Canvas) {
        for (cover, body) in frame.query::<(&Cover, &Body)>() {
            self.draw(*cover, &body.shape, canvas);
        }
    }

    pub(super) fn draw_bunker_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        for (cell, shape) in cover::bunker_cells(piece.bounds()) {
            self.draw(cell, &shape, canvas);
        }
    }

    pub(super) fn draw_block_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.draw(Cover::Block, &cover::block_shape(piece), canvas);
    }

    fn draw(&self, cover: Cover, shape: &Shape, canvas: &mut Canvas) {
        let area = snap_to_pixels(shape.bounds(), canvas);
        match cover {
            Cover::Cell { depth: depth_in_bunker } => {
                let color = palette::MINT.mix(BUNKER_BOTTOM_COLOR, depth_in_bunker * 1.1);
                let cell = Sprite::new(&self.cell, area.center()).size(area.size());
                canvas.draw(cell.tint(color).layer(depth::COVER));
            }
            Cover::Block if shape.kind() == ShapeKind::Rect => {
                let block = Sprite::new(&self.block, area.center()).size(area.size());
                canvas.draw(block.layer(depth::COVER));
            }
            Cover::Block => {
                let block = Sprite::shape(shape).layer(depth::COVER);
                canvas.draw(block.tint(palette::LINE));
                canvas.draw(block.outline(3.0).tint(palette::DIM.mix(palette::LINE, 0.4)));
            }
        }
    }
}

/// Puts each edge on a pixel of the canvas, so that no gap opens between two cells.
fn snap_to_pixels(area: Rect, canvas: &Canvas) -> Rect {
    let camera = canvas.camera();
    let pixels = camera.area_to_canvas(area);
    camera.area_to_world(Rect { min: pixels.min.round(), max: pixels.max.round() })
}
