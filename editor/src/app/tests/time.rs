//! The timeline: the preview, its lanes, and playing from it.

use tama_engine::sim::{Presence, Simulation, Start, ticks};
use tama_engine::{Rng, TICK_SECONDS};

use super::*;
use crate::playtest::Playtest;
use crate::timeline::Timeline;
use crate::workspace::Session;

/// With the usual wait, the first wave is cleared after 10 s.
const TWO_WAVES: &str = "{ kind = 'invader', x = 100, y = 80 }, \
    { kind = 'turret', x = 300, y = 80, delay = 2 }, \
    { kind = 'dart', x = 200, y = 120, wave = 2, delay = 1, count = 5, interval = 1 },";
const TURRET: &str = "Wave 1: 1 × Turret after 2 s";

pub(super) fn stage_text(settings: &str, entities: &str) -> String {
    format!("format = 2\ngame = 'ufo'\nname = 'A'\n{settings}\nentities = [{entities}]\n")
}

fn staging(entities: &str) -> Designer {
    let mut designer = Designer::editing(&stage_text("", entities));
    designer.await_preview();
    designer
}

impl Designer {
    pub(super) fn current(&self) -> &Session {
        self.editor.workspace.session.as_ref().unwrap()
    }

    /// Runs frames in which no time passes, while other threads work.
    #[track_caller]
    #[expect(clippy::disallowed_methods, reason = "the clock only makes a hang into a failure")]
    pub(super) fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let started = std::time::Instant::now();
        while !is_done(self) {
            assert!(started.elapsed().as_secs() < 120, "still waiting, at:\n{}", self.words());
            self.frame(&[], 0.0);
            std::thread::yield_now();
        }
        self.frame(&[], 0.0);
        self
    }

    fn timeline(&self) -> &Timeline {
        self.current().preview.timeline.as_ref().unwrap()
    }

    fn await_preview(&mut self) -> &mut Self {
        self.until(|designer| {
            let playback = &designer.timeline().playback;
            let stage = designer.current().preview.stage.as_ref();
            playback.recording.is_whole()
                && *playback.recording.script.level == *designer.level()
                && stage.is_none_or(|stage| playback.is_shown_by(stage))
        })
    }

    fn previewed(&self) -> &Simulation {
        self.current().preview.stage.as_ref().unwrap().simulation()
    }

    pub(super) fn playtest(&self) -> &Playtest {
        self.current().playtest.as_ref().unwrap()
    }

    fn points_per_second(&self) -> f32 {
        self.area_of("Playhead").unwrap().size().x / self.timeline().seconds
    }

    fn scrub_to(&mut self, seconds: f32) -> &mut Self {
        let ruler = self.area_of("Playhead").unwrap();
        let at = ruler.min + vec2(seconds * self.points_per_second(), 4.0);
        self.click_pixel(at).await_preview()
    }

    /// Moves a mark in two steps, and keeps the button down.
    fn hold_mark(&mut self, name: &str, by: Vec2) -> &mut Self {
        let from = self.area_of(name).unwrap().center();
        self.send(&[Event::PointerMoved(from)]);
        self.send(&[Event::Mouse { button: MouseButton::Left, down: true }]);
        self.send(&[Event::PointerMoved(from + by / 2.0)]).send(&[Event::PointerMoved(from + by)])
    }

    fn let_go(&mut self) -> &mut Self {
        self.send(&[Event::Mouse { button: MouseButton::Left, down: false }]).await_preview()
    }

    /// Where a mark starts on the ruler, in seconds.
    fn time_of(&self, name: &str) -> f32 {
        let Some(mark) = self.area_of(name) else { panic!("no {name:?} in:\n{}", self.words()) };
        (mark.min.x - self.area_of("Playhead").unwrap().min.x) / self.points_per_second()
    }
}

/// The state of a level that nobody has played for so many ticks.
fn hash_at(level: &Level, tick: u32) -> u64 {
    let mut start = Start::default();
    start.presence = Presence::Absent { wait_ticks: ticks(8.0) };
    let mut simulation = Simulation::start(tama_ufo::GAME, Arc::new(level.clone()), start);
    for _ in 0..tick {
        simulation.tick_all(&[]);
    }
    simulation.state_hash()
}

#[track_caller]
fn assert_near(seconds: f32, expected: f32) {
    assert!((seconds - expected).abs() < 0.1, "{seconds} s, and not {expected} s");
}

