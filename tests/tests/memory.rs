//! What is allocated, counted for each thread.
#![expect(unsafe_code, reason = "an allocator that counts")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::BTreeSet;

use tama_engine::audio::Audio;
use tama_engine::collision::{Body, Layers, Mover, Shape, Space};
use tama_engine::gfx::{Canvas, Color, Image, Picture, Sprite, Text, Theme, Typeface};
use tama_engine::input::{Event, Key, MouseButton, PadInput, TouchPhase};
use tama_engine::language;
use tama_engine::level::{Choice, Source};
use tama_engine::play::{Hud, Stage};
use tama_engine::shell::Showing;
use tama_engine::sim::{Difficulty, Setup};
use tama_engine::{Flow, Host, Rng, Vec2, uvec2, vec2};
use tama_tests::{BREAKER, PHONE, Player, UFO, in_repository, level_text, touch};

#[derive(Clone, Copy, Default)]
struct Usage {
    allocations: usize,
    bytes: isize,
    peak: isize,
}

thread_local!(static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, bytes: 0, peak: 0 }) });

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Usage { allocations, bytes, peak } = USAGE.get();
        let bytes = bytes + layout.size() as isize;
        USAGE.set(Usage { allocations: allocations + 1, bytes, peak: peak.max(bytes) });
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USAGE.set(Usage { bytes: USAGE.get().bytes - layout.size() as isize, ..USAGE.get() });
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn usage_of(work: impl FnOnce()) -> Usage {
    USAGE.set(Usage::default());
    work();
    USAGE.get()
}

#[test]
fn a_steady_space_allocates_nothing() {
    let (mut space, rng) = (Space::new(), &mut Rng::new(1));
    let circling = |index| {
        let body =
            Body::new(Shape::circle(vec2(rng.range(0.0..600.0), rng.range(0.0..600.0)), 5.0));
        (space.insert(body), body.center(), f32::from(index % 2 == 0))
    };
    let bodies: Vec<_> = (0..2000).map(circling).collect();
    let (mut pairs, mut collisions, mut found) = (Vec::new(), Vec::new(), Vec::new());
    let mut round = || {
        for step in 0..60 {
            for &(id, home, moves) in bodies.iter().filter(|(.., moves)| *moves > 0.0) {
                space.set_center(id, home + Vec2::from_angle(step as f32 / 10.0) * 20.0 * moves);
            }
            space.overlaps(&mut pairs);
            space.collisions(&mut collisions);
            space.query(&Shape::circle(Vec2::splat(300.0), 40.0), Layers::ALL, &mut found);
            space.move_and_bounce(
                &mut Mover::new(
                    Shape::circle(vec2(-9.0, 99.0), 3.0),
                    vec2(5000.0, 0.0),
                    Layers::ALL,
                ),
                |_| {},
            );
            space.advance();
        }
    };
    assert!(usage_of(|| (0..2).for_each(|_| round())).allocations > 0);
    assert_eq!(usage_of(round).allocations, 0);
}

#[test]
fn a_frame_in_which_no_entity_comes_or_goes_allocates_nothing() {
    let rally = "{ kind = 'block', x = 320, y = 20, hits = 9999 }, { kind = 'ball', x = 320, y = 99 }, \
                 { kind = 'block', x = 60, y = 60, path = [[80, 0]] }, { kind = 'steel', x = 320, y = 300, w = 640 }";
    let march = "{ kind = 'invader', x = 99, y = 60, fire = 'none' }, { kind = 'dart', x = 99, y = 99, fire = 'none' }, \
                 { kind = 'sign', x = 320, y = 300, seconds = 60, text = 'Hold {focus} to aim' }";
    for (game, entities) in [(BREAKER, rally), (UFO, march)] {
        let (level, view) = (tama_tests::level(game, entities, ""), game.load().unwrap());
        let mut stage = Stage::new(game, level.into(), Setup::new(0));
        let mut host = Host::new(uvec2(1280, 720), Audio::silent());
        let mut app = |host: &mut Host, _: &[Event], seconds| {
            stage.update(seconds, &mut tama_tests::idle, &view, &mut host.audio);
            stage.draw(&view, Hud::default(), host.canvas.bounds(), &mut host.canvas);
            Flow::Continue
        };
        let mut frame = || usage_of(|| _ = host.step(&mut app, &[], 1.0 / 60.0)).allocations;
        // Until each picture has been scaled to each size that it takes.
        assert!((0..600).map(|_| frame()).sum::<usize>() > 0);
        assert_eq!((0..150).map(|_| frame()).sum::<usize>(), 0, "{game:?}");
    }
}

