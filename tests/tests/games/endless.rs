//! The shooter's Endless, played as a run.

use std::collections::BTreeSet;

use tama_engine::level::Level;
use tama_engine::play::Pack;
use tama_engine::sim::{Outcome, Setup, Skill};
use tama_tests::UFO;
use tama_tests::trials::played_as_run;

/// Only the best bot, which needs no time to react, gets this far.
const OUT_OF_REACH: usize = 90;

fn stages(seed: u64, count: usize) -> Vec<Level> {
    let pack = Pack::endless(UFO, seed).unwrap();
    pack.levels()[..count].iter().map(|level| level.load(UFO).unwrap()).collect()
}

/// The stages that a run wins before it is lost.
fn stages_won(skill: Skill, players: usize, seed: u64) -> usize {
    let mut setup = Setup::new(seed);
    setup.players = players;
    let run = played_as_run(UFO, &stages(seed, OUT_OF_REACH), skill, setup);
    let outcome = run.last().unwrap().tally().outcome();
    assert_eq!(outcome, Some(Outcome::Lost), "{skill:?}, {players}, seed {seed}: {}", run.len());
    run.len() - 1
}

#[test]
fn its_first_chapters_have_every_idea_and_no_stage_has_a_warning() {
    let early = stages(0, 15);
    let kinds: BTreeSet<_> =
        early.iter().flat_map(Level::pieces).map(|piece| piece.kind().name()).collect();
    for kind in ["wisp", "asteroid", "lancer", "pylon", "abductor", "queen"] {
        assert!(kinds.contains(kind), "{kind}");
    }
    let has_core = |stage: &Level| stage.to_string().contains("hitbox = \"core\"");
    assert!(!has_core(&early[0]) && has_core(&early[14]));
    for (seed, count) in [(0, 999), (1, 60), (2, 60), (3, 60)] {
        for stage in stages(seed, count) {
            assert_eq!(UFO.warnings(&stage), [], "seed {seed}, {}", stage.name());
        }
    }
}

#[test]
fn a_run_ends_and_a_better_bot_gets_further() {
    let alone = [Skill::Novice, Skill::Average, Skill::Expert].map(|it| stages_won(it, 1, 5));
    let in_pairs = [Skill::Novice, Skill::Average].map(|it| stages_won(it, 2, 5));
    for reached in [&alone[..], &in_pairs] {
        assert!(reached[0] >= 2 && reached.is_sorted_by(|a, b| a < b), "{reached:?}");
    }
}
