//! A game for up to four. Each steers a dot and fires; five shots win, and the action "give up" loses.

use tama_engine::game::*;
use tama_engine::input::{Binding, Key, PadInput};

pub(crate) const PARTY: Cartridge = About::<Party>::new("party")
    .title("Party")
    .help("Steer your dot, and fire. Five shots between you win a level.")
    .actions(&[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE, GIVE_UP])
    .players(4)
    .look::<Dots>()
    .autopilot::<Drifter>()
    .endless(|_, _, _| {})
    .cursor(Cursor::Hidden)
    .confine_pointer()
    .cartridge();

pub(crate) const GIVE_UP: Action =
    Action::new(5, "give up", &[Binding::Key(Key::G), Binding::Pad(PadInput::North)]);

const SHOTS_TO_WIN: u32 = 5;
pub(crate) const START: Vec2 = vec2(320.0, 240.0);

#[derive(Clone, Debug)]
pub(crate) struct Party {
    pub places: Vec<Vec2>,
    pub shots: Vec<u32>,
}

impl Rules for Party {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        Self { places: vec![START; tick.players()], shots: vec![0; tick.players()] }
    }

    fn tick(&mut self, tick: &mut Tick) {
        for player in 0..tick.players() {
            let input = tick.player(player);
            let across = input.axis(Action::LEFT, Action::RIGHT);
            let down = input.axis(Action::UP, Action::DOWN);
            self.places[player] =
                input.pointer().unwrap_or(self.places[player] + vec2(across, down));
            if input.pressed(Action::FIRE) {
                self.shots[player] += 1;
                tick.earn(100);
            }
            if input.pressed(GIVE_UP) {
                tick.lose();
            }
        }
        if self.shots.iter().sum::<u32>() >= SHOTS_TO_WIN {
            tick.win();
        }
    }
}

struct Dots;

impl Look for Dots {
    type Rules = Party;

    /// With this many, the menus have a list of them.
    const PAGES: &[Page<Self>] = &[
        Page::new("Story", |_, _, _| {}),
        Page::new("Credits", |_, _, _| {}),
        Page::new("Licence", |_, _, _| {}),
    ];

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, party: &Party, _: &Frame, canvas: &mut Canvas) {
        let colors = [palette::CYAN, palette::ROSE, palette::MINT, palette::GOLD];
        for (&place, color) in party.places.iter().zip(colors) {
            canvas.draw(Sprite::circle(place, 12.0).tint(color));
        }
    }
}

/// A bot that only moves right.
struct Drifter;

impl Autopilot for Drifter {
    type Rules = Party;

    fn new(_: BotSetup) -> Self {
        Self
    }

    fn play(&mut self, _: &Party, _: &State) -> Input {
        Input::default().pushing(Action::RIGHT, 0.2)
    }
}
