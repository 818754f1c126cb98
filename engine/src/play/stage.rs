//! A simulation in real time, drawn in its layout.

use std::sync::Arc;

use specs::World;

use super::arrangement::{Arrangement, LEFT_PANEL, SCREEN};
use super::hud::Hud;
use super::overlay::Overlay;
use super::panel::Panel;
use super::viewport::{self, Fit, Viewport, Viewports};
use crate::Rect;
use crate::audio::Audio;
use crate::game::effects::ActiveEffects;
use crate::game::hint_cue::HintCue;
use crate::game::scene::Scene;
use crate::game::shots::Shots;
use crate::game::tiles::Depth;
use crate::game::view::View;
use crate::game::{Cartridge, Dragged, Effects, InterludeBeat, Layout, Loops};
use crate::gfx::{Camera, Canvas, Sprite};
use crate::input::{Action, Binding, Input};
use crate::level::Level;
use crate::sim::{Bot, MAX_PLAYERS, Options, Presence, Setup, Simulation, Start, TICKS_PER_SECOND};

/// Of a longer frame, only this many seconds are played: after a stall the game goes on where it was.
const MAX_CATCH_UP: f32 = 0.1;

/// However slow a look wants its slow motion, the game goes on.
const MIN_TIME_SCALE: f32 = 0.05;

/// A [`Simulation`] in real time, with its effects and its HUD.
pub struct Stage {
    game: Cartridge,
    simulation: Simulation,
    starting_score: u64,
    options: Options,
    /// The people's own. It is empty until they are known.
    bindings: Vec<(Action, Binding)>,
    /// `None` for the usual one.
    arrangement: Option<Arrangement>,
    effects: ActiveEffects,
    overlay: Overlay,
    /// Time that has passed and is not played yet, in ticks.
    ticks_due: f64,
    after_the_end: f32,
    interlude: f32,
}

impl Stage {
    /// The level at tick 0, with nothing carried and the game's default options.
    pub fn new(game: Cartridge, level: Arc<Level>, setup: Setup) -> Self {
        Self::start(game, level, setup.into())
    }

    /// The level at tick 0, from any start.
    pub fn start(game: Cartridge, level: Arc<Level>, start: Start) -> Self {
        Self {
            game,
            starting_score: start.setup.score,
            options: start.options.clone(),
            bindings: Vec::new(),
            arrangement: None,
            simulation: Simulation::start(game, level, start),
            effects: ActiveEffects::new(),
            overlay: Overlay::new(),
            ticks_due: 0.0,
            after_the_end: 0.0,
            interlude: 0.0,
        }
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        self.simulation.level()
    }

