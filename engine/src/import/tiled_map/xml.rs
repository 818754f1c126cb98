//! Takes out of Tiled's XML what the `tiled` crate cannot be given.
//!
//! The crate reads no tiles that are XML elements or (without a C library) Zstandard, and no
//! tileset or template in JSON. It unpacks and allocates whatever sizes a file claims, and panics if
//! a layer is short. So tiles and the names of other files are set aside here, for the code that
//! the JSON form needs anyway, and the crate reads the rest.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use quick_xml::events::{BytesEnd, BytesStart, Event};
use quick_xml::{Reader, Writer};

use super::format::{Chunk, Data, Layer, Tileset};
use crate::import::reading::error_at;
use crate::language::{tr, tr_args};
use crate::level::MAX_PIECES;
use crate::report::Report;

/// The crate recurses into each element.
const MAX_DEPTH: usize = 64;

/// No level has a use for these.
const SKIPPED: [&str; 3] = ["wangsets", "animation", "terraintypes"];

/// The crate reads no template by itself, so one is made a map of its object.
const TEMPLATE_AS_MAP: [(&str, &str); 6] = [
    ("version", "1"),
    ("orientation", "orthogonal"),
    ("width", "1"),
    ("height", "1"),
    ("tilewidth", "1"),
    ("tileheight", "1"),
];

/// The lists are in the order of the file.
#[derive(Default)]
pub(super) struct Split {
    /// The name of the outermost element.
    pub root: String,
    /// What is left for the crate.
    pub xml: Vec<u8>,
    /// The size and the tiles of each tile layer.
    pub tile_layers: Vec<Layer>,
    /// The `firstgid` and the `source` of each.
    pub tilesets: Vec<Tileset>,
    pub objects: Vec<ObjectKeys>,
}

/// What an object's own element says, apart from what its template does.
pub(super) struct ObjectKeys {
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub has_name: bool,
    pub has_size: bool,
    pub has_rotation: bool,
    pub has_visibility: bool,
}

/// The rest of a sentence about the file.
type Fault = String;

struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
}

impl Element {
    fn of(start: &BytesStart) -> Result<Self, Fault> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = BTreeMap::new();
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|fault| fault.to_string())?;
            let value = attribute.unescape_value().map_err(|fault| fault.to_string())?;
            attributes.insert(text(attribute.key.as_ref()), value.into_owned());
        }
        Ok(Self { name: text(start.name().as_ref()), attributes })
    }

    fn text(&self, key: &str) -> &str {
        self.attributes.get(key).map_or("", String::as_str)
    }

    /// Zero if it is missing.
    fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, Fault> {
        let Some(text) = self.attributes.get(key) else { return Ok(T::default()) };
        text.parse().map_err(|_| tr!("`{key}` is not a whole number that it can be", key))
    }

    fn set(&mut self, key: &str, value: &str) {
        self.attributes.insert(key.to_owned(), value.to_owned());
    }

    fn set_if_missing(&mut self, key: &str, value: &str) {
        self.attributes.entry(key.to_owned()).or_insert_with(|| value.to_owned());
    }
}

struct Splitter<'a> {
    reader: Reader<&'a [u8]>,
    split: Split,
}

pub(super) fn split(path: &Path, text: &str) -> Result<Split, Report> {
    let mut splitter = Splitter { reader: Reader::from_str(text), split: Split::default() };
    splitter.reader.expand_empty_elements(true);
    match splitter.root() {
        Ok(()) => Ok(splitter.split),
        Err(fault) => {
            let offset = splitter.reader.buffer_position().saturating_sub(1);
            Err(error_at(path, text, offset, tr_args!("the file is damaged here: {fault}", fault)))
        }
    }
}

