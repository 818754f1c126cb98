//! When each command is possible, and what it does.

use std::collections::BTreeSet;
use std::path::Path;

use tama_engine::language::tr;
use tama_engine::level::{Level, Report};
use tama_engine::{Cartridge, DVec2, Flow, Vec2};

use super::Workspace;
use super::command::{Command, PackCommand};
use super::dialog::{Dialog, Next, PathPurpose};
use super::session::{LeftTab, Session, Tab};
use super::sharing::pasted_link;
use super::time_command::TimeCommand;
use super::viewpoint::Viewpoint;
use crate::model::{Draft, Layer, Tool, foreign_part};

const ZOOM_STEP: f32 = 1.25;

impl Workspace {
    pub(crate) fn is_enabled(&self, command: Command) -> bool {
        let Some(session) = &self.session else {
            return matches!(
                command,
                Command::New(_)
                    | Command::NewOfSameGame
                    | Command::Open
                    | Command::OpenFolder
                    | Command::OpenLink
                    | Command::Paste
                    | Command::Import
                    | Command::Pack(PackCommand::New)
                    | Command::Quit
                    | Command::Help
                    | Command::UiScale(_)
                    | Command::Language(_)
            );
        };
        let draft = session.document.draft();
        match command {
            Command::Play | Command::Hitboxes | Command::SelectNone => true,
            Command::Time(command) if command != TimeCommand::Fold => true,
            _ if session.playtest.is_some() => false,
            Command::Undo => session.document.can_undo() || session.tools.is_dragging(),
            Command::Redo => session.document.can_redo(),
            Command::SaveAll => !self.unsaved().is_empty(),
            Command::Pack(PackCommand::Describe | PackCommand::NameFiles) => self.folder.is_some(),
            Command::Cut | Command::Copy | Command::Duplicate | Command::Delete => {
                draft.has_selection()
            }
            Command::Flip(_) => {
                let tools = &session.tools;
                draft.has_selection() || tools.paints_tiles() || tools.stamp_in_hand().is_some()
            }
            Command::MakeStamp => draft.has_selection(),
            Command::SelectSame(_) | Command::ChangeKind(_) => draft.has_selected_at_least(1),
            Command::NextWave(_) => session.document.game().wave().is_some(),
            Command::Use(tool) => tool.is_for(session.document.game()),
            Command::Toggle { .. } => session.tools.layers.has_tiles(),
            Command::Align(..) | Command::Ring(_) => draft.has_selected_at_least(1),
            Command::Distribute(_) => draft.has_selected_at_least(3),
            _ => true,
        }
    }

    pub(crate) fn execute(&mut self, command: Command, context: &egui::Context) {
        if !self.is_enabled(command) {
            return;
        }
        if matches!(command, Command::Copy | Command::Cut) {
            self.note_copy();
        }
        match command {
            Command::New(index) => {
                if let Some(&game) = self.games.get(index) {
                    self.request(Next::New(Box::new(game)));
                }
            }
            Command::NewOfSameGame => {
                let open_game = self.document().map(|document| document.game());
                if let Some(game) = open_game.or(self.games.first().copied()) {
                    self.request(Next::New(Box::new(game)));
                }
            }
            // The start screen has the list already.
            Command::Open if self.is_in_browser() && self.session.is_some() => {
                self.forget_own_items();
                self.dialog = Some(Dialog::OwnLevels);
            }
            Command::Open => self.ask_for_path(PathPurpose::Open),
            Command::OpenLink => self.dialog = Some(Dialog::OpenLink(String::new())),
            Command::CopyLink => self.copy_link(context),
            Command::Download => self.download_level(),
            Command::OpenFolder => self.ask_for_path(PathPurpose::OpenFolder),
            Command::Import => self.ask_for_path(PathPurpose::Import),
            Command::Save => self.save(None),
            Command::SaveAll => self.save_all(),
            Command::SaveAs => self.ask_for_path(PathPurpose::SaveAs { then: None }),
            Command::Export => self.ask_for_path(PathPurpose::Export),
            Command::Pack(command) => self.execute_on_pack(command),
            Command::Close => self.request(Next::StartScreen),
            Command::Quit => self.request(Next::Exit(Flow::Leave)),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Paste => self.wants_paste = true,
            Command::ChartPack => self.chart_pack(),
            Command::Time(command) => self.execute_time_command(command, context),
            Command::Language(tag) => self.chosen_language = tag.map(str::to_owned),
            Command::TypePaths(is_on) => {
                self.preferences.change(move |preferences| preferences.types_paths = is_on);
            }
            Command::UiScale(scale) => {
                context.set_zoom_factor(scale);
                self.preferences.change(move |preferences| preferences.ui_scale = scale);
            }
            _ => {
                if let Some(session) = &mut self.session {
                    execute_in_session(session, command, context);
                }
            }
        }
    }

