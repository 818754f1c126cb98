//! What F3 shows: hitboxes, contacts with their normals, and frame times.

use glam::vec2;
use specs::storage::MaskedStorage;
use specs::{Join, WorldExt};

use crate::Rect;
use crate::collision::{Body, Compound, Shape};
use crate::game::scene::Scene;
use crate::gfx::{Canvas, Color, Font, Sprite, Text, palette};
use crate::sim::Physics;

const FRAMES: usize = 120;

/// A contact is shown for this many seconds.
const MARK_SECONDS: f32 = 1.5;

/// The graph's height stands for this many seconds, and it has a line at half of it.
const GRAPH_SECONDS: f32 = 2.0 / 60.0;
const GRAPH_HEIGHT: f32 = 50.0;

#[derive(Clone, Copy, Default)]
struct FrameTime {
    /// Since the frame before.
    seconds: f32,
    /// Without any waiting.
    work_seconds: f32,
}

pub(super) struct Overlay {
    pub is_shown: bool,
    /// The oldest is first.
    frames: [FrameTime; FRAMES],
}

impl Overlay {
    pub(super) fn new() -> Self {
        Self { is_shown: false, frames: [FrameTime::default(); FRAMES] }
    }

    pub(super) fn record(&mut self, seconds: f32, work_seconds: f32) {
        self.frames.rotate_left(1);
        self.frames[FRAMES - 1] = FrameTime { seconds, work_seconds };
    }

    pub(super) fn draw_hitboxes(scene: &Scene, canvas: &mut Canvas) {
        let world = scene.world();
        let pixel = 1.0 / canvas.camera().zoom();
        canvas.draw(Sprite::rect(canvas.visible()).tint(palette::INK.faded(0.4)));
        // A world has no storage for compounds until it has had one.
        let has_compounds = world.has_value::<MaskedStorage<Compound>>();
        let compounds = has_compounds.then(|| world.read_storage::<Compound>());
        for (entity, body) in (&world.entities(), &world.read_storage::<Body>()).join() {
            let shape = scene.shape(entity, body);
            match compounds.as_ref().and_then(|compounds| compounds.get(entity)) {
                Some(compound) => draw_compound(compound, shape, pixel, canvas),
                None => canvas.draw(Sprite::shape(&shape).outline(1.5 * pixel).tint(palette::MINT)),
            }
        }
        for mark in world.fetch::<Physics>().recent_marks(MARK_SECONDS) {
            let tip = mark.point + mark.normal * 28.0 * pixel;
            canvas.draw(Sprite::line(mark.point, tip, 2.0 * pixel).tint(palette::GOLD));
            canvas.draw(Sprite::circle(mark.point, 3.5 * pixel).tint(palette::ROSE));
        }
    }

    pub(super) fn draw_times(&self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        let graph = Rect { min: vec2(area.min.x, area.max.y - GRAPH_HEIGHT), max: area.max };
        let with_figures = Rect { min: graph.min - vec2(0.0, 62.0), ..graph };
        canvas.draw(Sprite::rect(with_figures.grown(4.0)).tint(palette::INK));
        for (index, frame) in self.frames.iter().enumerate() {
            draw_bar(graph, index, frame.seconds, palette::LINE, canvas);
            draw_bar(graph, index, frame.work_seconds, palette::MINT, canvas);
        }
        let halfway = Rect::centered(graph.center(), vec2(graph.size().x, 1.0));
        canvas.draw(Sprite::rect(halfway).tint(palette::GOLD));

        let counted = self.frames.iter().filter(|frame| frame.seconds > 0.0).count();
        let seconds: f32 = self.frames.iter().map(|frame| frame.seconds).sum();
        let rate = counted as f32 / seconds.max(1e-6);
        let worst = 1000.0 * self.frames.iter().map(|frame| frame.work_seconds).fold(0.0, f32::max);
        let bodies = scene.world().read_storage::<Body>().count();
        let figures = format_args!("{rate:.0} fps\n{worst:.1} ms at worst\n{bodies} bodies");
        let figures = Text::new(figures, graph.min - vec2(0.0, 52.0), 13.0);
        canvas.text(figures.font(Font::Mono).color(palette::TEXT));
    }
}

/// Its parts that are in view, shaded so that they read as one solid.
fn draw_compound(compound: &Compound, shape: Shape, pixel: f32, canvas: &mut Canvas) {
    compound.placed(shape).parts(canvas.visible(), |part| {
        canvas.draw(Sprite::shape(part).tint(palette::MINT.faded(0.15)));
        canvas.draw(Sprite::shape(part).outline(pixel).tint(palette::MINT.faded(0.8)));
    });
}

fn draw_bar(graph: Rect, index: usize, seconds: f32, color: Color, canvas: &mut Canvas) {
    let step = graph.size().x / FRAMES as f32;
    let height = (seconds / GRAPH_SECONDS).min(1.0) * graph.size().y;
    let top_left = vec2(graph.min.x + index as f32 * step, graph.max.y - height);
    canvas.draw(Sprite::rect(Rect::new(top_left, vec2(step * 1.5, height))).tint(color));
}
