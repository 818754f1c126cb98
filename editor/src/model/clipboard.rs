//! Pieces and tiles as text, in the form that they have in a level.

use std::path::{Path, PathBuf};

use tama_engine::gfx::one_line;
use tama_engine::language::tr;
use tama_engine::level::{Allowed, FORMAT, Report, Schema, Source, Value};
use tama_engine::{Cartridge, DVec2, Rect};
use toml::de::DeTable;

use super::Draft;
use super::arrange::shift;
use super::notes::{Headings, Noted, Notes, item_lines};
use super::tiles::{Patch, read_excerpt, write_excerpt};

/// What a text on the clipboard holds.
#[derive(Clone)]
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

    /// With tiles, the offset must be whole cells.
    pub(super) fn move_by(&mut self, offset: DVec2) {
        for noted in &mut self.pieces {
            shift(&mut noted.piece, offset);
        }
        for patch in &mut self.patches {
            patch.move_by(offset);
        }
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

    /// Where the pictures and sounds of the selected pieces are, if they have any.
    pub(crate) fn folder_of_selection(&self) -> Option<PathBuf> {
        let is_file = |allowed| matches!(allowed, Allowed::Picture | Allowed::Sound);
        self.selected().find_map(|piece| {
            let mut properties = piece.kind().properties().filter(|it| is_file(it.allowed));
            properties.find_map(|property| match piece.value(property.name)? {
                Value::File(file) => file.folder().map(Path::to_owned),
                _ => None,
            })
        })
    }

    /// Adds an excerpt at an offset from where it was, and selects only that. Returns how many of
    /// its tiles did not fit in the field.
    pub(crate) fn paste(&mut self, Excerpt { pieces, patches }: Excerpt, offset: DVec2) -> usize {
        self.deselect_tiles();
        let pasted = self.edit_selected_tiles(|tiles, level| tiles.paste(&patches, offset, level));
        let indices = self.level().pieces().len()..;
        let ids = pieces.iter().zip(indices);
        let ids =
            ids.filter_map(|(noted, index)| Some((noted.piece.id()?.to_owned(), index))).collect();
        self.insert(pieces);
        self.restore_cut_links(&ids);
        self.nudge_pieces(pasted.offset);
        pasted.cut_off
    }

    /// What is in some lines of a level, in its `entities` or its `tiles`, or in a whole level.
    pub(crate) fn excerpt_in(&self, text: &str) -> Result<Excerpt, Report> {
        self.excerpt_from(text, None)
    }

    /// The same, where the pictures and sounds that it names are known to be in a folder.
    pub(crate) fn excerpt_from(
        &self,
        text: &str,
        folder: Option<&Path>,
    ) -> Result<Excerpt, Report> {
        let schema = self.level().schema();
        let source = Source::new(tr("the clipboard"), as_level_text(text, schema));
        let mut level = source.parse_excerpt(schema)?;
        level.set_folder(folder);
        let notes = Notes::of_each(source.text(), &level, Headings::All);
        let pieces = level.pieces().iter().cloned();
        let pieces = pieces.zip(notes).map(|(piece, notes)| Noted { piece, notes }).collect();
        Ok(Excerpt { pieces, patches: read_excerpt(source.text(), &level) })
    }
}

/// An excerpt with what it lacks to be a whole level.
fn as_level_text(text: &str, schema: Schema) -> String {
    let first_line = text
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with('#'))
        .unwrap_or_default();
    let header =
        format!("format = {FORMAT}\ngame = {}\nname = \"\"\n", Value::Choice(schema.game()));
    if first_line.starts_with('{') {
        format!("{header}entities = [\n{text}\n]")
    } else if ["entities", "[[", "[tiles"].iter().any(|start| first_line.starts_with(start)) {
        header + text
    } else {
        text.to_owned()
    }
}

/// The first kind of piece or tile layer in an excerpt that a game does not have, as a sentence.
pub(crate) fn foreign_part(text: &str, game: Cartridge) -> Option<String> {
    let schema = game.schema();
    let text = as_level_text(text, schema);
    let root = DeTable::parse(&text).ok()?.into_inner();
    let title = tr(game.title());
    let entities = root.get("entities").and_then(|list| list.get_ref().as_array());
    for entity in entities.into_iter().flat_map(|list| list.iter()) {
        if let Some(name) = entity.get_ref().get("kind").and_then(|it| it.get_ref().as_str())
            && !schema.kinds().iter().any(|kind| kind.name().eq_ignore_ascii_case(name))
        {
            return Some(tr!("{title} has no piece \"{name}\".", title, name = one_line(name, 40)));
        }
    }
    for (key, _) in root.get("tiles")?.get_ref().as_table()? {
        let name: &str = key.get_ref();
        if !schema.tile_layers().iter().any(|layer| layer.name() == name) {
            return Some(tr!(
                "{title} has no tile layer \"{name}\".",
                title,
                name = one_line(name, 40)
            ));
        }
    }
    None
}
