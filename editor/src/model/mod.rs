//! The document and all that can be done to it. Nothing here knows of a window.

mod arrange;
mod brush;
mod clipboard;
mod document;
mod draft;
mod file;
mod folder;
mod recovery;
mod splice;
#[cfg(test)]
mod tests;
mod tools;
mod trial;

pub(crate) use arrange::{Axis, Edge};
pub(crate) use brush::Grid;
pub(crate) use document::Document;
pub(crate) use draft::{Draft, path_of};
pub(crate) use file::{SaveError, with_extension};
pub(crate) use folder::{Folder, slug};
pub(crate) use recovery::{Recovered, Recovery};
pub(crate) use tools::{Button, Handle, Pointer, Tool, Toolbox};
pub(crate) use trial::{RUNS, Trial};
