//! Tiled's XML files, read by the `tiled` crate.

use std::convert::Infallible;
use std::io::Cursor;
use std::path::Path;
use std::vec::IntoIter;

use serde_json::json;
use tiled::{LayerType, Loader, ObjectAlignment, ObjectShape, PropertyValue, ResourceReader};

use super::format::{Layer, Map, Object, Point, Property, Template, Text, Tile, Tileset};
use super::xml::{ObjectKeys, Split, split};
use crate::import::reading::{SAVE_AGAIN, error, not_a_map};
use crate::language::{tr, tr_args};
use crate::report::Report;

/// The crate is told that it reads this, so that it leaves relative paths as they are.
const NO_FOLDER: &str = "file";

/// The one file that the crate gets.
struct OneFile(Vec<u8>);

impl ResourceReader for OneFile {
    type Resource = Cursor<Vec<u8>>;
    type Error = Infallible;

    fn read_from(&mut self, _: &Path) -> Result<Self::Resource, Infallible> {
        Ok(Cursor::new(std::mem::take(&mut self.0)))
    }
}

pub(super) fn read_map(path: &Path, text: &str) -> Result<Map, Report> {
    let split = split(path, text)?;
    match split.root.as_str() {
        "map" => map_of(path, split),
        "tileset" | "template" => Err(not_a_map(path)),
        _ => Err(error(path, tr("this XML is not a Tiled map"), tr("choose a .tmx file"))),
    }
}

pub(super) fn read_tileset(path: &Path, text: &str) -> Result<Tileset, Report> {
    let mut loader = Loader::with_reader(OneFile(split(path, text)?.xml));
    let tileset = loader.load_tsx_tileset(NO_FOLDER).map_err(|fault| damaged(path, fault))?;
    Ok(tileset_of(&tileset))
}

pub(super) fn read_template(path: &Path, text: &str) -> Result<Template, Report> {
    let mut map = map_of(path, split(path, text)?)?;
    let object = map.layers.pop().and_then(|mut layer| layer.objects.pop());
    let object = object.ok_or_else(|| damaged(path, tr("the template has no object")))?;
    Ok(Template { tileset: map.tilesets.pop(), object })
}

fn damaged(path: &Path, fault: impl std::fmt::Display) -> Report {
    error(path, tr_args!("the file is damaged: {fault}", fault), tr(SAVE_AGAIN))
}

fn map_of(path: &Path, split: Split) -> Result<Map, Report> {
    let mut loader = Loader::with_reader(OneFile(split.xml));
    let map = loader.load_tmx_map(NO_FOLDER).map_err(|fault| damaged(path, fault))?;
    let mut tilesets = split.tilesets;
    let embedded = tilesets.iter_mut().filter(|tileset| tileset.source.is_none());
    for (tileset, read) in embedded.zip(map.tilesets()) {
        *tileset = Tileset { firstgid: tileset.firstgid, ..tileset_of(read) };
    }
    let mut rest =
        SetAside { tile_layers: split.tile_layers.into_iter(), objects: split.objects.into_iter() };
    Ok(Map {
        orientation: Some(map.orientation.to_string()),
        width: map.width,
        height: map.height,
        tilewidth: map.tile_width,
        tileheight: map.tile_height,
        infinite: map.infinite(),
        tilesets,
        layers: map.layers().map(|layer| layer_of(layer, &mut rest)).collect(),
        properties: properties_of(&map.properties),
    })
}

/// What the crate was not given of the layers and objects that are still to come.
struct SetAside {
    tile_layers: IntoIter<Layer>,
    objects: IntoIter<ObjectKeys>,
}

fn layer_of(read: tiled::Layer, rest: &mut SetAside) -> Layer {
    let mut layer = Layer::default();
    match read.layer_type() {
        LayerType::Tiles(_) => layer = rest.tile_layers.next().unwrap_or_default(),
        LayerType::Objects(group) => {
            let objects = group.objects().zip(&mut rest.objects);
            layer.objects = objects.map(|(object, keys)| object_of(&object, keys)).collect();
        }
        LayerType::Image(content) => layer.image = content.image.as_ref().map(path_of),
        LayerType::Group(group) => {
            layer.layers = group.layers().map(|inner| layer_of(inner, rest)).collect();
        }
    }
    Layer {
        name: read.name.clone(),
        visible: Some(read.visible),
        offsetx: widen(read.offset_x),
        offsety: widen(read.offset_y),
        properties: properties_of(&read.properties),
        ..layer
    }
}

