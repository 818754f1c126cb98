//! What the drums play in a section's last bar.

use crate::sound::score::Beat;

pub const SNARE: Beat =
    Beat { kick: "x...x...x.......", snare: "....x..ox.xoxxxx", hat: "x.x.x.x.........", toms: "" };

pub const TOMS: Beat = Beat {
    kick: "x...x...........",
    snare: "....x.........xx",
    hat: "x.x.x...........",
    toms: "......33.221.0..",
};

pub const ROLL: Beat =
    Beat { kick: "x...x...x...x...", snare: "ooooooooxoxoxxxx", hat: "", toms: "" };

/// Three blows, a gap, and a pick-up.
pub const STOP: Beat =
    Beat { kick: "x..x..x.........", snare: "x..x..x.......ox", hat: "", toms: "............10.." };
