//! Tiled's files, in the shape of their JSON form. The XML form is read into the same types.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::language::tr;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
    pub properties: Vec<Property>,
}

/// Of any type. What its type lacks is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub properties: Vec<Property>,
    pub width: u32,
    pub height: u32,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub image: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// The tiles of a layer or a chunk, row by row.
#[derive(Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub(super) enum Data {
    Gids(Vec<u32>),
    Base64(String),
}

/// An untagged enum would first copy each number into 32 bytes.
impl TryFrom<Box<RawValue>> for Data {
    type Error = &'static str;

    fn try_from(json: Box<RawValue>) -> Result<Self, Self::Error> {
        let json = json.get();
        let data = if json.starts_with('"') {
            serde_json::from_str(json).map(Self::Base64)
        } else {
            serde_json::from_str(json).map(Self::Gids)
        };
        data.map_err(|_| tr("the data before this is not a list of tiles"))
    }
}

/// With a `source`, it has nothing else but `firstgid`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub columns: u32,
    pub image: Option<String>,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    /// Tiled 1.9 alone writes `class`.
    #[serde(rename = "type")]
    pub type_name: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// In a collection of images: the image, its size, and the part of it that is used.
    pub image: Option<String>,
    pub imagewidth: u32,
    pub imageheight: u32,
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
}

/// What is `None` comes from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub template: Option<String>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub type_name: String,
    pub class: String,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub ellipse: bool,
    pub point: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<Text>,
    pub properties: Vec<Property>,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Text {
    pub text: String,
}

#[derive(Deserialize)]
pub(super) struct Property {
    pub name: String,
    #[serde(default, rename = "type")]
    pub type_name: String,
    #[serde(default)]
    pub value: serde_json::Value,
}
