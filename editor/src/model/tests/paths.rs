use tama_engine::{Rng, vec2};

use super::{Bench, at};
use crate::model::{Axis, Button, Handle, PathHandle, PathTag, Pointer, Tool, members_of_trains};

const RICH: &str = r#"[{ pause = 1 }, { x = 200, y = 0, corner = true }, [200, 100], "back"]"#;

impl Bench {
    /// With one piece at (100, 100), which is selected, and the Path tool.
    fn with_mover(game: &str, keys: &str) -> Self {
        let kind = if game == "ufo" { "dart" } else { "block" };
        let mut bench = Self::of(&format!(
            "format = 1\ngame = '{game}'\nname = ''\n\
             entities = [\n  {{ kind = '{kind}', x = 100, y = 100, {keys} }}, # mine\n]\n"
        ));
        bench.select_all().tools.tool = Tool::Path;
        bench
    }

    fn path(&self, piece: usize) -> String {
        self.document.level().pieces()[piece].value("path").unwrap().to_string()
    }

    fn tag(&self, is_wanted: impl Fn(PathTag) -> bool) -> [f64; 2] {
        let handles = self.tools.handles(self.document.draft(), at([0.0; 2]).reach);
        let is_it = |handle| matches!(handle, Handle::Path(PathHandle::Tag(tag)) if is_wanted(tag));
        handles.iter().find(|(handle, _)| is_it(*handle)).unwrap().1.as_dvec2().to_array()
    }

    fn shift_click(&mut self, place: [f64; 2]) -> &mut Self {
        self.stroke(Button::Left, [Pointer { shift: true, ..at(place) }])
    }

    fn members(&self) -> Vec<[f32; 2]> {
        let members = members_of_trains(self.document.game(), self.document.draft(), |_| true);
        members.map(|member| member.center.round().to_array()).collect()
    }
}

#[test]
fn a_path_is_drawn_dragged_split_and_shortened() {
    let mut bench = Bench::with_mover("breaker", "hits = 2");
    bench.select(&[]);
    for point in [[100.0, 100.0], [200.0, 100.0], [200.0, 200.0]] {
        bench.drag(Tool::Path, &[point]);
    }
    assert_eq!(
        bench.drag(Tool::Path, &[[201.0, 101.0], [250.0, 100.0]]).path(0),
        "[[150, 0], [100, 100]]"
    );
    assert_eq!(bench.stroke(Button::Right, [at([250.0, 100.0])]).path(0), "[[100, 100]]");
    assert_eq!(
        bench.drag(Tool::Path, &[[150.0, 150.0], [200.0, 100.0]]).path(0),
        "[[100, 0], [100, 100]]"
    );
    assert!(bench.text().starts_with("format = 1"));
}

#[test]
fn shift_makes_a_corner_and_a_shaky_click_moves_nothing() {
    let mut bench = Bench::with_mover("ufo", "path = [[101, 3]]");
    bench.drag(Tool::Path, &[[203.0, 104.0], [204.0, 105.0]]);
    assert!(!bench.document.can_undo());
    bench.shift_click([203.0, 104.0]).shift_click([100.0, 300.0]);
    assert_eq!(
        bench.path(0),
        "[{ x = 101, y = 3, corner = true }, { x = 0, y = 200, corner = true }]"
    );
    assert!(bench.text().starts_with("format = 2") && bench.text().contains("# mine"));
    bench.shift_click([201.0, 103.0]).shift_click([100.0, 300.0]);
    assert_eq!(bench.path(0), "[[101, 3], [0, 200]]");
}

