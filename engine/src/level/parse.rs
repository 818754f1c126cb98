//! A TOML tree as a level.

use std::ops::Range;

use glam::dvec2;
use toml::de::DeTable;

use super::reader::{Reader, as_number, unquoted};
use super::values::Values;
use super::{Declaration, FORMAT, Level, MAX_COORDINATE, MIN_SIDE, Piece, Schema, Warning};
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

    /// Adds a game's own warning, at the line of its piece.
    pub(crate) fn warn(&mut self, source: &Source, warning: &Warning) {
        let span = warning.piece.and_then(|piece| self.piece_spans.get(piece).cloned());
        self.warnings.add(
            Severity::Warning,
            span.map(|span| (source.text(), span)),
            &warning.message,
            &warning.cure,
        );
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
        self.with_tree(|tree| {
            let mut reader = Reader::new(self);
            let mut piece_spans = Vec::new();
            match reader.level(&tree, schemas, &mut piece_spans) {
                Some(level) if !reader.report.has_errors() => {
                    Ok(Parsed { level, warnings: reader.report, piece_spans })
                }
                _ => Err(reader.report),
            }
        })
    }
}

impl Reader<'_> {
    fn level(
        &mut self,
        tree: &DeTable,
        schemas: &[Schema],
        piece_spans: &mut Vec<Range<usize>>,
    ) -> Option<Level> {
        // The rest of a newer file, or of another game's, would give only misleading errors.
        if let Some(node) = self.required(tree, 0..0, "format", "1") {
            match as_number(node).filter(|number| number.fract() == 0.0 && *number >= 1.0) {
                Some(number) if number > f64::from(FORMAT) => {
                    let message = format!(
                        "this level is in format {number}, and this release reads up to format {FORMAT}"
                    );
                    return self.error(node.span(), message, "update the game");
                }
                Some(_) => {}
                None => {
                    let wanted = format_args!("the number {FORMAT}{}", unquoted(node));
                    self.wrong::<()>("format", node, wanted);
                }
            }
        }
        let mut level = Level::new(self.game(tree, schemas)?, "");
        let schema = level.schema;

        self.warn_of_unknown(tree, "a level", LEVEL_KEYS.into_iter());
        let name = self.required(tree, 0..0, "name", "\"My Level\"");
        level.set_name(name.and_then(|node| self.text("name", node)).unwrap_or_default());
        level.set_author(
            tree.get("author").and_then(|node| self.text("author", node)).unwrap_or_default(),
        );
        let size = tree.get("size").and_then(|node| {
            self.point("size", node, MIN_SIDE, "a width and a height, such as `[640, 480]`")
        });
        level.size = size.unwrap_or(level.size);

        if let Some(table) = tree
            .get("settings")
            .and_then(|node| self.table("settings", node, "a table, headed `[settings]`"))
        {
            let settings = schema.settings().iter().copied();
            level.settings = self.values(table, settings.clone());
            // Below the header, everything is a setting; that is never what `entities` there means.
            if let Some((key, _)) = table.get_key_value("entities") {
                return self.error(
                    key.span(),
                    "`entities` stands under `[settings]`",
                    "move it above that line",
                );
            }
            self.warn_of_unknown(table, "`settings`", settings.map(|setting| setting.name));
        }
        if let Some(node) = tree.get("entities") {
            let list = node
                .get_ref()
                .as_array()
                .or_else(|| self.wrong("entities", node, "a list: `entities = [ … ]`"))?;
            for node in list.iter() {
                level.pieces.extend(self.piece(node, schema));
                piece_spans.push(node.span());
                if self.report.is_full() {
                    break;
                }
            }
        }
        Some(level)
    }

    fn game(&mut self, tree: &DeTable, schemas: &[Schema]) -> Option<Schema> {
        let games: Vec<_> = schemas.iter().map(|schema| format!("\"{}\"", schema.game())).collect();
        let node = self.required(tree, 0..0, "game", games.first()?)?;
        let name = self.text("game", node)?;
        schemas.iter().copied().find(|schema| same_name(schema.game(), name)).or_else(|| {
            let (name, games) = (shortened(name), games.join(" or "));
            let cure = match nearest(&name, schemas.iter().map(|schema| schema.game())) {
                Some(game) => format!("did you mean \"{game}\"?"),
                None => format!("open it with the game \"{name}\""),
            };
            self.error(
                node.span(),
                format_args!("this level is for the game \"{name}\", not {games}"),
                cure,
            )
        })
    }

    fn piece(&mut self, node: &Node, schema: Schema) -> Option<Piece> {
        let table = self.table(
            "entities",
            node,
            "a list of tables, such as `{ kind = \"name\", x = 100, y = 70 }`",
        )?;
        let kinds = schema.kinds().iter().map(|kind| kind.name());
        let example = format_args!("\"{}\"", kinds.clone().next().unwrap_or_default());
        let kind = self
            .required(table, node.span(), "kind", example)
            .and_then(|node| self.choice("kind", node, kinds));
        let [x, y] = ["x", "y"].map(|key| {
            let node = self.required(table, node.span(), key, "100")?;
            self.number(key, node, -MAX_COORDINATE, MAX_COORDINATE)
        });
        let kind = &schema.kinds()[kind?];
        let values = self.values(table, kind.properties());
        let known = PIECE_KEYS.into_iter().chain(kind.properties().map(|property| property.name));
        self.warn_of_unknown(table, format_args!("the kind \"{}\"", kind.name()), known);

        let mut piece = Piece::new(kind, dvec2(x?, y?));
        piece.values = values;
        Some(piece)
    }

    fn values(&mut self, table: &DeTable, properties: impl Iterator<Item = Declaration>) -> Values {
        let mut values = Values::default();
        for property in properties {
            if let Some(value) =
                table.get(property.name).and_then(|node| self.value(&property, node))
            {
                values.store(&property, value);
            }
        }
        values
    }

    fn table<'n, 'i>(
        &mut self,
        key: &str,
        node: &'n Node<'i>,
        wanted: &str,
    ) -> Option<&'n DeTable<'i>> {
        node.get_ref().as_table().or_else(|| self.wrong(key, node, wanted))
    }

    fn required<'n, 'i>(
        &mut self,
        table: &'n DeTable<'i>,
        span: Range<usize>,
        key: &str,
        example: impl std::fmt::Display,
    ) -> Option<&'n Node<'i>> {
        table.get(key).or_else(|| {
            match table.keys().find(|typed| same_name(key, typed.get_ref())) {
                Some(typed) => self.error(
                    typed.span(),
                    format_args!("`{key}` is missing"),
                    format_args!("write this key as `{key}`"),
                ),
                None => self.error(
                    span,
                    format_args!("`{key}` is missing"),
                    format_args!("add it, as in `{key} = {example}`"),
                ),
            }
        })
    }
}
