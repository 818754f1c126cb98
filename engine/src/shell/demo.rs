//! The bot playing the campaign behind the menus.

use std::sync::Arc;

use super::Context;
use super::pack::OpenPack;
use crate::audio::{Audio, Music};
use crate::gfx::{Camera, Sprite, palette};
use crate::input::Input;
use crate::level::Level;
use crate::menu::PAGE;
use crate::play::Stage;
use crate::sim::{Bot, Setup, Skill};
use crate::specs::World;
use crate::{Host, Rect, vec2};

/// Where on the page it plays.
const WINDOW: Rect = Rect { min: vec2(520.0, 96.0), max: vec2(1224.0, 624.0) };

const SECONDS_PER_LEVEL: f32 = 25.0;

pub(super) struct Demo {
    stage: Stage,
    bot: Box<dyn Bot>,
    music: Option<Music>,
    seconds: f32,
}

impl Demo {
    pub(super) fn new(context: &mut Context) -> Self {
        let (game, seed) = (context.game, context.seeds.below(u32::MAX));
        let pack = context.campaign.clone().or_else(|| OpenPack::endless(game, seed));
        let levels = pack.as_ref().map_or(&[][..], |pack| pack.levels());
        let levels =
            &levels[..if context.campaign.is_some() { levels.len() } else { levels.len().min(5) }];
        let empty = || Level::new(game.schema(), "");
        let first = levels.first().and_then(|level| level.load(game).ok()).unwrap_or_else(empty);
        let level = context
            .seeds
            .pick(levels)
            .and_then(|level| level.load(game).ok())
            .unwrap_or_else(empty);
        let mut stage = Stage::new(game, Arc::new(level), Setup::new(seed.into()));
        stage.allow(false, false);
        let bot = game
            .bot(Skill::Best, seed.into())
            .unwrap_or_else(|| Box::new(|_: &World| Input::default()));
        Self { stage, bot, music: context.view.music(&first).cloned(), seconds: 0.0 }
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn frame(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        self.seconds += seconds;
        if self.seconds > SECONDS_PER_LEVEL || self.stage.seconds_since_the_end() > 2.0 {
            *self = Self::new(context);
        }
        host.audio.play_music(self.music.as_ref());
        self.stage.update(seconds, &mut *self.bot, &context.view, &mut Audio::silent());

        let (viewport, canvas) = (host.canvas.bounds(), &mut host.canvas);
        let window = Camera::fit(PAGE, viewport).area_to_canvas(WINDOW);
        let field = self.stage.draw_bare(&context.view, viewport, window, canvas);
        canvas.draw(Sprite::rect(field).tint(palette::INK.faded(1.0 - self.seconds * 2.0)));
    }
}
