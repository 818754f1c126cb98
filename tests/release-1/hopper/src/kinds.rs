use tama_engine::prelude::*;

pub const WORTH: Property<u32> = Property::count("worth", 100, 1..=1000, "Its points.");

pub const GROUND: Kind = Kind::new("ground", 40.0, 40.0, "Solid from every side.").resizable();
pub const COIN: Kind =
    Kind::new("coin", 18.0, 18.0, "Collect them all to win.").with(&[WORTH.declaration()]);
pub const HERO: Kind = Kind::new("hero", 24.0, 32.0, "Where the player starts.");
