//! Random terrain of tiles, and random input.

use tama_engine::collision::{Body, BodyId, CharacterMove, Shape, penetration};
use tama_engine::{Rng, Vec2, vec2};

use crate::course::{Course, Figure, PLANKS, RADIUS, SOLID, STEP, each_course};

const TILE: f32 = 16.0;
const COLUMNS: i32 = 14;
const ROWS: i32 = 9;

/// `TAMA_SEEDS=500` makes a longer search.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TAMA_SEEDS").map_or(4, |count| count.parse().unwrap())
}

fn polygon(course: &Course, cell: Vec2, corners: &[(f32, f32)]) -> Shape {
    let place = |&(x, y): &(f32, f32)| course.origin + (cell + vec2(x, y)) * TILE;
    Shape::polygon(&corners.iter().map(place).collect::<Vec<_>>()).unwrap()
}

/// A closed room that is strewn with blocks, slopes of all sorts and planks. Its middle is free.
/// Returns the solids.
fn build_cave(course: &mut Course, rng: &mut Rng) -> Vec<Shape> {
    const BLOCK: &[(f32, f32)] = &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    const OUTLINES: [&[(f32, f32)]; 11] = [
        BLOCK,
        BLOCK,
        &[(0.0, 1.0), (1.0, 0.0), (1.0, 1.0)],
        &[(0.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
        &[(0.0, 1.0), (1.0, 0.5), (1.0, 1.0)],
        &[(0.0, 0.0), (1.0, 0.5), (1.0, 1.0), (0.0, 1.0)],
        &[(0.5, 1.0), (1.0, 0.0), (1.0, 1.0)],
        &[(0.0, 0.0), (0.5, 1.0), (0.0, 1.0)],
        &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)],
        &[(0.0, 0.0), (1.0, 0.0), (0.0, 0.5)],
        &[(0.0, 0.75), (1.0, 0.75), (1.0, 1.0), (0.0, 1.0)],
    ];
    let mut solids = Vec::new();
    let mut planks = Vec::new();
    for column in -COLUMNS / 2..=COLUMNS / 2 {
        for row in -ROWS / 2..=ROWS / 2 {
            let cell = vec2(column as f32, row as f32);
            let density = if row == ROWS / 2 - 1 { 0.7 } else { 0.2 };
            if column.abs() == COLUMNS / 2 || row.abs() == ROWS / 2 {
                solids.push(polygon(course, cell, BLOCK));
            } else if (-1..=0).contains(&column) && (-2..0).contains(&row) {
                continue;
            } else if rng.chance(density) {
                solids.push(polygon(course, cell, rng.pick(&OUTLINES).unwrap()));
            } else if rng.chance(0.1) {
                planks.push(course.rect(cell * TILE, vec2(TILE, 4.0)));
            }
        }
    }
    if rng.chance(0.7) {
        course.add_compound(SOLID, solids.clone());
    } else {
        for &solid in &solids {
            course.space.insert(Body::new(solid));
        }
    }
    course.add_compound(PLANKS, planks);
    solids
}

/// Runs, jumps and drops at random, now and then at a wild speed.
struct Player {
    rng: Rng,
    speed: f32,
}

impl Player {
    fn play(&mut self, course: &mut Course) -> CharacterMove {
        if self.rng.chance(0.04) {
            let top_speed = *self.rng.pick(&[0.0, 40.0, 200.0, 200.0, 5000.0]).unwrap();
            self.speed = self.rng.range(-1.0..1.0) * top_speed;
        }
        if self.rng.chance(if course.character.is_on_floor() { 0.03 } else { 0.005 }) {
            course.hero.velocity.y = -*self.rng.pick(&[60.0, 300.0, 400.0, 9000.0]).unwrap();
        }
        if self.rng.chance(0.02) {
            course.character.drop_through();
        }
        let moved = course.step(self.speed);
        assert!(moved.path().count() < 100, "it dithers: {:?}", moved.contacts());
        moved
    }
}

#[track_caller]
fn assert_clear(course: &Course, shape: &Shape, solids: &[Shape], what: &str) {
    for solid in solids {
        let depth = penetration(shape, solid).map_or(0.0, |overlap| overlap.depth);
        assert!(depth <= course.tolerance, "{what}: {shape:?} is {depth} into {solid:?}");
    }
}

