//! A tile layer of 1000×1000 beside one of a single screen, with the same terrain in view.

use std::sync::Arc;

use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::input::Event;
use tama_engine::level::Source;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::World;
use tama_engine::{Flow, Host, Pace, UVec2};

use crate::report::{Goal, duration, table};
use crate::timing::{interleaved, median, seconds_of};

const SOLID: Layer = Layer::new(0);
const BALLS: Layer = Layer::new(1);
pub const EARTH: Tile = Tile::new('#', "earth", "").on(SOLID);
pub const RISE: Tile = Tile::new('/', "rise", "").like(&EARTH).slope(0.0, 1.0);
pub const GROUND: TileLayer = TileLayer::new("ground", 16.0, &[EARTH, RISE]);
pub const GAME: Cartridge = About::<Flight>::new("flight")
    .look::<Art>()
    .tiles(&[GROUND])
    .pixel_art()
    .layout(Layout::Window)
    .cartridge();

/// In cells.
const SCREEN: IVec2 = ivec2(40, 23);
pub const LARGE: IVec2 = ivec2(1000, 1000);

/// In pixels a second.
const SCROLL: Vec2 = vec2(900.0, 500.0);

const FRAMES: usize = 600;
const WARM_UP: usize = 20;

/// The camera flies over the terrain, 100 balls bounce in it, and a cell changes in every tick.
#[derive(Clone, Debug)]
struct Flight {
    balls: Vec<Id>,
}

impl Rules for Flight {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        let ball = |number| {
            let shape = Shape::circle(vec2(100.0 + 4.0 * number as f32, 24.0), 3.0);
            let body = Body::new(shape).moving(tick.rng().direction() * 200.0);
            tick.spawn(body.on(BALLS).hitting(SOLID)).id()
        };
        Self { balls: (0..100).map(ball).collect() }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let clock = tick.clock();
        tick.camera(0).look_at(SCROLL * clock.seconds()).size(vec2(640.0, 360.0));
        tick.set_tile(&GROUND, ivec2(1, 1), clock.ticks().is_multiple_of(2).then_some(&EARTH));
        for &ball in &self.balls {
            tick.bounce(ball);
        }
    }
}

struct Art(Picture);

impl Look for Art {
    type Rules = Flight;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        let speckled = |at: UVec2| Color::hex(0x805030 + (at.x * 7 + at.y * 13) % 32);
        Ok(Self(Picture::new(Image::from_fn(uvec2(16 * 16, 16), speckled)).with_frames(16)))
    }

    fn draw(&self, _: &Flight, _: &Frame, _: &mut Canvas) {}

    fn draw_tile(&self, cell: &Cell, _: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::tile(&self.0, cell.area()).frame(cell.edge_frame()));
    }
}

/// The same closed cave on every screen. About half of it is earth.
fn caves(size: IVec2) -> Level {
    let mut level = Level::new(GAME.schema(), "Caves");
    level.set_size(size.as_dvec2() * 16.0);
    let ground = level.tiles_mut(&GROUND);
    for index in 0..size.element_product() {
        let position = ivec2(index % size.x, index / size.x);
        let IVec2 { x, y } = position % SCREEN;
        let surface = 18 - x % 10;
        if x == 0 || x == SCREEN.x - 1 || y == 0 || y > surface {
            ground.set(position, Some(&EARTH));
        } else if y == surface {
            ground.set(position, Some(&RISE));
        }
    }
    level
}

fn row(name: &str, [small, large]: [f64; 2], goal: Goal) {
    println!(
        "| {name} | {} | {} | {} |",
        duration(small),
        duration(large),
        goal.verdict(large / small)
    );
}

pub fn run() {
    let levels = [SCREEN, LARGE].map(|size| Arc::new(caves(size)));
    table("Tiles", &["Workload", "One screen", "1000×1000", "Ratio", "Goal"]);
    row("A whole frame, scrolling", frames(&levels), Goal::at_most(1.2));

    let compare = |name: &str, work: &dyn Fn(&Arc<Level>) -> f64| {
        row(name, interleaved(9, [&mut || work(&levels[0]), &mut || work(&levels[1])]), Goal::None);
    };
    compare("A tick of 100 balls and one changed cell", &|level| {
        let mut simulation = Simulation::new(GAME, level, Setup::new(0));
        seconds_of(|| simulation.play(&mut idle, 240)) / 240.0
    });
    compare("A snapshot and a restore", &|level| {
        let mut simulation = Simulation::new(GAME, level, Setup::new(0));
        seconds_of(|| simulation.restore(&simulation.snapshot().expect("rules")))
    });
    compare("Load and start", &|level| {
        let source = Source::new("caves.toml", level.to_string());
        seconds_of(|| {
            let level = source.parse(GAME.schema()).expect("a valid level").into_level();
            Simulation::new(GAME, &level, Setup::new(0))
        })
    });
}

fn idle(_: &World) -> Input {
    Input::default()
}

/// The two take turns frame by frame, in a real window of 1280×720, by the wall clock.
fn frames(levels: &[Arc<Level>; 2]) -> [f64; 2] {
    let view = GAME.load().expect("assets");
    let mut stages = levels.clone().map(|level| Stage::new(GAME, level, Setup::new(0)));
    let mut times = [Vec::new(), Vec::new()];
    let mut frame = 0;
    let mut app = |host: &mut Host, _: &[Event], seconds_of_last: f32| {
        if frame > 2 * WARM_UP {
            times[(frame - 1) % 2].push(f64::from(seconds_of_last));
        }
        let stage = &mut stages[frame % 2];
        stage.update(1.0 / 60.0, &mut idle, &view, &mut host.audio);
        stage.draw(&view, Hud::default(), host.canvas.bounds(), &mut host.canvas);
        host.set_pace(Pace::Unlimited);
        frame += 1;
        if frame > 2 * (WARM_UP + FRAMES) { Flow::Quit } else { Flow::Continue }
    };
    tama_engine::run("Tiles", uvec2(1280, 720), &mut app).expect("a window");
    times.map(median)
}
