//! LBreakout's level sets: made here in every irregular form, and those that are installed.

use std::path::Path;

use tama_engine::collision::{Body, ShapeKind};
use tama_engine::level::{Level, Report, Source, Value};
use tama_engine::play::Pack;
use tama_engine::sim::{Outcome, Setup, Simulation, Skill};
use tama_engine::specs::{Join, WorldExt};
use tama_engine::{Vec2, dvec2, vec2};
use tama_tests::{BREAKER, assert_has};

fn one_level(author: &str, title: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| {
        (0..18).map(|row| format!("{:.<14}\n", rows.get(row).unwrap_or(&""))).collect::<String>()
    };
    format!("Level:\n{author}\n{title}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Level>, Report> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("P.I.T.A.");
    std::fs::write(&path, bytes).unwrap();
    Pack::open(BREAKER, &path)?.levels().iter().map(|level| level.load(BREAKER)).collect()
}

#[test]
fn every_brick_becomes_one_entity_in_its_place() {
    let level = read(one_level("Ann", "All", &["E#@abcvxyz*!dk", "", ".............F"], &[]))
        .unwrap()
        .remove(0);
    let hits = |piece: &tama_engine::level::Piece| {
        piece.value("hits").map_or(String::new(), |hits| hits.to_string())
    };
    let pieces: Vec<_> =
        level.pieces().iter().map(|piece| piece.kind().name().to_owned() + &hits(piece)).collect();
    let expected = "steel stone prism block1 block2 block3 hidden4 healing1 healing2 healing3 explosive growing block1 block1 block1";
    assert_eq!(pieces.join(" "), expected);
    assert_eq!((level.name(), level.author(), level.size()), ("All", "Ann", dvec2(560.0, 460.0)));
    assert_eq!(
        [0, 14].map(|index| level.pieces()[index].center()),
        [vec2(20.0, 10.0), vec2(540.0, 50.0)]
    );
}

#[test]
fn all_29_bonuses_are_told_apart() {
    let bricks = ["dddddddddddddd", "dddddddddddddd", "dd"];
    let level = read(one_level("", "", &bricks, &["012345g+-lsmbw", "fp?><jdc~!&*}{", "W"]))
        .unwrap()
        .remove(0);
    let name = |value| if let Some(Value::Choice(name)) = value { name } else { "" };
    let names: Vec<_> = level.pieces().iter().map(|piece| name(piece.value("bonus"))).collect();
    let expected = "points_200 points_500 points_1000 points_2000 points_5000 points_10000 gold_rush wide narrow life sticky energy \
                    extra_ball floor freeze gun random fast slow joker darkness chaos ghost cancel extend explosive good_magnet bad_magnet weak none";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn irregular_sets_read_like_a_clean_one() {
    let plain = one_level("Ann", "# 3", &["ab"], &["l"]).repeat(2);
    let clean = read(format!("Version: 1.02\n{plain}")).unwrap();
    assert_eq!((clean.len(), clean[1].name()), (2, "# 3"));
    for text in [
        plain.clone(),
        plain.replace('\n', "\r\n"),
        plain.replace("..\n", "..E\n"),
        plain.replace("Bricks:", "Bricks: of the level"),
        plain.trim_end().to_owned(),
        format!("{plain}\n\n"),
        format!("\u{feff}{plain}"),
    ] {
        assert_eq!(read(&text).unwrap(), clean, "{text:?}");
    }
    let latin: Vec<u8> =
        one_level("", "Été", &[], &[]).chars().map(|letter| letter as u8).collect();
    assert_eq!(read(latin).unwrap()[0].name(), "Été");
    assert_eq!(read(one_level("", "", &[], &[])).unwrap()[0].name(), "Level 1");
}

#[test]
fn a_truncated_set_names_its_line() {
    let whole = one_level("Ann", "Cut", &["ab"], &[]).repeat(2);
    let cut = |lines: usize| whole.split_inclusive('\n').take(lines).collect::<String>();
    assert_has(&read(cut(50)).unwrap_err().to_string(), &["P.I.T.A.:50:1", "in level 2", "help:"]);
    assert_has(
        &read(cut(50) + "ab..").unwrap_err().to_string(),
        &["P.I.T.A.:51:1", "14 characters"],
    );
}

/// Every set is imported, and one level in `TAMA_LBREAKOUT_STRIDE` (or in 20) is played.
#[test]
fn the_installed_sets_import_brick_for_brick_and_the_bot_wins_most() {
    let folder = Path::new("/usr/share/games/lbreakouthd/levels");
    if !folder.exists() {
        assert!(
            !Path::new("/etc/debian_version").exists(),
            "scripts/test installs lbreakouthd-data"
        );
        eprintln!("LBreakoutHD's sets are not on this system");
        return;
    }
    let stride =
        std::env::var("TAMA_LBREAKOUT_STRIDE").map_or(20, |stride| stride.parse().unwrap());
    let mut sets: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    sets.sort();
    let mut levels = 0;
    let mut played = 0;
    let mut won = 0;
    for set in &sets {
        let bytes = std::fs::read(set).unwrap();
        let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
        let grids = (0..lines.len())
            .filter(|&at| lines[at].starts_with(b"Bricks:"))
            .map(|at| &lines[at + 1..][..18]);
        let pack = Pack::open(BREAKER, set).unwrap();
        assert_eq!(pack.levels().len(), grids.clone().count(), "{set:?}");
        for (entry, grid) in pack.levels().iter().zip(grids) {
            let text = entry.source(BREAKER).unwrap();
            let level = Source::new("", text.text()).parse(BREAKER.schema()).unwrap().into_level();
            let centers: Vec<_> = level.pieces().iter().map(|piece| piece.center()).collect();
            assert_eq!(centers, brick_centers(grid), "{}", entry.label());
            levels += 1;
            if levels % stride == 0 {
                played += 1;
                if play_watching_the_balls(&level, entry.label()) == Some(Outcome::Won) {
                    won += 1;
                }
            }
        }
    }
    println!("{} sets, {levels} levels; the bot won {won} of {played}", sets.len());
    assert!(sets.len() >= 100 && won * 10 >= played * 8, "{won} of {played}");
}

fn brick_centers(rows: &[&[u8]]) -> Vec<Vec2> {
    let mut centers = Vec::new();
    for (row, letters) in rows.iter().enumerate() {
        for (column, &letter) in letters[..14].iter().enumerate() {
            if letter != b'.' {
                centers.push(vec2(column as f32 * 40.0 + 20.0, row as f32 * 20.0 + 10.0));
            }
        }
    }
    centers
}

fn play_watching_the_balls(level: &Level, label: &str) -> Option<Outcome> {
    let mut simulation = Simulation::new(BREAKER, level, Setup::new(0));
    let mut bot = BREAKER.bot(Skill::Best, 0).unwrap();
    let room = level.field().grown(0.01);
    for until in (0..=72_000).step_by(30) {
        if let Some(outcome) = simulation.play(&mut *bot, until) {
            if outcome == Outcome::Lost {
                println!("lost: {label}");
            }
            return Some(outcome);
        }
        let bodies = simulation.world().read_storage::<Body>();
        let mut balls = bodies.join().filter(|body| body.shape.kind() == ShapeKind::Circle);
        assert_eq!(balls.find(|ball| !room.contains(ball.center())), None, "{label}");
    }
    println!("timeout: {label}, {} warnings", BREAKER.warnings(level).len());
    None
}
