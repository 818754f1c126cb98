//! A game's declarations as a JSON Schema, and as tables for a manual.

use serde_json::{Map, Value as Json, json};

use crate::Cartridge;
use crate::level::{
    Allowed, Declaration, FORMAT, MAX_COORDINATE, MAX_PATH_POINTS, MAX_PIECES, MIN_SIDE, Schema,
};

/// Draft 7, which is what TOML-aware editors read.
pub(super) fn json(game: Cartridge) -> Json {
    let schema = game.schema();
    let kinds = schema.kinds().iter().map(|kind| {
        let mut keys = Map::new();
        keys.insert("kind".into(), json!({ "const": kind.name(), "description": kind.help() }));
        keys.insert("x".into(), described(coordinate(-MAX_COORDINATE), "The x of its centre, in pixels."));
        keys.insert("y".into(), described(coordinate(-MAX_COORDINATE), "The y of its centre, in pixels from the top."));
        keys.extend(kind.properties().map(property));
        json!({ "title": kind.name(), "type": "object", "required": ["kind", "x", "y"], "properties": keys, "additionalProperties": false })
    });
    let settings: Map<_, _> = schema.settings().iter().copied().map(property).collect();
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("A level of {}", game.title()),
        "type": "object",
        "required": ["format", "game", "name"],
        "additionalProperties": false,
        "properties": {
            "format": { "type": "integer", "minimum": 1, "maximum": FORMAT, "description": "The version of the file format." },
            "game": { "const": schema.game() },
            "name": { "type": "string", "description": "The level's title." },
            "author": { "type": "string" },
            "size": described(pair(MIN_SIDE), "The width and height of the field; 640 by 480 if left out."),
            "entities": { "type": "array", "maxItems": MAX_PIECES, "items": { "oneOf": kinds.collect::<Vec<_>>() } },
            "settings": { "type": "object", "properties": settings, "additionalProperties": false },
        },
    })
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

fn property(Declaration { name, help, allowed }: Declaration) -> (String, Json) {
    let schema = match allowed {
        Allowed::Number { min, max, default } => {
            json!({ "type": "number", "minimum": min, "maximum": max, "default": default })
        }
        Allowed::Count { min, max, default } => {
            json!({ "type": "integer", "minimum": min, "maximum": max, "default": default })
        }
        Allowed::Flag { default } => json!({ "type": "boolean", "default": default }),
        Allowed::Choice { options, default } => json!({ "enum": options, "default": default }),
        Allowed::Text => json!({ "type": "string" }),
        Allowed::Path => {
            json!({ "type": "array", "items": pair(-MAX_COORDINATE), "maxItems": MAX_PATH_POINTS })
        }
    };
    (name.to_owned(), described(schema, help))
}

/// One table of kinds, with their keys and defaults, and one that explains each key once.
pub(super) fn markdown(schema: Schema) -> String {
    let mut text =
        String::from("| Kind | Size | What it is | Keys and their defaults |\n|---|---|---|---|\n");
    let mut keys: Vec<[String; 3]> = Vec::new();
    for kind in schema.kinds() {
        let own = kind.properties().map(|key| format!("`{} = {}`", key.name, key.default_value()));
        let size = kind.size();
        text += &format!(
            "| `{}` | {}×{} | {} | {} |\n",
            kind.name(),
            size.x,
            size.y,
            kind.help(),
            own.collect::<Vec<_>>().join(", ")
        );
        for key in kind
            .properties()
            .map(|key| [format!("`{}`", key.name), allowed(key.allowed), key.help.to_owned()])
        {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
    }
    text += "\n| Key | Allowed | Meaning |\n|---|---|---|\n";
    text.extend(keys.iter().map(|key| format!("| {} |\n", key.join(" | "))));
    text += "\n| Setting | Default | Allowed | Meaning |\n|---|---|---|---|\n";
    let row = |key: &Declaration| {
        format!(
            "| `{}` | `{}` | {} | {} |\n",
            key.name,
            key.default_value(),
            allowed(key.allowed),
            key.help
        )
    };
    text + &schema.settings().iter().map(row).collect::<String>()
}

fn allowed(allowed: Allowed) -> String {
    match allowed {
        Allowed::Number { min, max, .. } => format!("{min} to {max}"),
        Allowed::Count { min, max, .. } => format!("whole, {min} to {max}"),
        Allowed::Flag { .. } => "`true`, `false`".to_owned(),
        Allowed::Choice { options, .. } => format!("`{}`", options.join("`, `")),
        Allowed::Text => "text".to_owned(),
        Allowed::Path => format!("up to {MAX_PATH_POINTS} `[x, y]` offsets"),
    }
}
