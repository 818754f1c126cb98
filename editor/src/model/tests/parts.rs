use tama_engine::level::{Kind, Value};
use tama_engine::{DVec2, dvec2};

use super::Bench;
use crate::model::{Axis, Draft, Edge, Tool};

const BOSS: &str = "format = 2\ngame = 'ufo'\nname = ''\nentities = [
  { kind = 'boss', x = 200, y = 100, id = 'b', wave = 2 },
  { kind = 'part', x = 120, y = 120, of = 'b' },
  { kind = 'phase', x = 200, y = 100, id = 'one', of = 'b' },
  { kind = 'gun', x = 180, y = 110, of = 'one' },
  { kind = 'phase', x = 200, y = 100, id = 'two', of = 'b', health = 50, path = [[40, 10]] },
  { kind = 'gun', x = 230, y = 110, of = 'two' },
  { kind = 'turret', x = 500, y = 300 },
]\n";

impl Bench {
    fn kind(&self, name: &str) -> &'static Kind {
        self.document.level().schema().kinds().iter().find(|kind| kind.name() == name).unwrap()
    }

    fn paint_kind(&mut self, name: &str, at: [f64; 2]) -> &mut Self {
        let is_it = |brush: &crate::model::Brush| brush.piece().kind().name() == name;
        self.tools.kind = self.tools.brushes.iter().position(is_it).unwrap();
        self.drag(Tool::Pencil, &[at])
    }

    fn owners(&self) -> Vec<Option<usize>> {
        let level = self.document.level();
        (0..level.pieces().len()).map(|index| level.owner(index)).collect()
    }

    /// From the boss to each of its pieces.
    fn offsets(&self, boss: usize) -> Vec<DVec2> {
        let level = self.document.level();
        let offset =
            |part: usize| level.pieces()[part].position() - level.pieces()[boss].position();
        level.all_parts(boss).into_iter().map(offset).collect()
    }
}

#[test]
fn parts_keep_their_places_however_their_owner_is_moved() {
    let moves: [fn(&mut Draft); 3] = [
        |draft| draft.nudge(dvec2(13.0, 7.0)),
        |draft| draft.align(Axis::Y, Edge::End),
        |draft| draft.align(Axis::X, Edge::Middle),
    ];
    for selection in [&[0][..], &[0, 1, 3], &[0, 1, 2, 3, 4, 5, 6]] {
        for change in moves {
            let mut bench = Bench::of(BOSS);
            let offsets = bench.offsets(0);
            bench.select(selection).document.edit(change);
            assert_ne!(bench.places()[0], [200.0, 100.0]);
            assert_eq!(bench.offsets(0), offsets);
            assert_eq!(bench.selected_indices(), selection);
        }
    }
}

#[test]
fn a_part_can_be_dragged_on_its_selected_owner_and_a_phase_cannot_be_moved() {
    let mut bench = Bench::of(BOSS);
    bench.select(&[0]).drag(Tool::Select, &[[180.0, 110.0], [200.0, 126.0]]);
    assert_eq!(
        bench.places()[..4],
        [[200.0, 100.0], [120.0, 120.0], [200.0, 100.0], [200.0, 126.0]]
    );
    let places = bench.places();
    bench.select(&[2]).document.edit(|draft| draft.nudge(DVec2::X));
    assert_eq!(bench.places(), places);
}

#[test]
fn the_first_click_on_a_part_takes_the_whole_that_it_covers() {
    let mut bench = Bench::of(BOSS);
    let gun = [180.0, 110.0];
    assert_eq!(bench.drag(Tool::Select, &[gun]).selected_indices(), [0]);
    assert_eq!(bench.drag(Tool::Select, &[gun]).selected_indices(), [3]);
    // This one lies beside the boss.
    assert_eq!(bench.select(&[6]).drag(Tool::Select, &[[115.0, 120.0]]).selected_indices(), [1]);
}

#[test]
fn stretching_an_owner_spreads_its_parts() {
    let mut bench = Bench::of(BOSS);
    bench.tools.grid.snaps = false;
    bench.select(&[0]).drag(Tool::Select, &[[275.0, 100.0], [425.0, 100.0]]);
    assert_eq!(bench.offsets(0)[..3], [dvec2(-160.0, 20.0), DVec2::ZERO, dvec2(-40.0, 10.0)]);
}