    /// Pastes the clipboard's text as pieces and tiles, or says why it cannot. A link is opened.
    pub(crate) fn paste(&mut self, text: &str) {
        if let Some(link) = pasted_link(text) {
            self.open_link(&link);
            return;
        }
        let origin = self.origin_of(text);
        let Some(session) = &mut self.session else { return };
        let Err(report) = paste_excerpt(session, text, origin.as_deref()) else { return };
        let can_read = |game: &&Cartridge| {
            let empty = Draft::new(Level::new(game.schema(), ""));
            empty.excerpt_in(text).is_ok()
        };
        let reason = match self.games.iter().find(can_read) {
            Some(game) => tr!("These are pieces of {game}.", game = tr(game.title())),
            None => match foreign_part(text, session.document.game()) {
                Some(lack) => tr!("{lack} Paste it into a level of its own game.", lack),
                None => {
                    format!("{}\n{report}", tr("The clipboard holds no pieces that can be read."))
                }
            },
        };
        self.dialog = Some(Dialog::error(tr("That cannot be pasted"), reason));
    }
}

fn execute_in_session(session: &mut Session, command: Command, context: &egui::Context) {
    if command == Command::SelectNone && session.tools.is_dragging() {
        session.tools.cancel(&mut session.document);
        return;
    }
    if command == Command::SelectNone && session.preview.drag.take().is_some() {
        session.document.restart_gesture();
        session.document.end_gesture();
        return;
    }
    let is_only_looking = matches!(
        command,
        Command::ZoomIn | Command::ZoomOut | Command::ActualSize | Command::Fit | Command::Grid
    );
    if !is_only_looking && session.stop_picking_link() && command == Command::SelectNone {
        return;
    }
    session.end_edits();
    let document = &mut session.document;
    let tools = &mut session.tools;
    match command {
        Command::Play | Command::SelectNone if session.playtest.is_some() => {
            session.playtest = None
        }
        Command::Play => session.start_playtest(),
        Command::Report => session.start_trial(),
        Command::Players(count) => session.team.players = count,
        Command::Loop(number) => session.team.loop_number = number,
        Command::Undo => document.undo(),
        Command::Redo => document.redo(),
        Command::Copy => context.copy_text(document.draft().selection_as_text()),
        Command::Cut => {
            context.copy_text(document.draft().selection_as_text());
            document.edit(Draft::cut);
        }
        Command::Duplicate => document.edit(|draft| draft.duplicate(DVec2::ZERO)),
        Command::Delete => document.edit(Draft::remove_selected),
        Command::SelectAll => {
            document.edit(|draft| tools.select_all(draft));
            tools.tool = Tool::Select;
        }
        Command::SelectNone if !document.draft().has_selection() => session.preview.stop(),
        // The outline is the only way back to a phase, and it would go with the selection.
        Command::SelectNone
            if tools.tool == Tool::Path && document.draft().selected_whole().is_some() =>
        {
            tools.tool = Tool::Select;
        }
        Command::SelectNone => document.edit(Draft::select_none),
        Command::SelectOnly(layer) => {
            document.edit(|draft| draft.deselect_other_layers(layer));
            tools.layers.active = layer;
        }
        Command::SelectSame(likeness) => {
            document.edit(|draft| tools.select_same(draft, likeness));
            tools.tool = Tool::Select;
        }
        Command::ChangeKind(index) => {
            if let Some(kind) = document.level().schema().kinds().get(index) {
                document.change_kind(kind);
                // A piece that had no wave has joined the first.
                document.edit(|draft| tools.deselect_what_is_not_editable(draft));
            }
        }
        Command::MakeStamp => {
            tools.make_stamp(document);
            session.tab = Tab::Piece;
        }
        Command::FindPieces => {
            session.shows_left_panel = true;
            session.left_tab = LeftTab::List;
            session.wants_search = true;
        }
        Command::NextWave(count) => {
            // Here 0 stands for all waves.
            let stops = i64::from(tools.last_wave(document.level())) + 1;
            let next = (i64::from(tools.wave.unwrap_or(0)) + count).rem_euclid(stops);
            session.show_wave((next > 0).then_some(next as u32));
        }
        Command::LeftPanel => session.shows_left_panel = !session.shows_left_panel,
        Command::RightPanel => session.shows_right_panel = !session.shows_right_panel,
        Command::Flip(axis) => tools.flip(document, axis),
        Command::Align(axis, edge) => document.edit(|draft| draft.align(axis, edge)),
        Command::Distribute(axis) => document.edit(|draft| draft.distribute(axis)),
        Command::Ring(count) => document.edit(|draft| draft.repeat_in_ring(count)),
        Command::Nudge { direction, by_cell } => {
            let for_pieces = if by_cell { tools.grid.cell } else { DVec2::ONE };
            let step = document.draft().selected_tiles().step().unwrap_or(for_pieces);
            document.edit(|draft| draft.nudge(direction * step));
        }
        Command::Use(tool) => {
            tools.tool = tool;
            // These are set up in the inspector.
            if matches!(tool, Tool::PaintProperty | Tool::Stamp | Tool::Path) {
                session.tab = Tab::Piece;
            }
        }
        Command::Activate(layer) => tools.layers.active = layer,
        Command::NextLayer(places) => tools.layers.activate_next(places),
        Command::Toggle { switch, layer, others } => {
            let layer = layer.unwrap_or(tools.layers.active);
            if others {
                tools.layers.toggle_others(switch, layer);
            } else {
                tools.layers.toggle(switch, layer);
            }
        }
        Command::Mirror => tools.mirrors = !tools.mirrors,
        Command::Snap => tools.grid.snaps = !tools.grid.snaps,
        Command::Grid => session.shows_grid = !session.shows_grid,
        Command::Hitboxes => session.shows_hitboxes = !session.shows_hitboxes,
        Command::ZoomIn => zoom(session, ZOOM_STEP),
        Command::ZoomOut => zoom(session, 1.0 / ZOOM_STEP),
        Command::ActualSize => {
            session.chosen_viewpoint = Some(Viewpoint { zoom: 1.0, ..session.viewpoint });
        }
        Command::Fit => session.fit(),
        _ => {}
    }
    session.match_tools_to_game();
    // Undo and redo bring back the selection as it was, whatever has been locked since.
    if matches!(command, Command::Toggle { .. } | Command::Undo | Command::Redo)
        && session.tools.layers.has_tiles()
    {
        session.document.edit(|draft| session.tools.deselect_what_is_not_editable(draft));
    }
}

