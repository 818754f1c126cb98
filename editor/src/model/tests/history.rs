use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tama_engine::gfx::Color;
use tama_engine::level::{Allowed, LevelFile, Source, Value};
use tama_engine::{Rng, dvec2};

use super::saving::LAYOUTS;
use super::tile_saving::TILE_LAYOUTS;
use super::tiles::edit_tiles_at_random;
use super::{Bench, at};
use crate::model::splice::spliced;
use crate::model::{
    Axis, Button, Draft, Edge, LinkSource, Pointer, PropertyBrush, Tool, part_kinds,
};

/// Levels with a property of every type. Like the other layouts, each has three pieces.
const PROPERTY_LAYOUTS: [&str; 2] = [
    "# top\nformat = 2 # new\ngame = 'vault'\nname = ''\nmine = 1\nentities = [\n\
     { id = 7, kind = 'door', x = 50, y = 50 }, # east\n\
     { kind = 'key', x = 90, y = 50, opens = 7 },\n\
     { kind = 'rock', x = 170, y = 70, angle = 30, outline = [\n[0, -40], # peak\n[40, 40], [-40, 40]] },\n\
     ]\nsettings.start = '7'\n",
    "# top\r\nformat = 1\r\ngame = 'vault'\r\nname = ''\r\nmine = 1\r\n\r\n\
     [[entities]]\r\nkind = 'wall'\r\nx = 60\r\ny = 90\r\ntext = '''\r\na\r\nb''' # sign\r\n\r\n\
     [[entities]]\r\nkind = 'door'\r\nx = 50\r\ny = 50\r\n\r\n\
     [[entities]]\r\nkind = 'dial'\r\nx = 90\r\ny = 50\r\nid = 3 # its own\r\n",
];

/// A level whose pieces are parts of each other.
const BOSS_LAYOUT: &str = "# top\nformat = 2\ngame = 'ufo'\nname = ''\nmine = 1\nentities = [\n\
     { kind = 'boss', x = 150, y = 100, id = 'b' }, # big\n\
     { kind = 'phase', x = 150, y = 100, id = 'p', of = 'b' },\n\
     { kind = 'gun', x = 150, y = 120, of = 'p' },\n]\n";

fn any_layout() -> impl Strategy<Value = &'static str> {
    prop::sample::select([&LAYOUTS[..], &PROPERTY_LAYOUTS, &TILE_LAYOUTS, &[BOSS_LAYOUT]].concat())
}

/// Drags one of the selection's handles, or links the selection to a piece.
fn drag_or_link_at_random(bench: &mut Bench, rng: &mut Rng) {
    let links = [LinkSource::Selection("opens"), LinkSource::Setting("start")].map(Tool::Link);
    bench.tools.tool = *rng.pick(&[Tool::Select, Tool::Outline, links[0], links[1]]).unwrap();
    let handles = bench.tools.handles(bench.document.draft(), at([0.0; 2]).reach);
    let mut places: Vec<_> = handles.iter().map(|(_, at)| at.as_dvec2().to_array()).collect();
    if places.is_empty() {
        places = bench.places();
    }
    let Some(&start) = rng.pick(&places) else { return };
    let end = start.map(|coordinate| coordinate + f64::from(rng.below(120)) - 60.0);
    let button = if rng.chance(0.15) { Button::Right } else { Button::Left };
    bench.stroke(button, [at(start), at(end)]);
}

/// Does what a button of the outline does.
fn build_at_random(draft: &mut Draft, rng: &mut Rng) {
    let whole = draft.selected_whole().unwrap();
    let kinds = part_kinds(draft.level().schema(), draft.level().pieces()[whole].kind());
    let Some(&kind) = rng.pick(&kinds) else { return draft.take_apart(whole) };
    let part = rng.pick(&draft.level().all_parts(whole)).copied().filter(|_| rng.chance(0.4));
    match part.and_then(|part| Some((part, draft.neighbor_part(part, true)?))) {
        Some((part, next)) => draft.swap_parts(part, next),
        None => draft.add_part(draft.owner_for(whole, kind).unwrap(), kind, rng.chance(0.3)),
    }
}

