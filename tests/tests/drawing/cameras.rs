//! The cameras of a game.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use tama_engine::audio::Audio;
use tama_engine::game::*;
use tama_engine::gfx::{Camera, Image};
use tama_engine::input::Event;
use tama_engine::play::{Hud, Stage};
use tama_engine::sim::Setup;
use tama_engine::{UVec2, View, dvec2, snapshot, uvec2};
use tama_tests::{Player, level_text};

use crate::pixels;

const COLORS: [Color; 4] = [palette::ROSE, palette::MINT, palette::GOLD, palette::VIOLET];
const BADGE: Color = Color::hex(0x123456);
const POPUP: Color = Color::hex(0x0000ff);
const WINDOW: UVec2 = uvec2(640, 360);

const HERO: Kind = Kind::new("hero", 7.0, 7.0, "Only for thumbnails.");

type Direct = fn(&Walk, &mut Tick);

thread_local! {
    static DIRECT: Cell<Direct> = const { Cell::new(|_, _| {}) };
}

/// Four heroes, far apart, and cameras that a test directs at the start and in each tick.
#[derive(Clone, Debug)]
struct Walk {
    heroes: [Id; 4],
    mouse: Option<Vec2>,
}

fn home(player: usize) -> Vec2 {
    vec2(1000.0 + 2000.0 * player as f32, 1000.0)
}

impl Rules for Walk {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        let body = |player| Body::new(Shape::rect(home(player), Vec2::splat(7.0)));
        let heroes = [0, 1, 2, 3].map(|player| tick.spawn(body(player)).with(COLORS[player]).id());
        let walk = Self { heroes, mouse: None };
        DIRECT.get()(&walk, tick);
        walk
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.mouse = tick.player(0).mouse();
        tick.steer(
            self.heroes[0],
            Vec2::X * 97.0 * tick.player(0).axis(Action::LEFT, Action::RIGHT),
        );
        DIRECT.get()(self, tick);
    }
}

struct Art(Picture);

impl Look for Art {
    type Rules = Walk;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self(Picture::new(Image::from_fn(uvec2(7, 7), |_| Color::WHITE))))
    }

    fn draw(&self, _: &Walk, frame: &Frame, canvas: &mut Canvas) {
        for (color, shape) in frame.shapes::<&Color>() {
            canvas.draw(Sprite::new(&self.0, shape.center()).tint(*color));
        }
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas) {
        canvas.draw(Sprite::new(&self.0, piece.center()));
    }

    fn draw_player_hud(&self, _: &Walk, _: &Frame, _: usize, area: Rect, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(Rect::centered(area.max, Vec2::splat(80.0))).tint(BADGE));
    }

    fn react(&self, _: &Fx, effects: &mut Effects) {
        effects.note("HHHHHHHH", home(1), POPUP);
    }
}

const fn about() -> About<Walk> {
    About::<Walk>::new("walk").kinds(&[HERO]).look::<Art>().layout(Layout::Window)
}
const SMOOTH: Cartridge = about().cartridge();
const PIXEL_ART: Cartridge = about().pixel_art().cartridge();

struct Show {
    stage: Stage,
    view: View,
}

impl Show {
    fn new(game: Cartridge, direct: Direct) -> Self {
        DIRECT.set(direct);
        let mut level = Level::new(game.schema(), "Test");
        level.set_size(dvec2(8000.0, 2000.0));
        Self { stage: Stage::new(game, level.into(), Setup::new(0)), view: game.load().unwrap() }
    }

    fn play(&mut self, frames: u32, input: Input) {
        for _ in 0..frames {
            self.stage.update_all(1.0 / 70.0, |_, _| input, &self.view, &mut Audio::silent());
        }
    }

    fn camera(&self) -> Camera {
        self.stage.camera(Rect::new(Vec2::ZERO, WINDOW.as_vec2()))
    }

