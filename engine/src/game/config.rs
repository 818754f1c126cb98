//! What a game wants of the menus and the window around it.

use super::touch::TouchScheme;
use crate::host::Cursor;
use crate::level::Declaration;

/// How a game is laid out in its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The field in the middle. The engine's panel is on its left, and the game's on its right.
    Panels,
    /// The field as large as the window allows, and no HUD but the game's own. What lies around
    /// the field is seen too, if the window has another shape.
    Window,
}

/// What the shell shows for a game, as [`About`](super::About) set it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShellConfig {
    /// Whether lives are counted. If not, losing one ends the game.
    pub has_lives: bool,
    /// Whether there is a score, and so a table of the best.
    pub has_score: bool,
    /// Whether the player chooses a difficulty. If not, it is normal.
    pub has_difficulty: bool,
    /// Whether it is played level by level. If not, each game is one round, with a new seed.
    pub has_levels: bool,
    /// Whether a level that is won leads into the next by itself, with no results screen.
    pub has_interludes: bool,
    /// 2 if a pack can be played through a second time, and otherwise 1.
    pub last_loop: u32,
    /// How the game is laid out.
    pub layout: Layout,
    /// Whether pictures have hard pixels, and the field is enlarged by a whole number.
    pub is_pixel_art: bool,
    /// How many can play at once.
    pub max_players: usize,
    /// The mouse pointer during play.
    pub cursor: Cursor,
    /// Whether the mouse is kept in the window during play.
    pub confines_pointer: bool,
    /// What the game has chosen, if anything. [`Cartridge::touch_scheme`](super::Cartridge::touch_scheme)
    /// has what holds.
    pub(super) touch: Option<TouchScheme>,
    /// The game's own options.
    pub options: &'static [Declaration],
}

impl ShellConfig {
    pub(super) const DEFAULT: Self = Self {
        has_lives: true,
        has_score: true,
        has_difficulty: true,
        has_levels: true,
        has_interludes: false,
        last_loop: 1,
        layout: Layout::Panels,
        is_pixel_art: false,
        max_players: 1,
        cursor: Cursor::Arrow,
        confines_pointer: false,
        touch: None,
        options: &[],
    };
}
