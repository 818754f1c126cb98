//! Screenshots and clips. Most are of a game with a very low field, which is quick to encode.

use std::fs;
use std::path::{Path, PathBuf};

use tama_engine::game::*;
use tama_engine::gfx::Image;
use tama_engine::input::{Event, Key};
use tama_engine::shell::Showing;
use tama_engine::system::files;
use tama_engine::{UVec2, uvec2};
use tama_tests::{BREAKER, Player, assert_has, level_text};
use tempfile::tempdir;

use crate::{picture, write};

const TRACK: Vec2 = vec2(640.0, 40.0);
const RUNNER_SIDE: f32 = 8.0;
const PIXELS_A_SECOND: f32 = 50.0;

const RUNNING: Color = Color::hex(0xff0000);
const WAVING: Color = Color::hex(0x00ff00);
const SPARKS: Color = Color::hex(0xff00ff);

/// A square that runs to the right, with so many cameras. Up changes its colour, and fire wins.
#[derive(Clone, Debug)]
struct Race<const CAMERAS: usize = 1> {
    at: Vec2,
    is_waving: bool,
}

impl<const CAMERAS: usize> Rules for Race<CAMERAS> {
    type Event = Fx;

    fn start(tick: &mut Tick) -> Self {
        let size = TRACK / CAMERAS as f32;
        for camera in 0..CAMERAS {
            tick.camera(camera).unlimited().size(size).look_at(size / 2.0);
        }
        Self { at: vec2(RUNNER_SIDE, 10.0), is_waving: false }
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.at.x += PIXELS_A_SECOND * TICK_SECONDS;
        self.is_waving = tick.player(0).held(Action::UP);
        if tick.player(0).pressed(Action::FIRE) {
            tick.emit(Fx::SILENT.at(self.at).explosion(20.0, SPARKS));
            tick.win();
        }
    }
}

struct Plain<const CAMERAS: usize = 1>;

impl<const CAMERAS: usize> Look for Plain<CAMERAS> {
    type Rules = Race<CAMERAS>;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, race: &Race<CAMERAS>, _: &Frame, canvas: &mut Canvas) {
        let color = if race.is_waving { WAVING } else { RUNNING };
        canvas.draw(Sprite::rect(Rect::centered(race.at, Vec2::splat(RUNNER_SIDE))).tint(color));
    }

    fn draw_backdrop(&self, _: &Level, area: Rect, _: f32, canvas: &mut Canvas) {
        canvas.draw(Sprite::rect(area).tint(Color::BLACK));
    }

    fn react(&self, fx: &Fx, effects: &mut Effects) {
        effects.show(fx);
    }
}

/// Other noise in every frame, which nothing can compress.
struct Snow(Picture);

impl Look for Snow {
    type Rules = Race;

    fn load(_: &Assets) -> Result<Self, AssetError> {
        let mut rng = Rng::new(1);
        let image = Image::from_fn(uvec2(800, 200), |_| Color::hex(rng.below(1 << 24)));
        Ok(Self(Picture::new(image)))
    }

    fn draw(&self, race: &Race, _: &Frame, canvas: &mut Canvas) {
        let offset = vec2(0.0, race.at.x * 7.0 % 64.0);
        canvas.draw(Sprite::new(&self.0, TRACK / 2.0 + offset));
    }

    fn draw_backdrop(&self, _: &Level, _: Rect, _: f32, _: &mut Canvas) {}
}

/// A game of the first release, which has no snapshots. Its square shows the time.
struct Stopwatch;

impl tama_engine::Game for Stopwatch {
    const NAME: &str = "stopwatch";
    const KINDS: &[Kind] = &[];
    type Event = ();

    fn start(_: &Level, _: &mut tama_engine::specs::World) {}

    fn tick(_: &mut tama_engine::specs::World) {}

    fn load(_: &Assets) -> Result<Self, AssetError> {
        Ok(Self)
    }

    fn draw(&self, scene: &tama_engine::play::Scene, canvas: &mut Canvas) {
        let at = vec2(RUNNER_SIDE + PIXELS_A_SECOND * scene.seconds(), 10.0);
        canvas.draw(Sprite::rect(Rect::centered(at, Vec2::splat(RUNNER_SIDE))).tint(RUNNING));
    }

    fn focus(_: &tama_engine::play::Scene) -> Rect {
        Rect::new(Vec2::ZERO, TRACK)
    }
}

