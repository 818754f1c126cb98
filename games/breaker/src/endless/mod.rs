//! Levels made from a seed, each harder than the one before.
//!
//! A motif draws tiles on a sketch. The layout sets it among trim, and the painter turns the tiles
//! into pieces with colours, hits and drops. The last level of each chapter has a boss instead.

mod boss;
mod dice;
mod difficulty;
mod layout;
mod motifs;
mod painter;
mod palettes;
mod sketch;
mod tile;
mod trim;

use tama_engine::game::*;

use self::dice::{Deck, Dice};
use self::difficulty::Difficulty;
use self::layout::Layout;
use self::motifs::MOTIFS;
use self::painter::Painter;
use self::palettes::PALETTES;
use crate::scene::{SCENE, SCENES_PER_CHAPTER};
use crate::settings::{BACKDROP, BALL_SPEED, BLAST_HITS, Chapter, OFFER, PADDLE_WIDTH};

const LEVELS_PER_CHAPTER: u32 = 5;

/// Of the levels with no boss, one in so many is tall, starting with this one.
const TALL_PERIOD: u32 = 5;
const FIRST_TALL: u32 = 4;

/// Without a limit, the upgrades that cause explosions would make armour pointless.
const HITS_PER_EXPLOSION: u32 = 5;

const LAST_OFFER: i32 = 999_999;

/// `count` is that of the levels before.
pub(crate) fn fill_level(level: &mut Level, seed: u64, count: u32) {
    let mut dice = Dice::for_level(seed, count);
    let difficulty = Difficulty::at(count);
    let chapters_before = count / LEVELS_PER_CHAPTER;
    let chapter = Chapter::ALL[chapters_before as usize % Chapter::ALL.len()];
    level.put(BACKDROP, chapter);
    level.put(BALL_SPEED, difficulty.ball_speed);
    level.put(PADDLE_WIDTH, difficulty.paddle_width);
    level.put(BLAST_HITS, HITS_PER_EXPLOSION);
    if count > 0 {
        level.put(OFFER, dice.between(1, LAST_OFFER) as u32);
    }

    let palette = Deck::Palettes.deal(seed, count, PALETTES);
    let painter = Painter::new(palette, difficulty, &mut dice);
    let nouns = if (count + 1).is_multiple_of(LEVELS_PER_CHAPTER) {
        level.put(SCENE, SCENES_PER_CHAPTER as u32);
        let layout = Layout::arena(difficulty, &mut dice);
        painter.paint(level, &layout, &mut dice);
        boss::add(level, chapter, difficulty, &painter, &mut dice);
        boss::LAIRS
    } else {
        let motifs_before = count - chapters_before;
        let motif = Deck::Motifs.deal(seed, motifs_before, MOTIFS);
        let layout = if motifs_before % TALL_PERIOD == FIRST_TALL {
            level.put(Scroll::SPEED, difficulty.scroll_speed);
            Layout::tower(motif, difficulty, &mut dice)
        } else {
            Layout::screen(motif, difficulty, &mut dice)
        };
        painter.paint(level, &layout, &mut dice);
        motif.nouns
    };
    level.set_name(format!("{} {}", dice.choose(&palette.adjectives), dice.choose(nouns)));
}
