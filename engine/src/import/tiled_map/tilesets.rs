//! The tilesets of a map and of its templates, and the symbol of each tile.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glam::{DVec2, UVec2, dvec2, uvec2};

use super::format::{Tile, Tileset};
use super::{properties, read_either_form, tmx};
use crate::import::art::Art;
use crate::import::drawing::{Area, Drawing, Flip, Symbol};
use crate::import::reading::{SAVE_AGAIN, beside, error, read_part, title_of};
use crate::import::sort::Sort;
use crate::language::tr;
use crate::report::Report;
use crate::system::files;

/// A map that uses more different tiles than this is damaged.
const MAX_SYMBOLS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TileId {
    tileset: usize,
    id: u32,
}

/// The index of each tileset that one file uses, by its first gid in that file.
#[derive(Default)]
pub(super) struct Gids(BTreeMap<u32, usize>);

impl Gids {
    pub(super) fn tile(&self, gid: u32) -> Option<TileId> {
        let gid = gid & !Flip::BITS;
        let (first, &tileset) = self.0.range(..=gid).next_back().filter(|_| gid != 0)?;
        Some(TileId { tileset, id: gid - first })
    }
}

struct Loaded {
    tileset: Tileset,
    /// The file that its paths start from.
    path: PathBuf,
    tiles: BTreeMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tilesets {
    loaded: Vec<Loaded>,
    by_file: BTreeMap<PathBuf, usize>,
    /// By the tile, and the class that an object gives it in place of its own.
    symbols: BTreeMap<(TileId, String), usize>,
}

impl Tilesets {
    /// Those that the file at `path` lists.
    pub(super) fn load(&mut self, tilesets: Vec<Tileset>, path: &Path) -> Result<Gids, Report> {
        let mut gids = Gids::default();
        for tileset in tilesets {
            let first = tileset.firstgid;
            let index = match &tileset.source {
                Some(source) => self.load_external(&beside(path, source))?,
                None => self.add(tileset, path),
            };
            gids.0.insert(first, index);
        }
        Ok(gids)
    }

    fn load_external(&mut self, path: &Path) -> Result<usize, Report> {
        let key = files::canonical(path).unwrap_or_else(|| path.to_owned());
        if let Some(&index) = self.by_file.get(&key) {
            return Ok(index);
        }
        let tileset = read_either_form(
            path,
            &read_part(path, tr("this tileset is missing"))?,
            tmx::read_tileset,
        )?;
        let index = self.add(tileset, path);
        self.by_file.insert(key, index);
        Ok(index)
    }

    fn add(&mut self, mut tileset: Tileset, path: &Path) -> usize {
        let index = self.loaded.len();
        if tileset.name.is_empty() {
            tileset.name = title_of(path);
        }
        if self.loaded.iter().any(|other| other.tileset.name == tileset.name) {
            tileset.name = format!("{}-{}", tileset.name, index + 1);
        }
        let tiles = tileset.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
        self.loaded.push(Loaded { tileset, path: path.to_owned(), tiles });
        index
    }

    /// That of a tile. With an empty `class`, it has its own.
    pub(super) fn symbol(
        &mut self,
        tile: TileId,
        class: &str,
        drawing: &mut Drawing,
    ) -> Result<usize, Report> {
        let key = (tile, class.to_owned());
        if let Some(&symbol) = self.symbols.get(&key) {
            return Ok(symbol);
        }
        let Loaded { tileset, path, tiles } = &self.loaded[tile.tileset];
        if self.symbols.len() == MAX_SYMBOLS {
            return Err(error(
                path,
                tr("the map uses more than 65,536 different tiles"),
                tr(SAVE_AGAIN),
            ));
        }
        let described = tiles.get(&tile.id);
        let own_classes = described.into_iter().flat_map(|tile| [&*tile.class, &*tile.type_name]);
        let class = std::iter::once(class).chain(own_classes).find(|class| !class.is_empty());
        let name = class.map_or_else(|| format!("{}:{}", tileset.name, tile.id), str::to_owned);
        let classes = class.map(str::to_owned).into_iter().collect();
        let size = self.size(tile).filter(|_| tileset.tilerendersize != "grid");
        let symbol = Symbol {
            properties: properties::read(described.map_or(&[], |tile| &tile.properties), path),
            area: size.map(|size| Area { corner: self.offset(tile) - dvec2(0.0, size.y), size }),
            ..Symbol::default()
        };
        let symbol = drawing.add_symbol(Sort::new(&name, classes, self.art(tile)), symbol);
        self.symbols.insert(key, symbol);
        Ok(symbol)
    }

    /// Where an object of a tile is from its origin. A side that is 0 is the tile's own.
    pub(super) fn object_area(&self, tile: TileId, size: DVec2) -> Area {
        let own_size = self.size(tile).unwrap_or(size);
        let size = DVec2::select(size.cmpgt(DVec2::ZERO), size, own_size);
        let anchor = match self.loaded[tile.tileset].tileset.objectalignment.as_str() {
            "topleft" => dvec2(0.0, 0.0),
            "top" => dvec2(0.5, 0.0),
            "topright" => dvec2(1.0, 0.0),
            "left" => dvec2(0.0, 0.5),
            "center" => dvec2(0.5, 0.5),
            "right" => dvec2(1.0, 0.5),
            "bottom" => dvec2(0.5, 1.0),
            "bottomright" => dvec2(1.0, 1.0),
            _ => dvec2(0.0, 1.0),
        };
        let offset = self.offset(tile) * size / own_size.max(DVec2::ONE);
        Area { corner: offset - anchor * size, size }
    }

    fn offset(&self, tile: TileId) -> DVec2 {
        let offset = self.loaded[tile.tileset].tileset.tileoffset;
        dvec2(offset.x, offset.y)
    }

    fn size(&self, tile: TileId) -> Option<DVec2> {
        self.pixels(tile).map(|size| size.as_dvec2())
    }

    /// It is not known for an image that Tiled could not find.
    fn pixels(&self, tile: TileId) -> Option<UVec2> {
        let Loaded { tileset, tiles, .. } = &self.loaded[tile.tileset];
        let size = match tiles.get(&tile.id) {
            Some(own) if own.image.is_some() => {
                uvec2(own.width.unwrap_or(own.imagewidth), own.height.unwrap_or(own.imageheight))
            }
            _ => uvec2(tileset.tilewidth, tileset.tileheight),
        };
        (size.min_element() > 0).then_some(size)
    }

    fn art(&self, tile: TileId) -> Art {
        let Loaded { tileset, path, tiles } = &self.loaded[tile.tileset];
        let size = self.pixels(tile);
        if let Some(Tile { image: Some(image), x, y, .. }) = tiles.get(&tile.id) {
            return Art::Part { file: beside(path, image), corner: uvec2(*x, *y), size };
        }
        let (Some(image), Some(pixels), 1..) = (&tileset.image, size, tileset.columns) else {
            return Art::Unknown;
        };
        let place = uvec2(tile.id % tileset.columns, tile.id / tileset.columns);
        let pitch = pixels.saturating_add(UVec2::splat(tileset.spacing));
        let corner = place.saturating_mul(pitch).saturating_add(UVec2::splat(tileset.margin));
        Art::Part { file: beside(path, image), corner, size }
    }
}
