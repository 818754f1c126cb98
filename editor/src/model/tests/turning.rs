//! Turned pieces and outlines.

use tama_engine::level::Piece;
use tama_engine::{Rng, Vec2, dvec2};

use super::{Bench, at};
use crate::model::{Axis, Button, Pointer, Tool};

const DIAGONAL: &str = "{ kind = 'wall', x = 200, y = 200, angle = 45 }";
const ELL: &str = "outline = [[-40, -40], [40, -40], [40, 0], [0, 0], [0, 40], [-40, 40]]";

fn selected_count(bench: &Bench) -> usize {
    bench.document.draft().selected().count()
}

#[test]
fn the_handle_turns_in_steps_of_fifteen_degrees_unless_ctrl_is_held() {
    let mut bench = Bench::with_pieces("{ kind = 'wall', x = 200, y = 200 }");
    bench.select_all().drag(Tool::Select, &[[200.0, 172.0], [300.0, 0.0], [300.0, 110.0]]);
    assert_eq!(bench.pieces(), ["wall, x = 200, y = 200, angle = 45"]);
    assert!(bench.text().starts_with("format = 2 # top\n"));

    bench.document.undo();
    assert!(!bench.document.can_undo() && bench.text().starts_with("format = 1 # top\n"));
    let freely = |point| Pointer { ctrl: true, ..at(point) };
    bench.stroke(Button::Left, [[200.0, 172.0], [100.0, 110.0]].map(freely));
    assert_eq!(bench.pieces(), ["wall, x = 200, y = 200, angle = -48"]);
}

#[test]
fn several_pieces_turn_as_a_whole() {
    let mut bench = Bench::with_pieces(
        "{ kind = 'wall', x = 100, y = 200 }, { kind = 'wall', x = 300, y = 200 }",
    );
    bench.select_all().drag(Tool::Select, &[[200.0, 172.0], [400.0, 200.0]]);
    let turned = ["wall, x = 200, y = 100, angle = 90", "wall, x = 200, y = 300, angle = 90"];
    assert_eq!(bench.pieces(), turned);
}

#[test]
fn clicks_boxes_and_the_eraser_miss_the_empty_parts_of_a_pieces_bounds() {
    let rock = format!("{{ kind = 'rock', x = 200, y = 200, angle = -90, {ELL} }}");
    for piece in [DIAGONAL, &rock] {
        let mut bench = Bench::with_pieces(piece);
        assert_eq!(selected_count(bench.drag(Tool::Select, &[[230.0, 170.0]])), 0);
        assert_eq!(selected_count(bench.drag(Tool::Select, &[[300.0, 99.0], [225.0, 175.0]])), 0);
        bench.drag(Tool::Eraser, &[[300.0, 99.0], [225.0, 175.0]]);
        assert_eq!(selected_count(bench.drag(Tool::Select, &[[230.0, 230.0]])), 1);
        assert!(bench.drag(Tool::Eraser, &[[300.0, 99.0], [150.0, 250.0]]).pieces().is_empty());
    }
}

#[test]
fn a_piece_can_be_painted_beside_a_turned_one_but_not_across_it() {
    let mut bench = Bench::with_pieces(DIAGONAL);
    bench.tools.kind = 3;
    bench.drag(Tool::Pencil, &[[230.0, 230.0]]).drag(Tool::Pencil, &[[230.0, 170.0]]);
    assert_eq!(bench.places(), [[200.0, 200.0], [230.0, 170.0]]);
}

#[test]
fn a_turned_piece_is_resized_along_itself_and_its_other_end_stays() {
    let mut bench = Bench::with_pieces("{ kind = 'wall', x = 200, y = 200, angle = 90 }");
    bench.select_all().drag(Tool::Select, &[[200.0, 250.0], [260.0, 291.0]]);
    assert_eq!(bench.pieces(), ["wall, x = 200, y = 220, w = 140, angle = 90"]);
}

#[test]
fn a_flip_mirrors_every_corner_and_a_second_one_changes_it_back() {
    let rng = &mut Rng::new(3);
    for _ in 0..50 {
        let [a, b, c] = [(); 3].map(|()| rng.below(359) as i32 - 179);
        let mut bench = Bench::with_pieces(&format!(
            "{{ kind = 'wall', x = 100, y = 100, angle = {a} }},
             {{ kind = 'rock', x = 300, y = 150, angle = {b}, {ELL} }},
             {{ kind = 'cannon', x = 200, y = 300, angle = {c}, {ELL} }}"
        ));
        let before = bench.select_all().document.level().clone();
        let middle = bench.document.draft().selection_bounds().unwrap().center();
        for (axis, normal) in [(Axis::X, Vec2::X), (Axis::Y, Vec2::Y)] {
            bench.document.edit(|draft| draft.flip(axis));
            let pieces = bench.document.level().pieces();
            for (old, new) in before.pieces().iter().zip(pieces) {
                for corner in old.corners() {
                    let wanted = middle + (corner - middle).reflect(normal);
                    assert!(new.corners().iter().any(|it| it.distance(wanted) < 0.01), "{new}");
                }
            }
            let aim = |piece: &Piece| Vec2::from_angle(piece.angle());
            assert!(aim(&pieces[2]).abs_diff_eq(aim(&before.pieces()[2]).reflect(normal), 1e-4));

            bench.document.edit(|draft| draft.flip(axis));
            for (old, new) in before.pieces().iter().zip(bench.document.level().pieces()) {
                assert!(old.position().distance(new.position()) < 0.01);
                assert_eq!(
                    (old.angle(), old.value("outline")),
                    (new.angle(), new.value("outline"))
                );
            }
        }
    }
}

