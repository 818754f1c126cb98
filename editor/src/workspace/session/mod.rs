//! The level that is being edited, with its tools and how it is being looked at.

mod checking;
mod framing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tama_engine::Vec2;
use tama_engine::assets::LevelFiles;
use tama_engine::game::Legend;
use tama_engine::level::{Level, LevelFile, Value, Warning};
use tama_engine::sim::Skill;

use super::dots::Dots;
use super::findings::{Check, Checked};
use super::hitbox::Hitbox;
use super::listening::Listening;
use super::notice::Notice;
use super::preview::Preview;
use super::trouble::Trouble;
use super::viewpoint::Viewpoint;
use crate::model::{
    Document, DocumentId, Field, Layer, ParSearch, PieceList, Pointer, Stack, Summary, Survey,
    Team, Tool, Toolbox, Trial, Typing,
};
use crate::playtest::{Aids, Playtest};

/// The pages of the side panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Piece,
    Level,
    Bot,
}

/// The pages of the left panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeftTab {
    Palette,
    List,
    /// Only where there is no room for the pack under the palette.
    Pack,
}

/// What the bot's report marks on the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeatMap {
    None,
    LivesLost,
    LeftUntilLast,
}

/// A value being typed, and its widget.
pub(crate) struct TextInput {
    pub typing: Typing,
    /// Where the widget was last drawn.
    pub area: egui::Rect,
    /// Whether the widget has been drawn in this pass.
    pub is_shown: bool,
}

/// A click that was made while a dialog was open.
#[derive(Clone, Copy)]
pub(crate) struct DialogClick {
    /// In seconds.
    pub time: f64,
    pub position: egui::Pos2,
}

pub(crate) struct Session {
    pub document: Document,
    pub tools: Toolbox,
    /// The name of the game that the tools are for.
    tools_game: &'static str,
    /// Whether the tools have been given the grid and the stamps that were kept for their game.
    pub(super) has_kept_tools: bool,
    pub shows_left_panel: bool,
    pub shows_right_panel: bool,
    pub left_tab: LeftTab,
    pub piece_list: PieceList,
    /// Whether the list's search field is to get the keyboard.
    pub wants_search: bool,
    pub playtest: Option<Playtest>,
    /// Each playtest takes this count as its seed.
    playtests_started: u64,
    pub shows_grid: bool,
    pub shows_hitboxes: bool,
    pub tab: Tab,
    /// The layer that was active when the palette was last shown.
    pub layer_in_palette: Layer,
    pub input: Option<TextInput>,
    pub notice: Notice,
    pub last_dialog_click: Option<DialogClick>,
    /// `None` fits the field to the window, whatever size that takes.
    pub chosen_viewpoint: Option<Viewpoint>,
    /// Whether all of a level that scrolls is fitted, and not only its first screen.
    pub fits_whole_level: bool,
    /// The one that the last frame used, chosen or fitted.
    pub viewpoint: Viewpoint,
    /// The mouse, while it is over the field.
    pub pointer: Option<Pointer>,
    pub warnings: Vec<Warning>,
    /// The index of the warning whose cure is shown.
    pub chosen_warning: usize,
    /// Those of the warnings that are about the level's pictures and sounds.
    file_warnings: Vec<Warning>,
    pub files: LevelFiles,
    /// The field that the designer is to be asked for a picture or a sound for.
    pub wants_file: Option<Field>,
    /// The files that the inspector's open list offers.
    pub offered_files: Vec<LevelFile>,
    /// The game's pictures and words for the options of its choices, once the app has given them.
    pub options: Option<Arc<[Legend]>>,
    /// The sound that the designer is listening to.
    pub listening: Option<Listening>,
    /// The bodies at tick 0, once they have been shown.
    pub hitboxes: Option<Vec<Hitbox>>,
    pub stacks: Vec<Stack>,
    checked: Option<Checked>,
    /// That of `checked`, until its findings have been taken.
    check: Option<Check>,
    pub dots: Dots,
    pub preview: Preview,
    pub aids: Aids,
    pub trial: Option<Trial>,
    /// What the trial before that came to.
    pub previous_report: Option<Summary>,
    /// The chart of the pack's difficulty. It outlasts its window, to be compared with the next.
    pub survey: Option<Survey>,
    pub shows_survey: bool,
    pub team: Team,
    pub heat_map: HeatMap,
    pub par_search: Option<ParSearch>,
}

