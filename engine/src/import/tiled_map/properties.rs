//! Tiled's custom properties.

use std::path::Path;

use serde_json::Value;

use super::format;
use crate::import::drawing::{Given, Properties, Property};
use crate::import::reading::beside;
use crate::math::Color;

/// Those of something in the file at `path`, without the ones that are not set.
pub(super) fn read(properties: &[format::Property], path: &Path) -> Properties {
    let mut list = Vec::new();
    for property in properties {
        add(&property.name, &property.type_name, &property.value, path, &mut list);
    }
    list.into()
}

fn add(name: &str, type_name: &str, value: &Value, path: &Path, list: &mut Vec<Property>) {
    let value = match (type_name, value) {
        // The members of a class stand in its place. JSON gives them no types.
        (_, Value::Object(members)) => {
            for (name, value) in members {
                add(name, "member", value, path, list);
            }
            return;
        }
        (_, Value::String(text)) if text.is_empty() => return,
        ("object", id) if *id == 0 => return,
        ("object", id) => Given::Reference(id.to_string()),
        ("file", Value::String(file)) => Given::File(beside(path, file)),
        ("color", Value::String(text)) => color(text).map_or(Given::Other, Given::Color),
        ("member", Value::String(text)) if text.starts_with('#') => {
            color(text).map_or_else(|| Given::Text(text.clone()), Given::Color)
        }
        (_, Value::String(text)) => Given::Text(text.clone()),
        (_, Value::Bool(flag)) => Given::Flag(*flag),
        (_, Value::Number(number)) => number.as_f64().map_or(Given::Other, Given::Number),
        (_, Value::Null | Value::Array(_)) => Given::Other,
    };
    list.push(Property { name: name.to_owned(), value });
}

/// Tiled puts the opacity first: `#aarrggbb`.
fn color(text: &str) -> Option<Color> {
    let read = Color::from_hex(text)?;
    let has_opacity = text.trim().trim_start_matches('#').len() == "aarrggbb".len();
    Some(if has_opacity { Color { a: read.r, r: read.g, g: read.b, b: read.a } } else { read })
}
