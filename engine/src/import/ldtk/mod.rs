//! An LDtk project as a drawing, with a sheet for each level of each world.

mod fields;
mod format;

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use glam::{DVec2, UVec2, dvec2, uvec2};

use self::format::{Definitions, Entity, Project, Tile, Tileset};
use super::art::Art;
use super::drawing::{
    Area, Cell, Drawing, Flip, Given, Layer, Object, Patch, Property, Sheet, Symbol,
};
use super::reading::{beside, error, parse_json, read_part};
use super::sort::Sort;
use crate::language::tr;
use crate::math::Color;
use crate::names::shortened;
use crate::report::{Report, Source};

const AUTO_TILE: &str = "a tile that a rule has drawn, since the game draws its own";

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Drawing, Report> {
    let project: Project = parse_json(path, &Source::lossy_text(bytes))?;
    let mut reader = ProjectReader {
        path,
        definitions: &project.defs,
        symbols: BTreeMap::new(),
        drawing: Drawing::default(),
    };
    let in_worlds = project.worlds.into_iter().flat_map(|world| world.levels);
    for mut level in project.levels.into_iter().chain(in_worlds) {
        if let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) {
            let file = beside(path, file);
            level = parse_json(
                &file,
                &Source::lossy_text(&read_part(&file, tr("this level's file is missing"))?),
            )?;
        }
        reader.add_level(level)?;
    }
    if reader.drawing.sheets.is_empty() {
        return Err(error(path, tr("the project has no level"), tr("add one in LDtk")));
    }
    Ok(reader.drawing)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum SymbolKey {
    Value { layer_uid: i64, value: u32 },
    Tile { tileset_uid: i64, id: u32 },
}

struct ProjectReader<'a> {
    path: &'a Path,
    definitions: &'a Definitions,
    symbols: BTreeMap<SymbolKey, usize>,
    drawing: Drawing,
}

impl<'a> ProjectReader<'a> {
    fn add_level(&mut self, level: format::Level) -> Result<(), Report> {
        let mut sheet = Sheet {
            name: level.identifier.replace('_', " "),
            size: uvec2(level.px_wid, level.px_hei).as_dvec2(),
            properties: fields::read(&level.field_instances, Area::default(), self.path),
            backdrop: level.bg_rel_path.map(|picture| beside(self.path, &picture)),
            ..Sheet::default()
        };
        for read in level.layer_instances.unwrap_or_default().iter().rev() {
            if read.visible == Some(false) {
                self.leave_out_hidden(read);
                continue;
            }
            let patch = match read.type_name.as_str() {
                "IntGrid" => Some(self.values(read)?),
                "Tiles" | "AutoLayer" => Some(self.tiles(read)?),
                _ => None,
            };
            let objects = read.entity_instances.iter().map(|entity| self.object(entity, read));
            sheet.layers.push(Layer {
                name: read.name.clone(),
                properties: Vec::new(),
                patches: patch.into_iter().collect(),
                objects: objects.collect(),
            });
        }
        self.drawing.add_sheet(sheet);
        Ok(())
    }

    fn leave_out_hidden(&mut self, layer: &format::Layer) {
        let values = layer.int_grid_csv.iter().filter(|&&value| value != 0).count();
        let tiles = layer.grid_tiles.len() + layer.auto_layer_tiles.len();
        let what = tr!(
            "a cell or an entity of the hidden layer \"{layer}\"",
            layer = shortened(&layer.name)
        );
        self.drawing.notes.leave_out(values.max(tiles) + layer.entity_instances.len(), what);
    }

    fn empty_patch(&mut self, layer: &format::Layer) -> Result<Patch, Report> {
        if layer.grid_size == 0 {
            let message =
                tr!("the layer \"{layer}\" has cells of no size", layer = shortened(&layer.name));
            return Err(self.damaged(&message));
        }
        let count = self.drawing.make_room(self.path, uvec2(layer.columns, layer.rows))?;
        let Area { corner, size: cell_size } = first_cell(layer);
        let cells = vec![Cell::EMPTY; count];
        Ok(Patch { corner, cell_size, columns: layer.columns as usize, cells })
    }

    fn damaged(&self, message: &str) -> Report {
        error(self.path, message, tr("open the project in LDtk 1.0 or later, and save it again"))
    }

    /// The values of an IntGrid layer. The tiles that its rules draw are only what those look like.
    fn values(&mut self, layer: &format::Layer) -> Result<Patch, Report> {
        let mut patch = self.empty_patch(layer)?;
        if layer.int_grid_csv.len() != patch.cells.len() {
            let message = tr!(
                "the layer \"{layer}\" has not as many values as cells",
                layer = shortened(&layer.name)
            );
            return Err(self.damaged(&message));
        }
        for (cell, &value) in patch.cells.iter_mut().zip(&layer.int_grid_csv) {
            if value != 0 {
                *cell = Cell::new(self.value_symbol(layer, value), Flip::default());
            }
        }
        self.drawing.notes.leave_out(layer.auto_layer_tiles.len(), tr(AUTO_TILE));
        Ok(patch)
    }

