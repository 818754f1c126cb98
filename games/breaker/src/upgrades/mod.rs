//! What the players pick between the levels of an endless run, and keep until it ends.

mod offer;

use serde::{Deserialize, Serialize};
use tama_engine::game::*;

pub(crate) use self::offer::{CARDS, Offer};

/// What an upgrade works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Smash,
    Ball,
    Paddle,
    Drops,
    Blocks,
}

/// One row of the table below.
pub(crate) struct UpgradeInfo {
    pub family: Family,
    /// How many times it can be picked.
    pub top_rank: u32,
    pub title: &'static str,
    pub text: &'static str,
}

macro_rules! upgrades {
    ($($upgrade:ident $name:literal $family:ident $top_rank:literal $title:literal $text:literal;)+) => {
        choices! {
            pub(crate) enum Upgrade { $($upgrade = $name),+ }
        }

        impl Upgrade {
            pub(crate) fn info(self) -> UpgradeInfo {
                match self {
                    $(Self::$upgrade => UpgradeInfo {
                        family: Family::$family,
                        top_rank: $top_rank,
                        title: $title,
                        text: $text,
                    }),+
                }
            }
        }
    };
}

// The columns: variant, name in saves, family, top rank, title, help.
upgrades! {
    Sledge     "sledge"     Smash  3  "Sledge" "A smash cuts two hits deeper.";
    Shockwave  "shockwave"  Smash  1  "Shockwave" "The block that stops a smash explodes.";
    Steady     "steady"     Smash  1  "Steady hand" "Half as much time again to smash, and a miss costs nothing.";
    Splitter   "splitter"   Smash  2  "Splitter" "Every third smash in a row sends out another ball.";
    Recoil     "recoil"     Smash  2  "Recoil" "A smash fires two bolts.";
    Seeker     "seeker"     Smash  1  "Seeker" "A smash that meets a wall heads for a block.";
    Twin       "twin"       Ball   2  "Twin" "Serve one more ball.";
    Ricochet   "ricochet"   Ball   2  "Ricochet" "Each bounce off a wall lets the ball cut one hit deeper.";
    Lightning  "lightning"  Ball   3  "Lightning" "Every fourth block of a chain strikes another nearby.";
    Shrapnel   "shrapnel"   Ball   3  "Shrapnel" "One broken block in six bursts into two bolts.";
    Brake      "brake"      Ball   3  "Brake" "Balls fly a tenth slower.";
    Overdrive  "overdrive"  Ball   3  "Overdrive" "Balls fly a tenth faster, and blocks pay half as much again.";
    Broad      "broad"      Paddle 3  "Broad" "A wider paddle.";
    Needle     "needle"     Paddle 1  "Needle" "A narrower paddle, but balls hit twice as hard.";
    Net        "net"        Paddle 2  "Net" "The first ball to fall in each level bounces back.";
    Turret     "turret"     Paddle 3  "Turret" "The paddle fires a bolt every two seconds.";
    Incendiary "incendiary" Paddle 2  "Incendiary" "One bolt in five explodes. Start each level with a burst of guns.";
    Spare      "spare"      Paddle 5  "Spares" "Two more lives, when this level is won.";
    Magnet     "magnet"     Drops  1  "Magnet" "Good things always drift to the paddle.";
    Lucky      "lucky"      Drops  3  "Lucky" "One block in fifteen drops something good.";
    Lasting    "lasting"    Drops  2  "Lasting" "Good effects last twice as long.";
    Alchemy    "alchemy"    Drops  1  "Alchemy" "Bad drops turn to gold, and catching gold fires bolts.";
    Powder     "powder"     Blocks 3  "Powder" "One block in twelve starts as an explosive.";
    Finisher   "finisher"   Blocks 3  "Finisher" "The last three blocks burst by themselves.";
}

/// How many times each has been picked. The players share them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Upgrades([u8; Upgrade::ALL.len()]);

/// What *Continue* saves: a name for each pick, so that the table can change its order.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Saved {
    upgrades: Vec<String>,
}

impl Upgrades {
    pub(crate) fn carried_in(state: &State) -> Self {
        let saved: Saved = state.carried().unwrap_or_default();
        let mut upgrades = Self::default();
        for name in &saved.upgrades {
            if let Some(&upgrade) = Upgrade::ALL.iter().find(|upgrade| upgrade.name() == name) {
                upgrades.add(upgrade);
            }
        }
        upgrades
    }

    pub(crate) fn to_carried(self) -> Carried {
        let mut saved = Saved::default();
        for upgrade in self.owned() {
            for _ in 0..self.rank(upgrade) {
                saved.upgrades.push(upgrade.name().to_owned());
            }
        }
        if saved.upgrades.is_empty() { Carried::NONE } else { Carried::of(&saved) }
    }

    pub(crate) fn rank(self, upgrade: Upgrade) -> u32 {
        self.0[upgrade as usize].into()
    }

    /// An amount for each rank of an upgrade.
    pub(crate) fn times(self, upgrade: Upgrade, amount: f32) -> f32 {
        self.rank(upgrade) as f32 * amount
    }

    pub(crate) fn has(self, upgrade: Upgrade) -> bool {
        self.rank(upgrade) > 0
    }

    pub(crate) fn can_add(self, upgrade: Upgrade) -> bool {
        self.rank(upgrade) < upgrade.info().top_rank
    }

    pub(crate) fn add(&mut self, upgrade: Upgrade) {
        if self.can_add(upgrade) {
            self.0[upgrade as usize] += 1;
        }
    }

    pub(crate) fn owned(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.iter().copied().filter(move |&upgrade| self.has(upgrade))
    }
}
