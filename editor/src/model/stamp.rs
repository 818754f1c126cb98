//! Stamps: pieces and tiles that are kept as a group, to be placed many times.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::DVec2;
use tama_engine::language::tr;
use tama_engine::level::{Level, Schema};

use super::clipboard::Excerpt;
use super::{Axis, Draft};

#[derive(Clone)]
pub(crate) struct Stamp {
    pub name: String,
    /// As it was made, in the clipboard's form.
    text: String,
    /// Where the pictures and sounds that it names are.
    folder: Option<PathBuf>,
    schema: Schema,
    /// What it places, as that is flipped now.
    pub(super) contents: Arc<Excerpt>,
    /// The same from right to left, which *Mirror* places with it.
    pub(super) mirrored: Arc<Excerpt>,
}

/// A new stamp has this and a number. It is stored, so it is English.
pub(super) const DEFAULT_NAME: &str = "Stamp";

impl Stamp {
    /// Its name as the palette shows it.
    pub(crate) fn title(&self) -> String {
        match self.name.trim().split_once(' ') {
            Some((DEFAULT_NAME, number)) if number.parse::<u32>().is_ok() => {
                tr!("Stamp {number}", number)
            }
            None if self.name.trim().is_empty() => tr("No name").to_owned(),
            _ => self.name.clone(),
        }
    }

    /// `None` if the text has nothing that a level of this schema can hold.
    pub(crate) fn read(
        name: String,
        text: String,
        folder: Option<PathBuf>,
        schema: Schema,
    ) -> Option<Self> {
        let contents =
            Draft::new(Level::new(schema, "")).excerpt_from(&text, folder.as_deref()).ok()?;
        let mirrored = flipped(&contents, Axis::X, schema)?;
        let contents = Arc::new(contents);
        Some(Self { name, text, folder, schema, contents, mirrored: Arc::new(mirrored) })
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(crate) fn contents(&self) -> &Arc<Excerpt> {
        &self.contents
    }

    pub(super) fn flip(&mut self, axis: Axis) {
        if let Some(contents) = flipped(&self.contents, axis, self.schema)
            && let Some(mirrored) = flipped(&contents, Axis::X, self.schema)
        {
            self.contents = Arc::new(contents);
            self.mirrored = Arc::new(mirrored);
        }
    }
}

/// It is flipped as a selection is, in a level of its own.
fn flipped(excerpt: &Excerpt, axis: Axis, schema: Schema) -> Option<Excerpt> {
    let mut level = Level::new(schema, "");
    level.set_size(excerpt.bounds()?.max.as_dvec2());
    let mut draft = Draft::new(level);
    draft.paste(excerpt.clone(), DVec2::ZERO);
    draft.flip(axis);
    draft.excerpt_from(&draft.selection_as_text(), draft.folder_of_selection().as_deref()).ok()
}