fn object_of(read: &tiled::ObjectData, keys: ObjectKeys) -> Object {
    let mut object = Object {
        id: read.id(),
        template: keys.template,
        name: keys.has_name.then(|| read.name.clone()),
        class: read.user_type.clone(),
        gid: keys.gid,
        x: widen(read.x),
        y: widen(read.y),
        rotation: keys.has_rotation.then(|| widen(read.rotation)),
        visible: keys.has_visibility.then_some(read.visible),
        properties: properties_of(&read.properties),
        ..Object::default()
    };
    let point = |&(x, y): &(f32, f32)| Point { x: widen(x), y: widen(y) };
    match &read.shape {
        ObjectShape::Ellipse { .. } => object.ellipse = true,
        ObjectShape::Point(..) => object.point = true,
        ObjectShape::Polygon { points } => {
            object.polygon = Some(points.iter().map(point).collect())
        }
        ObjectShape::Polyline { points } => {
            object.polyline = Some(points.iter().map(point).collect());
        }
        ObjectShape::Text { text, .. } => object.text = Some(Text { text: text.clone() }),
        ObjectShape::Rect { .. } | ObjectShape::Capsule { .. } => {}
    }
    if let ObjectShape::Rect { width, height }
    | ObjectShape::Ellipse { width, height }
    | ObjectShape::Capsule { width, height }
    | ObjectShape::Text { width, height, .. } = read.shape
        && keys.has_size
    {
        object.width = Some(widen(width));
        object.height = Some(widen(height));
    }
    object
}

fn tileset_of(read: &tiled::Tileset) -> Tileset {
    let alignment = match read.object_alignment {
        ObjectAlignment::Unspecified => "unspecified",
        ObjectAlignment::TopLeft => "topleft",
        ObjectAlignment::Top => "top",
        ObjectAlignment::TopRight => "topright",
        ObjectAlignment::Left => "left",
        ObjectAlignment::Center => "center",
        ObjectAlignment::Right => "right",
        ObjectAlignment::BottomLeft => "bottomleft",
        ObjectAlignment::Bottom => "bottom",
        ObjectAlignment::BottomRight => "bottomright",
    };
    Tileset {
        name: read.name.clone(),
        tilewidth: read.tile_width,
        tileheight: read.tile_height,
        margin: read.margin,
        spacing: read.spacing,
        columns: read.columns,
        image: read.image.as_ref().map(path_of),
        tileoffset: Point { x: read.offset_x.into(), y: read.offset_y.into() },
        objectalignment: alignment.to_owned(),
        tilerendersize: read.tile_render_size.to_string(),
        tiles: read.tiles().map(|(id, tile)| tile_of(id, &tile)).collect(),
        ..Tileset::default()
    }
}

fn tile_of(id: u32, read: &tiled::TileData) -> Tile {
    let part = read.image_rect.unwrap_or_default();
    Tile {
        id,
        class: read.user_type.clone(),
        properties: properties_of(&read.properties),
        image: read.image.as_ref().map(path_of),
        x: part.x.unsigned_abs(),
        y: part.y.unsigned_abs(),
        width: Some(part.width.unsigned_abs()),
        height: Some(part.height.unsigned_abs()),
        ..Tile::default()
    }
}

fn path_of(image: &tiled::Image) -> String {
    image.source.to_string_lossy().into_owned()
}

/// By name. The members of a class stand in its place.
fn properties_of(read: &tiled::Properties) -> Vec<Property> {
    let mut named: Vec<_> = read.iter().collect();
    named.sort_by_key(|&(name, _)| name);
    let mut properties = Vec::new();
    for (name, value) in named {
        let (type_name, value) = match value {
            PropertyValue::BoolValue(flag) => ("bool", json!(flag)),
            PropertyValue::FloatValue(number) => ("float", json!(widen(*number))),
            PropertyValue::IntValue(number) => ("int", json!(number)),
            PropertyValue::StringValue(text) => ("string", json!(text)),
            PropertyValue::FileValue(path) => ("file", json!(path)),
            PropertyValue::ObjectValue(id) => ("object", json!(id)),
            PropertyValue::ListValue(_) => ("list", json!([])),
            PropertyValue::ColorValue(tiled::Color { alpha, red, green, blue }) => {
                ("color", json!(format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")))
            }
            PropertyValue::ClassValue { properties: members, .. } => {
                properties.extend(properties_of(members));
                continue;
            }
        };
        properties.push(Property { name: name.clone(), type_name: type_name.to_owned(), value });
    }
    properties
}

/// The crate has `f32`s. This gives back the digits that were in the file.
fn widen(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}
