//! One sheet as a level: its cells and objects become pieces and tiles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use glam::{DVec2, IVec2, Vec2, dvec2};

use super::drawing::{Area, Drawing, Flip, Given, Layer, Object, Sheet};
use super::frame::Frame;
use super::notes::Notes;
use super::properties::{LinkTarget, Owner, Translator};
use super::reading::error;
use super::shaping::Shaper;
use super::target::{Target, same_words};
use crate::assets::LevelFiles;
use crate::game::Cartridge;
use crate::language::{tr, tr_args};
use crate::level::{
    Kind, Level, MAX_COORDINATE, MAX_PIECES, MAX_TILES_ACROSS, Tile, TileLayer, Value,
};
use crate::names::shortened;
use crate::report::{MAX_BYTES, Report};

/// The setting that a picture behind the map becomes.
const BACKDROP_KEY: &str = "picture";

pub(super) struct Placer<'a> {
    drawing: &'a Drawing,
    path: &'a Path,
    translator: Translator<'a>,
    notes: &'a mut Notes,
    level: Level,
    /// Of the pieces' lines so far, since a few inherited properties can make very many.
    text_bytes: u64,
    /// The ids that links have asked for.
    linked: BTreeSet<String>,
    /// The index of each piece that a link could lead to, by the id that it would get.
    linkable: BTreeMap<String, usize>,
}

impl<'a> Placer<'a> {
    pub(super) fn level_of(
        sheet: &'a Sheet,
        drawing: &'a Drawing,
        game: Cartridge,
        path: &'a Path,
        files: &'a LevelFiles,
        notes: &'a mut Notes,
    ) -> Result<Level, Report> {
        let frame = &Frame::of(sheet, drawing, game, notes);
        let link_targets = link_targets(sheet, drawing, frame);
        let mut placer = Placer {
            drawing,
            path,
            translator: Translator { sheet, frame, files, link_targets },
            notes,
            level: Level::new(game.schema(), &sheet.name),
            text_bytes: 0,
            linked: BTreeSet::new(),
            linkable: BTreeMap::new(),
        };
        placer.set_field()?;
        placer.set_settings();
        for layer in &sheet.layers {
            placer.place_layer(layer)?;
        }
        for id in &placer.linked {
            if let Some(&index) = placer.linkable.get(id) {
                placer.level.pieces_mut()[index].set_id(id);
            }
        }
        Ok(placer.level)
    }

    /// `message` is given the level's name.
    fn too_large(&self, message: impl FnOnce(String) -> String) -> Report {
        error(
            self.path,
            message(shortened(self.level.name())),
            tr("make it smaller, or split it into several"),
        )
    }

    fn set_field(&mut self) -> Result<(), Report> {
        let field = self.translator.frame.field;
        if !field.cmple(DVec2::splat(MAX_COORDINATE)).all() {
            let DVec2 { x, y } = field;
            return Err(self.too_large(|name| {
                tr!(
                    "the level \"{name}\" is {x}×{y} pixels, and a field is at most 100,000 a side",
                    name,
                    x,
                    y
                )
            }));
        }
        self.level.set_size(field);
        if self.level.size() != field {
            self.notes.change(tr("made the field as large as the smallest that a level can have"));
        }
        Ok(())
    }

    fn set_settings(&mut self) {
        let sheet = self.translator.sheet;
        let declarations = self.level.schema().settings();
        let setting = |name: &str| declarations.iter().find(|it| same_words(it.name, name));
        if let Some(path) = &sheet.backdrop {
            let file = match setting(BACKDROP_KEY) {
                Some(declared) => self.translator.file(path, declared),
                None => Err(tr("the game's levels have none").to_owned()),
            };
            match file {
                Ok(file) => _ = self.level.set(BACKDROP_KEY, file),
                Err(why) => self.notes.leave_out(1, tr_args!("a background picture: {why}", why)),
            }
        }
        let owner = Owner { name: tr("a level"), declarations, position: DVec2::ZERO };
        for property in sheet.properties.iter() {
            let is = |name| same_words(name, &property.name) && setting(name).is_none();
            match &property.value {
                Given::Text(text) if is("name") || is("title") => self.level.set_name(text),
                Given::Text(text) if is("author") => self.level.set_author(text),
                _ => {
                    let translated = self.translator.translate(property, &owner, self.notes);
                    if let Some((key, value)) = translated {
                        self.note_link(&value);
                        self.level.set(key, value);
                    }
                }
            }
        }
    }

    fn note_link(&mut self, value: &Value) {
        if let Value::Link(link) = value {
            self.linked.extend(link.id().map(str::to_owned));
        }
    }

    fn place_layer(&mut self, layer: &Layer) -> Result<(), Report> {
        for (symbol, flip, cell) in layer.patches.iter().flat_map(|patch| patch.filled()) {
            match self.target(symbol, layer) {
                Some(Target::Tile(to, tile)) => self.paint(to, tile, flip, cell)?,
                Some(Target::Piece(kind)) => {
                    let filling = Area { corner: dvec2(0.0, -cell.size.y), size: cell.size };
                    let area = self.drawing.symbols[symbol].area.unwrap_or(filling);
                    let origin = cell.corner - filling.corner;
                    let object = Object { symbol, origin, area, flip, ..Object::default() };
                    self.add_piece(kind, &object, layer)?;
                }
                Some(Target::Nothing) | None => {}
            }
        }
        for object in &layer.objects {
            match self.target(object.symbol, layer) {
                Some(Target::Tile(to, tile)) => {
                    self.paint(to, tile, object.flip, object.bounds())?;
                }
                Some(Target::Piece(kind)) => self.add_piece(kind, object, layer)?,
                Some(Target::Nothing) | None => {}
            }
        }
        Ok(())
    }

