use std::sync::Arc;

use glam::{Vec2, vec2};

use super::effects::Show;
use super::overlay::Overlay;
use super::{Effects, Hud, Panel, Scene};
use crate::audio::Audio;
use crate::gfx::{Camera, Canvas, Sprite, palette};
use crate::level::Level;
use crate::sim::{Bot, Setup, Simulation};
use crate::{Cartridge, Rect, TICKS_PER_SECOND, View};

/// Of a longer frame, only this many seconds are played: after a stall the game goes on where it was.
const MAX_CATCH_UP: f32 = 0.1;

/// The layout, in units of which a window of 1280×720 has one to a pixel.
const SCREEN: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };
const FIELD: Rect = Rect { min: vec2(192.0, 24.0), max: vec2(1088.0, 696.0) };
const LEFT_PANEL: Rect = Rect { min: vec2(24.0, 72.0), max: vec2(168.0, 696.0) };
const RIGHT_PANEL: Rect = Rect { min: vec2(1112.0, 72.0), max: vec2(1256.0, 696.0) };

/// A [`Simulation`] in real time, with its effects and its HUD.
pub struct Stage {
    game: Cartridge,
    level: Arc<Level>,
    simulation: Simulation,
    show: Show,
    overlay: Overlay,
    /// Time that has passed and is not played yet, in ticks.
    owed: f64,
    after_the_end: f32,
}

impl Stage {
    /// The level at tick 0.
    pub fn new(game: Cartridge, level: Arc<Level>, setup: Setup) -> Self {
        let simulation = Simulation::new(game, &level, setup);
        Self {
            game,
            level,
            simulation,
            show: Show::new(),
            overlay: Overlay::new(),
            owed: 0.0,
            after_the_end: 0.0,
        }
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The rules' side of it.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The same, to play ahead with no effects. Those that are under way end.
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        self.show.clear();
        &mut self.simulation
    }

    /// How long ago the outcome was decided, or 0.
    pub fn seconds_since_the_end(&self) -> f32 {
        self.after_the_end
    }

    /// Allows or forbids shaking and flashes of the whole field. Both start allowed.
    pub fn allow(&mut self, shakes: bool, flashes: bool) {
        (self.show.shakes, self.show.flashes) = (shakes, flashes);
    }

    /// Shows hitboxes, contacts and frame times, or not. Call it every frame, with that frame's
    /// seconds and [`Host::work_seconds`](crate::Host::work_seconds).
    pub fn inspect(&mut self, is_shown: bool, seconds: f32, work_seconds: f32) {
        self.overlay.is_shown = is_shown;
        self.overlay.record(seconds, work_seconds);
    }

    /// Lets time pass, and asks the player for each tick that falls in it. At most a tenth of a
    /// second is played.
    pub fn update(&mut self, seconds: f32, player: &mut dyn Bot, view: &View, audio: &mut Audio) {
        let seconds = if seconds > 0.0 { seconds.min(MAX_CATCH_UP) } else { 0.0 };
        self.show.update(seconds);
        if self.simulation.tally().outcome().is_some() {
            self.after_the_end += seconds;
            return;
        }
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let focus = self.focus();
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.simulation.tick(player.play(self.simulation.world()));
            view.0.react(
                self.simulation.world(),
                &mut Effects { show: &mut self.show, audio, focus },
            );
        }
    }

    fn scene(&self) -> Scene<'_> {
        let alpha =
            if self.simulation.tally().outcome().is_some() { 1.0 } else { self.owed as f32 };
        Scene::new(self.simulation.world(), &self.level, alpha, self.after_the_end)
    }

    fn focus(&self) -> Rect {
        (self.game.0.focus)(&self.scene())
    }

    /// The camera with which [`draw`](Self::draw) shows the field in these pixels. It maps the mouse too.
    pub fn camera(&self, viewport: Rect) -> Camera {
        Camera::fit(self.focus(), Camera::fit(SCREEN, viewport).area_to_canvas(FIELD))
    }

    /// Draws the field in the middle of these pixels, and a panel on each side.
    pub fn draw(&self, view: &View, hud: Hud, viewport: Rect, canvas: &mut Canvas) {
        let (scene, layout) = (self.scene(), Camera::fit(SCREEN, viewport));
        self.draw_bare(view, viewport, layout.area_to_canvas(FIELD), canvas);
        canvas.view(layout, viewport, |canvas| {
            hud.draw(
                Panel::new(canvas, LEFT_PANEL),
                &self.level,
                self.simulation.tally(),
                view.0.life(),
            );
            view.0.draw_status(&scene, RIGHT_PANEL, canvas);
            if self.overlay.is_shown {
                self.overlay.draw_times(&scene, LEFT_PANEL, canvas);
            }
        });
    }

    /// Covers these pixels with the backdrop alone.
    pub fn draw_backdrop(&self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        let camera = self.camera(viewport);
        canvas.view(camera, viewport, |canvas| {
            view.draw_backdrop(
                &self.level,
                camera.area_to_world(viewport),
                self.scene().seconds(),
                canvas,
            );
        });
    }

    /// Draws the backdrop all over `viewport`, and the field alone as large as fits in `room`.
    /// Returns the pixels of the field.
    pub fn draw_bare(&self, view: &View, viewport: Rect, room: Rect, canvas: &mut Canvas) -> Rect {
        let (scene, camera) = (self.scene(), Camera::fit(self.focus(), room));
        let field = camera.area_to_canvas(self.focus());
        let field = Rect { min: field.min.round(), max: field.max.round() };
        self.draw_backdrop(view, viewport, canvas);
        canvas.view(Camera::PIXELS, viewport, |canvas| draw_surround(field, viewport, canvas));

        let shaken = camera.moved(self.show.offset());
        canvas.view(shaken, field, |canvas| {
            view.0.draw(&scene, canvas);
            self.show.draw(canvas, camera.area_to_world(field));
        });
        if self.overlay.is_shown {
            canvas.view(shaken, field, |canvas| Overlay::draw_hitboxes(&scene, canvas));
        }
        field
    }
}

/// Darkens what is not the field, and gives the field a glowing rim.
fn draw_surround(field: Rect, viewport: Rect, canvas: &mut Canvas) {
    let around = [
        Rect { max: viewport.max.with_x(field.min.x), ..viewport },
        Rect { min: viewport.min.with_x(field.max.x), ..viewport },
        Rect { min: field.min.with_y(viewport.min.y), max: field.max.with_y(field.min.y) },
        Rect { min: field.min.with_y(field.max.y), max: field.max.with_y(viewport.max.y) },
    ];
    around
        .into_iter()
        .for_each(|area| canvas.draw(Sprite::rect(area).tint(palette::INK.faded(0.68))));
    let line = Camera::fit(SCREEN, viewport).zoom().max(1.0).round();
    for (distance, opacity) in [(1.0, 0.6), (2.0, 0.3), (4.0, 0.12), (7.0, 0.05)] {
        let rim = Sprite::rect(field.grown(distance * line)).outline(distance * line);
        canvas.draw(rim.tint(palette::CYAN.mix(palette::LINE, 0.45)).faded(opacity));
    }
}
