//! The level being played in the editor: by the designer, or as one run of the bot's report.

use std::sync::Arc;

use tama_engine::gfx::Canvas;
use tama_engine::input::{Controls, Event, Input};
use tama_engine::level::Level;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::Bot;
use tama_engine::specs::World;
use tama_engine::{Cartridge, Host, Rect, View};

use crate::model::Team;

pub(crate) struct Replay {
    /// How long the whole run is.
    pub ticks: u32,
    pub is_paused: bool,
}

pub(crate) struct Playtest {
    pub stage: Stage,
    pub replay: Option<Replay>,
    game: Cartridge,
    team: Team,
    /// One for each player, if the game has a bot. The first plays only in a replay.
    bots: Vec<Box<dyn Bot>>,
    pub seed: u64,
    /// The pixels that it was last drawn in.
    viewport: Rect,
    has_focus: bool,
}

impl Playtest {
    pub(crate) fn new(game: Cartridge, level: Arc<Level>, team: Team, seed: u64) -> Self {
        Self {
            stage: Stage::new(game, level, team.setup(seed)),
            team,
            bots: team.bots(game, seed).unwrap_or_default(),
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
        team: Team,
        seed: u64,
        ticks: u32,
    ) -> Self {
        let replay = Replay { ticks, is_paused: false };
        Self { replay: Some(replay), ..Self::new(game, level, team, seed) }
    }

    pub(crate) fn tick(&self) -> u32 {
        self.stage.simulation().clock().ticks()
    }

    /// Goes to a tick of a replay. To go back, it plays from the start again.
    pub(crate) fn seek(&mut self, tick: u32) {
        if self.replay.is_none() {
            return;
        }
        if tick < self.tick() {
            let start = Self::new(self.game, Arc::clone(self.stage.level()), self.team, self.seed);
            self.stage = start.stage;
            self.bots = start.bots;
        }
        self.stage.simulation_mut().play_all(&mut self.bots, tick);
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
        let mut bot = |player: usize, world: &World| match self.bots.get_mut(player) {
            Some(bot) => bot.play(world),
            None => Input::default(),
        };
        if let Some(replay) = &self.replay {
            if !replay.is_paused && tick <= replay.ticks {
                self.stage.update_all(seconds, bot, view, &mut host.audio);
            }
        } else if self.has_focus {
            let camera = self.stage.camera(self.viewport);
            let designer_first = |player: usize, world: &World| match player {
                0 => controls.next_tick(|pixel| camera.to_world(pixel)),
                _ => bot(player, world),
            };
            self.stage.update_all(seconds, designer_first, view, &mut host.audio);
        }
    }

    pub(crate) fn draw(&mut self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        self.viewport = viewport;
        self.stage.draw(view, Hud::default(), viewport, canvas);
    }
}
