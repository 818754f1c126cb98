//! What the rules report, for the look to answer.

use serde::Serialize;
use tama_engine::game::*;

#[derive(Clone, Debug, Serialize)]
pub(crate) enum Event {
    Fired { at: Vec2, direction: Vec2 },
    Ricocheted { at: Vec2, normal: Vec2 },
    ShellSpent { at: Vec2 },
    CrateBroken { area: Rect },
    Hit { at: Vec2, is_player: bool },
    Destroyed { at: Vec2 },
    DoorOpened { key: Vec2, door: Rect },
    Upgraded { at: Vec2, improves: &'static str },
}
