//! Lays out and draws the lanes: a band for the time of each wave, and a mark for what arrives in it.

use egui::{Align2, Color32, Painter, Rect, Sense, StrokeKind, TextStyle, Ui, pos2, vec2};
use tama_engine::language::tr;
use tama_engine::level::Level;

use super::scale::Scale;
use crate::model::Mark;
use crate::timeline::Lane;
use crate::view::paint::Paint;
use crate::view::theme;
use crate::view::wording::{display_name, piece_count};

/// These are in the window's points.
const ROW_HEIGHT: f32 = 22.0;
const LANE_GAP: f32 = 2.0;
const PICTURE_WIDTH: f32 = 20.0;
const DIGIT_WIDTH: f32 = 7.0;
/// A mark may cover so much of the one before it in its row.
const OVERLAP: f32 = 4.0;
/// A train's members get a tick each if they are this far apart.
const CLOSEST_TICKS: f32 = 2.5;

/// Marks that do not fit in so many rows cover each other.
const MAX_ROWS: usize = 3;

/// With more marks than this in sight, they have no pictures and no tooltips.
const MAX_DETAILED_MARKS: usize = 300;

/// The waves take these in turn. Gold is the playhead's, and rose a death's.
const WAVE_COLORS: [Color32; 4] = [theme::CYAN, theme::VIOLET, theme::MINT, theme::ORANGE];

/// Where a lane and its marks are in the window.
pub(super) struct PlacedLane {
    pub area: Rect,
    /// One for each of its marks.
    pub marks: Vec<Rect>,
}

/// How much of a mark is selected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Selected {
    None,
    Some,
    All,
}

impl Selected {
    pub(super) fn of(mark: &Mark, is_selected: impl Fn(usize) -> bool) -> Self {
        match mark.pieces.iter().filter(|&&piece| is_selected(piece)).count() {
            0 => Self::None,
            count if count < mark.pieces.len() => Self::Some,
            _ => Self::All,
        }
    }
}

pub(super) fn name(lane: &Lane) -> String {
    lane.wave.map_or(tr("Pieces").to_owned(), |wave| tr!("Wave {number}", number = wave))
}

pub(super) fn color(lane: &Lane) -> Color32 {
    WAVE_COLORS[lane.wave.unwrap_or(1).saturating_sub(1) as usize % WAVE_COLORS.len()]
}

/// Places the lanes one under the other, from a height. If `keeps_rows`, none changes its size.
pub(super) fn place(
    lanes: &mut [Lane],
    scale: Scale,
    top: f32,
    keeps_rows: bool,
) -> Vec<PlacedLane> {
    let mut placed = Vec::new();
    let mut top = top + LANE_GAP;
    for lane in lanes {
        let most_rows = if keeps_rows { lane.rows } else { MAX_ROWS };
        let mut row_ends: Vec<f32> = Vec::new();
        let mut marks = Vec::new();
        for mark in &lane.marks {
            let left = scale.x(lane.start + mark.start());
            let last_member = scale.x(lane.start + mark.end());
            let right = last_member.max(left + label_width(mark));
            let row = choose_row(&mut row_ends, left + OVERLAP, most_rows);
            row_ends[row] = row_ends[row].max(right);
            let corner = pos2(left, top + row as f32 * ROW_HEIGHT + 1.0);
            marks.push(Rect::from_min_size(corner, vec2(right - left, ROW_HEIGHT - 2.0)));
        }
        if !keeps_rows {
            lane.rows = row_ends.len().max(1);
        }
        let bottom = top + lane.rows as f32 * ROW_HEIGHT;
        placed.push(PlacedLane { area: Rect::from_x_y_ranges(scale.across, top..=bottom), marks });
        top = bottom + LANE_GAP;
    }
    placed
}

/// The first row that is free from `left` on, or a new one, or the one that is free soonest.
fn choose_row(row_ends: &mut Vec<f32>, left: f32, most_rows: usize) -> usize {
    if let Some(free) = row_ends.iter().position(|&end| end <= left) {
        return free;
    }
    if row_ends.len() < most_rows {
        row_ends.push(left);
        return row_ends.len() - 1;
    }
    (0..row_ends.len()).min_by(|&a, &b| row_ends[a].total_cmp(&row_ends[b])).unwrap_or(0)
}

/// How many arrive, if that is more than one.
fn count_label(mark: &Mark) -> String {
    match mark.pieces.len() * mark.count as usize {
        1 => String::new(),
        total => format!("×{total}"),
    }
}

fn label_width(mark: &Mark) -> f32 {
    PICTURE_WIDTH + 2.0 + DIGIT_WIDTH * count_label(mark).chars().count() as f32
}

