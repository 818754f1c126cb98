//! A sort of thing in the imported file, and what it is to become.

use super::art::Art;
use super::target::Target;
use crate::gfx::Picture;
use crate::level::Schema;
use crate::math::Color;

/// All the tiles, objects or pixels that go by one name.
#[derive(Clone, Debug)]
pub struct Sort {
    name: String,
    /// Any of them may name a kind or a tile.
    classes: Vec<String>,
    pub(super) count: usize,
    pub(super) art: Art,
    pub(super) picture: Option<Picture>,
    /// The average of its picture.
    pub(super) color: Option<Color>,
    named: Option<Target>,
    pub(super) chosen: Option<Target>,
}

impl Sort {
    pub(super) fn new(name: &str, classes: Vec<String>, art: Art) -> Self {
        let name = name.to_owned();
        Self { name, classes, count: 0, art, picture: None, color: None, named: None, chosen: None }
    }

    /// Its class. Without one, it is `tileset:id` for a tile, `layer:name` for an object, and
    /// `#rrggbb` for a pixel.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many there are, in all the levels.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What it looks like in the other program, if that is known.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Whether its class names one of the game's kinds or tiles.
    pub fn is_named(&self) -> bool {
        self.named.is_some()
    }

    /// What was chosen for it, or else what its class names.
    pub fn target(&self) -> Option<Target> {
        self.chosen.or(self.named)
    }

    /// Says what it becomes, which must be of the import's game.
    pub fn choose(&mut self, target: Target) {
        self.chosen = (Some(target) != self.named).then_some(target);
    }

    pub(super) fn match_with(&mut self, schema: Schema) {
        self.named = self.classes.iter().find_map(|class| Target::of_class(schema, class));
        self.chosen = None;
    }
}
