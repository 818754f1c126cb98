//! Asteroids in glowing lines, with jagged rocks that collide by their outlines, and no asset files.
use tama_engine::game::*;

const ROCK: Kind = Kind::new("rock", 100.0, 100.0, "A shot splits it in two.").resizable();
pub(crate) const ASTEROIDS: Cartridge = About::<Asteroids>::new("asteroids")
    .help("Left and right turn the ship, and up thrusts. Shoot every rock to dust.")
    .kinds(&[ROCK])
    .actions(&[Action::LEFT, Action::RIGHT, Action::UP, Action::FIRE])
    .look::<Neon>()
    .endless(add_wave)
    .cartridge();
const OURS: Layer = Layer::new(0);
const ROCKS: Layer = Layer::new(1);
const HULL: [Vec2; 4] = [vec2(13.0, 0.0), vec2(-13.0, 10.0), vec2(-7.0, 0.0), vec2(-13.0, -10.0)];
const FLAME: [Vec2; 3] = [vec2(-13.0, 4.0), vec2(-27.0, 0.0), vec2(-13.0, -4.0)];

#[derive(Clone, Debug, Component)]
struct Radius(f32);

#[derive(Clone, Debug)]
struct Asteroids {
    ship: Id,
    is_thrusting: bool,
    reloaded_at: u32,
    shield_until: u32,
}

impl Rules for Asteroids {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        for rock in tick.level().pieces() {
            spawn_rock(rock.center(), rock.size().max_element() / 2.0, tick);
        }
        let hull = Compound::outline(&HULL).expect("the hull does not cross itself");
        let body = Body::new(hull.shape().at(tick.field().center())).on(OURS).hitting(ROCKS);
        let ship = tick.spawn(body).with(hull).with(palette::CYAN).id();
        Self { ship, is_thrusting: false, reloaded_at: 0, shield_until: 0 }
    }

    fn tick(&mut self, tick: &mut Tick) {
        let Some(ship) = tick.body(self.ship) else { return };
        let input = tick.player(0);
        let now = tick.clock().ticks();
        let ahead = ship.shape.direction();
        self.is_thrusting = input.held(Action::UP);
        let thrust = if self.is_thrusting { ahead * 340.0 } else { Vec2::ZERO };
        tick.steer(self.ship, ship.velocity + (thrust - ship.velocity * 0.8) * TICK_SECONDS);
        tick.turn(self.ship, input.axis(Action::LEFT, Action::RIGHT) * 4.2 * TICK_SECONDS);
        if input.held(Action::FIRE) && now >= self.reloaded_at {
            let shot = Body::new(Shape::circle(ship.center() + ahead * 13.0, 2.0)).on(OURS);
            let shot = shot.hitting(ROCKS).moving(ship.velocity + ahead * 480.0);
            tick.spawn(shot).with(Lifetime(0.8)).with(palette::GOLD);
            tick.emit(Fx::sound(Tone::new(Wave::Triangle, 1100.0, 0.12).slide_to(300.0)));
            self.reloaded_at = now + ticks(0.2);
        }
        for id in tick.ids::<Body>() {
            tick.wrap_around(id);
        }
        while let Some(Impact { a: ours, b: rock, .. }) = tick.next_impact() {
            if ours != self.ship {
                tick.despawn(ours);
                split(rock, tick);
            } else if now >= self.shield_until {
                let crash = Fx::sound(Tone::new(Wave::Noise, 90.0, 1.0)).at(ship.center());
                tick.emit(crash.explosion(60.0, palette::CYAN).shake(9.0));
                tick.lose_life();
                tick.teleport(self.ship, tick.field().center());
                tick.steer(self.ship, Vec2::ZERO);
                self.shield_until = now + ticks(2.5);
            }
        }
        if tick.count::<Radius>() == 0 {
            tick.win();
        }
    }
}

fn spawn_rock(at: Vec2, radius: f32, tick: &mut Tick) {
    let spokes = (0..15).map(|n| Vec2::from_angle((n as f32 * 24.0).to_radians()) * radius);
    let corners: Vec<_> = spokes.map(|spoke| spoke * tick.rng().range(0.65..1.1)).collect();
    let Ok(rim) = Compound::outline(&corners) else { return };
    let speed = tick.difficulty().pick(200.0, 280.0, 380.0) / radius.sqrt();
    let drift = tick.rng().direction() * speed;
    let body = Body::new(rim.shape().at(at)).moving(drift).on(ROCKS).hitting(OURS);
    tick.spawn(body).with(rim).with(Spin(drift.x / 40.0)).with(Radius(radius)).with(palette::ROSE);
}

fn split(rock: Id, tick: &mut Tick) {
    let (Some(at), Some(&Radius(radius))) = (tick.center(rock), tick.get(rock)) else { return };
    let points = tick.difficulty().worth((1000.0 / radius) as u32);
    let boom = Fx::sound(Tone::new(Wave::Noise, 9000.0 / radius, 0.45)).at(at).points(points);
    tick.emit(boom.explosion(radius, palette::ORANGE).shake(radius / 10.0));
    tick.earn(points);
    tick.despawn(rock);
    if radius > 20.0 {
        spawn_rock(at - radius / 3.0, radius / 2.0, tick);
        spawn_rock(at + radius / 3.0, radius / 2.0, tick);
    }
}

fn add_wave(level: &mut Level, seed: u64, waves_won: u32) {
    let mut rng = Rng::new(seed);
    for _ in 0..3 + waves_won.min(7) {
        level.place(&ROCK, level.field().center() + rng.direction() * vec2(260.0, 180.0));
    }
}

struct Neon;

impl Look for Neon {
    type Rules = Asteroids;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, game: &Asteroids, frame: &Frame, canvas: &mut Canvas) {
        for (&color, body) in frame.sprites::<&Color>() {
            canvas.draw(body.tint(palette::INK.mix(color, 0.12)));
            canvas.draw(body.outline(1.6).halo(15.0).tint(color).additive());
        }
        let Some(ship) = frame.shape(game.ship) else { return };
        if game.is_thrusting {
            let flicker = 1.0 + frame.seconds() * 5.0 % 0.3;
            let flame = Sprite::polyline(&FLAME, 2.0).halo(9.0).tint(palette::ORANGE);
            canvas.draw(flame.relative_to(ship.center()).rotate(ship.angle()).scale(flicker));
        }
        let shield_left = game.shield_until as f32 * TICK_SECONDS - frame.seconds();
        canvas.draw(Sprite::circle(ship.center(), 24.0).outline(1.0).halo(6.0).faded(shield_left));
    }

    fn draw_backdrop(&self, _: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let star = area.min + area.size() * vec2(rng.range(0.0..1.0), rng.range(0.0..1.0));
            canvas.draw(Sprite::glow(star, rng.range(1.0..3.0)).tint(palette::DIM));
        }
    }

    fn loops(&self, game: &Asteroids, _: &Frame, loops: &mut Loops) {
        if game.is_thrusting {
            loops.play(Loop::rumble(220.0));
        }
    }
}

fn main() -> std::process::ExitCode {
    ASTEROIDS.main()
}
