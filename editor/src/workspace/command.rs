//! Everything that a menu or a key can ask for. The shortcuts are Tiled's, where it has one.

use egui::{Key, KeyboardShortcut, Modifiers};
use tama_engine::DVec2;

use crate::model::{Axis, Edge, Layer, Switch, Tool};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// A new level for the game with this index.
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
    /// Deselects what is on the other layers.
    SelectOnly(Layer),
    Flip(Axis),
    Align(Axis, Edge),
    Distribute(Axis),
    /// Moves the selection by one pixel, or by one cell of the grid.
    Nudge {
        direction: DVec2,
        by_cell: bool,
    },
    Use(Tool),
    Activate(Layer),
    /// Activates the layer so many places further down the list.
    NextLayer(isize),
    /// For a layer, or else the active one. With `others`, it is for all but that.
    Toggle {
        switch: Switch,
        layer: Option<Layer>,
        others: bool,
    },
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
    /// How many players the level is tested for.
    Players(usize),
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
    (Command::Flip(Axis::X), ALONE, Key::X),
    (Command::Flip(Axis::Y), ALONE, Key::Y),
    (Command::Use(Tool::Select), ALONE, Key::S),
    (Command::Use(Tool::Pencil), ALONE, Key::B),
    (Command::Use(Tool::Eraser), ALONE, Key::E),
    (Command::Use(Tool::Line), ALONE, Key::L),
    (Command::Use(Tool::Rectangle), ALONE, Key::P),
    (Command::Use(Tool::Fill), ALONE, Key::F),
    (Command::Use(Tool::Eyedropper), ALONE, Key::I),
    (Command::Use(Tool::Path), ALONE, Key::O),
    (Command::Use(Tool::Outline), ALONE, Key::U),
    (Command::NextLayer(-1), ALONE, Key::PageUp),
    (Command::NextLayer(-1), CTRL, Key::PageUp),
    (Command::NextLayer(1), ALONE, Key::PageDown),
    (Command::NextLayer(1), CTRL, Key::PageDown),
    (Command::Toggle { switch: Switch::Hide, layer: None, others: false }, CTRL, Key::H),
    (Command::Toggle { switch: Switch::Hide, layer: None, others: true }, CTRL_SHIFT, Key::H),
    (Command::Toggle { switch: Switch::Lock, layer: None, others: false }, CTRL, Key::L),
    (Command::Toggle { switch: Switch::Lock, layer: None, others: true }, CTRL_SHIFT, Key::L),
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

impl Command {
    /// What a key press asks for. `is_repeat` if the key is being held.
    pub(crate) fn for_key(key: Key, modifiers: Modifiers, is_repeat: bool) -> Option<Self> {
        for &(command, its_modifiers, its_key) in SHORTCUTS {
            if key == its_key && modifiers.matches_exact(its_modifiers) {
                let is_ignored = is_repeat && command.ignores_key_repeat();
                return if is_ignored { None } else { Some(command) };
            }
        }
        let direction = match key {
            Key::ArrowLeft => DVec2::NEG_X,
            Key::ArrowRight => DVec2::X,
            Key::ArrowUp => DVec2::NEG_Y,
            Key::ArrowDown => DVec2::Y,
            _ => return None,
        };
        Some(Self::Nudge { direction, by_cell: modifiers.shift })
    }

    pub(crate) fn shortcut(self) -> Option<KeyboardShortcut> {
        let &(_, modifiers, key) = SHORTCUTS.iter().find(|(command, ..)| *command == self)?;
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// The other commands have keys that a text field needs for itself.
    pub(crate) fn works_while_typing(self) -> bool {
        self.ignores_key_repeat() || matches!(self, Self::Undo | Self::Redo)
    }

    fn ignores_key_repeat(self) -> bool {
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
