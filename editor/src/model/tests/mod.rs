//! The document model, with no UI.

mod files;
mod history;
mod links;
mod parts;
mod paths;
mod quick_hands;
mod saving;
mod tile_saving;
mod tiles;
mod tools;
mod turning;

use tama_engine::level::Source;
use tama_engine::{Cartridge, dvec2};

use super::{Button, Document, Pointer, Tool, Toolbox};
use crate::{test_game, tile_game};

const GAMES: [Cartridge; 4] =
    [tama_breaker::GAME, tama_ufo::GAME, test_game::GAME, tile_game::GAME];

/// A document and the tools, as a designer has them.
struct Bench {
    document: Document,
    tools: Toolbox,
}

fn at([x, y]: [f64; 2]) -> Pointer {
    Pointer { at: dvec2(x, y), reach: 6.0, shift: false, ctrl: false }
}

impl Bench {
    fn of(text: &str) -> Self {
        let document = Document::from_source(&GAMES, Source::new("a.toml", text)).unwrap();
        Self { tools: Toolbox::new(document.game()), document }
    }

    fn empty(game: &str) -> Self {
        Self::of(&format!("format = 1\ngame = '{game}'\nname = ''\n"))
    }

    /// A level of the game that has every type of property.
    fn with_pieces(entities: &str) -> Self {
        Self::of(&test_game::level_text(entities))
    }

    /// Each piece as TOML, without its braces and its quotes.
    fn pieces(&self) -> Vec<String> {
        let texts = self.document.level().pieces().iter().map(ToString::to_string);
        texts.map(|text| text.replace(['{', '}', '"'], "").trim().replace("kind = ", "")).collect()
    }

    fn select(&mut self, indices: &[usize]) -> &mut Self {
        self.document.edit(|draft| draft.select(|index, _, _| indices.contains(&index)));
        self
    }

    /// Presses at the first point, moves through the others, and lets go.
    fn drag(&mut self, tool: Tool, points: &[[f64; 2]]) -> &mut Self {
        self.tools.tool = tool;
        self.stroke(Button::Left, points.iter().copied().map(at))
    }

    fn stroke(&mut self, button: Button, pointers: impl IntoIterator<Item = Pointer>) -> &mut Self {
        let mut pointers = pointers.into_iter();
        self.tools.press(&mut self.document, button, pointers.next().unwrap());
        for pointer in pointers {
            self.tools.drag_to(&mut self.document, pointer);
        }
        self.tools.release(&mut self.document);
        self
    }

    fn select_all(&mut self) -> &mut Self {
        self.document.edit(|draft| draft.select(|_, _, _| true));
        self
    }

    fn places(&self) -> Vec<[f64; 2]> {
        self.document.level().pieces().iter().map(|piece| piece.position().to_array()).collect()
    }

    fn text(&self) -> String {
        self.document.source().text().to_owned()
    }
}

/// The middle of a cell of 16 pixels.
fn cell(column: i32, row: i32) -> [f64; 2] {
    [column, row].map(|index| f64::from(index) * 16.0 + 8.0)
}
