//! Everything that a menu or a key can ask for. The shortcuts are Tiled's, where it has one.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};
use tama_engine::level::Level;
use tama_engine::{Cartridge, DVec2, Vec2};

use super::Workspace;
use super::desk::{Desk, Lens, Tab};
use super::dialogs::{Dialog, Errand};
use super::files::Next;
use crate::model::{Axis, Draft, Edge, Tool, Trial};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    /// For the game with this index.
    New(usize),
    Open,
    OpenFolder,
    Save,
    SaveAll,
    SaveAs,
    Export,
    Close,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    SelectNone,
    Flip(Axis),
    Align(Axis, Edge),
    Distribute(Axis),
    /// By so many pixels, or cells.
    Nudge(DVec2, bool),
    Use(Tool),
    Mirror,
    Snap,
    Grid,
    Hitboxes,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Fit,
    UiScale(f32),
    Play,
    Report,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const CTRL_ALT: Modifiers = Modifiers::COMMAND.plus(Modifiers::ALT);
const ALONE: Modifiers = Modifiers::NONE;

/// A command's first row is the shortcut that its menu shows.
const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::Open, CTRL, Key::O),
    (Command::OpenFolder, CTRL_SHIFT, Key::O),
    (Command::Save, CTRL, Key::S),
    (Command::SaveAll, CTRL_ALT, Key::S),
    (Command::SaveAs, CTRL_SHIFT, Key::S),
    (Command::Export, CTRL, Key::E),
    (Command::Close, CTRL, Key::W),
    (Command::Quit, CTRL, Key::Q),
    (Command::Undo, CTRL, Key::Z),
    (Command::Redo, CTRL_SHIFT, Key::Z),
    (Command::Redo, CTRL, Key::Y),
    (Command::Cut, CTRL, Key::X),
    (Command::Copy, CTRL, Key::C),
    (Command::Paste, CTRL, Key::V),
    (Command::Duplicate, CTRL, Key::J),
    (Command::Duplicate, CTRL, Key::D),
    (Command::Delete, ALONE, Key::Delete),
    (Command::Delete, ALONE, Key::Backspace),
    (Command::SelectAll, CTRL, Key::A),
    (Command::SelectNone, CTRL_SHIFT, Key::A),
    (Command::SelectNone, ALONE, Key::Escape),
    (Command::Flip(Axis::Across), ALONE, Key::X),
    (Command::Flip(Axis::Down), ALONE, Key::Y),
    (Command::Use(Tool::Select), ALONE, Key::S),
    (Command::Use(Tool::Pencil), ALONE, Key::B),
    (Command::Use(Tool::Eraser), ALONE, Key::E),
    (Command::Use(Tool::Line), ALONE, Key::L),
    (Command::Use(Tool::Rectangle), ALONE, Key::P),
    (Command::Use(Tool::Fill), ALONE, Key::F),
    (Command::Use(Tool::Eyedropper), ALONE, Key::I),
    (Command::Use(Tool::Path), ALONE, Key::O),
    (Command::Mirror, ALONE, Key::M),
    (Command::Snap, CTRL_SHIFT, Key::G),
    (Command::Grid, CTRL, Key::G),
    (Command::Hitboxes, ALONE, Key::F3),
    (Command::ZoomIn, CTRL, Key::Plus),
    (Command::ZoomIn, CTRL, Key::Equals),
    (Command::ZoomOut, CTRL, Key::Minus),
    (Command::ActualSize, CTRL, Key::Num0),
    (Command::Fit, CTRL, Key::Slash),
    (Command::Play, ALONE, Key::F5),
    (Command::Report, ALONE, Key::F6),
    // A key is known by what it types without Shift, which these signs need on some keyboards.
    (Command::ZoomIn, CTRL_SHIFT, Key::Equals),
    (Command::ZoomIn, CTRL_SHIFT, Key::Plus),
    (Command::ActualSize, CTRL_SHIFT, Key::Num0),
    (Command::Fit, CTRL_SHIFT, Key::Slash),
    // German, Spanish, Italian and Nordic.
    (Command::Fit, CTRL_SHIFT, Key::Num7),
    // French, whose minus is on the 6.
    (Command::Fit, CTRL_SHIFT, Key::Colon),
    (Command::ZoomOut, CTRL, Key::Num6),
];

const ARROWS: [(Key, DVec2); 4] = [
    (Key::ArrowLeft, DVec2::NEG_X),
    (Key::ArrowRight, DVec2::X),
    (Key::ArrowUp, DVec2::NEG_Y),
    (Key::ArrowDown, DVec2::Y),
];

const ZOOM_STEP: f32 = 1.25;

