//! Where the field, the panels and the controls are while fingers play.
//!
//! There is a column for each thumb: beside the field on a wide screen, and under it on a tall one.

use crate::game::{Layout, TouchScheme};
use crate::gfx::Camera;
use crate::input::{Action, Gesture};
use crate::menu::PAGE;
use crate::play::Arrangement;
use crate::{Cartridge, Rect, Vec2, vec2};

/// Of the usual field, its height to its width.
const FIELD_SHAPE: f32 = 0.75;

/// A column takes at least this share of a wide screen.
const LEAST_COLUMN_SHARE: f32 = 0.17;

/// On a tall screen, the field takes at most this share, and the panels this share of the rest.
const MOST_FIELD_SHARE: f32 = 0.6;
const PANELS_SHARE: f32 = 0.7;

/// In a panel's own units: the room that the games' panels need when they list no controls.
const PANEL_SIZE: Vec2 = vec2(170.0, 500.0);

/// Points to a unit of a panel. On a tall screen, rows are left out rather than made smaller.
const LEAST_PANEL_ZOOM: f32 = 0.62;

/// These are in points, as is all of a layout.
const GAP: f32 = 6.0;
const FIELD_RIM: f32 = 3.0;
const THUMB_MARGIN: f32 = 14.0;
const TOP_BUTTON: Vec2 = vec2(48.0, 38.0);
const LABEL_WIDTH: f32 = 100.0;
const SMALLEST_BUTTON: f32 = 48.0;
const LARGEST_BUTTON: f32 = 76.0;
pub(super) const STICK_RADIUS: f32 = 50.0;

/// A finger this far outside a button still presses it.
const BUTTON_REACH: f32 = 14.0;

/// More buttons than this are three to a row, and not two.
const MOST_IN_PAIRS: usize = 6;

/// A finger that lands on this share of the screen, from the left, works the stick.
const STICK_SHARE: f32 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Button {
    pub action: Action,
    pub center: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Stick {
    /// Where it is shown while no finger is on it.
    pub home: Vec2,
    pub zone: Rect,
}

pub(in crate::shell) struct TouchLayout {
    /// The pixels that it was made for.
    window: Rect,
    /// Its units are points.
    pub camera: Camera,
    pub arrangement: Arrangement,
    /// For what the shell draws over the field.
    pub page: Camera,
    pub(super) pause: Rect,
    /// The button that rewinds, or else the label that says what sort of game it is.
    pub(super) beside_pause: Rect,
    pub(super) stick: Option<Stick>,
    pub(super) buttons: Vec<Button>,
}

impl TouchLayout {
    /// `scale` is the pixels to a point.
    pub(in crate::shell) fn new(game: Cartridge, window: Rect, scale: f32) -> Self {
        let camera = Camera::new(Vec2::ZERO, Vec2::ZERO, scale);
        let screen = camera.area_to_world(window);
        let has_panels = game.shell_config().layout == Layout::Panels;
        let is_tall = screen.size().y > screen.size().x;
        let Parts { field, left, right } =
            if is_tall { Parts::of_tall(screen) } else { Parts::of_wide(screen, has_panels) };

        let has_stick = game.touch_scheme() == TouchScheme::Stick;
        let stick = has_stick.then(|| Stick::new(left, screen));
        // Most people drag with the right thumb, and have a gamepad's stick under the left.
        let buttons = if has_stick {
            buttons(game, right, Vec2::NEG_X)
        } else {
            buttons(game, left, Vec2::X)
        };

        // A game that fills the window keeps its top right corner free for the pause button.
        let (top_corner, inwards) = if has_panels || is_tall {
            (left.min + GAP, 1.0)
        } else {
            (vec2(right.max.x - GAP - TOP_BUTTON.x, right.min.y + GAP), -1.0)
        };
        let pause = Rect::new(top_corner, TOP_BUTTON);
        let width = (left.size().x - TOP_BUTTON.x - 3.0 * GAP).clamp(TOP_BUTTON.x, LABEL_WIDTH);
        let offset = inwards * (TOP_BUTTON.x / 2.0 + GAP + width / 2.0);
        let beside_pause =
            Rect::centered(pause.center() + Vec2::X * offset, TOP_BUTTON.with_x(width));

        let mut panels = [left.grown(-GAP), right.grown(-GAP)];
        if is_tall {
            panels[1].max.y = right.min.y + right.size().y * PANELS_SHARE;
        }
        let mut panel_zoom = (panels[1].size() / PANEL_SIZE).min_element();
        if is_tall {
            panel_zoom = panel_zoom.max(LEAST_PANEL_ZOOM);
        }
        panels[0].min.y = pause.max.y + GAP;
        if let Some(stick) = stick {
            panels[0].max.y = stick.home.y - STICK_RADIUS - GAP;
        }
        if let Some(highest) = buttons.last() {
            let panel = &mut panels[usize::from(has_stick)];
            panel.max.y = panel.max.y.min(highest.center.y - highest.radius - GAP);
        }

        let field = camera.area_to_canvas(if has_panels { field.grown(-FIELD_RIM) } else { field });
        let panels = panels.map(|panel| camera.area_to_canvas(panel));
        let arrangement = Arrangement::new(field, panels, panel_zoom * scale);
        let fills_a_wide_screen = !has_panels && !is_tall;
        Self {
            window,
            camera,
            arrangement,
            page: if fills_a_wide_screen {
                Camera::fit(PAGE, field)
            } else {
                arrangement.page_camera()
            },
            pause,
            beside_pause,
            stick,
            buttons,
        }
    }

    pub(in crate::shell) fn is_for(&self, window: Rect, scale: f32) -> bool {
        self.window == window && self.camera.zoom() == scale
    }

    /// Whether a finger on this pixel pauses.
    pub(in crate::shell) fn is_on_pause(&self, pixel: Vec2) -> bool {
        self.pause.grown(GAP).contains(self.camera.to_world(pixel))
    }

    /// Whether a finger on this pixel presses the button of an action.
    pub(in crate::shell) fn is_on_button(&self, pixel: Vec2) -> bool {
        self.action_at(self.camera.to_world(pixel)).is_some()
    }

    pub(in crate::shell) fn is_on_rewind(&self, pixel: Vec2) -> bool {
        self.beside_pause.grown(GAP).contains(self.camera.to_world(pixel))
    }

    /// That of the nearest button within reach of a point.
    pub(super) fn action_at(&self, point: Vec2) -> Option<Action> {
        let distance = |button: &Button| button.center.distance(point) - button.radius;
        let nearest = self.buttons.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) <= BUTTON_REACH).then_some(nearest.action)
    }
}

