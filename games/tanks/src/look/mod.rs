//! Toy tanks in a sunlit desert. All the art and sound is made by this code.

mod colors;
mod hud;
mod pieces;
mod sounds;
mod terrain;
mod vehicles;

use tama_engine::game::*;

use self::colors::{INK, PLAYER_COLORS, SAND};
use self::sounds::Sounds;
use self::terrain::Terrain;
use crate::event::Event;
use crate::kinds::{DOOR, HUNTER, KEY, PLATE, SIGN, TURRET, UPGRADE};
use crate::rules::Battle;
use crate::tanks::Tank;

pub(crate) struct Desert {
    terrain: Terrain,
    sounds: Sounds,
}

impl Look for Desert {
    type Rules = Battle;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self { terrain: Terrain::new(), sounds: Sounds::new() })
    }

    fn draw(&self, battle: &Battle, frame: &Frame, canvas: &mut Canvas) {
        for sign in frame.level().pieces().iter().filter(|piece| piece.is(&SIGN)) {
            pieces::draw(sign, 0.0, canvas);
        }
        for id in frame.query::<Id>().filter(|&id| !frame.has::<Tank>(id)) {
            if let Some(piece) = frame.piece(id) {
                pieces::draw(piece, frame.seconds(), canvas);
            }
        }
        vehicles::draw_all(battle, frame, canvas);
        hud::draw_arrows(frame, canvas);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        pieces::draw(piece, 0.0, canvas);
    }

    fn draw_tile(&self, cell: &Cell, seconds: f32, canvas: &mut Canvas) {
        self.terrain.draw(cell, seconds, canvas);
    }

    fn draw_backdrop(&self, _: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        terrain::draw_sand(area, canvas);
    }

    fn draw_player_hud(
        &self,
        battle: &Battle,
        frame: &Frame,
        player: usize,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        hud::draw_player(battle, frame, player, area, canvas);
    }

    fn draw_hud(&self, battle: &Battle, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        hud::draw_shared(battle, frame, area, canvas);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.sounds.react(event, effects);
    }

    fn loops(&self, battle: &Battle, frame: &Frame, loops: &mut Loops) {
        for body in battle.players.iter().filter_map(|&id| frame.body(id)) {
            loops.play_at(sounds::engine(body.velocity.length()), body.center());
        }
    }

    fn legend(&self, _: &'static [Kind]) -> Vec<Legend> {
        [&HUNTER, &TURRET, &PLATE, &DOOR, &KEY, &UPGRADE].map(Legend::kind).into()
    }

    fn theme(&self) -> Theme {
        let mut theme = Theme::light();
        theme.background = SAND;
        theme.text = INK;
        theme.accent = PLAYER_COLORS[0];
        theme
    }
}