impl Command {
    pub(super) fn shortcut(self) -> Option<KeyboardShortcut> {
        SHORTCUTS
            .iter()
            .find(|(command, ..)| *command == self)
            .map(|&(_, modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    /// The others are keys that a text field has its own use for.
    fn works_while_typing(self) -> bool {
        self.is_done_once() || matches!(self, Self::Undo | Self::Redo)
    }

    /// Whether holding its key does it only once.
    fn is_done_once(self) -> bool {
        matches!(
            self,
            Self::Open
                | Self::OpenFolder
                | Self::Save
                | Self::SaveAll
                | Self::SaveAs
                | Self::Export
                | Self::Close
                | Self::Quit
                | Self::Play
                | Self::Report
        )
    }
}

impl Workspace {
    pub(super) fn take_keys(&mut self, ui: &Ui) -> Vec<Command> {
        let is_typing = ui.ctx().text_edit_focused()
            || self.desk.as_ref().is_some_and(|desk| desk.input.is_some());
        let command = |event: &Event| match *event {
            Event::Copy => Some(Command::Copy),
            Event::Cut => Some(Command::Cut),
            Event::Key { key: Key::N, pressed: true, modifiers, .. }
                if modifiers.matches_exact(CTRL) =>
            {
                Some(Command::New(
                    self.games
                        .iter()
                        .position(|game| {
                            self.desk
                                .as_ref()
                                .is_some_and(|desk| desk.document.game().name() == game.name())
                        })
                        .unwrap_or(0),
                ))
            }
            Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                let listed = SHORTCUTS
                    .iter()
                    .find(|(_, own, own_key)| *own_key == key && modifiers.matches_exact(*own))
                    .map(|(command, ..)| *command);
                let nudge = ARROWS
                    .iter()
                    .find(|(arrow, _)| *arrow == key)
                    .map(|&(_, way)| Command::Nudge(way, modifiers.shift));
                listed.filter(|command| !repeat || !command.is_done_once()).or(nudge)
            }
            _ => None,
        };
        let events = ui.input(|input| input.events.clone());
        // Esc closes an open menu, and does no more.
        let is_for_menu = |command: &Command| {
            *command == Command::SelectNone && egui::Popup::is_any_open(ui.ctx())
        };
        // After Tab the keys are the panel's, even on a widget that takes no text.
        let is_in_a_panel = ui.memory(|memory| memory.focused().is_some());
        let is_for_widget = |command: &Command| match command {
            _ if is_typing => !command.works_while_typing(),
            Command::Delete | Command::Flip(_) | Command::Nudge(..) => is_in_a_panel,
            _ => false,
        };
        let mut commands: Vec<_> = events
            .iter()
            .filter_map(command)
            .filter(|command| !is_for_widget(command) && !is_for_menu(command))
            .collect();
        if let Some(desk) = self.desk.as_mut().filter(|_| is_typing && !commands.is_empty()) {
            // A text field would undo by itself as well. It keeps the keyboard, and a number's closes.
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
            if commands == [Command::Undo] && desk.undo_typing(ui) {
                commands.clear();
            } else {
                desk.end_typing();
            }
        }
        for event in events.iter().filter(|_| !is_typing) {
            if let (Event::Paste(text), Some(desk)) = (event, &mut self.desk) {
                let Err(report) = desk.paste(text) else { continue };
                let is_from = |game: &&Cartridge| {
                    Draft::new(Level::new(game.schema(), "")).pieces_in(text).is_ok()
                };
                let why = self.games.iter().find(is_from).map_or(report.to_string(), |game| {
                    format!("These are pieces of {}.", game.title())
                });
                self.dialog = Some(Dialog::error("That cannot be pasted", why));
            }
        }
        commands
    }

    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let Some(desk) = &self.desk else {
            return matches!(
                command,
                Command::New(_)
                    | Command::Open
                    | Command::OpenFolder
                    | Command::Quit
                    | Command::UiScale(_)
            );
        };
        let selected = || desk.document.draft().selected();
        match command {
            Command::Play | Command::Hitboxes | Command::SelectNone => true,
            _ if desk.playtest.is_some() => false,
            Command::Undo => desk.document.can_undo() || desk.tools.is_dragging(),
            Command::Redo => desk.document.can_redo(),
            Command::SaveAll => !self.unsaved().is_empty(),
            Command::Cut
            | Command::Copy
            | Command::Duplicate
            | Command::Delete
            | Command::Flip(_)
            | Command::Align(..) => selected().next().is_some(),
            Command::Distribute(_) => selected().nth(2).is_some(),
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, command: Command, ui: &Ui) {
        match command {
            _ if !self.is_enabled(command) => {}
            Command::New(game) => self
                .games
                .get(game)
                .copied()
                .into_iter()
                .for_each(|game| self.request(Next::New(game))),
            Command::Open => self.ask_for_path(Errand::Open),
            Command::OpenFolder => self.ask_for_path(Errand::OpenFolder),
            Command::Save => self.save(None),
            Command::SaveAll => self.save_all(),
            Command::SaveAs => self.ask_for_path(Errand::SaveAs { then: None }),
            Command::Export => self.ask_for_path(Errand::Export),
            Command::Close => self.request(Next::StartScreen),
            Command::Quit => self.request(Next::Exit(tama_engine::Flow::Leave)),
            Command::Paste => self.wants_paste = true,
            Command::UiScale(scale) => {
                ui.ctx().set_zoom_factor(scale);
                self.preferences.change(move |preferences| preferences.ui_scale = scale);
            }
            _ => self.desk.iter_mut().for_each(|desk| desk.obey(command, ui)),
        }
    }
}

impl Desk {
    fn obey(&mut self, command: Command, ui: &Ui) {
        if command == Command::SelectNone && self.tools.is_dragging() {
            return self.tools.cancel(&mut self.document);
        }
        self.end_edits();
        let field = self.document.level().field();
        let zoomed = |factor| Some(self.seen_through.zoomed(factor, Vec2::ZERO, field));
        let (document, tools) = (&mut self.document, &mut self.tools);
        match command {
            Command::Play | Command::SelectNone if self.playtest.is_some() => self.playtest = None,
            Command::Play => self.play(),
            Command::Report => {
                (self.trial, self.tab) = (
                    Some(Trial::start(
                        document.game(),
                        Arc::new(document.level().clone()),
                        self.skill,
                    )),
                    Tab::Bot,
                )
            }
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Copy => ui.ctx().copy_text(document.draft().selection_as_text()),
            Command::Cut => [Command::Copy, Command::Delete]
                .into_iter()
                .for_each(|command| self.obey(command, ui)),
            Command::Duplicate => document.edit(|draft| draft.duplicate(DVec2::ZERO)),
            Command::Delete => document.edit(|draft| draft.remove(|_, is_selected| is_selected)),
            Command::SelectAll => {
                document.edit(|draft| draft.select(|_, piece, _| tools.is_shown(piece)));
                tools.tool = Tool::Select;
            }
            Command::SelectNone => document.edit(|draft| draft.select(|_, _, _| false)),
            Command::Flip(axis) => document.edit(|draft| draft.flip(axis)),
            Command::Align(axis, edge) => document.edit(|draft| draft.align(axis, edge)),
            Command::Distribute(axis) => document.edit(|draft| draft.distribute(axis)),
            Command::Nudge(way, by_cells) => document
                .edit(|draft| draft.nudge(if by_cells { way * tools.grid.cell } else { way })),
            Command::Use(tool) => tools.tool = tool,
            Command::Mirror => tools.mirrors ^= true,
            Command::Snap => tools.grid.snaps ^= true,
            Command::Grid => self.shows.grid ^= true,
            Command::Hitboxes => self.shows.hitboxes ^= true,
            Command::ZoomIn => self.lens = zoomed(ZOOM_STEP),
            Command::ZoomOut => self.lens = zoomed(1.0 / ZOOM_STEP),
            Command::ActualSize => self.lens = Some(Lens { zoom: 1.0, ..self.seen_through }),
            Command::Fit => self.lens = None,
            _ => {}
        }
        self.fit_tools_to_the_game();
    }

    /// Under the mouse if that is over the field, and else where the pieces were.
    fn paste(&mut self, text: &str) -> Result<(), tama_engine::level::Report> {
        let mut pieces = self.document.draft().pieces_in(text)?;
        let waves: BTreeSet<_> =
            pieces.iter().filter_map(|noted| self.tools.wave_of(&noted.piece)).collect();
        if let Some(wave) = self.tools.wave.filter(|_| waves.len() > 1) {
            self.tell(format!(
                "Pieces of {} waves have all joined wave {wave}. To keep them apart, paste with all waves shown.",
                waves.len()
            ));
        }
        pieces.iter_mut().for_each(|noted| self.tools.adopt(&mut noted.piece));
        self.end_edits();
        self.tools.tool = Tool::Select;
        self.document.edit(|draft| {
            draft.insert(pieces);
            if let Some((pointer, area)) = self.pointer.zip(draft.selection_bounds()) {
                draft.nudge(self.tools.grid.snapped(pointer.at - area.center().as_dvec2(), 1.0));
            }
        });
        Ok(())
    }
}
