//! The tiles' pictures, and the sand.

use std::f32::consts::TAU;

use tama_engine::UVec2;
use tama_engine::game::*;
use tama_engine::gfx::Image;

use super::colors::{SAND, SHADOW, SHADOW_LAYER, SHADOW_OFFSET, shade};
use crate::kinds::{CRATE, DIAGONALS, GRASS, PALM, PAVING, WALL, WALLS, WATER};

/// The side of a cell. Everything here is measured in the level's pixels.
const SIDE: f32 = WALLS.cell_size().x;

/// The pixels of a picture to each of those.
const DENSITY: f32 = 3.0;

const CORNERS: [IVec2; 4] = [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)];

const BEVEL: f32 = 3.0;
const SHORE: f32 = 12.0;
const DUNE_SPACING: f32 = 96.0;
const MAX_DUNES: f32 = 4000.0;

struct TileArt {
    tile: &'static Tile,
    /// One, or 16 in the order of [`Cell::edge_frame`].
    frames: Vec<Picture>,
    /// What to add for an inner corner in each of the [`CORNERS`], if it is auto-tiled.
    inner_corners: Vec<Picture>,
}

impl TileArt {
    fn auto_tiled(tile: &'static Tile, rounding: f32, paint: fn(Vec2, Edge) -> Color) -> Self {
        let frame = |frame| picture(|point| paint(point, Edge::of_patch(frame, rounding, point)));
        let inner_corner = |corner| {
            picture(|point| {
                let edge = Edge::of_inner_corner(corner, point);
                paint(point, edge).faded(if edge.depth < SHORE { 1.0 } else { 0.0 })
            })
        };
        let frames = (0..16).map(frame).collect();
        Self { tile, frames, inner_corners: CORNERS.map(inner_corner).into() }
    }

    fn plain(tile: &'static Tile, paint: impl Fn(Vec2) -> Color) -> Self {
        Self { tile, frames: vec![picture(paint)], inner_corners: Vec::new() }
    }

    fn diagonal(tile: &'static Tile) -> Self {
        let corners = tile.shape(WALLS.area_of(IVec2::ZERO)).corners();
        Self::plain(tile, |point| wall(point, Edge::of_diagonal(&corners, point)))
    }
}

pub(super) struct Terrain {
    art: Vec<TileArt>,
    palm: Picture,
}

impl Terrain {
    pub(super) fn new() -> Self {
        let mut art = vec![
            TileArt::auto_tiled(&PAVING, 6.0, paving),
            TileArt::auto_tiled(&GRASS, 14.0, grass),
            TileArt::auto_tiled(&WATER, 14.0, water),
            TileArt::auto_tiled(&WALL, 0.0, wall),
            TileArt::plain(&CRATE, wood),
        ];
        art.extend(DIAGONALS.iter().map(TileArt::diagonal));
        Self { art, palm: picture(palm) }
    }

    pub(super) fn draw(&self, cell: &Cell, seconds: f32, canvas: &mut Canvas) {
        let area = cell.area();
        if cell.is(&PALM) {
            return self.draw_palm(cell, seconds, canvas);
        }
        let Some(art) = self.art.iter().find(|art| cell.is(art.tile)) else { return };
        let picture = &art.frames[cell.edge_frame() as usize % art.frames.len()];
        if *cell.layer() == WALLS {
            let fallen = Rect { min: area.min + SHADOW_OFFSET, max: area.max + SHADOW_OFFSET };
            canvas.draw(Sprite::tile(picture, fallen).tint(SHADOW).layer(SHADOW_LAYER));
        }
        canvas.draw(Sprite::tile(picture, area));
        for (corner, picture) in CORNERS.into_iter().zip(&art.inner_corners) {
            if cell.joins(corner.with_x(0)) && cell.joins(corner.with_y(0)) && !cell.joins(corner) {
                canvas.draw(Sprite::tile(picture, area));
            }
        }
        if cell.is(&WATER) && cell.variant(3) == 0 {
            let phase = seconds * 1.3 + cell.variant(100) as f32;
            let swell = Vec2::from_angle(phase);
            let ripple = Rect::centered(area.center() + swell.with_y(0.0) * 3.0, vec2(11.0, 2.0));
            canvas.draw(Sprite::rect(ripple).rounded(1.0).faded(0.25 + 0.2 * swell.y));
        }
    }