#[test]
fn a_flip_leaves_alone_an_upright_wall_and_a_games_own_angle() {
    let mut bench = Bench::with_pieces(
        "{ kind = 'wall', x = 100, y = 100 }, { kind = 'dial', x = 100, y = 200, angle = 30 }",
    );
    bench.select_all().document.edit(|draft| draft.flip(Axis::X));
    assert!(!bench.document.can_undo());
}

#[test]
fn the_mirror_switch_paints_the_opposite_angle() {
    let mut bench = Bench::with_pieces(DIAGONAL);
    bench.drag(Tool::Eyedropper, &[[200.0, 200.0]]).tools.mirrors = true;
    bench.drag(Tool::Pencil, &[[90.0, 390.0]]);
    let painted = ["wall, x = 90, y = 390, angle = 45", "wall, x = 550, y = 390, angle = -45"];
    assert_eq!(bench.pieces()[1..], painted);
}

#[test]
fn stretching_a_group_keeps_the_ends_of_a_diagonal_wall_in_their_places() {
    let mut bench = Bench::with_pieces(&format!(
        "{DIAGONAL}, {{ kind = 'key', x = 110, y = 110 }}, {{ kind = 'key', x = 290, y = 290 }}"
    ));
    bench.select_all().drag(Tool::Select, &[[300.0, 200.0], [500.0, 200.0]]);
    let wall = &bench.document.level().pieces()[0];
    let to_end = Vec2::from_angle(wall.angle()) * wall.size().x / 2.0;
    assert_eq!(wall.position(), dvec2(300.0, 200.0));
    assert!(to_end.abs_diff_eq(Vec2::new(70.71, 35.355), 0.01), "{wall}");
}

#[test]
fn an_outline_is_edited_by_its_corners_and_never_crosses_itself() {
    let mut bench = Bench::with_pieces("{ kind = 'rock', x = 200, y = 200, angle = 90 }");
    let outline =
        |bench: &Bench| bench.document.level().pieces()[0].value("outline").unwrap().to_string();
    bench.drag(Tool::Outline, &[[200.0, 200.0]]).drag(Tool::Outline, &[[240.0, 160.0]]);
    assert!(!bench.document.can_undo());

    bench.drag(Tool::Outline, &[[240.0, 200.0], [260.0, 200.0], [270.0, 200.0]]);
    assert_eq!(outline(&bench), "[[-40, -40], [0, -70], [40, -40], [40, 40], [-40, 40]]");
    bench.drag(Tool::Outline, &[[270.0, 200.0], [200.0, 200.0], [100.0, 200.0]]);
    assert_eq!(outline(&bench), "[[-40, -40], [0, 0], [40, -40], [40, 40], [-40, 40]]");
    assert!(bench.document.take_notice().unwrap().contains("cannot cross"));

    for corner in [[200.0, 200.0], [240.0, 160.0], [240.0, 240.0]] {
        bench.stroke(Button::Right, [at(corner)]);
    }
    assert_eq!(outline(&bench), "[[40, -40], [40, 40], [-40, 40]]");
    assert!(bench.document.take_notice().unwrap().contains("3 to 256 corners"));
    for _ in 0..4 {
        bench.document.undo();
    }
    assert!(outline(&bench) == "[]" && !bench.document.can_undo());
}

#[test]
fn a_flipped_wheel_turns_the_other_way_and_its_blades_are_no_stack() {
    let blade = |angle| {
        let keys = format!("angle = {angle}, spin = 40, outline = [[40, -9], [80, 0], [40, 9]]");
        format!("{{ kind = 'block', x = 320, y = 200, {keys} }},")
    };
    let text = format!(
        "format = 2\ngame = 'breaker'\nname = 'Wheel'\nentities = [{}{}]",
        blade(0),
        blade(180)
    );
    let parsed = tama_engine::level::Source::new("wheel.toml", text)
        .parse(tama_breaker::GAME.schema())
        .unwrap();
    let level = parsed.into_level();
    let image = crate::model::arrange::mirror_image(&level.pieces()[0], &level);
    assert_eq!(image.value("spin"), Some(tama_engine::level::Value::Number(-40.0)));
    assert_eq!(crate::model::stacks(level.pieces()), []);
}

#[test]
fn a_ring_is_made_about_the_first_piece_in_one_step() {
    let mut bench = Bench::with_pieces(
        "{ kind = 'wall', x = 200, y = 200 }, { kind = 'door', x = 300, y = 200 }",
    );
    bench.select_all().document.edit(|draft| draft.repeat_in_ring(4));
    let copies = [
        "wall, x = 200, y = 200, angle = 90",
        "door, x = 200, y = 300",
        "wall, x = 200, y = 200, angle = 180",
        "door, x = 100, y = 200",
        "wall, x = 200, y = 200, angle = -90",
        "door, x = 200, y = 100",
    ];
    assert_eq!(bench.pieces()[2..], copies);
    assert_eq!(selected_count(&bench), 8);
    bench.document.undo();
    assert_eq!(bench.pieces().len(), 2);
}