    fn center(&self) -> Vec2 {
        self.camera().to_world(WINDOW.as_vec2() / 2.0)
    }

    fn hero(&self) -> Vec2 {
        let center = |walk: &Walk, state: &State| state.center(walk.heroes[0]).unwrap();
        self.stage.simulation().inspect(center).unwrap()
    }

    fn image(&self, size: UVec2) -> Image {
        snapshot(size, |canvas| {
            self.stage.draw(&self.view, Hud::default(), canvas.bounds(), canvas)
        })
        .unwrap()
    }
}

fn right() -> Input {
    Input::default().holding(Action::RIGHT)
}

fn follow<'t>(walk: &Walk, player: usize, tick: &'t mut Tick) -> &'t mut GameCamera {
    tick.camera(player).follow(walk.heroes[player]).size(vec2(160.0, 90.0))
}

fn follow_all(count: usize, walk: &Walk, tick: &mut Tick) {
    for player in 0..count {
        follow(walk, player, tick).size(Vec2::splat(90.0));
    }
}

fn bounds_of(color: Color, image: &Image) -> Option<Rect> {
    let found = pixels(image).filter(|(_, found)| *found == color);
    found.map(|(pixel, _)| Rect::centered(pixel, Vec2::ONE)).reduce(Rect::union)
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2, tolerance: f32) {
    assert!(found.distance(expected) <= tolerance, "{found} is not {expected}");
}

#[test]
fn it_starts_on_its_target_trails_it_and_catches_up() {
    let mut show = Show::new(SMOOTH, |walk, tick| _ = follow(walk, 0, tick).smoothing(0.2));
    assert_eq!(show.center(), home(0));
    show.play(140, right());
    assert_near(show.center(), show.hero() - vec2(97.0 * 0.2, 0.0), 1.5);
    show.play(210, Input::default());
    assert_near(show.center(), show.hero(), 0.3);
}

#[test]
fn it_waits_for_the_edge_of_its_dead_zone_and_can_look_ahead() {
    let mut show = Show::new(SMOOTH, |walk, tick| {
        _ = follow(walk, 0, tick).smoothing(0.0).dead_zone(Vec2::splat(60.0))
    });
    show.play(20, right());
    assert_eq!(show.center(), home(0));
    show.play(50, right());
    assert_near(show.center(), show.hero() - vec2(30.0, 0.0), 1.5);

    let mut show = Show::new(SMOOTH, |walk, tick| {
        _ = follow(walk, 0, tick).smoothing(0.0).look_ahead(vec2(0.3, 0.0))
    });
    show.play(210, right());
    assert_near(show.center(), show.hero() + vec2(97.0 * 0.3, 0.0), 1.5);
}

#[test]
fn it_stays_inside_the_level_in_a_window_of_any_shape() {
    for game in [SMOOTH, PIXEL_ART] {
        let show = Show::new(game, |_, tick| _ = tick.camera(0).look_at(vec2(5.0, 5.0)));
        for size in [vec2(1280.0, 720.0), vec2(1001.0, 1333.0), vec2(2561.0, 700.0)] {
            assert_eq!(
                show.stage.camera(Rect::new(Vec2::ZERO, size)).to_canvas(Vec2::ZERO),
                Vec2::ZERO
            );
        }
    }
    let show = Show::new(SMOOTH, |_, tick| _ = tick.camera(0).look_at(Vec2::ZERO).unlimited());
    assert_eq!(show.center(), Vec2::ZERO);
}

