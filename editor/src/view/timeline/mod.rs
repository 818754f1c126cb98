//! The timeline: under the field for the level's preview, and under the stage for a bot's run.

pub(super) mod controls;
mod dragging;
mod lanes;
mod ruler;
mod scale;
mod widget;

use egui::{Align, Layout, Panel, Ui, vec2};
use tama_engine::language::tr;

use self::controls::Control;
use self::dragging::Editing;
use super::icons::Icon;
use super::wording::{duration, seconds_text};
use crate::model::has_lanes;
use crate::timeline::Timeline;
use crate::workspace::{Command, Session, Tab, TimeCommand, WAITS, is_low_window};

/// The heights of a panel with lanes, in points, and the most of the window that it starts with.
const USUAL_HEIGHT: f32 = 184.0;
const LEAST_HEIGHT: f32 = 100.0;
const USUAL_SHARE: f32 = 0.3;
const MAX_SHARE: f32 = 0.7;

/// The window looks this often at a recording that is being made, in seconds. Each look draws the
/// whole window, so it is less often while only the lanes are waiting.
const PREVIEW_POLL_SECONDS: f32 = 0.02;
const LANES_POLL_SECONDS: f32 = 0.15;

/// That of the controls, in points.
const ROW_HEIGHT: f32 = 28.0;

/// One with lanes can be resized. One without is as high as its ruler.
pub(super) fn panel(ui: &Ui, name: &str, has_lanes: bool) -> Panel {
    let panel = Panel::bottom((name, has_lanes, is_low_window(ui.ctx()))).resizable(has_lanes);
    if !has_lanes {
        return panel;
    }
    let room = ui.available_height();
    let usual = USUAL_HEIGHT.min(room * USUAL_SHARE).max(LEAST_HEIGHT);
    panel.default_size(usual).size_range(LEAST_HEIGHT..=(room * MAX_SHARE).max(LEAST_HEIGHT))
}

/// A row of controls, which wraps in a narrow window.
pub(super) fn show_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), layout, contents);
}

/// The panel under the field.
pub(super) fn show(ui: &mut Ui, session: &mut Session, is_open: bool, commands: &mut Vec<Command>) {
    if is_open {
        follow_level(ui, session);
    } else {
        session.preview.reset();
        // The Test menu has all that the folded row has.
        if is_low_window(ui.ctx()) {
            return;
        }
    }
    let has_lanes = is_open && has_lanes(session.document.game());
    panel(ui, "timeline", has_lanes).show(ui, |ui| {
        show_row(ui, |ui| {
            let fold = Control {
                name: tr("Timeline"),
                help: tr("Fold it away, or show it again."),
                command: TimeCommand::Fold,
            };
            fold.show_icon(ui, Icon::BottomPanel, false, commands);
            if is_open {
                show_preview_controls(ui, session, commands);
            }
            ui.separator();
            show_aids(ui, session, commands);
        });
        if is_open {
            show_widget(ui, session);
        }
    });
}

fn follow_level(ui: &Ui, session: &mut Session) {
    if session.preview.follow(&session.document, session.team, session.tools.is_dragging()) {
        let is_previewing = session.preview.stage.is_some();
        let wait = if is_previewing { PREVIEW_POLL_SECONDS } else { LANES_POLL_SECONDS };
        ui.ctx().request_repaint_after_secs(wait);
    }
    if session.preview.is_playing() {
        ui.ctx().request_repaint();
    }
}

fn show_preview_controls(ui: &mut Ui, session: &mut Session, commands: &mut Vec<Command>) {
    let game = session.document.game();
    let preview = &mut session.preview;
    let is_previewing = preview.stage.is_some();
    let sentence = game.timing().without_player;
    let rule = if game.wave().is_some() && sentence.starts_with(char::is_lowercase) {
        tr!(
            "{seconds} s {what_follows}",
            seconds = preview.wait_seconds,
            what_follows = tr(sentence)
        )
    } else {
        tr(sentence).to_owned()
    };
    let help = tr!("Watch the level run with no player, or drag along the ruler. {rule}", rule);
    controls::show_play_or_pause(ui, tr("Preview"), &help, preview.is_playing(), commands);
    let stop = Control {
        name: tr("End the preview"),
        help: tr("Show the pieces as they are placed. Esc does the same."),
        command: TimeCommand::Stop,
    };
    ui.add_enabled_ui(is_previewing, |ui| stop.show_icon(ui, Icon::Stop, false, commands));
    let game_view = Control {
        name: tr("Game view"),
        help: tr("Preview through the game's own camera, as a player sees it."),
        command: TimeCommand::GameCamera,
    };
    game_view.show_icon(ui, Icon::Camera, preview.uses_game_camera, commands);
    if let Some(timeline) = &preview.timeline {
        controls::show_time(ui, &timeline.playback, is_previewing);
    }
    if game.wave().is_some() {
        show_wait(ui, &mut preview.wait_seconds, &rule);
    }
}

/// How long the rules wait for the absent player.
fn show_wait(ui: &mut Ui, chosen: &mut u32, rule: &str) {
    let menu = ui.menu_button(tr!("Wait {chosen} s", chosen), |ui| {
        for wait in WAITS {
            ui.selectable_value(chosen, wait, seconds_text(wait));
        }
    });
    menu.response.on_hover_text(tr!("Nobody plays the preview. {rule}", rule));
}

fn show_aids(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    controls::show_speed(ui, session.aids, commands);
    controls::show_invulnerable(ui, session.aids, commands);
    if let Some(tick) = session.preview.playhead() {
        let control = Control {
            name: &tr!("F5 from {time}", time = duration(tick)),
            help: tr("Play the level from the playhead, and not from its start."),
            command: TimeCommand::FromPlayhead,
        };
        control.show(ui, session.aids.starts_at_playhead, commands);
    }
}

fn show_widget(ui: &mut Ui, session: &mut Session) {
    let Session { preview, document, tools, .. } = session;
    let Some(timeline) = &mut preview.timeline else { return };
    let editing = Editing { document, tools, drag: &mut preview.drag };
    if let Some(tick) = widget::show(ui, timeline, preview.stage.is_some(), Some(editing))
        && let Some(playback) = preview.show()
    {
        playback.seek(tick);
        ui.ctx().request_repaint();
    }
    if preview.drag.is_some() && session.tab == Tab::Level {
        session.tab = Tab::Piece;
    }
}

/// The timeline of a bot's run.
pub(super) fn show_replay(ui: &mut Ui, replay: &mut Timeline) {
    if let Some(tick) = widget::show(ui, replay, true, None) {
        replay.playback.seek(tick);
    }
}
