//! Drawing signs.

use tama_engine::assets::Skin;
use tama_engine::game::*;
use tama_engine::language::{tr, tr_in};

use super::depth;
use crate::properties::TEXT;
use crate::signs::{self, Sign};

/// It fades in and out over so many seconds.
const FADE_SECONDS: f32 = 0.3;

pub(super) fn draw_all(files: &LevelFiles, frame: &Frame, canvas: &mut Canvas) {
    for (id, sign) in frame.query::<(Id, &Sign)>() {
        let Some(piece) = frame.piece(id) else { continue };
        let seconds_left = sign.ends_at as f32 * TICK_SECONDS - frame.seconds();
        let opacity = frame.since(sign.shown_at).min(seconds_left) / FADE_SECONDS;
        let area = Rect::centered(frame.field().min + sign.place, piece.size());
        let skin = files.skin(Some(piece));
        let hint = signs::hint(tr_in("level", piece.text(TEXT))).skinned(&skin).layer(depth::SIGN);
        hint.faded(opacity).draw(area, frame, canvas);
    }
}

pub(super) fn draw_piece(piece: &Piece, skin: &Skin, canvas: &mut Canvas) {
    let text = piece.text(TEXT);
    let text = if text.trim().is_empty() { tr("Your text") } else { text };
    let hint = signs::hint(text).skinned(skin).layer(depth::SIGN);
    hint.draw_with_default_keys(piece.bounds(), canvas);
}
