//! The bot's runs, its reports side by side, and the chart of a pack.

use tama_engine::sim::{Milestone, ticks};

use super::time::stage_text;
use super::*;
use crate::model::{RUNS, Survey};

/// The bot wins it at once.
pub(super) const EASY: &str = "{ kind = 'turret', x = 320, y = 380, hits = 1, fire = 'none' },";
/// It has landed before a shot can reach it.
pub(super) const HOPELESS: &str = "{ kind = 'invader', x = 40, y = 470, hits = 50 },";

impl Designer {
    pub(super) fn await_report(&mut self) -> &mut Self {
        self.key(Key::F6).await_last_run();
        assert_eq!(self.current().trial.as_ref().unwrap().runs.len(), RUNS as usize);
        self
    }

    /// Until the progress bar has gone, what is under it may move away from a click.
    fn await_last_run(&mut self) -> &mut Self {
        self.until(|designer| designer.area_of("Cancel").is_none()).send(&[])
    }

    /// A run plays only as far as another thread has recorded it, so this waits for the whole.
    pub(super) fn watch_run(&mut self, number: u64) -> &mut Self {
        self.await_last_run().click(&number.to_string());
        self.until(|it| it.playtest().replay.as_ref().unwrap().playback.recording.is_whole())
    }

    fn survey(&self) -> &Survey {
        self.current().survey.as_ref().unwrap()
    }

    fn await_chart(&mut self) -> &mut Self {
        self.until(|designer| !designer.survey().is_running).send(&[])
    }
}

#[test]
fn a_report_keeps_the_previous_result_beside_the_new_one() {
    let mut designer = Designer::editing(&stage_text("", &[EASY, HOPELESS].concat()));
    assert!(!designer.await_report().assert_sees("Unproven").words().contains("Before"));
    designer.select(vec2(40.0, 470.0)).key(Key::DELETE).await_report();
    designer.assert_sees("100% won").assert_sees("Before").assert_sees("+100%");
}

#[test]
fn a_run_shows_its_waves_and_its_deaths_and_can_be_scrubbed_to_one() {
    let deadly = "{ kind = 'turret', x = 320, y = 300, wave = 2, hits = 500, fire = 'spread', \
        rate = 10, shots = 20, shot_speed = 500 }, { kind = 'invader', x = 40, y = 40, wave = 3 },";
    let mut designer = Designer::editing(&stage_text("", &[EASY, deadly].concat()));
    designer.key(Key::F6);
    designer.until(|designer| !designer.current().trial.as_ref().unwrap().runs.is_empty());
    let trial = designer.current().trial.as_ref().unwrap();
    trial.cancel();
    let run = trial.runs[0].clone();
    designer.watch_run(run.seed + 1);

    let replay = designer.playtest().replay.as_ref().unwrap();
    assert_eq!(replay.lanes.iter().map(|lane| lane.wave).collect::<Vec<_>>(), [Some(1), Some(2)]);
    let moments = &replay.playback.recording.moments;
    let deaths = moments.iter().filter(|it| matches!(it.milestone, Milestone::LifeLost(_)));
    assert_eq!(deaths.count(), run.lives_lost.len());
    let first_death = moments[0].tick;
    let tenths = first_death / ticks(0.1);
    let cross = format!("Life lost at 0:{:02}.{}", tenths / 10, tenths % 10);
    designer.send(&[]).click(&cross);
    designer.until(|it| it.playtest().tick() + ticks(1.0) == first_death);
    assert_eq!(designer.playtest().stage.simulation().tally().lives(), 3);
}

#[test]
fn a_pack_is_charted_and_only_what_has_changed_is_played_again() {
    let mut designer = Designer::with_files(&[
        ("pack/1.toml", stage_text("", EASY)),
        ("pack/2.toml", "not a level".to_owned()),
        ("pack/3.toml", stage_text("", &[EASY, HOPELESS].concat()).replace("'A'", "'C'")),
    ]);
    designer.click("Test").click("Chart the pack's difficulty").await_chart();
    designer.assert_sees("Level 1 · A\nWon: 100%").assert_sees("Level 2 has errors");
    designer.assert_sees("Level 3 · C\nWon: 0%").click("Level 3 ·");
    assert_eq!(designer.level().name(), "C");

    let session = designer.editor.workspace.session.as_mut().unwrap();
    session.document.edit(|draft| draft.remove(|piece, _| piece.kind().name() == "invader"));
    designer.send(&[]).assert_sees("It has been edited since");
    assert!(designer.click("Close").area_of("Level 3 ·").is_none());
    designer.click("Test").click("Chart the pack's difficulty").await_chart();
    designer.assert_sees("Level 3 · C\nWon: 100% (before: 0%)");
    assert!(designer.survey().levels[0].before.is_none());
}

#[test]
fn a_level_that_is_in_no_pack_cannot_be_charted_and_says_so() {
    let mut designer = Designer::editing(&stage_text("", EASY));
    designer.click("Test").click("Chart the pack's difficulty").assert_sees("not in a pack");
}
