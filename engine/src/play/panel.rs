//! The layout of a panel beside the field.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::KeyRow;
use crate::Rect;
use crate::gfx::{Align, Canvas, Color, Picture, Sprite, Text};
use crate::language::tr;
use crate::sim::Standings;

/// The sizes of text. In a window of 800×600, the smallest is 11 pixels.
const CAPTION_SIZE: f32 = 19.0;
pub(super) const LABEL_SIZE: f32 = 18.0;
const FIGURE_SIZE: f32 = 34.0;

const VALUE_HEIGHT: f32 = 42.0;
const LINE_HEIGHT: f32 = 26.0;
const METER_HEIGHT: f32 = 18.0;
const COUNT_HEIGHT: f32 = 38.0;
const CONTROL_HEIGHT: f32 = 33.0;
const BAR_HEIGHT: f32 = 8.0;
const ICON_SIZE: f32 = 28.0;
const CAP_HEIGHT: f32 = 26.0;

/// Between the pictures of a count, the steps of a meter, and a label and its value.
const COUNT_GAP: f32 = 6.0;
const STEP_GAP: f32 = 3.0;
const LABEL_GAP: f32 = 6.0;

/// A row may be this much too high, so that one which takes all the room is never refused.
const ROUNDING: f32 = 0.01;

/// A meter of more steps than this is one bar.
const MAX_STEPS: u32 = 12;

/// Inside a card. Each row brings some room below it, so the bottom needs less.
const CARD_PADDING: f32 = 10.0;
const CARD_BOTTOM_PADDING: f32 = 2.0;
const CARD_GAP: f32 = 8.0;
const CARD_OPACITY: f32 = 0.82;

/// A plate is drawn once the height of what is on it is known, and so on a lower layer.
const CARD_LAYER: i8 = -1;

/// Lays a side panel out from the top, in the engine's style. A row that has no room is left out.
pub struct Panel<'a> {
    canvas: &'a mut Canvas,
    /// What is still free.
    rest: Rect,
}

impl<'a> Panel<'a> {
    /// The height of a [`caption`](Self::caption).
    pub const CAPTION_HEIGHT: f32 = 24.0;
    /// That of a [`figure`](Self::figure), with its caption.
    pub const FIGURE_HEIGHT: f32 = Self::CAPTION_HEIGHT + VALUE_HEIGHT;
    /// That of a [`gauge`](Self::gauge).
    pub const GAUGE_HEIGHT: f32 = 40.0;
    /// What a card takes besides its rows.
    pub const CARD_MARGINS: f32 = CARD_PADDING + CARD_BOTTOM_PADDING + CARD_GAP;

    /// A panel in the area that [`Look::draw_hud`](crate::game::Look::draw_hud) is given.
    pub fn new(canvas: &'a mut Canvas, area: Rect) -> Self {
        Self { canvas, rest: area }
    }