#[test]
fn wherever_it_is_scrubbed_to_and_after_any_edit_the_preview_is_the_game_itself() {
    let mut designer = staging(TWO_WAVES);
    let mut rng = Rng::new(1);
    for round in 0..8 {
        let seconds = rng.range(0.5..20.0);
        designer.scrub_to(seconds);
        match round % 4 {
            1 => designer.click(TURRET).key(Key::DOWN).await_preview(),
            3 => designer.ctrl(Key::Z).await_preview(),
            _ => &mut designer,
        };
        let tick = designer.previewed().clock().ticks();
        assert_near(tick as f32 * TICK_SECONDS, seconds);
        assert_eq!(designer.previewed().state_hash(), hash_at(designer.level(), tick), "{round}");
    }
}

#[test]
fn the_preview_plays_pauses_steps_and_ends_without_changing_the_level() {
    let mut designer = staging(TWO_WAVES);
    let paused_at = designer.key(Key::F4).wait(2).key(Key::F4).previewed().clock().ticks();
    assert!(paused_at > 0);
    assert_eq!(designer.wait(1).previewed().clock().ticks(), paused_at);
    designer.key(Key::PERIOD).await_preview();
    assert_eq!(designer.previewed().clock().ticks(), paused_at + ticks(0.1));
    assert!(designer.key(Key::ESCAPE).current().preview.stage.is_none());
    assert!(!designer.current().document.can_undo());
}

#[test]
fn a_lane_starts_when_the_game_starts_its_wave_and_a_train_is_a_bar() {
    let designer = staging(TWO_WAVES);
    assert_near(designer.time_of(TURRET), 2.0);
    let train = "Wave 2: 1 × Dart after 1 s, in a train of 5, 1 s apart";
    assert_near(designer.time_of(train), 10.0 + 0.9 + 1.0);
    assert_near(designer.area_of(train).unwrap().size().x / designer.points_per_second(), 4.0);
}

#[test]
fn dragging_a_mark_is_one_step_of_undo_and_escape_takes_it_back() {
    let mut designer = staging(TWO_WAVES);
    let three_seconds = vec2(3.0 * designer.points_per_second(), 0.0);
    designer.hold_mark(TURRET, three_seconds).let_go();
    assert_eq!(designer.numbers("delay"), [0.0, 5.0, 1.0]);
    assert_near(designer.time_of("Wave 2: 1 × Dart"), 13.0 + 0.9 + 1.0);
    assert_eq!(designer.ctrl(Key::Z).await_preview().numbers("delay"), [0.0, 2.0, 1.0]);
    assert!(!designer.current().document.can_undo());

    designer.hold_mark(TURRET, three_seconds).key(Key::ESCAPE).let_go();
    assert_eq!(designer.numbers("delay"), [0.0, 2.0, 1.0]);
    assert_eq!(designer.hold_mark(TURRET, -three_seconds).let_go().numbers("delay")[1], 0.0);
}

#[test]
fn a_mark_that_is_dragged_into_another_band_joins_that_wave() {
    let mut designer = staging(TWO_WAVES);
    let [from, to] = [TURRET, "Wave 2: 1 × Dart"].map(|name| designer.area_of(name).unwrap().min);
    designer.hold_mark(TURRET, to - from).let_go();
    assert_eq!(designer.numbers("wave"), [1.0, 2.0, 2.0]);
    assert_eq!(designer.numbers("delay"), [0.0, 1.0, 1.0]);
    assert_eq!(designer.ctrl(Key::Z).numbers("wave"), [1.0, 1.0, 2.0]);
}

#[test]
fn a_mark_that_is_dragged_under_the_lanes_starts_one_new_wave() {
    let mut designer = staging(TWO_WAVES);
    let far_down = vec2(0.0, 130.0);
    designer.hold_mark(TURRET, far_down).let_go();
    assert_eq!(designer.numbers("wave"), [1.0, 3.0, 2.0]);
    assert_eq!(designer.numbers("delay"), [0.0, 0.0, 1.0]);
    designer.ctrl(Key::Z).await_preview().hold_mark("Wave 2: 1 × Dart", far_down).let_go();
    assert_eq!(designer.numbers("wave"), [1.0, 1.0, 2.0], "it is the last wave already");
}

#[test]
fn save_all_keeps_the_playhead_the_shown_wave_and_the_report() {
    let stage = stage_text("", TWO_WAVES);
    let mut designer = Designer::with_files(&[("pack/1.toml", &stage), ("pack/2.toml", &stage)]);
    designer.click_in_level(vec2(500.0, 200.0)).click("2 A").await_preview();
    let playhead = designer.key(Key::W).scrub_to(3.0).previewed().clock().ticks();
    designer.key(Key::F6).click("Save all").assert_sees("Saved all");
    assert_eq!(designer.await_preview().previewed().clock().ticks(), playhead);
    assert_eq!(designer.current().tools.wave, Some(1));
    assert!(designer.current().trial.is_some());
}

