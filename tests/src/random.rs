//! Valid levels with values from all over their ranges, the ends included.

use tama_engine::gfx::Color;
use tama_engine::level::{Allowed, Declaration, IntoValue, Level, LevelFile, Link, Piece, Value};
use tama_engine::{Cartridge, Course, DVec2, Rng, dvec2};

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

/// Corners at even angles around the centre, which never cross.
fn star(rng: &mut Rng) -> Vec<DVec2> {
    let count = 3 + rng.below(12);
    let angles =
        (0..count).map(|index| std::f64::consts::TAU * f64::from(index) / f64::from(count));
    angles.map(|angle| DVec2::from_angle(angle) * f64::from(10 + rng.below(90))).collect()
}

fn link_at_random(pieces: &mut [Piece], rng: &mut Rng) {
    for index in 0..pieces.len() {
        for property in pieces[index].kind().properties() {
            if !matches!(property.allowed, Allowed::Link { .. }) {
                continue;
            }
            let target = rng.below(pieces.len() as u32) as usize;
            if property.can_link_to(pieces[target].kind()) {
                let id = format!("\"ス\" {target}");
                pieces[target].set_id(&id);
                pieces[index].set(property.name, Value::Link(Link::to(id)));
            }
        }
    }
}

fn course(rng: &mut Rng, property: Declaration) -> Course {
    let mut course = Course::through((0..rng.below(4)).map(|_| point(rng)));
    if property.is_course() && rng.chance(0.5) {
        course.end = *rng.pick(property.path_ends()).unwrap();
        for point in course.points.iter_mut().chain([&mut course.start]) {
            point.is_corner = rng.chance(0.3);
            point.pause = if rng.chance(0.3) { number(rng, 0.0, 600.0).max(0.0) } else { 0.0 };
        }
    }
    course
}

fn value(rng: &mut Rng, property: Declaration) -> Value {
    match property.allowed {
        Allowed::Number { min, max, .. } => number(rng, min, max).into(),
        Allowed::Count { min, max, .. } => number(rng, min.into(), max.into()).into(),
        Allowed::Choice { options, .. } => Value::Choice(rng.pick(options).unwrap()),
        Allowed::Path => course(rng, property).into_value(),
        Allowed::Flag { .. } => rng.chance(0.5).into(),
        Allowed::Color { .. } => {
            let [r, g, b, a] = [(); 4].map(|()| rng.below(256) as u8);
            Value::Color(Color { r, g, b, a })
        }
        Allowed::Picture | Allowed::Sound => {
            Value::File(LevelFile::new(&text(rng)).unwrap_or_default())
        }
        Allowed::Outline => Value::Path(star(rng)),
        // `link_at_random` sets these, once there are pieces to link to.
        Allowed::Link { .. } => Value::Link(Link::NONE),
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
        rng.chance(0.3).then(|| level.set(setting.name, value(rng, *setting)));
    }
    for _ in 0..rng.below(41) {
        let mut piece = Piece::new(rng.pick(game.schema().kinds()).unwrap(), point(rng));
        for property in piece.kind().properties() {
            rng.chance(0.25).then(|| piece.set(property.name, value(rng, property)));
        }
        level.pieces_mut().push(piece);
    }
    link_at_random(level.pieces_mut(), rng);
    level
}