/// One gesture, of any sort.
fn edit_at_random(bench: &mut Bench, rng: &mut Rng) {
    use Tool::*;
    let axis = *rng.pick(&[Axis::X, Axis::Y]).unwrap();
    if bench.tools.layers.has_tiles() && rng.chance(0.6) {
        return edit_tiles_at_random(bench, rng);
    }
    let Bench { document, tools } = bench;
    match rng.below(34) {
        0 => document.edit(|draft| draft.flip(axis)),
        1 => document.edit(|draft| {
            draft.align(axis, *rng.pick(&[Edge::Start, Edge::Middle, Edge::End]).unwrap())
        }),
        2 => document.edit(|draft| draft.distribute(axis)),
        3 => document.edit(|draft| draft.nudge(dvec2(0.1, -3.0))),
        4 if document.level().pieces().len() < 200 => {
            document.edit(|draft| draft.duplicate(dvec2(5.0, 5.0)))
        }
        5 => document.edit(|draft| draft.remove(|_, is_selected| is_selected)),
        6 | 7 => document.edit(|draft| draft.select(|_, _, _| rng.chance(0.4))),
        8 | 9 => document.edit(|draft| {
            for piece in draft.selected_mut() {
                let properties: Vec<_> = piece.kind().properties().collect();
                let Some(&property) = rng.pick(&properties) else { continue };
                let value = match property.allowed {
                    _ if rng.chance(0.4) => property.default_value(),
                    Allowed::Choice { options, .. } => Value::Choice(rng.pick(options).unwrap()),
                    Allowed::Color { .. } => Value::Color(Color::hex(rng.below(1 << 24))),
                    Allowed::Lines => Value::Text("# a\n\"b\"\n".into()),
                    Allowed::Picture | Allowed::Sound => Value::File(LevelFile::new("a/#.x").unwrap()),
                    _ => Value::Number(rng.below(90).into()),
                };
                piece.set(property.name, value);
            }
        }),
        10 | 11 => document.edit(|draft| {
            draft.edit_level(|level| match rng.below(5) {
                0 => level.set_name(*rng.pick(&["", "A \"name\"\n"]).unwrap()),
                1 => level.set_author(*rng.pick(&["", "ステージ"]).unwrap()),
                2 => level.set_size(dvec2(640.0, *rng.pick(&[480.0, 600.5]).unwrap())),
                _ if level.schema().game() == "caves" => _ = level.set("time", rng.below(3) + 59),
                3 => _ = level.set("ball_speed", *rng.pick(&[300.0, 450.0]).unwrap()),
                _ => _ = level.set("backdrop", Value::Choice(rng.pick(&["dusk", "city"]).unwrap())),
            })
        }),
        12 => document.edit(|draft| {
            let text = match draft.level().schema().game() {
                "caves" => "{ kind = 'coin', x = 5, y = 5 }",
                "ufo" => "{ kind = 'queen', x = 5, y = 5 }, { kind = 'plate', x = 5, y = 9, of = 'b' }",
                "breaker" => "{ kind = 'ball', x = 5, y = 5 }",
                _ => "{ kind = 'door', x = 5, y = 5, id = 7, opens = 7 }, { kind = 'key', x = 5, y = 9, opens = 'door-1' }",
            };
            draft.insert(draft.excerpt_in(text).unwrap().pieces)
        }),
        13..=17 if document.draft().selected_whole().is_some() => {
            document.edit(|draft| build_at_random(draft, rng))
        }
        13..=18 => drag_or_link_at_random(bench, rng),
        19 => document.change_kind(rng.pick(document.level().schema().kinds()).unwrap()),
        20 if !document.draft().has_selected_at_least(20) => tools.make_stamp(document),
        21 => {
            let Some(piece) = rng.pick(document.level().pieces()).cloned() else { return };
            let brushes = PropertyBrush::all(document.level().schema());
            let Some(brush) = rng.pick(&brushes) else { return };
            tools.paint_property_of(piece, brush.name());
            let places = bench.places();
            bench.drag(PaintProperty, &places[..places.len().min(5)]);
        }
        _ => {
            let all = [Select, Select, Pencil, Eraser, Line, Rectangle, Fill, Eyedropper, Path, Stamp];
            tools.tool = *rng.pick(&all).unwrap();
            if tools.tool == Fill && rng.chance(0.8) {
                tools.tool = Pencil;
            }
            tools.mirrors = rng.chance(0.2);
            tools.kind = rng.below(tools.brushes.len() as u32) as usize;
            let button = if rng.chance(0.2) { Button::Right } else { Button::Left };
            let pointers = (0..=rng.below(3)).map(|_| Pointer {
                shift: rng.chance(0.2),
                ctrl: rng.chance(0.2),
                ..at([rng.below(260).into(), rng.below(130).into()])
            });
            bench.stroke(button, pointers.collect::<Vec<_>>());
        }
    }
}