#[test]
fn erasing_a_piece_takes_its_mark_away() {
    let mut designer = staging(TWO_WAVES);
    designer.key(Key::E).click_in_level(vec2(100.0, 80.0)).await_preview();
    assert!(designer.area_of("Wave 1: 1 × Invader").is_none());
    assert_near(designer.time_of(TURRET), 2.0);
}

#[test]
fn the_ruler_leads_to_a_bosss_later_phases() {
    let mut designer = staging("{ kind = 'mothership', x = 320, y = 90 },");
    let third = designer.time_of("Phase 3");
    assert!(designer.time_of("Phase 2") < third);
    designer.click("Phase 3").await_preview();
    let seconds = designer.previewed().clock().ticks() as f32 * TICK_SECONDS;
    assert!((seconds - third).abs() < 1.0 && designer.previewed().tally().outcome().is_none());
}

#[test]
fn in_a_stage_that_scrolls_a_mark_is_where_its_piece_appears_and_the_view_follows() {
    let entities = "{ kind = 'turret', x = 300, y = 1100 }, { kind = 'dart', x = 200, y = 100 },";
    let mut designer =
        Designer::editing(&stage_text("size = [640, 1440]\nsettings = { scroll = 100 }", entities));
    let appears = designer.await_preview().time_of("Wave 1: 1 × Dart");
    assert!(appears > 5.0, "{appears}");
    for (seconds, has_appeared) in [(appears - 0.3, false), (appears + 0.3, true)] {
        let mut pieces = Vec::new();
        designer.scrub_to(seconds).previewed().pieces_in_play(&mut pieces);
        assert_eq!(pieces.contains(&1), has_appeared);
    }
    let field = **designer.previewed().world().fetch::<tama_engine::sim::Field>();
    assert!(field.center().y < 1000.0);
    assert!(designer.current().viewpoint.center.distance(field.center()) < 2.0);
}

#[test]
fn f5_goes_on_from_the_playhead_invulnerable_or_slowed() {
    let mut designer = staging(TWO_WAVES);
    let playhead = designer.scrub_to(13.0).previewed().clock().ticks();
    designer.click("Invulnerable").key(Key::F5);
    designer.until(|designer| !designer.playtest().stage.simulation().presence().is_absent());
    designer.assert_sees("Playing from 0:1");
    let simulation = designer.playtest().stage.simulation();
    assert!((playhead..playhead + ticks(0.2)).contains(&simulation.clock().ticks()));
    assert_eq!(simulation.wave().unwrap().number, 2);
    assert_eq!(simulation.presence(), Presence::Invulnerable);

    let ticks_in_a_frame = |designer: &mut Designer| {
        let before = designer.playtest().tick();
        designer.frame(&[], 0.1);
        designer.playtest().tick() - before
    };
    assert!(ticks_in_a_frame(&mut designer).abs_diff(12) <= 1);
    assert!(ticks_in_a_frame(designer.key(Key::F8)).abs_diff(6) <= 1);
    assert!(designer.key(Key::F7).playtest().stage.simulation().presence().is_mortal());

    designer.key(Key::F5).click("F5 from").key(Key::F5);
    assert!(designer.playtest().tick() < ticks(1.0));
}

#[test]
fn a_folded_timeline_records_nothing_and_stays_folded() {
    let mut designer = staging(TWO_WAVES);
    assert!(designer.click("Timeline").current().preview.timeline.is_none());
    let mut designer = designer.crash();
    assert!(designer.drop_file("a.toml").area_of("Playhead").is_none());
    assert!(designer.key(Key::F4).area_of("Playhead").is_some());
}

#[test]
fn in_a_low_window_the_timeline_leaves_its_room_to_the_field_until_it_is_asked_for() {
    let mut designer = staging(TWO_WAVES);
    designer.editor.bridge.context.set_zoom_factor(2.0);
    assert!(designer.send(&[]).area_of("Timeline").is_none());
    assert!(designer.key(Key::F4).area_of("Playhead").is_some());
}

#[test]
fn a_game_with_no_lanes_is_played_only_when_the_ruler_is_used_and_as_it_is_then() {
    let mut designer = Designer::editing(&two_blocks("A"));
    designer.click_in_level(EMPTY_CELL).wait(1);
    assert_eq!(designer.timeline().playback.recording.ticks, 0);
    designer.key(Key::PERIOD).until(|designer| designer.previewed().clock().ticks() == ticks(0.1));
    assert_eq!(designer.previewed().level().pieces().len(), 3);
}
