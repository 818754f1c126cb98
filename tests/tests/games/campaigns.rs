//! The shipped levels, played by the bots.

use tama_engine::Cartridge;
use tama_engine::level::{Choice, Level, Piece};
use tama_engine::play::Pack;
use tama_engine::sim::{Difficulty, Outcome, Setup, Simulation, Skill};
use tama_tests::trials::{Trial, is_won, lives_lost, median, played, played_as_run, swept};
use tama_tests::{BREAKER, UFO, campaign, endless, idle};

/// The lives that the bot loses in a level on average, if it cannot run out of them.
fn mean_lives_lost(
    game: Cartridge,
    levels: &[Level],
    skill: Skill,
    difficulty: Difficulty,
    seeds: u64,
) -> f32 {
    let mut lost = 0;
    for level in levels {
        for seed in 0..seeds {
            lost += lives_lost(game, level, skill, Setup::new(seed).at(difficulty));
        }
    }
    lost as f32 / (levels.len() as f32 * seeds as f32)
}

#[test]
fn the_campaigns_have_three_chapters_every_kind_and_no_warning() {
    for (game, count) in [(BREAKER, 30), (UFO, 15)] {
        let levels = campaign(game);
        let mut chapters: Vec<_> = levels.iter().map(|level| level.value("backdrop")).collect();
        chapters.dedup();
        assert_eq!((levels.len(), chapters.len()), (count, 3));
        for level in Pack::campaign(game).unwrap().levels() {
            let parsed = game.check(&level.source(game).unwrap()).unwrap();
            assert!(parsed.warnings().is_empty(), "{}", parsed.warnings());
        }
        for kind in game.schema().kinds() {
            // A ready-made boss is there in pieces, under its kind's name.
            let is_one = |piece: &Piece| piece.is(kind) || piece.id() == Some(kind.name());
            let is_placed = levels.iter().flat_map(Level::pieces).any(is_one);
            let is_released_by_others = ["mote", "mine"].contains(&kind.name());
            assert!(is_placed || is_released_by_others, "no level has a {}", kind.name());
        }
    }
}

#[test]
fn the_bot_wins_every_level() {
    for game in [BREAKER, UFO] {
        for level in campaign(game) {
            for seed in [0, 4242, 987_654_321] {
                let outcome = played(game, &level, Skill::Best, Setup::new(seed)).tally().outcome();
                assert_eq!(outcome, Some(Outcome::Won), "{} with seed {seed}", level.name());
            }
        }
    }
}

#[test]
fn the_bot_finishes_the_shooter_as_one_run_of_twenty_minutes_alone_and_in_a_pair() {
    let levels = campaign(UFO);
    for (players, seed) in [(1, 31_337), (1, 808), (2, 31_337), (2, 808)] {
        let mut setup = Setup::new(seed);
        setup.players = players;
        let stages = played_as_run(UFO, &levels, Skill::Best, setup);
        let won = stages.iter().filter(|stage| is_won(stage)).count();
        let minutes = stages.iter().map(|stage| stage.clock().seconds()).sum::<f32>() / 60.0;
        assert_eq!(won, levels.len(), "{players} with seed {seed}");
        assert!(minutes >= 20.0, "{players} with seed {seed} took {minutes} minutes");
    }
}

#[test]
fn blind_sweeping_seldom_wins_from_the_third_stage_on_and_scores_little() {
    const TRIES: u64 = 20;
    for level in &campaign(UFO)[2..] {
        let sweeps: Vec<_> = (0..TRIES).map(|seed| swept(UFO, level, seed)).collect();
        let wins = sweeps.iter().filter(|sweep| is_won(sweep)).count();
        assert!(wins <= 1, "{wins} wins in {}", level.name());

        let score = sweeps.iter().map(|sweep| sweep.tally().score()).sum::<u64>() / TRIES;
        let expert = played(UFO, level, Skill::Expert, Setup::new(0)).tally().score();
        assert!(2 * score < expert, "{score} against {expert} in {}", level.name());
    }
}

