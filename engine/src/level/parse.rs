//! A TOML tree as a level.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::dvec2;
use toml::de::DeTable;

use super::link::ID_KEY;
use super::reader::{Reader, as_number};
use super::values::Values;
use super::{
    Declaration, FORMAT, Kind, Level, LevelFile, MAX_COORDINATE, MIN_SIDE, Piece, Schema, Warning,
};
use crate::language::{tr, tr_args};
use crate::names::{nearest, same_name, shortened};
use crate::report::{Node, Report, Severity, Source};

const LEVEL_KEYS: [&str; 7] = ["format", "game", "name", "author", "size", "entities", "settings"];
const PIECE_KEYS: [&str; 3] = ["kind", "x", "y"];

/// A valid level, with whatever in its file deserves a warning.
#[derive(Clone, Debug)]
pub struct Parsed {
    level: Level,
    warnings: Report,
    piece_spans: Vec<Range<usize>>,
    /// Where the path of each file first stands.
    file_spans: BTreeMap<String, Range<usize>>,
}

/// Whether each link must have its target in the text.
#[derive(PartialEq)]
enum Links {
    Checked,
    Unchecked,
}

impl Parsed {
    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, without the rest.
    pub fn into_level(self) -> Level {
        self.level
    }

    /// The warnings; often empty.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }

    /// The same warnings one by one, for a list. A message starts with its line, if it has one.
    #[doc(hidden)]
    pub fn warning_list(&self) -> Vec<Warning> {
        let problems = self.warnings.problems().iter();
        problems.map(|problem| Warning::new(problem.gist(), &problem.cure)).collect()
    }

    /// Adds a game's own warning, at the line of its piece.
    pub(crate) fn warn(&mut self, source: &Source, warning: &Warning) {
        let span = warning.piece.and_then(|piece| self.piece_spans.get(piece).cloned());
        self.warn_at(source, span, warning);
    }

    /// Adds a warning about a file, at its path.
    pub(crate) fn warn_of_file(&mut self, source: &Source, file: &LevelFile, warning: &Warning) {
        self.warn_at(source, self.file_spans.get(file.path()).cloned(), warning);
    }

    fn warn_at(&mut self, source: &Source, span: Option<Range<usize>>, warning: &Warning) {
        let place = span.map(|span| (source.text(), span));
        self.warnings.add(Severity::Warning, place, &warning.message, &warning.cure);
    }
}

impl Source {
    /// Reads the text as a level of one game.
    ///
    /// # Errors
    /// All that is wrong with it, up to 20 errors.
    pub fn parse(&self, schema: Schema) -> Result<Parsed, Report> {
        self.parse_any(&[schema])
    }

    /// Reads the text as a level of whichever of these games it names.
    ///
    /// # Errors
    /// All that is wrong with it, up to 20 errors.
    pub fn parse_any(&self, schemas: &[Schema]) -> Result<Parsed, Report> {
        self.parse_with(schemas, Links::Checked)
    }

    /// Reads the text as a part of a level, such as a clipboard holds: its links may lead to pieces
    /// that it lacks, and its ids may repeat.
    ///
    /// # Errors
    /// All else that is wrong with it, up to 20 errors.
    #[doc(hidden)]
    pub fn parse_excerpt(&self, schema: Schema) -> Result<Level, Report> {
        self.parse_with(&[schema], Links::Unchecked).map(Parsed::into_level)
    }

    fn parse_with(&self, schemas: &[Schema], links: Links) -> Result<Parsed, Report> {
        self.with_tree(|tree| {
            let mut reader = Reader::new(self);
            let mut piece_spans = Vec::new();
            let level = reader.level(&tree, schemas, &mut piece_spans);
            // The links to a piece that could not be read would give only misleading errors.
            let has_all_pieces =
                level.as_ref().is_some_and(|it| it.pieces.len() == piece_spans.len());
            if links == Links::Checked && has_all_pieces {
                reader.check_links();
            }
            match level {
                Some(mut level) if !reader.report.has_errors() => {
                    level.set_folder(self.folder());
                    let file_spans = reader.references.files;
                    Ok(Parsed { level, warnings: reader.report, piece_spans, file_spans })
                }
                _ => Err(reader.report),
            }
        })
    }
}

