//! Everything that a menu or a key can ask for.

use tama_engine::DVec2;

use super::time_command::TimeCommand;
use crate::model::{Axis, Edge, Layer, Likeness, Switch, Tool};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// A new level for the game with this index.
    New(usize),
    /// A new level for the game that is open, or else for the first.
    NewOfSameGame,
    Open,
    OpenFolder,
    OpenLink,
    Import,
    Save,
    SaveAll,
    SaveAs,
    CopyLink,
    /// The level's own file, in a browser.
    Download,
    Export,
    Pack(PackCommand),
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
    SelectSame(Likeness),
    /// To the game's kind with this index.
    ChangeKind(usize),
    MakeStamp,
    /// Opens the list of pieces, to search it.
    FindPieces,
    /// Shows the wave so many later. Before the first and after the last, all are shown.
    NextWave(i64),
    LeftPanel,
    RightPanel,
    Help,
    Flip(Axis),
    Align(Axis, Edge),
    Distribute(Axis),
    /// Makes a ring of so many of the selection.
    Ring(u32),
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
    /// Whether paths are typed, and not chosen in the system's dialog.
    TypePaths(bool),
    /// By its tag. `None` is the system's.
    Language(Option<&'static str>),
    Play,
    Report,
    ChartPack,
    Time(TimeCommand),
    /// How many players the level is tested for.
    Players(usize),
    /// The loop in which tests are played.
    Loop(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PackCommand {
    New,
    /// Asks for its title and its author.
    Describe,
    /// Gives each file its number and its level's name.
    NameFiles,
    Export,
}

impl Command {
    /// The other commands have keys that a text field needs for itself.
    pub(crate) fn works_while_typing(self) -> bool {
        self.ignores_key_repeat() || matches!(self, Self::Undo | Self::Redo)
    }

    pub(super) fn ignores_key_repeat(self) -> bool {
        matches!(
            self,
            Self::NewOfSameGame
                | Self::Open
                | Self::OpenFolder
                | Self::Import
                | Self::Save
                | Self::SaveAll
                | Self::SaveAs
                | Self::CopyLink
                | Self::Export
                | Self::Pack(_)
                | Self::Close
                | Self::Quit
                | Self::MakeStamp
                | Self::FindPieces
                | Self::Help
                | Self::Play
                | Self::Report
                | Self::ChartPack
        ) || matches!(self, Self::Time(command) if !command.repeats())
    }
}