    /// What it draws on.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas
    }

    /// The size of what is still free.
    pub fn room(&self) -> Vec2 {
        self.rest.size().max(Vec2::ZERO)
    }

    /// The area of a row for the caller to draw in, if there is room.
    pub fn take(&mut self, height: f32) -> Option<Rect> {
        let row = Rect::new(self.rest.min, vec2(self.rest.size().x, height));
        self.rest.min.y += height;
        (row.max.y <= self.rest.max.y + ROUNDING).then_some(row)
    }

    /// Takes so much off the bottom, as a panel of its own.
    pub fn bottom(&mut self, height: f32) -> Panel<'_> {
        let top = (self.rest.max.y - height).max(self.rest.min.y);
        let area = Rect { min: self.rest.min.with_y(top + CARD_GAP), ..self.rest };
        self.rest.max.y = top;
        Panel::new(self.canvas, area)
    }

    /// Takes the first of so many equal parts of what is free, as a panel of its own.
    pub fn share(&mut self, parts: usize) -> Panel<'_> {
        let height = (self.room().y + CARD_GAP) / parts.max(1) as f32 - CARD_GAP;
        let bottom = (self.rest.min.y + height).min(self.rest.max.y);
        let area = Rect { max: self.rest.max.with_y(bottom), ..self.rest };
        self.rest.min.y = bottom + CARD_GAP;
        Panel::new(self.canvas, area)
    }

    /// Puts some rows on a plate, which may have a player's colour.
    pub fn card(&mut self, color: Option<Color>, rows: impl FnOnce(&mut Panel)) {
        let min = self.rest.min + CARD_PADDING;
        let max = self.rest.max - vec2(CARD_PADDING, CARD_BOTTOM_PADDING);
        if min.y + Self::CAPTION_HEIGHT > max.y {
            return;
        }
        let mut inside = Panel::new(self.canvas, Rect { min, max });
        rows(&mut inside);
        let bottom = inside.rest.min.y.min(max.y) + CARD_BOTTOM_PADDING;
        let area = Rect { max: self.rest.max.with_y(bottom), ..self.rest };
        self.rest.min.y = bottom + CARD_GAP;

        let theme = self.canvas.theme();
        let fill = color.map_or(theme.panel, |color| theme.panel.mix(color, 0.08));
        let rim = color.unwrap_or(theme.line);
        let plate = Sprite::rect(area).rounded(9.0).layer(CARD_LAYER);
        self.canvas.draw(plate.tint(fill.faded(CARD_OPACITY)));
        self.canvas.draw(plate.outline(1.5).tint(rim));
    }

    /// A card that takes all the room that is left.
    pub fn last_card(&mut self, color: Option<Color>, rows: impl FnOnce(&mut Panel)) {
        self.card(color, |card| {
            rows(card);
            card.take(card.room().y);
        });
    }

    /// A small heading.
    pub fn caption(&mut self, caption: impl Display) {
        self.colored_caption(caption, self.canvas.theme().dim);
    }

    /// The name of a player, or of a side that the rules play, in its colour. They count from 0.
    pub fn side_caption(&mut self, side: usize, players: usize) {
        let color = self.canvas.theme().seat_color(side);
        self.colored_caption(Standings::name_of(side, players), color);
    }

    fn colored_caption(&mut self, caption: impl Display, color: Color) {
        let Some(row) = self.take(Self::CAPTION_HEIGHT) else { return };
        let text = Text::new(caption, row.min + vec2(0.0, 8.0), CAPTION_SIZE).display();
        self.canvas.text(text.color(color).fit(row.size().x));
    }

    /// A large value under a caption.
    pub fn figure(&mut self, caption: &str, value: impl Display, color: Color) {
        self.caption(caption);
        let Some(row) = self.take(VALUE_HEIGHT) else { return };
        let at = row.min + vec2(0.0, 15.0);
        // A number must not be cut short, however small it gets.
        let full_width = self.canvas.measure(Text::new(&value, at, FIGURE_SIZE).display()).x;
        let size = FIGURE_SIZE * (row.size().x / full_width).min(1.0);
        self.canvas.text(Text::new(value, at, size).display().color(color));
    }

    /// A label on the left, and a value on the right.
    pub fn line(&mut self, label: impl Display, value: impl Display, color: Color) {
        let Some(row) = self.take(LINE_HEIGHT) else { return };
        let left = row.min + vec2(0.0, 9.0);
        let value = Text::new(value, left.with_x(row.max.x), LABEL_SIZE).display();
        let value = value.align(Align::Right).fit(row.size().x * 0.66).color(color);
        let room = row.size().x - self.canvas.text(value).x - LABEL_GAP;
        self.canvas.text(Text::new(label, left, LABEL_SIZE).fit(room));
    }

    /// A bar that is filled by a share from 0 to 1.
    pub fn meter(&mut self, share: f32, color: Color) {
        let Some(row) = self.take(METER_HEIGHT) else { return };
        self.bar(row, share, color);
    }

    /// A bar of some steps, of which so many are lit.
    pub fn steps(&mut self, lit: u32, steps: u32, color: Color) {
        if !(1..=MAX_STEPS).contains(&steps) {
            return self.meter(lit as f32 / steps.max(1) as f32, color);
        }
        let Some(row) = self.take(METER_HEIGHT) else { return };
        let pitch = (row.size().x + STEP_GAP) / steps as f32;
        for step in 0..steps {
            let corner = row.min + Vec2::X * pitch * step as f32;
            let area = Rect::new(corner, vec2(pitch - STEP_GAP, BAR_HEIGHT));
            self.bar(area, if step < lit { 1.0 } else { 0.0 }, color);
        }
    }

    /// Along the top of a row. It has square ends, since each length of a round one would be a new
    /// picture in the atlas.
    fn bar(&mut self, row: Rect, share: f32, color: Color) {
        let part = |across: f32, down: f32| {
            Sprite::rect(Rect::new(row.min, vec2(row.size().x * across, BAR_HEIGHT * down)))
        };
        self.canvas.draw(part(1.0, 1.0).tint(self.canvas.theme().line));
        if share > 0.0 {
            self.canvas.draw(part(share.min(1.0), 1.0).tint(color));
            self.canvas.draw(part(share.min(1.0), 0.3).tint(color.mix(Color::WHITE, 0.45)));
        }
    }

    /// A bar that is filled by a share from 0 to 1, under a label and beside an icon.
    pub fn gauge(&mut self, icon: Option<&Picture>, label: impl Display, share: f32, color: Color) {
        let Some(mut row) = self.take(Self::GAUGE_HEIGHT) else { return };
        if let Some(icon) = icon {
            let center = row.min + vec2(ICON_SIZE / 2.0, 15.0);
            self.canvas.draw(Sprite::new(icon, center).size(icon_size(icon)));
            row.min.x += ICON_SIZE + LABEL_GAP;
        }
        self.canvas.text(Text::new(label, row.min + vec2(0.0, 8.0), LABEL_SIZE).fit(row.size().x));
        row.min.y += 22.0;
        self.bar(row, share, color);
    }

    /// So many copies of a picture in a row, or one and a number if they would not fit.
    pub fn count(&mut self, picture: Option<&Picture>, count: u32) {
        self.count_of(picture, count, count);
    }

    /// The same, with faint copies for what is missing up to the most that there can be.
    pub fn count_of(&mut self, picture: Option<&Picture>, count: u32, most: u32) {
        let Some(row) = self.take(COUNT_HEIGHT) else { return };
        let size = picture.map_or(Vec2::splat(16.0), icon_size);
        let step = size.x + COUNT_GAP;
        let places = most.max(count);
        let fits = places as f32 * step <= row.size().x + COUNT_GAP;
        for index in 0..if fits { places } else { 1 } {
            let at = row.min + vec2(size.x / 2.0 + index as f32 * step, 14.0);
            let copy = match picture {
                Some(picture) => Sprite::new(picture, at).size(size),
                None => Sprite::circle(at, size.x / 2.0).tint(self.canvas.theme().accent),
            };
            self.canvas.draw(copy.faded(if index < count { 1.0 } else { 0.16 }));
        }
        if !fits {
            let at = row.min + vec2(size.x + 8.0, 14.0);
            let number = format_args!("×{count}");
            self.canvas.text(Text::new(number, at, 26.0).display().fit(row.max.x - at.x));
        }
    }

    /// What some keys do, and their caps.
    fn control(&mut self, label: &str, keys: &KeyRow) {
        let Some(row) = self.take(CONTROL_HEIGHT) else { return };
        let left = row.min + vec2(0.0, CAP_HEIGHT / 2.0);
        let label = Text::new(label, left, LABEL_SIZE).fit(row.size().x * 0.52);
        let room = row.size().x - self.canvas.text(label).x - LABEL_GAP;
        let height = keys.height_within(room, CAP_HEIGHT, self.canvas);
        let width = keys.width(height, self.canvas);
        keys.draw(left.with_x(row.max.x - width), height, self.canvas);
    }

    /// A card at the bottom with the name and the keys of each control, if that leaves so much room
    /// above it. Touch has none, since its controls are on the screen.
    pub fn controls(&mut self, controls: &[(&str, KeyRow)], room_to_leave: f32) {
        let rows = controls.len() as f32 * CONTROL_HEIGHT;
        let height = Self::CARD_MARGINS + Self::CAPTION_HEIGHT + rows;
        let is_touch = controls.iter().any(|(_, keys)| keys.has_gesture());
        if is_touch || self.room().y < height + room_to_leave {
            return;
        }
        self.bottom(height).card(None, |card| {
            card.caption(tr("Controls"));
            for (label, keys) in controls {
                card.control(label, keys);
            }
        });
    }

    /// Leaves some room.
    pub fn gap(&mut self) {
        self.take(16.0);
    }
}

fn icon_size(picture: &Picture) -> Vec2 {
    picture.size() * (ICON_SIZE / picture.size().max_element())
}
