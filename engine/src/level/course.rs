//! A path with corners, pauses and an end, as TOML:
//! `[{ pause = 1 }, [80, 0], { x = 80, y = 40, corner = true }, "back"]`.
//!
//! A first item without `x` and `y` is the piece's own place, and a last that is a word is the end.

use std::fmt::{self, Formatter};

use glam::{DVec2, dvec2};
use toml::de::DeTable;

use super::property::clamp_point;
use super::reader::{Reader, quoted_list};
use super::{MAX_COORDINATE, MAX_PATH_POINTS};
use crate::language::{tr, tr_args};
use crate::math::{Course, PathEnd, Waypoint};
use crate::report::Node;

const POINT_KEYS: [&str; 4] = ["x", "y", "corner", "pause"];

const WANTED: &str = "a list of up to 256 points, such as \
    `[[80, 0], { x = 80, y = 40, corner = true, pause = 1 }]`";

/// The nearest course that a level can hold.
pub(super) fn clamp_course(mut course: Course) -> Course {
    let clamp = |point: Waypoint| {
        let pause = if point.pause > 0.0 { point.pause.min(Waypoint::MAX_PAUSE) } else { 0.0 };
        Some(Waypoint { offset: clamp_point(point.offset)?, pause, ..point })
    };
    course.start.offset = DVec2::ZERO;
    course.start = clamp(course.start).unwrap_or_default();
    course.points = course.points.into_iter().filter_map(clamp).take(MAX_PATH_POINTS).collect();
    course
}

pub(super) fn write_course(course: &Course, out: &mut Formatter<'_>) -> fmt::Result {
    let mut items = Vec::new();
    if !course.start.is_plain() {
        items.push(format!("{{ {} }}", corner_and_pause(&course.start)));
    }
    for point in &course.points {
        // Adding zero turns -0 into 0.
        let DVec2 { x, y } = point.offset + 0.0;
        if point.is_plain() {
            items.push(format!("[{x}, {y}]"));
        } else {
            items.push(format!("{{ x = {x}, y = {y}, {} }}", corner_and_pause(point)));
        }
    }
    if course.end != PathEnd::Loop {
        items.push(format!("\"{}\"", course.end.name()));
    }
    write!(out, "[{}]", items.join(", "))
}

fn corner_and_pause(point: &Waypoint) -> String {
    let mut keys = Vec::new();
    if point.is_corner {
        keys.push("corner = true".to_owned());
    }
    if point.pause != 0.0 {
        keys.push(format!("pause = {}", point.pause));
    }
    keys.join(", ")
}

/// A method that returns `None` has put an error in the report.
impl Reader<'_> {
    pub(super) fn course(&mut self, key: &str, node: &Node, ends: &[PathEnd]) -> Option<Course> {
        let Some(items) = node.get_ref().as_array() else { return self.wrong(key, node, WANTED) };
        let mut items = &items[..];
        let mut course = Course::default();
        if let [first, rest @ ..] = items
            && let Some(table) = first.get_ref().as_table()
            && !table.contains_key("x")
            && !table.contains_key("y")
        {
            course.start = self.corner_and_pause(table, DVec2::ZERO)?;
            items = rest;
        }
        let names = ends.iter().map(|end| end.name());
        if let [rest @ .., last] = items
            && last.get_ref().is_str()
        {
            course.end = ends[self.choice(tr("end of a path"), last, names.clone())?];
            items = rest;
        }
        if items.len() > MAX_PATH_POINTS {
            return self.wrong(key, node, tr(WANTED));
        }
        for item in items {
            if item.get_ref().is_str() {
                let message = tr_args!("`{key}` has a word among its points", key);
                let cure = tr!("only its last item can be one: {ends}", ends = quoted_list(names));
                return self.error(item.span(), message, cure);
            }
            course.points.push(self.waypoint(key, item)?);
        }
        Some(course)
    }

    fn waypoint(&mut self, key: &str, node: &Node) -> Option<Waypoint> {
        let Some(table) = node.get_ref().as_table() else {
            return self.point(key, node, -MAX_COORDINATE, tr(WANTED)).map(Waypoint::at);
        };
        let x = self.coordinate(table, node.span(), "x")?;
        let y = self.coordinate(table, node.span(), "y")?;
        self.corner_and_pause(table, dvec2(x, y))
    }

    fn corner_and_pause(&mut self, table: &DeTable, offset: DVec2) -> Option<Waypoint> {
        self.warn_of_unknown(table, tr("a point of a path"), POINT_KEYS.into_iter());
        let mut point = Waypoint::at(offset);
        if let Some(node) = table.get("corner") {
            point.is_corner = self.flag("corner", node)?;
        }
        if let Some(node) = table.get("pause") {
            point.pause = self.number("pause", node, 0.0, Waypoint::MAX_PAUSE)?;
        }
        Some(point)
    }
}
