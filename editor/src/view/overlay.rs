//! The level as its game draws it, and the editor's marks over that.

use tama_engine::collision::Body;
use tama_engine::gfx::{Camera, Canvas, Color, Sprite, Text, palette};
use tama_engine::level::Piece;
use tama_engine::sim::{Setup, Simulation};
use tama_engine::specs::{Join, WorldExt};
use tama_engine::{Rect, Route, Vec2, View, vec2};

use super::desk::{Desk, Tab};
use super::report::Heat;
use crate::model::{Handle, path_of};

/// Beyond so many, only the selected pieces' paths are drawn, and of those no more.
const MAX_PATHS: usize = 200;

/// A grid whose cells are smaller than this many pixels of the window is only a haze.
const FINEST_GRID: f32 = 5.0;

impl Desk {
    /// `area` is in the units of the canvas's camera, which are the window's points.
    pub(crate) fn draw_field(&mut self, view: &View, area: Rect, canvas: &mut Canvas) {
        let (viewport, scale) = (canvas.camera().area_to_canvas(area), canvas.camera().zoom());
        let camera = Camera::new(
            self.seen_through.center,
            viewport.center().round(),
            self.seen_through.zoom * scale,
        );
        // One of the window's points, in pixels of the level.
        let point = scale.round().max(1.0) / camera.zoom();
        if self.shows.hitboxes && self.hitboxes.is_none() {
            let simulation =
                Simulation::new(self.document.game(), &self.level_to_play(), Setup::new(0));
            self.hitboxes = Some(
                simulation.world().read_storage::<Body>().join().map(|body| body.shape).collect(),
            );
        }
        let level = self.document.level();
        canvas.view(
            camera,
            camera.area_to_canvas(level.field()).intersection(viewport),
            |canvas| {
                view.draw_backdrop(level, level.field(), 0.0, canvas);
            },
        );
        canvas.view(camera, viewport, |canvas| self.draw_grid(point, canvas));
        canvas.view(camera, viewport, |canvas| {
            // A boss has parts beyond its own area.
            let visible = canvas.visible().grown(100.0);
            let shown = level
                .pieces()
                .iter()
                .filter(|piece| piece.bounds().touches(visible) && self.tools.is_shown(piece));
            shown.for_each(|piece| view.draw_piece(piece, canvas));
        });
        let ghosts = self.ghosts();
        canvas.view(camera, viewport, |canvas| {
            ghosts.iter().for_each(|ghost| view.draw_piece(ghost, canvas))
        });
        canvas.view(camera, viewport, |canvas| {
            for ghost in &ghosts {
                let is_blocked = self.tools.is_blocked(self.document.draft(), ghost);
                let (fill, edge) = if is_blocked {
                    (palette::ROSE, palette::ROSE)
                } else {
                    (palette::INK, palette::CYAN)
                };
                canvas.draw(Sprite::rect(ghost.bounds()).tint(fill.faded(0.4)));
                canvas.draw(Sprite::rect(ghost.bounds()).outline(point).tint(edge));
            }
            self.draw_heat(canvas);
            self.draw_paths(point, canvas);
            for shape in self
                .hitboxes
                .iter()
                .flatten()
                .filter(|_| self.shows.hitboxes && !self.tools.is_dragging())
            {
                canvas.draw(Sprite::shape(shape).outline(1.5 * point).tint(palette::MINT));
            }
            self.draw_selection(point, canvas);
        });
    }

    fn ghosts(&self) -> Vec<Piece> {
        let ghost = self
            .pointer
            .filter(|_| !self.tools.is_dragging())
            .and_then(|pointer| self.tools.ghost(pointer));
        let twin = ghost.clone().filter(|_| self.tools.mirrors).map(|mut twin| {
            twin.set_position(
                twin.position().with_x(self.document.level().size().x - twin.position().x),
            );
            twin
        });
        ghost.into_iter().chain(twin).collect()
    }

    fn draw_grid(&self, point: f32, canvas: &mut Canvas) {
        let (field, cell) = (self.document.level().field(), self.tools.grid.cell.as_vec2());
        let seen = field.intersection(canvas.visible());
        let mut rule = |axis: Vec2, at: f32, color: Color| {
            let across = Vec2::ONE - axis;
            canvas.draw(
                Sprite::rect(Rect::new(
                    seen.min * across + axis * at,
                    seen.size() * across + axis * point,
                ))
                .tint(color),
            );
        };
        for axis in [Vec2::X, Vec2::Y]
            .into_iter()
            .filter(|_| self.shows.grid && cell.min_element() / point >= FINEST_GRID)
        {
            let [first, last] =
                [seen.min, seen.max].map(|corner| (corner / cell).dot(axis).ceil() as i32);
            (first..last).for_each(|line| {
                rule(axis, line as f32 * cell.dot(axis), palette::TEXT.faded(0.1))
            });
        }
        if self.tools.mirrors {
            rule(Vec2::X, field.center().x, palette::GOLD.faded(0.7));
        }
        canvas.draw(Sprite::rect(field.grown(point)).outline(point).tint(palette::DIM));
    }

