//! Slips in a description. In a `const` each is a compile error; here they are made at run time.

use std::panic::catch_unwind;
use std::sync::Mutex;

use tama_engine::Game;
use tama_engine::game::*;
use tama_engine::play::Scene;
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::World;
use tama_tests::assert_has;

use crate::script::Scripted;

const JUMP: Action = Action::new(4, "jump", &[]);

choices! {
    enum Metal { Gold = "gold", Silver = "silver" }
}

fn refusal(about: About<Scripted>) -> String {
    let panic = catch_unwind(|| about.cartridge()).unwrap_err();
    *panic.downcast().unwrap()
}

#[test]
fn a_description_with_a_slip_is_refused_by_name() {
    const OTHER_FIRE: Action = Action::new(9, "fire", &[]);
    const METAL: Property<Metal> = Property::choice("metal", "glod", "A mistyped default.");
    const MOTTO: Property<String> = Property::text("motto", "No menu can set it.");
    let about = || About::new("slips");

    let one_slot = refusal(about().actions(&[Action::FIRE, JUMP]));
    assert_has(&one_slot, &["`fire` and `jump`", "one slot", "5 to 15"]);
    assert_has(&refusal(about().actions(&[Action::FIRE, OTHER_FIRE])), &["one name"]);
    assert_has(&refusal(about().settings(const { &[METAL.declaration()] })), &["`metal`", "glod"]);
    assert_has(&refusal(about().options(const { &[METAL.declaration()] })), &["options", "glod"]);
    assert_has(&refusal(about().options(const { &[MOTTO.declaration()] })), &["`motto`", "flag"]);
}

#[test]
fn a_description_can_go_on_after_its_files() {
    const MUTE: Property<bool> = Property::flag("mute", false, "No sound.");
    const GAME: Cartridge = About::<Scripted>::new("ordered")
        .files(tama_engine::files!("$CARGO_MANIFEST_DIR/data/format-2"))
        .options(&[MUTE.declaration()])
        .cartridge();
    assert_eq!(GAME.shell_config().options, [MUTE.declaration()]);
    assert_eq!(GAME.version(), Some(env!("CARGO_PKG_VERSION")));
}

struct OneSlot;

impl Game for OneSlot {
    const NAME: &str = "one-slot";
    const KINDS: &[Kind] = &[];
    const ACTIONS: &[Action] = &[Action::FIRE, JUMP];
    type Event = ();

    fn start(_: &Level, _: &mut World) {}

    fn tick(_: &mut World) {}

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, _: &Scene, _: &mut Canvas) {}
}

static LOGGED: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Recorder;

impl log::Log for Recorder {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LOGGED.lock().unwrap().push(record.args().to_string());
    }

    fn flush(&self) {}
}

#[test]
fn a_released_game_with_two_actions_in_one_slot_still_plays_and_is_told_once() {
    log::set_logger(&Recorder).unwrap();
    log::set_max_level(log::LevelFilter::Warn);
    let game = Cartridge::of::<OneSlot>();
    for _ in 0..3 {
        let mut simulation =
            Simulation::new(game, &Level::new(game.schema(), "Test"), Setup::new(0));
        simulation.tick(Input::default().holding(Action::FIRE));
        assert!(simulation.world().fetch::<Input>().held(JUMP));
    }
    let logged = LOGGED.lock().unwrap();
    assert_eq!(logged.iter().filter(|line| line.contains("`fire` and `jump`")).count(), 1);
}
