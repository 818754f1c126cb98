//! The ruler: times, what happens when, and scrubbing.

use egui::{Align2, Color32, CursorIcon, Rect, Response, Sense, TextStyle, Ui, pos2, vec2};
use tama_engine::language::tr;
use tama_engine::sim::{Milestone, Outcome, ticks};

use super::scale::Scale;
use crate::model::{Recording, seconds};
use crate::playback::Playback;
use crate::view::theme;
use crate::view::wording::{duration, exact_duration};

pub(super) const HEIGHT: f32 = 28.0;

/// The least room for a labelled time, and for one that has only a line, in points.
const LABEL_ROOM: f32 = 56.0;
const LINE_ROOM: f32 = 9.0;

/// Of the signs for deaths and the like, in points.
const SIGN_RADIUS: f32 = 4.0;

/// Something that happened, as the timeline shows it.
pub(super) struct Sign {
    pub tick: u32,
    pub color: Color32,
    words: String,
    is_cross: bool,
}

pub(super) fn signs(recording: &Recording) -> Vec<Sign> {
    let mut signs = Vec::new();
    for moment in &recording.moments {
        let tick = moment.tick;
        signs.push(match moment.milestone {
            Milestone::BossPhase(phase) => Sign {
                tick,
                color: theme::CYAN,
                words: tr!("Phase {phase}", phase),
                is_cross: false,
            },
            _ => {
                Sign { tick, color: theme::ROSE, words: tr("Life lost").to_owned(), is_cross: true }
            }
        });
    }
    if let Some(outcome) = recording.outcome {
        let (color, words) = match outcome {
            Outcome::Won => (theme::MINT, tr("Won")),
            Outcome::Lost => (theme::ROSE, tr("Lost")),
        };
        // The last life's cross says as much.
        if signs.last().is_none_or(|last| last.tick != recording.ticks) {
            signs.push(Sign {
                tick: recording.ticks,
                color,
                words: words.to_owned(),
                is_cross: false,
            });
        }
    }
    signs
}

/// Returns the tick that the designer asks for.
pub(super) fn show(ui: &Ui, area: Rect, scale: Scale, playback: &Playback) -> Option<u32> {
    let response = ui.interact(area, ui.scope_id().with("ruler"), Sense::DRAG);
    let now = seconds(playback.tick());
    response.widget_info(|| egui::WidgetInfo::slider(true, now.into(), tr("Playhead")));
    let response = response.on_hover_cursor(CursorIcon::ResizeHorizontal);

    ui.painter().rect_filled(area, 0.0, ui.visuals().extreme_bg_color);
    paint_times(ui, area, scale);
    let mut wanted = scrubbed(&response, scale);
    let signs = signs(&playback.recording);
    for (index, sign) in signs.iter().enumerate() {
        let next = signs.get(index + 1).map_or(area.max.x, |next| scale.x(seconds(next.tick)));
        paint_words(ui, area.with_max_x(next.min(area.max.x) - SIGN_RADIUS), scale, sign);
        if scale.seconds.contains(seconds(sign.tick)) && show_sign(ui, area, scale, index, sign) {
            // A moment earlier, so that it can be seen coming.
            wanted =
                Some(if sign.is_cross { sign.tick.saturating_sub(ticks(1.0)) } else { sign.tick });
        }
    }
    wanted
}

/// The tick under the pointer, while its button is down on a widget.
pub(super) fn scrubbed(response: &Response, scale: Scale) -> Option<u32> {
    let is_primary = response
        .ctx
        .input(|input| input.pointer.primary_down() || input.pointer.primary_released());
    let pointer = response.interact_pointer_pos().filter(|_| is_primary)?;
    Some(ticks(scale.seconds_at(scale.across.clamp(pointer.x))))
}

fn paint_times(ui: &Ui, area: Rect, scale: Scale) {
    let painter = ui.painter().with_clip_rect(area);
    let faint = (1.0, theme::DIM.gamma_multiply(0.5));
    for time in scale.multiples(scale.step(LINE_ROOM)) {
        painter.vline(scale.x(time).round(), area.max.y - 4.0..=area.max.y, faint);
    }
    let step = scale.step(LABEL_ROOM).max(0.5);
    for time in scale.multiples(step) {
        let x = scale.x(time).round();
        painter.vline(x, area.y_range(), faint);
        let text = if step < 1.0 { exact_duration(ticks(time)) } else { duration(ticks(time)) };
        let font = TextStyle::Small.resolve(ui.style());
        let text = painter.layout_no_wrap(text, font, theme::DIM);
        let place = Align2::LEFT_TOP.anchor_size(pos2(x + 3.0, area.min.y + 1.0), text.size());
        if place.max.x <= area.max.x {
            painter.galley(place.min, text, theme::DIM);
        }
    }
}

/// To the right of the sign, if they fit in this part of the ruler.
fn paint_words(ui: &Ui, room: Rect, scale: Scale, sign: &Sign) {
    let font = TextStyle::Small.resolve(ui.style());
    let text = ui.painter().layout_no_wrap(sign.words.clone(), font, sign.color);
    let corner = pos2(scale.x(seconds(sign.tick)) + SIGN_RADIUS + 3.0, room.max.y);
    let place = Align2::LEFT_BOTTOM.anchor_size(corner, text.size());
    if room.min.x <= place.min.x && place.max.x <= room.max.x {
        ui.painter().rect_filled(place, 0.0, ui.visuals().extreme_bg_color);
        ui.painter().galley(place.min, text, sign.color);
    }
}

/// Returns whether it was clicked.
fn show_sign(ui: &Ui, ruler: Rect, scale: Scale, index: usize, sign: &Sign) -> bool {
    let center = pos2(scale.x(seconds(sign.tick)), ruler.max.y - SIGN_RADIUS - 3.0);
    let area = Rect::from_center_size(center, egui::Vec2::splat(3.0 * SIGN_RADIUS));
    let response = ui.interact(area, ui.scope_id().with(("sign", index)), Sense::CLICK);
    let words = tr!("{event} at {time}", event = sign.words, time = exact_duration(sign.tick));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &words));
    if sign.is_cross {
        for arm in [vec2(SIGN_RADIUS, SIGN_RADIUS), vec2(SIGN_RADIUS, -SIGN_RADIUS)] {
            ui.painter().line_segment([center - arm, center + arm], (2.5, sign.color));
        }
    } else {
        ui.painter().circle_filled(center, SIGN_RADIUS, sign.color);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(words).clicked()
}
