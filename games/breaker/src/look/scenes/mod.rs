//! The scenes behind the levels: a still picture, and a few small props that move in front of it.

mod designs;
mod motion;
mod stills;

use tama_engine::game::*;
use tama_engine::level::in_words;
use tama_engine::play::Scenery;

use self::motion::{DESIGN_SIZE, Prop, Staging};
use self::stills::Stills;
use crate::scene;
use crate::settings::{BACKDROP, Chapter};

/// In an area that is wider than a scene, this share of what does not fit is cut from the sky.
const SKY_CUT_SHARE: f32 = 0.75;

/// The scene that stands for each chapter in the editor's list, counted from 0.
const SAMPLE_SCENE: usize = 1;

pub(super) struct Scenes {
    stills: Stills,
    /// By [`Prop`].
    props: Vec<Picture>,
    /// By chapter.
    music: Vec<Music>,
}

impl Scenes {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        Ok(Self {
            stills: Stills::load(assets)?,
            props: Prop::ALL.iter().map(|prop| prop.load(assets)).collect::<Result<_, _>>()?,
            music: Chapter::NAMES
                .iter()
                .map(|name| assets.music(name))
                .collect::<Result<_, _>>()?,
        })
    }

    /// Covers an area with the level's own backdrop, or else with its scene.
    pub(super) fn draw(
        &self,
        level: &Level,
        files: &LevelFiles,
        area: Rect,
        seconds: f32,
        canvas: &mut Canvas,
    ) {
        Scenery::draw_own_or(level, files, area, canvas, |canvas| {
            self.draw_scene(level.get(BACKDROP), scene::index_of(level), area, seconds, canvas);
        });
    }

    /// The level's own music, or else its chapter's.
    pub(super) fn music<'a>(&'a self, level: &Level, files: &'a LevelFiles) -> &'a Music {
        let usual = &self.music[level.get(BACKDROP) as usize];
        files.music(&level.get(Scenery::MUSIC)).unwrap_or(usual)
    }

    /// Shows each chapter by one of its scenes.
    pub(super) fn legend(&self) -> impl Iterator<Item = Legend> {
        Chapter::ALL.iter().map(|&chapter| {
            let picture = self.stills.thumbnail(chapter, SAMPLE_SCENE);
            Legend::picture(picture, in_words(chapter.name()), "").for_option(chapter)
        })
    }

    fn draw_scene(
        &self,
        chapter: Chapter,
        index: usize,
        area: Rect,
        seconds: f32,
        canvas: &mut Canvas,
    ) {
        let scale = (area.size() / DESIGN_SIZE).max_element();
        let size = DESIGN_SIZE * scale;
        let cut_height = size.y - area.size().y;
        let center = area.center() - Vec2::Y * cut_height * (SKY_CUT_SHARE - 0.5);

        let still = self.stills.for_area(chapter, index, area, canvas);
        canvas.draw(Sprite::new(&still, center).size(size));

        let staging = Staging { props: &self.props, center, scale, seconds };
        for (seed, motion) in (0..).zip(designs::motions(chapter, index)) {
            motion.draw(&staging, seed, canvas);
        }
    }
}