#[test]
fn parts_flip_and_are_copied_and_deleted_with_their_owner() {
    let mut bench = Bench::of(BOSS);
    let offsets = bench.offsets(0);
    bench.select(&[0]).document.edit(|draft| draft.duplicate(dvec2(200.0, 0.0)));
    assert_eq!(bench.selected_indices(), [7]);
    assert_eq!(bench.owners()[7..], [None, Some(7), Some(7), Some(9), Some(7), Some(11)]);

    bench.document.edit(|draft| draft.flip(Axis::X));
    assert_eq!(bench.offsets(7), Vec::from_iter(offsets.iter().map(|it| it.with_x(-it.x))));
    assert!(bench.pieces()[11].contains("path = [[-40, 10]]"));

    bench.document.edit(Draft::remove_selected);
    assert_eq!(bench.text(), BOSS);
    bench.select(&[4]).document.edit(Draft::remove_selected);
    assert_eq!(bench.owners(), [None, Some(0), Some(0), Some(2), None]);
}

#[test]
fn a_cut_owner_is_pasted_whole() {
    let mut bench = Bench::of(BOSS);
    let offsets = bench.offsets(0);
    let text = bench.select(&[0]).document.draft().selection_as_text();
    bench.document.edit(Draft::cut);
    assert_eq!(bench.places(), [[500.0, 300.0]]);
    let excerpt = bench.document.draft().excerpt_in(&text).unwrap();
    bench.document.edit(|draft| draft.paste(excerpt, dvec2(40.0, 0.0)));
    assert_eq!(bench.places()[1], [240.0, 100.0]);
    assert_eq!(bench.offsets(1), offsets);
}

#[test]
fn the_field_has_one_phase_at_a_time_and_parts_are_in_their_owners_wave() {
    let mut bench = Bench::of(BOSS);
    let shown = |bench: &mut Bench| {
        bench.tools.follow_owners(bench.document.draft());
        let pieces = bench.document.level().pieces();
        Vec::from_iter((0..pieces.len()).filter(|&index| bench.tools.is_shown(&pieces[index])))
    };
    assert_eq!(shown(&mut bench), [0, 1, 3, 6]);
    assert_eq!(shown(bench.select(&[4]).select(&[])), [0, 1, 5, 6]);
    bench.tools.wave = Some(1);
    assert_eq!(shown(&mut bench), [6]);
}

#[test]
fn a_painted_boss_works_at_once_and_painted_parts_join_the_nearest() {
    let mut bench = Bench::of(BOSS);
    bench.paint_kind("boss", [480.0, 100.0]);
    assert_eq!(bench.owners()[7..], [None, Some(7), Some(8)]);
    bench.select(&[4]).paint_kind("gun", [200.0, 80.0]).paint_kind("weak_point", [480.0, 100.0]);
    assert_eq!(bench.owners()[10..], [Some(4), Some(7)]);
    assert_eq!(bench.document.game().warnings(bench.document.level()), []);
}

#[test]
fn a_new_part_joins_what_is_selected_at_a_free_place() {
    let mut bench = Bench::of(BOSS);
    let add = |bench: &mut Bench, selected: usize, name: &str| {
        let kind = bench.kind(name);
        let owner = bench.select(&[selected]).document.draft().owner_for(0, kind).unwrap();
        bench.document.edit(|draft| draft.add_part(owner, kind, false));
        bench.owners()[bench.selected_indices()[0]]
    };
    assert_eq!(add(&mut bench, 0, "part"), Some(0));
    assert_eq!(add(&mut bench, 5, "weak_point"), Some(4));
    assert_ne!(bench.places()[7], bench.places()[8]);
    assert_eq!(add(&mut bench, 1, "gun"), Some(1));
    assert_eq!(add(&mut bench, 3, "phase"), Some(0));
    assert_eq!(bench.document.level().pieces()[10].value("health"), Some(Value::Number(25.0)));
    assert_eq!(bench.owners()[11], Some(10));
}

#[test]
fn a_ready_made_boss_is_taken_apart_beside_another_and_keeps_what_was_set() {
    let queen = "{ kind = 'queen', x = 200, y = 100, hits = 7, wave = 3 },";
    let text = format!("format = 1\ngame = 'ufo'\nname = ''\nentities = [\n{queen}\n{queen}\n]\n");
    let mut bench = Bench::of(&text);
    for index in [0, 1] {
        bench.document.edit(|draft| draft.take_apart(index));
    }
    assert_eq!(bench.offsets(0).len(), 17);
    assert_eq!(bench.offsets(0), bench.offsets(1));
    assert!(bench.pieces()[1].contains("hits = 7") && bench.pieces()[1].contains("wave = 3"));
    assert_eq!(Bench::of(&bench.text()).document.level(), bench.document.level());
}

#[test]
fn a_part_is_repeated_around_its_boss() {
    let mut bench = Bench::of(BOSS);
    bench.document.edit(|draft| {
        draft.select_only(1);
        draft.repeat_in_ring(2);
    });
    assert_eq!(bench.owners()[7..], [Some(0)]);
    assert_eq!(bench.document.level().pieces()[7].position(), dvec2(280.0, 80.0));
}
