//! One pass over a file's tokens, in constant memory, before the parser is given it. The parser keeps
//! every token, value and error, which can take a hundred times the room of the text.

use toml_parser::lexer::{Token, TokenKind};

use super::source::{MAX_BYTES, refuse_if_large};
use super::{Report, Source};
use crate::language::tr;

const MAX_DEPTH: usize = 16;

/// The most tables in lists at the top of a file, which in a level are its entities.
pub(crate) const MAX_ENTITIES: usize = 100_000;

/// This allows 100,000 entities of 20 keys each.
const MAX_VALUES: usize = 2_000_000;
const MAX_COLLECTIONS: usize = 2_000_000;

/// After so many tokens out of place, there are more errors than a report shows.
const MAX_MISPLACED: usize = 1000;

/// A date with a time and a fraction of a second is the value with the most tokens.
const MAX_TOKENS_IN_A_VALUE: usize = 4;

/// What is counted in a file.
#[derive(Default)]
pub(super) struct Survey {
    /// Numbers, texts and the like.
    values: usize,
    /// Lists and tables.
    collections: usize,
    entities: usize,
    /// Tokens that TOML cannot have where they are.
    misplaced: usize,
    /// Comments and line ends.
    pub filler: usize,
    /// Whether any line is `key = …`.
    pub has_assignment: bool,
    /// Where it stopped, if the text up to there is already full of errors.
    pub stopped_at: Option<usize>,
    /// The brackets that are open, from the outermost in.
    open: Vec<Bracket>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bracket {
    Header,
    List,
    Table,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    BeforeKey,
    AfterKey,
    BeforeValue,
    /// With the number of its tokens so far.
    AfterValue(usize),
}

struct Limit {
    message: &'static str,
    cure: &'static str,
}

impl Source {
    /// How near the file is to the limits on its size and its values, from 0 to 1. This is much
    /// quicker than reading it.
    ///
    /// # Errors
    /// If it is past one of the limits, and so would be refused.
    #[doc(hidden)]
    pub fn fullness(&self) -> Result<f64, Report> {
        let bytes = self.to_bytes();
        refuse_if_large(self.name(), &bytes)?;
        let survey = Survey::of(self)?;
        let of_bytes = bytes.len() as f64 / MAX_BYTES as f64;
        let of_values = survey.values as f64 / MAX_VALUES as f64;
        let of_collections = survey.collections as f64 / MAX_COLLECTIONS as f64;
        Ok(of_bytes.max(of_values).max(of_collections))
    }
}

impl Survey {
    /// Fails at the place where a limit is passed.
    pub(super) fn of(source: &Source) -> Result<Self, Report> {
        let mut survey = Self::default();
        for token in toml_parser::Source::new(source.text()).lex() {
            if !survey.take(token) {
                survey.misplaced += 1;
            }
            let span = token.span().start()..token.span().end();
            if let Some(Limit { message, cure }) = survey.passed_limit() {
                return Err(Report::error_at(source.name(), source.text(), span, message, cure));
            }
            if survey.misplaced > MAX_MISPLACED {
                survey.stopped_at = Some(span.end);
                break;
            }
        }
        Ok(survey)
    }

    fn passed_limit(&self) -> Option<Limit> {
        let too_many = |message| Some(Limit { message, cure: tr("split the level") });
        if self.open.len() > MAX_DEPTH {
            let message = tr("the brackets here are nested too deeply");
            Some(Limit { message, cure: tr("close the ones before") })
        } else if self.entities > MAX_ENTITIES {
            too_many(tr("there are more than 100,000 entities"))
        } else if self.values > MAX_VALUES {
            too_many(tr("there are more than 2,000,000 values"))
        } else if self.collections > MAX_COLLECTIONS {
            too_many(tr("there are more than 2,000,000 lists and tables"))
        } else {
            None
        }
    }

    /// Returns whether TOML can have the token here.
    fn take(&mut self, token: Token) -> bool {
        let before = self.state;
        let innermost = self.open.last().copied();
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Eof => true,
            TokenKind::Comment => {
                self.filler += 1;
                true
            }
            TokenKind::Newline => {
                self.filler += 1;
                if matches!(innermost, Some(Bracket::List | Bracket::Table)) {
                    return true;
                }
                self.open.clear();
                self.state = State::BeforeKey;
                matches!(before, State::BeforeKey | State::AfterValue(_)) && innermost.is_none()
            }
            TokenKind::Equals => {
                if before == State::AfterKey && innermost.is_none() {
                    self.has_assignment = true;
                }
                self.state = State::BeforeValue;
                before == State::AfterKey
            }
            TokenKind::Comma => {
                let is_in_list = innermost == Some(Bracket::List);
                self.state = if is_in_list { State::BeforeValue } else { State::BeforeKey };
                matches!(before, State::AfterValue(_)) && innermost.is_some()
            }
            TokenKind::LeftSquareBracket => self.open_bracket(Bracket::List),
            TokenKind::LeftCurlyBracket => self.open_bracket(Bracket::Table),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                self.state = State::AfterValue(MAX_TOKENS_IN_A_VALUE);
                self.open.pop().is_some()
            }
            TokenKind::Dot if before == State::AfterKey => {
                // Each part of a dotted key but the last is a table.
                self.collections += 1;
                self.state = State::BeforeKey;
                true
            }
            // A dot may be part of a number, but cannot start a key.
            TokenKind::Dot => self.take_word() && before != State::BeforeKey,
            _ => self.take_word(),
        }
    }

    /// A key, a value, or a further part of a value.
    fn take_word(&mut self) -> bool {
        match self.state {
            State::BeforeKey => self.state = State::AfterKey,
            State::BeforeValue => {
                self.values += 1;
                self.state = State::AfterValue(1);
            }
            State::AfterValue(tokens) if tokens < MAX_TOKENS_IN_A_VALUE => {
                self.state = State::AfterValue(tokens + 1);
            }
            State::AfterKey | State::AfterValue(_) => return false,
        }
        true
    }

    /// Returns whether TOML can have the bracket here.
    fn open_bracket(&mut self, bracket: Bracket) -> bool {
        let before = self.state;
        self.collections += 1;
        let may_be_header = matches!(self.open[..], [] | [Bracket::Header]);
        if bracket == Bracket::List && before == State::BeforeKey && may_be_header {
            if self.open == [Bracket::Header] {
                // This is the second bracket of `[[entities]]`.
                self.entities += 1;
            }
            self.open.push(Bracket::Header);
            return true;
        }
        if bracket == Bracket::Table && self.open == [Bracket::List] {
            self.entities += 1;
        }
        self.open.push(bracket);
        self.state = if bracket == Bracket::List { State::BeforeValue } else { State::BeforeKey };
        before == State::BeforeValue
    }
}

/// The text with spaces in place of its comments and its empty lines, which makes each run of them
/// one token. Everything else keeps its offset.
pub(super) fn without_filler(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut is_line_empty = true;
    for token in toml_parser::Source::new(text).lex() {
        let part = &text[result.len()..token.span().end()];
        let is_filler = match token.kind() {
            // One with a control code in it is an error, which the parser must see.
            TokenKind::Comment => !part.contains(|code: char| code.is_control() && code != '\t'),
            TokenKind::Newline => {
                let was_line_empty = is_line_empty;
                is_line_empty = true;
                // A CR alone is an error too.
                was_line_empty && part != "\r"
            }
            TokenKind::Whitespace => false,
            _ => {
                is_line_empty = false;
                false
            }
        };
        if is_filler {
            result.extend(std::iter::repeat_n(' ', part.len()));
        } else {
            result.push_str(part);
        }
    }
    result
}
