//! Makes a cartridge of a [`Game`].

use specs::{World, WorldExt};

use super::Game;
use crate::Rect;
use crate::audio::Music;
use crate::game::cartridge::{Cartridge, Contents};
use crate::game::config::ShellConfig;
use crate::game::effects::Effects;
use crate::game::legend::Legend;
use crate::game::look::LookTable;
use crate::game::scene::Scene;
use crate::game::timing::Timing;
use crate::game::touch::TouchScheme;
use crate::game::view::Presentation;
use crate::gfx::{Canvas, Picture};
use crate::host::Cursor;
use crate::level::{Kind, Level, Piece, Schema};
use crate::sim::{Events, RulesTable};

impl Cartridge {
    /// The cartridge of a [`Game`].
    pub const fn of<G: Game>() -> Self {
        Self(contents::<G>())
    }
}

const fn contents<G: Game>() -> Contents {
    Contents {
        schema: Schema::new(G::NAME, G::KINDS, G::SETTINGS),
        title: G::TITLE,
        version: G::VERSION,
        help: G::HELP,
        ending: Some(G::ENDING),
        actions: G::ACTIONS,
        files: G::FILES,
        grid: G::GRID,
        wave: G::WAVE,
        timing: Timing::DEFAULT,
        train: None,
        lives: G::LIVES,
        shell: ShellConfig {
            cursor: Cursor::Hidden,
            confines_pointer: true,
            // Every such game hides the pointer, whether anything follows it or not.
            touch: Some(TouchScheme::Stick),
            ..ShellConfig::DEFAULT
        },
        importer: G::IMPORTER,
        endless: if G::ENDLESS.is_some() { Some(fill_endless::<G>) } else { None },
        check: G::check,
        bot: |setup| G::bot(setup.skill, setup.seed),
        rules: const { &rules::<G>() },
        look: LookTable { load: |assets| Ok(Box::new(Loaded(G::load(assets)?))), focus: G::focus },
    }
}

const fn rules<G: Game>() -> RulesTable {
    RulesTable {
        start: |level, world| {
            world.insert(Events::<G::Event>::default());
            G::start(level, world);
            world.maintain();
        },
        tick: |world| {
            G::tick(world);
            world.maintain();
        },
        milestones: |world, found| {
            let events = world.fetch::<Events<G::Event>>();
            found.extend(events.as_slice().iter().filter_map(G::milestone));
        },
        summary: G::summary,
        ..RulesTable::with_events::<G::Event>()
    }
}

fn fill_endless<G: Game>(level: &mut Level, seed: u64, count: u32) {
    if let Some(make) = G::ENDLESS {
        *level = make(seed, count);
    }
}

struct Loaded<G>(G);

impl<G: Game> Presentation for Loaded<G> {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.0.draw(scene, canvas);
    }

    fn draw_hud(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        self.0.draw_status(scene, area, canvas);
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        self.0.draw_piece(piece, canvas);
    }

    fn draw_backdrop(&self, level: &Level, area: Rect, seconds: f32, canvas: &mut Canvas) {
        self.0.draw_backdrop(level, area, seconds, canvas);
    }

    fn react(&self, world: &World, effects: &mut Effects) {
        // A stage that is shown with another game's view has no such events.
        let Some(events) = world.try_fetch::<Events<G::Event>>() else { return };
        for event in events.as_slice() {
            self.0.react(event, effects);
        }
    }

    fn music(&self, level: &Level) -> Option<&Music> {
        self.0.music(level)
    }

    fn icon(&self) -> Option<&Picture> {
        self.0.icon()
    }

    fn life(&self) -> Option<&Picture> {
        self.0.life()
    }

    fn legend(&self, _: &'static [Kind]) -> Vec<Legend> {
        self.0.legend()
    }
}