/// A method that returns `None` has put an error in the report.
impl Reader<'_> {
    fn level(
        &mut self,
        tree: &DeTable,
        schemas: &[Schema],
        piece_spans: &mut Vec<Range<usize>>,
    ) -> Option<Level> {
        // The rest of a newer file, or of another game's, would give only misleading errors.
        self.format(tree)?;
        let schema = self.game(tree, schemas)?;
        let mut level = Level::new(schema, "");

        let tiles_key = (!schema.tile_layers().is_empty()).then_some("tiles");
        self.warn_of_unknown(tree, tr("a level"), LEVEL_KEYS.into_iter().chain(tiles_key));
        self.heading(tree, &mut level);
        if let Some(node) = tree.get("settings")
            && let Some(table) = self.table("settings", node, tr("a table, headed `[settings]`"))
        {
            level.settings = self.settings(table, schema)?;
        }
        if let Some(node) = tree.get("tiles") {
            self.tiles(node, &mut level.tiles);
        }
        if let Some(node) = tree.get("entities") {
            level.pieces = self.pieces(node, schema, piece_spans)?;
        }
        Some(level)
    }

    /// Refuses a newer one. One that is missing or malformed is an error too, but the rest is still read.
    fn format(&mut self, tree: &DeTable) -> Option<()> {
        let Some(node) = self.required(tree, 0..0, "format", "1") else { return Some(()) };
        let format = as_number(node).filter(|number| number.fract() == 0.0 && *number >= 1.0);
        match format {
            Some(format) if format > f64::from(FORMAT) => {
                let message = tr!(
                    "this level is in format {format}, and this release reads up to format {newest}",
                    format,
                    newest = FORMAT
                );
                return self.error(node.span(), message, tr("update the game"));
            }
            Some(format) => self.is_format_1 = format == 1.0,
            None => {
                self.wrong_number::<()>("format", node, tr("the number 1"));
            }
        }
        Some(())
    }

    fn game(&mut self, tree: &DeTable, schemas: &[Schema]) -> Option<Schema> {
        let games: Vec<_> = schemas.iter().map(|schema| format!("\"{}\"", schema.game())).collect();
        let node = self.required(tree, 0..0, "game", games.first()?)?;
        let name = self.text("game", node)?;
        if let Some(schema) = schemas.iter().find(|schema| same_name(schema.game(), name)) {
            return Some(*schema);
        }
        let name = shortened(name);
        let message =
            tr!("this level is for the game \"{name}\", not {games}", name, games = any_of(&games));
        let cure = match nearest(&name, schemas.iter().map(|schema| schema.game())) {
            Some(game) => tr!("did you mean \"{game}\"?", game),
            None => tr!("open it with the game \"{name}\"", name),
        };
        self.error(node.span(), message, cure)
    }

    /// Reads the level's name, author and size.
    fn heading(&mut self, tree: &DeTable, level: &mut Level) {
        if let Some(node) = self.required(tree, 0..0, "name", "\"My Level\"")
            && let Some(name) = self.text("name", node)
        {
            level.set_name(name);
        }
        if let Some(node) = tree.get("author")
            && let Some(author) = self.text("author", node)
        {
            level.set_author(author);
        }
        let wanted = tr("a width and a height, such as `[640, 480]`");
        if let Some(node) = tree.get("size")
            && let Some(size) = self.point("size", node, MIN_SIDE, wanted)
        {
            level.set_size(size);
        }
    }

    fn settings(&mut self, table: &DeTable, schema: Schema) -> Option<Values> {
        let settings = schema.settings();
        let values = self.values(table, settings.iter().copied());
        // Below the header, everything is a setting; that is never what `entities` there means.
        if let Some((key, _)) = table.get_key_value("entities") {
            let message = tr("`entities` stands under `[settings]`");
            return self.error(key.span(), message, tr("move it above that line"));
        }
        self.warn_of_unknown(table, "`settings`", settings.iter().map(|setting| setting.name));
        Some(values)
    }

    fn pieces(
        &mut self,
        node: &Node,
        schema: Schema,
        spans: &mut Vec<Range<usize>>,
    ) -> Option<Vec<Piece>> {
        let Some(entities) = node.get_ref().as_array() else {
            return self.wrong("entities", node, tr("a list: `entities = [ … ]`"));
        };
        let kinds_with_id: Vec<_> =
            schema.kinds().iter().filter(|kind| schema.gives_id_to(kind)).collect();
        let mut pieces = Vec::new();
        for entity in entities.iter() {
            if let Some(piece) = self.piece(entity, schema, &kinds_with_id) {
                pieces.push(piece);
            }
            spans.push(entity.span());
            if self.report.is_full() {
                break;
            }
        }
        Some(pieces)
    }

    fn piece(&mut self, node: &Node, schema: Schema, kinds_with_id: &[&Kind]) -> Option<Piece> {
        let wanted = tr("a list of tables, such as `{ kind = \"name\", x = 100, y = 70 }`");
        let table = self.table("entities", node, wanted)?;
        // All three are read before any is given up on, so that each reports its own error.
        let kind = self.kind(table, node.span(), schema);
        let x = self.coordinate(table, node.span(), "x");
        let y = self.coordinate(table, node.span(), "y");
        let kind = kind?;
        let values = self.values(table, kind.properties());
        let id_key = kinds_with_id.contains(&kind).then_some(ID_KEY);
        let id = id_key.and_then(|key| self.id(kind, table.get(key)?));
        if id_key.is_none()
            && let Some(node) = table.get(ID_KEY)
        {
            self.note_unfit_target(kind, node);
        }
        let own_keys = kind.properties().map(|property| property.name);
        let known = PIECE_KEYS.into_iter().chain(id_key).chain(own_keys);
        self.warn_of_unknown(table, tr_args!("the kind \"{kind}\"", kind = kind.name()), known);

        let mut piece = Piece::new(kind, dvec2(x?, y?));
        piece.values = values;
        piece.id = id.map(Into::into);
        Some(piece)
    }

    fn kind(
        &mut self,
        table: &DeTable,
        span: Range<usize>,
        schema: Schema,
    ) -> Option<&'static Kind> {
        let kinds = schema.kinds();
        let example = kinds.first().map_or("", Kind::name);
        let node = self.required(table, span, "kind", format_args!("\"{example}\""))?;
        let index = self.choice("kind", node, kinds.iter().map(Kind::name))?;
        Some(&kinds[index])
    }

    pub(super) fn coordinate(
        &mut self,
        table: &DeTable,
        span: Range<usize>,
        key: &str,
    ) -> Option<f64> {
        let node = self.required(table, span, key, "100")?;
        self.number(key, node, -MAX_COORDINATE, MAX_COORDINATE)
    }

    fn values(&mut self, table: &DeTable, properties: impl Iterator<Item = Declaration>) -> Values {
        let mut values = Values::default();
        for property in properties {
            let Some(node) = table.get(property.name) else { continue };
            let value = if property.needs_format_2() {
                self.newer_value(&property, node)
            } else {
                self.value(&property, node)
            };
            if let Some(value) = value {
                values.store(&property, value);
            }
        }
        values
    }
}

fn any_of(names: &[String]) -> String {
    let either = |first, second| tr!("{first} or {second}", first, second);
    names.iter().cloned().reduce(either).unwrap_or_default()
}
