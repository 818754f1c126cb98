//! Makes one of our levels out of one of LBreakout's.

use tama_engine::game::*;
use tama_engine::level::Schema;
use tama_engine::{DVec2, dvec2};

use super::parse::{COLUMNS, ROWS, SourceLevel};
use crate::bonuses::Bonus;
use crate::kinds;
use crate::properties::{BONUS, COLOR, HITS, Hue};
use crate::settings::{self, BACKDROP, Chapter};

/// LBreakout's field of 640×480, less its walls: 40 at each side and 20 at the top.
const FIELD_SIZE: DVec2 = dvec2(560.0, 460.0);
const CELL_SIZE: Vec2 = vec2(40.0, 20.0);

/// The backdrop changes after so many levels.
const LEVELS_PER_CHAPTER: usize = 5;

/// Those of the letters from `d` to `k`.
const HUES: [Hue; 8] =
    [Hue::Red, Hue::Orange, Hue::Green, Hue::Blue, Hue::Yellow, Hue::Violet, Hue::White, Hue::Grey];

pub(super) fn level(source: &SourceLevel) -> Level {
    let schema = Schema::new(kinds::GAME_NAME, kinds::ALL, settings::ALL);
    let mut level = Level::new(schema, &source.title);
    level.set_author(&source.author);
    level.set_size(FIELD_SIZE);
    let chapter = (source.number - 1) / LEVELS_PER_CHAPTER % Chapter::ALL.len();
    level.put(BACKDROP, Chapter::ALL[chapter]);

    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let center = (vec2(column as f32, row as f32) + 0.5) * CELL_SIZE;
            if let Some(piece) = place_brick(&mut level, source.bricks[row][column], center)
                && let Some(bonus) = bonus_of(source.bonuses[row][column])
                && !piece.is(&kinds::STEEL)
            {
                piece.put(BONUS, bonus);
            }
        }
    }
    level
}

/// `None` for a letter that stands for no brick.
fn place_brick(level: &mut Level, letter: u8, center: Vec2) -> Option<&mut Piece> {
    let hits_counted_from = |first: u8| u32::from(letter - first) + 1;
    let piece = match letter {
        b'a'..=b'c' => level.place(&kinds::BLOCK, center).put(HITS, hits_counted_from(b'a')),
        b'd'..=b'k' | b'F'..=b'K' => {
            let hue = HUES[usize::from(letter.to_ascii_lowercase() - b'd')];
            level.place(&kinds::BLOCK, center).put(COLOR, hue)
        }
        b'x'..=b'z' => level.place(&kinds::HEALING, center).put(HITS, hits_counted_from(b'x')),
        b'v' => level.place(&kinds::HIDDEN, center),
        b'*' => level.place(&kinds::EXPLOSIVE, center),
        b'!' => level.place(&kinds::GROWING, center),
        b'E' => level.place(&kinds::STEEL, center),
        b'#' => level.place(&kinds::STONE, center),
        b'@' => level.place(&kinds::PRISM, center),
        _ => return None,
    };
    Some(piece)
}

fn bonus_of(letter: u8) -> Option<Bonus> {
    // In the table of bonuses, 0 stands for no letter.
    if letter == 0 {
        return None;
    }
    Bonus::ALL.iter().copied().find(|bonus| bonus.info().letter == letter)
}