/// How a level was being looked at and tested, while others are shown in its place.
pub(super) struct LevelView {
    document: DocumentId,
    /// A level without edits is opened anew, and has another id then.
    path: Option<PathBuf>,
    chosen_viewpoint: Option<Viewpoint>,
    fits_whole_level: bool,
    wave: Option<u32>,
    preview: Preview,
    trial: Option<Trial>,
    previous_report: Option<Summary>,
}

impl Session {
    pub(super) fn new(document: Document) -> Self {
        Self {
            tools: Toolbox::new(document.game()),
            tools_game: document.game().name(),
            files: LevelFiles::new(document.game().files()),
            file_warnings: Vec::new(),
            wants_file: None,
            offered_files: Vec::new(),
            options: None,
            listening: None,
            document,
            has_kept_tools: false,
            shows_left_panel: true,
            shows_right_panel: true,
            left_tab: LeftTab::Palette,
            piece_list: PieceList::default(),
            wants_search: false,
            playtest: None,
            playtests_started: 0,
            shows_grid: true,
            shows_hitboxes: false,
            tab: Tab::Piece,
            layer_in_palette: Layer::Pieces,
            input: None,
            notice: Notice::default(),
            last_dialog_click: None,
            chosen_viewpoint: None,
            fits_whole_level: false,
            viewpoint: Viewpoint { center: Vec2::ZERO, zoom: 1.0 },
            pointer: None,
            warnings: Vec::new(),
            chosen_warning: 0,
            hitboxes: None,
            stacks: Vec::new(),
            checked: None,
            check: None,
            dots: Dots::default(),
            preview: Preview::new(),
            aids: Aids::DEFAULT,
            trial: None,
            previous_report: None,
            survey: None,
            shows_survey: false,
            team: Team { players: 1, skill: Skill::Average, loop_number: 1 },
            heat_map: HeatMap::LivesLost,
            par_search: None,
        }
    }

    /// Shows another document with the same tools, and returns the one that was shown.
    pub(super) fn replace_document(&mut self, document: Document) -> Document {
        self.end_edits();
        self.chosen_viewpoint = None;
        self.fits_whole_level = false;
        self.tools.wave = None;
        let before = std::mem::replace(&mut self.document, document);
        self.reset_for_new_level();
        before
    }

    pub(super) fn take_view(&mut self) -> LevelView {
        LevelView {
            document: self.document.id(),
            path: self.document.path().map(Path::to_owned),
            chosen_viewpoint: self.chosen_viewpoint,
            fits_whole_level: self.fits_whole_level,
            wave: self.tools.wave,
            preview: std::mem::replace(&mut self.preview, Preview::new()),
            trial: self.trial.take(),
            previous_report: self.previous_report.take(),
        }
    }

    /// If another level is shown by now, only the choices for the preview come back.
    pub(super) fn restore_view(&mut self, view: LevelView) {
        self.preview = view.preview;
        let is_same_file = view.path.is_some() && view.path.as_deref() == self.document.path();
        if view.document != self.document.id() && !is_same_file {
            self.preview.reset();
            return;
        }
        self.chosen_viewpoint = view.chosen_viewpoint;
        self.fits_whole_level = view.fits_whole_level;
        self.tools.wave = view.wave;
        self.trial = view.trial;
        self.previous_report = view.previous_report;
    }

