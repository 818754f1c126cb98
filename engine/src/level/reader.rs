//! One TOML value against what is allowed there.

use std::fmt;
use std::ops::Range;

use glam::{DVec2, dvec2};
use toml::de::{DeTable, DeValue};

use super::outline::outline_fault;
use super::references::References;
use super::{Allowed, Declaration, IntoValue, MAX_COORDINATE, MAX_PATH_POINTS, Value};
use crate::language::{tr, tr_args, tr_in};
use crate::math::Color;
use crate::names::{nearest, same_name, shortened};
use crate::report::{Node, Report, Severity, Source};

/// Reads values, and collects what is wrong with them.
pub(super) struct Reader<'a> {
    text: &'a str,
    pub report: Report,
    pub references: References,
    /// Whether the file says `format = 1`.
    pub is_format_1: bool,
    /// That of a value that cannot be read.
    severity: Severity,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        Self {
            text: source.text(),
            report: Report::new(source.name()),
            references: References::default(),
            is_format_1: false,
            severity: Severity::Error,
        }
    }

    /// The number of the line that a byte of the text is on.
    pub(super) fn line_of(&self, position: usize) -> usize {
        self.text[..position].matches('\n').count() + 1
    }

    /// Reports an error. The result is always `None`, to be returned in place of the value.
    pub(super) fn error<T>(
        &mut self,
        span: Range<usize>,
        message: impl fmt::Display,
        cure: impl fmt::Display,
    ) -> Option<T> {
        self.report.add(self.severity, Some((self.text, span)), message, cure);
        None
    }

    /// Reports that a key cannot have this value, and what is `wanted` instead. Always `None`.
    pub(super) fn wrong<T>(
        &mut self,
        key: &str,
        node: &Node,
        wanted: impl fmt::Display,
    ) -> Option<T> {
        let found = match node.get_ref() {
            DeValue::String(_) => tr_in("value", "text").to_owned(),
            DeValue::Array(_) => tr("this list").to_owned(),
            DeValue::Table(_) => tr("a table").to_owned(),
            _ => shortened(self.text.get(node.span()).unwrap_or_default()),
        };
        let message = tr_args!("`{key}` cannot be {found}", key, found);
        self.error(node.span(), message, tr_args!("make it {wanted}", wanted))
    }

    /// The same where a number is wanted, which may only have been put in quotes.
    pub(super) fn wrong_number<T>(
        &mut self,
        key: &str,
        node: &Node,
        number: impl fmt::Display,
    ) -> Option<T> {
        if node.get_ref().is_str() {
            self.wrong(key, node, tr_args!("{number}, without quotes", number))
        } else {
            self.wrong(key, node, number)
        }
    }

    /// The value of a key that must be there. `span` is that of the table.
    pub(super) fn required<'n, 'i>(
        &mut self,
        table: &'n DeTable<'i>,
        span: Range<usize>,
        key: &str,
        example: impl fmt::Display,
    ) -> Option<&'n Node<'i>> {
        if let Some(node) = table.get(key) {
            return Some(node);
        }
        let message = tr_args!("`{key}` is missing", key);
        match table.keys().find(|typed| same_name(key, typed.get_ref())) {
            Some(typed) => {
                self.error(typed.span(), message, tr_args!("write this key as `{key}`", key))
            }
            None => self.error(
                span,
                message,
                tr_args!("add it, as in `{key} = {example}`", key, example),
            ),
        }
    }

    /// The value of a key that format 2 added. A file of format 1 may be from before that, when the
    /// key was unknown and any value only a warning, so there a wrong one still is no more.
    pub(super) fn newer_value(&mut self, property: &Declaration, node: &Node) -> Option<Value> {
        if self.is_format_1 {
            self.severity = Severity::Warning;
        }
        let value = self.value(property, node);
        self.severity = Severity::Error;
        value
    }

    pub(super) fn value(&mut self, property: &Declaration, node: &Node) -> Option<Value> {
        let key = property.name;
        let value = match property.allowed {
            Allowed::Number { min, max, .. } => Value::Number(self.number(key, node, min, max)?),
            Allowed::Count { min, max, .. } => Value::from(self.count(key, node, min, max)?),
            Allowed::Flag { .. } => Value::Flag(self.flag(key, node)?),
            Allowed::Choice { options, .. } if property.takes_any_color() => {
                self.name_or_color(key, node, options)?
            }
            Allowed::Choice { options, .. } => {
                let index = self.choice(key, node, options.iter().copied())?;
                Value::Choice(options[index])
            }
            Allowed::Text => Value::Text(self.text(key, node)?.to_owned()),
            // A text of several lines has the line ends of its file, which make no difference.
            Allowed::Lines => Value::Text(self.text(key, node)?.replace("\r\n", "\n")),
            Allowed::Path if property.is_course() => {
                self.course(key, node, property.path_ends())?.into_value()
            }
            Allowed::Path => Value::Path(self.path(key, node)?),
            Allowed::Outline => Value::Path(self.outline(key, node)?),
            Allowed::Color { .. } => Value::Color(self.color(key, node)?),
            Allowed::Link { .. } => Value::Link(self.link(property, node)?),
            Allowed::Picture | Allowed::Sound => Value::File(self.file(key, node)?),
        };
        Some(value)
    }

    pub(super) fn number(&mut self, key: &str, node: &Node, min: f64, max: f64) -> Option<f64> {
        if let Some(number) = as_number(node)
            && (min..=max).contains(&number)
        {
            return Some(number);
        }
        self.wrong_number(key, node, tr_args!("a number from {min} to {max}", min, max))
    }

    fn count(&mut self, key: &str, node: &Node, min: u32, max: u32) -> Option<u32> {
        if let Some(number) = as_number(node)
            && number.fract() == 0.0
            && (f64::from(min)..=f64::from(max)).contains(&number)
        {
            return Some(number as u32);
        }
        self.wrong_number(key, node, tr_args!("a whole number from {min} to {max}", min, max))
    }

    pub(super) fn flag(&mut self, key: &str, node: &Node) -> Option<bool> {
        let flag = node.get_ref().as_bool();
        flag.or_else(|| self.wrong(key, node, tr("`true` or `false`, without quotes")))
    }

    pub(super) fn text<'n>(&mut self, key: &str, node: &'n Node) -> Option<&'n str> {
        node.get_ref().as_str().or_else(|| self.wrong(key, node, tr("text in quotes")))
    }

    pub(super) fn table<'n, 'i>(
        &mut self,
        key: &str,
        node: &'n Node<'i>,
        wanted: &str,
    ) -> Option<&'n DeTable<'i>> {
        node.get_ref().as_table().or_else(|| self.wrong(key, node, wanted))
    }

    /// The index of the option that the node names, in any letter case.
    pub(super) fn choice<'o>(
        &mut self,
        key: &str,
        node: &Node,
        options: impl Iterator<Item = &'o str> + Clone,
    ) -> Option<usize> {
        let Some(name) = node.get_ref().as_str() else {
            return self.wrong(key, node, tr_args!("one of {list}", list = quoted_list(options)));
        };
        if let Some(index) = options.clone().position(|option| same_name(option, name)) {
            return Some(index);
        }
        let list = quoted_list(options.clone());
        let cure = match nearest(name, options) {
            Some(option) => tr!("did you mean \"{option}\"? It can be {list}", option, list),
            None => tr!("It can be {list}", list),
        };
        self.error(
            node.span(),
            tr_args!("there is no {key} \"{name}\"", key, name = shortened(name)),
            cure,
        )
    }

    /// A list of two numbers, each at least `min`.
    pub(super) fn point(
        &mut self,
        key: &str,
        node: &Node,
        min: f64,
        wanted: &str,
    ) -> Option<DVec2> {
        let Some([x, y]) = node.get_ref().as_array().map(|array| &array[..]) else {
            return self.wrong(key, node, wanted);
        };
        // Both are read before either is given up on, so that each reports its own error.
        let x = self.number(key, x, min, MAX_COORDINATE);
        let y = self.number(key, y, min, MAX_COORDINATE);
        Some(dvec2(x?, y?))
    }

    fn path(&mut self, key: &str, node: &Node) -> Option<Vec<DVec2>> {
        let wanted = tr("a list of up to 256 points, such as `[[80, 0], [80, 40]]`");
        match node.get_ref().as_array() {
            Some(points) if points.len() <= MAX_PATH_POINTS => {
                points.iter().map(|point| self.point(key, point, -MAX_COORDINATE, wanted)).collect()
            }
            _ => self.wrong(key, node, wanted),
        }
    }

    fn outline(&mut self, key: &str, node: &Node) -> Option<Vec<DVec2>> {
        let corners = self.path(key, node)?;
        let Some(fault) = outline_fault(key, &corners) else { return Some(corners) };
        let place = fault.corner.and_then(|corner| node.get_ref().as_array()?.get(corner));
        self.error(place.unwrap_or(node).span(), fault.message, fault.cure)
    }

    fn color(&mut self, key: &str, node: &Node) -> Option<Color> {
        let wanted = tr("a colour in quotes, such as \"#ff8800\"");
        let Some(text) = node.get_ref().as_str() else { return self.wrong(key, node, wanted) };
        Color::from_hex(text).or_else(|| {
            let message = tr_args!("\"{text}\" is not a colour", text = shortened(text));
            let cure = tr("write red, green and blue as two hex digits each, as in \"#ff8800\"");
            self.error(node.span(), message, cure)
        })
    }

    /// Only text with a `#` is taken for digits, or "bed" would be a colour and not a slip for "red".
    fn name_or_color(&mut self, key: &str, node: &Node, names: &[&'static str]) -> Option<Value> {
        let names = names.iter().copied();
        let allowed =
            || tr!("{list}, or any colour as \"#ff8800\"", list = quoted_list(names.clone()));
        let Some(text) = node.get_ref().as_str() else {
            return self.wrong(key, node, tr_args!("one of {list}", list = allowed()));
        };
        if text.trim_start().starts_with('#') {
            let color = self.color(key, node)?;
            if color.a < u8::MAX {
                let message = tr_args!("`{key}` cannot have an opacity", key);
                let opaque = Color { a: u8::MAX, ..color }.to_hex();
                return self.error(node.span(), message, tr_args!("make it \"{opaque}\"", opaque));
            }
            return Some(Value::Color(color));
        }
        if let Some(name) = names.clone().find(|name| same_name(name, text)) {
            return Some(Value::Choice(name));
        }
        let cure = match nearest(text, names.clone()) {
            Some(option) => {
                tr!("did you mean \"{option}\"? It can be {list}", option, list = allowed())
            }
            None => tr!("It can be {list}", list = allowed()),
        };
        self.error(
            node.span(),
            tr_args!("there is no {key} \"{name}\"", key, name = shortened(text)),
            cure,
        )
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

pub(super) fn quoted_list<'o>(names: impl Iterator<Item = &'o str>) -> String {
    let quoted: Vec<_> = names.map(|name| format!("\"{name}\"")).collect();
    quoted.join(", ")
}
