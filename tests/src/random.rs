//! Valid levels with values from all over their ranges, the ends included.

use tama_engine::level::{Allowed, Level, Piece, Value};
use tama_engine::{Cartridge, DVec2, Rng, dvec2};

fn number(rng: &mut Rng, min: f64, max: f64) -> f64 {
    let share = f64::from(rng.range(0.0..1.0));
    let near = min.max(-50.0) + (max - min).min(100.0) * share;
    [min, max, min + (max - min) * share, near, (near * 10.0).round() / 10.0][rng.below(5) as usize]
}

fn point(rng: &mut Rng) -> DVec2 {
    match rng.below(12) {
        0 => dvec2(number(rng, -1e5, 1e5), number(rng, -1e5, 1e5)),
        1 => dvec2(320.0, 450.0),
        2 => DVec2::ZERO,
        _ => dvec2(f64::from(rng.below(6400)) / 10.0, rng.below(400).into()),
    }
}

fn text(rng: &mut Rng) -> String {
    let letters =
        ['a', ' ', '"', '\'', '\\', '\n', '\0', '\u{1b}', '\u{7f}', '\u{9b}', '#', 'é', 'ス', '🙂'];
    (0..rng.below(9)).filter_map(|_| rng.pick(&letters)).collect()
}

fn value(rng: &mut Rng, allowed: Allowed) -> Value {
    match allowed {
        Allowed::Number { min, max, .. } => number(rng, min, max).into(),
        Allowed::Count { min, max, .. } => number(rng, min.into(), max.into()).into(),
        Allowed::Choice { options, .. } => Value::Choice(rng.pick(options).unwrap()),
        Allowed::Path => Value::Path((0..rng.below(4)).map(|_| point(rng)).collect()),
        Allowed::Flag { .. } => rng.chance(0.5).into(),
        _ => Value::Text(text(rng)),
    }
}

/// A level of up to 40 pieces.
pub fn random_level(game: Cartridge, rng: &mut Rng) -> Level {
    let mut level = Level::new(game.schema(), text(rng));
    level.set_author(text(rng));
    if rng.chance(0.3) {
        level.set_size(dvec2(number(rng, 160.0, 1e5), number(rng, 160.0, 1e5)));
    }
    for setting in game.schema().settings() {
        rng.chance(0.3).then(|| level.set(setting.name, value(rng, setting.allowed)));
    }
    for _ in 0..rng.below(41) {
        let mut piece = Piece::new(rng.pick(game.schema().kinds()).unwrap(), point(rng));
        for property in piece.kind().properties() {
            rng.chance(0.25).then(|| piece.set(property.name, value(rng, property.allowed)));
        }
        level.pieces_mut().push(piece);
    }
    level
}