/// A step up is drawn straight, so its path may cut a corner. But its centre is never in a solid.
fn assert_not_through(moved: &CharacterMove, solids: &[Shape], what: &str) {
    let path: Vec<_> = moved.path().collect();
    for &[(_, from), (_, to)] in path.array_windows() {
        let line = Shape::segment(from, to);
        assert!(
            !solids.iter().any(|solid| penetration(&line, solid).is_some()),
            "{what}: {path:?}"
        );
    }
}

fn roam_a_cave(mut course: Course, seed: u64) {
    let mut rng = Rng::new(seed);
    let solids = build_cave(&mut course, &mut rng);
    let mut player = Player { rng, speed: 0.0 };
    let mut steps_hanging = 0;
    for step in 0..900 {
        let what = format!("step {step}, from {:?}", course.hero);
        let before = course.hero.center();
        let moved = player.play(&mut course);
        assert_clear(&course, &course.hero.shape, &solids, &what);
        assert_not_through(&moved, &solids, &what);
        assert!(!moved.is_crushed, "{what}");

        // Whatever holds it back has a name.
        let across = (course.hero.center().x - before.x) * player.speed.signum();
        let is_held = across < 0.5 * player.speed.abs() * STEP - course.tolerance;
        let has_met = moved.wall.is_some() || moved.ceiling.is_some();
        assert!(has_met || !is_held, "{what} at {}: {moved:?}", player.speed);

        let hangs = moved.floor.is_none() && course.hero.center().y == before.y;
        steps_hanging = if hangs { steps_hanging + 1 } else { 0 };
        assert!(steps_hanging < 5 && course.hero.velocity.y < 700.0, "{what} hangs: {moved:?}");
    }
    course.land();
}

#[test]
fn in_a_cave_it_is_never_in_a_solid_and_never_stuck() {
    for seed in seeds() {
        println!("seed {seed}");
        each_course(|course| roam_a_cave(course, seed));
    }
}

#[test]
fn nor_is_one_that_fits_the_tiles_exactly() {
    // With 11, a box meets a seam while it touches both sides of a shaft. With 21, a circle pushes
    // into the nook between a ceiling and a steep slope.
    for seed in seeds().chain([11, 21]) {
        println!("seed {seed}");
        each_course(|mut course| {
            let center = course.origin - vec2(0.0, TILE);
            let half = vec2(0.0, TILE / 2.0);
            course.hero = Body::new(match course.figure {
                Figure::Box => Shape::rect(center, Vec2::splat(TILE)),
                Figure::Capsule => Shape::capsule(center - half, center + half, TILE / 2.0),
                Figure::Circle => Shape::circle(center, TILE / 2.0),
            });
            roam_a_cave(course, seed);
        });
    }
}

#[test]
fn in_a_pit_of_about_its_own_width_it_stands_or_falls_and_can_jump_out() {
    const DEPTH: f32 = 4.0 * RADIUS;
    for seed in seeds() {
        let mut rng = Rng::new(seed);
        for spare in [0.0, 0.0, 0.1, -0.1, 0.3, -0.3, 1.0, -1.0, -3.0, -10.0] {
            each_course(|mut course| {
                let half = RADIUS + spare * course.tolerance;
                let tile = Vec2::splat(2.0 * RADIUS);
                let mut tiles = vec![course.rect(vec2(-RADIUS, DEPTH), tile)];
                for x in [-half - tile.x, half] {
                    tiles.extend([0.0, tile.y].map(|y| course.rect(vec2(x, y), tile)));
                }
                course.add_compound(SOLID, tiles);
                course.put_feet_at(vec2(rng.range(-2.0..2.0), rng.range(-9.0..0.0)));

                let speed = rng.range(-120.0..120.0);
                for _ in 0..90 {
                    let before = course.feet();
                    // It pushes against a side only once it is too deep to walk off.
                    let moved = course.step(if before.y > RADIUS / 2.0 { speed } else { 0.0 });
                    let falls = course.hero.velocity.y > 0.0;
                    assert!(
                        moved.floor.is_some() || falls,
                        "{spare} to spare, {before}: {moved:?}"
                    );
                }
                course.land();
                let rest = course.feet();
                course.hero.velocity.y = -400.0;
                course.run(speed, 20);
                assert!(course.feet().y < 0.0, "{spare} to spare, from {rest} at {speed}");
            });
        }
    }
}