impl<'a> Splitter<'a> {
    fn next(&mut self) -> Result<Event<'a>, Fault> {
        match self.reader.read_event() {
            Ok(Event::Eof) => Err(tr("it ends too soon").to_owned()),
            event => event.map_err(|fault| fault.to_string()),
        }
    }

    fn write(&mut self, event: Event) -> Result<(), Fault> {
        Writer::new(&mut self.split.xml).write_event(event).map_err(|fault| fault.to_string())
    }

    fn root(&mut self) -> Result<(), Fault> {
        let root = loop {
            if let Event::Start(start) = self.next()? {
                break Element::of(&start)?;
            }
        };
        self.split.root.clone_from(&root.name);
        match root.name.as_str() {
            "map" | "tileset" => self.element(root, "", 0),
            "template" => {
                self.write(Event::Start(BytesStart::new("map").with_attributes(TEMPLATE_AS_MAP)))?;
                self.element(Element { name: "objectgroup".to_owned(), ..root }, "map", 1)?;
                self.write(Event::End(BytesEnd::new("map")))
            }
            _ => Ok(()),
        }
    }

    /// Copies or sets aside an element whose start has been read.
    fn element(&mut self, mut element: Element, parent: &str, depth: usize) -> Result<(), Fault> {
        if depth > MAX_DEPTH {
            return Err(tr!("it is nested more than {most} deep", most = MAX_DEPTH));
        }
        match (parent, element.name.as_str()) {
            ("layer", "data") => return self.data(&element),
            ("tile", "objectgroup") => return self.skip(),
            (_, name) if SKIPPED.contains(&name) => return self.skip(),
            (_, "tileset") => {
                let source = element.attributes.remove("source");
                let is_external = source.is_some();
                let firstgid = element.number("firstgid")?;
                self.split.tilesets.push(Tileset { firstgid, source, ..Tileset::default() });
                if is_external {
                    return self.skip();
                }
                element.set("tilecount", "0");
                element.set_if_missing("columns", "0");
            }
            ("map" | "group", "layer") => {
                let width = element.number("width")?;
                let height = element.number("height")?;
                self.split.tile_layers.push(Layer { width, height, ..Layer::default() });
            }
            ("objectgroup", "object") => self.object(&mut element)?,
            // Tiled leaves out the size of an image that it cannot find.
            (_, "image") => {
                element.set_if_missing("source", "");
                element.set_if_missing("width", "0");
                element.set_if_missing("height", "0");
            }
            // The crate refuses a colour that is not set.
            (_, "property")
                if element.text("type") == "color" && element.text("value").is_empty() =>
            {
                return self.skip();
            }
            ("", "map") => element.set_if_missing("version", "1"),
            _ => {}
        }

        let attributes = element.attributes.iter().map(|(key, value)| (&**key, &**value));
        self.write(Event::Start(BytesStart::new(&element.name).with_attributes(attributes)))?;
        loop {
            match self.next()? {
                Event::Start(start) => {
                    self.element(Element::of(&start)?, &element.name, depth + 1)?;
                }
                Event::End(_) => return self.write(Event::End(BytesEnd::new(&element.name))),
                event => self.write(event)?,
            }
        }
    }

    fn skip(&mut self) -> Result<(), Fault> {
        let mut open = 1;
        while open > 0 {
            match self.next()? {
                Event::Start(_) => open += 1,
                Event::End(_) => open -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    fn object(&mut self, element: &mut Element) -> Result<(), Fault> {
        if self.split.objects.len() == MAX_PIECES {
            return Err(tr("it has more than 100,000 objects").to_owned());
        }
        let has = |key: &str| element.attributes.contains_key(key);
        self.split.objects.push(ObjectKeys {
            template: element.attributes.get("template").cloned(),
            gid: has("gid").then(|| element.number("gid")).transpose()?,
            has_name: has("name"),
            has_size: has("width") || has("height"),
            has_rotation: has("rotation"),
            has_visibility: has("visible"),
        });
        element.attributes.remove("template");
        element.attributes.remove("gid");
        Ok(())
    }

    fn data(&mut self, element: &Element) -> Result<(), Fault> {
        let mut chunks = Vec::new();
        let data = self.tiles(element.text("encoding"), Some(&mut chunks))?;
        if let Some(layer) = self.split.tile_layers.last_mut() {
            layer.compression = element.attributes.get("compression").cloned();
            layer.data = data;
            layer.chunks = chunks;
        }
        Ok(())
    }

    /// The tiles up to the end of an element, if it has any. A chunk has no chunks.
    fn tiles(
        &mut self,
        encoding: &str,
        mut chunks: Option<&mut Vec<Chunk>>,
    ) -> Result<Option<Data>, Fault> {
        let mut gids = Vec::new();
        let mut text = String::new();
        loop {
            match self.next()? {
                Event::Start(start) => {
                    let inner = Element::of(&start)?;
                    match (inner.name.as_str(), &mut chunks) {
                        ("chunk", Some(chunks)) => chunks.push(Chunk {
                            x: inner.number("x")?,
                            y: inner.number("y")?,
                            width: inner.number("width")?,
                            height: inner.number("height")?,
                            data: self.tiles(encoding, None)?.unwrap_or(Data::Gids(Vec::new())),
                        }),
                        _ => {
                            gids.push(inner.number("gid")?);
                            self.skip()?;
                        }
                    }
                }
                Event::Text(part) => text += &String::from_utf8_lossy(&part),
                Event::CData(part) => text += &String::from_utf8_lossy(&part),
                Event::End(_) => break,
                _ => {}
            }
        }
        if gids.is_empty() && text.trim().is_empty() {
            return Ok(None);
        }
        Ok(Some(match encoding {
            "" => Data::Gids(gids),
            "base64" => Data::Base64(text),
            "csv" => {
                let gids = text.split(',').map(|gid| gid.trim().parse()).collect::<Result<_, _>>();
                Data::Gids(gids.map_err(|_| tr("the data before this is not a list of tiles"))?)
            }
            _ => return Err(tr("its encoding is neither CSV nor base64").to_owned()),
        }))
    }
}