    /// The rules' side of it.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The same, to play ahead with no effects, or to restore. Effects that are under way end.
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        self.effects.clear();
        &mut self.simulation
    }

    /// [`Simulation::set_presence`]. Effects that are under way go on.
    pub fn set_presence(&mut self, presence: Presence) {
        self.simulation.set_presence(presence);
    }

    /// How long ago the outcome was decided, or 0.
    pub fn seconds_since_the_end(&self) -> f32 {
        if self.has_ended() { self.after_the_end } else { 0.0 }
    }

    /// Sets what [`Frame::interlude`](crate::game::Frame::interlude) tells the look.
    pub fn set_interlude(&mut self, share: f32) {
        self.interlude = share.clamp(0.0, 1.0);
    }

    /// [`Look::react_to_interlude`](crate::game::Look::react_to_interlude).
    pub fn react_to_interlude(&mut self, beat: InterludeBeat, view: &View, audio: &mut Audio) {
        let shots = self.shots();
        let mut effects = Effects { active: &mut self.effects, audio, shots: &shots };
        view.presentation.react_to_interlude(beat, &mut effects);
    }

    /// [`Look::hint_cue`](crate::game::Look::hint_cue).
    pub fn hint_cue(&self, view: &View, action: Action) -> HintCue {
        view.presentation.hint_cue(&self.scene(), action)
    }

    /// [`Look::dragged`](crate::game::Look::dragged).
    pub fn dragged(&self, view: &View, player: usize) -> Option<Dragged> {
        view.presentation.dragged(&self.scene(), player)
    }

    /// Puts the field and the panels in other places than the usual ones, as for a phone, or back.
    pub fn arrange(&mut self, arrangement: Option<Arrangement>) {
        self.arrangement = arrangement;
    }

    /// Allows or forbids shaking and flashes of the whole field. Both start allowed.
    pub fn allow(&mut self, shakes: bool, flashes: bool) {
        self.effects.allows_shake = shakes;
        self.effects.allows_flashes = flashes;
    }

    /// Gives the game's look the options as they are now. Its rules keep those that they started with.
    pub fn set_options(&mut self, options: &Options) {
        if self.options != *options {
            self.options = options.clone();
        }
    }

    /// Gives the game's look the key or button that each person uses for each action.
    pub fn set_bindings(&mut self, bindings: impl Iterator<Item = (Action, Binding)>) {
        self.bindings.clear();
        self.bindings.extend(bindings);
    }

    /// Shows hitboxes, contacts and frame times, or not. Call it every frame, with that frame's
    /// seconds and [`Host::work_seconds`](crate::Host::work_seconds).
    pub fn inspect(&mut self, is_shown: bool, seconds: f32, work_seconds: f32) {
        self.overlay.is_shown = is_shown;
        self.overlay.record(seconds, work_seconds);
    }

    /// Lets time pass, and asks the first player for each tick that falls in it. At most a tenth of
    /// a second is played.
    pub fn update(&mut self, seconds: f32, player: &mut dyn Bot, view: &View, audio: &mut Audio) {
        let first_only =
            |number, world: &World| if number == 0 { player.play(world) } else { Input::default() };
        self.update_all(seconds, first_only, view, audio);
    }

    /// The same for all the players. `ask` is given a player's number, from 0.
    pub fn update_all(
        &mut self,
        seconds: f32,
        mut ask: impl FnMut(usize, &World) -> Input,
        view: &View,
        audio: &mut Audio,
    ) {
        let seconds = if seconds > 0.0 { seconds.min(MAX_CATCH_UP) } else { 0.0 };
        let time_scale = self.time_scale(view);
        self.effects.update(seconds, time_scale);
        if self.has_ended() {
            self.after_the_end += seconds;
            return;
        }
        self.after_the_end = 0.0;
        self.ticks_due += f64::from(seconds * time_scale) * f64::from(TICKS_PER_SECOND);
        let shots = self.shots();
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            let mut inputs = [Input::default(); MAX_PLAYERS];
            for (number, input) in inputs.iter_mut().enumerate().take(self.simulation.players()) {
                *input = ask(number, self.simulation.world());
            }
            self.simulation.tick_all(&inputs);
            let mut effects = Effects { active: &mut self.effects, audio, shots: &shots };
            view.presentation.react(self.simulation.world(), &mut effects);
        }
        let mut loops = Loops::new(shots);
        view.presentation.loops(&self.scene(), &mut loops);
        audio.hold_loops(loops.as_slice());
    }

    /// Plays the level's music, or the look's [override](crate::game::Look::music_override). Call
    /// it every frame.
    pub fn play_music(&self, view: &View, audio: &mut Audio) {
        let overriding = view.presentation.music_override(&self.scene());
        audio.play_music_or_override(view.music(self.level()), overriding);
    }

    fn time_scale(&self, view: &View) -> f32 {
        if self.has_ended() {
            return 1.0;
        }
        let wanted = view.presentation.time_scale(&self.scene());
        if wanted < 1.0 { wanted.max(MIN_TIME_SCALE) } else { 1.0 }
    }

    fn has_ended(&self) -> bool {
        self.simulation.tally().outcome().is_some()
    }

    fn scene(&self) -> Scene<'_> {
        let share = if self.has_ended() { 1.0 } else { self.ticks_due as f32 };
        let after_the_end = self.seconds_since_the_end();
        Scene::new(&self.simulation, &self.options, &self.bindings, share, after_the_end)
            .in_interlude(self.interlude)
    }

    fn shots(&self) -> Shots {
        Shots::new(&self.scene(), self.game.0.look.focus)
    }

    /// Each camera's part of these pixels, in the game's layout.
    fn viewports(&self, window: Rect) -> Viewports {
        match self.game.shell_config().layout {
            Layout::Panels => self.viewports_in(self.arrangement_in(window).field, Fit::Exact),
            Layout::Window => self.viewports_in(self.own_window(window), Fit::Fill),
        }
    }

    fn arrangement_in(&self, window: Rect) -> Arrangement {
        self.arrangement.unwrap_or_else(|| Arrangement::usual(window))
    }

    /// The part of the window that a game with no panels fills.
    fn own_window(&self, window: Rect) -> Rect {
        self.arrangement.map_or(window, |arrangement| arrangement.field)
    }

    fn viewports_in(&self, room: Rect, fit: Fit) -> Viewports {
        viewport::lay_out(&self.shots(), room, fit, self.game.shell_config().is_pixel_art)
    }

    /// The camera with which [`draw`](Self::draw) shows the field in these pixels. It maps the mouse too.
    pub fn camera(&self, viewport: Rect) -> Camera {
        self.camera_of(0, viewport)
    }

    /// The same for any player of a split screen. One who has no view shares the first.
    pub fn camera_of(&self, player: usize, viewport: Rect) -> Camera {
        let viewports = self.viewports(viewport);
        viewports.get(player).unwrap_or(&viewports[0]).camera
    }

    /// Those of these pixels in which [`draw`](Self::draw) shows the field.
    pub fn field_pixels(&self, viewport: Rect) -> Rect {
        let viewports = self.viewports(viewport);
        viewports.iter().map(|part| part.pixels).reduce(Rect::union).unwrap_or(viewport)
    }

    /// The camera for what is drawn over the field. In pixel art it grows in the same steps as the
    /// field, so that pictures that are crisp in one window are crisp in all.
    fn hud_camera(&self, viewport: Rect) -> Camera {
        let config = self.game.shell_config();
        let (window, usual_viewports) = match config.layout {
            Layout::Panels => {
                (viewport, self.viewports_in(Arrangement::usual(SCREEN).field, Fit::Exact))
            }
            Layout::Window => (self.own_window(viewport), self.viewports_in(SCREEN, Fit::Fill)),
        };
        if !config.is_pixel_art {
            return Camera::fit(SCREEN, window);
        }
        let zoom = self.viewports(viewport)[0].base_zoom / usual_viewports[0].base_zoom;
        Camera::new(SCREEN.center(), window.center(), zoom).on_whole_pixels()
    }

    /// Draws the field and the HUD in these pixels, in the game's [`Layout`].
    pub fn draw(&self, view: &View, hud: Hud, viewport: Rect, canvas: &mut Canvas) {
        let config = self.game.shell_config();
        let screen = Camera::fit(SCREEN, viewport);
        let scene = self.scene();
        view.themed(canvas, |canvas| match config.layout {
            Layout::Panels => {
                let arrangement = self.arrangement_in(viewport);
                self.draw_bare(view, viewport, arrangement.field, canvas);
                self.draw_player_huds(view, viewport, canvas);
                canvas.view(arrangement.panel_camera, viewport, |canvas| {
                    let panel = Panel::new(canvas, arrangement.left_panel);
                    let hud = hud.started_with(self.starting_score);
                    hud.draw(panel, &self.simulation, config, view.presentation.life());
                    view.presentation.draw_hud(&scene, arrangement.right_panel, canvas);
                });
            }
            Layout::Window => {
                let viewport = self.own_window(viewport);
                let viewports = self.viewports(viewport);
                for part in &viewports {
                    self.cover(view, part.camera, part.pixels, canvas);
                    self.draw_field(view, part, canvas);
                }
                draw_dividers(&viewports, viewport, canvas);
                self.draw_player_huds(view, viewport, canvas);
                let camera = self.hud_camera(viewport);
                canvas.view(camera, viewport, |canvas| {
                    view.presentation.draw_hud(&scene, camera.area_to_world(viewport), canvas);
                });
            }
        });
        if self.overlay.is_shown {
            canvas.view(screen, viewport, |canvas| {
                self.overlay.draw_times(&scene, LEFT_PANEL, canvas);
            });
        }
    }

    fn draw_player_huds(&self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        let camera = self.hud_camera(viewport);
        for (player, part) in self.viewports(viewport).iter().enumerate() {
            let area = camera.area_to_world(part.pixels);
            canvas.view(camera, part.pixels, |canvas| {
                view.presentation.draw_player_hud(&self.scene(), player, area, canvas);
            });
        }
    }

    /// Covers these pixels with the backdrop alone.
    pub fn draw_backdrop(&self, view: &View, viewport: Rect, canvas: &mut Canvas) {
        self.cover(view, self.camera(viewport), viewport, canvas);
    }

    fn cover(&self, view: &View, camera: Camera, pixels: Rect, canvas: &mut Canvas) {
        let area = camera.area_to_world(pixels);
        canvas.view(camera, pixels, |canvas| {
            view.draw_backdrop(self.level(), area, self.scene().seconds(), canvas);
        });
    }

    /// Draws the backdrop all over `viewport`, and the field alone as large as fits in `room`.
    /// Returns the pixels of the field.
    pub fn draw_bare(&self, view: &View, viewport: Rect, room: Rect, canvas: &mut Canvas) -> Rect {
        let viewports = self.viewports_in(room, Fit::Exact);
        let field = viewports.iter().map(|part| part.pixels).reduce(Rect::union).unwrap_or(room);
        let is_directed = self.shots().first().is_directed;
        view.themed(canvas, |canvas| {
            self.draw_backdrop(view, viewport, canvas);
            canvas.view(Camera::PIXELS, viewport, |canvas| draw_surround(field, viewport, canvas));
            for part in &viewports {
                // A backdrop that scrolls must line up with the field in front of it.
                if is_directed && part.camera != self.camera(viewport) {
                    self.cover(view, part.camera, part.pixels, canvas);
                }
                self.draw_field(view, part, canvas);
            }
            draw_dividers(&viewports, field, canvas);
        });
        field
    }

    /// The part of the level that the game's first camera shows, as if that were not turned.
    #[doc(hidden)]
    pub fn seen_area(&self) -> Rect {
        let shots = self.shots();
        let shot = shots.first();
        let size = shot.area().size();
        Rect::centered(shot.within_limits(shot.pose.center, size), size)
    }

    /// Draws the backdrop and the field through a tool's own camera, with no HUD.
    #[doc(hidden)]
    pub fn draw_through(&self, view: &View, camera: Camera, pixels: Rect, canvas: &mut Canvas) {
        view.themed(canvas, |canvas| {
            let scene = self.scene();
            let field = scene.field();
            canvas.view(camera, camera.area_to_canvas(field).intersection(pixels), |canvas| {
                view.draw_backdrop(self.level(), field, scene.seconds(), canvas);
            });
            self.draw_field(view, &Viewport { pixels, camera, base_zoom: camera.zoom() }, canvas);
        });
    }

    fn draw_field(&self, view: &View, part: &Viewport, canvas: &mut Canvas) {
        let scene = self.scene();
        let mut shaken = part.camera.moved(self.effects.camera_offset());
        if self.game.shell_config().is_pixel_art && !shaken.is_turned() {
            shaken = shaken.on_whole_pixels();
        }
        canvas.view(shaken, part.pixels, |canvas| {
            view.presentation.draw_tiles(&scene, Depth::Behind, canvas);
            view.presentation.draw(&scene, canvas);
            self.effects.draw_particles(canvas);
            view.presentation.draw_tiles(&scene, Depth::InFront, canvas);
            self.effects.draw_popups_and_flash(canvas, part.camera, part.pixels, scene.field());
        });
        if self.overlay.is_shown {
            canvas.view(shaken, part.pixels, |canvas| Overlay::draw_hitboxes(&scene, canvas));
        }
    }
}