#[test]
fn one_drag_is_one_step_and_one_that_changes_nothing_is_none() {
    let mut bench = Bench::empty("breaker");
    bench.drag(Tool::Eraser, &[[5.0, 5.0], [99.0, 99.0]]);
    assert!(!bench.document.can_undo() && !bench.document.is_unsaved());
    bench.drag(Tool::Pencil, &[[5.0, 5.0], [99.0, 99.0], [300.0, 20.0]]);
    bench.drag(Tool::Select, &[[20.0, 10.0], [200.0, 200.0], [20.0, 10.0]]).document.undo();
    assert!(
        bench.places().is_empty() && !bench.document.can_undo() && !bench.document.is_unsaved()
    );
}

proptest! {
    #![proptest_config(Config { cases: 40, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn two_hundred_random_edits_undo_and_redo_exactly(layout in any_layout(), seed: u64) {
        let mut bench = Bench::of(layout);
        let rng = &mut Rng::new(seed);
        let mut levels = vec![bench.document.level().clone()];
        for _ in 0..200 {
            edit_at_random(&mut bench, rng);
            levels.push(bench.document.level().clone());
        }
        levels.dedup();
        for level in levels.iter().rev().skip(1) {
            bench.document.undo();
            prop_assert_eq!(bench.document.level(), level);
        }
        prop_assert!(!bench.document.can_undo() && bench.text() == layout);
        prop_assert!(levels.len() > 50);
        for level in &levels[1..] {
            bench.document.redo();
            prop_assert_eq!(bench.document.level(), level);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    /// A save never has to fall back on writing the file afresh.
    #[test]
    fn any_edits_are_spliced_into_any_layout(layout in any_layout(), seed: u64) {
        let mut bench = Bench::of(layout);
        let rng = &mut Rng::new(seed);
        let old = bench.document.level().clone();
        for _ in 0..12 {
            edit_at_random(&mut bench, rng);
            let text = spliced(layout, &old, bench.document.draft()).expect("edits that do not overlap");
            let read = Source::new("a.toml", &text).parse(old.schema()).map_err(|report| format!("{report}\n{text}"));
            prop_assert_eq!(read.map(|parsed| parsed.level() == bench.document.level()), Ok(true), "{}", text);
            let format = bench.document.level().format();
            prop_assert!(text.lines().any(|line| line.replace(' ', "").contains(&format!("format={format}"))), "{}", text);
            prop_assert!(text.contains("# top") && text.contains("mine = 1"), "{}", text);
            // Only a piece that is deleted takes comments with it.
            if bench.document.draft().entries().filter(|entry| entry.origin.is_some()).count() == 3 {
                for comment in layout.lines().filter_map(|line| Some(&line[line.find("# ")?..])) {
                    prop_assert!(text.contains(comment), "no {} in {}", comment, text);
                }
            }
        }
    }
}