    fn draw_palm(&self, cell: &Cell, seconds: f32, canvas: &mut Canvas) {
        let own_angle = cell.variant(100) as f32;
        let sway = 0.06 * Vec2::from_angle(seconds + own_angle).y;
        let crown = |offset: Vec2| {
            let sprite = Sprite::new(&self.palm, cell.area().center() + offset);
            sprite.size(Vec2::splat(SIDE * 2.0)).rotate(own_angle + sway)
        };
        canvas.draw(crown(SHADOW_OFFSET * 2.5).tint(SHADOW).layer(SHADOW_LAYER));
        canvas.draw(crown(Vec2::ZERO));
    }
}

pub(super) fn draw_sand(area: Rect, canvas: &mut Canvas) {
    canvas.draw(Sprite::rect(area).tint(SAND));
    if (area.size() / DUNE_SPACING).element_product() > MAX_DUNES {
        return;
    }
    let first = (area.min / DUNE_SPACING).floor().as_ivec2() - 1;
    let last = (area.max / DUNE_SPACING).floor().as_ivec2();
    for row in first.y..=last.y {
        for column in first.x..=last.x {
            let mut rng = Rng::new((i64::from(row) * 7919 + i64::from(column)) as u64);
            let mut scatter = || vec2(rng.range(0.0..1.0), rng.range(0.0..1.0));
            let corner = ivec2(column, row).as_vec2() * DUNE_SPACING;
            let dune = corner + scatter() * DUNE_SPACING;
            for (offset, length) in [(Vec2::ZERO, 26.0), (vec2(9.0, 6.0), 16.0)] {
                let ripple = Rect::centered(dune + offset, vec2(length, 2.0));
                canvas.draw(Sprite::rect(ripple).rounded(1.0).tint(shade(SAND, -0.07)));
            }
            let pebble = corner + scatter() * DUNE_SPACING;
            canvas.draw(Sprite::circle(pebble, 1.6).tint(shade(SAND, -0.16)));
        }
    }
}

/// How a point lies to the nearest open edge of its terrain.
#[derive(Clone, Copy)]
struct Edge {
    /// It is negative outside.
    depth: f32,
    outwards: Vec2,
}

impl Edge {
    fn of_patch(frame: usize, rounding: f32, point: Vec2) -> Self {
        // Where the terrain goes on, its edge is a cell further out.
        let span = |place: usize| match place {
            0 => vec2(0.0, 2.0),
            1 => vec2(-1.0, 2.0),
            2 => vec2(-1.0, 1.0),
            _ => vec2(0.0, 1.0),
        };
        let across = span(frame % 4) * SIDE;
        let down = span(frame / 4) * SIDE;
        let patch = Rect { min: vec2(across.x, down.x), max: vec2(across.y, down.y) };
        let offset = point - patch.center();
        let beyond = offset.abs() - patch.size() / 2.0 + rounding;
        let depth = rounding - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0);
        let axis = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        Self { depth, outwards: axis * offset.signum() }
    }

    fn of_inner_corner(corner: IVec2, point: Vec2) -> Self {
        let way_out = (corner + 1).as_vec2() * SIDE / 2.0 - point;
        Self { depth: way_out.length(), outwards: way_out.normalize_or_zero() }
    }

    /// Only the slanting side of a half wall is open.
    fn of_diagonal(corners: &[Vec2], point: Vec2) -> Self {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut slanting = sides.filter(|(from, to)| from.cmpne(**to).all());
        let Some((&from, &to)) = slanting.next() else {
            return Self { depth: SIDE, outwards: Vec2::ZERO };
        };
        let outwards = -(to - from).normalize().perp();
        Self { depth: (from - point).dot(outwards), outwards }
    }

    /// From 0 outside to 1 inside, within one pixel of the picture.
    fn coverage(self) -> f32 {
        (self.depth * DENSITY + 0.5).clamp(0.0, 1.0)
    }
}

