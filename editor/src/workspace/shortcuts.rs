//! The keys of the commands, which are Tiled's where it has one. The Help window lists these tables.

use egui::{Key, Modifiers};
use tama_engine::DVec2;
use tama_engine::language::{tr, tr_in};

use super::command::{Command, PackCommand};
use super::time_command::TimeCommand;
use crate::model::{Axis, Likeness, Switch, Tool};

const ALONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const CTRL_ALT: Modifiers = Modifiers::COMMAND.plus(Modifiers::ALT);

pub(crate) struct Shortcut {
    pub command: Command,
    /// What the Help window calls it. Neighbours with the same words share a line there.
    pub words: &'static str,
    /// A menu shows the first that works.
    pub keys: &'static [(Modifiers, Key)],
}

impl Shortcut {
    /// Its words in the designer's language.
    pub(crate) fn name(&self) -> &'static str {
        match self.command {
            Command::Use(_) | Command::Mirror => tr_in("tool", self.words),
            _ => tr(self.words),
        }
    }
}

/// Each group has its heading.
pub(crate) const SHORTCUTS: &[(&str, &[Shortcut])] = &[
    ("Tools", TOOLS),
    ("Editing", EDITING),
    ("View", VIEW),
    ("Testing", TESTING),
    ("Files", FILES),
    ("Layers", LAYERS),
];

const FILES: &[Shortcut] = &[
    bind(Command::NewOfSameGame, "New level", &[(CTRL, Key::N)]),
    bind(Command::Pack(PackCommand::New), "New pack", &[(CTRL_SHIFT, Key::N)]),
    bind(Command::Open, "Open a level", &[(CTRL, Key::O)]),
    bind(Command::OpenFolder, "Open a folder", &[(CTRL_SHIFT, Key::O)]),
    bind(Command::Import, "Import a picture or a map", &[(CTRL, Key::I)]),
    bind(Command::Save, "Save", &[(CTRL, Key::S)]),
    bind(Command::SaveAll, "Save all", &[(CTRL_ALT, Key::S)]),
    bind(Command::SaveAs, "Save as", &[(CTRL_SHIFT, Key::S)]),
    bind(Command::CopyLink, "Copy the link", &[(CTRL, Key::K)]),
    bind(Command::Export, "Export as PNG", &[(CTRL, Key::E)]),
    bind(Command::Pack(PackCommand::Export), "Export the pack", &[(CTRL_SHIFT, Key::E)]),
    bind(Command::Close, "Close", &[(CTRL, Key::W)]),
    bind(Command::Quit, "Quit", &[(CTRL, Key::Q)]),
];

const EDITING: &[Shortcut] = &[
    bind(Command::Undo, "Undo", &[(CTRL, Key::Z)]),
    bind(Command::Redo, "Redo", &[(CTRL_SHIFT, Key::Z), (CTRL, Key::Y)]),
    bind(Command::Cut, "Cut", &[(CTRL, Key::X)]),
    bind(Command::Copy, "Copy", &[(CTRL, Key::C)]),
    bind(Command::Paste, "Paste", &[(CTRL, Key::V)]),
    bind(Command::Duplicate, "Duplicate", &[(CTRL, Key::J), (CTRL, Key::D)]),
    bind(Command::Delete, "Delete", &[(ALONE, Key::Delete), (ALONE, Key::Backspace)]),
    bind(Command::SelectAll, "Select all", &[(CTRL, Key::A)]),
    bind(
        Command::SelectNone,
        "Select none, or cancel",
        &[(CTRL_SHIFT, Key::A), (ALONE, Key::Escape)],
    ),
    bind(Command::SelectSame(Likeness::Kind), "Select the same kind", &[(ALONE, Key::K)]),
    bind(
        Command::SelectSame(Likeness::KindAndProperties),
        "Select the same in every way",
        &[(SHIFT, Key::K)],
    ),
    bind(Command::FindPieces, "Find pieces", &[(CTRL, Key::F)]),
    bind(Command::MakeStamp, "Make a stamp", &[(CTRL, Key::T), (SHIFT, Key::T)]),
    bind(Command::Flip(Axis::X), "Flip left to right", &[(ALONE, Key::X)]),
    bind(Command::Flip(Axis::Y), "Flip top to bottom", &[(ALONE, Key::Y)]),
    bind(nudge(DVec2::NEG_X, false), "Nudge by a pixel", &[(ALONE, Key::ArrowLeft)]),
    bind(nudge(DVec2::X, false), "Nudge by a pixel", &[(ALONE, Key::ArrowRight)]),
    bind(nudge(DVec2::NEG_Y, false), "Nudge by a pixel", &[(ALONE, Key::ArrowUp)]),
    bind(nudge(DVec2::Y, false), "Nudge by a pixel", &[(ALONE, Key::ArrowDown)]),
    bind(nudge(DVec2::NEG_X, true), "Nudge by a cell", &[(SHIFT, Key::ArrowLeft)]),
    bind(nudge(DVec2::X, true), "Nudge by a cell", &[(SHIFT, Key::ArrowRight)]),
    bind(nudge(DVec2::NEG_Y, true), "Nudge by a cell", &[(SHIFT, Key::ArrowUp)]),
    bind(nudge(DVec2::Y, true), "Nudge by a cell", &[(SHIFT, Key::ArrowDown)]),
];

