//! The level being played in the editor: by the designer, or as one run of the bot's report.

use std::sync::Arc;

use tama_engine::gfx::Canvas;
use tama_engine::input::{Controls, Event, Input};
use tama_engine::level::Level;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::{Bot, Presence, Snapshot};
use tama_engine::specs::World;
use tama_engine::{Cartridge, Host, Rect, View};

use crate::model::{Script, Team};
use crate::playback::fast_forward;
use crate::timeline::Timeline;

/// The speeds at which a level can be played or watched, in percent.
const SPEEDS: [u32; 3] = [100, 50, 25];

/// What makes a level easier to try out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aids {
    /// Whether F5 goes on from the preview, while there is one.
    pub starts_at_playhead: bool,
    pub is_invulnerable: bool,
    /// One of [`SPEEDS`].
    pub speed: u32,
}

impl Aids {
    pub(crate) const DEFAULT: Self =
        Self { starts_at_playhead: true, is_invulnerable: false, speed: SPEEDS[0] };

    pub(crate) fn is_slowed(self) -> bool {
        self.speed < SPEEDS[0]
    }

    /// After the slowest speed comes the full one.
    pub(crate) fn slow_down(&mut self) {
        self.speed = SPEEDS.into_iter().find(|speed| *speed < self.speed).unwrap_or(SPEEDS[0]);
    }

    /// How much of the game's time passes in so many real seconds.
    pub(crate) fn slowed(self, seconds: f32) -> f32 {
        seconds * self.speed as f32 / 100.0
    }
}

pub(crate) struct Playtest {
    pub stage: Stage,
    /// That of the bot's run, if one is being watched.
    pub replay: Option<Timeline>,
    /// One for each player, if the game has a bot. The first is idle, since the designer plays.
    bots: Vec<Box<dyn Bot>>,
    pub seed: u64,
    /// Where the designer takes over from a preview. Until then, it runs as fast as it can.
    pub first_tick: Option<u32>,
    /// The pixels that it was last drawn in.
    viewport: Rect,
    has_focus: bool,
}

impl Playtest {
    fn of(stage: Stage, bots: Vec<Box<dyn Bot>>, seed: u64) -> Self {
        let viewport = Rect::default();
        Self { stage, replay: None, bots, seed, first_tick: None, viewport, has_focus: true }
    }

    pub(crate) fn new(game: Cartridge, level: Arc<Level>, team: Team, seed: u64) -> Self {
        let stage = Stage::new(game, level, team.setup(seed));
        Self::of(stage, team.bots(game, seed).unwrap_or_default(), seed)
    }

    /// The designer takes over from a preview at a tick. A snapshot from before that saves time.
    pub(crate) fn taking_over(
        script: Script,
        team: Team,
        tick: u32,
        snapshot: Option<&Snapshot>,
    ) -> Self {
        let seed = script.start.setup.seed;
        let bots = team.bots(script.game, seed).unwrap_or_default();
        let mut stage = Stage::start(script.game, script.level, script.start);
        if let Some(snapshot) = snapshot {
            stage.simulation_mut().restore(snapshot);
        }
        Self { first_tick: Some(tick), ..Self::of(stage, bots, seed) }
    }

    /// Replays a run of the bot's, which its seed determines.
    pub(crate) fn of_run(
        game: Cartridge,
        level: Arc<Level>,
        team: Team,
        seed: u64,
        ticks: u32,
    ) -> Self {
        let start = team.setup(seed).into();
        let mut replay =
            Timeline::new(Script { game, level, start, bots: Some(team), limit: ticks });
        replay.playback.is_playing = true;
        let stage = replay.playback.new_stage();
        Self { replay: Some(replay), ..Self::of(stage, Vec::new(), seed) }
    }

    pub(crate) fn tick(&self) -> u32 {
        self.stage.simulation().clock().ticks()
    }

    /// Brings a replay's lanes up to its recording, and its stage to its playhead.
    pub(crate) fn follow_replay(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.playback.recording.poll();
            replay.lay_out();
            replay.playback.catch_up(&mut self.stage);
        }
    }

    pub(crate) fn update(
        &mut self,
        view: &View,
        controls: &mut Controls,
        aids: Aids,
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
        let seconds = aids.slowed(seconds);
        if let Some(replay) = &mut self.replay {
            replay.playback.play(&mut self.stage, seconds, view, &mut host.audio);
            return;
        }
        if let Some(first_tick) = self.first_tick
            && self.stage.simulation().presence().is_absent()
            && !fast_forward(self.stage.simulation_mut(), first_tick, |_| &[])
        {
            return;
        }

        let presence = if aids.is_invulnerable { Presence::Invulnerable } else { Presence::Mortal };
        self.stage.set_presence(presence);
        if self.has_focus {
            host.keep_awake();
            let camera = self.stage.camera(self.viewport);
            let designer_first = |player: usize, world: &World| match self.bots.get_mut(player) {
                _ if player == 0 => controls.next_tick(|pixel| camera.to_world(pixel)),
                Some(bot) => bot.play(world),
                None => Input::default(),
            };
            self.stage.update_all(seconds, designer_first, view, &mut host.audio);
        }
    }

    pub(crate) fn draw(&mut self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        self.viewport = viewport;
        self.stage.draw(view, Hud::default(), viewport, canvas);
    }
}
