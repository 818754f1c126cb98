//! A Tiled map as a drawing. Its tilesets and templates may each be XML or JSON, as it may itself.

mod format;
mod gids;
mod objects;
mod properties;
mod tilesets;
mod tmx;
mod xml;

use std::collections::BTreeSet;
use std::path::Path;

use glam::{DVec2, dvec2, uvec2};
use serde::de::DeserializeOwned;

use self::format::Chunk;
use self::objects::Templates;
use self::tilesets::{Gids, Tilesets};
use super::art::Art;
use super::drawing::{
    Cell, Drawing, Edges, Flip, Form, Given, Layer, Object, Patch, Properties, Sheet,
};
use super::reading::{SAVE_AGAIN, beside, error, first_letter, parse_json, title_of};
use crate::language::{tr, tr_args};
use crate::names::shortened;
use crate::report::{Report, Source};

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Drawing, Report> {
    let map = read_either_form(path, bytes, tmx::read_map)?;
    if let Some(orientation) = map.orientation.filter(|it| it != "orthogonal") {
        let message = tr_args!(
            "the map is {orientation}, and a field is flat",
            orientation = shortened(&orientation)
        );
        return Err(error(
            path,
            message,
            tr("set its orientation to Orthogonal in Map Properties"),
        ));
    }
    let cell_size = uvec2(map.tilewidth, map.tileheight).as_dvec2();
    if cell_size.min_element() == 0.0 {
        return Err(error(path, tr("the map's tiles have no size"), tr(SAVE_AGAIN)));
    }
    let mut tilesets = Tilesets::default();
    let mut reader = MapReader {
        path,
        cell_size,
        gids: tilesets.load(map.tilesets, path)?,
        tilesets,
        templates: Templates::default(),
        referred_to: BTreeSet::new(),
        drawing: Drawing::default(),
        sheet: Sheet {
            name: title_of(path),
            size: uvec2(map.width, map.height).as_dvec2() * cell_size,
            edges: if map.infinite { Edges::Open(cell_size) } else { Edges::Fixed },
            properties: properties::read(&map.properties, path),
            ..Sheet::default()
        },
    };
    reader.note_references(&map.layers);
    for layer in map.layers {
        reader.add_layer(layer, &Group::default())?;
    }
    reader.drawing.add_sheet(reader.sheet);
    Ok(reader.drawing)
}

fn read_either_form<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
    read_xml: fn(&Path, &str) -> Result<T, Report>,
) -> Result<T, Report> {
    let text = Source::lossy_text(bytes);
    if first_letter(bytes) == Some('<') { read_xml(path, &text) } else { parse_json(path, &text) }
}

/// What a layer has from the groups around it, and adds to that.
#[derive(Clone, Default)]
struct Group {
    offset: DVec2,
    is_hidden: bool,
    properties: Vec<Properties>,
}

struct MapReader<'a> {
    path: &'a Path,
    cell_size: DVec2,
    gids: Gids,
    tilesets: Tilesets,
    templates: Templates,
    /// The ids that the properties of layers and objects have.
    referred_to: BTreeSet<String>,
    drawing: Drawing,
    sheet: Sheet,
}