const TOOLS: &[Shortcut] = &[
    bind(Command::Use(Tool::Select), "Select", &[(ALONE, Key::S)]),
    bind(Command::Use(Tool::Pencil), "Pencil", &[(ALONE, Key::B)]),
    bind(Command::Use(Tool::Eraser), "Eraser", &[(ALONE, Key::E)]),
    bind(Command::Use(Tool::Line), "Line", &[(ALONE, Key::L)]),
    bind(Command::Use(Tool::Rectangle), "Rectangle", &[(ALONE, Key::P)]),
    bind(Command::Use(Tool::Fill), "Fill", &[(ALONE, Key::F)]),
    bind(Command::Use(Tool::Eyedropper), "Eyedropper", &[(ALONE, Key::I)]),
    bind(Command::Use(Tool::PaintProperty), "Paint a property", &[(ALONE, Key::R)]),
    bind(Command::Use(Tool::Stamp), "Stamp", &[(ALONE, Key::T)]),
    bind(Command::Use(Tool::Path), "Path", &[(ALONE, Key::O)]),
    bind(Command::Use(Tool::Outline), "Outline", &[(ALONE, Key::U)]),
    bind(Command::Mirror, "Mirror", &[(ALONE, Key::M)]),
    bind(Command::Snap, "Snap to the grid", &[(CTRL_SHIFT, Key::G)]),
];

const LAYERS: &[Shortcut] = &[
    bind(
        Command::NextLayer(-1),
        "The layer in front",
        &[(ALONE, Key::PageUp), (CTRL, Key::PageUp)],
    ),
    bind(
        Command::NextLayer(1),
        "The layer behind",
        &[(ALONE, Key::PageDown), (CTRL, Key::PageDown)],
    ),
    bind(toggle(Switch::Hide, false), "Hide the layer", &[(CTRL, Key::H)]),
    bind(toggle(Switch::Hide, true), "Hide the others", &[(CTRL_SHIFT, Key::H)]),
    bind(toggle(Switch::Lock, false), "Lock the layer", &[(CTRL, Key::L)]),
    bind(toggle(Switch::Lock, true), "Lock the others", &[(CTRL_SHIFT, Key::L)]),
];

const VIEW: &[Shortcut] = &[
    bind(Command::Grid, "Show the grid", &[(CTRL, Key::G)]),
    bind(Command::Hitboxes, "Show hitboxes", &[(ALONE, Key::F3)]),
    bind(Command::ZoomIn, "Zoom in", &[(CTRL, Key::Plus), (CTRL, Key::Equals)]),
    bind(Command::ZoomOut, "Zoom out", &[(CTRL, Key::Minus)]),
    bind(Command::ActualSize, "Actual size", &[(CTRL, Key::Num0)]),
    bind(Command::Fit, "Fit the field", &[(CTRL, Key::Slash)]),
    bind(Command::NextWave(1), "Next wave", &[(ALONE, Key::W)]),
    bind(Command::NextWave(-1), "Previous wave", &[(SHIFT, Key::W)]),
    bind(Command::LeftPanel, "Fold the left panel", &[(ALONE, Key::F9)]),
    bind(Command::RightPanel, "Fold the right panel", &[(ALONE, Key::F10)]),
    bind(Command::Help, "This help", &[(ALONE, Key::F1)]),
];

