//! The marks on the field, when a level has very many of them.

use tama_engine::gfx::{Color, Offscreen, palette};

use super::*;

/// So many spots that have three blocks each, 30 in a row, and one more at `EMPTY_CELL`.
fn stacked(spots: usize) -> Designer {
    let spot = |index: usize| vec2((index % 30) as f32, (index / 30) as f32) * 12.0 + 20.0;
    let blocks = |at: Vec2| {
        format!("{{ kind = 'block', x = {}, y = {}, w = 6, h = 6 }},\n", at.x, at.y).repeat(3)
    };
    let entities: String = (0..spots).map(spot).chain([EMPTY_CELL]).map(blocks).collect();
    Designer::editing(&level_text("A", &entities))
}

/// The colours on the screen in an area of the level.
fn colors_in(designer: &mut Designer, area: Rect) -> Vec<Color> {
    let picture = Offscreen::picture_of(&mut designer.host.canvas).unwrap();
    let [min, max] = [area.min, area.max].map(|corner| designer.pixel_of(corner).as_uvec2());
    let row = |y| (min.x..max.x).map(move |x| uvec2(x, y));
    (min.y..max.y).flat_map(row).map(|at| picture.pixel(at)).collect()
}

#[test]
fn the_last_of_a_crowd_of_warnings_is_marked_too() {
    let last = Rect::centered(EMPTY_CELL, Vec2::splat(2.0));
    let mut crowded = stacked(600);
    let mut few = stacked(1);
    let plain = colors_in(&mut few, last);
    let marked = colors_in(&mut crowded, last);
    assert!(marked.iter().zip(&plain).all(|(marked, plain)| marked.r > plain.r), "{marked:?}");
}

#[test]
fn stacks_show_their_counts_unless_those_would_hide_the_level() {
    let beside_the_last = Rect::centered(EMPTY_CELL + vec2(16.0, -14.0), vec2(16.0, 10.0));
    for (spots, has_count) in [(199, true), (200, false)] {
        let colors = colors_in(&mut stacked(spots), beside_the_last);
        assert_eq!(colors.contains(&palette::INK), has_count, "{spots}");
    }
}