#[test]
fn a_low_level_that_scrolls_stands_on_the_windows_bottom_and_a_small_room_is_centred() {
    const STRIP: Rect = Rect { min: vec2(0.0, 950.0), max: vec2(8000.0, 1046.0) };
    const ROOM: Rect = Rect { min: vec2(950.0, 950.0), max: vec2(1050.0, 1010.0) };
    let window = Rect::new(Vec2::ZERO, vec2(636.0, 500.0));
    for game in [SMOOTH, PIXEL_ART] {
        let strip = Show::new(game, |walk, tick| _ = follow(walk, 0, tick).keep_inside(STRIP));
        let bottom = strip.stage.camera(window).to_canvas(STRIP.max).y;
        assert_eq!(bottom.round(), window.max.y);
        let room = Show::new(game, |walk, tick| _ = follow(walk, 0, tick).keep_inside(ROOM));
        assert_near(room.stage.camera(window).to_canvas(ROOM.center()), window.center(), 1.0);
    }
}

#[test]
fn however_it_is_turned_it_shows_a_target_in_the_levels_corner() {
    let mut show = Show::new(SMOOTH, |_, tick| {
        let angle = tick.clock().seconds() * 7.0;
        tick.camera(0).size(vec2(160.0, 90.0)).look_at(Vec2::ONE).turn(angle).smoothing(0.0);
    });
    for _ in 0..70 {
        show.play(1, Input::default());
        let pixel = show.camera().to_canvas(Vec2::ONE);
        assert!(Rect::new(Vec2::ZERO, WINDOW.as_vec2()).contains(pixel), "{pixel}");
    }
}

#[test]
fn it_turns_the_shorter_way_and_zooms() {
    let mut show = Show::new(SMOOTH, |walk, tick| {
        let has_begun = tick.clock().ticks() > 0;
        let camera = follow(walk, 0, tick);
        if has_begun {
            camera.turn(-3.0 * FRAC_PI_2).zoom(2.0);
        }
    });
    for _ in 0..140 {
        show.play(1, Input::default());
        assert!(show.camera().turn(Vec2::X).y <= 0.0);
    }
    assert_near(show.camera().to_canvas(home(0) + vec2(0.0, 10.0)), vec2(400.0, 180.0), 0.1);
}

#[test]
fn a_snapshot_brings_back_the_camera_which_is_no_part_of_the_hash() {
    let mut show = Show::new(SMOOTH, |walk, tick| _ = follow(walk, 0, tick).smoothing(0.5));
    let run = |show: &mut Show| {
        for _ in 0..50 {
            show.stage.simulation_mut().tick(right());
        }
        (show.camera(), show.stage.simulation().state_hash())
    };
    let (first, first_hash) = run(&mut show);
    let snapshot = show.stage.simulation().snapshot().unwrap();
    let second = run(&mut show);
    show.stage.simulation_mut().restore(&snapshot);
    assert_eq!(show.camera(), first);
    assert_eq!(run(&mut show), second);
    assert_ne!(second.0, first);
    assert_eq!(run(&mut Show::new(SMOOTH, |_, _| {})).1, first_hash);
}

#[test]
fn pixel_art_has_a_whole_zoom_in_any_window() {
    let show = Show::new(PIXEL_ART, |walk, tick| _ = follow(walk, 0, tick));
    for (size, zoom) in [(uvec2(480, 270), 3.0), (uvec2(479, 333), 2.0), (uvec2(901, 463), 5.0)] {
        assert_eq!(
            bounds_of(COLORS[0], &show.image(size)).unwrap().size(),
            Vec2::splat(7.0 * zoom)
        );
    }
}

#[test]
fn a_thumbnail_of_pixel_art_has_a_whole_zoom() {
    let mut level = Level::new(PIXEL_ART.schema(), "Test");
    level.set_size(dvec2(160.0, 160.0));
    level.place(&HERO, vec2(40.5, 40.5));
    let view = PIXEL_ART.load().unwrap();
    let image =
        snapshot(uvec2(470, 470), |canvas| view.draw_level(&level, canvas.bounds(), canvas));
    assert_eq!(bounds_of(Color::WHITE, &image.unwrap()).unwrap().size(), Vec2::splat(14.0));
}