#[test]
fn a_frame_of_play_by_touch_allocates_nothing() {
    let data = tempfile::tempdir().unwrap();
    let rally = "{ kind = 'block', x = 320, y = 20, hits = 9999 }, { kind = 'ball', x = 320, y = 99 }, \
                 { kind = 'steel', x = 320, y = 300, w = 640 }";
    let level = data.path().join("rally.toml");
    std::fs::write(&level, level_text(BREAKER, rally, "")).unwrap();
    let mut player = Player::in_level(BREAKER, data.path(), &level);
    player.host = Host::new(PHONE, Audio::silent()).with_scale(2.0);
    player.frame(&[touch(0, TouchPhase::Down, vec2(1400.0, 400.0))]);
    let mut frame = |number: u32| {
        let drag = touch(0, TouchPhase::Moved, vec2(1400.0 + (number % 20) as f32, 400.0));
        let phase = if number % 10 < 5 { TouchPhase::Down } else { TouchPhase::Up };
        usage_of(|| _ = player.frame(&[drag, touch(1, phase, vec2(240.0, 680.0))])).allocations
    };
    assert!((0..900).map(&mut frame).sum::<usize>() > 0);
    // Four times a second the shell looks at the level's file, and now and then its recording grows.
    let frames_that_allocate = (0..150).filter(|&number| frame(number) > 0).count();
    assert!(frames_that_allocate <= 12, "{frames_that_allocate}");
}

#[test]
fn no_scene_of_the_breakers_allocates_once_its_props_have_been_seen() {
    let view = BREAKER.load().unwrap();
    for chapter in ["dusk", "city", "aurora"] {
        for number in 1..=10 {
            let settings = format!("[settings]\nbackdrop = '{chapter}'\nscene = {number}");
            let level = tama_tests::level(BREAKER, "", &settings);
            let mut canvas = Canvas::new(uvec2(640, 480));
            let mut frame = |seconds: u16| {
                canvas.reset(uvec2(640, 480));
                view.draw_backdrop(&level, level.field(), seconds.into(), &mut canvas);
            };
            assert!(usage_of(|| (0..1000).for_each(&mut frame)).allocations > 0);
            let later = usage_of(|| (1000..1500).for_each(&mut frame));
            assert_eq!(later.allocations, 0, "{chapter} {number}");
        }
    }
}

#[test]
fn a_frame_that_switches_between_themes_allocates_nothing() {
    let mut own = Theme::light();
    own.body_face = Some(Typeface::from_bytes(epaint_default_fonts::HACK_REGULAR).unwrap());
    let mut canvas = Canvas::new(uvec2(1280, 720));
    let mut frame = || {
        canvas.reset(uvec2(1280, 720));
        for theme in [own.clone(), Theme::default()] {
            canvas.set_theme(theme);
            canvas.text(Text::new("Score 玉", vec2(20.0, 20.0), 18.0));
        }
    };
    assert!(usage_of(&mut frame).allocations > 0);
    assert_eq!(usage_of(&mut frame).allocations, 0);
}

#[test]
fn a_large_picture_is_scaled_only_once_as_it_scrolls() {
    let backdrop = Picture::new(Image::from_fn(uvec2(300, 300), |_| Color::WHITE));
    let mut canvas = Canvas::new(uvec2(1280, 720));
    let mut frame = |step: u32| {
        canvas.reset(uvec2(1280, 720));
        let center = vec2(0.13, 0.29) * step as f32;
        canvas.draw(Sprite::new(&backdrop, center).size(Vec2::splat(400.5)));
    };
    assert!(usage_of(|| frame(0)).allocations > 0);
    assert_eq!(usage_of(|| (1..50).for_each(frame)).allocations, 0);
}

#[test]
fn a_large_picture_that_comes_and_goes_is_kept_in_place_of_those_long_gone() {
    let picture = || Picture::new(Image::from_fn(uvec2(300, 300), |_| Color::WHITE));
    let mut canvas = Canvas::new(uvec2(1280, 720));
    let mut frame = |picture: Option<&Picture>| {
        canvas.reset(uvec2(1280, 720));
        if let Some(picture) = picture {
            canvas.draw(Sprite::new(picture, vec2(640.0, 360.0)).size(Vec2::splat(700.5)));
        }
    };
    (0..20).for_each(|_| frame(Some(&picture())));
    let lightning = picture();
    let mut flash = || [Some(&lightning), None, None].into_iter().for_each(&mut frame);
    assert!(usage_of(&mut flash).allocations > 0);
    assert_eq!(usage_of(flash).allocations, 0);
}

