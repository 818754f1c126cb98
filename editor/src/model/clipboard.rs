//! Pieces and tiles as text, in the form that they have in a level.

use tama_engine::level::{FORMAT, Report, Source, Value};
use tama_engine::{DVec2, Rect};

use super::Draft;
use super::notes::{Headings, Noted, Notes, item_lines};
use super::tiles::{Patch, read_excerpt, write_excerpt};

/// What a text on the clipboard holds.
pub(crate) struct Excerpt {
    pub pieces: Vec<Noted>,
    pub patches: Vec<Patch>,
}

impl Excerpt {
    /// Where it was copied from.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        let pieces = self.pieces.iter().map(|noted| noted.piece.bounds());
        pieces.chain(self.patches.iter().map(Patch::area)).reduce(Rect::union)
    }
}

impl Draft {
    pub(crate) fn selection_as_text(&self) -> String {
        let mut text = String::new();
        for noted in self.selected_with_notes() {
            for line in item_lines(&noted.piece, noted.notes.as_deref()) {
                text += &format!("  {line}\n");
            }
        }
        if self.selected_tiles().is_empty() {
            return text;
        }
        if !text.is_empty() {
            text = format!("entities = [\n{text}]\n");
        }
        text + &write_excerpt(self.selected_tiles())
    }

    /// Adds an excerpt at an offset from where it was, and selects only that. Returns how many of
    /// its tiles did not fit in the field.
    pub(crate) fn paste(&mut self, Excerpt { pieces, patches }: Excerpt, offset: DVec2) -> usize {
        self.deselect_tiles();
        let pasted = self.edit_selected_tiles(|tiles, level| tiles.paste(&patches, offset, level));
        self.insert(pieces);
        self.nudge_pieces(pasted.offset);
        pasted.cut_off
    }

    /// What is in some lines of a level, in its `entities` or its `tiles`, or in a whole level.
    pub(crate) fn excerpt_in(&self, text: &str) -> Result<Excerpt, Report> {
        let schema = self.level().schema();
        let first_line = text
            .lines()
            .map(str::trim)
            .find(|line| !line.is_empty() && !line.starts_with('#'))
            .unwrap_or_default();
        let header =
            format!("format = {FORMAT}\ngame = {}\nname = \"\"\n", Value::Choice(schema.game()));
        let whole = if first_line.starts_with('{') {
            format!("{header}entities = [\n{text}\n]")
        } else if ["entities", "[[", "[tiles"].iter().any(|start| first_line.starts_with(start)) {
            header + text
        } else {
            text.to_owned()
        };
        let source = Source::new("the clipboard", whole);
        let level = source.parse_excerpt(schema)?;
        let notes = Notes::of_each(source.text(), &level, Headings::All);
        let pieces = level.pieces().iter().cloned();
        let pieces = pieces.zip(notes).map(|(piece, notes)| Noted { piece, notes }).collect();
        Ok(Excerpt { pieces, patches: read_excerpt(source.text(), &level) })
    }
}