#[test]
fn a_hero_that_walks_steadily_does_not_shiver() {
    let mut show = Show::new(PIXEL_ART, |walk, tick| _ = follow(walk, 0, tick));
    show.play(140, right());
    let mut columns = BTreeSet::new();
    for _ in 0..16 {
        show.play(1, right());
        columns.insert(bounds_of(COLORS[0], &show.image(uvec2(481, 271))).unwrap().min.x as u32);
    }
    assert_eq!(columns.len(), 1, "{columns:?}");
}

#[test]
fn a_split_screen_gives_each_player_a_view_and_a_hud() {
    let quarter = |x, y| Rect::new(vec2(x, y), vec2(320.0, 180.0));
    let [a, b, c, d] =
        [quarter(0.0, 0.0), quarter(320.0, 0.0), quarter(0.0, 180.0), quarter(320.0, 180.0)];
    let stacked: Direct = |walk, tick| {
        follow(walk, 1, tick);
        follow(walk, 0, tick).size(vec2(320.0, 90.0));
    };
    let cases: [(Direct, &[Rect]); 4] = [
        (|walk, tick| follow_all(2, walk, tick), &[a.union(c), b.union(d)]),
        (stacked, &[a.union(b), c.union(d)]),
        (|walk, tick| follow_all(3, walk, tick), &[a, b, c.union(d)]),
        (|walk, tick| follow_all(4, walk, tick), &[a, b, c, d]),
    ];
    for (direct, parts) in cases {
        let show = Show::new(SMOOTH, direct);
        let image = show.image(WINDOW);
        assert_eq!(image.pixel(WINDOW / 2), Theme::default().dim);
        for (player, part) in parts.iter().enumerate() {
            assert_near(bounds_of(COLORS[player], &image).unwrap().center(), part.center(), 1.0);
            let camera = show.stage.camera_of(player, a.union(d));
            assert_near(camera.to_world(part.center()), home(player), 0.5);
            assert_eq!(image.pixel(part.max.as_uvec2() - 10), BADGE);
        }
        let badge_pixels = pixels(&image).filter(|(_, color)| *color == BADGE).count();
        assert_eq!(badge_pixels, parts.len() * 20 * 20, "each is clipped to its view");
    }
}

#[test]
fn a_popup_is_upright_and_only_in_the_view_of_its_place() {
    let mut show = Show::new(SMOOTH, |walk, tick| {
        follow_all(2, walk, tick);
        tick.camera(1).turn(FRAC_PI_2).zoom(0.5);
        if tick.clock().ticks() == 1 {
            tick.emit(Fx::SILENT);
        }
    });
    show.play(3, Input::default());
    let popup = bounds_of(POPUP, &show.image(WINDOW)).unwrap();
    assert!(popup.min.x > 320.0 && popup.size().x > 4.0 * popup.size().y, "{popup:?}");
}

#[test]
fn the_mouse_points_at_what_is_under_it_in_a_turned_half_of_the_screen() {
    DIRECT.set(|walk, tick| {
        follow_all(2, walk, tick);
        tick.camera(0).turn(1.0).unlimited();
        tick.camera(0).look_at(home(0) + vec2(20.0, 10.0));
    });
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("level.toml");
    std::fs::write(&path, level_text(SMOOTH, "", "")).unwrap();
    let mut player = Player::in_level(SMOOTH, data.path(), &path);
    player.wait(0.1);
    let size = player.host.canvas.bounds().size().as_uvec2();
    let view = SMOOTH.load().unwrap();
    let stage = player.shell.stage().unwrap();
    let image = snapshot(size, |canvas| stage.draw(&view, Hud::default(), canvas.bounds(), canvas));
    player.send(&[Event::PointerMoved(bounds_of(COLORS[0], &image.unwrap()).unwrap().center())]);
    player.wait(0.1);
    let mouse = player.simulation().inspect(|walk: &Walk, _| walk.mouse).unwrap();
    assert_near(mouse.unwrap(), home(0), 0.5);
}
