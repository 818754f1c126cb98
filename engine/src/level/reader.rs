//! One TOML value against what is allowed there.

use std::fmt;
use std::ops::Range;

use glam::{DVec2, dvec2};
use toml::de::{DeTable, DeValue};

use super::{Allowed, Declaration, MAX_COORDINATE, MAX_PATH_POINTS, Value};
use crate::names::{nearest, same_name, shortened};
use crate::report::{Node, Report, Severity, Source};

/// Reads values, and collects what is wrong with them.
pub(super) struct Reader<'a> {
    text: &'a str,
    pub report: Report,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self { text: source.text(), report: Report::new(source.name()) }
    }

    /// Always `None`, to be returned in place of the value.
    pub(super) fn error<T>(
        &mut self,
        span: Range<usize>,
        message: impl fmt::Display,
        cure: impl fmt::Display,
    ) -> Option<T> {
        self.report.add(Severity::Error, Some((self.text, span)), message, cure);
        None
    }

    pub(super) fn wrong<T>(
        &mut self,
        key: &str,
        node: &Node,
        wanted: impl fmt::Display,
    ) -> Option<T> {
        let found = match node.get_ref() {
            DeValue::String(_) => "text".to_owned(),
            DeValue::Array(_) => "this list".to_owned(),
            DeValue::Table(_) => "a table".to_owned(),
            _ => shortened(self.text.get(node.span()).unwrap_or_default()),
        };
        self.error(
            node.span(),
            format_args!("`{key}` cannot be {found}"),
            format_args!("make it {wanted}"),
        )
    }

    pub(super) fn value(&mut self, property: &Declaration, node: &Node) -> Option<Value> {
        let key = property.name;
        match property.allowed {
            Allowed::Number { min, max, .. } => self.number(key, node, min, max).map(Value::Number),
            Allowed::Count { min, max, .. } => self.count(key, node, min, max).map(Value::from),
            Allowed::Flag { .. } => node
                .get_ref()
                .as_bool()
                .map(Value::Flag)
                .or_else(|| self.wrong(key, node, "`true` or `false`, without quotes")),
            Allowed::Choice { options, .. } => self
                .choice(key, node, options.iter().copied())
                .map(|index| Value::Choice(options[index])),
            Allowed::Text => self.text(key, node).map(|text| Value::Text(text.to_owned())),
            Allowed::Path => self.path(key, node).map(Value::Path),
        }
    }

    pub(super) fn number(&mut self, key: &str, node: &Node, min: f64, max: f64) -> Option<f64> {
        let number = as_number(node).filter(|number| (min..=max).contains(number));
        number.or_else(|| {
            self.wrong(key, node, format_args!("a number from {min} to {max}{}", unquoted(node)))
        })
    }

    fn count(&mut self, key: &str, node: &Node, min: u32, max: u32) -> Option<u32> {
        let fits = |number: &f64| {
            number.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(number)
        };
        let count = as_number(node).filter(fits).map(|number| number as u32);
        count.or_else(|| {
            self.wrong(
                key,
                node,
                format_args!("a whole number from {min} to {max}{}", unquoted(node)),
            )
        })
    }

    pub(super) fn text<'n>(&mut self, key: &str, node: &'n Node) -> Option<&'n str> {
        node.get_ref().as_str().or_else(|| self.wrong(key, node, "text in quotes"))
    }

    /// The index of the option that the node names, in any letter case.
    pub(super) fn choice<'o>(
        &mut self,
        key: &str,
        node: &Node,
        options: impl Iterator<Item = &'o str> + Clone,
    ) -> Option<usize> {
        let list =
            || options.clone().map(|option| format!("\"{option}\"")).collect::<Vec<_>>().join(", ");
        let Some(name) = node.get_ref().as_str() else {
            return self.wrong(key, node, format_args!("one of {}", list()));
        };
        options.clone().position(|option| same_name(option, name)).or_else(|| {
            let guess =
                nearest(name, options.clone()).map(|option| format!("did you mean \"{option}\"? "));
            let cure = format!("{}It can be {}", guess.unwrap_or_default(), list());
            self.error(node.span(), format_args!("there is no {key} \"{}\"", shortened(name)), cure)
        })
    }

    pub(super) fn point(&mut self, key: &str, node: &Node, min: f64, shape: &str) -> Option<DVec2> {
        let Some([x, y]) = node.get_ref().as_array().map(|array| &array[..]) else {
            return self.wrong(key, node, shape);
        };
        let [x, y] = [x, y].map(|node| self.number(key, node, min, MAX_COORDINATE));
        Some(dvec2(x?, y?))
    }

    fn path(&mut self, key: &str, node: &Node) -> Option<Vec<DVec2>> {
        const SHAPE: &str = "a list of up to 256 points, such as `[[80, 0], [80, 40]]`";
        let Some(points) =
            node.get_ref().as_array().filter(|points| points.len() <= MAX_PATH_POINTS)
        else {
            return self.wrong(key, node, SHAPE);
        };
        points.iter().map(|point| self.point(key, point, -MAX_COORDINATE, SHAPE)).collect()
    }

    /// Warns of the keys of `table` that are not among the `known`.
    pub(super) fn warn_of_unknown<'k>(
        &mut self,
        table: &DeTable,
        owner: impl fmt::Display,
        known: impl Iterator<Item = &'k str> + Clone,
    ) {
        self.report.warn_of_unknown_keys(self.text, table, owner, known);
    }
}

pub(super) fn as_number(node: &Node) -> Option<f64> {
    match node.get_ref() {
        DeValue::Integer(integer) => {
            i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
        }
        // Adding zero turns -0 into 0, so that the two are one level.
        DeValue::Float(float) => float.as_str().parse::<f64>().ok().map(|number| number + 0.0),
        _ => None,
    }
}

pub(super) fn unquoted(node: &Node) -> &'static str {
    if node.get_ref().is_str() { ", without quotes" } else { "" }
}