    /// Drops what was made from the level that the document no longer has.
    pub(super) fn reset_for_new_level(&mut self) {
        self.forget_tests();
        self.playtest = None;
        self.warnings.clear();
        self.stacks.clear();
        self.check = None;
        self.dots = Dots::default();
        self.checked = None;
        self.listening = None;
        self.stop_picking_link();
        self.match_tools_to_game();
    }

    fn forget_tests(&mut self) {
        self.trial = None;
        self.previous_report = None;
        self.preview.reset();
    }

    /// A reload can change the game, and so can undoing one.
    pub(super) fn match_tools_to_game(&mut self) {
        let game = self.document.game();
        if self.tools_game != game.name() {
            self.tools_game = game.name();
            self.tools = Toolbox::new(game);
            self.has_kept_tools = false;
            self.shows_grid = true;
            self.files = LevelFiles::new(game.files());
            self.forget_tests();
            self.options = None;
            self.team.players = 1;
            self.team.loop_number = 1;
        }
    }

    pub(crate) fn end_typing(&mut self) {
        if let Some(input) = self.input.take()
            && let Some(notice) = input.typing.end(&mut self.document, &self.tools)
        {
            self.notify(notice);
        }
    }

    /// Ends whatever is being typed or dragged.
    pub(crate) fn end_edits(&mut self) {
        self.end_typing();
        self.tools.release(&mut self.document);
        if self.preview.drag.take().is_some() {
            self.document.end_gesture();
        }
    }

    pub(crate) fn set_as_one_step(&mut self, field: Field, value: Value) {
        self.end_typing();
        self.document.end_gesture();
        field.set(value, &mut self.document, &mut self.tools);
        self.document.end_gesture();
    }

    /// Returns whether a link was being picked.
    pub(super) fn stop_picking_link(&mut self) -> bool {
        let was_picking = matches!(self.tools.tool, Tool::Link(_));
        if was_picking {
            self.tools.tool = Tool::Select;
        }
        was_picking
    }

    pub(crate) fn notify(&mut self, trouble: impl Into<Trouble>) {
        self.notice = Notice::of(trouble.into());
    }

    /// The notice to show at this time, in seconds.
    pub(crate) fn current_notice(&mut self, now: f64) -> Option<&Trouble> {
        if let Some(text) = self.document.take_notice() {
            self.notify(text);
        }
        self.notice.at(now)
    }

    /// Edits only this wave, or all of them.
    pub(crate) fn show_wave(&mut self, wave: Option<u32>) {
        self.tools.wave = wave;
        self.document.edit(|draft| self.tools.deselect_what_is_not_editable(draft));
    }

    /// The level without the waves before the one that is shown.
    fn level_to_play(&self) -> Level {
        let mut level = self.document.level().clone();
        if let Some(first_wave) = self.tools.wave {
            let pieces = level.pieces_mut();
            pieces.retain(|piece| self.tools.wave_of(piece).is_none_or(|wave| wave >= first_wave));
        }
        level
    }

    pub(crate) fn start_playtest(&mut self) {
        self.end_edits();
        self.listening = None;
        self.preview.pause();
        if self.aids.starts_at_playhead
            && let Some(playtest) = self.preview.take_over(&self.document, self.team)
        {
            self.playtest = Some(playtest);
            return;
        }
        self.playtests_started += 1;
        let level = Arc::new(self.level_to_play());
        self.playtest =
            Some(Playtest::new(self.document.game(), level, self.team, self.playtests_started));
    }

    pub(super) fn start_trial(&mut self) {
        // A report that was cut short does not take the place of a fuller one.
        if let Some(latest) = self.trial.as_ref().and_then(Trial::summary)
            && self.previous_report.is_none_or(|previous| latest.runs >= previous.runs)
        {
            self.previous_report = Some(latest);
        }
        let level = Arc::clone(self.document.draft().shared_level());
        self.trial = Some(Trial::start(self.document.game(), level, self.team));
        self.tab = Tab::Bot;
    }
}
