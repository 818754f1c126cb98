//! The breaker's upgrades, as a saved game names them.

use tama_engine::sim::{Carried, Setup, Start};

/// Every one.
pub const UPGRADES: [&str; 24] = [
    "sledge",
    "shockwave",
    "steady",
    "splitter",
    "recoil",
    "seeker",
    "twin",
    "ricochet",
    "lightning",
    "shrapnel",
    "brake",
    "overdrive",
    "broad",
    "needle",
    "net",
    "turret",
    "incendiary",
    "spare",
    "magnet",
    "lucky",
    "lasting",
    "alchemy",
    "powder",
    "finisher",
];

/// The start of a level with these upgrades. A name may come more than once.
pub fn owning(upgrades: &[&str], setup: Setup) -> Start {
    let mut start = Start::from(setup);
    start.carried = Carried::of(&serde_json::json!({ "upgrades": upgrades }));
    start
}
