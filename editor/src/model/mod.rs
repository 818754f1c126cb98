//! The document and all that can be done to it. Nothing here knows of a window.

mod arrange;
mod brush;
mod clipboard;
mod disk;
mod document;
mod draft;
mod file;
mod folder;
mod footprint;
mod grid;
mod handles;
mod level_files;
mod links;
mod naming;
mod notes;
mod number;
mod outline;
mod path;
mod recovery;
mod splice;
mod splicer;
mod stamp;
mod step;
#[cfg(test)]
mod tests;
mod tools;
mod trial;
mod turning;
mod typing;

pub(crate) use arrange::{Axis, Edge, mirror_image};
pub(crate) use brush::Brush;
pub(crate) use document::{Document, DocumentId, Saved};
pub(crate) use draft::{Draft, Stack, path_of};
pub(crate) use file::{SaveError, with_extension};
pub(crate) use folder::{Card, Folder};
pub(crate) use footprint::edge_towards;
pub(crate) use grid::Grid;
pub(crate) use handles::Handle;
pub(crate) use level_files::import_file;
pub(crate) use links::{LinkSource, links_of};
pub(crate) use naming::slug;
pub(crate) use number::parse_number;
pub(crate) use recovery::{Recovered, Recovery};
pub(crate) use tools::{Button, Pointer, Tool, Toolbox};
pub(crate) use trial::{RUNS, Run, Trial};
pub(crate) use typing::{Field, Typing};
