//! What a ship has gathered. It goes with the ship from stage to stage.

use serde::{Deserialize, Serialize};
use tama_engine::game::*;

use crate::properties::{
    BOMBS, Item, MAX_BOMBS, MAX_WINGMEN, SHIELD, WEAPON, WEAPON_LEVEL, WINGMEN,
};
use crate::weapons::{MAX_LEVEL, Weapon};

/// *Continue* saves it, so the names of its fields are a file format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Load {
    pub weapon: Weapon,
    /// From 1 to [`MAX_LEVEL`].
    pub level: u32,
    pub bombs: u32,
    pub has_shield: bool,
    pub wingmen: u32,
}

impl Default for Load {
    fn default() -> Self {
        Self { weapon: Weapon::Blaster, level: 1, bombs: 1, has_shield: false, wingmen: 0 }
    }
}

impl Load {
    /// What a ship enters a stage with: what it carried out of the one before, or else what this
    /// one gives.
    pub(crate) fn at_start(carried: Option<Self>, state: &State) -> Self {
        let mut load = carried.unwrap_or_else(|| Self::given(state));
        load.has_shield |= state.difficulty() == Difficulty::Easy;
        // A saved game may have been edited, and the blaster has no levels.
        let max_level = if load.weapon == Weapon::Blaster { 1 } else { MAX_LEVEL };
        load.level = load.level.clamp(1, max_level);
        load.bombs = load.bombs.min(MAX_BOMBS);
        load.wingmen = load.wingmen.min(MAX_WINGMEN);
        load
    }

    fn given(state: &State) -> Self {
        let level = state.level();
        Self {
            weapon: level.get(WEAPON),
            level: level.get(WEAPON_LEVEL),
            bombs: level.get(BOMBS) + state.difficulty().pick(1, 0, 0),
            has_shield: level.get(SHIELD),
            wingmen: level.get(WINGMEN),
        }
    }

    /// Returns whether the item made a difference.
    pub(crate) fn add(&mut self, item: Item) -> bool {
        let before = *self;
        match item {
            Item::None | Item::Life => {}
            Item::Spread => self.equip(Weapon::Spread),
            Item::Laser => self.equip(Weapon::Laser),
            Item::Homing => self.equip(Weapon::Homing),
            Item::Shield => self.has_shield = true,
            Item::Bomb => self.bombs = (self.bombs + 1).min(MAX_BOMBS),
        }
        *self != before
    }

    /// The same for an item that the partner caught, which never replaces a chosen weapon.
    pub(crate) fn accept(&mut self, item: Item) -> bool {
        let mut with_item = *self;
        let is_better = with_item.add(item)
            && (with_item.weapon == self.weapon || self.weapon == Weapon::Blaster);
        if is_better {
            *self = with_item;
        }
        is_better
    }

    /// The same weapon again raises the level. Another weapon keeps it.
    pub(crate) fn equip(&mut self, weapon: Weapon) {
        if self.weapon == weapon && self.level < MAX_LEVEL {
            self.level += 1;
        }
        self.weapon = weapon;
    }

    /// A wreck costs one level of the weapon, and one wingman. The next ship always has a bomb.
    pub(crate) fn pay_for_wreck(&mut self) {
        if self.level > 1 {
            self.level -= 1;
        } else {
            self.weapon = Weapon::Blaster;
        }
        self.wingmen = self.wingmen.saturating_sub(1);
        self.bombs = self.bombs.max(1);
    }
}
