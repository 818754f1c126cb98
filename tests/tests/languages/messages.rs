//! A Fluent file, as the checks see it.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

/// The one message that stands for no English text.
const LANGUAGE_NAME: &str = "language-name";

pub(crate) struct LanguageFile {
    /// From the root of the repository.
    pub path: String,
    pub tag: String,
    pub messages: Vec<Message>,
    pub errors: Vec<String>,
}

pub(crate) struct Message {
    pub id: String,
    /// The comment over it.
    pub english: String,
    /// The message in a standard layout, without that comment.
    pub translation: String,
    /// The names of the values that it shows or chooses by.
    pub values: BTreeSet<String>,
}

impl LanguageFile {
    pub(crate) fn parse(path: &str, text: &str) -> Self {
        let (resource, errors) = match parser::parse(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        let describe = |error: &parser::ParserError| {
            let line = 1 + text.bytes().take(error.pos.start).filter(|it| *it == b'\n').count();
            format!("{path}:{line}: {error}")
        };
        let mut messages = Vec::new();
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && message.id.name != LANGUAGE_NAME
            {
                messages.push(Message::new(message));
            }
        }
        let name = path.rsplit('/').next().unwrap();
        let tag = name.split('.').next().unwrap().to_owned();
        Self { path: path.to_owned(), tag, messages, errors: errors.iter().map(describe).collect() }
    }
}

impl Message {
    fn new(mut message: ast::Message<&str>) -> Self {
        let english = message.comment.take().map(|it| it.content.join("\n")).unwrap_or_default();
        let mut values = BTreeSet::new();
        if let Some(pattern) = &message.value {
            note_pattern(pattern, &mut values);
        }
        let id = message.id.name.to_owned();
        let alone = ast::Resource { body: vec![Entry::Message(message)] };
        Self { id, english, translation: serializer::serialize(&alone), values }
    }
}

fn note_pattern(pattern: &Pattern<&str>, values: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            note_expression(expression, values);
        }
    }
}

fn note_expression(expression: &Expression<&str>, values: &mut BTreeSet<String>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                note_pattern(&variant.value, values);
            }
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => _ = values.insert(id.name.to_owned()),
        InlineExpression::Placeable { expression } => note_expression(expression, values),
        _ => {}
    }
}
