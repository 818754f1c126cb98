//! Slips of typing that the parser explains badly: a wrong character, or a missing comma.

use std::ops::Range;

use toml_parser::lexer::TokenKind;

use super::parser_words;
use crate::language::{tr, tr_in};
use crate::names::half_width;

/// No more are looked for, since a report shows fewer.
const MAX_TYPOS: usize = 100;

pub(super) struct Typo {
    pub span: Range<usize>,
    pub message: String,
    pub cure: String,
}

/// The typos outside strings and comments. Of those on one line, the first is the likeliest cause.
pub(super) fn find_typos(text: &str) -> Vec<Typo> {
    let mut typos = find_wrong_characters(text);
    typos.extend(find_missing_commas(text));
    typos
}

/// In `{ x = 100 y = 70 }`, the parser takes `100 y` for text without its quotes.
fn find_missing_commas(text: &str) -> Vec<Typo> {
    let mut typos = Vec::new();
    let mut open_braces = 0_usize;
    // Since the last `=`, if that was of this pair.
    let mut words: Option<Vec<Range<usize>>> = None;
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Atom | TokenKind::BasicString | TokenKind::LiteralString => {
                if let Some(words) = &mut words {
                    words.push(token.span().start()..token.span().end());
                }
            }
            TokenKind::Equals => {
                if let Some([_, .., key]) = words.replace(Vec::new()).as_deref()
                    && open_braces > 0
                    && typos.len() < MAX_TYPOS
                {
                    let message = parser_words::translated("missing comma between key-value pairs");
                    let cure = tr("put a comma after the entry before this one").to_owned();
                    typos.push(Typo { span: key.clone(), message, cure });
                }
            }
            TokenKind::Whitespace | TokenKind::Dot => {}
            kind => {
                words = None;
                match kind {
                    TokenKind::LeftCurlyBracket => open_braces += 1,
                    TokenKind::RightCurlyBracket => open_braces = open_braces.saturating_sub(1),
                    _ => {}
                }
            }
        }
    }
    typos
}

fn find_wrong_characters(text: &str) -> Vec<Typo> {
    let mut typos = Vec::new();
    let mut open_brackets = Vec::new();
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                open_brackets.push(token.kind());
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                open_brackets.pop();
            }
            TokenKind::Atom | TokenKind::Comma | TokenKind::Newline => {
                let start = token.span().start();
                let is_in_list = open_brackets.last() == Some(&TokenKind::LeftSquareBracket);
                for (offset, character) in text[start..token.span().end()].char_indices() {
                    if let Some(typo) = typo_at(text, start + offset, character, is_in_list) {
                        typos.push(typo);
                    }
                    if typos.len() == MAX_TYPOS {
                        return typos;
                    }
                }
            }
            _ => {}
        }
    }
    typos
}

fn typo_at(text: &str, at: usize, character: char, is_in_list: bool) -> Option<Typo> {
    let span = at..at + character.len_utf8();
    let before = &text[..span.start];
    let after = &text[span.end..];
    let is_digit = |character: char| character.is_ascii_digit();
    if character == ',' && !is_in_list && before.ends_with(is_digit) && after.starts_with(is_digit)
    {
        let message = tr("a number cannot have a comma in it").to_owned();
        let cure = tr("type `.` for a decimal point, and nothing between thousands").to_owned();
        return Some(Typo { span, message, cure });
    }
    if character == '\r' && !after.starts_with('\n') {
        let message = tr("a line ends with CR alone").to_owned();
        let cure = tr("save the file with Unix (LF) or Windows (CRLF) line ends").to_owned();
        return Some(Typo { span, message, cure });
    }
    let cure = cure_for_character(character, after)?;
    let code = format!("{:04X}", u32::from(character));
    let message = tr!("TOML has no `{character}` (U+{code}) outside text", character, code);
    Some(Typo { span, message, cure })
}

/// `None` unless the character is one that is often typed by mistake.
fn cure_for_character(character: char, after: &str) -> Option<String> {
    if let Some(ascii) = ascii_meant_by(character) {
        return Some(tr!("type `{ascii}` instead", ascii));
    }
    let cure = match character {
        '`' if after.starts_with("``") => tr("delete this line, which is Markdown's"),
        // These have no width, so they cannot be seen.
        '\u{200b}'..='\u{200f}' | '\u{feff}' => tr_in("cure", "delete it"),
        _ if character.is_whitespace() && !character.is_ascii() => {
            tr("type an ordinary space instead")
        }
        _ => return None,
    };
    Some(cure.to_owned())
}

fn ascii_meant_by(character: char) -> Option<char> {
    half_width(character).or(match character {
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '‚' | '「' | '」' => Some('"'),
        '−' | '–' | '—' | '‐' | 'ー' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        _ => None,
    })
}
