mod kinds;
mod rules;

use tama_engine::prelude::*;

use crate::rules::{Coin, Event, Hero};

pub const GAME: Cartridge = Cartridge::of::<Hopper>();

struct Hopper {
    hero: Picture,
    jump: Sound,
    coin: Sound,
}

impl Hopper {
    fn draw_kind(&self, kind: &Kind, area: Rect, looks_left: bool, canvas: &mut Canvas) {
        if *kind == kinds::GROUND {
            canvas.draw(Sprite::rect(area).tint(palette::LINE));
            canvas.draw(Sprite::rect(Rect::new(area.min, area.size().with_y(6.0))).tint(palette::MINT));
        } else if *kind == kinds::COIN {
            canvas.draw(Sprite::glow(area.center(), 26.0).tint(palette::GOLD));
            canvas.draw(Sprite::ellipse(area).tint(palette::GOLD));
        } else {
            canvas.draw(Sprite::new(&self.hero, area.center()).size(area.size()).mirror(looks_left));
        }
    }
}

impl Game for Hopper {
    const NAME: &str = "hopper";
    const TITLE: &str = "Hopper";
    const HELP: &str = "Collect every coin. Fire is jump.";
    const KINDS: &[Kind] = &[kinds::GROUND, kinds::COIN, kinds::HERO];
    const ACTIONS: &[Action] = &[Action::LEFT, Action::RIGHT, Action::FIRE];
    const FILES: Files = tama_engine::files!("$CARGO_MANIFEST_DIR/assets");
    const GRID: Vec2 = vec2(40.0, 40.0);
    type Event = Event;

    fn start(level: &Level, world: &mut World) {
        rules::start(level, world);
    }

    fn tick(world: &mut World) {
        rules::Judge.run_now(world);
        rules::Hop.run_now(world);
    }

    fn load(assets: &Assets) -> Result<Self, AssetError> {
        let chime = |hertz| Tone::new(Wave::Triangle, hertz, 0.25);
        Ok(Self {
            hero: assets.picture("hero")?,
            jump: Sound::synth(&[Tone::new(Wave::Square, 220.0, 0.15).slide_to(660.0)]),
            coin: Sound::synth(&[chime(988.0), chime(1319.0).delay(0.07)]),
        })
    }

    fn focus(scene: &Scene) -> Rect {
        let (hero, bodies) = (scene.world().fetch::<Hero>(), scene.world().read_storage::<Body>());
        let at = bodies.get(hero.entity).map_or(Vec2::ZERO, |body| scene.center(hero.entity, body));
        Rect::centered(at, vec2(640.0, 480.0)).moved_into(scene.level().field())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let world = scene.world();
        let (hero, coins) = (world.fetch::<Hero>(), world.read_storage::<Coin>());
        for (entity, body) in (&world.entities(), &world.read_storage::<Body>()).join() {
            let kind = match entity {
                _ if entity == hero.entity => kinds::HERO,
                _ if coins.contains(entity) => kinds::COIN,
                _ => kinds::GROUND,
            };
            // The scene lies between two ticks, so motion is smooth at any frame rate.
            self.draw_kind(&kind, scene.shape(entity, body).bounds(), hero.looks_left, canvas);
        }
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.draw_kind(piece.kind(), piece.bounds(), false, canvas);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Jumped => effects.play(&self.jump),
            Event::Collected { x, y } => {
                effects.play_at(&self.coin, vec2(x, y));
                effects.burst(Burst::sparks(vec2(x, y), palette::GOLD));
            }
            Event::Fell => effects.shake(8.0),
        }
    }
}
