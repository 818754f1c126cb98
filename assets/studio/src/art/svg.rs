//! The few strokes that every picture is made of. The light always comes from above, a little left.

use std::sync::atomic::{AtomicU32, Ordering};

use tama_engine::gfx::Color;
pub use tama_engine::gfx::palette::{CYAN, GOLD, INK, MINT, ORANGE, ROSE, VIOLET};

pub const WHITE: Color = Color::WHITE;
pub const BLUE: Color = Color::hex(0x3d8bff);
pub const PINK: Color = Color::hex(0xff5fd2);
pub const SILVER: Color = Color::hex(0xb4c0dc);
pub const GUNMETAL: Color = Color::hex(0x4a5478);

/// A whole SVG file with the origin in its middle, and with the filter that bevels.
pub fn document(width: f32, height: f32, body: &str) -> String {
    let left = -width / 2.0;
    let top = -height / 2.0;
    let region = format!(
        r#"filterUnits="userSpaceOnUse" x="{}" y="{}" width="{}" height="{}" color-interpolation-filters="sRGB""#,
        -width,
        -height,
        2.0 * width,
        2.0 * height
    );
    let rim = |color: &str, opacity: f32, dx: f32, dy: f32, blur: f32, name: &str| {
        format!(
            r#"<feOffset in="SourceAlpha" dx="{dx}" dy="{dy}"/><feGaussianBlur stdDeviation="{blur}" result="moved"/>
            <feFlood flood-color="{color}" flood-opacity="{opacity}"/><feComposite in2="moved" operator="out"/>
            <feComposite in2="SourceAlpha" operator="in" result="{name}"/>"#
        )
    };
    let light = rim("#fff", 0.7, 0.35, 0.9, 0.3, "light");
    let dark = rim("#05061a", 0.55, -0.5, -1.3, 0.6, "dark");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"
        stroke-linejoin="round" stroke-linecap="round"><filter id="bevel" {region}>{light}{dark}
        <feMerge><feMergeNode in="SourceGraphic"/><feMergeNode in="dark"/><feMergeNode in="light"/></feMerge></filter>{body}</svg>"#
    )
}

pub fn css(Color { r, g, b, a }: Color) -> String {
    format!("rgba({r},{g},{b},{:.3})", f32::from(a) / 255.0)
}

pub fn lighter(color: Color, share: f32) -> Color {
    color.mix(WHITE, share)
}

/// Towards a deep blue, as black would make it muddy.
pub fn darker(color: Color, share: f32) -> Color {
    color.mix(Color::hex(0x0c0a30), share)
}

