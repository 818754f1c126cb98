//! The document and all that can be done to it. Nothing here knows of a window.

mod arrange;
mod brush;
mod clipboard;
mod disk;
mod document;
mod draft;
mod file;
mod folder;
mod grid;
mod naming;
mod notes;
mod number;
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
mod typing;

pub(crate) use arrange::{Axis, Edge};
pub(crate) use brush::Brush;
pub(crate) use document::{Document, DocumentId, Saved};
pub(crate) use draft::{Draft, Stack, path_of};
pub(crate) use file::{SaveError, with_extension};
pub(crate) use folder::{Card, Folder};
pub(crate) use grid::Grid;
pub(crate) use naming::slug;
pub(crate) use number::parse_number;
pub(crate) use recovery::{Recovered, Recovery};
pub(crate) use tools::{Button, Handle, Pointer, Tool, Toolbox};
pub(crate) use trial::{RUNS, Run, Trial};
pub(crate) use typing::{Field, Typing};
