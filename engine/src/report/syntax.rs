//! Text as a TOML tree, with the usual slips of the keyboard named.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::survey::{Survey, without_filler};
use super::{Report, Severity, Source, foreign};
use crate::names::half_width;

/// A TOML value, with its place in the text.
pub(crate) type Node<'a> = Spanned<DeValue<'a>>;

/// With more comments and line ends than this, it pays to take them out before parsing.
const MAX_FILLER: usize = 1_000_000;

const MAX_SLIPS: usize = 100;

/// What the parser, or the check after it, objects to.
struct Fault {
    span: Range<usize>,
    message: String,
}

impl Source {
    /// Reads the text as any other TOML file, such as settings, with errors as a level's are.
    ///
    /// # Errors
    /// If it is not TOML, or not a `T`.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Report> {
        self.with_tree(|tree| {
            T::deserialize(toml::de::Deserializer::from(Spanned::new(0..0, tree))).map_err(
                |error| {
                    let span = error.span().unwrap_or(0..0);
                    let cure = "correct the value, or delete its line";
                    Report::error_at(self.name(), self.text(), span, error.message(), cure)
                },
            )
        })
    }

    /// Parses the text, and reads the tree with a function.
    pub(crate) fn with_tree<T>(
        &self,
        read: impl FnOnce(DeTable) -> Result<T, Report>,
    ) -> Result<T, Report> {
        let text = self.text();
        if text.trim().is_empty() {
            return Err(Report::error(
                self.name(),
                "the file is empty",
                "restore it, or start again from a copy of another",
            ));
        }
        if let Some(language) = foreign::language_of(text) {
            let message = format_args!("this is {language}, not TOML");
            return Err(Report::error(self.name(), message, "choose a .toml file"));
        }
        let survey = Survey::of(self)?;
        let stop = survey.stopped_at.or_else(|| end_of_hopeless_start(text));
        let surveyed = &text[..stop.unwrap_or(text.len())];
        let compact = (survey.filler > MAX_FILLER).then(|| without_filler(surveyed));
        let (tree, faults) = parse(compact.as_deref().unwrap_or(surveyed));
        if faults.is_empty() && stop.is_none() {
            return read(tree);
        }

        let has_many_lines = text.trim().contains('\n');
        if has_many_lines && !survey.has_assignment && !surveyed.contains('＝') {
            let message = "this is not TOML: no line of it is `key = value`";
            return Err(Report::error(self.name(), message, "choose a .toml file"));
        }
        Err(self.explain(faults, &Slip::all_in(surveyed)))
    }

    /// One slip sets off several faults, so each line gets one error, and a slip if it has one.
    fn explain(&self, mut faults: Vec<Fault>, slips: &[Slip]) -> Report {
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
            let first_slip = slips.get(slips.partition_point(|slip| slip.span.start < line.start));
            match first_slip.filter(|slip| slip.span.start < line.end) {
                Some(slip) => report.add(
                    Severity::Error,
                    Some((text, slip.span.clone())),
                    &slip.message,
                    &slip.cure,
                ),
                None => {
                    report.add(Severity::Error, Some((text, span)), &message, cure_for(&message))
                }
            }
        }
        report
    }
}

/// Where to stop in a large text whose very start is full of errors, each of which takes memory.
fn end_of_hopeless_start(text: &str) -> Option<usize> {
    const SAMPLE_BYTES: usize = 64 << 10;
    const HOPELESS_FAULTS: usize = 100;
    let end = text.floor_char_boundary(SAMPLE_BYTES);
    let is_large = text.len() > 16 * SAMPLE_BYTES;
    (is_large && parse(&text[..end]).1.len() > HOPELESS_FAULTS).then_some(end)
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
            return items.iter().for_each(|item| find_unfinished_numbers(item, faults));
        }
        DeValue::Table(table) => {
            return table.values().for_each(|value| find_unfinished_numbers(value, faults));
        }
        _ => true,
    };
    if !is_finished {
        faults
            .push(Fault { span: node.span(), message: "this is an unfinished number".to_owned() });
    }
}

/// Something that a keyboard or a word processor puts where TOML wants another character.
struct Slip {
    span: Range<usize>,
    message: String,
    cure: String,
}

impl Slip {
    /// Those outside strings and comments.
    fn all_in(text: &str) -> Vec<Self> {
        let mut slips = Vec::new();
        let mut open = Vec::new();
        for token in toml_parser::Source::new(text).lex() {
            match token.kind() {
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                    open.push(token.kind())
                }
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => _ = open.pop(),
                TokenKind::Atom | TokenKind::Comma | TokenKind::Newline => {
                    let start = token.span().start();
                    let in_array = open.last() == Some(&TokenKind::LeftSquareBracket);
                    let found = text[start..token.span().end()].char_indices().filter_map(
                        |(offset, character)| Self::at(text, start + offset, character, in_array),
                    );
                    slips.extend(found.take(MAX_SLIPS - slips.len()));
                }
                _ => {}
            }
        }
        slips
    }

    fn at(text: &str, at: usize, character: char, in_array: bool) -> Option<Self> {
        let span = at..at + character.len_utf8();
        let is_digit = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
        if character == ',' && !in_array && is_digit(at.wrapping_sub(1)) && is_digit(at + 1) {
            let cure = "type `.` for a decimal point, and nothing between thousands".to_owned();
            return Some(Self {
                span,
                message: "a number cannot have a comma in it".to_owned(),
                cure,
            });
        }
        if character == '\r' && !text[span.end..].starts_with('\n') {
            let cure = "save the file with Unix (LF) or Windows (CRLF) line ends".to_owned();
            return Some(Self { span, message: "a line ends with CR alone".to_owned(), cure });
        }
        let cure = match character {
            '`' if text[at..].starts_with("```") => {
                "delete this line, which is Markdown's".to_owned()
            }
            '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '‚' | '「' | '」' => {
                "type `\"` instead".to_owned()
            }
            '−' | '–' | '—' | '‐' | 'ー' => "type `-` instead".to_owned(),
            '、' => "type `,` instead".to_owned(),
            '。' => "type `.` instead".to_owned(),
            '\u{200b}'..='\u{200f}' | '\u{feff}' => "delete it".to_owned(),
            '！'..='～' => {
                format!("type `{}` instead", half_width(character)?)
            }
            _ if character.is_whitespace() && !character.is_ascii() => {
                "type an ordinary space instead".to_owned()
            }
            _ => return None,
        };
        Some(Self {
            span,
            message: format!("TOML has no `{character}` (U+{:04X}) outside text", character as u32),
            cure,
        })
    }
}

fn cure_for(message: &str) -> &'static str {
    if message.contains("duplicate") {
        "keep only one of them"
    } else if message.contains("missing comma") {
        "put a comma after the entry before this one"
    } else if message.contains("unfinished number") {
        "give it its digits, or put it in quotes if it is text"
    } else if message.contains("escape") {
        "write a backslash in text as `\\\\`"
    } else if message.contains("string") {
        "put text between straight quotes, as in `name = \"First Wall\"`"
    } else {
        "write `key = value`, and an entity as `{ kind = \"name\", x = 100, y = 70 },`"
    }
}

fn line_around(text: &str, at: usize) -> Range<usize> {
    let at = text.floor_char_boundary(at);
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
        ..text[at..].find('\n').map_or(text.len(), |newline| at + newline)
}
