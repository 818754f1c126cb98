//! Text as a TOML tree, with the usual slips of the keyboard named.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;

use super::report::Severity;
use super::values::{Reader, narrow};
use super::{MAX_PIECES, Report, Source};

const MAX_DEPTH: usize = 16;

/// The tree takes some hundred bytes a value. This allows 100,000 entities of 20 keys each.
const MAX_VALUES: usize = 2_000_000;

impl Source {
    /// Reads the text as any other TOML file, such as settings, with errors as a level's are.
    ///
    /// # Errors
    /// If it is not TOML, or not a `T`.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Report> {
        let tree = Spanned::new(0..0, self.tree()?);
        T::deserialize(toml::de::Deserializer::from(tree)).map_err(|error| {
            let (span, cure) =
                (error.span().unwrap_or(0..0), "correct the value, or delete its line");
            Report::error_at(self.name(), self.text(), span, error.message(), cure)
        })
    }

    /// A warning for each key at the top of the file that is not among the `known`.
    pub(crate) fn unknown_keys(&self, known: &[&str]) -> Result<Report, Report> {
        let mut reader = Reader::new(self);
        reader.warn_of_unknown(&self.tree()?, "this file", known.iter().copied());
        Ok(reader.report)
    }

    pub(super) fn tree(&self) -> Result<DeTable<'_>, Report> {
        let text = self.text();
        if text.trim().is_empty() {
            return Err(Report::error(
                self.name(),
                "the file is empty",
                "restore it, or start again from a copy of another",
            ));
        }
        let slips = self.survey()?;
        let (tree, errors) = DeTable::parse_recoverable(text);
        if errors.is_empty() {
            return Ok(tree.into_inner());
        }
        // One slip sets off several errors, so each line gets one, and a slip if it has one.
        let mut errors: Vec<_> =
            errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
        errors.sort_by_key(|(span, _)| span.start);
        let mut report = Report::new(self.name());
        let mut done_until = 0;
        for (span, message) in errors {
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
                None => report.add(Severity::Error, Some((text, span)), message, cure_for(message)),
            }
        }
        Err(report)
    }

    /// Looks at what lies outside strings and comments. It refuses what is too large before the
    /// parser spends memory on it, and lists what would explain a syntax error.
    fn survey(&self) -> Result<Vec<Slip>, Report> {
        let text = self.text();
        let bytes = text.as_bytes();
        let (mut depth, mut tables, mut values, mut slips) = (0_usize, 0, 0, Vec::new());
        let (mut at, mut open) = (0, Vec::new());
        while let Some(character) = text[at..].chars().next() {
            let mut length = character.len_utf8();
            match character {
                '#' => length = text[at..].find('\n').unwrap_or(text.len() - at),
                '"' | '\'' => length = string_length(&text[at..]),
                '{' | '[' => {
                    let is_header =
                        open == ['['] && bytes[..at].ends_with(b"[") && starts_line(text, at - 1);
                    tables += usize::from(is_header || (character == '{' && open == ['[']));
                    open.push(character);
                    depth = depth.max(open.len());
                    values += 1;
                }
                '}' | ']' => drop(open.pop()),
                '\n' | ',' | '.' => {
                    values += usize::from(at > 0 && !b"}]\r\n,".contains(&bytes[at - 1]))
                }
                _ => {}
            }
            if slips.len() < 100 {
                slips.extend(Slip::at(text, at, character, open.last() == Some(&'[')));
            }
            let refusal = match () {
                () if depth > MAX_DEPTH => {
                    Some(("the brackets here are nested too deeply", "close the ones before"))
                }
                () if tables > MAX_PIECES => {
                    Some(("there are more than 100,000 entities", "split the level"))
                }
                () if values > MAX_VALUES => {
                    Some(("there are more than 2,000,000 values", "split the level"))
                }
                () => None,
            };
            if let Some((message, cure)) = refusal {
                return Err(Report::error_at(self.name(), text, at..at + 1, message, cure));
            }
            at += length;
        }
        Ok(slips)
    }
}

/// Something that a keyboard or a word processor puts where TOML wants another character.
struct Slip {
    span: Range<usize>,
    message: String,
    cure: String,
}

impl Slip {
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
                format!("type `{}` instead", narrow(character)?)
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

fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

/// The length of the string that `text` starts with. An unclosed one ends with its line.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let quote = bytes[0];
    let fence: &[u8] = if bytes.starts_with(&[quote; 3]) { &[quote; 3] } else { &[quote] };
    let mut at = fence.len();
    while at < bytes.len() && (fence.len() == 3 || bytes[at] != b'\n') {
        if bytes[at..].starts_with(fence) {
            // A long string may end with one or two quotes of its own.
            let extra = bytes[at + fence.len()..]
                .iter()
                .take(fence.len() - 1)
                .take_while(|&&byte| byte == quote);
            return at + fence.len() + extra.count();
        }
        at += if quote == b'"' && bytes[at] == b'\\' { 2 } else { 1 };
    }
    text.floor_char_boundary(at)
}