    fn value_symbol(&mut self, layer: &format::Layer, value: u32) -> usize {
        let layer_uid = layer.layer_def_uid;
        *self.symbols.entry(SymbolKey::Value { layer_uid, value }).or_insert_with(|| {
            let layers = self.definitions.layers.iter().filter(|it| it.uid == layer_uid);
            let defined = layers.flat_map(|it| &it.int_grid_values).find(|it| it.value == value);
            let class = defined.and_then(|defined| defined.identifier.as_deref());
            let name = class.map_or_else(|| format!("{}:{value}", layer.name), str::to_owned);
            let color = defined.and_then(|defined| Color::from_hex(&defined.color));
            self.drawing.add_plain_symbol(&name, class, color.map_or(Art::Unknown, Art::Color))
        })
    }

    fn tileset(&self, uid: i64) -> Option<&'a Tileset> {
        self.definitions.tilesets.iter().find(|tileset| tileset.uid == uid)
    }

    fn tiles(&mut self, layer: &format::Layer) -> Result<Patch, Report> {
        let mut patch = self.empty_patch(layer)?;
        let Some(tileset) = layer.tileset_uid.and_then(|uid| self.tileset(uid)) else {
            let count = layer.grid_tiles.len() + layer.auto_layer_tiles.len();
            self.drawing.notes.leave_out(count, tr("a tile of a layer that has no tileset"));
            return Ok(patch);
        };
        let (tagged, untagged): (Vec<_>, Vec<_>) =
            layer.auto_layer_tiles.iter().partition(|tile| !tags_of(tileset, tile).is_empty());
        self.drawing.notes.leave_out(untagged.len(), tr(AUTO_TILE));
        for tile in layer.grid_tiles.iter().chain(tagged) {
            let position = (DVec2::from(tile.corner) / patch.cell_size).round();
            let size = uvec2(layer.columns, layer.rows).as_dvec2();
            if position.min_element() < 0.0 || position.cmpge(size).any() {
                self.drawing.notes.leave_out(1, tr("a tile outside its level"));
                continue;
            }
            let cell = &mut patch.cells[position.y as usize * patch.columns + position.x as usize];
            if cell.symbol().is_some() {
                self.drawing.notes.leave_out(1, tr("a tile that another is stacked on"));
            }
            let flip = Flip::new(tile.flip & 1 != 0, tile.flip & 2 != 0);
            *cell = Cell::new(self.tile_symbol(tileset, tile), flip);
        }
        Ok(patch)
    }

    fn tile_symbol(&mut self, tileset: &Tileset, tile: &Tile) -> usize {
        let key = SymbolKey::Tile { tileset_uid: tileset.uid, id: tile.id };
        *self.symbols.entry(key).or_insert_with(|| {
            let tags = tags_of(tileset, tile);
            let name = match tags[..] {
                [] => format!("{}:{}", tileset.identifier, tile.id),
                _ => tags.join("+"),
            };
            let size = UVec2::splat(tileset.tile_grid_size);
            let art = part_of(tileset, tile.corner_in_tileset.into(), size, self.path);
            let mut symbol = Symbol::default();
            if tileset.custom_data.iter().any(|data| data.tile_id == tile.id) {
                let name = "custom data".to_owned();
                symbol.properties = Rc::new([Property { name, value: Given::Other }]);
            }
            self.drawing.add_symbol(Sort::new(&name, tags, art.unwrap_or(Art::Unknown)), symbol)
        })
    }

    fn object(&mut self, entity: &Entity, layer: &format::Layer) -> Object {
        let picture = entity.tile.as_ref().and_then(|part| {
            let tileset = self.tileset(part.tileset_uid)?;
            part_of(tileset, uvec2(part.x, part.y), uvec2(part.w, part.h), self.path)
        });
        let art = picture.or(Color::from_hex(&entity.color).map(Art::Color));
        let art = art.unwrap_or(Art::Unknown);
        let size = dvec2(entity.width, entity.height);
        Object {
            symbol: self.drawing.add_plain_symbol(&entity.name, Some(&entity.name), art),
            id: entity.iid.clone(),
            origin: first_cell(layer).corner + DVec2::from(entity.position),
            area: Area { corner: -DVec2::from(entity.pivot) * size, size },
            properties: vec![fields::read(&entity.field_instances, first_cell(layer), self.path)],
            ..Object::default()
        }
    }
}

fn first_cell(layer: &format::Layer) -> Area {
    let corner = dvec2(layer.offset_x, layer.offset_y);
    Area { corner, size: DVec2::splat(layer.grid_size.into()) }
}

fn tags_of(tileset: &Tileset, tile: &Tile) -> Vec<String> {
    let tags = tileset.enum_tags.iter().filter(|tag| tag.tile_ids.contains(&tile.id));
    tags.map(|tag| tag.enum_value_id.clone()).collect()
}

/// LDtk's own icons have no file.
fn part_of(tileset: &Tileset, corner: UVec2, size: UVec2, project: &Path) -> Option<Art> {
    let file = beside(project, tileset.rel_path.as_ref()?);
    Some(Art::Part { file, corner, size: Some(size) })
}
