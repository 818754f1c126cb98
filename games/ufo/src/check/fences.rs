//! Fences that keep the ship from shooting at their own pylons.

use tama_engine::collision::overlaps;
use tama_engine::game::*;
use tama_engine::language::tr;

use crate::fences::FenceDesign;
use crate::kinds::PYLON;
use crate::properties::{HITBOX, Hitbox, PATH};
use crate::ship;

pub(super) fn warnings(level: &Level) -> Vec<Warning> {
    // A flight leaves such a pylon behind, and a core fits beside any fence.
    if Scroll::of(level).is_some() || level.get(HITBOX) == Hitbox::Core {
        return Vec::new();
    }
    let airspace = ship::airspace(level.field());
    let pieces = level.pieces().iter().enumerate();
    let guarded = pieces.filter(|(_, piece)| piece.is(&PYLON) && guards_itself(piece, airspace));
    let message = tr("this pylon's fence keeps the ship from getting below it to shoot");
    let cure = tr("shorten or turn the fence, or let it blink with `off`");
    guarded.map(|(index, _)| Warning::new(message, cure).at(index)).collect()
}

fn guards_itself(pylon: &Piece, airspace: Rect) -> bool {
    let design = FenceDesign::of(pylon);
    let fence = design.shape(pylon.center());
    let is_fenced = |x, y| overlaps(&fence, &Shape::ellipse(vec2(x, y), ship::SIZE));
    // A fence is straight, so it covers all that is between these places.
    let Rect { min, max } = pylon.bounds();
    let heights = [airspace.min.y.max(max.y), airspace.max.y];
    let covers_all = heights.into_iter().all(|y| is_fenced(min.x, y) && is_fenced(max.x, y));
    design.is_steady() && pylon.get(PATH).is_empty() && covers_all
}
