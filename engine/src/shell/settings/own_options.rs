//! The values of a game's own options, to and from TOML.

use crate::level::{Allowed, Declaration, Value};

/// The stored value, if the option allows it.
pub(super) fn from_toml(option: &Declaration, stored: &toml::Value) -> Option<Value> {
    let number = match *stored {
        toml::Value::Integer(number) => Some(number as f64),
        toml::Value::Float(number) => Some(number),
        _ => None,
    };
    match option.allowed {
        Allowed::Flag { .. } => stored.as_bool().map(Value::Flag),
        Allowed::Choice { options, .. } => {
            let stored = stored.as_str()?.trim();
            let name = options.iter().find(|name| name.eq_ignore_ascii_case(stored))?;
            Some(Value::Choice(name))
        }
        Allowed::Count { min, max, .. } => {
            let range = f64::from(min)..=f64::from(max);
            number.filter(|count| count.fract() == 0.0 && range.contains(count)).map(Value::Number)
        }
        Allowed::Number { min, max, .. } => {
            number.filter(|number| (min..=max).contains(number)).map(Value::Number)
        }
        _ => None,
    }
}

pub(super) fn to_toml(option: &Declaration, value: &Value) -> Option<toml::Value> {
    match (option.allowed, value) {
        (Allowed::Count { .. }, &Value::Number(count)) => Some((count as i64).into()),
        (_, &Value::Number(number)) => Some(number.into()),
        (_, &Value::Flag(flag)) => Some(flag.into()),
        (_, &Value::Choice(name)) => Some(name.into()),
        _ => None,
    }
}
