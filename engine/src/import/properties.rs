//! Another program's custom properties as those of a piece or a level.

use std::collections::BTreeMap;
use std::path::Path;

use glam::DVec2;

use super::drawing::{Given, Property, Sheet};
use super::frame::{Frame, rounded};
use super::notes::Notes;
use super::target::same_words;
use crate::assets::LevelFiles;
use crate::language::{tr, tr_args};
use crate::level::{Allowed, Declaration, Kind, LevelFile, Link, MAX_PATH_POINTS, Value};
use crate::math::Color;
use crate::names::shortened;
use crate::system::files;

/// A piece that an object has become, for links to find.
pub(super) struct LinkTarget {
    pub kind: &'static Kind,
    pub id: String,
}

/// Turns the values of one sheet into those that a game allows.
pub(super) struct Translator<'a> {
    pub sheet: &'a Sheet,
    pub frame: &'a Frame,
    pub files: &'a LevelFiles,
    /// By the objects' ids in the other program.
    pub link_targets: BTreeMap<&'a str, LinkTarget>,
}

/// What has the properties.
pub(super) struct Owner<'a> {
    /// What a note calls it.
    pub name: &'a str,
    pub declarations: &'a [Declaration],
    /// Where its paths start, on the field.
    pub position: DVec2,
}

impl Translator<'_> {
    /// The key and the value that a property becomes, or else a note of why it does not.
    pub(super) fn translate(
        &self,
        property: &Property,
        owner: &Owner,
        notes: &mut Notes,
    ) -> Option<(&'static str, Value)> {
        let has_the_name = |declared: &&Declaration| same_words(declared.name, &property.name);
        let Some(declared) = owner.declarations.iter().find(has_the_name) else {
            let name = shortened(&property.name);
            let what = tr_args!(
                "the property \"{name}\", which {owner} does not have",
                name,
                owner = owner.name
            );
            notes.leave_out(1, what);
            return None;
        };
        let key = declared.name;
        let wanted = match self.value(&property.value, declared, owner.position) {
            Ok(wanted) => wanted,
            Err(reason) => {
                notes.leave_out(
                    1,
                    tr_args!("`{key}` of {owner}: {reason}", key, owner = owner.name, reason),
                );
                return None;
            }
        };
        Some((key, nearest(declared, wanted, owner.name, notes)?))
    }

    /// The error says why there is none.
    fn value(&self, given: &Given, declared: &Declaration, at: DVec2) -> Result<Value, String> {
        match (given, declared.allowed) {
            (&Given::Flag(flag), _) => Ok(Value::Flag(flag)),
            (&Given::Color(color), _) => Ok(Value::Color(color)),
            (&Given::Number(number), Allowed::Number { .. } | Allowed::Count { .. }) => {
                Ok(Value::Number(number))
            }
            (Given::Number(number), _) => self.of_text(&number.to_string(), declared),
            (Given::Text(text), _) => self.of_text(text, declared),
            (Given::File(path), _) => self.file(path, declared),
            (Given::Reference(id), Allowed::Link { .. }) => {
                link(self.link_targets.get(id.as_str()), declared)
            }
            (Given::Reference(id), _) => match self.sheet.guides.get(id) {
                Some(guide) => Ok(self.path(&guide.points(), at)),
                None => Err(tr("it refers to no polyline or polygon without a class").to_owned()),
            },
            (Given::Points(points), _) => Ok(self.path(points, at)),
            (Given::Other, _) => Err(tr("no level has values of its type").to_owned()),
        }
    }

    fn of_text(&self, text: &str, declared: &Declaration) -> Result<Value, String> {
        let value = match declared.allowed {
            Allowed::Text | Allowed::Lines => Some(Value::Text(text.to_owned())),
            Allowed::Number { .. } | Allowed::Count { .. } => {
                text.trim().parse::<f64>().ok().map(Value::Number)
            }
            Allowed::Flag { .. } => match text.trim().to_lowercase().as_str() {
                "true" | "1" => Some(Value::Flag(true)),
                "false" | "0" => Some(Value::Flag(false)),
                _ => None,
            },
            Allowed::Link { .. } => {
                return link(self.link_targets.values().find(|it| it.id == text), declared);
            }
            Allowed::Picture | Allowed::Sound => {
                return Err(tr("it is text, and must be of the type \"file\"").to_owned());
            }
            _ => option_named(declared, text).or_else(|| Color::from_hex(text).map(Value::Color)),
        };
        value.ok_or_else(|| tr!("it cannot be \"{text}\"", text = shortened(text)))
    }

    /// Only what is a picture or a sound is taken, whatever a map names.
    pub(super) fn file(&self, path: &Path, declared: &Declaration) -> Result<Value, String> {
        if !matches!(declared.allowed, Allowed::Picture | Allowed::Sound) {
            return Err(tr("it cannot be a file").to_owned());
        }
        let path = files::canonical(path).unwrap_or_else(|| path.to_owned());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let file = LevelFile::new(&name).map_err(|fault| fault.said_of(&name))?;
        let file = file.in_folder(path.parent());
        match self.files.warning(declared.allowed, &file) {
            Some(warning) => Err(warning.message),
            None => Ok(Value::File(file)),
        }
    }

    /// Points of the sheet as offsets from a piece, which is the path's first point by itself.
    pub(super) fn path(&self, points: &[DVec2], start: DVec2) -> Value {
        let offsets = points.iter().map(|&point| rounded(self.frame.point(point) - start));
        let mut offsets: Vec<_> = offsets.skip_while(|offset| *offset == DVec2::ZERO).collect();
        if offsets.last() == Some(&DVec2::ZERO) {
            offsets.pop();
        }
        Value::Path(offsets)
    }
}

/// The allowed value that is nearest to the wanted one, with a note if it is another or none.
pub(super) fn nearest(
    declared: &Declaration,
    wanted: Value,
    owner: &str,
    notes: &mut Notes,
) -> Option<Value> {
    let key = declared.name;
    let Some(value) = declared.nearest(wanted.clone()) else {
        let reason = match declared.allowed {
            Allowed::Outline => tr("it crosses itself, or has not 3 to 256 corners"),
            _ => tr("it is of the wrong type"),
        };
        notes.leave_out(1, tr_args!("`{key}` of {owner}: {reason}", key, owner, reason));
        return None;
    };
    match (&wanted, &value) {
        (Value::Number(wanted), Value::Number(allowed)) if wanted != allowed => notes.leave_out(
            1,
            tr_args!(
                "`{key}` = {wanted} of {owner}: the nearest allowed is {allowed}",
                key,
                wanted,
                owner,
                allowed
            ),
        ),
        (Value::Path(points), _) => notes.leave_out(
            points.len().saturating_sub(MAX_PATH_POINTS),
            tr_args!(
                "a point of `{key}` after the {most} that it may have",
                key,
                most = MAX_PATH_POINTS
            ),
        ),
        _ => {}
    }
    Some(value)
}

pub(super) fn option_named(declared: &Declaration, name: &str) -> Option<Value> {
    let Allowed::Choice { options, .. } = declared.allowed else { return None };
    options.iter().find(|option| same_words(option, name)).map(|option| Value::Choice(option))
}

fn link(target: Option<&LinkTarget>, declared: &Declaration) -> Result<Value, String> {
    match target {
        Some(target) if declared.can_link_to(target.kind) => Ok(Value::Link(Link::to(&target.id))),
        Some(target) => {
            Err(tr!("it cannot link to the kind \"{kind}\"", kind = target.kind.name()))
        }
        None => Err(tr("what it links to is no piece of this level").to_owned()),
    }
}
