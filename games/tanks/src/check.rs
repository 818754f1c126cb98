//! What looks like a mistake in a level.

use tama_engine::game::*;

use crate::kinds::*;

pub(crate) fn warnings(level: &Level) -> Vec<Warning> {
    let has = |kind: &Kind| level.pieces().iter().any(|piece| piece.is(kind));
    let mut warnings = Vec::new();
    if !has(&START) {
        warnings.push(Warning::new("the players start in the middle", "place a start for each"));
    }
    if !has(&HUNTER) && !has(&TURRET) {
        warnings.push(Warning::new("the level is won at once", "place a hunter or a turret"));
    }
    let keys = level.pieces().iter().filter(|piece| piece.is(&KEY));
    let links: Vec<_> = keys.map(|key| key.get(OPENS)).collect();
    for (index, piece) in level.pieces().iter().enumerate() {
        warnings.extend(fault_of(piece, &links, level).map(|warning| warning.at(index)));
    }
    warnings
}

/// `links` are those of all the keys.
fn fault_of(piece: &Piece, links: &[Link], level: &Level) -> Option<Warning> {
    let name = piece.kind().name();
    let needs_open_ground = [START, HUNTER, TURRET, KEY, UPGRADE].contains(piece.kind());
    let tile = level.tiles(&WALLS).get(WALLS.position_of(piece.center()));
    let opens_it = |link| level.target(link).is_some_and(|door| door.id() == piece.id());
    if !level.field().contains(piece.center()) {
        let cure = "move it, or make the field larger";
        Some(Warning::new(format!("this {name} is outside the field"), cure))
    } else if needs_open_ground && tile == Some(&WALL) {
        Some(Warning::new(format!("this {name} is inside a wall"), "move it, or erase the wall"))
    } else if piece.is(&KEY) && piece.get(OPENS) == Link::NONE {
        Some(Warning::new("this key opens nothing", "link it to a door"))
    } else if piece.is(&DOOR) && !links.iter().any(opens_it) {
        Some(Warning::new("no key opens this door", "link a key to it"))
    } else {
        None
    }
}
