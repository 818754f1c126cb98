//! Events as the lines of JSON that `--trace` prints.

use serde::Serialize;
use serde_json::{Map, Value};

/// An enum's variant becomes `event`, in snake case, and its fields stand beside it.
pub(super) fn trace_line(event: &impl Serialize, tick: u32) -> String {
    let (name, details) = match to_json(event) {
        Value::String(name) => (name, Value::Null),
        Value::Object(variant) if variant.len() == 1 => {
            variant.into_iter().next().unwrap_or_default()
        }
        other => ("event".to_owned(), other),
    };
    let fields = match details {
        Value::Object(fields) => fields,
        Value::Null => Map::new(),
        value => Map::from_iter([("value".to_owned(), value)]),
    };

    let mut line = format!("{{\"tick\":{tick},\"event\":{}", Value::String(snake_case(&name)));
    for (key, value) in fields {
        line += &format!(",{}:{value}", Value::String(key));
    }
    line + "}"
}

/// By way of text, so that an `f32` keeps its short form.
fn to_json(event: &impl Serialize) -> Value {
    let text = serde_json::to_string(event).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or(Value::Null)
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}