#[test]
fn a_file_past_the_limits_is_refused_in_little_memory() {
    let crowd = level_text(BREAKER, &"{ kind = 'block', x = 1, y = 1 },".repeat(400_000), "");
    for text in
        [crowd, format!("a = {}", "[".repeat(15 << 20)), format!("a = [{}]", "1,".repeat(7 << 20))]
    {
        let source = Source::new("a.toml", text);
        assert!(usage_of(|| _ = source.parse(BREAKER.schema()).unwrap_err()).peak < 100_000);
    }
}

#[test]
fn any_one_sign_over_and_over_is_refused_in_little_memory() {
    for (start, sign) in ["", "a = ", "a = [", "a = {"].into_iter().flat_map(|start| {
        [",", "=", ".", "]", "a ", "a\n", "''\n", "\n,"].map(|sign| (start, sign))
    }) {
        let source = Source::new("a.toml", start.to_owned() + &sign.repeat((16 << 20) / 3));
        let peak = usage_of(|| _ = source.parse(BREAKER.schema()).unwrap_err()).peak;
        assert!(peak < 2 << 20, "{start}{sign:?}: {peak}");
    }
    for text in ["a = 1\n".repeat(1_900_000), format!("a = [{}]", "x,".repeat(1_900_000))] {
        let source = Source::new("a.toml", text);
        assert!(usage_of(|| _ = source.parse(BREAKER.schema()).unwrap_err()).peak < 20 << 20);
    }
}

fn random_events(rng: &mut Rng) -> Vec<Event> {
    use Key as K;
    let keys = [
        K::ENTER,
        K::ENTER,
        K::ESCAPE,
        K::UP,
        K::DOWN,
        K::DOWN,
        K::LEFT,
        K::RIGHT,
        K::SPACE,
        K::X,
        K::F3,
        K::PAGE_DOWN,
        K::BACKSPACE,
    ];
    let (key, input) = (*rng.pick(&keys).unwrap(), *rng.pick(PadInput::ALL).unwrap());
    let pointer = Event::PointerMoved(vec2(rng.range(-20.0..1300.0), rng.range(-20.0..740.0)));
    let button = *rng
        .pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right])
        .unwrap();
    match rng.below(60) {
        0..6 => vec![Event::key(key, true), Event::key(key, rng.chance(0.1))],
        6..9 => vec![
            pointer,
            Event::Mouse { button, down: true },
            Event::Mouse { button, down: rng.chance(0.1) },
        ],
        9..11 => {
            [rng.range(0.0..1.0), 0.0].map(|strength| Event::Pad { pad: 0, input, strength }).into()
        }
        11 => vec![Event::Wheel(vec2(0.0, rng.range(-2.0..2.0)))],
        12 if rng.chance(0.1) => {
            vec![Event::Text("eス".into()), Event::Focus(rng.chance(0.5)), Event::PadRemoved(0)]
        }
        _ => Vec::new(),
    }
}

