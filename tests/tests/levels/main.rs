//! Level files, as people really write them.

mod archives;
mod limits;
mod links;
mod making;
mod mistakes;
mod ordinary;
mod packs;
mod paths;
mod properties;
mod released;
mod saved_values;
mod slips;
mod tiles;

use tama_engine::level::{Parsed, Report, Source};
use tama_tests::BREAKER;

const CLEAN: &str = r#"format = 1
game = "breaker"
name = "ステージ é"
size = [640, 500]

entities = [
  { kind = "block", x = 100, y = 70.5, hits = 2, bonus = "extra_ball" },
  { kind = "ball", x = 320, y = 300, vx = 300.0 },
]

[settings]
backdrop = "city"
"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<Parsed, Report> {
    Source::decode("a.toml", bytes.as_ref())?.parse(BREAKER.schema())
}

/// The clean file with one part changed.
#[track_caller]
fn with(old: &str, new: &str) -> String {
    assert!(CLEAN.contains(old), "{old}");
    CLEAN.replace(old, new)
}
