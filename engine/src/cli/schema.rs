//! A game's declarations as a JSON Schema, and as tables for a manual.

use serde_json::{Map, Value as Json, json};

use crate::level::tiles::EMPTY_SYMBOL;
use crate::level::{
    Allowed, Declaration, FORMAT, Kind, MAX_COORDINATE, MAX_PATH_POINTS, MAX_PIECES,
    MAX_TILES_ACROSS, MIN_SIDE, Schema, TileLayer,
};
use crate::{Cartridge, PathEnd, Waypoint};

const ID_HELP: &str = "The name that links know it by. No two pieces have the same.";

/// Draft 7, which is what TOML-aware editors read.
pub(super) fn json(game: Cartridge) -> Json {
    let schema = game.schema();
    let kinds: Vec<_> = schema.kinds().iter().map(|kind| entity(kind, schema)).collect();
    let settings: Map<_, _> = schema.settings().iter().copied().map(property).collect();
    let size_help = "The width and height of the field; 640 by 480 if left out.";
    let mut level = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("A level of {}", game.title()),
        "type": "object",
        "required": ["format", "game", "name"],
        "additionalProperties": false,
        "properties": {
            "format": {
                "type": "integer",
                "minimum": 1,
                "maximum": FORMAT,
                "description": "The version of the file format.",
            },
            "game": { "const": schema.game() },
            "name": { "type": "string", "description": "The level's title." },
            "author": { "type": "string" },
            "size": described(pair(MIN_SIDE), size_help),
            "entities": { "type": "array", "maxItems": MAX_PIECES, "items": { "oneOf": kinds } },
            "settings": { "type": "object", "properties": settings, "additionalProperties": false },
        },
    });
    if !schema.tile_layers().is_empty() {
        let layers: Map<_, _> = schema.tile_layers().iter().map(tile_layer).collect();
        level["properties"]["tiles"] =
            json!({ "type": "object", "properties": layers, "additionalProperties": false });
    }
    level
}

fn tile_layer(layer: &TileLayer) -> (String, Json) {
    let mut help = format!("A character for each cell: `{EMPTY_SYMBOL}` is empty");
    for tile in layer.tiles() {
        help += &format!(", `{}` is {}", tile.symbol(), tile.name());
    }
    let row = json!({ "type": "string", "maxLength": MAX_TILES_ACROSS });
    let rows = json!({ "type": "array", "items": row, "maxItems": MAX_TILES_ACROSS });
    let schema = json!({
        "type": "object",
        "required": ["rows"],
        "properties": { "rows": described(rows, &help) },
        "additionalProperties": false,
    });
    (layer.name().to_owned(), schema)
}

/// The schema of an entity of one kind.
fn entity(kind: &Kind, schema: Schema) -> Json {
    let x = described(coordinate(-MAX_COORDINATE), "The x of its centre, in pixels.");
    let y = described(coordinate(-MAX_COORDINATE), "The y of its centre, in pixels from the top.");
    let mut keys = Map::new();
    keys.insert("kind".into(), json!({ "const": kind.name(), "description": kind.help() }));
    keys.insert("x".into(), x);
    keys.insert("y".into(), y);
    if schema.gives_id_to(kind) {
        keys.insert("id".into(), described(id(), ID_HELP));
    }
    keys.extend(kind.properties().map(property));
    json!({
        "title": kind.name(),
        "type": "object",
        "required": ["kind", "x", "y"],
        "properties": keys,
        "additionalProperties": false,
    })
}

fn id() -> Json {
    json!({ "type": ["string", "integer"] })
}

fn coordinate(min: f64) -> Json {
    json!({ "type": "number", "minimum": min, "maximum": MAX_COORDINATE })
}

fn pair(min: f64) -> Json {
    json!({ "type": "array", "items": coordinate(min), "minItems": 2, "maxItems": 2 })
}

fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = description.into();
    schema
}

/// Each item is a pair, a table or a word, and each keyword applies to only one of those.
fn course(ends: &[PathEnd]) -> Json {
    let names: Vec<_> = ends.iter().map(|end| end.name()).collect();
    let pause = json!({ "type": "number", "minimum": 0, "maximum": Waypoint::MAX_PAUSE });
    let mut item = pair(-MAX_COORDINATE);
    item["type"] = json!(["array", "object", "string"]);
    item["properties"] = json!({
        "x": coordinate(-MAX_COORDINATE),
        "y": coordinate(-MAX_COORDINATE),
        "corner": described(json!({ "type": "boolean" }), "Whether the path turns sharply here."),
        "pause": described(pause, "For how many seconds the piece waits here."),
    });
    item["dependencies"] = json!({ "x": ["y"], "y": ["x"] });
    item["additionalProperties"] = false.into();
    item["anyOf"] = json!([{ "type": ["array", "object"] }, { "enum": names }]);
    let help = "A point. A first table without `x` and `y` is the piece's own place, and a last \
        word is how the path ends.";
    // The piece's own place and the end are items too.
    json!({ "type": "array", "items": described(item, help), "maxItems": MAX_PATH_POINTS + 2 })
}

