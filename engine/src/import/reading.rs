//! Reading the other programs' files within limits, and telling which format one is in.

use std::fmt::Display;
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::language::{tr, tr_args};
use crate::report::{Report, Source, foreign_kind};
use crate::system::{files, page};

const MAX_BYTES: u64 = 64 << 20;

/// An empty object takes a hundred times more room in memory than in a file, so they are counted.
const MAX_JSON_OBJECTS: usize = 2_000_000;

/// How a PNG and a JPEG start.
const PICTURE_SIGNATURES: [&[u8]; 2] = [b"\x89PNG", b"\xff\xd8\xff"];

const WHAT_IS_IMPORTED: &str =
    "choose a PNG, a JPEG, a Tiled map (.tmx, .tmj) or an LDtk project (.ldtk)";

/// The cure for a file that its own program would not write.
pub(super) const SAVE_AGAIN: &str = "open it in the program that made it, and save it again";

pub(super) enum Format {
    Picture,
    Tiled,
    Ldtk,
}

/// The keys that tell one sort of JSON file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TellingKeys {
    layers: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    layer_instances: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    object: Option<IgnoredAny>,
}

impl Format {
    pub(super) fn of(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        if is_picture(bytes) {
            return Ok(Self::Picture);
        }
        match first_letter(bytes) {
            Some('<') => Ok(Self::Tiled),
            Some('{') => Self::of_json(path, &parse_json(path, &Source::lossy_text(bytes))?),
            _ => {
                let message = match foreign_kind(bytes) {
                    Some(kind) => tr!("this is {kind}, which cannot be imported", kind),
                    None if bytes.is_empty() => tr("the file is empty").to_owned(),
                    None => tr("this is no file that can be imported").to_owned(),
                };
                Err(error(path, message, tr(WHAT_IS_IMPORTED)))
            }
        }
    }

    fn of_json(path: &Path, keys: &TellingKeys) -> Result<Self, Report> {
        if keys.layers.is_some() && keys.tilewidth.is_some() {
            Ok(Self::Tiled)
        } else if keys.defs.is_some() || keys.levels.is_some() {
            Ok(Self::Ldtk)
        } else if keys.layer_instances.is_some() {
            Err(error(
                path,
                tr("this is one level of an LDtk project"),
                tr("choose the .ldtk file"),
            ))
        } else if keys.tilewidth.is_some() || keys.object.is_some() {
            Err(not_a_map(path))
        } else {
            Err(error(path, tr("this JSON is neither Tiled's nor LDtk's"), tr(WHAT_IS_IMPORTED)))
        }
    }
}

/// Whether a file starts as one of the formats does.
#[cfg(all(feature = "platform", feature = "shell"))]
pub(crate) fn is_importable(bytes: &[u8]) -> bool {
    is_picture(bytes) || matches!(first_letter(bytes), Some('<' | '{'))
}

fn is_picture(bytes: &[u8]) -> bool {
    PICTURE_SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
}

pub(super) fn first_letter(bytes: &[u8]) -> Option<char> {
    const SAMPLE_BYTES: usize = 1000;
    Source::lossy_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]).trim_start().chars().next()
}

pub(super) fn error(path: &Path, message: impl Display, cure: impl Display) -> Report {
    Report::error(&path.display().to_string(), message, cure)
}

/// An error at an offset in the text of a file.
pub(super) fn error_at(path: &Path, text: &str, offset: usize, message: impl Display) -> Report {
    let start = text.floor_char_boundary(offset);
    let span = start..text.ceil_char_boundary(start + 1);
    Report::error_at(&path.display().to_string(), text, span, message, tr(SAVE_AGAIN))
}

pub(super) fn not_a_map(path: &Path) -> Report {
    error(
        path,
        tr("this is a tileset or a template, and not a map"),
        tr("choose a map that uses it"),
    )
}

pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Report> {
    within_limit(path, files::read_start(path, MAX_BYTES + 1))
}

/// A file that a command names, which may be a pipe.
#[cfg(all(feature = "platform", feature = "shell"))]
pub(crate) fn read_named_file(path: &Path) -> Result<Vec<u8>, Report> {
    within_limit(path, files::read_stream(path, MAX_BYTES + 1))
}

/// A file that another one needs, and the message for when it is not there.
pub(super) fn read_part(path: &Path, if_missing: &str) -> Result<Vec<u8>, Report> {
    if !files::exists(path) {
        let cure = if page::is_present() {
            tr("drop the whole folder that has both files on the page")
        } else {
            tr("copy it along with the file that you import, to the same place beside that")
        };
        return Err(error(path, if_missing, cure));
    }
    read_file(path)
}

fn within_limit(path: &Path, read: std::io::Result<Vec<u8>>) -> Result<Vec<u8>, Report> {
    let bytes = read.map_err(|cause| Report::unreadable(&path.display().to_string(), &cause))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(error(path, tr("the file is larger than 64 MiB"), tr("split it into several")));
    }
    Ok(bytes)
}

pub(super) fn parse_json<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, Report> {
    if text.matches('{').count() > MAX_JSON_OBJECTS {
        return Err(error(
            path,
            tr("it has more than 2,000,000 parts"),
            tr("split it into several files"),
        ));
    }
    serde_json::from_str(text).map_err(|fault| {
        let lines_before = text.split_inclusive('\n').take(fault.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + fault.column().saturating_sub(1);
        let message = fault.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(words, _)| words);
        error_at(path, text, offset, tr_args!("the file is damaged here: {fault}", fault = message))
    })
}

/// A path that is written in the file at `file`. On Windows, some programs write backslashes.
pub(super) fn beside(file: &Path, relative: &str) -> std::path::PathBuf {
    file.parent().unwrap_or(file).join(relative.replace('\\', "/"))
}

/// The name of the level in a file that has one.
pub(super) fn title_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