fn picture(paint: impl Fn(Vec2) -> Color) -> Picture {
    let size = UVec2::splat((SIDE * DENSITY) as u32);
    let image = Image::from_fn(size, |pixel| paint((pixel.as_vec2() + 0.5) / DENSITY));
    Picture::new(image).with_density(DENSITY)
}

/// Whether a point is in a joint between stones of this size, each row shifted by half.
fn is_joint(point: Vec2, stone: Vec2) -> bool {
    let shift = (point.y / stone.y).floor() * stone.x / 2.0;
    (point + vec2(shift, 0.0)).rem_euclid(stone).min_element() < 0.7
}

fn wall(point: Vec2, edge: Edge) -> Color {
    let towards_sun = -edge.outwards.dot(SHADOW_OFFSET.normalize());
    let light = if edge.depth < BEVEL {
        0.34 * towards_sun - 0.04
    } else if is_joint(point, vec2(16.0, 8.0)) {
        -0.1
    } else {
        0.0
    };
    shade(WALL.tint(), light).faded(edge.coverage())
}

fn paving(point: Vec2, edge: Edge) -> Color {
    let is_dark = edge.depth < 1.0 || is_joint(point, Vec2::splat(16.0));
    shade(PAVING.tint(), if is_dark { -0.1 } else { 0.0 }).faded(edge.coverage())
}

fn grass(point: Vec2, edge: Edge) -> Color {
    let tufts = [vec2(9.0, 11.0), vec2(22.0, 7.0), vec2(18.0, 23.0)];
    let is_tuft = tufts.iter().any(|&tuft| {
        let offset = point - tuft;
        offset.x.abs() < 2.5 && (offset.y + offset.x.abs()).abs() < 0.8
    });
    shade(GRASS.tint(), if is_tuft { -0.16 } else { 0.0 }).faded(edge.coverage())
}

fn water(_: Vec2, edge: Edge) -> Color {
    let shallowness = (1.0 - edge.depth / SHORE).max(0.0);
    let light = if edge.depth < 2.0 { 0.8 } else { 0.35 * shallowness };
    shade(WATER.tint(), light).faded(edge.coverage())
}

fn wood(point: Vec2) -> Color {
    const LONE_TILE: usize = 15;
    let edge = Edge::of_patch(LONE_TILE, 3.0, point);
    let from_middle = point - SIDE / 2.0;
    let is_brace = (from_middle.x.abs() - from_middle.y.abs()).abs() < 2.6;
    let light = if edge.depth < 1.0 {
        -0.45
    } else if edge.depth < 5.0 || is_brace {
        0.12
    } else if point.y % 6.0 < 0.8 {
        -0.4
    } else {
        -0.2
    };
    shade(CRATE.tint(), light).faded(edge.coverage())
}

fn palm(point: Vec2) -> Color {
    const FRONDS: f32 = 7.0;
    const LENGTH: f32 = SIDE / 2.0 - 1.0;
    let offset = point - SIDE / 2.0;
    if offset.length() < 1.8 {
        return Color::hex(0x7a5230);
    }
    let frond = (offset.to_angle() / TAU * FRONDS).round();
    let on_frond = Vec2::from_angle(-frond / FRONDS * TAU).rotate(offset);
    let share = on_frond.x / LENGTH;
    let half_width = 11.0 * share * (1.0 - share) + 0.5 * (1.0 - share);
    let edge = Edge { depth: half_width - on_frond.y.abs(), outwards: Vec2::ZERO };
    shade(PALM.tint(), if on_frond.y < 0.0 { 0.15 } else { -0.08 }).faded(edge.coverage())
}
