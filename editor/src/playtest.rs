//! The level being played in the editor: by the designer, or as one run of the bot's report.

use std::sync::Arc;

use tama_engine::gfx::Canvas;
use tama_engine::input::{Controls, Event};
use tama_engine::level::Level;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Bot, Setup, Skill};
use tama_engine::specs::World;
use tama_engine::{Cartridge, Host, Rect, View};

pub(crate) struct Replay {
    bot: Box<dyn Bot>,
    skill: Skill,
    /// How long the whole run is.
    pub ticks: u32,
    pub is_paused: bool,
}

pub(crate) struct Playtest {
    pub stage: Stage,
    pub replay: Option<Replay>,
    game: Cartridge,
    pub seed: u64,
    /// The pixels that it was last drawn in.
    viewport: Rect,
    has_focus: bool,
}

impl Playtest {
    pub(crate) fn new(game: Cartridge, level: Arc<Level>, seed: u64) -> Self {
        Self {
            stage: Stage::new(game, level, Setup::new(seed)),
            replay: None,
            game,
            seed,
            viewport: Rect::default(),
            has_focus: true,
        }
    }

    /// Replays a run of the bot's. Its seed determines it, so it needs no recording.
    pub(crate) fn of_run(
        game: Cartridge,
        level: Arc<Level>,
        skill: Skill,
        seed: u64,
        ticks: u32,
    ) -> Option<Self> {
        let replay = Replay { bot: game.bot(skill, seed)?, skill, ticks, is_paused: false };
        Some(Self { replay: Some(replay), ..Self::new(game, level, seed) })
    }

    pub(crate) fn tick(&self) -> u32 {
        self.stage.simulation().clock().ticks()
    }

    /// Goes to a tick of a replay. To go back, it plays from the start again.
    pub(crate) fn seek(&mut self, tick: u32) {
        let goes_back = tick < self.tick();
        let Some(replay) = &mut self.replay else { return };
        if goes_back && let Some(bot) = self.game.bot(replay.skill, self.seed) {
            self.stage =
                Stage::new(self.game, Arc::clone(self.stage.level()), Setup::new(self.seed));
            replay.bot = bot;
        }
        self.stage.simulation_mut().play(&mut *replay.bot, tick);
    }

    pub(crate) fn update(
        &mut self,
        view: &View,
        controls: &mut Controls,
        host: &mut Host,
        events: &[Event],
        seconds: f32,
    ) {
        for event in events {
            controls.handle(event);
            if let Event::Focus(has_focus) = *event {
                self.has_focus = has_focus;
            }
        }
        let tick = self.tick();
        if let Some(replay) = &mut self.replay {
            if !replay.is_paused && tick <= replay.ticks {
                self.stage.update(seconds, &mut *replay.bot, view, &mut host.audio);
            }
        } else if self.has_focus {
            let camera = self.stage.camera(self.viewport);
            let mut designer = |_: &World| controls.next_tick(|pixel| camera.to_world(pixel));
            self.stage.update(seconds, &mut designer, view, &mut host.audio);
        }
    }

    pub(crate) fn draw(&mut self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        self.viewport = viewport;
        self.stage.draw(view, Hud::default(), viewport, canvas);
    }
}