#[test]
fn tags_set_the_pause_the_end_and_the_count() {
    let mut bench = Bench::with_mover("ufo", "hits = 2");
    bench.drag(Tool::Path, &[[300.0, 100.0]]);
    let pause = bench.tag(|tag| matches!(tag, PathTag::Pause { .. }));
    bench.drag(Tool::Path, &[pause]).drag(Tool::Path, &[pause, [pause[0] + 42.0, pause[1]]]);
    let end = bench.tag(|tag| matches!(tag, PathTag::End(_)));
    bench.stroke(Button::Right, [at(end)]);
    assert_eq!(bench.path(0), r#"[{ x = 200, y = 0, pause = 1.2 }, "leave"]"#);

    let train = bench.tag(|tag| matches!(tag, PathTag::Train { .. }));
    bench
        .drag(Tool::Path, &[train, [train[0] + 30.0, train[1]]])
        .stroke(Button::Right, [at(train)]);
    assert!(bench.pieces()[0].ends_with("count = 5"), "{:?}", bench.pieces());
}

#[test]
fn a_block_is_offered_no_end_that_it_cannot_have() {
    let mut bench = Bench::with_mover("breaker", "path = [[200, 0], 'stay']");
    let end = bench.tag(|tag| matches!(tag, PathTag::End(_)));
    assert_eq!(bench.drag(Tool::Path, &[end]).path(0), "[[200, 0]]");
}

#[test]
fn flipping_and_copying_keep_corners_pauses_and_the_train() {
    let mut bench = Bench::with_mover("ufo", &format!("path = {RICH}, count = 3"));
    let copied = bench.document.draft().selection_as_text();
    bench.document.edit(|draft| draft.flip(Axis::X));
    bench.document.edit(|draft| draft.insert(draft.excerpt_in(&copied).unwrap().pieces));
    assert_eq!([bench.path(0), bench.path(1)], [RICH.replace("200", "-200"), RICH.to_owned()]);
    assert_eq!(bench.members(), [55.0, 10.0, 145.0, 190.0].map(|x| [x, 100.0]));
}

#[test]
fn a_click_on_a_member_selects_its_train() {
    let keys = "path = [[400, 0], 'stay'], speed = 100, count = 3, interval = 1";
    let mut bench = Bench::with_mover("ufo", keys);
    assert_eq!(bench.members(), [[500.0, 100.0], [400.0, 100.0], [300.0, 100.0]]);
    bench.select(&[]).drag(Tool::Select, &[[400.0, 100.0], [400.0, 132.0]]);
    assert_eq!(bench.document.level().pieces()[0].center(), vec2(100.0, 132.0));
}

#[test]
fn a_full_path_refuses_another_point() {
    let mut bench = Bench::with_mover("ufo", &format!("path = [{}]", "[9, 9], ".repeat(256)));
    bench.drag(Tool::Path, &[[400.0, 400.0], [420.0, 400.0]]);
    assert!(!bench.document.can_undo());
    assert!(bench.document.take_notice().unwrap().contains("256 points"));
}

#[test]
fn any_use_of_the_handles_is_saved_as_it_is_and_can_be_undone() {
    for seed in 0..20 {
        let rng = &mut Rng::new(seed);
        let mut bench = Bench::with_mover("ufo", &format!("path = {RICH}"));
        let before = bench.text();
        for _ in 0..25 {
            let anywhere = |rng: &mut Rng| [640, 480].map(|side| f64::from(rng.below(side)));
            let mut places = vec![anywhere(rng)];
            let handles = bench.tools.handles(bench.document.draft(), at([0.0; 2]).reach);
            places.extend(handles.iter().map(|(_, at)| at.as_dvec2().to_array()));
            let press = Pointer { shift: rng.chance(0.3), ..at(*rng.pick(&places).unwrap()) };
            let button = if rng.chance(0.25) { Button::Right } else { Button::Left };
            let release = if rng.chance(0.5) { press } else { at(anywhere(rng)) };
            bench.stroke(button, [press, release]);
            assert_eq!(Bench::of(&bench.text()).pieces(), bench.pieces(), "seed {seed}");
        }
        while bench.document.can_undo() {
            bench.document.undo();
        }
        assert_eq!(bench.text(), before, "seed {seed}");
    }
}
