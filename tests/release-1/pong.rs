//! Pong against the computer: sound, score, levels, menus and saves, with no asset files.

use tama_engine::prelude::*;

const POST: Kind = Kind::new("post", 36.0, 36.0, "The ball bounces off it.").resizable();
const SPEED: Property<f32> = Property::number("speed", 300.0, 50.0..=2000.0, "The ball's.");
const GOALS_TO_WIN: u32 = 3;

#[derive(serde::Serialize)]
enum Event {
    Bounce { x: f32, y: f32 },
    Goal { is_yours: bool },
}

#[derive(Debug)]
struct Court {
    ball: Entity,
    bats: [Entity; 2],
    speed: f32,
    goals: u32,
}

struct Pong {
    blip: Sound,
    chime: Sound,
}

/// Each level is faster than the last, and has more posts.
fn level(seed: u64, number: u32) -> Level {
    let mut level = Level::new(PONG.schema(), format!("Match {}", number + 1));
    level.set(SPEED.name(), 300.0 + 30.0 * f64::from(number));
    let mut rng = Rng::new(seed + u64::from(number));
    for side in [-1.0, 1.0].repeat(number.min(3) as usize) {
        let offset = vec2(rng.range(-160.0..160.0), side * rng.range(70.0..180.0));
        let post = Piece::new(&POST, (level.field().center() + offset).as_dvec2());
        level.pieces_mut().push(post);
    }
    level
}

impl Game for Pong {
    const NAME: &str = "pong";
    const HELP: &str = "Yours is the left bat. Three goals win a match.";
    const KINDS: &[Kind] = &[POST];
    const SETTINGS: &[Declaration] = &[SPEED.declaration()];
    const ACTIONS: &[Action] = &[Action::UP, Action::DOWN];
    const ENDLESS: Option<fn(u64, u32) -> Level> = Some(level);
    type Event = Event;

    fn start(level: &Level, world: &mut World) {
        let (middle, size) = (level.field().center(), level.field().size());
        let mut add = |shape| world.create_entity().with(Body::new(shape)).build();
        for y in [0.0, size.y] {
            add(Shape::rect(middle.with_y(y), size.with_y(12.0)));
        }
        for post in level.pieces() {
            add(Shape::ellipse(post.center(), post.size()));
        }
        let bat = |x| Shape::ellipse(middle.with_x(x), vec2(20.0, 84.0));
        let bats = [24.0, size.x - 24.0].map(bat).map(&mut add);
        let (ball, speed) = (add(Shape::circle(middle, 7.0)), level.get(SPEED));
        world.keep(Court { ball, bats, speed, goals: 0 });
    }

    fn tick(world: &mut World) {
        let (mut court, field) = (world.fetch_mut::<Court>(), **world.fetch::<Field>());
        let mut collisions: Collisions = world.system_data();
        let mut events = world.fetch_mut::<Events<Event>>();

        let ball = collisions.bodies.get_mut(court.ball).expect("a ball");
        if !field.contains(ball.center()) {
            let is_yours = ball.center().x > field.center().x;
            events.push(Event::Goal { is_yours });
            court.goals += u32::from(is_yours);
            let mut tally = world.fetch_mut::<Tally>();
            if is_yours {
                tally.earn(100)
            } else {
                tally.lose_life()
            }
            if court.goals == GOALS_TO_WIN {
                tally.end(Outcome::Won);
            }
            *ball = Body::new(ball.shape.at(field.center()));
        }
        // It always gets across the court, whatever it has hit.
        ball.velocity.x = court.speed.copysign(ball.velocity.x);
        ball.velocity.y = ball.velocity.y.clamp(-court.speed, court.speed);
        let (target, input) = (ball.center().y, *world.fetch::<Input>());

        for (bat, is_yours) in court.bats.into_iter().zip([true, false]) {
            let body = collisions.bodies.get_mut(bat).expect("a bat");
            let y = body.center().y;
            let yours = 420.0 * input.axis(Action::UP, Action::DOWN);
            let theirs = (4.0 * (target - y)).clamp(-0.6 * court.speed, 0.6 * court.speed);
            let goal = y + TICK_SECONDS * if is_yours { yours } else { theirs };
            body.velocity.y = (goal.clamp(48.0, field.max.y - 48.0) - y) / TICK_SECONDS;
        }
        collisions.move_and_bounce(court.ball, |_, contact| {
            let Vec2 { x, y } = contact.point;
            events.push(Event::Bounce { x, y });
        });
    }

    fn load(_: &Assets) -> Result<Self, AssetError> {
        let blip = Sound::synth(&[Tone::new(Wave::Square, 440.0, 0.08)]);
        let chime = Sound::synth(&[Tone::new(Wave::Triangle, 523.0, 0.5).slide_to(784.0)]);
        Ok(Self { blip, chime })
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let world = scene.world();
        let (goals, middle) = (world.fetch::<Court>().goals, scene.level().field().center());
        let score = Text::new(goals, middle, 200.0).display().centered();
        canvas.text(score.color(palette::LINE));
        for (entity, body) in (&world.entities(), &world.read_storage::<Body>()).join() {
            canvas.draw(Sprite::shape(&scene.shape(entity, body)).tint(palette::CYAN));
        }
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Bounce { x, y } => {
                effects.play_at(&self.blip, vec2(x, y));
                effects.burst(Burst::sparks(vec2(x, y), palette::GOLD));
            }
            Event::Goal { is_yours } => {
                effects.play(self.chime.cue().pitch(if is_yours { 0.0 } else { -12.0 }));
                effects.shake(6.0);
            }
        }
    }
}

const PONG: Cartridge = Cartridge::of::<Pong>();

fn main() -> std::process::ExitCode {
    PONG.main()
}
