//! The text of a level set.
//!
//! A set is an optional `Version:` line and any number of 41-line levels: `Level:`, the author, the
//! title, `Bricks:`, 18 rows of 14 characters, `Bonus:`, and 18 more such rows.

use tama_engine::language::tr;
use tama_engine::level::Report;

pub(super) const COLUMNS: usize = 14;
pub(super) const ROWS: usize = 18;

/// A longer author or title is cut off.
const MAX_TEXT_CHARS: usize = 200;

const FORMAT_HELP: &str = "a level is `Level:`, author, title, `Bricks:`, \
    18 rows of 14 characters, `Bonus:` and 18 more rows";

/// A character for each cell, row by row.
type Grid = [[u8; COLUMNS]; ROWS];

/// A level as the set has it.
pub(super) struct SourceLevel {
    /// Its place in the set, from 1.
    pub number: usize,
    pub author: String,
    pub title: String,
    pub bricks: Grid,
    pub bonuses: Grid,
}

pub(super) fn looks_like_a_set(bytes: &[u8]) -> bool {
    let start = without_bom(bytes).trim_ascii_start();
    start.starts_with(b"Version:") || start.starts_with(b"Level:")
}

/// `name` is for messages. A set has at least one level.
pub(super) fn set(name: &str, bytes: &[u8]) -> Result<Vec<SourceLevel>, Report> {
    let mut parser = Parser { name, bytes: without_bom(bytes), offset: 0, level_number: 1 };
    parser.skip_whitespace();
    while parser.rest().starts_with(b"Version:") {
        parser.keyword("Version:")?;
        parser.skip_whitespace();
    }
    let mut levels = Vec::new();
    loop {
        levels.push(parser.level()?);
        parser.skip_whitespace();
        if parser.rest().is_empty() {
            return Ok(levels);
        }
        parser.level_number += 1;
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}

/// Sets are in UTF-8 or in Latin-1.
fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// Its offset in the set.
    start: usize,
    bytes: &'a [u8],
}

struct Parser<'a> {
    name: &'a str,
    bytes: &'a [u8],
    offset: usize,
    level_number: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    fn skip_whitespace(&mut self) {
        self.offset = self.bytes.len() - self.rest().trim_ascii_start().len();
    }

    fn level(&mut self) -> Result<SourceLevel, Report> {
        let number = self.level_number;
        self.keyword("Level:")?;
        let author = self.text(tr("the author"))?;
        let mut title = self.text(tr("the title"))?;
        if title.is_empty() {
            title = format!("Level {number}");
        }
        self.keyword("Bricks:")?;
        let bricks = self.grid()?;
        self.keyword("Bonus:")?;
        let bonuses = self.grid()?;
        Ok(SourceLevel { number, author, title, bricks, bonuses })
    }

    /// Whatever follows the keyword on its line is ignored.
    fn keyword(&mut self, word: &str) -> Result<(), Report> {
        let expected = format!("`{word}`");
        let line = self.line(&expected)?;
        if !line.bytes.starts_with(word.as_bytes()) {
            return Err(self.wrong_line(line, &expected));
        }
        Ok(())
    }

    fn text(&mut self, expected: &str) -> Result<String, Report> {
        let text = decode(self.line(expected)?.bytes);
        Ok(text.trim().chars().take(MAX_TEXT_CHARS).collect())
    }

    /// Whatever follows the last column is ignored.
    fn grid(&mut self) -> Result<Grid, Report> {
        let expected = tr("a row of 14 characters");
        let mut grid = [[0; COLUMNS]; ROWS];
        for row in &mut grid {
            let line = self.line(expected)?;
            *row = *line.bytes.first_chunk().ok_or_else(|| self.wrong_line(line, expected))?;
        }
        Ok(grid)
    }

    /// The next line, without its ending. `expected` is for the message if there is none.
    fn line(&mut self, expected: &str) -> Result<Line<'a>, Report> {
        let start = self.offset;
        let Some(bytes) = self.rest().split_inclusive(|&byte| byte == b'\n').next() else {
            return Err(self.early_end(expected));
        };
        self.offset += bytes.len();
        let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        Ok(Line { start, bytes })
    }

    fn wrong_line(&self, line: Line, expected: &str) -> Report {
        let message =
            tr!("level {level} should have {expected} here", level = self.level_number, expected);
        self.error(line, message, tr(FORMAT_HELP))
    }

    fn early_end(&self, expected: &str) -> Report {
        let whole = self.bytes.strip_suffix(b"\n").unwrap_or(self.bytes);
        let start = whole.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        let last_line = Line { start, bytes: &whole[start..] };
        let level = self.level_number;
        let message = tr!(
            "the set ends here, in level {level}, where {expected} should follow",
            level,
            expected
        );
        self.error(last_line, message, tr("get a whole copy, or delete the unfinished level"))
    }

    fn error(&self, line: Line, message: String, help: &str) -> Report {
        let mut text = decode(&self.bytes[..line.start]);
        let start = text.len();
        text += &decode(line.bytes);
        Report::error_at(self.name, &text, start..text.len(), message, help)
    }
}
