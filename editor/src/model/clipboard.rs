//! Pieces as text, in the form that they have in a level's `entities`.

use tama_engine::level::{FORMAT, Piece, Report, Source, Value};

use super::Draft;

impl Draft {
    pub(crate) fn selection_as_text(&self) -> String {
        self.selected().map(|piece| format!("  {piece},\n")).collect()
    }

    /// The pieces in some lines of a level, in a list or tables of `entities`, or in a whole level.
    pub(crate) fn pieces_in(&self, text: &str) -> Result<Vec<Piece>, Report> {
        let schema = self.level().schema();
        let first = text
            .lines()
            .map(str::trim)
            .find(|line| !line.is_empty() && !line.starts_with('#'))
            .unwrap_or_default();
        let header =
            format!("format = {FORMAT}\ngame = {}\nname = \"\"\n", Value::Choice(schema.game()));
        let level = match first {
            _ if first.starts_with('{') => format!("{header}entities = [\n{text}\n]"),
            _ if first.starts_with("entities") || first.starts_with("[[") => header + text,
            _ => text.to_owned(),
        };
        Ok(Source::new("the clipboard", level).parse(schema)?.level().pieces().to_vec())
    }
}