#[test]
fn doing_nothing_loses() {
    for game in [BREAKER, UFO] {
        for level in campaign(game) {
            let outcome = Simulation::new(game, &level, Setup::new(0)).play(&mut idle, 72_000);
            assert_eq!(outcome, Some(Outcome::Lost), "{}", level.name());
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_seed_another() {
    for game in [BREAKER, UFO] {
        let level = &campaign(game)[11];
        let [first, again, other] = [1, 1, 2]
            .map(|seed| played(game, level, Skill::Average, Setup::new(seed)).state_hash());
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn the_shooter_gets_harder_from_chapter_to_chapter() {
    let levels = campaign(UFO);
    let losses: Vec<_> = levels
        .chunks(5)
        .map(|chapter| mean_lives_lost(UFO, chapter, Skill::Novice, Difficulty::Normal, 4))
        .collect();
    assert!(losses[0] < losses[1] && losses[1] < losses[2], "{losses:?}");
}

/// Those of the breaker's levels, with seeds that they were not tuned on.
fn trials(level: &Level, skill: Skill, seeds: u64) -> Vec<Trial> {
    (0..seeds).map(|seed| Trial::of(level, skill, Setup::new(60_000 + seed))).collect()
}

#[test]
fn the_breakers_first_five_levels_take_the_average_bot_under_a_minute() {
    for level in &campaign(BREAKER)[..5] {
        for trial in trials(level, Skill::Average, 12) {
            assert!(trial.seconds <= 60.0, "{} took {} s", level.name(), trial.seconds);
        }
    }
}

#[test]
fn each_chapter_of_the_breaker_costs_the_novice_half_as_much_again_and_no_level_has_long_lulls() {
    let mut losses = Vec::new();
    for chapter in campaign(BREAKER).chunks(10) {
        let mut lost = 0;
        for level in chapter {
            let trials = trials(level, Skill::Novice, 10);
            let lull = median(trials.iter().map(|trial| trial.longest_lull));
            assert!(lull < 20.0, "{} has a lull of {lull} s", level.name());
            lost += trials.iter().map(|trial| trial.lives_lost).sum::<u32>();
        }
        losses.push(lost);
    }
    assert!(losses.is_sorted_by(|before, after| 3 * before <= 2 * after), "{losses:?}");
}

#[test]
fn less_skill_and_more_difficulty_cost_more_lives() {
    for game in [BREAKER, UFO] {
        let levels = &campaign(game)[10..14];
        let by_skill = [Skill::Best, Skill::Average, Skill::Novice]
            .map(|skill| mean_lives_lost(game, levels, skill, Difficulty::Normal, 3));
        let by_difficulty: Vec<_> = Difficulty::ALL
            .iter()
            .map(|&difficulty| mean_lives_lost(game, levels, Skill::Novice, difficulty, 3))
            .collect();
        assert!(by_skill.is_sorted_by(|a, b| a < b), "{by_skill:?}");
        assert!(by_difficulty.is_sorted_by(|a, b| a < b), "{by_difficulty:?}");
    }
}

#[test]
fn the_endless_mode_follows_its_seed_and_keeps_getting_harder() {
    let stages = |seed, range| endless(UFO, seed, range);
    assert!(stages(1, 0..5) == stages(1, 0..5));
    assert!(stages(1, 0..5) != stages(2, 0..5));
    for stage in stages(3, 0..200) {
        assert_eq!(UFO.warnings(&stage), [], "{}", stage.name());
    }
    let losses = [0..5, 10..15, 25..30].map(|range| {
        mean_lives_lost(UFO, &stages(1, range), Skill::Average, Difficulty::Normal, 1)
    });
    assert!(losses.is_sorted_by(|a, b| a < b), "{losses:?}");
}