fn property(declaration: Declaration) -> (String, Json) {
    let Declaration { name, help, allowed, .. } = declaration;
    let schema = match allowed {
        Allowed::Number { min, max, default } => {
            json!({ "type": "number", "minimum": min, "maximum": max, "default": default })
        }
        Allowed::Count { min, max, default } => {
            json!({ "type": "integer", "minimum": min, "maximum": max, "default": default })
        }
        Allowed::Flag { default } => json!({ "type": "boolean", "default": default }),
        Allowed::Choice { options, default } if declaration.takes_any_color() => {
            let digits = json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" });
            json!({ "anyOf": [{ "enum": options }, digits], "default": default })
        }
        Allowed::Choice { options, default } => json!({ "enum": options, "default": default }),
        Allowed::Text | Allowed::Lines | Allowed::Picture | Allowed::Sound => {
            json!({ "type": "string" })
        }
        Allowed::Color { default } => {
            let pattern = "^#?([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$";
            json!({ "type": "string", "pattern": pattern, "default": default.to_hex() })
        }
        Allowed::Link { .. } => id(),
        Allowed::Path if declaration.is_course() => course(declaration.path_ends()),
        Allowed::Path | Allowed::Outline => {
            json!({ "type": "array", "items": pair(-MAX_COORDINATE), "maxItems": MAX_PATH_POINTS })
        }
    };
    (name.to_owned(), described(schema, help))
}

/// Tables of the kinds with their keys and defaults, what each key means, the settings, and any tiles.
pub(super) fn markdown(schema: Schema) -> String {
    let mut tables = vec![table_of_kinds(schema), table_of_keys(schema), table_of_settings(schema)];
    if !schema.tile_layers().is_empty() {
        tables.push(table_of_tiles(schema));
    }
    tables.join("\n")
}

fn table_of_tiles(schema: Schema) -> String {
    let mut table = heading(&["Layer", "Symbol", "Tile", "What it is"]);
    for layer in schema.tile_layers() {
        let name = format!("`{}`", layer.name());
        for tile in layer.tiles() {
            let symbol = format!("`{}`", tile.symbol()).replace('|', "\\|");
            table += &row(&[&name, &symbol, tile.name(), tile.help()]);
        }
    }
    table
}

fn table_of_kinds(schema: Schema) -> String {
    let mut table = heading(&["Kind", "Size", "What it is", "Keys and their defaults"]);
    for kind in schema.kinds() {
        let name = format!("`{}`", kind.name());
        let size = format!("{}×{}", kind.size().x, kind.size().y);
        let with_default = |key: Declaration| format!("`{} = {}`", key.name, key.default_value());
        let keys: Vec<_> = kind.properties().map(with_default).collect();
        table += &row(&[&name, &size, kind.help(), &keys.join(", ")]);
    }
    table
}

/// A key that several kinds have in the same form is explained once.
fn table_of_keys(schema: Schema) -> String {
    let mut rows = Vec::new();
    for key in schema.kinds().iter().flat_map(Kind::properties) {
        let row = row(&[&format!("`{}`", key.name), &allowed(key), key.help]);
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    if schema.has_links() {
        rows.push(row(&["`id`", "text", ID_HELP]));
    }
    heading(&["Key", "Allowed", "Meaning"]) + &rows.concat()
}

fn table_of_settings(schema: Schema) -> String {
    let mut table = heading(&["Setting", "Default", "Allowed", "Meaning"]);
    for setting in schema.settings() {
        let name = format!("`{}`", setting.name);
        let default = format!("`{}`", setting.default_value());
        table += &row(&[&name, &default, &allowed(*setting), setting.help]);
    }
    table
}

fn heading(titles: &[&str]) -> String {
    let rule = "|---".repeat(titles.len());
    format!("{}{rule}|\n", row(titles))
}

fn row(cells: &[&str]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

fn allowed(declaration: Declaration) -> String {
    match declaration.allowed {
        Allowed::Number { min, max, .. } => format!("{min} to {max}"),
        Allowed::Count { min, max, .. } => format!("whole, {min} to {max}"),
        Allowed::Flag { .. } => "`true`, `false`".to_owned(),
        Allowed::Choice { options, .. } if declaration.takes_any_color() => {
            format!("`{}`, or any colour as `#ff8800`", options.join("`, `"))
        }
        Allowed::Choice { options, .. } => format!("`{}`", options.join("`, `")),
        Allowed::Text => "text".to_owned(),
        Allowed::Lines => "text, of several lines".to_owned(),
        Allowed::Color { .. } => "a colour, as `#ff8800`".to_owned(),
        Allowed::Link { kinds: [] } => "the `id` of any piece".to_owned(),
        Allowed::Link { kinds } => format!("the `id` of a `{}`", kinds.join("` or a `")),
        Allowed::Picture => "the path of a picture".to_owned(),
        Allowed::Sound => "the path of a sound".to_owned(),
        Allowed::Outline => format!("3 to {MAX_PATH_POINTS} `[x, y]` corners"),
        Allowed::Path if declaration.is_course() => {
            let ends: Vec<_> = declaration.path_ends().iter().map(|end| end.name()).collect();
            format!("up to {MAX_PATH_POINTS} points, and an end: `{}`", ends.join("`, `"))
        }
        Allowed::Path => format!("up to {MAX_PATH_POINTS} `[x, y]` offsets"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Property;

    const OPENS: Declaration = Property::link("opens", &["door"], "Its door.").declaration();
    const DOOR: Kind = Kind::new("door", 20.0, 80.0, "").turnable();
    const KEY: Kind = Kind::new("key", 20.0, 20.0, "").with(&[OPENS]);

    #[test]
    fn pieces_have_an_id_only_in_a_game_that_has_links() {
        let linked = Schema::new("demo", &[DOOR, KEY], &[]);
        let keys = &entity(&DOOR, linked)["properties"];
        assert_eq!(keys["id"]["type"], json!(["string", "integer"]));
        assert_eq!(keys["angle"]["maximum"], 360.0);
        assert!(markdown(linked).contains("| `opens` | the `id` of a `door` | Its door. |"));

        let plain = Schema::new("demo", &[DOOR], &[]);
        assert!(entity(&DOOR, plain)["properties"].get("id").is_none());
        assert!(!markdown(plain).contains("`id`"));
    }
}
