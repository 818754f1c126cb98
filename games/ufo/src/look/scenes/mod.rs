//! The scenes that go by behind a stage: layers of a few grey props, coloured and set in motion.

mod designs;
mod flyby;
mod layer;

use std::sync::OnceLock;

use tama_engine::game::*;
use tama_engine::level::{Schema, in_words};

use self::designs::design;
use self::flyby::Flyby;
use self::layer::Prop;
use crate::kinds;
use crate::properties::{SCENE, SETTINGS, Scene};

pub(super) struct Scenes {
    /// By [`Prop`].
    props: Vec<Picture>,
    /// By scene and layer, from when each is first seen. Tinting a large picture in every frame
    /// would be several times as slow in software.
    colored: Vec<Vec<OnceLock<Picture>>>,
}

impl Scenes {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let unseen = |&scene| vec![OnceLock::new(); design(scene).layers.len()];
        Ok(Self {
            props: assets.pictures("props/", Prop::NAMES)?,
            colored: Scene::ALL.iter().map(unseen).collect(),
        })
    }

    /// Covers an area that has the field in its middle.
    pub(super) fn draw(
        &self,
        scene: Scene,
        level: &Level,
        area: Rect,
        seconds: f32,
        canvas: &mut Canvas,
    ) {
        let Some(flyby) = Flyby::new(level, area, canvas.visible(), seconds) else { return };
        for (layer, colored) in design(scene).layers.iter().zip(&self.colored[scene as usize]) {
            let picture = colored.get_or_init(|| layer.color(&self.props[layer.prop as usize]));
            flyby.draw(layer, picture, canvas);
        }
    }
}

/// Shows each scene by an empty stage that has it.
pub(super) fn legend() -> impl Iterator<Item = Legend> {
    Scene::ALL.iter().map(|&scene| {
        let mut level = Level::new(Schema::new("ufo", kinds::ALL, SETTINGS), "");
        level.set(SCENE.declaration().name, scene);
        Legend::level(level, in_words(scene.name()), design(scene).text).for_option(scene)
    })
}
