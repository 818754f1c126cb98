//! The bot playing the campaign behind the menus.

use std::sync::Arc;

use super::context::Context;
use super::pack::OpenPack;
use crate::audio::{Audio, Music};
use crate::gfx::{Camera, Sprite};
use crate::input::Input;
use crate::level::{Level, boss};
use crate::menu::PAGE;
use crate::play::{PackLevel, Stage};
use crate::sim::{Bot, Setup, Skill, Start};
use crate::specs::World;
use crate::{Host, Rect, vec2};

/// Where on the page it plays.
const WINDOW: Rect = Rect { min: vec2(520.0, 64.0), max: vec2(1224.0, 592.0) };

const SECONDS_PER_LEVEL: f32 = 25.0;
const SECONDS_AFTER_THE_END: f32 = 2.0;
const FADE_IN_SECONDS: f32 = 0.5;

/// With no campaign, it plays one of so many of the first endless levels.
const ENDLESS_LEVELS_SHOWN: usize = 5;

pub(super) struct Demo {
    stage: Stage,
    bot: Option<Box<dyn Bot>>,
    music: Option<Music>,
    seconds: f32,
}

impl Demo {
    pub(super) fn new(context: &mut Context) -> Self {
        let game = context.game;
        let seed = context.seeds.below(u32::MAX);
        let pack = context.campaign.clone().or_else(|| OpenPack::endless(game, seed));
        let mut levels = pack.as_ref().map_or(&[][..], |pack| pack.levels());
        if context.campaign.is_none() {
            levels = &levels[..levels.len().min(ENDLESS_LEVELS_SHOWN)];
        }
        let load = |entry: Option<&PackLevel>| {
            let level = entry.and_then(|entry| entry.load(game).ok());
            level.unwrap_or_else(|| Level::new(game.schema(), ""))
        };
        let first_music = || context.view.music(&load(levels.first()));
        let music = context.view.title_music().or_else(first_music).cloned();
        // It gives no boss away. The first level is no secret, whatever it has.
        let first = context.seeds.below(levels.len().max(1) as u32) as usize;
        let mut candidates = (0..=first).rev().map(|index| load(levels.get(index)));
        let level = candidates.find(|level| !boss::is_in(level));
        let level = level.unwrap_or_else(|| load(levels.first()));

        let mut start = Start::from(Setup::new(seed.into()));
        start.options = context.own_options.clone();
        let mut stage = Stage::start(game, Arc::new(level), start);
        stage.allow(false, false);
        Self { stage, bot: game.bot(Skill::Best, seed.into()), music, seconds: 0.0 }
    }

    pub(super) fn apply_own_options(&mut self, context: &Context) {
        self.stage.set_options(&context.own_options);
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(super) fn play_music(&self, audio: &mut Audio) {
        audio.play_music(self.music.as_ref());
    }

    pub(super) fn frame(&mut self, context: &mut Context, host: &mut Host, seconds: f32) {
        self.seconds += seconds;
        let has_ended = self.stage.seconds_since_the_end() > SECONDS_AFTER_THE_END;
        if has_ended || self.seconds > SECONDS_PER_LEVEL {
            *self = Self::new(context);
        }
        self.play_music(&mut host.audio);
        let mut player = |world: &World| match &mut self.bot {
            Some(bot) => bot.play(world),
            None => Input::default(),
        };
        self.stage.update(seconds, &mut player, &context.view, &mut Audio::silent());

        let canvas = &mut host.canvas;
        let viewport = canvas.bounds();
        let window = Camera::fit(PAGE, viewport).area_to_canvas(WINDOW);
        let field = self.stage.draw_bare(&context.view, viewport, window, canvas);
        let cover = canvas.theme().background.faded(1.0 - self.seconds / FADE_IN_SECONDS);
        canvas.draw(Sprite::rect(field).tint(cover));
    }
}