#[test]
fn thirty_minutes_of_random_input_give_no_panic_and_no_growth() {
    for game in [BREAKER, UFO] {
        let data = tempfile::tempdir().unwrap();
        let (good, bad) = (data.path().join("good.toml"), data.path().join("bad.toml"));
        let entities = if game.name() == "ufo" {
            // The second shield is spare, so there is a score to enter a name for.
            "{ kind = 'mine', x = 320, y = 440 }, { kind = 'pickup', x = 9, y = 9, item = 'shield' },
             { kind = 'pickup', x = 40, y = 9, item = 'shield' }"
        } else {
            "{ kind = 'block', x = 99, y = 99 }, { kind = 'ball', x = 99, y = 120 }"
        };
        std::fs::write(&good, level_text(game, entities, "")).unwrap();
        std::fs::write(&bad, "oops").unwrap();
        // The arenas last longer than random input stays in one. The shooter refuses this file.
        let short_match = data.path().join("match.toml");
        let settings = "[settings]\nmatch_points = 1\nball_speed = 900\npaddle_width = 32";
        std::fs::write(&short_match, level_text(BREAKER, "", settings)).unwrap();
        let files = [&good, &good, &good, &good, &short_match, &bad];
        // It takes three saved games to have a page for them.
        let saved = Difficulty::NAMES
            .iter()
            .map(|name| format!("[[bookmarks]]\npack = 'campaign'\ndifficulty = '{name}'\n"));
        let progress = data.path().join(game.name()).join("progress.toml");
        std::fs::create_dir(progress.parent().unwrap()).unwrap();
        std::fs::write(progress, format!("format = 2\n{}", saved.collect::<String>())).unwrap();
        let (mut player, rng, mut seen) =
            (Player::new(game, data.path()), &mut Rng::new(3), BTreeSet::new());
        // A scene is coloured when it is first seen, and kept. The campaign has them all, so they
        // count towards the peak and not as growth.
        USAGE.set(Usage::default());
        let stages = in_repository(&format!("assets/{}/levels", game.name()));
        let stages = std::fs::read_dir(stages).unwrap().map(|entry| entry.unwrap().path());
        for stage in stages.collect::<BTreeSet<_>>() {
            player.shell.play(&stage).unwrap();
            player.host.step(&mut player.shell, &[], 1.0 / 20.0);
        }
        // The same goes for the messages of a language.
        language::set("ja");
        // A clip has a thread of its own in a window, and a test of its own here.
        std::fs::write(data.path().join("captures"), "").unwrap();
        // The bytes that are held after so many minutes, back at one screen and without the window's
        // store of scaled pictures, which has a bound of its own.
        let mut bytes_after = |minutes: u32| {
            for _ in 0..minutes * 60 * 20 {
                let mut events = random_events(rng);
                if rng.chance(0.002) {
                    events.push(Event::Dropped(rng.pick(&files).unwrap().to_path_buf()));
                }
                player.host.step(&mut player.shell, &events, 1.0 / 20.0);
                // Left to chance, it would seldom come back to the title screen and what is behind that.
                if player.shell.screen() == Showing::Play && rng.chance(0.005) {
                    player.keys(&[Key::ESCAPE, Key::UP, Key::ENTER]);
                }
                seen.insert(player.shell.screen().name());
                // Nor would it often get far down that menu, or stay to enter a name.
                if player.shell.screen() == Showing::Title && rng.chance(0.1) {
                    player.keys(&vec![Key::DOWN; rng.below(8) as usize]);
                    player.keys(&[Key::ENTER]);
                    seen.insert(player.shell.screen().name());
                }
                // Nor would it often hit a button that is far from the first.
                if player.shell.screen() != Showing::Play
                    && rng.chance(0.1)
                    && let Some(text) = rng.pick(player.host.canvas.texts())
                {
                    player.click(text.area.center());
                    seen.insert(player.shell.screen().name());
                }
                if player.shell.screen() == Showing::End && rng.chance(0.1) {
                    player.host.step(&mut player.shell, &[], 1.0);
                    player.keys(&[Key::ENTER]);
                    seen.insert(player.shell.screen().name());
                }
            }
            // Twice, since the level before is kept to be watched again.
            player.shell.play(&good).unwrap();
            player.shell.play(&good).unwrap();
            language::set("en");
            player.host = Host::new(uvec2(1280, 720), Audio::silent());
            player.host.canvas.log_texts();
            USAGE.get().bytes
        };
        let [early, late] = [5, 25].map(&mut bytes_after);
        // Neither has pages of its own. The shooter has no arenas, and flies on after a win.
        let mut lacking = vec![Showing::Page, Showing::Pages];
        if game.name() == "ufo" {
            lacking.extend([Showing::Results, Showing::Versus, Showing::MatchEnd]);
        }
        let mut expected: BTreeSet<_> = Showing::NAMES.iter().copied().collect();
        for screen in lacking {
            expected.remove(screen.name());
        }
        assert_eq!(seen, expected, "{game:?}");
        assert!(late < early + (64 << 10), "{game:?}: from {early} to {late}");
        assert!(USAGE.get().peak < 64 << 20, "{game:?}: {}", USAGE.get().peak);
    }
}

#[test]
fn a_clip_is_made_in_bounded_memory() {
    let data = tempfile::tempdir().unwrap();
    let stage = in_repository("assets/ufo/levels/01-first-contact.toml");
    let mut player = Player::in_level(UFO, data.path(), &stage);
    player.frame(&[Event::key(Key::SPACE, true)]);
    player.wait(9.0);
    let usage = usage_of(|| player.keys(&[Key::F10]));
    assert_eq!(std::fs::read_dir(data.path().join("captures")).unwrap().count(), 1);
    assert!(usage.peak < 64 << 20, "{}", usage.peak);
}
