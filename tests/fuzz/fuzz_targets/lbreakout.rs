//! Any bytes are either explained, or a set whose levels convert to valid files.
#![no_main]

use std::sync::LazyLock;

use tama_breaker::GAME;
use tama_engine::play::Pack;
use tempfile::NamedTempFile;

static SET: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().expect("a file"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(SET.path(), bytes).expect("room on the disk");
    match Pack::open(GAME, SET.path()) {
        Ok(pack) if pack.is_imported() => {
            for level in pack.levels() {
                let written = level.source(GAME).and_then(|source| source.parse(GAME.schema()));
                assert_eq!(Ok(written.expect("a valid level").into_level()), level.load(GAME));
            }
        }
        Ok(_) => {}
        Err(report) => assert!(report.to_string().contains("help: ")),
    }
});
