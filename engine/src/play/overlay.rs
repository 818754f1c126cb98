//! What F3 shows: hitboxes, contacts with their normals, and frame times.

use glam::vec2;
use specs::{Join, WorldExt};

use super::Scene;
use crate::Rect;
use crate::collision::Body;
use crate::gfx::{Canvas, Font, Sprite, Text, palette};

const FRAMES: usize = 120;

/// The graph is as high as this many seconds, and has a line at half of it.
const GRAPH_SECONDS: f32 = 2.0 / 60.0;

pub(super) struct Overlay {
    pub is_shown: bool,
    /// The seconds between frames, and of those the seconds of work. The oldest is first.
    frames: [(f32, f32); FRAMES],
}

impl Overlay {
    pub(super) fn new() -> Self {
        Self { is_shown: false, frames: [(0.0, 0.0); FRAMES] }
    }

    pub(super) fn record(&mut self, seconds: f32, work_seconds: f32) {
        self.frames.rotate_left(1);
        self.frames[FRAMES - 1] = (seconds, work_seconds);
    }

    pub(super) fn draw_hitboxes(scene: &Scene, canvas: &mut Canvas) {
        let line = 1.0 / canvas.camera().zoom();
        canvas.draw(Sprite::rect(canvas.visible()).tint(palette::INK.faded(0.4)));
        for (entity, body) in
            (&scene.world().entities(), &scene.world().read_storage::<Body>()).join()
        {
            canvas.draw(
                Sprite::shape(&scene.shape(entity, body)).outline(line * 1.5).tint(palette::MINT),
            );
        }
        for mark in scene.physics.recent_marks(1.5) {
            canvas.draw(
                Sprite::line(mark.point, mark.point + mark.normal * 28.0 * line, 2.0 * line)
                    .tint(palette::GOLD),
            );
            canvas.draw(Sprite::circle(mark.point, 3.5 * line).tint(palette::ROSE));
        }
    }

    pub(super) fn draw_times(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        let graph = Rect { min: vec2(area.min.x, area.max.y - 50.0), max: area.max };
        canvas.draw(
            Sprite::rect(Rect { min: graph.min - vec2(0.0, 62.0), ..graph }.grown(4.0))
                .tint(palette::INK),
        );
        let step = graph.size().x / FRAMES as f32;
        for (index, &(whole, work)) in self.frames.iter().enumerate() {
            for (seconds, color) in [(whole, palette::LINE), (work, palette::MINT)] {
                let height = (seconds / GRAPH_SECONDS).min(1.0) * graph.size().y;
                let bar = Rect::new(
                    vec2(graph.min.x + index as f32 * step, graph.max.y - height),
                    vec2(step * 1.5, height),
                );
                canvas.draw(Sprite::rect(bar).tint(color));
            }
        }
        canvas.draw(
            Sprite::rect(Rect::centered(graph.center(), vec2(graph.size().x, 1.0)))
                .tint(palette::GOLD),
        );

        let counted = self.frames.iter().filter(|(whole, _)| *whole > 0.0);
        let rate =
            counted.clone().count() as f32 / counted.map(|(whole, _)| whole).sum::<f32>().max(1e-6);
        let worst = self.frames.iter().map(|(_, work)| work * 1000.0).fold(0.0, f32::max);
        let bodies = scene.world().read_storage::<Body>().count();
        let figures = format_args!("{rate:.0} fps\n{worst:.1} ms at worst\n{bodies} bodies");
        canvas.text(Text::new(figures, graph.min - vec2(0.0, 52.0), 13.0).font(Font::Mono));
    }
}
