//! What is probably a mistake in a boss.

use tama_engine::game::*;
use tama_engine::language::tr;
use tama_engine::level::boss::{self, ORBIT};

use crate::ball::RADIUS;
use crate::bonuses::Bonus;
use crate::boss_kinds::{ARMORED, ATTACK, Attack, BOSS, GUN, HEALTH, PACE, PLATE, WEAK_POINT};
use crate::bosses::{self, MAX_BOSSES, MAX_PARTS};
use crate::properties::{BONUS, PATH, SHAPE, SPEED};
use crate::settings;

/// Of a boss with more phases, only the first so many are checked.
const MAX_CHECKED_PHASES: usize = 64;

pub(super) fn warnings(level: &Level) -> Vec<Warning> {
    let mut warnings = boss::unplayed(level, HEALTH);
    let mut bosses_seen = 0;
    for (index, piece) in level.pieces().iter().enumerate() {
        if piece.is(&BOSS) {
            bosses_seen += 1;
            if settings::is_match(level) {
                let cure = tr("delete it, or set `match_points` to 0");
                warnings.push(Warning::new(tr("a match has no boss"), cure).at(index));
            } else if bosses_seen > MAX_BOSSES {
                let message =
                    tr!("a level has up to {most} bosses, so this is left out", most = MAX_BOSSES);
                warnings.push(Warning::new(message, tr("delete it")).at(index));
            } else {
                warnings.extend(of_phases(level, index));
            }
        } else if piece.is(&GUN)
            && piece.get(ATTACK) == Attack::Bonus
            && piece.get(BONUS) == Bonus::None
        {
            warnings.push(
                Warning::new(tr("this gun drops nothing"), tr("choose its `bonus`")).at(index),
            );
        }
    }
    warnings
}

fn of_phases(level: &Level, boss: usize) -> Vec<Warning> {
    let pieces = level.pieces();
    let phases = level.phases(boss);
    let mut warnings = Vec::new();
    for (number, phase) in phases.all().iter().enumerate().take(MAX_CHECKED_PHASES) {
        let place = phase.piece.unwrap_or(boss);
        if phases.never_begins(number, pieces[boss].get(HEALTH)) {
            continue;
        }
        let owners = [Some(boss), phase.piece].into_iter().flatten();
        let members = owners.flat_map(|owner| level.parts(owner)).map(|&index| &pieces[index]);
        let parts: Vec<&Piece> = members.filter(|piece| !piece.kind().is_marker()).collect();
        if parts.len() > MAX_PARTS {
            let message = tr!(
                "this boss has over {most} parts at once: the rest are left out",
                most = MAX_PARTS
            );
            warnings.push(Warning::new(message, tr("delete some of them")).at(place));
        }
        if let Some(Fault { reason, cure }) = fault(level, &pieces[boss], &pieces[place], &parts) {
            let message = tr!(
                "this boss cannot be beaten: in phase {phase}, {reason}",
                phase = number + 1,
                reason
            );
            warnings.push(Warning::new(message, cure).at(place));
        }
    }
    warnings
}

/// What keeps a boss from being hurt.
struct Fault {
    reason: &'static str,
    cure: &'static str,
}

/// `phase` is the boss itself if that has no piece.
fn fault(level: &Level, boss: &Piece, phase: &Piece, parts: &[&Piece]) -> Option<Fault> {
    let own_path = phase.get(PATH);
    let path = if own_path.is_empty() { boss.get(PATH) } else { own_path };
    let journey = Journey::new(boss.center(), &path, boss.get(SPEED) * phase.get_or_default(PACE));
    let stays = journey.end() == PathEnd::Stay && journey.speed() > 0.0;
    if stays && !level.field().touches(Rect::centered(journey.at(f32::INFINITY), boss.size())) {
        let cure = tr("end its path in the field");
        return Some(Fault { reason: tr("it stays outside the field"), cure });
    }

    let mut weak_points = parts.iter().filter(|part| part.is(&WEAK_POINT));
    if weak_points.any(|part| sticks_out(part, boss)) {
        return None;
    }
    if phase.get_or_default(ARMORED) {
        let cure = tr("add a weak point that sticks out of its hull");
        return Some(Fault { reason: tr("it is armoured and shows no weak point"), cure });
    }
    let encloses = |plate: &&Piece| {
        let area = plate.bounds();
        let is_plain = !plate.has_outline() && plate.angle() == 0.0 && plate.get(ORBIT) == 0.0;
        is_plain && plate.get(SHAPE) == Outline::Rect && area.union(boss.bounds()) == area
    };
    let is_enclosed = parts.iter().filter(|part| part.is(&PLATE)).any(encloses);
    is_enclosed.then_some(Fault {
        reason: tr("a plate covers all of it"),
        cure: tr("make the plate smaller"),
    })
}

/// Whether a ball can touch a side of a weak point without touching the hull.
fn sticks_out(weak_point: &Piece, boss: &Piece) -> bool {
    let half_size = weak_point.size() / 2.0 + RADIUS;
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().any(|side| {
        let ball = Shape::circle(weak_point.center() + side * half_size, RADIUS);
        !tama_engine::collision::overlaps(&ball, &bosses::shape_of(boss))
    })
}