/// Draws a line between each two views of a split screen that fills `field`.
fn draw_dividers(viewports: &[Viewport], field: Rect, canvas: &mut Canvas) {
    let line = Camera::fit(SCREEN, field).zoom().round().max(1.0);
    let strokes = [(3.0 * line, canvas.theme().background), (line, canvas.theme().dim)];
    canvas.view(Camera::PIXELS, field, |canvas| {
        for (reach, color) in strokes {
            for Rect { min, max } in viewports.iter().skip(1).map(|part| part.pixels) {
                if min.x > field.min.x.ceil() {
                    let left =
                        Rect { min: min.with_x(min.x - reach), max: max.with_x(min.x + reach) };
                    canvas.draw(Sprite::rect(left).tint(color));
                }
                if min.y > field.min.y.ceil() {
                    let top =
                        Rect { min: min.with_y(min.y - reach), max: max.with_y(min.y + reach) };
                    canvas.draw(Sprite::rect(top).tint(color));
                }
            }
        }
    });
}

/// Dims what is not the field, and gives the field a glowing rim.
fn draw_surround(field: Rect, viewport: Rect, canvas: &mut Canvas) {
    let left = Rect { max: viewport.max.with_x(field.min.x), ..viewport };
    let right = Rect { min: viewport.min.with_x(field.max.x), ..viewport };
    let above = Rect { min: field.min.with_y(viewport.min.y), max: field.max.with_y(field.min.y) };
    let below = Rect { min: field.min.with_y(field.max.y), max: field.max.with_y(viewport.max.y) };
    let shade = canvas.theme().background.faded(0.68);
    for area in [left, right, above, below] {
        canvas.draw(Sprite::rect(area).tint(shade));
    }

    let glow = canvas.theme().accent.mix(canvas.theme().line, 0.45);
    let line = Camera::fit(SCREEN, viewport).zoom().max(1.0).round();
    for (distance, opacity) in [(1.0, 0.6), (2.0, 0.3), (4.0, 0.12), (7.0, 0.05)] {
        let rim = Sprite::rect(field.grown(distance * line)).outline(distance * line);
        canvas.draw(rim.tint(glow).faded(opacity));
    }
}