const TESTING: &[Shortcut] = &[
    bind(Command::Play, "Play the level, or stop", &[(ALONE, Key::F5)]),
    bind(Command::Report, "Run the bot report", &[(ALONE, Key::F6)]),
    bind(Command::ChartPack, "Chart the pack's difficulty", &[(SHIFT, Key::F6)]),
    bind(Command::Time(TimeCommand::Invulnerable), "Invulnerable", &[(ALONE, Key::F7)]),
    bind(Command::Time(TimeCommand::SlowDown), "Slow down", &[(ALONE, Key::F8)]),
    bind(Command::Time(TimeCommand::PlayOrPause), "Preview, or pause", &[(ALONE, Key::F4)]),
    bind(Command::Time(TimeCommand::StepBack), "Step 0.1 s", &[(ALONE, Key::Comma)]),
    bind(Command::Time(TimeCommand::StepOn), "Step 0.1 s", &[(ALONE, Key::Period)]),
    bind(Command::Time(TimeCommand::LeapBack), "Step 1 s", &[(SHIFT, Key::Comma)]),
    bind(Command::Time(TimeCommand::LeapOn), "Step 1 s", &[(SHIFT, Key::Period)]),
    bind(Command::Time(TimeCommand::Fold), "Fold the timeline", &[(SHIFT, Key::F4)]),
];

/// The same signs on other keyboards. A key is known by what it types without Shift.
const OTHER_LAYOUTS: &[Shortcut] = &[
    bind(Command::ZoomIn, "With Shift", &[(CTRL_SHIFT, Key::Equals), (CTRL_SHIFT, Key::Plus)]),
    bind(Command::ActualSize, "With Shift", &[(CTRL_SHIFT, Key::Num0)]),
    bind(Command::Fit, "With Shift", &[(CTRL_SHIFT, Key::Slash)]),
    bind(Command::Fit, "German, Spanish, Italian and Nordic", &[(CTRL_SHIFT, Key::Num7)]),
    bind(Command::Fit, "French", &[(CTRL_SHIFT, Key::Colon)]),
    bind(Command::ZoomOut, "French", &[(CTRL, Key::Num6)]),
];

/// A page is never told of these.
const KEPT_BY_BROWSERS: [(Modifiers, Key); 7] = [
    (CTRL, Key::N),
    (CTRL_SHIFT, Key::N),
    (CTRL, Key::T),
    (CTRL, Key::W),
    (CTRL, Key::Q),
    (CTRL, Key::PageUp),
    (CTRL, Key::PageDown),
];

pub(crate) fn is_kept_by_browsers(keys: (Modifiers, Key)) -> bool {
    KEPT_BY_BROWSERS.contains(&keys)
}

const fn bind(
    command: Command,
    words: &'static str,
    keys: &'static [(Modifiers, Key)],
) -> Shortcut {
    Shortcut { command, words, keys }
}

const fn nudge(direction: DVec2, by_cell: bool) -> Command {
    Command::Nudge { direction, by_cell }
}

const fn toggle(switch: Switch, others: bool) -> Command {
    Command::Toggle { switch, layer: None, others }
}

fn all_shortcuts() -> impl Iterator<Item = &'static Shortcut> {
    SHORTCUTS.iter().flat_map(|(_, group)| group.iter()).chain(OTHER_LAYOUTS)
}

impl Command {
    /// What a key press asks for. `is_repeat` if the key is being held.
    pub(crate) fn for_key(key: Key, modifiers: Modifiers, is_repeat: bool) -> Option<Self> {
        let is_pressed = |&(its_modifiers, its_key): &(Modifiers, Key)| {
            key == its_key && modifiers.matches_exact(its_modifiers)
        };
        let command = all_shortcuts().find(|it| it.keys.iter().any(is_pressed))?.command;
        let is_ignored = is_repeat && command.ignores_key_repeat();
        if is_ignored { None } else { Some(command) }
    }

    pub(crate) fn keys(self) -> &'static [(Modifiers, Key)] {
        all_shortcuts().find(|it| it.command == self).map_or(&[], |shortcut| shortcut.keys)
    }
}
