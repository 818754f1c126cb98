//! Text as a TOML tree, or a report of why it is none.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::survey::{Survey, without_filler};
use super::typos::{Typo, find_typos};
use super::{Report, Severity, Source, foreign, line_around, parser_words};
use crate::language::{tr, tr_args};

/// A TOML value, with its place in the text.
pub(crate) type Node<'a> = Spanned<DeValue<'a>>;

/// With more comments and line ends than this, it pays to take them out before parsing.
const MAX_FILLER: usize = 1_000_000;

/// Of a text that is larger than `LARGE_BYTES`, the first `SAMPLE_BYTES` are parsed first. If they
/// have more faults than `MAX_FAULTS_IN_SAMPLE`, the rest is not parsed.
const LARGE_BYTES: usize = 1 << 20;
const SAMPLE_BYTES: usize = 64 << 10;
const MAX_FAULTS_IN_SAMPLE: usize = 100;

/// What the parser, or the check after it, objects to.
struct Fault {
    span: Range<usize>,
    /// In English, since the cure is found from its words.
    message: String,
}

impl Source {
    /// Reads the text as any other TOML file, such as settings, with errors as a level's are.
    ///
    /// # Errors
    /// If it is not TOML, or not a `T`.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Report> {
        self.with_tree(|tree| {
            let deserializer = toml::de::Deserializer::from(Spanned::new(0..0, tree));
            T::deserialize(deserializer).map_err(|error| {
                let span = error.span().unwrap_or(0..0);
                let cure = tr("correct the value, or delete its line");
                Report::error_at(self.name(), self.text(), span, error.message(), cure)
            })
        })
    }

    /// Parses the text, and reads the tree with a function.
    pub(crate) fn with_tree<T>(
        &self,
        read: impl FnOnce(DeTable) -> Result<T, Report>,
    ) -> Result<T, Report> {
        let text = self.text();
        if text.trim().is_empty() {
            let cure = tr("restore it, or start again from a copy of another");
            return Err(Report::error(self.name(), tr("the file is empty"), cure));
        }
        if let Some(language) = foreign::language_of(text) {
            let message = tr_args!("this is {language}, not TOML", language);
            return Err(Report::error(self.name(), message, tr("choose a .toml file")));
        }
        let survey = Survey::of(self)?;
        let stop = survey.stopped_at.or_else(|| end_of_faulty_start(text));
        let surveyed = &text[..stop.unwrap_or(text.len())];
        let compact = (survey.filler > MAX_FILLER).then(|| without_filler(surveyed));
        let (tree, faults) = parse(compact.as_deref().unwrap_or(surveyed));
        if faults.is_empty() && stop.is_none() {
            return read(tree);
        }

        let has_many_lines = text.trim().contains('\n');
        if has_many_lines && !survey.has_assignment && !surveyed.contains('＝') {
            let message = tr("this is not TOML: no line of it is `key = value`");
            return Err(Report::error(self.name(), message, tr("choose a .toml file")));
        }
        Err(self.explain(faults, &find_typos(surveyed)))
    }

    /// One typo causes several faults, so each line gets one error: its typo, if it has one.
    fn explain(&self, mut faults: Vec<Fault>, typos: &[Typo]) -> Report {
        let text = self.text();
        faults.sort_by_key(|fault| fault.span.start);
        let mut report = Report::new(self.name());
        let mut done_until = 0;
        for Fault { span, message } in faults {
            if span.start < done_until || report.is_full() {
                continue;
            }
            let line = line_around(text, span.start);
            done_until = line.end + 1;
            match typos.iter().find(|typo| line.contains(&typo.span.start)) {
                Some(typo) => {
                    let place = Some((text, typo.span.clone()));
                    report.add(Severity::Error, place, &typo.message, &typo.cure);
                }
                None => {
                    let cure = cure_for(&message);
                    let message = parser_words::translated(&message);
                    report.add(Severity::Error, Some((text, span)), message, cure);
                }
            }
        }
        report
    }
}

/// Where to stop in a large text whose very start is full of errors, each of which takes memory.
fn end_of_faulty_start(text: &str) -> Option<usize> {
    if text.len() <= LARGE_BYTES {
        return None;
    }
    let end = text.floor_char_boundary(SAMPLE_BYTES);
    let (_, faults) = parse(&text[..end]);
    if faults.len() > MAX_FAULTS_IN_SAMPLE { Some(end) } else { None }
}

fn parse(text: &str) -> (DeTable<'_>, Vec<Fault>) {
    let (tree, errors) = DeTable::parse_recoverable(text);
    let fault = |error: &toml::de::Error| Fault {
        span: error.span().unwrap_or(0..0),
        message: error.message().to_owned(),
    };
    let mut faults: Vec<_> = errors.iter().map(fault).collect();
    for node in tree.get_ref().values() {
        find_unfinished_numbers(node, &mut faults);
    }
    (tree.into_inner(), faults)
}

/// The parser leaves a number's digits for its reader to check, and nothing reads an unknown key's.
fn find_unfinished_numbers(node: &Node, faults: &mut Vec<Fault>) {
    let is_finished = match node.get_ref() {
        DeValue::Integer(integer) => {
            let digits = integer.as_str().trim_start_matches(['+', '-']);
            !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(integer.radix()))
        }
        DeValue::Float(float) => float.as_str().parse::<f64>().is_ok(),
        DeValue::Array(items) => {
            for item in items.iter() {
                find_unfinished_numbers(item, faults);
            }
            return;
        }
        DeValue::Table(table) => {
            for value in table.values() {
                find_unfinished_numbers(value, faults);
            }
            return;
        }
        _ => return,
    };
    if !is_finished {
        let message = "this is an unfinished number".to_owned();
        faults.push(Fault { span: node.span(), message });
    }
}

/// The cure for one of the parser's messages.
fn cure_for(message: &str) -> &'static str {
    if message.contains("duplicate") {
        tr("keep only one of them")
    } else if message.contains("missing comma") {
        tr("put a comma after the entry before this one")
    } else if message.contains("unfinished number") {
        tr("give it its digits, or put it in quotes if it is text")
    } else if message.contains("escape") {
        tr(
            "put the text between single quotes, as for rows of tiles, or write each backslash as `\\\\`",
        )
    } else if message.contains("string") {
        tr("put text between straight quotes, as in `name = \"First Wall\"`")
    } else {
        tr("write `key = value`, and an entity as `{ kind = \"name\", x = 100, y = 70 },`")
    }
}