    /// A tile that several of the game's layers have goes on the one with the name of its own.
    fn target(&self, symbol: usize, from: &Layer) -> Option<Target> {
        let sort = self.drawing.sort_of(symbol);
        if let (None, Some(Target::Tile(usual, tile))) = (sort.chosen, sort.target()) {
            let mut others = self.level.schema().tile_layers().iter().filter(|it| *it != usual);
            if let Some(layer) = others.find(|layer| same_words(layer.name(), &from.name))
                && let Some(tile) = layer.tiles().iter().find(|own| *own == tile)
            {
                return Some(Target::Tile(layer, tile));
            }
        }
        sort.target()
    }

    /// Fills the cells that an area covers, or else the one that it is in.
    fn paint(
        &mut self,
        layer: &'static TileLayer,
        mut tile: &'static Tile,
        flip: Flip,
        area: Area,
    ) -> Result<(), Report> {
        let in_cells = |point| self.translator.frame.point(point) / layer.cell_size().as_dvec2();
        let middle = in_cells(area.center()).floor();
        let first = in_cells(area.corner).round().min(middle).as_ivec2();
        let last = (in_cells(area.end()).round() - 1.0).max(middle).as_ivec2();
        if last.max_element() >= MAX_TILES_ACROSS {
            return Err(self.too_large(|name| {
                tr!("the level \"{name}\" has tiles beyond 4,096 columns or rows", name)
            }));
        }
        if last.cmplt(IVec2::ZERO).any() {
            self.notes.leave_out(1, tr("a tile above the field, or to the left of it"));
        }
        if flip != Flip::default() {
            let map = |corner: Vec2| (flip.apply(corner.as_dvec2() - 0.5) + 0.5).as_vec2();
            match layer.transformed(tile, map) {
                Some(counterpart) => tile = counterpart,
                None => self.notes.leave_out(
                    1,
                    tr_args!("a flip of \"{tile}\": the game has no such tile", tile = tile.name()),
                ),
            }
        }
        let grid = self.level.tiles_mut(layer);
        if grid.get(first).is_some_and(|there| there != tile) {
            self.notes.leave_out(1, tr("a tile that another covers on the same layer of the game"));
        }
        if first == last {
            grid.set(first, Some(tile));
        } else {
            grid.fill(first, last, Some(tile));
        }
        Ok(())
    }

    fn add_piece(
        &mut self,
        kind: &'static Kind,
        object: &Object,
        layer: &Layer,
    ) -> Result<(), Report> {
        if self.level.pieces().len() == MAX_PIECES {
            return Err(self
                .too_large(|name| tr!("the level \"{name}\" has more than 100,000 pieces", name)));
        }
        let name = tr!("the kind \"{kind}\"", kind = kind.name());
        let declarations: Vec<_> = kind.properties().collect();
        let mut shaper = Shaper { translator: &self.translator, notes: self.notes, name: &name };
        let Some(mut piece) = shaper.piece(kind, object) else {
            self.notes.leave_out(1, tr("an object that is more than 100,000 pixels away"));
            return Ok(());
        };

        // A tile whose class names a kind says all about itself. Any other keeps its looks.
        let symbol = &self.drawing.symbols[object.symbol];
        let sort = self.drawing.sort_of(object.symbol);
        if let Some(color) = symbol.color.or(sort.chosen.and(sort.color))
            && let Some(declared) = kind.property("color")
            && let Some(value) = declared.nearest(Value::Color(color))
        {
            piece.set(declared.name, value);
        }

        let owner = Owner { name: &name, declarations: &declarations, position: piece.position() };
        let lists = layer.properties.iter().chain([&symbol.properties]).chain(&object.properties);
        for property in lists.flat_map(|list| list.iter()) {
            if let Some((key, value)) = self.translator.translate(property, &owner, self.notes) {
                self.note_link(&value);
                piece.set(key, value);
            }
        }

        self.text_bytes += piece.to_string().len() as u64;
        if self.text_bytes > MAX_BYTES {
            return Err(self.too_large(|name| {
                tr!("the level \"{name}\" would be a file of more than 16 MiB", name)
            }));
        }
        if let Some(target) = self.translator.link_targets.get(object.id.as_str())
            && target.kind == kind
        {
            self.linkable.insert(target.id.clone(), self.level.pieces().len());
        }
        self.level.pieces_mut().push(piece);
        Ok(())
    }
}

/// An object's id in the level is its name if no other has that, and else its kind and a number.
fn link_targets<'a>(
    sheet: &'a Sheet,
    drawing: &Drawing,
    frame: &Frame,
) -> BTreeMap<&'a str, LinkTarget> {
    let mut targets = BTreeMap::new();
    let mut taken = BTreeSet::from([String::new()]);
    for (number, object) in (1..).zip(sheet.layers.iter().flat_map(|layer| &layer.objects)) {
        let Some(Target::Piece(kind)) = drawing.sort_of(object.symbol).target() else { continue };
        let numbered = (number..).map(|number| format!("{}-{number}", kind.name()));
        let mut ids = std::iter::once(object.name.clone()).chain(numbered);
        if !object.id.is_empty()
            && frame.center_of(object).is_some()
            && let Some(id) = ids.find(|id| taken.insert(id.clone()))
        {
            targets.insert(object.id.as_str(), LinkTarget { kind, id });
        }
    }
    targets
}