const RACE: Cartridge = About::<Race>::new("race").look::<Plain>().cartridge();

fn playing(game: Cartridge, data: &Path, seconds: f32) -> Player {
    let level = write(data, "level.toml", level_text(game, "", ""));
    let mut player = Player::in_level(game, data, &level);
    player.wait(seconds);
    player
}

fn captures(data: &Path) -> Vec<PathBuf> {
    files::list(&data.join("captures")).unwrap_or_default()
}

/// Where the runner is now.
fn runner_x(player: &Player) -> f32 {
    RUNNER_SIDE + PIXELS_A_SECOND * player.simulation().clock().seconds()
}

/// What a viewer shows of the one clip in a data folder. It must loop, at 25 frames a second.
fn frames_of_clip(data: &Path) -> Vec<Image> {
    let [path] = &captures(data)[..] else { panic!("{:?}", captures(data)) };
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let size = uvec2(decoder.width().into(), decoder.height().into());
    let mut screen = vec![None; size.element_product() as usize];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.delay, 4);
        let width = usize::from(frame.width);
        for (place, &[r, g, b, a]) in frame.buffer.as_chunks().0.iter().enumerate() {
            let x = usize::from(frame.left) + place % width;
            let y = usize::from(frame.top) + place / width;
            if a > 0 {
                screen[y * size.x as usize + x] = Some(Color { r, g, b, a });
            }
        }
        let color_at = |at: UVec2| screen[(at.y * size.x + at.x) as usize].expect("a colour");
        frames.push(Image::from_fn(size, color_at));
    }
    frames
}

/// The pixels that are near to a colour.
fn pixels_of(color: Color, image: &Image) -> Vec<UVec2> {
    let size = image.size();
    let is_near = |at: &UVec2| {
        let Color { r, g, b, .. } = image.pixel(*at);
        r.abs_diff(color.r).max(g.abs_diff(color.g)).max(b.abs_diff(color.b)) < 40
    };
    (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y))).filter(is_near).collect()
}

#[track_caller]
fn assert_runner_is_at(x: f32, frame: &Image) {
    let pixels = pixels_of(RUNNING, frame);
    assert_eq!(pixels.len() as f32, RUNNER_SIDE * RUNNER_SIDE, "it is whole, and has no trail");
    let middle = pixels[0].x as f32 + RUNNER_SIDE / 2.0;
    assert!((middle - x).abs() <= 3.0, "it is at {middle}, and not {x}");
}

#[test]
fn a_clip_has_the_last_eight_seconds_at_true_speed_as_they_were_played() {
    let data = tempdir().unwrap();
    let mut player = playing(RACE, data.path(), 8.0);
    player.frame(&[Event::key(Key::UP, true)]);
    player.wait(1.0);
    player.frame(&[Event::key(Key::UP, false)]);
    player.wait(2.0);
    let end = runner_x(&player);
    player.keys(&[Key::F10]);

    let frames = frames_of_clip(data.path());
    assert_eq!(frames.len(), 200);
    assert_eq!(frames[0].size(), uvec2(640, 68));
    assert_runner_is_at(end - 7.96 * PIXELS_A_SECOND, &frames[0]);
    assert_runner_is_at(end - 3.96 * PIXELS_A_SECOND, &frames[100]);
    assert_runner_is_at(end, &frames[199]);
    let is_waving = |frame: usize| !pixels_of(WAVING, &frames[frame]).is_empty();
    assert_eq!([120, 128, 146, 153].map(is_waving), [false, true, true, false]);

    let path = &captures(data.path())[0];
    assert_has(&player.reading(), &[&format!("Clip saved: {}", path.display())]);
    let name = path.file_name().unwrap().to_string_lossy();
    assert_eq!(name.replace(|c: char| c.is_ascii_digit(), "0"), "race_0000-00-00_00-00-00.gif");
    assert!(fs::metadata(path).unwrap().len() < 30_000, "what stays the same takes no room");
}

#[test]
fn a_clip_of_a_level_that_has_ended_has_its_last_explosion() {
    let data = tempdir().unwrap();
    let mut player = playing(RACE, data.path(), 0.9);
    player.keys(&[Key::SPACE, Key::F10]);
    let frames = frames_of_clip(data.path());
    assert!((56..=60).contains(&frames.len()), "{} frames", frames.len());
    let is_lit = |frame: &Image| (0..120).any(|x| frame.pixel(uvec2(x, 20)).b > 30);
    assert!(!is_lit(&frames[20]));
    assert!(frames[26..34].iter().any(is_lit));
}

