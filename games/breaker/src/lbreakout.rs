//! Reads the level sets of LBreakout2 and LBreakoutHD.
//!
//! A set is an optional `Version:` line and any number of 41-line levels: `Level:`, the author, the
//! title, `Bricks:`, 18 rows of 14 characters, `Bonus:`, and 18 more such rows.

use std::path::PathBuf;

use tama_engine::level::Report;
use tama_engine::play::PackLevel;
use tama_engine::prelude::*;
use tama_engine::{Importer, dvec2};

use crate::bonuses::Bonus;
use crate::kinds::{self, Chapter, Hue};

pub(crate) const IMPORTER: Importer = Importer::new(recognises, read, installed);

const COLUMNS: usize = 14;
const ROWS: usize = 18;

/// LBreakout's field of 640×480, less its walls: 40 at each side and 20 at the top.
const FIELD: [f64; 2] = [560.0, 460.0];

type Grid = [[u8; COLUMNS]; ROWS];

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}

fn recognises(bytes: &[u8]) -> bool {
    [&b"Version:"[..], b"Level:"]
        .iter()
        .any(|word| without_bom(bytes).trim_ascii_start().starts_with(word))
}

/// Sets are in UTF-8 or in Latin-1.
fn decode(bytes: &[u8]) -> String {
    str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned)
}

struct Lines<'a> {
    name: &'a str,
    bytes: &'a [u8],
    at: usize,
    level: usize,
}

impl<'a> Lines<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn error(&self, line: &[u8], start: usize, message: String, cure: &str) -> Report {
        let (before, line) = (decode(&self.bytes[..start]), decode(line));
        Report::error_at(
            self.name,
            &[&*before, &line].concat(),
            before.len()..before.len() + line.len(),
            message,
            cure,
        )
    }

    /// The next line, which must pass a test.
    fn next(&mut self, what: &str, is_right: impl Fn(&[u8]) -> bool) -> Result<&'a [u8], Report> {
        let (start, level) = (self.at, self.level);
        let Some(line) = self.rest().split_inclusive(|&byte| byte == b'\n').next() else {
            let last = self.bytes.strip_suffix(b"\n").unwrap_or(self.bytes);
            let start =
                last.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
            let message =
                format!("the set ends here, in level {level}, where {what} should follow");
            return Err(self.error(
                &last[start..],
                start,
                message,
                "get a whole copy, or delete the unfinished level",
            ));
        };
        self.at += line.len();
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let cure = "a level is `Level:`, author, title, `Bricks:`, 18 rows of 14 characters, `Bonus:` and 18 more rows";
        if is_right(line) {
            Ok(line)
        } else {
            Err(self.error(line, start, format!("level {level} should have {what} here"), cure))
        }
    }

    fn keyword(&mut self, word: &str) -> Result<(), Report> {
        self.next(&format!("`{word}`"), |line| line.starts_with(word.as_bytes())).map(drop)
    }

    fn text(&mut self, what: &str) -> Result<String, Report> {
        Ok(decode(self.next(what, |_| true)?).trim().chars().take(200).collect())
    }

    fn grid(&mut self, word: &str) -> Result<Grid, Report> {
        self.keyword(word)?;
        let mut grid = [[0; COLUMNS]; ROWS];
        for row in &mut grid {
            row.copy_from_slice(
                &self.next("a row of 14 characters", |line| line.len() >= COLUMNS)?[..COLUMNS],
            );
        }
        Ok(grid)
    }
}

fn read(name: &str, bytes: &[u8]) -> Result<Vec<PackLevel>, Report> {
    let mut lines = Lines { name, bytes: without_bom(bytes), at: 0, level: 1 };
    let mut levels = Vec::new();
    loop {
        lines.at = lines.bytes.len() - lines.rest().trim_ascii_start().len();
        if levels.is_empty() && lines.rest().starts_with(b"Version:") {
            lines.keyword("Version:")?;
            continue;
        }
        if lines.rest().is_empty() && !levels.is_empty() {
            return Ok(levels);
        }
        lines.level = levels.len() + 1;
        lines.keyword("Level:")?;
        let (author, title) = (lines.text("the author")?, lines.text("the title")?);
        let (bricks, bonuses, number) =
            (lines.grid("Bricks:")?, lines.grid("Bonus:")?, lines.level);
        let title = if title.is_empty() { format!("Level {number}") } else { title };
        levels.push(PackLevel::new(title.clone(), move || {
            convert(&title, &author, number, &bricks, &bonuses)
        }));
    }
}

