//! Shells, and what they do to what they hit.

use tama_engine::game::*;

use crate::event::Event;
use crate::kinds::{CRATE, ENEMIES, PLAYERS, SHELLS, SOLID, WALLS};

pub(crate) const RADIUS: f32 = 3.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gun {
    pub reload_seconds: f32,
    /// In pixels a second.
    pub shell_speed: f32,
    pub ricochets: u32,
}

#[derive(Clone, Debug, Component)]
pub(crate) struct Shell {
    ricochets_left: u32,
}

/// What a shell wears down. Its times are ticks.
#[derive(Clone, Debug, Component)]
pub(crate) struct Armor {
    pub left: u32,
    pub hit_at: Option<u32>,
    pub shielded_until: u32,
}

impl Armor {
    pub(crate) fn new(hits: u32) -> Self {
        Self { left: hits, hit_at: None, shielded_until: 0 }
    }
}

/// A shell starts in the middle of its tank, since the muzzle may be inside a wall.
pub(crate) fn fire(tank: &Body, gun: Gun, tick: &mut Tick<Event>) {
    let direction = tank.shape.direction();
    let other_side = if tank.layer == PLAYERS { ENEMIES } else { PLAYERS };
    let body = Body::new(Shape::circle(tank.center(), RADIUS)).moving(direction * gun.shell_speed);
    let shell = Shell { ricochets_left: gun.ricochets };
    tick.spawn(body.on(SHELLS).hitting(SOLID | other_side)).with(shell);
    tick.emit(Event::Fired { at: tank.center(), direction });
}

pub(crate) fn fly(tick: &mut Tick<Event>) {
    tick.each(|tick, id, shell: &mut Shell| {
        let is_in_field = tick.center(id).is_some_and(|center| tick.field().contains(center));
        if !is_in_field || tick.bounce(id).any(|touch| is_spent_by(touch, shell, tick)) {
            tick.despawn(id);
        }
    });
}

fn is_spent_by(touch: Touch, shell: &mut Shell, tick: &mut Tick<Event>) -> bool {
    let at = touch.point;
    if touch.layer != SOLID {
        damage(touch, tick);
    } else if let Some(cell) = tick.tile_hit(touch.other, at).filter(|cell| cell.is(&CRATE)) {
        tick.set_tile(&WALLS, cell.position(), None);
        tick.emit(Event::CrateBroken { area: cell.area() });
    } else if shell.ricochets_left == 0 {
        tick.emit(Event::ShellSpent { at });
    } else {
        shell.ricochets_left -= 1;
        tick.emit(Event::Ricocheted { at, normal: touch.normal });
        return false;
    }
    true
}

fn damage(touch: Touch, tick: &mut Tick<Event>) {
    let now = tick.clock().ticks();
    let Some(armor) = tick.get_mut::<Armor>(touch.other) else { return };
    if now < armor.shielded_until {
        tick.emit(Event::ShellSpent { at: touch.point });
        return;
    }
    armor.left = armor.left.saturating_sub(1);
    armor.hit_at = Some(now);
    tick.emit(Event::Hit { at: touch.point, is_player: touch.layer == PLAYERS });
}