fn zoom(session: &mut Session, factor: f32) {
    let field = session.document.level().field();
    session.chosen_viewpoint = Some(session.viewpoint.zoomed(factor, Vec2::ZERO, field));
}

/// They go under the mouse if that is over the field, and otherwise where they were copied from.
fn paste_excerpt(session: &mut Session, text: &str, origin: Option<&Path>) -> Result<(), Report> {
    let mut excerpt = session.document.draft().excerpt_from(text, origin)?;
    let source = excerpt.bounds();
    // The reader refuses an unknown kind, but passes over an unknown layer.
    let may_have_tiles = text.contains("tiles");
    let lack = may_have_tiles.then(|| foreign_part(text, session.document.game())).flatten();
    if let Some(lack) = lack {
        session.notify(match source {
            Some(_) => tr!("Not all of that was pasted. {refusal}", refusal = lack),
            None => tr!("Nothing was pasted. {lack}", lack),
        });
    }
    if source.is_none() {
        return Ok(());
    }
    let mut refusal = None;
    let mut accepts = |layer| {
        refusal = refusal.take().or(session.tools.layers.refusal(layer));
        session.tools.layers.is_editable(layer)
    };
    excerpt.patches.retain(|patch| accepts(Layer::Tiles(patch.tiles.layer())));
    if !excerpt.pieces.is_empty() && !accepts(Layer::Pieces) {
        excerpt.pieces.clear();
    }
    if let Some(refusal) = refusal {
        session.notify(tr!("Not all of that was pasted. {refusal}", refusal));
    }
    let pieces = &mut excerpt.pieces;
    let waves: BTreeSet<_> =
        pieces.iter().filter_map(|noted| session.tools.wave_of(&noted.piece)).collect();
    if let Some(wave) = session.tools.wave
        && waves.len() > 1
    {
        session.notify(tr!( "Pieces of {count} waves have all joined wave {wave}. To keep them apart, paste with all \
             waves shown.",
            count = waves.len(), wave ));
    }
    for noted in pieces {
        session.tools.put_in_shown_wave(&mut noted.piece);
    }
    session.end_edits();
    session.tools.tool = Tool::Select;
    let mut offset = DVec2::ZERO;
    if let Some(pointer) = session.pointer
        && let Some(area) = source
    {
        offset = pointer.at - area.center().as_dvec2();
    }
    if excerpt.patches.is_empty() {
        offset = session.tools.grid.snapped(offset, 1.0);
    }
    let cut_off = session.document.edit(|draft| draft.paste(excerpt, offset));
    if cut_off > 0 {
        session.notify(tr!("The field is too small for {cut_off} of those tiles. Undo, make it larger in the Level \
             tab, and paste again.", cut_off));
    }
    Ok(())
}
