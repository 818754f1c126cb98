//! The scenes that go by behind a stage: layers of a few grey props, coloured and set in motion.

mod designs;
mod flyby;
mod layer;

use std::sync::OnceLock;

use tama_engine::game::*;
use tama_engine::level::{Schema, in_words};

use self::designs::design;
use self::flyby::Flyby;
use self::layer::{Layer, Prop};
use crate::kinds;
use crate::properties::{SCENE, SETTINGS, Scene};

pub(super) struct Scenes {
    /// By [`Prop`].
    props: Vec<Picture>,
    /// Each is made when it is first seen, and shared by the layers that look alike. Tinting a large
    /// picture in every frame would be several times as slow in software.
    colored: Vec<(&'static Layer, OnceLock<Picture>)>,
}

impl Scenes {
    pub(super) fn load(assets: &Assets) -> Result<Self, AssetError> {
        let layers = Scene::ALL.iter().flat_map(|&scene| design(scene).layers);
        Ok(Self {
            props: assets.pictures("props/", Prop::NAMES)?,
            colored: layers.map(|layer| (layer, OnceLock::new())).collect(),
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
        for layer in design(scene).layers {
            let first_alike = self.colored.iter().find(|(other, _)| other.looks_like(layer));
            let Some((_, colored)) = first_alike else { continue };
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
