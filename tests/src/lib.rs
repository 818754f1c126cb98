//! What the cross-crate tests share.

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same cases on every run.
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override them, for a longer search.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}
