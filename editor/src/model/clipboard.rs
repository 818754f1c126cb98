//! Pieces as text, in the form that they have in a level's `entities`.

use tama_engine::level::{FORMAT, Report, Source, Value};

use super::Draft;
use super::notes::{Headings, Noted, Notes, item_lines};

impl Draft {
    pub(crate) fn selection_as_text(&self) -> String {
        let mut text = String::new();
        for noted in self.selected_with_notes() {
            for line in item_lines(&noted.piece, noted.notes.as_deref()) {
                text += &format!("  {line}\n");
            }
        }
        text
    }

    /// The pieces in some lines of a level, in a list or tables of `entities`, or in a whole level.
    pub(crate) fn pieces_in(&self, text: &str) -> Result<Vec<Noted>, Report> {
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
        } else if first_line.starts_with("entities") || first_line.starts_with("[[") {
            header + text
        } else {
            text.to_owned()
        };
        let source = Source::new("the clipboard", whole);
        let level = source.parse_excerpt(schema)?;
        let notes = Notes::of_each(source.text(), &level, Headings::All);
        let pieces = level.pieces().iter().cloned();
        Ok(pieces.zip(notes).map(|(piece, notes)| Noted { piece, notes }).collect())
    }
}
