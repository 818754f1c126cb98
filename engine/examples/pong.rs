//! Pong for one or two, with sound, levels, menus and saves, and no asset files.
use tama_engine::game::*;

const POST: Kind = Kind::new("post", 16.0, 40.0, "The ball bounces off it.").resizable();
const PONG: Cartridge = About::<Pong>::new("pong")
    .help("The left bat needs three goals. Each goal of the right bat takes one of its lives.")
    .kinds(&[POST])
    .actions(&[Action::UP, Action::DOWN])
    .players(2)
    .endless(add_posts)
    .cartridge();

#[derive(Clone, Debug)]
struct Pong {
    ball: Id,
    bats: [Id; 2],
    goals: u32,
}

impl Rules for Pong {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        let field = tick.field();
        for y in [field.min.y, field.max.y] {
            tick.spawn(Body::new(Shape::rect(field.center().with_y(y), field.size().with_y(12.0))));
        }
        for post in tick.level().pieces() {
            tick.place(post);
        }
        let bat = |x| Body::new(Shape::ellipse(field.center().with_x(x), vec2(20.0, 84.0)));
        let bats = [24.0, field.max.x - 24.0].map(|x| tick.spawn(bat(x)).id());
        let ball = Body::new(Shape::circle(field.center(), 7.0)).moving(vec2(360.0, 90.0));
        Self { ball: tick.spawn(ball).with(palette::GOLD).id(), bats, goals: 0 }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let Some(ball) = tick.body(self.ball) else { return };
        for (player, bat) in self.bats.into_iter().enumerate() {
            let Some(at) = tick.center(bat) else { continue };
            let speed = match tick.player(player).pointer() {
                _ if player >= tick.players() => (ball.center().y - at.y).clamp(-50.0, 50.0) * 4.0,
                Some(mouse) => (mouse.y - at.y) * 20.0,
                None => tick.player(player).axis(Action::UP, Action::DOWN) * 420.0,
            };
            tick.steer_in_field(bat, Vec2::Y * speed);
        }
        // The ball always gets across the court, whatever it has hit.
        let across = tick.difficulty().pick(280.0_f32, 360.0, 460.0).copysign(ball.velocity.x);
        tick.steer(self.ball, vec2(across, ball.velocity.y.clamp(-360.0, 360.0)));
        for touch in tick.bounce(self.ball) {
            tick.emit(Fx::tone(440.0).sparks(palette::GOLD).at(touch.point));
        }
        if !tick.field().contains(ball.center()) {
            tick.teleport(self.ball, tick.field().center());
            tick.emit(Fx::tone(220.0).shake(6.0));
            if across < 0.0 {
                tick.lose_life();
            } else {
                tick.earn(tick.difficulty().pick(70, 100, 130));
                self.goals += 1;
            }
        }
        if self.goals == 3 {
            tick.win();
        }
    }
}

fn add_posts(level: &mut Level, seed: u64, matches_won: u32) {
    let mut rng = Rng::new(seed);
    for _ in 0..matches_won.min(8) {
        let offset = vec2(rng.range(-160.0..160.0), rng.sign() * rng.range(70.0..180.0));
        level.place(&POST, level.field().center() + offset);
    }
}

fn main() -> std::process::ExitCode {
    PONG.main()
}
