//! The bosses' health, across the top of the field.

use tama_engine::game::*;
use tama_engine::language::tr_in;
use tama_engine::play::BossBar;

use crate::bosses::{Boss, Design, Rank, Wreck};
use crate::enemies::Enemy;

/// There is room for so many. Any other boss has a small bar of its own.
const MAX_BARS: usize = 3;

/// A bar appears as its boss comes to rest, and fills in so many seconds.
const FADE_SECONDS: f32 = 0.25;
const FILL_SECONDS: f32 = 0.8;

/// A dead boss's last loss runs out in so many seconds.
const DRAIN_SECONDS: f32 = 0.5;

/// With a boss or a part so many pixels behind it, a bar has only this much opacity.
const OVERLAP_PIXELS: f32 = 14.0;
const SEE_THROUGH_OPACITY: f32 = 0.4;

struct Entry<'a> {
    piece: Option<usize>,
    design: &'a Design,
    health: f32,
    trail: f32,
    is_protected: bool,
    opacity: f32,
}

pub(super) fn draw_all(frame: &Frame, canvas: &mut Canvas) {
    let living = frame.query::<(Id, &Boss, &Enemy)>().map(|(id, boss, hull)| {
        let age = frame.since(boss.settled_at());
        let filled = age / FILL_SECONDS;
        Entry {
            piece: frame.piece_index(id),
            design: &boss.design,
            health: hull.health_share().min(filled),
            trail: boss.health_trail.min(filled),
            is_protected: boss.is_shielded(frame),
            opacity: age / FADE_SECONDS,
        }
    });
    let dying = frame.query::<(Id, &Wreck)>().map(|(id, wreck)| Entry {
        piece: frame.piece_index(id),
        design: &wreck.design,
        health: 0.0,
        trail: wreck.health_trail * (1.0 - frame.since(wreck.fell_at) / DRAIN_SECONDS),
        is_protected: false,
        opacity: 1.0 - frame.since(wreck.blows_at()) / FADE_SECONDS,
    });
    let mut entries: Vec<Entry> = living.chain(dying).take(MAX_BARS).collect();
    // A bar keeps its place when its boss becomes a wreck.
    entries.sort_by_key(|entry| entry.piece);

    for (index, entry) in entries.iter().enumerate() {
        let color = match entry.design.rank {
            _ if entry.is_protected => palette::CYAN,
            Rank::Main => palette::ROSE,
            Rank::Mid => palette::ORANGE,
        };
        let place = BossBar::place(frame.field(), index, entries.len());
        BossBar::new(tr_in("level", &entry.design.name), entry.health, color)
            .trailing(entry.trail)
            .notched(&entry.design.thresholds)
            .faded(entry.opacity.min(opacity_over_bosses(place, frame)))
            .draw(place, canvas);
    }
}

/// Whether a living boss is one of those that have a bar at the top.
pub(super) fn shows(boss: Id, frame: &Frame) -> bool {
    frame.query::<(Id, &Boss, &Enemy)>().take(MAX_BARS).any(|(id, ..)| id == boss)
}

fn opacity_over_bosses(bar: Rect, frame: &Frame) -> f32 {
    let pieces = frame.shapes::<&Enemy>().filter(|(it, _)| it.kind.is_boss() || it.kind.is_part());
    let behind = pieces.map(|(_, shape)| shape.bounds()).filter(|area| area.touches(bar));
    let overlap = behind.map(|area| area.intersection(bar).size().y).fold(0.0, f32::max);
    1.0 - (1.0 - SEE_THROUGH_OPACITY) * (overlap / OVERLAP_PIXELS).min(1.0)
}
