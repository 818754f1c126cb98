//! The fields of LDtk's entities and levels.

use std::path::Path;

use glam::{DVec2, dvec2};
use serde_json::Value;

use super::format::Field;
use crate::import::drawing::{Area, Given, Properties, Property};
use crate::import::reading::beside;
use crate::math::Color;

/// Without those that are not set. Points count cells, of which this is the first.
pub(super) fn read(fields: &[Field], first_cell: Area, project: &Path) -> Properties {
    let property = |field: &Field| {
        let value = given(&field.type_name, &field.value, first_cell, project)?;
        Some(Property { name: field.name.clone(), value })
    };
    fields.iter().filter_map(property).collect()
}

fn given(type_name: &str, value: &Value, first_cell: Area, project: &Path) -> Option<Given> {
    let point = |value: &Value| -> Option<DVec2> {
        let cell = dvec2(value["cx"].as_f64()?, value["cy"].as_f64()?);
        Some(first_cell.center() + cell * first_cell.size)
    };
    Some(match (type_name, value) {
        (_, Value::Null) => return None,
        (_, Value::Array(items)) if items.is_empty() => return None,
        ("Point", _) => Given::Points(vec![point(value)?]),
        ("Array<Point>", Value::Array(items)) => {
            Given::Points(items.iter().filter_map(point).collect())
        }
        ("EntityRef", _) => Given::Reference(value["entityIid"].as_str()?.to_owned()),
        ("FilePath", Value::String(path)) => Given::File(beside(project, path)),
        ("Color", Value::String(hex)) => Color::from_hex(hex).map_or(Given::Other, Given::Color),
        (_, Value::String(text)) => Given::Text(text.clone()),
        (_, Value::Bool(flag)) => Given::Flag(*flag),
        (_, Value::Number(number)) => number.as_f64().map_or(Given::Other, Given::Number),
        (_, Value::Array(_) | Value::Object(_)) => Given::Other,
    })
}