    fn draw_paths(&self, point: f32, canvas: &mut Canvas) {
        let draft = self.document.draft();
        let others = draft
            .level()
            .pieces()
            .iter()
            .take(5 * MAX_PATHS)
            .filter(|piece| self.tools.is_shown(piece));
        let pieces = others.map(|piece| (piece, palette::VIOLET.faded(0.5), point)).chain(
            draft.selected().take(MAX_PATHS).map(|piece| (piece, palette::GOLD, 2.0 * point)),
        );
        let mut drawn = Vec::new();
        for (piece, color, width) in pieces {
            let Some((_, points)) = path_of(piece).filter(|(_, points)| !points.is_empty()) else {
                continue;
            };
            let key = (piece.position(), points, color);
            if drawn.contains(&key) || (drawn.len() >= MAX_PATHS && width == point) {
                continue;
            }
            let route = Route::new(
                piece.center(),
                &key.1.iter().map(|offset| offset.as_vec2()).collect::<Vec<_>>(),
            );
            route.points().zip(route.points().skip(1)).for_each(|(from, to)| {
                canvas.draw(Sprite::line(from, to, width * 1.2).tint(color))
            });
            drawn.push(key);
        }
    }

    fn draw_selection(&self, point: f32, canvas: &mut Canvas) {
        let draft = self.document.draft();
        let warned = self
            .warnings
            .iter()
            .filter(|_| !self.tools.is_dragging())
            .filter_map(|warning| draft.level().pieces().get(warning.piece?));
        for piece in warned.filter(|piece| self.tools.is_shown(piece)).take(1000) {
            canvas.draw(
                Sprite::rect(piece.bounds().grown(point)).outline(2.0 * point).tint(palette::GOLD),
            );
        }
        // Around a tiny piece, a frame would be all that could be seen.
        for area in draft.selected().map(Piece::bounds) {
            let mark = Sprite::rect(area).tint(palette::CYAN.faded(0.5));
            canvas.draw(if area.size().min_element() < 10.0 * point {
                mark
            } else {
                mark.tint(Color::WHITE).outline(2.0 * point)
            });
        }
        for &(at, count) in self.stacks.iter().filter(|_| !self.tools.is_dragging()).take(1000) {
            let at = at + vec2(16.0, -14.0) * point;
            canvas.draw(
                Sprite::rect(Rect::centered(at, vec2(28.0, 15.0) * point)).tint(palette::INK),
            );
            canvas.text(
                Text::new(format_args!("×{count}"), at, 12.0 * point)
                    .display()
                    .centered()
                    .color(palette::GOLD),
            );
        }
        if let Some(band) = self.tools.band {
            canvas.draw(Sprite::rect(band).tint(palette::CYAN.faded(0.12)));
            canvas.draw(Sprite::rect(band).outline(point).tint(palette::CYAN));
        }
        for (handle, at) in self.tools.handles(draft) {
            match handle {
                Handle::Resize(_) => {
                    canvas.draw(
                        Sprite::rect(Rect::centered(at, Vec2::splat(9.0 * point)))
                            .tint(palette::INK),
                    );
                    canvas.draw(
                        Sprite::rect(Rect::centered(at, Vec2::splat(7.0 * point)))
                            .tint(palette::CYAN),
                    );
                }
                Handle::PathPoint(index) => {
                    canvas.draw(Sprite::circle(at, 8.0 * point).tint(palette::GOLD));
                    canvas.text(
                        Text::new(index + 1, at, 11.0 * point)
                            .display()
                            .centered()
                            .color(palette::INK),
                    );
                }
            }
        }
    }

    fn draw_heat(&self, canvas: &mut Canvas) {
        let Some(trial) = self.trial.as_ref().filter(|_| self.tab == Tab::Bot) else { return };
        match self.heat {
            Heat::None => {}
            Heat::LivesLost => {
                let places = trial.runs.iter().flat_map(|run| &run.lives_lost);
                let strength = (4.0 / (places.clone().count() as f32).sqrt()).min(0.9);
                for &at in places {
                    canvas.draw(
                        Sprite::glow(at, 1.0)
                            .size(vec2(84.0, 84.0))
                            .tint(Color::hex(0xff5030))
                            .faded(strength),
                    );
                }
            }
            Heat::LeftUntilLast => {
                let late = trial
                    .level
                    .pieces()
                    .iter()
                    .zip(trial.lateness())
                    .filter(|(piece, _)| self.tools.is_shown(piece));
                let late: Vec<_> =
                    late.filter_map(|(piece, lateness)| Some((piece, lateness?))).collect();
                let (least, most) =
                    late.iter().fold((1.0_f32, 0.0_f32), |(least, most), (_, lateness)| {
                        (least.min(*lateness), most.max(*lateness))
                    });
                for (piece, lateness) in late {
                    let heat = (lateness - least) / (most - least).max(1e-3) * 2.0;
                    let color = if heat < 1.0 {
                        Color::hex(0x2040a0).mix(palette::GOLD, heat)
                    } else {
                        palette::GOLD.mix(palette::ROSE, heat - 1.0)
                    };
                    canvas.draw(Sprite::rect(piece.bounds()).tint(color.faded(0.85)));
                }
            }
        }
    }
}
