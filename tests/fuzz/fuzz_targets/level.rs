//! Any bytes are either explained, or a level that is checked and that survives being written.
#![no_main]

use tama_engine::level::{Report, Source};

fn assert_is_plain(report: &Report) {
    let message = report.to_string();
    assert!(!message.contains(|letter: char| letter.is_control() && letter != '\n'), "{message:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = match Source::decode("a.toml", bytes) {
        Ok(source) => source,
        Err(report) => return assert_is_plain(&report),
    };
    assert_eq!(source.to_bytes(), bytes);
    for game in [tama_breaker::GAME, tama_ufo::GAME, tama_tanks::GAME] {
        match game.check(&source) {
            Ok(parsed) => {
                assert_is_plain(parsed.warnings());
                let again = Source::new("b.toml", parsed.level().to_string()).parse(game.schema());
                assert_eq!(again.expect("what was written").level(), parsed.level());
            }
            Err(report) => assert_is_plain(&report),
        }
    }
});