struct Parts {
    field: Rect,
    left: Rect,
    right: Rect,
}

impl Parts {
    fn of_wide(screen: Rect, has_panels: bool) -> Self {
        let size = screen.size();
        let width = ((size.x - size.y / FIELD_SHAPE) / 2.0).max(size.x * LEAST_COLUMN_SHARE);
        let left = Rect { max: screen.max.with_x(screen.min.x + width), ..screen };
        let right = Rect { min: screen.min.with_x(screen.max.x - width), ..screen };
        let between =
            Rect { min: screen.min.with_x(left.max.x), max: screen.max.with_x(right.min.x) };
        Self { field: if has_panels { between } else { screen }, left, right }
    }

    fn of_tall(screen: Rect) -> Self {
        let size = screen.size();
        let height = (size.x * FIELD_SHAPE).min(size.y * MOST_FIELD_SHARE);
        let field = Rect::new(screen.min, size.with_y(height));
        let middle = vec2(screen.center().x, field.max.y);
        let left = Rect { min: middle.with_x(screen.min.x), max: screen.max.with_x(middle.x) };
        Self { field, left, right: Rect { min: middle, ..screen } }
    }
}

impl Stick {
    fn new(column: Rect, screen: Rect) -> Self {
        let across = (column.size().x / 2.0).max(STICK_RADIUS + GAP);
        let home = vec2(column.min.x + across, column.max.y - THUMB_MARGIN - STICK_RADIUS);
        let right_edge = screen.min.x + screen.size().x * STICK_SHARE;
        Self { home, zone: Rect { max: column.max.with_x(right_edge), ..column } }
    }
}

/// In rows from the bottom of a column up, each from the edge of the screen inwards.
fn buttons(game: Cartridge, column: Rect, inwards: Vec2) -> Vec<Button> {
    let has_button = |action: &Action| {
        matches!(game.touch_scheme().gesture(*action), Gesture::Button(_) | Gesture::Tap)
    };
    let actions: Vec<_> = game.actions().iter().copied().filter(has_button).collect();
    let per_row = if actions.len() > MOST_IN_PAIRS { 3 } else { actions.len().clamp(1, 2) };
    let room = (column.size().x - GAP) / per_row as f32 - GAP;
    let diameter = room.clamp(SMALLEST_BUTTON, LARGEST_BUTTON);
    let pitch = diameter + GAP;
    let spare = (column.size().x + GAP - pitch * per_row as f32).max(2.0 * GAP);

    let edge = if inwards.x > 0.0 { column.min.x } else { column.max.x };
    let bottom = vec2(edge, column.max.y - THUMB_MARGIN - diameter / 2.0);
    let first = bottom + inwards * (spare + diameter) / 2.0;
    let place = |(index, action): (usize, Action)| {
        let cell = inwards * (index % per_row) as f32 - Vec2::Y * (index / per_row) as f32;
        Button { action, center: first + cell * pitch, radius: diameter / 2.0 }
    };
    actions.into_iter().enumerate().map(place).collect()
}
