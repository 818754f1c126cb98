//! Between seconds and the window's points, with zooming and panning.

use egui::{Rangef, Rect, Ui};

use crate::model::seconds;
use crate::timeline::Timeline;

/// Zoomed in all the way, so many seconds are in sight.
const FEWEST_SECONDS: f32 = 2.0;

/// The steps of rulers and of snapping, in seconds.
const STEPS: [f32; 13] =
    [0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 300.0, 600.0];

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// In the window's points.
    pub across: Rangef,
    /// In sight.
    pub seconds: Rangef,
}

impl Scale {
    /// Also follows the wheel over `area`, and a playhead that runs out of sight.
    pub(super) fn of(ui: &Ui, timeline: &mut Timeline, area: Rect, across: Rangef) -> Self {
        let wanted = timeline.zoom.clone().unwrap_or(0.0..timeline.seconds);
        let mut start = wanted.start;
        let mut length = wanted.end - wanted.start;

        if ui.rect_contains_pointer(area)
            && let Some(pointer) = ui.input(|input| input.pointer.hover_pos())
        {
            let share = ((pointer.x - across.min) / across.span()).clamp(0.0, 1.0);
            let zoomed = length / ui.input(|input| input.zoom_delta());
            let zoomed = zoomed.max(FEWEST_SECONDS.min(length));
            start += share * (length - zoomed);
            length = zoomed;
            let pan = ui.input(|input| {
                let dragged =
                    if input.pointer.middle_down() { input.pointer.delta().x } else { 0.0 };
                input.smooth_scroll_delta.x + dragged
            });
            start -= pan / across.span() * length;
        }
        let playhead = seconds(timeline.playback.tick());
        if timeline.playback.is_playing && !(start..start + length).contains(&playhead) {
            start = playhead;
        }

        let length = length.min(timeline.seconds);
        let start = start.min(timeline.seconds - length).max(0.0);
        timeline.zoom = (length < timeline.seconds).then_some(start..start + length);
        Self { across, seconds: Rangef::new(start, start + length) }
    }

    fn points_per_second(self) -> f32 {
        self.across.span() / self.seconds.span()
    }

    pub(super) fn x(self, seconds: f32) -> f32 {
        self.across.min + (seconds - self.seconds.min) * self.points_per_second()
    }

    pub(super) fn seconds_at(self, x: f32) -> f32 {
        self.seconds.min + (x - self.across.min) / self.points_per_second()
    }

    /// The shortest round time that is at least so many points long.
    pub(super) fn step(self, points: f32) -> f32 {
        let fits = |step: &f32| step * self.points_per_second() >= points;
        STEPS.into_iter().find(fits).unwrap_or(STEPS[STEPS.len() - 1])
    }

    /// The multiples of a step that are in sight.
    pub(super) fn multiples(self, step: f32) -> impl Iterator<Item = f32> {
        let first = (self.seconds.min / step).ceil() as u32;
        let last = (self.seconds.max / step).floor() as u32;
        (first..=last).map(move |index| index as f32 * step)
    }
}