pub fn new_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("id{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// A rounded rectangle around a centre.
pub fn rect(x: f32, y: f32, width: f32, height: f32, radius: f32) -> String {
    let inner_width = width - 2.0 * radius;
    let inner_height = height - 2.0 * radius;
    let corner =
        |dx: f32, dy: f32| format!("a{radius} {radius} 0 0 1 {} {}", dx * radius, dy * radius);
    let start = format!("M{} {}", x - inner_width / 2.0, y - height / 2.0);
    // Each side is followed by the corner at its end, clockwise.
    let top = format!("h{inner_width}{}", corner(1.0, 1.0));
    let right = format!("v{inner_height}{}", corner(-1.0, 1.0));
    let bottom = format!("h{}{}", -inner_width, corner(-1.0, -1.0));
    let left = format!("v{}{}", -inner_height, corner(1.0, -1.0));
    format!("{start}{top}{right}{bottom}{left}z")
}

pub fn oval(x: f32, y: f32, rx: f32, ry: f32) -> String {
    format!("M{} {y}a{rx} {ry} 0 1 0 {} 0a{rx} {ry} 0 1 0 {} 0z", x - rx, 2.0 * rx, -2.0 * rx)
}

pub fn circle(x: f32, y: f32, radius: f32) -> String {
    oval(x, y, radius, radius)
}

pub fn polygon(points: impl IntoIterator<Item = [f32; 2]>) -> String {
    let points: String = points.into_iter().map(|[x, y]| format!("{x} {y} ")).collect();
    format!("M{points}z")
}

fn with_mirror_image(half: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let mut points = half.to_vec();
    for &[x, y] in half.iter().rev() {
        if x != 0.0 {
            points.push([-x, y]);
        }
    }
    points
}

/// A polygon, from the points of its right half.
pub fn hull(half: &[[f32; 2]]) -> String {
    polygon(with_mirror_image(half))
}

/// Like [`hull`], but a curve that only bends towards its points.
pub fn blob(half: &[[f32; 2]]) -> String {
    let points = with_mirror_image(half);
    let midpoint_after = |index: usize| {
        let [x, y] = points[index];
        let [next_x, next_y] = points[(index + 1) % points.len()];
        format!("{} {}", (x + next_x) / 2.0, (y + next_y) / 2.0)
    };
    let mut path = format!("M{}", midpoint_after(points.len() - 1));
    for (index, [x, y]) in points.iter().enumerate() {
        path += &format!("Q{x} {y} {}", midpoint_after(index));
    }
    path + "z"
}

/// A star whose tips lie on one ellipse and whose notches on another, each given by its two radii.
pub fn star(points: u32, outer: [f32; 2], inner: [f32; 2]) -> String {
    polygon((0..2 * points).map(|index| {
        let [rx, ry] = if index % 2 == 0 { outer } else { inner };
        let angle = index as f32 / points as f32 * std::f32::consts::PI;
        [rx * libm::sinf(angle), -ry * libm::cosf(angle)]
    }))
}

pub fn flat(path: &str, color: Color) -> String {
    format!(r#"<path d="{path}" fill="{}"/>"#, css(color))
}

pub fn line(path: &str, color: Color, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#, css(color))
}

fn gradient(tag: &str, geometry: &str, path: &str, stops: &[(f32, Color)]) -> String {
    let id = new_id();
    let stops: String = stops
        .iter()
        .map(|(at, color)| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, css(*color)))
        .collect();
    format!(r#"<{tag} id="{id}" {geometry}>{stops}</{tag}><path d="{path}" fill="url(#{id})"/>"#)
}

/// Filled from top to bottom.
pub fn fade(path: &str, stops: &[(f32, Color)]) -> String {
    gradient("linearGradient", r#"x2="0" y2="1""#, path, stops)
}

/// Filled from the middle outwards.
pub fn radial(path: &str, stops: &[(f32, Color)]) -> String {
    gradient("radialGradient", "", path, stops)
}

fn bevelled(path: &str, color: Color, fill: String) -> String {
    format!(r#"{}<g filter="url(#bevel)">{fill}</g>"#, line(path, darker(color, 0.85), 1.0))
}

/// A shaded, bevelled plate with a dark outline.
pub fn plate(path: &str, color: Color) -> String {
    let stops = [(0.0, lighter(color, 0.3)), (0.4, color), (1.0, darker(color, 0.42))];
    bevelled(path, color, fade(path, &stops))
}

/// Like [`plate`], but bulging.
pub fn dome(path: &str, color: Color) -> String {
    let stops = [(0.0, lighter(color, 0.65)), (0.4, color), (1.0, darker(color, 0.6))];
    bevelled(path, color, gradient("radialGradient", r#"cx="0.4" cy="0.28" r="0.8""#, path, &stops))
}

/// A limb: an outlined stroke with a highlight.
pub fn limb(path: &str, color: Color, width: f32) -> String {
    let outline = line(path, darker(color, 0.85), width + 1.0);
    let highlight = moved(-0.15, -0.25, &line(path, lighter(color, 0.45), width * 0.3));
    outline + &line(path, color, width) + &highlight
}

pub fn glow(x: f32, y: f32, radius: f32, color: Color) -> String {
    let stops = [(0.0, color), (0.4, color.faded(0.45)), (1.0, color.faded(0.0))];
    radial(&circle(x, y, radius), &stops)
}

/// A small light in a dark socket.
pub fn lamp(x: f32, y: f32, radius: f32, color: Color) -> String {
    let bulb =
        radial(&circle(x, y, radius), &[(0.0, WHITE), (0.55, lighter(color, 0.3)), (1.0, color)]);
    flat(&circle(x, y, radius + 0.6), darker(color, 0.85))
        + &glow(x, y, radius * 2.2, color.faded(0.7))
        + &bulb
}

pub fn transformed(transform: &str, body: &str) -> String {
    format!(r#"<g transform="{transform}">{body}</g>"#)
}

pub fn moved(x: f32, y: f32, body: &str) -> String {
    transformed(&format!("translate({x} {y})"), body)
}

/// Something on the right, and its mirror image on the left.
pub fn pair(body: &str) -> String {
    format!("{body}{}", transformed("scale(-1 1)", body))
}

/// So many copies around the origin, the first turned by `degrees`.
pub fn around(count: u32, degrees: f32, body: &str) -> String {
    let mut copies = String::new();
    for index in 0..count {
        let angle = degrees + 360.0 * index as f32 / count as f32;
        copies += &transformed(&format!("rotate({angle})"), body);
    }
    copies
}

pub fn clipped(path: &str, body: &str) -> String {
    let id = new_id();
    format!(
        r#"<clipPath id="{id}"><path d="{path}"/></clipPath><g clip-path="url(#{id})">{body}</g>"#
    )
}
