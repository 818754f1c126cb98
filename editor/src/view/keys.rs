//! Which keys are commands, and which belong to a text field, a menu or another widget.

use egui::{Event, Ui};

use super::value;
use crate::workspace::{Command, Workspace};

/// Returns the commands that this pass's keys ask for, and pastes any text that has arrived.
pub(super) fn take_commands(ui: &Ui, workspace: &mut Workspace) -> Vec<Command> {
    let has_input = workspace.session.as_ref().is_some_and(|session| session.input.is_some());
    let is_typing = has_input || ui.ctx().text_edit_focused();
    let events = ui.input(|input| input.events.clone());

    let mut commands = Vec::new();
    for event in &events {
        if let Some(command) = command_of(event)
            && !is_for_a_widget(ui, command, is_typing)
        {
            commands.push(command);
        }
    }

    if !is_typing {
        for event in &events {
            if let Event::Paste(text) = event {
                workspace.paste(text);
            }
        }
    } else if !commands.is_empty()
        && let Some(session) = &mut workspace.session
    {
        // The text field must not see these keys, or it would undo by itself as well.
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        if commands == [Command::Undo] && value::undo_typing(ui, session) {
            commands.clear();
        } else {
            session.end_typing();
        }
    }
    commands
}

fn command_of(event: &Event) -> Option<Command> {
    match *event {
        Event::Copy => Some(Command::Copy),
        Event::Cut => Some(Command::Cut),
        Event::Key { key, pressed: true, modifiers, repeat, .. } => {
            Command::for_key(key, modifiers, repeat)
        }
        _ => None,
    }
}

/// Whether the command's key means something else to the widget that has the keyboard.
fn is_for_a_widget(ui: &Ui, command: Command, is_typing: bool) -> bool {
    if is_typing {
        return !command.works_while_typing();
    }
    match command {
        // Esc closes an open menu, and does no more.
        Command::SelectNone => egui::Popup::is_any_open(ui.ctx()),
        // After Tab the keys are the panel's, even on a widget that takes no text.
        Command::Delete | Command::Flip(_) | Command::Nudge { .. } => {
            ui.memory(|memory| memory.focused().is_some())
        }
        _ => false,
    }
}