/// What the lanes are drawn from.
pub(super) struct Lanes<'a> {
    pub lanes: &'a [Lane],
    pub placed: &'a [PlacedLane],
    pub level: &'a Level,
    pub scale: Scale,
    /// The other waves are dimmed.
    pub shown_wave: Option<u32>,
    pub is_selected: &'a dyn Fn(usize) -> bool,
}

impl Lanes<'_> {
    pub(super) fn paint(&self, ui: &mut Ui) {
        let sight = Rect::from_x_y_ranges(self.scale.across, ui.clip_rect().y_range());
        let all_marks = self.placed.iter().flat_map(|lane| &lane.marks);
        let is_detailed =
            all_marks.filter(|mark| mark.intersects(sight)).count() <= MAX_DETAILED_MARKS;

        let clip_before = ui.clip_rect();
        ui.set_clip_rect(sight.intersect(clip_before));
        for (lane, placed) in self.lanes.iter().zip(self.placed) {
            let mut painter = ui.painter().clone();
            if self.shown_wave.is_some() && lane.wave.is_some() && lane.wave != self.shown_wave {
                painter.set_opacity(0.45);
            }
            painter.rect_filled(placed.area, 0.0, ui.visuals().extreme_bg_color);
            for span in &lane.spans {
                let across = self.scale.x(span.start)..=self.scale.x(span.end) - 1.0;
                let band = Rect::from_x_y_ranges(across, placed.area.y_range());
                painter.rect_filled(band, 0.0, color(lane).gamma_multiply(0.14));
            }
            // Marks that are too close to tell apart are drawn once.
            let mut last_left = f32::NEG_INFINITY;
            for (mark, &area) in lane.marks.iter().zip(&placed.marks) {
                if area.intersects(sight) && (is_detailed || area.min.x >= last_left + 1.0) {
                    last_left = area.min.x;
                    self.paint_mark(ui, &painter, lane, mark, area);
                    if is_detailed {
                        self.show_details(ui, &painter, lane, mark, area);
                    }
                }
            }
        }
        ui.set_clip_rect(clip_before);
    }

    fn paint_mark(&self, ui: &Ui, painter: &Painter, lane: &Lane, mark: &Mark, area: Rect) {
        let color = color(lane);
        let shade = |share| ui.visuals().extreme_bg_color.lerp_to_gamma(color, share);
        let (fill, edge) = match Selected::of(mark, self.is_selected) {
            Selected::None => (shade(0.3), shade(0.6)),
            Selected::Some => (shade(0.3), Color32::WHITE),
            Selected::All => (shade(0.55), Color32::WHITE),
        };
        painter.rect(area, 0.0, fill, (1.0, edge), StrokeKind::Inside);
        painter.vline(area.min.x + 1.0, area.y_range(), (2.0, color));

        let spacing = self.scale.x(mark.interval) - self.scale.x(0.0);
        if spacing >= CLOSEST_TICKS {
            for member in 1..mark.count {
                let time = lane.start + mark.start() + member as f32 * mark.interval;
                let x = self.scale.x(time).round() - 0.5;
                let is_under_label = x < area.min.x + label_width(mark);
                let top = if is_under_label { area.max.y - 4.0 } else { area.center().y - 3.0 };
                painter.vline(x, top..=area.max.y, (1.0, color));
            }
        }
    }

    /// The picture, the count and the tooltip.
    fn show_details(&self, ui: &Ui, painter: &Painter, lane: &Lane, mark: &Mark, area: Rect) {
        let Some(first) = self.level.pieces().get(mark.pieces[0]) else { return };
        let picture = Rect::from_min_size(area.min + vec2(3.0, 2.0), egui::Vec2::splat(16.0));
        Paint::Sample(first.clone()).at(ui, picture);
        let font = TextStyle::Small.resolve(ui.style());
        let at = area.left_center() + vec2(PICTURE_WIDTH, 0.0);
        painter.text(at, Align2::LEFT_CENTER, count_label(mark), font, ui.visuals().text_color());

        let mut pieces = mark.pieces.iter().filter_map(|&index| self.level.pieces().get(index));
        let count = mark.pieces.len();
        let arrivals = if pieces.all(|piece| piece.is(first.kind())) {
            format!("{count} × {}", display_name(first.kind().name()))
        } else {
            piece_count(count)
        };
        let lane = name(lane);
        let Mark { delay, count: members, interval, .. } = mark;
        let words = if mark.count > 1 {
            tr!(
                "{lane}: {arrivals} after {delay} s, in a train of {members}, {interval} s apart",
                lane,
                arrivals,
                delay,
                members,
                interval
            )
        } else {
            tr!("{lane}: {arrivals} after {delay} s", lane, arrivals, delay)
        };
        let response =
            ui.interact(area, ui.scope_id().with(("mark", mark.pieces[0])), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &words));
        response.on_hover_text(words);
    }
}