impl MapReader<'_> {
    fn note_references(&mut self, layers: &[format::Layer]) {
        for layer in layers {
            let lists = layer.objects.iter().map(|it| &it.properties).chain([&layer.properties]);
            for list in lists {
                for property in properties::read(list, self.path).iter() {
                    if let Given::Reference(id) = &property.value {
                        self.referred_to.insert(id.clone());
                    }
                }
            }
            self.note_references(&layer.layers);
        }
    }

    fn add_layer(&mut self, read: format::Layer, outer: &Group) -> Result<(), Report> {
        let mut group = outer.clone();
        group.offset += dvec2(read.offsetx, read.offsety);
        group.is_hidden |= read.visible == Some(false);
        group.properties.push(properties::read(&read.properties, self.path));
        for inner in read.layers {
            self.add_layer(inner, &group)?;
        }

        let mut layer =
            Layer { name: read.name, properties: group.properties.clone(), ..Layer::default() };
        let (width, height) = (read.width, read.height);
        let whole = read.data.map(|data| Chunk { x: 0, y: 0, width, height, data });
        let compression = read.compression.unwrap_or_default();
        for chunk in whole.into_iter().chain(read.chunks) {
            self.add_chunk(chunk, &compression, &group, &mut layer)?;
        }
        for object in &read.objects {
            self.add_object(object, &group, &mut layer)?;
        }
        match read.image.filter(|image| !image.is_empty()) {
            Some(_) if group.is_hidden => self.leave_out_hidden(1, tr("the picture"), &layer),
            Some(_) if self.sheet.backdrop.is_some() => {
                self.drawing.notes.leave_out(1, tr("an image layer after the first"));
            }
            Some(image) => self.sheet.backdrop = Some(beside(self.path, &image)),
            None => {}
        }
        self.sheet.layers.push(layer);
        Ok(())
    }

    fn leave_out_hidden(&mut self, count: usize, what: &str, layer: &Layer) {
        let name = shortened(&layer.name);
        self.drawing
            .notes
            .leave_out(count, tr_args!("{what} of the hidden layer \"{name}\"", what, name));
    }

    fn add_chunk(
        &mut self,
        chunk: Chunk,
        compression: &str,
        group: &Group,
        layer: &mut Layer,
    ) -> Result<(), Report> {
        let count = self.drawing.make_room(self.path, uvec2(chunk.width, chunk.height))?;
        let gids = gids::unpack(&shortened(&layer.name), chunk.data, compression, count)
            .map_err(|message| error(self.path, message, tr(SAVE_AGAIN)))?;
        if group.is_hidden {
            self.leave_out_hidden(
                gids.iter().filter(|&&gid| gid != 0).count(),
                tr("a tile"),
                layer,
            );
            return Ok(());
        }
        layer.patches.push(Patch {
            corner: group.offset + dvec2(chunk.x.into(), chunk.y.into()) * self.cell_size,
            cell_size: self.cell_size,
            columns: chunk.width as usize,
            cells: gids.into_iter().map(|gid| self.cell(gid)).collect::<Result<_, _>>()?,
        });
        Ok(())
    }

    fn cell(&mut self, gid: u32) -> Result<Cell, Report> {
        if gid & !Flip::BITS == 0 {
            return Ok(Cell::EMPTY);
        }
        let Some(tile) = self.gids.tile(gid) else {
            self.drawing.notes.leave_out(1, tr("a tile that is in none of the map's tilesets"));
            return Ok(Cell::EMPTY);
        };
        Ok(Cell::new(self.tilesets.symbol(tile, "", &mut self.drawing)?, Flip::of_gid(gid)))
    }

    fn add_object(
        &mut self,
        read: &format::Object,
        group: &Group,
        layer: &mut Layer,
    ) -> Result<(), Report> {
        let about = self.templates.describe(read, &self.gids, self.path, &mut self.tilesets)?;
        let mut object = Object {
            symbol: 0,
            id: read.id.to_string(),
            name: about.name.clone(),
            origin: group.offset + dvec2(read.x, read.y),
            area: about.area(&self.tilesets),
            angle: about.angle,
            flip: about.flip,
            form: about.form.clone(),
            properties: about.properties.clone(),
        };
        let has_points = matches!(object.form, Form::Polygon(_) | Form::Polyline(_));
        if has_points && about.class.is_empty() && self.referred_to.contains(&object.id) {
            self.sheet.guides.insert(object.id.clone(), object);
        } else if group.is_hidden {
            self.leave_out_hidden(1, tr("an object"), layer);
        } else if about.is_hidden {
            self.drawing.notes.leave_out(1, tr("a hidden object"));
        } else {
            object.symbol = match (about.tile, about.class.as_str()) {
                (Some(tile), class) => self.tilesets.symbol(tile, class, &mut self.drawing)?,
                (None, "") => {
                    let name = format!("{}:{}", layer.name, about.label());
                    self.drawing.add_plain_symbol(&name, None, Art::Unknown)
                }
                (None, class) => self.drawing.add_plain_symbol(class, Some(class), Art::Unknown),
            };
            layer.objects.push(object);
        }
        Ok(())
    }
}
