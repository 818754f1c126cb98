//! The commands for testing that need more than the open level: its pack, or the preferences.

use tama_engine::language::tr;

use super::Workspace;
use super::time_command::TimeCommand;
use crate::model::Survey;

/// In a window of fewer points than this, the timeline would leave little room for the field.
const LOW_WINDOW: f32 = 560.0;

pub(crate) fn is_low_window(context: &egui::Context) -> bool {
    context.content_rect().height() < LOW_WINDOW
}

impl Workspace {
    pub(crate) fn shows_timeline(&self, context: &egui::Context) -> bool {
        self.preferences.get().shows_timeline.unwrap_or_else(|| !is_low_window(context))
    }

    pub(super) fn execute_time_command(&mut self, command: TimeCommand, context: &egui::Context) {
        let is_shown = self.shows_timeline(context);
        let Some(session) = &mut self.session else { return };
        let unfolds = !is_shown && command.needs_timeline() && session.playtest.is_none();
        if command == TimeCommand::Fold || unfolds {
            self.preferences
                .change(move |preferences| preferences.shows_timeline = Some(!is_shown));
        }
        command.execute(session);
    }

    pub(super) fn chart_pack(&mut self) {
        let Some(session) = &mut self.session else { return };
        session.end_edits();
        if session.document.game().bot(session.team.skill, 0).is_none() {
            session.notify(tr("This game has no bot to play its levels.").to_owned());
        } else if let Some(folder) = &self.folder {
            session.survey = Some(Survey::start(folder, session.team, session.survey.take()));
            session.shows_survey = true;
        } else {
            let help = tr("This level is not in a pack. Open its folder to chart that.");
            session.notify(help.to_owned());
        }
    }
}