fn convert(title: &str, author: &str, number: usize, bricks: &Grid, bonuses: &Grid) -> Level {
    let mut level = Level::new(crate::GAME.schema(), title);
    level.set_author(author);
    level.set_size(FIELD.into());
    level.set(kinds::BACKDROP.name(), Chapter::ALL[(number - 1) / 5 % Chapter::ALL.len()]);
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let Some((kind, hits, hue)) = brick(bricks[row][column]) else { continue };
        let mut piece =
            Piece::new(kind, dvec2(column as f64 * 40.0 + 20.0, row as f64 * 20.0 + 10.0));
        piece.set(kinds::HITS.name(), hits);
        piece.set(kinds::COLOR.name(), hue);
        let letter = bonuses[row][column];
        let bonus =
            Bonus::ALL.iter().copied().find(|bonus| letter != 0 && bonus.about().letter == letter);
        piece.set(kinds::BONUS.name(), bonus.unwrap_or(Bonus::None));
        level.pieces_mut().push(piece);
    }
    level
}

/// A kind ignores the hits or the colour if it has no such key.
fn brick(letter: u8) -> Option<(&'static Kind, u32, Hue)> {
    const HUES: [Hue; 8] = [
        Hue::Red,
        Hue::Orange,
        Hue::Green,
        Hue::Blue,
        Hue::Yellow,
        Hue::Violet,
        Hue::White,
        Hue::Grey,
    ];
    let counted_from = |first: u8| u32::from(letter - first) + 1;
    Some(match letter {
        b'a'..=b'c' => (&kinds::BLOCK, counted_from(b'a'), Hue::Cyan),
        b'd'..=b'k' | b'F'..=b'K' => {
            (&kinds::BLOCK, 1, HUES[usize::from(letter.to_ascii_lowercase() - b'd')])
        }
        b'x'..=b'z' => (&kinds::HEALING, counted_from(b'x'), Hue::Cyan),
        b'v' => (&kinds::HIDDEN, 4, Hue::Cyan),
        b'*' => (&kinds::EXPLOSIVE, 1, Hue::Cyan),
        b'!' => (&kinds::GROWING, 1, Hue::Cyan),
        b'E' => (&kinds::STEEL, 1, Hue::Cyan),
        b'#' => (&kinds::STONE, 1, Hue::Cyan),
        b'@' => (&kinds::PRISM, 1, Hue::Cyan),
        _ => return None,
    })
}

/// The sets in the usual places. Of several with one name, the first counts.
fn installed() -> Vec<PathBuf> {
    let shared = std::env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let mut roots: Vec<_> = shared.iter().flat_map(std::env::split_paths).collect();
    roots.extend(
        ["/usr/local/share", "/usr/share", "/opt/homebrew/share"]
            .map(PathBuf::from)
            .into_iter()
            .filter(|_| shared.is_none()),
    );
    let places = ["games/lbreakouthd", "lbreakouthd", "games/lbreakout2", "lbreakout2"];
    let system = places
        .into_iter()
        .flat_map(|place| roots.iter().map(move |root| root.join(place).join("levels")));
    let own = std::env::home_dir().into_iter().flat_map(|home| {
        [home.join(".lbreakouthd/levels"), home.join(".lgames/lbreakout2-levels")]
    });

    let mut sets: Vec<PathBuf> = Vec::new();
    for path in own
        .chain(system)
        .flat_map(|folder| folder.read_dir().into_iter().flatten().flatten())
        .map(|entry| entry.path())
    {
        // Those that start with N_ are arenas for network games.
        let is_arena =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"N_"));
        if path.is_file()
            && !is_arena
            && sets.iter().all(|known| known.file_name() != path.file_name())
        {
            sets.push(path);
        }
    }
    sets
}