#[test]
fn a_round_one_walks_into_a_pit_that_it_just_fits_and_falls_to_the_bottom() {
    let round = |center| Shape::capsule(center - Vec2::Y * 8.0, center, 16.0);
    for shape in [Shape::circle(vec2(-52.0, -16.0), 16.0), round(vec2(-52.0, -16.0))] {
        for speed in [30.0, 60.0, 90.0, 120.0] {
            let mut course = Course::new(Figure::Circle, Vec2::ZERO);
            course.hero = Body::new(shape);
            let rim = [(-99.0, 0.0), (-16.0, 0.0), (-16.0, 64.0), (16.0, 64.0), (16.0, 0.0)];
            course.add_ground(&[&rim[..], &[(99.0, 0.0)]].concat());
            assert!(course.run(speed, 400).floor.is_some(), "at {speed}: {}", course.feet());
            course.assert_near(course.feet().y, 64.0);
        }
    }
}

#[test]
fn among_moving_platforms_it_is_never_in_a_wall_and_in_a_platform_only_if_crushed() {
    for seed in seeds() {
        println!("seed {seed}");
        each_course(|mut course| {
            let mut rng = Rng::new(seed);
            let solids = build_cave(&mut course, &mut rng);
            let platforms: [BodyId; 4] = std::array::from_fn(|index| {
                let layer = if index == 0 { PLANKS } else { SOLID };
                course.add(layer, vec2(index as f32 * 50.0 - 90.0, 30.0), vec2(36.0, 12.0))
            });
            let mut player = Player { rng: Rng::new(!seed), speed: 0.0 };
            for step in 0..600 {
                for platform in platforms {
                    if rng.chance(0.05) {
                        let goal = vec2(rng.range(-90.0..90.0), rng.range(-50.0..70.0));
                        let way = course.origin + goal - course.space.center(platform).unwrap();
                        course.space.set_velocity(platform, way * rng.range(0.0..4.0));
                    }
                }
                let what = format!("step {step}, from {:?}", course.hero);
                let moved = player.play(&mut course);
                assert_clear(&course, &course.hero.shape, &solids, &what);
                if !moved.is_crushed {
                    let shape_of = |&id: &BodyId| course.space.get(id).unwrap().shape;
                    let shapes: Vec<_> = platforms[1..].iter().map(shape_of).collect();
                    assert_clear(&course, &course.hero.shape, &shapes, &what);
                }
            }
        });
    }
}

/// Level stretches, slopes and low steps. Each step has level ground on both sides.
fn build_trail(course: &mut Course, rng: &mut Rng) -> f32 {
    let mut line = vec![(-200.0, 0.0), (TILE, 0.0)];
    for _ in 0..30 {
        let (x, y) = line[line.len() - 1];
        if rng.chance(0.2) {
            let other = y + rng.range(-4.0..4.0_f32).round();
            line.extend([(x + TILE, y), (x + TILE, other), (x + 2.0 * TILE, other)]);
        } else {
            let fall = rng.pick(&[0.0, 4.0, -4.0, 8.0, -8.0, 16.0, -16.0]).unwrap();
            line.push((x + TILE, y + fall));
        }
    }
    let (end, y) = line[line.len() - 1];
    line.push((end + 200.0, y));
    course.add_ground(&line);
    end
}

#[test]
fn on_walkable_ground_it_is_always_on_the_floor_and_gets_to_the_end() {
    for seed in seeds() {
        println!("seed {seed}");
        each_course(|mut course| {
            let mut rng = Rng::new(seed);
            let end = build_trail(&mut course, &mut rng);
            course.land();
            for (side, goal) in [(1.0, end), (-1.0, 0.0)] {
                while (goal - course.feet().x) * side > 0.0 {
                    let speed = side * rng.pick(&[0.0, -90.0, 15.0, 130.0, 300.0, 2500.0]).unwrap();
                    for _ in 0..6 {
                        let before = course.feet();
                        let moved = course.step(speed);
                        let what = format!("from {before} at {speed}: {moved:?}");
                        assert!(moved.floor.is_some() && moved.wall.is_none(), "{what}");
                        let across = (course.feet().x - before.x) * speed.signum();
                        assert!(across >= 0.6 * speed.abs() * STEP - course.tolerance, "{what}");
                    }
                }
            }
        });
    }
}

#[test]
fn a_copy_goes_on_exactly_as_the_original() {
    let mut course = Course::new(Figure::Capsule, Vec2::ZERO);
    build_cave(&mut course, &mut Rng::new(1));
    let mut player = Player { rng: Rng::new(2), speed: 0.0 };
    for _ in 0..300 {
        let space = course.space.clone();
        let mut copy = Course { space, character: course.character.clone(), ..course };
        Player { rng: player.rng.clone(), ..player }.play(&mut copy);
        player.play(&mut course);
        assert_eq!((copy.hero, &copy.character), (course.hero, &course.character));
    }
}
