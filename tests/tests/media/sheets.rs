//! Grids of frames, and which frame of an animation shows when.

use proptest::prelude::*;
use tama_engine::gfx::{Animation, Color, Image, Picture, Sheet, Sprite};
use tama_engine::{UVec2, snapshot, uvec2, vec2};
use tama_tests::{assert_has, seeded};

use crate::Folder;

/// Each pixel's red and green are its column and row.
pub(crate) fn numbered(size: UVec2) -> Image {
    Image::from_fn(size, |at| Color { r: at.x as u8, g: at.y as u8, b: 0, a: 255 })
}

/// Where a frame was cut from such an image.
pub(crate) fn corner(frame: &Picture) -> UVec2 {
    let Color { r, g, .. } = frame.to_image().pixel(UVec2::ZERO);
    uvec2(r.into(), g.into())
}

/// Four columns and three rows.
fn hero() -> Sheet {
    let folder = Folder::new();
    folder.write("art/hero.png", numbered(uvec2(32, 30)).to_png());
    folder.assets().sheet("art/hero", uvec2(8, 10)).unwrap()
}

#[test]
fn frames_are_numbered_along_each_row() {
    let sheet = hero();
    assert_eq!((sheet.frame_count(), sheet.columns()), (12, 4));
    assert_eq!(corner(sheet.frame(6)), uvec2(16, 10));
    assert_eq!(corner(sheet.cell(3, 2)), uvec2(24, 20));
    assert_eq!(corner(sheet.frame(13)), corner(sheet.frame(1)));
    assert_eq!(corner(sheet.cell(5, u32::MAX)), corner(sheet.cell(1, 0)));
    assert_eq!(sheet.map(|frame| frame.with_density(2.0)).frame(0).size(), vec2(4.0, 5.0));
}

#[test]
fn an_enlarged_frame_shows_nothing_of_its_neighbours() {
    let red = Color::hex(0xff0000);
    let in_the_middle = |at: UVec2| if at / 4 == UVec2::ONE { red } else { Color::WHITE };
    let picture = Picture::new(Image::from_fn(UVec2::splat(12), in_the_middle));
    let sheet = Sheet::grid("tiles.png", &picture, UVec2::splat(4)).unwrap();
    let drawn = snapshot(UVec2::splat(30), |canvas| {
        canvas.draw(Sprite::new(sheet.cell(1, 1), vec2(15.0, 15.0)).size(vec2(30.0, 30.0)));
    });
    assert!(drawn.unwrap() == Image::from_fn(UVec2::splat(30), |_| red));
}

#[test]
fn margins_and_spacing_are_left_out_whatever_follows_the_last_frame() {
    for width in [19, 20, 21, 22] {
        let picture = Picture::new(numbered(uvec2(width, 20)));
        let sheet = Sheet::spaced_grid("tiles.png", &picture, uvec2(8, 8), 1, 2).unwrap();
        assert_eq!((sheet.frame_count(), corner(sheet.frame(3))), (4, uvec2(11, 11)));
    }
}

#[test]
fn a_grid_that_does_not_fit_is_refused() {
    let picture = Picture::new(numbered(uvec2(300, 300)));
    let error = |size| Sheet::grid("hero.png", &picture, size).unwrap_err().to_string();
    assert_has(&error(uvec2(16, 10)), &["hero.png", "300×300", "16×10", "help: check the size"]);
    for size in [uvec2(0, 10), uvec2(10, 301), UVec2::MAX] {
        assert_has(&error(size), &["do not divide"]);
    }
    assert_has(&error(UVec2::ONE), &["at most 65,536"]);
}

#[test]
fn an_animation_is_asked_for_by_name_and_a_wrong_one_is_told_of() {
    let sheet = hero().with_animation("Run", Animation::new(4..8, 10.0)).unwrap();
    assert_eq!(corner(sheet.at("Run", 0.5)), uvec2(8, 10));
    assert_eq!(corner(sheet.at("swim", 0.5)), UVec2::ZERO);

    let error = |name| sheet.animation(name).unwrap_err().to_string();
    assert_has(&error("run"), &["art/hero.png", "no animation `run`", "did you mean `Run`?"]);
    assert_has(&error("swim"), &["with_animation", "the sheet has `Run`"]);
    let error = sheet.with_animation("die", Animation::new(9..13, 10.0)).unwrap_err().to_string();
    assert_has(&error, &["art/hero.png", "`die` has frame 12, but the last is 11"]);
}

/// The frame at each of the first ten tenths of a second.
pub(crate) fn tenths(animation: &Animation) -> Vec<u32> {
    (0..10).map(|tenth| animation.frame_at(tenth as f32 / 10.0)).collect()
}

#[test]
fn animations_loop_end_reverse_and_go_back_and_forth() {
    let three = || Animation::new(0..3, 10.0);
    assert_eq!(tenths(&three()), [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
    assert_eq!(tenths(&three().times(2)), [0, 1, 2, 0, 1, 2, 2, 2, 2, 2]);
    assert_eq!(tenths(&three().reversed().once()), [2, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(tenths(&three().ping_pong()), [0, 1, 2, 1, 0, 1, 2, 1, 0, 1]);
    assert_eq!(tenths(&three().once().ping_pong()), [0, 1, 2, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(tenths(&Animation::timed([(5, 0.3), (9, 0.1)])), [5, 5, 5, 9, 5, 5, 5, 9, 5, 5]);
    assert_eq!(three().seconds(), None);
    assert_eq!(three().ping_pong().once().seconds(), Some(0.5));
}

#[test]
fn no_time_and_no_speed_makes_an_animation_panic() {
    let odd = [0.0, -1.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX];
    for speed in odd {
        for seconds in odd {
            let animation = Animation::new(3..5, speed).ping_pong();
            assert!((3..5).contains(&animation.frame_at(seconds)));
            assert!((3..5).contains(&animation.times(u32::MAX).frame_at(seconds)));
            assert_eq!(Animation::new([], speed).ping_pong().once().frame_at(seconds), 0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_animation_shows_what_stepping_through_its_frames_would(
        lengths in prop::collection::vec(1..5_usize, 1..6),
        is_ping_pong: bool,
        times in 1..4_u32,
    ) {
        let last = lengths.len() as u32 - 1;
        let mut order = if is_ping_pong { vec![0] } else { Vec::new() };
        for _ in 0..times {
            order.extend(u32::from(is_ping_pong)..=last);
            if is_ping_pong && last > 0 {
                order.extend((0..last).rev());
            } else if is_ping_pong && times > 1 {
                // A single frame has no way back, so it is simply shown so many times.
                order = vec![0; times as usize];
            }
        }
        let expected: Vec<_> =
            order.iter().flat_map(|&frame| vec![frame; lengths[frame as usize]]).collect();

        let timed = (0..).zip(&lengths).map(|(frame, tenths)| (frame, *tenths as f32 / 10.0));
        let mut animation = Animation::timed(timed).times(times);
        if is_ping_pong {
            animation = animation.ping_pong();
        }
        for (tenth, frame) in expected.iter().enumerate() {
            prop_assert_eq!(animation.frame_at(tenth as f32 / 10.0), *frame);
            prop_assert!(!animation.is_over(tenth as f32 / 10.0 + 0.09));
        }
        prop_assert!(animation.is_over(expected.len() as f32 / 10.0));
        prop_assert_eq!(Some(&animation.frame_at(1000.0)), expected.last());
    }
}
