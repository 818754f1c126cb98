//! What the designer says of a picture or a map before it becomes levels.

use std::cmp::Reverse;
use std::sync::Arc;

use tama_engine::Cartridge;
use tama_engine::import::{Conversion, Import, Sort, Target};
use tama_engine::level::{Level, Report};

/// Where imported levels go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Destination {
    /// After the last level of the pack that is open.
    OpenPack,
    /// A level that has no file yet.
    NewLevel,
    NewPack,
    /// Pasted into the level that is shown.
    ShownLevel,
}

/// An import that is to take the place of what is open.
pub(crate) struct ImportPlan {
    pub game: Cartridge,
    pub conversion: Conversion,
    /// That of its new pack. With none, it is one new level.
    pub pack_title: Option<String>,
}

pub(crate) struct ImportForm {
    import: Import,
    /// Made again after each change.
    conversion: Result<Conversion, Report>,
    /// The indices of the sorts as they are listed: first those that name nothing.
    rows: Vec<usize>,
    /// The index of the level that is previewed, and that level.
    preview_index: usize,
    preview: Option<Arc<Level>>,
    /// It counts only while it is one of those that are offered.
    pub chosen_destination: Option<Destination>,
}

impl ImportForm {
    /// For whichever of the games has most of what the file names, and else the one that it has.
    pub(super) fn new(mut import: Import, games: &[Cartridge]) -> Self {
        if let Some(width) = import.width() {
            import.set_width(width.suggested);
        } else {
            choose_best_game(&mut import, games);
        }
        let mut form = Self {
            conversion: import.convert(),
            import,
            rows: Vec::new(),
            preview_index: 0,
            preview: None,
            chosen_destination: None,
        };
        form.order_rows();
        form.show_level(0);
        form
    }

    pub(crate) fn import(&self) -> &Import {
        &self.import
    }

    pub(crate) fn conversion(&self) -> Result<&Conversion, &Report> {
        self.conversion.as_ref()
    }

    pub(super) fn into_conversion(self) -> Result<Conversion, Report> {
        self.conversion
    }

    /// Whether there is something to import.
    pub(crate) fn is_ready(&self) -> bool {
        self.conversion().is_ok_and(|conversion| !conversion.is_empty())
    }

    pub(crate) fn levels(&self) -> &[Level] {
        self.conversion().map_or(&[], Conversion::levels)
    }

    /// The file's name without its extension.
    pub(crate) fn title(&self) -> String {
        self.import.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn sort_at(&self, row: usize) -> &Sort {
        &self.import.sorts()[self.rows[row]]
    }

    /// The sorts that have yet to be given a target.
    pub(crate) fn undecided(&self) -> impl Iterator<Item = &Sort> {
        self.import.sorts().iter().filter(|sort| sort.target().is_none())
    }

    pub(crate) fn preview(&self) -> Option<(usize, &Arc<Level>)> {
        self.preview.as_ref().map(|level| (self.preview_index, level))
    }

    pub(crate) fn show_level(&mut self, index: usize) {
        self.preview_index = index;
        self.preview = self.levels().get(index).cloned().map(Arc::new);
    }

    pub(crate) fn choose(&mut self, row: usize, target: Target) {
        self.import.sorts_mut()[self.rows[row]].choose(target);
        self.convert();
    }

    pub(crate) fn choose_for_the_rest(&mut self, target: Target) {
        self.import.choose_for_the_rest(target);
        self.convert();
    }

    pub(crate) fn choose_for_all(&mut self, target: Target) {
        self.import.choose_for_all(target);
        self.convert();
    }

    pub(crate) fn set_game(&mut self, game: Cartridge) {
        self.import.set_game(game);
        self.order_rows();
        self.convert();
    }

    pub(crate) fn set_width(&mut self, columns: u32) {
        self.import.set_width(columns);
        self.order_rows();
        self.convert();
    }

    fn convert(&mut self) {
        self.conversion = self.import.convert();
        self.show_level(self.preview_index);
    }

    /// A choice does not do this, so that no row moves from under the mouse.
    fn order_rows(&mut self) {
        let sorts = self.import.sorts();
        self.rows = (0..sorts.len()).collect();
        self.rows.sort_by_key(|&index| (sorts[index].is_named(), Reverse(sorts[index].count())));
    }
}

fn choose_best_game(import: &mut Import, games: &[Cartridge]) {
    let named_count = |import: &Import| -> usize {
        import.sorts().iter().filter(|sort| sort.is_named()).map(Sort::count).sum()
    };
    let mut best = import.game();
    let mut best_count = named_count(import);
    for &game in games {
        import.set_game(game);
        if named_count(import) > best_count {
            best = game;
            best_count = named_count(import);
        }
    }
    import.set_game(best);
}