#[test]
fn a_game_of_the_first_release_is_played_again_from_its_start() {
    let data = tempdir().unwrap();
    let mut player = playing(Cartridge::of::<Stopwatch>(), data.path(), 12.0);
    let end = runner_x(&player);
    player.keys(&[Key::F10]);
    let frames = frames_of_clip(data.path());
    assert_runner_is_at(end - 7.96 * PIXELS_A_SECOND, &frames[0]);
    assert_runner_is_at(end, &frames[199]);
}

#[test]
fn pixel_art_keeps_its_colours_and_whole_pixels_in_each_view_of_a_split_window() {
    let about = About::<Race<2>>::new("race").look::<Plain<2>>();
    let game = about.layout(Layout::Window).pixel_art().cartridge();
    let data = tempdir().unwrap();
    playing(game, data.path(), 0.2).keys(&[Key::F10]);
    let last = frames_of_clip(data.path()).pop().unwrap();
    assert_eq!(last.size(), uvec2(640, 388));
    let runners = pixels_of(RUNNING, &last);
    assert_eq!(runners.len(), 2 * 16 * 16);
    assert!(runners.iter().all(|&at| last.pixel(at) == RUNNING));
}

#[test]
fn a_clip_that_would_be_too_large_gets_a_smaller_picture() {
    let data = tempdir().unwrap();
    let game = About::<Race>::new("race").look::<Snow>().cartridge();
    playing(game, data.path(), 8.0).keys(&[Key::F10]);
    let frames = frames_of_clip(data.path());
    assert_eq!(frames.len(), 200);
    assert!(frames[0].size().x < 640);
    assert!(fs::metadata(&captures(data.path())[0]).unwrap().len() < 3_000_000);
}

#[test]
fn a_double_press_saves_one_clip_and_a_later_press_another() {
    let data = tempdir().unwrap();
    let mut player = playing(RACE, data.path(), 0.0);
    player.keys(&[Key::F10, Key::F10]);
    assert_eq!(captures(data.path()).len(), 1);
    player.wait(1.0);
    player.keys(&[Key::F10]);
    assert_eq!(captures(data.path()).len(), 2);
}

#[test]
fn a_screenshot_is_the_screen_without_its_notices_and_replaces_no_other() {
    let data = tempdir().unwrap();
    let mut player = playing(RACE, data.path(), 0.0);
    player.keys(&[Key::ESCAPE]);
    player.wait_for(Showing::Pause);
    let before = picture(&mut player);
    for _ in 0..3 {
        player.host.step(&mut player.shell, &[Event::key(Key::F12, true)], 0.0);
    }
    player.frame(&[]);
    assert_has(&player.reading(), &["Screenshot saved: "]);
    let paths = captures(data.path());
    assert_eq!(paths.len(), 3);
    for path in paths {
        assert_eq!(Image::from_png(&fs::read(path).unwrap()).unwrap(), before);
    }
}

#[test]
fn quitting_finishes_what_was_asked_for() {
    let data = tempdir().unwrap();
    let mut player = Player::new(BREAKER, data.path());
    player.frame(&[Event::key(Key::F12, true)]);
    assert_eq!(captures(data.path()).len(), 0);
    drop(player);
    assert_eq!(captures(data.path()).len(), 1);
}

#[test]
fn a_folder_that_cannot_be_made_is_named_with_the_cure() {
    let data = tempdir().unwrap();
    let in_the_way = write(data.path(), "captures", "Not a folder.");
    let mut player = playing(RACE, data.path(), 0.0);
    player.keys(&[Key::F10, Key::F12]);
    for what in ["clip", "screenshot"] {
        let folder = in_the_way.display();
        let notice = format!("The {what} could not be saved in {folder}. A file is in");
        assert_has(&player.reading(), &[&notice]);
    }
    assert_eq!(fs::read_to_string(in_the_way).unwrap(), "Not a folder.");
}

#[test]
fn a_new_file_never_takes_the_place_of_another() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("clip.gif");
    files::write_new(&path, b"first").unwrap();
    let error = files::write_new(&path, b"second").unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::AlreadyExists);
    assert_eq!(fs::read(&path).unwrap(), b"first");
    assert_eq!(files::list(folder.path()).unwrap(), [path]);
}
