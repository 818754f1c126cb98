//! The panels beside the field, in both languages.

use tama_engine::gfx::{Canvas, DrawnText};
use tama_engine::language::{self, tr, tr_in};
use tama_engine::level::Level;
use tama_engine::play::Medals;
use tama_engine::play::{Hud, Medal, Pack, Stage};
use tama_engine::sim::{Setup, Start, ticks};
use tama_engine::{Cartridge, View, uvec2};
use tama_tests::upgrades::{UPGRADES, owning};
use tama_tests::{BREAKER, UFO, campaign, endless, idle, level};

/// In pixels of a window of 1280×720: the left and right edges of each panel's texts.
const COLUMNS: [(f32, f32); 2] = [(10.0, 180.0), (1100.0, 1270.0)];
const SMALLEST_TEXT: f32 = 13.0;

fn full_hud() -> Hud {
    let hud = Hud::default().at(28, 30).to_beat(Some(9_888_888)).ahead_by(Some(-188_888));
    hud.with_par(Some(880_000)).with_medals(
        medals(&Medal::ALL),
        medals(&[Medal::Cleared]),
        medals(&[Medal::Par]),
    )
}

fn panel_texts(stage: &Stage, view: &View, hud: Hud) -> Vec<DrawnText> {
    let mut canvas = Canvas::new(uvec2(1280, 720));
    canvas.log_texts();
    stage.draw(view, hud, canvas.bounds(), &mut canvas);
    let is_beside_field = |text: &&DrawnText| !(185.0..1095.0).contains(&text.area.min.x);
    canvas.texts().iter().filter(is_beside_field).cloned().collect()
}

/// Also that each of the `wanted` texts has found room.
#[track_caller]
fn assert_fits(stage: &Stage, view: &View, wanted: &[&str]) {
    for tag in ["en", "ja"] {
        language::set(tag);
        let texts = panel_texts(stage, view, full_hud());
        let place = format!("{} in {tag}", stage.level().name());
        for (index, text) in texts.iter().enumerate() {
            let is_within = |(left, right)| text.area.min.x >= left && text.area.max.x <= right;
            assert!(COLUMNS.into_iter().any(is_within), "{place}: {text:?}");
            assert!(!text.is_cut && text.size >= SMALLEST_TEXT, "{place}: {text:?}");
            for other in &texts[..index] {
                assert!(!text.area.touches(other.area), "{place}: {text:?} over {other:?}");
            }
        }
        let name = tr_in("level", stage.level().name());
        for words in wanted.iter().map(|words| tr(words)).chain([name]) {
            assert!(texts.iter().any(|text| text.text == words), "{place} lacks {words}");
        }
    }
}

fn rich(players: usize) -> Setup {
    let mut setup = Setup::new(1).with_players(players);
    setup.score = 8_888_888;
    setup.lives = Some(12);
    setup
}

fn stage(game: Cartridge, level: Level, start: impl Into<Start>) -> Stage {
    Stage::start(game, level.into(), start.into())
}

#[test]
fn the_panels_fit_in_every_shipped_level() {
    for game in [BREAKER, UFO] {
        let view = game.load().unwrap();
        for level in campaign(game) {
            assert_fits(&stage(game, level, rich(1)), &view, &["Controls", "0 / 880,000"]);
        }
    }
}

#[test]
fn the_panels_fit_with_two_players_every_upgrade_and_in_a_match() {
    let view = BREAKER.load().unwrap();
    for players in [1, 2] {
        let start = owning(&UPGRADES.repeat(2), rich(players));
        let stage = stage(BREAKER, endless(BREAKER, 1, 0..1).remove(0), start);
        assert_fits(&stage, &view, &["Upgrades", "Smash streak"]);
        for arena in Pack::versus(BREAKER).unwrap().levels() {
            let stage = self::stage(BREAKER, arena.load(BREAKER).unwrap(), rich(players));
            assert_fits(&stage, &view, &["Points to win"]);
        }
    }
    let armed = level(UFO, "", "[settings]\nweapon = 'homing'\nweapon_level = 3\nwingmen = 2");
    assert_fits(&stage(UFO, armed, rich(2)), &UFO.load().unwrap(), &["No shield"]);
}

#[test]
fn par_counts_the_levels_own_points_and_the_lead_has_its_sign() {
    let view = BREAKER.load().unwrap();
    let blocks = "{ kind = 'block', x = 320, y = 100 }, { kind = 'ball', x = 320, y = 180 }, \
                  { kind = 'block', x = 20, y = 20, hits = 99 }";
    let mut stage = stage(BREAKER, level(BREAKER, blocks, ""), rich(1));
    stage.simulation_mut().play(&mut idle, ticks(0.6));
    let points = stage.simulation().tally().score() - rich(1).score;
    assert!(points > 0);
    let shows =
        |hud, words: &str| panel_texts(&stage, &view, hud).iter().any(|it| it.text == words);
    assert!(shows(Hud::default().with_par(Some(5000)), &format!("{points} / 5,000")));
    assert!(shows(Hud::default().ahead_by(Some(1200)), "+1,200"));
    assert!(shows(Hud::default().ahead_by(Some(-1200)), "-1,200"));

    let hud =
        Hud::default().with_medals(medals(&[Medal::Cleared]), Medals::NONE, medals(&Medal::ALL));
    assert!(shows(hud, "Cleared") && !shows(hud, "Flawless"));
}

#[test]
fn generated_levels_and_their_bosses_have_japanese_names() {
    for game in [BREAKER, UFO] {
        game.load().unwrap();
        language::set("ja");
        for level in endless(game, 7, 0..25) {
            let bosses = level.pieces().iter().filter(|piece| piece.kind().name() == "boss");
            let names = bosses.filter_map(tama_engine::level::boss::name);
            for name in names.chain([level.name().to_owned()]) {
                let translated = tr_in("level", &name);
                assert!(!translated.contains(|it: char| it.is_ascii_alphabetic()), "{translated}");
            }
        }
    }
    assert_eq!(tr_in("level", "Sector 12"), "セクター12");
    assert_eq!(tr_in("level", "Frozen Peas"), "Frozen Peas");
}

fn medals(listed: &[Medal]) -> Medals {
    listed.iter().fold(Medals::NONE, |set, medal| set.with(*medal, true))
}
