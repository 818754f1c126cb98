//! Tiled's objects, with what they take from their templates and tiles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{DVec2, dvec2};

use super::format::{self, Point};
use super::tilesets::{Gids, TileId, Tilesets};
use super::{properties, read_either_form, tmx};
use crate::import::drawing::{Area, Flip, Form, Given, Properties, Property};
use crate::import::reading::{beside, read_part};
use crate::language::tr;
use crate::report::Report;

/// The property that the words of a text object become.
const TEXT_KEY: &str = "text";

/// An object, but for where it is. A clone shares the lists.
#[derive(Clone, Default)]
pub(super) struct Description {
    pub name: String,
    pub class: String,
    pub tile: Option<TileId>,
    pub flip: Flip,
    size: DVec2,
    pub angle: f64,
    pub is_hidden: bool,
    pub form: Form,
    /// That around the points of its form.
    extent: Area,
    pub properties: Vec<Properties>,
}

impl Description {
    /// With all that an object of the file at `path` says for itself.
    fn overridden(mut self, object: &format::Object, gids: &Gids, path: &Path) -> Self {
        if let Some(name) = &object.name {
            self.name.clone_from(name);
        }
        if let Some(class) = [&object.class, &object.type_name].iter().find(|it| !it.is_empty()) {
            self.class.clone_from(class);
        }
        if let Some(gid) = object.gid {
            self.tile = gids.tile(gid);
            self.flip = Flip::of_gid(gid);
        }
        self.size.x = object.width.unwrap_or(self.size.x);
        self.size.y = object.height.unwrap_or(self.size.y);
        self.angle = object.rotation.unwrap_or(self.angle);
        self.is_hidden = object.visible.map_or(self.is_hidden, |visible| !visible);

        if let Some(points) = object.polygon.as_ref().or(object.polyline.as_ref()) {
            let points: Rc<[_]> = points.iter().map(|&Point { x, y }| dvec2(x, y)).collect();
            self.extent = Area::around(&points);
            let is_closed = object.polygon.is_some();
            self.form = if is_closed { Form::Polygon(points) } else { Form::Polyline(points) };
        } else if object.ellipse {
            self.form = Form::Ellipse;
        } else if object.point {
            self.size = DVec2::ZERO;
        }
        if let Some(text) = &object.text {
            let value = Given::Text(text.text.clone());
            self.properties.push(Rc::new([Property { name: TEXT_KEY.to_owned(), value }]));
        }
        if !object.properties.is_empty() {
            self.properties.push(properties::read(&object.properties, path));
        }
        self
    }

    /// From its origin, before it is turned.
    pub(super) fn area(&self, tilesets: &Tilesets) -> Area {
        match (self.tile, &self.form) {
            (Some(tile), _) => tilesets.object_area(tile, self.size),
            (None, Form::Polygon(_) | Form::Polyline(_)) => self.extent,
            (None, Form::Rectangle | Form::Ellipse) => {
                Area { corner: DVec2::ZERO, size: self.size }
            }
        }
    }

    /// Its name, or else that of its form.
    pub(super) fn label(&self) -> &str {
        match self.form {
            _ if !self.name.is_empty() => &self.name,
            Form::Rectangle if self.size == DVec2::ZERO => "point",
            Form::Rectangle => "rectangle",
            Form::Ellipse => "ellipse",
            Form::Polygon(_) => "polygon",
            Form::Polyline(_) => "polyline",
        }
    }
}

/// Those that have been read, by their paths.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<PathBuf, Description>);

impl Templates {
    /// That of an object of the map at `path`.
    pub(super) fn describe(
        &mut self,
        object: &format::Object,
        gids: &Gids,
        path: &Path,
        tilesets: &mut Tilesets,
    ) -> Result<Description, Report> {
        let inherited = match &object.template {
            Some(template) => self.load(beside(path, template), tilesets)?,
            None => Description::default(),
        };
        Ok(inherited.overridden(object, gids, path))
    }

    fn load(&mut self, path: PathBuf, tilesets: &mut Tilesets) -> Result<Description, Report> {
        if let Some(known) = self.0.get(&path) {
            return Ok(known.clone());
        }
        let template = read_either_form(
            &path,
            &read_part(&path, tr("this template is missing"))?,
            tmx::read_template,
        )?;
        let gids = tilesets.load(template.tileset.into_iter().collect(), &path)?;
        let description = Description::default().overridden(&template.object, &gids, &path);
        self.0.insert(path, description.clone());
        Ok(description)
    }
}
